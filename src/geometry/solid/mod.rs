//! Meshes as solids: their pieces, mass and articular side, and the primitive shapes.

mod creases;
mod edges;
mod mass;
pub mod primitive;
mod sides;

pub use creases::{Sharp, faces};
pub use edges::Edges;
pub use mass::{Solid, volume};
pub use sides::{articular_side, face_away, facing_side, is_closed, plate_thickness, turns_its_back};
