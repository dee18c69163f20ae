//! Twists and wrenches about a frame's origin, the linear part first.

use super::{Frame, Mat3, Vec3};

/// A twist (velocity, spin), a wrench (force, moment) or a body's six coordinates.
pub type Vec6 = nalgebra::Vector6<f64>;
/// A linear map between two [`Vec6`].
pub type Mat6 = nalgebra::Matrix6<f64>;

#[inline]
pub fn join(linear: &Vec3, angular: &Vec3) -> Vec6 {
    Vec6::new(linear.x, linear.y, linear.z, angular.x, angular.y, angular.z)
}

#[inline]
pub fn halves(both: &Vec6) -> (Vec3, Vec3) {
    (Vec3::new(both[0], both[1], both[2]), Vec3::new(both[3], both[4], both[5]))
}

/// The wrench of a force through a point.
#[inline]
pub fn line(point: &Vec3, force: &Vec3) -> Vec6 {
    join(force, &point.cross(force))
}

/// A 6 × 6 matrix from its 3 × 3 corners, row by row.
#[inline]
pub fn corners([[a, b], [c, d]]: [[Mat3; 2]; 2]) -> Mat6 {
    let mut whole = Mat6::zeros();
    for column in 0..3 {
        for row in 0..3 {
            whole[(row, column)] = a[(row, column)];
            whole[(row, column + 3)] = b[(row, column)];
            whole[(row + 3, column)] = c[(row, column)];
            whole[(row + 3, column + 3)] = d[(row, column)];
        }
    }
    whole
}

/// A wrench of a child frame, about the parent's origin and in its axes.
#[inline]
pub fn wrench_in_parent(parent_from_child: &Frame, wrench: &Vec6) -> Vec6 {
    let (force, moment) = halves(wrench);
    let force = parent_from_child.rotation * force;
    join(&force, &(parent_from_child.rotation * moment + parent_from_child.origin.cross(&force)))
}

/// The inverse of [`wrench_in_parent`].
#[inline]
pub fn wrench_in_child(parent_from_child: &Frame, wrench: &Vec6) -> Vec6 {
    let (force, moment) = halves(wrench);
    let Frame { rotation, origin } = parent_from_child;
    join(&rotation.tr_mul(&force), &rotation.tr_mul(&(moment - origin.cross(&force))))
}

/// [`wrench_in_parent`] as a matrix. Its transpose takes a twist into the child.
pub fn wrench_transform(parent_from_child: &Frame) -> Mat6 {
    let Frame { rotation, origin } = *parent_from_child;
    corners([[rotation, Mat3::zeros()], [origin.cross_matrix() * rotation, rotation]])
}

/// Minus the change of a wrench that is carried along by a twist.
#[inline]
pub fn carried(wrench: &Vec6) -> Mat6 {
    let (force, moment) = halves(wrench);
    corners([[Mat3::zeros(), force.cross_matrix()], [force.cross_matrix(), moment.cross_matrix()]])
}

/// The stiffness against twists of a `force` at a `point` that has its own `stiffness` against
/// displacement. It includes the change of the force's lever arm.
#[inline]
pub fn point_stiffness(point: &Vec3, force: &Vec3, stiffness: &Mat3) -> Mat6 {
    let arm = point.cross_matrix();
    let moment = arm * stiffness + force.cross_matrix();
    corners([[*stiffness, -stiffness * arm], [moment, -moment * arm]])
}
