//! Which side the knee is, and its medial and lateral compartments.

use anyhow::{Result, ensure};

use super::{Importer, MM, plain_name};
use crate::geometry::Vec3;
use crate::model::schema::{Contact, Surface};
use crate::runtime::Side;

impl Importer<'_> {
    /// From the femur's name, or else from where the collateral ligaments are. Failing both, right.
    pub(super) fn side(&self) -> Side {
        let femur = self.file.joint.proximal.to_lowercase();
        let named = |words: [&str; 2]| femur.split('_').any(|word| words.contains(&word));
        let across = |part: &str| {
            let (_, ligament) = self.file.ligament.iter().find(|(name, _)| name.contains(part))?;
            Some(ligament.fibres[0][0][2])
        };
        let lateral_is_left = across("LCL").zip(across("MCL")).is_some_and(|(lateral, medial)| lateral < medial);
        if named(["l", "left"]) || lateral_is_left && !named(["r", "right"]) { Side::Left } else { Side::Right }
    }

    /// Splits each contact with the tibia in two, at the tibia's sagittal plane.
    pub(super) fn split_compartments(&mut self) -> Result<()> {
        let on_tibia =
            |body: &str| self.kept.iter().any(|kept| kept.group == 1 && plain_name(kept.body.name()) == body);
        let mut plateaus = self.file.surface.clone();
        plateaus.retain(|_, surface| surface.thickness.is_some() && on_tibia(&surface.body));
        ensure!(!plateaus.is_empty(), "--compartments: the tibia has no contact to split");
        for (name, contact) in std::mem::take(&mut self.file.contact) {
            let Some(at) = contact.surfaces.iter().position(|surface| plateaus.contains_key(surface)) else {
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

    fn split_surface(&mut self, name: &str, whole: &Surface) -> Result<()> {
        self.file.surface.shift_remove(name);
        let mesh = whole.mesh.as_ref().and_then(|file| self.meshes.shift_remove(file)).expect("it was imported");
        let tibia = self.kept.iter().find(|kept| kept.group == 1).expect("the tibia is kept").scan_from_body;
        let is_right =
            |triangle| tibia.local_point(&(mesh.corners(triangle).iter().sum::<Vec3>() / (3.0 * MM))).z > 0.0;
        for (part, side) in [("medial", Side::Left), ("lateral", Side::Right)] {
            let (half, name) =
                (mesh.subset(|triangle| is_right(triangle) == (self.file.side == side)), format!("{name}_{part}"));
            ensure!(!half.triangles.is_empty(), "--compartments: {name} would be empty");
            let mesh = Some(self.store_mesh(&name, half));
            self.file.surface.insert(name, Surface { mesh, ..whole.clone() });
        }
        Ok(())
    }
}
