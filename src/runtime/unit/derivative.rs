//! Directional derivatives of the static equilibrium, or of the last step.
//!
//! The solver's factored tangent says how the coordinates answer a small change of the drive, with no
//! further iteration. The outputs are then differenced across that line. A step is taken again on each side.

use super::instance::finite;
use super::snapshot::LastStep;
use super::{Error, Instance, Mode};
use crate::runtime::{Causality, Input, Unit, Variable};

/// A replayed equilibrium is solved only to a tolerance, so it takes a change this many times as large.
const REPLAY_GAIN: f64 = 30.0;

impl Instance {
    /// How fast `unknowns` change as `knowns` change at the rates in `seed`, at the last solution.
    pub fn directional_derivative(
        &mut self,
        unknowns: &[usize],
        knowns: &[usize],
        seed: &[f64],
        slopes: &mut [f64],
    ) -> Result<(), Error> {
        self.require(&[Mode::Initialising, Mode::Stepping, Mode::Evaluating, Mode::Terminated])?;
        let last = self.now.last_step.as_ref().and_then(|step| step.duration);
        let (direction, length) = self.direction(knowns, seed, last.map_or(1.0, |_| REPLAY_GAIN))?;
        self.refresh()?;
        slopes.fill(0.0);
        if length == 0.0 {
            return Ok(());
        }
        self.linearise()?;
        // At a bound, such as a cut ligament or a slack tendon, the difference is one-sided.
        let mut span = 0.0;
        for sign in [1.0, -1.0] {
            span += f64::from(self.nudge(&direction, sign));
            let moved = if let Some(LastStep { start, duration: Some(duration) }) = self.now.last_step.as_deref() {
                self.trial.copy_from(start);
                self.solver.replay(&self.model, &self.nudged, &mut self.trial, *duration)?;
                &self.trial
            } else {
                self.solver.perturb(&self.model, &self.nudged, &self.now.state)
            };
            for (slope, &unknown) in slopes.iter_mut().zip(unknowns) {
                *slope += sign * moved.get(self.model.layout.places[unknown]);
            }
        }
        if span == 0.0 {
            return Err(Error::Invalid("the seed leads out of the allowed values in both directions".into()));
        }
        for slope in slopes {
            *slope = finite("the derivative", *slope / span * length)?;
        }
        Ok(())
    }

    /// Does the work that all directions share, once for each solution.
    fn linearise(&mut self) -> Result<(), Error> {
        match self.now.last_step.as_deref() {
            _ if self.linearised => {}
            Some(LastStep { start, duration: Some(duration) }) => {
                self.trial.copy_from(start);
                self.solver.record(&self.model, &self.now.state.drive, &mut self.trial, *duration)?;
            }
            _ => self.solver.linearise(&self.model, &self.now.state),
        }
        self.linearised = true;
        Ok(())
    }

    /// The seed as a small change of each input, and how many such changes make the seed.
    fn direction(&self, knowns: &[usize], seed: &[f64], gain: f64) -> Result<(Vec<(Input, f64)>, f64), Error> {
        let (mut direction, mut length) = (Vec::with_capacity(knowns.len()), 0.0_f64);
        for (&known, &rate) in knowns.iter().zip(seed) {
            let variable = &self.variables()[known];
            let Some(input) = self.model.layout.input(known) else {
                return Err(Error::Invalid(format!("{} is an output, so it cannot be a known", variable.name)));
            };
            length = length.max(finite("the seed", rate)?.abs() / (gain * small_change(variable)));
            direction.push((input, rate));
        }
        direction.iter_mut().for_each(|(_, rate)| *rate /= length);
        Ok((direction, finite("the seed's size", length)?))
    }

    /// Moves the scratch drive one way from the solved one, unless that would break a bound.
    fn nudge(&mut self, direction: &[(Input, f64)], sign: f64) -> bool {
        let solved = &self.now.state.drive;
        self.nudged.copy_from(solved);
        for &(input, change) in direction {
            let value = self.nudged[input] + sign * change;
            if !self.model.layout.slots[input.0].admits(value) {
                self.nudged.copy_from(solved);
                return false;
            }
            self.nudged[input] = value;
        }
        true
    }
}

/// A change that is far above rounding, yet keeps even a lax joint linear.
fn small_change(variable: &Variable) -> f64 {
    match variable.unit {
        Unit::Pascal => 1.0,
        Unit::Newton if variable.causality == Causality::Input => 1e-4,
        Unit::Newton | Unit::NewtonPerMetre => 1e-2,
        Unit::Metre => 1e-9,
        Unit::Radian | Unit::One => 1e-7,
        _ => 1e-6,
    }
}
