//! A finished calibration, as parameters and tables.

use nalgebra::DVector;

use super::data::Measurement;
use super::fit::Estimate;
use super::problem::Problem;
use super::unknowns::Role;
use crate::mechanics::Drive;
use crate::solver::State;
use crate::table::{Cell, Results, units};

/// The data determines an unknown when it leaves less than this share of the prior's standard deviation.
const DETERMINED: f64 = 0.7;

pub struct Calibration<'a> {
    pub(super) problem: Problem<'a>,
    pub(super) held_out: Vec<bool>,
    pub(super) before: Estimate,
    pub(super) after: Estimate,
    pub(super) deviations: DVector<f64>,
    /// For each measurement.
    pub(super) cross_validated: Vec<Option<f64>>,
    /// The cost of the fit, then of everything, in passes through the trials from the reference pose.
    pub(super) passes: [f64; 2],
}

/// A measurement as the model has it, unless a trial that it needs dislocated.
pub(super) fn prediction(problem: &Problem, measurement: &Measurement, estimate: &Estimate) -> Option<f64> {
    let holds = |trial: usize| estimate.solutions[trial].as_ref().is_some_and(|solved| solved.share == 1.0);
    let predicted = problem.predict(measurement, &estimate.scores, &estimate.solutions);
    predicted.filter(|_| holds(measurement.trial) && measurement.reference.is_none_or(holds))
}

impl Calibration<'_> {
    pub fn warnings(&self) -> &[String] {
        &self.problem.data.warnings
    }

    /// `base` with the fitted stiffnesses and reference strains.
    pub fn fitted(&self, base: &Drive) -> Drive {
        let mut drive = base.clone();
        for (unknown, &score) in self.problem.unknowns.iter().zip(&self.after.scores) {
            unknown.apply(unknown.printed(score), &self.problem.variables, None, &mut drive);
        }
        drive
    }

    /// The trials that hold after the fit: each one's label, drive and equilibrium.
    pub fn states(&self) -> impl Iterator<Item = (&str, &Drive, &State)> {
        self.problem.data.trials.iter().zip(&self.after.solutions).filter_map(|(trial, solved)| {
            solved.as_ref().filter(|own| own.share == 1.0).map(|own| (trial.label.as_str(), &own.drive, &own.state))
        })
    }

    /// The part of a prediction that is the rig's and not the model's.
    pub(super) fn offset(&self, measurement: &Measurement) -> f64 {
        self.problem.offset(measurement).map_or(0.0, |at| self.problem.unknowns[at].value(self.after.scores[at]))
    }

    pub(super) fn is_determined(&self, unknown: usize) -> bool {
        self.deviations[unknown] < DETERMINED
    }

    pub(super) fn is_at_bound(&self, at: usize) -> bool {
        let unknown = &self.problem.unknowns[at];
        unknown.bounds.iter().any(|&bound| (unknown.score(bound) - self.after.scores[at]).abs() < 2e-3)
    }

    /// A variable's unit as it is shown, and the factor from SI.
    pub(super) fn shown(&self, variable: usize) -> (&str, f64) {
        units::clinical(self.problem.variables[variable].unit.symbol())
    }

    /// The measured variables, in the model's order.
    pub(super) fn outputs(&self) -> Vec<usize> {
        let mut outputs: Vec<_> = self.problem.data.measurements.iter().map(|own| own.variable).collect();
        outputs.sort_unstable();
        outputs.dedup();
        outputs
    }

    /// A row for each measurement.
    pub fn trials(&self) -> Results {
        let labels = ["trial", "output", "unit", "use", "direction"];
        let columns = labels.into_iter().chain(["measured", "before", "after", "offset", "cross_validated"]);
        let mut table = Results::new(columns.map(|name| (name, "")));
        for (own, &unseen) in self.problem.data.measurements.iter().zip(&self.cross_validated) {
            let (unit, factor) = self.shown(own.variable);
            let labels = [
                self.problem.data.trials[own.trial].label.as_str(),
                self.problem.variables[own.variable].name.as_str(),
                unit,
                if self.held_out[own.trial] { "held out" } else { "fitted" },
                if own.is_loaded { "loaded" } else { "other" },
            ];
            let [before, after] = [&self.before, &self.after].map(|estimate| prediction(&self.problem, own, estimate));
            let numbers = [Some(own.value), before, after, Some(self.offset(own)), unseen];
            let numbers = numbers.map(|value| Cell::from(factor * value.unwrap_or(f64::NAN)));
            table.push(labels.map(Cell::from).into_iter().chain(numbers));
        }
        table
    }

    /// A row for each unknown.
    pub fn parameters(&self) -> Results {
        let columns = ["parameter", "unit", "before", "after", "deviation", "lowest", "highest", "determined"];
        let mut table = Results::new(columns.map(|name| (name, "")));
        for (at, (unknown, &score)) in self.problem.unknowns.iter().zip(&self.after.scores).enumerate() {
            let (unit, factor) = units::clinical(unknown.unit.symbol());
            let [lowest, highest] = unknown.bounds;
            let numbers =
                [unknown.given, unknown.value(score), self.deviations[at] * unknown.slope(score), lowest, highest];
            let names = [unknown.name.as_str(), unit].map(Cell::from);
            let determined = Cell::from(if self.is_determined(at) { "yes" } else { "no" });
            table.push(names.into_iter().chain(numbers.map(|value| Cell::from(factor * value))).chain([determined]));
        }
        table
    }

    /// The fitted offsets on one line, if there are any.
    pub fn offsets(&self) -> Option<String> {
        let unknowns = self.problem.unknowns.iter().zip(&self.after.scores);
        let offsets =
            unknowns.filter(|(unknown, _)| matches!(unknown.role, Role::Offset(_))).map(|(unknown, &score)| {
                let (unit, factor) = units::clinical(unknown.unit.symbol());
                format!("{} {:+.2} {unit}", unknown.name.trim_end_matches(".offset"), factor * unknown.value(score))
            });
        Some(offsets.collect::<Vec<_>>().join(", ")).filter(|line| !line.is_empty())
    }
}
