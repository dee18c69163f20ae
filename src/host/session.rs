//! One instance of an FMU, stepped alike whatever its version and interface.

use std::path::Path;

use anyhow::{Result, ensure};

use super::binding::{Binding, Pointer};
use super::{Description, Fmu};
use crate::unit::{Interface, Snapshot, Unit};

/// A running FMU. Variables are indices into its description, and errors carry its log message.
pub struct Session<'a> {
    description: &'a Description,
    binding: Binding,
    /// The saved state that `snapshot` reuses.
    saved: Pointer,
}

impl<'a> Session<'a> {
    pub(super) fn new(fmu: &'a Fmu, library: &Path) -> Result<Self> {
        let binding = Binding::new(library, &fmu.resources(), &fmu.description)?;
        Ok(Self { description: &fmu.description, binding, saved: std::ptr::null_mut() })
    }

    fn is_boolean(&self, index: usize) -> bool {
        self.description.variables[index].unit == Unit::Boolean
    }

    /// The variables' value references, if all are reals and so can go in one call.
    fn real_references(&self, indices: &[usize]) -> Option<Vec<u32>> {
        indices.iter().map(|&index| (!self.is_boolean(index)).then(|| self.description.references[index])).collect()
    }

    pub fn set(&mut self, indices: &[usize], values: &[f64]) -> Result<()> {
        if let Some(references) = self.real_references(indices) {
            return self.binding.set_reals(&references, values);
        }
        indices.iter().zip(values).try_for_each(|(&index, &value)| {
            if !self.is_boolean(index) {
                return self.set(&[index], &[value]);
            }
            let name = &self.description.variables[index].name;
            ensure!(value == 0.0 || value == 1.0, "{name} cannot be {value}: it must be true or false");
            self.binding.set_boolean(self.description.references[index], value != 0.0)
        })
    }

    pub fn get(&mut self, indices: &[usize], values: &mut [f64]) -> Result<()> {
        if let Some(references) = self.real_references(indices) {
            return self.binding.get_reals(&references, values);
        }
        indices.iter().zip(values).try_for_each(|(&index, value)| {
            if !self.is_boolean(index) {
                return self.get(&[index], std::slice::from_mut(value));
            }
            self.binding.get_boolean(self.description.references[index]).map(|on| *value = f64::from(on))
        })
    }

    pub fn initialise(&mut self, start_time: f64) -> Result<()> {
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

    pub fn reset(&mut self) -> Result<()> {
        self.binding.reset()
    }

    /// The drive and the solution, by way of the serialised state. As `Fmu::package`, for this build's FMUs.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        self.binding.save(&mut self.saved)?;
        Ok(Snapshot::decode(&self.binding.serialise(self.saved)?)?)
    }
}
