//! The equilibria that the calibration solves, and what it wants of each.

use crate::fit::problem::{Basis, Case, Goal, Watch};
use crate::geometry::{Frame, Vec3, Vec6};
use crate::protocol::wrist::carpus::{CAPITATE, Carpus, IDLE, Posture};
use crate::protocol::wrist::poses::Measured;
use crate::runtime::elements::Ligament;
use crate::runtime::{Axis, BodyId, CompiledModel, Coordinate, Drive, Place};

/// How closely a measured pose should be matched.
const MEASURED: Leeway = Leeway { millimetres: 0.4, degrees: 2.0 };
/// The moment that may be left unbalanced by fitted tendon forces, N·m.
const UNBALANCED: f64 = 0.003;
/// The tension, N, and the strain in neutral that each count as one unit of misfit.
const PRETENSION: f64 = 8.0;
const PRESTRAIN: f64 = 0.1;

/// The errors that count as one.
#[derive(Clone, Copy)]
pub struct Leeway {
    pub millimetres: f64,
    pub degrees: f64,
}

pub struct Plan<'a> {
    pub model: &'a CompiledModel,
    pub carpus: Carpus,
    pub cases: Vec<Case>,
    pub goals: Vec<Goal<'a>>,
}

impl<'a> Plan<'a> {
    /// The case that holds the wrist in neutral with idle tendons.
    pub const NEUTRAL: usize = 0;

    pub fn new(model: &'a CompiledModel, carpus: Carpus) -> Self {
        let neutral = Case { from: None, drive: carpus.held(&model.layout.start, [0.0; 2], IDLE) };
        Self { model, carpus, cases: vec![neutral], goals: Vec::new() }
    }

    pub fn add(&mut self, from: usize, drive: Drive) -> usize {
        self.cases.push(Case { from: Some(from), drive });
        self.cases.len() - 1
    }

    pub fn want(&mut self, watched: Vec<Watch>, misfit: impl Fn(&[f64]) -> Vec<f64> + Send + Sync + 'a) {
        self.goals.push(Goal { basis: Basis::Likeness, watched, misfit: Box::new(misfit) });
    }

    /// A goal that is given the poses of some bones in each of some cases.
    pub fn want_of_poses<const N: usize>(
        &mut self,
        cases: [usize; N],
        bones: &[BodyId],
        misfit: impl Fn([&[Frame]; N]) -> Vec<f64> + Send + Sync + 'a,
    ) {
        let coordinates = bones
            .iter()
            .filter_map(|bone| bone.moving_index())
            .flat_map(|at| Axis::ALL.map(|axis| Coordinate::of(at, axis)));
        let watched =
            cases.iter().flat_map(|&case| coordinates.clone().map(move |at| Watch::At(case, Place::Value(at.0))));
        let joints: Vec<_> = bones.iter().map(|bone| &self.model.bodies[bone.0].joint).collect();
        self.want(watched.collect(), move |seen| {
            let each = seen.as_chunks::<6>().0.iter().zip(joints.iter().cycle());
            let poses: Vec<_> = each.map(|(own, joint)| joint.pose(&Vec6::from(*own))).collect();
            misfit(std::array::from_fn(|case| &poses[case * joints.len()..][..joints.len()]))
        });
    }

    /// The proximal row and the capitate lie alike in both cases.
    pub fn want_alike(&mut self, cases: [usize; 2], leeway: Leeway) {
        let carpus = self.carpus;
        self.want_of_poses(cases, &carpus.bones[..=CAPITATE], move |both| separations(&carpus, both, leeway));
    }

    pub fn want_measured(&mut self, case: usize, measured: &Measured) {
        let (carpus, wanted) = (self.carpus, measured.poses);
        let leeway =
            Leeway { millimetres: if measured.has_positions { MEASURED.millimetres } else { f64::MAX }, ..MEASURED };
        self.want_of_poses([case], &carpus.bones, move |[seen]| separations(&carpus, [&wanted, seen], leeway));
    }

    /// The tendons alone hold the case's posture.
    pub fn want_balance(&mut self, case: usize) {
        let watched = [Coordinate::FLEXION, Coordinate::VARUS].map(|at| Watch::At(case, Place::Reaction(at.0)));
        let misfit = Box::new(|moments: &[f64]| moments.iter().map(|moment| moment / UNBALANCED).collect());
        // The cost of a likeness is capped, and a stiff wrist starts beyond the cap, where no step seems to gain.
        self.goals.push(Goal { basis: Basis::Limit, watched: watched.into(), misfit });
    }

    /// The wrist comes to rest within `allowed` of `wanted`.
    pub fn want_posture(&mut self, case: usize, wanted: Posture, allowed: Posture) {
        let carpus = self.carpus;
        self.want_of_poses([case], &[carpus.bones[CAPITATE]], move |[seen]| {
            let turn = carpus.turn(&Frame::identity(), &seen[0]);
            vec![(turn.z - wanted[0]) / allowed[0], (turn.x - wanted[1]) / allowed[1]]
        });
    }

    /// A ligament has little tension and strain in neutral. A fit is otherwise free to tighten everything.
    pub fn want_slack(&mut self, ligament: &'a Ligament) {
        let watched =
            [ligament.stiffness, ligament.reference_strain].map(|own| Watch::At(Self::NEUTRAL, Place::Drive(own)));
        let misfit = |seen: &[f64]| {
            let tension = seen[0] * ligament.elastic(seen[1]).force;
            vec![tension / PRETENSION + (seen[1].max(0.0) / PRESTRAIN).powi(2)]
        };
        self.goals.push(Goal { basis: Basis::Limit, watched: watched.into(), misfit: Box::new(misfit) });
    }
}

/// How far two poses of each bone are apart.
fn separations(carpus: &Carpus, [first, second]: [&[Frame]; 2], leeway: Leeway) -> Vec<f64> {
    let separation = |(first, second): (&Frame, &Frame)| {
        let shift: Vec3 = (second.origin - first.origin) * 1e3 / leeway.millimetres;
        let turn = carpus.turn(first, second) / leeway.degrees;
        [shift.x, shift.y, shift.z, turn.x, turn.y, turn.z]
    };
    first.iter().zip(second).flat_map(separation).collect()
}
