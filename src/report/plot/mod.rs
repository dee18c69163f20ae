//! Plots, as plain data. Their numbers are in the units that their labels state.

mod axis;
mod links;
mod numbers;
mod overlay;
mod palette;
mod readout;
mod svg;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub(super) use links::link;
pub(super) use numbers::fixed;
pub(super) use overlay::overlay;
pub(super) use palette::Palette;

/// Follows the name of a ligament that is cut. It is no part of the name, so the ligament keeps its colour.
pub const CUT: &str = " (cut)";

/// One pair of axes and what is drawn on them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plot {
    title: String,
    x_label: String,
    y_label: String,
    /// A bar plot's labels. They stand at x = 0, 1, 2 and so on.
    categories: Vec<String>,
    series: Vec<Series>,
    diagonal: bool,
    /// The most names that are drawn. The others are only read out.
    most: Option<usize>,
    /// For each run, the x of each frame.
    cursors: Vec<Cursor>,
    /// The names of the runs, if there are two.
    runs: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Cursor(#[serde(with = "numbers::list")] Vec<f64>);

/// Series of one name share a colour throughout a page.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Series {
    name: String,
    mark: Mark,
    #[serde(with = "numbers::pairs")]
    points: Vec<(f64, f64)>,
    /// Where published values come from.
    source: String,
    /// Which of two runs it belongs to, unless to both.
    run: Option<usize>,
    /// For each point, the states that it was read from, and then their frames.
    #[serde(skip)]
    states: Vec<Vec<links::Fingerprint>>,
    frames: Vec<Vec<usize>>,
}

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    Bar,
    Line,
    Dot,
    Published,
}

impl Plot {
    pub fn new(title: impl Into<String>, x_label: impl Into<String>, y_label: impl Into<String>) -> Self {
        Self { title: title.into(), x_label: x_label.into(), y_label: y_label.into(), ..Self::default() }
    }

    pub fn bars(
        title: impl Into<String>,
        y_label: impl Into<String>,
        categories: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let categories = categories.into_iter().map(|category| category.to_string()).collect();
        Self { categories, ..Self::new(title, "", y_label) }
    }

    /// One bar in each category.
    pub fn bar(self, name: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        self.with(name, Mark::Bar, (0..).map(f64::from).zip(values))
    }

    /// A curve, broken where a number is NaN.
    pub fn line(self, name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(name, Mark::Line, points)
    }

    pub fn dots(self, name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(name, Mark::Dot, points)
    }

    /// Values from the literature, as open marks. Named like a series of bars, they stand on those bars; otherwise beside.
    pub fn published(self, name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(name, Mark::Published, points)
    }

    /// Credits the series that was added last.
    pub fn source(mut self, source: impl Into<String>) -> Self {
        self.series.last_mut().expect("a source follows its series").source = source.into();
        self
    }

    /// Gives both axes one range and draws y = x, to compare measured and fitted values.
    pub fn diagonal(self) -> Self {
        Self { diagonal: true, ..self }
    }

    /// Where on the x axis each recorded frame is, so that the plot follows the 3D view. NaN hides the cursor.
    pub fn cursor(self, frames: impl IntoIterator<Item = f64>) -> Self {
        Self { cursors: vec![Cursor(frames.into_iter().collect())], ..self }
    }

    /// Draws only so many names: those that get furthest from zero.
    pub(super) fn at_most(self, most: usize) -> Self {
        Self { most: Some(most), ..self }
    }

    fn with(mut self, name: impl Into<String>, mark: Mark, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let (source, run, states, frames) = Default::default();
        let points = points.into_iter().collect();
        self.series.push(Series { name: name.into(), mark, points, source, run, states, frames });
        self
    }

    /// The series that are drawn, and the title, which says if they are not all.
    fn drawn(&self) -> (Vec<&Series>, String) {
        let mut reaches = IndexMap::<_, f64>::new();
        for series in &self.series {
            let reach = reaches.entry(series.key()).or_default();
            *reach = series.finite().map(|(_, y)| y.abs()).fold(*reach, f64::max);
        }
        let Some(most) = self.most.filter(|&most| reaches.len() > most) else {
            return (self.series.iter().collect(), self.title.clone());
        };
        let title = format!("{}: the {most} highest of {}", self.title, reaches.len());
        reaches.sort_by(|_, a, _, b| b.total_cmp(a));
        reaches.truncate(most);
        (self.series.iter().filter(|series| reaches.contains_key(series.key())).collect(), title)
    }

    /// A series' name, with its run's.
    fn label(&self, series: &Series) -> String {
        match series.run.and_then(|run| self.runs.get(run)) {
            Some(run) if *run != series.name => format!("{} · {run}", series.name),
            _ => series.name.clone(),
        }
    }
}

impl Series {
    fn key(&self) -> &str {
        uncut(&self.name)
    }

    fn finite(&self) -> impl Iterator<Item = (f64, f64)> {
        self.points.iter().copied().filter(|(x, y)| (x + y).is_finite())
    }
}

fn uncut(name: &str) -> &str {
    name.strip_suffix(CUT).unwrap_or(name)
}
