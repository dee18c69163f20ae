//! Takes a joint through a plan's instants.

use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::HumanDuration;

use super::Plan;
use super::schedule::Instant;
use crate::Causality;
use crate::cli::output::progress;
use crate::cli::subject::Runner;
use crate::report::Report;

/// A report keeps every step up to this many, and evenly spaced ones past it.
const MAX_RECORDED: usize = 10_001;
/// A run is timed for this long, and the user is told if it will outlast the second.
const TIMED: Duration = Duration::from_secs(1);
const LONG: Duration = Duration::from_secs(60);
/// A result of more numbers than this gets a note. Each takes about this much memory, with its text.
const MANY_CELLS: usize = 20_000_000;
const BYTES_PER_CELL: f64 = 32.0;

pub struct Rows {
    /// At each instant; none from a failure until the next fresh start.
    pub outputs: Vec<Option<Vec<f64>>>,
    pub failures: usize,
}

impl Plan<'_> {
    /// It is an error only if every run fails.
    pub(super) fn run(
        &self,
        runner: &mut dyn Runner,
        outputs: &[usize],
        mut report: Option<&mut Report>,
    ) -> Result<Rows> {
        let (instants, runs) = (&self.schedule.instants, self.schedule.runs());
        let (count, cells) = (instants.len(), instants.len() * outputs.len());
        if cells > MANY_CELLS {
            eprintln!("note: {count} rows will take about {:.1} GB of memory", cells as f64 * BYTES_PER_CELL / 1e9);
        }
        let (bar, stride) = (progress("Simulating", count as u64), count.div_ceil(MAX_RECORDED));
        let (mut rows, mut is_timed) = (Rows { outputs: Vec::with_capacity(count), failures: 0 }, false);
        let is_recorded = |at: usize| at.is_multiple_of(stride) || at + 1 == count;
        if let Some(report) = report.as_mut().filter(|_| stride > 1) {
            let kept = (0..count).filter(|&at| is_recorded(at)).count();
            report.note(format!(
                "This page has {kept} of the result's {count} rows, evenly spaced. A peak between them is missed."
            ));
        }
        for (at, instant) in instants.iter().enumerate() {
            bar.inc(1);
            let (mut report, trial) =
                (report.as_mut().filter(|_| is_recorded(at)), self.trial(instant).unwrap_or_default());
            if !instant.starts && matches!(rows.outputs.last(), Some(None)) {
                report.iter_mut().for_each(|report| report.miss(trial, "failed"));
                rows.outputs.push(None);
                continue;
            }
            let before = at.checked_sub(1).map(|before| &instants[before]);
            let reached = self.reach(runner, before, instant).and_then(|()| runner.read(outputs));
            match reached.with_context(|| self.failure(before, instant)) {
                Ok(row) => rows.outputs.push(Some(row)),
                Err(error) if rows.failures + 1 == runs => return Err(error),
                Err(error) => {
                    bar.suspend(|| eprintln!("error: {error:#}"));
                    report.iter_mut().for_each(|report| report.miss(trial, "failed"));
                    rows.failures += 1;
                    rows.outputs.push(None);
                    continue;
                }
            }
            for warning in runner.warnings() {
                bar.suspend(|| eprintln!("warning: {}{warning}", self.place(instant)));
            }
            if let Some(report) = report {
                report.record(trial, &runner.solution()?);
            }
            if !is_timed && bar.elapsed() > TIMED {
                is_timed = true;
                let whole = bar.elapsed().mul_f64(count as f64 / (at + 1) as f64);
                if whole > LONG {
                    bar.suspend(|| eprintln!("note: {count} rows will take about {}", HumanDuration(whole)));
                }
            }
        }
        Ok(rows)
    }

    fn reach(&self, runner: &mut dyn Runner, before: Option<&Instant>, instant: &Instant) -> Result<()> {
        let fed = self.schedule.fed.iter().copied().zip(instant.values.iter().copied());
        match before {
            Some(before) if !instant.starts => {
                let changing = fed.filter(|&(variable, _)| self.variables[variable].causality != Causality::Parameter);
                runner.advance([before.time, instant.time], &changing.collect::<Vec<_>>())
            }
            _ => runner.begin(instant.time, &self.settings.iter().copied().chain(fed).collect::<Vec<_>>()),
        }
    }

    pub(super) fn trial(&self, instant: &Instant) -> Option<&str> {
        Some(&self.bound.first()?.trials.as_ref()?[instant.row])
    }

    /// The row and the trial, to start a message.
    fn place(&self, instant: &Instant) -> String {
        let row = self.tables.first().map(|table| table.place(instant.row));
        let trial = self.trial(instant).map(|trial| format!("trial {trial}"));
        [row, trial].into_iter().flatten().map(|part| part + ": ").collect()
    }

    fn failure(&self, before: Option<&Instant>, instant: &Instant) -> String {
        let seconds = |instant: &Instant| (instant.time * 1e9).round() / 1e9;
        let (place, to) = (self.place(instant), seconds(instant));
        match before.filter(|_| !instant.starts).map(seconds) {
            Some(from) => format!("{place}the step to {to} s failed (--stop {from} gives the run until then)"),
            None => place + "initialisation failed",
        }
    }
}
