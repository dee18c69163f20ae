//! How an equilibrium moves with a sudden change of its drive, from the factored tangent.

use super::Solver;
use super::equilibrium::LEAST_SHIFT;
use super::linear::dot;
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

    fn try_drive(&mut self, model: &CompiledModel, drive: &Drive, state: &State, wanted: Wanted) {
        self.work.copy_from(state);
        self.work.drive.copy_from(drive);
        self.work.take_target_rates();
        self.elapsed = 0.0;
        self.evaluate(model, wanted);
        self.balance();
    }
}
