//! Continues a smooth motion from the state's trail, in few evaluations. Any doubt leaves the step to the general methods.
//!
//! In dynamics this is the backward differentiation formula of second order, which often needs just one evaluation.
//! It takes a load for a smooth curve, and a host's loads are steps, so it serves only while nothing but targets change.

use super::dynamics::{LONGEST_TRAVEL, Stage};
use super::equilibrium::{BALANCED, LEAST_SHIFT};
use super::linear::largest;
use super::ramp::increments;
use super::{Fault, Solver};
use crate::runtime::elements::Precision;
use crate::runtime::{CompiledModel, Coordinate, Drive, Input, State, Wanted};

/// A motion is smooth while its third difference is within this share of the tolerance. A step errs by 2/9 of that.
const SMOOTH: f64 = 0.5;
/// An equilibrium is taken to be on the trail's branch if it is this near to the trail's continuation, m.
const NEAR: f64 = 0.1e-3;
/// From this residual, N, the last tangent will do.
const SMALL: f64 = 1e-4;
const MAX_PASSES: usize = 6;

/// Whether every coordinate stays within `bound` of a parabola, the free ones by their trail.
fn is_smooth(state: &State, goal: &Drive, bound: f64) -> bool {
    let next = |at: Coordinate| if goal.holds(at) { goal[at.target()] } else { state.trail.ahead(at) };
    state
        .each_coordinate()
        .all(|at| goal.holds(at) == state.drive.holds(at) && state.trail.roughness(at, next(at)) <= bound)
}

impl Solver {
    /// Takes a whole dynamic step, or else changes nothing. No input but the targets may have changed.
    pub(super) fn coast(&mut self, model: &CompiledModel, goal: &Drive, duration: f64) -> bool {
        let (bound, tau, work) = (SMOOTH * goal[Input::TOLERANCE], 2.0 / 3.0 * duration, &self.work);
        let is_slow = |at: Coordinate| work.rates[at].abs() * at.reach() * duration <= LONGEST_TRAVEL;
        if !(work.can_continue(duration) && is_smooth(work, goal, bound) && self.each().all(is_slow)) {
            return false;
        }
        self.watch_motion(model);
        self.course.accepted.copy_trial_from(&self.work);
        let (work, stages) = (&mut self.work, &mut self.stages);
        for at in work.each_coordinate() {
            let base = |[now, before]: [f64; 2]| now + (now - before) / 3.0;
            let (values, rates) = (&work.trail.coordinates, &work.trail.rates);
            let (next, value, rate) = if goal.holds(at) {
                let (next, rate) = (goal[at.target()], (goal[at.target()] - values[0][at]) / duration);
                (None, next - tau * rate, rate)
            } else {
                (Some(work.trail.ahead(at)), base([values[0][at], values[1][at]]), base([rates[0][at], rates[1][at]]))
            };
            (stages.base_coordinates[at], stages.base_rates[at]) = (value, rate);
            stages.accelerations[at] = next.map_or(0.0, |next| ((next - value) / tau - rate) / tau);
            (work.drive[at.target()], stages.surplus[at]) = (goal[at.target()], 0.0);
        }
        work.advance_warm_starts();
        self.elapsed = duration;
        let is_good = self.solve_stage(model, tau, Stage::Last, LONGEST_TRAVEL).is_some()
            && self.each().all(|at| self.work.trail.roughness(at, self.work.coordinates[at]) <= bound)
            && self.evaluation.loads.doubt <= 1.0
            && self.is_sound(model);
        if is_good {
            self.commit(model);
            self.work.take_targets();
        } else {
            self.work.copy_trial_from(&self.course.accepted);
            self.elapsed = 0.0;
        }
        is_good
    }

    fn is_sound(&self, model: &CompiledModel) -> bool {
        Fault::check_range(model, &self.work).and(Fault::check_depth(model, &self.work)).is_ok()
    }

    /// Whether the equilibrium of `goal` is likely to lie along the trail, and the way there does not matter.
    pub(super) fn may_glide(model: &CompiledModel, goal: &Drive, state: &State, duration: f64) -> bool {
        state.settled
            && state.can_continue(duration)
            && is_smooth(state, goal, NEAR)
            && state.drive != *goal
            && model.layout.history == 0
            && !(model.rubs(goal) || model.rubs(&state.drive))
            && increments(model, &state.drive, goal, false) == 1.0
    }

    /// Finds a stable equilibrium of `goal` near the trail's continuation, or else changes nothing.
    pub(super) fn glide(&mut self, model: &CompiledModel, goal: &Drive) -> bool {
        self.foothold.copy_trial_from(&self.work);
        self.work.drive.copy_from(goal);
        self.each().for_each(|at| self.work.coordinates[at] = self.work.trail.ahead(at));
        self.work.take_targets();
        self.work.take_target_rates();
        self.work.advance_warm_starts();
        let (mut travel, mut expected) = (0.0, f64::INFINITY);
        for pass in 0..MAX_PASSES {
            let wanted = if expected < SMALL { Wanted::Forces } else { Wanted::STIFFNESS };
            self.evaluate_to(model, wanted, if pass == 0 { Precision::Quick } else { Precision::Full });
            self.balance();
            if wanted != Wanted::Forces {
                self.system.load(&self.evaluation.tangent, goal);
                if !self.system.is_stable(LEAST_SHIFT) {
                    break;
                }
                self.system.factor(LEAST_SHIFT);
            }
            if pass > 0 && self.work.residual < BALANCED && self.is_sound(model) {
                return true;
            }
            self.step.copy_from_slice(&self.residual);
            self.system.solve(&mut self.step);
            travel += largest(&self.step);
            if travel.is_nan() || travel > NEAR {
                break;
            }
            self.each().for_each(|at| self.work.coordinates[at] += self.step[at] / at.reach());
            expected = 1e-3 * self.work.residual + if pass == 0 { SMALL } else { 0.0 };
        }
        self.work.copy_trial_from(&self.foothold);
        false
    }
}
