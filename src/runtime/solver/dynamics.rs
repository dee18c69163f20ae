//! Time stepping by Alexander's two-stage SDIRK method.
//!
//! It is L-stable and of second order, and needs no earlier step, so a host may change any input at any
//! step. The difference from an embedded first-order solution sets the length of the internal steps.

use super::linear::largest;
use super::march::{Script, Stride};
use super::{Fault, Sampling, Solver};
use crate::runtime::{CompiledModel, Drive, Input, State, Wanted};

const GAMMA: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;
/// The residual at which a step's last stage has converged, N.
const BALANCED: f64 = 8e-3;
/// The furthest that anything moves in one internal step, m, so that nothing passes through a bone.
const LONGEST_TRAVEL: f64 = 2e-3;
const MAX_NEWTON_ITERATIONS: usize = 10;

/// How Newton's method went in a stage: its last pass, and which passes took a new tangent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passes {
    last: usize,
    refreshed: [bool; MAX_NEWTON_ITERATIONS],
}

/// A stage solves for accelerations a, with rates v = v̂ + τa and coordinates q = q̂ + τ(v + s).
#[derive(Clone, Debug)]
pub struct Stages {
    base_coordinates: Vec<f64>,
    base_rates: Vec<f64>,
    accelerations: Vec<f64>,
    first_rates: Vec<f64>,
    first_accelerations: Vec<f64>,
    /// s: how much faster than its rate a prescribed coordinate moves, to catch up in a brief step.
    surplus: Vec<f64>,
}

impl Stages {
    pub fn new(count: usize) -> Self {
        let [base_coordinates, base_rates, accelerations, first_rates, first_accelerations, surplus] =
            [(); 6].map(|()| vec![0.0; count]);
        Self { base_coordinates, base_rates, accelerations, first_rates, first_accelerations, surplus }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    First,
    Last,
}

impl Solver {
    /// Advances the working state by a host's step, with targets and placements approached at a constant rate.
    pub(super) fn integrate(&mut self, model: &CompiledModel, drive: &Drive, sampling: Sampling) -> Result<(), Fault> {
        let (duration, mut fastest) = (sampling.duration, 0.0_f64);
        self.evaluation.take_hold(model, &mut self.work, drive);
        self.course.origin.copy_from(&self.work.drive);
        self.work.drive.copy_from(drive);
        self.work.settled = false;
        self.stages.surplus.fill(0.0);
        for at in self.each().filter(|&at| drive.holds(at)) {
            let change = drive[at.target()] - self.work.coordinates[at];
            self.work.rates[at] = sampling.rate(change, self.work.rates[at]);
            self.stages.surplus[at] = change / duration - self.work.rates[at];
            fastest = fastest.max((change / duration).abs() * at.reach());
        }
        let moved = self.course.gliding.iter().filter(|&&input| drive[input] != self.course.origin[input]);
        let increments = moved
            .filter_map(|&at| Some((drive[at] - self.course.origin[at]).abs() / model.layout.slots[at.0].increment?));
        let glide = duration / increments.fold(0.0, f64::max);
        let travel = if model.contacts().next().is_some() { LONGEST_TRAVEL } else { f64::INFINITY };
        let longest = |state: &State| {
            let speeds = state.each_coordinate().map(|at| state.rates[at].abs() * at.reach());
            glide.min(travel / speeds.fold(fastest, f64::max))
        };
        self.march(model, duration, longest, |solver, stride| {
            solver.watch_motion(model);
            Ok(solver.try_stride(model, drive, stride, travel).unwrap_or(f64::INFINITY) / drive[Input::TOLERANCE])
        })?;
        self.work.take_targets();
        if self.stages.surplus.iter().any(|&surplus| surplus != 0.0) {
            // A jolt is no guide to the next step.
            self.work.jerks.fill(0.0);
        }
        Ok(())
    }

    /// Returns the stride's estimated error in metres, or none if a stage did not converge within `travel`.
    fn try_stride(&mut self, model: &CompiledModel, goal: &Drive, stride: Stride, travel: f64) -> Option<f64> {
        let (Stride { length, left: [from, to] }, tau) = (stride, GAMMA * stride.length);
        let stages = &mut self.stages;
        stages.base_coordinates.copy_from_slice(&self.work.coordinates);
        stages.base_rates.copy_from_slice(&self.work.rates);
        stages.accelerations.fill(0.0);
        self.enter_stage(goal, tau, from + GAMMA * (to - from));
        self.solve_stage(model, tau, Stage::First, travel)?;

        let stages = &mut self.stages;
        stages.first_rates.copy_from_slice(&self.work.rates);
        for at in self.work.each_coordinate() {
            stages.base_coordinates[at] += (length - tau) * (stages.first_rates[at] + stages.surplus[at]);
            stages.base_rates[at] += (length - tau) * stages.accelerations[at];
            stages.first_accelerations[at] = stages.accelerations[at];
            if !goal.holds(at) {
                stages.accelerations[at] += length * self.work.jerks[at];
            }
        }
        self.enter_stage(goal, length, to);
        self.solve_stage(model, tau, Stage::Last, travel)?;

        for at in self.each() {
            self.step[at] = tau * (self.work.rates[at] - self.stages.first_rates[at]) * at.reach();
            self.work.jerks[at] = (self.stages.accelerations[at] - self.stages.first_accelerations[at]) / length;
        }
        Some(largest(&self.step)).filter(|error| error.is_finite())
    }

    /// Each stage has its own time, and so its own history and placements.
    fn enter_stage(&mut self, goal: &Drive, elapsed: f64, left: f64) {
        self.elapsed = elapsed;
        for &input in &self.course.gliding {
            self.work.drive[input] = goal[input] + left * (self.course.origin[input] - goal[input]);
        }
    }

    /// Newton's method, keeping the first stage's factors for as long as they serve.
    fn solve_stage(&mut self, model: &CompiledModel, tau: f64, stage: Stage, travel: f64) -> Option<()> {
        let tolerance = self.work.drive[Input::TOLERANCE];
        let mut refresh = stage == Stage::First;
        let mut last_correction = f64::INFINITY;
        let script = (self.course.script == Script::Follow).then_some(self.course.passes[stage as usize]);
        let mut passes = Passes::default();
        self.apply_accelerations(tau);
        for pass in 0..MAX_NEWTON_ITERATIONS {
            refresh = script.map_or(refresh, |script| script.refreshed[pass]);
            (passes.last, passes.refreshed[pass]) = (pass, refresh);
            self.evaluate_motion(
                model,
                if refresh { Wanted::Tangent { rate_gain: 1.0 / tau } } else { Wanted::Forces },
            );
            if refresh {
                self.evaluation.add_mass(1.0 / (tau * tau));
                self.system.load(&self.evaluation.tangent, &self.work.drive);
                // A negative determinant means a step so long that it would hide a buckling mode.
                self.system.factor(0.0).then_some(())?;
            }
            self.step.copy_from_slice(&self.residual);
            self.system.solve(&mut self.step);
            let correction = largest(&self.step);
            if correction.is_nan() || correction > travel {
                return None;
            }
            for at in self.each() {
                self.stages.accelerations[at] += self.step[at] / (at.reach() * tau * tau);
            }
            self.apply_accelerations(tau);
            // What is left after a correction is far smaller than the correction. Only the last stage
            // gives outputs, so only its forces need to balance as evaluated.
            let converged = match stage {
                Stage::First => correction <= tolerance,
                Stage::Last => correction <= 0.2 * tolerance && self.work.residual <= BALANCED,
            };
            if script.map_or(converged, |script| pass == script.last) {
                self.course.passes[stage as usize] = passes;
                return Some(());
            }
            refresh = correction > 0.15 * last_correction;
            last_correction = correction;
        }
        None
    }

    fn apply_accelerations(&mut self, tau: f64) {
        let Stages { base_coordinates, base_rates, accelerations, surplus, .. } = &self.stages;
        for (at, (value, rate)) in self.work.coordinates.iter_mut().zip(&mut self.work.rates).enumerate() {
            *rate = base_rates[at] + tau * accelerations[at];
            *value = base_coordinates[at] + tau * (*rate + surplus[at]);
        }
    }

    /// The forces less inertia. The host owns the inertia of prescribed motion, so those rates are left out.
    fn evaluate_motion(&mut self, model: &CompiledModel, wanted: Wanted) {
        self.evaluate(model, wanted);
        for at in self.each() {
            self.spare[at] = if self.work.drive.holds(at) { 0.0 } else { self.work.rates[at] };
        }
        self.evaluation.subtract_inertia(&self.spare, &self.stages.accelerations);
        self.balance();
    }
}
