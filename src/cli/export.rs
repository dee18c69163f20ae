//! `jointfmu export`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::options::ModelOptions;
use super::output::write_file;
use crate::ExportOptions;
use crate::model::Source;

/// Writes a model as an FMU
#[derive(clap::Args)]
#[command(after_help = "Examples:
  jointfmu export knee
  jointfmu export knee --side left --cut ACL -o injured.fmu
  jointfmu export wrist --fmi 3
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
    let model = given.apply(given.compile(&Source::load(&given.model)?)?, options.interface)?;
    let path = output.clone().unwrap_or_else(|| format!("{}.fmu", crate::export::identifier(model.name())).into());
    spare_other_files(&path)?;
    let bytes = model.export(options)?;
    write_file(&path, &bytes)?;
    let (version, interface) = (options.version.number(), options.interface.words());
    eprintln!("Wrote {}: FMI {version}, {interface}, {:.1} MB", path.display(), bytes.len() as f64 / 1e6);
    Ok(())
}

/// A slip such as `-o model.toml` must not cost the user that file.
fn spare_other_files(path: &Path) -> Result<()> {
    let is_archive =
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("fmu") || end.eq_ignore_ascii_case("zip"));
    if !is_archive && path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        bail!("{}: this file exists and its name does not end in .fmu, so it is left alone", path.display());
    }
    Ok(())
}
