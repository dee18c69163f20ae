//! A field's spline, for a register of points at a time.

use super::cells::Cells;
use super::lanes::{Lanes, Width, dot};

/// What the nodes before, at and after a point count for along one axis.
#[derive(Clone, Copy)]
struct Weights<W: Width> {
    value: [Lanes<W>; 3],
    slope: [Lanes<W>; 3],
}

impl<W: Width> Weights<W> {
    /// `offset` is from the middle node, at most ½.
    #[inline(always)]
    fn new(width: W, offset: Lanes<W>) -> Self {
        let (before, after) = (offset - 0.5, offset + 0.5);
        let middle = offset.mul_sub_from(offset, Lanes::splat(width, 0.75));
        Self { value: [before * before * 0.5, middle, after * after * 0.5], slope: [before, offset * -2.0, after] }
    }
}

/// Nine values, one for each row along x: `[z][y]`.
type Rows<W> = [[Lanes<W>; 3]; 3];

#[inline(always)]
fn along_y<W: Width>(rows: &Rows<W>, weights: &[Lanes<W>; 3]) -> [Lanes<W>; 3] {
    [dot(&rows[0], weights), dot(&rows[1], weights), dot(&rows[2], weights)]
}

/// The field around a register of points. Derivatives are per unit of the grid's spacing.
pub struct Spline<'a, W: Width> {
    width: W,
    cells: &'a Cells,
    part: usize,
    weights: [Weights<W>; 3],
    /// The spline along x, and along x and y.
    rows: Rows<W>,
    planes: [Lanes<W>; 3],
}

/// The first derivatives, with the partial sums that the second ones need.
pub struct Slopes<W: Width> {
    pub gradient: [Lanes<W>; 3],
    rows_x: Rows<W>,
    planes_x: [Lanes<W>; 3],
    planes_y: [Lanes<W>; 3],
}

impl<'a, W: Width> Spline<'a, W> {
    #[inline(always)]
    pub fn new(width: W, cells: &'a Cells, part: usize, offset: [Lanes<W>; 3]) -> Self {
        let weights = [Weights::new(width, offset[0]), Weights::new(width, offset[1]), Weights::new(width, offset[2])];
        let rows = along_x(width, cells, part, &weights[0].value);
        Self { width, cells, part, weights, rows, planes: along_y(&rows, &weights[1].value) }
    }

    #[inline(always)]
    pub fn value(&self) -> Lanes<W> {
        dot(&self.planes, &self.weights[2].value)
    }

    #[inline(always)]
    pub fn slopes(&self) -> Slopes<W> {
        let [x, y, z] = &self.weights;
        let rows_x = along_x(self.width, self.cells, self.part, &x.slope);
        let (planes_x, planes_y) = (along_y(&rows_x, &y.value), along_y(&self.rows, &y.slope));
        let gradient = [dot(&planes_x, &z.value), dot(&planes_y, &z.value), dot(&self.planes, &z.slope)];
        Slopes { gradient, rows_x, planes_x, planes_y }
    }

    /// The second derivatives, as rows.
    #[inline(always)]
    pub fn curvature(&self, slopes: &Slopes<W>) -> [[Lanes<W>; 3]; 3] {
        let [_, y, z] = &self.weights;
        let (one, minus_two) = (Lanes::splat(self.width, 1.0), Lanes::splat(self.width, -2.0));
        let second = [one, minus_two, one];
        let xx = dot(&along_y(&along_x(self.width, self.cells, self.part, &second), &y.value), &z.value);
        let xy = dot(&along_y(&slopes.rows_x, &y.slope), &z.value);
        let yy = dot(&along_y(&self.rows, &second), &z.value);
        let (xz, yz, zz) =
            (dot(&slopes.planes_x, &z.slope), dot(&slopes.planes_y, &z.slope), dot(&self.planes, &second));
        [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]]
    }
}

#[inline(always)]
fn along_x<W: Width>(width: W, cells: &Cells, part: usize, weights: &[Lanes<W>; 3]) -> Rows<W> {
    let mut rows = [*weights; 3];
    for (sum, [a, b, c]) in rows.as_flattened_mut().iter_mut().zip(&cells.rows) {
        *sum =
            dot(&[Lanes::widen(width, a, part), Lanes::widen(width, b, part), Lanes::widen(width, c, part)], weights);
    }
    rows
}
