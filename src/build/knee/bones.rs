//! Registers the knee's bones, and refuses those that are not what they are said to be.

use anyhow::{Result, bail, ensure};
use nalgebra::Rotation3;

use crate::build::carry::shape;
use crate::build::pose::{Cloud, Pose, around};
use crate::build::scan::{Part, coarsened, mean};
use crate::build::warp::Warp;
use crate::geometry::{Nearest, Vec3};
use crate::model::schema::ModelFile;
use crate::runtime::Side;

const NAMES: [&str; 2] = ["femur", "tibia"];
/// The heights in the built-in knee between which a bone is sought, and then matched if the scan reaches so far, mm.
const SOUGHT: [f64; 2] = [-50.0, 25.0];
const MATCHED: [f64; 2] = [-75.0, 55.0];
/// Between the points that are matched, mm.
const SPACING: f64 = 3.0;
/// A shape with a greater misfit is not that bone.
const UNLIKE: f64 = 0.055;
/// The side is wrong if the other one has less than this share of the misfit.
const CLEARLY: f64 = 0.95;

pub struct Bone {
    pub name: &'static str,
    pub part: Part,
    pub warp: Warp,
    /// The rigid and scaling part of the warp, over the joint's end.
    pub pose: Pose,
    pub error: f64,
}

/// The femur, the tibia, and the patella if there is one.
pub fn register(template: &ModelFile, parts: [Part; 2], patella: Option<Part>, side: Side) -> Result<Vec<Bone>> {
    let cloud = |name: &str| anyhow::Ok(Cloud::of(&shape(template, &format!("{name}_bone"))?, SPACING));
    let clouds = [cloud(NAMES[0])?, cloud(NAMES[1])?];
    let ends = clouds.each_ref().map(|cloud| cloud.part(|at| (SOUGHT[0]..SOUGHT[1]).contains(&at.y)));
    let other = side.other();
    let [fits, mirrored] = [side, other].map(|side| [0, 1].map(|at| ends[at].search(&parts[at].mesh, side)));
    for (at, Part { label, mesh }) in parts.iter().enumerate() {
        if fits[at].1.min(mirrored[at].1) > UNLIKE {
            let (name, twin) = (NAMES[at], NAMES[1 - at]);
            let is_twin = [side, other].into_iter().any(|side| ends[1 - at].search(mesh, side).1 < UNLIKE);
            ensure!(!is_twin, "{label}: this is a {twin}, and not a {name}; are --femur and --tibia swapped?");
            bail!("{label}: this shape is no {name}, or lacks its end at the knee: the built-in one does not fit it");
        }
    }
    let [name, other_name] = [side, other].map(Side::name);
    let is_mirrored = mirrored[0].1 + mirrored[1].1 < CLEARLY * (fits[0].1 + fits[1].1);
    ensure!(!is_mirrored, "--side {name}: these are the bones of a {other_name} knee, or were mirrored on export");

    let mut bones = Vec::new();
    for (at, part) in parts.into_iter().enumerate() {
        // The cut of a short shaft is no surface of the bone.
        let heights = part.mesh.vertices.iter().map(|vertex| fits[at].0.local_point(vertex).y);
        let [low, high] = heights.fold([0.0f64; 2], |[low, high], y| [low.min(y), high.max(y)]);
        let reach =
            if at == 0 { MATCHED[0]..MATCHED[1].min(high - 8.0) } else { MATCHED[0].max(low + 8.0)..MATCHED[1] };
        bones.push(Bone::fit(
            NAMES[at],
            part,
            [&clouds[at].part(|at| reach.contains(&at.y)), &ends[at]],
            fits[at].0,
            side,
        ));
    }
    let flexion = check_pose(&bones[0], &bones[1])?;
    if let Some(part) = patella {
        let (cloud, femur, coarse) = (cloud("patella")?, bones[0].pose, coarsened(&part.mesh, 1.5));
        let (from, to) = (mean(&cloud.places()), mean(&coarse.vertices));
        let distance = Nearest::new(&coarsened(&bones[0].part.mesh, SPACING)).foot(&to).distance;
        ensure!((0.0..35.0).contains(&distance), "{}: it does not lie on the femur; {ONE_FRAME}", part.label);
        // It is too round to show which way is up, but it always lags the tibia by about a third.
        let turn = femur.rigid.rotation * Rotation3::new(Vec3::z() * -0.7 * flexion);
        let starts = around(Pose::through(&from, &to, turn, femur.scale), &from, 15.0);
        let (pose, misfit) = cloud.best(&Nearest::new(&coarse), &starts);
        ensure!(misfit < 2.0 * UNLIKE, "{}: this shape is no patella: the built-in one does not fit it", part.label);
        bones.push(Bone::fit("patella", part, [&cloud; 2], pose, side));
    }
    Ok(bones)
}

pub const ONE_FRAME: &str = "all meshes must be in one scan's frame, and none moved or centred on export";

impl Bone {
    fn fit(name: &'static str, part: Part, [matched, end]: [&Cloud; 2], start: Pose, side: Side) -> Self {
        let (warp, error) = Warp::fit(matched, &Nearest::new(&coarsened(&part.mesh, 1.5)), start);
        let points = end.places();
        let pose = Pose::between(&points, &Vec::from_iter(points.iter().map(|at| warp.point(at))), side);
        Self { name, part, warp, pose, error }
    }
}

/// The flexion in the scan, if the bones lie as they can in a knee.
fn check_pose(femur: &Bone, tibia: &Bone) -> Result<f64> {
    let pose = femur.pose.rigid.inverse() * tibia.pose.rigid;
    let (flexion, across) = (pose.rotation.m12.atan2(pose.rotation.m22), pose.rotation.m33.clamp(-1.0, 1.0).acos());
    let (apart, [flexed, turned]) = (pose.origin.norm(), [flexion, across].map(f64::to_degrees));
    ensure!(
        apart < 30.0 && turned < 45.0 && (-30.0..165.0).contains(&flexed),
        "{} and {} do not form a joint: the tibia is {apart:.0} mm out of place, flexed by {flexed:.0} deg and \
         turned by {turned:.0} deg; {ONE_FRAME}",
        femur.part.label,
        tibia.part.label
    );
    Ok(flexion)
}
