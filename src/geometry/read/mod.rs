//! Reads STL, PLY, OBJ, VTP and Abaqus meshes as segmentation, CAD and finite-element programs write them.

#[cfg(test)]
pub mod fuzz;
mod inp;
mod obj;
mod ply;
mod polygon;
mod repair;
mod scalar;
mod stl;
#[cfg(test)]
mod tests;
mod vtp;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quick_xml::events::Event;

use super::{Mesh, Vec3};
use crate::files::{bytes, ending, text};
use polygon::add_polygon;

/// The largest mesh file that is read.
const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most triangles in one mesh.
const MAX_TRIANGLES: usize = 5_000_000;

/// A mesh in its file's unit: welded, wound consistently, and facing outwards where it is closed.
#[derive(Debug)]
pub struct Loaded {
    pub mesh: Mesh,
    /// What was mended, one phrase for each kind of fault.
    pub repairs: Vec<String>,
}

/// Reads and repairs a mesh. The file's extension gives its format.
pub fn mesh(path: &Path) -> Result<Loaded> {
    parse(&bytes(path, MAX_FILE_BYTES)?, &ending(path)).with_context(|| path.display().to_string())
}

/// Parses XML, after making sure that its nesting cannot overflow the parser's stack.
pub fn xml(text: &str) -> Result<roxmltree::Document<'_>> {
    const MAX_DEPTH: i32 = 100;
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => {
                return roxmltree::Document::parse(text.trim_start()).context("this is not valid XML");
            }
            Ok(_) => {}
        }
        ensure!(depth <= MAX_DEPTH, "the XML is nested more than {MAX_DEPTH} deep");
    }
}

fn parse(bytes: &[u8], extension: &str) -> Result<Loaded> {
    ensure!(!bytes.is_empty(), "the file is empty");
    ensure!(!bytes.starts_with(b"version https://git-lfs"), "this is a Git LFS pointer; fetch it with `git lfs pull`");
    let mesh = match extension {
        "stl" => stl::parse(bytes),
        "ply" => ply::parse(bytes),
        "obj" => obj::parse(bytes),
        "vtp" => vtp::parse(bytes),
        "inp" => inp::parse(&text(bytes)),
        _ => bail!("a mesh's name must end in .stl, .ply, .obj, .vtp or .inp"),
    }?;
    let count = mesh.vertices.len();
    for &vertex in mesh.triangles.iter().flatten() {
        let point = mesh.vertices.get(vertex as usize);
        let point = point.with_context(|| format!("a face uses vertex {vertex}, but there are only {count}"))?;
        ensure!(point.iter().all(|x| x.abs() < 1e12), "a vertex is at ({:e}, {:e}, {:e})", point.x, point.y, point.z);
    }
    repair::repair(mesh)
}

fn check_triangle_count(count: usize) -> Result<()> {
    ensure!(count <= MAX_TRIANGLES, "the mesh has more than the limit of {MAX_TRIANGLES} triangles; decimate it");
    Ok(())
}

fn points(coordinates: &[f64]) -> impl Iterator<Item = Vec3> {
    coordinates.chunks_exact(3).map(Vec3::from_column_slice)
}

/// A number in a text mesh, where a comma can only be a decimal comma.
fn number(word: &str) -> Result<f64> {
    let parsed = word.parse().or_else(|_| word.replace(',', ".").parse());
    parsed.ok().with_context(|| format!("{:?} is not a number", word.chars().take(30).collect::<String>()))
}

/// A count or a vertex's number.
fn index(value: f64) -> Result<u32> {
    ensure!(f64::from(value as u32) == value, "{value:?} is not a valid count or index");
    Ok(value as u32)
}
