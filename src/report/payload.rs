//! The 3D view's data: JSON of small whole numbers, deflated. `viewer/scene.js` reads it.

use std::io::Write;

use base64::Engine;
use flate2::{Compression, write::ZlibEncoder};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::scene::Scene;
use super::{Moment, surface};
use crate::geometry::{Frame, Mesh, Vec3};
use crate::runtime::elements::PointPressure;
use crate::runtime::{JointKind, Side, Site};

/// Lengths are whole multiples of this, m.
const GRAIN: f64 = 2e-5;
/// Pressures are whole multiples of this share of their contact's peak.
const LEVELS: f64 = 200.0;
const MAX_FRAMES: usize = 2001;
/// Frames are left out until the data is this small, so that the page can be mailed.
const MAX_BYTES: usize = 8_500_000;

#[derive(Serialize)]
struct Shot<'a> {
    /// The frame's place among all that were recorded.
    index: usize,
    label: &'a str,
    time: f64,
    /// For each body, the rows of its rotation and then its origin in mm.
    poses: Vec<Vec<f64>>,
    tensions: Vec<Option<f64>>,
    /// Each path's coordinates, less those that it had in the frame before.
    paths: Vec<Vec<i64>>,
    maps: Vec<Map>,
}

/// The loaded points of a contact.
#[derive(Serialize)]
struct Map {
    /// MPa for each level.
    step: f64,
    /// The differences between the points' indices, and between their levels.
    points: Vec<i64>,
    levels: Vec<i64>,
}

/// The data in base 64, and the count of frames that it holds.
pub fn pack(scene: &Scene, timed: bool) -> (String, usize) {
    let mut count = scene.moments.len().min(MAX_FRAMES);
    loop {
        let packed = base64::prelude::BASE64_STANDARD.encode(deflate(&to_json(scene, timed, count)));
        if packed.len() <= MAX_BYTES || count <= 2 {
            return (packed, count);
        }
        count = (count * MAX_BYTES / packed.len() * 9 / 10).max(2);
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any write")
}

fn to_json(scene: &Scene, timed: bool, count: usize) -> Vec<u8> {
    let spread = |frame: usize| frame * (scene.moments.len() - 1) / (count - 1).max(1);
    let mut shots: Vec<_> = (0..count).into_par_iter().map(|frame| shot(scene, spread(frame))).collect();
    for frame in (1..count).rev() {
        let (before, after) = shots.split_at_mut(frame);
        for (path, earlier) in after[0].paths.iter_mut().zip(&before[frame - 1].paths) {
            path.iter_mut().zip(earlier).for_each(|(value, earlier)| *value -= earlier);
        }
    }
    serde_json::to_vec(&(cast(scene, timed), shots)).expect("the data is numbers and text")
}

/// What stays the same from frame to frame.
fn cast(scene: &Scene, timed: bool) -> Value {
    let model = scene.model;
    let surfaces = scene.surfaces.iter().map(|surface| {
        let kind = if surface.is_bone { "bone" } else { "cartilage" };
        let Site { body, pose } = surface.site;
        json!({ "name": surface.name, "kind": kind, "body": body.0, "pose": pose, "mesh": mesh(&surface.mesh) })
    });
    let maps = model.contacts().zip(&scene.maps).map(|(contact, map)| {
        let ([other, body], pose) = (contact.sites.map(|site| site.body.0), contact.sites[1].pose);
        json!({ "name": contact.name, "kind": "pressure", "body": body, "pose": pose, "other": other, "mesh": mesh(map) })
    });
    let cords = scene.cords.iter().map(|cord| {
        let kind = if cord.is_tendon { "tendon" } else { "ligament" };
        json!({ "name": cord.name, "kind": kind, "paths": cord.paths.clone().collect::<Vec<_>>() })
    });
    json!({
        "grain": 1e3 * GRAIN,
        "timed": timed,
        "wrist": model.kind() == JointKind::Wrist,
        "left": model.side == Side::Left,
        "bodies": model.bodies.iter().map(|body| &body.name).collect::<Vec<_>>(),
        "surfaces": surfaces.collect::<Vec<_>>(),
        "maps": maps.collect::<Vec<_>>(),
        "cords": cords.collect::<Vec<_>>(),
    })
}

fn shot<'a>(scene: &'a Scene, index: usize) -> Shot<'a> {
    let moment: &Moment = &scene.moments[index];
    let pose = |Frame { rotation, origin }: &Frame| {
        let turn = rotation.transpose().map(|entry| rounded(entry, 1e5));
        turn.iter().chain(&origin.map(|length| rounded(1e3 * length, 1e3))).copied().collect()
    };
    Shot {
        index,
        label: &moment.label,
        time: moment.time,
        poses: scene.poses(moment).iter().map(pose).collect(),
        tensions: scene.tensions(moment).map(|tension| tension.map(|force| rounded(force, 10.0))).collect(),
        paths: moment.paths.iter().map(|path| grains(&surface::simplified(path, 1e-4))).collect(),
        maps: scene.pressures(moment).iter().map(|points| map(points)).collect(),
    }
}

fn map(points: &[PointPressure]) -> Map {
    let step = points.iter().map(|point| point.pressure).fold(0.0, f64::max) / LEVELS;
    let levels = points.iter().map(|point| (point.pressure / step).round() as i64);
    let (points, levels) = (0..).zip(levels).filter(|&(_, level)| level > 0).unzip();
    Map { step: 1e-6 * step, points: differences(points, 1), levels: differences(levels, 1) }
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
