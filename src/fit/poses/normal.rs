//! What any normal wrist does. A few poses cannot fix some 300 parameters, so the fit asks for this too.

use super::plan::{Leeway, Plan};
use crate::fit::problem::Watch;
use crate::geometry::{Frame, Vec3};
use crate::protocol::wrist::carpus::{
    CAPITATE, Carpus, Forces, GRIP, IDLE, LOAD_CASES, LUNATE, Posture, SCAPHOID, WORKING, without_scapholunate,
};
use crate::protocol::wrist::published::{FLEXION_ARMS, LOAD_SHARE, PROXIMAL_ROW};
use crate::runtime::{BodyId, CompiledModel, Coordinate, Place};

/// Each sweep leaves neutral. Those in the two main planes end on the way back.
const SWEEPS: [&[Posture]; 8] = [
    &[[15.0, 0.0], [35.0, 0.0], [55.0, 0.0], [72.0, 0.0], [15.0, 0.0]],
    &[[-15.0, 0.0], [-35.0, 0.0], [-55.0, 0.0], [-70.0, 0.0], [-15.0, 0.0]],
    &[[0.0, 10.0], [0.0, 20.0], [0.0, 32.0], [0.0, 10.0]],
    &[[0.0, -10.0], [0.0, -20.0], [0.0, -10.0]],
    &[[20.0, 12.0], [40.0, 24.0]],
    &[[-20.0, -8.0], [-40.0, -15.0]],
    &[[30.0, -10.0]],
    &[[-35.0, 15.0]],
];
/// How closely the proximal row should turn as published, in deviation, pronation and flexion, degrees.
const SHARES: Vec3 = Vec3::new(2.5, 3.2, 1.5);
/// The weight of each of its bones. The triquetrum's figures are assumed.
const TRUST: [f64; 3] = [1.0, 1.0, 0.6];
/// How far the capitate may pronate, and the rest of the distal row turn against it, degrees.
const PRONATION: f64 = 4.0;
const DISTAL_PLAY: f64 = 3.2;
/// How much the tendons' load may move a bone: in neutral, and elsewhere or in a grip.
const FIRM: Leeway = Leeway { millimetres: 0.3, degrees: 1.5 };
const STEADY: Leeway = Leeway { millimetres: 0.5, degrees: 4.0 };

/// Where a load should bring the wrist, and how closely.
struct End {
    wanted: Posture,
    allowed: Posture,
}

/// For each load case, then for the same under [`STRONG`] times the force: the end of a normal range.
const ENDS: [[End; 2]; 4] = [
    [End { wanted: [15.0, 26.0], allowed: [3.0, 0.2] }, End { wanted: [25.0, 38.0], allowed: [10.0, 3.0] }],
    [End { wanted: [-10.0, -15.0], allowed: [3.0, 0.3] }, End { wanted: [-20.0, -23.0], allowed: [10.0, 3.0] }],
    [End { wanted: [-44.0, 0.0], allowed: [0.2, 3.0] }, End { wanted: [-64.0, 0.0], allowed: [2.0, 8.0] }],
    [End { wanted: [55.0, 10.0], allowed: [0.4, 3.0] }, End { wanted: [72.0, 10.0], allowed: [2.5, 8.0] }],
];
const STRONG: f64 = 4.0;
/// The force in every tendon at which the free wrist should rest in neutral, N, and how closely, degrees.
const RESTS: [(f64, f64); 3] = [(0.0, 1.0), (IDLE, 1.0), (10.0, 3.0)];
/// How closely it should stay there in a grip, degrees.
const GRIPPING: f64 = 5.0;
/// How closely the moment arms should be the published ones, m.
const ARM: f64 = 0.4e-3;
/// In a grip, cutting the scapholunate ligament should part the two bones by at least this, and how closely, m.
const DISSOCIATION: [f64; 2] = [0.6e-3, 0.03e-3];
/// How closely the forearm's load should be shared as published.
const LOAD_LEEWAY: f64 = 0.007;

/// The capitate first, then the other moving bodies of the distal row.
pub fn distal_row(model: &CompiledModel) -> Vec<BodyId> {
    let is_named = |name: &str| ["hamate", "trapezoid", "trapezium"].contains(&name);
    let others = model.bodies.iter().enumerate().filter(|(_, body)| is_named(&body.name));
    [BodyId::moving(0)].into_iter().chain(others.map(|(at, _)| BodyId(at))).collect()
}

impl<'a> Plan<'a> {
    pub fn normal(model: &'a CompiledModel, carpus: Carpus) -> Self {
        let mut plan = Self::new(model, carpus);
        let working = plan.hold(Self::NEUTRAL, [0.0; 2], WORKING);
        plan.sweeps([Self::NEUTRAL, working]);
        plan.moment_arms(working);
        plan.grip(working);
        plan.free_postures();
        plan
    }

    /// The same sweeps under a light and a working load, which should differ little.
    fn sweeps(&mut self, neutrals: [usize; 2]) {
        self.want_alike(neutrals, FIRM);
        for sweep in SWEEPS {
            let mut last = neutrals;
            for (at, &posture) in sweep.iter().enumerate() {
                last = [self.hold(last[0], posture, IDLE), self.hold(last[1], posture, WORKING)];
                let leeway = if posture.contains(&0.0) { 1.0 } else { 1.5 };
                neutrals.into_iter().zip(last).for_each(|(from, to)| self.want_shares([from, to], leeway));
                self.want_alike(last, STEADY);
                if at == 1 {
                    let gripping = self.hold(last[1], posture, GRIP);
                    self.want_alike([last[1], gripping], STEADY);
                }
            }
        }
    }

    /// A tendon's arm is the change of the holding moment with its force.
    fn moment_arms(&mut self, working: usize) {
        const EXTRA: f64 = 1.0;
        for (tendon, arm) in self.carpus.tendons.into_iter().zip(FLEXION_ARMS) {
            let pulled = self.add(working, self.cases[working].drive.clone().with(tendon, WORKING + EXTRA));
            let watched = [working, pulled].map(|case| Watch::At(case, Place::Reaction(Coordinate::FLEXION.0)));
            self.want(watched.into(), move |moments| vec![((moments[0] - moments[1]) / EXTRA - arm) / ARM]);
        }
    }

    /// The load is shared as published, and the scapholunate ligament is what holds its two bones together.
    fn grip(&mut self, working: usize) {
        let intact = self.hold(Self::NEUTRAL, [0.0; 2], GRIP);
        self.want_alike([Self::NEUTRAL, intact], STEADY);
        let forces = self.carpus.forearm_contacts(self.model);
        for case in [working, intact] {
            let watched = forces.concat().into_iter().map(|force| Watch::At(case, Place::Reading(force))).collect();
            let count = forces[SCAPHOID].len();
            self.want(watched, move |seen| {
                let share = seen[..count].iter().sum::<f64>() / (seen.iter().sum::<f64>() + f64::EPSILON);
                vec![(share - LOAD_SHARE) / LOAD_LEEWAY]
            });
        }
        let Some(drive) = without_scapholunate(self.model, &self.cases[intact].drive) else { return };
        let (cases, bones) =
            ([intact, self.add(intact, drive)], [SCAPHOID, LUNATE].map(|bone| self.carpus.bones[bone]));
        self.want_of_poses(cases, &bones, |both| {
            let [intact, cut] = both.map(|poses| (poses[0].origin - poses[1].origin).norm());
            vec![(DISSOCIATION[0] - (cut - intact)).max(0.0) / DISSOCIATION[1]]
        });
    }

    /// One rest posture near neutral, the load cases, and the way back from each.
    fn free_postures(&mut self) {
        let rests = RESTS.map(|(tension, allowed)| {
            let rest = self.pull(Self::NEUTRAL, [tension; 5]);
            self.want_posture(rest, [0.0; 2], [allowed; 2]);
            (rest, tension)
        });
        self.want_alike([Self::NEUTRAL, rests[0].0], FIRM);
        let gripping = self.pull(rests[2].0, [GRIP; 5]);
        self.want_posture(gripping, [0.0; 2], [GRIPPING; 2]);
        for ((_, forces), [end, strong_end]) in LOAD_CASES.into_iter().zip(ENDS) {
            let loaded = self.pull(rests[1].0, forces);
            let strong = self.pull(loaded, forces.map(|force| STRONG * force));
            for (trial, end, leeway) in [(loaded, end, 2.0), (strong, strong_end, 3.0)] {
                self.want_posture(trial, end.wanted, end.allowed);
                self.want_shares([Self::NEUTRAL, trial], leeway);
            }
            for (rest, tension) in rests {
                let back = self.pull(loaded, [tension; 5]);
                self.want_alike([rest, back], FIRM);
            }
        }
    }

    pub fn hold(&mut self, from: usize, posture: Posture, tension: f64) -> usize {
        self.add(from, self.carpus.held(&self.model.layout.start, posture, tension))
    }

    fn pull(&mut self, from: usize, forces: Forces) -> usize {
        self.add(from, self.carpus.pulled(&self.model.layout.start, forces))
    }

    /// From the first trial to the second, the proximal row turns as published and the distal row
    /// as one. The capitate turns about an axis across the forearm.
    pub fn want_shares(&mut self, trials: [usize; 2], leeway: f64) {
        let (carpus, bones) = (self.carpus, [&self.carpus.bones[..CAPITATE], &distal_row(self.model)].concat());
        self.want_of_poses(trials, &bones, move |[from, to]: [&[Frame]; 2]| {
            let turn = |bone: usize| carpus.turn(&from[bone], &to[bone]) / leeway;
            let capitate = turn(CAPITATE);
            let mut errors = vec![capitate.y / PRONATION];
            for (bone, (shares, trust)) in PROXIMAL_ROW.into_iter().zip(TRUST).enumerate() {
                errors.extend(&(trust * (turn(bone) - shares.follow(&capitate)).component_div(&SHARES)));
            }
            (CAPITATE + 1..from.len()).for_each(|bone| errors.extend(&((turn(bone) - capitate) / DISTAL_PLAY)));
            errors
        });
    }
}
