//! A knee in a joint simulator: flexion is held, and the other five coordinates are loaded.

use crate::model::Built;
use crate::protocol::{Record, equilibrium, names};
use crate::runtime::{CompiledModel, Coordinate, Drive, Input, Solver, State};

/// A coordinate that a test loads both ways.
#[derive(Clone, Copy)]
pub struct Direction {
    pub coordinate: Coordinate,
    pub name: &'static str,
    /// The names of the positive and the negative load.
    pub senses: [&'static str; 2],
    pub unit: &'static str,
}

pub const VARUS: Direction =
    Direction { coordinate: Coordinate::VARUS, name: "varus-valgus", senses: ["varus", "valgus"], unit: "deg" };
pub const ROTATION: Direction =
    Direction { coordinate: Coordinate::ROTATION, name: "rotation", senses: ["internal", "external"], unit: "deg" };
pub const ANTERIOR: Direction = Direction {
    coordinate: Coordinate::ANTERIOR,
    name: "anterior-posterior",
    senses: ["anterior", "posterior"],
    unit: "mm",
};

impl Direction {
    /// The coordinate in `unit`, or NaN if the knee dislocated.
    pub fn of(&self, record: &Record) -> f64 {
        let factor = if self.unit == "mm" { 1e3 } else { 1f64.to_degrees() };
        record.state.as_ref().map_or(f64::NAN, |state| factor * state.coordinates[self.coordinate])
    }

    /// Each sense's name and load.
    pub fn both_ways(&self, size: f64) -> [(&'static str, f64); 2] {
        [(self.senses[0], size), (self.senses[1], -size)]
    }
}

/// The flexion of a record, in degrees.
pub fn angle(record: &Record) -> f64 {
    record.drive[Coordinate::FLEXION.target()].to_degrees()
}

/// A knee in one condition.
#[derive(Clone)]
pub struct Rig<'a> {
    pub model: &'a CompiledModel,
    pub condition: String,
    pub drive: Drive,
}

impl<'a> Rig<'a> {
    pub fn new(built: &'a Built, base: &Drive, compression: f64) -> Self {
        let drive = base.clone().with(Coordinate::SUPERIOR.load(), compression);
        Self { model: &built.model, condition: names::condition(built, base), drive }
    }

    /// The drive at a flexion angle in degrees.
    pub fn at(&self, angle: f64) -> Drive {
        self.drive.clone().holding(Coordinate::FLEXION, angle.to_radians())
    }

    /// The first of the six inputs of the tibia's `load` or `proximal_load`.
    pub fn tibial_load(&self, kind: &str) -> Input {
        let name = format!("{}.{kind}.fx", self.model.moving_bodies()[0].name);
        self.model.layout.settable().find(|own| own.0.name == name).expect("every moving body takes loads").1
    }

    /// The equilibrium under a drive, reached from an earlier state or else from the reference pose.
    pub fn settle(&self, solver: &mut Solver, trial: &str, drive: Drive, from: Option<&State>) -> Record {
        let drive = drive.with(Input::QUASI_STATIC, true);
        let state = equilibrium(solver, self.model, &drive, from);
        Record::new(&self.condition, trial, drive, state)
    }

    /// The equilibria under a series of drives, each reached from the last that held.
    pub fn follow(&self, trial: &str, drives: impl Iterator<Item = Drive>) -> Vec<Record> {
        let mut solver = Solver::new(self.model);
        let mut records = Vec::<Record>::new();
        for drive in drives {
            let last = records.iter().rev().find_map(|record| record.state.as_ref().ok());
            records.push(self.settle(&mut solver, trial, drive, last));
        }
        records
    }
}

/// `drive` with a load added to one coordinate.
pub fn loaded(mut drive: Drive, direction: Direction, load: f64) -> Drive {
    drive[direction.coordinate.load()] += load;
    drive
}
