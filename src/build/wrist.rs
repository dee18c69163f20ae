//! A wrist from its radius, its ulna and its eight carpal bones.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::carry::{Warps, neutral, shape};
use super::pose::{Cloud, Pose, around};
use super::scan::{Part, Scan, coarsened, mean};
use super::warp::Warp;
use super::{Joint, Options, Product, Progress, given, options, skin};
use crate::Model;
use crate::files::ending;
use crate::geometry::solid::Solid;
use crate::geometry::{Mesh, Nearest, Vec3};
use crate::model::Source;
use crate::protocol::{passive, wrist};
use crate::runtime::Side;

/// Each bone with the root of its usual area, mm. The carpal bones come first, as they show the unit best.
const BONES: [(&str, f64); 10] = [
    ("capitate", 38.0),
    ("scaphoid", 34.0),
    ("lunate", 30.0),
    ("triquetrum", 28.0),
    ("pisiform", 22.0),
    ("trapezium", 32.0),
    ("trapezoid", 28.0),
    ("hamate", 36.0),
    ("radius", 75.0),
    ("ulna", 60.0),
];
const CARPALS: usize = 8;
/// How far a carpal bone's centre may be from where the others put it, in the built-in wrist's millimetres.
const ASTRAY: f64 = 8.0;
/// A shape with a greater misfit is not that bone.
const UNLIKE: f64 = 0.13;
/// The smallest feature of a bone that is followed, mm.
const FINEST: f64 = 1.2;

/// The mesh of each bone: the one file in a folder that has its name in its own.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("{}: cannot read the folder", folder.display()))?;
    let mut meshes: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    meshes.retain(|path| ["stl", "ply", "obj", "vtp", "inp"].contains(&&*ending(path)));
    meshes.sort();
    let find = |(bone, _): (&str, f64)| {
        let word = if bone == "triquetrum" { "triquetr" } else { bone };
        let says =
            |path: &&PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains(word));
        match Vec::from_iter(meshes.iter().filter(says))[..] {
            [path] => Ok(path.clone()),
            [] => bail!("{}: no mesh has `{bone}` in its name, such as {bone}.stl", folder.display()),
            [one, other, ..] => {
                bail!("{} and {} are both named for the {bone}; remove one", one.display(), other.display())
            }
        }
    };
    BONES.into_iter().map(find).collect()
}

pub fn build(files: &[PathBuf], given: &Options, progress: Progress) -> Result<Product> {
    progress("Reading the meshes");
    let (marks, mut scan, template) = (given::read(&given.insertions)?, Scan::new(), Source::load("wrist")?);
    let parts: Vec<_> = files.iter().zip(BONES).map(|(path, bone)| scan.read(path, bone.1)).collect::<Result<_>>()?;
    let shapes: Vec<_> = BONES.iter().map(|bone| shape(&template.file, bone.0)).collect::<Result<_>>()?;

    progress("Registering the bones");
    let (whole, warps) = register(&shapes, &parts, given.side)?;
    let mut joint = Joint::new(&template.file, given.side, scan);
    let mut warps = Warps::from_iter(BONES.iter().map(|bone| bone.0.to_owned()).zip(warps));
    for (name, body) in &template.file.body {
        let carrier =
            warps[body.fused_to.as_deref().filter(|own| warps.contains_key(*own)).unwrap_or("radius")].clone();
        warps.entry(name.clone()).or_insert(carrier);
    }
    joint.carry(&warps)?;
    for ((name, _), part) in BONES.into_iter().zip(&parts) {
        let (error, _) = skin::lay(joint.mesh_mut(name), &[Nearest::new(&part.mesh)], 0.0, FINEST * whole.scale);
        joint.errors.push((name.to_owned(), [warps[name].pose.scale, error]));
    }
    for layer in joint.file.contact.values_mut().filter_map(|contact| contact.cartilage.as_mut()) {
        let lengths = [&mut layer.thickness, &mut layer.fill, &mut layer.overlap, &mut layer.reach];
        lengths.into_iter().flatten().for_each(|length| *length *= whole.scale);
    }
    joint.overrule(&marks)?;

    progress("Matching the ligaments' lengths");
    let usual = Model::compile(&template, None)?;
    joint.pose_as(&usual, &warps, whole.scale);
    joint.match_slack_lengths(&usual)?;

    progress("Testing the wrist");
    let model = joint.compile(&joint.file)?.1;
    model.start().context("the wrist that these meshes give does not settle")?;
    let checks = wrist::run(&model.built, &model.start, "range-of-motion", &options([""; 0])?)?;
    joint.notes.extend(passive::warning(&model.built.model, &model.start));
    Ok(Product { joint, model, checks })
}

/// The pose of the whole carpus, and each bone's warp. A carpal bone is too round to be found alone.
fn register(shapes: &[Mesh], parts: &[Part], side: Side) -> Result<(Pose, Vec<Warp>)> {
    let clouds: Vec<_> = shapes.iter().map(|shape| Cloud::of(shape, 1.5)).collect();
    let targets: Vec<_> = parts.iter().map(|part| coarsened(&part.mesh, 0.8)).collect();
    let from: Vec<_> = clouds.iter().map(|cloud| mean(&cloud.places())).collect();
    let to: Vec<_> = targets.iter().map(|target| mean(&target.vertices)).collect();
    let fit = |side| {
        let pose = Pose::between(&from[..CARPALS], &to[..CARPALS], side);
        let misses = (0..CARPALS).map(|at| ((pose.local_point(&to[at]) - from[at]).norm(), at));
        (pose, misses.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default())
    };
    let ((whole, (miss, worst)), mirrored) = (fit(side), fit(side.other()));
    ensure!(
        miss < mirrored.1.0 || mirrored.1.0 > ASTRAY,
        "--side: these are the bones of the other wrist, or were mirrored on export"
    );
    let astray = "are two files' names swapped, or was a mesh moved on export? All must be in one scan's frame";
    ensure!(miss < ASTRAY, "{}: it does not lie where a {} does; {astray}", parts[worst].label, BONES[worst].0);

    let warp = |at: usize| {
        let (target, label, name) = (Nearest::new(&targets[at]), &parts[at].label, BONES[at].0);
        let (starts, cloud) = if at < CARPALS {
            (
                around(Pose::through(&from[at], &to[at], whole.rigid.rotation, whole.scale), &from[at], 20.0),
                clouds[at].clone(),
            )
        } else {
            // The forearm lies at any angle to the carpus. The built-in bones end in a cut, which is left out.
            let along = (from[at] - from[2]).normalize();
            let starts = [20.0, 40.0].into_iter().flat_map(|angle| around(whole, &from[0].lerp(&from[2], 0.5), angle));
            (starts.collect(), clouds[at].part(|point| (point - from[at]).dot(&along) < 0.4 * clouds[at].size))
        };
        let (pose, misfit) = cloud.best(&target, &starts);
        let is_near = (pose.point(&from[at]) - whole.point(&from[at])).norm() < 3.0 * ASTRAY * whole.scale;
        ensure!(is_near && misfit < UNLIKE, "{label}: the built-in {name} does not fit it; {astray}");
        Ok(Warp::fit(&cloud, &target, pose).0)
    };
    Ok((whole, (0..BONES.len()).into_par_iter().map(warp).collect::<Vec<_>>().into_iter().collect::<Result<_>>()?))
}

impl Joint {
    /// Makes the reference pose the built-in wrist's, however the scanned one was held.
    fn pose_as(&mut self, usual: &Model, warps: &Warps, scale: f64) {
        let (built, radius) = (&usual.built, warps["radius"].pose);
        let poses = built.model.reference_poses();
        let fossa = 1e3 * built.body_from_scan["radius"].inverse().origin;
        let radius = Pose::through(&fossa, &warps["radius"].point(&fossa), radius.rigid.rotation, scale);
        self.file.joint.reference_pose.clear();
        for (body, reference) in built.model.bodies.iter().zip(poses).skip(1) {
            let (name, own) = (&body.name, warps[&body.name].pose);
            let mut motion = built.body_from_scan["radius"].inverse() * reference * built.body_from_scan[name];
            motion.origin *= 1e3;
            let centre = Solid::of(self.mesh(name)).centroid;
            let rotation = radius.rigid.rotation * motion.rotation * own.rigid.rotation.transpose();
            let Pose { rigid, .. } =
                Pose::through(&centre, &radius.point(&motion.point(&own.local_point(&centre))), rotation, 1.0);
            let origin = self.file.body[name].frame.map_or(centre, |frame| Vec3::from(frame.origin));
            self.file.body[name].neutral = Some(neutral(&rigid, &origin));
        }
    }

    /// Each fibre gets the strain that the built-in one has in the reference pose.
    fn match_slack_lengths(&mut self, usual: &Model) -> Result<()> {
        let own = self.compile(&self.file)?.1;
        let lengths = |Model { built, start, .. }: &Model| {
            let (model, poses) = (&built.model, built.model.reference_poses());
            let fibres = model
                .ligaments()
                .map(|own| own.fibres.iter().map(|at| at.path.trace(&model.shapes, start, &poses, None).length));
            fibres.map(Vec::from_iter).collect::<Vec<_>>()
        };
        for ((ligament, own), usual) in self.file.ligament.values_mut().zip(lengths(&own)).zip(lengths(usual)) {
            let fibres = ligament.slack_length.iter_mut().flatten().zip(own.iter().zip(usual));
            fibres.for_each(|(slack, (own, usual))| *slack *= own / usual);
        }
        Ok(())
    }
}
