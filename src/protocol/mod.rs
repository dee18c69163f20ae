//! Standard experiments on a joint, from the literature.

pub mod clearance;
pub mod implant;
pub mod knee;
pub mod names;
mod outcome;
pub mod passive;
pub mod text;
pub mod wrist;

pub use outcome::{Outcome, Record};

use crate::runtime::{CompiledModel, Drive, Failure, Solver, State};

/// The equilibrium under `drive`, followed from an earlier one or else from the reference pose.
pub fn equilibrium(
    solver: &mut Solver,
    model: &CompiledModel,
    drive: &Drive,
    from: Option<&State>,
) -> Result<State, Failure> {
    let mut state = from.cloned().unwrap_or_else(|| State::new(model));
    let solved = match from {
        Some(_) => solver.equilibrate(model, drive, &mut state),
        None => solver.initialise(model, drive, &mut state),
    };
    solved.map(|()| state)
}

/// The state after one more step.
pub fn stepped(
    solver: &mut Solver,
    model: &CompiledModel,
    drive: &Drive,
    mut state: State,
    duration: f64,
) -> Result<State, Failure> {
    solver.step(model, drive, &mut state, duration).map(|()| state)
}
