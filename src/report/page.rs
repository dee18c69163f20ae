//! All that a page shows, as data. The page holds a copy, for its scripts and for a later comparison.

use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use super::{Plot, Report, outline, packing, parameters, payload, plot};
use crate::table::Results;

/// Raise the number when a page's data changes, here or in `payload`.
pub const FORMAT: &str = concat!(env!("CARGO_PKG_VERSION"), "/1");
/// The 3D view leaves out frames until a run's data is this small, so that the page can be mailed.
const MAX_BYTES: usize = 8_500_000;

/// One run, or two side by side.
#[derive(Serialize, Deserialize)]
pub struct Page {
    pub(super) title: String,
    pub(super) command: String,
    pub(super) runs: Vec<Run>,
    pub(super) plots: Vec<Plot>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Run {
    /// Empty unless it is one of two.
    pub name: String,
    pub about: String,
    pub notes: Vec<String>,
    pub summaries: Vec<String>,
    pub trials: Option<Grid>,
    pub results: Vec<Grid>,
    pub parameters: Vec<Grid>,
    /// What `payload` packed. It stands apart in the page.
    #[serde(skip)]
    pub scene: String,
}

/// A table as it is shown.
#[derive(Serialize, Deserialize)]
pub(super) struct Grid {
    pub title: String,
    pub numeric: Vec<bool>,
    /// The headings, then the rows.
    pub lines: Vec<Vec<String>>,
    /// For each row, the frame that a click on it shows.
    pub frames: Vec<Option<usize>>,
}

impl Grid {
    fn of(title: &str, table: &Results) -> Self {
        Self { title: title.to_owned(), numeric: table.numeric(), lines: table.rounded(), frames: Vec::new() }
    }
}

impl Page {
    pub(super) fn of(report: &Report, command: &str) -> Self {
        let mut plots: Vec<_> = report.plots.iter().cloned().chain(report.frame_plots()).collect();
        plot::link(&mut plots, &report.moments);
        let scene = Scene::of(report);
        let room = MAX_BYTES.saturating_sub(packing::pack(&plots).len()).max(MAX_BYTES / 4);
        let (packed, kept) = payload::pack(report, &scene, room);

        let (summaries, mut notes): (Vec<_>, Vec<_>) =
            report.notes.iter().cloned().partition(|note| note.trim_end().contains('\n'));
        let cut: Vec<_> = report.model.ligaments().filter(|own| report.is_cut(own)).map(|own| &*own.name).collect();
        notes.extend((!cut.is_empty()).then(|| format!("Cut: {}.", cut.join(", "))));
        notes.extend((!report.removed.is_empty()).then(|| format!("Removed: {}.", report.removed.join(", "))));
        notes.extend(report.omissions(&kept));

        let drive = &scene.moments[0].drive;
        let insertions = Some(("Insertions", report.insertions.table())).filter(|own| !own.1.is_empty());
        let parts = parameters(report.model, report.removed, drive).into_iter().chain(insertions);
        let run = Run {
            name: String::new(),
            about: format!("{}. {}", outline(report.model, drive), report.model.description),
            notes,
            summaries,
            trials: report.trials(&kept),
            results: report.tables.iter().map(|(title, table)| Grid::of(title, table)).collect(),
            parameters: parts.map(|(title, table)| Grid::of(title, &table)).collect(),
            scene: packed,
        };
        Self { title: report.title.clone(), command: command.to_owned(), runs: vec![run], plots }
    }

    /// Reads back the page of one run. Only its data is taken, and none of its markup or scripts.
    pub fn read(html: &str) -> Result<Self> {
        let after = |start: &str, end: char| Some(html.split_once(start)?.1.split_once(end)?.0);
        ensure!(html.contains("Made by jointfmu"), "this is not a report; --report writes one");
        let is_ours = after(" data-format=\"", '"') == Some(FORMAT);
        ensure!(is_ours, "another version of jointfmu wrote this report; write it again with this one");
        let data = |name: &str| after(&format!("<script class=\"{name}\" type=\"application/octet-stream\">"), '<');
        let unpack = || {
            let (mut page, scene): (Self, _) = (packing::unpack(data("page")?).ok()?, data("scene")?);
            packing::unpack::<IgnoredAny>(scene).ok()?;
            page.runs.first_mut()?.scene = scene.to_owned();
            Some(page)
        };
        let page = unpack().context("this report's data is damaged or cut short; write it again")?;
        ensure!(page.runs.len() == 1, "this is already a comparison; give the report of one run");
        Ok(page)
    }

    /// Two runs on one page, under these names.
    pub fn comparing(pages: [Self; 2], names: [String; 2], command: &str) -> Self {
        let (mut runs, mut plots) = (Vec::new(), [Vec::new(), Vec::new()]);
        for ((page, name), plots) in pages.into_iter().zip(&names).zip(&mut plots) {
            *plots = page.plots;
            for mut run in page.runs {
                run.notes.insert(0, format!("Made with {}", page.command));
                runs.push(Run { name: name.clone(), ..run });
            }
        }
        let title = format!("{} against {}", names[0], names[1]);
        Self { title, command: command.to_owned(), runs, plots: plot::overlay(plots, &names) }
    }
}
