//! Draws a plot as SVG that needs no style sheet, so that it can be saved and edited as it is.

use indexmap::IndexSet;

use super::axis::Axis;
use super::{Mark, Palette, Plot, Series, fixed, numbers};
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

const DOT: &str = "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0";
/// A second run has these in place of dots.
const BLOCK: &str = "m-2.9-2.9h5.8v5.8h-5.8";
/// A diamond, a square and a triangle, to tell published sources apart.
const OPEN_MARKS: [&str; 3] = ["m-5 0l5-5 5 5-5 5", "m-3.6-3.6h7.2v7.2h-7.2", "m-4.6 3.4l4.6-8 4.6 8"];

/// A plot with its axes chosen.
pub struct Canvas<'a> {
    plot: &'a Plot,
    palette: &'a Palette,
    title: String,
    /// Those that are drawn, in that order.
    series: Vec<&'a Series>,
    x: Axis,
    y: Axis,
    /// Of the values on the y axis.
    pub decimals: usize,
}

impl<'a> Canvas<'a> {
    pub fn of(plot: &'a Plot, palette: &'a Palette) -> Self {
        let (mut series, title) = plot.drawn();
        series.sort_by_key(|series| series.mark);
        let [x, y] = axes(plot, &series);
        let decimals = numbers::decimals(series.iter().flat_map(|own| own.finite()).map(|point| point.1));
        Self { plot, palette, title, series, x, y, decimals }
    }

    /// The page has a key of its own, so the legend lies below the picture's edge until it is saved.
    pub fn svg(&self) -> String {
        let (x_axis, height) = self.x_axis();
        let (legend, whole) = self.legend(height + LINE);
        let marks: String = self.series.iter().map(|series| self.marks(series)).collect();
        let title_size = (11.0 * (WIDTH - 16.0) / length(&self.title)).min(13.0);
        let axes = [self.x.range, self.x.ends, self.y.range, self.y.ends].concat();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {WIDTH} {height:.0}\" data-whole=\"{whole:.0}\" data-axes=\"{}\" \
             font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" fill=\"{INK}\" role=\"img\" \
             aria-label=\"{title}\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
             <text x=\"8\" y=\"19\" font-size=\"{title_size:.1}\" font-weight=\"bold\">{title}</text>\n\
             {}{marks}{x_axis}{legend}<path class=\"cursor\"/></svg>",
            axes.iter().map(f64::to_string).collect::<Vec<_>>().join(" "),
            self.y_axis(),
            title = escape(&self.title),
        )
    }

    pub fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.series.iter().flat_map(|series| series.finite())
    }

    pub fn draws(&self, series: &Series) -> bool {
        self.series.iter().any(|own| own.key() == series.key())
    }

    /// A small picture of a series' mark, blank if it is not drawn.
    pub fn swatch(&self, series: &Series) -> String {
        let mark = if self.draws(series) { self.sample(series, (1.0, 10.0)) } else { String::new() };
        format!("<svg width=\"22\" height=\"12\" aria-hidden=\"true\">{}</svg>", mark.trim_end())
    }

    /// Where the published values come from.
    pub fn credit(&self) -> Option<String> {
        let sources = self.series.iter().filter(|own| !own.source.is_empty() && !own.points.is_empty());
        let sources = Vec::from_iter(sources.map(|own| own.source.as_str()).collect::<IndexSet<_>>());
        (!sources.is_empty()).then(|| format!("Open marks: {}", sources.join("; ")))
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
        let labels = self.series.iter().map(|series| self.plot.label(series));
        let labels: IndexSet<_> = labels.filter(|label| !label.is_empty()).collect();
        let needs = || labels.iter().map(|label| 34.0 + length(label));
        // Entries that do not fit on one line stand in columns.
        let column = if LEFT + needs().sum::<f64>() > WIDTH { needs().fold(0.0, f64::max) } else { 0.0 };
        for (label, need) in labels.iter().zip(needs()) {
            let width = need.max(column);
            if x > LEFT && x + width > WIDTH + 8.0 {
                (x, y) = (LEFT, y + LINE);
            }
            let named = self.series.iter().filter(|series| self.plot.label(series) == *label);
            svg.extend(named.map(|series| self.sample(series, (x, y))));
            svg += &text((x + 21.0, y), "start", 0.0, label);
            x += width;
        }
        if let Some(credit) = self.credit() {
            y += LINE;
            let size = (12.0 * (RIGHT - LEFT) / length(&credit)).min(10.0);
            svg += &format!("<g font-size=\"{size:.1}\">{}</g>", text((LEFT, y), "start", 0.0, &credit));
        }
        let bottom = if svg.is_empty() { top - 8.0 } else { y + 10.0 };
        (svg, bottom)
    }

    /// A series' mark, to stand before a line of text that starts here.
    fn sample(&self, series: &Series, (x, y): (f64, f64)) -> String {
        let outline = match series.mark {
            Mark::Bar => polyline(&[(x, y - 9.0), (x + 16.0, y - 9.0), (x + 16.0, y + 1.0), (x, y + 1.0)]) + "z",
            Mark::Line => polyline(&[(x, y - 4.0), (x + 16.0, y - 4.0)]),
            Mark::Dot | Mark::Published => self.symbol(series, (x + 8.0, y - 4.0)),
        };
        self.path(series, &outline, "")
    }

    /// In each category, every name has a slot of its own in each run. This gives their width, and a series' offset.
    fn slot(&self, series: &Series) -> (f64, f64) {
        let slots: IndexSet<_> = self.series.iter().map(|own| (own.key(), own.run)).collect();
        let count = slots.len().max(1) as f64;
        let width = (0.72 / count).min(WIDEST_BAR / (self.x.place(1.0) - self.x.place(0.0)));
        let has_bars = !self.plot.categories.is_empty() && self.series.iter().any(|own| own.mark == Mark::Bar);
        let slot = slots.get_index_of(&(series.key(), series.run)).filter(|_| has_bars);
        (width, slot.map_or(0.0, |slot| width * (slot as f64 + 0.5 - 0.5 * count)))
    }

    /// How far along x a series is drawn from its points.
    pub fn shift(&self, series: &Series) -> f64 {
        self.slot(series).1
    }

    fn marks(&self, series: &Series) -> String {
        let (width, shift) = self.slot(series);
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
        let mut svg = self.path(series, &outline, &format!("<title>{}</title>", escape(&self.plot.label(series))));

        // Bars carry their values, if there is room for all of them.
        let room = self.x.place(width) - self.x.place(0.0);
        let widest = || self.points().map(|point| length(&fixed(point.1, self.decimals))).fold(0.0, f64::max);
        if series.mark == Mark::Bar && 0.75 * widest() < room {
            let value = |point: (f64, f64)| {
                let (x, y) = place(&(point.0, point.1.max(0.0)));
                text((x, y - 3.0), "middle", 0.0, &fixed(point.1, self.decimals))
            };
            svg += &format!("<g font-size=\"9\">{}</g>\n", series.finite().map(value).collect::<String>());
        }
        svg
    }

    fn symbol(&self, series: &Series, (x, y): (f64, f64)) -> String {
        let is_source = |name: &&str| self.series.iter().all(|own| own.key() != *name || own.mark == Mark::Published);
        let sources: IndexSet<_> = self.series.iter().map(|own| own.key()).filter(is_source).collect();
        let shape = match (series.mark, series.run) {
            (Mark::Dot, Some(1)) => BLOCK,
            (Mark::Dot, _) => DOT,
            _ => OPEN_MARKS[sources.get_index_of(series.key()).unwrap_or(0) % OPEN_MARKS.len()],
        };
        format!("M{x:.1} {y:.1}{shape}z")
    }

    /// A second run is dashed or pale.
    fn path(&self, series: &Series, outline: &str, title: &str) -> String {
        let (colour, is_second) = (self.palette.colour(series.key()), series.run == Some(1));
        let marks = || self.series.iter().filter(|other| other.key() == series.key()).map(|other| other.mark);
        // A published value takes the colour of its curve, but would be lost on a bar of its own colour.
        let rim = if marks().any(|mark| matches!(mark, Mark::Line | Mark::Dot)) { colour } else { INK };
        let dashes = if is_second { " stroke-dasharray=\"5 3\"" } else { "" };
        let style = match series.mark {
            Mark::Bar | Mark::Dot if is_second => {
                format!("fill=\"{colour}\" fill-opacity=\"0.45\" stroke=\"{colour}\"")
            }
            Mark::Bar => format!("fill=\"{colour}\""),
            Mark::Dot => format!("fill=\"{colour}\" stroke=\"#fff\" stroke-width=\"0.5\""),
            Mark::Line => {
                format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.8\" stroke-linejoin=\"round\"{dashes}")
            }
            Mark::Published => format!("fill=\"none\" stroke=\"{rim}\" stroke-width=\"1.4\""),
        };
        format!("<path d=\"{outline}\" {style}>{title}</path>\n")
    }
}

fn axes(plot: &Plot, series: &[&Series]) -> [Axis; 2] {
    let points = || series.iter().flat_map(|series| series.finite());
    let (across, up) = ([LEFT, RIGHT], [TOP + 200.0, TOP]);
    if plot.diagonal {
        let both = || points().flat_map(|(x, y)| [x, y]);
        return [[LEFT, LEFT + 300.0], [TOP + 300.0, TOP]].map(|ends| Axis::covering(both(), 0.06, ends));
    }
    let x = if plot.categories.is_empty() {
        let has_marks = series.iter().any(|series| series.mark >= Mark::Dot);
        Axis::covering(points().map(|point| point.0), if has_marks { 0.03 } else { 0.0 }, across)
    } else {
        Axis::covering([-0.5, plot.categories.len() as f64 - 0.5].into_iter(), 0.0, across)
    };
    // Bars need their foot, and values that come near zero are judged best against it.
    let heights = || points().map(|point| point.1);
    let is_low = heights().fold(f64::MAX, f64::min) < 0.5 * heights().fold(0.0, f64::max);
    let foot = (is_low || !plot.categories.is_empty()).then_some(0.0);
    [x, Axis::covering(heights().chain(foot), 0.05, up)]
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
