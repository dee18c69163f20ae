//! The stages of one fit.

use anyhow::{Context, Result};

use super::normal;
use super::parameters::{Bone, Parameters};
use super::plan::Plan;
use super::search::{Search, Solution};
use crate::mechanics::{CompiledModel, Drive};
use crate::study::wrist::carpus::{Carpus, IDLE, WORKING};
use crate::study::wrist::poses::Measured;

/// From a poor start the ligaments are first made soft and taut, so that every one of them steers
/// every pose, and then stiffened. Each stage has a fraction of the stiffness, and its steps.
const STAGES: [(f64, usize); 4] = [(0.3, 4), (0.3, 12), (0.5, 8), (1.0, 16)];
/// How far every ligament is stretched at first, m.
const FIRST_STRETCH: f64 = 0.6e-3;
/// A start is poor if its mean cost for each goal is above this.
const POOR: f64 = 12.0;

/// How the measured poses were loaded.
pub struct Loading {
    /// Cuts, gravity and any known tendon forces.
    pub base: Drive,
    /// The tendons whose forces are fitted in each pose.
    pub unknown: Vec<usize>,
}

impl Loading {
    /// The forces to try in a pose. Where nothing is known of them, it should match under a working and a light load.
    pub fn drives(&self, carpus: &Carpus, measured: &Measured) -> Vec<Drive> {
        let held = |tension| carpus.held(&self.base, measured.posture, tension);
        if self.unknown.is_empty() && self.base.tendons.iter().all(|&force| force == 0.0) {
            return vec![held(WORKING), held(IDLE)];
        }
        let mut tendons = self.base.tendons.clone();
        for (tendon, force) in tendons.iter_mut().enumerate().filter(|(_, force)| **force == 0.0) {
            *force = if self.unknown.contains(&tendon) { WORKING } else { IDLE };
        }
        vec![Drive { tendons, ..held(IDLE) }]
    }
}

/// A fitted wrist. Its model has the settled neutral as its reference pose.
pub struct Fitted {
    pub model: CompiledModel,
    /// The load that was given or found for each measured pose.
    pub drives: Vec<Drive>,
}

/// Fits `model` to a normal wrist and to `measured`. `progress` is told each share of the work as it is done.
pub fn fit(
    model: &CompiledModel,
    bones: &[Bone],
    measured: &[&Measured],
    loading: &Loading,
    progress: &dyn Fn(f64),
) -> Result<Fitted> {
    let carpus = Carpus::of(model)?;
    let parameters = Parameters::new(model, bones, &normal::distal_row(model));
    let mut search = Search { model: model.clone(), parameters, plan: normal::plan(model, carpus) };
    let is_poor = search.afresh().cost > POOR * search.plan.goals.len() as f64;
    let trials: Vec<_> = measured.iter().map(|pose| add_pose(&mut search, pose, loading)).collect();

    let stages = if is_poor { &STAGES[..] } else { &STAGES[STAGES.len() - 1..] };
    if is_poor {
        search.parameters.expect_stiffness(stages[0].0);
        search.parameters.restart(FIRST_STRETCH);
    }
    let share = 1.0 / stages.iter().map(|stage| stage.1 as f64).sum::<f64>();
    for &(stiffness, steps) in stages {
        search.parameters.expect_stiffness(stiffness);
        let Solution { states, .. } = search.descend(steps, &|| progress(share));
        let neutral = states[Plan::NEUTRAL].as_ref();
        let neutral =
            neutral.context("the carpus finds no equilibrium in neutral; check its contacts and ligaments")?;
        search.parameters.recentre(&mut search.model, &neutral.coordinates);
    }
    let drives = trials.into_iter().map(|trial| search.drive(trial, &search.parameters.values)).collect();
    Ok(Fitted { model: search.model, drives })
}

/// Asks for a measured pose, and returns its first trial.
fn add_pose(Search { plan, parameters, .. }: &mut Search, pose: &Measured, loading: &Loading) -> usize {
    let first = plan.trials.len();
    for drive in loading.drives(&plan.carpus, pose) {
        let trial = plan.add(Plan::NEUTRAL, drive);
        plan.want_measured(trial, pose);
        if !loading.unknown.is_empty() {
            loading.unknown.iter().for_each(|&tendon| parameters.add_force(trial, tendon));
            plan.want_balance(trial);
        }
    }
    first
}
