//! How each output is read from a `State`.

use nalgebra::{Rotation3, UnitQuaternion};

use crate::geometry::{Frame, Vec3};
use crate::mechanics::{BodyId, CompiledModel, Vec6};
use crate::solver::State;

/// An output. The first index counts coordinates, mounts, moving bodies, ligaments, contacts or
/// tendons; a second one counts components.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Value(usize),
    Rate(usize),
    Reaction(usize),
    Position(usize, usize),
    /// Components w, x, y and z.
    Quaternion(usize, usize),
    Wrench(usize, usize),
    LigamentForce(usize),
    LigamentLength(usize),
    LigamentStrain(usize),
    ContactComponent(usize, usize),
    ContactForce(usize),
    Area(usize),
    PeakPressure(usize),
    MeanPressure(usize),
    Centre(usize, usize),
    TendonLength(usize),
    Residual,
    Iterations,
}

/// A frame whose pose is an output: a moving body's own, or that of a part on any body.
#[derive(Clone, Debug)]
pub struct Mount {
    /// The carrier's place among the moving bodies; none for the ground.
    carrier: Option<usize>,
    /// From the carrier's coordinates to the angles of Rz Rx Ry.
    signs: Vec6,
    origin: Vec3,
    turn: UnitQuaternion<f64>,
}

impl Mount {
    pub fn new(model: &CompiledModel, body: BodyId, body_from_mount: &Frame) -> Self {
        Self {
            carrier: body.moving_index(),
            signs: model.bodies[body.0].joint.signs(),
            origin: body_from_mount.origin,
            turn: Rotation3::from_matrix_unchecked(body_from_mount.rotation).into(),
        }
    }

    fn position(&self, state: &State) -> Vec3 {
        self.carrier.map_or(self.origin, |body| state.readings.bodies[body].pose.point(&self.origin))
    }

    /// A product of half-angle turns is as continuous as the angles, so its sign needs no memory.
    fn quaternion(&self, state: &State) -> UnitQuaternion<f64> {
        let Some(body) = self.carrier else { return self.turn };
        let about =
            |axis, at| UnitQuaternion::from_axis_angle(&axis, self.signs[at] * state.coordinates[6 * body + at]);
        about(Vec3::z_axis(), 0) * about(Vec3::x_axis(), 1) * about(Vec3::y_axis(), 2) * self.turn
    }
}

impl Output {
    #[inline]
    pub fn read(self, state: &State, mounts: &[Mount]) -> f64 {
        let readings = &state.readings;
        match self {
            Self::Value(at) => state.coordinates[at],
            Self::Rate(at) => state.rates[at],
            Self::Reaction(at) => state.reactions[at],
            Self::Position(at, axis) => mounts[at].position(state)[axis],
            // nalgebra keeps w last.
            Self::Quaternion(at, component) => mounts[at].quaternion(state).coords[(component + 3) % 4],
            Self::Wrench(at, component) => readings.bodies[at].wrench[component],
            Self::LigamentForce(at) => readings.ligaments[at].force,
            Self::LigamentLength(at) => readings.ligaments[at].length,
            Self::LigamentStrain(at) => readings.ligaments[at].strain,
            Self::ContactComponent(at, axis) => readings.contacts[at].force[axis],
            Self::ContactForce(at) => readings.contacts[at].force.norm(),
            Self::Area(at) => readings.contacts[at].area,
            Self::PeakPressure(at) => readings.contacts[at].peak_pressure,
            Self::MeanPressure(at) => readings.contacts[at].mean_pressure,
            Self::Centre(at, axis) => readings.contacts[at].centre[axis],
            Self::TendonLength(at) => readings.tendon_lengths[at],
            Self::Residual => state.residual,
            Self::Iterations => f64::from(state.iterations),
        }
    }
}
