//! Meshes as solids: their pieces, mass and articular side, and the primitive shapes.

mod edges;
mod mass;
pub mod primitive;
mod sides;

pub use edges::Edges;
pub use mass::{Solid, volume};
pub use sides::{articular_side, face_away, is_closed, turns_its_back};
