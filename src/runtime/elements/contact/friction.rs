//! Coulomb friction at each point of a contact, with true sticking.
//!
//! The layers shear as a bed of springs, as in Kalker's simplified theory. A point holds on while its shear stress is
//! below the coefficient times its elastic pressure, and slides at that stress. So a load below the limit moves it
//! once, by microns, and no further. The law has no rate in it, and one coefficient serves rest and motion.

use super::foundation::{Foundation, Spring};
use super::past::{Past, Reserved};
use crate::runtime::geometry::spatial::{corners, line, point_stiffness};
use crate::runtime::geometry::{CLUSTER, Field, Frame, Mat3, Mat6, Probe, Samples, Vec3, Vec6};

/// A point that has just slid lies on its limit, to within this share. Its tangent is that of sliding on.
const ON_THE_LIMIT: f64 = 1e-9;

/// One touching point of a trial, in the second body's frame.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub point: usize,
    pub shear: Vec3,
    /// Pressure times how far it has slid.
    pub rubbed: Vec3,
}

/// What the last trial would leave behind, if it were accepted.
#[derive(Clone, Debug)]
pub struct Pending {
    pub pose: Option<Frame>,
    pub touches: Reserved<Touch>,
}

/// Friction's totals, as [`super::foundation::Sums`] has those of pressure.
#[derive(Default)]
pub struct Drag {
    pub wrench: Vec6,
    pub stiffness: Mat6,
    /// What is stored, and what the trial's sliding dissipates.
    pub energy: f64,
    /// The wrench by which `energy` fails to be a potential, since the limit changes with the pressure.
    pub unaccounted: Vec6,
}

/// The values of one trial.
pub struct Friction<'a> {
    pub coefficient: f64,
    /// The layers' stiffness in shear over that in compression.
    pub shear_ratio: f64,
    pub foundation: &'a Foundation<'a>,
    pub field: &'a Field,
    pub samples: &'a Samples,
    pub first_from_second: &'a Frame,
}

/// A touching point, in the first body's frame.
struct Point {
    position: Vec3,
    area: f64,
    probe: Probe,
    spring: Spring,
    normal: Vec3,
    /// The shear that it had, and that plus its travel since.
    carried: Vec3,
    moved: Vec3,
}

impl Friction<'_> {
    /// Goes over the points of the `clusters` that touch, which come in order.
    pub fn drag(&self, past: &Past, clusters: impl Iterator<Item = usize>, touches: &mut Vec<Touch>) -> Drag {
        let (mut drag, pose) = (Drag::default(), self.first_from_second);
        let Some(before) = &past.pose else { return drag };
        let mut sheared = past.shear.0.iter().peekable();
        for index in clusters.flat_map(|cluster| CLUSTER * cluster..CLUSTER * (cluster + 1)) {
            let (cluster, lane) = (&self.samples.clusters[index / CLUSTER], index % CLUSTER);
            let own = cluster.point(lane);
            let position = pose.point(&own);
            let probe = self.field.probe(&position);
            let Some(normal) = probe.gradient.try_normalize(1e-6).filter(|_| probe.value < 0.0) else { continue };
            while sheared.next_if(|(other, _)| *other < index).is_some() {}
            let carried = sheared.next_if(|(other, _)| *other == index);
            let carried = carried.map_or_else(Vec3::zeros, |(_, shear)| pose.rotation * shear);
            let spring = self.foundation.spring(&position, -probe.value, cluster.thickness[lane]);
            let moved = carried + position - before.point(&own);
            let point = Point { position, area: cluster.area[lane], probe, spring, normal, carried, moved };
            let [shear, slid] = self.pull(&point, &mut drag).map(|own| pose.rotation.tr_mul(&own));
            touches.push(Touch { point: index, shear, rubbed: slid * spring.pressure });
        }
        drag
    }

    /// Adds one point's friction. Returns the shear that it keeps, and how far it slides.
    fn pull(&self, point: &Point, drag: &mut Drag) -> [Vec3; 2] {
        let Point { position, area, probe, spring, normal, moved, .. } = point;
        let (depth, along) = (-probe.value, moved - normal * normal.dot(moved));
        let (length, limit) = (along.norm(), self.coefficient * depth / self.shear_ratio);
        let (shear, kept) = if length > limit { (along * (limit / length), limit) } else { (along, length) };
        if self.coefficient == 0.0 {
            return [shear, along];
        }
        let stiffness = self.shear_ratio * spring.pressure / depth;
        let (force, harder) = (shear * (-area * stiffness), spring.drift - probe.gradient * spring.slope);
        drag.wrench += line(position, &force);
        drag.energy += area * stiffness * kept * (length - 0.5 * kept);
        drag.unaccounted += line(position, &(harder * (area * self.coefficient * (length - kept))));
        if self.foundation.tangent.is_some() {
            // The stress's derivatives with the travel along the surface, and with the position at constant travel.
            let (by_travel, by_position) = if length > limit * (1.0 - ON_THE_LIMIT) {
                let way = along / length;
                let across = Mat3::identity() - way * way.transpose();
                (across * (stiffness * limit / length), way * (harder * self.coefficient).transpose())
            } else {
                let stiffer = (harder * self.shear_ratio + probe.gradient * stiffness) / depth;
                (Mat3::from_diagonal_element(stiffness), along * stiffer.transpose())
            };
            drag.stiffness += point.stiffness(&force, &(by_travel * *area), &(by_position * *area));
        }
        [shear, along - shear]
    }
}

impl Point {
    /// Against the second body's twist, which also turns the normal and the carried shear.
    fn stiffness(&self, force: &Vec3, by_travel: &Mat3, by_position: &Mat3) -> Mat6 {
        let Self { position, probe, normal, carried, moved, .. } = self;
        let flatten = Mat3::identity() - normal * normal.transpose();
        let turning = flatten * probe.hessian / probe.gradient.norm();
        let tilting = (Mat3::from_diagonal_element(normal.dot(moved)) + normal * moved.transpose()) * turning;
        let direct = by_travel * flatten;
        let (spun, none) = (direct * carried.cross_matrix(), Mat3::zeros());
        point_stiffness(position, force, &(direct - by_travel * tilting + by_position))
            - corners([[none, spun], [none, position.cross_matrix() * spun]])
    }
}
