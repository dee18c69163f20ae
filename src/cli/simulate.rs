//! `jointfmu simulate`.

mod compare;
mod schedule;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use self::schedule::{Instant, Schedule, Timing};
use super::inspect::{ReportOptions, check_destinations, print};
use super::options::{ModelOptions, table_to_write};
use super::output::{progress, write_file};
use super::settings::settings;
use super::subject::{Runner, Subject};
use crate::report::Report;
use crate::table::{self, Bound, Cell, Known, Mapping, Results, Table};
use crate::{Causality, Unit, Variable};

/// A report keeps every step up to this many, and evenly spaced ones past it.
const MAX_RECORDED: usize = 10_001;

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
    let sources = args.input.iter().cloned().chain([PathBuf::from(&args.model.model)]);
    check_destinations(args.output.iter().chain(&args.report.report), sources)?;

    let tables = args.input.iter().map(|path| Table::read(path)).collect::<Result<_>>()?;
    let subject = Subject::open(&args.model)?;
    if let Subject::Model(_, tables) = &subject {
        check_destinations(&args.output, tables.clone())?;
    }
    let plan = Plan::new(args, &subject, tables)?;
    let model = args.report.wanted().then(|| subject.model()).transpose().context("cannot draw this FMU")?;
    let mut report = model.as_ref().map(|model| subject.report("Simulation", model));

    let outputs: Vec<_> =
        (0..plan.variables.len()).filter(|&at| plan.variables[at].causality == Causality::Output).collect();
    let rows = plan.run(&mut *subject.runner()?, &outputs, report.as_mut())?;
    if let Some(report) = &mut report {
        compare::add_measurements(report, &plan, &outputs, &rows);
        args.report.write(report)?;
    }
    let text = plan.results(&outputs, rows).render(args.output.as_deref());
    match &args.output {
        Some(path) => write_file(path, text.as_bytes()),
        None => print(&text),
    }
}

impl<'a> Plan<'a> {
    fn new(args: &Args, subject: &'a Subject, tables: Vec<Table>) -> Result<Self> {
        let variables = subject.variables();
        let known = |variable: &'a Variable| Known {
            name: &variable.name,
            unit: if variable.unit == Unit::Boolean { table::SWITCH } else { variable.unit.symbol() },
            wanted: variable.causality != Causality::Output,
        };
        let bound = table::bind(&tables, &variables.iter().map(known).collect::<Vec<_>>(), &args.map)?;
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

    /// The outputs at each instant.
    fn run(
        &self,
        runner: &mut dyn Runner,
        outputs: &[usize],
        mut report: Option<&mut Report>,
    ) -> Result<Vec<Vec<f64>>> {
        let instants = &self.schedule.instants;
        let bar = progress("Simulating", instants.len() as u64);
        let stride = instants.len().div_ceil(MAX_RECORDED);
        let mut rows = Vec::with_capacity(instants.len());
        for (at, instant) in instants.iter().enumerate() {
            let before = at.checked_sub(1).map(|before| &instants[before]);
            let reached = self.reach(runner, before, instant).and_then(|()| runner.read(outputs));
            rows.push(reached.with_context(|| self.place(before, instant))?);
            if let Some(report) = report.as_mut().filter(|_| at % stride == 0 || at + 1 == instants.len()) {
                report.record(self.trial(instant).unwrap_or_default(), &runner.solution()?);
            }
            bar.inc(1);
        }
        Ok(rows)
    }

    fn reach(&self, runner: &mut dyn Runner, before: Option<&Instant>, instant: &Instant) -> Result<()> {
        let fed = self.schedule.fed.iter().copied().zip(instant.values.iter().copied());
        match before {
            Some(before) if !instant.starts => {
                let changing = fed.filter(|&(variable, _)| self.variables[variable].causality != Causality::Parameter);
                runner.advance([before.time, instant.time], &changing.collect::<Vec<_>>())
            }
            _ => runner.begin(instant.time, &self.settings.iter().copied().chain(fed).collect::<Vec<_>>()),
        }
    }

    fn trial(&self, instant: &Instant) -> Option<&str> {
        Some(&self.bound.first()?.trials.as_ref()?[instant.row])
    }

    /// Where a failure happened, for its message.
    fn place(&self, before: Option<&Instant>, instant: &Instant) -> String {
        let seconds = |instant: &Instant| (instant.time * 1e9).round() / 1e9;
        let row = self.tables.first().map(|table| table.place(instant.row));
        let trial = self.trial(instant).map(|trial| format!("trial {trial}"));
        let time = match before.filter(|_| !instant.starts) {
            Some(before) => format!(
                "the step to {} s failed (--stop {} gives the run until then)",
                seconds(instant),
                seconds(before)
            ),
            None => "initialisation failed".to_owned(),
        };
        [row, trial, Some(time)].into_iter().flatten().collect::<Vec<_>>().join(": ")
    }

    /// Time and trial, the inputs as they were fed, and the outputs.
    fn results(&self, outputs: &[usize], rows: Vec<Vec<f64>>) -> Results {
        let schedule = &self.schedule;
        let labels =
            [schedule.is_timed.then_some(("time", "s")), self.trial(&schedule.instants[0]).map(|_| ("trial", ""))];
        let variables = schedule.fed.iter().chain(outputs).map(|&variable| &self.variables[variable]);
        let columns = variables.map(|variable| (variable.name.as_str(), variable.unit.symbol()));
        let mut results = Results::new(labels.into_iter().flatten().chain(columns));
        for (instant, row) in schedule.instants.iter().zip(rows) {
            let labels = [schedule.is_timed.then_some(instant.time.into()), self.trial(instant).map(Cell::from)];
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
