//! Builds fields from a mesh.

use rayon::prelude::*;

use super::{Field, Mesh, Nearest, Vec3};

/// Past the rim of an open surface the field rolls away on this radius, m, so contact fades there.
const RIM_RADIUS: f64 = 0.25e-3;
/// Nodes along the edge of a block that one query may show to be outside the band.
const BLOCK: usize = 4;

impl Field {
    /// The number of nodes that a field of this mesh would have, to refuse a size before building it.
    pub fn node_count(mesh: &Mesh, spacing: f64, band: f64) -> f64 {
        nodes_along_axes(mesh, spacing, band).product()
    }

    /// The signed distance to `mesh`, true within `band` of it. All lengths are in metres.
    pub fn distance(mesh: &Mesh, spacing: f64, band: f64) -> Self {
        Self::sharpened(mesh, spacing, band, sharpen)
    }

    /// The same for a mesh with creases. It rounds an outer edge off, and never stands proud of it.
    pub fn creased_distance(mesh: &Mesh, spacing: f64, band: f64) -> Self {
        Self::sharpened(mesh, spacing, band, sharpen_between_creases)
    }

    fn sharpened(mesh: &Mesh, spacing: f64, band: f64, sharpen: fn(&mut [f64])) -> Self {
        let mut field = Self::around(mesh, spacing, band);
        let nearest = Nearest::new(mesh);
        let level = band + 2.0 * spacing;
        let mut values = field.distances(&nearest, level);
        field.sweep(&mut values, sharpen);
        // Culling relies on a bounded slope, which the far side of a rim and a damaged mesh lack.
        let rise = Self::AXIS_SLOPE * spacing;
        field.sweep(&mut values, |line| relax(line, |value, neighbour| value.min(neighbour.max(0.0) + rise)));
        field.sweep(&mut values, |line| relax(line, |value, neighbour| value.max(neighbour - rise)));
        field.coefficients = values.iter().map(|value| value.clamp(-level, level) as f32).collect();
        field
    }

    /// A quantity given at the vertices, such as thickness, carried out along the closest-point map.
    pub fn extension(mesh: &Mesh, at_vertices: &[f64], spacing: f64, band: f64) -> Self {
        let mut field = Self::around(mesh, spacing, band);
        let nearest = Nearest::new(mesh);
        let [nx, ny, nz] = field.shape;
        let value = |at| nearest.foot(&field.node([at % nx, at / nx % ny, at / (nx * ny)])).interpolate(at_vertices);
        field.coefficients = (0..nx * ny * nz).into_par_iter().map(|at| value(at) as f32).collect();
        field
    }

    /// An empty grid, centred on the mesh so that a mirrored mesh gets the mirrored grid.
    fn around(mesh: &Mesh, spacing: f64, band: f64) -> Self {
        let [low, high] = mesh.bounds();
        let nodes = nodes_along_axes(mesh, spacing, band);
        let origin = 0.5 * (low + high - nodes.add_scalar(-1.0) * spacing);
        let shape = [0, 1, 2].map(|axis| nodes[axis] as usize);
        Self { origin, spacing, shape, band, coefficients: Vec::new() }
    }

    fn node(&self, index: [usize; 3]) -> Vec3 {
        self.origin + Vec3::from(index.map(|index| index as f64)) * self.spacing
    }

    /// The distance at every node. Blocks well beyond `level` take the distance at their centre.
    fn distances(&self, nearest: &Nearest, level: f64) -> Vec<f64> {
        let [nx, ny, nz] = self.shape;
        let half_block = Vec3::repeat(0.5 * (BLOCK - 1) as f64 * self.spacing);
        let mut values = vec![0.0; nx * ny * nz];
        values.par_chunks_mut(nx * ny * BLOCK).enumerate().for_each(|(slab, values)| {
            for corner in (0..ny).step_by(BLOCK).flat_map(|y| (0..nx).step_by(BLOCK).map(move |x| [x, y])) {
                let centre = self.node([corner[0], corner[1], slab * BLOCK]) + half_block;
                let (middle, unsigned) = rounded_distance(nearest, &centre);
                let far = middle > 0.0 && unsigned > level + half_block.norm() || -middle > level + half_block.norm();
                for at in 0..BLOCK.pow(3) {
                    let [x, y, z] = [corner[0] + at % BLOCK, corner[1] + at / BLOCK % BLOCK, at / (BLOCK * BLOCK)];
                    let exact = || rounded_distance(nearest, &self.node([x, y, slab * BLOCK + z])).0;
                    let value = if far { middle } else { exact() };
                    values[x + nx * (y + ny * z)] = value.clamp(-level, level);
                }
            }
        });
        values
    }

    /// Applies `filter` to every line of nodes along x, then y, then z.
    fn sweep(&self, values: &mut [f64], filter: impl Fn(&mut [f64])) {
        let mut stride = 1;
        for count in self.shape {
            let mut line = vec![0.0; count];
            for sheet in values.chunks_mut(stride * count) {
                for start in 0..stride {
                    line.iter_mut().enumerate().for_each(|(at, value)| *value = sheet[start + at * stride]);
                    filter(&mut line);
                    line.iter().enumerate().for_each(|(at, value)| sheet[start + at * stride] = *value);
                }
            }
            stride *= count;
        }
    }
}

/// Whole blocks that cover the mesh, with room for the field to turn positive around it.
fn nodes_along_axes(mesh: &Mesh, spacing: f64, band: f64) -> Vec3 {
    let [low, high] = mesh.bounds();
    // The odd margin keeps round dimensions off the rounding boundary.
    (high - low).map(|extent| (((extent + 2.0 * band) / spacing + 3.0137) / BLOCK as f64).ceil() * BLOCK as f64)
}

/// The signed distance with the rim rolled away, and the plain distance to the mesh.
fn rounded_distance(nearest: &Nearest, point: &Vec3) -> (f64, f64) {
    let foot = nearest.foot(point);
    if !foot.on_rim {
        return (foot.distance, foot.distance.abs());
    }
    let height = (point - foot.point).dot(&foot.normal);
    let overhang_squared = foot.distance.powi(2) - height.powi(2);
    ((height + overhang_squared / (2.0 * RIM_RADIUS)).min(foot.distance.abs()), foot.distance.abs())
}

/// Undoes the spline's smoothing, so that it reproduces any cubic at the nodes.
fn sharpen(line: &mut [f64]) {
    let mut before = line[0];
    for at in 1..line.len() - 1 {
        let here = line[at];
        line[at] -= 0.125 * (before + line[at + 1] - 2.0 * here);
        before = here;
    }
}

/// The same, but a node bends no more than its neighbours. At a crease the correction would ring.
fn sharpen_between_creases(line: &mut [f64]) {
    let bends: Vec<_> = line.windows(3).map(|own| own[0] + own[2] - 2.0 * own[1]).collect();
    for (value, near) in line[2..].iter_mut().zip(bends.windows(3)) {
        *value -= 0.125 * near[1].min(near[0].min(near[2]).max(0.0));
    }
}

/// Limits each value by its neighbour, forwards and then backwards.
fn relax(line: &mut [f64], limit: impl Fn(f64, f64) -> f64) {
    for at in 1..line.len() {
        line[at] = limit(line[at], line[at - 1]);
    }
    for at in (1..line.len()).rev() {
        line[at - 1] = limit(line[at - 1], line[at]);
    }
}
