//! A fibre over a cylinder: a helix between two tangents, in closed form.

use std::f64::consts::TAU;

use nalgebra::{Rotation2, Vector2};

use super::bend::{Bend, Tangency};
use crate::runtime::geometry::Vec3;

/// As in OpenSim, a fibre runs straight once neither tangent touches within `half_length` of the middle.
pub fn wrap(
    [radius, half_length]: [f64; 2],
    one_sided: bool,
    [from, to]: &[Vec3; 2],
    course: Option<&mut Vec<Vec3>>,
) -> Option<Bend> {
    let (start, stop) = (from.xy(), to.xy());
    if start.norm_squared().min(stop.norm_squared()) <= radius * radius {
        return None;
    }
    let shorter = 1f64.copysign(start.perp(&stop));
    let sense = if one_sided && start.y * stop.y < 0.0 { 1f64.copysign(stop.y) } else { shorter };

    // Seen along the axis: the unit normal where each end's tangent touches, and that tangent's length.
    let left = |vector: Vector2<f64>| Vector2::new(-vector.y, vector.x);
    let touch = |end: Vector2<f64>, sense: f64| {
        let reach = (end.norm_squared() - radius * radius).sqrt();
        ((radius * end + sense * reach * left(end)) / end.norm_squared(), reach)
    };
    let ((on, reach_on), (off, reach_off)) = (touch(start, sense), touch(stop, -sense));
    let sine = sense * on.perp(&off);
    if sine <= 0.0 && sense == shorter {
        return None;
    }
    let angle = sine.atan2(on.dot(&off)) + if sine < 0.0 { TAU } else { 0.0 };

    // Unrolled, the path is a straight line.
    let (around, rise) = (reach_on + radius * angle + reach_off, to.z - from.z);
    let heights = [from.z + rise * reach_on / around, to.z - rise * reach_off / around];
    if heights[0].min(heights[1]) > half_length || heights[0].max(heights[1]) < -half_length {
        return None;
    }
    let length = (around * around + rise * rise).sqrt();
    let (level, climb) = (around / length, rise / length);
    if let Some(course) = course {
        let pieces = (angle / 0.15).ceil().max(1.0);
        course.extend((0..=pieces as usize).map(|piece| {
            let turned = angle * piece as f64 / pieces;
            (Rotation2::new(sense * turned) * on * radius).push(from.z + rise * (reach_on + radius * turned) / around)
        }));
    }
    let tangency = |normal: Vector2<f64>, reach: f64| {
        let round = sense * left(normal);
        Tangency {
            forward: (level * round).push(climb),
            sideways: (-climb * round).push(level),
            free_length: reach / level,
        }
    };
    Some(Bend::geodesic(length, [tangency(on, reach_on), tangency(off, reach_off)], [1.0, length, 1.0]))
}
