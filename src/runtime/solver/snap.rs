//! Tells a jump to a distant equilibrium from a large but steady motion.
//!
//! In equilibrium, a joint that has snapped passed through an unstable pose, and does not come back when its drive
//! does. In motion, the force that drives it grows as it gives way.

use serde::{Deserialize, Serialize};

use super::failure::{amount, coordinate_name};
use super::{Fault, Solver};
use crate::runtime::{CompiledModel, Coordinate, State, Wanted};

/// How far a body must move at its reach, m. That is 4.6° of rotation.
const DISTANT: f64 = 2e-3;
/// A motion is checked each time that it has gone this far, m.
const STRETCH: f64 = 0.25e-3;
/// It runs away if the force along it grows by this factor over one stretch, to more than that, N.
const RUNAWAY: f64 = 1.1;
const LEAST_DRIVE: f64 = 0.05;
/// The bound on the work of one check.
const MAX_EVALUATIONS: u64 = 200;

/// The rotation and the translation that changed most: each one's number, and its change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jump([(usize, f64); 2]);

impl Jump {
    fn between(from: &State, to: &State) -> Self {
        Self([true, false].map(|turns| {
            let free = to.each_coordinate().filter(|&at| !to.drive.holds(at) && at.axis().is_rotation() == turns);
            let changes = free.map(|at| (at.0, to.coordinates[at] - from.coordinates[at]));
            changes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap_or_default()
        }))
    }

    fn is_distant(&self) -> bool {
        self.0.iter().any(|&(at, change)| change.abs() * Coordinate(at).reach() > DISTANT)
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
        if self.farthest_from(&self.work.checkpoint) > STRETCH {
            self.check_stretch(model);
        }
    }

    fn farthest_from(&self, coordinates: &[f64]) -> f64 {
        let free = self.each().filter(|&at| !self.work.drive.holds(at));
        free.map(|at| (self.work.coordinates[at] - coordinates[at.0]).abs() * at.reach()).fold(0.0, f64::max)
    }

    #[cold]
    fn check_stretch(&mut self, model: &CompiledModel) {
        if self.farthest_from(&self.work.destination) < STRETCH * 2.0 {
            self.work.destination.fill(f64::MAX);
        }
        self.landing.copy_trial_from(&self.work);
        self.work.rates.fill(0.0);
        // The force along the stretch at each of its ends, at rest and under the present drive.
        let [before, now] = [true, false].map(|is_start| {
            let State { coordinates, checkpoint, drive, .. } = &self.landing;
            for at in self.each().filter(|&at| !drive.holds(at)) {
                self.work.coordinates[at] = if is_start { checkpoint[at] } else { coordinates[at] };
            }
            self.evaluate(model, Wanted::Forces);
            self.balance();
            let way = |at: Coordinate| (self.landing.coordinates[at] - self.landing.checkpoint[at]) * at.reach();
            self.each().map(|at| self.residual[at] * way(at)).sum::<f64>() / STRETCH
        });
        if before > 0.0 && now > (RUNAWAY * before).max(LEAST_DRIVE) {
            self.deadline = self.evaluation.count + MAX_EVALUATIONS;
            if self.settle(model).is_ok() && self.farthest_from(&self.landing.destination) > DISTANT {
                let jump = Jump::between(&self.landing, &self.work);
                if jump.is_distant() {
                    (self.landing.jumps, self.landing.jump) = (self.landing.jumps.saturating_add(1), Some(jump));
                    self.landing.destination.copy_from_slice(&self.work.coordinates);
                }
            }
        }
        self.work.copy_trial_from(&self.landing);
        self.work.checkpoint.copy_from_slice(&self.landing.coordinates);
        self.course.accepted.copy_trial_from(&self.work);
    }

    /// Settles one increment from the foothold, and counts it if it is a jump.
    pub(super) fn settle_and_watch(&mut self, model: &CompiledModel) -> Result<(), Fault> {
        self.met_instability = false;
        self.settle(model)?;
        if !self.met_instability || !Jump::between(&self.foothold, &self.work).is_distant() {
            return Ok(());
        }
        let (deadline, before) = (self.deadline, self.evaluation.count);
        self.landing.copy_trial_from(&self.work);
        self.work.drive.copy_from(&self.foothold.drive);
        self.work.take_targets();
        self.deadline = before + MAX_EVALUATIONS;
        let stays_away = self.settle(model).is_ok() && Jump::between(&self.foothold, &self.work).is_distant();
        self.work.copy_trial_from(&self.landing);
        self.evaluate(model, Wanted::STIFFNESS);
        self.balance();
        self.deadline = deadline + (self.evaluation.count - before);
        if stays_away {
            self.work.jumps = self.work.jumps.saturating_add(1);
            self.work.jump = Some(Jump::between(&self.foothold, &self.work));
        }
        Ok(())
    }
}
