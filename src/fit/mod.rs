//! Calibration of any joint. `docs/calibration.md` gives the method.
//!
//! One `descent` serves every `problem`. Each kind of data only poses a problem, and tells what was found:
//! `variables` for tables of the FMU's variables, and `poses` for the bone poses of a wrist.

mod descent;
mod options;
mod poses;
mod problem;
mod slopes;
mod unknown;
mod variables;

use anyhow::Result;

use crate::Model;
use crate::model::Source;
use crate::model::schema::ModelFile;
use crate::protocol::wrist::poses::is_pose_table;
use crate::report::Report;
use crate::table::{Results, Table};
pub use options::Options;

/// Is told the share of the work that is done.
type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// A finished calibration.
pub trait Findings {
    fn warnings(&self) -> Vec<String>;
    fn summary(&self) -> String;
    /// Each unknown, and each trial, before and after.
    fn parameters(&self) -> Results;
    fn trials(&self) -> Results;
    /// The model's file with what was fitted.
    fn file(&self, source: &Source) -> Result<ModelFile>;
    fn report(&self) -> Report<'_>;
}

/// The joint to compile for [`run`]. Findings are written to `source` all the same.
pub fn subject(source: &Source, options: &Options) -> Result<Source> {
    if options.write_offsets { variables::frames::loosened(source) } else { Ok(source.clone()) }
}

/// Calibrates a model whose start values are the state in which the tables were measured.
pub fn run<'a>(
    (source, model): (&Source, &'a Model),
    tables: &[Table],
    options: &Options,
    progress: Progress,
) -> Result<Box<dyn Findings + 'a>> {
    options.check()?;
    Ok(match tables.iter().any(is_pose_table) {
        true => Box::new(poses::run(source, model, tables, options, progress)?),
        false => Box::new(variables::run(model, tables, options, progress)?),
    })
}
