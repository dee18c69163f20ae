//! What is fitted, with its prior and its bounds.

use anyhow::{Result, ensure};

use super::Options;
use super::data::Data;
use crate::mechanics::{CompiledModel, Drive};
use crate::unit::{Causality, Unit, Variables};

/// The prior's standard deviation of the logarithm of a stiffness, and the factor that bounds it.
const STIFFNESS_SPREAD: f64 = 0.7;
const STIFFNESS_FACTOR: f64 = 8.0;
/// A reference strain is uncertain in itself, and by an error in the insertions, m, which tells most in a short bundle.
const STRAIN_SPREAD: f64 = 0.05;
const INSERTION_SPREAD: f64 = 2e-3;
/// The bounds of a reference strain, widened where the model starts beyond them.
const STRAIN_BOUNDS: [f64; 2] = [-0.6, 0.2];
/// The prior's standard deviation of an offset, and its bound: for a rotation, rad, then a translation, m.
/// The prior is narrow because an FMU has no offsets: what the ligaments can explain, they should.
const OFFSET_SPREAD: [f64; 2] = [0.0175, 0.8e-3];
const OFFSET_BOUND: [f64; 2] = [0.14, 2e-3];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Of a bundle.
    Stiffness(usize),
    Strain(usize),
    /// What the rig adds to a coordinate.
    Offset(usize),
    /// An input that was not measured, in one trial.
    Input {
        variable: usize,
        trial: usize,
    },
}

/// A number to fit. The fit sees its *score*: how many prior standard deviations it lies from `centre`.
#[derive(Clone)]
pub struct Unknown {
    pub name: String,
    pub unit: Unit,
    pub role: Role,
    /// As the model or the table gives it.
    pub given: f64,
    pub centre: f64,
    /// Of the value, or for a stiffness, of its logarithm.
    pub spread: f64,
    pub bounds: [f64; 2],
}

impl Unknown {
    /// The bundle that the unknown is a parameter of.
    pub fn bundle(&self) -> Option<usize> {
        match self.role {
            Role::Stiffness(bundle) | Role::Strain(bundle) => Some(bundle),
            Role::Offset(_) | Role::Input { .. } => None,
        }
    }

    pub fn value(&self, score: f64) -> f64 {
        match self.role {
            Role::Stiffness(_) => self.centre * (self.spread * score).exp(),
            _ => self.centre + self.spread * score,
        }
    }

    pub fn score(&self, value: f64) -> f64 {
        match self.role {
            Role::Stiffness(_) => (value / self.centre).ln() / self.spread,
            _ => (value - self.centre) / self.spread,
        }
    }

    /// The value to the digits that are worth writing.
    pub fn printed(&self, score: f64) -> f64 {
        let value = self.value(score);
        let text = if matches!(self.role, Role::Strain(_)) { format!("{value:.5}") } else { format!("{value:.3e}") };
        text.parse().unwrap_or(value)
    }

    /// The slope of the value with the score.
    pub fn slope(&self, score: f64) -> f64 {
        self.spread * if matches!(self.role, Role::Stiffness(_)) { self.value(score) } else { 1.0 }
    }

    /// Sets the value in the drive of a trial, or of a passive posture if there is no `trial`.
    pub fn apply(&self, value: f64, variables: &Variables, trial: Option<usize>, drive: &mut Drive) {
        match self.role {
            Role::Stiffness(bundle) => drive.ligaments[bundle].stiffness = value,
            Role::Strain(bundle) => drive.ligaments[bundle].reference_strain = value,
            Role::Input { variable, trial: own } if trial == Some(own) => {
                // A value that the variable refuses leaves the table's, which the fit sees as a plateau.
                variables.set(variable, value, drive).ok();
            }
            Role::Input { .. } | Role::Offset(_) => {}
        }
    }

    fn new(name: String, unit: Unit, role: Role, given: f64, spread: f64, bounds: [f64; 2]) -> Self {
        let bounds = [bounds[0].min(given), bounds[1].max(given)];
        Self { name, unit, role, given, centre: given, spread, bounds }
    }
}

pub fn choose(
    model: &CompiledModel,
    variables: &Variables,
    base: &Drive,
    data: &Data,
    options: &Options,
) -> Result<Vec<Unknown>> {
    let mut unknowns = ligaments(model, base);
    unknowns.retain(|unknown| data.applied.iter().all(|&variable| variables[variable].name != unknown.name));
    let names = |unknown: &Unknown, pattern: &String| unknown.name.contains(pattern);
    for pattern in &options.fit {
        let is_known = unknowns.iter().any(|unknown| names(unknown, pattern));
        ensure!(
            is_known,
            "--fit {pattern}: no ligament.*.stiffness or .reference_strain that can be fitted has it in its name"
        );
    }
    unknowns.retain(|unknown| options.fit.is_empty() || options.fit.iter().any(|pattern| names(unknown, pattern)));
    if !options.no_offsets {
        unknowns.extend(offsets(variables, data));
    }
    for prefix in &options.unknown {
        let is_named =
            |&at: &usize| variables[at].causality == Causality::Input && variables[at].name.starts_with(prefix);
        let inputs: Vec<_> = (0..variables.len()).filter(is_named).collect();
        ensure!(!inputs.is_empty(), "--unknown {prefix}: no input's name starts with it");
        for unknown in inputs.into_iter().flat_map(|variable| input(variables, data, variable)) {
            if unknowns.iter().all(|other| other.role != unknown.role) {
                unknowns.push(unknown);
            }
        }
    }
    ensure!(unknowns.iter().any(|own| !matches!(own.role, Role::Offset(_))), "the model has no ligament to calibrate");
    Ok(unknowns)
}

/// The stiffness and reference strain of every bundle that is not cut.
fn ligaments(model: &CompiledModel, base: &Drive) -> Vec<Unknown> {
    let mut unknowns = Vec::new();
    for (bundle, (ligament, own)) in model.ligaments.iter().zip(&base.ligaments).enumerate() {
        if own.stiffness * (1.0 + own.stiffness_change) > 0.0 {
            let name = |last: &str| format!("ligament.{}.{last}", ligament.name);
            let length =
                ligament.fibres.iter().map(|fibre| fibre.reference_length).sum::<f64>() / ligament.fibres.len() as f64;
            let bounds = [own.stiffness / STIFFNESS_FACTOR, own.stiffness * STIFFNESS_FACTOR];
            let spread = STRAIN_SPREAD.hypot(INSERTION_SPREAD / length);
            unknowns.extend([
                Unknown::new(
                    name("stiffness"),
                    Unit::Newton,
                    Role::Stiffness(bundle),
                    own.stiffness,
                    STIFFNESS_SPREAD,
                    bounds,
                ),
                Unknown::new(
                    name("reference_strain"),
                    Unit::One,
                    Role::Strain(bundle),
                    own.reference_strain,
                    spread,
                    STRAIN_BOUNDS,
                ),
            ]);
        }
    }
    unknowns
}

/// One for each coordinate that is measured as a position, not only as a difference.
fn offsets(variables: &Variables, data: &Data) -> Vec<Unknown> {
    let positions = data.measurements.iter().filter(|measurement| measurement.reference.is_none());
    let mut measured: Vec<_> = positions.filter_map(|own| Some((own.coordinate?, own.variable))).collect();
    measured.sort_unstable();
    measured.dedup();
    let offset = |(coordinate, variable): (usize, usize)| {
        let (kind, own) = (coordinate % 6 / 3, &variables[variable]);
        let bounds = [-OFFSET_BOUND[kind], OFFSET_BOUND[kind]];
        Unknown::new(
            own.name.replace(".value", ".offset"),
            own.unit,
            Role::Offset(coordinate),
            0.0,
            OFFSET_SPREAD[kind],
            bounds,
        )
    };
    measured.into_iter().map(offset).collect()
}

/// An input's value in each trial, around the table's.
fn input(variables: &Variables, data: &Data, variable: usize) -> Vec<Unknown> {
    let own = &variables[variable];
    let spread = match own.unit {
        Unit::Newton => 30.0,
        Unit::NewtonMetre => 1.0,
        Unit::Metre => 2e-3,
        _ => 0.1,
    };
    let floor = if own.name.starts_with("tendon.") { 0.0 } else { f64::MIN };
    let in_trial = |(trial, row): (usize, &super::data::Trial)| {
        let given = variables.start(variable, &row.drive).unwrap_or(0.0);
        let bounds = [floor.max(given - 10.0 * spread), given + 10.0 * spread];
        let name = format!("{} in {}", own.name, row.label);
        Unknown::new(name, own.unit, Role::Input { variable, trial }, given, spread, bounds)
    };
    data.trials.iter().enumerate().map(in_trial).collect()
}
