//! The figures of a calibration's report.

use super::data::Measurement;
use super::findings::{Calibration, prediction};
use super::fit::Estimate;
use crate::report::Plot;

impl Calibration<'_> {
    /// The limits of laxity against flexion, then modelled against measured for each output.
    pub fn plots(&self) -> Vec<Plot> {
        let laxities = self.outputs().into_iter().filter_map(|variable| self.laxity(variable));
        laxities.chain(self.outputs().into_iter().map(|variable| self.agreement(variable))).collect()
    }

    /// Where the trials that load a coordinate at a set flexion end, if there are any.
    fn laxity(&self, variable: usize) -> Option<Plot> {
        let flexion = |own: &Measurement| self.problem.data.trials[own.trial].drive.coordinates[0];
        let ends = self.of(variable).filter(|own| own.is_loaded && own.reference.is_none() && flexion(own).prescribed);
        let ends: Vec<_> = ends.collect();
        let angle = |own: &Measurement| flexion(own).target.to_degrees();
        let name = self.problem.variables[variable].name.trim_end_matches(".value").replace('_', " ");
        let plot = Plot::new(format!("Laxity limits: {name}"), "Flexion [deg]", self.axis(&name, variable));
        let measured = ends.iter().map(|own| (angle(own), self.shown(variable).1 * own.value));
        (!ends.is_empty()).then(|| self.with_model(plot, &ends, &angle).published("measured", measured))
    }

    fn agreement(&self, variable: usize) -> Plot {
        let [measured, model] = ["Measured", "Model"].map(|name| self.axis(name, variable));
        let plot = Plot::new(&self.problem.variables[variable].name, measured, model).diagonal();
        self.with_model(plot, &self.of(variable).collect::<Vec<_>>(), &|own| self.shown(variable).1 * own.value)
    }

    /// Adds the model's values for some measurements, each above its `place`.
    fn with_model(&self, plot: Plot, measurements: &[&Measurement], place: &dyn Fn(&Measurement) -> f64) -> Plot {
        let points = |estimate: &Estimate, held_out: &[bool]| -> Vec<_> {
            let value = |own| Some(prediction(&self.problem, own, estimate)? * self.shown(own.variable).1);
            let kept = measurements.iter().filter(|own| held_out.contains(&self.held_out[own.trial]));
            kept.filter_map(|own| Some((place(own), value(own)?))).collect()
        };
        let series = [
            ("fitted", points(&self.after, &[false])),
            ("held out", points(&self.after, &[true])),
            ("before", points(&self.before, &[false, true])),
        ];
        series.into_iter().filter(|own| !own.1.is_empty()).fold(plot, |plot, (name, points)| plot.dots(name, points))
    }

    fn of(&self, variable: usize) -> impl Iterator<Item = &Measurement> {
        self.problem.data.measurements.iter().filter(move |own| own.variable == variable)
    }

    fn axis(&self, name: &str, variable: usize) -> String {
        match self.shown(variable).0 {
            "" => name.to_owned(),
            unit => format!("{name} [{unit}]"),
        }
    }
}
