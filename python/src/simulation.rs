//! One run of a model.

use std::time::{Duration, Instant};

use jointfmu::{Error, SavedState, embedded};
use pyo3::prelude::*;

use crate::errors::OrRaise;

/// A run of many steps comes back to Python this often, for Ctrl-C and the progress bar.
const TURN: Duration = Duration::from_millis(100);
const WIDTH: usize = size_of::<f64>();

#[pyclass(module = "jointfmu._native")]
pub struct Simulation {
    run: jointfmu::Simulation,
    warnings: Vec<String>,
}

#[pyclass(module = "jointfmu._native")]
pub struct Frames(pub embedded::Frames);

#[pymethods]
impl Frames {
    #[new]
    fn new() -> Self {
        Self(embedded::Frames::default())
    }

    fn record(&mut self, label: String, simulation: &Simulation) {
        self.0.record(label, &simulation.run);
    }
}

impl Simulation {
    pub fn new(run: jointfmu::Simulation) -> Self {
        Self { run, warnings: Vec::new() }
    }

    fn note(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        outcome.map(|()| self.warnings.extend(self.run.take_warning()))
    }

    fn append(&self, outputs: &[usize], bytes: &mut Vec<u8>) -> Result<(), Error> {
        outputs.iter().try_for_each(|&output| self.run.get(output).map(|value| bytes.extend(value.to_ne_bytes())))
    }

    /// `row` is the step's duration, and then the inputs.
    fn advance(&mut self, inputs: &[usize], row: &[u8]) -> Result<(), Error> {
        let mut numbers = row.as_chunks::<WIDTH>().0.iter().copied().map(f64::from_ne_bytes);
        let duration = numbers.next().unwrap_or(f64::NAN);
        inputs.iter().zip(numbers).try_for_each(|(&input, value)| self.run.set(input, value))?;
        let outcome = self.run.step(duration);
        self.note(outcome)
    }
}

#[pymethods]
impl Simulation {
    fn time(&self) -> f64 {
        self.run.time()
    }

    fn get(&self, index: usize) -> PyResult<f64> {
        self.run.get(index).or_raise()
    }

    fn read(&self, outputs: Vec<usize>) -> PyResult<Vec<u8>> {
        let mut bytes = Vec::with_capacity(WIDTH * outputs.len());
        self.append(&outputs, &mut bytes).map(|()| bytes).or_raise()
    }

    fn set(&mut self, index: usize, value: f64) -> PyResult<()> {
        self.run.set(index, value).or_raise()
    }

    fn restart(&mut self, py: Python<'_>, time: f64, changes: Vec<(usize, f64)>) -> PyResult<()> {
        let outcome = py.detach(|| self.run.restart(time, &changes));
        self.note(outcome).or_raise()
    }

    fn step(&mut self, py: Python<'_>, duration: f64) -> PyResult<()> {
        let outcome = py.detach(|| self.run.step(duration));
        self.note(outcome).or_raise()
    }

    /// Takes as many of the steps as one turn allows. Gives their count and outputs, and the error that stopped them.
    fn steps(
        &mut self,
        py: Python<'_>,
        inputs: Vec<usize>,
        rows: &[u8],
        outputs: Vec<usize>,
    ) -> (usize, Vec<u8>, Option<PyErr>) {
        let rows = rows.chunks_exact(WIDTH * (1 + inputs.len()));
        let (began, mut count, mut bytes) = (Instant::now(), 0, Vec::with_capacity(WIDTH * outputs.len() * rows.len()));
        let outcome = py.detach(|| {
            for row in rows {
                self.advance(&inputs, row).and_then(|()| self.append(&outputs, &mut bytes))?;
                count += 1;
                if began.elapsed() > TURN {
                    break;
                }
            }
            Ok::<_, Error>(())
        });
        (count, bytes, outcome.or_raise().err())
    }

    fn jacobian(&mut self, py: Python<'_>, outputs: Vec<usize>, inputs: Vec<usize>) -> PyResult<Vec<Vec<f64>>> {
        py.detach(|| self.run.jacobian(&outputs, &inputs)).or_raise()
    }

    /// Five numbers a point: its position, area and pressure.
    fn pressures(&self, py: Python<'_>, contact: &str) -> PyResult<Vec<u8>> {
        let points = py.detach(|| self.run.pressures(contact)).or_raise()?;
        let numbers = points.iter().flat_map(|point| point.position.into_iter().chain([point.area, point.pressure]));
        Ok(numbers.flat_map(f64::to_ne_bytes).collect())
    }

    fn save(&self) -> Vec<u8> {
        self.run.save().to_bytes()
    }

    fn restore(&mut self, saved: &[u8]) -> PyResult<()> {
        SavedState::from_bytes(saved).and_then(|saved| self.run.restore(&saved)).or_raise()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}
