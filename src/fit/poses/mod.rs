//! Fits a wrist to measured bone poses. `docs/wrist.md` gives the method.

mod anatomy;
mod findings;
mod loaded;
mod normal;
mod plan;
mod save;
mod stages;

use std::sync::Mutex;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::problem::set;
use super::{Options, Progress, unknown};
use crate::Model;
use crate::geometry::Nearest;
use crate::model::{Built, Source};
use crate::protocol::clearance::closed_bones;
use crate::protocol::wrist::carpus::Carpus;
use crate::protocol::wrist::poses::{self, Measured};
use crate::runtime::{CompiledModel, Drive, Input, JointKind};
use crate::table::Table;
use anatomy::Anatomy;
use findings::{Calibration, Match, Role};
use stages::{Fitted, Study};

pub fn run<'a>(
    source: &Source,
    given: &'a Model,
    tables: &[Table],
    options: &Options,
    progress: Progress,
) -> Result<Calibration<'a>> {
    let (built, model) = (&*given.built, &*given.built.model);
    let is_wrist = model.kind() == JointKind::Wrist;
    ensure!(is_wrist, "{}: a table with a column `bone` holds bone poses, which only a wrist takes", source.label);
    let carpus = Carpus::of(model)?;
    options.check_for_bone_poses()?;
    let forces: Vec<_> = unknown::inputs(model, &options.unknown)?.into_iter().map(|own| own.1).collect();
    let are_tendons = forces.iter().all(|&force| model.tendons().any(|own| own.force == force));
    ensure!(are_tendons, "--unknown: with bone poses only tendon forces can be unknown, as in --unknown tendon");
    let measured = read(source, built, tables)?;
    let names: Vec<_> = measured.iter().map(|pose| pose.name.as_str()).collect();
    let split = options.split(&names, &Vec::from_iter(0..names.len()), "pose")?;

    let bones: Vec<_> = closed_bones(built).map(|bone| (bone.site.body, Nearest::new(&bone.mesh))).collect();
    let (anatomy, named) = match &options.fit[..] {
        [] => (Anatomy::new(model, &bones, &normal::distal_row(model)), Vec::new()),
        patterns => (Anatomy::default(), unknown::choose(model, &model.layout.start, &[], patterns)?),
    };
    let study = Study { model, carpus, anatomy, named, base: by_inputs(model, given.start.clone()), forces };
    let folds: Vec<_> = [None].into_iter().chain((0..split.folds.len()).map(Some)).collect();
    let done = Mutex::new(0.0);
    let advance = |share: f64| {
        let mut done = done.lock().expect("adding cannot panic");
        *done += share / folds.len() as f64;
        progress(*done);
    };
    let those = |marks: Vec<bool>, mark| measured.iter().zip(marks).filter(move |own| own.1 == mark).map(|own| own.0);
    let fit = |&fold| study.fit(&Vec::from_iter(those(split.left_out(fold), false)), &advance);
    let mut fits = folds.par_iter().map(fit).collect::<Result<Vec<_>>>()?;

    let usual = |pose: &Measured| study.drives(pose).swap_remove(0);
    let meet = |role, pose, fit: &Fitted, drive| Match::new(role, pose, &fit.model, &carpus, set(drive, &fit.settings));
    let mut matches: Vec<_> =
        measured.iter().map(|pose| Match::new(Role::Before, pose, model, &carpus, usual(pose))).collect();
    let found = those(split.left_out(None), false).zip(&fits[0].drives);
    matches.extend(found.map(|(pose, drive)| meet(Role::Fitted, pose, &fits[0], drive.clone())));
    for (fold, fit) in split.folds.iter().zip(&fits[1..]) {
        matches.extend(fold.iter().map(|&at| meet(Role::LeftOut, &measured[at], fit, usual(&measured[at]))));
    }
    matches.extend(those(split.left_out(None), true).map(|pose| meet(Role::HeldOut, pose, &fits[0], usual(pose))));
    let (Fitted { model: fitted, settings, .. }, warnings) =
        (fits.swap_remove(0), tables.iter().flat_map(|own| own.warnings.clone()));
    let drive = set(model.layout.start.clone(), &settings);
    Ok(Calibration { built, fitted, drive, named: study.named, matches, warnings: warnings.collect() })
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

/// The fit replaces the ligaments' parameters, so a change to one is carried by its input instead.
fn by_inputs(model: &CompiledModel, mut base: Drive) -> Drive {
    let start = &model.layout.start;
    for own in model.ligaments().filter(|own| start[own.stiffness] > 0.0) {
        base[own.stiffness_change] = own.stiffness_in(&base) / start[own.stiffness] - 1.0;
        base[own.strain_offset] = own.strain_in(&base) - start[own.reference_strain];
        [own.stiffness, own.reference_strain].into_iter().for_each(|input| base[input] = start[input]);
    }
    base.with(Input::QUASI_STATIC, true)
}
