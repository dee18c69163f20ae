//! Studies of a knee implant: its wear in a simulator, and its balance as it is placed.

pub mod balance;
mod components;
mod simulator;
mod summary;
mod waveform;
pub mod wear;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Outcome;
use crate::model::Built;
use crate::table::Results;
pub use components::assemble;
pub use simulator::equip;
pub use waveform::Waveforms;

/// An outcome, with what an implant's study adds to it.
pub struct Study {
    pub outcome: Outcome,
    /// In place of the outcome's own.
    pub table: Option<Results>,
    /// The model that its states belong to, if that is no longer the one that was given.
    pub worn: Option<Built>,
}

impl From<Outcome> for Study {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, table: None, worn: None }
    }
}

/// What drives anterior translation and rotation.
#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Control {
    Force,
    Displacement,
}

#[derive(clap::Args, Clone, PartialEq)]
#[group(id = "simulator")]
#[command(next_help_heading = "The wear protocol")]
pub struct Options {
    /// How many gait cycles to wear
    #[arg(long, default_value_t = 5e6, value_name = "N", allow_negative_numbers = true)]
    cycles: f64,
    /// The fewest stages in which the surface is worn; fast wear takes more
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=200))]
    stages: u32,
    /// What drives anterior translation and rotation [default: what --waveforms gives, or else force]
    #[arg(long)]
    control: Option<Control>,
    /// One cycle of your own: time, flexion.target, superior.load, and other loads or targets
    #[arg(long, value_name = "TABLE")]
    pub waveforms: Option<PathBuf>,
    /// Coefficient of friction [default: the model's, or else 0.04]
    #[arg(long, value_name = "MU", allow_negative_numbers = true)]
    friction: Option<f64>,
    /// Archard's factor in mm3/(N.m) [default: the model's, or else 2.2e-7]
    #[arg(long, value_name = "K", allow_hyphen_values = true)]
    wear: Option<f64>,
    /// In place of that factor, one that grows with cross-shear
    #[arg(long, conflicts_with = "wear")]
    cross_shear: bool,
    /// Young's modulus of the insert [default: the model's, or 463 with --insert]
    #[arg(long, value_name = "MPA")]
    modulus: Option<f64>,
    /// Takes the model's ligaments and tendons away, so that the rig's springs restrain it
    #[arg(long)]
    components_alone: bool,
    /// The insert's mesh. MODEL is then the femoral component's, with the same axes and in extension
    #[arg(long, value_name = "MESH")]
    pub insert: Option<PathBuf>,
    /// The anterior and the superior axis of those meshes
    #[arg(long, default_value = "x,y", value_name = "AXIS,AXIS", allow_hyphen_values = true, requires = "insert")]
    axes: String,
    /// The unit of those meshes
    #[arg(long, default_value = "mm", value_parser = ["mm", "cm", "m", "in"], requires = "insert")]
    mesh_unit: String,
    /// The insert's thickness [default: measured under the condyles, if its mesh is closed]
    #[arg(long, value_name = "MM", requires = "insert")]
    thickness: Option<f64>,
    /// Also writes the two meshes' model as DIR/model.toml, to edit or export
    #[arg(long, value_name = "DIR", requires = "insert")]
    pub save: Option<PathBuf>,
}

impl Options {
    pub fn check(&self) -> Result<()> {
        ensure!((1.0..1e15).contains(&self.cycles), "--cycles must be a number from 1 on, such as 5e6");
        for (flag, value) in [("friction", self.friction), ("wear", self.wear)] {
            ensure!(value.is_none_or(|own| own >= 0.0 && own.is_finite()), "--{flag} must be zero or more");
        }
        for (flag, value) in [("modulus", self.modulus), ("thickness", self.thickness)] {
            ensure!(value.is_none_or(|own| own > 0.0 && own.is_finite()), "--{flag} must be a positive number");
        }
        Ok(())
    }
}
