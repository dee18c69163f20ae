//! What an evaluation measures, beside the forces that the solver needs.

use serde::{Deserialize, Serialize};

use super::{CompiledModel, Vec6};
use crate::geometry::{Frame, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BodyReading {
    /// `ground_from_body`.
    pub pose: Frame,
    /// Ligaments plus contact, at the body's origin and in its frame: force, then moment.
    pub wrench: Vec6,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LigamentReading {
    /// The sum of the fibres' tensions.
    pub force: f64,
    /// The fibres' mean length and mean strain.
    pub length: f64,
    pub strain: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ContactReading {
    /// The resultant on the second surface, in the frame of that surface's body.
    pub force: Vec3,
    pub area: f64,
    pub peak_pressure: f64,
    pub mean_pressure: f64,
    /// The centre of pressure in the same frame. Out of contact it keeps its last value.
    pub centre: Vec3,
    /// The greatest overlap of the two surfaces, m.
    pub depth: f64,
}

/// One reading for each moving body, ligament, contact and tendon, in the model's order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readings {
    pub bodies: Vec<BodyReading>,
    pub ligaments: Vec<LigamentReading>,
    pub contacts: Vec<ContactReading>,
    pub tendon_lengths: Vec<f64>,
}

impl Readings {
    pub fn new(model: &CompiledModel) -> Self {
        let bodies = model.moving_bodies().iter();
        Self {
            bodies: bodies
                .map(|body| BodyReading { pose: body.joint.pose(&body.reference), wrench: Vec6::zeros() })
                .collect(),
            ligaments: vec![LigamentReading::default(); model.ligaments.len()],
            contacts: vec![ContactReading::default(); model.contacts.len()],
            tendon_lengths: vec![0.0; model.tendons.len()],
        }
    }

    /// Copies other readings of the same model, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.bodies.copy_from_slice(&other.bodies);
        self.ligaments.copy_from_slice(&other.ligaments);
        self.contacts.copy_from_slice(&other.contacts);
        self.tendon_lengths.copy_from_slice(&other.tendon_lengths);
    }

    /// Whether other readings have as many entries of each kind.
    pub fn same_shape(&self, other: &Self) -> bool {
        let shape = |own: &Self| [own.bodies.len(), own.ligaments.len(), own.contacts.len(), own.tendon_lengths.len()];
        shape(self) == shape(other)
    }
}
