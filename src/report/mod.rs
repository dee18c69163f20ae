//! One-file HTML reports and VTK series.
//!
//! A [`Report`] collects states and plots, and becomes a [`Page`], which can be read back and set beside another.
//! The page's plots are SVG made here; its 3D view is drawn by the scripts in `viewer/` from what `payload` packs.

mod figures;
mod html;
mod insertions;
mod packing;
mod page;
mod payload;
mod plot;
mod scene;
mod sheets;
mod surface;
#[cfg(test)]
mod tests;
mod trials;
mod vtk;

pub use figures::{outline, parameters};
pub use insertions::Insertions;
pub use page::Page;
pub use plot::{CUT, Plot};
pub use trials::{Neutral, Trial};
pub use vtk::is_vtk_file;

use crate::geometry::Vec3;
use crate::model::{Built, Scenery};
use crate::runtime::{CompiledModel, Drive, Readings, State};
use crate::table::Results;

/// What a run has to show.
pub struct Report<'a> {
    title: String,
    model: &'a CompiledModel,
    scenery: &'a [Scenery],
    removed: &'a [String],
    rows: Vec<trials::Row>,
    moments: Vec<Moment>,
    insertions: Insertions,
    notes: Vec<String>,
    plots: Vec<Plot>,
    tables: Vec<(String, Results)>,
}

/// One frame of the 3D view.
#[derive(Clone)]
struct Moment {
    /// Its place among the report's rows.
    row: usize,
    time: f64,
    drive: Drive,
    coordinates: Vec<f64>,
    readings: Readings,
    /// Each fibre, then each tendon, in the ground's frame.
    paths: Vec<Vec<Vec3>>,
    /// For each contact, the points that have worn, and how deep.
    wear: Vec<Vec<(u32, f32)>>,
}

impl Moment {
    fn new(model: &CompiledModel, row: usize, state: &State) -> Self {
        let paths = state.traces(model).into_iter().map(|trace| trace.points).collect();
        let wear = model.contacts().zip(&state.pasts).map(|(contact, past)| {
            let depths = contact.wear.iter().flat_map(|wear| wear.depths(past)).map(|depth| depth as f32);
            (0..).zip(depths).filter(|&(_, depth)| depth > 0.0).collect()
        });
        let State { time, drive, coordinates, readings, .. } = state.clone();
        Self { row, time, drive, coordinates, readings, paths, wear: wear.collect() }
    }
}

impl<'a> Report<'a> {
    /// `model` is the one that was built, or one fitted from it.
    pub fn new(title: &str, model: &'a CompiledModel, Built { scenery, removed, .. }: &'a Built) -> Self {
        let (rows, moments, insertions, notes, plots, tables) = Default::default();
        Self { title: title.to_owned(), model, scenery, removed, rows, moments, insertions, notes, plots, tables }
    }

    /// Adds a frame. A report with none shows the reference pose, unloaded.
    pub fn record(&mut self, label: &str, state: &State) {
        self.add(Trial { name: label.to_owned(), time: Some(state.time), ..Trial::default() }, Ok(state));
    }

    /// Adds a row for a trial that has no state, with a word for why.
    pub fn miss(&mut self, label: &str, status: &'static str) {
        self.add(Trial { name: label.to_owned(), ..Trial::default() }, Err(status));
    }

    /// Adds a row to the table of trials, and a frame if it has a state that can be drawn.
    pub fn add(&mut self, trial: Trial, state: Result<&State, &'static str>) {
        let drawn = state.ok().filter(|_| !trial.is_undrawn);
        self.moments.extend(drawn.map(|state| Moment::new(self.model, self.rows.len(), state)));
        self.rows.push(trials::Row::new(trial, state));
    }

    /// Marks insertions in the 3D view, and lists them.
    pub fn mark(&mut self, insertions: Insertions) {
        self.insertions = insertions;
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

    /// The whole page. `command` is shown as what made it.
    pub fn html(&self, command: &str) -> String {
        Page::of(self, command).html()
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
