//! `jointfmu._native`: the Rust library for the Python package, which `_native.pyi` describes.
//!
//! Variables are indices here, and tables of numbers are the bytes of their rows. Whatever solves releases the GIL.

mod command;
mod errors;
mod model;
mod simulation;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        command::{Console, bundle, factor, is_file, main, read_table, version, write_page, write_table},
        model::Model,
        simulation::{Frames, Simulation},
    };
}
