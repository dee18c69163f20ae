//! The plane or cylinder that a sheet's heights stand on.

use anyhow::{Context, Result, ensure};

use super::outline::Place;
use crate::geometry::Vec3;

/// `across`, `axis` and `normal` are a right-handed triad.
#[derive(Clone, Copy, Debug)]
pub struct Chart {
    pub origin: Vec3,
    pub axis: Vec3,
    pub normal: Vec3,
    pub radius: Option<f64>,
    across: Vec3,
}

impl Chart {
    pub fn new(origin: Vec3, axis: Vec3, normal: Vec3, radius: Option<f64>) -> Result<Self> {
        let finite = [origin, axis, normal].iter().flatten().chain(&radius).all(|number| number.is_finite());
        ensure!(finite, "the sheet's origin, axis, normal and radius must be finite");
        ensure!(radius != Some(0.0), "the sheet's radius is zero; leave it out for a plane");
        let axis = axis.try_normalize(0.0).context("the sheet's axis has no length")?;
        let across = axis.cross(&normal).try_normalize(1e-6 * normal.norm());
        let across = across.context("the sheet's normal must point away from its axis")?;
        Ok(Self { origin, axis, normal: across.cross(&axis), radius, across })
    }

    /// The point at `height` above a place.
    pub fn point(&self, place: &Place, height: f64) -> Vec3 {
        let (across, up) = match self.radius {
            None => (place.x, height),
            Some(radius) => {
                let (sin, cos) = (place.x / radius).sin_cos();
                ((radius + height) * sin, (radius + height) * cos)
            }
        };
        self.origin + across * self.across + place.y * self.axis + up * self.normal
    }

    /// A point's place, then its height.
    pub fn flatten(&self, point: &Vec3) -> Vec3 {
        let [across, along, up] = [self.across, self.axis, self.normal].map(|unit| (point - self.origin).dot(&unit));
        let Some(radius) = self.radius else { return Vec3::new(across, along, up) };
        let sign = radius.signum();
        Vec3::new(radius * (sign * across).atan2(sign * up), along, sign * across.hypot(up) - radius)
    }

    /// The direction in which height grows at a point.
    pub fn up(&self, point: &Vec3) -> Vec3 {
        let place = self.flatten(point).xy();
        self.point(&place, 1.0) - self.point(&place, 0.0)
    }
}
