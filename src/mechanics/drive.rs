//! Everything that is set from outside: parameters, targets and loads.

use serde::{Deserialize, Serialize};

use super::{CompiledModel, JointKind, Vec6};
use crate::geometry::Vec3;

/// What drives one coordinate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CoordinateDrive {
    pub prescribed: bool,
    pub target: f64,
    /// The rate that damping sees in an equilibrium. Only Model Exchange sets it.
    pub target_rate: f64,
    pub load: f64,
}

/// External wrenches at a body's origin: force, then moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BodyDrive {
    /// In the body's frame.
    pub load: Vec6,
    /// In the ground's frame.
    pub proximal_load: Vec6,
}

/// A ligament's parameters and the inputs that change them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LigamentDrive {
    pub stiffness: f64,
    pub reference_strain: f64,
    pub stiffness_change: f64,
    pub strain_offset: f64,
}

/// A contact's material.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    /// Young's modulus, Pa.
    pub modulus: f64,
    pub poisson: f64,
}

impl Material {
    /// The modulus of a layer that cannot spread sideways (Blankevoort and Huiskes 1991, eq. 17).
    pub fn confined_modulus(&self) -> f64 {
        self.modulus * (1.0 - self.poisson) / ((1.0 + self.poisson) * (1.0 - 2.0 * self.poisson))
    }
}

/// One value for every parameter and input of a model, in the model's order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    pub quasi_static: bool,
    /// Whether a dynamic run starts from equilibrium, or at rest in the reference pose.
    pub start_settled: bool,
    /// The position error allowed in one internal time step, m.
    pub tolerance: f64,
    pub gravity: Vec3,
    /// Six for each moving body.
    pub coordinates: Vec<CoordinateDrive>,
    /// One for each moving body.
    pub bodies: Vec<BodyDrive>,
    pub ligaments: Vec<LigamentDrive>,
    pub contacts: Vec<Material>,
    /// Each tendon's force, N.
    pub tendons: Vec<f64>,
}

impl Drive {
    /// The start values: no load, and for a knee, flexion held at zero.
    pub fn new(model: &CompiledModel) -> Self {
        let at = |target| CoordinateDrive { target, ..CoordinateDrive::default() };
        let mut coordinates: Vec<_> = model.reference().into_iter().map(at).collect();
        coordinates[0].target = 0.0;
        coordinates[0].prescribed = model.moving_bodies()[0].joint.kind == JointKind::Knee;
        let ligaments = model.ligaments.iter().map(|ligament| LigamentDrive {
            stiffness: ligament.stiffness,
            reference_strain: ligament.reference_strain,
            stiffness_change: 0.0,
            strain_offset: 0.0,
        });
        Self {
            quasi_static: model.quasi_static,
            start_settled: true,
            tolerance: 2e-6,
            gravity: Vec3::zeros(),
            coordinates,
            bodies: vec![BodyDrive::default(); model.moving_bodies().len()],
            ligaments: ligaments.collect(),
            contacts: model.contacts.iter().map(|contact| contact.material).collect(),
            tendons: vec![0.0; model.tendons.len()],
        }
    }

    /// Copies another drive of the same model, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.quasi_static = other.quasi_static;
        self.start_settled = other.start_settled;
        self.tolerance = other.tolerance;
        self.gravity = other.gravity;
        self.coordinates.copy_from_slice(&other.coordinates);
        self.bodies.copy_from_slice(&other.bodies);
        self.ligaments.copy_from_slice(&other.ligaments);
        self.contacts.copy_from_slice(&other.contacts);
        self.tendons.copy_from_slice(&other.tendons);
    }

    /// Whether another drive has as many entries of each kind.
    pub fn same_shape(&self, other: &Self) -> bool {
        let shape = |drive: &Self| {
            [
                drive.coordinates.len(),
                drive.bodies.len(),
                drive.ligaments.len(),
                drive.contacts.len(),
                drive.tendons.len(),
            ]
        };
        shape(self) == shape(other)
    }

    /// Takes off gravity, the external loads and the tendons' forces.
    pub fn unload(&mut self) {
        self.gravity = Vec3::zeros();
        self.coordinates.iter_mut().for_each(|coordinate| (coordinate.load, coordinate.target_rate) = (0.0, 0.0));
        self.bodies.fill(BodyDrive::default());
        self.tendons.fill(0.0);
    }

    /// Moves every number `fraction` of the way to `goal`. The switches stay as they are.
    pub fn approach(&mut self, goal: &Self, fraction: f64) {
        let mix = |value: &mut f64, goal: f64| *value += fraction * (goal - *value);
        self.gravity += fraction * (goal.gravity - self.gravity);
        for (own, goal) in self.coordinates.iter_mut().zip(&goal.coordinates) {
            mix(&mut own.target, goal.target);
            mix(&mut own.target_rate, goal.target_rate);
            mix(&mut own.load, goal.load);
        }
        for (own, goal) in self.bodies.iter_mut().zip(&goal.bodies) {
            own.load += fraction * (goal.load - own.load);
            own.proximal_load += fraction * (goal.proximal_load - own.proximal_load);
        }
        for (own, goal) in self.ligaments.iter_mut().zip(&goal.ligaments) {
            mix(&mut own.stiffness, goal.stiffness);
            mix(&mut own.reference_strain, goal.reference_strain);
            mix(&mut own.stiffness_change, goal.stiffness_change);
            mix(&mut own.strain_offset, goal.strain_offset);
        }
        for (own, goal) in self.contacts.iter_mut().zip(&goal.contacts) {
            mix(&mut own.modulus, goal.modulus);
            mix(&mut own.poisson, goal.poisson);
        }
        self.tendons.iter_mut().zip(&goal.tendons).for_each(|(own, goal)| mix(own, *goal));
    }
}
