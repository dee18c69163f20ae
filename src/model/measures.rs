//! The table `[measure]`: distances and angles between two bodies.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::place::Place;
use super::schema::Point;
use crate::geometry::Vec3;
use crate::runtime::elements::{self, Gauge};

/// One of `points` and `axes` gives what is measured, with an item for each body.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Measure {
    pub bodies: [String; 2],
    pub points: Option<[Point; 2]>,
    /// A direction of the second body.
    pub along: Option<Point>,
    pub axes: Option<[Point; 2]>,
    /// A direction of the proximal body.
    pub about: Option<Point>,
}

impl Draft<'_> {
    pub(super) fn add_measures(&mut self) -> Result<()> {
        for (name, given) in &self.source.file.measure {
            let (place, space) = (Place::of(self.source, "measure", name), self.space);
            place.one_of(&[("points", given.points.is_some()), ("axes", given.axes.is_some())])?;
            place.key("along").require(given.along.is_none() || given.points.is_some(), "is for `points`")?;
            place.key("about").require(given.about.is_none() || given.axes.is_some(), "is for `axes`")?;
            let mount = |at: usize| self.mount(&given.bodies[at], &place.key("bodies"));
            let mounts = [mount(0)?, mount(1)?];
            let frames = mounts.map(|mount| mount.body_from_scanned);
            let direction = |given: &Point, key| space.direction(given, &place.key(key));
            let (ends, gauge) = if let Some(points) = &given.points {
                let along = given.along.map(|along| direction(&along, "along")).transpose()?;
                let along = along.map(|along| frames[1].rotation * along);
                ([0, 1].map(|at| frames[at].point(&space.point(&points[at]))), Gauge::Distance { along })
            } else {
                let axes = given.axes.expect("a measure has points or axes");
                let axes = [direction(&axes[0], "axes")?, direction(&axes[1], "axes")?];
                // A reflection reverses the sense of a turn.
                let hand = space.ground_from_scan.rotation.determinant().signum();
                let about = given.about.map(|about| direction(&about, "about")).transpose()?;
                ([0, 1].map(|at| frames[at].rotation * axes[at]), Gauge::Angle { about: about.map(|own| hand * own) })
            };
            let ends = [0, 1].map(|at| (mounts[at].site, ends[at]));
            self.model.add(|layout| elements::Measure::declare(layout, name, ends, gauge));
        }
        Ok(())
    }
}

impl elements::Measure {
    /// The same measure of the other limb.
    pub(super) fn mirror(&mut self) {
        let flip = |vector: &mut Vec3| vector.z = -vector.z;
        self.ends.iter_mut().for_each(|(_, end)| flip(end));
        match &mut self.gauge {
            Gauge::Distance { along } => along.iter_mut().for_each(flip),
            Gauge::Angle { about } => about.iter_mut().for_each(|axis| *axis = Vec3::new(-axis.x, -axis.y, axis.z)),
        }
    }
}
