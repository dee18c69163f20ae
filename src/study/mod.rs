//! Experiments on a joint: protocols from the literature, and calibration to measurements.

pub mod calibrate;
pub mod knee;
mod names;
mod outcome;
mod text;
pub mod wrist;

pub use outcome::{Outcome, Record};

use crate::mechanics::{CompiledModel, Drive};
use crate::solver::{Solver, State};

/// The equilibrium under `drive`, followed from an earlier one or else from the reference pose.
pub fn equilibrium(
    solver: &mut Solver,
    model: &CompiledModel,
    drive: &Drive,
    from: Option<&State>,
) -> Result<State, String> {
    let mut state = from.cloned().unwrap_or_else(|| State::new(model));
    let solved = match from {
        Some(_) => solver.equilibrate(model, drive, &mut state),
        None => solver.initialise(model, drive, &mut state),
    };
    solved.map(|()| state).map_err(|failure| failure.to_string())
}

/// The magnitudes of all contacts' resultants, added.
pub fn total_contact_force(state: &State) -> f64 {
    state.readings.contacts.iter().map(|contact| contact.force.norm()).sum()
}

/// The tensions of some bundles, added.
pub fn total_tension(state: &State, bundles: &[usize]) -> f64 {
    bundles.iter().map(|&bundle| state.readings.ligaments[bundle].force).sum()
}
