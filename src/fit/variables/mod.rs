//! Fits any joint to tables of measured equilibria.

mod data;
mod findings;
pub mod frames;
mod guard;
mod insertions;
mod plots;
mod study;
mod summary;

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use nalgebra::DVector;
use rayon::prelude::*;

use super::{Options, Progress};
use crate::Model;
use crate::protocol::equilibrium;
use crate::runtime::Solver;
use crate::table::Table;
use findings::Calibration;
use study::Study;

pub fn run<'a>(model: &'a Model, tables: &[Table], options: &Options, progress: Progress) -> Result<Calibration<'a>> {
    let study = Study::new(&model.built.model, &model.start, tables, options)?;
    let (problem, data) = (&study.problem, &study.data);
    let labels: Vec<_> = data.labels.iter().map(String::as_str).collect();
    let split = options.split(&labels, &Vec::from_iter(data.measurements.iter().map(|own| own.trial)), "trial")?;
    let ticks = AtomicU64::new(0);
    let tick = || {
        let steps = ticks.fetch_add(1, Ordering::Relaxed) as f64 / (study.starts * (1 + split.folds.len())) as f64;
        // The count of steps is not known beforehand, but is usually about 40 from each start.
        progress((steps / 30.0).tanh());
    };
    let spent = || problem.evaluations.load(Ordering::Relaxed);
    let afresh = |scores, wanted: &dyn Fn(usize) -> bool| {
        problem.solve(scores, &Vec::from_iter((0..problem.cases.len()).map(wanted)), None)
    };

    let (scores, deviations) = study.fit(&split.left_out(None), &tick);
    let fit_cost = spent();
    // The values as the model file will hold them.
    let rounded = problem
        .unknowns
        .iter()
        .zip(&scores)
        .map(|(own, &score)| own.parameter().map_or(score, |_| own.score(own.printed(score))));
    let after = afresh(DVector::from_iterator(scores.len(), rounded), &|_| true);
    let mut fitted = (0..data.measurements.len()).filter(|&at| !split.held_out[data.measurements[at].trial]);
    if fitted.all(|at| study.prediction(at, &after).is_none()) {
        let (first, model) = (data.measurements[0].trial, problem.model);
        let failure = equilibrium(&mut Solver::new(model), model, &data.drives[first], None).err();
        let cause = failure.map(|failure| failure.to_string()).unwrap_or_default();
        bail!("no trial has an equilibrium, even after fitting. In {}: {cause}", labels[first]);
    }
    let counted = spent();
    afresh(after.scores.clone(), &|case| case < labels.len());
    let pass_cost = spent() - counted;
    let before =
        afresh(DVector::from_vec(problem.unknowns.iter().map(|own| own.score(own.given)).collect()), &|_| true);

    // Each measurement as predicted by a fit that never saw its trial, and that started from the same priors.
    let without = |(fold, trials): (usize, &Vec<usize>)| {
        let is_needed = |case| data.measurements.iter().any(|own| trials.contains(&own.trial) && own.involves(case));
        afresh(study.fit(&split.left_out(Some(fold)), &tick).0, &is_needed)
    };
    let estimates: Vec<_> = split.folds.par_iter().enumerate().map(without).collect();
    let fold_of = |at: usize| split.folds.iter().position(|fold| fold.contains(&data.measurements[at].trial));
    let cross_validated =
        (0..data.measurements.len()).map(|at| study.prediction(at, &estimates[fold_of(at)?])).collect();
    let passes = [fit_cost, spent()].map(|cost| cost as f64 / pass_cost as f64);
    Ok(Calibration {
        built: &model.built,
        study,
        held_out: split.held_out,
        before,
        after,
        deviations,
        cross_validated,
        passes,
    })
}
