//! Lays a carried surface on a scanned one. It keeps its own triangles, so the scan's steps, holes and
//! density leave no trace in it.

use crate::geometry::{Mesh, Nearest, Vec3};

/// The cosine beyond which the closest point lies beside a vertex, and not under it.
const UNDER: f64 = 0.75;
/// Where less than this share of the neighbourhood has a surface under it, the correction fades out.
const FADE: f64 = 0.05;
/// The most that a surface is widened, mm.
const FARTHEST: f64 = 12.0;
/// A triangle with an edge under this share of the usual length would fold over as it moves.
const SLIVER: f64 = 0.3;

/// Moves `mesh` to `offset` above the outermost of the `targets`, down to details of the size `finest`, mm.
///
/// Returns the RMS distance that is left, and the share of the vertices that have a target under them.
pub fn lay(mesh: &mut Mesh, targets: &[Nearest], offset: f64, finest: f64) -> (f64, f64) {
    let (cell, edges) = (cell(mesh), edges(mesh));
    let normals = (0..4).fold(mesh.vertex_normals(), |normals, _| blurred(&normals, &edges));
    let normals: Vec<_> = normals.iter().map(Vec3::normalize).collect();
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
        let mut sums: Vec<_> = heights(mesh, lift)
            .iter()
            .map(|own| own.map_or(Vec3::zeros(), |height| Vec3::new(height, 1.0, 0.0)))
            .collect();
        for _ in 0..(2.0 * (width / cell).powi(2)).ceil() as usize {
            sums = blurred(&sums, &edges);
        }
        for ((vertex, normal), sum) in mesh.vertices.iter_mut().zip(&normals).zip(sums) {
            *vertex += normal * sum.x / (sum.y + FADE);
        }
    }
    let left: Vec<_> = heights(mesh, finest).into_iter().flatten().collect();
    let squares: f64 = left.iter().map(|own| own * own).sum();
    ((squares / left.len() as f64).sqrt(), left.len() as f64 / normals.len() as f64)
}

/// Stretches `mesh` sideways over what the `scanned` surfaces have beyond its rim.
pub fn widen(mesh: &mut Mesh, scanned: &[Vec3]) {
    let (nearest, edges) = (Nearest::new(mesh), edges(mesh));
    let mut pulls = vec![Vec3::zeros(); mesh.vertices.len()];
    for (point, foot) in scanned.iter().map(|point| (point, nearest.foot(point))).filter(|own| own.1.on_rim) {
        let pull = point - foot.point;
        for (&vertex, weight) in foot.vertices.iter().zip(foot.weights) {
            if weight > 0.0 && (pulls[vertex as usize].norm()..FARTHEST).contains(&pull.norm()) {
                pulls[vertex as usize] = pull;
            }
        }
    }
    let (mut moves, rounds) = (pulls.clone(), (FARTHEST / cell(mesh)).powi(2) as usize);
    for round in 0..rounds + rounds / 10 {
        moves = blurred(&moves, &edges);
        // The last rounds let go of the rim, which smooths it.
        let held = moves.iter_mut().zip(&pulls).filter(|(own, pull)| round < rounds && pull.norm() > own.norm());
        held.for_each(|(own, pull)| *own = *pull);
    }
    mesh.vertices.iter_mut().zip(moves).for_each(|(vertex, own)| *vertex += own);
}

/// The usual length of an edge.
fn cell(mesh: &Mesh) -> f64 {
    (2.0 * mesh.area() / mesh.triangles.len() as f64).sqrt()
}

fn edges(mesh: &Mesh) -> Vec<[u32; 2]> {
    mesh.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect()
}

/// Joins the ends of very short edges, such as a cut along an outline leaves.
pub fn without_slivers(mesh: &Mesh) -> Mesh {
    let shortest = SLIVER * cell(mesh);
    let mut kept: Vec<_> = (0..mesh.vertices.len() as u32).collect();
    let mut is_target = vec![false; kept.len()];
    for [one, other] in edges(mesh).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
        let (from, to) = (one as usize, kept[other as usize] as usize);
        if kept[from] == one
            && !is_target[from]
            && from != to
            && (mesh.vertices[from] - mesh.vertices[to]).norm() < shortest
        {
            (kept[from], is_target[to]) = (to as u32, true);
        }
    }
    let triangles = mesh.triangles.iter().map(|own| own.map(|at| kept[at as usize])).collect();
    let joined = Mesh { triangles, ..mesh.clone() };
    joined.subset(|at| joined.area_vector(at).norm() > 0.25 * shortest * shortest)
}

/// The mean of each vertex and its neighbours.
fn blurred(values: &[Vec3], edges: &[[u32; 2]]) -> Vec<Vec3> {
    let mut sums: Vec<_> = values.iter().map(|own| 2.0 * own.push(1.0)).collect();
    for [one, other] in edges.iter().map(|edge| edge.map(|at| at as usize)) {
        sums[one] += values[other].push(1.0);
        sums[other] += values[one].push(1.0);
    }
    sums.iter().map(|sum| sum.xyz() / sum.w).collect()
}
