//! Everything about an instance that changes: what a rollback saves and restores.

use serde::{Deserialize, Serialize};

use super::package::{seal, unseal};
use super::{Error, Mode, Token};
use crate::runtime::{Drive, State};

/// An instance's mode, inputs, parameters, outputs, history and warm starts.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    /// The package that this belongs to.
    pub(super) token: Token,
    pub(super) mode: Mode,
    /// What the host has set, which the outputs may not show yet.
    pub(super) drive: Drive,
    /// The last good solution.
    pub state: State,
    /// Model Exchange: the solution at the last completed step, where each evaluation starts.
    pub(super) accepted: Option<State>,
    /// Co-simulation with step derivatives: what it takes to repeat the last step.
    pub(super) last_step: Option<Box<LastStep>>,
    /// Whether the outputs must be evaluated before they are read.
    pub(super) stale: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LastStep {
    pub start: State,
    /// None before the first step.
    pub duration: Option<f64>,
}

impl Snapshot {
    /// Copies another snapshot of the same package. Within one run, that allocates nothing.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.mode = other.mode;
        self.drive.copy_from(&other.drive);
        self.state.copy_from(&other.state);
        self.accepted.iter_mut().zip(&other.accepted).for_each(|(own, other)| own.copy_from(other));
        match (&mut self.last_step, &other.last_step) {
            (Some(own), Some(other)) => {
                own.start.copy_from(&other.start);
                own.duration = other.duration;
            }
            (own, other) => own.clone_from(other),
        }
        self.stale = other.stale;
    }

    /// Whether another snapshot is of the same package, and has as many entries of each kind.
    pub(super) fn matches(&self, other: &Self) -> bool {
        let mut states =
            other.accepted.iter().chain(other.last_step.iter().map(|step| &step.start)).chain([&other.state]);
        self.token == other.token
            && self.drive.0.len() == other.drive.0.len()
            && self.accepted.is_some() == other.accepted.is_some()
            && states.all(|state| self.state.fits(state))
    }

    pub fn encode(&self) -> Vec<u8> {
        seal(self).0
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Ok(unseal(bytes, "the saved state")?.0)
    }
}
