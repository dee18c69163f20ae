//! Ligament-and-cartilage models of the knee and the wrist, as FMI 2.0 and 3.0 units.
//!
//! The product is the `jointfmu` command and the FMUs that it writes; see the README. Built without
//! default features, this crate is the runtime library that goes into every FMU.

#![warn(missing_docs)]

#[path = "../fmu-template/mod.rs"]
mod abi;
mod geometry;
mod mechanics;
mod solver;
mod unit;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod model;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod table;
#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
pub use cli::main;
