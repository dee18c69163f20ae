//! Sums the loads and the stiffness of a contact's points, a register at a time.

use pulp::Simd;

use super::foundation::{Foundation, Sums};
use super::lanes::{Lanes, cross, dot, splat};
use crate::runtime::geometry::spatial::{corners, join};
use crate::runtime::geometry::{Mat3, Vec3};

/// A point counts towards the area in full from this depth on, m, so that the area never jumps.
const AREA_DEPTH: f64 = 1e-6;

/// A register of points, some of which touch.
pub struct Points<S: Simd> {
    pub position: [Lanes<S>; 3],
    /// Zero for a point that is free.
    pub depth: Lanes<S>,
    pub normal: [Lanes<S>; 3],
}

/// The elastic response of a register of points, per unit area.
pub struct Springs<S: Simd> {
    pub energy: Lanes<S>,
    pub pressure: Lanes<S>,
    pub slope: Lanes<S>,
}

/// [`Sums`], lane by lane.
pub struct Totals<S: Simd> {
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
    pub fn new(simd: S) -> Self {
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

    /// Returns each point's load, and its slope with depth.
    #[inline(always)]
    pub fn add(
        &mut self,
        simd: S,
        law: &Foundation,
        points: &Points<S>,
        springs: Springs<S>,
        area: Lanes<S>,
    ) -> [Lanes<S>; 2] {
        let Points { position, depth, normal } = points;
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
        [load, slope * area]
    }

    /// Only the lower triangles of the two symmetric sums are filled.
    #[inline(always)]
    pub fn stiffen(&mut self, points: &Points<S>, curvature: &[[Lanes<S>; 3]; 3], load: Lanes<S>, spring: Lanes<S>) {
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

    #[inline(always)]
    pub fn reduce(&self, scalar: &Sums) -> Sums {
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
