//! The figures of a calibration's report.

use super::data::Measurement;
use super::findings::Calibration;
use crate::fit::problem::Estimate;
use crate::report::Plot;
use crate::runtime::Coordinate;

impl Calibration<'_> {
    /// The limits of laxity against flexion, then modelled against measured for each output.
    pub(super) fn plots(&self) -> Vec<Plot> {
        let laxities = self.outputs().into_iter().filter_map(|variable| self.laxity(variable));
        laxities.chain(self.outputs().into_iter().map(|variable| self.agreement(variable))).collect()
    }

    /// Where the trials that load a coordinate at a set flexion end, if there are any.
    fn laxity(&self, variable: usize) -> Option<Plot> {
        let drive = |own: &Measurement| &self.study.data.drives[own.trial];
        let ends = self
            .of(variable)
            .filter(|(_, own)| own.is_loaded && own.reference.is_none() && drive(own).holds(Coordinate::FLEXION));
        let ends: Vec<_> = ends.collect();
        let angle = |own: &Measurement| drive(own)[Coordinate::FLEXION.target()].to_degrees();
        let name = self.variable(variable).name.trim_end_matches(".value").replace('_', " ");
        let plot = Plot::new(format!("Laxity limits: {name}"), "Flexion [deg]", self.axis(&name, variable));
        let measured = ends.iter().map(|(_, own)| (angle(own), self.shown(variable).1 * own.value));
        (!ends.is_empty()).then(|| self.with_model(plot, &ends, &angle).published("measured", measured))
    }

    fn agreement(&self, variable: usize) -> Plot {
        let [measured, model] = ["Measured", "Model"].map(|name| self.axis(name, variable));
        let plot = Plot::new(&self.variable(variable).name, measured, model).diagonal();
        self.with_model(plot, &self.of(variable).collect::<Vec<_>>(), &|own| self.shown(variable).1 * own.value)
    }

    /// Adds the model's values for some measurements, each above its `place`.
    fn with_model(
        &self,
        plot: Plot,
        measurements: &[(usize, &Measurement)],
        place: &dyn Fn(&Measurement) -> f64,
    ) -> Plot {
        let series: [(_, &Estimate, &[bool]); 3] = [
            ("fitted", &self.after, &[false]),
            ("held out", &self.after, &[true]),
            ("before", &self.before, &[false, true]),
        ];
        series.into_iter().fold(plot, |plot, (name, estimate, held_out)| {
            let kept = measurements.iter().filter(|(_, own)| held_out.contains(&self.held_out[own.trial]));
            let point = |&(at, own): &(usize, &Measurement)| {
                let value = self.study.prediction(at, estimate)? * self.shown(own.variable).1;
                Some(((place(own), value), estimate.solutions[own.trial].as_ref().map(|solved| &solved.state)))
            };
            let (points, states): (Vec<_>, Vec<_>) = kept.filter_map(point).unzip();
            if points.is_empty() { plot } else { plot.dots(name, points).showing(states) }
        })
    }

    fn of(&self, variable: usize) -> impl Iterator<Item = (usize, &Measurement)> {
        self.study.data.measurements.iter().enumerate().filter(move |(_, own)| own.variable == variable)
    }

    fn axis(&self, name: &str, variable: usize) -> String {
        match self.shown(variable).0 {
            "" => name.to_owned(),
            unit => format!("{name} [{unit}]"),
        }
    }
}
