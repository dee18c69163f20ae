//! Solves the trials and the passive postures for one set of unknowns, with their sensitivities.

use std::sync::atomic::{AtomicU64, Ordering};

use nalgebra::DVector;
use rayon::prelude::*;

use super::data::{Data, Measurement};
use super::guard::{Guard, unloaded};
use super::unknowns::{Role, Unknown};
use crate::mechanics::{CompiledModel, Drive};
use crate::solver::{Solver, State};
use crate::study::equilibrium;
use crate::unit::Variables;

/// The shares of its load at which a trial that dislocates is tried. Where it then lies tells the fit what to tighten.
const LESSER_LOADS: [f64; 3] = [0.5, 0.2, 0.0];
/// The change of score from which slopes of forces are taken.
const NUDGE: f64 = 1e-4;
/// A limit's penalty below which its slope is not worth its cost.
const NEGLIGIBLE: f64 = 0.01;

/// A calibration's fixed parts. Its *cases* are the trials, and then the guard's postures.
pub struct Problem<'a> {
    pub model: &'a CompiledModel,
    pub variables: Variables,
    pub data: Data,
    pub guard: Guard,
    pub unknowns: Vec<Unknown>,
    /// Evaluations of the joint's forces so far.
    pub evaluations: AtomicU64,
}

/// The equilibrium of one case.
#[derive(Clone)]
pub struct Solved {
    pub drive: Drive,
    pub state: State,
    /// The share of the case's load that the joint bore.
    pub share: f64,
}

/// None for a case that was not asked for, or that has no equilibrium even unloaded.
pub type Solutions = Vec<Option<Solved>>;

impl Problem<'_> {
    pub fn case_count(&self) -> usize {
        self.data.trials.len() + self.guard.postures.len()
    }

    fn trial(&self, case: usize) -> Option<usize> {
        (case < self.data.trials.len()).then_some(case)
    }

    fn drive(&self, case: usize, scores: &DVector<f64>) -> Drive {
        let trials = &self.data.trials;
        let mut drive =
            trials.get(case).map_or_else(|| &self.guard.postures[case - trials.len()], |own| &own.drive).clone();
        for (unknown, &score) in self.unknowns.iter().zip(scores) {
            unknown.apply(unknown.value(score), &self.variables, self.trial(case), &mut drive);
        }
        drive
    }

    /// Runs `work` on every wanted case, on all cores.
    fn each_case<T: Send>(
        &self,
        wanted: &[bool],
        work: impl Fn(&mut Solver, usize) -> Option<T> + Sync,
    ) -> Vec<Option<T>> {
        let run = |solver: &mut Solver, case: usize| {
            let before = solver.evaluations();
            let result = wanted[case].then(|| work(solver, case)).flatten();
            self.evaluations.fetch_add(solver.evaluations() - before, Ordering::Relaxed);
            result
        };
        (0..self.case_count()).into_par_iter().map_init(|| Solver::new(self.model), run).collect()
    }

    /// Solves the wanted cases, each from its solution in `near` or else, as an FMU would, from the reference pose.
    pub fn solve(&self, scores: &DVector<f64>, wanted: &[bool], near: Option<&Solutions>) -> Solutions {
        self.each_case(wanted, |solver, case| {
            let full = self.drive(case, scores);
            let from = near.and_then(|near| near[case].as_ref()).map(|solved| &solved.state);
            let lesser = LESSER_LOADS.into_iter().filter(|_| unloaded(&full) != full);
            std::iter::once(1.0).chain(lesser).find_map(|share| {
                let mut drive = full.clone();
                drive.approach(&unloaded(&full), 1.0 - share);
                let state = equilibrium(solver, self.model, &drive, from).ok()?;
                Some(Solved { drive, state, share })
            })
        })
    }

    /// What the rig would read: the model's output and the offset, or the difference from the reference trial.
    pub fn predict(&self, measurement: &Measurement, scores: &DVector<f64>, solutions: &Solutions) -> Option<f64> {
        let output = |trial: usize| Some(self.output(measurement, solutions[trial].as_ref()?));
        Some(match measurement.reference {
            Some(reference) => output(measurement.trial)? - output(reference)?,
            None => {
                output(measurement.trial)?
                    + self.offset(measurement).map_or(0.0, |at| self.unknowns[at].value(scores[at]))
            }
        })
    }

    fn output(&self, measurement: &Measurement, solved: &Solved) -> f64 {
        self.variables.get(measurement.variable, &solved.drive, &solved.state)
    }

    /// The unknown that is a measurement's offset.
    pub fn offset(&self, measurement: &Measurement) -> Option<usize> {
        let coordinate = measurement.coordinate.filter(|_| measurement.reference.is_none())?;
        self.unknowns.iter().position(|unknown| unknown.role == Role::Offset(coordinate))
    }

    /// For each case, the slope with every score of what is watched there: in a trial the `measurements`
    /// that involve it, and in a posture the limits' loads. A slope is keyed by its place in those lists.
    pub fn slopes(
        &self,
        scores: &DVector<f64>,
        measurements: &[Measurement],
        solutions: &Solutions,
    ) -> Vec<Option<Slopes>> {
        let wanted: Vec<_> = solutions.iter().map(Option::is_some).collect();
        self.each_case(&wanted, |solver, case| {
            let solved = solutions[case].as_ref()?;
            solver.linearise(self.model, &solved.drive, &solved.state);
            if self.trial(case).is_none() {
                let limits = &self.guard.limits;
                let is_near = |&at: &usize| limits[at].excess(limits[at].load(&solved.state)).0 > NEGLIGIBLE;
                let watched: Vec<_> = (0..limits.len()).filter(is_near).collect();
                return Some(
                    self.nudge(solver, case, scores, solved, &watched, |at, solved| limits[at].load(&solved.state)),
                );
            }
            let involves = |&at: &usize| measurements[at].trial == case || measurements[at].reference == Some(case);
            let watched: Vec<_> = (0..measurements.len()).filter(involves).collect();
            let coordinates: Option<Vec<_>> =
                watched.iter().map(|&at| Some((at, measurements[at].coordinate?))).collect();
            Some(
                match coordinates.filter(|_| self.unknowns.iter().all(|own| !matches!(own.role, Role::Input { .. }))) {
                    Some(coordinates) => self.coordinate_slopes(solver, scores, solved, &coordinates),
                    None => self.nudge(solver, case, scores, solved, &watched, |at, solved| {
                        self.output(&measurements[at], solved)
                    }),
                },
            )
        })
    }

    /// From the factored tangent and the ligaments' own derivatives, with no evaluation of the contact.
    fn coordinate_slopes(
        &self,
        solver: &mut Solver,
        scores: &DVector<f64>,
        solved: &Solved,
        watched: &[(usize, usize)],
    ) -> Slopes {
        let of_bundle = |bundle| solver.ligament_sensitivity(self.model, &solved.drive, &solved.state, bundle);
        let by_bundle: Vec<_> = (0..self.model.ligaments.len()).map(of_bundle).collect();
        let slope = |coordinate: usize, at: usize| match self.unknowns[at].role {
            Role::Stiffness(bundle) => by_bundle[bundle][0][coordinate] * self.unknowns[at].slope(scores[at]),
            Role::Strain(bundle) => by_bundle[bundle][1][coordinate] * self.unknowns[at].slope(scores[at]),
            Role::Offset(_) | Role::Input { .. } => 0.0,
        };
        watched
            .iter()
            .map(|&(key, coordinate)| (key, DVector::from_fn(scores.len(), |at, _| slope(coordinate, at))))
            .collect()
    }

    /// For any quantity: the tangent moves the joint, and one evaluation there reads it.
    fn nudge(
        &self,
        solver: &mut Solver,
        case: usize,
        scores: &DVector<f64>,
        solved: &Solved,
        watched: &[usize],
        read: impl Fn(usize, &Solved) -> f64,
    ) -> Slopes {
        let mut slopes: Slopes = watched.iter().map(|&key| (key, DVector::zeros(scores.len()))).collect();
        let mut nudged = solved.clone();
        for (at, unknown) in self.unknowns.iter().enumerate().filter(|_| !watched.is_empty()) {
            nudged.drive.copy_from(&solved.drive);
            unknown.apply(unknown.value(scores[at] + NUDGE), &self.variables, self.trial(case), &mut nudged.drive);
            // In a posture only forces are watched, and a slack bundle moves none.
            let is_slack = unknown.bundle().is_some_and(|own| solved.state.readings.ligaments[own].force == 0.0);
            if nudged.drive != solved.drive && !(is_slack && self.trial(case).is_none()) {
                solver.perturb(self.model, &solved.drive, &nudged.drive, &solved.state, &mut nudged.state);
                slopes
                    .iter_mut()
                    .for_each(|(key, slope)| slope[at] = (read(*key, &nudged) - read(*key, solved)) / NUDGE);
            }
        }
        slopes
    }
}

/// Gradients with the scores, each with its key.
pub type Slopes = Vec<(usize, DVector<f64>)>;
