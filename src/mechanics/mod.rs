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

pub use compiled::{Body, BodyId, CompiledModel};
pub use contact::{Contact, Instructions};
pub use drive::{CoordinateDrive, Drive, LigamentDrive, Material};
pub use evaluation::{Evaluation, Motion, Wanted};
pub use joint::{Joint, JointKind, Side};
pub use ligament::Ligament;
pub use path::{Obstacle, Path};
pub use readings::{BodyReading, ContactReading, LigamentReading, Readings};
pub use spatial::Vec6;

// What only the building and drawing of a model needs by name.
#[cfg(feature = "cli")]
pub use {
    compiled::{Part, Tendon},
    contact::{ContactLaw, PointPressure, Thickness},
    drive::BodyDrive,
    ligament::{Fibre, LigamentLaw},
    path::{Anchor, MAX_BEADS, MAX_SLIDE_BODIES, Shape, Span, Trace},
};
