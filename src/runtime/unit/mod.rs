//! One instance's life cycle, free of any FMI version.

mod derivative;
mod instance;
mod package;
mod snapshot;
#[cfg(test)]
pub mod tests;

pub use instance::{Instance, Mode};
pub use package::{BUILD, Package, Token, seal, unseal};
pub use snapshot::Snapshot;

use super::{Failure, Refusal};

/// Why a call was refused or could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Value(#[from] Refusal),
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
    /// Model Exchange: a trial point has no solution. The instance goes on as if it had not been tried.
    #[error(transparent)]
    Discarded(Failure),
}
