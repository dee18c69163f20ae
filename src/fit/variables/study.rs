//! The problem that tables of variables pose. Its cases are the trials, and then the guard's postures.

use anyhow::{Result, ensure};
use nalgebra::DVector;
use rayon::prelude::*;

use super::data::{Data, Measurement};
use super::frames;
use super::guard::Guard;
use crate::fit::Options;
use crate::fit::descent::Descent;
use crate::fit::problem::{Basis, Case, Estimate, Goal, Problem, Watch};
use crate::fit::unknown::{self, Unknown};
use crate::runtime::{CompiledModel, Coordinate, Drive};
use crate::table::Table;

/// The reference strains of a fit's starts differ by this score.
const START_SHIFT: f64 = 0.6;
/// How often the data's scatter is estimated again.
const NOISE_ROUNDS: usize = 3;
/// The prior's standard deviation of an offset, and its bound: for a translation, m, then a rotation, rad.
/// The prior is narrow: what the ligaments can explain, they should.
const OFFSETS: [(f64, f64); 2] = [(0.8e-3, 2e-3), (0.0175, 0.14)];

pub struct Study<'a> {
    pub problem: Problem<'a>,
    pub data: Data,
    pub guard: Guard,
    pub starts: usize,
    steps: usize,
    /// Each coordinate to which the rig adds something, and the unknown that this is.
    pub offsets: Vec<(Coordinate, usize)>,
    /// Whether they move the model's frames, and so are within its outputs.
    pub writes_offsets: bool,
    /// One for each measurement, and then the guard's.
    goals: Vec<Goal<'a>>,
}

impl<'a> Study<'a> {
    pub fn new(model: &'a CompiledModel, base: &Drive, tables: &[Table], options: &Options) -> Result<Self> {
        let data = Data::read(model, base, tables, &options.map)?;
        let reserved = frames::placements(model).filter(|_| options.write_offsets);
        let reserved: Vec<_> = reserved.chain(data.applied.iter().copied()).collect();
        let mut unknowns = unknown::choose(model, base, &reserved, &options.fit)?;
        let mut ties = super::insertions::ties(model, &options.insertions, &mut unknowns)?;
        let inputs = unknown::inputs(model, &options.unknown)?;
        ensure!(
            !unknowns.is_empty() || !inputs.is_empty(),
            "the model has no ligament to calibrate; name other parameters with --fit"
        );

        let positions = data.measurements.iter().filter(|own| own.reference.is_none() && !options.no_offsets);
        let positions: std::collections::BTreeSet<_> = positions.filter_map(|own| own.coordinate).collect();
        let offsets: Vec<_> = positions.into_iter().zip(unknowns.len()..).collect();
        unknowns.extend(offsets.iter().map(|&(at, _)| {
            let (spread, bound) = OFFSETS[usize::from(at.axis().is_rotation())];
            let name = model.coordinate_name(at).unwrap_or_default() + ".offset";
            Unknown { name, unit: at.units()[0], bounds: [-bound, bound], ..Unknown::free(0.0, spread) }
        }));
        for &offset in offsets.iter().filter(|_| options.write_offsets) {
            ties.push(frames::tie(model, &data, offset)?);
        }
        for (input, case) in inputs.into_iter().flat_map(|input| (0..data.drives.len()).map(move |case| (input, case)))
        {
            let name = format!("{} in {}", input.0.name, data.labels[case]);
            unknowns.push(Unknown { name, case: Some(case), ..Unknown::of(model, input, &data.drives[case]) });
        }

        let guard = Guard::new(model, base, &data.drives, options.passive_limit);
        let evaluations = guard.release(model, &mut unknowns).into();
        let cases = data.drives.iter().chain(&guard.postures).map(|drive| Case { drive: drive.clone(), from: None });
        let problem = Problem { model, cases: cases.collect(), unknowns, ties, evaluations };
        let mut study = Self {
            problem,
            data,
            guard,
            starts: options.starts.into(),
            steps: options.steps,
            offsets,
            writes_offsets: options.write_offsets,
            goals: Vec::new(),
        };
        let measured = study.data.measurements.iter().map(|measurement| study.goal(measurement));
        study.goals = measured.chain(study.guard.goals(study.data.drives.len())).collect();
        Ok(study)
    }

    /// The unknown that is added to the model's output to give a measurement.
    pub fn offset(&self, measurement: &Measurement) -> Option<usize> {
        let coordinate = measurement.coordinate.filter(|_| measurement.reference.is_none() && !self.writes_offsets)?;
        self.offsets.iter().find(|own| own.0 == coordinate).map(|own| own.1)
    }

    fn goal(&self, measurement: &Measurement) -> Goal<'a> {
        let own @ Measurement { trial, reference, variable, .. } = *measurement;
        let at = |case| Watch::At(case, self.problem.model.layout.places[variable]);
        let other = reference.map(at).or(self.offset(measurement).map(Watch::Unknown));
        let misfit = move |seen: &[f64]| vec![own.error(own.reading(seen)) / own.scale];
        Goal {
            basis: Basis::Measured,
            watched: [at(trial)].into_iter().chain(other).collect(),
            misfit: Box::new(misfit),
        }
    }

    /// A measurement as the model has it, unless a trial that it needs dislocated.
    pub fn prediction(&self, at: usize, estimate: &Estimate) -> Option<f64> {
        let (own, goal) = (&self.data.measurements[at], &self.goals[at]);
        let holds = |trial: usize| estimate.solutions[trial].as_ref().is_some_and(|solved| solved.share == 1.0);
        let seen = self.problem.seen(goal, estimate).filter(|_| holds(own.trial) && own.reference.is_none_or(holds))?;
        Some(own.reading(&seen))
    }

    /// The scores that fit all but some trials, and their standard deviations.
    pub fn fit(&self, left_out: &[bool], tick: &(dyn Fn() + Sync)) -> (DVector<f64>, DVector<f64>) {
        let measurements = &self.data.measurements;
        let is_kept = |at: usize| measurements.get(at).is_none_or(|own| !left_out[own.trial]);
        let is_used = |case: usize| measurements.iter().any(|own| !left_out[own.trial] && own.involves(case));
        let wanted =
            (0..self.problem.cases.len()).map(|case| left_out.get(case) != Some(&true) || is_used(case)).collect();
        let goals = (0..self.goals.len()).filter(|&at| is_kept(at)).map(|at| &self.goals[at]).collect();
        let mut descent = Descent { problem: &self.problem, goals, wanted, noise: 1.0, tick };
        let starts = (0..self.starts).into_par_iter().map(|start| descent.descend(self.start(start), self.steps));
        let mut best = starts.min_by(|a, b| descent.cost(a).total_cmp(&descent.cost(b))).expect("a fit has a start");
        for _ in 0..NOISE_ROUNDS {
            let Some(noise) = descent.lesser_noise(&best) else { break };
            descent.noise = noise;
            best = descent.descend(best.scores, self.steps);
        }
        (best.scores.clone(), descent.deviations(&best))
    }

    /// The priors' centres, then those with every bundle tighter, then with the bundles tighter and looser in turn.
    ///
    /// A slack bundle has no slope, so one descent would never find a use for it.
    fn start(&self, start: usize) -> DVector<f64> {
        let score = |unknown: &Unknown| match unknown.strain_of(self.problem.model) {
            Some((bundle, _)) if start > 0 => {
                let shift = if start == 1 || (bundle + start).is_multiple_of(2) { START_SHIFT } else { -START_SHIFT };
                shift.clamp(unknown.score(unknown.bounds[0]), unknown.score(unknown.bounds[1]))
            }
            _ => 0.0,
        };
        DVector::from_vec(self.problem.unknowns.iter().map(score).collect())
    }
}
