//! `jointfmu inspect`, and what the commands that show a joint share.

use std::path::PathBuf;

use anyhow::Result;

use super::guard::{Guard, Kind};
use super::options::{ModelOptions, page_to_write};
use super::output::print;
use super::settings::settings;
use super::subject::Subject;
use crate::report::{self, Insertions, Report};
use crate::runtime::elements::Ligament;
use crate::runtime::{CompiledModel, State};
use crate::table::{Cell, Results, units};
use crate::{Causality, Unit};

/// Lists a model's or an FMU's variables and parameters, and the state that it settles in
#[derive(clap::Args)]
#[command(
    mut_arg("model", |model| model.help("knee, wrist, a model file, or an FMU that jointfmu exported")),
    after_help = "Examples:
  jointfmu inspect knee.fmu
  jointfmu inspect subject/model.toml --report subject.html
  jointfmu inspect knee --set flexion.target=90deg --report bent.html"
)]
pub struct Args {
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    report: ReportOptions,
}

#[derive(clap::Args)]
pub struct ReportOptions {
    /// Also write a page with a 3D view and plots: one file that works offline
    #[arg(long, value_name = "FILE.html", value_parser = page_to_write)]
    pub report: Option<PathBuf>,
    /// Also write the frames for ParaView, as DIR/joint.pvd
    #[arg(long, value_name = "DIR")]
    pub vtk: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let subject = Subject::open(&args.model, |files| args.report.check(&mut Guard::reading(files)))?;
    let settings = settings(subject.variables(), &args.model.set, &args.model.cut)?;
    let mut text = subject.heading() + &section("Variables", &variables(&subject, &settings));
    let joint = match subject.model() {
        Ok(joint) => args.model.apply(joint, subject.interface())?,
        Err(error) if args.report.wanted() => return Err(error.context("cannot draw this FMU")),
        Err(error) => return print(&format!("{text}\nThe model inside cannot be shown: {error:#}\n")),
    };
    let model = &joint.built.model;
    text += &format!("\n{}\n", report::outline(model, &joint.start));
    text.extend(
        report::parameters(model, &joint.built.removed, &joint.start)
            .iter()
            .map(|(title, parts)| section(title, parts)),
    );
    let insertions = Insertions::of(&joint.built, &joint.start);
    text.extend(Some(insertions.table()).filter(|table| !table.is_empty()).map(|table| section("Insertions", &table)));

    // A model that cannot settle is the one most in need of a picture, so that is not an error here.
    let mut report = subject.report("Model", &joint);
    report.mark(insertions);
    match joint.start() {
        Ok(simulation) => {
            report.record("After initialisation", simulation.0.state());
            let tables = readings(model, simulation.0.state());
            text.extend(tables.iter().map(|(title, readings)| section(title, readings)));
            // The page lists the pose itself.
            tables[1..].iter().for_each(|(title, readings)| report.table(title, readings));
        }
        Err(failure) => {
            eprintln!("warning: the joint does not settle: {failure}");
            report.note(format!("The joint does not settle, so its reference pose is shown: {failure}"));
        }
    }
    args.report.write(&report)?;
    print(&text)
}

fn section(title: &str, table: &Results) -> String {
    format!("\n{title}\n{}", table.aligned())
}

fn variables(subject: &Subject, settings: &[(usize, f64)]) -> Results {
    let mut table = Results::new(["name", "kind", "unit", "start", "meaning"].map(|heading| (heading, "")));
    for (at, variable) in subject.variables().iter().enumerate() {
        let kind = match variable.causality {
            Causality::Parameter => "parameter",
            Causality::Tunable => "tunable",
            Causality::Input => "input",
            Causality::Output => "output",
        };
        let set = settings.iter().rfind(|setting| setting.0 == at).map(|setting| setting.1);
        let start = match set.or(subject.start(at)) {
            Some(value) if variable.unit == Unit::Boolean => Cell::Text((value != 0.0).to_string()),
            value => value.unwrap_or(f64::NAN).into(),
        };
        let words = [variable.name.as_str(), kind, variable.unit.symbol()].map(Cell::from);
        table.push(words.into_iter().chain([start, Cell::from(&*variable.description)]));
    }
    table
}

/// Tables of the chief outputs, with a row for each coordinate, ligament and contact.
fn readings(model: &CompiledModel, state: &State) -> Vec<(String, Results)> {
    let variables = &model.layout.variables;
    let read = |name: String| {
        let at = variables.iter().position(|variable| variable.name == name).expect("each part has these outputs");
        let (unit, factor) = units::clinical(variables[at].unit.symbol());
        // Rounding errors would show as 1e-17.
        (unit, (1e4 * factor * state.get(model.layout.places[at])).round() / 1e4)
    };
    let parts = |prefix: &'static str, output: &'static str| {
        variables
            .iter()
            .filter_map(move |variable| variable.name.strip_prefix(prefix)?.strip_suffix(output)?.strip_suffix('.'))
    };
    let mut coordinates = Results::new([("coordinate", ""), ("value", ""), ("unit", "")]);
    for name in parts("", "value") {
        let (unit, value) = read(format!("{name}.value"));
        coordinates.push([name.into(), value.into(), unit.into()]);
    }
    let mut tables = vec![("Initial pose".to_owned(), coordinates)];
    for (prefix, outputs) in
        [("ligament.", ["force", "length", "strain"]), ("contact.", ["force", "area", "peak_pressure"])]
    {
        let Some(first) = parts(prefix, "force").next() else { continue };
        let kind = prefix.trim_end_matches('.');
        let columns = outputs.map(|output| (output, read(format!("{prefix}{first}.{output}")).0));
        let mut table = Results::new([(kind, "")].into_iter().chain(columns));
        for name in parts(prefix, "force") {
            let values = outputs.map(|output| read(format!("{prefix}{name}.{output}")).1.into());
            let is_cut = |own: &Ligament| own.name == name && own.stiffness_in(&state.drive) == 0.0;
            let mark = if kind == "ligament" && model.ligaments().any(is_cut) { report::CUT } else { "" };
            table.push([Cell::Text(name.to_owned() + mark)].into_iter().chain(values));
        }
        tables.push((format!("Initial {kind} loads"), table));
    }
    tables
}

impl ReportOptions {
    pub fn wanted(&self) -> bool {
        self.report.is_some() || self.vtk.is_some()
    }

    pub fn check(&self, guard: &mut Guard) -> Result<()> {
        self.vtk.iter().try_for_each(|folder| guard.series(folder, report::is_vtk_file))?;
        self.report.iter().try_for_each(|path| guard.file(path, Kind::Page))
    }

    pub fn write(&self, report: &Report) -> Result<()> {
        if let Some(folder) = &self.vtk {
            report.write_vtk(folder)?;
        }
        self.report.iter().try_for_each(|path| crate::files::write(path, report.html(&command_line()).as_bytes()))
    }
}

/// The running command, as it could be typed again.
pub fn command_line() -> String {
    let quoted = |word: std::ffi::OsString| {
        let word = word.to_string_lossy();
        let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "-_=.,:/\\+".contains(letter));
        if is_plain { format!(" {word}") } else { format!(" \"{}\"", word.replace('"', "\\\"")) }
    };
    super::console::words().into_iter().skip(1).map(quoted).fold("jointfmu".to_owned(), |line, word| line + &word)
}
