//! The stages of one fit.

use anyhow::{Context, Result};
use nalgebra::DVector;

use super::anatomy::Anatomy;
use super::plan::Plan;
use crate::fit::descent::Descent;
use crate::fit::problem::{Problem, Settings, set};
use crate::fit::unknown::Unknown;
use crate::protocol::wrist::carpus::{Carpus, IDLE, WORKING};
use crate::protocol::wrist::poses::Measured;
use crate::runtime::{CompiledModel, Drive, Input};

/// From a poor start the ligaments are first made soft and taut, so that every one of them steers
/// every pose, and then stiffened. Each stage has a fraction of the stiffness, and its steps.
const STAGES: [(f64, usize); 4] = [(0.3, 4), (0.3, 12), (0.5, 8), (1.0, 16)];
/// The most steps in which unknown tendon forces are then balanced.
const BALANCING: usize = 40;
/// How far every ligament is stretched at first, m.
const FIRST_STRETCH: f64 = 0.6e-3;
/// A start is poor if its mean cost for each goal is above this.
const POOR: f64 = 6.0;

/// All that the fits of one calibration share.
pub struct Study<'a> {
    pub model: &'a CompiledModel,
    pub carpus: Carpus,
    /// What is fitted: the anatomy, or else the parameters that the user named.
    pub anatomy: Anatomy<'a>,
    pub named: Vec<Unknown>,
    /// How the measured poses were loaded: cuts, gravity and any known tendon forces.
    pub base: Drive,
    /// The tendon forces that are fitted in each pose.
    pub forces: Vec<Input>,
}

pub struct Fitted {
    /// With the settled neutral as its reference pose, if the anatomy was fitted.
    pub model: CompiledModel,
    pub settings: Settings,
    /// The load that was given or found for each measured pose.
    pub drives: Vec<Drive>,
}

impl Study<'_> {
    /// The forces to try in a pose. Where nothing is known of them, it should match under a working and a light load.
    pub fn drives(&self, measured: &Measured) -> Vec<Drive> {
        let held = |tension| self.carpus.held(&self.base, measured.posture, tension);
        let known: Vec<_> = self.model.tendons().map(|own| (own.force, self.base[own.force])).collect();
        if self.forces.is_empty() && known.iter().all(|&(_, force)| force == 0.0) {
            return vec![held(WORKING), held(IDLE)];
        }
        let guess = |tendon| if self.forces.contains(&tendon) { WORKING } else { IDLE };
        let forces =
            known.into_iter().map(|(tendon, force)| (tendon, if force == 0.0 { guess(tendon) } else { force }));
        vec![set(held(IDLE), &forces.collect::<Vec<_>>())]
    }

    /// Fits the model to a normal wrist and to `measured`. `progress` is told each share of the work as it is done.
    pub fn fit(&self, measured: &[&Measured], progress: &(dyn Fn(f64) + Sync)) -> Result<Fitted> {
        let (mut plan, anatomy) = (Plan::normal(self.model, self.carpus), &self.anatomy);
        // A few named parameters could not make a wrist bear load, and would be bent by trying.
        if !anatomy.given.is_empty() {
            plan.add_loads();
        }
        let limit = POOR * plan.goals.len() as f64;
        anatomy.ligaments().for_each(|(ligament, _)| plan.want_slack(ligament));
        let is_poor = !anatomy.given.is_empty() && {
            let problem = self.problem(self.model, &plan, 1.0, &[]);
            let descent = Descent::over(&problem, &plan.goals, &|| ());
            descent.cost(&descent.afresh(DVector::zeros(problem.unknowns.len()))) > limit
        };
        let (mut others, first_goal, first_case) = (self.named.clone(), plan.goals.len(), plan.cases.len());
        let cases: Vec<_> = measured.iter().map(|pose| self.add_pose(&mut plan, &mut others, pose)).collect();

        let stages = if is_poor { &STAGES[..] } else { &STAGES[STAGES.len() - 1..] };
        let mut values = anatomy.softened(stages[0].0, is_poor.then_some(FIRST_STRETCH));
        values.extend(others.iter().map(|own| own.given));
        let scores = |problem: &Problem, values: &[f64]| {
            DVector::from_vec(problem.unknowns.iter().zip(values).map(|(own, &value)| own.score(value)).collect())
        };
        let (mut model, share) = (self.model.clone(), 1.0 / stages.iter().map(|stage| stage.1 as f64).sum::<f64>());
        for &(stiffness, steps) in stages {
            let problem = self.problem(&model, &plan, stiffness, &others);
            let found =
                Descent::over(&problem, &plan.goals, &|| progress(share)).descend(scores(&problem, &values), steps);
            values = problem.values(&found.scores);
            drop(problem);
            let neutral = found.solutions[Plan::NEUTRAL].as_ref();
            let neutral =
                neutral.context("the carpus finds no equilibrium in neutral; check its contacts and ligaments")?;
            if !anatomy.given.is_empty() {
                anatomy.recentre(&mut model, &neutral.state.coordinates, &mut values);
            }
        }
        if !self.forces.is_empty() {
            // The forces alone, as a case on the brink of snapping may have ended the search before they balanced.
            let mut problem = self.problem(&model, &plan, 1.0, &others);
            let shared = problem.unknowns.iter_mut().zip(&values).filter(|(own, _)| own.case.is_none());
            shared.for_each(|(own, &value)| own.bounds = [value; 2]);
            let wanted = (0..plan.cases.len()).map(|case| case == Plan::NEUTRAL || case >= first_case).collect();
            let descent = Descent { wanted, ..Descent::over(&problem, &plan.goals[first_goal..], &|| ()) };
            values = problem.values(&descent.descend(scores(&problem, &values), BALANCING).scores);
        }
        let named = values[anatomy.given.len()..].iter_mut().zip(&self.named);
        named.for_each(|(value, own)| *value = own.printed(own.score(*value)));
        let problem = self.problem(&model, &plan, 1.0, &others);
        let (settings, drives) = (problem.settings(&values), problem.drives(&scores(&problem, &values)));
        drop(problem);
        Ok(Fitted { model, settings, drives: cases.into_iter().map(|case| drives[case].clone()).collect() })
    }

    /// The problem of a stage that expects a fraction of the starting stiffness.
    fn problem<'a>(&'a self, model: &'a CompiledModel, plan: &Plan, stiffness: f64, others: &[Unknown]) -> Problem<'a> {
        let expected = self.anatomy.softened(stiffness, None).into_iter().map(|value| Unknown::free(value, 1.0));
        let unknowns = expected.chain(others.iter().cloned()).collect();
        Problem { model, cases: plan.cases.clone(), unknowns, ties: self.anatomy.ties(model), evaluations: 0.into() }
    }

    /// Asks for a measured pose, and returns its first case.
    fn add_pose(&self, plan: &mut Plan, unknowns: &mut Vec<Unknown>, pose: &Measured) -> usize {
        let first = plan.cases.len();
        for drive in self.drives(pose) {
            let case = plan.add(Plan::NEUTRAL, drive.clone());
            plan.want_measured(case, pose);
            if !self.forces.is_empty() {
                plan.want_balance(case);
            }
            unknowns.extend(self.forces.iter().map(|&input| {
                let free =
                    Unknown { is_logarithmic: true, bounds: [0.0, f64::INFINITY], ..Unknown::free(drive[input], 1.0) };
                Unknown { input: Some(input), case: Some(case), ..free }
            }));
        }
        first
    }
}
