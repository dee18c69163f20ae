//! Equilibrium, time stepping and sensitivities.
//!
//! Inside, rotations count as the travel of a point at [`ARM`] and moments as the force there, so
//! that every unknown is in metres and every residual in newtons.

mod dynamics;
mod equilibrium;
mod failure;
mod linear;
mod ramp;
mod sensitivity;
mod state;
#[cfg(test)]
mod tests;

use crate::mechanics::{CompiledModel, Drive, Evaluation, Instructions, Motion, Wanted};
pub use failure::Failure;
use failure::Fault;
use linear::System;
pub use state::State;

/// The lever arm at which rotations are compared with translations, m.
const ARM: f64 = 0.025;

/// The metres that one unit of a coordinate counts for.
#[inline]
fn reach(coordinate: usize) -> f64 {
    if coordinate % 6 < 3 { ARM } else { 1.0 }
}

/// The greatest magnitude, or NaN if there is one.
fn largest(values: &[f64]) -> f64 {
    values
        .iter()
        .map(|value| value.abs())
        .fold(0.0, |most, value| if value > most || value.is_nan() { value } else { most })
}

/// Scratch for stepping one model. No result depends on what it was used for before.
#[derive(Clone, Debug)]
pub struct Solver {
    evaluation: Evaluation,
    system: System,
    /// The state being worked on, which replaces the caller's only on success.
    work: State,
    /// The last accepted sub-step.
    accepted: State,
    /// The unbalanced force on each free coordinate, N.
    residual: Vec<f64>,
    /// A change of the free coordinates, m.
    step: Vec<f64>,
    descent: equilibrium::Descent,
    stages: dynamics::Stages,
    /// The count of evaluations at which the present call gives up.
    deadline: u64,
}

impl Solver {
    pub fn new(model: &CompiledModel) -> Self {
        let (count, state) = (model.coordinate_count(), State::new(model));
        Self {
            evaluation: Evaluation::new(model, Instructions::detect()),
            system: System::new(count),
            descent: equilibrium::Descent::new(&state),
            stages: dynamics::Stages::new(count),
            accepted: state.clone(),
            work: state,
            residual: vec![0.0; count],
            step: vec![0.0; count],
            deadline: 0,
        }
    }

    /// How many times the forces have been evaluated: a measure of cost that no clock disturbs.
    #[cfg(feature = "cli")]
    pub fn evaluations(&self) -> u64 {
        self.evaluation.count
    }

    /// Starts from the reference pose, lets it settle, and then brings on the targets and loads.
    pub fn initialise(&mut self, model: &CompiledModel, drive: &Drive, state: &mut State) -> Result<(), Failure> {
        self.attempt(model, drive, state, |solver| {
            solver.work.restart(model, drive);
            if drive.quasi_static || drive.start_settled {
                solver.settle_reference(model);
                solver.ramp(model, drive)
            } else {
                solver.hold(model, drive)
            }
        })
    }

    /// Advances by `duration`. The targets are reached at its end, and the other inputs held over it.
    pub fn step(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        duration: f64,
    ) -> Result<(), Failure> {
        if drive.quasi_static {
            self.stages.start.copy_from_slice(&state.coordinates);
            self.equilibrate(model, drive, state)?;
            if duration >= dynamics::SHORTEST_STEP {
                let moves = state.coordinates.iter().zip(&self.stages.start);
                state.rates.iter_mut().zip(moves).for_each(|(rate, (now, before))| *rate = (now - before) / duration);
            }
        } else if duration >= dynamics::SHORTEST_STEP {
            self.attempt(model, drive, state, |solver| solver.integrate(model, drive, duration))?;
        }
        state.time += duration;
        Ok(())
    }

    /// Follows the stable equilibrium from `state` to `drive`.
    pub fn equilibrate(&mut self, model: &CompiledModel, drive: &Drive, state: &mut State) -> Result<(), Failure> {
        if state.settled && state.drive == *drive {
            state.iterations = 0;
            state.take_target_rates();
            return Ok(());
        }
        self.attempt(model, drive, state, |solver| solver.ramp(model, drive))
    }

    /// Runs `solve` on a copy of `state`, and keeps the copy if that succeeds.
    fn attempt(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        solve: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Failure> {
        self.work.copy_from(state);
        let before = self.evaluation.count;
        solve(self).map_err(|fault| {
            let finite = largest(&self.work.coordinates).is_finite();
            let (fault, reached) = if finite { (fault, &self.work) } else { (Fault::Overflow, &*state) };
            Failure::new(fault, model, drive, reached)
        })?;
        self.work.iterations = (self.evaluation.count - before) as u32;
        state.copy_from(&self.work);
        Ok(())
    }

    /// Evaluates the working state under its own drive.
    fn evaluate(&mut self, model: &CompiledModel, wanted: Wanted) {
        let State { drive, coordinates, rates, warm, readings, .. } = &mut self.work;
        self.evaluation.run(model, drive, Motion { coordinates, rates }, wanted, warm, readings);
    }

    /// Splits the evaluated forces into the residual and the reactions.
    fn balance(&mut self) {
        for (at, (coordinate, force)) in self.work.drive.coordinates.iter().zip(&self.evaluation.forces).enumerate() {
            (self.residual[at], self.work.reactions[at]) =
                if coordinate.prescribed { (0.0, -force) } else { (force / reach(at), 0.0) };
        }
        self.work.residual = largest(&self.residual);
    }
}
