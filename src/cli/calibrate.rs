//! `jointfmu calibrate`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::guard::{Guard, Kind};
use super::inspect::ReportOptions;
use super::options::ModelOptions;
use super::output::{print, progress};
use crate::model::Source;
use crate::table::Table;
use crate::{Interface, fit};

const MODEL: &str = "model.toml";
const TRIALS: &str = "trials.csv";
const PARAMETERS: &str = "parameters.csv";

/// Fits the ligaments, or any other parameters, to measurements.
///
/// Each row of the data is one static trial. Columns that name inputs are applied, and columns that
/// name outputs are matched. Cells may be blank. A wrist also takes a table of bone poses, with the
/// columns pose, bone, r00 to r22 and tx, ty, tz.
#[derive(clap::Args)]
#[command(after_help = "Example: jointfmu calibrate subject/model.toml --data laxity.csv -o calibrated")]
pub struct Args {
    #[command(flatten)]
    model: ModelOptions,
    /// The measurements; give it again for more tables
    #[arg(long, required = true, value_name = "TABLE")]
    data: Vec<PathBuf>,
    /// The folder for model.toml, trials.csv and parameters.csv
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    options: fit::Options,
    #[command(flatten)]
    report: ReportOptions,
}

pub fn run(args: &Args) -> Result<()> {
    let source = Source::load(&args.model.model)?;
    check_folder(args, &source)?;
    let model = args.model.compile(&fit::subject(&source, &args.options)?)?;
    let model = args.model.apply(model, Interface::CoSimulation)?;
    let tables: Vec<_> = args.data.iter().map(|path| Table::read(path)).collect::<Result<_>>()?;
    let bar = progress("calibrating", 100);
    let found = fit::run((&source, &model), &tables, &args.options, &|share| bar.set_position((100.0 * share) as u64))?;
    drop(bar);

    found.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let (folder, summary, parameters) = (&args.output, found.summary(), found.parameters());
    let text = source.rewritten(&found.file(&source)?, folder)?;
    std::fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))?;
    let files = [(PARAMETERS, parameters.render(None)), (TRIALS, found.trials().render(None)), (MODEL, text)];
    files.iter().try_for_each(|(name, text)| crate::files::write(&folder.join(name), text.as_bytes()))?;
    print(&format!("{summary}\nwrote {}, with {TRIALS} and {PARAMETERS}\n", folder.join(MODEL).display()))?;
    if args.report.wanted() {
        let mut report = found.report();
        report.note(summary);
        report.table("Fitted parameters", &parameters);
        args.report.write(&report)?;
    }
    Ok(())
}

/// An earlier calibration may be replaced. An input, or a model that somebody wrote, may not.
fn check_folder(args: &Args, source: &Source) -> Result<()> {
    let (folder, mut guard) = (&args.output, Guard::reading(source.files().iter().chain(&args.data)));
    guard.folder(folder)?;
    let paths = [MODEL, TRIALS, PARAMETERS].map(|name| folder.join(name));
    for path in &paths {
        let lost = format!("{} would be lost; choose another folder for -o", path.display());
        ensure!(!path.exists() || paths.iter().all(|path| path.exists()), lost);
        guard.file(path, Kind::Checked).context(lost)?;
    }
    args.report.check(&mut guard)
}
