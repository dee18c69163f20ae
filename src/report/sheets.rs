//! Joins the contacts' maps into sheets, so that one surface shows one map.
//!
//! Contacts with the same points share vertices, and their values add up there. Maps that abut, as the plateaus and
//! the eminence do, are sewn together: each ends half a spacing inside its rim, which would leave a blank line.

use std::collections::HashSet;

use super::scene::Scene;
use super::surface;
use crate::geometry::Mesh;

#[derive(Default)]
pub struct Sheet {
    pub mesh: Mesh,
    /// Each contact, and the vertex that is its first point.
    pub members: Vec<[usize; 2]>,
}

pub fn of(scene: &Scene) -> Vec<Sheet> {
    let contacts = Vec::from_iter(scene.model.contacts());
    let distinct = Vec::from_iter((0..contacts.len()).filter(|&at| scene.twins[at] == at));
    let pairs = distinct.iter().flat_map(|&first| distinct.iter().map(move |&second| [first, second]));
    let pairs = pairs.filter(|&[a, b]| a < b && contacts[a].sites[1] == contacts[b].sites[1]);
    let sew = |pair: [usize; 2]| {
        let [a, b] = pair.map(|at| surface::spacing(&contacts[at].samples));
        (pair, seam(pair.map(|at| &scene.maps[at]), a.max(b)))
    };
    let seams = Vec::from_iter(pairs.map(sew).filter(|(_, triangles)| !triangles.is_empty()));

    let mut homes = scene.twins.clone();
    for (pair, _) in &seams {
        let [kept, merged] = pair.map(|at| homes[at]);
        homes.iter_mut().filter(|home| **home == merged).for_each(|home| *home = kept);
    }
    let mut sheets = Vec::from_iter(contacts.iter().map(|_| Sheet::default()));
    let mut starts = Vec::<u32>::new();
    for (at, map) in scene.maps.iter().enumerate() {
        let Sheet { mesh, members } = &mut sheets[homes[at]];
        starts.push(starts.get(scene.twins[at]).copied().unwrap_or(mesh.vertices.len() as u32));
        members.push([at, starts[at] as usize]);
        if scene.twins[at] == at {
            mesh.vertices.extend(&map.vertices);
            mesh.triangles.extend(map.triangles.iter().map(|triangle| triangle.map(|vertex| starts[at] + vertex)));
        }
    }
    for ([first, second], triangles) in seams {
        let count = scene.maps[first].vertices.len() as u32;
        let moved = |vertex: u32| if vertex < count { starts[first] + vertex } else { starts[second] + vertex - count };
        sheets[homes[first]].mesh.triangles.extend(triangles.iter().map(|triangle| triangle.map(moved)));
    }
    sheets.retain(|sheet| !sheet.members.is_empty());
    sheets
}

/// The triangles between two maps that abut, whose vertices are counted on from the first to the second.
/// Maps that overlap have none: the points of one would mottle the other.
pub fn seam(maps: [&Mesh; 2], spacing: f64) -> Vec<[u32; 3]> {
    let count = maps[0].vertices.len() as u32;
    let vertices = [&maps[0].vertices[..], &maps[1].vertices].concat();
    let between = surface::triangles(&vertices, spacing, |&[least, _, most]| least < count && count <= most);
    let rims: HashSet<_> = rim(maps[0]).chain(rim(maps[1]).map(|vertex| count + vertex)).collect();
    let inland = between.iter().flatten().filter(|vertex| !rims.contains(vertex)).count();
    // Of an overlap's corners, most are inland.
    if inland < between.len() { between } else { Vec::new() }
}

/// The ends of the edges that only one triangle has. Each triangle's corners are in rising order.
fn rim(map: &Mesh) -> impl Iterator<Item = u32> {
    let mut edges = HashSet::new();
    for edge in map.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [a, c], [b, c]]) {
        if !edges.insert(edge) {
            edges.remove(&edge);
        }
    }
    edges.into_iter().flatten()
}
