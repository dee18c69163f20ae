//! The variable table and one instance's life cycle, free of any FMI version.

mod derivative;
mod input;
mod instance;
mod output;
mod package;
mod quantity;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod variables;

use serde::{Deserialize, Serialize};

pub use input::Input;
pub use instance::{Instance, Mode};
pub use output::Output;
pub use package::{Package, Token};
pub use quantity::Unit;
pub use snapshot::Snapshot;
pub use variables::{Causality, Place, Variables};
#[cfg(feature = "cli")]
pub use {instance::check_strains, package::BUILD, variables::Variable};

use crate::solver::Failure;

/// How a host runs the joint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Interface {
    /// Co-simulation: the FMU advances the joint one step at a time
    #[default]
    #[cfg_attr(feature = "cli", value(name = "cs"))]
    CoSimulation,
    /// Model Exchange: the outputs follow the inputs at once, with free coordinates in equilibrium
    #[cfg_attr(feature = "cli", value(name = "me"))]
    ModelExchange,
}

/// Why a call was refused or could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{name} cannot be {value:?}: it must be {rule}")]
    Value { name: String, value: f64, rule: &'static str },
    #[error("{0} is an output, so it cannot be set")]
    NotSettable(String),
    #[error("{0} is fixed once initialisation ends; reset the instance to change it")]
    Fixed(String),
    #[error("this call is not allowed {}", .0.phrase())]
    OutOfOrder(Mode),
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Solver(#[from] Failure),
}
