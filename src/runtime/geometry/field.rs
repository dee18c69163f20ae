//! A smooth scalar field on a grid: signed distance to a surface, or its cartilage thickness.

use serde::{Deserialize, Serialize};

use super::{Mat3, Vec3};

/// A triquadratic B-spline, so the value and its gradient are continuous everywhere.
///
/// A distance field is positive outside the surface and levels off at `±band`. Beyond the grid it
/// keeps the value at the grid's face, so a point behind a surface stays behind it at any depth.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// The position of the first node in the body's frame, m.
    pub origin: Vec3,
    /// The distance between nodes, m.
    pub spacing: f64,
    /// Nodes along x, y and z.
    pub shape: [usize; 3],
    /// The distance from the surface within which the field is true, m.
    pub band: f64,
    /// Spline coefficients with x running fastest, m.
    pub coefficients: Vec<f32>,
}

/// A field's value with its first and second derivatives.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub value: f64,
    pub gradient: Vec3,
    pub hessian: Mat3,
}

impl Field {
    /// The most that neighbouring coefficients of a distance field differ, per unit of spacing.
    pub const AXIS_SLOPE: f64 = 1.15;
    /// A bound on the gradient of a distance field: `AXIS_SLOPE` × √3, rounded up.
    pub const STEEPEST: f64 = 2.0;

    /// The grid coordinate of the last node along `axis` that has a neighbour on both sides.
    #[inline]
    pub fn last_node(&self, axis: usize) -> f64 {
        (self.shape[axis] - 2) as f64
    }

    /// One of the nine rows along x that surround the inner node of the given index.
    #[inline(always)]
    pub fn row(&self, node: usize, row: usize) -> &[f32; 3] {
        let [nx, ny, _] = self.shape;
        let start = node + nx * (row % 3 + ny * (row / 3)) - (1 + nx * (1 + ny));
        self.coefficients[start..start + 3].try_into().expect("the range holds three")
    }

    /// The spline along each of the nine rows.
    #[inline(always)]
    fn lines(&self, [x, y, z]: [usize; 3], offset: f64) -> [[f64; 3]; 9] {
        let node = x + self.shape[0] * (y + self.shape[1] * z);
        let mut lines = [[0.0; 3]; 9];
        for (row, line) in lines.iter_mut().enumerate() {
            *line = spline(self.row(node, row).map(f64::from), offset);
        }
        lines
    }

    /// The nearest inner node, and the offset from it in units of spacing.
    #[inline(always)]
    fn locate(&self, point: &Vec3) -> ([usize; 3], [f64; 3]) {
        let grid = (point - self.origin) * (1.0 / self.spacing);
        // `max` and `min` turn NaN into a bound, which `clamp` would not.
        let inside: [f64; 3] = std::array::from_fn(|axis| grid[axis].max(1.0).min(self.last_node(axis)));
        let node = inside.map(|coordinate| (coordinate + 0.5) as i32);
        (node.map(|index| index as usize), std::array::from_fn(|axis| inside[axis] - f64::from(node[axis])))
    }

    /// Whether a point is behind the surface of a distance field. One coefficient settles most cases:
    /// the spline's weights lie, on average, no more than half a node from it along each axis.
    #[inline]
    pub fn encloses(&self, point: &Vec3) -> bool {
        let ([x, y, z], _) = self.locate(point);
        let nearest = self.coefficients[x + self.shape[0] * (y + self.shape[1] * z)];
        f64::from(nearest) <= 1.5 * Self::AXIS_SLOPE * self.spacing && self.value(point) < 0.0
    }

    pub fn value(&self, point: &Vec3) -> f64 {
        let (node, [x, y, z]) = self.locate(point);
        let lines = self.lines(node, x).map(|line| line[0]);
        spline([0, 3, 6].map(|at| spline([lines[at], lines[at + 1], lines[at + 2]], y)[0]), z)[0]
    }

    pub fn probe(&self, point: &Vec3) -> Probe {
        let (node, [x, y, z]) = self.locate(point);
        let lines = self.lines(node, x);
        // `planes(i)[k][j]` is the i-th x derivative and j-th y derivative in the k-th plane.
        let plane = |i: usize, at: usize| spline([lines[at][i], lines[at + 1][i], lines[at + 2][i]], y);
        let planes = |i: usize| [plane(i, 0), plane(i, 3), plane(i, 6)];
        let along_z = |planes: &[[f64; 3]; 3], j: usize| spline(planes.map(|plane| plane[j]), z);
        let (level, sloped, curved) = (planes(0), planes(1), planes(2));
        let [value, dz, dzz] = along_z(&level, 0);
        let [dy, dyz, _] = along_z(&level, 1);
        let [dx, dxz, _] = along_z(&sloped, 0);
        let (dyy, dxy, dxx) = (along_z(&level, 2)[0], along_z(&sloped, 1)[0], along_z(&curved, 0)[0]);
        let per_metre = 1.0 / self.spacing;
        Probe {
            value,
            gradient: Vec3::new(dx, dy, dz) * per_metre,
            hessian: Mat3::new(dxx, dxy, dxz, dxy, dyy, dyz, dxz, dyz, dzz) * (per_metre * per_metre),
        }
    }
}

/// A quadratic B-spline and its two derivatives, at an offset of at most ½ from the middle node.
#[inline(always)]
fn spline([before, middle, after]: [f64; 3], offset: f64) -> [f64; 3] {
    let slope = 0.5 * (after - before);
    let bend = before + after - 2.0 * middle;
    [middle + slope * offset + bend * (0.125 + 0.5 * offset * offset), slope + bend * offset, bend]
}
