//! A distance or an angle between two bodies, as an output. It exerts no force.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial};
use crate::runtime::bodies::Site;
use crate::runtime::geometry::Vec3;
use crate::runtime::layout::{Layout, Reading, Readings, Unit};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Gauge {
    /// Between two points, or from the first to the second `along` a direction of the second body.
    Distance { along: Option<Vec3> },
    /// Between two directions, or from the first to the second `about` an axis of the ground, as seen along it.
    Angle { about: Option<Vec3> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measure {
    pub name: String,
    /// The two points or directions, each in the frame of its site's body.
    pub ends: [(Site, Vec3); 2],
    pub gauge: Gauge,
    pub value: Reading,
}

impl Measure {
    pub fn declare(layout: &mut Layout, name: &str, ends: [(Site, Vec3); 2], gauge: Gauge) -> Self {
        let (unit, about) = match gauge {
            Gauge::Distance { .. } => (Unit::Metre, "Distance between two bodies"),
            Gauge::Angle { .. } => (Unit::Radian, "Angle between two bodies"),
        };
        Self { name: name.to_owned(), ends, gauge, value: layout.group("measure").output((name, unit, about)) }
    }
}

impl Law for Measure {
    fn read(&self, Trial { kinematics, .. }: &Trial, readings: &mut Readings) {
        let points = self.ends.map(|(site, end)| kinematics.poses[site.pose].point(&end));
        let [from, to] = self.ends.map(|(site, end)| kinematics.poses[site.pose].rotation * end);
        readings[self.value] = match self.gauge {
            Gauge::Distance { along: None } => (points[1] - points[0]).norm(),
            Gauge::Distance { along: Some(along) } => {
                (points[1] - points[0]).dot(&(kinematics.poses[self.ends[1].0.pose].rotation * along))
            }
            Gauge::Angle { about: None } => from.cross(&to).norm().atan2(from.dot(&to)),
            Gauge::Angle { about: Some(axis) } => {
                from.cross(&to).dot(&axis).atan2(from.dot(&to) - from.dot(&axis) * to.dot(&axis))
            }
        };
    }
}
