//! The things that a path may run over.

use serde::{Deserialize, Serialize};

use super::bend::{Anchor, Bend};
use super::{cylinder, edge, ellipsoid};
use crate::runtime::bodies::Site;
use crate::runtime::elements::Precision;
use crate::runtime::geometry::{Field, Frame, Mat3, Probe, Vec3};

/// The shapes that elements share, and refer to by index.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shapes {
    pub obstacles: Vec<Obstacle>,
    pub fields: Vec<Field>,
}

/// A shape about the origin of its own frame.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Shape {
    /// A circle about z, with bone inside it.
    Edge { radius: f64 },
    /// Along z, and endless if `half_length` is infinite. A path keeps to the +x side if `one_sided`, and else takes the shorter way.
    Cylinder { radius: f64, half_length: f64, one_sided: bool },
    /// A path that would cross it goes round on the `side` that this points to, or else the shorter way.
    Ellipsoid { radii: Vec3, side: Option<Vec3> },
    /// One of the model's distance fields.
    Surface { field: usize },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Obstacle {
    pub name: String,
    pub site: Site,
    pub body_from_obstacle: Frame,
    pub shape: Shape,
}

impl Obstacle {
    /// `ground_from_obstacle`.
    #[inline(always)]
    pub(super) fn pose(&self, poses: &[Frame]) -> Frame {
        poses[self.site.pose] * self.body_from_obstacle
    }

    /// The shortest path between two points of the ground's frame; none if it is straight.
    #[inline]
    pub(super) fn wrap(&self, poses: &[Frame], ends: &[Anchor; 2]) -> Option<Bend> {
        self.wrap_from((&mut 0.0, Precision::Full), poses, ends)
    }

    /// The same with a warm start, which it updates.
    #[inline]
    pub(super) fn wrap_from(&self, start: (&mut f64, Precision), poses: &[Frame], ends: &[Anchor; 2]) -> Option<Bend> {
        let local = |end: &Anchor| self.body_from_obstacle.local_point(&poses[self.site.pose].local_point(&end.point));
        let bend = self.shape.wrap(&[local(&ends[0]), local(&ends[1])], start, None)?;
        Some(bend.rotated(&(poses[self.site.pose].rotation * self.body_from_obstacle.rotation)))
    }

    /// The points of that path which lie on the obstacle.
    pub(super) fn course(&self, poses: &[Frame], ends: &[Anchor; 2]) -> Vec<Vec3> {
        let (pose, mut points) = (self.pose(poses), Vec::new());
        self.shape.wrap(&ends.map(|end| pose.local_point(&end.point)), (&mut 0.0, Precision::Full), Some(&mut points));
        points.iter().map(|point| pose.point(point)).collect()
    }

    /// A point of the ground's frame, moved just outside a cylinder or an ellipsoid that it is in.
    pub(super) fn expel(&self, poses: &[Frame], point: Vec3) -> Vec3 {
        let pose = self.pose(poses);
        let local = pose.local_point(&point);
        let (outward, reach) = match self.shape {
            Shape::Cylinder { radius, .. } => (local.xy().push(0.0), local.xy().norm() / radius),
            Shape::Ellipsoid { radii, .. } => (local, local.component_div(&radii).norm()),
            _ => return point,
        };
        if 0.0 < reach && reach <= 1.0 { point + pose.rotation * outward * (1.001 / reach - 1.0) } else { point }
    }

    /// Roughly how far a point of the obstacle's body lies outside it; negative inside.
    pub fn clearance(&self, shapes: &Shapes, point: &Vec3) -> f64 {
        self.shape.clearance(shapes, &self.body_from_obstacle.local_point(point))
    }
}

impl Shape {
    #[inline]
    fn wrap(&self, ends: &[Vec3; 2], start: (&mut f64, Precision), course: Option<&mut Vec<Vec3>>) -> Option<Bend> {
        match *self {
            Self::Edge { radius } => edge::wrap(radius, ends, course),
            Self::Cylinder { radius, half_length, one_sided } => {
                cylinder::wrap([radius, half_length], one_sided, ends, course)
            }
            Self::Ellipsoid { radii, side } => ellipsoid::wrap((&radii, side), ends, start, course),
            Self::Surface { .. } => None,
        }
    }

    /// A level-set function that is negative inside. An edge has no inside.
    #[inline]
    fn clearance(&self, shapes: &Shapes, point: &Vec3) -> f64 {
        match *self {
            Self::Edge { radius } => (point.xy().norm() - radius).hypot(point.z),
            Self::Cylinder { radius, .. } => point.xy().norm() - radius,
            Self::Ellipsoid { radii, .. } => radii.mean() * (point.component_div(&radii).norm() - 1.0),
            Self::Surface { field } => shapes.fields[field].value(point),
        }
    }

    #[inline]
    pub(super) fn encloses(&self, shapes: &Shapes, point: &Vec3) -> bool {
        match *self {
            Self::Surface { field } => shapes.fields[field].encloses(point),
            Self::Cylinder { half_length, .. } if point.z.abs() > half_length => false,
            _ => self.clearance(shapes, point) < 0.0,
        }
    }

    /// [`Self::clearance`] with its derivatives, for a point inside.
    pub(super) fn probe(&self, shapes: &Shapes, point: &Vec3) -> Probe {
        let quadric = |weights: Vec3, size: f64| {
            let norm = point.component_mul(point).dot(&weights).sqrt().max(f64::EPSILON);
            let slope = weights.component_mul(point) / norm;
            let hessian = (Mat3::from_diagonal(&weights) - slope * slope.transpose()) * (size / norm);
            Probe { value: size * (norm - 1.0), gradient: size * slope, hessian }
        };
        match *self {
            Self::Cylinder { radius, .. } | Self::Edge { radius } => {
                quadric(Vec3::new(1.0, 1.0, 0.0) / radius.powi(2), radius)
            }
            Self::Ellipsoid { radii, .. } => quadric(radii.map(|radius| radius.powi(-2)), radii.mean()),
            Self::Surface { field } => shapes.fields[field].probe(point),
        }
    }
}
