//! One run of a model.

use super::error::from_unit;
use super::{Error, Key};
use crate::runtime::unit::{self, Instance, Snapshot};

/// A running joint, which steps as a co-simulation FMU does. Unlike an FMU, it can go on after an error.
pub struct Simulation(pub(crate) Instance);

/// All that a [`Simulation`] is at one time, its tissues' history too.
#[derive(Clone)]
pub struct SavedState(Snapshot);

impl Simulation {
    /// The time reached, s.
    pub fn time(&self) -> f64 {
        self.0.state().time
    }

    /// The value of any variable. Outputs are those of the last step that succeeded.
    pub fn get(&self, variable: impl Key) -> Result<f64, Error> {
        Ok(self.0.last(variable.index_in(self.0.variables())?))
    }

    /// Sets an input or a tunable parameter for the steps to come. A switch takes 0 or 1.
    pub fn set(&mut self, variable: impl Key, value: f64) -> Result<(), Error> {
        let outcome = self.0.set(variable.index_in(self.0.variables())?, value);
        self.go_on(outcome)
    }

    /// Advances by `duration` seconds. Targets and placements are reached at its end, and loads are held over it.
    pub fn step(&mut self, duration: f64) -> Result<(), Error> {
        let outcome = self.0.step(self.time(), duration);
        self.go_on(outcome)
    }

    /// Starts again at `time`, with no past, from the model's start values with these changes.
    pub fn restart<K: Key>(&mut self, time: f64, changes: &[(K, f64)]) -> Result<(), Error> {
        let (before, instance) = (self.0.save(), &mut self.0);
        instance.reset();
        let mut start = || {
            for (variable, value) in changes {
                instance.set(variable.index_in(instance.variables())?, *value).map_err(from_unit)?;
            }
            let entered = instance.set_time(time).and_then(|()| instance.enter_initialisation());
            entered.and_then(|()| instance.exit_initialisation()).map_err(from_unit)
        };
        start().inspect_err(|_| self.0.restore(&before))
    }

    /// The present state, from which a replay is exact to the bit.
    pub fn save(&self) -> SavedState {
        SavedState(self.0.save())
    }

    /// Returns to a state that was saved from any run of the same model.
    pub fn restore(&mut self, saved: &SavedState) -> Result<(), Error> {
        self.0.vet(&saved.0).map(|()| self.0.restore(&saved.0)).map_err(from_unit)
    }

    fn go_on(&mut self, outcome: Result<(), unit::Error>) -> Result<(), Error> {
        outcome.inspect_err(|_| self.0.resume()).map_err(from_unit)
    }
}

impl SavedState {
    /// The state as bytes, which only the same build of this crate reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.encode()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Snapshot::decode(bytes).map(Self).map_err(from_unit)
    }
}

impl std::fmt::Debug for Simulation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Simulation").field("time", &self.time()).finish_non_exhaustive()
    }
}
