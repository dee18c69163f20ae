//! The page: one file that holds its styles, scripts and data, and may fetch nothing.

use super::scene::Scene;
use super::{Report, escape, outline, parameters, payload};
use crate::table::Results;

const PAGE: &str = include_str!("viewer/page.html");
const STYLE: &str = include_str!("viewer/page.css");
const SCRIPTS: [&str; 7] = [
    include_str!("viewer/space.js"),
    include_str!("viewer/scene.js"),
    include_str!("viewer/raster.js"),
    include_str!("viewer/shade.js"),
    include_str!("viewer/view.js"),
    include_str!("viewer/cameras.js"),
    include_str!("viewer/page.js"),
];

impl Report<'_> {
    /// The whole page. `command` is shown as what made it.
    pub fn html(&self, command: &str) -> String {
        let scene = Scene::of(self);
        let (data, shown) = payload::pack(&scene, self.is_timed());
        let (summaries, mut notes): (Vec<_>, Vec<_>) =
            self.notes.iter().cloned().partition(|note| note.trim_end().contains('\n'));
        if shown < self.moments.len() {
            notes.push(format!("The 3D view shows {shown} of the {} frames; the plots show all.", self.moments.len()));
        }
        let drive = &scene.moments[0].drive;
        let about = format!("{}. {}", outline(self.model, drive), self.model.description);

        // One pass, so that a name which looks like a slot stays text.
        let fill = |(at, piece): (usize, &str)| match piece {
            _ if at % 2 == 0 => piece.to_owned(),
            "title" => escape(&self.title),
            "about" => escape(&about),
            "command" => escape(command),
            "version" => env!("CARGO_PKG_VERSION").to_owned(),
            "notes" => notes.iter().map(|note| format!("<p>{}</p>\n", escape(note))).collect(),
            "plots" => {
                let plots = self.plots.iter().cloned().chain(self.frame_plots());
                plots.map(|plot| format!("<figure>{}</figure>\n", plot.svg())).collect()
            }
            "summaries" => summaries.iter().map(|text| summary(text)).collect(),
            "results" => self.tables.iter().map(|(title, results)| table(title, results)).collect(),
            "parameters" => parameters(self.model, drive).iter().map(|(title, parts)| table(title, parts)).collect(),
            "style" => STYLE.to_owned(),
            "data" => data.clone(),
            "scripts" => SCRIPTS.join("\n"),
            _ => unreachable!("the page has no slot {piece}"),
        };
        PAGE.split("@@").enumerate().map(fill).collect()
    }
}

fn summary(text: &str) -> String {
    format!("<h2>Summary</h2>\n<pre>{}</pre>\n", text.trim_end().lines().map(escape).collect::<Vec<_>>().join("\n"))
}

fn table(title: &str, results: &Results) -> String {
    let numeric = results.numeric();
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cell = |(text, &numeric): (&String, &bool)| {
            format!("<{tag}{}>{}</{tag}>", if numeric { " class=\"number\"" } else { "" }, escape(text))
        };
        format!("<tr>{}</tr>\n", cells.iter().zip(&numeric).map(cell).collect::<String>())
    };
    let rows: String = results.rounded().iter().enumerate().map(row).collect();
    format!("<div class=\"table\"><h3>{}</h3>\n<div><table>\n{rows}</table></div></div>\n", escape(title))
}
