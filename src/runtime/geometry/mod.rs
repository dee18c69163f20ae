//! Frames, wrenches, distance fields and sample points.

mod field;
mod frame;
mod samples;
pub mod spatial;

pub use field::{Field, Probe};
pub use frame::{Frame, Mat3, Vec3, perpendiculars, turn_by};
pub use samples::{CLUSTER, Cluster, Samples};
pub use spatial::{Mat6, Vec6};
