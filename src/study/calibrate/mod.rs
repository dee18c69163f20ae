//! Fits a joint's ligaments to measured equilibria. `docs/calibration.md` gives the method.

mod data;
mod findings;
mod fit;
mod guard;
mod plots;
mod problem;
mod summary;
mod unknowns;

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, ensure};
use nalgebra::DVector;
use rayon::prelude::*;

use crate::mechanics::{CompiledModel, Drive};
use crate::table::{Mapping, Table};
use crate::unit::{Interface, Variables};
use data::{Data, Measurement};
pub use findings::Calibration;
use fit::{Estimate, Fitted};
use guard::Guard;
use problem::Problem;
use unknowns::Role;

/// N.
const PASSIVE_LIMIT: f64 = 100.0;

/// What is fitted, and how it is checked.
#[derive(clap::Args)]
#[group(id = "calibration")]
pub struct Options {
    /// Fits only the parameters with this in their names, such as ACL or reference_strain [default: all]
    #[arg(long, value_name = "TEXT")]
    fit: Vec<String>,
    /// Fits the inputs whose names start with this, separately in each trial
    #[arg(long, value_name = "PREFIX")]
    pub unknown: Vec<String>,
    /// Takes the rig's frames to be the model's, and fits no offsets to the coordinates
    #[arg(long)]
    no_offsets: bool,
    /// Penalises a ligament's tension in the unloaded joint as it nears this; a knee's contacts get three times as much
    #[arg(long, default_value_t = PASSIVE_LIMIT, value_name = "N")]
    passive_limit: f64,
    /// Leaves the trials with this in their labels out of the fit, and predicts them
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub hold_out: Vec<String>,
    /// Cross-validates by fitting this many times more, each without one share of the trials; 0 skips it
    #[arg(long, default_value_t = 4, value_name = "N")]
    pub folds: usize,
    /// Takes a variable from a column of another name: VARIABLE=[-][FACTOR*]COLUMN
    #[arg(long, value_name = "MAPPING")]
    map: Vec<Mapping>,
}

impl Options {
    /// Refuses what a wrist's fit to bone poses has no use for.
    pub fn check_for_bone_poses(&self) -> Result<()> {
        let is_plain = self.fit.is_empty() && self.map.is_empty() && self.passive_limit == PASSIVE_LIMIT;
        ensure!(is_plain, "--fit, --map and --passive-limit are for tables of variables, not of bone poses");
        ensure!(self.folds != 1, "--folds must be 2 or more, or 0 for no cross-validation");
        Ok(())
    }
}

/// Calibrates `model` from the start values in `base`. `progress` is told the share of the work that is done.
pub fn run<'a>(
    model: &'a CompiledModel,
    base: &Drive,
    tables: &[Table],
    options: &Options,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Calibration<'a>> {
    ensure!(
        options.passive_limit > 0.0 && options.passive_limit.is_finite(),
        "--passive-limit must be a positive number"
    );
    ensure!(options.folds != 1, "--folds must be 2 or more, or 0 for no cross-validation");
    let problem = pose(model, base, tables, options)?;
    let held_out = held_out(&problem.data, options)?;
    let folds = folds(&problem.data, &held_out, options.folds);
    let ticks = AtomicU64::new(0);
    let tick = || {
        let steps = ticks.fetch_add(1, Ordering::Relaxed) as f64 / (fit::STARTS * (1 + folds.len())) as f64;
        // The count of steps is not known beforehand, but is usually about 40 from each start.
        progress((steps / 30.0).tanh());
    };

    let Fitted { scores, deviations } = fit_without(&problem, &held_out, &tick);
    let fit_cost = problem.evaluations.load(Ordering::Relaxed);
    let after = afresh(&problem, rounded(&problem, &scores), |_| true);
    let trials = problem.data.trials.len();
    let is_solved = |own: &Measurement| !held_out[own.trial] && findings::prediction(&problem, own, &after).is_some();
    if !problem.data.measurements.iter().any(is_solved) {
        let first = &problem.data.trials[problem.data.measurements[0].trial];
        let cause = super::equilibrium(&mut crate::solver::Solver::new(model), model, &first.drive, None).err();
        anyhow::bail!(
            "no trial has an equilibrium, even after fitting. In {}: {}",
            first.label,
            cause.unwrap_or_default()
        );
    }
    let counted = problem.evaluations.load(Ordering::Relaxed);
    afresh(&problem, after.scores.clone(), |case| case < trials);
    let pass_cost = problem.evaluations.load(Ordering::Relaxed) - counted;

    let given = problem.unknowns.iter().map(|unknown| unknown.score(unknown.given));
    let before = afresh(&problem, DVector::from_vec(given.collect()), |_| true);
    let cross_validated = cross_validate(&problem, &held_out, &folds, &tick);
    let passes = [fit_cost, problem.evaluations.load(Ordering::Relaxed)].map(|cost| cost as f64 / pass_cost as f64);
    Ok(Calibration { problem, held_out, before, after, deviations, cross_validated, passes })
}

fn pose<'a>(model: &'a CompiledModel, base: &Drive, tables: &[Table], options: &Options) -> Result<Problem<'a>> {
    let variables = Variables::new(model, Interface::CoSimulation);
    let data = Data::read(model, &variables, base, tables, &options.map)?;
    let mut unknowns = unknowns::choose(model, &variables, base, &data, options)?;
    let guard = Guard::new(model, base, &data.trials, options.passive_limit);
    let evaluations = guard.release(model, &mut unknowns).into();
    Ok(Problem { model, variables, data, guard, unknowns, evaluations })
}

/// For each trial, whether the user keeps it out of the fit.
fn held_out(data: &Data, options: &Options) -> Result<Vec<bool>> {
    for text in &options.hold_out {
        let is_found = data.trials.iter().any(|trial| trial.label.contains(text));
        ensure!(is_found, "--hold-out {text}: no trial has it in its label");
    }
    let is_held = |label: &str| options.hold_out.iter().any(|text| label.contains(text));
    let held: Vec<_> = data.trials.iter().map(|trial| is_held(&trial.label)).collect();
    ensure!(data.measurements.iter().any(|own| !held[own.trial]), "--hold-out leaves no trial to fit");
    Ok(held)
}

/// Deals the fitted trials that measure something into `count` shares, in turn.
fn folds(data: &Data, held_out: &[bool], count: usize) -> Vec<Vec<usize>> {
    let mut trials: Vec<_> = data.measurements.iter().map(|own| own.trial).filter(|&trial| !held_out[trial]).collect();
    trials.dedup();
    let count = if trials.len() < 2 { 0 } else { count.min(trials.len()) };
    (0..count).map(|fold| trials.iter().copied().skip(fold).step_by(count).collect()).collect()
}

fn fit_without(problem: &Problem, left_out: &[bool], tick: &(dyn Fn() + Sync)) -> Fitted {
    let measurements: Vec<_> = problem.data.measurements.iter().filter(|own| !left_out[own.trial]).copied().collect();
    let is_reference = |case: usize| measurements.iter().any(|own| own.reference == Some(case));
    let wanted = (0..problem.case_count()).map(|case| left_out.get(case) != Some(&true) || is_reference(case));
    fit::fit(problem, &measurements, &wanted.collect::<Vec<_>>(), tick)
}

/// Solves the wanted cases from the reference pose.
fn afresh(problem: &Problem, scores: DVector<f64>, wanted: impl Fn(usize) -> bool) -> Estimate {
    let wanted: Vec<_> = (0..problem.case_count()).map(wanted).collect();
    Estimate { solutions: problem.solve(&scores, &wanted, None), scores }
}

/// The scores of the values as the model file will hold them.
fn rounded(problem: &Problem, scores: &DVector<f64>) -> DVector<f64> {
    DVector::from_fn(scores.len(), |at, _| {
        let unknown = &problem.unknowns[at];
        match unknown.role {
            Role::Stiffness(_) | Role::Strain(_) => unknown.score(unknown.printed(scores[at])),
            Role::Offset(_) | Role::Input { .. } => scores[at],
        }
    })
}

/// Each measurement as predicted by a fit that never saw its trial, and that started from the same priors.
fn cross_validate(
    problem: &Problem,
    held_out: &[bool],
    folds: &[Vec<usize>],
    tick: &(dyn Fn() + Sync),
) -> Vec<Option<f64>> {
    let measurements = &problem.data.measurements;
    let predict = |fold: &Vec<usize>| {
        let left_out: Vec<_> = (0..held_out.len()).map(|trial| held_out[trial] || fold.contains(&trial)).collect();
        let involves = |own: &Measurement, case| own.trial == case || own.reference == Some(case);
        let is_needed = |case| measurements.iter().any(|own| fold.contains(&own.trial) && involves(own, case));
        afresh(problem, fit_without(problem, &left_out, tick).scores, is_needed)
    };
    let estimates: Vec<_> = folds.par_iter().map(predict).collect();
    let unseen = |own: &Measurement| {
        findings::prediction(problem, own, &estimates[folds.iter().position(|fold| fold.contains(&own.trial))?])
    };
    measurements.iter().map(unseen).collect()
}
