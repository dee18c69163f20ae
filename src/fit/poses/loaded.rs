//! What a normal wrist does under everyday loads, and once its scaphoid is cut loose.
//!
//! Each range lies a little within the one that is expected of a wrist, as the fit lets a bound be passed slightly.

use super::plan::Plan;
use crate::fit::problem::Watch;
use crate::protocol::wrist::carpus::{CAPITATE, Forces, GRIP, Posture, SCAPHOID};
use crate::runtime::elements::{External, Measure};
use crate::runtime::{Axis, Coordinate, Drive, Place};

/// The least and the most that a value should be, and how far outside them counts as one.
#[derive(Clone, Copy)]
struct Range([f64; 2], f64);

/// Each axial load, N, and the most that it or a grip half as great again may turn the proximal row, degrees.
const COMPRESSION: [(f64, f64); 3] = [(100.0, 5.0), (250.0, 8.0), (450.0, 12.0)];
/// How an axial load is spread over the distal row.
const SPREAD: [(&str, f64); 4] = [("capitate", 0.3), ("trapezoid", 0.25), ("trapezium", 0.2), ("hamate", 0.25)];
/// For each shift of the ulna, m proximal: the shares of the first load on the scaphoid, the lunate and the ulnar side.
const LOAD_SHARES: [(f64, [[f64; 2]; 3]); 3] = [
    (0.0, [[0.44, 0.56], [0.28, 0.41], [0.15, 0.22]]),
    (-2.5e-3, [[0.0, 1.0], [0.0, 1.0], [0.34, 1.0]]),
    (2.5e-3, [[0.0, 1.0], [0.0, 1.0], [0.0, 0.07]]),
];
/// A force across the capitate, N, and how far it may slide it, m: unloaded, and under the second axial load.
/// The second keeps the row from buckling, which a fit cannot see coming from the poses alone.
const DRAWER: (f64, Range) = (50.0, Range([0.0, 4.4e-3], 0.1e-3));
const BRACE: (f64, Range) = (20.0, Range([0.0, 1.3e-3], 0.15e-3));
/// A passive moment, N·m, and the flexion or extension at which it should stop, degrees.
const END_POINT: (f64, Range) = (2.0, Range([62.0, 84.0], 1.5));
/// Postures in which a grip is tried, with the force in each tendon, N, and the turn that it may cause, degrees.
const GRIPPING: ([Posture; 4], f64, f64) = ([[-30.0, 0.0], [35.0, 0.0], [0.0, 20.0], [0.0, -12.0]], 80.0, 10.0);
/// An uneven co-contraction, which the free wrist should bear.
const UNEVEN: Forces = [96.0, 85.0, 56.0, 62.0, 36.0];
/// A push-up's posture and load, N, and how far the scaphoid may turn from the capitate in it, degrees.
const PUSH_UP: (Posture, f64, Range) = ([-70.0, 0.0], 270.0, Range([-10.0, 10.0], 1.0));
/// The scapholunate ligament with its secondary stabilisers, and the further ones that a worse tear takes.
const STABILISERS: [&str; 4] = ["scapholunate_", "radioscaphocapitate", "scaphotrapez", "dorsal_intercarpal"];
const FURTHER: [&str; 2] = ["scaphotriquetral", "long_radiolunate"];
/// The load on such a wrist, N, its gap, m, and the growth of its angle, degrees.
const DISSOCIATION: (f64, Range, Range) = (200.0, Range([3.6e-3, 7e-3], 0.25e-3), Range([21.0, 50.0], 2.5));

impl Range {
    fn misfit(self, value: f64) -> f64 {
        let Self([least, most], allowed) = self;
        (value - value.clamp(least, most)) / allowed
    }
}

impl Plan<'_> {
    pub fn add_loads(&mut self) {
        let bare = self.hold(Self::NEUTRAL, [0.0; 2], 0.0);
        self.compression(bare);
        self.want_firm(bare, DRAWER);
        self.end_points();
        self.work();
        self.dissociation(bare);
    }

    /// The case's drive, with an axial load that is spread over the distal row.
    fn pressed(&self, case: usize, force: f64) -> Drive {
        let loads = self.model.moving_bodies().iter().zip(self.model.each::<External>());
        let shares = loads.filter_map(|(body, own)| Some((own, SPREAD.iter().find(|(name, _)| *name == body.name)?.1)));
        let whole: f64 = shares.clone().map(|own| own.1).sum();
        shares.fold(self.cases[case].drive.clone(), |drive, (own, share)| {
            drive.with(own.proximal_load.component(1), force * share / whole)
        })
    }

    /// No bone of the proximal row turns by more than this from one case to the other, degrees.
    fn want_upright(&mut self, cases: [usize; 2], most: f64) {
        let carpus = self.carpus;
        self.want_of_poses(cases, &carpus.bones[..CAPITATE], move |[from, to]| {
            from.iter().zip(to).map(|(from, to)| Range([0.0, most], 1.0).misfit(carpus.turn(from, to).norm())).collect()
        });
    }

    fn want_firm(&mut self, case: usize, (force, slide): (f64, Range)) {
        let palmar = Coordinate::of(0, Axis::Anterior);
        for force in [force, -force] {
            let pushed = self.add(case, self.cases[case].drive.clone().with(palmar.load(), force));
            let watched = [case, pushed].map(|case| Watch::At(case, Place::Value(palmar.0)));
            self.want(watched.into(), move |seen| vec![slide.misfit((seen[1] - seen[0]).abs())]);
        }
    }

    fn compression(&mut self, bare: usize) {
        let (mut gripping, mut pressed) = (bare, bare);
        let [light, middling, _] = COMPRESSION.map(|(force, most)| {
            gripping = self.hold(gripping, [0.0; 2], 1.5 * force / 5.0);
            pressed = self.add(pressed, self.pressed(bare, force));
            [gripping, pressed].into_iter().for_each(|case| self.want_upright([bare, case], most));
            pressed
        });
        self.load_shares(light);
        self.want_firm(middling, BRACE);
    }

    fn load_shares(&mut self, pressed: usize) {
        let forces = self.carpus.forearm_loads(self.model);
        let counts = forces.each_ref().map(Vec::len);
        // Only a fixed ulna takes a share.
        let Some(ulna) = self.model.parts.iter().find(|part| part.name == "ulna") else { return };
        for (shift, ranges) in LOAD_SHARES {
            let case = self.add(pressed, self.cases[pressed].drive.clone().with(ulna.placement.component(1), shift));
            let watched = forces.concat().into_iter().map(|force| Watch::At(case, Place::Reading(force)));
            self.want(watched.collect(), move |mut seen| {
                let whole = seen.iter().sum::<f64>() + f64::EPSILON;
                let mut share = |count| seen.split_off(..count).unwrap_or_default().iter().sum::<f64>() / whole;
                counts.into_iter().zip(ranges).map(|(count, range)| Range(range, 0.01).misfit(share(count))).collect()
            });
        }
    }

    /// With the deviation held, and with it free.
    fn end_points(&mut self) {
        let ((moment, stop), start) = (END_POINT, &self.model.layout.start);
        for sign in [1.0, -1.0] {
            let bent = self.hold(Self::NEUTRAL, [50.0 * sign, 0.0], 0.0);
            let drive = self.carpus.pulled(start, [0.0; 5]).with(Coordinate::FLEXION.load(), moment * sign);
            for drive in [drive.clone().holding(Coordinate::VARUS, 0.0), drive] {
                let watched = vec![Watch::At(self.add(bent, drive), Place::Value(Coordinate::FLEXION.0))];
                self.want(watched, move |seen| vec![stop.misfit(sign * seen[0].to_degrees())]);
            }
        }
    }

    /// Grips away from neutral, and a push-up.
    fn work(&mut self) {
        let (postures, tension, most) = GRIPPING;
        for posture in postures {
            let light = self.hold(Self::NEUTRAL, posture, GRIP);
            let strong = self.hold(light, posture, tension);
            self.want_upright([light, strong], most);
        }
        let uneven = self.add(Self::NEUTRAL, self.carpus.pulled(&self.model.layout.start, UNEVEN));
        self.want_shares([Self::NEUTRAL, uneven], 6.0);

        let ((posture, force, lag), carpus) = (PUSH_UP, self.carpus);
        let leaning = self.hold(Self::NEUTRAL, posture, 0.0);
        let capitate = self.model.each::<External>().next().expect("the distal body takes loads");
        let pushed =
            self.add(leaning, self.cases[leaning].drive.clone().with(capitate.proximal_load.component(1), force));
        let bones = [SCAPHOID, CAPITATE].map(|at| carpus.bones[at]);
        self.want_of_poses([Self::NEUTRAL, pushed], &bones, move |[from, to]| {
            vec![lag.misfit(carpus.turn(&from[0], &to[0]).z - carpus.turn(&from[1], &to[1]).z)]
        });
    }

    fn dissociation(&mut self, bare: usize) {
        let (model, (force, wide, steep)) = (self.model, DISSOCIATION);
        let measure = |name: &str| model.each::<Measure>().find(|own| own.name == name).map(|own| own.value);
        let Some((gap, angle)) = measure("scapholunate_gap").zip(measure("scapholunate_angle")) else { return };
        let cut = |names: &[&str], drive: Drive| {
            let parts = model.ligaments().filter(|own| names.iter().any(|name| own.name.starts_with(name)));
            parts.fold(drive, |drive, own| drive.with(own.stiffness_change, -1.0))
        };
        let gripping = cut(&STABILISERS, self.carpus.held(&model.layout.start, [0.0; 2], force / 5.0));
        for drive in [cut(&STABILISERS, self.pressed(bare, force)), cut(&FURTHER, gripping.clone()), gripping] {
            let torn = self.add(bare, drive);
            let watched =
                [(torn, gap), (torn, angle), (bare, angle)].map(|(case, at)| Watch::At(case, Place::Reading(at)));
            self.want(watched.into(), move |seen| {
                vec![wide.misfit(seen[0]), steep.misfit((seen[1] - seen[2]).to_degrees())]
            });
        }
    }
}
