//! `jointfmu export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::options::ModelOptions;
use super::output::write_file;
use crate::export::{self, Options, Runtime, Version};
use crate::geometry::read;
use crate::unit::Interface;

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
    /// The version of the FMI standard
    #[arg(long, value_enum, default_value_t)]
    fmi: Version,
    /// How the host runs the joint
    #[arg(long, value_enum, default_value_t)]
    interface: Interface,
    /// Add another platform's runtime library, from the same release; may be repeated
    #[arg(long, value_name = "FILE")]
    runtime: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let options = Options { version: args.fmi, interface: args.interface, runtimes: read_runtimes(args)? };
    let model = args.model.load()?.1.model;
    let start = export::start_values(&model, args.interface, &args.model.set, &args.model.cut)?;
    let path = args.output.clone().unwrap_or_else(|| format!("{}.fmu", export::identifier(&model.name)).into());
    spare_other_files(&path)?;
    let bytes = export::archive(&export::files(&model, &start, &options)?)?;
    write_file(&path, &bytes)?;
    let interface = if args.interface == Interface::CoSimulation { "co-simulation" } else { "Model Exchange" };
    eprintln!("Wrote {}: FMI {}, {interface}, {:.1} MB", path.display(), args.fmi.number(), bytes.len() as f64 / 1e6);
    Ok(())
}

fn read_runtimes(args: &Args) -> Result<Vec<Runtime>> {
    let mut runtimes: Vec<Runtime> = Vec::new();
    for path in &args.runtime {
        let runtime = Runtime::new(read::bytes(path, 1 << 28)?).with_context(|| path.display().to_string())?;
        let place = |runtime: &Runtime| runtime.platform.library_path(args.fmi, "<model>");
        if runtimes.iter().any(|other| place(other) == place(&runtime)) {
            bail!("{}: an earlier --runtime already is the FMU's {}", path.display(), place(&runtime));
        }
        runtimes.push(runtime);
    }
    Ok(runtimes)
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
