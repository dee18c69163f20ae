//! Plots, as plain data. Their numbers are in the units that their labels state.

mod axis;
mod svg;

/// One pair of axes and what is drawn on them.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    title: String,
    x_label: String,
    y_label: String,
    /// A bar plot's labels. They stand at x = 0, 1, 2 and so on.
    categories: Vec<String>,
    series: Vec<Series>,
    diagonal: bool,
    cursor: Vec<f64>,
}

/// Series of one name share a colour.
#[derive(Clone, Debug)]
struct Series {
    name: String,
    mark: Mark,
    points: Vec<(f64, f64)>,
}

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// Gives both axes one range and draws y = x, to compare measured and fitted values.
    pub fn diagonal(self) -> Self {
        Self { diagonal: true, ..self }
    }

    /// Where on the x axis each recorded frame is, so that the plot follows the 3D view. NaN hides the cursor.
    pub fn cursor(self, frames: impl IntoIterator<Item = f64>) -> Self {
        Self { cursor: frames.into_iter().collect(), ..self }
    }

    fn with(mut self, name: impl Into<String>, mark: Mark, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.series.push(Series { name: name.into(), mark, points: points.into_iter().collect() });
        self
    }
}
