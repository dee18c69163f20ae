//! What a calibration is made of: equilibria to solve, unknowns that change them, and goals that judge them.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use nalgebra::DVector;
use rayon::prelude::*;

use super::unknown::Unknown;
use crate::protocol::equilibrium;
use crate::protocol::passive::unloaded;
use crate::runtime::{CompiledModel, Drive, Input, Place, Solver, State};

/// The shares of its load at which a case that dislocates is tried. Where it then lies tells the fit what to tighten.
const LESSER_LOADS: [f64; 3] = [0.5, 0.2, 0.0];

/// An equilibrium, reached from an earlier case or from the reference pose.
#[derive(Clone)]
pub struct Case {
    pub drive: Drive,
    pub from: Option<usize>,
}

pub type Settings = Vec<(Input, f64)>;

type Rule<'a, T> = Box<dyn Fn(&[f64]) -> T + Send + Sync + 'a>;

/// Parameters that follow from the values of several unknowns together.
pub struct Tie<'a> {
    pub unknowns: Range<usize>,
    pub settings: Rule<'a, Settings>,
}

/// A number that a goal looks at: a variable in one case, or the value of an unknown.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    At(usize, Place),
    Unknown(usize),
}

/// Where a goal comes from, which decides how far it is trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// Data, whose scatter the fit estimates.
    Measured,
    /// A limit that tissue keeps to.
    Limit,
    /// A likeness that a bone which snaps over can miss by any amount.
    Likeness,
}

pub struct Goal<'a> {
    pub basis: Basis,
    pub watched: Vec<Watch>,
    /// Turns the watched numbers into errors, each over what it is allowed.
    pub misfit: Rule<'a, Vec<f64>>,
}

pub struct Problem<'a> {
    pub model: &'a CompiledModel,
    pub cases: Vec<Case>,
    pub unknowns: Vec<Unknown>,
    pub ties: Vec<Tie<'a>>,
    /// Evaluations of the joint's forces so far.
    pub evaluations: AtomicU64,
}

/// The equilibrium of one case.
#[derive(Clone)]
pub struct Solved {
    pub state: State,
    /// The share of the case's load that the joint bore.
    pub share: f64,
}

/// A set of unknowns and the equilibria that they give.
#[derive(Clone)]
pub struct Estimate {
    pub scores: DVector<f64>,
    /// None for a case that was not asked for, or that has no equilibrium even unloaded.
    pub solutions: Vec<Option<Solved>>,
}

impl Problem<'_> {
    pub fn values(&self, scores: &DVector<f64>) -> Vec<f64> {
        self.unknowns.iter().zip(scores).map(|(unknown, &score)| unknown.value(score)).collect()
    }

    /// The parameters that the unknowns give every case.
    pub fn settings(&self, values: &[f64]) -> Settings {
        let own = self.unknowns.iter().zip(values).filter_map(|(unknown, &value)| Some((unknown.parameter()?, value)));
        own.chain(self.ties.iter().flat_map(|tie| (tie.settings)(&values[tie.unknowns.clone()]))).collect()
    }

    pub fn drives(&self, scores: &DVector<f64>) -> Vec<Drive> {
        let values = self.values(scores);
        let shared = self.settings(&values);
        let mut drives: Vec<_> = self.cases.iter().map(|case| set(case.drive.clone(), &shared)).collect();
        for (unknown, value) in self.unknowns.iter().zip(values) {
            unknown.case.into_iter().zip(unknown.input).for_each(|(case, input)| drives[case][input] = value);
        }
        drives
    }

    /// Solves the wanted cases on all cores, each from its solution in `near` or else as an FMU would reach it.
    pub fn solve(&self, scores: DVector<f64>, wanted: &[bool], near: Option<&Estimate>) -> Estimate {
        let (drives, mut solutions) = (self.drives(&scores), vec![None::<Solved>; self.cases.len()]);
        let depth = |case: usize| std::iter::successors(self.cases[case].from, |&at| self.cases[at].from).count();
        for wave in 0..=(0..drives.len()).map(depth).max().unwrap_or(0) {
            let solve = |solver: &mut Solver, case: usize| {
                let from = match (near.and_then(|near| near.solutions[case].as_ref()), self.cases[case].from) {
                    (None, Some(before)) => Some(solutions[before].as_ref()?),
                    (last, _) => last,
                };
                self.bear(solver, &drives[case], from.map(|solved| &solved.state)).map(|solved| (case, solved))
            };
            let cases = (0..drives.len()).into_par_iter().filter(|&case| wanted[case] && depth(case) == wave);
            let solved: Vec<_> = cases.map_init(|| Solver::new(self.model), solve).flatten().collect();
            solved.into_iter().for_each(|(case, solved)| solutions[case] = Some(solved));
        }
        Estimate { scores, solutions }
    }

    /// The equilibrium under as much of the drive's load as the joint bears.
    fn bear(&self, solver: &mut Solver, full: &Drive, from: Option<&State>) -> Option<Solved> {
        let (before, least) = (solver.evaluations(), unloaded(self.model, full));
        let solved =
            std::iter::once(1.0).chain(LESSER_LOADS.into_iter().filter(|_| least != *full)).find_map(|share| {
                let mut drive = full.clone();
                self.model.layout.approach(&mut drive, &least, 1.0 - share);
                equilibrium(solver, self.model, &drive, from).ok().map(|state| Solved { state, share })
            });
        self.evaluations.fetch_add(solver.evaluations() - before, Ordering::Relaxed);
        solved
    }

    /// What a goal watches, unless one of its cases has no equilibrium.
    pub fn seen(&self, goal: &Goal, estimate: &Estimate) -> Option<Vec<f64>> {
        let look = |watch: &Watch| match *watch {
            Watch::At(case, place) => Some(estimate.solutions[case].as_ref()?.state.get(place)),
            Watch::Unknown(at) => Some(self.unknowns[at].value(estimate.scores[at])),
        };
        goal.watched.iter().map(look).collect()
    }
}

pub fn set(drive: Drive, settings: &[(Input, f64)]) -> Drive {
    settings.iter().fold(drive, |drive, &(input, value)| drive.with(input, value))
}
