//! Makes each surface of a contact face the other, so that contact only ever pushes them apart.

use super::checks::probes;
use super::draft::Draft;
use crate::geometry::solid::{self, Edges};
use crate::geometry::{Mesh, Nearest, Vec3};
use crate::runtime::JointKind;

/// How much deeper than elsewhere two sheets must overlap at a rim before they are taken to be back to back, m.
const FLARE: f64 = 0.3e-3;
/// Contacts of this modulus and above, MPa, are taken to overlap by no more than that, m, however thick their layers.
const HARD: f64 = 100.0;
const HARD_OVERLAP: f64 = 1.5e-3;

impl Draft<'_> {
    pub(super) fn face_surfaces(&mut self) {
        let file = &self.source.file;
        let index = |name: &String| file.surface.get_index_of(name);
        let pairs = file.contact.values().filter_map(|own| Some([index(&own.surfaces[0])?, index(&own.surfaces[1])?]));
        let pairs: Vec<_> = pairs.filter(|[first, second]| first != second).collect();
        let partners = |own: usize| -> Vec<_> {
            pairs.iter().filter(|pair| pair.contains(&own)).map(|pair| pair[0] + pair[1] - own).collect()
        };
        let used: Vec<_> = (0..self.surfaces.len()).filter(|&own| !partners(own).is_empty()).collect();
        used.iter().for_each(|&own| self.turn_pieces(own, &partners(own)));

        let in_doubt = |pair: &&[usize; 2]| pair.iter().all(|&own| self.surfaces[own].winding_in_doubt);
        let backwards: Vec<_> = pairs.iter().filter(in_doubt).filter(|&&pair| self.are_back_to_back(pair)).collect();
        for &own in &used {
            if pairs.iter().filter(|pair| pair.contains(&own)).all(|pair| backwards.contains(&pair)) {
                self.surfaces[own].mesh.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
                self.warn_of(own, "turned the surface over, as it and the one it meets were back to back");
            }
        }
        used.iter().for_each(|&own| self.open_plate(own, &partners(own)));
    }

    fn warn_of(&mut self, surface: usize, message: &str) {
        let warning = self.surface_place(surface).key("mesh").say(message);
        self.warnings.push(warning);
    }

    /// Another surface as it lies against this one in the reference pose.
    pub(super) fn seen_from(&self, own: usize, other: usize) -> Mesh {
        self.surfaces[other]
            .mesh
            .transformed(&(self.reference_from_scanned(own).inverse() * self.reference_from_scanned(other)))
    }

    /// Turns over the pieces of an open mesh that have their back to the surfaces they meet.
    fn turn_pieces(&mut self, own: usize, partners: &[usize]) {
        if !self.surfaces[own].winding_in_doubt {
            return;
        }
        let others: Vec<_> = partners.iter().map(|&other| self.seen_from(own, other)).collect();
        let others: Vec<_> = others.iter().map(Nearest::new).collect();
        let mesh = &mut self.surfaces[own].mesh;
        let mut pieces = Edges::of(mesh).pieces();
        pieces.retain(|piece| solid::turns_its_back(mesh, probes(piece).copied(), &others));
        pieces.iter().flatten().for_each(|&triangle| mesh.triangles[triangle].swap(1, 2));
        if !pieces.is_empty() {
            self.warn_of(own, "turned the surface over, as it faced away from the one it meets");
        }
    }

    /// Two sheets that are both wound inwards seem to overlap. Unlike a true overlap, theirs grows towards the rim.
    fn are_back_to_back(&self, [first, second]: [usize; 2]) -> bool {
        let (other, sheet) = (self.seen_from(second, first), &self.surfaces[second].mesh);
        let nearest = Nearest::new(&other);
        let depths =
            |points: &[Vec3]| -> Vec<_> { probes(points).map(|point| -nearest.foot(point).distance).collect() };
        let rim: Vec<_> = sheet.rim().iter().map(|edge| sheet.vertices[edge[0] as usize]).collect();
        let (all, rim) = (depths(&sheet.vertices), depths(&rim));
        let least = |depths: &[f64]| depths.iter().copied().fold(f64::INFINITY, f64::min);
        let flares = least(&rim) > least(&all).max(0.0) + FLARE && all.iter().sum::<f64>() > 0.0;

        // Flat sheets have no such tell. But a tibia's cartilage never faces down the shank.
        let facing: Vec3 = (0..sheet.triangles.len()).map(|triangle| sheet.area_vector(triangle)).sum();
        let upward = match [first, second].map(|own| self.mount_of(own).site.body.0) {
            [0, 1] => facing.y,
            [1, 0] => -facing.y,
            _ => 0.0,
        };
        let is_knee =
            self.source.file.joint.kind == JointKind::Knee && self.model.bodies[1].joint.prefix.as_deref() == Some("");
        flares || is_knee && upward < -0.7 * sheet.area()
    }

    /// Keeps only the near side of a thin solid. Points would pass its middle, and be pushed out at the back.
    fn open_plate(&mut self, own: usize, partners: &[usize]) {
        let (surface, layer) = (&self.surfaces[own], |at: usize| Some(self.surfaces[at].thickness.as_ref()?[0]));
        let Some(uniform) = layer(own).filter(|_| surface.bone.is_none()) else { return };
        let deepest = uniform + partners.iter().filter_map(|&other| layer(other)).fold(0.0, f64::max);
        let mut contacts = self
            .source
            .file
            .contact
            .values()
            .filter(|of| of.surfaces.iter().any(|name| name == self.surface_name(own)));
        let deepest = if contacts.all(|of| of.modulus >= Some(HARD)) { deepest.min(HARD_OVERLAP) } else { deepest };
        let Some(thickness) = solid::plate_thickness(&surface.mesh).filter(|&own| own < 2.0 * deepest) else { return };
        match self.facing_side(own, thickness, partners) {
            Some(side) => {
                self.surfaces[own].thickness = Some(vec![uniform; side.vertices.len()]);
                self.surfaces[own].mesh = side;
                self.warn_of(own, "this is a thin solid, so only its side that faces the contact is used");
            }
            None => self.surfaces[own].thin = Some(thickness),
        }
    }

    /// The one side of a thin solid that these surfaces meet.
    pub(super) fn facing_side(&self, own: usize, thickness: f64, partners: &[usize]) -> Option<Mesh> {
        let others: Vec<_> = partners.iter().map(|&other| self.seen_from(own, other)).collect();
        solid::facing_side(&self.surfaces[own].mesh, thickness, &others.iter().map(Nearest::new).collect::<Vec<_>>())
    }
}
