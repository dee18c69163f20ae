//! What a protocol gives: its states, a summary and figures.

use super::names;
use crate::model::Built;
use crate::report::{Neutral, Plot, Report, Trial};
use crate::runtime::{Causality, CompiledModel, Drive, Failure, Interface, State};
use crate::table::{Cell, Results};

/// One row of a protocol's table.
pub struct Record {
    /// The state of the joint, such as `intact` or `ACL cut`.
    pub condition: String,
    pub trial: String,
    /// Only in a trial that runs in time.
    pub time: Option<f64>,
    pub drive: Drive,
    /// Or why there is none.
    pub state: Result<State, Failure>,
    /// False for a state of an altered model, which the report's view would draw wrongly.
    pub drawn: bool,
    /// What the report measures its changes from. [`Trial::neutral`] gives the default.
    pub neutral: Option<Neutral>,
}

impl Record {
    pub fn new(condition: &str, trial: &str, drive: Drive, state: Result<State, Failure>) -> Self {
        let (condition, trial) = (condition.to_owned(), trial.to_owned());
        Self { condition, trial, time: None, drive, state, drawn: true, neutral: None }
    }

    /// This record's pose, for others to be measured from.
    pub fn as_neutral(&self, name: &str) -> Option<Neutral> {
        let coordinates = self.state.as_ref().map(|state| state.coordinates.clone()).unwrap_or_default();
        Some(Neutral { name: name.to_owned(), coordinates })
    }

    /// Makes one of some records the neutral of them all.
    pub fn measure_from(mut records: Vec<Self>, neutral: usize, name: &str) -> Vec<Self> {
        let neutral = records[neutral].as_neutral(name);
        records.iter_mut().for_each(|record| record.neutral.clone_from(&neutral));
        records
    }
}

#[derive(Default)]
pub struct Outcome {
    pub records: Vec<Record>,
    pub summary: String,
    pub plots: Vec<Plot>,
}

impl Outcome {
    /// This outcome followed by another.
    pub fn and(mut self, next: Self) -> Self {
        self.records.extend(next.records);
        self.plots.extend(next.plots);
        Self { summary: format!("{}\n{}", self.summary, next.summary), ..self }
    }

    /// Names in every condition, and above the summary, what was cut or removed before the protocol began, and returns it.
    pub fn name_changes(&mut self, built: &Built, base: &Drive) -> Option<String> {
        let changes = Some(names::condition(built, base)).filter(|changes| changes != names::INTACT)?;
        let others = self.records.iter_mut().filter(|record| record.condition != changes);
        others.for_each(|record| record.condition = format!("{changes}, {}", record.condition));
        self.summary = format!("With {changes} throughout\n{}", self.summary);
        Some(changes)
    }

    /// Gives a report every row and plot.
    pub fn show_in(self, report: &mut Report) {
        for Record { condition, trial, time, state, drawn, neutral, .. } in self.records {
            let trial = Trial { condition, name: trial, time, neutral, is_undrawn: !drawn };
            report.add(trial, state.as_ref().map_err(|_| "dislocated"));
        }
        self.plots.into_iter().for_each(|plot| report.plot(plot));
    }

    /// A count of the rows that the joint reached by a jump; or nothing.
    pub fn jumps(&self) -> String {
        match self.records.iter().filter(|own| own.state.as_ref().is_ok_and(|state| state.jump.is_some())).count() {
            0 => String::new(),
            count => format!("\nThe joint jumped to a distant equilibrium in {count} rows; see solver.jumps.\n"),
        }
    }

    /// A row for each record: the inputs that the protocol moved from `base`, and the main outputs.
    pub fn table(&self, model: &CompiledModel, base: &Drive) -> Results {
        let variables = model.layout.variables(Interface::CoSimulation);
        let set = |index, drive: &Drive| model.layout.input(index).map(|input| drive[input]);
        let has_coordinates = model.moving_bodies().iter().all(|body| body.joint.prefix.is_some());
        let is_shown = |&index: &usize| match (variables[index].causality, variables[index].name.as_str()) {
            (Causality::Output, name) => {
                [".value", ".reaction", ".force", ".peak_pressure", ".residual", ".jumps"]
                    .iter()
                    .any(|end| name.ends_with(end))
                    || name.starts_with("measure.")
                    || name.contains(".pose.") && !has_coordinates
            }
            _ => self.records.iter().any(|record| set(index, &record.drive) != set(index, base)),
        };
        let shown: Vec<_> = (0..variables.len()).filter(is_shown).collect();
        let is_timed = self.records.iter().any(|record| record.time.is_some());

        let labels =
            [("condition", ""), ("trial", ""), ("status", "")].into_iter().chain(is_timed.then_some(("time", "s")));
        let columns = shown.iter().map(|&index| (variables[index].name.as_str(), variables[index].unit.symbol()));
        let mut table = Results::new(labels.chain(columns));
        for record in &self.records {
            let value = |&index: &usize| match &record.state {
                Ok(state) => state.get(model.layout.places[index]),
                Err(_) => set(index, &record.drive).unwrap_or(f64::NAN),
            };
            let status = if record.state.is_ok() { "ok" } else { "dislocated" };
            let numbers =
                is_timed.then_some(record.time.unwrap_or(f64::NAN)).into_iter().chain(shown.iter().map(value));
            let labels = [record.condition.as_str(), record.trial.as_str(), status];
            table.push(labels.map(Cell::from).into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }

    /// A count of the rows that dislocated, with the first cause in each condition; or nothing.
    pub fn dislocations(&self) -> String {
        let failed = self.records.iter().filter_map(|record| Some((record, record.state.as_ref().err()?)));
        let mut failed: Vec<_> = failed.collect();
        if failed.is_empty() {
            return String::new();
        }
        let head =
            format!("\n{} of {} rows dislocated. The first in each condition:\n", failed.len(), self.records.len());
        failed.dedup_by_key(|(record, _)| record.condition.clone());
        failed
            .iter()
            .fold(head, |text, (record, cause)| format!("{text}  {}, {}: {cause}\n", record.condition, record.trial))
    }
}
