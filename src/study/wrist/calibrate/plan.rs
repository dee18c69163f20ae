//! The equilibria that the calibration solves, and what it wants of each.

use crate::geometry::{Frame, Vec3};
use crate::mechanics::{CompiledModel, Drive};
use crate::solver::State;
use crate::study::wrist::carpus::{CAPITATE, Carpus, IDLE, Posture};
use crate::study::wrist::poses::Measured;

/// How closely a measured pose should be matched.
const MEASURED: Leeway = Leeway { millimetres: 0.4, degrees: 2.0 };
/// The moment that may be left unbalanced by fitted tendon forces, N·m.
const UNBALANCED: f64 = 0.003;

/// An equilibrium, reached from an earlier one or from the reference pose.
pub struct Trial {
    pub from: Option<usize>,
    pub drive: Drive,
    /// Whether a goal looks at its contact forces, whose slopes are costly.
    pub is_weighed: bool,
}

/// What a goal may look at in a trial.
#[derive(Clone)]
pub struct Seen {
    /// `ground_from_body` of every body.
    pub poses: Vec<Frame>,
    /// The [`Self::reactions`], then the [`Self::forearm`] forces.
    pub loads: [f64; Self::LOADS],
}

impl Seen {
    pub const LOADS: usize = 5;

    pub fn of(model: &CompiledModel, carpus: &Carpus, state: &State) -> Self {
        let [scaphoid, lunate, triquetrum] = carpus.forearm_forces(model, state);
        let loads = [state.reactions[0], state.reactions[1], scaphoid, lunate, triquetrum];
        Self { poses: model.poses(&state.coordinates), loads }
    }

    /// The moments that hold flexion and deviation.
    pub fn reactions(&self) -> &[f64] {
        &self.loads[..2]
    }

    /// The forearm's contact force on each bone of the proximal row.
    pub fn forearm(&self) -> &[f64] {
        &self.loads[2..]
    }
}

/// Errors in two trials, each over what it is allowed.
type Misfit = Box<dyn Fn(&[Seen; 2]) -> Vec<f64> + Send + Sync>;

pub struct Goal {
    pub trials: [usize; 2],
    pub misfit: Misfit,
}

/// The errors that count as one.
#[derive(Clone, Copy)]
pub struct Leeway {
    pub millimetres: f64,
    pub degrees: f64,
}

pub struct Plan {
    pub trials: Vec<Trial>,
    pub goals: Vec<Goal>,
    pub carpus: Carpus,
}

impl Plan {
    /// The trial that holds the wrist in neutral with idle tendons.
    pub const NEUTRAL: usize = 0;

    pub fn new(carpus: Carpus, base: &Drive) -> Self {
        let neutral = Trial { from: None, drive: carpus.held(base, [0.0; 2], IDLE), is_weighed: false };
        Self { trials: vec![neutral], goals: Vec::new(), carpus }
    }

    pub fn add(&mut self, from: usize, drive: Drive) -> usize {
        self.trials.push(Trial { from: Some(from), drive, is_weighed: false });
        self.trials.len() - 1
    }

    /// The trials in groups, each of which needs only those before it.
    pub fn waves(&self) -> Vec<Vec<usize>> {
        let mut waves = Vec::<Vec<_>>::new();
        for trial in 0..self.trials.len() {
            let depth = std::iter::successors(self.trials[trial].from, |&before| self.trials[before].from).count();
            waves.resize(waves.len().max(depth + 1), Vec::new());
            waves[depth].push(trial);
        }
        waves
    }

    pub fn want(&mut self, trials: [usize; 2], misfit: impl Fn(&[Seen; 2]) -> Vec<f64> + Send + Sync + 'static) {
        self.goals.push(Goal { trials, misfit: Box::new(misfit) });
    }

    /// The proximal row and the capitate lie alike in both trials.
    pub fn want_alike(&mut self, trials: [usize; 2], leeway: Leeway) {
        let carpus = self.carpus;
        self.want(trials, move |[first, second]| {
            let bones = carpus.bones[..=CAPITATE].iter();
            bones.flat_map(|bone| separation(&carpus, [&first.poses[bone.0], &second.poses[bone.0]], leeway)).collect()
        });
    }

    pub fn want_measured(&mut self, trial: usize, measured: &Measured) {
        let (carpus, wanted) = (self.carpus, measured.poses);
        let leeway =
            Leeway { millimetres: if measured.has_positions { MEASURED.millimetres } else { f64::MAX }, ..MEASURED };
        self.want([trial; 2], move |[seen, _]| {
            let each = carpus.bones.iter().zip(&wanted);
            each.flat_map(|(bone, wanted)| separation(&carpus, [wanted, &seen.poses[bone.0]], leeway)).collect()
        });
    }

    /// The tendons alone hold the trial's posture.
    pub fn want_balance(&mut self, trial: usize) {
        self.want([trial; 2], |[seen, _]| seen.reactions().iter().map(|moment| moment / UNBALANCED).collect());
    }

    /// The wrist comes to rest within `allowed` of `wanted`.
    pub fn want_posture(&mut self, trial: usize, wanted: Posture, allowed: Posture) {
        let carpus = self.carpus;
        self.want([trial; 2], move |[seen, _]| {
            let turn = carpus.turn(&Frame::identity(), &seen.poses[carpus.bones[CAPITATE].0]);
            vec![(turn.z - wanted[0]) / allowed[0], (turn.x - wanted[1]) / allowed[1]]
        });
    }
}

/// How far two poses of a bone are apart.
fn separation(carpus: &Carpus, [first, second]: [&Frame; 2], leeway: Leeway) -> [f64; 6] {
    let shift: Vec3 = (second.origin - first.origin) * 1e3 / leeway.millimetres;
    let turn = carpus.turn(first, second) / leeway.degrees;
    [shift.x, shift.y, shift.z, turn.x, turn.y, turn.z]
}
