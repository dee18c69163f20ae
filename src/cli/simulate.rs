//! `jointfmu simulate`.

mod compare;
mod detour;
mod estimate;
mod run;
mod schedule;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use self::run::Rows;
use self::schedule::{Schedule, Timing};
use super::guard::{Guard, Kind};
use super::inspect::ReportOptions;
use super::options::{ModelOptions, table_to_write};
use super::output::print;
use super::settings::settings;
use super::subject::Subject;
use crate::table::{self, Bound, Cell, Known, Mapping, Results, Table};
use crate::{Causality, Unit, Variable};

/// Runs a model or an FMU on a table of inputs, and writes its outputs
#[derive(clap::Args)]
#[command(
    mut_arg("model", |model| model.help("knee, wrist, a model file, or an FMU that jointfmu exported")),
    after_help = "\
A table is CSV or OpenSim .sto/.mot. Its columns are variable names (see jointfmu inspect) with optional units:

  time,flexion.target [deg],superior.load [N]
  0,0,50
  1,90,50

With a time column, each row is the end of a step. Without one, each row is a load case of its own.
A .target column makes its coordinate prescribed.

Examples:
  jointfmu simulate knee --input flexion.csv --step 0.01 -o result.csv --report result.html
  jointfmu simulate knee --cut ACL --set flexion.target=30deg --set anterior.load=100 --stop 0
  jointfmu simulate knee.fmu --input walk_ik.mot --map flexion.target=-knee_angle_r -o result.sto"
)]
pub struct Args {
    #[command(flatten)]
    model: ModelOptions,
    /// The table of inputs; several are joined by their time columns
    #[arg(short, long, value_name = "TABLE")]
    input: Vec<PathBuf>,
    /// Feed a variable from a column of another name: -COLUMN, FACTOR*COLUMN and "COLUMN [unit]" also work
    #[arg(long, value_name = "VARIABLE=COLUMN", requires = "input")]
    map: Vec<Mapping>,
    /// The table to write: CSV, or .sto/.mot by its name [default: CSV on standard output]
    #[arg(short, long, value_name = "TABLE", value_parser = table_to_write)]
    output: Option<PathBuf>,
    /// The communication step in seconds; inputs are interpolated [default: the table's rows, or 0.01]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = seconds)]
    step: Option<f64>,
    /// The time to stop at, in seconds; past the table's end its last row holds [default: the table's end, or 1]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = seconds)]
    stop: Option<f64>,
    #[command(flatten)]
    report: ReportOptions,
}

/// Everything that is given to the joint.
struct Plan<'a> {
    variables: &'a [Variable],
    /// Set before each initialisation.
    settings: Vec<(usize, f64)>,
    schedule: Schedule,
    tables: Vec<Table>,
    bound: Vec<Bound>,
}

fn seconds(text: &str) -> Result<f64> {
    let time = text.parse().ok().filter(|time: &f64| time.is_finite());
    time.context("give seconds as a plain number with a decimal point, such as 0.01")
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.step.is_none_or(|step| step > 0.0), "--step must be a time above zero");
    let tables = args.input.iter().map(|path| Table::read(path)).collect::<Result<_>>()?;
    let subject = Subject::open(&args.model, |files| {
        let mut guard = Guard::reading(files.iter().chain(&args.input));
        args.report.check(&mut guard)?;
        args.output.iter().try_for_each(|path| guard.file(path, Kind::Table))
    })?;
    let plan = Plan::new(args, &subject, tables)?;
    let model = args.report.wanted().then(|| subject.model()).transpose().context("cannot draw this FMU")?;
    let mut report = model.as_ref().map(|model| subject.report("Simulation", model));

    let outputs: Vec<_> =
        (0..plan.variables.len()).filter(|&at| plan.variables[at].causality == Causality::Output).collect();
    let rows = plan.run(&subject, &outputs, report.as_mut())?;
    if let Some(report) = &mut report {
        compare::add_measurements(report, &plan, &outputs, &rows.outputs);
        args.report.write(report)?;
    }
    let failed = rows.failures;
    let text = plan.results(&outputs, rows).render(args.output.as_deref());
    match &args.output {
        Some(path) => crate::files::write(path, text.as_bytes())?,
        None => print(&text)?,
    }
    let runs = plan.schedule.runs();
    ensure!(failed == 0, "{failed} of {runs} cases failed; the others were written, and the column status tells which");
    Ok(())
}

impl<'a> Plan<'a> {
    fn new(args: &Args, subject: &'a Subject, mut tables: Vec<Table>) -> Result<Self> {
        let variables = subject.variables();
        let known = |variable: &'a Variable| Known {
            name: &variable.name,
            unit: if variable.unit == Unit::Boolean { table::SWITCH } else { variable.unit.symbol() },
            wanted: variable.causality != Causality::Output,
        };
        let known: Vec<_> = variables.iter().map(known).collect();
        let mut bound = table::bind(&tables, &known, &args.map)?;
        let timed = tables.iter_mut().zip(&bound).filter(|(_, bound)| bound.times.is_some());
        if timed.map(|(table, _)| table.drop_repeated_rows()).sum::<usize>() > 0 {
            bound = table::bind(&tables, &known, &args.map)?;
        }
        for (table, bound) in tables.iter().zip(&bound) {
            account_for_columns(table, bound, variables)?;
        }
        let schedule = Schedule::new(&tables, &bound, variables, Timing { step: args.step, stop: args.stop })?;
        let settings = settings(variables, &args.model.set, &args.model.cut)?;
        for &(variable, _) in &settings {
            let name = &variables[variable].name;
            ensure!(
                !schedule.fed.contains(&variable),
                "{name} is a column of the table, so --set or --cut cannot set it"
            );
        }
        let mut plan = Self { variables, settings, schedule, tables, bound };
        plan.prescribe_targets(subject);
        Ok(plan)
    }

    /// A free coordinate ignores its target, which is never what a table with that column means.
    fn prescribe_targets(&mut self, subject: &Subject) {
        let fed = &self.schedule.fed;
        for (switch, variable) in self.variables.iter().enumerate().filter(|(switch, _)| !fed.contains(switch)) {
            let Some(name) = variable.name.strip_suffix(".prescribed") else { continue };
            let set = self.settings.iter().rfind(|setting| setting.0 == switch).map(|setting| setting.1);
            let among =
                |given: &[usize], kind| given.iter().any(|&at| self.variables[at].name == format!("{name}.{kind}"));
            let given = [&fed[..], &self.settings.iter().map(|setting| setting.0).collect::<Vec<_>>()].concat();
            if set.or(subject.start(switch)) == Some(1.0) {
                if among(&given, "load") && !among(&given, "target") {
                    eprintln!(
                        "warning: {name}.load moves nothing; free the coordinate with --set {name}.prescribed=false"
                    );
                }
            } else if set.is_none() && among(fed, "target") {
                eprintln!("note: {name} is prescribed, as the table gives its target");
                self.settings.push((switch, 1.0));
            } else if among(&given, "target") {
                eprintln!("warning: {name}.target has no effect without --set {name}.prescribed=true");
            }
        }
    }

    /// Time and trial, the inputs as they were fed, and the outputs.
    fn results(&self, outputs: &[usize], rows: Rows) -> Results {
        let schedule = &self.schedule;
        let labels = [
            schedule.is_timed.then_some(("time", "s")),
            self.trial(&schedule.instants[0]).map(|_| ("trial", "")),
            (rows.failures > 0).then_some(("status", "")),
        ];
        let variables = schedule.fed.iter().chain(outputs).map(|&variable| &self.variables[variable]);
        let columns = variables.map(|variable| (variable.name.as_str(), variable.unit.symbol()));
        let mut results = Results::new(labels.into_iter().flatten().chain(columns));
        for (instant, row) in schedule.instants.iter().zip(rows.outputs) {
            let status = (rows.failures > 0).then(|| Cell::from(if row.is_some() { "ok" } else { "failed" }));
            let row = row.unwrap_or_else(|| vec![f64::NAN; outputs.len()]);
            let labels =
                [schedule.is_timed.then_some(instant.time.into()), self.trial(instant).map(Cell::from), status];
            let numbers = instant.values.iter().copied().chain(row).map(Cell::from);
            results.push(labels.into_iter().flatten().chain(numbers));
        }
        results
    }
}

/// Tells the user of every column that is not fed to the FMU, and refuses a table that feeds nothing.
fn account_for_columns(table: &Table, bound: &Bound, variables: &[Variable]) -> Result<()> {
    let labels = usize::from(bound.times.is_some()) + usize::from(bound.trials.is_some());
    let names: Vec<_> = table.headings.iter().map(|heading| heading.name.as_str()).take(12).collect();
    ensure!(
        !bound.series.is_empty() || table.headings.len() == labels,
        "{}: no column is an input of this model (found {}{}); name them as jointfmu inspect lists the inputs, \
         or use --map, as in --map flexion.target=COLUMN",
        table.label,
        names.join(", "),
        if names.len() < table.headings.len() { " and more" } else { "" },
    );
    bound.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let outputs: Vec<_> = bound.unwanted.iter().map(|&(variable, _)| variables[variable].name.as_str()).collect();
    if !outputs.is_empty() {
        eprintln!(
            "note: {}: outputs are not fed, but --report compares with them: {}",
            table.label,
            outputs.join(", ")
        );
    }
    Ok(())
}
