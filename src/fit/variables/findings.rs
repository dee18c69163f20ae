//! A finished calibration, as parameters and tables.

use anyhow::Result;
use nalgebra::DVector;

use super::data::{Measurement, Sense};
use super::study::Study;
use crate::fit::Findings;
use crate::fit::problem::{Estimate, set};
use crate::model::schema::ModelFile;
use crate::model::{Built, Source};
use crate::report::Report;
use crate::runtime::Variable;
use crate::table::{Cell, Results, units};

/// The data determines an unknown when it leaves less than this share of the prior's standard deviation.
const DETERMINED: f64 = 0.7;

pub struct Calibration<'a> {
    pub(super) built: &'a Built,
    pub(super) study: Study<'a>,
    pub(super) held_out: Vec<bool>,
    pub(super) before: Estimate,
    pub(super) after: Estimate,
    pub(super) deviations: DVector<f64>,
    /// For each measurement.
    pub(super) cross_validated: Vec<Option<f64>>,
    /// The cost of the fit, then of everything, in passes through the trials from the reference pose.
    pub(super) passes: [f64; 2],
}

impl Calibration<'_> {
    pub(super) fn variable(&self, index: usize) -> &Variable {
        &self.built.model.layout.variables[index]
    }

    /// The part of a prediction that is the rig's and not the model's.
    pub(super) fn offset(&self, measurement: &Measurement) -> f64 {
        self.study.offset(measurement).map_or(0.0, |at| self.study.problem.unknowns[at].value(self.after.scores[at]))
    }

    pub(super) fn is_determined(&self, unknown: usize) -> bool {
        self.deviations[unknown] < DETERMINED
    }

    pub(super) fn is_at_bound(&self, at: usize) -> bool {
        let unknown = &self.study.problem.unknowns[at];
        unknown.bounds.iter().any(|&bound| (unknown.score(bound) - self.after.scores[at]).abs() < 2e-3)
    }

    /// A variable's unit as it is shown, and the factor from SI.
    pub(super) fn shown(&self, variable: usize) -> (&str, f64) {
        units::clinical(self.variable(variable).unit.symbol())
    }

    /// The measured variables, in the model's order.
    pub(super) fn outputs(&self) -> Vec<usize> {
        let mut outputs: Vec<_> = self.study.data.measurements.iter().map(|own| own.variable).collect();
        outputs.sort_unstable();
        outputs.dedup();
        outputs
    }
}

impl Findings for Calibration<'_> {
    fn trials(&self) -> Results {
        let labels = ["trial", "output", "unit", "use", "direction"];
        let columns = labels.into_iter().chain(["measured", "before", "after", "offset", "cross_validated"]);
        let mut table = Results::new(columns.map(|name| (name, "")));
        for (at, (own, &unseen)) in self.study.data.measurements.iter().zip(&self.cross_validated).enumerate() {
            let (unit, factor) = self.shown(own.variable);
            let labels = [
                self.study.data.labels[own.trial].as_str(),
                self.variable(own.variable).name.as_str(),
                unit,
                if self.held_out[own.trial] { "held out" } else { "fitted" },
                match own.sense {
                    Sense::Least => "at least",
                    Sense::Most => "at most",
                    Sense::Equal if own.is_loaded => "loaded",
                    Sense::Equal => "other",
                },
            ];
            let [before, after] = [&self.before, &self.after].map(|estimate| self.study.prediction(at, estimate));
            let numbers = [Some(own.value), before, after, Some(self.offset(own)), unseen];
            let numbers = numbers.map(|value| Cell::from(factor * value.unwrap_or(f64::NAN)));
            table.push(labels.map(Cell::from).into_iter().chain(numbers));
        }
        table
    }

    fn parameters(&self) -> Results {
        let columns = ["parameter", "unit", "before", "after", "deviation", "lowest", "highest", "determined"];
        let mut table = Results::new(columns.map(|name| (name, "")));
        for (at, (unknown, &score)) in self.study.problem.unknowns.iter().zip(&self.after.scores).enumerate() {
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

    fn warnings(&self) -> Vec<String> {
        self.study.data.warnings.clone()
    }

    fn summary(&self) -> String {
        self.account()
    }

    fn file(&self, source: &Source) -> Result<ModelFile> {
        let (mut file, model) = (source.file.clone(), &self.built.model);
        let fitted = self.study.problem.unknowns.iter().zip(&self.after.scores);
        let fitted: Vec<_> = fitted.filter_map(|(own, &score)| Some((own.parameter()?, own.printed(score)))).collect();
        let problem = &self.study.problem;
        let moved = set(model.layout.start.clone(), &problem.settings(&problem.values(&self.after.scores)));
        super::insertions::write(&mut file, source, self.built, &moved)?;
        if self.study.writes_offsets {
            super::frames::write(&mut file, source, self.built, &moved)?;
        }
        file.take_parameters(model, &set(model.layout.start.clone(), &fitted));
        Ok(file)
    }

    fn report(&self) -> Report<'_> {
        let model = &self.built.model;
        let mut report = Report::new(&format!("{}: calibration", model.name), model, self.built);
        for (label, solved) in self.study.data.labels.iter().zip(&self.after.solutions) {
            match solved.as_ref().filter(|own| own.share == 1.0) {
                Some(own) => report.record(label, &own.state),
                None => report.miss(label, "dislocated"),
            }
        }
        self.plots().into_iter().for_each(|plot| report.plot(plot));
        report
    }
}
