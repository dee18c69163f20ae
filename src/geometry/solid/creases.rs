//! The sharp edges of a mesh, which a smooth field rounds off and a sample must not straddle.

use super::Edges;
use crate::geometry::{Mesh, Vec3};

/// The cosine between two neighbours' normals below which their edge is a crease: 50°.
const SMOOTH: f64 = 0.64;
/// The same for a kink, 20°, and between a tip's normal and one of its facets', 10°. The force on a facet that slopes
/// so much differs by 5 % with the surface that depth is measured from.
const STRAIGHT: f64 = 0.94;
const BLUNT: f64 = 0.985;
/// Smaller facets are the grain of a scan, and not its shape, m².
const COARSE: f64 = 3e-6;

fn is_bent(mesh: &Mesh, pair: [usize; 2], cosine: f64) -> bool {
    let [a, b] = pair.map(|triangle| mesh.area_vector(triangle));
    a.dot(&b) < cosine * a.norm() * b.norm()
}

/// The ends of each edge at which a mesh in metres is not smooth.
#[derive(Default)]
pub struct Sharp {
    pub creases: Vec<[Vec3; 2]>,
    pub rim: Vec<[Vec3; 2]>,
    /// The milder ridges between coarse facets, and their tips as edges of no length.
    pub kinks: Vec<[Vec3; 2]>,
}

impl Sharp {
    pub fn of(mesh: &Mesh) -> Self {
        let (edges, normals, mut sharp) = (Edges::of(mesh), mesh.vertex_normals(), Self::default());
        let is_coarse = |triangle: usize| mesh.area_vector(triangle).norm() > COARSE;
        for (triangle, side) in (0..mesh.triangles.len()).flat_map(|triangle| [0, 1, 2].map(|side| (triangle, side))) {
            let ends = [side, (side + 1) % 3].map(|at| mesh.corners(triangle)[at]);
            match edges.across(triangle, side).map(|other| [triangle, other.triangle]) {
                None => sharp.rim.push(ends),
                Some([own, other]) if own > other => {}
                Some(pair) if is_bent(mesh, pair, SMOOTH) => sharp.creases.push(ends),
                Some(pair) if pair.into_iter().all(is_coarse) && is_bent(mesh, pair, STRAIGHT) => {
                    sharp.kinks.push(ends)
                }
                Some(_) => {}
            }
            let normal = normals[mesh.triangles[triangle][side] as usize];
            if is_coarse(triangle) && mesh.area_vector(triangle).normalize().dot(&normal) < BLUNT {
                sharp.kinks.push([ends[0]; 2]);
            }
        }
        sharp
    }
}

/// The triangles of each face that creases bound.
pub fn faces(mesh: &Mesh) -> Vec<Vec<usize>> {
    Edges::of(mesh).joined(|one, other| !is_bent(mesh, [one, other], SMOOTH))
}
