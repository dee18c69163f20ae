//! What a calibration prints.

use super::data::Measurement;
use super::findings::Calibration;
use super::guard::Limit;
use crate::fit::problem::Estimate;
use crate::protocol::text::{aligned, figure, row};
use crate::table::units;

/// Gives the model's value for the measurement at an index.
type Predictor<'a> = &'a dyn Fn(usize) -> Option<f64>;

impl Calibration<'_> {
    pub(super) fn account(&self) -> String {
        let mut parts = vec![self.errors(false)];
        if self.held_out.contains(&true) {
            parts.push(self.errors(true));
        }
        let title = match self.study.writes_offsets {
            true => "Offsets, which are written into the model's frames",
            false => {
                "Offsets, which the rig reads on top of the model's outputs; --write-offsets puts them in the model"
            }
        };
        parts.extend(self.offsets().map(|offsets| format!("{title}:\n  {offsets}\n")));
        parts.push(self.passive_forces());
        parts.extend(self.dislocated("before", &self.before));
        parts.extend(self.dislocated("after", &self.after));
        parts.extend(self.list("The data does not determine", |at| !self.is_determined(at)));
        parts.extend(self.list("At a bound", |at| self.is_at_bound(at)));
        let [fit, all] = self.passes;
        parts.push(format!("The fit cost {fit:.0} passes through the trials, and {all:.0} with its checks.\n"));
        parts.join("\n")
    }

    /// The fitted offsets on one line, if there are any.
    fn offsets(&self) -> Option<String> {
        let offsets = self.study.offsets.iter().map(|&(_, at)| {
            let unknown = &self.study.problem.unknowns[at];
            let ((unit, factor), value) =
                (units::clinical(unknown.unit.symbol()), unknown.value(self.after.scores[at]));
            format!("{} {:+.2} {unit}", unknown.name.trim_end_matches(".offset"), factor * value)
        });
        Some(offsets.collect::<Vec<_>>().join(", ")).filter(|line| !line.is_empty())
    }

    /// RMS errors of the trials that were held out, or of the others.
    fn errors(&self, held_out: bool) -> String {
        let measurements = &self.study.data.measurements;
        let after = |at: usize| self.study.prediction(at, &self.after);
        let columns: [(&str, bool, Predictor); 4] = [
            ("before", true, &|at| self.study.prediction(at, &self.before)),
            ("after", true, &after),
            ("without offsets", self.offsets().is_some() && !self.study.writes_offsets, &|at| {
                Some(after(at)? - self.offset(&measurements[at]))
            }),
            ("cross-validated", !held_out && self.cross_validated.iter().any(Option::is_some), &|at| {
                self.cross_validated[at]
            }),
        ];
        let columns: Vec<_> = columns.into_iter().filter(|column| column.1).collect();
        let mut rows = vec![row("", ["count"].into_iter().chain(columns.iter().map(|column| column.0)))];
        for (is_loaded, variable) in
            [true, false].into_iter().flat_map(|is| self.outputs().into_iter().map(move |at| (is, at)))
        {
            let is_member = |own: &Measurement| {
                (own.variable, own.is_loaded, self.held_out[own.trial]) == (variable, is_loaded, held_out)
            };
            let members: Vec<_> = (0..measurements.len()).filter(|&at| is_member(&measurements[at])).collect();
            let (unit, factor) = self.shown(variable);
            let rms = |predict: Predictor| {
                let squares: Vec<_> =
                    members.iter().filter_map(|&at| Some(measurements[at].error(predict(at)?).powi(2))).collect();
                let rms = factor * (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
                let missing =
                    if squares.len() < members.len() { format!(" (of {})", squares.len()) } else { String::new() };
                figure(rms, if unit.is_empty() { 4 } else { 2 }) + &missing
            };
            let unit = if unit.is_empty() { String::new() } else { format!(" [{unit}]") };
            let label = format!("{}{unit}{}", self.variable(variable).name, if is_loaded { ", loaded" } else { "" });
            let cells = [members.len().to_string()].into_iter().chain(columns.iter().map(|column| rms(column.2)));
            rows.extend((!members.is_empty()).then(|| row(&label, cells)));
        }
        format!("RMS error of the {} trials\n{}", if held_out { "held-out" } else { "fitted" }, aligned(&rows))
    }

    /// The greatest forces in the unloaded joint: the three that are nearest their limits after the fit, and any beyond.
    fn passive_forces(&self) -> String {
        let first = self.study.data.labels.len();
        let peak = |limit: &Limit, estimate: &Estimate| {
            estimate.solutions[first..]
                .iter()
                .flatten()
                .map(|solved| limit.load(&solved.state))
                .fold(f64::NAN, f64::max)
        };
        let share = |limit: &Limit| peak(limit, &self.after) / limit.force;
        let mut limits: Vec<_> = self.study.guard.limits.iter().collect();
        limits.sort_by(|a, b| share(b).total_cmp(&share(a)));
        let mut rows = vec![row("", ["before", "after", "limit"])];
        for (_, limit) in limits.into_iter().enumerate().take_while(|&(rank, limit)| rank < 3 || share(limit) > 1.0) {
            let forces =
                [peak(limit, &self.before), peak(limit, &self.after), limit.force].map(|force| figure(force, 0));
            let remark = (share(limit) > 1.0).then(|| "over-tight".to_owned());
            rows.push(row(&limit.name, forces.into_iter().chain(remark)));
        }
        format!("Greatest passive forces [N]\n{}", aligned(&rows))
    }

    fn dislocated(&self, when: &str, estimate: &Estimate) -> Option<String> {
        let trials = &self.study.data.labels;
        let failed = (0..estimate.solutions.len())
            .filter(|&case| estimate.solutions[case].as_ref().is_none_or(|own| own.share < 1.0));
        let mut labels: Vec<_> =
            failed.map(|case| trials.get(case).map_or("the unloaded joint", String::as_str)).collect();
        labels.dedup();
        (!labels.is_empty()).then(|| format!("Dislocated {when} the fit:\n{}", filled(&labels)))
    }

    fn list(&self, title: &str, is_listed: impl Fn(usize) -> bool) -> Option<String> {
        let unknowns = &self.study.problem.unknowns;
        let listed: Vec<_> = (0..unknowns.len()).filter(|&at| is_listed(at)).map(|at| &unknowns[at]).collect();
        let mut text = format!("{title} ({} of {}):\n", listed.len(), unknowns.len());
        let mut rest: Vec<_> = listed.iter().map(|unknown| unknown.name.as_str()).collect();
        for (lead, end) in [("stiffness of ", ".stiffness"), ("reference strain of ", ".reference_strain")] {
            let bundle = |name: &str| Some(name.strip_prefix("ligament.")?.strip_suffix(end)?.to_owned());
            let mut names: Vec<_> = rest.extract_if(.., |name| bundle(name).is_some()).filter_map(bundle).collect();
            names.iter_mut().take(1).for_each(|first| first.insert_str(0, lead));
            text += &filled(&names);
        }
        let bundle = |name: &str| {
            let (bundle, end) = name.strip_prefix("ligament.")?.split_once('.')?;
            (end.starts_with("origin.") || end.starts_with("insertion.")).then(|| bundle.to_owned())
        };
        let mut moved: Vec<_> = rest.extract_if(.., |name| bundle(name).is_some()).filter_map(bundle).collect();
        moved.dedup();
        moved.iter_mut().take(1).for_each(|first| first.insert_str(0, "some coordinates of the ends of "));
        text += &(filled(&moved) + &filled(&rest));
        (!listed.is_empty()).then_some(text)
    }
}

/// Items with commas between them, in indented lines that fit a terminal.
fn filled(items: &[impl AsRef<str>]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items.iter().map(AsRef::as_ref) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < 98 => *line += &format!(", {item}"),
            _ => lines.push(format!("  {item}")),
        }
    }
    lines.join(",\n") + if lines.is_empty() { "" } else { "\n" }
}
