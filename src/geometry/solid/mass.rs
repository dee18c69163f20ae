//! The volume and inertia of what a mesh encloses.

use crate::geometry::{Mat3, Mesh, Vec3};

/// The signed volume that some triangles enclose: negative if they face inwards.
pub fn volume(mesh: &Mesh, triangles: impl Iterator<Item = usize>) -> f64 {
    let apex = mesh.vertices[0];
    triangles.map(|triangle| mesh.area_vector(triangle).dot(&(mesh.corners(triangle)[0] - apex)) / 3.0).sum()
}

/// A closed mesh filled at unit density.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub volume: f64,
    pub centroid: Vec3,
    /// About the centroid.
    pub inertia: Mat3,
}

impl Solid {
    /// Sums the tetrahedra from one vertex to each triangle.
    pub fn of(mesh: &Mesh) -> Self {
        let apex = mesh.vertices[0];
        let (mut volume, mut first, mut second) = (0.0, Vec3::zeros(), Mat3::zeros());
        for triangle in 0..mesh.triangles.len() {
            let edges = Mat3::from_columns(&mesh.corners(triangle).map(|corner| corner - apex));
            let (own, sum) = (edges.determinant() / 6.0, edges.column_sum());
            volume += own;
            first += own / 4.0 * sum;
            second += own / 20.0 * (edges * edges.transpose() + sum * sum.transpose());
        }
        let offset = first / volume;
        let spread = second - volume * offset * offset.transpose();
        Self { volume, centroid: apex + offset, inertia: Mat3::identity() * spread.trace() - spread }
    }
}
