//! Rigid bodies: their coordinates, masses and poses.

mod coordinate;
mod joint;
mod kinematics;
mod mass;
mod part;

use serde::{Deserialize, Serialize};

pub use coordinate::{ARM, Axis, Coordinate};
pub use joint::{Joint, JointKind, Side};
pub use kinematics::Kinematics;
pub use mass::Mass;
pub use part::Part;

use super::geometry::Vec6;

/// An index into a model's bodies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BodyId(pub usize);

impl BodyId {
    /// The frame that all poses are given in, and in which the proximal body is fixed.
    pub const GROUND: Self = Self(0);

    /// The body at this place among the moving ones.
    pub const fn moving(index: usize) -> Self {
        Self(index + 1)
    }

    /// The body's place among the moving bodies; none for the ground.
    #[inline]
    pub fn moving_index(self) -> Option<usize> {
        self.0.checked_sub(1)
    }
}

/// What a shape or a point is fixed to: a body, or a [`Part`] that rides on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    /// The body that takes its loads, and in whose frame it is given.
    pub body: BodyId,
    /// Its index among [`Kinematics::poses`].
    pub pose: usize,
}

impl From<BodyId> for Site {
    fn from(body: BodyId) -> Self {
        Self { body, pose: body.0 }
    }
}

/// A rigid body. Each moving one has six coordinates against the ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub name: String,
    /// With all its parts, where the model file has them.
    pub mass: Mass,
    /// How the six coordinates place the body.
    pub joint: Joint,
    /// The coordinates in the reference pose, where every run starts.
    pub reference: Vec6,
    /// The lowest and highest value of each coordinate. A free one that leaves them has dislocated:
    /// the step fails. They exert no force.
    pub range: [Vec6; 2],
}
