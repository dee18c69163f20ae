//! Takes a joint through a plan's instants.

use anyhow::{Context, Result};

use super::detour::MAX_COMPARED;
use super::schedule::Instant;
use super::{Plan, estimate};
use crate::Causality;
use crate::cli::output::progress;
use crate::cli::subject::{Runner, Subject};
use crate::report::Report;

/// A report keeps every step up to this many, and evenly spaced ones past it.
const MAX_RECORDED: usize = 10_001;

pub struct Rows {
    /// At each instant; none from a failure until the next fresh start.
    pub outputs: Vec<Option<Vec<f64>>>,
    pub failures: usize,
}

impl Plan<'_> {
    /// It is an error only if every run fails.
    pub(super) fn run(&self, subject: &Subject, outputs: &[usize], mut report: Option<&mut Report>) -> Result<Rows> {
        let (instants, runs) = (&self.schedule.instants, self.schedule.runs());
        let (count, runner) = (instants.len(), &mut *subject.runner()?);
        estimate::memory(count, outputs.len()).inspect(|note| eprintln!("note: {note}"));
        let (mut begun, mut doubtful) = (0_usize, 0);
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
            let is_compared = instant.starts && begun.is_multiple_of(runs.div_ceil(MAX_COMPARED));
            let detour = is_compared.then(|| self.detour(subject, runner, &self.start(instant))).flatten();
            begun += usize::from(instant.starts);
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
            let doubt = detour.and_then(|detour| detour.warning(runner)).inspect(|_| doubtful += 1);
            for warning in runner.warnings().into_iter().chain(doubt) {
                bar.suspend(|| eprintln!("warning: {}{warning}", self.place(instant)));
            }
            if let Some(report) = report {
                report.record(trial, &runner.solution()?);
            }
            if !is_timed && bar.elapsed() > estimate::TIMED {
                is_timed = true;
                estimate::time(count, at + 1, bar.elapsed()).inspect(|note| bar.suspend(|| eprintln!("note: {note}")));
            }
        }
        if doubtful > 0 && runs > MAX_COMPARED {
            let every = runs.div_ceil(MAX_COMPARED);
            bar.suspend(|| {
                eprintln!("warning: one case in {every} was tried for a second equilibrium, so more may have one")
            });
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
            _ => runner.begin(instant.time, &self.start(instant)),
        }
    }

    /// All that is set before the joint begins at an instant.
    fn start(&self, instant: &Instant) -> Vec<(usize, f64)> {
        let fed = self.schedule.fed.iter().copied().zip(instant.values.iter().copied());
        self.settings.iter().copied().chain(fed).collect()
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
