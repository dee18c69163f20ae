//! How the proximal row follows a prescribed motion of the hand.

use rayon::prelude::*;

use super::carpus::{CAPITATE, Posture, SCORED, TENDONS};
use super::published::{FLEXION_ARMS, MYOHAND_ARMS, PROXIMAL_ROW, PROXIMAL_ROW_SOURCE};
use super::{Rig, solved};
use crate::geometry::Vec3;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record};
use crate::report::Plot;
use crate::runtime::Coordinate;
use crate::runtime::elements::Tendon;

/// The longest step of a sweep, degrees.
const STEP: f64 = 5.0;
/// The two ends of each motion.
const FLEXION: [Posture; 2] = [[-60.0, 0.0], [60.0, 0.0]];
const DEVIATION: [Posture; 2] = [[0.0, -20.0], [0.0, 30.0]];
const DART_THROW: [Posture; 2] = [[-35.0, -17.5], [40.0, 20.0]];
/// The planes that the dart throw is compared with, in degrees from flexion towards ulnar deviation,
/// and how far the hand moves each way in them.
const PLANES: [f64; 12] = [0.0, 15.0, 30.0, 45.0, 60.0, 75.0, 90.0, 105.0, 120.0, 135.0, 150.0, 165.0];
const REACH: f64 = 20.0;

/// A motion through neutral, in order from one end to the other.
struct Sweep {
    records: Vec<Record>,
    neutral: usize,
}

impl Sweep {
    /// Moves out from neutral to each end.
    fn new(rig: &Rig, trial: &str, ends: [Posture; 2], tension: f64) -> Self {
        let condition = format!("{tension} N");
        let hold = |posture, from: Option<&Record>| {
            rig.settle([&condition, trial], rig.carpus.held(rig.base, posture, tension), from)
        };
        let neutral = hold([0.0; 2], None);
        let [mut records, onward] = ends.map(|end| {
            let (steps, mut records) = ((end[0].hypot(end[1]) / STEP - 1e-9).ceil(), Vec::<Record>::new());
            for step in 1..=steps as u32 {
                let from = records.iter().rfind(|record| record.state.is_ok()).unwrap_or(&neutral);
                records.push(hold(end.map(|angle| angle * f64::from(step) / steps), Some(from)));
            }
            records
        });
        records.reverse();
        let (place, records) = (records.len(), records.into_iter().chain([neutral]).chain(onward).collect());
        Self { neutral: place, records: Record::measure_from(records, place, "neutral") }
    }

    fn ends(&self) -> [usize; 2] {
        [0, self.records.len() - 1]
    }

    /// A scored bone's turn from one record to another, or NaN if either dislocated or the bone is gone.
    fn turn(&self, rig: &Rig, bone: usize, records: [usize; 2]) -> Vec3 {
        let [from, to] =
            records.map(|at| solved(&self.records[at]).map(|state| rig.carpus.poses(rig.model, state)[bone]));
        let poses = from.zip(to).filter(|_| !rig.carpus.is_gone[bone]);
        poses.map_or(Vec3::repeat(f64::NAN), |(from, to)| rig.carpus.turn(&from, &to))
    }

    /// The turns of the proximal row from neutral about one `axis`, against one of the two held angles.
    fn plot(&self, rig: &Rig, angle: usize, axis: usize) -> Plot {
        let (Record { trial, condition, .. }, turning) = (&self.records[0], ["ulnar deviation", "", "flexion"][axis]);
        let x_label = format!("Wrist {} [deg]", ["flexion", "ulnar deviation"][angle]);
        let plot =
            Plot::new(format!("The bones' {turning} in the {trial} sweep at {condition}"), x_label, "Angle [deg]");
        let x = |at: usize| self.records[at].drive[Coordinate(angle).target()].to_degrees();
        PROXIMAL_ROW.iter().enumerate().fold(plot, |plot, (bone, shares)| {
            let turn = |bone, at| self.turn(rig, bone, [self.neutral, at]);
            plot.line(SCORED[bone], (0..self.records.len()).map(|at| (x(at), turn(bone, at)[axis])))
                .showing(self.records.iter().map(|record| &record.state))
                .published(SCORED[bone], self.ends().map(|at| (x(at), shares.follow(&turn(CAPITATE, at))[axis])))
                .source(PROXIMAL_ROW_SOURCE)
        })
    }

    /// Each tendon's shortening for each radian of a held angle around neutral, mm.
    fn moment_arms(&self, rig: &Rig, angle: usize) -> Vec<f64> {
        let [before, after] = [self.neutral - 1, self.neutral + 1].map(|at| solved(&self.records[at]));
        let arm = |&Tendon { length, .. }: &Tendon| {
            before.zip(after).map_or(f64::NAN, |(before, after)| {
                let shortening = before.readings[length] - after.readings[length];
                1e3 * shortening / (after.coordinates[angle] - before.coordinates[angle])
            })
        };
        rig.model.tendons().map(arm).collect()
    }
}

pub fn range_of_motion(rig: &Rig, tensions: &[f64]) -> Outcome {
    let both = |&tension: &f64| {
        [("flexion", FLEXION), ("deviation", DEVIATION)].map(|(trial, ends)| Sweep::new(rig, trial, ends, tension))
    };
    let sweeps: Vec<_> = tensions.par_iter().map(both).collect();
    let mut shares = vec![row("", SCORED[..3].iter().chain(&SCORED[..3]))];
    let tendons: Vec<_> = rig.model.tendons().map(|own| own.name.as_str()).collect();
    let (mut arms, mut plots) = (vec![row("", &tendons)], Vec::new());
    for (tension, [flexion, deviation]) in tensions.iter().zip(&sweeps) {
        let ways = [(flexion, 0, 2, ["extension", "flexion"]), (deviation, 1, 0, ["radial", "ulnar"])];
        for (sweep, angle, axis, names) in ways {
            for (end, name) in sweep.ends().into_iter().zip(names) {
                let turn = |bone| sweep.turn(rig, bone, [sweep.neutral, end]);
                let share = |bone| figure(100.0 * turn(bone)[axis] / turn(CAPITATE)[axis], 0);
                let reached = sweep.records[end].drive[Coordinate(angle).target()].to_degrees().abs();
                let cells = (0..3).map(share).chain((0..3).map(|bone| figure(turn(bone).z, 1)));
                shares.push(row(&format!("{tension} N, {reached:.0} deg {name}"), cells));
            }
            let label = format!("{tension} N, {}", names[1]);
            arms.push(row(&label, sweep.moment_arms(rig, angle).into_iter().map(|arm| figure(arm, 1))));
        }
        plots.extend([flexion.plot(rig, 0, 2), deviation.plot(rig, 1, 2), deviation.plot(rig, 1, 0)]);
    }
    let of_arms =
        |name: &&str| TENDONS.iter().position(|own| own == name).map_or(f64::NAN, |at| 1e3 * FLEXION_ARMS[at]);
    let of_myohand = |angle: usize| {
        tendons
            .iter()
            .map(move |name| MYOHAND_ARMS.iter().find(|own| own.0 == *name).map_or(f64::NAN, |own| own.1[angle]))
    };
    arms.push(row("published, flexion", tendons.iter().map(of_arms).map(|arm| figure(arm, 1))));
    for (angle, label) in ["MyoHand, flexion", "MyoHand, ulnar"].into_iter().enumerate() {
        arms.push(row(label, of_myohand(angle).map(|arm| figure(arm, 1))));
    }
    let arm_plot = tensions.iter().zip(&sweeps).fold(
        Plot::bars("Flexion moment arms in neutral", "Arm [mm]", tendons.iter().copied()),
        |plot, (tension, [flexion, _])| {
            let neutral = vec![&flexion.records[flexion.neutral].state; tendons.len()];
            plot.bar(format!("{tension} N"), flexion.moment_arms(rig, 0)).showing(neutral)
        },
    );
    let placed = |arms: Vec<f64>| (0..).map(f64::from).zip(arms).filter(|own| own.1.is_finite());
    let arm_plot = arm_plot.published("ARMS model", placed(tendons.iter().map(of_arms).collect()));
    let arm_plot = arm_plot.published("MyoHand", placed(of_myohand(0).collect()));
    plots.push(arm_plot.source("McFarland et al. 2023; Caggiano et al., myo-sim"));
    let summary = format!(
        "Range of motion: each bone's share of the capitate's rotation [%], then its flexion [deg]\n{}\n\
         Moment arms in neutral [mm]\n{}",
        aligned(&shares),
        aligned(&arms)
    );
    Outcome { summary, plots, records: sweeps.into_iter().flatten().flat_map(|sweep| sweep.records).collect() }
}

pub fn dart_throw(rig: &Rig, tensions: &[f64]) -> Outcome {
    let run = |&tension: &f64| {
        let in_plane = |&plane: &f64| {
            let end =
                [plane.to_radians().cos(), plane.to_radians().sin()].map(|part| (1e6 * REACH * part).round() / 1e6);
            Sweep::new(rig, &format!("plane {plane}"), [end.map(|angle| -angle), end], tension)
        };
        let planes: Vec<_> = PLANES.par_iter().map(in_plane).collect();
        let throw = Sweep::new(rig, "dart throw", DART_THROW, tension);
        let shares = |sweep: &Sweep| {
            let turn = |bone| sweep.turn(rig, bone, sweep.ends()).norm();
            [0, 1, 2].map(|bone| 100.0 * turn(bone) / turn(CAPITATE))
        };
        let each = [&throw].into_iter().chain(&planes);
        let each = each.map(|sweep| row(&sweep.records[0].trial, shares(sweep).map(|share| figure(share, 0))));
        let rows: Vec<_> = [row("", &SCORED[..3])].into_iter().chain(each).collect();

        let title = format!("Rotation in each plane at {tension} N");
        let by_plane = Plot::new(title, "Plane, from flexion towards ulnar deviation [deg]", "Of the capitate's [%]");
        let by_plane = (0..3).fold(by_plane, |plot, bone| {
            plot.line(SCORED[bone], PLANES.into_iter().zip(planes.iter().map(|sweep| shares(sweep)[bone])))
        });
        let summary = format!(
            "Dart throw at {tension} N: each bone's rotation from end to end, as a share of the capitate's [%]\n\
             Planes run from flexion (0) through ulnar deviation (90), and reach {REACH} deg each way\n{}",
            aligned(&rows)
        );
        let plots = vec![throw.plot(rig, 0, 2), by_plane];
        let undrawn = planes.into_iter().flat_map(|sweep| sweep.records).map(|own| Record { drawn: false, ..own });
        Outcome { summary, plots, records: throw.records.into_iter().chain(undrawn).collect() }
    };
    tensions.iter().map(run).reduce(Outcome::and).unwrap_or_default()
}
