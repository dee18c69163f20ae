//! The command's own code, for the Python package to call. Nothing here stays compatible between releases.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Parser;

pub use super::console::Console;
use super::guard::{Guard, Kind};
use super::options::{ModelOptions, page_to_write, table_to_write};
use super::subject::Subject;
use crate::model::Source;
use crate::runtime::State;
use crate::table::{Cell, Results, Table, units};
use crate::{ExportOptions, Interface, Model, Simulation};

/// One group of the command's options by itself.
#[derive(Parser)]
struct Only<T: clap::Args> {
    #[command(flatten)]
    options: T,
}

/// Is the `jointfmu` command, with the terminal and the signals. Returns whether it succeeded.
pub fn main(words: Vec<OsString>) -> bool {
    super::main_with([vec!["jointfmu".into()], words].concat()) == ExitCode::SUCCESS
}

/// Adds these runtime libraries to every FMU that this process exports.
pub fn bundle(runtimes: Vec<PathBuf>) {
    drop(crate::export::BUNDLED.set(runtimes));
}

impl Console {
    /// Runs the subcommand that the words name.
    pub fn run(self: &Arc<Self>) -> Result<()> {
        self.attend(|| super::run(super::Cli::try_parse_from(&self.words).map_err(plain)?.command))
    }

    /// Compiles the model that the words name and change, with its lengths multiplied by `scale`.
    pub fn load(self: &Arc<Self>, scale: f64) -> Result<Model> {
        ensure!((0.5..=2.0).contains(&scale), "the scale is {scale}, but must be from 0.5 to 2");
        self.attend(|| {
            let options: ModelOptions = self.options()?;
            let mut source = Source::load(&options.model)?;
            source.scale = scale;
            options.apply(options.compile(&source)?, Interface::CoSimulation)
        })
    }

    /// Writes a model's FMU, with the words as the options of `export`.
    pub fn export(self: &Arc<Self>, model: &Model, path: &Path) -> Result<()> {
        self.attend(|| {
            let options: ExportOptions = self.options()?;
            Guard::reading(&options.runtimes).file(path, Kind::Fmu)?;
            super::export::write(model, &options, path).map(drop)
        })
    }

    /// A report's page. The words are what it says made it.
    pub fn report(self: &Arc<Self>, model: &Model, frames: &Frames, title: &str, notes: &[String]) -> Result<String> {
        self.attend(|| {
            let mut report = Subject::Model(model.clone()).report(title, model);
            notes.iter().for_each(|note| report.note(note));
            frames.0.iter().for_each(|(label, state)| report.record(label, state));
            Ok(report.html(&self.words[1..].join(" ".as_ref()).to_string_lossy()))
        })
    }

    fn options<T: clap::Args>(&self) -> Result<T> {
        Ok(Only::try_parse_from(&self.words).map_err(plain)?.options)
    }
}

/// The parser's complaint and advice, without the usage that only a shell's user needs.
fn plain(error: clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let is_for_shells = |line: &&str| ["Usage:", "For more information"].iter().any(|start| line.starts_with(start));
    let lines = text.lines().map(str::trim).take_while(|line| !is_for_shells(line));
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with("tip: to pass")).collect();
    anyhow::anyhow!("{}", lines.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
}

/// The states that a report shows, each with its label.
#[derive(Default)]
pub struct Frames(Vec<(String, State)>);

impl Frames {
    /// Adds the simulation's present state.
    pub fn record(&mut self, label: String, simulation: &Simulation) {
        self.0.push((label, simulation.0.state().clone()));
    }
}

/// A run that awaits its first [`Simulation::restart`], so the model's own start values need no solution.
pub fn unstarted(model: &Model) -> Simulation {
    model.unstarted()
}

/// Whether a model's name stands for a file, and not for a built-in model.
pub fn is_file(model: &Path) -> bool {
    model.exists() && Source::load(model).is_ok_and(|source| !source.files().is_empty())
}

/// What a number in the unit `from` is multiplied by to be in `to`.
pub fn factor(from: &str, to: &str) -> Result<f64> {
    units::factor(from, to)
}

/// A column of a table.
pub enum Column {
    /// In SI, with NaN for an empty cell.
    Numbers(Vec<f64>),
    /// Any column that is not all numbers.
    Texts(Vec<String>),
}

/// Reads a table that a command wrote as CSV.
pub fn read_table(path: &Path) -> Result<Vec<(String, Column)>> {
    let table = Table::read(path)?;
    let column = |at: usize| {
        let heading = &table.headings[at];
        let Ok(numbers) = table.numbers(at) else {
            let texts = (0..table.row_count()).map(|row| table.text(row, at).to_owned());
            return (heading.name.clone(), Column::Texts(texts.collect()));
        };
        // A unit that has no SI one stays in the name.
        let (name, factor) = match heading.unit.as_deref().map(|unit| (unit, units::si(unit))) {
            Some((unit, None)) => (format!("{} [{unit}]", heading.name), 1.0),
            known => (heading.name.clone(), known.and_then(|known| known.1).map_or(1.0, |si| si.1)),
        };
        (name, Column::Numbers(numbers.iter().map(|number| number.map_or(f64::NAN, |own| own * factor)).collect()))
    };
    Ok((0..table.headings.len()).map(column).collect())
}

/// Writes columns, each with its name and SI unit, as the command writes its results.
pub fn write_table(path: &Path, columns: &[(String, String, Column)]) -> Result<()> {
    table_to_write(&path.to_string_lossy()).with_context(|| path.display().to_string())?;
    Guard::default().file(path, Kind::Table)?;
    let mut results = Results::new(columns.iter().map(|(name, unit, _)| (name, unit)));
    for row in 0.. {
        let cell = |(.., column): &(_, _, Column)| match column {
            Column::Numbers(numbers) => numbers.get(row).copied().map(Cell::Number),
            Column::Texts(texts) => texts.get(row).cloned().map(Cell::Text),
        };
        match columns.iter().map(cell).collect::<Option<Vec<_>>>() {
            Some(cells) if !cells.is_empty() => results.push(cells),
            _ => break,
        }
    }
    crate::files::write(path, results.render(Some(path)).as_bytes())
}

/// Writes a report's page as the command does.
pub fn write_page(path: &Path, html: &str) -> Result<()> {
    page_to_write(&path.to_string_lossy()).with_context(|| path.display().to_string())?;
    Guard::default().file(path, Kind::Page)?;
    crate::files::write(path, html.as_bytes())
}
