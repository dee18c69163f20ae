//! The sharp edges of a mesh, which a smooth field rounds off and a sample must not straddle.

use super::Edges;
use crate::geometry::{Mesh, Vec3};

/// The cosine between two neighbours' normals below which their edge is a crease: 50°.
const SMOOTH: f64 = 0.64;

fn is_creased(mesh: &Mesh, pair: [usize; 2]) -> bool {
    let [a, b] = pair.map(|triangle| mesh.area_vector(triangle));
    a.dot(&b) < SMOOTH * a.norm() * b.norm()
}

/// The ends of each crease, and if `with_rim`, of each edge of the rim.
pub fn sharp_edges(mesh: &Mesh, with_rim: bool) -> Vec<[Vec3; 2]> {
    let edges = Edges::of(mesh);
    let sides = (0..mesh.triangles.len()).flat_map(|triangle| [0, 1, 2].map(|side| (triangle, side)));
    let sharp = sides.filter(|&(triangle, side)| {
        edges
            .across(triangle, side)
            .map_or(with_rim, |other| triangle < other.triangle && is_creased(mesh, [triangle, other.triangle]))
    });
    sharp.map(|(triangle, side)| [side, (side + 1) % 3].map(|at| mesh.corners(triangle)[at])).collect()
}

/// The triangles of each face that creases bound.
pub fn faces(mesh: &Mesh) -> Vec<Vec<usize>> {
    Edges::of(mesh).joined(|one, other| !is_creased(mesh, [one, other]))
}
