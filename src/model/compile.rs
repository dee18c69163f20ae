//! From a model file to the model that the engine runs.

use anyhow::Result;

use super::draft::Draft;
use super::place::Place;
use super::{Built, Scenery, Source, checks, schema};
use crate::runtime::elements::Restraint;
use crate::runtime::{CompiledModel, Coordinate, Side};

impl Source {
    /// Checks and compiles the model, for its own side unless another is given.
    pub fn compile(&self, side: Option<Side>) -> Result<Built> {
        checks::names(self)?;
        let mut draft = Draft::new(self)?;
        draft.check_side()?;
        draft.add_wraps_and_ligaments()?;
        draft.check_insertions();
        draft.check_wraps();
        draft.check_size();
        draft.face_surfaces();
        let pairs = draft.add_contacts()?;
        draft.check_gaps(&pairs)?;
        draft.add_tendons()?;
        draft.add_restraints()?;
        draft.add_measures()?;
        draft.build_fields()?;
        draft.measure_ligaments()?;
        draft.add_bundles()?;
        draft.set_parameters()?;
        draft.add_scenery();
        if side.unwrap_or(self.file.side) == Side::Left {
            draft.mirror_to_left();
        }
        let Draft { model, scenery, body_from_scan, warnings, .. } = draft;
        let (removed, fused) = (self.removed.clone(), self.fused.clone());
        Ok(Built { model: model.into(), scenery, body_from_scan, removed, fused, warnings })
    }
}

impl Draft<'_> {
    fn add_restraints(&mut self) -> Result<()> {
        for (name, given) in &self.source.file.restraint {
            let place = Place::of(self.source, "restraint", name);
            let coordinate = find_coordinate(&self.model, &given.coordinate, &place.key("coordinate"))?;
            let unit = if coordinate.axis().is_rotation() { 1f64.to_radians() } else { self.space.unit };
            let [below, above] = match given.stiffness {
                schema::EachWay::Both(stiffness) => [stiffness; 2],
                schema::EachWay::Each(each) => each,
            };
            place.not_negative("stiffness", below.min(above))?;
            let values =
                [given.centre * unit, place.not_negative("gap", given.gap)? * unit, below / unit, above / unit];
            self.model.add(|layout| Restraint::declare(layout, name, coordinate, values));
        }
        Ok(())
    }

    fn add_scenery(&mut self) {
        for (index, surface) in self.surfaces.iter().enumerate() {
            let (name, mount) = (self.surface_name(index), self.mount_of(index));
            let drawn =
                self.surfaces[..index].iter().any(|other| other.owner == surface.owner && other.bone == surface.bone);
            let bone = surface.bone.as_deref().filter(|_| !drawn).map(|bone| (format!("{name}_bone"), bone, true));
            for (name, mesh, is_bone) in [(name.to_owned(), &surface.mesh, self.is_bone(index))].into_iter().chain(bone)
            {
                let mesh = mesh.transformed(&mount.body_from_scanned);
                self.scenery.push(Scenery { name, site: mount.site, mesh, is_bone });
            }
        }
    }
}

/// The coordinate that a joint's variables call `name`.
fn find_coordinate(model: &CompiledModel, name: &str, place: &Place) -> Result<Coordinate> {
    let named = Coordinate::all(model.coordinate_count()).filter_map(|at| Some((model.coordinate_name(at)?, at)));
    let named: indexmap::IndexMap<_, _> = named.collect();
    Ok(named[place.find("coordinate", name, &named)?])
}
