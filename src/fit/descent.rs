//! The most probable unknowns within their bounds, by Levenberg and Marquardt's method.

use nalgebra::{DMatrix, DVector};

use super::problem::{Basis, Estimate, Goal, Problem};
use super::slopes::linearise;

/// The cost of a case that bears none of its load. One that fails even unloaded costs three times as much.
const DISLOCATION: f64 = 200.0;
/// No score changes by more than this in a step.
const LONGEST_STEP: f64 = 1.0;
/// The least, the first and the most damping of a step.
const DAMPING: [f64; 3] = [0.2, 300.0, 3e3];
/// The last of so many attempts at a step is taken even if it costs more. A case on the brink of snapping over would
/// otherwise end the search; from beyond the brink it steers the search away.
const ATTEMPTS: usize = 3;
/// A case starts from its own last solution, which is quick but may keep it on a branch that an FMU would not reach.
/// So after each round of this many steps all are solved afresh, and only those solutions count.
const ROUND: usize = 4;
/// A descent ends when a round changes the cost by less than `LEAST_GAIN`, or this many in a row gain less than that.
const PATIENCE: usize = 3;
const LEAST_GAIN: f64 = 0.05;
/// Data is never trusted to less than this share of the unit errors.
const LEAST_NOISE: f64 = 0.003;

impl Basis {
    /// The pseudo-Huber loss of an error, and its slope over the error. Errors count as their squares up to about a
    /// width, and in proportion beyond it, so that neither a faulty trial nor a far-off start value rules the fit.
    fn loss(self, error: f64) -> (f64, f64) {
        let width = if self == Self::Likeness { 3.0 } else { 8.0 };
        let root = (error / width).hypot(1.0);
        (width * width * (root - 1.0), 1.0 / root)
    }
}

/// The quadratic model of the cost.
struct Normal {
    matrix: DMatrix<f64>,
    gradient: DVector<f64>,
}

/// A search for the unknowns that meet some of a problem's goals.
pub struct Descent<'a> {
    pub problem: &'a Problem<'a>,
    pub goals: Vec<&'a Goal<'a>>,
    /// For each case, whether it is solved.
    pub wanted: Vec<bool>,
    /// The data's scatter, as a share of the unit errors.
    pub noise: f64,
    /// Is called after each step.
    pub tick: &'a (dyn Fn() + Sync),
}

impl<'a> Descent<'a> {
    /// Over every case.
    pub fn over(problem: &'a Problem<'a>, goals: &'a [Goal<'a>], tick: &'a (dyn Fn() + Sync)) -> Self {
        Self { problem, goals: goals.iter().collect(), wanted: vec![true; problem.cases.len()], noise: 1.0, tick }
    }

    pub fn afresh(&self, scores: DVector<f64>) -> Estimate {
        self.problem.solve(scores, &self.wanted, None)
    }

    fn scale(&self, goal: &Goal) -> f64 {
        if goal.basis == Basis::Measured { 1.0 / self.noise } else { 1.0 }
    }

    fn errors(&self, goal: &Goal, estimate: &Estimate) -> Vec<f64> {
        let errors = self.problem.seen(goal, estimate).map(|seen| (goal.misfit)(&seen));
        errors.into_iter().flatten().map(|error| self.scale(goal) * error).collect()
    }

    pub fn cost(&self, estimate: &Estimate) -> f64 {
        let of_goal = |goal: &&Goal| {
            let cost: f64 = self.errors(goal, estimate).into_iter().map(|error| goal.basis.loss(error).0).sum();
            if goal.basis == Basis::Likeness { cost.min(DISLOCATION) } else { cost }
        };
        let cases = estimate.solutions.iter().zip(&self.wanted).filter(|(_, wanted)| **wanted);
        let unborne = cases.map(|(solved, _)| solved.as_ref().map_or(3.0, |solved| 1.0 - solved.share));
        self.goals.iter().map(of_goal).sum::<f64>()
            + estimate.scores.iter().map(|&score| Basis::Limit.loss(score).0).sum::<f64>()
            + DISLOCATION / self.noise * unborne.sum::<f64>()
    }

    /// Some goals' part of the quadratic model.
    fn terms(&self, goals: &[&Goal], estimate: &Estimate) -> Normal {
        let size = estimate.scores.len();
        let mut normal = Normal { matrix: DMatrix::zeros(size, size), gradient: DVector::zeros(size) };
        for (goal, linearised) in goals.iter().zip(linearise(self.problem, goals, estimate)) {
            let Some((mut errors, mut rows)) = linearised else { continue };
            for (error, mut row) in errors.iter_mut().zip(rows.row_iter_mut()) {
                let weight = self.scale(goal) * goal.basis.loss(self.scale(goal) * *error).1.sqrt();
                *error *= weight;
                row *= weight;
            }
            normal.matrix.gemm(1.0, &rows.transpose(), &rows, 1.0);
            normal.gradient += rows.tr_mul(&errors);
        }
        normal
    }

    fn normal(&self, estimate: &Estimate) -> Normal {
        let mut normal = self.terms(&self.goals, estimate);
        for (at, &score) in estimate.scores.iter().enumerate() {
            normal.matrix[(at, at)] += Basis::Limit.loss(score).1;
            normal.gradient[at] += Basis::Limit.loss(score).1 * score;
        }
        normal
    }

    /// The scores after a damped step. One that presses against its bound takes no part.
    fn step(&self, scores: &DVector<f64>, normal: &Normal, damping: f64) -> Option<DVector<f64>> {
        let bounds = |at: usize| self.problem.unknowns[at].bounds.map(|bound| self.problem.unknowns[at].score(bound));
        let is_free = |&at: &usize| {
            if normal.gradient[at] > 0.0 { scores[at] > bounds(at)[0] } else { scores[at] < bounds(at)[1] }
        };
        let free: Vec<_> = (0..scores.len()).filter(is_free).collect();
        let matrix = normal.matrix.select_rows(&free).select_columns(&free)
            + damping * DMatrix::identity(free.len(), free.len());
        let change = matrix.cholesky()?.solve(&-normal.gradient.select_rows(&free));
        let mut stepped = scores.clone();
        for (&at, change) in free.iter().zip(&change) {
            stepped[at] = (scores[at] + change).clamp(bounds(at)[0], bounds(at)[1]);
        }
        change.iter().all(|change| change.abs() <= LONGEST_STEP).then_some(stepped)
    }

    /// The best estimate that is found in at most so many steps.
    pub fn descend(&self, scores: DVector<f64>, steps: usize) -> Estimate {
        let mut best = self.afresh(scores);
        let (mut last, mut damping, mut idle) = (best.clone(), DAMPING[1], 0);
        for _ in 0..steps.div_ceil(ROUND) {
            let before = self.cost(&last);
            let has_ended = (0..ROUND).any(|_| self.advance(&mut last, &mut damping).is_none());
            let followed = self.cost(&last);
            (last, damping) = (self.afresh(last.scores), damping.min(DAMPING[1]));
            let gain = self.cost(&best) - self.cost(&last);
            idle = if gain < LEAST_GAIN { idle + 1 } else { 0 };
            if gain > 0.0 {
                best = last.clone();
            }
            let has_settled = has_ended || (before - followed).abs() < LEAST_GAIN;
            if idle == PATIENCE || has_settled && self.cost(&last) < followed + 1.0 {
                break;
            }
        }
        best
    }

    /// Takes one step, unless there is nothing more to gain.
    fn advance(&self, estimate: &mut Estimate, damping: &mut f64) -> Option<()> {
        let (normal, before) = (self.normal(estimate), self.cost(estimate));
        (self.tick)();
        for attempt in 1..=ATTEMPTS {
            let mut dampings = std::iter::successors(Some(*damping), |damping| Some(1.5 * damping)).take(100);
            let (used, scores) = dampings.find_map(|own| Some((own, self.step(&estimate.scores, &normal, own)?)))?;
            let change = &scores - &estimate.scores;
            let promised = -change.dot(&(&normal.gradient + 0.5 * &normal.matrix * &change));
            (promised.abs() >= 0.01 * LEAST_GAIN).then_some(())?;
            let tried = self.problem.solve(scores, &self.wanted, Some(estimate));
            let gain = before - self.cost(&tried);
            *damping = (if gain > 0.0 { 0.5 } else { 4.0 } * used).clamp(DAMPING[0], DAMPING[2]);
            if gain > 0.0 || attempt == ATTEMPTS {
                *estimate = tried;
                break;
            }
        }
        Some(())
    }

    fn measured(&self) -> Vec<&Goal<'_>> {
        self.goals.iter().copied().filter(|goal| goal.basis == Basis::Measured).collect()
    }

    /// Each score's standard deviation given the data. It is 1 where the data says nothing.
    pub fn deviations(&self, estimate: &Estimate) -> DVector<f64> {
        let size = estimate.scores.len();
        let precision = self.terms(&self.measured(), estimate).matrix + DMatrix::identity(size, size);
        precision.cholesky().map_or_else(|| DVector::repeat(size, 1.0), |own| own.inverse().diagonal().map(f64::sqrt))
    }

    /// The data's scatter about the fit, if it is well below what was assumed. Then the priors should count for less.
    ///
    /// Each unknown that the data determines uses up one measurement (MacKay, Neural Comput 1992; 4:415).
    pub fn lesser_noise(&self, estimate: &Estimate) -> Option<f64> {
        let errors: Vec<_> = self.measured().into_iter().flat_map(|goal| self.errors(goal, estimate)).collect();
        let used: f64 = self.deviations(estimate).iter().map(|deviation| 1.0 - deviation * deviation).sum();
        let spare = errors.len() as f64 - used;
        let scatter = (errors.iter().map(|error| error * error).sum::<f64>() / spare).sqrt();
        (spare > 0.5 * used && scatter < 0.5 && self.noise > LEAST_NOISE)
            .then(|| (self.noise * scatter).max(LEAST_NOISE))
    }
}
