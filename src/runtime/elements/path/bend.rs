//! The length of a span over at most one obstacle, as a function of its two ends.

use crate::runtime::bodies::BodyId;
use crate::runtime::elements::loads::{Gradient, Loads};
use crate::runtime::geometry::spatial::{line, point_stiffness};
use crate::runtime::geometry::{Mat3, Vec3};

/// One of a path's points, where it lies in the ground's frame.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub body: BodyId,
    pub point: Vec3,
}

/// One end of a span. Moving it across the fibre lengthens the span to second order.
#[derive(Clone, Copy, Debug)]
pub struct End {
    /// The unit vector along the fibre, pointing out of the span: the length's gradient.
    pub outward: Vec3,
    /// One over the straight length at this end: the second derivative for a move across the fibre.
    pub swing: f64,
    /// The direction across the fibre in which it slides over the obstacle.
    pub sideways: Vec3,
    /// What that sliding adds to the second derivative in the direction `sideways`.
    pub slip: f64,
}

/// A span's length with its first and second derivatives.
#[derive(Clone, Copy, Debug)]
pub struct Bend {
    pub length: f64,
    pub ends: [End; 2],
    /// The mixed second derivative, for a sideways move of each end.
    pub coupling: f64,
}

/// Where a fibre meets or leaves a smooth obstacle.
#[derive(Clone, Copy, Debug)]
pub struct Tangency {
    /// The unit vector along the fibre, from the span's first end towards its second.
    pub forward: Vec3,
    pub sideways: Vec3,
    /// The straight length from here to the nearer end.
    pub free_length: f64,
}

impl Bend {
    /// A straight span. Only the derivatives for one end at a time are meaningful.
    #[inline]
    pub fn straight(from: &Vec3, to: &Vec3) -> Self {
        let length = (to - from).norm();
        let swing = 1.0 / length.max(f64::EPSILON);
        let end = |outward| End { outward, swing, sideways: Vec3::zeros(), slip: 0.0 };
        Self { length, ends: [end((from - to) * swing), end((to - from) * swing)], coupling: 0.0 }
    }

    /// A geodesic between two straight parts. `[a, b, d]` are from the ray-transfer matrix that takes
    /// a sideways offset and slope at the first end to those at the second.
    #[inline]
    pub fn geodesic(length: f64, [on, off]: [Tangency; 2], [a, b, d]: [f64; 3]) -> Self {
        let end = |at: Tangency, sign: f64, spread: f64| {
            let swing = 1.0 / at.free_length;
            End { outward: sign * at.forward, swing, sideways: at.sideways, slip: spread / b - swing }
        };
        Self { length, ends: [end(on, -1.0, a), end(off, 1.0, d)], coupling: -1.0 / b }
    }

    #[inline]
    pub fn rotated(mut self, rotation: &Mat3) -> Self {
        for end in &mut self.ends {
            end.outward = rotation * end.outward;
            end.sideways = rotation * end.sideways;
        }
        self
    }

    /// Adds the length's derivative with the bodies' twists. `carrier` is the obstacle's body.
    #[inline]
    pub fn add_gradient(&self, anchors: &[Anchor; 2], carrier: BodyId, gradient: &mut Gradient) {
        for (anchor, end) in anchors.iter().zip(&self.ends).filter(|(anchor, _)| anchor.body != carrier) {
            gradient.add_between(anchor.body, carrier, &line(&anchor.point, &end.outward));
        }
    }

    /// Adds the stiffness that a constant tension has because the span changes direction.
    #[inline]
    pub fn stiffen(&self, anchors: &[Anchor; 2], carrier: BodyId, tension: f64, loads: &mut Loads) {
        for (anchor, end) in anchors.iter().zip(&self.ends).filter(|(anchor, _)| anchor.body != carrier) {
            let across = Mat3::identity() - end.outward * end.outward.transpose();
            let stiffness =
                (tension * end.swing) * across + (tension * end.slip * end.sideways) * end.sideways.transpose();
            let force = -tension * end.outward;
            let stiffness = point_stiffness(&anchor.point, &force, &stiffness);
            loads.stiffen_pair(anchor.body, carrier, &line(&anchor.point, &force), &stiffness);
        }
        if anchors.iter().all(|anchor| anchor.body != carrier) {
            let [first, second] = [0, 1].map(|end| line(&anchors[end].point, &self.ends[end].sideways));
            let stiffness = (tension * self.coupling * first) * second.transpose();
            loads.stiffen_across(anchors[0].body, anchors[1].body, carrier, &stiffness);
            loads.stiffen_across(anchors[1].body, anchors[0].body, carrier, &stiffness.transpose());
        }
    }
}
