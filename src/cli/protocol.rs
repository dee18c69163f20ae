//! `jointfmu protocol`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::guard::{Guard, Kind, write_new_files};
use super::inspect::ReportOptions;
use super::options::ModelOptions;
use super::output::{print, progress};
use super::settings::settings;
use crate::Model;
use crate::model::{Built, Source};
use crate::protocol::implant::{self, Study, Waveforms};
use crate::protocol::{Outcome, knee, wrist};
use crate::report::Report;
use crate::runtime::{Drive, Interface, JointKind};

/// Runs an experiment from the literature, and prints a summary of it.
///
/// A trial that dislocates is marked so in the table, and the others go on.
#[derive(clap::Args)]
#[command(after_help = "\
Protocols for a knee:
  passive-flexion  0 to 90 degrees and back, under compression
  laxity           anterior, varus and rotational laxity at 30, 60 and 90 degrees
  resection        both of those, with the ACL, PCL, LCL and MCL cut in turn
  envelope         flexion under internal and external torque
  varus-valgus     moment against angle at 0, 20 and 30 degrees, with rotation held
  mcl-edge         the last two without the tibial edge, with it, and with the MCL released
  creep            an anterior force held and let go, for ligaments with relaxation

Protocols for a knee with menisci or a patella:
  meniscectomy        pressure with a meniscus intact, torn at its root, and removed
  squat               the quadriceps holds a load between hip and ankle, as on an Oxford rig
  quadriceps-flexion  passive flexion with 20 N of quadriceps, and with none

Protocols for a knee with an implant:
  balance          medial and lateral force, and laxity, through flexion and over placements
  wear             millions of gait cycles in a simulator

Protocols for a wrist:
  tendon-loads     four load cases in time, the rest postures, and a grip
  range-of-motion  the proximal row and the moment arms through flexion and deviation
  dart-throw       the proximal row in the dart throw, and in twelve planes
  sensitivity      the load cases with slack lengths, stiffness and gravity changed
  surgery          range and contact pressure after two fusions and a carpectomy

Examples:
  jointfmu protocol knee laxity --force 100 -o laxity.csv
  jointfmu protocol femoral.stl wear --insert insert.stl -o wear.csv --report wear.html")]
pub struct Args {
    #[command(flatten)]
    model: ModelOptions,
    /// The protocol
    name: String,
    /// The table to write: CSV, or OpenSim's .sto or .mot [default: CSV on standard output, with the summary on standard error]
    #[arg(short, long, value_name = "TABLE", value_parser = super::options::table_to_write)]
    output: Option<PathBuf>,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    knee: knee::Options,
    /// Balance tries these values of a parameter, and not its usual placements: insert.placement.y=-1mm,1mm
    #[arg(long, value_name = "NAME=VALUE,...")]
    vary: Vec<String>,
    #[command(flatten)]
    wear: implant::Options,
    #[command(flatten)]
    wrist: wrist::Options,
}

pub fn run(args: &Args) -> Result<()> {
    args.knee.check()?;
    args.wear.check()?;
    ensure!(args.vary.is_empty() || args.name == "balance", "only the protocol balance takes --vary");
    let (mut source, waveforms) = if args.name == "wear" {
        refuse_if_given(&args.knee, "wear takes none of")?;
        simulator(args).map(|(source, waveforms)| (source, Some(waveforms)))?
    } else {
        refuse_if_given(&args.wear, "only the protocol wear takes")?;
        (Source::load(&args.model.model)?, None)
    };
    let mut guard = Guard::reading(source.files().iter().chain(&args.wear.waveforms));
    args.wear.save.iter().try_for_each(|folder| guard.folder(folder))?;
    args.report.check(&mut guard)?;
    args.output.iter().try_for_each(|path| guard.file(path, Kind::Table))?;
    for ligament in source.file.ligament.values_mut() {
        ligament.relaxation.get_or_insert_with(|| args.knee.relaxation.clone());
    }
    let given = args.model.apply(args.model.compile(&source)?, Interface::CoSimulation)?;
    let (built, model, base) = (&*given.built, &*given.built.model, &given.start);
    if let Some(folder) = &args.wear.save {
        write_new_files(folder, &[("model.toml".to_owned(), source.rewritten(&source.file, folder)?.into_bytes())])?;
    }
    let only = |joint| format!("{} is not a {joint}, and only a {joint} takes", args.model.model);
    let Study { mut outcome, table, worn } = match model.kind() {
        JointKind::Knee => {
            refuse_if_given(&args.wrist, &only("wrist"))?;
            if let Some(waveforms) = &waveforms {
                let bar = progress("Wearing, % of the cycles", 100);
                let show = |share: f64| bar.set_position((100.0 * share) as u64);
                implant::wear::run((&source, built, base), waveforms, &args.wear, show)?
            } else if args.name == "balance" {
                implant::balance::run(built, base, variations(&given, &args.vary)?, &args.knee)?
            } else {
                knee::run(built, base, &args.name, &args.knee)?.into()
            }
        }
        JointKind::Wrist => {
            refuse_if_given(&args.knee, &only("knee"))?;
            match &*args.name {
                "surgery" => wrist::surgery(&source, &given, &args.wrist)?,
                name => wrist::run(built, base, name, &args.wrist)?.into(),
            }
        }
        JointKind::Patellofemoral => {
            anyhow::bail!("{}: there are no protocols for this kind of joint", args.model.model)
        }
    };

    let changes = outcome.name_changes(built, base).map(|changes| format!(", with {changes}"));
    let summary = outcome.summary.clone() + &outcome.jumps() + &outcome.dislocations();
    let table = table.unwrap_or_else(|| outcome.table(model, base)).render(args.output.as_deref());
    if args.report.wanted() {
        let name = args.name.clone() + &changes.unwrap_or_default();
        args.report.write(&report(&name, worn.as_ref().unwrap_or(built), outcome, &summary))?;
    }
    match &args.output {
        Some(path) => {
            crate::files::write(path, table.as_bytes())?;
            print(&summary)?;
        }
        None => {
            print(&table)?;
            eprint!("{summary}");
        }
    }
    Ok(())
}

/// The model as the wear simulator holds it, and its cycle.
fn simulator(args: &Args) -> Result<(Source, Waveforms)> {
    let (waveforms, given) = (Waveforms::of(&args.wear)?, &args.model.model);
    let (mut source, warnings) = match &args.wear.insert {
        Some(insert) => implant::assemble([given.as_ref(), insert], args.model.side.unwrap_or_default(), &args.wear)?,
        None => (Source::load(given)?, Vec::new()),
    };
    waveforms.warnings.iter().chain(&warnings).for_each(|warning| eprintln!("warning: {warning}"));
    implant::equip(&mut source, &args.wear)?;
    Ok((source, waveforms))
}

/// The start values with each value of each `--vary` in turn.
fn variations(model: &Model, given: &[String]) -> Result<Vec<(String, Drive)>> {
    let mut all = Vec::new();
    for list in given {
        let (name, values) =
            list.split_once('=').with_context(|| format!("--vary {list}: write it as NAME=VALUE,VALUE"))?;
        for change in values.split(',').map(|value| format!("{name}={value}")) {
            let (mut changed, fault) = (model.clone(), || format!("--vary {list}"));
            let found = settings(model.variables(), std::slice::from_ref(&change), &[]);
            let (variable, value) = found.map_err(|error| anyhow::anyhow!("{}: {}", fault(), error.root_cause()))?[0];
            changed.set(variable, value).with_context(fault)?;
            changed.built.model.check(&changed.start).with_context(fault)?;
            all.push((change, changed.start));
        }
    }
    Ok(all)
}

/// The options of other protocols would otherwise be ignored in silence.
fn refuse_if_given<T: clap::Args + PartialEq>(options: &T, refusal: &str) -> Result<()> {
    let command = T::augment_args(clap::Command::new("protocol"));
    let flags: Vec<_> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
    let flags = flags.join(", --");
    let defaults = T::from_arg_matches(&command.try_get_matches_from(["protocol"])?)?;
    ensure!(*options == defaults, "{refusal} --{flags}");
    Ok(())
}

fn report<'a>(name: &str, built: &'a Built, outcome: Outcome, summary: &str) -> Report<'a> {
    let mut report = Report::new(&format!("{}: {name}", built.model.name), &built.model, built);
    report.note(summary);
    outcome.show_in(&mut report);
    report
}
