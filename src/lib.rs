//! Ligament-and-cartilage models of the knee and the wrist, to simulate and to export as FMI 2.0 and 3.0 units.
//!
//! A [`Model`] is a compiled joint with its start values, and a [`Simulation`] is one run of it. Variables have the
//! names, signs and SI units of the FMU, and the results are the FMU's.
//!
//! ```
//! # fn main() -> Result<(), jointfmu::Error> {
//! let mut knee = jointfmu::Model::load("knee")?;
//! knee.set("superior.load", 50.0)?;
//!
//! let mut run = knee.start()?;
//! run.set("flexion.target", 0.5)?;
//! run.step(0.01)?;
//! assert!(run.get("contact.medial.force")? > 10.0);
//! # Ok(())
//! # }
//! ```
//!
//! Built without default features, this crate is the runtime library that goes into every FMU, and has no Rust API.

#![warn(missing_docs)]

#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "the tools also build models with it"))]
mod runtime;

#[cfg(feature = "cli")]
mod api;
#[cfg(feature = "cli")]
mod build;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod fit;
#[cfg(feature = "cli")]
mod geometry;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod model;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod table;
#[cfg(test)]
#[path = "../tests/common/data.rs"]
mod testing;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::embedded;
#[cfg(feature = "cli")]
pub use {
    api::{Error, Key, Model, PressurePoint, SavedState, Simulation},
    cli::main,
    export::{Options as ExportOptions, Version},
    runtime::{Causality, Cause, Failure, Interface, Refusal, Side, Unit, Variable},
};
