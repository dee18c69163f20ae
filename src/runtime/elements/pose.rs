//! The pose of a body or a part, as outputs.

use nalgebra::UnitQuaternion;
use serde::{Deserialize, Serialize};

use super::law::{Law, Trial};
use crate::runtime::bodies::{Axis, Coordinate, Site};
use crate::runtime::geometry::{Vec3, turn_by};
use crate::runtime::layout::{AXES, Layout, Reading, Readings, Unit};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pose {
    site: Site,
    position: Reading,
    quaternion: Reading,
}

impl Pose {
    pub fn declare(layout: &mut Layout, name: &str, site: Site) -> Self {
        let mut own = layout.group(format!("{name}.pose"));
        let position = AXES.map(|axis| own.output((axis, Unit::Metre, "The body's origin in the proximal frame")))[0];
        let about = "Unit quaternion that turns the body's frame into the proximal frame";
        Self {
            site,
            position,
            quaternion: ["qw", "qx", "qy", "qz"].map(|name| own.output((name, Unit::One, about)))[0],
        }
    }
}

impl Law for Pose {
    fn read(&self, Trial { bodies, parts, kinematics, drive, coordinates, .. }: &Trial, readings: &mut Readings) {
        let (signs, mut origin) = (bodies[self.site.body.0].joint.signs(), Vec3::zeros());
        let mut turn = self.site.body.moving_index().map_or_else(UnitQuaternion::identity, |body| {
            let angle = |axis: Axis| signs[axis as usize] * coordinates[Coordinate::of(body, axis).0];
            turn_by(&[Axis::Varus, Axis::Rotation, Axis::Flexion].map(angle).into())
        });
        if let Some(part) = self.site.pose.checked_sub(bodies.len()).map(|part| &parts[part]) {
            (turn, origin) = (turn * part.turn(parts, drive), part.body_from_part.origin);
        }
        readings.put(self.position, kinematics.poses[self.site.pose].point(&origin).as_slice());
        readings.put(self.quaternion, &[turn.w, turn.i, turn.j, turn.k]);
    }
}
