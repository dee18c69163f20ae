//! Takes bodies out of a model, with all that touches them.

use anyhow::{Result, ensure};
use indexmap::{IndexMap, IndexSet};

use super::Source;
use super::place::suggestion;
use super::schema::{ModelFile, Tendon, Wraps};

impl Source {
    /// The model without these bodies and those fused to them. Paths no longer wrap what was on them.
    pub fn without(&self, bodies: &[String]) -> Result<Self> {
        let (mut source, mut gone) = (self.clone(), IndexSet::new());
        let file = &mut source.file;
        for name in bodies.iter().map(|name| name.trim()) {
            ensure!(file.body.contains_key(name), "there is no body `{name}`{}", suggestion(name, file.body.keys()));
            let is_needed = name == file.joint.proximal || name == file.joint.distal;
            ensure!(!is_needed, "the joint's coordinates need `{name}`, so it cannot be removed");
            gone.insert(name.to_owned());
        }
        let rides = |gone: &IndexSet<String>, name: &String| {
            !gone.contains(name) && file.body[name].fused_to.as_ref().is_some_and(|other| gone.contains(other))
        };
        while let Some(rider) = file.body.keys().find(|name| rides(&gone, name)) {
            gone.insert(rider.clone());
        }
        file.body.retain(|name, _| !gone.contains(name));

        source.removed_surfaces.extend(file.surface.extract_if(.., |_, own| gone.contains(&own.body)));
        let mut shapes: Vec<_> = source.removed_surfaces.keys().cloned().collect();
        shapes.extend(take(&mut file.wrap, |own| gone.contains(&own.body)));
        let joints = take(&mut file.further_joint, |own| gone.contains(&own.distal));
        let ends_there =
            |own: &Tendon| own.bodies.first().into_iter().chain(own.bodies.last()).any(|end| gone.contains(end));
        let elements = [
            ("contact", take(&mut file.contact, |own| own.surfaces.iter().any(|name| shapes.contains(name)))),
            ("ligament", take(&mut file.ligament, |own| own.bodies.iter().any(|name| gone.contains(name)))),
            ("tendon", take(&mut file.tendon, ends_there)),
            ("measure", take(&mut file.measure, |own| own.bodies.iter().any(|name| gone.contains(name)))),
        ];
        file.tendon.values_mut().for_each(|tendon| bypass(tendon, &gone));
        let ligaments = file.ligament.values_mut().map(|own| &mut own.wraps);
        for wraps in ligaments.chain(file.tendon.values_mut().map(|own| &mut own.wraps)).flatten() {
            let lists = match wraps {
                Wraps::Everywhere(names) => std::slice::from_mut(names),
                Wraps::BySpan(lists) => lists,
            };
            lists.iter_mut().for_each(|names| names.retain(|name| !shapes.contains(name)));
        }
        file.forget(&joints, &Vec::from_iter(gone.iter().cloned()), elements);
        source.removed.extend(gone);
        Ok(source)
    }
}

impl ModelFile {
    /// Drops the restraints on joints that have gone, and the parameters of those, of bodies and of elements.
    pub(super) fn forget<const N: usize>(
        &mut self,
        joints: &[String],
        bodies: &[String],
        elements: [(&str, Vec<String>); N],
    ) {
        let of_joint =
            |name: &str| name.split_once('.').is_some_and(|(joint, _)| joints.iter().any(|own| own == joint));
        let restraints = [("restraint", take(&mut self.restraint, |own| of_joint(&own.coordinate)))];
        let elements = elements.iter().chain(&restraints);
        let owners = elements.flat_map(|(kind, names)| names.iter().map(move |name| format!("{kind}.{name}.")));
        let owners: Vec<_> = owners.chain(bodies.iter().chain(joints).map(|name| format!("{name}."))).collect();
        self.forget_parameters(|name| owners.iter().any(|owner| name.starts_with(owner)));
    }
}

/// Removes the entries that `goes` picks, and returns their names.
pub(super) fn take<T>(table: &mut IndexMap<String, T>, goes: impl Fn(&T) -> bool) -> Vec<String> {
    table.extract_if(.., |_, own| goes(own)).map(|(name, _)| name).collect()
}

/// Drops a tendon's via points on the bodies that are gone. The spans on both sides become one.
fn bypass(tendon: &mut Tendon, gone: &IndexSet<String>) {
    while let Some(at) = tendon.bodies.iter().position(|body| gone.contains(body)) {
        tendon.bodies.remove(at);
        // A path of the wrong length is left for the compiler to refuse.
        if at < tendon.points.len() {
            tendon.points.remove(at);
        }
        if let Some(Wraps::BySpan(lists)) = &mut tendon.wraps
            && at < lists.len()
        {
            let after = lists.remove(at);
            lists[at - 1].extend(after);
        }
    }
}
