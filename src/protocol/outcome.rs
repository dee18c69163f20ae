//! What a protocol gives: its states, a summary and figures.

use super::names;
use crate::report::Plot;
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
}

impl Record {
    pub fn new(condition: &str, trial: &str, drive: Drive, state: Result<State, Failure>) -> Self {
        Self { condition: condition.to_owned(), trial: trial.to_owned(), time: None, drive, state, drawn: true }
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

    /// Names in every condition, and above the summary, what was cut before the protocol began.
    pub fn name_cuts(&mut self, model: &CompiledModel, base: &Drive) {
        let cuts = names::condition(model, base);
        if cuts != names::INTACT {
            let others = self.records.iter_mut().filter(|record| record.condition != cuts);
            others.for_each(|record| record.condition = format!("{cuts}, {}", record.condition));
            self.summary = format!("With {cuts} throughout\n{}", self.summary);
        }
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
