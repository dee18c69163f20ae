//! The contact kernel: sums pressure and stiffness over a surface's points, a register at a time.
//!
//! Two things are kept between calls, and neither can change a result. Each point keeps the spline
//! coefficients of the grid cell that it was last in, so the loop needs no gathers. Each cluster keeps
//! how far it can move before it could touch, and is skipped until it has moved that far.
//!
//! The loops here avoid closures, which would be compiled without the chosen instructions.

use pulp::{Simd, WithSimd};

use super::foundation::Foundation;
use super::lanes::{Instructions, Lanes, cross, dot};
use crate::geometry::{CLUSTER, Cluster, Field, Frame, Mat3, Samples, Vec3};
use crate::mechanics::spatial::{Mat6, Vec6, corners, join, line};

/// A point counts towards the area in full from this depth on, m, so that the area never jumps.
const AREA_DEPTH: f64 = 1e-6;

/// The totals of one contact, in the first body's frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums {
    /// On the second body.
    pub wrench: Vec6,
    /// Against the second body's twist; only if the tangent is wanted.
    pub stiffness: Mat6,
    pub energy: f64,
    /// The integral of pressure, and of pressure times position.
    pub load: f64,
    pub load_moment: Vec3,
    pub area: f64,
    pub peak_pressure: f64,
    pub depth: f64,
    /// The wrench of a unit pressure on the touching points; only for a law that is not plain.
    pub cover: Vec6,
}

/// The 27 coefficients around each point of a cluster.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Cells {
    /// The index of the middle node. It is never zero, so zero means none.
    node: [f64; CLUSTER],
    coefficients: [[f64; CLUSTER]; 27],
}

/// What one contact keeps between evaluations.
#[derive(Clone, Debug)]
pub struct Cache {
    instructions: Instructions,
    cells: Vec<Cells>,
    /// How far each cluster may still move without touching, m.
    leeway: Vec<f64>,
    /// The clusters whose leeway has run out.
    near: Vec<usize>,
    last_pose: Frame,
}

impl Cache {
    pub fn new(samples: &Samples, instructions: Instructions) -> Self {
        let count = samples.clusters.len();
        let (cells, leeway) = (vec![bytemuck::Zeroable::zeroed(); count], vec![0.0; count]);
        Self { instructions, cells, leeway, near: vec![0; count], last_pose: Frame::identity() }
    }

    /// The totals with the points at `pose` in the field's frame; none if no point touches.
    pub fn integrate(&mut self, field: &Field, samples: &Samples, pose: &Frame, law: &Foundation) -> Option<Sums> {
        let turn = (pose.rotation - self.last_pose.rotation).norm() * std::f64::consts::FRAC_1_SQRT_2;
        let travel =
            (pose.point(&samples.centre) - self.last_pose.point(&samples.centre)).norm() + turn * samples.radius;
        self.last_pose = *pose;
        let mut near = 0;
        for (index, leeway) in self.leeway.iter_mut().enumerate() {
            *leeway -= travel;
            self.near[near] = index;
            // Written so that a leeway of NaN counts as run out.
            near += 1 - usize::from(*leeway > 0.0);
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
        let mut totals = Totals::new(simd);
        let mut scalar = Sums::default();
        let mut touching = false;
        for &index in &cache.near[..near] {
            let (cluster, cells) = (&samples.clusters[index], &mut cache.cells[index]);
            let mut gap = f64::INFINITY;
            for part in 0..Lanes::<S>::PARTS {
                let point = place(simd, pose, cluster, part);
                let offset = locate(simd, field, &point, cells, part);
                let spline = Spline::new(simd, cells, part, offset);
                let least = spline.value().least();
                gap = gap.min(least);
                if least < 0.0 {
                    touching = true;
                    let points = spline.press(simd, point, 1.0 / field.spacing);
                    let springs = if law.is_plain() {
                        Springs::linear(simd, law, &points, cluster, part)
                    } else {
                        Springs::general(simd, law, &points, cluster, part, &mut scalar)
                    };
                    totals.add(simd, law, &points, springs, Lanes::load(simd, &cluster.area, part));
                }
            }
            cache.leeway[index] = gap / Field::STEEPEST;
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

#[inline(always)]
fn splat<S: Simd>(simd: S, vector: &Vec3) -> [Lanes<S>; 3] {
    [Lanes::splat(simd, vector.x), Lanes::splat(simd, vector.y), Lanes::splat(simd, vector.z)]
}

/// Each point's offset from its nearest node. Fetches the coefficients of those that changed cell.
#[inline(always)]
fn locate<S: Simd>(simd: S, field: &Field, point: &[Lanes<S>; 3], cells: &mut Cells, part: usize) -> [Lanes<S>; 3] {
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
    offset
}

impl Cells {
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
            for row in 0..9 {
                for (at, &coefficient) in field.row(wanted[lane] as u32 as usize, row).iter().enumerate() {
                    self.coefficients[3 * row + at][lane] = f64::from(coefficient);
                }
            }
        }
    }
}

/// A quadratic B-spline's value and two derivatives, at an offset from its middle node.
#[inline(always)]
fn quadratic<S: Simd>([before, middle, after]: [Lanes<S>; 3], at: &Offset<S>) -> [Lanes<S>; 3] {
    let (slope, bend) = ((after - before) * 0.5, (before - middle) + (after - middle));
    [bend.mul_add(at.square, slope.mul_add(at.linear, middle)), bend.mul_add(at.linear, slope), bend]
}

#[derive(Clone, Copy)]
struct Offset<S: Simd> {
    linear: Lanes<S>,
    /// ⅛ + ½ offset².
    square: Lanes<S>,
}

/// The field's spline, evaluated along x only.
struct Spline<S: Simd> {
    offsets: [Offset<S>; 3],
    /// `lines[row][i]` is the i-th derivative along one of the nine rows.
    lines: [[Lanes<S>; 3]; 9],
}

/// A register of points, some of which touch.
struct Points<S: Simd> {
    position: [Lanes<S>; 3],
    /// Zero for a point that is free.
    depth: Lanes<S>,
    normal: [Lanes<S>; 3],
    /// The field's second derivatives, as rows.
    curvature: [[Lanes<S>; 3]; 3],
}

impl<S: Simd> Spline<S> {
    #[inline(always)]
    fn new(simd: S, cells: &Cells, part: usize, offset: [Lanes<S>; 3]) -> Self {
        let mut offsets = [Offset { linear: offset[0], square: offset[0] }; 3];
        for (at, linear) in offsets.iter_mut().zip(offset) {
            *at = Offset { linear, square: (linear * 0.5).mul_add(linear, Lanes::splat(simd, 0.125)) };
        }
        let mut lines = [offset; 9];
        for (line, [a, b, c]) in lines.iter_mut().zip(cells.coefficients.as_chunks::<3>().0) {
            *line = quadratic(
                [Lanes::load(simd, a, part), Lanes::load(simd, b, part), Lanes::load(simd, c, part)],
                &offsets[0],
            );
        }
        Self { offsets, lines }
    }

    /// The derivative of order `X` in x and `Y` in y, with its first two in z.
    #[inline(always)]
    fn derivative<const X: usize, const Y: usize>(&self) -> [Lanes<S>; 3] {
        let ([a, b, c, d, e, f, g, h, i], [_, y, z]) = (&self.lines, &self.offsets);
        quadratic(
            [
                quadratic([a[X], b[X], c[X]], y)[Y],
                quadratic([d[X], e[X], f[X]], y)[Y],
                quadratic([g[X], h[X], i[X]], y)[Y],
            ],
            z,
        )
    }

    #[inline(always)]
    fn value(&self) -> Lanes<S> {
        self.derivative::<0, 0>()[0]
    }

    #[inline(always)]
    fn press(&self, simd: S, position: [Lanes<S>; 3], per_metre: f64) -> Points<S> {
        let ([value, z, zz], [y, yz, _], [x, xz, _]) =
            (self.derivative::<0, 0>(), self.derivative::<0, 1>(), self.derivative::<1, 0>());
        let (xx, xy, yy) = (self.derivative::<2, 0>()[0], self.derivative::<1, 1>()[0], self.derivative::<0, 2>()[0]);
        let squared = per_metre * per_metre;
        let [xx, xy, xz, yy, yz, zz] =
            [xx * squared, xy * squared, xz * squared, yy * squared, yz * squared, zz * squared];
        Points {
            position,
            depth: (value * -1.0).max(Lanes::splat(simd, 0.0)),
            normal: [x * per_metre, y * per_metre, z * per_metre],
            curvature: [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]],
        }
    }
}

/// The elastic response of a register of points, per unit area.
struct Springs<S: Simd> {
    energy: Lanes<S>,
    pressure: Lanes<S>,
    slope: Lanes<S>,
}

impl<S: Simd> Springs<S> {
    #[inline(always)]
    fn linear(simd: S, law: &Foundation, points: &Points<S>, cluster: &Cluster, part: usize) -> Self {
        let layer = Lanes::load(simd, &cluster.thickness, part) * law.softness[1] + law.thickness * law.softness[0];
        let slope = (Lanes::splat(simd, law.modulus) / layer).where_positive(points.depth);
        let pressure = slope * points.depth;
        Self { energy: pressure * points.depth * 0.5, pressure, slope }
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

/// [`Sums`], lane by lane.
struct Totals<S: Simd> {
    force: [Lanes<S>; 3],
    /// Σ position ⊗ force, which holds the moment and the stiffness of its lever arms.
    leverage: [[Lanes<S>; 3]; 3],
    /// With M a point's stiffness and X its cross matrix: ΣM, the columns of ΣXM, and ΣXMXᵀ.
    stiffness: [[[Lanes<S>; 3]; 3]; 3],
    load_moment: [Lanes<S>; 3],
    load: Lanes<S>,
    energy: Lanes<S>,
    area: Lanes<S>,
    peak_pressure: Lanes<S>,
    depth: Lanes<S>,
}

impl<S: Simd> Totals<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = Lanes::splat(simd, 0.0);
        let (vector, matrix) = ([zero; 3], [[zero; 3]; 3]);
        let [load, energy, area, peak_pressure, depth] = [zero; 5];
        Self {
            force: vector,
            leverage: matrix,
            stiffness: [matrix; 3],
            load_moment: vector,
            load,
            energy,
            area,
            peak_pressure,
            depth,
        }
    }

    #[inline(always)]
    fn add(&mut self, simd: S, law: &Foundation, points: &Points<S>, springs: Springs<S>, area: Lanes<S>) {
        let Points { position, depth, normal, .. } = points;
        let Springs { energy, mut pressure, mut slope } = springs;
        if law.damping > 0.0 {
            let (velocity, spin) = (law.twist.fixed_rows::<3>(0).into(), law.twist.fixed_rows::<3>(3).into());
            let parting = dot(normal, &splat(simd, &velocity)) + dot(&cross(position, normal), &splat(simd, &spin));
            let factor = (parting * -law.damping + 1.0).max(Lanes::splat(simd, 0.0));
            let viscous = pressure * (law.damping * law.tangent.unwrap_or(0.0));
            slope = slope.mul_add(factor, viscous).where_positive(factor);
            pressure = pressure * factor;
        }
        let load = pressure * area;
        self.load += load;
        self.energy = energy.mul_add(area, self.energy);
        self.area = (*depth * (1.0 / AREA_DEPTH)).min(Lanes::splat(simd, 1.0)).mul_add(area, self.area);
        self.peak_pressure = self.peak_pressure.max(pressure);
        self.depth = self.depth.max(*depth);
        for (i, &coordinate) in position.iter().enumerate() {
            let arm = coordinate * load;
            self.force[i] = normal[i].mul_add(load, self.force[i]);
            self.load_moment[i] += arm;
            for (sum, &component) in self.leverage[i].iter_mut().zip(normal) {
                *sum = arm.mul_add(component, *sum);
            }
        }
        if law.tangent.is_some() {
            self.stiffen(points, load, slope * area);
        }
    }

    /// Only the lower triangles of the two symmetric sums are filled.
    #[inline(always)]
    fn stiffen(&mut self, points: &Points<S>, load: Lanes<S>, spring: Lanes<S>) {
        let Points { position, normal, curvature, .. } = points;
        let mut own = *curvature;
        for i in 0..3 {
            for j in 0..=i {
                own[i][j] = load.mul_sub_from(curvature[i][j], spring * normal[i] * normal[j]);
                own[j][i] = own[i][j];
            }
        }
        let turned = [cross(position, &own[0]), cross(position, &own[1]), cross(position, &own[2])];
        let [linear, mixed, angular] = &mut self.stiffness;
        for i in 0..3 {
            let twice = cross(position, &[turned[0][i], turned[1][i], turned[2][i]]);
            for j in 0..3 {
                mixed[i][j] += turned[i][j];
                if j <= i {
                    linear[i][j] += own[i][j];
                    angular[i][j] += twice[j];
                }
            }
        }
    }

    #[inline(always)]
    fn reduce(&self, scalar: &Sums) -> Sums {
        let (force, leverage) = (sum_vector(&self.force), sum_columns(&self.leverage).transpose());
        let moment = Vec3::new(leverage.m23 - leverage.m32, leverage.m31 - leverage.m13, leverage.m12 - leverage.m21);
        let [linear, mixed, angular] = &self.stiffness;
        let (mut linear, mixed, mut angular) = (sum_columns(linear), sum_columns(mixed), sum_columns(angular));
        linear.fill_lower_triangle_with_upper_triangle();
        angular.fill_lower_triangle_with_upper_triangle();
        let arms = Mat3::from_diagonal_element(leverage.trace()) - leverage;
        Sums {
            wrench: join(&force, &moment),
            stiffness: corners([[linear, mixed.transpose()], [mixed + force.cross_matrix(), angular + arms]])
                + scalar.stiffness,
            energy: self.energy.sum(),
            load: self.load.sum(),
            load_moment: sum_vector(&self.load_moment),
            area: self.area.sum(),
            peak_pressure: self.peak_pressure.greatest(),
            depth: self.depth.greatest(),
            cover: scalar.cover,
        }
    }
}

#[inline(always)]
fn sum_vector<S: Simd>(lanes: &[Lanes<S>; 3]) -> Vec3 {
    Vec3::new(lanes[0].sum(), lanes[1].sum(), lanes[2].sum())
}

#[inline(always)]
fn sum_columns<S: Simd>(lanes: &[[Lanes<S>; 3]; 3]) -> Mat3 {
    Mat3::from_columns(&[sum_vector(&lanes[0]), sum_vector(&lanes[1]), sum_vector(&lanes[2])])
}
