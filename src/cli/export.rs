//! `jointfmu export`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::guard::{Guard, Kind};
use super::options::ModelOptions;
use crate::model::Source;
use crate::protocol::passive;
use crate::{ExportOptions, Model};

/// Writes a model as an FMU
#[derive(clap::Args)]
#[command(after_help = "Examples:
  jointfmu export knee
  jointfmu export knee --side left --cut ACL -o injured.fmu
  jointfmu export wrist --fmi 3
  jointfmu export knee --only 'flexion.*' --only 'tibia.load.*' --flat-names
  jointfmu export subject/model.toml --interface me --runtime jointfmu.dll")]
pub struct Args {
    #[command(flatten)]
    model: ModelOptions,
    /// The file to write [default: the model's name, with .fmu]
    #[arg(short, long, value_name = "FILE.fmu")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: ExportOptions,
}

pub fn run(Args { model: given, output, options }: &Args) -> Result<()> {
    let source = Source::load(&given.model)?;
    let path = output.clone().unwrap_or_else(|| format!("{}.fmu", crate::export::identifier(&source.file.name)).into());
    Guard::reading(source.files().iter().chain(&options.runtimes)).file(&path, Kind::Fmu)?;
    let model = given.apply(given.compile(&source)?, options.interface)?;
    let size = write(&model, options, &path)?;
    let (version, interface) = (options.version.number(), options.interface.words());
    eprintln!("Wrote {}: FMI {version}, {interface}, {:.1} MB", path.display(), size as f64 / 1e6);
    Ok(())
}

/// Warns of ligaments that are far too tight, and writes the FMU. Returns its size.
pub(super) fn write(model: &Model, options: &ExportOptions, path: &Path) -> Result<usize> {
    let bytes = model.export(options)?;
    passive::warning(&model.built.model, &model.start).inspect(|warning| eprintln!("warning: {warning}"));
    crate::files::write(path, &bytes).map(|()| bytes.len())
}
