//! `jointfmu fit`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use toml::Value;

use super::guard::{Guard, Kind};
use super::output::print;
use crate::geometry::harmonics::Harmonics;
use crate::geometry::sheet::{Sheet, clip};
use crate::geometry::{Mesh, Nearest, read, solid};

/// Fits a compact smooth surface to a mesh, to paste into a model file.
///
/// An open mesh, or cartilage with its --bone, becomes a spline over a plane or a cylinder.
/// A closed mesh becomes spherical harmonics.
#[derive(clap::Args)]
#[command(after_help = "Example: jointfmu fit tibia_cartilage.stl --name medial_plateau --keep z=:-10 --scale 1000")]
pub struct Args {
    /// An STL, PLY, OBJ, VTP or Abaqus file
    mesh: PathBuf,
    /// The bone under a closed cartilage solid; the side that faces away from it is fitted
    #[arg(long, value_name = "MESH")]
    bone: Option<PathBuf>,
    /// The surface's name in the model file
    #[arg(long, default_value = "fitted")]
    name: String,
    /// The most coefficients to use
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = clap::value_parser!(u16).range(16..=625))]
    coefficients: u16,
    /// Multiplies the meshes' coordinates: 1000 turns metres into millimetres
    #[arg(long, default_value_t = 1.0, value_name = "FACTOR")]
    scale: f64,
    /// Fits only the part between two planes, after scaling: z=-10:14, or z=14: with one end open
    #[arg(long, value_name = "AXIS=LOW:HIGH", value_parser = Slab::parse)]
    keep: Vec<Slab>,
    /// The file to write, instead of standard output
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy)]
struct Slab {
    axis: usize,
    low: f64,
    high: f64,
}

impl Slab {
    fn parse(text: &str) -> Result<Self> {
        let parts = text.split_once('=').and_then(|(axis, ends)| Some((axis, ends.split_once(':')?)));
        let (axis, (low, high)) = parts.context("write it as z=-10:14")?;
        let axis = ["x", "y", "z"].iter().position(|name| *name == axis).context("the axis must be x, y or z")?;
        let end = |text: &str, open: f64| if text.is_empty() { Ok(open) } else { text.parse() };
        let (low, high) = (end(low, f64::MIN)?, end(high, f64::MAX)?);
        ensure!(low < high, "the first number must be the lower");
        Ok(Self { axis, low: low.max(f64::MIN), high: high.min(f64::MAX) })
    }

    fn cut(&self, mesh: &Mesh) -> Mesh {
        clip(&clip(mesh, |at| at[self.axis] - self.low), |at| self.high - at[self.axis])
    }
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.scale > 0.0 && args.scale.is_finite(), "--scale must be a positive number");
    let is_name = !args.name.is_empty() && args.name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(is_name, "--name must be letters, digits and underscores");
    let mut guard = Guard::reading(args.bone.iter().chain([&args.mesh]));
    args.output.iter().try_for_each(|path| guard.file(path, Kind::Surface))?;
    let mut mesh = load(&args.mesh, args.scale)?;
    if let Some(bone) = &args.bone {
        let bone = load(bone, args.scale)?;
        if solid::is_closed(&mesh) {
            mesh = solid::articular_side(&mesh, &bone);
            ensure!(!mesh.triangles.is_empty(), "{}: no side of it faces away from the bone", args.mesh.display());
        } else {
            solid::face_away(&mut mesh, &Nearest::new(&bone));
        }
    }
    let mesh = args.keep.iter().fold(mesh, |mesh, slab| slab.cut(&mesh));
    ensure!(!mesh.triangles.is_empty(), "{}: --keep leaves nothing of the mesh", args.mesh.display());

    let (block, fitted) = fit(&mesh, args).with_context(|| args.mesh.display().to_string())?;
    let [rms, worst] = distances(&mesh, &fitted);
    let text = format!("# Distance from the mesh: {rms:.3e} RMS, {worst:.1e} at most.\n{block}");
    match &args.output {
        Some(path) => {
            crate::files::write(path, text.as_bytes())?;
            print(&format!("wrote {}: {rms:.3e} RMS from the mesh, {worst:.1e} at most\n", path.display()))?;
        }
        None => print(&text)?,
    }
    Ok(())
}

fn load(path: &Path, scale: f64) -> Result<Mesh> {
    let loaded = read::mesh(path)?;
    if !loaded.repairs.is_empty() {
        eprintln!("warning: {}: {}", path.display(), loaded.repairs.join(", "));
    }
    Ok(loaded.mesh.scaled(scale))
}

/// The block of a model file, and the surface that it describes.
fn fit(mesh: &Mesh, args: &Args) -> Result<(String, Mesh)> {
    let coefficients = usize::from(args.coefficients);
    if solid::is_closed(mesh) {
        let harmonics = Harmonics::fit(mesh, coefficients.isqrt() - 1)?;
        return Ok((block(&format!("surface.{}.harmonics", args.name), &harmonics)?, harmonics.mesh()?));
    }
    let sheet = Sheet::fit(mesh, coefficients)?;
    Ok((block(&format!("surface.{}.sheet", args.name), &sheet)?, sheet.mesh()?))
}

/// The area-weighted RMS and the greatest distance from the mesh to the fitted surface.
fn distances(mesh: &Mesh, fitted: &Mesh) -> [f64; 2] {
    let nearest = Nearest::new(fitted);
    let (mut squares, mut worst) = (0.0, 0.0f64);
    for triangle in 0..mesh.triangles.len() {
        let [a, b, c] = mesh.corners(triangle);
        let distance = nearest.foot(&((a + b + c) / 3.0)).distance.abs();
        squares += mesh.area_vector(triangle).norm() * distance * distance;
        worst = worst.max(distance);
    }
    [(squares / mesh.area()).sqrt(), worst]
}

fn block(header: &str, shape: &impl Serialize) -> Result<String> {
    let entries = toml::Table::try_from(shape)?.into_iter();
    Ok(entries.fold(format!("[{header}]\n"), |text, (key, value)| format!("{text}{key} = {}\n", layout(&value, 0))))
}

/// A value on one line where it fits, and otherwise filled into indented lines.
fn layout(value: &Value, depth: usize) -> String {
    const WIDTH: usize = 112;
    let line = value.to_string();
    let Some(items) = value.as_array().filter(|_| line.len() + 4 * depth > WIDTH) else { return line };
    let indent = "    ".repeat(depth);
    let mut lines: Vec<String> = Vec::new();
    for item in items.iter().map(|item| layout(item, depth + 1)) {
        // Rows of a grid stay one to a line.
        let is_row = item.matches(',').count() > 2;
        match lines.last_mut() {
            Some(line) if !is_row && line.len() + item.len() < WIDTH => *line += &format!(" {item},"),
            _ => lines.push(format!("{indent}    {item},")),
        }
    }
    format!("[\n{}\n{indent}]", lines.join("\n"))
}
