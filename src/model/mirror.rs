//! Makes a left limb from a right one by negating z in every frame. Coordinates keep their values.

use super::draft::Draft;
use super::space::reflection;
use crate::geometry::{Field, Frame};
use crate::runtime::Side;
use crate::runtime::elements::{Contact, Measure, Shape};

impl Draft<'_> {
    pub(super) fn mirror_to_left(&mut self) {
        let (model, flip) = (&mut self.model, reflection());
        let mirror = |frame: &mut Frame| *frame = flip * *frame * flip;
        model.side = Side::Left;
        for body in &mut model.bodies {
            (body.joint.side, body.mass) = (Side::Left, body.mass.transformed(&flip));
        }
        for part in &mut model.parts {
            part.mass = part.mass.transformed(&flip);
            mirror(&mut part.body_from_part);
        }
        let values = model.layout.start.0.iter_mut().zip(&model.layout.slots);
        values.filter(|(_, slot)| slot.is_sided).for_each(|(value, _)| *value = 0.0 - *value);
        for obstacle in &mut model.shapes.obstacles {
            // But for an ellipsoid's side, every shape is symmetric about its own xy plane.
            mirror(&mut obstacle.body_from_obstacle);
            if let Shape::Ellipsoid { side: Some(side), .. } = &mut obstacle.shape {
                side.z = -side.z;
            }
        }
        for contact in model.each_mut::<Contact>() {
            contact.samples = contact.samples.clone().mirrored();
            mirror(&mut contact.body_from_output);
        }
        model.each_mut().for_each(Measure::mirror);
        model.shapes.fields.iter_mut().for_each(mirror_field);
        self.scenery.iter_mut().for_each(|scenery| scenery.mesh = scenery.mesh.transformed(&flip));
        self.body_from_scan.values_mut().for_each(|frame| *frame = flip * *frame);
    }
}

fn mirror_field(field: &mut Field) {
    let [nx, ny, nz] = field.shape;
    field.origin.z = -(field.origin.z + (nz - 1) as f64 * field.spacing);
    field.coefficients = field.coefficients.rchunks(nx * ny).flatten().copied().collect();
}
