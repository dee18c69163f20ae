//! Everything that a rollback needs.

use serde::{Deserialize, Serialize};

use super::elements::{Contact, Past, Trace};
use super::geometry::Frame;
use super::solver::{Jump, Trail, Watch};
use super::{CompiledModel, Coordinate, Drive, Place, Readings};

/// A solved joint at one time. The same state and drive always give the same next state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub time: f64,
    /// The drive that this state was solved for.
    pub drive: Drive,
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
    /// How often the joint has jumped to a distant equilibrium, and the last step's jump until it has been told of.
    pub jumps: u32,
    pub jump: Option<Jump>,
    /// What the elements remember. Only an accepted step changes it.
    pub(super) history: Vec<f64>,
    /// The same for each contact's friction and wear.
    pub pasts: Vec<Past>,
    /// Whether the state is an equilibrium of `drive`.
    pub(super) settled: bool,
    /// The paths' warm starts.
    pub(super) warm: Vec<f64>,
    /// The length that the next internal time step should try, s; zero before the first.
    pub(super) pace: f64,
    /// The length of the host's last step, s, over which it may have gathered the changes of its next one.
    pub(super) interval: f64,
    /// The accelerations early in the last time step, and how fast they changed. They only improve a first guess.
    pub(super) accelerations: Vec<f64>,
    pub(super) jerks: Vec<f64>,
    pub(super) watch: Watch,
    pub(super) trail: Trail,
}

impl State {
    /// At rest in the reference pose, with no past, and not yet evaluated.
    pub fn new(model: &CompiledModel) -> Self {
        let (layout, zeros) = (&model.layout, vec![0.0; model.coordinate_count()]);
        Self {
            time: 0.0,
            drive: layout.start.clone(),
            coordinates: model.reference(),
            rates: zeros.clone(),
            reactions: zeros.clone(),
            readings: Readings(vec![0.0; layout.readings]),
            residual: 0.0,
            iterations: 0,
            jumps: 0,
            jump: None,
            history: vec![0.0; layout.history],
            pasts: model.contacts().map(Contact::no_past).collect(),
            settled: false,
            warm: vec![0.0; layout.warm],
            pace: 0.0,
            interval: 0.0,
            accelerations: zeros.clone(),
            jerks: zeros,
            watch: Watch::new(model.reference()),
            trail: Trail::new(model.coordinate_count(), layout.warm),
        }
    }

    #[inline]
    pub fn get(&self, place: Place) -> f64 {
        match place {
            Place::Drive(input) => self.drive[input],
            Place::Reading(reading) => self.readings[reading],
            Place::Value(at) => self.coordinates[at],
            Place::Rate(at) => self.rates[at],
            Place::Reaction(at) => self.reactions[at],
            Place::Residual => self.residual,
            Place::Iterations => f64::from(self.iterations),
            Place::Jumps => f64::from(self.jumps),
        }
    }

    pub fn poses(&self, model: &CompiledModel) -> Vec<Frame> {
        model.poses(&self.drive, &self.coordinates)
    }

    /// The course of each of the model's paths, as solved.
    pub fn traces(&self, model: &CompiledModel) -> Vec<Trace> {
        let poses = self.poses(model);
        model.paths().map(|path| path.trace(&model.shapes, &self.drive, &poses, Some(&self.warm))).collect()
    }

    /// Copies another state of the same model, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.copy_trial_from(other);
        self.trail.copy_from(&other.trail);
        self.history.copy_from_slice(&other.history);
        self.pasts.iter_mut().zip(&other.pasts).for_each(|(own, other)| own.copy_from(other));
    }

    /// The same for all that a trial can change, which leaves out the history and the trail.
    pub(super) fn copy_trial_from(&mut self, other: &Self) {
        let Self { time, residual, iterations, settled, pace, .. } = *other;
        (self.time, self.residual, self.iterations, self.settled, self.pace) =
            (time, residual, iterations, settled, pace);
        (self.jumps, self.jump, self.interval) = (other.jumps, other.jump, other.interval);
        self.drive.copy_from(&other.drive);
        self.readings.copy_from(&other.readings);
        self.coordinates.copy_from_slice(&other.coordinates);
        self.rates.copy_from_slice(&other.rates);
        self.reactions.copy_from_slice(&other.reactions);
        self.warm.copy_from_slice(&other.warm);
        self.jerks.copy_from_slice(&other.jerks);
        self.accelerations.copy_from_slice(&other.accelerations);
        self.watch.copy_from(&other.watch);
    }

    /// Whether each array is as long as another state's.
    pub(super) fn fits(&self, other: &Self) -> bool {
        let lengths = |own: &Self| {
            let Self { drive, readings, coordinates, rates, reactions, history, warm, accelerations, jerks, .. } = own;
            let Watch { checkpoint, destination, .. } = &own.watch;
            let motion = [coordinates, rates, reactions, accelerations, jerks, checkpoint, destination];
            (motion.map(Vec::len), [&drive.0, &readings.0, history, warm].map(Vec::len), own.pasts.len())
        };
        lengths(self) == lengths(other) && self.trail.fits(&other.trail)
    }

    pub(super) fn each_coordinate(&self) -> impl Iterator<Item = Coordinate> + Clone + use<> {
        Coordinate::all(self.coordinates.len())
    }

    /// The rates of an equilibrium: none, but for those that the drive gives prescribed coordinates.
    pub(super) fn take_target_rates(&mut self) {
        for at in self.each_coordinate() {
            self.rates[at] = if self.drive.holds(at) { self.drive[at.target_rate()] } else { 0.0 };
        }
    }

    /// Puts the prescribed coordinates on their targets.
    pub fn take_targets(&mut self) {
        for at in self.each_coordinate().filter(|&at| self.drive.holds(at)) {
            self.coordinates[at] = self.drive[at.target()];
        }
    }
}
