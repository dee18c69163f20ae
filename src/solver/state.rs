//! Everything that a rollback needs.

use serde::{Deserialize, Serialize};

use crate::mechanics::{CompiledModel, Drive, Path, Readings};

/// A solved joint at one time. The same state and drive always give the same next state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub time: f64,
    /// Six for each moving body.
    pub coordinates: Vec<f64>,
    pub rates: Vec<f64>,
    /// The generalised force that holds each prescribed coordinate; zero for a free one.
    pub reactions: Vec<f64>,
    pub readings: Readings,
    /// The largest unbalanced force, N.
    pub residual: f64,
    /// How many force evaluations the last step took.
    pub iterations: u32,
    pub(super) drive: Drive,
    /// Whether the state is an equilibrium of `drive`.
    pub(super) settled: bool,
    /// The paths' warm starts.
    pub(super) warm: Vec<f64>,
    /// The length that the next internal time step should try, s; zero before the first.
    pub(super) pace: f64,
    /// How fast the accelerations changed within the last time step. It only improves a first guess.
    pub(super) jerks: Vec<f64>,
}

impl State {
    /// At rest in the reference pose, not yet evaluated.
    pub fn new(model: &CompiledModel) -> Self {
        let count = model.coordinate_count();
        Self {
            time: 0.0,
            coordinates: model.reference(),
            rates: vec![0.0; count],
            reactions: vec![0.0; count],
            readings: Readings::new(model),
            residual: 0.0,
            iterations: 0,
            drive: Drive::new(model),
            settled: false,
            warm: vec![0.0; model.paths().map(Path::warm_start_len).sum()],
            pace: 0.0,
            jerks: vec![0.0; count],
        }
    }

    /// The drive that this state was solved for.
    pub fn drive(&self) -> &Drive {
        &self.drive
    }

    /// Copies another state of the same model, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.time = other.time;
        self.coordinates.copy_from_slice(&other.coordinates);
        self.rates.copy_from_slice(&other.rates);
        self.reactions.copy_from_slice(&other.reactions);
        self.readings.copy_from(&other.readings);
        self.residual = other.residual;
        self.iterations = other.iterations;
        self.drive.copy_from(&other.drive);
        self.settled = other.settled;
        self.warm.copy_from_slice(&other.warm);
        self.pace = other.pace;
        self.jerks.copy_from_slice(&other.jerks);
    }

    /// Whether another state has as many entries of each kind.
    pub fn same_shape(&self, other: &Self) -> bool {
        let shape = |own: &Self| [&own.coordinates, &own.rates, &own.reactions, &own.warm, &own.jerks].map(Vec::len);
        shape(self) == shape(other) && self.readings.same_shape(&other.readings) && self.drive.same_shape(&other.drive)
    }

    /// The course of each of the model's paths, as solved.
    #[cfg(feature = "cli")]
    pub fn traces(&self, model: &CompiledModel) -> Vec<crate::mechanics::Trace> {
        let (poses, mut warm) = (model.poses(&self.coordinates), &self.warm[..]);
        model.paths().map(|path| path.trace(model, &poses, warm.split_off(..path.warm_start_len()))).collect()
    }

    /// Back to rest in the reference pose, with the parameters of `drive` and none of its loads.
    pub(super) fn restart(&mut self, model: &CompiledModel, drive: &Drive) {
        self.drive.copy_from(drive);
        self.drive.unload();
        let reference = model.moving_bodies().iter().flat_map(|body| &body.reference);
        for ((value, coordinate), &reference) in
            self.coordinates.iter_mut().zip(&mut self.drive.coordinates).zip(reference)
        {
            (*value, coordinate.target) = (reference, reference);
        }
        self.rates.fill(0.0);
        self.jerks.fill(0.0);
        self.warm.fill(0.0);
        self.readings.contacts.fill(Default::default());
        (self.settled, self.pace) = (false, 0.0);
    }

    /// The rates of an equilibrium: none, but for those that the drive gives prescribed coordinates.
    pub(super) fn take_target_rates(&mut self) {
        for (rate, coordinate) in self.rates.iter_mut().zip(&self.drive.coordinates) {
            *rate = if coordinate.prescribed { coordinate.target_rate } else { 0.0 };
        }
    }

    /// Puts the prescribed coordinates on their targets.
    pub(super) fn take_targets(&mut self) {
        let each = self.coordinates.iter_mut().zip(&self.drive.coordinates);
        each.filter(|(_, coordinate)| coordinate.prescribed).for_each(|(value, coordinate)| *value = coordinate.target);
    }
}
