//! The model file: reading it, checking it, and compiling it for the engine.

mod bodies;
pub mod cartilage;
mod checks;
mod compile;
mod contacts;
mod insertions;
mod mirror;
mod paths;
mod place;
mod rewrite;
pub mod schema;
mod source;
mod space;
mod surfaces;
#[cfg(test)]
mod tests;

pub use compile::{Built, Scenery};
pub use place::suggestion;
pub use source::{FORMAT, Source};
