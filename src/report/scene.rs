//! What the 3D view and the VTK series draw: surfaces, pressure maps and cords.

use std::borrow::Cow;

use rayon::prelude::*;

use super::{Moment, Report, surface};
use crate::geometry::{Frame, Mesh};
use crate::runtime::elements::PointPressure;
use crate::runtime::{CompiledModel, Site, State};

/// All the surfaces together are cut down to about this many triangles.
const TRIANGLES: usize = 120_000;

/// A bone or an articular surface, in its body's frame.
pub struct Surface<'a> {
    pub name: &'a str,
    pub site: Site,
    pub is_bone: bool,
    pub mesh: Mesh,
}

/// A ligament or a tendon.
pub struct Cord<'a> {
    pub name: &'a str,
    pub is_tendon: bool,
    /// Its place among [`Moment::paths`].
    pub paths: std::ops::Range<usize>,
}

pub struct Scene<'a> {
    pub model: &'a CompiledModel,
    pub surfaces: Vec<Surface<'a>>,
    /// For each contact, triangles between the very points at which its pressure is computed.
    pub maps: Vec<Mesh>,
    pub cords: Vec<Cord<'a>>,
    /// At least one.
    pub moments: Cow<'a, [Moment]>,
}

impl<'a> Scene<'a> {
    pub fn of(report: &'a Report) -> Self {
        let model = report.model;
        let maps: Vec<_> =
            Vec::from_iter(model.contacts()).par_iter().map(|contact| surface::through(&contact.samples)).collect();
        let allowed = allowance(report.scenery.iter().map(|part| part.mesh.triangles.len()).collect());
        let given = report.scenery.iter().map(|part| Surface {
            name: &part.name,
            site: part.site,
            is_bone: part.is_bone,
            mesh: surface::decimated(&part.mesh, allowed),
        });
        // An FMU holds no meshes, but it has the sampled side of each contact.
        let sampled = model.contacts().zip(&maps).map(|(contact, map)| Surface {
            name: &contact.name,
            site: contact.sites[1],
            is_bone: false,
            mesh: map.clone(),
        });
        let surfaces = if report.scenery.is_empty() { sampled.collect() } else { given.collect() };

        let ligaments = model.ligaments().map(|ligament| (&ligament.name, false, ligament.fibres.len()));
        let tendons = model.tendons().map(|tendon| (&tendon.name, true, 1));
        let cords = ligaments.chain(tendons).scan(0, |next, (name, is_tendon, count)| {
            *next += count;
            Some(Cord { name, is_tendon, paths: *next - count..*next })
        });
        let reference = || Moment::new(model, "Reference pose; tensions not computed", &State::new(model));
        let moments =
            if report.moments.is_empty() { Cow::Owned(vec![reference()]) } else { Cow::from(&report.moments) };
        Self { model, surfaces, maps, cords: cords.collect(), moments }
    }

    /// The pose of each site.
    pub fn poses(&self, moment: &Moment) -> Vec<Frame> {
        self.model.poses(&moment.drive, &moment.coordinates)
    }

    /// The pressure at each vertex of each map.
    pub fn pressures(&self, moment: &Moment) -> Vec<Vec<PointPressure>> {
        let poses = self.poses(moment);
        self.model
            .contacts()
            .map(|contact| contact.pressures(&self.model.shapes.fields, &moment.drive, &poses))
            .collect()
    }

    /// Each cord's tension in N, or none where it is cut.
    pub fn tensions(&self, Moment { drive, readings, .. }: &'a Moment) -> impl Iterator<Item = Option<f64>> {
        let ligaments =
            self.model.ligaments().map(|own| (own.stiffness_in(drive) > 0.0).then_some(readings[own.force]));
        ligaments.chain(self.model.tendons().map(|tendon| Some(drive[tendon.force])))
    }
}

/// The most triangles that one surface may keep. What the small ones do not need goes to the large.
fn allowance(mut sizes: Vec<usize>) -> usize {
    sizes.sort_unstable();
    let mut left = TRIANGLES;
    for (done, &size) in sizes.iter().enumerate() {
        let share = left / (sizes.len() - done);
        if size > share {
            return share;
        }
        left -= size;
    }
    TRIANGLES
}
