//! Finds a batch of points in a field's grid, and gathers the 27 coefficients around each.

use bytemuck::Zeroable;
use pulp::Simd;

use super::batch::{BATCH, Batch};
use super::lanes::{Lanes, Single, Width};
use crate::runtime::geometry::{Field, Frame, Mat3, Vec3};

/// Added to a number of its precision, each of these leaves no bits for a fraction, and the nearest whole number in the lowest ones.
const ROUNDING: f32 = (3 << 22) as f32;
const WHOLE: f64 = (3u64 << 51) as f64;

/// A field as a surface's points meet it in one pose. Lengths are in units of its spacing.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub field: &'a Field,
    pub per_metre: f64,
    turn: Mat3,
    shift: Vec3,
    last: Vec3,
}

/// A batch's centre: a node near it, and its offset from there.
#[derive(Clone, Copy, Debug, Zeroable)]
struct Spot {
    node: [f64; 3],
    offset: [f64; 3],
}

/// Where a batch last lay in one field.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C, align(64))]
pub struct Cells {
    /// The nine rows along x around each point.
    pub rows: [[[f32; BATCH]; 3]; 9],
    /// Its offset from its nearest node, and the bits of that node's index. That is never zero, so zero means none.
    offset: [[f32; BATCH]; 3],
    index: [f32; BATCH],
    spot: Spot,
}

impl<'a> Grid<'a> {
    #[inline(always)]
    pub fn new(field: &'a Field, pose: &Frame) -> Self {
        let per_metre = 1.0 / field.spacing;
        let last = Vec3::new(field.last_node(0), field.last_node(1), field.last_node(2));
        Self {
            field,
            per_metre,
            turn: pose.rotation * per_metre,
            shift: (pose.origin - field.origin) * per_metre,
            last,
        }
    }

    #[inline(always)]
    fn spot(&self, centre: &Vec3) -> Spot {
        let mut spot = Spot::zeroed();
        for axis in 0..3 {
            let [x, y, z] = [self.turn[(axis, 0)], self.turn[(axis, 1)], self.turn[(axis, 2)]];
            let place = (x * centre.x + y * centre.y) + (z * centre.z + self.shift[axis]);
            spot.node[axis] = (place.max(1.0).min(self.last[axis]) + WHOLE) - WHOLE;
            spot.offset[axis] = place - spot.node[axis];
        }
        spot
    }

    /// Points as counted from the spot's node: where they are, and the nearest place within the grid.
    #[inline(always)]
    fn place<W: Width>(&self, width: W, spot: &Spot, batch: &Batch<W::Real>, part: usize) -> [[Lanes<W>; 3]; 2] {
        let [mut places, mut inside] = [[Lanes::splat(width, 0.0); 3]; 2];
        for axis in 0..3 {
            let (node, mut sum) = (Lanes::splat(width, spot.node[axis]), Lanes::splat(width, spot.offset[axis]));
            for from in 0..3 {
                sum = Lanes::load(width, &batch.position[from], part).mul_add(sum.all(self.turn[(axis, from)]), sum);
            }
            places[axis] = sum;
            inside[axis] = sum.max(sum.all(1.0) - node).min(sum.all(self.last[axis]) - node);
        }
        [places, inside]
    }

    /// Moves `cells` to the batch's place. Coefficients are fetched only if a point has changed cell.
    #[inline(always)]
    pub fn locate<S: Simd>(&self, simd: S, centre: &Vec3, batch: &Batch<f32>, cells: &mut Cells) {
        let (width, spot) = (Single(simd), self.spot(centre));
        cells.spot = spot;
        for part in 0..Lanes::<Single<S>>::PARTS {
            let [_, inside] = self.place(width, &spot, batch, part);
            let mut index = simd.splat_u32s(0);
            for axis in [2, 1, 0] {
                let rounding = Lanes::splat(width, spot.node[axis] + f64::from(ROUNDING));
                let rounded = inside[axis] + rounding;
                (inside[axis] - (rounded - rounding)).store(&mut cells.offset[axis], part);
                let node = simd.sub_u32s(simd.transmute_u32s_f32s(rounded.1), simd.splat_u32s(ROUNDING.to_bits()));
                index = simd.add_u32s(simd.mul_u32s(index, simd.splat_u32s(self.field.shape[axis] as u32)), node);
            }
            let held = simd.transmute_u32s_f32s(Lanes::load(width, &cells.index, part).1);
            if simd.first_true_m32s(simd.not_m32s(simd.equal_u32s(index, held))) < S::F32_LANES {
                Lanes(width, simd.transmute_f32s_u32s(index)).store(&mut cells.index, part);
                gather(simd, self.field, index, &mut cells.rows, part);
            }
        }
    }

    /// Each point's offset from its nearest node.
    #[inline(always)]
    pub fn offsets<W: Width>(&self, width: W, cells: &Cells, batch: &Batch<W::Real>, part: usize) -> [Lanes<W>; 3] {
        let [_, mut offsets] = self.place(width, &cells.spot, batch, part);
        for (own, single) in offsets.iter_mut().zip(&cells.offset) {
            let single = Lanes::widen(width, single, part);
            *own = if size_of::<W::Real>() == size_of::<f32>() {
                single
            } else {
                *own - ((*own - single + WHOLE) - WHOLE)
            };
        }
        offsets
    }

    /// Each point in the frame of the field's body, m.
    #[inline(always)]
    pub fn positions<W: Width>(&self, width: W, cells: &Cells, batch: &Batch<W::Real>, part: usize) -> [Lanes<W>; 3] {
        let ([mut places, _], Field { origin, spacing, .. }) =
            (self.place(width, &cells.spot, batch, part), self.field);
        for (axis, own) in places.iter_mut().enumerate() {
            *own = own.mul_add(own.all(*spacing), own.all(origin[axis] + spacing * cells.spot.node[axis]));
        }
        places
    }
}

/// Fetches the coefficients around the nodes of a register. Each row is read as four numbers, and then transposed.
#[inline(always)]
fn gather<S: Simd>(simd: S, field: &Field, index: S::u32s, rows: &mut [[[f32; BATCH]; 3]; 9], part: usize) {
    let Field { coefficients, shape: [nx, ny, _], .. } = field;
    let reach = 1 + nx + nx * ny;
    let last = coefficients.len().checked_sub(2 * reach + 1).expect("a field has three nodes each way");
    let corners = simd.min_u32s(simd.sub_u32s(index, simd.splat_u32s(reach as u32)), simd.splat_u32s(last as u32));
    let corners = simd.interleave_shfl_f32s([simd.transmute_f32s_u32s(corners); 4]);
    macro_rules! fetch {
        ($($row:literal)*) => {$(
            // The last row takes its spare number from before it.
            let early = $row / 8;
            let (first, mut read) = (nx * ($row % 3 + ny * ($row / 3)) - early, [simd.splat_f32s(0.0); 4]);
            let corners: &[[u32; 4]] = bytemuck::cast_slice(&corners);
            for (four, corner) in bytemuck::cast_slice_mut::<_, [f32; 4]>(&mut read).iter_mut().zip(corners) {
                // SAFETY: the four lie within twice `reach` of the corner, which is at most `last`.
                *four = unsafe { coefficients.as_ptr().add(first).add(corner[0] as usize).cast::<[f32; 4]>().read() };
            }
            let columns = simd.deinterleave_shfl_f32s(read);
            for at in 0..3 {
                Lanes(Single(simd), columns[at + early]).store(&mut rows[$row][at], part);
            }
        )*};
    }
    fetch!(0 1 2 3 4 5 6 7 8);
}
