//! Joint coordinates after Grood and Suntay.
//!
//! `ground_from_body` turns by Rz(a) Rx(b) Ry(c). The translations are the body's origin projected
//! on the ground's z axis, the floating x axis and the body's y axis.

use serde::{Deserialize, Serialize};

use crate::runtime::geometry::spatial::{halves, join};
use crate::runtime::geometry::{Frame, Mat3, Mat6, Vec3, Vec6};

/// Which of the subject's limbs a joint belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The left limb
    Left,
    /// The right limb
    #[default]
    Right,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// As a model file and `--side` spell it.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Left { "left" } else { "right" }
    }
}

/// The names and signs of a joint's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum JointKind {
    Knee,
    Wrist,
    Patellofemoral,
}

impl JointKind {
    /// Three rotations, then three translations. Each name gives the positive direction.
    pub fn coordinate_names(self) -> [&'static str; 6] {
        match self {
            Self::Knee => ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"],
            Self::Wrist => ["flexion", "ulnar_deviation", "pronation", "radial", "palmar", "proximal"],
            Self::Patellofemoral => ["flexion", "medial_rotation", "medial_tilt", "lateral", "anterior", "superior"],
        }
    }
}

/// The six coordinates of one moving body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Joint {
    pub kind: JointKind,
    pub side: Side,
    /// What the names of its variables start with: `""` for the main joint, `"patellofemoral."` for
    /// a further one. A body between the joint's two ends, such as the lunate, has no variables.
    pub prefix: Option<String>,
}

/// A body's pose with the derivatives that turn wrenches into generalised forces.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub pose: Frame,
    /// Column `i` is the twist for a unit rate of coordinate `i`.
    pub twists: Mat6,
    /// `origin_curvature[i][j]` is ∂²origin/∂qᵢ∂qⱼ for the two rotations `i` that move the origin.
    origin_curvature: [[Vec3; 6]; 2],
    origin_slopes: [Vec3; 6],
    axes: [Vec3; 3],
}

impl Joint {
    /// What turns each coordinate into the angle or distance of the formula above.
    pub fn signs(&self) -> Vec6 {
        let flexion = if self.kind == JointKind::Wrist { 1.0 } else { -1.0 };
        let side = if self.side == Side::Right { 1.0 } else { -1.0 };
        Vec6::new(flexion, side, side, side, 1.0, 1.0)
    }

    /// `ground_from_body` at the given coordinates.
    pub fn pose(&self, coordinates: &Vec6) -> Frame {
        self.stance(coordinates).pose
    }

    /// The coordinates of a pose, with the second rotation within ±90°.
    pub fn coordinates(&self, ground_from_body: &Frame) -> Vec6 {
        let Frame { rotation, origin } = ground_from_body;
        let a = (-rotation.m12).atan2(rotation.m22);
        let b = rotation.m32.clamp(-1.0, 1.0).asin();
        let c = (-rotation.m31).atan2(rotation.m33);
        let floating = Vec3::new(a.cos(), a.sin(), 0.0);
        Vec6::new(a, b, c, origin.z, origin.dot(&floating), origin.dot(&rotation.column(1)))
            .component_mul(&self.signs())
    }

    pub fn stance(&self, coordinates: &Vec6) -> Stance {
        let signs = self.signs();
        let [a, b, c, across, forward, along] = coordinates.component_mul(&signs).into();
        let ((sin_a, cos_a), (sin_b, cos_b), (sin_c, cos_c)) = (a.sin_cos(), b.sin_cos(), c.sin_cos());
        let (z, floating, up) = (Vec3::z(), Vec3::new(cos_a, sin_a, 0.0), Vec3::new(-sin_a, cos_a, 0.0));
        let (long, side) = (cos_b * up + sin_b * z, cos_b * z - sin_b * up);
        let rotation = Mat3::from_columns(&[cos_c * floating - sin_c * side, long, sin_c * floating + cos_c * side]);

        // The origin is `forward`, `height` and `across` along the floating axis, `up` and z.
        let (secant, tangent) = (1.0 / cos_b, sin_b / cos_b);
        let height = along * secant - across * tangent;
        let height_b = secant * (along * tangent - across * secant);
        let height_bb = height + 2.0 * tangent * height_b + across * tangent;
        let origin = forward * floating + height * up + across * z;
        let zero = Vec3::zeros();
        let slopes = [z.cross(&origin), height_b * up, zero, z - tangent * up, floating, secant * up];
        let by_a = slopes.map(|slope| z.cross(&slope));
        let by_b = [by_a[1], height_bb * up, zero, -secant * secant * up, zero, secant * tangent * up];

        let origin_slopes: [Vec3; 6] = std::array::from_fn(|i| signs[i] * slopes[i]);
        let axes = [signs[0] * z, signs[1] * floating, signs[2] * long];
        let twists = Mat6::from_columns(&std::array::from_fn::<_, 6, _>(|i| {
            let axis = axes.get(i).unwrap_or(&zero);
            join(&(origin_slopes[i] + origin.cross(axis)), axis)
        }));
        let origin_curvature =
            [(0, by_a), (1, by_b)].map(|(i, row)| std::array::from_fn(|j| signs[i] * signs[j] * row[j]));
        Stance { pose: Frame { rotation, origin }, twists, origin_curvature, origin_slopes, axes }
    }
}

impl Stance {
    fn curvature(&self, i: usize, j: usize) -> Vec3 {
        self.origin_curvature.get(i.min(j)).map_or_else(Vec3::zeros, |row| row[i.max(j)])
    }

    /// How the generalised forces of a constant `wrench` change with the coordinates.
    pub fn geometric_tangent(&self, wrench: &Vec6) -> Mat6 {
        let (force, moment) = halves(wrench);
        let about_origin = moment - self.pose.origin.cross(&force);
        Mat6::from_fn(|i, j| {
            let mut slope = self.curvature(i, j).dot(&force);
            if i < 3 {
                slope -= self.axes[i].dot(&self.origin_slopes[j].cross(&force));
                if j < i {
                    slope += self.axes[j].cross(&self.axes[i]).dot(&about_origin);
                }
            }
            slope
        })
    }

    /// The body's angular velocity, its angular acceleration, and the acceleration of its origin.
    pub fn motion(&self, rates: &Vec6, accelerations: &Vec6) -> [Vec3; 3] {
        let (mut spin, mut angular, mut linear) = (Vec3::zeros(), Vec3::zeros(), Vec3::zeros());
        for (i, axis) in self.axes.iter().enumerate() {
            angular += accelerations[i] * axis + rates[i] * spin.cross(axis);
            spin += rates[i] * axis;
        }
        for j in 0..6 {
            linear += accelerations[j] * self.origin_slopes[j];
            for i in 0..2.min(j + 1) {
                let pairs = if i == j { 1.0 } else { 2.0 };
                linear += pairs * rates[i] * rates[j] * self.origin_curvature[i][j];
            }
        }
        [spin, angular, linear]
    }
}
