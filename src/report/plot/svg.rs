//! Draws a plot as SVG that needs no style sheet, so that it can be saved and edited as it is.

use super::axis::Axis;
use super::{Mark, Plot, Series};
use crate::geometry::Vec3;
use crate::report::{escape, surface};

const WIDTH: f64 = 440.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 16.0;
const TOP: f64 = 34.0;
/// The height of a line of text.
const LINE: f64 = 16.0;
const WIDEST_BAR: f64 = 56.0;
const INK: &str = "#222";
/// Okabe and Ito's colours, which people with any colour vision tell apart, with grey and wine for their yellow.
const COLOURS: [&str; 8] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#882255"];

const DOT: &str = "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0";
/// A diamond, a square and a triangle, to tell published sources apart.
const OPEN_MARKS: [&str; 3] = ["m-5 0l5-5 5 5-5 5", "m-3.6-3.6h7.2v7.2h-7.2", "m-4.6 3.4l4.6-8 4.6 8"];

/// A plot with its axes chosen.
struct Canvas<'a> {
    plot: &'a Plot,
    x: Axis,
    y: Axis,
}

impl Plot {
    pub fn svg(&self) -> String {
        let canvas = Canvas::of(self);
        let (x_axis, axis_bottom) = canvas.x_axis();
        let (legend, height) = canvas.legend(axis_bottom + LINE);
        let mut layers: Vec<_> = self.series.iter().collect();
        layers.sort_by_key(|series| series.mark);
        let marks: String = layers.into_iter().map(|series| canvas.marks(series)).collect();
        let title_size = (11.0 * (WIDTH - 16.0) / length(&self.title)).min(13.0);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {WIDTH} {height:.0}\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" \
             fill=\"{INK}\" role=\"img\" aria-label=\"{title}\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
             <text x=\"8\" y=\"19\" font-size=\"{title_size:.1}\" font-weight=\"bold\">{title}</text>\n\
             {}{marks}{x_axis}{legend}{}</svg>",
            canvas.y_axis(),
            canvas.cursor(),
            title = escape(&self.title),
        )
    }
}

impl<'a> Canvas<'a> {
    fn of(plot: &'a Plot) -> Self {
        let points = || plot.series.iter().flat_map(|series| &series.points).filter(|(x, y)| (x + y).is_finite());
        let (across, up) = ([LEFT, RIGHT], [TOP + 200.0, TOP]);
        if plot.diagonal {
            let both = || points().flat_map(|&(x, y)| [x, y]);
            let x = Axis::covering(both(), 0.06, [LEFT, LEFT + 300.0]);
            return Self { plot, x, y: Axis::covering(both(), 0.06, [TOP + 300.0, TOP]) };
        }
        let x = if plot.categories.is_empty() {
            let has_marks = plot.series.iter().any(|series| series.mark >= Mark::Dot);
            Axis::covering(points().map(|point| point.0), if has_marks { 0.03 } else { 0.0 }, across)
        } else {
            Axis::covering([-0.5, plot.categories.len() as f64 - 0.5].into_iter(), 0.0, across)
        };
        // Bars need their foot, and values that come near zero are judged best against it.
        let heights = || points().map(|point| point.1);
        let is_low = heights().fold(f64::MAX, f64::min) < 0.5 * heights().fold(0.0, f64::max);
        let foot = (is_low || !plot.categories.is_empty()).then_some(0.0);
        Self { plot, x, y: Axis::covering(heights().chain(foot), 0.05, up) }
    }

    fn y_axis(&self) -> String {
        let ([bottom, top], [left, right]) = (self.y.ends, self.x.ends);
        let mut svg = String::new();
        for (y, label) in self.y.ticks() {
            let grid = if label.chars().all(|digit| "0.".contains(digit)) { "#b8b8b8" } else { "#ebebeb" };
            svg += &(rule((left, y), (right, y), grid) + &rule((left - 4.0, y), (left, y), INK));
            svg += &text((left - 7.0, y + 4.0), "end", 0.0, &label);
        }
        if self.plot.diagonal {
            svg += &rule((left, bottom), (right, top), "#888");
        }
        svg + &rule((left, top), (left, bottom), INK)
            + &text((16.0, 0.5 * (top + bottom)), "middle", -90.0, &self.plot.y_label)
    }

    /// The axis, and how far down it reaches.
    fn x_axis(&self) -> (String, f64) {
        let (bottom, [left, right]) = (self.y.ends[0], self.x.ends);
        let categories = &self.plot.categories;
        let named = (0..).zip(categories).map(|(at, name)| (self.x.place(f64::from(at)), name.clone()));
        let ticks = if categories.is_empty() { self.x.ticks() } else { named.collect() };
        let longest = ticks.iter().map(|tick| length(&tick.1)).fold(0.0, f64::max);
        let crowded = longest + 3.0 > (right - left) / ticks.len() as f64;
        // Slanted labels must not leave the picture on the left.
        let room = ticks.iter().map(|(x, label)| x / length(label)).fold(0.8, f64::min);
        let slant = room.acos();

        let mut svg = rule((left, bottom), (right, bottom), INK);
        for (x, label) in &ticks {
            svg += &rule((*x, bottom), (*x, bottom + 4.0), INK);
            svg += &if crowded {
                text((x + 3.0, bottom + 14.0), "end", -slant.to_degrees(), label)
            } else {
                text((*x, bottom + 17.0), "middle", 0.0, label)
            };
        }
        let below = bottom + 20.0 + if crowded { longest * slant.sin() } else { 0.0 };
        if self.plot.x_label.is_empty() {
            return (svg, below);
        }
        (svg + &text((0.5 * (left + right), below + 14.0), "middle", 0.0, &self.plot.x_label), below + 18.0)
    }

    /// The legend in rows from `top`, and how far down it reaches. Each name is listed once, with all its marks.
    fn legend(&self, top: f64) -> (String, f64) {
        let (mut svg, mut x, mut y) = (String::new(), LEFT, top);
        let names: Vec<_> = self.names().into_iter().filter(|name| !name.is_empty()).collect();
        let needs = || names.iter().map(|name| 34.0 + length(name));
        // Entries that do not fit on one line stand in columns.
        let column = if LEFT + needs().sum::<f64>() > WIDTH { needs().fold(0.0, f64::max) } else { 0.0 };
        for (&name, need) in names.iter().zip(needs()) {
            let width = need.max(column);
            if x > LEFT && x + width > WIDTH + 8.0 {
                (x, y) = (LEFT, y + LINE);
            }
            let corners = [(x, y - 9.0), (x + 16.0, y - 9.0), (x + 16.0, y + 1.0), (x, y + 1.0)];
            for series in self.plot.series.iter().filter(|series| series.name == name) {
                let outline = match series.mark {
                    Mark::Bar => polyline(&corners),
                    Mark::Line => polyline(&[(x, y - 4.0), (x + 16.0, y - 4.0)]),
                    Mark::Dot | Mark::Published => self.symbol(series, (x + 8.0, y - 4.0)),
                };
                svg += &self.path(series, &outline);
            }
            svg += &text((x + 21.0, y), "start", 0.0, name);
            x += width;
        }
        let bottom = if svg.is_empty() { top - 8.0 } else { y + 10.0 };
        (svg, bottom)
    }

    /// The distinct names, in order.
    fn names(&self) -> Vec<&str> {
        let names: indexmap::IndexSet<_> = self.plot.series.iter().map(|series| series.name.as_str()).collect();
        names.into_iter().collect()
    }

    fn marks(&self, series: &Series) -> String {
        // In each category, every name has a slot of its own.
        let slots = if self.plot.categories.is_empty() { Vec::new() } else { self.names() };
        let count = slots.len().max(1) as f64;
        let width = (0.72 / count).min(WIDEST_BAR / (self.x.place(1.0) - self.x.place(0.0)));
        let slot = slots.iter().position(|&name| name == series.name);
        let shift = slot.map_or(0.0, |slot| width * (slot as f64 + 0.5 - 0.5 * count));
        let place = |&(x, y): &(f64, f64)| (self.x.place(x + shift), self.y.place(y));
        let runs = series.points.split(|(x, y)| !(x + y).is_finite());
        let outline: String = match series.mark {
            Mark::Line => runs.map(|run| polyline(&run.iter().map(place).collect::<Vec<_>>())).collect(),
            Mark::Dot | Mark::Published => runs.flatten().map(|point| self.symbol(series, place(point))).collect(),
            Mark::Bar => {
                let half = 0.46 * width;
                let corners = |&(x, y): &(f64, f64)| [(x - half, 0.0), (x - half, y), (x + half, y), (x + half, 0.0)];
                runs.flatten().map(|point| polyline(&corners(point).each_ref().map(place))).collect()
            }
        };
        self.path(series, &outline)
    }

    fn symbol(&self, series: &Series, (x, y): (f64, f64)) -> String {
        let is_source =
            |name: &&str| self.plot.series.iter().all(|own| own.name != *name || own.mark == Mark::Published);
        let source = self.names().into_iter().filter(is_source).position(|name| name == series.name).unwrap_or(0);
        let shape = if series.mark == Mark::Dot { DOT } else { OPEN_MARKS[source % OPEN_MARKS.len()] };
        format!("M{x:.1} {y:.1}{shape}z")
    }

    fn path(&self, series: &Series, outline: &str) -> String {
        let place = self.names().iter().position(|&name| name == series.name).unwrap_or(0);
        let colour = COLOURS[place % COLOURS.len()];
        let marks = || self.plot.series.iter().filter(|other| other.name == series.name).map(|other| other.mark);
        // A published value takes the colour of its curve, but would be lost on a bar of its own colour.
        let rim = if marks().any(|mark| matches!(mark, Mark::Line | Mark::Dot)) { colour } else { INK };
        let dashes = if place < COLOURS.len() { "" } else { " stroke-dasharray=\"5 3\"" };
        let style = match series.mark {
            Mark::Bar => format!("fill=\"{colour}\""),
            Mark::Dot => format!("fill=\"{colour}\" stroke=\"#fff\" stroke-width=\"0.5\""),
            Mark::Line => {
                format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.8\" stroke-linejoin=\"round\"{dashes}")
            }
            Mark::Published => format!("fill=\"none\" stroke=\"{rim}\" stroke-width=\"1.4\""),
        };
        format!("<path d=\"{outline}\" {style}><title>{}</title></path>\n", escape(&series.name))
    }

    /// A line that the page moves to the place that it lists for each frame.
    fn cursor(&self) -> String {
        if self.plot.cursor.is_empty() {
            return String::new();
        }
        let inside = |x: f64| if (LEFT - 0.5..=RIGHT + 0.5).contains(&x) { x } else { f64::NAN };
        let places: Vec<_> = self.plot.cursor.iter().map(|&x| format!("{:.1}", inside(self.x.place(x)))).collect();
        let [bottom, top] = self.y.ends;
        format!("<path class=\"cursor\" d=\"M0 {top}V{bottom}\" data-places=\"{}\"/>\n", places.join(" "))
    }
}

/// About the width of a text in Helvetica at the plot's size.
fn length(text: &str) -> f64 {
    let width = |letter: char| match letter {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | 'I' | ' ' | '.' | ',' | '\'' | '-' => 3.5,
        'm' | 'w' | 'M' | 'W' => 10.0,
        'A'..='Z' => 8.2,
        _ => 6.7,
    };
    text.chars().map(width).sum()
}

fn polyline(points: &[(f64, f64)]) -> String {
    let points: Vec<_> = points.iter().map(|&(x, y)| Vec3::new(x, y, 0.0)).collect();
    let step =
        |(at, point): (usize, &Vec3)| format!("{}{:.2} {:.2}", if at == 0 { 'M' } else { 'L' }, point.x, point.y);
    surface::simplified(&points, 0.03).iter().enumerate().map(step).collect()
}

fn rule(from: (f64, f64), to: (f64, f64), colour: &str) -> String {
    format!("<path d=\"{}\" stroke=\"{colour}\" stroke-linecap=\"square\"/>\n", polyline(&[from, to]))
}

fn text((x, y): (f64, f64), anchor: &str, degrees: f64, words: &str) -> String {
    let turn =
        if degrees == 0.0 { String::new() } else { format!(" transform=\"rotate({degrees:.0} {x:.1} {y:.1})\"") };
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\"{turn}>{}</text>\n", escape(words))
}
