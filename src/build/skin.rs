//! Lays a carried surface on a scanned one. It keeps its own triangles and outline, so the scan's steps, holes and
//! density leave no trace in it.

use crate::geometry::{Mesh, Nearest, Vec3};

/// The cosine beyond which the closest point lies beside a vertex, and not under it.
const UNDER: f64 = 0.75;
/// Where less than this share of the neighbourhood has a surface under it, the correction fades out.
const FADE: f64 = 0.05;

/// Moves `mesh` to `offset` above the outermost of the `targets`, down to details of the size `finest`, mm.
///
/// Returns the RMS distance that is left, and the share of the vertices that have a target under them.
pub fn lay(mesh: &mut Mesh, targets: &[Nearest], offset: f64, finest: f64) -> (f64, f64) {
    let edges: Vec<_> = mesh.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
    let cell = (2.0 * mesh.area() / mesh.triangles.len() as f64).sqrt();
    let normals = mesh.vertex_normals();
    // Seen from above, a closed cartilage shows its articular side.
    let heights = |mesh: &Mesh, lift: f64| -> Vec<_> {
        let height = |(vertex, normal): (&Vec3, &Vec3)| {
            let eye = vertex + (lift - offset) * normal;
            let foot = targets
                .iter()
                .map(|own| own.foot(&eye))
                .min_by(|a, b| a.distance.abs().total_cmp(&b.distance.abs()))?;
            let (depth, distance) = ((eye - foot.point).dot(normal), foot.distance.abs());
            (!foot.on_rim && depth.abs() >= UNDER * distance && distance < 3.0 * lift)
                .then(|| lift - distance.copysign(depth))
        };
        mesh.vertices.iter().zip(&normals).map(height).collect()
    };
    for (lift, width) in
        [(2.0, 3.0), (1.5, 2.0), (1.0, 1.4), (1.0, 1.0), (1.0, 1.0)].map(|(a, b)| (a * finest, b * finest))
    {
        let mut sums: Vec<_> =
            heights(mesh, lift).iter().map(|own| own.map_or([0.0; 2], |height| [height, 1.0])).collect();
        for _ in 0..(2.0 * (width / cell).powi(2)).ceil() as usize {
            sums = blurred(&sums, &edges);
        }
        for ((vertex, normal), [sum, weight]) in mesh.vertices.iter_mut().zip(&normals).zip(sums) {
            *vertex += normal * sum / (weight + FADE);
        }
    }
    let left: Vec<_> = heights(mesh, finest).into_iter().flatten().collect();
    let squares: f64 = left.iter().map(|own| own * own).sum();
    ((squares / left.len() as f64).sqrt(), left.len() as f64 / normals.len() as f64)
}

/// The mean of each vertex and its neighbours.
fn blurred(values: &[[f64; 2]], edges: &[[u32; 2]]) -> Vec<[f64; 2]> {
    let mut sums: Vec<_> = values.iter().map(|&[a, b]| Vec3::new(a, b, 1.0) * 2.0).collect();
    for &[one, other] in edges {
        for (to, [a, b]) in [(one, values[other as usize]), (other, values[one as usize])] {
            sums[to as usize] += Vec3::new(a, b, 1.0);
        }
    }
    sums.iter().map(|sum| [sum.x / sum.z, sum.y / sum.z]).collect()
}
