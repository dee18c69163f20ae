//! All that ships in an FMU. Imports point down this list:
//!
//! `abi` → `unit` → `solver` → `evaluation` → `state` → `compiled` → `elements` → `bodies` → `layout` → `geometry`

mod abi;
mod bodies;
mod compiled;
pub mod elements;
mod evaluation;
#[cfg(test)]
pub mod fixtures;
pub mod geometry;
#[cfg(feature = "cli")]
pub mod interrupt;
mod layout;
mod solver;
mod state;
pub mod unit;

pub use bodies::{ARM, Axis, Body, BodyId, Coordinate, Joint, JointKind, Mass, Part, Side, Site};
pub use compiled::CompiledModel;
pub use evaluation::{Evaluation, Wanted};
pub use layout::{Causality, Drive, Input, Interface, Place, Reading, Readings, Refusal, Unit, Variable};
pub use solver::{Cause, Failure, Solver};
pub use state::State;
