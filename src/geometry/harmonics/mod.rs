//! A whole bone in a few hundred numbers: an ellipsoid whose radius varies as spherical harmonics.

mod basis;
mod fit;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Mat3, Mesh, Vec3};
use basis::Basis;

/// The mesh has 8 × 4^`HALVINGS` triangles, about 0.6 mm across on a carpal bone.
const HALVINGS: usize = 5;
/// Beyond this degree the mesh would be too coarse for the series.
const MAX_DEGREE: usize = 24;

/// The closed surface `centre + r(u) (u₁ axes₁ + u₂ axes₂ + u₃ axes₃)` over all unit vectors `u`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harmonics {
    pub centre: [f64; 3],
    /// The ellipsoid's three semi-axes.
    pub axes: [[f64; 3]; 3],
    /// Of `r`, in real harmonics of unit mean square: for each degree `l`, the orders `-l` to `l`.
    pub coefficients: Vec<f64>,
}

impl Harmonics {
    /// The surface, in the coordinates and the length unit of `centre`.
    pub fn mesh(&self) -> Result<Mesh> {
        let count = self.coefficients.len();
        ensure!(
            count > 0 && count.isqrt().pow(2) == count && count.isqrt() <= MAX_DEGREE + 1,
            "harmonics has {count} coefficients, but needs (degree + 1)² of them, for a degree up to {MAX_DEGREE}"
        );
        let mut numbers = self.centre.iter().chain(self.axes.iter().flatten()).chain(&self.coefficients);
        ensure!(numbers.all(|number| number.is_finite()), "harmonics holds a number that is not finite");
        let axes = Mat3::from(self.axes);
        ensure!(axes.determinant().abs() > 1e-6 * axes.norm().powi(3), "the three axes of harmonics lie in one plane");

        let basis = Basis::new(count.isqrt() - 1);
        let mut mesh = unit_sphere();
        for vertex in &mut mesh.vertices {
            let radius: f64 = basis.at(vertex).iter().zip(&self.coefficients).map(|(term, weight)| term * weight).sum();
            ensure!(radius > 0.0, "the radius of harmonics is not positive everywhere; is a coefficient mistyped?");
            *vertex *= radius;
        }
        Ok(mesh.transformed(&super::Frame { rotation: axes, origin: self.centre.into() }))
    }
}

/// An octahedron whose edges are halved again and again.
fn unit_sphere() -> Mesh {
    let mut vertices = vec![Vec3::x(), Vec3::y(), -Vec3::x(), -Vec3::y(), Vec3::z(), -Vec3::z()];
    let mut triangles: Vec<[u32; 3]> = (0..4).flat_map(|at| [[at, (at + 1) % 4, 4], [(at + 1) % 4, at, 5]]).collect();
    for _ in 0..HALVINGS {
        let mut middles = HashMap::new();
        let mut middle = |a: u32, b: u32| {
            *middles.entry([a.min(b), a.max(b)]).or_insert_with(|| {
                vertices.push((vertices[a as usize] + vertices[b as usize]).normalize());
                vertices.len() as u32 - 1
            })
        };
        let quarters = triangles.iter().flat_map(|&[a, b, c]| {
            let (ab, bc, ca) = (middle(a, b), middle(b, c), middle(c, a));
            [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]]
        });
        triangles = quarters.collect();
    }
    Mesh { vertices, triangles }
}
