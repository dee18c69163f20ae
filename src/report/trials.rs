//! A run's rows: their table, and the captions of those that are frames.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::Report;
use super::page::Grid;
use super::payload::MAX_FRAMES;
use super::plot::fixed;
use crate::runtime::{Coordinate, State};
use crate::table::units;

/// What a report is told of a row, beside its state.
#[derive(Default)]
pub struct Trial {
    pub condition: String,
    pub name: String,
    pub time: Option<f64>,
    /// Without one, it is the trial's first row; for a trial of one row, the first of that name, or else of all.
    pub neutral: Option<Neutral>,
    /// The state is of an altered model, which the view would draw wrongly, or is one of too many.
    pub is_undrawn: bool,
}

/// The pose that a row's changes are measured from.
#[derive(Clone)]
pub struct Neutral {
    pub name: String,
    /// Empty if it has no state.
    pub coordinates: Vec<f64>,
}

pub(super) struct Row {
    trial: Trial,
    /// Why it has no state, and so no numbers.
    status: Option<&'static str>,
    coordinates: Vec<f64>,
    loads: Vec<f64>,
}

/// What the page says of a frame.
#[derive(Serialize)]
pub(super) struct Caption {
    label: String,
    time: Option<f64>,
    /// The same for the frame of another run that shows the same trial.
    key: String,
}

impl Row {
    pub(super) fn new(trial: Trial, state: Result<&State, &'static str>) -> Self {
        let coordinates = state.map(|state| state.coordinates.clone()).unwrap_or_default();
        let loads = state.map(|state| Coordinate::all(coordinates.len()).map(|at| state.drive[at.load()]).collect());
        Self { trial, status: state.err(), coordinates, loads: loads.unwrap_or_default() }
    }

    fn label(&self, with_condition: bool) -> String {
        let Trial { condition, name, .. } = &self.trial;
        if with_condition && !condition.is_empty() { format!("{condition}, {name}") } else { name.clone() }
    }
}

impl Report<'_> {
    /// Each row's name, with its condition if they differ in that.
    pub(super) fn labels(&self) -> Vec<String> {
        let differ = self.rows.iter().any(|row| row.trial.condition != self.rows[0].trial.condition);
        self.rows.iter().map(|row| row.label(differ)).collect()
    }

    fn has_times(&self) -> bool {
        self.rows.iter().any(|row| row.trial.time.is_some_and(|time| time != 0.0))
    }

    /// One for each frame, and for the reference pose if there is none.
    pub(super) fn captions(&self) -> Vec<Caption> {
        if self.moments.is_empty() {
            let label = "Reference pose; tensions not computed".to_owned();
            return vec![Caption { label, time: None, key: String::new() }];
        }
        let (mut counts, has_times, is_timed) = (HashMap::<_, usize>::new(), self.has_times(), self.is_timed());
        let key = |Row { trial, .. }: &Row| {
            let count = counts.entry(trial.name.clone()).and_modify(|count| *count += 1).or_default();
            format!("{count} {}", trial.name)
        };
        let keys: Vec<_> = self.rows.iter().map(key).collect();
        let caption = |moment: &super::Moment| {
            let row = &self.rows[moment.row];
            let time =
                if is_timed { row.trial.time.or(Some(moment.time)) } else { row.trial.time.filter(|_| has_times) };
            Caption { label: row.label(true), time, key: keys[moment.row].clone() }
        };
        self.moments.iter().map(caption).collect()
    }

    /// Says which rows are no frames, given those that the 3D view has `kept`.
    pub(super) fn omissions(&self, kept: &[usize]) -> Option<String> {
        let (rows, frames) = (self.rows.len(), self.moments.len());
        let mut causes = IndexMap::<_, usize>::new();
        for row in &self.rows {
            let undrawn = row.trial.is_undrawn.then_some("only in the table");
            row.status.or(undrawn).into_iter().for_each(|cause| *causes.entry(cause).or_default() += 1);
        }
        let thinned = frames.saturating_sub(kept.len());
        causes
            .extend((thinned > 0).then_some(("left out to keep the page small, though the plots have them", thinned)));
        let causes: Vec<_> = causes.iter().map(|(cause, count)| format!("{count} {cause}")).collect();
        let shown = kept.len().min(frames);
        (shown < rows).then(|| format!("The 3D view shows {shown} of the {rows} rows: {}.", causes.join("; ")))
    }

    /// What each row is measured from, unless there is only one.
    fn neutrals(&self, labels: &[String]) -> Vec<Option<Neutral>> {
        let (mut trials, mut names) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (at, Row { trial, .. }) in self.rows.iter().enumerate() {
            trials.entry((&trial.condition, &trial.name)).or_default().push(at);
            names.entry(&trial.name).or_default().push(at);
        }
        let neutral = |Row { trial, .. }: &Row| {
            let peers = [&trials[&(&trial.condition, &trial.name)], &names[&trial.name]];
            let first = peers.into_iter().find(|peers| peers.len() > 1).map_or(0, |peers| peers[0]);
            let name = if peers[0].len() > 1 || labels[first].is_empty() {
                format!("row {}", first + 1)
            } else {
                labels[first].clone()
            };
            trial.neutral.clone().unwrap_or_else(|| Neutral { name, coordinates: self.rows[first].coordinates.clone() })
        };
        self.rows.iter().map(|row| (self.rows.len() > 1).then(|| neutral(row))).collect()
    }

    /// Each row's coordinates, their changes from neutral, and its loads. A simulation in time has its plots instead.
    pub(super) fn trials(&self, kept: &[usize]) -> Option<Grid> {
        if self.rows.is_empty() || self.is_timed() && self.rows[0].trial.condition.is_empty() {
            return None;
        }
        let mut frames = vec![None; self.rows.len()];
        kept.iter().filter(|&&at| at < self.moments.len()).for_each(|&at| frames[self.moments[at].row] = Some(at));
        // Of a very long run, only the frames are listed.
        let listed: Vec<_> =
            (0..frames.len()).filter(|&at| frames.len() <= MAX_FRAMES || frames[at].is_some()).collect();
        let (labels, many) = (self.labels(), self.rows.len() > 1);
        let neutrals = self.neutrals(&labels);

        let (mut lines, mut numeric) = (vec![Vec::new(); 1 + listed.len()], Vec::new());
        let mut column = |heading: String, is_numeric: bool, cell: &dyn Fn(usize) -> String| {
            let cells: Vec<_> = listed.iter().map(|&at| cell(at)).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                lines.iter_mut().zip([heading].into_iter().chain(cells)).for_each(|(line, cell)| line.push(cell));
                numeric.push(is_numeric);
            }
        };
        let status = |row: &Row| row.status.or(row.trial.is_undrawn.then_some("not drawn"));
        column("trial".into(), false, &|at| labels[at].clone());
        column("row".into(), true, &|at| if many { (at + 1).to_string() } else { String::new() });
        column("status".into(), false, &|at| status(&self.rows[at]).unwrap_or_default().into());
        if self.has_times() {
            column("time [s]".into(), true, &|at| self.rows[at].trial.time.map_or(String::new(), seconds));
        }
        let named = Coordinate::all(self.model.coordinate_count());
        let named: Vec<_> = named.filter_map(|at| Some((at, self.model.coordinate_name(at)?))).collect();
        let read = |values: &[f64], at: Coordinate| values.get(at.0).copied().unwrap_or(f64::NAN);
        for (own, name) in &named {
            let (unit, factor) = units::clinical(own.units()[0].symbol());
            let value = |at: usize| factor * read(&self.rows[at].coordinates, *own);
            let from =
                |at: usize| neutrals[at].as_ref().map_or(f64::NAN, |from| factor * read(&from.coordinates, *own));
            column(format!("{name} [{unit}]"), true, &|at| fixed(value(at), 2));
            column("Δ".into(), true, &|at| fixed(value(at) - from(at), 2));
        }
        column("Δ from".into(), false, &|at| neutrals[at].as_ref().map_or(String::new(), |from| from.name.clone()));
        for (own, name) in &named {
            if self.rows.iter().any(|row| read(&row.loads, *own).abs() > 0.0) {
                let heading = format!("{name} load [{}]", own.units()[2].symbol());
                column(heading, true, &|at| fixed(read(&self.rows[at].loads, *own), 2));
            }
        }
        let title = if many { "Trials" } else { "Pose" }.to_owned();
        Some(Grid { title, numeric, lines, frames: listed.iter().map(|&at| frames[at]).collect() })
    }
}

fn seconds(time: f64) -> String {
    ((1e6 * time).round() / 1e6).to_string()
}
