//! What the calibration may change: ligaments, the courses of tendons, and unknown tendon forces.
//!
//! Every parameter is scaled so that its starting value is trusted to one unit.

use std::ops::Range;

use nalgebra::DVector;

use crate::geometry::{Frame, Nearest, Vec3, perpendiculars};
use crate::mechanics::{Anchor, BodyId, CompiledModel, Ligament, Path};

/// One unit of a ligament's stretch in neutral, m, and of the logarithm of its stiffness.
const STRETCH: f64 = 3e-3;
const STIFFNESS: f64 = 0.25;
/// One unit of travel, m: of an insertion over its bone, and of a point that lies off the bones.
const TRAVEL: f64 = 1.5e-3;
const FREE_TRAVEL: f64 = 1e-3;
/// A point within this of a bone is on it, and stays at its height above it, m.
const ON_BONE: f64 = 1e-3;
/// The tension, N, and the strain in neutral that each count as one unit of misfit.
const PRETENSION: f64 = 8.0;
const PRESTRAIN: f64 = 0.1;

/// A bone's surface in its body's frame.
pub type Bone<'a> = (BodyId, Nearest<'a>);

/// A point of a path, and the directions in which it may travel.
struct Insertion<'a> {
    fibre: usize,
    anchor: usize,
    start: Vec3,
    directions: Vec<Vec3>,
    /// The bone that it lies on, and its height.
    seat: Option<(&'a Nearest<'a>, f64)>,
}

impl<'a> Insertion<'a> {
    fn all_of(fibre: usize, path: &Path, bones: &'a [Bone<'a>]) -> Vec<Self> {
        let insertion = |(anchor, &Anchor { body, point }): (usize, &Anchor)| {
            let own = bones.iter().filter(|bone| bone.0 == body);
            let mut feet = own.map(|(_, surface)| (surface, surface.foot(&point)));
            let (directions, seat) = match feet.find(|(_, foot)| foot.distance.abs() < ON_BONE) {
                Some((surface, foot)) => {
                    (perpendiculars(&foot.normal).map(|along| TRAVEL * along).to_vec(), Some((surface, foot.distance)))
                }
                None => ([Vec3::x(), Vec3::y(), Vec3::z()].map(|along| FREE_TRAVEL * along).to_vec(), None),
            };
            Self { fibre, anchor, start: point, directions, seat }
        };
        path.anchors.iter().enumerate().map(insertion).collect()
    }

    /// Its place, from the values that it takes off the front of `values`.
    fn moved(&self, values: &mut &[f64]) -> Vec3 {
        let own = values.split_off(..self.directions.len()).expect("a block has a value for each direction");
        let point = self.directions.iter().zip(own).fold(self.start, |point, (along, value)| point + along * *value);
        self.seat.map_or(point, |(surface, height)| {
            let foot = surface.foot(&point);
            foot.point + height * foot.normal
        })
    }
}

/// The parameters of one ligament or tendon. A ligament's start with its stretch and its stiffness.
pub struct Block<'a, T> {
    /// Its index in the model, and its parameters' among all.
    pub index: usize,
    pub places: Range<usize>,
    start: T,
    insertions: Vec<Insertion<'a>>,
}

impl<'a, T> Block<'a, T> {
    /// Appends zeros for the block's travels to `values`, after its `leading` values.
    fn new(index: usize, start: T, insertions: Vec<Insertion<'a>>, leading: &[f64], values: &mut Vec<f64>) -> Self {
        let first = values.len();
        values.extend(leading);
        values.extend(insertions.iter().flat_map(|insertion| &insertion.directions).map(|_| 0.0));
        Self { index, places: first..values.len(), start, insertions }
    }
}

pub fn mean_length(ligament: &Ligament) -> f64 {
    ligament.fibres.iter().map(|fibre| fibre.reference_length).sum::<f64>() / ligament.fibres.len() as f64
}

/// The value of the parameter that gives a ligament like `start` a reference strain.
fn stretch(start: &Ligament, strain: f64) -> f64 {
    strain.ln_1p() * mean_length(start) / STRETCH
}

impl Block<'_, Ligament> {
    /// The ligament that `values` describe. `neutral` is the model's reference pose.
    pub fn build(&self, model: &CompiledModel, neutral: &[Frame], values: &DVector<f64>) -> Ligament {
        let (mut ligament, own) = (self.start.clone(), &values.as_slice()[self.places.clone()]);
        let mut travels = &own[2..];
        for insertion in &self.insertions {
            ligament.fibres[insertion.fibre].path.anchors[insertion.anchor].point = insertion.moved(&mut travels);
        }
        for fibre in &mut ligament.fibres {
            fibre.reference_length = fibre.path.trace(model, neutral, None).length;
        }
        let start_length = mean_length(&self.start);
        ligament.reference_strain = (own[0] * STRETCH / start_length).exp_m1();
        // The parameter is stiffness per millimetre, which does not change with the slack length.
        let slack_ratio = mean_length(&ligament) / start_length * (1.0 + self.start.reference_strain);
        ligament.stiffness *= (own[1] * STIFFNESS).exp() * slack_ratio / (1.0 + ligament.reference_strain);
        ligament
    }
}

impl Block<'_, Path> {
    pub fn build(&self, values: &DVector<f64>) -> Path {
        let (mut path, mut travels) = (self.start.clone(), &values.as_slice()[self.places.clone()]);
        self.insertions.iter().for_each(|own| path.anchors[own.anchor].point = own.moved(&mut travels));
        path
    }
}

/// A tendon's force in one trial. Its parameter is the logarithm of its ratio to the trial's own.
pub struct Force {
    pub trial: usize,
    pub tendon: usize,
    pub place: usize,
}

pub struct Parameters<'a> {
    /// Every ligament that touches a body outside the distal row.
    pub ligaments: Vec<Block<'a, Ligament>>,
    pub tendons: Vec<Block<'a, Path>>,
    pub forces: Vec<Force>,
    pub values: DVector<f64>,
    /// Where the prior puts them.
    pub expected: DVector<f64>,
}

impl<'a> Parameters<'a> {
    pub fn new(model: &CompiledModel, bones: &'a [Bone<'a>], distal_row: &[BodyId]) -> Self {
        let (mut ligaments, mut tendons, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for (index, ligament) in model.ligaments.iter().enumerate() {
            let mut anchors = ligament.fibres.iter().flat_map(|fibre| &fibre.path.anchors);
            if ligament.stiffness > 0.0 && !anchors.all(|anchor| distal_row.contains(&anchor.body)) {
                let fibres = ligament.fibres.iter().enumerate();
                let insertions = fibres.flat_map(|(at, fibre)| Insertion::all_of(at, &fibre.path, bones)).collect();
                let leading = [stretch(ligament, ligament.reference_strain), 0.0];
                ligaments.push(Block::new(index, ligament.clone(), insertions, &leading, &mut values));
            }
        }
        for (index, tendon) in model.tendons.iter().enumerate() {
            let insertions = Insertion::all_of(0, &tendon.path, bones);
            tendons.push(Block::new(index, tendon.path.clone(), insertions, &[], &mut values));
        }
        let values = DVector::from(values);
        Self { ligaments, tendons, forces: Vec::new(), expected: values.clone(), values }
    }

    /// Makes a tendon's force in a trial a parameter.
    pub fn add_force(&mut self, trial: usize, tendon: usize) {
        self.forces.push(Force { trial, tendon, place: self.values.len() });
        (self.values, self.expected) = (self.values.push(0.0), self.expected.push(0.0));
    }

    /// Gives the model's ligaments and tendons these values.
    pub fn apply(&self, values: &DVector<f64>, model: &mut CompiledModel) {
        let neutral = model.poses(&model.reference());
        for block in &self.ligaments {
            model.ligaments[block.index] = block.build(model, &neutral, values);
        }
        self.tendons.iter().for_each(|block| model.tendons[block.index].path = block.build(values));
    }

    /// Makes the prior expect this fraction of the starting stiffness.
    pub fn expect_stiffness(&mut self, fraction: f64) {
        self.ligaments.iter().for_each(|block| self.expected[block.places.start + 1] = fraction.ln() / STIFFNESS);
    }

    /// Starts afresh with every ligament as stiff as expected, and stretched by `stretch` metres.
    pub fn restart(&mut self, stretch: f64) {
        self.values.copy_from(&self.expected);
        self.ligaments.iter().for_each(|block| self.values[block.places.start] = stretch / STRETCH);
    }

    /// Moves the model's reference pose, keeping every slack length.
    pub fn recentre(&mut self, model: &mut CompiledModel, coordinates: &[f64]) {
        for (body, own) in model.bodies[1..].iter_mut().zip(coordinates.chunks(6)) {
            body.reference.copy_from_slice(own);
        }
        let neutral = model.poses(coordinates);
        for block in &self.ligaments {
            let (before, after) = (&model.ligaments[block.index], block.build(model, &neutral, &self.values));
            let strain = mean_length(&after) / mean_length(before) * (1.0 + before.reference_strain) - 1.0;
            self.values[block.places.start] = stretch(&block.start, strain);
        }
        self.apply(&self.values, model);
    }
}

/// A ligament's tension and strain in neutral, as a misfit: a fit is otherwise free to tighten everything.
pub fn pretension(ligament: &Ligament) -> f64 {
    let tension = ligament.stiffness * ligament.law.tension(ligament.reference_strain, ligament.toe_strain).force;
    tension / PRETENSION + (ligament.reference_strain.max(0.0) / PRESTRAIN).powi(2)
}
