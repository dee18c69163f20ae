//! How a solution moves with its drive: an equilibrium from the factored tangent, and a step by taking it again.

use super::equilibrium::LEAST_SHIFT;
use super::linear::dot;
use super::march::Script;
use super::{Failure, Solver};
use crate::runtime::{CompiledModel, Drive, State, Wanted};

impl Solver {
    /// Factors the static tangent at `state`, for [`Self::perturb`] to use.
    pub fn linearise(&mut self, model: &CompiledModel, state: &State) {
        self.try_drive(model, &state.drive, state, Wanted::STIFFNESS);
        self.kept.copy_from_slice(&self.residual);
        self.system.load(&self.evaluation.tangent, &state.drive);
        self.system.factor(LEAST_SHIFT);
    }

    /// The state, to first order, when its drive becomes the nearby `nudged`. A central difference of
    /// two of these gives the derivative of any output.
    pub fn perturb(&mut self, model: &CompiledModel, nudged: &Drive, state: &State) -> &State {
        self.try_drive(model, nudged, state, Wanted::Forces);
        for at in self.each() {
            self.spare[at] = if nudged.holds(at) { nudged[at.target()] - state.drive[at.target()] } else { 0.0 };
        }
        for (at, row) in self.each().zip(self.evaluation.tangent.chunks_exact(self.spare.len())) {
            self.step[at] = self.residual[at] - self.kept[at] - dot(row, &self.spare) / at.reach();
        }
        self.system.solve(&mut self.step);
        self.each().for_each(|at| self.work.coordinates[at] += self.step[at] / at.reach() + self.spare[at]);
        self.evaluate(model, Wanted::Forces);
        self.balance();
        self.evaluation.read(model, &mut self.work);
        &self.work
    }

    /// Takes a step, and keeps its internal ones for [`Self::replay`]. Unlike a plain step, it allocates.
    pub fn record(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        duration: f64,
    ) -> Result<(), Failure> {
        self.course.strides.clear();
        self.scripted(Script::Record, |solver| solver.step(model, drive, state, duration))
    }

    /// Takes the recorded step from the same state under a nearby drive, in the same internal steps and passes.
    pub fn replay(
        &mut self,
        model: &CompiledModel,
        nudged: &Drive,
        state: &mut State,
        duration: f64,
    ) -> Result<(), Failure> {
        self.scripted(Script::Follow, |solver| solver.step(model, nudged, state, duration))
    }

    fn scripted<T>(&mut self, script: Script, work: impl FnOnce(&mut Self) -> T) -> T {
        self.course.script = script;
        let outcome = work(self);
        self.course.script = Script::Ignore;
        outcome
    }

    fn try_drive(&mut self, model: &CompiledModel, drive: &Drive, state: &State, wanted: Wanted) {
        self.work.copy_from(state);
        self.work.drive.copy_from(drive);
        self.work.take_target_rates();
        self.elapsed = 0.0;
        self.evaluate(model, wanted);
        self.balance();
    }
}
