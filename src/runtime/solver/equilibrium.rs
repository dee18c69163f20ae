//! Finds the stable equilibrium that a pose relaxes into under a constant drive.
//!
//! Each step solves (K + μ)δ = r: one implicit step of an overdamped joint. The shift μ is as small as
//! keeps that stable and within a trust radius, so near the answer this is Newton's method. It shapes
//! only the step; the answer is where the true forces balance.

use super::linear::{dot, largest, norm};
use super::{Fault, Solver};
use crate::runtime::{CompiledModel, Coordinate, State, Wanted};

/// The least shift, N/m. It keeps a direction with no stiffness at all solvable.
pub const LEAST_SHIFT: f64 = 1e-3;
/// A negative stiffness smaller than this, N/m, is neutral and not unstable.
const NEUTRAL: f64 = 1.0;
/// The residual that counts as balanced, N.
pub const BALANCED: f64 = 1e-6;
/// The residual that will do when iterating no longer helps, as on a perfectly flat valley floor.
const NEARLY_BALANCED: f64 = 1e-3;
const PATIENCE: usize = 25;
/// The longest step of one body, m: well within a distance field's band.
const LONGEST_STEP: f64 = 1.5e-3;
const MAX_ITERATIONS: usize = 400;

/// The point that a trial step starts from.
#[derive(Clone, Debug)]
pub struct Descent {
    coordinates: Vec<f64>,
    warm: Vec<f64>,
    residual: Vec<f64>,
    applied: Vec<f64>,
    energy: f64,
    spare: Vec<f64>,
}

impl Descent {
    pub fn new(state: &State) -> Self {
        let [coordinates, residual, applied, spare] = [(); 4].map(|()| state.coordinates.clone());
        Self { coordinates, warm: state.warm.clone(), residual, applied, energy: 0.0, spare }
    }
}

impl Solver {
    pub(super) fn longest_step(model: &CompiledModel) -> f64 {
        LONGEST_STEP * (model.moving_bodies().len() as f64).sqrt()
    }

    /// Relaxes the working state. On success the evaluation holds its forces and tangent.
    pub(super) fn settle(&mut self, model: &CompiledModel) -> Result<(), Fault> {
        self.evaluate(model, Wanted::STIFFNESS);
        self.balance();
        let longest = if model.contacts().next().is_none() { 20.0 } else { 1.0 } * Self::longest_step(model);
        let (mut radius, mut shift, mut nearly) = (longest, 0.0, 0);
        for _ in 0..MAX_ITERATIONS {
            if !self.work.residual.is_finite() || self.evaluation.count > self.deadline {
                break;
            }
            self.system.load(&self.evaluation.tangent, &self.work.drive);
            shift = self.stabilising_shift(shift);
            self.met_instability |= shift > NEUTRAL;
            nearly += usize::from(self.work.residual < NEARLY_BALANCED);
            if shift <= NEUTRAL && self.work.residual < if nearly > PATIENCE { NEARLY_BALANCED } else { BALANCED } {
                return Fault::check_depth(model, &self.work);
            }
            // On the way up to an unstable balance the radius may have shrunk too far for a push to leave it.
            let reach = if self.work.residual < BALANCED { longest } else { radius };
            radius = self.descend(model, shift, reach)?.min(longest);
            Fault::check_range(model, &self.work)?;
        }
        Fault::check_depth(model, &self.work).and(Err(Fault::NoEquilibrium))
    }

    /// Roughly the least shift that makes the loaded tangent stable, given the last one.
    pub(super) fn stabilising_shift(&mut self, last: f64) -> f64 {
        let ladder = std::iter::successors(Some(NEUTRAL.max(last / 9.0)), |shift| Some(3.0 * shift));
        [LEAST_SHIFT].into_iter().chain(ladder.take(40)).find(|&shift| self.system.is_stable(shift)).unwrap_or(f64::MAX)
    }

    /// Takes one step downhill, shortening it until it is good. Returns the next trust radius.
    fn descend(&mut self, model: &CompiledModel, least_shift: f64, mut radius: f64) -> Result<f64, Fault> {
        let from = &mut self.descent;
        from.coordinates.copy_from_slice(&self.work.coordinates);
        from.warm.copy_from_slice(&self.work.warm);
        from.residual.copy_from_slice(&self.residual);
        from.applied.copy_from_slice(&self.evaluation.loads.applied);
        from.energy = self.evaluation.loads.energy;
        let started_too_deep = Fault::check_band(model, &self.work).is_err();

        let mut next_radius = 2.0 * radius;
        for _ in 0..16 {
            self.residual.copy_from_slice(&self.descent.residual);
            let shift = self.bounded_step(least_shift, radius);
            if least_shift > NEUTRAL {
                self.leave_saddle(radius);
            }
            for at in self.each() {
                self.work.coordinates[at] = self.descent.coordinates[at] + self.step[at] / at.reach();
            }
            self.work.warm.copy_from_slice(&self.descent.warm);
            self.evaluate(model, Wanted::STIFFNESS);
            self.balance();
            if (started_too_deep || Fault::check_band(model, &self.work).is_ok()) && self.made_progress(shift) {
                return Ok(next_radius);
            }
            radius = 0.3 * norm(&self.step);
            next_radius = radius;
        }
        Fault::check_depth(model, &self.work).and(Err(Fault::NoEquilibrium))
    }

    /// Solves for a step no longer than `radius`, raising the shift as Moré and Sorensen do.
    pub(super) fn bounded_step(&mut self, least_shift: f64, radius: f64) -> f64 {
        let mut shift = least_shift;
        for attempt in 0.. {
            self.system.factor(shift);
            self.step.copy_from_slice(&self.residual);
            self.system.solve(&mut self.step);
            let length = norm(&self.step);
            if length <= radius {
                break;
            }
            if attempt == 8 {
                self.step.iter_mut().for_each(|step| *step *= radius / length);
                break;
            }
            let twice = &mut self.descent.spare;
            twice.copy_from_slice(&self.step);
            self.system.solve(twice);
            // An unsymmetric tangent can turn the second solution away; its length still gives the scale.
            let compliance = dot(&self.step, twice).max(0.3 * length * norm(twice)) / (length * length);
            shift += (length / (0.8 * radius) - 1.0) / compliance;
        }
        shift
    }

    /// Near an unstable balance the forces show no way down, so step along the softest mode.
    fn leave_saddle(&mut self, radius: f64) {
        if norm(&self.step) > 0.1 * radius {
            return;
        }
        let mode = &mut self.descent.spare;
        mode.iter_mut().enumerate().for_each(|(at, entry)| *entry = (1.0 + at as f64).sin());
        for _ in 0..6 {
            self.system.solve(mode);
            let length = norm(mode);
            mode.iter_mut().for_each(|entry| *entry /= length);
        }
        let distance = (0.5 * radius).copysign(dot(mode, &self.step));
        self.step.iter_mut().zip(mode).for_each(|(step, mode)| *step += distance * *mode);
    }

    /// A step is good if it released energy, or if it came nearer to solving its own implicit equation.
    /// The second test serves where loads have no potential, and where rounding hides the energy.
    fn made_progress(&mut self, shift: f64) -> bool {
        let from = &mut self.descent;
        let mean = |at: Coordinate| 0.5 * (from.applied[at] + self.evaluation.loads.applied[at]);
        let work: f64 = self.work.each_coordinate().map(|at| mean(at) * self.step[at] / at.reach()).sum();
        let released = from.energy - self.evaluation.loads.energy + work;
        if released > 0.05 * dot(&from.residual, &self.step).abs() + 1e-12 * from.energy.abs() {
            return true;
        }
        for (at, left) in from.spare.iter_mut().enumerate() {
            *left = self.residual[at] - shift * self.step[at];
        }
        self.system.solve(&mut from.spare);
        norm(&from.spare) < 0.7 * norm(&self.step) || largest(&self.residual) < BALANCED.min(largest(&from.residual))
    }
}
