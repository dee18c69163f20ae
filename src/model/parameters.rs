//! The table `[parameters]`: start values by their variables' names, and where a fitted value is written.

use anyhow::Result;

use super::draft::Draft;
use super::place::{Place, suggestion};
use super::schema::{ModelFile, Named};
use crate::runtime::{Causality, CompiledModel, Drive, Input, Side, Unit, Variable};

impl Variable {
    /// Whether it is a number that belongs to the joint, and not to how the joint is driven.
    pub(crate) fn is_real_parameter(&self) -> bool {
        matches!(self.causality, Causality::Parameter | Causality::Tunable) && self.unit != Unit::Boolean
    }
}

/// Each value with its keys. TOML makes nested tables of a name with dots, unless it is in quotes.
fn flattened(table: &indexmap::IndexMap<String, Named>) -> Vec<(Vec<&str>, f64)> {
    let entries = table.iter().flat_map(|(key, named)| {
        let inner = match named {
            Named::Value(value) => vec![(Vec::new(), *value)],
            Named::Group(group) => flattened(group),
        };
        inner.into_iter().map(|(keys, value)| ([vec![key.as_str()], keys].concat(), value))
    });
    entries.collect()
}

/// What turns an input's value on one side into its value on another.
fn sign(model: &CompiledModel, input: Input, side: Side) -> f64 {
    if model.layout.slots[input.0].is_sided && model.side != side { -1.0 } else { 1.0 }
}

impl Draft<'_> {
    pub(super) fn set_parameters(&mut self) -> Result<()> {
        let (file, root) = (&self.source.file, Place::root(self.source).key("parameters"));
        for (keys, value) in flattened(&file.parameters) {
            let (name, place) = (keys.join("."), keys.iter().fold(root.clone(), |place, key| place.key(key)));
            let known = || self.model.layout.settable().filter(|own| own.0.is_real_parameter());
            let Some((_, input)) = known().find(|own| own.0.name == name) else {
                return Err(
                    place.error(format!("is no parameter{}", suggestion(&name, known().map(|own| &own.0.name))))
                );
            };
            self.model.layout.admit(input, value).map_err(|refusal| place.error(refusal))?;
            self.model.layout.start[input] = sign(&self.model, input, file.side) * value;
        }
        self.model.check(&self.model.layout.start).map_err(|refusal| root.error(refusal))
    }
}

impl ModelFile {
    /// Takes the chosen names out of `[parameters]`, and returns whether there were any.
    pub fn forget_parameters(&mut self, is_chosen: impl Fn(&str) -> bool) -> bool {
        let all = flattened(&self.parameters).into_iter().map(|(keys, value)| (keys.join("."), Named::Value(value)));
        let (chosen, kept): (indexmap::IndexMap<_, _>, _) = all.partition(|own| is_chosen(&own.0));
        if !chosen.is_empty() {
            self.parameters = kept;
        }
        !chosen.is_empty()
    }

    /// Gives the file of `model` the parameters of `drive`. A ligament's go to its own keys, where slack lengths stay
    /// slack lengths.
    pub fn take_parameters(&mut self, model: &CompiledModel, drive: &Drive) {
        let start = &model.layout.start;
        for (variable, input) in model.layout.settable().filter(|own| drive[own.1] != start[own.1]) {
            let is_listed = self.forget_parameters(|name| name == variable.name);
            let ligament = model.ligaments().find(|own| [own.stiffness, own.reference_strain].contains(&input));
            match ligament.filter(|_| !is_listed).map(|own| (own, &mut self.ligament[&own.name])) {
                Some((own, given)) if input == own.stiffness => given.stiffness = drive[input],
                Some((_, given)) => match &mut given.slack_length {
                    Some(lengths) => {
                        let ratio = (1.0 + start[input]) / (1.0 + drive[input]);
                        lengths.iter_mut().for_each(|length| *length = (*length * ratio * 1e8).round() / 1e8);
                    }
                    None => given.reference_strain = Some(drive[input]),
                },
                None => {
                    let value = sign(model, input, self.side) * drive[input];
                    self.parameters.insert(variable.name.clone(), Named::Value(value));
                }
            }
        }
    }
}
