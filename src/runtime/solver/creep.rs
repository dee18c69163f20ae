//! Follows an equilibrium through time, for a model whose elements remember.

use super::march::Stride;
use super::ramp::increments;
use super::{Fault, Solver};
use crate::runtime::layout::Role;
use crate::runtime::{CompiledModel, Drive};

impl Solver {
    /// The held inputs take their new values at once. Then time passes, while the others glide to theirs.
    pub(super) fn creep(
        &mut self,
        model: &CompiledModel,
        goal: &Drive,
        duration: f64,
        all_glide: bool,
    ) -> Result<(), Fault> {
        let origin = &mut self.course.origin;
        for (at, slot) in model.layout.slots.iter().enumerate() {
            let glides = slot.role == Role::Gliding || all_glide && slot.role != Role::Switch;
            origin.0[at] = if glides { self.work.drive.0[at] } else { goal.0[at] };
        }
        for at in self.work.each_coordinate().filter(|&at| goal.holds(at)) {
            origin[at.target()] = self.work.coordinates[at];
        }
        if !self.work.settled || self.work.drive != self.course.origin {
            self.ramp_between(model, goal, 1.0)?;
            self.commit(model);
        }
        let try_stride = |solver: &mut Self, Stride { length, left }| {
            solver.elapsed = length;
            solver.ramp_between(model, goal, left[1]).map(|()| 0.0)
        };
        let longest = match model.rubs(goal) {
            true => duration / increments(model, &self.course.origin, goal, true),
            false => f64::INFINITY,
        };
        self.march(model, duration, |_| longest, try_stride)
    }

    /// Finds the equilibrium with a share of the way to `goal` still `left`.
    fn ramp_between(&mut self, model: &CompiledModel, goal: &Drive, left: f64) -> Result<(), Fault> {
        let mut between = std::mem::take(&mut self.course.between);
        between.copy_from(if left == 1.0 { &self.course.origin } else { goal });
        model.layout.approach(&mut between, &self.course.origin, left);
        let outcome = self.ramp(model, &between);
        self.course.between = between;
        outcome
    }
}
