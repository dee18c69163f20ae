//! Turns tables into trials to run and measurements to match.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use crate::mechanics::{CompiledModel, Drive, JointKind};
use crate::table::{Bound, Known, Mapping, Table, bind};
use crate::unit::{Causality, Unit, Variables};

/// The arm that makes a moment comparable with a force, m.
const ARM: f64 = 0.025;
/// The least force that makes a direction the loaded one, N.
const LEAST_LOAD: f64 = 20.0;
/// The error in each coordinate that counts as one, in degrees and millimetres: along the load, then across it.
/// The joint is lax across the load, so the motion there is less repeatable, and owes more to the rig's frames.
const KNEE_ERRORS: [[f64; 2]; 6] = [[0.9, 3.5], [0.3, 1.2], [0.9, 3.5], [0.5, 4.0], [0.2, 1.2], [0.5, 2.0]];
const OTHER_ERRORS: [[f64; 2]; 6] = [[1.0, 4.0], [1.0, 4.0], [1.0, 4.0], [0.5, 2.0], [0.5, 2.0], [0.5, 2.0]];
/// With no load to be across, this share of the second error counts as one.
const UNLOADED: f64 = 0.5;

/// One static equilibrium: a row of a table.
#[derive(Clone)]
pub struct Trial {
    pub label: String,
    pub drive: Drive,
}

/// One cell of an output column.
#[derive(Clone, Copy)]
pub struct Measurement {
    pub trial: usize,
    /// The trial that the value is measured from, if it is a difference.
    pub reference: Option<usize>,
    pub variable: usize,
    /// The joint coordinate that the variable is, if it is one.
    pub coordinate: Option<usize>,
    /// Whether the trial's load acts along that coordinate.
    pub is_loaded: bool,
    pub value: f64,
    /// The error that counts as one.
    pub scale: f64,
}

#[derive(Default)]
pub struct Data {
    pub trials: Vec<Trial>,
    pub measurements: Vec<Measurement>,
    /// The variables that some table sets.
    pub applied: Vec<usize>,
    pub warnings: Vec<String>,
}

/// What every table is read against.
struct Reader<'a> {
    model: &'a CompiledModel,
    variables: &'a Variables,
    base: &'a Drive,
}

impl Data {
    pub fn read(
        model: &CompiledModel,
        variables: &Variables,
        base: &Drive,
        tables: &[Table],
        mappings: &[Mapping],
    ) -> Result<Self> {
        // After the variables come their weights, the row's weight, and the labels of a protocol's table.
        let weights: Vec<_> = variables.iter().map(|variable| format!("{}.weight", variable.name)).collect();
        let is_wanted = |name: &str| !name.starts_with("solver.") && !name.ends_with(".rate");
        let known = variables.iter().map(|own| Known {
            name: &own.name,
            unit: own.unit.symbol(),
            wanted: is_wanted(&own.name),
        });
        let weighted =
            variables.iter().zip(&weights).map(|(own, name)| (name.as_str(), own.causality == Causality::Output));
        let others = weighted.chain([("weight", true), ("reference", false), ("condition", false), ("status", false)]);
        let known: Vec<_> = known.chain(others.map(|(name, wanted)| Known { name, unit: "", wanted })).collect();

        let reader = Reader { model, variables, base };
        let mut data = Self::default();
        for (table, bound) in tables.iter().zip(bind(tables, &known, mappings)?) {
            let first = data.trials.len();
            for row in 0..table.row_count() {
                data.trials.push(reader.trial(table, &bound, row).with_context(|| table.place(row))?);
            }
            for row in 0..table.row_count() {
                let measured = reader.measurements(table, &bound, &data.trials, first..data.trials.len(), row);
                data.measurements.extend(measured.with_context(|| table.place(row))?);
            }
            data.applied.extend(bound.series.iter().map(|series| series.0).filter(|&at| reader.is_input(at)));
            data.warnings.extend(bound.warnings);
        }
        ensure!(
            !data.measurements.is_empty(),
            "{}: there is nothing to match; name a column for an output, such as \"flexion.value [deg]\"",
            tables.iter().map(|table| table.label.as_str()).collect::<Vec<_>>().join(", ")
        );
        Ok(data)
    }
}

impl Reader<'_> {
    fn is_input(&self, known: usize) -> bool {
        self.variables[..].get(known).is_some_and(|variable| variable.causality != Causality::Output)
    }

    /// A target holds its coordinate, unless the table has a column to say whether it does.
    fn trial(&self, table: &Table, bound: &Bound, row: usize) -> Result<Trial> {
        let mut drive = self.base.clone();
        for (variable, values) in bound.series.iter().filter(|series| self.is_input(series.0)) {
            let Some(value) = values[row] else { continue };
            self.variables.set(*variable, value, &mut drive)?;
            let is_switched = |at| bound.series.iter().any(|own| self.coordinate(own.0, ".prescribed") == Some(at));
            if let Some(at) = self.coordinate(*variable, ".target").filter(|&at| !is_switched(at)) {
                drive.coordinates[at].prescribed = true;
            }
        }
        let label = bound.trials.as_ref().map(|labels| labels[row].clone()).filter(|label| !label.is_empty());
        Ok(Trial { label: label.unwrap_or_else(|| table.place(row)), drive: Drive { quasi_static: true, ..drive } })
    }

    /// The measurements in a row of the table whose trials are `own`.
    fn measurements(
        &self,
        table: &Table,
        bound: &Bound,
        trials: &[Trial],
        own: Range<usize>,
        row: usize,
    ) -> Result<Vec<Measurement>> {
        let trial = own.start + row;
        let reference = match table.find("reference")?.map(|column| table.text(row, column)) {
            None | Some("") => None,
            Some(label) => match own.filter(|&other| trials[other].label == label).collect::<Vec<_>>()[..] {
                [other] if other != trial => Some(other),
                _ => bail!("reference {label} must be the label of one other trial in this table"),
            },
        };
        let cell = |known: usize| bound.series.iter().find(|series| series.0 == known).and_then(|series| series.1[row]);
        let count = self.variables.len();
        let loaded = loaded_coordinate(&trials[trial].drive);

        let mut measurements = Vec::new();
        for variable in bound.series.iter().map(|series| series.0).filter(|&at| at < count && !self.is_input(at)) {
            let weights = [count + variable, 2 * count].map(|known| cell(known).unwrap_or(1.0));
            ensure!(weights.iter().all(|&weight| weight >= 0.0), "a weight is negative");
            let weight = weights[0] * weights[1];
            let Some(value) = cell(variable).filter(|_| weight > 0.0) else { continue };
            let coordinate = self.coordinate(variable, ".value");
            // A held coordinate is where it was put, whatever the ligaments are.
            if coordinate.is_some_and(|at| trials[trial].drive.coordinates[at].prescribed) {
                continue;
            }
            let is_loaded = coordinate.is_some() && coordinate == loaded;
            let error = coordinate.map_or_else(|| self.output_error(variable), |at| self.coordinate_error(at, loaded));
            let scale = error / weight.sqrt();
            measurements.push(Measurement { trial, reference, variable, coordinate, is_loaded, value, scale });
        }
        Ok(measurements)
    }

    /// The coordinate whose variable with this ending it is.
    fn coordinate(&self, variable: usize, ending: &str) -> Option<usize> {
        let name = self.variables[..].get(variable)?.name.strip_suffix(ending)?;
        self.model.moving_bodies().iter().enumerate().find_map(|(body, own)| {
            let name = name.strip_prefix(own.joint.prefix.as_deref()?)?;
            Some(6 * body + own.joint.kind.coordinate_names().iter().position(|&known| known == name)?)
        })
    }

    /// The error that counts as one, in a trial whose load acts along the `loaded` coordinate.
    fn coordinate_error(&self, coordinate: usize, loaded: Option<usize>) -> f64 {
        let is_knee = self.model.moving_bodies()[coordinate / 6].joint.kind == JointKind::Knee;
        let [along, across] = if is_knee { KNEE_ERRORS } else { OTHER_ERRORS }[coordinate % 6];
        let error = loaded.map_or(UNLOADED * across, |loaded| if loaded == coordinate { along } else { across });
        if coordinate % 6 < 3 { error.to_radians() } else { 1e-3 * error }
    }

    /// The same for any other output: about what a good experiment and a good model may differ by.
    fn output_error(&self, variable: usize) -> f64 {
        match self.variables[variable].unit {
            Unit::Metre => 0.5e-3,
            Unit::Newton => 10.0,
            Unit::NewtonMetre => 10.0 * ARM,
            Unit::Pascal => 0.2e6,
            Unit::SquareMetre => 20e-6,
            // Strains, and the parts of a quaternion.
            _ => 0.015,
        }
    }
}

/// The main joint's coordinate with the greatest load, compression aside.
fn loaded_coordinate(drive: &Drive) -> Option<usize> {
    // The component of a wrench on the body that acts nearly along each coordinate.
    let component = |at: usize| drive.bodies[0].load[[5, 3, 4, 2, 0][at]];
    let force = |at: usize| drive.coordinates[at].load.abs().max(component(at).abs()) / if at < 3 { ARM } else { 1.0 };
    let free = (0..5).filter(|&at| !drive.coordinates[at].prescribed && force(at) >= LEAST_LOAD);
    free.max_by(|&a, &b| force(a).total_cmp(&force(b)))
}
