//! Meshes and lines made fit to draw.

use std::collections::HashMap;

use crate::geometry::{CLUSTER, Mesh, Samples, Vec3};

/// The neighbours among which a point's triangles are sought.
const NEIGHBOURS: usize = 14;

/// A Delaunay triangulation of a sampled surface, wound either way. Its vertices are the samples, in order.
pub fn through(samples: &Samples) -> Mesh {
    let vertices: Vec<_> =
        samples.clusters.iter().flat_map(|cluster| (0..CLUSTER).map(|lane| cluster.point(lane))).collect();
    Mesh { triangles: triangles(&vertices, spacing(samples), |_| true), vertices }
}

/// The mean distance between neighbouring samples.
pub fn spacing(samples: &Samples) -> f64 {
    let area: f64 = samples.clusters.iter().flat_map(|cluster| cluster.area).sum();
    (area / (CLUSTER * samples.clusters.len()) as f64).sqrt()
}

/// Those triangles of a Delaunay triangulation that are wanted. Their corners are in rising order.
pub fn triangles(vertices: &[Vec3], spacing: f64, is_wanted: impl Fn(&[u32; 3]) -> bool) -> Vec<[u32; 3]> {
    let mut candidates = Vec::new();
    for (first, near) in neighbours(vertices, 2.6 * spacing).iter().enumerate() {
        let pairs = near.iter().flat_map(|&second| near.iter().map(move |&third| [first as u32, second, third]));
        for triangle in pairs.filter(|[first, second, third]| first < second && second < third).filter(&is_wanted) {
            let (centre, radius) = circumcircle(triangle.map(|vertex| vertices[vertex as usize]));
            let others = near.iter().filter(|other| !triangle.contains(other));
            let nearest = others.map(|&other| (vertices[other as usize] - centre).norm()).fold(f64::MAX, f64::min);
            if radius < 1.3 * spacing && nearest > 0.9 * radius {
                candidates.push((nearest / radius, triangle));
            }
        }
    }

    // Four points on a circle offer both diagonals: the emptiest circle wins, and shuts out what would overlap it.
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut taken: HashMap<[u32; 2], Vec<Vec3>> = HashMap::new();
    let mut triangles = Vec::new();
    for (_, [a, b, c]) in candidates {
        let at = |vertex: u32| vertices[vertex as usize];
        let sides = [([a, b], c), ([a, c], b), ([b, c], a)]
            .map(|([from, to], apex)| ([from, to], (at(to) - at(from)).cross(&(at(apex) - at(from)))));
        if sides.iter().all(|(edge, side)| taken.get(edge).into_iter().flatten().all(|other| other.dot(side) < 0.0)) {
            sides.into_iter().for_each(|(edge, side)| taken.entry(edge).or_default().push(side));
            triangles.push([a, b, c]);
        }
    }
    triangles.sort_unstable();
    triangles
}

fn cell(point: &Vec3, size: f64) -> [i64; 3] {
    point.map(|coordinate| (coordinate / size).floor() as i64).into()
}

/// For each point, the nearest others within `reach`.
fn neighbours(points: &[Vec3], reach: f64) -> Vec<Vec<u32>> {
    let mut grid: HashMap<_, Vec<u32>> = HashMap::new();
    points.iter().zip(0..).for_each(|(point, index)| grid.entry(cell(point, reach)).or_default().push(index));
    let around = |(point, own): (&Vec3, u32)| {
        let [x, y, z] = cell(point, reach);
        let cells = (0..27).filter_map(|at| grid.get(&[x + at % 3 - 1, y + at / 3 % 3 - 1, z + at / 9 - 1]));
        let others = cells.flatten().map(|&other| ((points[other as usize] - point).norm(), other));
        let mut near: Vec<_> = others.filter(|&(distance, other)| other != own && distance < reach).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.into_iter().take(NEIGHBOURS).map(|(_, other)| other).collect()
    };
    points.iter().zip(0..).map(around).collect()
}

/// The centre and the radius. They are not finite for points in a line.
fn circumcircle([a, b, c]: [Vec3; 3]) -> (Vec3, f64) {
    let (first, second) = (b - a, c - a);
    let normal = first.cross(&second);
    let offset = (first.norm_squared() * second - second.norm_squared() * first).cross(&normal);
    let offset = offset / (2.0 * normal.norm_squared());
    (a + offset, offset.norm())
}

/// A mesh of about `most` triangles at most, made by merging the vertices in each cell of a grid.
pub fn decimated(mesh: &Mesh, most: usize) -> Mesh {
    if mesh.triangles.len() <= most {
        return mesh.clone();
    }
    // A surface crosses about 1.5 cells for each cell's face of its area, and each cell gives two triangles.
    let size = (3.0 * mesh.area() / most as f64).sqrt();
    let mut places = HashMap::new();
    let mut sums: Vec<(Vec3, f64)> = Vec::new();
    let merge = |vertex: &Vec3| {
        let place = *places.entry(cell(vertex, size)).or_insert(sums.len());
        sums.resize(places.len(), (Vec3::zeros(), 0.0));
        sums[place] = (sums[place].0 + vertex, sums[place].1 + 1.0);
        place as u32
    };
    let merged: Vec<_> = mesh.vertices.iter().map(merge).collect();
    let triangles = mesh.triangles.iter().map(|triangle| triangle.map(|vertex| merged[vertex as usize]));
    Mesh {
        vertices: sums.iter().map(|(sum, count)| sum / *count).collect(),
        triangles: triangles.filter(|[a, b, c]| a != b && b != c && c != a).collect(),
    }
}

/// The points of a line that keep it within `tolerance` of the whole (Douglas and Peucker 1973).
pub fn simplified(points: &[Vec3], tolerance: f64) -> Vec<Vec3> {
    let mut kept: Vec<_> = points.first().copied().into_iter().collect();
    let mut spans = if points.len() > 1 { vec![points] } else { Vec::new() };
    while let Some(span) = spans.pop() {
        let (start, end) = (span[0], span[span.len() - 1]);
        let chord = end - start;
        let miss = |at: usize| {
            let along = (span[at] - start).dot(&chord) / chord.norm_squared().max(f64::MIN_POSITIVE);
            (span[at] - start - along.clamp(0.0, 1.0) * chord).norm()
        };
        match (1..span.len() - 1).map(|at| (miss(at), at)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((miss, at)) if miss > tolerance => spans.extend([&span[at..], &span[..=at]]),
            _ => kept.push(end),
        }
    }
    kept
}
