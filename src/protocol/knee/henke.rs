//! Passive flexion, laxity and resection, after Henke et al.

use std::f64::consts::TAU;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Options;
use super::rig::{ANTERIOR, Direction, ROTATION, Rig, VARUS, angle, loaded};
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record, equilibrium, names, stepped};
use crate::report::Plot;
use crate::runtime::{Solver, State};

/// Steps in one cycle of passive flexion.
const CYCLE_STEPS: u32 = 100;
/// The paper's loads, in the order of `DIRECTIONS`.
const PAPER_LOADS: [f64; 3] = [40.0, 5.0, 2.5];
pub const DIRECTIONS: [Direction; 3] = [ANTERIOR, VARUS, ROTATION];
/// The total laxity that the paper's text gives for all angles: its specimen's, then its model's.
const PAPER_LAXITY: [[&[f64]; 2]; 3] = [[&[6.0, 8.0], &[2.0, 3.0]], [&[10.0], &[1.5]], [&[25.0], &[10.0]]];

pub fn passive_flexion(rigs: &[Rig], options: &Options) -> Outcome {
    let angles = options.angles_or([0.0, 90.0]);
    let high = angles.iter().copied().fold(f64::MIN, f64::max);
    let low = if angles.len() == 1 { 0.0 } else { angles.iter().copied().fold(f64::MAX, f64::min) };
    let cycles: Vec<_> = rigs.par_iter().map(|rig| cycle(rig, [low, high], options.period)).collect();

    let changes = ["anterior [mm]", "varus [deg]", "internal [deg]"];
    let mut rows = vec![row("", changes.into_iter().chain(["contact [N]", "ACL [N]", "PCL [N]"]))];
    for (rig, cycle) in rigs.iter().zip(&cycles) {
        let changes = DIRECTIONS.map(|direction| direction.of(&cycle[cycle.len() / 2]) - direction.of(&cycle[0]));
        let peak = |force: &dyn Fn(&State) -> f64| {
            cycle.iter().filter_map(|record| record.state.as_ref().ok()).map(force).fold(f64::NAN, f64::max)
        };
        let tension = |name| match names::bundles(rig.model, name) {
            bundles if bundles.is_empty() => f64::NAN,
            bundles => peak(&|state| bundles.iter().map(|own| state.readings[own.force]).sum()),
        };
        let peaks = [peak(&|state| names::tibial_force(rig.model, state)), tension("ACL"), tension("PCL")];
        rows.push(row(&rig.condition, changes.into_iter().chain(peaks).map(|value| figure(value, 1))));
    }
    let plot = |direction: Direction| {
        let axis = format!("{} [{}]", direction.senses[0], direction.unit);
        let plot = Plot::new(format!("Passive flexion: {}", direction.name), "Flexion [deg]", axis);
        rigs.iter().zip(&cycles).fold(plot, |plot, (rig, cycle)| {
            plot.line(&rig.condition, cycle.iter().map(|record| (angle(record), direction.of(record))))
                .showing(cycle.iter().map(|record| &record.state))
        })
    };
    let title =
        format!("Passive flexion under {} N: motion from {low} to {high} deg, and peak forces", options.compression());
    let plots = DIRECTIONS.map(plot).into();
    Outcome { summary: format!("{title}\n{}", aligned(&rows)), plots, records: cycles.into_iter().flatten().collect() }
}

/// One sinusoidal cycle, in the model's own mode. After a dislocation it goes on from the last good state.
fn cycle(rig: &Rig, [low, high]: [f64; 2], period: f64) -> Vec<Record> {
    let mut solver = Solver::new(rig.model);
    let mut last: Option<State> = None;
    let record = |step: u32| {
        let phase = f64::from(step) / f64::from(CYCLE_STEPS);
        let drive = rig.at(low + (high - low) * 0.5 * (1.0 - (TAU * phase).cos()));
        let state = match last.clone() {
            None => equilibrium(&mut solver, rig.model, &drive, None),
            Some(state) => stepped(&mut solver, rig.model, &drive, state, period / f64::from(CYCLE_STEPS)),
        };
        last = state.clone().ok().or(last.take());
        Record { time: Some(phase * period), ..Record::new(&rig.condition, "passive-flexion", drive, state) }
    };
    (0..=CYCLE_STEPS).map(record).collect()
}

/// The tests at one angle.
pub struct Drawer {
    pub neutral: Record,
    /// Both ways in each of the `DIRECTIONS`.
    ends: [[Record; 2]; 3],
}

impl Drawer {
    pub fn run(rig: &Rig, angle: f64, loads: [f64; 3]) -> Self {
        let mut solver = Solver::new(rig.model);
        let neutral = rig.settle(&mut solver, &format!("neutral-{angle}"), rig.at(angle), None);
        let ends = std::array::from_fn(|test| {
            DIRECTIONS[test].both_ways(loads[test]).map(|(sense, load)| {
                let drive = loaded(rig.at(angle), DIRECTIONS[test], load);
                rig.settle(&mut solver, &format!("{sense}-{angle}"), drive, neutral.state.as_ref().ok())
            })
        });
        Self { neutral, ends }
    }

    pub fn total(&self, test: usize) -> f64 {
        DIRECTIONS[test].of(&self.ends[test][0]) - DIRECTIONS[test].of(&self.ends[test][1])
    }

    pub fn records(self) -> Vec<Record> {
        let name = self.neutral.trial.clone();
        Record::measure_from([self.neutral].into_iter().chain(self.ends.into_iter().flatten()).collect(), 0, &name)
    }
}

impl Options {
    /// In the order of `DIRECTIONS`.
    pub fn laxity_loads(&self) -> [f64; 3] {
        [self.force, self.varus.unwrap_or(PAPER_LOADS[1]), self.torque.unwrap_or(PAPER_LOADS[2])]
    }
}

pub fn laxity(rigs: &[Rig], options: &Options) -> Outcome {
    let angles = options.angles_or([30.0, 60.0, 90.0]);
    let loads = options.laxity_loads();
    let at_every_angle = |rig: &Rig| angles.par_iter().map(|&angle| Drawer::run(rig, angle, loads)).collect();
    let drawers: Vec<Vec<Drawer>> = rigs.par_iter().map(at_every_angle).collect();

    let mut rows = vec![row("", DIRECTIONS.map(|direction| format!("{} [{}]", direction.name, direction.unit)))];
    for (rig, drawers) in rigs.iter().zip(&drawers) {
        for (angle, drawer) in angles.iter().zip(drawers) {
            rows.push(row(
                &format!("{}, {angle} deg", rig.condition),
                (0..3).map(|test| figure(drawer.total(test), 1)),
            ));
        }
    }
    let plot = |test: usize| {
        let Direction { name, unit, .. } = DIRECTIONS[test];
        let categories = angles.iter().map(|angle| format!("{angle}°"));
        let mut plot = Plot::bars(format!("Laxity: {name}"), format!("Total laxity [{unit}]"), categories);
        for (rig, drawers) in rigs.iter().zip(&drawers) {
            let ends = drawers.iter().map(|drawer| drawer.ends[test].iter().flat_map(|end| &end.state));
            plot = plot.bar(&rig.condition, drawers.iter().map(|drawer| drawer.total(test))).showing(ends);
        }
        let published = ["Henke's specimen", "Henke's model"].into_iter().zip(PAPER_LAXITY[test]);
        published.filter(|_| loads[test] == PAPER_LOADS[test]).fold(plot, |plot, (source, values)| {
            plot.published(source, (0..angles.len()).flat_map(|at| values.iter().map(move |&value| (at as f64, value))))
                .source("Henke et al. 2024")
        })
    };
    let [force, varus, torque] = loads;
    let title = format!("Total laxity at ±{force} N, ±{varus} N.m of varus and ±{torque} N.m of rotation");
    let plots = (0..3).map(plot).collect();
    let records = drawers.into_iter().flatten().flat_map(Drawer::records).collect();
    Outcome { summary: format!("{title}\n{}", aligned(&rows)), plots, records }
}

pub fn resection(intact: Rig, options: &Options) -> Result<Outcome> {
    let mut rigs = vec![intact];
    for (count, ligament) in options.ligaments.iter().enumerate() {
        let mut rig = rigs[if options.alone { 0 } else { count }].clone();
        let bundles = names::bundles(rig.model, ligament);
        ensure!(
            !ligament.is_empty() && !bundles.is_empty(),
            "the model has no ligament \"{ligament}\" to cut; give --ligaments from {}",
            names::ligaments(rig.model).into_keys().collect::<Vec<_>>().join(", ")
        );
        bundles.iter().for_each(|bundle| rig.drive[bundle.stiffness_change] = -1.0);
        rig.condition = options.ligaments[if options.alone { count } else { 0 }..=count].join("+") + " cut";
        rigs.push(rig);
    }
    let highest = options.angles.iter().copied().reduce(f64::max);
    let from_extension = Options { angles: highest.into_iter().collect(), ..options.clone() };
    Ok(passive_flexion(&rigs, &from_extension).and(laxity(&rigs, options)))
}
