//! The area-weighted points that stand for one surface of a contact.

use serde::{Deserialize, Serialize};

use super::Vec3;

/// Points in a cluster: the doubles in the widest vector register.
pub const CLUSTER: usize = 8;

/// Neighbouring points, laid out for the vector kernel.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(align(64))]
pub struct Cluster {
    /// The x, y and z coordinates in the body's frame, m.
    pub position: [[f64; CLUSTER]; 3],
    /// The area that each point stands for, m².
    pub area: [f64; CLUSTER],
    /// This surface's cartilage thickness at each point, m.
    pub thickness: [f64; CLUSTER],
}

impl Cluster {
    pub fn point(&self, lane: usize) -> Vec3 {
        Vec3::from_fn(|axis, _| self.position[axis][lane])
    }
}

/// A sampled surface.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Samples {
    pub clusters: Vec<Cluster>,
}
