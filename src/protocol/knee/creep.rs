//! An anterior drawer that is held and let go, for a knee whose ligaments relax.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::Options;
use super::rig::{ANTERIOR, Rig, loaded};
use crate::model::schema::Relaxation;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record, stepped};
use crate::report::Plot;
use crate::runtime::{Input, Solver};

/// Rows after each change of load. They lie closest where the knee moves most, at the start.
const ROWS: u32 = 40;
/// The knee first rests for this many of its longest creep times, so that its own tensions have relaxed.
const REST: f64 = 20.0;

/// Parses `SHARE:SECONDS`.
pub fn term(text: &str) -> Result<Relaxation> {
    let parts =
        text.split_once(':').and_then(|(share, time)| Some((share.trim().parse().ok()?, time.trim().parse().ok()?)));
    let term = parts.map(|(share, time)| Relaxation { share, time });
    let term = term.filter(|own| own.share >= 0.0 && own.time > 0.0 && own.time < 1e12);
    term.context("write a share and a positive time in seconds, such as 0.15:2")
}

pub fn creep(rig: &Rig, options: &Options) -> Outcome {
    let angles = options.angles_or([30.0]);
    let runs: Vec<_> = angles.par_iter().map(|&angle| hold_and_release(rig, angle, options)).collect();

    let Options { force, duration, .. } = options;
    let mut plot = Plot::new(format!("Creep under {force} N, and recovery"), "Time [s]", "Anterior, from rest [mm]");
    let mut rows = vec![row("", ["at once", "when let go", "creep", "just after", "at the end"])];
    for (angle, run) in angles.iter().zip(&runs) {
        let moved = |record: &Record| ANTERIOR.of(record) - ANTERIOR.of(&run[0]);
        let [first, held, let_go, last] =
            [1, run.len() / 2, run.len() / 2 + 1, run.len() - 1].map(|at| moved(&run[at]));
        rows.push(row(
            &format!("{angle} deg"),
            [first, held, held - first, let_go, last].map(|value| figure(value, 2)),
        ));
        plot = plot.line(format!("{angle}°"), run.iter().filter_map(|record| Some((record.time?, moved(record)))));
        plot = plot.showing(run.iter().map(|record| &record.state));
    }
    let mut summary = format!(
        "Creep: anterior translation from rest [mm], under {force} N for {duration} s and then as long without it\n{}",
        aligned(&rows)
    );
    if rig.model.ligaments().all(|ligament| ligament.relaxation.is_none()) {
        summary += "No ligament of this model relaxes, so nothing creeps. Give them `relaxation` in the model file,\n\
                    or try --relaxation 0.15:2,0.1:100.\n";
    }
    Outcome { summary, plots: vec![plot], records: runs.into_iter().flatten().collect() }
}

/// The rested knee, then each phase from its very start. Once it dislocates, the run stays so.
fn hold_and_release(rig: &Rig, angle: f64, options: &Options) -> Vec<Record> {
    let (mut solver, trial) = (Solver::new(rig.model), format!("creep-{angle}"));
    let resting = rig.at(angle).with(Input::QUASI_STATIC, true);
    let slowest = rig.model.ligaments().filter_map(|own| own.relaxation.as_ref()).map(|own| {
        let relaxed = 1.0 - own.terms.iter().map(|&[share, _]| resting[share]).sum::<f64>();
        own.terms.iter().map(|&[_, time]| resting[time] / relaxed).fold(0.0, f64::max)
    });
    let rest = REST * slowest.fold(0.0, f64::max);
    let settled = rig.settle(&mut solver, &trial, resting.clone(), None).state;
    let mut state = settled.and_then(|state| stepped(&mut solver, rig.model, &resting, state, rest));
    state.iter_mut().for_each(|state| state.time = 0.0);

    let mut records =
        vec![Record { time: Some(0.0), ..Record::new("at rest", &trial, resting.clone(), state.clone()) }];
    let phases =
        [("loaded", loaded(resting.clone(), ANTERIOR, options.force), 0.0), ("released", resting, options.duration)];
    for (condition, drive, start) in phases {
        for time in (0..=ROWS).map(|row| start + options.duration * (f64::from(row) / f64::from(ROWS)).powi(3)) {
            let step = time - records[records.len() - 1].time.unwrap_or(0.0);
            state = state.and_then(|state| stepped(&mut solver, rig.model, &drive, state, step));
            records.push(Record { time: Some(time), ..Record::new(condition, &trial, drive.clone(), state.clone()) });
        }
    }
    Record::measure_from(records, 0, "at rest")
}
