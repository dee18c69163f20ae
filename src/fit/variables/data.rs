//! Turns tables into trials to run and measurements to match.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use crate::runtime::elements::External;
use crate::runtime::{
    ARM, Axis, Causality, CompiledModel, Coordinate, Drive, Input, Interface, JointKind, Place, Unit, Variable,
};
use crate::table::{Bound, Known, Mapping, Table, bind};

/// The least force that makes a direction the loaded one, N.
const LEAST_LOAD: f64 = 20.0;
/// The error in each coordinate that counts as one, in degrees and millimetres: along the load, then across it.
/// The joint is lax across the load, so the motion there is less repeatable, and owes more to the rig's frames.
const KNEE_ERRORS: [[f64; 2]; 6] = [[0.9, 3.5], [0.3, 1.2], [0.9, 3.5], [0.5, 4.0], [0.2, 1.2], [0.5, 2.0]];
const OTHER_ERRORS: [[f64; 2]; 6] = [[1.0, 4.0], [1.0, 4.0], [1.0, 4.0], [0.5, 2.0], [0.5, 2.0], [0.5, 2.0]];
/// With no load to be across, this share of the second error counts as one.
const UNLOADED: f64 = 0.5;

/// Whether a value is to be matched, or only bounds its output.
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Equal,
    Least,
    Most,
}

/// One cell of an output column.
#[derive(Clone, Copy)]
pub struct Measurement {
    pub trial: usize,
    /// The trial that the value is measured from, if it is a difference.
    pub reference: Option<usize>,
    pub variable: usize,
    /// The joint coordinate that the variable is, if it is one.
    pub coordinate: Option<Coordinate>,
    /// Whether the trial's load acts along that coordinate.
    pub is_loaded: bool,
    pub value: f64,
    pub sense: Sense,
    /// The error that counts as one.
    pub scale: f64,
}

impl Measurement {
    /// What the rig reads, from the model's output and then the reference trial's, or the offset if there is one.
    pub fn reading(&self, seen: &[f64]) -> f64 {
        seen[0] + seen.get(1).map_or(0.0, |other| if self.reference.is_some() { -other } else { *other })
    }

    pub fn error(&self, reading: f64) -> f64 {
        match self.sense {
            Sense::Equal => reading - self.value,
            Sense::Least => (reading - self.value).min(0.0),
            Sense::Most => (reading - self.value).max(0.0),
        }
    }

    pub fn involves(&self, trial: usize) -> bool {
        self.trial == trial || self.reference == Some(trial)
    }
}

#[derive(Default)]
pub struct Data {
    /// Each trial is one static equilibrium: a row of a table.
    pub labels: Vec<String>,
    pub drives: Vec<Drive>,
    pub measurements: Vec<Measurement>,
    /// What some table sets.
    pub applied: Vec<Input>,
    pub warnings: Vec<String>,
}

/// What every table is read against.
struct Reader<'a> {
    model: &'a CompiledModel,
    variables: &'a [Variable],
    base: &'a Drive,
}

impl Data {
    pub fn read(model: &CompiledModel, base: &Drive, tables: &[Table], mappings: &[Mapping]) -> Result<Self> {
        let variables = model.layout.variables(Interface::CoSimulation);
        // After the variables come their bounds and weights, the row's weight, and the labels of a protocol's table.
        let extras = ["least", "most", "weight"].map(|end| variables.iter().map(move |own| (own, end)));
        let extras: Vec<_> =
            extras.into_iter().flatten().map(|(own, end)| (format!("{}.{end}", own.name), own, end)).collect();
        let is_wanted = |name: &str| !name.starts_with("solver.") && !name.ends_with(".rate");
        let known = variables.iter().map(|own| Known {
            name: &own.name,
            unit: own.unit.symbol(),
            wanted: is_wanted(&own.name),
        });
        let extras = extras.iter().map(|(name, own, end)| Known {
            name,
            unit: if *end == "weight" { "" } else { own.unit.symbol() },
            wanted: own.causality == Causality::Output,
        });
        let others = [("weight", true), ("reference", false), ("condition", false), ("status", false)];
        let known: Vec<_> =
            known.chain(extras).chain(others.map(|(name, wanted)| Known { name, unit: "", wanted })).collect();

        let reader = Reader { model, variables, base };
        let mut data = Self::default();
        for (table, bound) in tables.iter().zip(bind(tables, &known, mappings)?) {
            let first = data.drives.len();
            for row in 0..table.row_count() {
                let label = bound.trials.as_ref().map(|labels| labels[row].clone()).filter(|label| !label.is_empty());
                data.labels.push(label.unwrap_or_else(|| table.place(row)));
                data.drives.push(reader.drive(&bound, row).with_context(|| table.place(row))?);
            }
            for row in 0..table.row_count() {
                let measured = reader.measurements(table, &bound, &data, first..data.drives.len(), row);
                data.measurements.extend(measured.with_context(|| table.place(row))?);
            }
            data.applied.extend(bound.series.iter().filter_map(|series| reader.input(series.0)));
            for (known, cells) in bound.series.iter().filter(|series| reader.input(series.0).is_some()) {
                let blank = cells.iter().position(Option::is_none).map(|row| table.place(row));
                let name = &variables[*known].name;
                data.warnings
                    .extend(blank.map(|place| format!("{place}: {name} keeps its start value wherever it is blank")));
            }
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
    fn input(&self, known: usize) -> Option<Input> {
        self.variables.get(known).and_then(|_| self.model.layout.input(known))
    }

    /// A target holds its coordinate, unless the table has a column to say whether it does.
    fn drive(&self, bound: &Bound, row: usize) -> Result<Drive> {
        let mut drive = self.base.clone();
        let columns: Vec<_> =
            bound.series.iter().filter_map(|(known, cells)| Some((self.input(*known)?, cells[row]))).collect();
        for (input, value) in columns.iter().filter_map(|&(input, cell)| Some((input, cell?))) {
            self.model.layout.admit(input, value)?;
            drive[input] = value;
            let held = Coordinate::all(self.model.coordinate_count())
                .find(|at| at.target() == input)
                .map(Coordinate::prescribed);
            held.into_iter()
                .filter(|&switch| columns.iter().all(|own| own.0 != switch))
                .for_each(|switch| drive[switch] = 1.0);
        }
        // A blank cell keeps the start value, but a missing sample is never a zero.
        for (known, _) in bound.series.iter().filter(|(_, cells)| cells[row].is_none()) {
            let Some(input) = self.input(*known) else { continue };
            let of = |kind: fn(Coordinate) -> Input| {
                Coordinate::all(self.model.coordinate_count()).find(|&at| kind(at) == input)
            };
            let is_lost =
                of(Coordinate::target).map_or_else(|| bound.lost.contains(&(*known, row)), |at| drive.holds(at));
            ensure!(!is_lost, "{} has no value; fill it in, or remove the row", self.variables[*known].name);
        }
        Ok(drive.with(Input::QUASI_STATIC, true))
    }

    /// The measurements in a row of the table whose trials are `own`.
    fn measurements(
        &self,
        table: &Table,
        bound: &Bound,
        data: &Data,
        own: Range<usize>,
        row: usize,
    ) -> Result<Vec<Measurement>> {
        let trial = own.start + row;
        let reference = match table.find("reference")?.map(|column| table.text(row, column)) {
            None | Some("") => None,
            Some(label) => match own.filter(|&other| data.labels[other] == label).collect::<Vec<_>>()[..] {
                [other] if other != trial => Some(other),
                _ => bail!("reference {label} must be the label of one other trial in this table"),
            },
        };
        let cell = |known: usize| bound.series.iter().find(|series| series.0 == known).and_then(|series| series.1[row]);
        let count = self.variables.len();
        let loaded = self.loaded_coordinate(&data.drives[trial]);

        let mut measurements = Vec::new();
        for column in
            bound.series.iter().map(|series| series.0).filter(|&at| at < 3 * count && self.input(at).is_none())
        {
            let (variable, sense) = (column % count, [Sense::Equal, Sense::Least, Sense::Most][column / count]);
            let weights = [3 * count + variable, 4 * count].map(|known| cell(known).unwrap_or(1.0));
            ensure!(weights.iter().all(|&weight| weight >= 0.0), "a weight is negative");
            let weight = weights[0] * weights[1];
            let Some(value) = cell(column).filter(|_| weight > 0.0) else { continue };
            let coordinate =
                if let Place::Value(at) = self.model.layout.places[variable] { Some(Coordinate(at)) } else { None };
            // A held coordinate is where it was put, whatever the ligaments are.
            if coordinate.is_some_and(|at| data.drives[trial].holds(at)) {
                continue;
            }
            let is_loaded = coordinate.is_some() && coordinate == loaded;
            let error = coordinate.map_or_else(|| self.output_error(variable), |at| self.coordinate_error(at, loaded));
            let scale = error / weight.sqrt();
            measurements.push(Measurement { trial, reference, variable, coordinate, is_loaded, value, sense, scale });
        }
        Ok(measurements)
    }

    /// The error that counts as one, in a trial whose load acts along the `loaded` coordinate.
    fn coordinate_error(&self, coordinate: Coordinate, loaded: Option<Coordinate>) -> f64 {
        let is_knee = self.model.body_of(coordinate).joint.kind == JointKind::Knee;
        let [along, across] = if is_knee { KNEE_ERRORS } else { OTHER_ERRORS }[coordinate.axis() as usize];
        let error = loaded.map_or(UNLOADED * across, |loaded| if loaded == coordinate { along } else { across });
        if coordinate.axis().is_rotation() { error.to_radians() } else { 1e-3 * error }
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

    /// The main joint's coordinate with the greatest load, compression aside.
    fn loaded_coordinate(&self, drive: &Drive) -> Option<Coordinate> {
        let wrench = self.model.each::<External>().next()?.load;
        // The component of a wrench on the body that acts nearly along each coordinate.
        let component = |at: Coordinate| drive[wrench.component([5, 3, 4, 2, 0][at.0])];
        let force = |at: Coordinate| drive[at.load()].abs().max(component(at).abs()) / at.reach();
        let free = Coordinate::all(Axis::Superior as usize).filter(|&at| !drive.holds(at) && force(at) >= LEAST_LOAD);
        free.max_by(|&a, &b| force(a).total_cmp(&force(b)))
    }
}
