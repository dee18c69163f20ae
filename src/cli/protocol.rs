//! `jointfmu protocol`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::guard::{Guard, Kind};
use super::inspect::ReportOptions;
use super::options::ModelOptions;
use super::output::print;
use crate::model::{Built, Source};
use crate::protocol::{Outcome, knee, wrist};
use crate::report::Report;
use crate::runtime::{Interface, JointKind};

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

Protocols for a wrist:
  tendon-loads     four load cases in time, the rest postures, and a grip
  range-of-motion  the proximal row and the moment arms through flexion and deviation
  dart-throw       the proximal row in the dart throw, and in twelve planes
  sensitivity      the load cases with slack lengths, stiffness and gravity changed

Example: jointfmu protocol knee laxity --force 100 -o laxity.csv")]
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
    #[command(flatten)]
    wrist: wrist::Options,
}

pub fn run(args: &Args) -> Result<()> {
    args.knee.check()?;
    let mut source = Source::load(&args.model.model)?;
    let mut guard = Guard::reading(source.files());
    args.report.check(&mut guard)?;
    args.output.iter().try_for_each(|path| guard.file(path, Kind::Table))?;
    for ligament in source.file.ligament.values_mut() {
        ligament.relaxation.get_or_insert_with(|| args.knee.relaxation.clone());
    }
    let given = args.model.apply(args.model.compile(&source)?, Interface::CoSimulation)?;
    let (built, model, base) = (&*given.built, &*given.built.model, &given.start);
    let mut outcome = match model.kind() {
        JointKind::Knee => {
            refuse_if_given(&args.wrist, "wrist", args)?;
            knee::run(built, base, &args.name, &args.knee)?
        }
        JointKind::Wrist => {
            refuse_if_given(&args.knee, "knee", args)?;
            wrist::run(built, base, &args.name, &args.wrist)?
        }
        JointKind::Patellofemoral => {
            anyhow::bail!("{}: there are no protocols for this kind of joint", args.model.model)
        }
    };

    let changes = outcome.name_changes(built, base).map(|changes| format!(", with {changes}"));
    let summary = outcome.summary.clone() + &outcome.jumps() + &outcome.dislocations();
    let table = outcome.table(model, base).render(args.output.as_deref());
    if args.report.wanted() {
        args.report.write(&report(&(args.name.clone() + &changes.unwrap_or_default()), built, outcome, &summary))?;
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

/// The options of the other joint's protocols would otherwise be ignored in silence.
fn refuse_if_given<T: clap::Args + PartialEq>(options: &T, joint: &str, args: &Args) -> Result<()> {
    let command = T::augment_args(clap::Command::new("protocol"));
    let flags: Vec<_> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
    let flags = flags.join(", --");
    let defaults = T::from_arg_matches(&command.try_get_matches_from(["protocol"])?)?;
    ensure!(*options == defaults, "{} is not a {joint}, and only a {joint} takes --{flags}", args.model.model);
    Ok(())
}

fn report<'a>(name: &str, built: &'a Built, outcome: Outcome, summary: &str) -> Report<'a> {
    let mut report = Report::new(&format!("{}: {name}", built.model.name), &built.model, built);
    report.note(summary);
    outcome.show_in(&mut report);
    report
}
