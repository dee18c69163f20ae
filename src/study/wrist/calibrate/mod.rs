//! Fits a wrist to measured bone poses. `docs/wrist-calibration.md` gives the method.

mod findings;
mod fit;
mod normal;
mod parameters;
mod plan;
mod save;
mod search;
mod slopes;

use std::sync::Mutex;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::carpus::Carpus;
use super::clearance::closed_bones;
use super::poses::{self, Measured};
use crate::geometry::Nearest;
use crate::mechanics::{CompiledModel, Drive, JointKind};
use crate::model::{Built, Source};
use crate::study::calibrate::Options;
use crate::table::Table;
pub use findings::Calibration;
use findings::{Match, Role};
use fit::Loading;

/// Calibrates a wrist whose poses were measured with the cuts and loads in `base`.
/// `progress` is told the share of the work that is done.
pub fn run<'a>(
    (source, built): (&'a Source, &'a Built),
    base: &Drive,
    tables: &[Table],
    options: &Options,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Calibration<'a>> {
    let model = &built.model;
    let is_wrist = model.moving_bodies()[0].joint.kind == JointKind::Wrist;
    ensure!(is_wrist, "{}: a table with a column `bone` holds bone poses, which only a wrist takes", source.label);
    let carpus = Carpus::of(model)?;
    let (loading, measured) = (loading(model, base, options)?, read(source, built, tables)?);
    let (held_out, fitted) = split(&measured, options)?;
    let count = if fitted.len() < 2 { 0 } else { options.folds.min(fitted.len()) };
    let folds = (0..count).map(|fold| fitted.iter().copied().skip(fold).step_by(count).collect());
    let left_out: Vec<Vec<&Measured>> = [Vec::new()].into_iter().chain(folds).collect();

    let bones: Vec<_> = closed_bones(built).map(|bone| (bone.body, Nearest::new(&bone.mesh))).collect();
    let done = Mutex::new(0.0);
    let advance = |share: f64| {
        let mut done = done.lock().expect("adding cannot panic");
        *done += share / left_out.len() as f64;
        progress(*done);
    };
    let fit_without = |left_out: &Vec<&Measured>| {
        let kept = fitted.iter().copied().filter(|pose| left_out.iter().all(|out| out.name != pose.name));
        fit::fit(model, &bones, &kept.collect::<Vec<_>>(), &loading, &advance)
    };
    let mut fits = left_out.par_iter().map(fit_without).collect::<Result<Vec<_>>>()?;

    let usual = |pose: &Measured| loading.drives(&carpus, pose).swap_remove(0);
    let solve = |role, pose: &Measured, model: &CompiledModel, drive| Match::new(role, pose, model, &carpus, drive);
    let mut matches: Vec<_> = measured.iter().map(|pose| solve(Role::Before, pose, model, usual(pose))).collect();
    let found = fitted.iter().zip(&fits[0].drives);
    matches.extend(found.map(|(pose, drive)| solve(Role::Fitted, pose, &fits[0].model, drive.clone())));
    for (poses, fit) in left_out.iter().zip(&fits) {
        matches.extend(poses.iter().map(|pose| solve(Role::LeftOut, pose, &fit.model, usual(pose))));
    }
    matches.extend(held_out.iter().map(|pose| solve(Role::HeldOut, pose, &fits[0].model, usual(pose))));
    let warnings = tables.iter().flat_map(|table| table.warnings.clone()).collect();
    Ok(Calibration { source, built, fitted: fits.swap_remove(0).model, matches, warnings })
}

fn read(source: &Source, built: &Built, tables: &[Table]) -> Result<Vec<Measured>> {
    let mut measured = Vec::<Measured>::new();
    for table in tables {
        ensure!(poses::is_pose_table(table), "{}: give tables of bone poses or of variables, not both", table.label);
        for pose in poses::read(table, built, source.unit()?)? {
            let is_new = measured.iter().all(|other| other.name != pose.name);
            ensure!(is_new, "{}: an earlier table also has a pose {}", table.label, pose.name);
            measured.push(pose);
        }
    }
    Ok(measured)
}

/// The poses that the user keeps out of the fit, and the others.
fn split<'a>(measured: &'a [Measured], options: &Options) -> Result<(Vec<&'a Measured>, Vec<&'a Measured>)> {
    for text in &options.hold_out {
        ensure!(measured.iter().any(|pose| pose.name.contains(text)), "--hold-out {text}: no pose has it in its name");
    }
    let is_held = |pose: &&Measured| options.hold_out.iter().any(|text| pose.name.contains(text));
    let (held_out, fitted): (_, Vec<_>) = measured.iter().partition(is_held);
    ensure!(!fitted.is_empty(), "--hold-out leaves no pose to fit");
    Ok((held_out, fitted))
}

fn loading(model: &CompiledModel, base: &Drive, options: &Options) -> Result<Loading> {
    options.check_for_bone_poses()?;
    let names: Vec<_> = model.tendons.iter().map(|tendon| format!("tendon.{}.force", tendon.name)).collect();
    for prefix in &options.unknown {
        let is_known = names.iter().any(|name| name.starts_with(prefix));
        ensure!(
            is_known,
            "--unknown {prefix}: with bone poses only tendon forces can be unknown, as in --unknown tendon"
        );
    }
    let is_unknown = |&tendon: &usize| options.unknown.iter().any(|prefix| names[tendon].starts_with(prefix));

    // The fit replaces the parameters, so a change to one is carried by its input instead.
    let mut base = Drive { quasi_static: true, ..base.clone() };
    for (own, given) in base.ligaments.iter_mut().zip(&model.ligaments).filter(|(_, given)| given.stiffness > 0.0) {
        own.stiffness_change = (1.0 + own.stiffness_change) * own.stiffness / given.stiffness - 1.0;
        own.strain_offset += own.reference_strain - given.reference_strain;
    }
    Ok(Loading { base, unknown: (0..names.len()).filter(is_unknown).collect() })
}
