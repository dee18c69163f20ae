//! The model file: reading it, checking it, and compiling it for the engine.

mod bodies;
mod built;
mod bundles;
pub mod cartilage;
mod checks;
mod compile;
mod contacts;
mod draft;
mod facing;
mod fields;
mod fuse;
mod insertions;
mod measures;
mod mirror;
mod parameters;
mod paths;
mod place;
mod remove;
mod replaced;
mod rewrite;
pub mod schema;
mod sharpness;
mod source;
mod space;
mod surfaces;
#[cfg(test)]
mod tests;

pub use built::{Built, Scenery};
pub use checks::names_side;
pub use fuse::Settled;
pub use place::suggestion;
pub use source::{FORMAT, Source};
