//! A fibre over an ellipsoid: a geodesic between two tangents, found by shooting.
//!
//! The tangents from the first end form a cone, so one angle picks a shot. The shot follows its
//! geodesic until the second end comes into view, and misses that end only sideways. Jacobi's
//! equation along the geodesic gives the correction of the angle, and the span's second derivatives.

use nalgebra::Vector2;

use super::bend::{Bend, Tangency};
use crate::runtime::geometry::{Vec3, perpendiculars};

/// The most that the geodesic turns in one Runge-Kutta step, rad.
const STEP_ANGLE: f64 = 0.2;
/// A shot that is aimed this well, in rad, is corrected to first order and not repeated.
const AIM: f64 = 1e-4;
const MAX_STEPS: usize = 80;
const MAX_SHOTS: usize = 30;

/// A point of a geodesic, with two solutions of Jacobi's equation. Also the rate of such a point.
#[derive(Clone, Copy)]
struct Ray {
    point: Vec3,
    forward: Vec3,
    offsets: Vector2<f64>,
    slopes: Vector2<f64>,
}

impl Ray {
    #[inline(always)]
    fn advanced(&self, distance: f64, rate: &Self) -> Self {
        Self {
            point: self.point + distance * rate.point,
            forward: self.forward + distance * rate.forward,
            offsets: self.offsets + distance * rate.offsets,
            slopes: self.slopes + distance * rate.slopes,
        }
    }
}

/// The surface x·Wx = 1, for a diagonal W.
struct Quadric {
    weights: Vec3,
    determinant: f64,
}

impl Quadric {
    #[inline(always)]
    fn rate(&self, ray: &Ray) -> Ray {
        let normal = self.weights.component_mul(&ray.point);
        let inverse = 1.0 / normal.norm_squared();
        let turning = self.weights.component_mul(&ray.forward).dot(&ray.forward);
        let gaussian_curvature = self.determinant * inverse * inverse;
        Ray {
            point: ray.forward,
            forward: -(turning * inverse) * normal,
            offsets: ray.slopes,
            slopes: -gaussian_curvature * ray.offsets,
        }
    }

    #[inline(always)]
    fn runge_kutta(&self, ray: &Ray, first: &Ray, step: f64) -> Ray {
        let second = self.rate(&ray.advanced(0.5 * step, first));
        let third = self.rate(&ray.advanced(0.5 * step, &second));
        let fourth = self.rate(&ray.advanced(step, &third));
        ray.advanced(step / 6.0, &first.advanced(2.0, &second).advanced(2.0, &third).advanced(1.0, &fourth))
    }

    /// Follows the geodesic until its tangent plane holds `target`. Returns the distance covered.
    #[inline]
    fn follow(&self, ray: &mut Ray, target: &Vec3, mut course: Option<&mut Vec<Vec3>>) -> f64 {
        let horizon = self.weights.component_mul(target);
        let mut covered = 0.0;
        for _ in 0..MAX_STEPS {
            course.iter_mut().for_each(|course| course.push(ray.point));
            let rate = self.rate(ray);
            let turning = self.weights.component_mul(&ray.forward).dot(&ray.forward);
            let longest = STEP_ANGLE / turning.max(rate.forward.norm_squared()).sqrt();
            let (hidden, slope, bend) =
                (1.0 - horizon.dot(&ray.point), horizon.dot(&ray.forward), horizon.dot(&rate.forward));
            let root = slope + (slope * slope + 2.0 * bend * hidden).max(0.0).sqrt();
            let step = if root > 0.0 { (2.0 * hidden / root).clamp(-longest, longest) } else { longest };
            covered += step;
            if step.abs() < 2e-3 * longest {
                // So short a step needs only the midpoint rule, and leaves nothing to go.
                *ray = ray.advanced(step, &self.rate(&ray.advanced(0.5 * step, &rate)));
                break;
            }
            *ray = self.runge_kutta(ray, &rate, step);
        }
        covered
    }

    #[inline]
    fn sideways(&self, ray: &Ray) -> Vec3 {
        ray.forward.cross(&self.weights.component_mul(&ray.point)).normalize()
    }
}

/// `warm` is the tangent of half the shot's angle from the plane that would hold the path on a sphere.
pub fn wrap(radii: &Vec3, [from, to]: &[Vec3; 2], warm: &mut f64, mut course: Option<&mut Vec<Vec3>>) -> Option<Bend> {
    // Scaled by the radii the ellipsoid is the unit sphere, and tangents stay tangents.
    let shrink = radii.map(f64::recip);
    let (start, stop) = (from.component_mul(&shrink), to.component_mul(&shrink));
    let chord = stop - start;
    let crosses =
        start.dot(&chord) < 0.0 && stop.dot(&chord) > 0.0 && start.cross(&stop).norm_squared() < chord.norm_squared();
    if !crosses || start.norm_squared().min(stop.norm_squared()) <= 1.0 {
        *warm = 0.0;
        return None;
    }
    let nearness = 1.0 / start.norm();
    let axis = start * nearness;
    let towards = (stop - axis * stop.dot(&axis)).try_normalize(1e-12).unwrap_or_else(|| perpendiculars(&axis)[0]);
    let beside = axis.cross(&towards);
    let opening = (1.0 - nearness * nearness).sqrt();
    let weights = shrink.component_mul(&shrink);
    let surface = Quadric { weights, determinant: weights.product() };

    let mut remaining = MAX_SHOTS;
    loop {
        // `warm` parametrises the circle rationally, which needs no trigonometry.
        let scale = 1.0 / (1.0 + *warm * *warm);
        let (cosine, sine) = ((1.0 - *warm * *warm) * scale, 2.0 * *warm * scale);
        let point = (axis * nearness + (towards * cosine + beside * sine) * opening).component_mul(radii);
        let point_slope = (beside * cosine - towards * sine).component_mul(radii) * (2.0 * scale * opening);
        let reach = (point - from).norm();
        let forward = (point - from) / reach;
        let mut ray = Ray { point, forward, offsets: Vector2::new(1.0, reach), slopes: Vector2::y() };
        let sideways = surface.sideways(&ray);

        course.iter_mut().for_each(|course| course.clear());
        let arc = surface.follow(&mut ray, to, course.as_deref_mut());
        let (leaving, sideways_off) = (ray.forward.normalize(), surface.sideways(&ray));
        let (rest, miss) = ((to - ray.point).dot(&leaving), (to - ray.point).dot(&sideways_off));
        let length = reach + arc + rest;
        let [a, b] = (ray.offsets + rest * ray.slopes).into();
        // Past a conjugate point the true slope would lead to a longest path.
        let (b, d) = (b.max(0.02 * length), ray.slopes.y);
        let aim = miss / b;

        remaining -= 1;
        *warm += (aim * reach / point_slope.dot(&sideways)).clamp(-0.2, 0.2);
        if aim.abs() < AIM || remaining == 0 {
            let on = Tangency { forward: forward + aim * sideways, sideways, free_length: reach };
            let off = Tangency { forward: leaving + d * aim * sideways_off, sideways: sideways_off, free_length: rest };
            return Some(Bend::geodesic(length + 0.5 * d * aim * miss, [on, off], [a, b, d]));
        }
    }
}
