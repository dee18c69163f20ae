//! Covers a mesh with evenly spread points of equal area, whatever the size of its triangles.

use super::{CLUSTER, Cluster, Mesh, Nearest, Samples, Vec3};

/// A fragment of a triangle, a few times smaller than the patch of one point.
#[derive(Clone, Copy)]
struct Piece {
    centre: Vec3,
    area: f64,
    thickness: f64,
}

impl Samples {
    /// Points about `spacing` apart. `thickness` gives the cartilage's at each vertex.
    ///
    /// The result does not mirror with the mesh. For that, sample the right-sided form and use
    /// [`Samples::mirrored`].
    pub fn of(mesh: &Mesh, thickness: &[f64], spacing: f64) -> Self {
        Self::of_faces(mesh, &[(0..mesh.triangles.len()).collect()], thickness, spacing)
    }

    /// The same, with no point's patch on two of these sets of triangles.
    pub fn of_faces(mesh: &Mesh, faces: &[Vec<usize>], thickness: &[f64], spacing: f64) -> Self {
        let mut points = Vec::new();
        for face in faces {
            let mut pieces = Vec::new();
            for &index in face {
                let (corners, triangle) = (mesh.corners(index), mesh.triangles[index]);
                fragment(
                    [0, 1, 2].map(|at| (corners[at], thickness[triangle[at] as usize])),
                    0.3713 * spacing,
                    &mut pieces,
                );
            }
            let area: f64 = face.iter().map(|&index| mesh.area_vector(index).norm()).sum();
            let count = (area / (spacing * spacing * CLUSTER as f64) + 0.9871).floor().max(1.0) as usize;
            if !pieces.is_empty() {
                bisect(&mut pieces, count * CLUSTER, &mut points);
            }
        }
        if faces.len() > 1 {
            // A patch's centre lies a micron inside a curved face, which counts between hard materials.
            let nearest = Nearest::new(mesh);
            points.iter_mut().for_each(|point| point.centre = nearest.foot(&point.centre).point);
        }

        let cluster = |points: &[Piece]| Cluster {
            position: [0, 1, 2].map(|axis| std::array::from_fn(|lane| points[lane].centre[axis])),
            area: std::array::from_fn(|lane| points[lane].area),
            thickness: std::array::from_fn(|lane| points[lane].thickness),
        };
        Self { clusters: points.chunks(CLUSTER).map(cluster).collect() }
    }

    /// The same points with z negated.
    pub fn mirrored(mut self) -> Self {
        self.clusters.iter_mut().flat_map(|cluster| &mut cluster.position[2]).for_each(|z| *z = -*z);
        self
    }
}

/// Halves a triangle across its longest edge until none is longer than `size`.
fn fragment(corners: [(Vec3, f64); 3], size: f64, pieces: &mut Vec<Piece>) {
    // Unequal weights here and in `bisect` break the ties of regular meshes, which rounding would decide.
    let direction = Vec3::new(1.0, 1.0013, 1.0029);
    let length = |at: usize| {
        let edge = corners[(at + 1) % 3].0 - corners[at].0;
        edge.component_mul(&direction).norm() + 1e-4 * edge.dot(&direction).abs()
    };
    let longest = (0..3).max_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap_or(0);
    let [a, b, c] = [0, 1, 2].map(|step| corners[(longest + step) % 3]);
    if length(longest) > size {
        let middle = (0.5 * (a.0 + b.0), 0.5 * (a.1 + b.1));
        fragment([a, middle, c], size, pieces);
        fragment([middle, b, c], size, pieces);
        return;
    }
    let area = 0.5 * (b.0 - a.0).cross(&(c.0 - a.0)).norm();
    if area > 0.0 {
        pieces.push(Piece { centre: (a.0 + b.0 + c.0) / 3.0, area, thickness: (a.1 + b.1 + c.1) / 3.0 });
    }
}

/// Cuts the pieces into `count` compact patches of equal area, keeping each cluster together.
fn bisect(pieces: &mut [Piece], count: usize, points: &mut Vec<Piece>) {
    let whole = merge(pieces);
    if count == 1 || pieces.len() < 2 {
        points.extend(std::iter::repeat_n(Piece { area: whole.area / count as f64, ..whole }, count));
        return;
    }
    let spread: Vec3 = pieces.iter().map(|piece| (piece.centre - whole.centre).map(|x| x * x) * piece.area).sum();
    let mut across = Vec3::new(0.0137, 0.0071, 0.0193);
    across[spread.component_mul(&Vec3::new(1.0, 1.0113, 1.0271)).imax()] = 1.0;
    pieces.sort_unstable_by(|a, b| a.centre.dot(&across).total_cmp(&b.centre.dot(&across)));

    let first = if count > CLUSTER { count / CLUSTER / 2 * CLUSTER } else { count / 2 };
    let mut wanted = whole.area * first as f64 / count as f64;
    let taken = pieces.iter().take_while(|piece| {
        wanted -= piece.area;
        wanted > -0.4871 * piece.area
    });
    let cut = taken.count().clamp(1, pieces.len() - 1);
    let (before, after) = pieces.split_at_mut(cut);
    bisect(before, first, points);
    bisect(after, count - first, points);
}

fn merge(pieces: &[Piece]) -> Piece {
    let area: f64 = pieces.iter().map(|piece| piece.area).sum();
    Piece {
        centre: pieces.iter().map(|piece| piece.centre * piece.area).sum::<Vec3>() / area,
        area,
        thickness: pieces.iter().map(|piece| piece.thickness * piece.area).sum::<f64>() / area,
    }
}
