//! `--set` and `--cut`: changing start values by name.

use anyhow::{Context, Result, bail, ensure};

use crate::table::units;
use crate::{Causality, Key, Model, Unit, Variable};

/// The variables and SI values that `--set NAME=VALUE` and `--cut PREFIX` arguments stand for.
pub fn settings(variables: &[Variable], sets: &[String], cuts: &[String]) -> Result<Vec<(usize, f64)>> {
    let each = |set: &String| setting(variables, set).with_context(|| format!("--set {set}"));
    let mut values = sets.iter().map(each).collect::<Result<Vec<_>>>()?;
    for prefix in cuts {
        ensure!(!prefix.is_empty(), "--cut needs the start of a ligament's name");
        let cut = Model::stiffnesses(variables, prefix).with_context(|| format!("--cut {prefix}"))?;
        values.extend(cut.into_iter().map(|index| (index, 0.0)));
    }
    Ok(values)
}

fn setting(variables: &[Variable], text: &str) -> Result<(usize, f64)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    // The unit may follow the name, as in a table's heading, or the value.
    let (name, unit) =
        name.split_once('[').map_or((name, ""), |(name, unit)| (name, unit.trim().trim_end_matches(']')));
    let index = name.trim().index_in(variables)?;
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
