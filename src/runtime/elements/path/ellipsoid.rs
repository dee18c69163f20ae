//! A fibre over an ellipsoid: a geodesic between two tangents, found by shooting.
//!
//! The tangents from the first end form a cone, so one angle picks a shot. The shot follows its
//! geodesic until the second end comes into view, and misses that end only sideways. Jacobi's
//! equation along the geodesic gives the correction of the angle, and the span's second derivatives.

use nalgebra::Vector2;

use super::bend::{Bend, Tangency};
use crate::runtime::elements::Precision;
use crate::runtime::geometry::{Vec3, perpendiculars};

/// The most that the geodesic turns in one Runge-Kutta step, rad.
const STEP_ANGLE: f64 = 0.2;
/// A shot that is aimed this well, in rad, is corrected to first order and not repeated.
const AIM: f64 = 1e-4;
const QUICK_AIM: f64 = 3e-3;
const MAX_STEPS: usize = 80;
const MAX_SHOTS: usize = 30;
/// A path further than this cosine from where the search starts, or nearer than that to splitting in two, may not be the shortest.
const NEAR_PLANE: f64 = 0.7;
const FIRMLY_SINGLE: f64 = 0.3;
/// A warm start serves only within these, where no other way round has been found to compete.
const WARM_PLANE: f64 = 0.8;
const WARM_FIRMNESS: f64 = 0.8;
/// And only while the chord passes the centre by this many radii.
const SHALLOW: f64 = 0.5;
/// Nor may one that turns further: this is one plus the cosine of its turn.
const WIDEST_TURN: f64 = 0.5;
/// An end grazes the surface if its squared distance from the centre, in radii, is below this.
const GRAZING: f64 = 1.2;
/// The shots that look for every way round.
const FAN: usize = 24;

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

/// The tangents from a span's first end.
struct Cone<'a> {
    surface: Quadric,
    ends: &'a [Vec3; 2],
    /// Their points of contact form an ellipse with this centre and these two radii.
    centre: Vec3,
    towards: Vec3,
    beside: Vec3,
}

struct Shot {
    bend: Bend,
    /// How far it passes beside the second end, and the turn in rad and in the cone's angle that would mend that.
    miss: f64,
    aim: f64,
    correction: f64,
    /// How firmly it is the only path nearby: one for a straight line, and negative past a conjugate point.
    firmness: f64,
}

impl Shot {
    /// Whether it is no longer than a single bend over this chord can be, and so does not wind round.
    fn is_direct(&self, chord: &Vec3) -> bool {
        let Bend { length, ends: [on, off], .. } = &self.bend;
        length * length * 0.5 * (1.0 - on.outward.dot(&off.outward)).max(WIDEST_TURN) < 1.02 * chord.norm_squared()
    }

    /// Whether the path bulges towards a direction.
    fn keeps_to(&self, side: &Vec3) -> bool {
        (self.bend.ends[0].outward + self.bend.ends[1].outward).dot(side) <= 0.0
    }
}

impl Cone<'_> {
    #[inline]
    fn shoot(&self, [cosine, sine]: [f64; 2], course: Option<&mut Vec<Vec3>>) -> Shot {
        let (surface, [from, to]) = (&self.surface, self.ends);
        let point = self.centre + self.towards * cosine + self.beside * sine;
        let reach = (point - from).norm();
        let forward = (point - from) / reach;
        let mut ray = Ray { point, forward, offsets: Vector2::new(1.0, reach), slopes: Vector2::y() };
        let sideways = surface.sideways(&ray);

        let arc = surface.follow(&mut ray, to, course);
        let (leaving, sideways_off) = (ray.forward.normalize(), surface.sideways(&ray));
        let (rest, miss) = ((to - ray.point).dot(&leaving), (to - ray.point).dot(&sideways_off));
        let length = reach + arc + rest;
        let [a, spread] = (ray.offsets + rest * ray.slopes).into();
        // Past a conjugate point the true slope would lead to a longest path.
        let (b, d) = (spread.max(0.02 * length), ray.slopes.y);
        let aim = miss / b;
        let on = Tangency { forward: forward + aim * sideways, sideways, free_length: reach };
        let off = Tangency { forward: leaving + d * aim * sideways_off, sideways: sideways_off, free_length: rest };
        let b = if spread < -b { spread } else { b };
        Shot {
            bend: Bend::geodesic(length + 0.5 * d * aim * miss, [on, off], [a, b, d]),
            miss,
            aim,
            correction: aim * reach / (self.beside * cosine - self.towards * sine).dot(&sideways),
            firmness: spread / length,
        }
    }

    /// Descends to a shortest path. `half` is the tangent of half the angle, which needs no trigonometry.
    #[inline]
    fn descend(&self, half: &mut f64, aim: f64) -> (Shot, [f64; 2]) {
        let mut remaining = MAX_SHOTS;
        loop {
            let scale = 1.0 / (1.0 + *half * *half);
            let direction = [(1.0 - *half * *half) * scale, 2.0 * *half * scale];
            let shot = self.shoot(direction, None);
            remaining -= 1;
            *half += (0.5 * shot.correction / scale).clamp(-0.2, 0.2);
            if shot.aim.abs() < aim || remaining == 0 {
                return (shot, direction);
            }
        }
    }

    /// The shortest of all geodesics that keep to a side. All keep to a side of zero.
    fn search(&self, side: &Vec3) -> Option<(Shot, [f64; 2])> {
        let direction = |angle: f64| [angle.cos(), angle.sin()];
        let miss = |angle: f64| (angle, self.shoot(direction(angle), None).miss);
        let fan: [_; FAN + 1] = std::array::from_fn(|at| miss((at as f64 + 0.37) * std::f64::consts::TAU / FAN as f64));
        let hits = fan.windows(2).filter(|pair| pair[0].1 * pair[1].1 <= 0.0).map(|pair| {
            // False position, with the Illinois rule.
            let (mut old, mut new) = (pair[0], pair[1]);
            for _ in 0..MAX_SHOTS {
                if new.1.abs() < 1e-12 {
                    break;
                }
                let next = miss(new.0 - new.1 * (new.0 - old.0) / (new.1 - old.1));
                (old, new) = (if next.1 * new.1 < 0.0 { new } else { (old.0, 0.5 * old.1) }, next);
            }
            (self.shoot(direction(new.0), None), direction(new.0))
        });
        // Near a flat ellipsoid's rim the fan can straddle a hit and a jump at once, so descents help it.
        let hits = hits.chain([-0.2, 0.0, 0.2].map(|mut half| self.descend(&mut half, AIM)));
        let hits = hits.filter(|(shot, _)| shot.aim.abs() < AIM && shot.keeps_to(side));
        hits.min_by(|a, b| a.0.bend.length.total_cmp(&b.0.bend.length))
    }
}

/// A search starts in the plane that would hold the path on a sphere, so the route depends on the ends alone.
/// Where that route is plain, `warm` keeps its angle as [`Cone::descend`] takes it, which spares the next search its shots.
pub fn wrap(
    (radii, side): (&Vec3, Option<Vec3>),
    ends: &[Vec3; 2],
    (warm, precision): (&mut f64, Precision),
    course: Option<&mut Vec<Vec3>>,
) -> Option<Bend> {
    let mut half = std::mem::take(warm);
    // Scaled by the radii the ellipsoid is the unit sphere, and tangents stay tangents.
    let shrink = radii.map(f64::recip);
    let [start, stop] = ends.map(|end| end.component_mul(&shrink));
    let chord = stop - start;
    let crosses =
        start.dot(&chord) < 0.0 && stop.dot(&chord) > 0.0 && start.cross(&stop).norm_squared() < chord.norm_squared();
    if !crosses || start.norm_squared().min(stop.norm_squared()) <= 1.0 {
        return None;
    }
    if stop.norm_squared() < GRAZING.min(start.norm_squared()) {
        // So little of the surface is in view of that end that a shot would step over it. Shoot from there.
        let mut course = course;
        let mut bend = wrap((radii, side), &[ends[1], ends[0]], (&mut 0.0, precision), course.as_deref_mut())?;
        course.into_iter().for_each(|course| course.reverse());
        bend.ends.reverse();
        return Some(bend);
    }
    let nearness = 1.0 / start.norm();
    let axis = start * nearness;
    let across = |vector: Vec3| (vector - axis * vector.dot(&axis)).try_normalize(1e-12);
    let towards =
        across(stop).or_else(|| across(side?.component_mul(&shrink))).unwrap_or_else(|| perpendiculars(&axis)[0]);
    let (opening, weights) = (radii * (1.0 - nearness * nearness).sqrt(), shrink.component_mul(&shrink));
    let cone = Cone {
        surface: Quadric { weights, determinant: weights.product() },
        ends,
        centre: (axis * nearness).component_mul(radii),
        towards: towards.component_mul(&opening),
        beside: axis.cross(&towards).component_mul(&opening),
    };

    // Descent serves where the way round is plain. Elsewhere every way is tried.
    let is_within = |(shot, direction): &(Shot, [f64; 2]), [aim, plane, firmness]: [f64; 3]| {
        shot.aim.abs() < aim && direction[0] > plane && shot.firmness > firmness && shot.is_direct(&(ends[1] - ends[0]))
    };
    let aim = if precision == Precision::Quick { QUICK_AIM } else { AIM };
    let is_shallow = start.cross(&stop).norm_squared() > SHALLOW * SHALLOW * chord.norm_squared();
    let is_firm = |descent: &_, aim| is_shallow && is_within(descent, [aim, WARM_PLANE, WARM_FIRMNESS]);
    let warmed = (is_shallow && half != 0.0).then(|| cone.descend(&mut half, aim)).filter(|own| is_firm(own, aim));
    let shortest = warmed.unwrap_or_else(|| {
        half = 0.0;
        let descent = cone.descend(&mut half, AIM);
        half *= f64::from(is_firm(&descent, AIM));
        if is_within(&descent, [AIM, NEAR_PLANE, FIRMLY_SINGLE]) {
            return descent;
        }
        cone.search(&Vec3::zeros()).unwrap_or(descent)
    });
    *warm = half;
    let (shot, direction) =
        side.filter(|side| !shortest.0.keeps_to(side)).and_then(|side| cone.search(&side)).unwrap_or(shortest);
    if course.is_some() {
        cone.shoot(direction, course);
    }
    Some(shot.bend)
}
