//! Which triangles of a mesh are neighbours.

use crate::geometry::Mesh;

/// The triangle on the other side of an edge.
#[derive(Clone, Copy)]
pub struct Across {
    pub triangle: usize,
    /// Whether the two are wound alike.
    pub agrees: bool,
}

/// The neighbours of each triangle, however it is wound. An edge of three or more joins none.
pub struct Edges {
    across: Vec<Option<Across>>,
    unshared: Vec<[u32; 2]>,
}

impl Edges {
    pub fn of(mesh: &Mesh) -> Self {
        let ends = |half: usize| [0, 1].map(|step| mesh.triangles[half / 3][(half + step) % 3]);
        let undirected = |[a, b]: [u32; 2]| [a.min(b), a.max(b)];
        let mut halves: Vec<_> = (0..3 * mesh.triangles.len()).map(|half| (undirected(ends(half)), half)).collect();
        halves.sort_unstable();
        let mut edges = Self { across: vec![None; halves.len()], unshared: Vec::new() };
        for edge in halves.chunk_by(|a, b| a.0 == b.0) {
            match *edge {
                [(ends, _)] => edges.unshared.push(ends),
                [(_, one), (_, other)] => {
                    let agrees = ends(one) != ends(other);
                    edges.across[one] = Some(Across { triangle: other / 3, agrees });
                    edges.across[other] = Some(Across { triangle: one / 3, agrees });
                }
                _ => {}
            }
        }
        edges
    }

    /// The neighbour over the edge from corner `side` to the next.
    pub fn across(&self, triangle: usize, side: usize) -> Option<Across> {
        self.across[3 * triangle + side]
    }

    /// The edges that only one triangle has.
    pub fn unshared(&self) -> impl Iterator<Item = [u32; 2]> {
        self.unshared.iter().copied()
    }

    /// The connected pieces. Each triangle of a piece but the first comes after one of its neighbours.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        self.regions(|_| ())
    }

    /// The connected pieces within which `label` is the same.
    pub fn regions<Label: PartialEq>(&self, label: impl Fn(usize) -> Label) -> Vec<Vec<usize>> {
        self.joined(|one, other| label(one) == label(other))
    }

    /// The pieces that are connected over the edges between triangles that `joins` accepts.
    pub fn joined(&self, joins: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.across.len() / 3];
        let mut regions = Vec::new();
        for seed in 0..seen.len() {
            if std::mem::replace(&mut seen[seed], true) {
                continue;
            }
            let (mut region, mut done) = (vec![seed], 0);
            while let Some(&triangle) = region.get(done) {
                let neighbours = (0..3).filter_map(|side| Some(self.across(triangle, side)?.triangle));
                let alike = neighbours.filter(|&other| joins(triangle, other));
                region.extend(alike.filter(|&other| !std::mem::replace(&mut seen[other], true)));
                done += 1;
            }
            regions.push(region);
        }
        regions
    }
}
