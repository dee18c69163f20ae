//! Tells a jump to a distant equilibrium from a large but steady motion.
//!
//! In equilibrium, a joint that has snapped passed through an unstable pose, and does not come back when its drive
//! does. In motion, the force that drives it grows as it gives way.

use serde::{Deserialize, Serialize};

use super::failure::{amount, coordinate_name};
use super::{Fault, Solver};
use crate::runtime::elements::Precision;
use crate::runtime::{CompiledModel, Coordinate, State, Wanted};

/// How far a body must move at its reach, m. That is 4.6° of rotation.
const DISTANT: f64 = 2e-3;
/// A motion is checked each time that it has gone this far, m.
const STRETCH: f64 = 0.25e-3;
/// It runs away if the force along it grows by this factor over one stretch, to more than that, N.
const RUNAWAY: f64 = 1.1;
const LEAST_DRIVE: f64 = 0.05;
/// The force is looked at only if the speed has grown by this factor.
const FASTER: f64 = 1.03;
/// The bound on the work of one check.
const MAX_EVALUATIONS: u64 = 200;

/// The rotation and the translation that changed most: each one's number, and its change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jump([(usize, f64); 2]);

/// What tells a snap in a motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    /// The coordinates where the motion was last checked, and the greatest speed of a free one there, m/s.
    pub checkpoint: Vec<f64>,
    speed: f64,
    /// Where a snap is taking it, if it is falling.
    pub destination: Vec<f64>,
    is_falling: bool,
}

impl Watch {
    pub fn new(reference: Vec<f64>) -> Self {
        Self { checkpoint: reference.clone(), speed: 0.0, destination: reference, is_falling: false }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.checkpoint.copy_from_slice(&other.checkpoint);
        self.destination.copy_from_slice(&other.destination);
        (self.speed, self.is_falling) = (other.speed, other.is_falling);
    }
}

impl State {
    /// How far the free coordinates are from these, m.
    fn farthest_from(&self, coordinates: &[f64]) -> f64 {
        let free = self.each_coordinate().filter(|&at| !self.drive.holds(at));
        free.map(|at| (self.coordinates[at] - coordinates[at.0]).abs() * at.reach()).fold(0.0, f64::max)
    }

    fn is_far_from(&self, other: &Self) -> bool {
        self.farthest_from(&other.coordinates) > DISTANT
    }

    fn count(&mut self, jump: Jump) {
        (self.jumps, self.jump) = (self.jumps.saturating_add(1), Some(jump));
    }
}

impl Jump {
    fn between(from: &State, to: &State) -> Self {
        Self([true, false].map(|turns| {
            let free = to.each_coordinate().filter(|&at| !to.drive.holds(at) && at.axis().is_rotation() == turns);
            let changes = free.map(|at| (at.0, to.coordinates[at] - from.coordinates[at]));
            changes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap_or_default()
        }))
    }

    pub fn message(&self, model: &CompiledModel, time: f64) -> String {
        let moved = self.0.iter().filter(|&&(at, change)| change != 0.0 && at < model.coordinate_count());
        let moved = moved.map(|&(at, change)| {
            format!("{} by {}", coordinate_name(model, Coordinate(at)), amount(Coordinate(at), change))
        });
        let (time, moved) = ((time * 1e9).round() / 1e9, moved.collect::<Vec<_>>().join(" and "));
        format!("at t = {time} s the joint jumped to a distant equilibrium, changing {moved}")
    }
}

impl Solver {
    /// Before a stride: counts a jump if the joint has begun to fall towards a distant equilibrium.
    #[inline]
    pub(super) fn watch_motion(&mut self, model: &CompiledModel) {
        let work = &mut self.work;
        if work.farthest_from(&work.watch.checkpoint) <= STRETCH {
            return;
        }
        work.watch.is_falling &= work.farthest_from(&work.watch.destination) >= 2.0 * STRETCH;
        let free = work.each_coordinate().filter(|&at| !work.drive.holds(at));
        let speed = free.map(|at| work.rates[at].abs() * at.reach()).fold(0.0, f64::max);
        if speed > FASTER * std::mem::replace(&mut work.watch.speed, speed) {
            self.check_stretch(model);
        }
        self.work.watch.checkpoint.copy_from_slice(&self.work.coordinates);
        self.course.accepted.copy_trial_from(&self.work);
    }

    #[cold]
    fn check_stretch(&mut self, model: &CompiledModel) {
        self.landing.copy_trial_from(&self.work);
        self.work.rates.fill(0.0);
        // The force along the stretch at each of its ends, at rest and under the present drive.
        let [before, now] = [true, false].map(|is_start| {
            let State { coordinates, watch: Watch { checkpoint, .. }, drive, .. } = &self.landing;
            for at in self.each().filter(|&at| !drive.holds(at)) {
                self.work.coordinates[at] = if is_start { checkpoint[at] } else { coordinates[at] };
            }
            self.evaluate_to(model, Wanted::Forces, Precision::Quick);
            self.balance();
            let way = |at: Coordinate| (self.landing.coordinates[at] - self.landing.watch.checkpoint[at]) * at.reach();
            self.each().map(|at| self.residual[at] * way(at)).sum::<f64>() / STRETCH
        });
        if before > 0.0 && now > (RUNAWAY * before).max(LEAST_DRIVE) {
            self.deadline = self.evaluation.count + MAX_EVALUATIONS;
            if self.settle(model).is_ok() && self.work.is_far_from(&self.landing) {
                let watch = &mut self.landing.watch;
                if !watch.is_falling || self.work.farthest_from(&watch.destination) > DISTANT {
                    watch.is_falling = true;
                    watch.destination.copy_from_slice(&self.work.coordinates);
                    self.landing.count(Jump::between(&self.landing, &self.work));
                }
            }
        }
        self.work.copy_trial_from(&self.landing);
    }

    /// Settles one increment from the foothold, and counts it if it is a jump.
    pub(super) fn settle_and_watch(&mut self, model: &CompiledModel) -> Result<(), Fault> {
        self.met_instability = false;
        self.settle(model)?;
        if !self.met_instability || !self.work.is_far_from(&self.foothold) {
            return Ok(());
        }
        let (deadline, before) = (self.deadline, self.evaluation.count);
        self.landing.copy_trial_from(&self.work);
        self.work.drive.copy_from(&self.foothold.drive);
        self.work.take_targets();
        self.deadline = before + MAX_EVALUATIONS;
        let stays_away = self.settle(model).is_ok() && self.work.is_far_from(&self.foothold);
        self.work.copy_trial_from(&self.landing);
        self.evaluate(model, Wanted::STIFFNESS);
        self.balance();
        self.deadline = deadline + (self.evaluation.count - before);
        if stays_away {
            self.work.count(Jump::between(&self.foothold, &self.work));
        }
        Ok(())
    }
}
