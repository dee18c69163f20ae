//! A fibre over several cylinders and ellipsoids: each exact wrap in turn, between its neighbours' tangents.
//!
//! Nothing is kept between evaluations, so the route depends on the pose alone.

use arrayvec::ArrayVec;

use super::bend::{Anchor, Bend};
use super::obstacle::{Obstacle, Shape, Shapes};
use crate::runtime::geometry::{Frame, Vec3};

/// The most cylinders and ellipsoids in a chain.
pub const MAX_LINKS: usize = 8;
const MAX_SWEEPS: usize = 60;
/// The tangents have settled when none moves further than this, m.
const SETTLED: f64 = 1e-10;

/// One wrap, between the span's ends or the middles of the straight runs to its neighbours.
pub struct Link<'a> {
    pub obstacle: &'a Obstacle,
    pub ends: [Anchor; 2],
    pub bend: Bend,
}

/// The wraps that the span touches, in order.
pub fn links<'a>(
    shapes: &'a Shapes,
    poses: &[Frame],
    ends: &[Anchor; 2],
    obstacles: &[usize],
) -> ArrayVec<Link<'a>, MAX_LINKS> {
    // Each with the points where the fibre meets and leaves it.
    let mut all: ArrayVec<_, MAX_LINKS> =
        obstacles.iter().map(|&at| (&shapes.obstacles[at], None::<[Vec3; 2]>)).collect();
    all.sort_unstable_by(|a, b| share(a.0, poses, ends).total_cmp(&share(b.0, poses, ends)));
    for _ in 0..MAX_SWEEPS {
        let mut moved = 0.0f64;
        for at in 0..all.len() {
            let (obstacle, mut between) = (all[at].0, *ends);
            let neighbours = [
                all[..at].iter().rev().find_map(|own| Some(own.1?[1])),
                all[at + 1..].iter().find_map(|own| Some(own.1?[0])),
            ];
            for (end, neighbour) in between.iter_mut().zip(neighbours) {
                end.point = neighbour.map_or(end.point, |point| obstacle.expel(poses, point));
            }
            let tangents = obstacle
                .wrap(poses, &between)
                .map(|bend| [0, 1].map(|end| between[end].point - bend.ends[end].outward / bend.ends[end].swing));
            moved = moved.max(match (std::mem::replace(&mut all[at].1, tangents), tangents) {
                (Some(old), Some(new)) => (new[0] - old[0]).amax().max((new[1] - old[1]).amax()),
                (None, None) => 0.0,
                _ => 1.0,
            });
        }
        if moved < SETTLED {
            break;
        }
    }

    let mut touched = all.iter().filter_map(|&(obstacle, tangents)| Some((obstacle, tangents?))).peekable();
    let (mut links, mut from) = (ArrayVec::new(), ends[0]);
    while let Some((obstacle, [_, off])) = touched.next() {
        let to =
            touched.peek().map_or(ends[1], |(_, [on, _])| Anchor { body: obstacle.site.body, point: 0.5 * (off + on) });
        let bend = obstacle.wrap(poses, &[from, to]).unwrap_or_else(|| Bend::straight(&from.point, &to.point));
        links.push(Link { obstacle, ends: [from, to], bend });
        from = to;
    }
    links
}

/// How far along the straight span it passes an obstacle's centre or axis.
fn share(obstacle: &Obstacle, poses: &[Frame], ends: &[Anchor; 2]) -> f64 {
    let along = if matches!(obstacle.shape, Shape::Cylinder { .. }) { 0.0 } else { 1.0 };
    let [from, to] =
        ends.map(|end| obstacle.pose(poses).local_point(&end.point).component_mul(&Vec3::new(1.0, 1.0, along)));
    from.dot(&(from - to)) / (from - to).norm_squared()
}

/// The corners of the span between its ends.
pub fn course(links: &[Link], poses: &[Frame]) -> Vec<Vec3> {
    links.iter().flat_map(|link| link.obstacle.course(poses, &link.ends)).collect()
}
