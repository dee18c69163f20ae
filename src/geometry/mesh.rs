//! Triangle meshes: the form that every surface takes before it is sampled or made a field.

use super::{Frame, Vec3};

/// Triangles wound anticlockwise when seen from outside, that is, from the joint space.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Mesh {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    pub fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|vertex| self.vertices[vertex as usize])
    }

    /// The outward normal of a triangle, times its area.
    pub fn area_vector(&self, triangle: usize) -> Vec3 {
        let [a, b, c] = self.corners(triangle);
        0.5 * (b - a).cross(&(c - a))
    }

    pub fn area(&self) -> f64 {
        (0..self.triangles.len()).map(|triangle| self.area_vector(triangle).norm()).sum()
    }

    /// The lowest and highest corner of the box around the vertices.
    pub fn bounds(&self) -> [Vec3; 2] {
        let empty = [Vec3::repeat(f64::INFINITY), Vec3::repeat(f64::NEG_INFINITY)];
        self.vertices.iter().fold(empty, |[low, high], vertex| [low.inf(vertex), high.sup(vertex)])
    }

    /// Unit normals at the vertices, each triangle weighted by its angle there.
    pub fn vertex_normals(&self) -> Vec<Vec3> {
        let mut normals = vec![Vec3::zeros(); self.vertices.len()];
        for (index, triangle) in self.triangles.iter().enumerate() {
            let Some(normal) = self.area_vector(index).try_normalize(0.0) else { continue };
            let corners = self.corners(index);
            for (corner, &vertex) in triangle.iter().enumerate() {
                let edge = |step: usize| corners[(corner + step) % 3] - corners[corner];
                normals[vertex as usize] += edge(1).angle(&edge(2)) * normal;
            }
        }
        normals.iter().map(|normal| normal.try_normalize(0.0).unwrap_or_else(Vec3::y)).collect()
    }

    /// The directed edges that only one triangle has, in sorted order. A closed mesh has none.
    pub fn rim(&self) -> Vec<[u32; 2]> {
        let mut edges: Vec<_> = self.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
        edges.sort_unstable();
        edges.iter().copied().filter(|&[a, b]| edges.binary_search(&[b, a]).is_err()).collect()
    }

    /// The mesh in another frame. A reflection reverses the winding, so outside stays outside.
    pub fn transformed(&self, new_from_old: &Frame) -> Self {
        let mirrored = new_from_old.rotation.determinant() < 0.0;
        Self {
            vertices: self.vertices.iter().map(|vertex| new_from_old.point(vertex)).collect(),
            triangles: self.triangles.iter().map(|&[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] }).collect(),
        }
    }

    pub fn scaled(mut self, factor: f64) -> Self {
        self.vertices.iter_mut().for_each(|vertex| *vertex *= factor);
        self
    }

    /// The triangles that `keep` accepts, with only the vertices that they use.
    pub fn subset(&self, keep: impl Fn(usize) -> bool) -> Self {
        let mut renumbered = vec![None; self.vertices.len()];
        let mut subset = Self::default();
        for triangle in (0..self.triangles.len()).filter(|&triangle| keep(triangle)) {
            let corners = self.triangles[triangle].map(|vertex| {
                *renumbered[vertex as usize].get_or_insert_with(|| {
                    subset.vertices.push(self.vertices[vertex as usize]);
                    subset.vertices.len() as u32 - 1
                })
            });
            subset.triangles.push(corners);
        }
        subset
    }
}
