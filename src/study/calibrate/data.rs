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
/// Errors across the load count this much less than errors along it. The joint is lax there, so the motion
/// is less repeatable, and it owes more to the rig's frames.
const COUPLED: f64 = 8.0;
/// The same for a trial with no load across the joint.
const UNLOADED: f64 = 2.0;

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
            let coupling = match (coordinate, loaded) {
                (Some(_), None) => UNLOADED,
                (Some(_), Some(_)) if !is_loaded => COUPLED,
                _ => 1.0,
            };
            let scale = coupling * self.unit_error(variable, coordinate) / weight.sqrt();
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

    /// About what a good experiment and a good model may differ by.
    fn unit_error(&self, variable: usize, coordinate: Option<usize>) -> f64 {
        let is_varus = coordinate == Some(1) && self.model.moving_bodies()[0].joint.kind == JointKind::Knee;
        match self.variables[variable].unit {
            Unit::Radian if is_varus => 0.3f64.to_radians(),
            Unit::Radian => 1.25f64.to_radians(),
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
    let force = |at: usize| drive.coordinates[at].load.abs() / if at < 3 { ARM } else { 1.0 };
    let free = (0..5).filter(|&at| !drive.coordinates[at].prescribed && force(at) >= LEAST_LOAD);
    free.max_by(|&a, &b| force(a).total_cmp(&force(b)))
}
