//! Which way is anterior and superior in a model, and which limb it is.
//!
//! The knee joint's own axes give three lines. Every clue in the model then votes on the 24 ways to name them.

use anyhow::Result;

use super::joints::{Freedom, Hinge};
use super::{Importer, MM, plain_name};
use crate::geometry::{Mat3, Vec3};
use crate::model::names_side;
use crate::runtime::{JointKind, Side};

const ANTERIOR: usize = 0;
const SUPERIOR: usize = 1;
const RIGHT: usize = 2;
/// The weight of OpenSim's usual axes, which decide only where nothing else does.
const CUSTOM: f64 = 0.25;
/// A body keeps its own axes if they are this near the joint's, degrees.
const NEARLY_ALIGNED: f64 = 15.0;
/// How far apart medial and lateral structures must be to tell the side, mm.
const APART: f64 = 5.0;

/// An anatomical axis lies along this vector, whose length is the clue's weight. It may only give the line.
struct Clue {
    axis: usize,
    vector: Vec3,
    is_signed: bool,
}

fn unit(vector: Vec3) -> Vec3 {
    vector.try_normalize(1e-9).unwrap_or_default()
}

fn mean(points: impl Iterator<Item = Vec3>) -> Option<Vec3> {
    let points: Vec<_> = points.collect();
    (!points.is_empty()).then(|| points.iter().sum::<Vec3>() / points.len() as f64)
}

fn says(freedom: &Freedom, words: &[&str]) -> bool {
    words.iter().any(|word| freedom.coordinate.name().to_lowercase().contains(word))
}

/// Every right-handed frame on the lines of a CustomJoint's rotations, or else of the joint's frame.
fn candidates(knee: &Hinge, turns: &[Freedom]) -> Vec<Mat3> {
    let frame = knee.scan_from_joint[0].rotation;
    let first = turns.first().map_or(frame.column(0).into(), |own| unit(own.motion));
    let others = turns.iter().rev().map(|own| unit(own.motion)).chain(frame.column_iter().map(Into::into));
    let second = others.map(|other| other - first * other.dot(&first)).find(|other| other.norm() > 0.7).map(unit);
    let second = second.expect("one of three square axes is far from any line");
    let lines = [first, second, first.cross(&second)].into_iter().flat_map(|line| [line, -line]);
    let pairs = lines.clone().flat_map(|x| lines.clone().map(move |y| (x, y)));
    pairs.filter(|(x, y)| x.dot(y).abs() < 0.5).map(|(x, y)| Mat3::from_columns(&[x, y, x.cross(&y)])).collect()
}

impl Importer<'_> {
    /// A group's anatomical axes, in the scan.
    pub(super) fn axes_of(&self, group: usize) -> Mat3 {
        let kept = self.kept.iter().find(|kept| kept.group == group).expect("each group has a body");
        kept.scan_from_body.rotation * kept.body_from_axes
    }

    pub(super) fn find_axes(&mut self, hinges: &[Hinge], patella: Option<usize>) -> Result<()> {
        let turns: Vec<_> = hinges[0].freedoms()?.into_iter().filter(|own| own.turns).collect();
        let clues = self.clues(hinges, &turns, patella)?;
        let score = |axes: &Mat3| -> f64 {
            let vote = |clue: &Clue| (axes.column(clue.axis).dot(&clue.vector), clue.is_signed);
            clues.iter().map(vote).map(|(vote, is_signed)| if is_signed { vote } else { vote.abs() }).sum()
        };
        let mut ranked = candidates(&hinges[0], &turns);
        ranked.sort_by(|a, b| score(b).total_cmp(&score(a)));
        if score(&ranked[0]) - score(&ranked[1]) < 3.0 * CUSTOM {
            self.warnings.push(
                "little in the model tells which way is anterior and superior; check each body's `frame` in model.toml"
                    .into(),
            );
        }
        let mut found = vec![ranked[0]];
        hinges.iter().for_each(|hinge| found.push(hinge.turn() * found[hinge.from]));
        for (group, axes) in found.into_iter().enumerate() {
            let (name, turn) = (
                self.kept.iter().find(|own| own.group == group).map_or("", |own| own.body.name()),
                self.axes_of(group).tr_mul(&axes),
            );
            let degrees = (0.5 * (turn.trace() - 1.0)).clamp(-1.0, 1.0).acos().to_degrees();
            if degrees > NEARLY_ALIGNED {
                self.kept.iter_mut().filter(|kept| kept.group == group).for_each(|kept| kept.body_from_axes = turn);
                let [anterior, superior] = [ANTERIOR, SUPERIOR]
                    .map(|axis| <[f64; 3]>::from(turn.column(axis).map(|x| (1e3 * x).round() / 1e3 + 0.0)));
                self.warnings.push(format!("in {name}, anterior is {anterior:?} and superior is {superior:?}; its loads and poses use those as x and y"));
            } else if degrees > 0.1 {
                self.warnings.push(format!(
                    "the axes of {name} are {degrees:.1}° from its joint's, and the coordinates use the body's"
                ));
            }
        }
        Ok(())
    }

    /// A ligament's first point on a group of bodies, with the knee straightened, mm.
    fn insertion(&self, ligament: usize, group: usize, knee: &Hinge) -> Option<Vec3> {
        let ligament = &self.file.ligament[ligament];
        let on_group =
            |name: &String| self.kept.iter().any(|own| own.group == group && plain_name(own.body.name()) == *name);
        let point = Vec3::from(ligament.fibres[0][ligament.bodies.iter().position(on_group)?]);
        let centre = knee.scan_from_joint[1].origin * MM;
        Some(if group == 1 { centre + knee.turn().tr_mul(&(point - centre)) } else { point })
    }

    /// From the medial structures to the lateral ones, mm.
    fn lateral(&self, knee: &Hinge) -> Option<Vec3> {
        let ligaments =
            self.file.ligament.keys().enumerate().filter_map(|(at, name)| Some((name, self.insertion(at, 0, knee)?)));
        let surfaces = self.file.surface.iter().filter_map(|(name, own)| {
            Some((name, 0.5 * self.meshes.get(own.mesh.as_ref()?)?.bounds().iter().sum::<Vec3>()))
        });
        let structures: Vec<_> = ligaments.chain(surfaces).collect();
        let [lateral, medial] = [0, 1].map(|side| {
            mean(structures.iter().filter(|own| names_side(own.0, JointKind::Knee)[side]).map(|own| own.1))
        });
        Some(lateral? - medial?)
    }

    fn clues(&self, hinges: &[Hinge], turns: &[Freedom], patella: Option<usize>) -> Result<Vec<Clue>> {
        let (knee, mut clues) = (&hinges[0], Vec::new());
        let mut add = |axis, vector: Option<Vec3>, weight: f64, is_signed| {
            clues.extend(vector.map(|vector| Clue { axis, vector: vector * weight, is_signed }));
        };
        add(ANTERIOR, Some(Vec3::x()), CUSTOM, true);
        add(SUPERIOR, Some(Vec3::y()), CUSTOM, true);

        // Flexion turns the tibia about the axis that points left.
        let is_ordered = ["CustomJoint", "PinJoint"].contains(&knee.joint.kind());
        let named =
            turns.iter().find(|own| says(own, &["flex"])).or(turns.iter().find(|own| says(own, &["knee_angle"])));
        if let Some(flexion) = named.or(turns.first().filter(|_| is_ordered)) {
            let (axis, [low, high]) =
                (Some(unit(-flexion.motion)), flexion.coordinate.numbers("range", Some([0.0; 2]))?);
            add(RIGHT, axis, if named.is_some() { 5.0 } else { 1.0 }, false);
            add(RIGHT, axis.filter(|_| says(flexion, &["flex"])), 1.0, true);
            add(RIGHT, axis.filter(|_| (low + high).abs() > 0.5), 2f64.copysign(low + high), true);
        }
        add(
            ANTERIOR,
            turns.iter().find(|own| says(own, &["add", "abd", "var", "valg"])).map(|own| unit(own.motion)),
            2.0,
            false,
        );
        add(SUPERIOR, turns.get(2).filter(|_| is_ordered).map(|own| unit(own.motion)), 1.0, false);

        let ligaments = || self.file.ligament.keys().enumerate();
        let rise = |(at, _)| Some(unit(self.insertion(at, 0, knee)? - self.insertion(at, 1, knee)?));
        add(SUPERIOR, mean(ligaments().filter_map(rise)), 3.0, true);
        let to_hip = -knee.scan_from_joint[0].origin;
        add(SUPERIOR, (to_hip.norm() > 0.25).then(|| unit(to_hip)), 1.0, true);
        add(RIGHT, self.lateral(knee).map(unit), 3.0, false);
        let on_tibia = |word: &str| {
            mean(
                ligaments()
                    .filter(|own| own.1.to_lowercase().contains(word))
                    .filter_map(|(at, _)| self.insertion(at, 1, knee)),
            )
        };
        add(ANTERIOR, on_tibia("acl").zip(on_tibia("pcl")).map(|(front, back)| unit(front - back)), 1.5, true);
        let patella = mean(ligaments().filter_map(|(at, _)| self.insertion(at, patella?, knee)));
        add(ANTERIOR, patella.map(|point| unit(point - knee.scan_from_joint[1].origin * MM)), 2.0, true);
        Ok(clues)
    }

    /// From where the lateral structures are; or else from names; or else from the sense of adduction.
    pub(super) fn find_side(&mut self, knee: &Hinge) -> Result<()> {
        let (axes, side) = (self.axes_of(0), |right: f64| if right > 0.0 { Side::Right } else { Side::Left });
        let lying =
            self.lateral(knee).map(|lateral| axes.column(RIGHT).dot(&lateral)).filter(|z| z.abs() > APART).map(side);
        let names = format!("{}_{}", self.file.joint.proximal, plain_name(knee.joint.name())).to_lowercase();
        let named = names.split('_').find_map(|word| match word {
            "l" | "left" => Some(Side::Left),
            "r" | "right" => Some(Side::Right),
            _ => None,
        });
        let adduction = knee.freedoms()?.into_iter().find(|own| own.turns && says(own, &["add", "var"]));
        let found = lying.or(named).or(adduction.map(|own| side(axes.column(ANTERIOR).dot(&own.motion))));
        if named.is_some() && named != found {
            self.warnings.push(
                "the names say one side, but the medial and lateral structures lie as in the other, which is taken"
                    .into(),
            );
        } else if found.is_none() {
            self.warnings.push(
                "nothing in the model tells its side, so it is taken as right; check `side` in model.toml".into(),
            );
        }
        self.file.side = found.unwrap_or_default();
        Ok(())
    }
}
