//! Shapes. The runtime needs only frames, fields and sample points; the rest builds them.

mod field;
mod frame;
mod samples;

#[cfg(feature = "cli")]
mod distance;
#[cfg(feature = "cli")]
pub mod harmonics;
#[cfg(feature = "cli")]
mod mesh;
#[cfg(feature = "cli")]
mod nearest;
#[cfg(feature = "cli")]
mod quadrature;
#[cfg(feature = "cli")]
pub mod read;
#[cfg(feature = "cli")]
pub mod sheet;
#[cfg(feature = "cli")]
pub mod solid;

pub use field::{Field, Probe};
pub use frame::{Frame, Mat3, Vec3, perpendiculars};
pub use samples::{CLUSTER, Cluster, Samples};
#[cfg(feature = "cli")]
pub use {mesh::Mesh, nearest::Nearest};
