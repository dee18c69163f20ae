//! The forces in a joint and their tangents, from pose and velocity. Knows nothing of FMI or files.

mod compiled;
mod contact;
mod drive;
mod evaluation;
#[cfg(test)]
pub mod fixtures;
mod inertia;
mod joint;
mod ligament;
mod loads;
mod path;
mod readings;
mod spatial;
#[cfg(test)]
mod tests;

pub use compiled::{Body, BodyId, CompiledModel, Part, Tendon};
pub use contact::{Contact, ContactLaw, Instructions, PointPressure, Thickness};
#[cfg(any(test, feature = "cli"))]
pub use drive::BodyDrive;
pub use drive::{CoordinateDrive, Drive, LigamentDrive, Material};
pub use evaluation::{Evaluation, Motion, Wanted};
pub use joint::{Joint, JointKind, Side};
pub use ligament::{Fibre, Ligament, LigamentLaw};
pub use path::{Anchor, MAX_BEADS, MAX_SLIDE_BODIES, Obstacle, Path, Shape, Span, Trace};
pub use readings::{BodyReading, ContactReading, LigamentReading, Readings};
pub use spatial::Vec6;
