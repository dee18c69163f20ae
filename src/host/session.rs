//! One instance of an FMU, stepped alike whatever its version and interface.

use std::path::Path;

use anyhow::{Result, ensure};

use super::binding::{Binding, Pointer};
use super::{Description, Fmu};
use crate::runtime::unit::Snapshot;
use crate::runtime::{Interface, State, Unit};

/// A running FMU. Variables are indices into its description, and errors carry its log message.
pub struct Session<'a> {
    description: &'a Description,
    binding: Binding,
    /// The saved state that `state` reuses.
    saved: Pointer,
}

impl<'a> Session<'a> {
    pub(super) fn new(fmu: &'a Fmu, library: &Path) -> Result<Self> {
        let binding = Binding::new(library, &fmu.resources(), &fmu.description)?;
        Ok(Self { description: &fmu.description, binding, saved: std::ptr::null_mut() })
    }

    pub fn set(&mut self, values: &[(usize, f64)]) -> Result<()> {
        values.iter().try_for_each(|&(index, value)| {
            let (variable, reference) = (&self.description.variables[index], self.description.references[index]);
            if variable.unit != Unit::Boolean {
                return self.binding.set_reals(&[reference], &[value]);
            }
            ensure!(value == 0.0 || value == 1.0, "{} cannot be {value}: it must be true or false", variable.name);
            self.binding.set_boolean(reference, value != 0.0)
        })
    }

    /// Every output is a real.
    pub fn get(&mut self, outputs: &[usize]) -> Result<Vec<f64>> {
        let references: Vec<_> = outputs.iter().map(|&index| self.description.references[index]).collect();
        let mut values = vec![0.0; outputs.len()];
        self.binding.get_reals(&references, &mut values).map(|()| values)
    }

    /// Starts afresh, with some start values changed.
    pub fn restart(&mut self, start_time: f64, values: &[(usize, f64)]) -> Result<()> {
        self.binding.reset()?;
        self.set(values)?;
        self.binding.initialise(start_time)?;
        match self.description.interface {
            Interface::CoSimulation => Ok(()),
            Interface::ModelExchange => self.binding.enter_continuous_time(),
        }
    }

    pub fn step(&mut self, time: f64, duration: f64) -> Result<()> {
        match self.description.interface {
            Interface::CoSimulation => self.binding.step(time, duration),
            Interface::ModelExchange => self.binding.complete_step(time + duration),
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.binding.take_messages()
    }

    /// The solution, by way of the serialised state. As `Fmu::package`, for this build's FMUs.
    pub fn state(&mut self) -> Result<State> {
        self.binding.save(&mut self.saved)?;
        Ok(Snapshot::decode(&self.binding.serialise(self.saved)?)?.state)
    }
}
