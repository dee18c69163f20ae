//! What the 3D view and the VTK series draw: surfaces, pressure maps and cords.

use std::borrow::Cow;

use rayon::prelude::*;

use super::{Moment, Report, surface};
use crate::geometry::{Frame, Mesh};
use crate::model::Scenery;
use crate::runtime::elements::{Contact, PointPressure};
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
    /// For each contact, the first that has the same points.
    pub twins: Vec<usize>,
    pub cords: Vec<Cord<'a>>,
    /// At least one.
    pub moments: Cow<'a, [Moment]>,
}

impl<'a> Scene<'a> {
    pub fn of(report: &'a Report) -> Self {
        let model = report.model;
        let contacts = Vec::from_iter(model.contacts());
        let first_like = |own: &&Contact| contacts.iter().position(|other| share_points(own, other));
        let twins: Vec<_> = contacts.iter().enumerate().map(|(at, own)| first_like(own).unwrap_or(at)).collect();
        let map = |at: usize| if twins[at] == at { surface::through(&contacts[at].samples) } else { Mesh::default() };
        let maps: Vec<_> = (0..contacts.len()).into_par_iter().map(map).collect();
        let maps: Vec<_> = twins.iter().map(|&twin| maps[twin].clone()).collect();
        let allowed = allowance(report.scenery.iter().map(|part| part.mesh.triangles.len()).collect());
        let given = report.scenery.iter().map(|part| Surface {
            name: &part.name,
            site: part.site,
            is_bone: part.is_bone && !is_wall(part, report.scenery),
            mesh: surface::decimated(&part.mesh, allowed),
        });
        // An FMU holds no meshes, but it has the sampled side of each contact.
        let sampled = (0..contacts.len()).filter(|&at| twins[at] == at).map(|at| Surface {
            name: &contacts[at].name,
            site: contacts[at].sites[1],
            is_bone: false,
            mesh: maps[at].clone(),
        });
        let surfaces = if report.scenery.is_empty() { sampled.collect() } else { given.collect() };

        let ligaments = model.ligaments().map(|ligament| (&ligament.name, false, ligament.fibres.len()));
        let tendons = model.tendons().map(|tendon| (&tendon.name, true, 1));
        let cords = ligaments.chain(tendons).scan(0, |next, (name, is_tendon, count)| {
            *next += count;
            Some(Cord { name, is_tendon, paths: *next - count..*next })
        });
        let reference = || Moment::new(model, usize::MAX, &State::new(model));
        let moments =
            if report.moments.is_empty() { Cow::Owned(vec![reference()]) } else { Cow::from(&report.moments) };
        Self { model, surfaces, maps, twins, cords: cords.collect(), moments }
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

    /// The depth worn at each vertex of each map, m; none if no contact wears.
    pub fn wear(&self, moment: &Moment) -> Option<Vec<Vec<f64>>> {
        let whole = |(map, worn): (&Mesh, &Vec<(u32, f32)>)| {
            let mut depths = vec![0.0; map.vertices.len()];
            worn.iter().for_each(|&(point, depth)| depths[point as usize] = depth.into());
            depths
        };
        let wears = self.model.contacts().any(|contact| contact.wear.is_some());
        wears.then(|| self.maps.iter().zip(&moment.wear).map(whole).collect())
    }

    /// Each cord's tension in N, or none where it is cut.
    pub fn tensions(&self, Moment { drive, readings, .. }: &'a Moment) -> impl Iterator<Item = Option<f64>> {
        let ligaments =
            self.model.ligaments().map(|own| (own.stiffness_in(drive) > 0.0).then_some(readings[own.force]));
        ligaments.chain(self.model.tendons().map(|tendon| Some(drive[tendon.force])))
    }
}

/// An open strip between larger articular surfaces, such as a meniscus's outer wall, has no cartilage but is no bone.
fn is_wall(part: &Scenery, all: &[Scenery]) -> bool {
    let articular = all.iter().filter(|own| own.site == part.site && !own.is_bone).map(|own| own.mesh.area());
    part.site.body.0 > 1 && part.mesh.area() < articular.sum() && !part.mesh.rim().is_empty()
}

fn share_points(first: &Contact, second: &Contact) -> bool {
    let [a, b] = [first, second].map(|own| own.samples.clusters.iter().map(|cluster| &cluster.position));
    first.sites[1] == second.sites[1] && a.eq(b)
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
