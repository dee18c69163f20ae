//! Writes a page: one file that holds its styles, scripts and data, and may fetch nothing.

use super::page::{FORMAT, Grid, Run};
use super::plot::Palette;
use super::{Page, escape, packing};

const PAGE: &str = include_str!("viewer/page.html");
const STYLE: &str = include_str!("viewer/page.css");
const SCRIPTS: [&str; 13] = [
    include_str!("viewer/dom.js"),
    include_str!("viewer/space.js"),
    include_str!("viewer/raster.js"),
    include_str!("viewer/shade.js"),
    include_str!("viewer/maps.js"),
    include_str!("viewer/scene.js"),
    include_str!("viewer/cameras.js"),
    include_str!("viewer/view.js"),
    include_str!("viewer/player.js"),
    include_str!("viewer/plots.js"),
    include_str!("viewer/parts.js"),
    include_str!("viewer/stage.js"),
    include_str!("viewer/page.js"),
];

impl Page {
    pub fn html(&self) -> String {
        let each = |part: &dyn Fn(usize, &Run) -> String| -> String {
            self.runs.iter().enumerate().map(|(at, run)| part(at, run)).collect()
        };
        let tables = |at, run: &Run, grids: &[Grid]| grids.iter().map(|grid| table(grid, at, run)).collect();
        let data =
            |name, data: &str| format!("<script class=\"{name}\" type=\"application/octet-stream\">{data}</script>\n");

        // One pass, so that a name which looks like a slot stays text.
        let fill = |(at, piece): (usize, &str)| match piece {
            _ if at % 2 == 0 => piece.to_owned(),
            "format" => FORMAT.to_owned(),
            "title" => escape(&self.title),
            "command" => escape(&self.command),
            "version" => env!("CARGO_PKG_VERSION").to_owned(),
            "about" => each(&|_, run| about(run)),
            "trials" => each(&|at, run| tables(at, run, run.trials.as_slice())),
            "summaries" => each(&|_, run| run.summaries.iter().map(|text| summary(text, run)).collect()),
            "plots" => {
                let palette = Palette::of(&self.plots);
                self.plots.iter().map(|plot| plot.figure(&palette)).collect()
            }
            "results" => each(&|at, run| tables(at, run, &run.results)),
            "parameters" => each(&|at, run| tables(at, run, &run.parameters)),
            "style" => STYLE.to_owned(),
            "data" => data("page", &packing::pack(self)) + &each(&|_, run| data("scene", &run.scene)),
            "scripts" => SCRIPTS.join("\n"),
            _ => unreachable!("the page has no slot {piece}"),
        };
        PAGE.split("@@").enumerate().map(fill).collect()
    }
}

fn about(run: &Run) -> String {
    let name = if run.name.is_empty() { String::new() } else { format!("<b>{}</b> · ", escape(&run.name)) };
    let notes: String = run.notes.iter().map(|note| format!("<p>{}</p>\n", escape(note))).collect();
    format!("<div><p class=\"quiet\">{name}{}</p>\n{notes}</div>\n", escape(&run.about))
}

fn heading(title: &str, run: &Run) -> String {
    let title = if run.name.is_empty() { title.to_owned() } else { format!("{title}: {}", run.name) };
    format!("<h3>{}</h3>\n", escape(&title))
}

/// Indented lines stand in columns, and must not wrap. The others are prose.
fn summary(text: &str, run: &Run) -> String {
    let lines: Vec<_> = text.lines().collect();
    let block = |lines: &[&str]| {
        let texts = lines.iter().filter(|line| !line.is_empty()).map(|line| escape(line));
        if lines[0].starts_with(' ') {
            format!("<pre>{}</pre>\n", Vec::from_iter(texts).join("\n"))
        } else {
            texts.map(|text| format!("<p>{text}</p>\n")).collect()
        }
    };
    let blocks: String = lines.chunk_by(|a, b| a.starts_with(' ') == b.starts_with(' ')).map(block).collect();
    format!("<div class=\"summary\">{}{blocks}</div>\n", heading("Summary", run))
}

/// `place` is the run's among those of the page.
fn table(grid: &Grid, place: usize, run: &Run) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cell = |(text, &numeric): (&String, &bool)| {
            format!("<{tag}{}>{}</{tag}>", if numeric { " class=\"number\"" } else { "" }, escape(text))
        };
        let frame = at.checked_sub(1).and_then(|row| *grid.frames.get(row)?);
        let link = frame.map(|frame| format!(" data-run=\"{place}\" data-frame=\"{frame}\"")).unwrap_or_default();
        format!("<tr{link}>{}</tr>\n", cells.iter().zip(&grid.numeric).map(cell).collect::<String>())
    };
    let rows: String = grid.lines.iter().enumerate().map(row).collect();
    format!("<div class=\"table\">{}<div><table>\n{rows}</table></div></div>\n", heading(&grid.title, run))
}
