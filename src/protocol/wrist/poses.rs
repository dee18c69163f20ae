//! Measured bone poses, and how far a model is from them.

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;

use super::carpus::{CAPITATE, Posture, SCORED, posture_of, rotation_vector};
use crate::geometry::{Frame, Mat3, Vec3};
use crate::model::Built;
use crate::runtime::BodyId;
use crate::table::{Table, units};

/// A row moves a bone from the scan to a pose by `x ↦ R x + t`.
const ROTATION: [&str; 9] = ["r00", "r01", "r02", "r10", "r11", "r12", "r20", "r21", "r22"];
const TRANSLATION: [&str; 3] = ["tx", "ty", "tz"];
/// How far from orthonormal a rounded rotation matrix may be.
const MOST_SKEW: f64 = 1e-2;
/// No carpal bone gets further than this from where it was scanned, m, nor the wrist beyond this angle, degrees.
const MOST_TRAVEL: f64 = 0.05;
const MOST_ANGLE: Posture = [110.0, 70.0];

/// The scored bones in one measured pose.
#[derive(Clone, Debug)]
pub struct Measured {
    pub name: String,
    pub posture: Posture,
    /// `ground_from_body`, in the order of [`SCORED`].
    pub poses: [Frame; 5],
    /// Where they would be if the carpus had moved from the scan as one piece with the capitate.
    pub rigid: [Frame; 5],
    /// False if only the rotations were measured.
    pub has_positions: bool,
}

impl Measured {
    pub fn errors(&self, poses: &[Frame; 5]) -> Errors {
        let errors = Errors::between(poses, &self.poses);
        if self.has_positions { errors } else { Errors { position: f64::NAN, thesis_position: f64::NAN, ..errors } }
    }
}

/// One pose's move of each bone, in the scan's coordinates and in metres.
struct Moves<'a> {
    bones: IndexMap<&'a str, Frame>,
    has_positions: bool,
}

/// Whether a table holds bone poses, and not variables.
pub fn is_pose_table(table: &Table) -> bool {
    matches!(table.find("bone"), Ok(Some(_)))
}

/// Reads a table for a model of a wrist whose length unit is `unit` metres.
pub fn read(table: &Table, built: &Built, unit: f64) -> Result<Vec<Measured>> {
    let ground = &built.model.bodies[BodyId::GROUND.0].name;
    let ground_from_scan = built.body_from_scan[ground];
    let scanned = SCORED.map(|bone| ground_from_scan * built.body_from_scan[bone].inverse());
    let measured = |(name, Moves { bones, has_positions }): (String, Moves)| {
        let place = format!("{}: pose {name}", table.label);
        let held_still = ground_from_scan * bones.get(&**ground).map_or_else(Frame::identity, Frame::inverse);
        let mut poses = scanned;
        for (pose, bone) in poses.iter_mut().zip(SCORED) {
            let moved = bones.get(bone).with_context(|| format!("{place} has no row for the {bone}"))?;
            let moved = held_still * *moved * ground_from_scan.inverse() * *pose;
            let travel = if has_positions { (moved.origin - pose.origin).norm() } else { 0.0 };
            ensure!(
                travel < MOST_TRAVEL,
                "{place} moves the {bone} by {:.0} mm; rows must be in the coordinates and the unit of the model file",
                1e3 * travel
            );
            *pose = moved;
        }
        let posture = posture_of(built.model.moving_bodies()[0].joint.coordinates(&poses[CAPITATE]).as_slice());
        let [flexion, deviation] = posture;
        ensure!(
            flexion.abs() < MOST_ANGLE[0] && deviation.abs() < MOST_ANGLE[1],
            "{place} has {flexion:.0}° of flexion and {deviation:.0}° of ulnar deviation, which no wrist reaches"
        );
        let rigid = scanned.map(|bone| poses[CAPITATE] * scanned[CAPITATE].inverse() * bone);
        Ok(Measured { name, posture, poses, rigid, has_positions })
    };
    moves(table, unit)?.into_iter().map(measured).collect()
}

fn moves(table: &Table, unit: f64) -> Result<IndexMap<String, Moves<'_>>> {
    let column = |name| table.find(name)?.with_context(|| format!("{}: the column {name} is missing", table.label));
    let (volunteer, pose, bone) = (table.find("volunteer")?, column("pose")?, column("bone")?);
    let rotations = ROTATION.iter().map(|name| table.numbers(column(name)?)).collect::<Result<Vec<_>>>()?;
    let translations = TRANSLATION.iter().map(|name| lengths(table, name, unit)).collect::<Result<Vec<_>>>()?;
    let mut poses = IndexMap::new();
    for row in 0..table.row_count() {
        let (place, bone) = (table.place(row), table.text(row, bone));
        let whose = volunteer.map(|column| format!("volunteer {} ", table.text(row, column)));
        let name = whose.unwrap_or_default() + table.text(row, pose);
        let cells = |columns: &[Vec<Option<f64>>]| columns.iter().filter_map(|own| own[row]).collect::<Vec<_>>();
        let (rotation, translation) = (cells(&rotations), cells(&translations));
        ensure!(rotation.len() == ROTATION.len(), "{place}: one of r00 to r22 is empty");
        ensure!(matches!(translation.len(), 0 | 3), "{place}: give all of tx, ty and tz, or none");
        let rotation = Mat3::from_row_slice(&rotation);
        let skew = (rotation.tr_mul(&rotation) - Mat3::identity()).amax();
        ensure!(skew < MOST_SKEW && rotation.determinant() > 0.0, "{place}: r00 to r22 are not a rotation matrix");

        let has_positions = !translation.is_empty();
        let origin = if has_positions { Vec3::from_row_slice(&translation) } else { Vec3::zeros() };
        let moves = poses.entry(name.clone()).or_insert_with(|| Moves { bones: IndexMap::new(), has_positions });
        ensure!(moves.has_positions == has_positions, "{place}: pose {name} has tx, ty and tz for only some bones");
        let earlier = moves.bones.insert(bone, Frame { rotation, origin });
        ensure!(earlier.is_none(), "{place}: pose {name} already has a row for the {bone}");
    }
    Ok(poses)
}

/// A column in metres, which may be missing. Without a unit in its heading it is in `unit`.
fn lengths(table: &Table, name: &str, unit: f64) -> Result<Vec<Option<f64>>> {
    let Some(column) = table.find(name)? else { return Ok(vec![None; table.row_count()]) };
    let unit = match &table.headings[column].unit {
        Some(given) => units::factor(given, "m").with_context(|| format!("{}: {name}", table.label))?,
        None => unit,
    };
    Ok(table.numbers(column)?.into_iter().map(|cell| cell.map(|length| length * unit)).collect())
}

/// Root mean squares over the scored bones, in millimetres and degrees.
#[derive(Clone, Copy, Debug)]
pub struct Errors {
    /// Of the distance between centroids, and of the angle between orientations.
    pub position: f64,
    pub orientation: f64,
    /// Fischli's equation 4.1: of the 15 position components, and of the 15 angles between like axes.
    pub thesis_position: f64,
    pub thesis_orientation: f64,
}

impl Errors {
    /// Of a wrist that dislocated.
    pub const UNKNOWN: Self =
        Self { position: f64::NAN, orientation: f64::NAN, thesis_position: f64::NAN, thesis_orientation: f64::NAN };
    /// What a summary calls each of [`Self::all`].
    pub const HEADS: [&str; 4] = ["3D [mm]", "3D [deg]", "eq. 4.1 [mm]", "eq. 4.1 [deg]"];

    pub fn all(&self) -> [f64; 4] {
        [self.position, self.orientation, self.thesis_position, self.thesis_orientation]
    }

    pub fn between(first: &[Frame; 5], second: &[Frame; 5]) -> Self {
        let rms = |square: &dyn Fn(&Frame, &Frame) -> f64| {
            (first.iter().zip(second).map(|(first, second)| square(first, second)).sum::<f64>() / 5.0).sqrt()
        };
        let axis = |a: &Frame, b: &Frame, at: usize| a.rotation.column(at).angle(&b.rotation.column(at)).to_degrees();
        let position = 1e3 * rms(&|a, b| (a.origin - b.origin).norm_squared());
        Self {
            position,
            orientation: rms(&|a, b| rotation_vector(&a.rotation.tr_mul(&b.rotation)).norm_squared()),
            thesis_position: position / 3f64.sqrt(),
            thesis_orientation: rms(&|a, b| (0..3).map(|at| axis(a, b, at).powi(2)).sum::<f64>() / 3.0),
        }
    }
}
