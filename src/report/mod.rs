//! One-file HTML reports and VTK series.
//!
//! A [`Report`] collects states and plots. The page's plots are SVG made here; its 3D view is drawn
//! by the scripts in `viewer/` from the data that `payload` packs.

mod figures;
mod html;
mod payload;
mod plot;
mod scene;
mod surface;
#[cfg(test)]
mod tests;
mod vtk;

pub use figures::{outline, parameters};
pub use plot::Plot;
pub use vtk::is_vtk_file;

use crate::geometry::Vec3;
use crate::model::Scenery;
use crate::runtime::{CompiledModel, Drive, Readings, State};
use crate::table::Results;

/// What a run has to show.
pub struct Report<'a> {
    title: String,
    model: &'a CompiledModel,
    scenery: &'a [Scenery],
    moments: Vec<Moment>,
    notes: Vec<String>,
    plots: Vec<Plot>,
    tables: Vec<(String, Results)>,
}

/// One frame of the 3D view.
#[derive(Clone)]
struct Moment {
    label: String,
    time: f64,
    drive: Drive,
    coordinates: Vec<f64>,
    readings: Readings,
    /// Each fibre, then each tendon, in the ground's frame.
    paths: Vec<Vec<Vec3>>,
}

impl Moment {
    fn new(model: &CompiledModel, label: &str, state: &State) -> Self {
        let paths = state.traces(model).into_iter().map(|trace| trace.points).collect();
        let State { time, drive, coordinates, readings, .. } = state.clone();
        Self { label: label.to_owned(), time, drive, coordinates, readings, paths }
    }
}

impl<'a> Report<'a> {
    pub fn new(title: &str, model: &'a CompiledModel, scenery: &'a [Scenery]) -> Self {
        let (moments, notes, plots, tables) = Default::default();
        Self { title: title.to_owned(), model, scenery, moments, notes, plots, tables }
    }

    /// Adds a frame. A report with none shows the reference pose, unloaded.
    pub fn record(&mut self, label: &str, state: &State) {
        self.moments.push(Moment::new(self.model, label, state));
    }

    /// Adds a paragraph below the title. Text of several lines keeps its layout, and goes below the plots.
    pub fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
    }

    /// Adds a plot, ahead of those of the recorded frames.
    pub fn plot(&mut self, plot: Plot) {
        self.plots.push(plot);
    }

    pub fn table(&mut self, title: &str, table: &Results) {
        self.tables.push((title.to_owned(), table.clone()));
    }

    /// Whether the frames follow each other in time, and are not separate trials.
    fn is_timed(&self) -> bool {
        self.moments.len() > 1 && self.moments.is_sorted_by(|before, after| before.time < after.time)
    }

    /// Each frame's time, or failing that, its number.
    pub fn clock(&self) -> Vec<f64> {
        if self.is_timed() {
            self.moments.iter().map(|moment| moment.time).collect()
        } else {
            (1..=self.moments.len().max(1)).map(|number| number as f64).collect()
        }
    }
}

/// Text as it must be written in HTML, SVG or any XML.
fn escape(text: &str) -> String {
    quick_xml::escape::escape(text.replace(|letter: char| letter.is_control(), " ")).into_owned()
}
