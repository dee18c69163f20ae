//! Vectors and the rigid transforms between frames.

use std::ops::Mul;

use nalgebra::UnitQuaternion;
use serde::{Deserialize, Serialize};

/// A point or a direction.
pub type Vec3 = nalgebra::Vector3<f64>;
/// A rotation, an inertia or a second derivative.
pub type Mat3 = nalgebra::Matrix3<f64>;

/// An orthogonal transform, named `parent_from_child` where it is used.
///
/// `rotation` may hold a reflection while a model is being mirrored; poses never do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The child's axes, as columns, in the parent.
    pub rotation: Mat3,
    /// The child's origin in the parent.
    pub origin: Vec3,
}

impl Frame {
    pub fn identity() -> Self {
        Self::at(Vec3::zeros())
    }

    /// A frame parallel to its parent.
    pub fn at(origin: Vec3) -> Self {
        Self { rotation: Mat3::identity(), origin }
    }

    /// A point of the child, in the parent.
    #[inline]
    pub fn point(&self, point: &Vec3) -> Vec3 {
        self.rotation * point + self.origin
    }

    /// A point of the parent, in the child.
    #[inline]
    pub fn local_point(&self, point: &Vec3) -> Vec3 {
        self.rotation.tr_mul(&(point - self.origin))
    }

    pub fn inverse(&self) -> Self {
        Self { rotation: self.rotation.transpose(), origin: -self.rotation.tr_mul(&self.origin) }
    }
}

impl Mul for Frame {
    type Output = Self;

    #[inline]
    fn mul(self, inner: Self) -> Self {
        Self { rotation: self.rotation * inner.rotation, origin: self.point(&inner.origin) }
    }
}

/// Two unit vectors that complete the unit vector `axis` to a right-handed triad.
pub fn perpendiculars(axis: &Vec3) -> [Vec3; 2] {
    let seed = if axis.x.abs() < 0.7 { Vec3::x() } else { Vec3::y() };
    let second = axis.cross(&seed).normalize();
    [second.cross(axis), second]
}

/// Rz Rx Ry, for angles about x, y and z. It is as continuous as they are, so its sign needs no memory.
pub fn turn_by(angles: &Vec3) -> UnitQuaternion<f64> {
    let about = |axis, angle| UnitQuaternion::from_axis_angle(&axis, angle);
    about(Vec3::z_axis(), angles.z) * about(Vec3::x_axis(), angles.x) * about(Vec3::y_axis(), angles.y)
}
