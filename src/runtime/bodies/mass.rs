//! A body's inertia, in its six coordinates.

use serde::{Deserialize, Serialize};

use super::joint::Stance;
use crate::runtime::geometry::spatial::{corners, join};
use crate::runtime::geometry::{Frame, Mat3, Mat6, Vec3, Vec6};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Mass {
    /// kg.
    pub mass: f64,
    pub centre: Vec3,
    /// About the centre, kg·m².
    pub inertia: Mat3,
}

impl Mass {
    pub fn sum(parts: &[Self]) -> Self {
        let mass: f64 = parts.iter().map(|part| part.mass).sum();
        let centre = parts.iter().map(|part| part.centre * part.mass).sum::<Vec3>() / mass.max(f64::MIN_POSITIVE);
        let about_centre = |part: &Self| part.inertia - part.mass * (part.centre - centre).cross_matrix().pow(2);
        Self { mass, centre, inertia: parts.iter().map(about_centre).sum() }
    }

    pub fn transformed(&self, frame: &Frame) -> Self {
        let inertia = frame.rotation * self.inertia * frame.rotation.transpose();
        Self { mass: self.mass, centre: frame.point(&self.centre), inertia }
    }

    /// The generalised forces that the given motion takes (Newton and Euler).
    pub fn forces(&self, stance: &Stance, rates: &Vec6, accelerations: &Vec6) -> Vec6 {
        let [spin, angular, linear] = stance.motion(rates, accelerations);
        let rotation = stance.pose.rotation;
        let arm = rotation * self.centre;
        let force = self.mass * (linear + angular.cross(&arm) + spin.cross(&spin.cross(&arm)));
        let (own_spin, own_angular) = (rotation.tr_mul(&spin), rotation.tr_mul(&angular));
        let moment = rotation * (self.inertia * own_angular + own_spin.cross(&(self.inertia * own_spin)));
        stance.twists.tr_mul(&join(&force, &(moment + (stance.pose.origin + arm).cross(&force))))
    }

    pub fn matrix(&self, stance: &Stance) -> Mat6 {
        let Self { mass, centre, inertia } = self.transformed(&stance.pose);
        let arm = centre.cross_matrix();
        let spatial =
            corners([[Mat3::from_diagonal_element(mass), -mass * arm], [mass * arm, inertia - mass * arm * arm]]);
        stance.twists.transpose() * spatial * stance.twists
    }
}
