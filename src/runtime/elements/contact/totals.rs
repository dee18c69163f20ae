//! Sums the loads and the stiffness of a contact's points, a register at a time.

use super::foundation::{ContactLaw, Foundation, Sums};
use super::lanes::{Lanes, Width, cross, dot, scaled, splat};
use super::springs::Springs;
use crate::runtime::geometry::spatial::{corners, join};
use crate::runtime::geometry::{Mat3, Mat6, Vec3};

/// A point counts towards the area in full from this depth on, m, so that the area never jumps.
const AREA_DEPTH: f64 = 1e-6;

/// A register of points, some of which touch.
pub struct Points<W: Width> {
    pub position: [Lanes<W>; 3],
    /// Zero for a point that is free.
    pub depth: Lanes<W>,
    pub normal: [Lanes<W>; 3],
}

impl<W: Width> Points<W> {
    /// The halves of the wrench of a force at each point.
    #[inline(always)]
    fn line(&self, force: &[Lanes<W>; 3]) -> [[Lanes<W>; 3]; 2] {
        [*force, cross(&self.position, force)]
    }
}

/// [`Sums`], lane by lane.
pub struct Totals<W: Width> {
    force: [Lanes<W>; 3],
    /// Σ position ⊗ force, which holds the moment and the stiffness of its lever arms.
    leverage: [[Lanes<W>; 3]; 3],
    /// With M a point's stiffness and X its cross matrix: ΣM, the columns of ΣXM, and ΣXMXᵀ.
    stiffness: [[[Lanes<W>; 3]; 3]; 3],
    /// What a varying thickness takes from the stiffness, and the lumped law's cover, each by halves of a wrench.
    drift: [[[[Lanes<W>; 3]; 3]; 2]; 2],
    cover: [[Lanes<W>; 3]; 2],
    load_moment: [Lanes<W>; 3],
    load: Lanes<W>,
    energy: Lanes<W>,
    area: Lanes<W>,
    peak_pressure: Lanes<W>,
    depth: Lanes<W>,
}

impl<W: Width> Totals<W> {
    #[inline(always)]
    pub fn new(width: W) -> Self {
        let zero = Lanes::splat(width, 0.0);
        let (vector, matrix) = ([zero; 3], [[zero; 3]; 3]);
        let [load, energy, area, peak_pressure, depth] = [zero; 5];
        Self {
            force: vector,
            leverage: matrix,
            stiffness: [matrix; 3],
            drift: [[matrix; 2]; 2],
            cover: [vector; 2],
            load_moment: vector,
            load,
            energy,
            area,
            peak_pressure,
            depth,
        }
    }

    /// Returns each point's load, and its slope with depth.
    #[inline(always)]
    pub fn add(
        &mut self,
        width: W,
        law: &Foundation,
        points: &Points<W>,
        springs: &Springs<W>,
        area: Lanes<W>,
    ) -> [Lanes<W>; 2] {
        let Points { position, depth, normal } = points;
        let Springs { energy, mut pressure, mut slope } = *springs;
        if let ContactLaw::Lumped { .. } = law.law {
            let cover = points.line(&scaled(normal, area * slope));
            for (sum, &term) in self.cover.as_flattened_mut().iter_mut().zip(cover.as_flattened()) {
                *sum += term;
            }
        }
        if law.damping > 0.0 {
            let (velocity, spin) = (law.twist.fixed_rows::<3>(0).into(), law.twist.fixed_rows::<3>(3).into());
            let parting = dot(normal, &splat(width, &velocity)) + dot(&cross(position, normal), &splat(width, &spin));
            let factor = (parting * -law.damping + 1.0).max(Lanes::splat(width, 0.0));
            let viscous = pressure * (law.damping * law.tangent.unwrap_or(0.0));
            slope = slope.mul_add(factor, viscous).where_positive(factor);
            pressure = pressure * factor;
        }
        let load = pressure * area;
        self.load += load;
        self.energy = energy.mul_add(area, self.energy);
        self.area = (*depth * (1.0 / AREA_DEPTH)).min(Lanes::splat(width, 1.0)).mul_add(area, self.area);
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
        [load, slope * area]
    }

    /// Only the lower triangles of the two symmetric sums are filled.
    #[inline(always)]
    pub fn stiffen(&mut self, points: &Points<W>, curvature: &[[Lanes<W>; 3]; 3], load: Lanes<W>, spring: Lanes<W>) {
        let Points { position, normal, .. } = points;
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

    /// `drift` is the gradient of each point's load at constant depth.
    #[inline(always)]
    pub fn add_drift(&mut self, points: &Points<W>, drift: &[Lanes<W>; 3]) {
        let (rows, columns) = (points.line(&points.normal), points.line(drift));
        for (blocks, row) in self.drift.iter_mut().zip(&rows) {
            for (block, column) in blocks.iter_mut().zip(&columns) {
                for (sums, &factor) in block.iter_mut().zip(column) {
                    for (sum, term) in sums.iter_mut().zip(row) {
                        *sum = term.mul_add(factor, *sum);
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn reduce(&self, law: &Foundation) -> Sums {
        let (force, leverage) = (sum_vector(&self.force), sum_columns(&self.leverage).transpose());
        let moment = Vec3::new(leverage.m23 - leverage.m32, leverage.m31 - leverage.m13, leverage.m12 - leverage.m21);
        let mut sums = Sums {
            wrench: join(&force, &moment),
            energy: self.energy.sum(),
            load: self.load.sum(),
            load_moment: sum_vector(&self.load_moment),
            area: self.area.sum(),
            peak_pressure: self.peak_pressure.greatest(),
            depth: self.depth.greatest(),
            ..Sums::default()
        };
        if let ContactLaw::Lumped { .. } = law.law {
            sums.cover = join(&sum_vector(&self.cover[0]), &sum_vector(&self.cover[1]));
        }
        if law.tangent.is_some() {
            let [linear, mixed, angular] = &self.stiffness;
            let (mut linear, mixed, mut angular) = (sum_columns(linear), sum_columns(mixed), sum_columns(angular));
            linear.fill_lower_triangle_with_upper_triangle();
            angular.fill_lower_triangle_with_upper_triangle();
            let arms = Mat3::from_diagonal_element(leverage.trace()) - leverage;
            sums.stiffness = corners([[linear, mixed.transpose()], [mixed + force.cross_matrix(), angular + arms]]);
            if law.thickness_field.is_some() {
                sums.stiffness -= sum_blocks(&self.drift);
            }
        }
        sums
    }
}

#[inline(always)]
fn sum_blocks<W: Width>([[a, b], [c, d]]: &[[[[Lanes<W>; 3]; 3]; 2]; 2]) -> Mat6 {
    corners([[sum_columns(a), sum_columns(b)], [sum_columns(c), sum_columns(d)]])
}

#[inline(always)]
fn sum_vector<W: Width>(lanes: &[Lanes<W>; 3]) -> Vec3 {
    Vec3::new(lanes[0].sum(), lanes[1].sum(), lanes[2].sum())
}

#[inline(always)]
fn sum_columns<W: Width>(lanes: &[[Lanes<W>; 3]; 3]) -> Mat3 {
    Mat3::from_columns(&[sum_vector(&lanes[0]), sum_vector(&lanes[1]), sum_vector(&lanes[2])])
}
