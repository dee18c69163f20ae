//! Time stepping by Alexander's two-stage SDIRK method.
//!
//! It is L-stable and of second order, and needs no earlier step, so a host may change any input at any
//! step. The difference from an embedded first-order solution sets the length of the internal steps.
//! A smooth motion [coasts](super::coast) instead.

use super::linear::largest;
use super::march::{Script, Stride};
use super::trail::are_equal;
use super::{Fault, Sampling, Solver};
use crate::runtime::elements::Precision;
use crate::runtime::layout::Role;
use crate::runtime::{BodyId, CompiledModel, Drive, Input, State, Wanted};

const GAMMA: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;
/// The residual at which a step's last stage has converged, N. A body may also keep this share of its greatest contact
/// force, but no more than the tolerance is of that length, m.
const BALANCED: f64 = 8e-3;
const SHARE: f64 = 5e-4;
const SHARE_LENGTH: f64 = 4e-3;
/// The furthest that anything moves in one internal step, m, so that nothing passes through a bone.
pub const LONGEST_TRAVEL: f64 = 2e-3;
/// A tangent is kept for the next stride if it shrinks a correction to this share, and for the next pass if to that.
const FRESH: f64 = 0.03;
const USABLE: f64 = 0.15;
/// A stage takes this many passes in quick precision, unless the tolerance is finer than that, m.
const QUICK_PASSES: usize = 4;
const FINE: f64 = 1e-7;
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
    pub base_coordinates: Vec<f64>,
    pub base_rates: Vec<f64>,
    pub accelerations: Vec<f64>,
    first_rates: Vec<f64>,
    /// s: how much faster than its rate a prescribed coordinate moves, to catch up in a brief step.
    pub surplus: Vec<f64>,
    /// Whether the first stage took one correction from an old tangent, which the last stage has yet to bear out.
    /// That tangent may be far too stiff, as when a surface has begun to slide.
    is_on_trust: bool,
}

impl Stages {
    pub fn new(count: usize) -> Self {
        let [base_coordinates, base_rates, accelerations, first_rates, surplus] = [(); 5].map(|()| vec![0.0; count]);
        Self { base_coordinates, base_rates, accelerations, first_rates, surplus, is_on_trust: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    First,
    Last,
}

impl Solver {
    /// Advances the working state by a host's step, with targets and placements approached at a constant rate.
    pub(super) fn integrate(&mut self, model: &CompiledModel, drive: &Drive, sampling: Sampling) -> Result<(), Fault> {
        let (duration, mut fastest) = (sampling.duration, 0.0_f64);
        self.evaluation.take_hold(model, &mut self.work, drive);
        self.work.settled = false;
        self.course.origin.copy_from(&self.work.drive);
        self.each().for_each(|at| self.course.origin[at.target()] = drive[at.target()]);
        if Self::is_thrifty(model, drive) && self.course.origin == *drive && self.coast(model, drive, duration) {
            return Ok(());
        }
        let mut changed = model.layout.slots.iter().zip(drive.0.iter().zip(&self.course.origin.0));
        if changed.any(|(slot, (new, old))| new != old && slot.role != Role::Load) {
            self.work.trail.tau = 0.0;
        }
        self.work.drive.copy_from(drive);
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
            let mut error = solver.try_stride(model, drive, stride, travel);
            if std::mem::take(&mut solver.stages.is_on_trust) && error.is_none() {
                solver.work.copy_trial_from(&solver.course.accepted);
                solver.work.trail.tau = 0.0;
                error = solver.try_stride(model, drive, stride, travel);
            }
            Ok(error.unwrap_or(f64::INFINITY) / drive[Input::TOLERANCE])
        })?;
        self.work.take_targets();
        if self.stages.surplus.iter().any(|&surplus| surplus != 0.0) {
            // A jolt is no guide to the next step.
            self.work.jerks.fill(0.0);
            self.work.accelerations.fill(0.0);
        }
        Ok(())
    }

    /// Returns the stride's estimated error in metres, or none if a stage did not converge within `travel`.
    fn try_stride(&mut self, model: &CompiledModel, goal: &Drive, stride: Stride, travel: f64) -> Option<f64> {
        let (Stride { length, left: [from, to] }, tau) = (stride, GAMMA * stride.length);
        let stages = &mut self.stages;
        stages.base_coordinates.copy_from_slice(&self.work.coordinates);
        stages.base_rates.copy_from_slice(&self.work.rates);
        for at in self.work.each_coordinate() {
            stages.accelerations[at] =
                if goal.holds(at) || !Self::is_thrifty(model, goal) { 0.0 } else { self.work.accelerations[at] };
        }
        self.enter_stage(goal, tau, from + GAMMA * (to - from));
        self.solve_stage(model, tau, Stage::First, travel)?;

        let (stages, first) = (&mut self.stages, self.course.passes[Stage::First as usize]);
        stages.is_on_trust = first.last == 0 && !first.refreshed[0];
        stages.first_rates.copy_from_slice(&self.work.rates);
        for at in self.work.each_coordinate() {
            stages.base_coordinates[at] += (length - tau) * (stages.first_rates[at] + stages.surplus[at]);
            stages.base_rates[at] += (length - tau) * stages.accelerations[at];
            self.work.accelerations[at] = stages.accelerations[at];
            if !goal.holds(at) {
                stages.accelerations[at] += length * self.work.jerks[at];
            }
        }
        self.enter_stage(goal, length, to);
        self.solve_stage(model, tau, Stage::Last, travel)?;

        for at in self.each() {
            self.step[at] = tau * (self.work.rates[at] - self.stages.first_rates[at]) * at.reach();
            self.work.jerks[at] = (self.stages.accelerations[at] - self.work.accelerations[at]) / length;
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

    /// Newton's method, keeping the state's factors for as long as they serve.
    pub(super) fn solve_stage(&mut self, model: &CompiledModel, tau: f64, stage: Stage, travel: f64) -> Option<()> {
        let tolerance = self.work.drive[Input::TOLERANCE];
        let is_thrifty = Self::is_thrifty(model, &self.work.drive);
        let mut refresh = if is_thrifty { !are_equal(self.work.trail.tau, tau) } else { stage == Stage::First };
        let mut last_correction = f64::INFINITY;
        let script = (self.course.script == Script::Follow).then_some(self.course.passes[stage as usize]);
        let mut passes = Passes::default();
        self.apply_accelerations(tau);
        for pass in 0..MAX_NEWTON_ITERATIONS {
            refresh = script.map_or(refresh, |script| script.refreshed[pass]);
            (passes.last, passes.refreshed[pass]) = (pass, refresh);
            let wanted = if refresh { Wanted::Tangent { rate_gain: 1.0 / tau } } else { Wanted::Forces };
            let is_quick = is_thrifty && pass < QUICK_PASSES && tolerance >= FINE;
            self.evaluate_motion(model, wanted, if is_quick { Precision::Quick } else { Precision::Full });
            if refresh {
                self.evaluation.add_mass(1.0 / (tau * tau));
                self.system.load(&self.evaluation.tangent, &self.work.drive);
                // A negative determinant means a step so long that it would hide a buckling mode.
                let is_stable = self.system.factor(0.0);
                self.work.trail.tau = if is_stable { tau } else { 0.0 };
                is_stable.then_some(())?;
                self.system.hand_factors_to(&mut self.work.trail.factors);
            }
            self.step.copy_from_slice(&self.residual);
            self.work.trail.factors.solve(&mut self.step, &mut self.spare);
            let correction = largest(&self.step);
            if correction.is_nan() || correction > travel {
                self.work.trail.tau = 0.0;
                return None;
            }
            for at in self.each() {
                self.stages.accelerations[at] += self.step[at] / (at.reach() * tau * tau);
            }
            self.apply_accelerations(tau);
            // What is left after a correction is far smaller than the correction. Only the last stage
            // gives outputs, so only its forces need to balance as evaluated.
            let share = if is_thrifty { SHARE.min(tolerance / SHARE_LENGTH) } else { 0.0 };
            let converged = match stage {
                Stage::First => correction <= tolerance,
                Stage::Last => correction <= 0.2 * tolerance && self.is_balanced(model, share),
            };
            if script.map_or(converged, |script| pass == script.last) {
                self.course.passes[stage as usize] = passes;
                if stage == Stage::Last && !refresh && correction > FRESH * last_correction {
                    self.work.trail.tau = 0.0;
                }
                return Some(());
            }
            refresh = correction > USABLE * last_correction;
            if refresh && self.stages.is_on_trust {
                return None;
            }
            last_correction = correction;
        }
        None
    }

    fn is_balanced(&self, model: &CompiledModel, share: f64) -> bool {
        self.residual.as_chunks::<6>().0.iter().enumerate().all(|(body, own)| {
            let (left, mut contacts) = (largest(own), model.contacts().filter(|own| own.is_on(BodyId::moving(body))));
            left <= BALANCED || contacts.any(|contact| left <= share * self.work.readings[contact.force])
        })
    }

    /// Whether a step may save work in ways that would make it jitter with its inputs.
    pub(super) fn is_thrifty(model: &CompiledModel, drive: &Drive) -> bool {
        !model.layout.step_derivatives.is_some_and(|switch| drive.is_on(switch))
    }

    fn apply_accelerations(&mut self, tau: f64) {
        let Stages { base_coordinates, base_rates, accelerations, surplus, .. } = &self.stages;
        for (at, (value, rate)) in self.work.coordinates.iter_mut().zip(&mut self.work.rates).enumerate() {
            *rate = base_rates[at] + tau * accelerations[at];
            *value = base_coordinates[at] + tau * (*rate + surplus[at]);
        }
    }

    /// The forces less inertia. The host owns the inertia of prescribed motion, so those rates are left out.
    fn evaluate_motion(&mut self, model: &CompiledModel, wanted: Wanted, precision: Precision) {
        self.evaluate_to(model, wanted, precision);
        for at in self.each() {
            self.spare[at] = if self.work.drive.holds(at) { 0.0 } else { self.work.rates[at] };
        }
        self.evaluation.subtract_inertia(&self.spare, &self.stages.accelerations);
        self.balance();
    }
}
