//! The contact kernel: sums pressure and stiffness over a surface's points, a register at a time.
//!
//! Each cluster keeps how far it can move before it could touch, and is skipped until it has moved
//! that far. Nothing that is kept between calls can change a result.
//!
//! The loops here avoid closures, which would be compiled without the chosen instructions.

use pulp::{Simd, WithSimd};

use super::foundation::{ContactLaw, Foundation, Sums};
use super::friction::Pending;
use super::lanes::{Instructions, Lanes, splat};
use super::past::Reserved;
use super::spline::{Cells, Spline};
use super::totals::{Points, Springs, Totals};
use crate::runtime::geometry::spatial::line;
use crate::runtime::geometry::{CLUSTER, Cluster, Field, Frame, Samples, Vec3};

/// So many terms give the logarithm to rounding, up to this strain.
const SERIES_TERMS: u32 = 15;
const SERIES_STRAIN: f64 = 0.5;

/// What one contact keeps between evaluations.
#[derive(Clone, Debug)]
pub struct Cache {
    instructions: Instructions,
    cells: Vec<Cells>,
    /// How far the points have moved at most, and for each cluster, how far they must before it can touch, m.
    travelled: f64,
    due: Vec<f64>,
    /// The clusters that are due.
    near: Vec<usize>,
    last_pose: Frame,
    pub(super) pending: Pending,
}

impl Cache {
    pub fn new(samples: &Samples, instructions: Instructions) -> Self {
        let count = samples.clusters.len();
        let (cells, due) = (vec![bytemuck::Zeroable::zeroed(); count], vec![0.0; count]);
        let pending = Pending { pose: None, touches: Reserved(Vec::with_capacity(count * CLUSTER)) };
        Self { instructions, cells, travelled: 0.0, due, near: vec![0; count], last_pose: Frame::identity(), pending }
    }

    /// The clusters that touched in the last pass, in order, and the room for what their points do.
    pub(super) fn touching(&mut self) -> (impl Iterator<Item = usize>, &mut Pending) {
        let (due, travelled) = (&self.due, self.travelled);
        ((0..due.len()).filter(move |&index| due[index] <= travelled), &mut self.pending)
    }

    /// The totals with the points at `pose` in the field's frame; none if no point touches.
    pub fn integrate(&mut self, field: &Field, samples: &Samples, pose: &Frame, law: &Foundation) -> Option<Sums> {
        let turn = (pose.rotation - self.last_pose.rotation).norm() * std::f64::consts::FRAC_1_SQRT_2;
        let travel =
            (pose.point(&samples.centre) - self.last_pose.point(&samples.centre)).norm() + turn * samples.radius;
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
        self.instructions.0.dispatch(Pass { cache: self, near, field, samples, pose, law })
    }
}

struct Pass<'a> {
    cache: &'a mut Cache,
    near: usize,
    field: &'a Field,
    samples: &'a Samples,
    pose: &'a Frame,
    law: &'a Foundation<'a>,
}

impl WithSimd for Pass<'_> {
    type Output = Option<Sums>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Option<Sums> {
        let Self { cache, near, field, samples, pose, law } = self;
        // Copies cannot change as the cache does, so what follows from them is worked out only once.
        let (pose, law) = (&{ *pose }, &{ *law });
        let (mut totals, mut scalar) = (Totals::new(simd), Sums::default());
        let (mut touching, per_metre) = (false, 1.0 / field.spacing);
        for &index in &cache.near[..near] {
            let (cluster, cells) = (&samples.clusters[index], &mut cache.cells[index]);
            let mut gap = f64::INFINITY;
            for part in 0..Lanes::<S>::PARTS {
                let position = place(simd, pose, cluster, part);
                let spline = Spline::new(simd, field, &position, cells, part);
                let distance = spline.value();
                let least = distance.least();
                gap = gap.min(least);
                if least >= 0.0 {
                    continue;
                }
                touching = true;
                let slopes = spline.slopes();
                let [x, y, z] = slopes.gradient;
                let depth = (distance * -1.0).max(Lanes::splat(simd, 0.0));
                let points = Points { position, depth, normal: [x * per_metre, y * per_metre, z * per_metre] };
                let springs = if law.is_uniform(ContactLaw::Linear) {
                    Springs::linear(simd, law, &points, cluster, part)
                } else if let Some(springs) = Springs::logarithmic(simd, law, &points, cluster, part) {
                    springs
                } else {
                    Springs::general(simd, law, &points, cluster, part, &mut scalar)
                };
                let [load, spring] = totals.add(simd, law, &points, springs, Lanes::load(simd, &cluster.area, part));
                if law.tangent.is_some() {
                    totals.stiffen(&points, &spline.curvature(&slopes), load * (per_metre * per_metre), spring);
                }
            }
            cache.due[index] = cache.travelled + gap / Field::STEEPEST;
        }
        if touching { Some(totals.reduce(&scalar)) } else { None }
    }
}

#[inline(always)]
fn place<S: Simd>(simd: S, pose: &Frame, cluster: &Cluster, part: usize) -> [Lanes<S>; 3] {
    let mut point = splat(simd, &pose.origin);
    for from in 0..3 {
        let coordinate = Lanes::load(simd, &cluster.position[from], part);
        for (to, sum) in point.iter_mut().enumerate() {
            *sum = coordinate.mul_add(Lanes::splat(simd, pose.rotation[(to, from)]), *sum);
        }
    }
    point
}

impl<S: Simd> Springs<S> {
    #[inline(always)]
    fn linear(simd: S, law: &Foundation, points: &Points<S>, cluster: &Cluster, part: usize) -> Self {
        let layer = Lanes::load(simd, &cluster.thickness, part) * law.softness[1] + law.thickness * law.softness[0];
        let slope = (Lanes::splat(simd, law.modulus) / layer).where_positive(points.depth);
        let pressure = slope * points.depth;
        Self { energy: pressure * points.depth * 0.5, pressure, slope }
    }

    /// None for another law, or past the strain to which the series is exact.
    #[inline(always)]
    fn logarithmic(simd: S, law: &Foundation, points: &Points<S>, cluster: &Cluster, part: usize) -> Option<Self> {
        if !law.is_uniform(ContactLaw::Logarithmic) {
            return None;
        }
        let (own, one) = (Lanes::load(simd, &cluster.thickness, part), Lanes::splat(simd, 1.0));
        let layer = own + law.thickness;
        let strain = (points.depth / layer).where_positive(points.depth);
        if strain.greatest() > SERIES_STRAIN {
            return None;
        }
        // −ln(1 − s) = 2 artanh(s / (2 − s))
        let left = one - strain;
        let ratio = strain / (one + left);
        let (square, mut series) = (ratio * ratio, Lanes::splat(simd, 0.0));
        for term in (0..SERIES_TERMS).rev() {
            series = series.mul_add(square, Lanes::splat(simd, 2.0 / f64::from(2 * term + 1)));
        }
        let yielding = own * law.softness[1] + law.thickness * law.softness[0];
        let stiffness = (Lanes::splat(simd, law.modulus) / yielding).where_positive(points.depth);
        let (stress, modulus) = (series * ratio, stiffness * layer);
        Some(Self {
            energy: modulus * layer * (strain - left * stress),
            pressure: modulus * stress,
            slope: stiffness / left,
        })
    }

    /// Any other law, a point at a time. What does not fit the vector sums goes into `scalar`.
    #[inline(always)]
    fn general(
        simd: S,
        law: &Foundation,
        points: &Points<S>,
        cluster: &Cluster,
        part: usize,
        scalar: &mut Sums,
    ) -> Self {
        let mut lanes = [[0.0; CLUSTER]; 7];
        points.depth.store(&mut lanes[6], part);
        for axis in 0..3 {
            points.position[axis].store(&mut lanes[axis], part);
            points.normal[axis].store(&mut lanes[3 + axis], part);
        }
        let [energy, pressure, slope] = &respond(law, cluster, &lanes, scalar);
        Self {
            energy: Lanes::load(simd, energy, part),
            pressure: Lanes::load(simd, pressure, part),
            slope: Lanes::load(simd, slope, part),
        }
    }
}

/// Energy, pressure and slope for points given as position, normal and depth.
#[inline(never)]
fn respond(law: &Foundation, cluster: &Cluster, lanes: &[[f64; CLUSTER]; 7], scalar: &mut Sums) -> [[f64; CLUSTER]; 3] {
    let mut response = [[0.0; CLUSTER]; 3];
    for lane in (0..CLUSTER).filter(|&lane| lanes[6][lane] > 0.0) {
        let [point, normal] = [0, 3].map(|first| Vec3::from_fn(|axis, _| lanes[first + axis][lane]));
        let spring = law.spring(&point, lanes[6][lane], cluster.thickness[lane]);
        [response[0][lane], response[1][lane], response[2][lane]] = [spring.energy, spring.pressure, spring.slope];
        let cover = line(&point, &(normal * cluster.area[lane]));
        scalar.cover += cover;
        if law.tangent.is_some() && spring.drift != Vec3::zeros() {
            scalar.stiffness -= cover * line(&point, &spring.drift).transpose();
        }
    }
    response
}
