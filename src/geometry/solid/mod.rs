//! Meshes as solids: their pieces, mass and articular side, and the primitive shapes.

mod edges;
mod mass;

pub use edges::Edges;
pub use mass::{Solid, volume};
