//! From segmented bones to a model file: a built-in joint is registered to them, carried over and balanced.
//!
//! All geometry here is in millimetres and in the scan's coordinates. For a left limb, the maps from the built-in
//! joint are reflections.

mod carry;
mod given;
pub mod knee;
mod pose;
mod scan;
mod skin;
#[cfg(test)]
mod tests;
mod warp;
pub mod wrist;

use std::path::PathBuf;

use anyhow::Result;
use indexmap::IndexMap;

use crate::Model;
use crate::files::Scratch;
use crate::geometry::Mesh;
use crate::import::write;
use crate::model::Source;
use crate::model::schema::ModelFile;
use crate::protocol::Outcome;
use crate::runtime::Side;
use crate::table::{Cell, Results};

/// Is told what is being done.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

/// What every joint's build is told.
#[derive(clap::Args)]
pub struct Options {
    /// The limb that was scanned
    #[arg(long)]
    pub side: Side,
    /// Overrules estimated insertions: a table like insertions.csv, or 3D Slicer's .mrk.json or .fcsv; repeatable
    #[arg(long, value_name = "FILE")]
    pub insertions: Vec<PathBuf>,
}

/// A model in the making, with the meshes that it names.
pub struct Joint {
    file: ModelFile,
    meshes: IndexMap<String, Mesh>,
    /// The scan's length unit, by name and in millimetres.
    unit: (&'static str, f64),
    /// Each surface that was fitted, with its size against the built-in one and its distance from the scan, mm.
    errors: Vec<(String, [f64; 2])>,
    /// What was assumed or mended.
    pub notes: Vec<String>,
    /// The ends of bundles that the user placed.
    given: Vec<String>,
}

/// A finished model, and how it moves.
pub struct Product {
    pub joint: Joint,
    pub model: Model,
    pub checks: Outcome,
}

impl Joint {
    fn new(template: &ModelFile, side: Side, scan: scan::Scan) -> Self {
        let description = Some(format!("Built from a scan, with the ligaments of the built-in {}", template.name));
        let file = ModelFile { name: "subject".to_owned(), description, side, ..template.clone() };
        let (meshes, errors, given) = Default::default();
        Self { file, meshes, unit: scan.unit, errors, notes: scan.notes, given }
    }

    /// Says whose work the insertions are.
    pub fn provenance(&self) -> String {
        let estimated =
            "The insertions are estimated, by registration of a built-in joint, and nobody has checked them";
        match self.given.is_empty() {
            true => format!("{estimated}."),
            false => format!("{estimated}. These were given instead: {}.", self.given.join(", ")),
        }
    }

    /// The model file and its meshes.
    fn model_files(&self, file: &ModelFile) -> Result<Vec<(String, Vec<u8>)>> {
        let head = "Written by `jointfmu build`, in the scan's coordinates and in millimetres.".to_owned();
        let comment = [vec![head, self.provenance()], self.notes.clone()].concat();
        let meshes = self.meshes.iter().map(|(name, mesh)| (name.clone(), write::stl(mesh)));
        Ok([("model.toml".to_owned(), write::model_file(file, &comment)?.into_bytes())]
            .into_iter()
            .chain(meshes)
            .collect())
    }

    /// Those, and the table of insertions.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut table = Results::new(["bundle", "body", "x", "y", "z"].map(|name| (name, "")));
        for (name, ligament) in &self.file.ligament {
            for (body, point) in ligament.fibres.iter().flat_map(|fibre| ligament.bodies.iter().zip(fibre)) {
                table.push(
                    [name.as_str().into(), body.as_str().into()]
                        .into_iter()
                        .chain(point.map(|at| Cell::from(at / self.unit.1))),
                );
            }
        }
        let mut files = self.model_files(&self.file)?;
        files.push(("insertions.csv".to_owned(), table.render(None).into_bytes()));
        Ok(files)
    }

    /// Compiles a version of the file just as a user's command would.
    fn compile(&self, file: &ModelFile) -> Result<(Source, Model)> {
        let folder = Scratch::new()?;
        let files = self.model_files(file)?;
        files[1..].iter().try_for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes))?;
        let source = Source::parse(&crate::files::text(&files[0].1), "model.toml", folder.path())?;
        let model = Model::compile(&source, None)?;
        Ok((source, model))
    }

    /// How well each surface fits, and where each bone's frame lies.
    pub fn tables(&self) -> [(&'static str, Results); 2] {
        let rounded = |value: f64, scale: f64| Cell::from((value * scale).round() / scale);
        let mut errors = Results::new([("surface", ""), ("size against the built-in", ""), ("RMS distance", "mm")]);
        for (name, figures) in &self.errors {
            errors.push([name.as_str().into()].into_iter().chain(figures.map(|own| rounded(own, 1e2))));
        }
        let mut frames = Results::new(["body", "vector", "x", "y", "z"].map(|name| (name, "")));
        for (name, axes) in self.file.body.iter().filter_map(|(name, body)| Some((name, body.frame?))) {
            for (label, vector) in
                [("origin, mm", axes.origin), ("anterior", axes.anterior), ("superior", axes.superior)]
            {
                frames
                    .push([name.as_str().into(), label.into()].into_iter().chain(vector.map(|own| rounded(own, 1e3))));
            }
        }
        [("Registration", errors), ("Anatomical frames, in the scan", frames)]
    }

    pub fn summary(&self) -> String {
        let lines = self.errors.iter().map(|(name, [size, error])| format!("  {name:<20} {size:>4.2} {error:>7.2}\n"));
        format!("The scan is in {}.\n  {:<20} size  RMS, mm\n{}", self.unit.0, "", lines.collect::<String>())
    }
}

/// The options that a command line of these words gives.
fn options<T: clap::Args>(words: impl IntoIterator<Item = impl Into<String>>) -> Result<T> {
    let command = T::augment_args(clap::Command::new("build").no_binary_name(true));
    Ok(T::from_arg_matches(&command.try_get_matches_from(words.into_iter().map(Into::into))?)?)
}
