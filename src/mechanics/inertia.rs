//! A body's inertia, in its six coordinates.

use super::Body;
use super::joint::Placement;
use super::spatial::{Mat6, Vec6, corners, join};
use crate::geometry::Mat3;

impl Body {
    /// The generalised forces that the given motion takes (Newton and Euler).
    pub(super) fn inertial_forces(&self, placement: &Placement, rates: &Vec6, accelerations: &Vec6) -> Vec6 {
        let [spin, angular, linear] = placement.motion(rates, accelerations);
        let rotation = placement.pose.rotation;
        let arm = rotation * self.centre_of_mass;
        let force = self.mass * (linear + angular.cross(&arm) + spin.cross(&spin.cross(&arm)));
        let (own_spin, own_angular) = (rotation.tr_mul(&spin), rotation.tr_mul(&angular));
        let moment = rotation * (self.inertia * own_angular + own_spin.cross(&(self.inertia * own_spin)));
        placement.twists.tr_mul(&join(&force, &(moment + (placement.pose.origin + arm).cross(&force))))
    }

    pub(super) fn mass_matrix(&self, placement: &Placement) -> Mat6 {
        let rotation = placement.pose.rotation;
        let arm = placement.pose.point(&self.centre_of_mass).cross_matrix();
        let about_origin = rotation * self.inertia * rotation.transpose() - self.mass * arm * arm;
        let spatial =
            corners([[Mat3::from_diagonal_element(self.mass), -self.mass * arm], [self.mass * arm, about_origin]]);
        placement.twists.transpose() * spatial * placement.twists
    }
}
