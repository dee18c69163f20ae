//! Which variables an FMU lists, and under what names.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use glob::Pattern;

use super::Options;
use crate::runtime::Variable;

/// A variable under the name that hosts see, with its index in the model's table.
pub(super) type Listed = (usize, Variable);

pub(super) fn select(variables: &[Variable], options: &Options) -> Result<Vec<Listed>> {
    let mut is_listed = vec![options.only.is_empty(); variables.len()];
    for glob in &options.only {
        let pattern = Pattern::new(glob).with_context(|| format!("--only {glob}"))?;
        let matches = |name: &str| pattern.matches(name) || options.flat_names && pattern.matches(&flat(name));
        let found: Vec<_> = (0..variables.len()).filter(|&index| matches(&variables[index].name)).collect();
        ensure!(!found.is_empty(), "--only {glob} matches no variable; {}", advice(glob, variables));
        found.into_iter().for_each(|index| is_listed[index] = true);
    }
    let mut listed: Vec<_> = variables.iter().cloned().enumerate().filter(|own| is_listed[own.0]).collect();
    check_names(&listed)?;
    if options.flat_names {
        listed.iter_mut().for_each(|(_, variable)| variable.name = flat(&variable.name));
    }
    Ok(listed)
}

fn flat(name: &str) -> String {
    name.replace('.', "_")
}

fn advice(glob: &str, variables: &[Variable]) -> String {
    if variables.iter().any(|variable| variable.name.starts_with(&format!("{glob}."))) {
        format!("did you mean '{glob}.*'?")
    } else if glob.ends_with("target_rate") {
        "only Model Exchange has target rates".into()
    } else {
        "`jointfmu inspect` lists them, and a glob needs quotes in a shell".into()
    }
}

fn check_names(listed: &[Listed]) -> Result<()> {
    let mut flattened = BTreeMap::new();
    for (_, variable) in listed {
        if let Some(other) = flattened.insert(flat(&variable.name), &variable.name) {
            bail!("the variables {other} and {} would clash in hosts that turn dots into underscores", variable.name);
        }
    }
    Ok(())
}
