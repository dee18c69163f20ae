//! A compiled model.

use jointfmu::{Causality, Key, embedded};
use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::simulation::Simulation;

#[pyclass(frozen, module = "jointfmu._native")]
pub struct Model(pub jointfmu::Model);

#[pymethods]
impl Model {
    #[new]
    fn new(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        py.detach(|| jointfmu::Model::from_bytes(data)).map(Self).or_raise()
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Vec<u8>,) {
        (py.detach(|| self.0.to_bytes()),)
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn variables(&self) -> Vec<(&str, &str, &str, Option<f64>, &str)> {
        let kind = |causality| match causality {
            Causality::Parameter => "parameter",
            Causality::Tunable => "tunable",
            Causality::Input => "input",
            Causality::Output => "output",
        };
        let variables = self.0.variables().iter().enumerate();
        variables
            .map(|(at, own)| {
                (&*own.name, kind(own.causality), own.unit.symbol(), self.0.get(at).ok(), &*own.description)
            })
            .collect()
    }

    fn index(&self, name: &str) -> PyResult<usize> {
        name.index_in(self.0.variables()).or_raise()
    }

    fn with_values(&self, changes: Vec<(usize, f64)>) -> PyResult<Self> {
        let mut model = self.0.clone();
        changes.into_iter().try_for_each(|(index, value)| model.set(index, value)).or_raise()?;
        Ok(Self(model))
    }

    fn unstarted(&self, py: Python<'_>) -> Simulation {
        Simulation::new(py.detach(|| embedded::unstarted(&self.0)))
    }
}
