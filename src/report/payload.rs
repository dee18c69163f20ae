//! The 3D view's data: JSON of small whole numbers. `viewer/scene.js` reads it.

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::scene::Scene;
use super::trials::Caption;
use super::{Moment, Report, packing, sheets, surface};
use crate::geometry::{Frame, Mesh, Vec3};
use crate::runtime::elements::PointPressure;
use crate::runtime::{JointKind, Side, Site};

/// Lengths are whole multiples of this, m.
const GRAIN: f64 = 2e-5;
/// A map's values are whole multiples of this share of their peak.
const LEVELS: f64 = 200.0;
pub const MAX_FRAMES: usize = 2001;

#[derive(Serialize)]
struct Shot<'a> {
    /// The frame's place among all that were recorded.
    index: usize,
    #[serde(flatten)]
    caption: &'a Caption,
    /// For each body, the rows of its rotation and then its origin in mm.
    poses: Vec<Vec<f64>>,
    tensions: Vec<Option<f64>>,
    /// Each path's coordinates, less those that it had in the frame before.
    paths: Vec<Vec<i64>>,
    maps: Vec<Map>,
}

/// What a contact has at its points. Each quantity is also listed in `viewer/maps.js`.
#[derive(Serialize)]
struct Map {
    /// The force on the second surface in N, in its body's frame.
    push: [f64; 3],
    /// MPa.
    pressure: Levels,
    /// µm.
    #[serde(skip_serializing_if = "Option::is_none")]
    wear: Option<Levels>,
}

/// A quantity at the points where it is above zero.
#[derive(Serialize)]
struct Levels {
    /// The value of one level.
    step: f64,
    /// The differences between the points' indices, and between their levels.
    points: Vec<i64>,
    levels: Vec<i64>,
}

/// The packed data, and which frames it holds. Frames are left out until it fits into `room` bytes.
pub fn pack(report: &Report, scene: &Scene, room: usize) -> (String, Vec<usize>) {
    let (cast, mut count) = (cast(report, scene), scene.moments.len().min(MAX_FRAMES));
    let captions = report.captions();
    loop {
        let kept: Vec<_> = (0..count).map(|frame| frame * (scene.moments.len() - 1) / (count - 1).max(1)).collect();
        let packed = packing::pack(&(&cast, shots(scene, &captions, &kept)));
        if packed.len() <= room || count <= 2 {
            return (packed, kept);
        }
        count = (count * room / packed.len() * 9 / 10).max(2);
    }
}

fn shots<'a>(scene: &Scene, captions: &'a [Caption], kept: &[usize]) -> Vec<Shot<'a>> {
    let mut shots: Vec<_> = kept.par_iter().map(|&frame| shot(scene, frame, &captions[frame])).collect();
    for frame in (1..kept.len()).rev() {
        let (before, after) = shots.split_at_mut(frame);
        for (path, earlier) in after[0].paths.iter_mut().zip(&before[frame - 1].paths) {
            path.iter_mut().zip(earlier).for_each(|(value, earlier)| *value -= earlier);
        }
    }
    shots
}

/// What stays the same from frame to frame.
fn cast(report: &Report, scene: &Scene) -> Value {
    let (model, sheets) = (scene.model, sheets::of(scene));
    let surfaces = scene.surfaces.iter().map(|surface| {
        let kind = if surface.is_bone { "bone" } else { "cartilage" };
        let Site { body, pose } = surface.site;
        json!({ "name": surface.name, "kind": kind, "body": body.0, "pose": pose, "mesh": mesh(&surface.mesh) })
    });
    let contacts = model.contacts().map(|contact| {
        let ([other, body], pose) = (contact.sites.map(|site| site.body.0), contact.sites[1].pose);
        json!({ "name": contact.name, "kind": "contact", "body": body, "pose": pose, "other": other })
    });
    let sheets = sheets.iter().map(|sheet| json!({ "mesh": mesh(&sheet.mesh), "members": sheet.members }));
    let insertions = report.insertions.each().map(|own| {
        let point: [f64; 3] = (1e3 * own.in_body).into();
        json!({ "name": own.name(), "kind": "insertion", "cord": own.cord, "pose": own.site.pose, "point": point, "where": own.place() })
    });
    let cords = scene.cords.iter().map(|cord| {
        let kind = if cord.is_tendon { "tendon" } else { "ligament" };
        json!({ "name": cord.name, "kind": kind, "paths": cord.paths.clone().collect::<Vec<_>>() })
    });
    json!({
        "grain": 1e3 * GRAIN,
        "timed": report.is_timed(),
        "wrist": model.kind() == JointKind::Wrist,
        "left": model.side == Side::Left,
        "bodies": model.bodies.iter().map(|body| &body.name).collect::<Vec<_>>(),
        "surfaces": surfaces.collect::<Vec<_>>(),
        "contacts": contacts.collect::<Vec<_>>(),
        "sheets": sheets.collect::<Vec<_>>(),
        "removed": report.removed,
        "cords": cords.collect::<Vec<_>>(),
        "insertions": insertions.collect::<Vec<_>>(),
    })
}

fn shot<'a>(scene: &Scene, index: usize, caption: &'a Caption) -> Shot<'a> {
    let moment: &Moment = &scene.moments[index];
    let pose = |Frame { rotation, origin }: &Frame| {
        let turn = rotation.transpose().map(|entry| rounded(entry, 1e5));
        turn.iter().chain(&origin.map(|length| rounded(1e3 * length, 1e3))).copied().collect()
    };
    let wear = scene.wear(moment);
    let worn = |at: usize| wear.as_ref().map(|all| &all[at][..]);
    Shot {
        index,
        caption,
        poses: scene.poses(moment).iter().map(pose).collect(),
        tensions: scene.tensions(moment).map(|tension| tension.map(|force| rounded(force, 10.0))).collect(),
        paths: moment.paths.iter().map(|path| grains(&surface::simplified(path, 1e-4))).collect(),
        maps: scene.pressures(moment).iter().enumerate().map(|(at, points)| map(points, worn(at))).collect(),
    }
}

fn map(points: &[PointPressure], wear: Option<&[f64]>) -> Map {
    let push = points.iter().map(|point| point.force).sum::<Vec3>().map(|force| rounded(force, 100.0)).into();
    let wear = wear.map(|depths| levels(depths.iter().map(|depth| 1e6 * depth)));
    Map { push, pressure: levels(points.iter().map(|point| 1e-6 * point.pressure)), wear }
}

fn levels(values: impl Iterator<Item = f64> + Clone) -> Levels {
    let step = values.clone().fold(0.0, f64::max) / LEVELS;
    let levels = values.map(|value| (value / step).round() as i64);
    let (points, levels) = (0..).zip(levels).filter(|&(_, level)| level > 0).unzip();
    Levels { step, points: differences(points, 1), levels: differences(levels, 1) }
}

fn mesh(mesh: &Mesh) -> Value {
    let corners = mesh.triangles.iter().flatten().map(|&vertex| i64::from(vertex)).collect();
    json!({ "vertices": differences(grains(&mesh.vertices), 3), "triangles": differences(corners, 3) })
}

fn grains(points: &[Vec3]) -> Vec<i64> {
    points.iter().flatten().map(|length| (length / GRAIN).round() as i64).collect()
}

/// Each value less the one `stride` before it.
fn differences(mut values: Vec<i64>, stride: usize) -> Vec<i64> {
    (stride..values.len()).rev().for_each(|at| values[at] -= values[at - stride]);
    values
}

fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}
