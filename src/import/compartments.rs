//! The knee's medial and lateral compartments.

use anyhow::{Result, ensure};

use super::{Importer, MM, plain_name};
use crate::geometry::{Mesh, Vec3};
use crate::model::schema::{Contact, Surface};
use crate::runtime::Side;

/// A surface with less than this share of its area on one side is a compartment already.
const SLIVER: f64 = 0.1;

impl Importer<'_> {
    /// Splits each contact of the femur with the tibia in two, at the tibia's sagittal plane.
    pub(super) fn split_compartments(&mut self) -> Result<()> {
        let is_on = |group: usize, surface: &String| {
            let body = &self.file.surface[surface].body;
            let body = self.file.body[body].fused_to.as_ref().unwrap_or(body);
            self.kept.iter().any(|kept| kept.group == group && plain_name(kept.body.name()) == *body)
        };
        let mut between = self.file.contact.clone();
        between.retain(|_, own| [0, 1].iter().all(|&group| own.surfaces.iter().any(|name| is_on(group, name))));
        let mut plateaus = self.file.surface.clone();
        plateaus.retain(|name, _| is_on(1, name) && between.values().any(|own| own.surfaces.contains(name)));
        ensure!(!plateaus.is_empty(), "--compartments: the tibia has no contact to split");
        plateaus.retain(|name, surface| {
            let whole = surface.mesh.as_ref().map(|file| &self.meshes[file]);
            let share = |mesh: &Mesh| self.half(mesh, Side::Left).area() / mesh.area();
            let straddles = whole.is_some_and(|mesh| (share(mesh) - 0.5).abs() < 0.5 - SLIVER);
            if !straddles {
                self.warnings.push(format!("--compartments: {name} is kept whole, as it is no mesh across both"));
            }
            straddles
        });
        for (name, contact) in std::mem::take(&mut self.file.contact) {
            let plateau = contact.surfaces.iter().position(|surface| plateaus.contains_key(surface));
            let Some(at) = plateau.filter(|_| between.contains_key(&name)) else {
                self.file.contact.insert(name, contact);
                continue;
            };
            for part in ["medial", "lateral"] {
                let surfaces = [contact.surfaces[1 - at].clone(), format!("{}_{part}", contact.surfaces[at])];
                self.file.contact.insert(format!("{name}_{part}"), Contact { surfaces, ..contact.clone() });
            }
        }
        plateaus.iter().try_for_each(|(name, plateau)| self.split_surface(name, plateau))
    }

    /// The part of a mesh on one side of the tibia's sagittal plane.
    fn half(&self, mesh: &Mesh, side: Side) -> Mesh {
        let origin =
            self.kept.iter().find(|kept| kept.group == 1).expect("the tibia is kept").scan_from_body.origin * MM;
        let right = self.axes_of(1).column(2).into_owned();
        mesh.subset(|triangle| {
            ((mesh.corners(triangle).iter().sum::<Vec3>() / 3.0 - origin).dot(&right) > 0.0) == (side == Side::Right)
        })
    }

    fn split_surface(&mut self, name: &str, whole: &Surface) -> Result<()> {
        let file = whole.mesh.as_ref().expect("only a mesh is split");
        let mesh = self.meshes[file].clone();
        // A meniscus still lies on the whole.
        if !self.file.contact.values().flat_map(|own| &own.surfaces).any(|surface| surface == name) {
            self.file.surface.shift_remove(name);
            self.meshes.shift_remove(file);
        }
        for (part, side) in [("medial", self.file.side.other()), ("lateral", self.file.side)] {
            let (half, name) = (self.half(&mesh, side), format!("{name}_{part}"));
            let mesh = Some(self.store_mesh(&name, half));
            self.file.surface.insert(name, Surface { mesh, ..whole.clone() });
        }
        Ok(())
    }
}
