//! The key `bundle`, which gives several ligaments parameters and outputs in common.

use anyhow::Result;
use indexmap::IndexMap;

use super::checks;
use super::draft::Draft;
use super::place::Place;
use crate::runtime::elements::{Band, Ligament};

impl Draft<'_> {
    /// The ligaments must have their start values.
    pub(super) fn add_bundles(&mut self) -> Result<()> {
        let (file, mut bundles) = (&self.source.file, IndexMap::<&String, Vec<Ligament>>::new());
        for (given, ligament) in file.ligament.values().zip(self.model.ligaments()) {
            let Some(name) = &given.bundle else { continue };
            let place = Place::of(self.source, "ligament", &ligament.name).key("bundle");
            checks::name(name, &place)?;
            place.require(!file.ligament.contains_key(name), "a ligament has this name too; rename one")?;
            bundles.entry(name).or_default().push(ligament.clone());
        }
        for (name, members) in bundles {
            let (start, fibres) = (&self.model.layout.start, members.iter().map(|own| own.fibres.len()).sum::<usize>());
            let share = |own: &Ligament| own.fibres.len() as f64 / fibres as f64;
            let given = [
                members.iter().map(|own| start[own.stiffness]).sum(),
                members.iter().map(|own| share(own) * start[own.reference_strain]).sum(),
            ];
            let (readings, mut membership) = (members.iter().map(|own| (own.force, share(own))).collect(), None);
            self.model.add(|layout| {
                let band = Band::declare(layout, name, given, readings);
                membership = Some(band.membership);
                band
            });
            let is_member = |own: &&mut Ligament| members.iter().any(|member| member.name == own.name);
            self.model.each_mut().filter(is_member).for_each(|own| own.band = membership);
        }
        Ok(())
    }
}
