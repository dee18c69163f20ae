//! `jointfmu calibrate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::inspect::{ReportOptions, check_destinations, print};
use super::options::ModelOptions;
use super::output::{progress, write_file};
use crate::export::start_values;
use crate::mechanics::{CompiledModel, Drive};
use crate::model::{Built, Source};
use crate::report::Report;
use crate::study::calibrate::{self, Calibration};
use crate::study::wrist;
use crate::table::{Results, Table};
use crate::unit::Interface;

const MODEL: &str = "model.toml";
const TRIALS: &str = "trials.csv";
const PARAMETERS: &str = "parameters.csv";

/// Fits the ligaments' stiffnesses and reference strains to measurements.
///
/// Each row of the data is one static trial. Columns that name inputs are applied, and columns that
/// name outputs are matched. Cells may be empty. A wrist also takes a table of bone poses, with the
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
    options: calibrate::Options,
    #[command(flatten)]
    report: ReportOptions,
}

pub fn run(args: &Args) -> Result<()> {
    let (source, built) = args.model.load()?;
    check_folder(args, &source)?;
    let base = start_values(&built.model, Interface::CoSimulation, &args.model.set, &args.model.cut)?;
    let tables: Vec<_> = args.data.iter().map(|path| Table::read(path)).collect::<Result<_>>()?;

    let bar = progress("calibrating", 100);
    let show = |share: f64| bar.set_position((100.0 * share) as u64);
    if tables.iter().any(wrist::is_pose_table) {
        let found = wrist::calibrate::run((&source, &built), &base, &tables, &args.options, &show)?;
        drop(bar);
        let tables = [found.parameters(), found.trials()];
        save(args, &found.warnings(), tables, found.model_file(&args.output)?, &found.summary())?;
        return if args.report.wanted() { args.report.write(&found.report()) } else { Ok(()) };
    }
    let found = calibrate::run(&built.model, &base, &tables, &args.options, &show)?;
    drop(bar);
    let model = model_file(&source, &built.model, &found.fitted(&Drive::new(&built.model)), &args.output)?;
    save(args, found.warnings(), [found.parameters(), found.trials()], model, &found.summary())?;
    if args.report.wanted() { args.report.write(&report(&built, &found)) } else { Ok(()) }
}

/// Writes a calibration's folder, and says what it found.
fn save(args: &Args, warnings: &[String], tables: [Results; 2], model: String, summary: &str) -> Result<()> {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let (folder, [parameters, trials]) = (&args.output, tables.map(|table| table.render(None)));
    std::fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))?;
    let files = [(PARAMETERS, parameters), (TRIALS, trials), (MODEL, model)];
    files.iter().try_for_each(|(name, text)| write_file(&folder.join(name), text.as_bytes()))?;
    print(&format!("{summary}\nwrote {}, with {TRIALS} and {PARAMETERS}\n", folder.join(MODEL).display()))
}

/// An earlier calibration may be replaced. An input, or a model that somebody wrote, may not.
fn check_folder(args: &Args, source: &Source) -> Result<()> {
    let folder = &args.output;
    ensure!(!folder.is_file(), "{} is a file, and -o needs a folder", folder.display());
    let is_earlier_run = [MODEL, TRIALS, PARAMETERS].iter().all(|name| folder.join(name).exists());
    let inputs = args.data.iter().map(PathBuf::as_path).chain([Path::new(&source.label)]);
    let inputs: Vec<_> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
    // The folder may not exist yet, and a report may go into it.
    let elsewhere = args.report.report.iter().filter(|path| folder.exists() || path.parent() != Some(folder));
    check_destinations(elsewhere, inputs.iter().cloned())?;
    for path in [MODEL, TRIALS, PARAMETERS].map(|name| folder.join(name)) {
        let is_free = path.canonicalize().ok().is_none_or(|found| is_earlier_run && !inputs.contains(&found));
        ensure!(is_free, "{} would be lost; choose another folder for -o", path.display());
    }
    Ok(())
}

/// The text of the source with the fitted values in place. Slack lengths stay slack lengths.
fn model_file(source: &Source, model: &CompiledModel, fitted: &Drive, folder: &Path) -> Result<String> {
    let mut file = source.file.clone();
    for (compiled, fitted) in model.ligaments.iter().zip(&fitted.ligaments) {
        let ligament = &mut file.ligament[&compiled.name];
        ligament.stiffness = fitted.stiffness;
        let ratio = (1.0 + compiled.reference_strain) / (1.0 + fitted.reference_strain);
        match &mut ligament.slack_length {
            _ if ratio == 1.0 => {}
            Some(lengths) => lengths.iter_mut().for_each(|length| *length = (*length * ratio * 1e8).round() / 1e8),
            None => ligament.reference_strain = Some(fitted.reference_strain),
        }
    }
    source.rewritten(&file, folder)
}

fn report<'a>(built: &'a Built, calibration: &Calibration) -> Report<'a> {
    let mut report = Report::new(&format!("{}: calibration", built.model.name), &built.model, &built.scenery);
    report.note(calibration.summary());
    calibration.states().for_each(|(label, drive, state)| report.record(label, drive, state));
    calibration.plots().into_iter().for_each(|plot| report.plot(plot));
    report.table("Fitted parameters", &calibration.parameters());
    report
}
