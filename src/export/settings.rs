//! `--set` and `--cut`: changing start values by name.

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::mechanics::{CompiledModel, Drive};
use crate::table::units;
use crate::unit::{Causality, Interface, Unit, Variable, Variables};

/// The index of the variable `name`. The error suggests the nearest name.
pub fn find(variables: &[Variable], name: &str) -> Result<usize> {
    variables.iter().position(|variable| variable.name == name).ok_or_else(|| {
        let wanted = name.to_lowercase();
        let distance = |known: &&str| strsim::damerau_levenshtein(&known.to_lowercase(), &wanted);
        let names = || variables.iter().map(|variable| variable.name.as_str());
        let near = names().min_by_key(distance).filter(|known| distance(known) <= 1 + name.len() / 3);
        let completed = || names().find(|known| *known == format!("{name}.target"));
        match completed().or(near) {
            Some(known) => anyhow!("there is no variable {name}; did you mean {known}?"),
            None => anyhow!("there is no variable {name}; `jointfmu inspect` lists them"),
        }
    })
}

/// The variables and SI values that `--set NAME=VALUE` and `--cut PREFIX` arguments stand for.
///
/// A cut zeroes the stiffness, a parameter: hosts that feed zero to unconnected inputs would undo
/// a `stiffness_change`.
pub fn settings(variables: &[Variable], sets: &[String], cuts: &[String]) -> Result<Vec<(usize, f64)>> {
    let each = |set: &String| setting(variables, set).with_context(|| format!("--set {set}"));
    let mut values = sets.iter().map(each).collect::<Result<Vec<_>>>()?;
    let ligaments = || {
        variables.iter().enumerate().filter_map(|(index, variable)| {
            Some((index, variable.name.strip_prefix("ligament.")?.strip_suffix(".stiffness")?))
        })
    };
    for prefix in cuts {
        ensure!(!prefix.is_empty(), "--cut needs the start of a ligament's name");
        let before = values.len();
        values.extend(ligaments().filter(|(_, name)| name.starts_with(prefix)).map(|(index, _)| (index, 0.0)));
        if values.len() == before {
            let names: Vec<_> = ligaments().map(|(_, name)| name).collect();
            let known = if names.is_empty() { "none".into() } else { names.join(", ") };
            bail!("--cut {prefix}: no ligament's name starts with {prefix}; the model has {known}");
        }
    }
    Ok(values)
}

fn setting(variables: &[Variable], text: &str) -> Result<(usize, f64)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    // The unit may follow the name, as in a table's heading, or the value.
    let (name, unit) =
        name.split_once('[').map_or((name, ""), |(name, unit)| (name, unit.trim().trim_end_matches(']')));
    let index = find(variables, name.trim())?;
    let variable = &variables[index];
    ensure!(variable.causality != Causality::Output, "{} is an output, so it cannot be set", variable.name);
    let value = match (variable.unit, value.trim().to_lowercase().as_str()) {
        (Unit::Boolean, "true" | "1") => 1.0,
        (Unit::Boolean, "false" | "0") => 0.0,
        (Unit::Boolean, _) => bail!("{} is true or false", variable.name),
        _ => quantity(format!("{} {unit}", value.trim()).trim_end(), variable.unit)?,
    };
    Ok((index, value))
}

/// A number with an optional unit, in SI.
fn quantity(text: &str, unit: Unit) -> Result<f64> {
    let split = |end| Some((text.get(..end)?.parse::<f64>().ok()?, text[end..].trim()));
    let found = (1..=text.len()).rev().find_map(split).filter(|(_, rest)| !rest.starts_with([',', '.']));
    let (value, given) = found.with_context(|| format!("\"{text}\" is not a number"))?;
    let (si, (clinical, _)) = (unit.symbol(), units::clinical(unit.symbol()));
    if !given.is_empty() {
        return Ok(value * units::factor(given, si)?);
    }
    // No joint turns or slides this far, so the number is in degrees or millimetres.
    let implausible =
        matches!((unit, value.abs()), (Unit::Radian, 3.5..f64::INFINITY) | (Unit::Metre, 1.0..f64::INFINITY));
    ensure!(
        !implausible,
        "with no unit this is {value} {si}; write {value}{clinical}, or {value}{si} if that is meant"
    );
    Ok(value)
}

/// A model's start values after `--set` and `--cut`.
pub fn start_values(model: &CompiledModel, interface: Interface, sets: &[String], cuts: &[String]) -> Result<Drive> {
    let (variables, mut drive) = (Variables::new(model, interface), Drive::new(model));
    for (index, value) in settings(&variables, sets, cuts)? {
        variables.set(index, value, &mut drive).context("--set")?;
    }
    crate::unit::check_strains(model, &drive).context("--set")?;
    Ok(drive)
}
