//! One of a model's coordinates, and the inputs that drive it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::runtime::layout::{Drive, Input, Unit};

/// The lever arm at which rotations are compared with translations, and moments with forces, m.
pub const ARM: f64 = 0.025;

/// A body's six coordinates, by their names in a knee. A `JointKind` gives the names that users see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Flexion,
    Varus,
    Rotation,
    Lateral,
    Anterior,
    Superior,
}

impl Axis {
    pub const ALL: [Self; 6] =
        [Self::Flexion, Self::Varus, Self::Rotation, Self::Lateral, Self::Anterior, Self::Superior];

    #[inline]
    pub fn is_rotation(self) -> bool {
        matches!(self, Self::Flexion | Self::Varus | Self::Rotation)
    }
}

/// A place among all coordinates: the six of each moving body in turn, the main joint's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coordinate(pub usize);

impl Coordinate {
    pub const FLEXION: Self = Self::of(0, Axis::Flexion);
    pub const VARUS: Self = Self::of(0, Axis::Varus);
    pub const ROTATION: Self = Self::of(0, Axis::Rotation);
    pub const ANTERIOR: Self = Self::of(0, Axis::Anterior);
    pub const SUPERIOR: Self = Self::of(0, Axis::Superior);

    /// A coordinate of the body at this place among the moving ones.
    #[inline]
    pub const fn of(body: usize, axis: Axis) -> Self {
        Self(Axis::ALL.len() * body + axis as usize)
    }

    /// The first `count` coordinates.
    #[inline]
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self)
    }

    /// Its body's place among the moving ones.
    #[inline]
    pub fn body(self) -> usize {
        self.0 / Axis::ALL.len()
    }

    #[inline]
    pub fn axis(self) -> Axis {
        Axis::ALL[self.0 % Axis::ALL.len()]
    }

    /// The metres that one unit of it counts for.
    #[inline]
    pub fn reach(self) -> f64 {
        if self.axis().is_rotation() { ARM } else { 1.0 }
    }

    /// The units of its value, its rate, its load and a stiffness.
    pub fn units(self) -> [Unit; 4] {
        if self.axis().is_rotation() {
            [Unit::Radian, Unit::RadianPerSecond, Unit::NewtonMetre, Unit::NewtonMetrePerRadian]
        } else {
            [Unit::Metre, Unit::MetrePerSecond, Unit::Newton, Unit::NewtonPerMetre]
        }
    }

    /// The switch that holds it. Its other three inputs follow.
    #[inline]
    pub fn prescribed(self) -> Input {
        Input::COORDINATES.component(4 * self.0)
    }

    #[inline]
    pub fn target(self) -> Input {
        self.prescribed().component(1)
    }

    /// The rate that damping sees in an equilibrium. Only Model Exchange sets it.
    #[inline]
    pub fn target_rate(self) -> Input {
        self.prescribed().component(2)
    }

    #[inline]
    pub fn load(self) -> Input {
        self.prescribed().component(3)
    }
}

impl Drive {
    #[inline]
    pub fn holds(&self, coordinate: Coordinate) -> bool {
        self.is_on(coordinate.prescribed())
    }

    /// This drive with a coordinate prescribed.
    pub fn holding(self, coordinate: Coordinate, target: f64) -> Self {
        self.with(coordinate.prescribed(), true).with(coordinate.target(), target)
    }
}

impl Index<Coordinate> for Vec<f64> {
    type Output = f64;

    #[inline]
    fn index(&self, at: Coordinate) -> &f64 {
        &self[at.0]
    }
}

impl IndexMut<Coordinate> for Vec<f64> {
    #[inline]
    fn index_mut(&mut self, at: Coordinate) -> &mut f64 {
        &mut self[at.0]
    }
}
