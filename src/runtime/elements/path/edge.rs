//! A fibre over a bony edge: a circle, met where the path is shortest (Blankevoort and Huiskes 1991,
//! eq. 13). Unlike theirs, the fibre lifts off once its straight line clears the circle.

use super::bend::{Bend, End};
use crate::runtime::geometry::Vec3;

const MAX_ITERATIONS: usize = 40;

pub fn wrap(radius: f64, ends: &[Vec3; 2], course: Option<&mut Vec<Vec3>>) -> Option<Bend> {
    let [from, to] = ends;
    if from.z * to.z >= 0.0 {
        return None;
    }
    let crossing = (from + (to - from) * (from.z / (from.z - to.z))).xy();
    if crossing.norm_squared() >= radius * radius {
        return None;
    }

    // Newton's method on the contact point's angle, from the point nearest to the straight line.
    let mut outwards = crossing.push(0.0).try_normalize(0.0).unwrap_or_else(Vec3::x);
    let mut remaining = MAX_ITERATIONS;
    loop {
        let (point, along) = (radius * outwards, Vec3::z().cross(&outwards));
        let (mut length, mut slope, mut bend, mut stiff) = (0.0, 0.0, 0.0, 0.0);
        let mut legs = ends.map(|end| {
            let free_length = (end - point).norm();
            let swing = 1.0 / free_length;
            let outward = (end - point) * swing;
            let sideways = (along - outward * outward.dot(&along)) * swing;
            length += free_length;
            slope -= outward.dot(&along);
            stiff += sideways.dot(&along);
            bend += outward.dot(&outwards) / radius;
            End { outward, swing, sideways, slip: 0.0 }
        });
        // Far from the minimum the circle's own curvature can turn the step uphill.
        let bend = (stiff + bend).max(0.02 * stiff);
        let turn = (-slope / (bend * radius)).clamp(-0.5, 0.5);
        remaining -= 1;
        if turn.abs() < 1e-10 || remaining == 0 {
            legs.iter_mut().for_each(|leg| leg.slip = -1.0 / bend);
            course.into_iter().for_each(|course| course.push(point));
            return Some(Bend { length, ends: legs, coupling: -1.0 / bend });
        }
        outwards = (outwards + turn * along).normalize();
    }
}
