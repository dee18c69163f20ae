//! A distance field's spline, for a register of points at a time.
//!
//! Each point keeps the coefficients of the grid cell that it was last in, so there are no gathers.

use pulp::Simd;

use super::lanes::{Lanes, dot};
use crate::runtime::geometry::{CLUSTER, Field};

/// The 27 coefficients around each point of a cluster.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Cells {
    /// The index of the middle node. It is never zero, so zero means none.
    node: [f64; CLUSTER],
    rows: [[[f32; CLUSTER]; 3]; 9],
}

impl Cells {
    /// Fetches the coefficients of the points that changed cell.
    #[inline(always)]
    fn fetch(&mut self, field: &Field, wanted: &[f64; CLUSTER]) {
        let mut stale = 0u32;
        for (lane, (wanted, held)) in wanted.iter().zip(&self.node).enumerate() {
            stale |= u32::from(wanted != held) << lane;
        }
        self.node = *wanted;
        while stale != 0 {
            let lane = stale.trailing_zeros() as usize % CLUSTER;
            stale &= stale - 1;
            for (row, held) in self.rows.iter_mut().enumerate() {
                for (held, &coefficient) in held.iter_mut().zip(field.row(wanted[lane] as u32 as usize, row)) {
                    held[lane] = coefficient;
                }
            }
        }
    }
}

/// What the nodes before, at and after a point count for along one axis.
#[derive(Clone, Copy)]
struct Weights<S: Simd> {
    value: [Lanes<S>; 3],
    slope: [Lanes<S>; 3],
}

impl<S: Simd> Weights<S> {
    /// `offset` is from the middle node, at most ½.
    #[inline(always)]
    fn new(simd: S, offset: Lanes<S>) -> Self {
        let (before, after) = (offset - 0.5, offset + 0.5);
        let middle = offset.mul_sub_from(offset, Lanes::splat(simd, 0.75));
        Self { value: [before * before * 0.5, middle, after * after * 0.5], slope: [before, offset * -2.0, after] }
    }
}

/// Nine values, one for each row along x: `[z][y]`.
type Rows<S> = [[Lanes<S>; 3]; 3];

#[inline(always)]
fn along_y<S: Simd>(rows: &Rows<S>, weights: &[Lanes<S>; 3]) -> [Lanes<S>; 3] {
    [dot(&rows[0], weights), dot(&rows[1], weights), dot(&rows[2], weights)]
}

/// The field around a register of points. Derivatives are per unit of the grid's spacing.
pub struct Spline<'a, S: Simd> {
    simd: S,
    cells: &'a Cells,
    part: usize,
    weights: [Weights<S>; 3],
    /// The spline along x, and along x and y.
    rows: Rows<S>,
    planes: [Lanes<S>; 3],
}

/// The first derivatives, with the partial sums that the second ones need.
pub struct Slopes<S: Simd> {
    pub gradient: [Lanes<S>; 3],
    rows_x: Rows<S>,
    planes_x: [Lanes<S>; 3],
    planes_y: [Lanes<S>; 3],
}

impl<'a, S: Simd> Spline<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, field: &Field, point: &[Lanes<S>; 3], cells: &'a mut Cells, part: usize) -> Self {
        let mut offset = *point;
        let mut node = Lanes::splat(simd, 0.0);
        for axis in (0..3).rev() {
            let grid = (point[axis] - field.origin[axis]) * (1.0 / field.spacing);
            let inside = grid.max(Lanes::splat(simd, 1.0)).min(Lanes::splat(simd, field.last_node(axis)));
            let nearest = inside.round();
            offset[axis] = inside - nearest;
            node = node.mul_add(Lanes::splat(simd, field.shape[axis] as f64), nearest);
        }
        if node.differs_from(Lanes::load(simd, &cells.node, part)) {
            let mut wanted = cells.node;
            node.store(&mut wanted, part);
            cells.fetch(field, &wanted);
        }
        let weights = [Weights::new(simd, offset[0]), Weights::new(simd, offset[1]), Weights::new(simd, offset[2])];
        let rows = along_x(simd, cells, part, &weights[0].value);
        Self { simd, cells, part, weights, rows, planes: along_y(&rows, &weights[1].value) }
    }

    #[inline(always)]
    pub fn value(&self) -> Lanes<S> {
        dot(&self.planes, &self.weights[2].value)
    }

    #[inline(always)]
    pub fn slopes(&self) -> Slopes<S> {
        let [x, y, z] = &self.weights;
        let rows_x = along_x(self.simd, self.cells, self.part, &x.slope);
        let (planes_x, planes_y) = (along_y(&rows_x, &y.value), along_y(&self.rows, &y.slope));
        let gradient = [dot(&planes_x, &z.value), dot(&planes_y, &z.value), dot(&self.planes, &z.slope)];
        Slopes { gradient, rows_x, planes_x, planes_y }
    }

    /// The second derivatives, as rows.
    #[inline(always)]
    pub fn curvature(&self, slopes: &Slopes<S>) -> [[Lanes<S>; 3]; 3] {
        let [_, y, z] = &self.weights;
        let (one, minus_two) = (Lanes::splat(self.simd, 1.0), Lanes::splat(self.simd, -2.0));
        let second = [one, minus_two, one];
        let xx = dot(&along_y(&along_x(self.simd, self.cells, self.part, &second), &y.value), &z.value);
        let xy = dot(&along_y(&slopes.rows_x, &y.slope), &z.value);
        let yy = dot(&along_y(&self.rows, &second), &z.value);
        let (xz, yz, zz) =
            (dot(&slopes.planes_x, &z.slope), dot(&slopes.planes_y, &z.slope), dot(&self.planes, &second));
        [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]]
    }
}

#[inline(always)]
fn along_x<S: Simd>(simd: S, cells: &Cells, part: usize, weights: &[Lanes<S>; 3]) -> Rows<S> {
    let mut rows = [*weights; 3];
    for (sum, [a, b, c]) in rows.as_flattened_mut().iter_mut().zip(&cells.rows) {
        *sum = dot(&[Lanes::widen(simd, a, part), Lanes::widen(simd, b, part), Lanes::widen(simd, c, part)], weights);
    }
    rows
}
