//! Directional derivatives of the static equilibrium.
//!
//! The solver's factored tangent says how the coordinates answer a small change of the drive, with no
//! further iteration. The outputs are then differenced across that line.

use super::instance::finite;
use super::{Error, Input, Instance, Mode, Place, Unit};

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
        let (direction, length) = self.direction(knowns, seed)?;
        self.refresh()?;
        slopes.fill(0.0);
        if length == 0.0 {
            return Ok(());
        }
        if !self.linearised {
            self.solver.linearise(&self.model, self.now.state.drive(), &self.now.state);
            self.linearised = true;
        }
        // At a bound, such as a cut ligament or a slack tendon, the difference is one-sided.
        let mut span = 0.0;
        for sign in [1.0, -1.0] {
            span += f64::from(self.nudge(&direction, sign));
            self.solver.perturb(&self.model, self.now.state.drive(), &self.nudged, &self.now.state, &mut self.trial);
            for (slope, &unknown) in slopes.iter_mut().zip(unknowns) {
                *slope += sign * self.variables.get(unknown, &self.nudged, &self.trial);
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

    /// The seed as a small change of each input, and how many such changes make the seed.
    fn direction(&self, knowns: &[usize], seed: &[f64]) -> Result<(Vec<(Input, f64)>, f64), Error> {
        let (mut direction, mut length) = (Vec::with_capacity(knowns.len()), 0.0_f64);
        for (&known, &rate) in knowns.iter().zip(seed) {
            let variable = &self.variables[known];
            let Place::Drive(input) = self.variables.place(known) else {
                return Err(Error::Invalid(format!("{} is an output, so it cannot be a known", variable.name)));
            };
            length = length.max(finite("the seed", rate)?.abs() / small_change(input, variable.unit));
            direction.push((input, rate));
        }
        direction.iter_mut().for_each(|(_, rate)| *rate /= length);
        Ok((direction, finite("the seed's size", length)?))
    }

    /// Moves the scratch drive one way from the solved one, unless that would break a bound.
    fn nudge(&mut self, direction: &[(Input, f64)], sign: f64) -> bool {
        let solved = self.now.state.drive();
        self.nudged.copy_from(solved);
        for &(input, change) in direction {
            let value = input.read(&self.nudged) + sign * change;
            if input.objection(value).is_some() {
                self.nudged.copy_from(solved);
                return false;
            }
            input.write(&mut self.nudged, value);
        }
        true
    }
}

/// A change that is far above rounding, yet keeps even a lax joint linear.
fn small_change(input: Input, unit: Unit) -> f64 {
    match (input, unit) {
        (Input::Stiffness(_), _) => 1e-2,
        (_, Unit::Pascal) => 1.0,
        (_, Unit::Newton) => 1e-4,
        (_, Unit::Metre) => 1e-9,
        (_, Unit::Radian | Unit::One) => 1e-7,
        _ => 1e-6,
    }
}
