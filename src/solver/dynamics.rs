//! Time stepping by Alexander's two-stage SDIRK method.
//!
//! It is L-stable and of second order, and keeps no history, so a host may change any input at any
//! step. The difference from an embedded first-order solution sets the length of the internal steps.

use super::{Fault, Solver, largest, reach};
use crate::mechanics::{CompiledModel, Drive, Vec6, Wanted};

/// A step shorter than this, s, changes nothing.
pub const SHORTEST_STEP: f64 = 1e-12;

const GAMMA: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;
/// The residual at which a step's last stage has converged, N.
const BALANCED: f64 = 8e-3;
/// The furthest that anything moves in one internal step, m, so that nothing passes through a bone.
const LONGEST_TRAVEL: f64 = 2e-3;
const MAX_NEWTON_ITERATIONS: usize = 10;
/// The bound on the work of one call.
const MAX_EVALUATIONS: u64 = 100_000;

/// A stage solves for accelerations a, with rates v = v̂ + τa and coordinates q = q̂ + τv.
#[derive(Clone, Debug)]
pub struct Stages {
    /// The coordinates at the start of the communication step.
    pub start: Vec<f64>,
    pub spare: Vec<f64>,
    base_coordinates: Vec<f64>,
    base_rates: Vec<f64>,
    accelerations: Vec<f64>,
    first_rates: Vec<f64>,
    first_accelerations: Vec<f64>,
}

impl Stages {
    pub fn new(count: usize) -> Self {
        let [start, spare, base_coordinates, base_rates, accelerations, first_rates, first_accelerations] =
            [(); 7].map(|()| vec![0.0; count]);
        Self { start, spare, base_coordinates, base_rates, accelerations, first_rates, first_accelerations }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    First,
    Last,
}

impl Solver {
    /// Advances the working state by `duration`, with the targets approached at a constant rate.
    pub(super) fn integrate(&mut self, model: &CompiledModel, drive: &Drive, duration: f64) -> Result<(), Fault> {
        self.deadline = self.evaluation.count + MAX_EVALUATIONS;
        self.work.drive.copy_from(drive);
        self.work.settled = false;
        for (at, coordinate) in drive.coordinates.iter().enumerate().filter(|(_, coordinate)| coordinate.prescribed) {
            self.work.rates[at] = (coordinate.target - self.work.coordinates[at]) / duration;
        }
        let mut pace = if self.work.pace > 0.0 { self.work.pace } else { duration };
        let mut left = duration;
        self.accepted.copy_from(&self.work);
        while left > 0.0 {
            if !model.contacts.is_empty() {
                let speed =
                    self.work.rates.iter().enumerate().map(|(at, rate)| rate.abs() * reach(at)).fold(0.0, f64::max);
                pace = pace.min(LONGEST_TRAVEL / speed);
            }
            let length = left / (left / pace - 0.05).ceil().max(1.0);
            if self.evaluation.count > self.deadline || length < 1e-3 * SHORTEST_STEP {
                return Fault::check_depth(model, &self.work).and(Err(Fault::TooViolent));
            }
            let error = self.try_step(model, length).unwrap_or(f64::INFINITY) / drive.tolerance;
            let growth = (0.9 / error.sqrt()).clamp(0.2, 5.0);
            // A step that was cut short to end on time says little against a longer one.
            pace = if growth > 1.0 { pace.max(growth * length) } else { growth * length };
            if error <= 1.0 {
                Fault::check_range(model, &self.work).and(Fault::check_depth(model, &self.work))?;
                left -= length;
                if left > 0.0 {
                    self.accepted.copy_from(&self.work);
                }
            } else {
                self.work.copy_from(&self.accepted);
            }
        }
        self.work.pace = pace;
        self.work.take_targets();
        let coordinates = self.work.coordinates.chunks(6).map(Vec6::from_column_slice);
        for ((reading, body), own) in self.work.readings.bodies.iter_mut().zip(model.moving_bodies()).zip(coordinates) {
            reading.pose = body.joint.pose(&own);
        }
        Ok(())
    }

    /// One internal step. Returns its estimated error in metres, or none if a stage did not converge.
    fn try_step(&mut self, model: &CompiledModel, length: f64) -> Option<f64> {
        let tau = GAMMA * length;
        let stages = &mut self.stages;
        stages.base_coordinates.copy_from_slice(&self.work.coordinates);
        stages.base_rates.copy_from_slice(&self.work.rates);
        stages.accelerations.fill(0.0);
        self.solve_stage(model, tau, Stage::First)?;

        let stages = &mut self.stages;
        stages.first_rates.copy_from_slice(&self.work.rates);
        for at in 0..self.step.len() {
            stages.base_coordinates[at] += (length - tau) * stages.first_rates[at];
            stages.base_rates[at] += (length - tau) * stages.accelerations[at];
            stages.first_accelerations[at] = stages.accelerations[at];
            if !self.work.drive.coordinates[at].prescribed {
                stages.accelerations[at] += length * self.work.jerks[at];
            }
        }
        self.solve_stage(model, tau, Stage::Last)?;

        for (at, error) in self.step.iter_mut().enumerate() {
            *error = tau * (self.work.rates[at] - self.stages.first_rates[at]) * reach(at);
            self.work.jerks[at] = (self.stages.accelerations[at] - self.stages.first_accelerations[at]) / length;
        }
        Some(largest(&self.step)).filter(|error| error.is_finite())
    }

    /// Newton's method, keeping the first stage's factors for as long as they serve.
    fn solve_stage(&mut self, model: &CompiledModel, tau: f64, stage: Stage) -> Option<()> {
        let tolerance = self.work.drive.tolerance;
        let mut refresh = stage == Stage::First;
        let mut last_correction = f64::INFINITY;
        self.apply_accelerations(tau);
        for _ in 0..MAX_NEWTON_ITERATIONS {
            self.evaluate_motion(
                model,
                if refresh { Wanted::Tangent { rate_gain: 1.0 / tau } } else { Wanted::Forces },
            );
            if refresh {
                self.evaluation.add_mass(model, 1.0 / (tau * tau));
                self.system.load(&self.evaluation.tangent, &self.work.drive.coordinates);
                // A negative determinant means a step so long that it would hide a buckling mode.
                self.system.factor(0.0).then_some(())?;
            }
            self.step.copy_from_slice(&self.residual);
            self.system.solve(&mut self.step);
            let correction = largest(&self.step);
            if correction.is_nan() || (correction > LONGEST_TRAVEL && !model.contacts.is_empty()) {
                return None;
            }
            for (at, acceleration) in self.stages.accelerations.iter_mut().enumerate() {
                *acceleration += self.step[at] / (reach(at) * tau * tau);
            }
            self.apply_accelerations(tau);
            // What is left after a correction is far smaller than the correction. Only the last stage
            // gives outputs, so only its forces need to balance as evaluated.
            let converged = match stage {
                Stage::First => correction <= tolerance,
                Stage::Last => correction <= 0.2 * tolerance && self.work.residual <= BALANCED,
            };
            if converged {
                return Some(());
            }
            refresh = correction > 0.15 * last_correction;
            last_correction = correction;
        }
        None
    }

    fn apply_accelerations(&mut self, tau: f64) {
        let Stages { base_coordinates, base_rates, accelerations, .. } = &self.stages;
        for (at, (value, rate)) in self.work.coordinates.iter_mut().zip(&mut self.work.rates).enumerate() {
            *rate = base_rates[at] + tau * accelerations[at];
            *value = base_coordinates[at] + tau * *rate;
        }
    }

    /// The forces less inertia. The host owns the inertia of prescribed motion, so those rates are left out.
    fn evaluate_motion(&mut self, model: &CompiledModel, wanted: Wanted) {
        self.evaluate(model, wanted);
        for (at, rate) in self.stages.spare.iter_mut().enumerate() {
            *rate = if self.work.drive.coordinates[at].prescribed { 0.0 } else { self.work.rates[at] };
        }
        self.evaluation.subtract_inertia(model, &self.stages.spare, &self.stages.accelerations);
        self.balance();
    }
}
