//! Levenberg and Marquardt's method over a whole plan.

use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use super::parameters::{Parameters, pretension};
use super::plan::{Goal, Plan, Seen};
use super::slopes::Slopes;
use crate::mechanics::{CompiledModel, Drive, Vec6};
use crate::solver::{Solver, State};
use crate::study::equilibrium;
use crate::study::wrist::carpus::Carpus;

/// Beyond this a misfit costs in proportion, so that a bone that snaps over does not rule the fit.
const OUTLIER: f64 = 3.0;
/// The cost of a goal whose trial has no equilibrium.
const UNSOLVED: f64 = 400.0;
/// The least, the first and the most damping of a step.
const DAMPING: [f64; 3] = [2.0, 300.0, 3e3];
/// The last of so many attempts at a step is taken even if it costs more. A trial on the brink of
/// snapping over would otherwise end the search; from beyond the brink it steers the search away.
const ATTEMPTS: usize = 3;
/// A trial starts from its own last solution, which is quick but may keep it on a branch that the
/// wrist would not reach. So every so many steps all are solved afresh.
const REFRESH: usize = 4;

/// Every trial of the plan for one set of values.
#[derive(Clone)]
pub struct Solution {
    pub states: Vec<Option<State>>,
    pub cost: f64,
}

pub struct Search<'a> {
    pub model: CompiledModel,
    pub parameters: Parameters<'a>,
    pub plan: Plan,
}

/// A misfit's cost, and the weight that makes least squares descend it.
fn softened(error: f64) -> (f64, f64) {
    let root = (error / OUTLIER).hypot(1.0);
    (2.0 * OUTLIER * OUTLIER * (root - 1.0), root.recip())
}

impl Search<'_> {
    /// Takes `steps` steps, calling `tick` after each, and keeps the best values that were solved afresh.
    pub fn descend(&mut self, steps: usize, tick: &dyn Fn()) -> Solution {
        let mut last = self.afresh();
        let (mut damping, mut kept) = (DAMPING[1], (last.clone(), self.parameters.values.clone()));
        for step in 1..=steps {
            let (normal, gradient) = self.normal_equations(&last);
            for attempt in 1..=ATTEMPTS {
                let damped = &normal + DMatrix::from_diagonal_element(normal.nrows(), normal.ncols(), damping);
                let Some(factors) = damped.cholesky() else { break };
                let values = &self.parameters.values - factors.solve(&gradient);
                let tried = self.solve(&values, Some(&last));
                let is_better = tried.cost < last.cost;
                damping = (damping * if is_better { 0.5 } else { 4.0 }).clamp(DAMPING[0], DAMPING[2]);
                if is_better || attempt == ATTEMPTS {
                    (last, self.parameters.values) = (tried, values);
                    break;
                }
            }
            self.parameters.apply(&self.parameters.values, &mut self.model);
            if step % REFRESH == 0 || step == steps {
                (last, damping) = (self.afresh(), damping.min(DAMPING[1]));
                if last.cost < kept.0.cost {
                    kept = (last.clone(), self.parameters.values.clone());
                }
            }
            tick();
        }
        self.parameters.values = kept.1;
        self.parameters.apply(&self.parameters.values, &mut self.model);
        kept.0
    }

    /// Solves every trial with the present values, in the plan's order.
    pub fn afresh(&mut self) -> Solution {
        self.solve(&self.parameters.values.clone(), None)
    }

    /// Gives the model these values, and solves every trial from `near`, or else from the one before it.
    fn solve(&mut self, values: &DVector<f64>, near: Option<&Solution>) -> Solution {
        self.parameters.apply(values, &mut self.model);
        let mut states = vec![None; self.plan.trials.len()];
        for wave in self.plan.waves() {
            let solve = |solver: &mut Solver, &trial: &usize| {
                let from = match (near.and_then(|near| near.states[trial].as_ref()), self.plan.trials[trial].from) {
                    (None, Some(before)) => Some(states[before].as_ref()?),
                    (last, _) => last,
                };
                equilibrium(solver, &self.model, &self.drive(trial, values), from).ok()
            };
            let solved: Vec<_> = wave.par_iter().map_init(|| Solver::new(&self.model), solve).collect();
            wave.into_iter().zip(solved).for_each(|(trial, state)| states[trial] = state);
        }
        let goals: f64 = self.plan.goals.iter().map(|goal| self.cost(goal, &states)).sum();
        let cost = goals + self.pretensions().norm_squared() + (values - &self.parameters.expected).norm_squared();
        Solution { states, cost }
    }

    /// A trial's drive, with the model's present ligaments and the unknown forces in `values`.
    pub fn drive(&self, trial: usize, values: &DVector<f64>) -> Drive {
        let mut drive = with_ligaments(&self.plan.trials[trial].drive, &self.model);
        let unknown = self.parameters.forces.iter().filter(|force| force.trial == trial);
        unknown.for_each(|force| drive.tendons[force.tendon] *= values[force.place].exp());
        drive
    }

    fn cost(&self, goal: &Goal, states: &[Option<State>]) -> f64 {
        let [Some(first), Some(second)] = goal.trials.map(|trial| states[trial].as_ref()) else { return UNSOLVED };
        let errors = (goal.misfit)(&[first, second].map(|state| Seen::of(&self.model, &self.plan.carpus, state)));
        errors.into_iter().map(|error| softened(error).0).sum::<f64>().min(UNSOLVED)
    }

    fn pretensions(&self) -> DVector<f64> {
        let blocks = self.parameters.ligaments.iter();
        blocks.map(|block| pretension(&self.model.ligaments[block.index])).collect::<Vec<_>>().into()
    }

    /// Gauss and Newton's matrix and half the cost's gradient, at the present values.
    fn normal_equations(&self, at: &Solution) -> (DMatrix<f64>, DVector<f64>) {
        let slopes = Slopes::at(&self.model, &self.parameters, &self.plan, &at.states);
        let count = self.parameters.values.len();
        let mut normal = DMatrix::identity(count, count) + slopes.pretensions.transpose() * &slopes.pretensions;
        let mut gradient =
            &self.parameters.values - &self.parameters.expected + slopes.pretensions.tr_mul(&self.pretensions());
        for goal in &self.plan.goals {
            let solved = |trial: usize| at.states[trial].as_ref().zip(slopes.trials[trial].as_ref());
            let [Some(first), Some(second)] = goal.trials.map(solved) else { continue };
            let (mut errors, by_state) = linearised(&self.model, &self.plan.carpus, goal, [first.0, second.0]);
            let mut rows = &by_state[0] * first.1 + &by_state[1] * second.1;
            for (error, mut row) in errors.iter_mut().zip(rows.row_iter_mut()) {
                let weight = softened(*error).1.sqrt();
                *error *= weight;
                row *= weight;
            }
            normal.gemm(1.0, &rows.transpose(), &rows, 1.0);
            gradient += rows.tr_mul(&errors);
        }
        (normal, gradient)
    }
}

/// `drive` with the stiffnesses and reference strains of `model`. Its cuts and offsets stay.
pub fn with_ligaments(drive: &Drive, model: &CompiledModel) -> Drive {
    let mut drive = drive.clone();
    for (own, ligament) in drive.ligaments.iter_mut().zip(&model.ligaments) {
        (own.stiffness, own.reference_strain) = (ligament.stiffness, ligament.reference_strain);
    }
    drive
}

/// A goal's misfit, and its derivatives with the coordinates and the loads of each of its trials.
fn linearised(
    model: &CompiledModel,
    carpus: &Carpus,
    goal: &Goal,
    states: [&State; 2],
) -> (DVector<f64>, [DMatrix<f64>; 2]) {
    const NUDGE: f64 = 1e-7;
    let (seen, count) = (states.map(|state| Seen::of(model, carpus, state)), model.coordinate_count());
    let errors = DVector::from((goal.misfit)(&seen));
    let slopes = [0, 1].map(|side| {
        let column = |at: usize| {
            let mut nudged = seen.clone();
            if at < count {
                let mut own = Vec6::from_column_slice(&states[side].coordinates[at - at % 6..][..6]);
                own[at % 6] += NUDGE;
                nudged[side].poses[1 + at / 6] = model.moving_bodies()[at / 6].joint.pose(&own);
            } else {
                nudged[side].loads[at - count] += NUDGE;
            }
            (DVector::from((goal.misfit)(&nudged)) - &errors) / NUDGE
        };
        DMatrix::from_columns(&(0..count + Seen::LOADS).map(column).collect::<Vec<_>>())
    });
    (errors, slopes)
}
