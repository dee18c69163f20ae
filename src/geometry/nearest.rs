//! Closest-point queries on a mesh.

use parry3d_f64::math::Vector;
use parry3d_f64::query::{PointQueryWithLocation, Ray, RayCast};
use parry3d_f64::shape::TriMesh;

use super::{Mesh, Vec3};

/// The tree works in millimetres, where parry's absolute tolerances are far below a triangle's size.
const TREE_UNITS: f64 = 1e3;

/// A search tree over a mesh that has at least one triangle.
pub struct Nearest<'mesh> {
    mesh: &'mesh Mesh,
    tree: TriMesh,
    normals: Vec<Vec3>,
    rim: Vec<[u32; 2]>,
    on_rim: Vec<bool>,
}

/// The point of a mesh that is closest to a query.
#[derive(Clone, Copy, Debug)]
pub struct Foot {
    pub point: Vec3,
    /// The outward unit normal, interpolated from the vertices.
    pub normal: Vec3,
    /// The distance to the query: negative behind the surface.
    pub distance: f64,
    /// The triangle's vertices and the point's barycentric weights among them.
    pub vertices: [u32; 3],
    pub weights: [f64; 3],
    /// Whether the point lies on the rim of an open surface.
    pub on_rim: bool,
}

impl Foot {
    /// A quantity that is given at the vertices, at this point.
    pub fn interpolate(&self, at_vertices: &[f64]) -> f64 {
        self.vertices.iter().zip(self.weights).map(|(&vertex, weight)| weight * at_vertices[vertex as usize]).sum()
    }
}

fn in_tree(vector: &Vec3) -> Vector {
    Vector::new(vector.x, vector.y, vector.z) * TREE_UNITS
}

impl<'mesh> Nearest<'mesh> {
    pub fn new(mesh: &'mesh Mesh) -> Self {
        let vertices = mesh.vertices.iter().map(in_tree).collect();
        let tree = TriMesh::new(vertices, mesh.triangles.clone()).expect("a surface has triangles");
        let rim = mesh.rim();
        let mut on_rim = vec![false; mesh.vertices.len()];
        rim.iter().flatten().for_each(|&vertex| on_rim[vertex as usize] = true);
        Self { mesh, tree, normals: mesh.vertex_normals(), rim, on_rim }
    }

    /// The first triangle along a unit `direction`, if there is one within `reach`.
    pub fn hit(&self, from: &Vec3, direction: &Vec3, reach: f64) -> Option<usize> {
        let ray = Ray::new(in_tree(from), in_tree(direction));
        Some(self.tree.cast_local_ray_and_get_normal(&ray, reach, false)?.subshape as usize)
    }

    pub fn foot(&self, query: &Vec3) -> Foot {
        let (_, (triangle, location)) = self.tree.project_local_point_and_get_location(in_tree(query), false);
        let weights = location.barycentric_coordinates().unwrap_or([1.0 / 3.0; 3]);
        let vertices = self.mesh.triangles[triangle as usize];
        let blend = |values: &[Vec3]| (0..3).map(|at| weights[at] * values[vertices[at] as usize]).sum::<Vec3>();
        let (point, smooth) = (blend(&self.mesh.vertices), blend(&self.normals));
        let facet = self.mesh.area_vector(triangle as usize);
        let normal = smooth.try_normalize(0.0).or(facet.try_normalize(0.0)).unwrap_or_else(Vec3::y);
        let within_facet = weights.iter().all(|&weight| weight > 0.0);
        let side = (query - point).dot(if within_facet { &facet } else { &normal });
        let on_rim = (0..3).any(|at| {
            let [opposite, next, last] = [at, (at + 1) % 3, (at + 2) % 3];
            (weights[opposite] >= 1.0 && self.on_rim[vertices[opposite] as usize])
                || (weights[opposite] <= 0.0 && self.rim.binary_search(&[vertices[next], vertices[last]]).is_ok())
        });
        Foot { point, normal, distance: (query - point).norm().copysign(side), vertices, weights, on_rim }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::solid::primitive;

    #[test]
    fn a_ray_finds_the_triangle_that_it_is_aimed_at_from_either_side() {
        let mesh = primitive::disc(0.01);
        let nearest = Nearest::new(&mesh);
        for (triangle, side) in (0..mesh.triangles.len()).zip([1.0, -1.0].into_iter().cycle()) {
            let from = mesh.corners(triangle).iter().sum::<Vec3>() / 3.0 + Vec3::z() * side * 2e-3;
            assert_eq!(
                [3e-3, 1e-3].map(|reach| nearest.hit(&from, &(Vec3::z() * -side), reach)),
                [Some(triangle), None]
            );
        }
    }
}
