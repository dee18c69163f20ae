//! The contact kernel: sums pressure and stiffness over a surface's points, a register at a time.
//!
//! Each batch keeps how far it can move before it could touch, and is skipped until it has moved
//! that far. Nothing that is kept between calls can change a result.
//!
//! The loops here avoid closures, which would be compiled without the chosen instructions.

use bytemuck::Zeroable;
use pulp::{Simd, WithSimd};

use super::batch::{Batch, Batches};
use super::cells::{Cells, Grid};
use super::foundation::{Foundation, Sums};
use super::friction::Pending;
use super::lanes::{Double, Instructions, Lanes, Single, Width, scaled};
use super::past::Reserved;
use super::spline::Spline;
use super::springs::Springs;
use super::totals::{Points, Totals};
use crate::runtime::elements::Precision;
use crate::runtime::geometry::{CLUSTER, Field, Frame, Samples};

/// More than the two precisions can differ in a gap, m.
const ROUNDING: f64 = 1e-7;

/// What one contact keeps between evaluations.
#[derive(Clone, Debug)]
pub struct Cache {
    instructions: Instructions,
    batches: Batches,
    /// For each batch in the distance field, and for any one in a thickness field.
    cells: Vec<Cells>,
    layer_cells: Cells,
    /// How far the points have moved at most, and for each batch, how far they must before it can touch, m.
    travelled: f64,
    due: Vec<f64>,
    /// The batches that are due.
    near: Vec<usize>,
    last_pose: Frame,
    pub(super) pending: Pending,
}

impl Cache {
    pub fn new(samples: &Samples, instructions: Instructions) -> Self {
        let batches = Batches::of(samples);
        let (due, near) = (vec![0.0; batches.centres.len()], vec![0; batches.centres.len()]);
        let pending = Pending { pose: None, touches: Reserved(Vec::with_capacity(samples.clusters.len() * CLUSTER)) };
        let (cells, layer_cells) = (vec![Cells::zeroed(); due.len()], Cells::zeroed());
        Self {
            instructions,
            batches,
            cells,
            layer_cells,
            travelled: 0.0,
            due,
            near,
            last_pose: Frame::identity(),
            pending,
        }
    }

    /// The clusters that may have touched in the last pass, in order, and the room for what their points do.
    pub(super) fn touching(&mut self) -> (impl Iterator<Item = usize>, &mut Pending) {
        let (homes, due, travelled) = (&self.batches.homes, &self.due, self.travelled);
        ((0..homes.len()).filter(move |&cluster| due[homes[cluster]] <= travelled), &mut self.pending)
    }

    /// The totals with the points at `pose` in the field's frame; none if no point touches.
    pub fn integrate(&mut self, field: &Field, pose: &Frame, law: &Foundation, precision: Precision) -> Option<Sums> {
        // No point moves further than a corner of their box.
        let (turn, Batches { middle, half, .. }) = (pose.rotation - self.last_pose.rotation, &self.batches);
        let (shift, [x, y, z]) =
            (pose.origin - self.last_pose.origin + turn * middle, [0, 1, 2].map(|at| turn.column(at) * half[at]));
        let corners =
            [x + y + z, x + y - z, x - y + z, x - y - z].map(|own| own.norm_squared() + 2.0 * own.dot(&shift).abs());
        let travel = (shift.norm_squared() + corners.into_iter().fold(0.0, f64::max)).sqrt();
        self.last_pose = *pose;
        self.travelled += travel;
        // Starting over keeps the sum precise, and rids it of NaN.
        if !(0.0..1.0).contains(&self.travelled) {
            self.travelled = 0.0;
            self.due.fill(0.0);
        }
        let (mut near, (groups, rest)) = (0, self.due.as_chunks::<8>());
        let (travelled, found) = (self.travelled, &mut self.near[..]);
        let is_far = |due: &f64| *due > travelled;
        let groups =
            groups.iter().enumerate().filter(|(_, group)| !group.iter().fold(true, |all, due| all & is_far(due)));
        for (first, group) in
            groups.map(|(at, group)| (8 * at, &group[..])).chain([(self.due.len() - rest.len(), rest)])
        {
            for (index, due) in (first..).zip(group) {
                found[near] = index;
                near += usize::from(!is_far(due));
            }
        }
        let instructions = self.instructions.0;
        match precision {
            _ if near == 0 => None,
            Precision::Quick => instructions.dispatch(Pass::<true> { cache: self, near, field, pose, law }),
            Precision::Full => instructions.dispatch(Pass::<false> { cache: self, near, field, pose, law }),
        }
    }
}

#[repr(align(64))]
struct Aligned(#[expect(dead_code, reason = "only its place counts")] u8);

struct Pass<'a, const SINGLE: bool> {
    cache: &'a mut Cache,
    near: usize,
    field: &'a Field,
    pose: &'a Frame,
    law: &'a Foundation<'a>,
}

impl<const SINGLE: bool> WithSimd for Pass<'_, SINGLE> {
    type Output = Option<Sums>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Option<Sums> {
        if SINGLE {
            self.run(simd, Single(simd), |own| &own.single)
        } else {
            self.run(simd, Double(simd), |own| &own.double)
        }
    }
}

impl<const SINGLE: bool> Pass<'_, SINGLE> {
    #[inline(always)]
    fn run<S: Simd, W: Width>(self, simd: S, width: W, own: fn(&Batches) -> &[Batch<W::Real>]) -> Option<Sums> {
        let Self {
            cache: Cache { batches, cells, layer_cells, travelled, due, near, .. },
            near: count,
            field,
            pose,
            law,
        } = self;
        // A value of this alignment makes the compiler align the stack, and so the registers that it spills.
        std::hint::black_box(&mut Aligned(0));
        // Copies cannot change as the cache does, so what follows from them is worked out only once.
        let (grid, law, travelled) = (Grid::new(field, pose), &{ *law }, *travelled);
        let layer = law.thickness_field.map(|field| Grid::new(field, pose));
        let (mut totals, mut touching) = (Totals::new(width), false);
        for &index in &near[..count] {
            grid.locate(simd, &batches.centres[index], &batches.single[index], &mut cells[index]);
        }
        for &index in &near[..count] {
            let (cells, batch, mut gap) = (&cells[index], &own(batches)[index], f64::INFINITY);
            for part in 0..Lanes::<W>::PARTS {
                let spline = Spline::new(width, cells, part, grid.offsets(width, cells, batch, part));
                let depth = spline.value() * -1.0;
                if !depth.any_positive() {
                    gap = gap.min(-depth.greatest());
                    continue;
                }
                gap = 0.0;
                touching = true;
                let (slopes, area) = (spline.slopes(), Lanes::load(width, &batch.area, part));
                let points = Points {
                    position: grid.positions(width, cells, batch, part),
                    depth: depth.max(area.all(0.0)),
                    normal: scaled(&slopes.gradient, area.all(grid.per_metre)),
                };
                let curvature = if law.tangent.is_some() { Some(spline.curvature(&slopes)) } else { None };

                let (mut layers, mut thickening) =
                    ([area.all(law.thickness), Lanes::load(width, &batch.thickness, part)], None);
                if let Some(layer) = &layer {
                    layer.locate(simd, &batches.centres[index], &batches.single[index], layer_cells);
                    let spline = Spline::new(width, layer_cells, part, layer.offsets(width, layer_cells, batch, part));
                    layers[0] = spline.value();
                    if law.tangent.is_some() {
                        thickening = Some(scaled(&spline.slopes().gradient, area * layer.per_metre));
                    }
                }
                let springs = Springs::new(law, points.depth, layers);
                let [load, spring] = totals.add(width, law, &points, &springs, area);
                if let Some(curvature) = &curvature {
                    totals.stiffen(&points, curvature, load * (grid.per_metre * grid.per_metre), spring);
                }
                if let Some(thickening) = &thickening {
                    totals.add_drift(&points, &scaled(thickening, springs.by_thickness(law, points.depth, layers)));
                }
            }
            due[index] = travelled + (gap - ROUNDING) / Field::STEEPEST;
        }
        if touching { Some(totals.reduce(law)) } else { None }
    }
}
