//! One run of a model.

use std::sync::Arc;

use super::error::from_unit;
use super::{Error, Key};
use crate::geometry::CLUSTER;
use crate::runtime::unit::{self, Instance, Snapshot};
use crate::runtime::{CompiledModel, Unit};

/// A running joint, which steps as a co-simulation FMU does. Unlike an FMU, it can go on after an error.
pub struct Simulation(pub(crate) Instance, pub(super) Arc<CompiledModel>);

/// All that a [`Simulation`] is at one time, its tissues' history too.
#[derive(Clone)]
pub struct SavedState(Snapshot);

/// One sample point of a contact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PressurePoint {
    /// In the frame of the contact's centre of pressure, which is that of its second surface's body, m.
    pub position: [f64; 3],
    /// The area that the point stands for, m².
    pub area: f64,
    /// The elastic pressure, Pa.
    pub pressure: f64,
}

impl Simulation {
    /// The time reached, s.
    pub fn time(&self) -> f64 {
        self.0.state().time
    }

    /// The value of any variable. Outputs are those of the last step that succeeded.
    pub fn get(&self, variable: impl Key) -> Result<f64, Error> {
        Ok(self.0.last(variable.index_in(self.0.variables())?))
    }

    /// Sets an input or a tunable parameter for the steps to come. A switch takes 0 or 1.
    pub fn set(&mut self, variable: impl Key, value: f64) -> Result<(), Error> {
        let outcome = self.0.set(variable.index_in(self.0.variables())?, value);
        self.go_on(outcome)
    }

    /// Advances by `duration` seconds. Targets and placements are reached at its end, and loads are held over it.
    pub fn step(&mut self, duration: f64) -> Result<(), Error> {
        let outcome = self.0.step(self.time(), duration);
        self.go_on(outcome)
    }

    /// Starts again at `time`, with no past, from the model's start values with these changes.
    pub fn restart<K: Key>(&mut self, time: f64, changes: &[(K, f64)]) -> Result<(), Error> {
        let (before, instance) = (self.0.save(), &mut self.0);
        instance.reset();
        let mut start = || {
            for (variable, value) in changes {
                instance.set(variable.index_in(instance.variables())?, *value).map_err(from_unit)?;
            }
            let entered = instance.set_time(time).and_then(|()| instance.enter_initialisation());
            entered.and_then(|()| instance.exit_initialisation()).map_err(from_unit)
        };
        start().inspect_err(|_| self.0.restore(&before))
    }

    /// The derivative of each output, a row each, by each input or parameter, as the FMU gives them.
    pub fn jacobian(&mut self, outputs: &[impl Key], inputs: &[impl Key]) -> Result<Vec<Vec<f64>>, Error> {
        let variables = self.0.variables();
        let outputs = outputs.iter().map(|own| own.index_in(variables)).collect::<Result<Vec<_>, _>>()?;
        let inputs = inputs.iter().map(|own| own.index_in(variables)).collect::<Result<Vec<_>, _>>()?;
        if let Some(&switch) = inputs.iter().find(|&&input| variables[input].unit == Unit::Boolean) {
            return Err(Error::Derivative(format!("{} is a switch, so it has no derivative", variables[switch].name)));
        }
        let (mut rows, mut slopes) = (vec![Vec::new(); outputs.len()], vec![0.0; outputs.len()]);
        for input in inputs {
            match self.0.directional_derivative(&outputs, &[input], &[1.0], &mut slopes) {
                Err(unit::Error::Invalid(message)) => return Err(Error::Derivative(message)),
                outcome => self.go_on(outcome)?,
            }
            rows.iter_mut().zip(&slopes).for_each(|(row, &slope)| row.push(slope));
        }
        Ok(rows)
    }

    /// The pressure map of a contact, at the last step that succeeded.
    pub fn pressures(&self, contact: &str) -> Result<Vec<PressurePoint>, Error> {
        let (model, state) = (&self.1, self.0.state());
        let known = || model.contacts().map(|own| own.name.clone()).collect();
        let found = model.contacts().find(|own| own.name == contact);
        let found = found.ok_or_else(|| Error::UnknownContact { name: contact.into(), known: known() })?;
        let poses = state.poses(model);
        let [first, second] = found.sites.map(|site| poses[site.pose]);
        let output_from_samples =
            (if found.reports_first { first } else { second } * found.body_from_output).inverse() * second;
        let places = found.samples.clusters.iter().flat_map(|own| (0..CLUSTER).map(|lane| own.point(lane)));
        let points = places.zip(found.pressures(&model.shapes.fields, &state.drive, &poses)).map(|(place, load)| {
            PressurePoint {
                position: output_from_samples.point(&place).into(),
                area: load.area,
                pressure: load.pressure,
            }
        });
        // Points of no area only fill up a cluster.
        Ok(points.filter(|point| point.area > 0.0).collect())
    }

    /// Tells, just once, that the last step made the joint jump to a distant equilibrium.
    pub fn take_warning(&mut self) -> Option<String> {
        self.0.take_warning()
    }

    /// The present state, from which a replay is exact to the bit.
    pub fn save(&self) -> SavedState {
        SavedState(self.0.save())
    }

    /// Returns to a state that was saved from any run of the same model.
    pub fn restore(&mut self, saved: &SavedState) -> Result<(), Error> {
        self.0.vet(&saved.0).map(|()| self.0.restore(&saved.0)).map_err(from_unit)
    }

    fn go_on(&mut self, outcome: Result<(), unit::Error>) -> Result<(), Error> {
        outcome.inspect_err(|_| self.0.resume()).map_err(from_unit)
    }
}

impl SavedState {
    /// The state as bytes, which only the same build of this crate reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.encode()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Snapshot::decode(bytes).map(Self).map_err(from_unit)
    }
}

impl std::fmt::Debug for Simulation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Simulation").field("time", &self.time()).finish_non_exhaustive()
    }
}
