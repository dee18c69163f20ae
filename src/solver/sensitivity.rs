//! How an equilibrium moves with its drive, from the factored tangent.

use super::equilibrium::{LEAST_SHIFT, STATIC};
use super::linear::dot;
use super::{Solver, State, reach};
use crate::mechanics::{CompiledModel, Drive, Wanted};

impl Solver {
    /// Factors the static tangent at `state`, for the other methods here to use.
    pub fn linearise(&mut self, model: &CompiledModel, drive: &Drive, state: &State) {
        self.pose_as(drive, state);
        self.evaluate(model, STATIC);
        self.balance();
        self.stages.start.copy_from_slice(&self.residual);
        self.system.load(&self.evaluation.tangent, &drive.coordinates);
        self.system.factor(LEAST_SHIFT);
    }

    /// The state, to first order, when `drive` becomes the nearby `nudged`. A central difference of
    /// two of these gives the derivative of any output.
    pub fn perturb(&mut self, model: &CompiledModel, drive: &Drive, nudged: &Drive, state: &State, out: &mut State) {
        self.find_response(model, drive, nudged, state);
        self.work.coordinates.iter_mut().zip(&self.step).for_each(|(value, change)| *value += change);
        self.evaluate(model, Wanted::Forces);
        self.balance();
        self.work.settled = false;
        out.copy_from(&self.work);
    }

    /// The derivatives of every coordinate with a ligament's stiffness and with its reference strain.
    #[cfg(feature = "cli")]
    pub fn ligament_sensitivity(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &State,
        ligament: usize,
    ) -> [Vec<f64>; 2] {
        self.evaluation.ligament_slopes(model, drive, &state.coordinates, &state.warm, ligament).map(|mut slopes| {
            self.comply(&mut slopes);
            slopes
        })
    }

    /// Turns small generalised forces into the changes of the coordinates that they cause.
    #[cfg(feature = "cli")]
    pub fn comply(&mut self, forces: &mut [f64]) {
        forces.iter_mut().enumerate().for_each(|(at, force)| *force /= reach(at));
        self.system.solve(forces);
        forces.iter_mut().enumerate().for_each(|(at, change)| *change /= reach(at));
    }

    /// The length of `path` and its derivative with every coordinate. The path is the model's
    /// `index`-th, or a copy of it with moved anchors.
    #[cfg(feature = "cli")]
    pub fn path_slopes(
        &mut self,
        model: &CompiledModel,
        state: &State,
        index: usize,
        path: &crate::mechanics::Path,
    ) -> (f64, Vec<f64>) {
        let first = model.paths().take(index).map(|path| path.warm_start_len()).sum();
        self.evaluation.path_slopes(model, &state.coordinates, &state.warm[first..][..path.warm_start_len()], path)
    }

    fn pose_as(&mut self, drive: &Drive, state: &State) {
        self.work.copy_from(state);
        self.work.drive.copy_from(drive);
        self.work.take_target_rates();
    }

    /// Leaves the change of the coordinates in `step`, in their own units.
    fn find_response(&mut self, model: &CompiledModel, drive: &Drive, nudged: &Drive, state: &State) {
        self.pose_as(nudged, state);
        self.evaluate(model, Wanted::Forces);
        self.balance();
        let moved = &mut self.stages.spare;
        for (change, (from, to)) in moved.iter_mut().zip(drive.coordinates.iter().zip(&nudged.coordinates)) {
            *change = if from.prescribed { to.target - from.target } else { 0.0 };
        }
        for (at, row) in self.evaluation.tangent.chunks_exact(moved.len()).enumerate() {
            self.step[at] = self.residual[at] - self.stages.start[at] - dot(row, moved) / reach(at);
        }
        self.system.solve(&mut self.step);
        self.step.iter_mut().enumerate().for_each(|(at, step)| *step = *step / reach(at) + moved[at]);
    }
}
