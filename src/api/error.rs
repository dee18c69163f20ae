//! What can go wrong.

use crate::runtime::{Failure, Refusal, unit};

/// Why a call failed. Nothing was changed by it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A model cannot be read, or is not a joint. The message names the file, the place and the cause.
    #[error("{0}")]
    Model(String),
    /// An FMU cannot be made.
    #[error("{0}")]
    Export(String),
    /// The model has no such variable.
    #[error("there is no variable {name}; {}", advice(suggestion))]
    UnknownVariable {
        /// What was asked for.
        name: String,
        /// The name that was most likely meant.
        suggestion: Option<String>,
    },
    /// No ligament's name starts with a prefix.
    #[error("no ligament's name starts with {prefix}; the model has {}", list(known))]
    UnknownLigament {
        /// What was asked for.
        prefix: String,
        /// The model's ligaments.
        known: Vec<String>,
    },
    /// The variable of this name is an output.
    #[error("{0} is an output, so it cannot be set")]
    Output(String),
    /// The parameter of this name cannot change during a run.
    #[error("{0} is fixed during a run; set it in the model, or restart with it")]
    Fixed(String),
    /// The model has no such contact.
    #[error("there is no contact {name}; the model has {}", list(known))]
    UnknownContact {
        /// What was asked for.
        name: String,
        /// The model's contacts.
        known: Vec<String>,
    },
    /// A derivative cannot be taken.
    #[error("{0}")]
    Derivative(String),
    /// A value is out of its bounds.
    #[error(transparent)]
    Value(#[from] Refusal),
    /// The joint cannot bear what was asked of it.
    #[error(transparent)]
    Solver(#[from] Failure),
    /// A saved state is damaged, or is of another model or another build.
    #[error("{0}")]
    SavedState(String),
}

fn advice(suggestion: &Option<String>) -> String {
    suggestion.as_ref().map_or("`jointfmu inspect` lists them".into(), |known| format!("did you mean {known}?"))
}

fn list(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// Not a `From`, which would make the runtime's own errors public.
pub(super) fn from_unit(error: unit::Error) -> Error {
    match error {
        unit::Error::Value(refusal) => refusal.into(),
        unit::Error::Solver(failure) | unit::Error::Discarded(failure) => failure.into(),
        unit::Error::NotSettable(name) => Error::Output(name),
        unit::Error::Fixed(name) => Error::Fixed(name),
        unit::Error::Invalid(_) | unit::Error::OutOfOrder(_) => Error::SavedState(error.to_string()),
    }
}
