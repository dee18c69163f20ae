//! Finds whole ligaments among the names of their bundles.

use indexmap::IndexMap;

use crate::model::Built;
use crate::runtime::elements::{Contact, Ligament};
use crate::runtime::{BodyId, CompiledModel, Drive, State};

pub const INTACT: &str = "intact";

/// The bundles that an anatomist's name covers: `MCL` takes in `MCLa`, `sMCL_p` and `dMCL_a`.
pub fn bundles<'a>(model: &'a CompiledModel, ligament: &str) -> Vec<&'a Ligament> {
    let covers =
        |name: &str| [name, name.trim_start_matches(char::is_lowercase)].iter().any(|n| n.starts_with(ligament));
    model.ligaments().filter(|bundle| covers(&bundle.name)).collect()
}

/// Every ligament of the model, with its bundles.
pub fn ligaments(model: &CompiledModel) -> IndexMap<&str, Vec<&Ligament>> {
    let mut ligaments = IndexMap::<_, Vec<_>>::new();
    for bundle in model.ligaments() {
        ligaments.entry(stem(&bundle.name)).or_default().push(bundle);
    }
    ligaments
}

/// The contacts that load a knee's tibia. A patella's does not, and a meniscus counts once.
pub fn on_tibia(model: &CompiledModel) -> impl Iterator<Item = &Contact> + Clone {
    model.contacts().filter(|own| own.is_on(BodyId::moving(0)))
}

/// The sum of those contacts' forces, N.
pub fn tibial_force(model: &CompiledModel, state: &State) -> f64 {
    on_tibia(model).map(|own| state.readings[own.force]).sum()
}

/// What `drive` has cut and what was removed or fused, such as `ACL+sMCL_a cut, patella removed`, or else `intact`.
pub fn condition(Built { model, removed, fused, .. }: &Built, drive: &Drive) -> String {
    let mut names = Vec::new();
    for (ligament, bundles) in ligaments(model) {
        let cut: Vec<_> = bundles.iter().filter(|own| own.stiffness_in(drive) == 0.0).map(|own| &*own.name).collect();
        names.extend(if cut.len() == bundles.len() { vec![ligament] } else { cut });
    }
    let changes = [(names.join("+"), "cut"), (removed.join("+"), "removed"), (fused.join(" and "), "fused")];
    let changes =
        Vec::from_iter(changes.iter().filter(|own| !own.0.is_empty()).map(|(names, how)| format!("{names} {how}")));
    if changes.is_empty() { INTACT.to_owned() } else { changes.join(", ") }
}

/// A name up to the end of its acronym, or else up to its last underscore.
fn stem(name: &str) -> &str {
    match name.as_bytes().windows(2).position(|pair| pair.iter().all(u8::is_ascii_uppercase)) {
        Some(start) => &name[..start + name[start..].bytes().take_while(u8::is_ascii_uppercase).count()],
        None => name.rsplit_once('_').map_or(name, |(stem, _)| stem),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn bundles_of_one_ligament_share_a_stem() {
        let names = ["ACL_am", "ACLpl3", "sMCL_a", "scapholunate_dorsal", "capsule"];
        assert_eq!(names.map(super::stem), ["ACL", "ACL", "sMCL", "scapholunate", "capsule"]);
    }
}
