//! Makes a left limb from a right one by negating z in every frame. Coordinates keep their values.

use super::Built;
use super::space::reflection;
use crate::geometry::{Field, Frame};
use crate::mechanics::Side;

impl Built {
    pub(super) fn mirror_to_left(&mut self) {
        let (model, flip) = (&mut self.model, reflection());
        let mirror = |frame: &mut Frame| *frame = flip * *frame * flip;
        model.side = Side::Left;
        for body in &mut model.bodies {
            body.joint.side = Side::Left;
            body.centre_of_mass.z *= -1.0;
            body.inertia = flip.rotation * body.inertia * flip.rotation;
        }
        model.parts.iter_mut().for_each(|part| mirror(&mut part.body_from_part));
        // Every obstacle's shape is symmetric about its own xy plane.
        model.obstacles.iter_mut().for_each(|obstacle| mirror(&mut obstacle.body_from_obstacle));
        let fibres = model.ligaments.iter_mut().flat_map(|ligament| &mut ligament.fibres);
        let paths = fibres.map(|fibre| &mut fibre.path).chain(model.tendons.iter_mut().map(|tendon| &mut tendon.path));
        paths.flat_map(|path| &mut path.anchors).for_each(|anchor| anchor.point.z *= -1.0);
        for contact in &mut model.contacts {
            contact.samples = contact.samples.clone().mirrored();
            mirror(&mut contact.body_from_output);
        }
        model.fields.iter_mut().for_each(mirror_field);
        self.scenery.iter_mut().for_each(|scenery| scenery.mesh = scenery.mesh.transformed(&flip));
        self.body_from_scan.values_mut().for_each(|(_, frame)| *frame = flip * *frame);
    }
}

fn mirror_field(field: &mut Field) {
    let [nx, ny, nz] = field.shape;
    field.origin.z = -(field.origin.z + (nz - 1) as f64 * field.spacing);
    field.coefficients = field.coefficients.rchunks(nx * ny).flatten().copied().collect();
}
