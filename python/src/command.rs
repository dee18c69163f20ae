//! Calls into the command's own code.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use jointfmu::embedded::{self, Column};
use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::model::Model;
use crate::simulation::Frames;

#[pyclass(frozen, module = "jointfmu._native")]
pub struct Console(Arc<embedded::Console>);

#[pymethods]
impl Console {
    #[new]
    fn new(words: Vec<OsString>) -> Self {
        Self(embedded::Console::new(words))
    }

    fn run(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.0.run()).or_raise()
    }

    fn load(&self, py: Python<'_>, scale: f64) -> PyResult<Model> {
        py.detach(|| self.0.load(scale)).map(Model).or_raise_as("ModelError")
    }

    fn export(&self, py: Python<'_>, model: &Model, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.export(&model.0, &path)).or_raise()
    }

    fn report(
        &self,
        py: Python<'_>,
        model: &Model,
        frames: &Frames,
        title: &str,
        notes: Vec<String>,
    ) -> PyResult<String> {
        py.detach(|| self.0.report(&model.0, &frames.0, title, &notes)).or_raise()
    }

    fn interrupt(&self) {
        self.0.interrupt();
    }

    fn progress(&self) -> Option<(String, u64, Option<u64>)> {
        self.0.progress()
    }

    fn text(&self) -> (String, Vec<String>) {
        self.0.text()
    }
}

#[derive(FromPyObject, IntoPyObject)]
pub enum Cells {
    Numbers(Vec<f64>),
    Texts(Vec<String>),
}

#[pyfunction]
pub fn main(py: Python<'_>, words: Vec<OsString>) -> bool {
    py.detach(|| embedded::main(words))
}

#[pyfunction]
pub fn version() -> &'static str {
    env!("CARGO_PKG_VERSION")
}

#[pyfunction]
pub fn is_file(model: PathBuf) -> bool {
    embedded::is_file(&model)
}

#[pyfunction]
pub fn bundle(runtimes: Vec<PathBuf>) {
    embedded::bundle(runtimes);
}

#[pyfunction]
pub fn factor(given: &str, wanted: &str) -> PyResult<f64> {
    embedded::factor(given, wanted).or_raise()
}

#[pyfunction]
pub fn read_table(py: Python<'_>, path: PathBuf) -> PyResult<Vec<(String, Cells)>> {
    let cells = |(name, column)| match column {
        Column::Numbers(numbers) => (name, Cells::Numbers(numbers)),
        Column::Texts(texts) => (name, Cells::Texts(texts)),
    };
    Ok(py.detach(|| embedded::read_table(&path)).or_raise()?.into_iter().map(cells).collect())
}

#[pyfunction]
pub fn write_table(py: Python<'_>, path: PathBuf, columns: Vec<(String, String, Cells)>) -> PyResult<()> {
    let column = |(name, unit, cells)| match cells {
        Cells::Numbers(numbers) => (name, unit, Column::Numbers(numbers)),
        Cells::Texts(texts) => (name, unit, Column::Texts(texts)),
    };
    let columns: Vec<_> = columns.into_iter().map(column).collect();
    py.detach(|| embedded::write_table(&path, &columns)).or_raise()
}

#[pyfunction]
pub fn write_page(path: PathBuf, html: &str) -> PyResult<()> {
    embedded::write_page(&path, html).or_raise()
}
