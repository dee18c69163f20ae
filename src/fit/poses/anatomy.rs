//! The unknowns of a wrist's anatomy: each ligament's stretch and stiffness, and the points of every path.
//!
//! Each is scaled so that its starting value is trusted to one unit.

use std::ops::Range;

use crate::fit::problem::{Settings, Tie, set};
use crate::geometry::{Frame, Nearest, Vec3, perpendiculars};
use crate::runtime::elements::{Ligament, Path};
use crate::runtime::{BodyId, CompiledModel, Input};

/// One unit of a ligament's stretch in neutral, m, and of the logarithm of its stiffness.
const STRETCH: f64 = 3e-3;
const STIFFNESS: f64 = 0.25;
/// One unit of travel, m: of an insertion over its bone, and of a point that lies off the bones.
const TRAVEL: f64 = 1.5e-3;
const FREE_TRAVEL: f64 = 1e-3;
/// A point within this of a bone is on it, and stays at its height above it, m.
const ON_BONE: f64 = 1e-3;

/// A bone's surface in its body's frame.
pub type Bone<'a> = (BodyId, Nearest<'a>);

/// A point of a path, and the directions in which it may travel.
struct Insertion<'a> {
    point: Input,
    start: Vec3,
    directions: Vec<Vec3>,
    /// The bone that it lies on, and its height.
    seat: Option<(&'a Nearest<'a>, f64)>,
}

impl<'a> Insertion<'a> {
    fn new(body: BodyId, point: Input, start: Vec3, bones: &'a [Bone<'a>]) -> Self {
        let mut feet = bones.iter().filter(|bone| bone.0 == body).map(|(_, surface)| (surface, surface.foot(&start)));
        let (directions, seat) = match feet.find(|(_, foot)| foot.distance.abs() < ON_BONE) {
            Some((surface, foot)) => {
                (perpendiculars(&foot.normal).map(|along| TRAVEL * along).to_vec(), Some((surface, foot.distance)))
            }
            None => ([Vec3::x(), Vec3::y(), Vec3::z()].map(|along| FREE_TRAVEL * along).to_vec(), None),
        };
        Self { point, start, directions, seat }
    }

    /// Its place, from the values that it takes off the front of `values`.
    fn moved(&self, values: &mut &[f64]) -> [(Input, f64); 3] {
        let own = values.split_off(..self.directions.len()).expect("a cord has a value for each direction");
        let point = self.directions.iter().zip(own).fold(self.start, |point, (along, value)| point + along * *value);
        let foot = self.seat.map(|(surface, height)| (surface.foot(&point), height));
        let point = foot.map_or(point, |(foot, height)| foot.point + height * foot.normal);
        [0, 1, 2].map(|axis| (self.point.component(axis), point[axis]))
    }
}

/// A ligament or a tendon. A ligament's values start with its stretch and its stiffness.
struct Cord<'a> {
    ligament: Option<&'a Ligament>,
    insertions: Vec<Insertion<'a>>,
    places: Range<usize>,
}

#[derive(Default)]
pub struct Anatomy<'a> {
    cords: Vec<Cord<'a>>,
    /// The values that leave the model as it is.
    pub given: Vec<f64>,
}

impl<'a> Anatomy<'a> {
    /// Takes in every tendon, and every ligament that touches a body outside the distal row.
    pub fn new(model: &'a CompiledModel, bones: &'a [Bone<'a>], distal_row: &[BodyId]) -> Self {
        let (mut anatomy, start) = (Self::default(), &model.layout.start);
        let mut add = |ligament: Option<&'a Ligament>, paths: Vec<&Path>| {
            let points = paths.into_iter().flat_map(|path| &path.points);
            let insertions: Vec<_> =
                points.map(|&(site, at)| Insertion::new(site.body, at, start.vector(at), bones)).collect();
            let first = anatomy.given.len();
            anatomy
                .given
                .extend(ligament.iter().flat_map(|own| [stretch(model, own, start[own.reference_strain]), 0.0]));
            anatomy.given.extend(insertions.iter().flat_map(|insertion| &insertion.directions).map(|_| 0.0));
            anatomy.cords.push(Cord { ligament, insertions, places: first..anatomy.given.len() });
        };
        for ligament in model.ligaments().filter(|own| start[own.stiffness] > 0.0) {
            let paths: Vec<_> = ligament.fibres.iter().map(|fibre| &fibre.path).collect();
            if !paths.iter().flat_map(|path| &path.points).all(|(site, _)| distal_row.contains(&site.body)) {
                add(Some(ligament), paths);
            }
        }
        model.tendons().for_each(|tendon| add(None, vec![&tendon.path]));
        anatomy
    }

    /// Each fitted ligament, with the place of its stretch.
    pub fn ligaments(&self) -> impl Iterator<Item = (&'a Ligament, usize)> {
        self.cords.iter().filter_map(|cord| Some((cord.ligament?, cord.places.start)))
    }

    /// The given values, with a fraction of the stiffness, and with every ligament stretched by so many metres.
    pub fn softened(&self, fraction: f64, stretch: Option<f64>) -> Vec<f64> {
        let mut values = self.given.clone();
        for (_, at) in self.ligaments() {
            (values[at], values[at + 1]) =
                (stretch.map_or(values[at], |stretch| stretch / STRETCH), fraction.ln() / STIFFNESS);
        }
        values
    }

    /// What the values give a model whose reference pose is neutral.
    pub fn ties<'b>(&'b self, model: &'b CompiledModel) -> Vec<Tie<'b>> {
        let tie = |cord: &'b Cord| {
            let neutral = model.reference_poses();
            Tie {
                unknowns: cord.places.clone(),
                settings: Box::new(move |values| cord.settings(model, &neutral, values)),
            }
        };
        self.cords.iter().map(tie).collect()
    }

    /// Moves the model's reference pose, and changes the values so that every slack length is kept.
    pub fn recentre(&self, model: &mut CompiledModel, coordinates: &[f64], values: &mut [f64]) {
        let drive = |model: &CompiledModel, values: &[f64]| {
            let settings = self.ties(model).into_iter().flat_map(|tie| (tie.settings)(&values[tie.unknowns]));
            set(model.layout.start.clone(), &settings.collect::<Vec<_>>())
        };
        let before = drive(model, values);
        model.bodies[1..]
            .iter_mut()
            .zip(coordinates.as_chunks::<6>().0)
            .for_each(|(body, own)| body.reference = (*own).into());
        let after = drive(model, values);
        for (own, at) in self.ligaments() {
            let strain = own.length_in(&after) / own.length_in(&before) * (1.0 + before[own.reference_strain]) - 1.0;
            values[at] = stretch(model, own, strain);
        }
    }
}

/// The value that gives a ligament a reference strain.
fn stretch(model: &CompiledModel, ligament: &Ligament, strain: f64) -> f64 {
    strain.ln_1p() * ligament.length_in(&model.layout.start) / STRETCH
}

impl Cord<'_> {
    fn settings(&self, model: &CompiledModel, neutral: &[Frame], values: &[f64]) -> Settings {
        let mut travels = &values[if self.ligament.is_some() { 2 } else { 0 }..];
        let mut settings: Vec<_> = self.insertions.iter().flat_map(|own| own.moved(&mut travels)).collect();
        let (Some(ligament), start) = (self.ligament, &model.layout.start) else { return settings };
        let moved = set(start.clone(), &settings);
        let fibres = ligament.fibres.iter();
        settings.extend(
            fibres.map(|own| (own.reference_length, own.path.trace(&model.shapes, &moved, neutral, None).length)),
        );
        let strain = (values[0] * STRETCH / ligament.length_in(start)).exp_m1();
        // The value is of stiffness per millimetre, which does not change with the slack length.
        let lengthened = ligament.length_in(&set(moved, &settings)) / ligament.length_in(start);
        let slack_ratio = lengthened * (1.0 + start[ligament.reference_strain]) / (1.0 + strain);
        let stiffness = start[ligament.stiffness] * (values[1] * STIFFNESS).exp() * slack_ratio;
        [settings, vec![(ligament.reference_strain, strain), (ligament.stiffness, stiffness)]].concat()
    }
}
