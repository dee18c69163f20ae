//! The most probable unknowns within their bounds, by Levenberg and Marquardt's method.

use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use super::data::Measurement;
use super::problem::{Problem, Slopes, Solutions};
use super::unknowns::{Role, Unknown};

/// Errors and scores count as their squares up to about this size, and in proportion beyond it. So neither a
/// faulty trial nor a far-off start value rules the fit.
const ROBUST: f64 = 8.0;
/// The cost of a case that bears none of its load.
const DISLOCATION: f64 = 200.0;
/// No score changes by more than this in a step.
const LONGEST_STEP: f64 = 1.0;
/// A descent ends when this many steps together have gained less than `LEAST_GAIN`.
const PATIENCE: usize = 4;
const LEAST_GAIN: f64 = 0.05;
const MOST_STEPS: usize = 80;
/// How often a descent may be taken up again.
const MOST_DESCENTS: usize = 3;
/// The cost has several minima, so a fit has this many starts, whose reference strains differ by this score.
pub const STARTS: usize = 3;
const START_SHIFT: f64 = 0.6;
/// Data is never trusted to less than this share of the unit errors.
const LEAST_NOISE: f64 = 0.003;

/// A set of unknowns and the equilibria that they give.
#[derive(Clone)]
pub struct Estimate {
    pub scores: DVector<f64>,
    pub solutions: Solutions,
}

/// A finished fit.
pub struct Fitted {
    pub scores: DVector<f64>,
    /// Each score's standard deviation given the data. It is 1 where the data says nothing.
    pub deviations: DVector<f64>,
}

/// The quadratic model of the cost.
struct Normal {
    matrix: DMatrix<f64>,
    gradient: DVector<f64>,
}

impl Normal {
    fn new(size: usize) -> Self {
        Self { matrix: DMatrix::zeros(size, size), gradient: DVector::zeros(size) }
    }

    fn add(&mut self, residual: f64, slope: &DVector<f64>, weight: f64) {
        self.matrix.ger(weight, slope, slope, 1.0);
        self.gradient.axpy(weight * residual, slope, 1.0);
    }
}

/// The pseudo-Huber loss, and its slope over the residual.
fn loss(residual: f64) -> (f64, f64) {
    let root = (residual / ROBUST).hypot(1.0);
    (ROBUST * ROBUST * (root - 1.0), 1.0 / root)
}

struct Fit<'a> {
    problem: &'a Problem<'a>,
    measurements: &'a [Measurement],
    wanted: &'a [bool],
    /// The data's scatter, as a share of the unit errors.
    noise: f64,
}

/// Fits the unknowns to some measurements, solving the `wanted` cases. `tick` is called after each step.
pub fn fit(problem: &Problem, measurements: &[Measurement], wanted: &[bool], tick: &(dyn Fn() + Sync)) -> Fitted {
    let mut fit = Fit { problem, measurements, wanted, noise: 1.0 };
    let starts = (0..STARTS).into_par_iter().map(|start| fit.converge(start_scores(problem, start), tick));
    let mut best = fit.cheapest(starts.collect());
    for _ in 0..MOST_DESCENTS {
        let Some(noise) = fit.lesser_noise(&best) else { break };
        fit.noise = noise;
        best = fit.converge(best.scores, tick);
    }
    Fitted { deviations: fit.deviations(&best), scores: best.scores }
}

/// The priors' centres, then those with every bundle tighter, then with the bundles tighter and looser in turn.
///
/// A slack bundle has no slope, so one descent would never find a use for it.
fn start_scores(problem: &Problem, start: usize) -> DVector<f64> {
    let score = |unknown: &Unknown| match unknown.role {
        Role::Strain(bundle) if start > 0 => {
            let shift = if start == 1 || (bundle + start).is_multiple_of(2) { START_SHIFT } else { -START_SHIFT };
            shift.clamp(unknown.score(unknown.bounds[0]), unknown.score(unknown.bounds[1]))
        }
        _ => 0.0,
    };
    DVector::from_vec(problem.unknowns.iter().map(score).collect())
}

impl Fit<'_> {
    /// Descends until the equilibria that were followed are also those that an FMU finds from the reference pose.
    fn converge(&self, scores: DVector<f64>, tick: &dyn Fn()) -> Estimate {
        let mut found = vec![self.estimate(scores, None)];
        for round in 0..MOST_DESCENTS {
            let descended = self.descend(found[round].clone(), tick);
            found.push(self.estimate(descended.scores.clone(), None));
            if self.cost(&found[round + 1]) < self.cost(&descended) + 1.0 {
                break;
            }
        }
        self.cheapest(found)
    }

    fn cheapest(&self, estimates: Vec<Estimate>) -> Estimate {
        estimates.into_iter().min_by(|a, b| self.cost(a).total_cmp(&self.cost(b))).expect("a fit has a start")
    }

    fn estimate(&self, scores: DVector<f64>, near: Option<&Estimate>) -> Estimate {
        Estimate { solutions: self.problem.solve(&scores, self.wanted, near.map(|near| &near.solutions)), scores }
    }

    fn residual(&self, measurement: &Measurement, estimate: &Estimate) -> Option<f64> {
        let predicted = self.problem.predict(measurement, &estimate.scores, &estimate.solutions)?;
        Some((predicted - measurement.value) / (self.noise * measurement.scale))
    }

    fn cost(&self, estimate: &Estimate) -> f64 {
        let Problem { guard, data, .. } = self.problem;
        let errors = self.measurements.iter().filter_map(|measurement| self.residual(measurement, estimate));
        let postures = estimate.solutions[data.trials.len()..].iter().flatten();
        let excesses = postures.flat_map(|own| guard.limits.iter().map(|limit| limit.excess(limit.load(&own.state)).0));
        let cases = estimate.solutions.iter().zip(self.wanted).filter(|(_, wanted)| **wanted);
        let unborne = cases.map(|(solved, _)| solved.as_ref().map_or(3.0, |solved| 1.0 - solved.share));
        errors.chain(estimate.scores.iter().copied()).map(|residual| loss(residual).0).sum::<f64>()
            + excesses.map(|excess| loss(excess).0).sum::<f64>()
            + DISLOCATION / self.noise * unborne.sum::<f64>()
    }

    /// The measurements' part of the quadratic model.
    fn data_terms(&self, estimate: &Estimate, slopes: &[Option<Slopes>]) -> Normal {
        let mut normal = Normal::new(estimate.scores.len());
        for (key, measurement) in self.measurements.iter().enumerate() {
            let Some(residual) = self.residual(measurement, estimate) else { continue };
            let mut slope = DVector::zeros(estimate.scores.len());
            for (trial, sign) in
                measurement.reference.map(|at| (at, -1.0)).into_iter().chain([(measurement.trial, 1.0)])
            {
                let own = slopes[trial].iter().flatten().filter(|own| own.0 == key);
                own.for_each(|(_, own)| slope.axpy(sign, own, 1.0));
            }
            if let Some(offset) = self.problem.offset(measurement) {
                slope[offset] = self.problem.unknowns[offset].spread;
            }
            normal.add(residual, &(slope / (self.noise * measurement.scale)), loss(residual).1);
        }
        normal
    }

    fn normal(&self, estimate: &Estimate) -> Normal {
        let slopes = self.problem.slopes(&estimate.scores, self.measurements, &estimate.solutions);
        let mut normal = self.data_terms(estimate, &slopes);
        for (slopes, solved) in slopes.iter().zip(&estimate.solutions).skip(self.problem.data.trials.len()) {
            for ((key, slope), solved) in slopes.iter().flatten().zip(solved.iter().cycle()) {
                let limit = &self.problem.guard.limits[*key];
                let (excess, rate) = limit.excess(limit.load(&solved.state));
                normal.add(excess, &(rate * slope), loss(excess).1);
            }
        }
        for (at, &score) in estimate.scores.iter().enumerate() {
            normal.matrix[(at, at)] += loss(score).1;
            normal.gradient[at] += loss(score).1 * score;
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

    fn descend(&self, mut estimate: Estimate, tick: &dyn Fn()) -> Estimate {
        let mut normal = self.normal(&estimate);
        let mut costs = vec![self.cost(&estimate)];
        let mut damping = 10.0;
        for _ in 0..MOST_STEPS {
            let dampings = std::iter::successors(Some(damping), |damping| Some(1.5 * damping)).take(100);
            let mut steps =
                dampings.filter_map(|damping| Some((damping, self.step(&estimate.scores, &normal, damping)?)));
            let Some((used, scores)) = steps.next() else { break };
            let change = &scores - &estimate.scores;
            let promised = -change.dot(&(&normal.gradient + 0.5 * &normal.matrix * &change));
            if promised.abs() < 0.01 * LEAST_GAIN {
                break;
            }
            let candidate = self.estimate(scores, Some(&estimate));
            let (cost, last) = (self.cost(&candidate), costs[costs.len() - 1]);
            tick();
            if cost >= last {
                damping = 5.0 * used.max(0.5);
                continue;
            }
            // Nielsen's rule: the better the model foretold the gain, the less damping.
            damping = used * (1.0 - (2.0 * (last - cost) / promised - 1.0).powi(3)).clamp(0.25, 2.0);
            estimate = candidate;
            costs.push(cost);
            if costs.len() > PATIENCE && costs[costs.len() - 1 - PATIENCE] - cost < LEAST_GAIN {
                break;
            }
            normal = self.normal(&estimate);
        }
        estimate
    }

    fn deviations(&self, estimate: &Estimate) -> DVector<f64> {
        let size = estimate.scores.len();
        let slopes = self.problem.slopes(&estimate.scores, self.measurements, &estimate.solutions);
        let precision = self.data_terms(estimate, &slopes).matrix + DMatrix::identity(size, size);
        precision.cholesky().map_or_else(|| DVector::repeat(size, 1.0), |own| own.inverse().diagonal().map(f64::sqrt))
    }

    /// The data's scatter about the fit, if it is well below what was assumed. Then the priors should count for less.
    ///
    /// Each unknown that the data determines uses up one measurement (MacKay, Neural Comput 1992; 4:415).
    fn lesser_noise(&self, estimate: &Estimate) -> Option<f64> {
        let residuals: Vec<_> = self.measurements.iter().filter_map(|own| self.residual(own, estimate)).collect();
        let used: f64 = self.deviations(estimate).iter().map(|deviation| 1.0 - deviation * deviation).sum();
        let spare = residuals.len() as f64 - used;
        let scatter = (residuals.iter().map(|residual| residual * residual).sum::<f64>() / spare).sqrt();
        (spare > 0.5 * used && scatter < 0.5 && self.noise > LEAST_NOISE)
            .then(|| (self.noise * scatter).max(LEAST_NOISE))
    }
}
