//! A joint ready to run: immutable, in SI units, with each shape in the frame of its body.

use serde::{Deserialize, Serialize};

use super::{Contact, Joint, Ligament, Obstacle, Path, Side, Vec6};
use crate::geometry::{Field, Frame, Mat3, Vec3};

/// An index into [`CompiledModel::bodies`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BodyId(pub usize);

impl BodyId {
    /// The fixed proximal body. Its frame is the one that all poses are given in.
    pub const GROUND: Self = Self(0);

    /// The body that owns the coordinates from `6 * index`.
    pub fn moving(index: usize) -> Self {
        Self(index + 1)
    }

    /// The body's place among the moving bodies; none for the ground.
    #[inline]
    pub fn moving_index(self) -> Option<usize> {
        self.0.checked_sub(1)
    }
}

/// A rigid body. Each moving one has six coordinates against the ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub name: String,
    /// kg, with everything that is fused to the body.
    pub mass: f64,
    pub centre_of_mass: Vec3,
    /// About the centre of mass, kg·m².
    pub inertia: Mat3,
    /// How the six coordinates place the body.
    pub joint: Joint,
    /// The coordinates in the reference pose, where every run starts.
    pub reference: Vec6,
    /// A viscous damper on each coordinate, N·m·s/rad and N·s/m.
    pub damping: Vec6,
    /// The lowest and highest value of each coordinate. A free one that leaves them has dislocated:
    /// the step fails. They exert no force.
    pub range: [Vec6; 2],
}

/// A named body that is fixed or fused, and so rides on another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub body: BodyId,
    pub body_from_part: Frame,
}

/// A path that pulls with the force that the host gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tendon {
    pub name: String,
    pub path: Path,
}

/// Everything that the runtime knows of a joint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CompiledModel {
    pub name: String,
    pub description: String,
    pub side: Side,
    /// The start value of the parameter of the same name.
    pub quasi_static: bool,
    /// The ground, then the main joint's distal body, then the other moving bodies.
    pub bodies: Vec<Body>,
    pub parts: Vec<Part>,
    pub obstacles: Vec<Obstacle>,
    pub ligaments: Vec<Ligament>,
    pub tendons: Vec<Tendon>,
    pub contacts: Vec<Contact>,
    /// The fields that contacts and obstacles refer to by index.
    pub fields: Vec<Field>,
}

impl CompiledModel {
    pub fn moving_bodies(&self) -> &[Body] {
        &self.bodies[1..]
    }

    pub fn coordinate_count(&self) -> usize {
        6 * self.moving_bodies().len()
    }

    /// All coordinates in the reference pose.
    pub fn reference(&self) -> Vec<f64> {
        self.moving_bodies().iter().flat_map(|body| body.reference.iter().copied()).collect()
    }

    /// `ground_from_body` for every body, the ground first.
    #[cfg(feature = "cli")]
    pub fn poses(&self, coordinates: &[f64]) -> Vec<Frame> {
        let moving = self.moving_bodies().iter().zip(coordinates.chunks(6));
        let poses = moving.map(|(body, own)| body.joint.pose(&Vec6::from_column_slice(own)));
        std::iter::once(Frame::identity()).chain(poses).collect()
    }

    /// Every fibre's path in order, then every tendon's.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let fibres = self.ligaments.iter().flat_map(|ligament| &ligament.fibres).map(|fibre| &fibre.path);
        fibres.chain(self.tendons.iter().map(|tendon| &tendon.path))
    }
}
