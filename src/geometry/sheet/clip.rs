//! Cuts a mesh along a level line.

use std::collections::HashMap;

use crate::geometry::{Mesh, Vec3};

/// The part of a mesh where `depth`, taken as linear along each edge, is positive.
pub fn clip(mesh: &Mesh, depth: impl Fn(&Vec3) -> f64) -> Mesh {
    let depths: Vec<_> = mesh.vertices.iter().map(depth).collect();
    let (mut vertices, mut triangles, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    // A vertex of the mesh is the edge from it to itself.
    let mut vertex = |a: usize, b: usize| {
        *known.entry((a.min(b), a.max(b))).or_insert_with(|| {
            let along = if a == b { 0.0 } else { depths[a] / (depths[a] - depths[b]) };
            vertices.push(mesh.vertices[a].lerp(&mesh.vertices[b], along));
            vertices.len() as u32 - 1
        })
    };
    for corners in &mesh.triangles {
        let mut kept = Vec::new();
        for (a, b) in (0..3).map(|at| (corners[at] as usize, corners[(at + 1) % 3] as usize)) {
            if depths[a] > 0.0 {
                kept.push(vertex(a, a));
            }
            if (depths[a] > 0.0) != (depths[b] > 0.0) {
                kept.push(vertex(a, b));
            }
        }
        triangles.extend((2..kept.len()).map(|at| [kept[0], kept[at - 1], kept[at]]));
    }
    Mesh { vertices, triangles }
}
