//! Turns the library's errors into the classes of `jointfmu.errors`.

use jointfmu::{Cause, Error, Failure};
use pyo3::prelude::*;

pub trait OrRaise<T>: Sized {
    /// `otherwise` names the class for an error that has none of its own.
    fn or_raise_as(self, otherwise: &str) -> PyResult<T>;

    fn or_raise(self) -> PyResult<T> {
        self.or_raise_as("InputError")
    }
}

impl<T, E: Into<anyhow::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise_as(self, otherwise: &str) -> PyResult<T> {
        self.map_err(|error| {
            let error = error.into();
            let (class, detail) = error.chain().find_map(classify).unwrap_or((otherwise, None));
            let arguments: Vec<_> = std::iter::once(format!("{error:#}")).chain(detail).collect();
            Python::attach(|py| {
                let arguments = pyo3::types::PyTuple::new(py, arguments)?;
                py.import("jointfmu.errors")?.getattr(class)?.call1(arguments).map(PyErr::from_value)
            })
            .unwrap_or_else(|failure| failure)
        })
    }
}

/// The class, and what it takes after the message.
fn classify(error: &(dyn std::error::Error + 'static)) -> Option<(&'static str, Option<String>)> {
    let solver = |failure: &Failure| ("SolverError", Some(cause(&failure.cause).to_owned()));
    if let Some(failure) = error.downcast_ref() {
        return Some(solver(failure));
    }
    Some(match error.downcast_ref()? {
        Error::Solver(failure) => solver(failure),
        Error::Model(_) => ("ModelError", None),
        Error::UnknownVariable { suggestion, .. } => ("UnknownNameError", suggestion.clone()),
        Error::UnknownLigament { .. } | Error::UnknownContact { .. } => ("UnknownNameError", None),
        _ => ("InputError", None),
    })
}

fn cause(cause: &Cause) -> &'static str {
    match cause {
        Cause::Dislocated { .. } => "dislocated",
        Cause::GimbalLock => "gimbal lock",
        Cause::Crushed { .. } => "crushed",
        Cause::NoEquilibrium => "no equilibrium",
        Cause::TooViolent => "too violent",
        Cause::Overflow => "overflow",
        _ => "failed",
    }
}
