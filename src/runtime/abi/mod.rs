//! The C ABI of FMI 2.0 and 3.0: two thin adapters over one component.
//!
//! # Safety
//!
//! Every exported function relies on the standard's contract: a pointer is null or valid for the
//! length given with it, an instance is not used after it is freed, and one thread uses it at a time.
//! Everything else that a host passes is checked.

mod component;
mod fmi2;
mod fmi3;
mod location;
mod log;
mod openmodelica;
mod raw;
mod shared;

use std::ffi::c_int;

/// `fmi2Status` and `fmi3Status`. A step never returns Discard, as some hosts retry the same step for ever.
pub type Status = c_int;

const OK: Status = 0;
const WARNING: Status = 1;
const DISCARD: Status = 2;
const ERROR: Status = 3;
