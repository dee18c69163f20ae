//! What is fitted, with its prior and its bounds.

use anyhow::{Result, ensure};

use crate::runtime::elements::Ligament;
use crate::runtime::{CompiledModel, Drive, Input, Unit, Variable};

/// The prior's standard deviation of the logarithm of a stiffness, and the factor that bounds it.
const STIFFNESS_SPREAD: f64 = 0.7;
const STIFFNESS_FACTOR: f64 = 8.0;
/// A reference strain is uncertain in itself, and by an error in the insertions, m, which tells most in a short bundle.
const STRAIN_SPREAD: f64 = 0.05;
const INSERTION_SPREAD: f64 = 2e-3;
/// The bounds of a reference strain, widened where the model starts beyond them.
const STRAIN_BOUNDS: [f64; 2] = [-0.6, 0.2];
/// Any other unknown stays within this many standard deviations.
const REACH: f64 = 10.0;

/// A number to fit. The fit sees its *score*: how many prior standard deviations it lies from `centre`.
#[derive(Clone)]
pub struct Unknown {
    pub name: String,
    pub unit: Unit,
    /// The parameter or input that it is, and the one case in which it is, if not in all.
    pub input: Option<Input>,
    pub case: Option<usize>,
    /// As the model or the table gives it.
    pub given: f64,
    pub centre: f64,
    /// Of the value, or of its logarithm.
    pub spread: f64,
    pub is_logarithmic: bool,
    pub bounds: [f64; 2],
}

impl Unknown {
    /// A number that only goals or ties use.
    pub fn free(given: f64, spread: f64) -> Self {
        let (name, unit, bounds) = (String::new(), Unit::One, [f64::NEG_INFINITY, f64::INFINITY]);
        Self { name, unit, input: None, case: None, given, centre: given, spread, is_logarithmic: false, bounds }
    }

    /// Any variable of the layout, around its value in `drive`. Its unit tells how well it is known.
    pub fn of(model: &CompiledModel, (variable, input): (&Variable, Input), drive: &Drive) -> Self {
        let (given, slot) = (drive[input], &model.layout.slots[input.0]);
        let is_logarithmic = variable.is_real_parameter()
            && slot.least == Some(0.0)
            && given > 0.0
            && !matches!(variable.unit, Unit::Metre | Unit::Radian | Unit::One);
        let around = |spread: f64| (spread, [given - REACH * spread, given + REACH * spread]);
        let (spread, [low, high]) = match (model.ligaments().find(|own| own.reference_strain == input), variable.unit) {
            _ if is_logarithmic => (STIFFNESS_SPREAD, [given / STIFFNESS_FACTOR, given * STIFFNESS_FACTOR]),
            (Some(ligament), _) => (STRAIN_SPREAD.hypot(INSERTION_SPREAD / ligament.length_in(drive)), STRAIN_BOUNDS),
            (_, Unit::Newton) => around(30.0),
            (_, Unit::NewtonPerMetre) => around(1e4),
            (_, Unit::NewtonMetrePerRadian) => around(10.0),
            (_, Unit::NewtonMetre | Unit::MetrePerSecondSquared) => around(1.0),
            (_, Unit::Metre) => around(2e-3),
            _ => around(0.1),
        };
        let margin = if slot.is_open && !is_logarithmic { 0.1 * spread } else { 0.0 };
        let low = slot.least.map_or(low, |least| low.max(least + margin)).min(given);
        let high = slot.most.map_or(high, |most| high.min(most - margin)).max(given);
        let (name, unit) = (variable.name.clone(), variable.unit);
        Self { name, unit, input: Some(input), is_logarithmic, bounds: [low, high], ..Self::free(given, spread) }
    }

    pub fn value(&self, score: f64) -> f64 {
        if self.is_logarithmic { self.centre * (self.spread * score).exp() } else { self.centre + self.spread * score }
    }

    pub fn score(&self, value: f64) -> f64 {
        if self.is_logarithmic { (value / self.centre).ln() / self.spread } else { (value - self.centre) / self.spread }
    }

    /// The slope of the value with the score.
    pub fn slope(&self, score: f64) -> f64 {
        self.spread * if self.is_logarithmic { self.value(score) } else { 1.0 }
    }

    /// The parameter of the model that it is.
    pub fn parameter(&self) -> Option<Input> {
        self.input.filter(|_| self.case.is_none())
    }

    /// The value to the digits that are worth writing.
    pub fn printed(&self, score: f64) -> f64 {
        let (value, decimals) = (self.value(score), if self.unit == Unit::Metre { 7 } else { 5 });
        let text = if self.is_logarithmic { format!("{value:.3e}") } else { format!("{value:.decimals$}") };
        text.parse().unwrap_or(value)
    }

    /// The ligament whose reference strain it is, with its place among the ligaments.
    pub fn strain_of<'a>(&self, model: &'a CompiledModel) -> Option<(usize, &'a Ligament)> {
        model.ligaments().enumerate().find(|(_, own)| Some(own.reference_strain) == self.input)
    }
}

/// The parameters that `--fit` names, but for those that the data has `applied`.
///
/// With no pattern, they are the stiffness and the reference strain of every ligament that is not cut. A pattern
/// chooses among those, and among all other parameters only if it names none of those.
pub fn choose(model: &CompiledModel, base: &Drive, applied: &[Input], patterns: &[String]) -> Result<Vec<Unknown>> {
    let ligament = |input| model.ligaments().find(|own| [own.stiffness, own.reference_strain].contains(&input));
    let is_open = |&(variable, input): &(&Variable, Input)| {
        let is_cut = ligament(input).is_some_and(|own| own.stiffness_in(base) == 0.0);
        variable.is_real_parameter() && input != Input::TOLERANCE && !is_cut && !applied.contains(&input)
    };
    let (usual, others): (Vec<_>, Vec<_>) =
        model.layout.settable().filter(is_open).partition(|own| ligament(own.1).is_some());
    let mut chosen: Vec<_> = usual.iter().filter(|_| patterns.is_empty()).map(|own| own.1).collect();
    for pattern in patterns {
        let named = |among: &[(&Variable, Input)]| -> Vec<_> {
            among.iter().filter(|own| own.0.name.contains(pattern)).map(|own| own.1).collect()
        };
        let found = Some(named(&usual)).filter(|found| !found.is_empty()).unwrap_or_else(|| named(&others));
        ensure!(!found.is_empty(), "--fit {pattern}: no parameter that can be fitted has it in its name");
        chosen.extend(found);
    }
    Ok(model.layout.settable().filter(|own| chosen.contains(&own.1)).map(|own| Unknown::of(model, own, base)).collect())
}

/// The inputs that `--unknown` names.
pub fn inputs<'a>(model: &'a CompiledModel, prefixes: &[String]) -> Result<Vec<(&'a Variable, Input)>> {
    let shown = model.layout.variables(crate::Interface::CoSimulation).len();
    let all = (0..shown).filter_map(|at| Some((&model.layout.variables[at], model.layout.input(at)?)));
    let all = all.filter(|own| own.0.causality == crate::Causality::Input);
    for prefix in prefixes {
        ensure!(
            all.clone().any(|own| own.0.name.starts_with(prefix)),
            "--unknown {prefix}: no input's name starts with it"
        );
    }
    Ok(all.filter(|own| prefixes.iter().any(|prefix| own.0.name.starts_with(prefix))).collect())
}
