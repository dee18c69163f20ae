//! Fischli's load cases in time, the rest postures, and a grip.

use rayon::prelude::*;

use super::carpus::{Forces, GRIP, IDLE, LOAD_CASES, LUNATE, Posture, SCAPHOID, posture_of, without_scapholunate};
use super::poses::Errors;
use super::{Rig, solved};
use crate::model::Built;
use crate::protocol::clearance::{Bones, deepest};
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record, stepped};
use crate::report::Plot;
use crate::runtime::{Drive, Solver, State};

/// How long a load acts, and how long the wrist then has to come back, s.
const DURATION: f64 = 3.0;
/// The times after each change of load at which a row is written, s. Most of the motion is over early.
const TIMES: [f64; 12] = [0.01, 0.02, 0.04, 0.06, 0.08, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0, DURATION];
/// A wrist has settled once its bones stay within this of where they end, degrees RMS.
const SETTLED: f64 = 0.1;
/// The force in every tendon of a resting wrist, N.
const RESTS: [f64; 3] = [0.0, IDLE, 10.0];

pub fn tendon_loads(rig: &Rig, built: &Built) -> Outcome {
    load_cases(rig, built).and(rests(rig)).and(grip(rig, built))
}

fn posture(record: &Record) -> Posture {
    solved(record).map_or([f64::NAN; 2], |state| posture_of(&state.coordinates))
}

fn load_cases(rig: &Rig, built: &Built) -> Outcome {
    let runs = LOAD_CASES.par_iter().map(|&(name, forces)| load_and_release(rig, name, forces));
    let (runs, bones): (Vec<_>, _) = (runs.collect(), Bones::of(built));
    let apart = |first: &Record, second: &Record| {
        let poses =
            solved(first).zip(solved(second)).map(|(a, b)| [a, b].map(|state| rig.carpus.poses(rig.model, state)));
        poses.map_or(f64::NAN, |[a, b]| Errors::between(&a, &b).orientation)
    };
    let heads = ["flexion [deg]", "ulnar [deg]", "settled by [s]", "return [deg]", "bone [mm]", "path [mm]", "deepest"];
    let mut rows = vec![row("", heads)];
    for run in &runs {
        let (loaded, end) = (&run[..=TIMES.len()], &run[TIMES.len()]);
        let still = loaded.iter().rev().take_while(|record| apart(record, end) < SETTLED).last();
        let depths = solved(end).map(|state| [bones.overlaps(state), bones.cuts(state)].map(deepest));
        let [bone, path] = [0, 1].map(|kind| depths.as_ref().map_or(f64::NAN, |both| 1e3 * both[kind].depth));
        let time = still.and_then(|record| record.time).unwrap_or(f64::NAN);
        let others = [time, apart(&run[0], &run[run.len() - 1]), bone, path].map(|value| figure(value, 2));
        let place = depths.map(|both| deepest(both.into()).place);
        rows.push(row(&end.trial, posture(end).map(|angle| figure(angle, 1)).into_iter().chain(others).chain(place)));
    }
    let plot = |(axis, name): (usize, &str)| {
        let plot = Plot::new(format!("Tendon loads: {name}"), "Time [s]", format!("{name} [deg]"));
        runs.iter().fold(plot, |plot, run| {
            let early = run.iter().filter_map(|record| Some((record.time?, posture(record)[axis])));
            plot.line(&run[0].trial, early.filter(|&(time, _)| time <= 1.0))
                .showing(run.iter().map(|record| &record.state))
        })
    };
    let summary = format!(
        "Tendon loads: the posture after {DURATION} s, how far the bones are from their start {DURATION} s after \
         release,\nand the deepest that a bone and a path lie inside a bone\n{}",
        aligned(&rows)
    );
    let plots = ["flexion", "ulnar deviation"].into_iter().enumerate().map(plot).collect();
    Outcome { summary, plots, records: runs.into_iter().flatten().collect() }
}

/// From rest with idle tendons, a step of force and a step back. Once it dislocates, the run stays so.
fn load_and_release(rig: &Rig, name: &str, forces: Forces) -> Vec<Record> {
    let mut solver = Solver::new(rig.model);
    let [idle, loaded] = [[IDLE; 5], forces].map(|forces| rig.carpus.pulled(rig.base, forces));
    let mut records = vec![Record { time: Some(0.0), ..rig.settle(["at rest", name], idle.clone(), None) }];
    for (condition, drive, start) in [("loaded", loaded, 0.0), ("released", idle, DURATION)] {
        for time in TIMES.map(|time| start + time) {
            let state = records[records.len() - 1].state.clone().and_then(|state| {
                let step = time - state.time;
                stepped(&mut solver, rig.model, &drive, state, step)
            });
            records.push(Record { time: Some(time), ..Record::new(condition, name, drive.clone(), state) });
        }
    }
    Record::measure_from(records, 0, "at rest")
}

fn rests(rig: &Rig) -> Outcome {
    let rest = |force| rig.settle(["at rest", &format!("{force} N")], rig.carpus.pulled(rig.base, [force; 5]), None);
    let records = RESTS.map(rest);
    let each = records.iter().map(|record| row(&record.trial, posture(record).map(|angle| figure(angle, 1))));
    let rows: Vec<_> = [row("", ["flexion [deg]", "ulnar [deg]"])].into_iter().chain(each).collect();
    let summary = format!("At rest, with the same force in every tendon\n{}", aligned(&rows));
    Outcome { summary, records: records.into(), plots: Vec::new() }
}

/// Neutral is held against strong tendons, and then the scapholunate ligament is cut.
fn grip(rig: &Rig, built: &Built) -> Outcome {
    let condition = crate::protocol::names::condition(built, rig.base);
    let intact = rig.settle([&condition, "grip"], rig.carpus.held(rig.base, [0.0; 2], GRIP), None);
    let cut = |drive: Drive| rig.settle(["scapholunate cut", "grip"], drive, Some(&intact));
    let cut = without_scapholunate(rig.model, &intact.drive).map(cut);
    let records: Vec<_> = [intact].into_iter().chain(cut).collect();

    let measures = |state: &State| {
        let forces =
            rig.carpus.forearm_contacts(rig.model).map(|own| own.iter().fold(0.0, |sum, &at| sum + state.readings[at]));
        let poses = rig.carpus.poses(rig.model, state);
        let apart = 1e3 * (poses[SCAPHOID].origin - poses[LUNATE].origin).norm();
        [forces[0], forces[1], forces[2], 100.0 * forces[0] / forces.iter().sum::<f64>(), apart]
    };
    let heads = ["scaphoid [N]", "lunate [N]", "triquetrum [N]", "scaphoid [%]", "scaphoid to lunate [mm]"];
    let each = records.iter().map(|record| {
        let values = solved(record).map_or([f64::NAN; 5], measures);
        row(&record.condition, values.into_iter().zip([1, 1, 1, 1, 2]).map(|(value, places)| figure(value, places)))
    });
    let rows: Vec<_> = [row("", heads)].into_iter().chain(each).collect();
    let title = format!("Held in neutral with {GRIP} N in every tendon: the forearm's contact force on each bone");
    Outcome { summary: format!("{title}\n{}", aligned(&rows)), records, plots: Vec::new() }
}
