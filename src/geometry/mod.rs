//! Meshes and fitted surfaces, and how they become the runtime's fields and sample points.

mod distance;
pub mod harmonics;
pub mod loft;
mod mesh;
mod nearest;
mod quadrature;
pub mod read;
pub mod sheet;
pub mod solid;

pub use mesh::Mesh;
pub use nearest::Nearest;

pub use crate::runtime::geometry::{CLUSTER, Cluster, Field, Frame, Mat3, Samples, Vec3, Vec6, perpendiculars};
