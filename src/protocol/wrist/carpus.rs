//! The bones and tendons that the wrist's studies know by name, and the ways to load them.

use anyhow::{Context, Result, ensure};
use nalgebra::{Rotation3, UnitQuaternion};

use crate::geometry::{Frame, Mat3, Vec3};
use crate::runtime::{BodyId, CompiledModel, Coordinate, Drive, Input, Reading, Side, State};

/// The bones that Fischli scores. The first three are the proximal row.
pub const SCORED: [&str; 5] = ["scaphoid", "lunate", "triquetrum", "capitate", "hamate"];
/// Places in [`SCORED`].
pub const SCAPHOID: usize = 0;
pub const LUNATE: usize = 1;
pub const CAPITATE: usize = 3;
pub const TENDONS: [&str; 5] = ["ECRB", "ECRL", "ECU", "FCR", "FCU"];
/// The force in a tendon, N: at rest, in light work, and in a grip that loads the wrist with 100 N.
pub const IDLE: f64 = 0.5;
pub const WORKING: f64 = 5.0;
pub const GRIP: f64 = 20.0;

/// The force in each of [`TENDONS`], N.
pub type Forces = [f64; 5];

/// Fischli's three load cases (his section 4.1.1), and flexion.
pub const LOAD_CASES: [(&str, Forces); 4] = [
    ("ulnar deviation", [IDLE, IDLE, 9.0, IDLE, 9.0]),
    ("radial deviation", [5.0, 9.0, IDLE, 8.0, IDLE]),
    ("extension", [14.0, IDLE, 6.0, IDLE, IDLE]),
    ("flexion", [IDLE, IDLE, IDLE, 10.0, 10.0]),
];

/// The capitate's flexion and ulnar deviation, degrees.
pub type Posture = [f64; 2];

/// Where the named parts are in one model.
#[derive(Clone, Copy, Debug)]
pub struct Carpus {
    /// In the order of [`SCORED`].
    pub bones: [BodyId; 5],
    pub is_gone: [bool; 5],
    /// The forces of the [`TENDONS`].
    pub tendons: [Input; 5],
    side: Side,
}

impl Carpus {
    pub fn of(model: &CompiledModel) -> Result<Self> {
        for name in SCORED {
            let moves = model.moving_bodies().iter().any(|body| body.name == name);
            ensure!(moves, "this wrist study needs a moving body named {name}");
        }
        Self::operated(model)
    }

    /// The same where bones may be gone. A fused one has its carrier's pose, and so only its turns are right.
    pub fn operated(model: &CompiledModel) -> Result<Self> {
        let found = SCORED.map(|name| {
            let carrier = model.parts.iter().find(|part| part.name == name).map(|part| part.body);
            carrier.or_else(|| model.bodies.iter().position(|body| body.name == name).map(BodyId))
        });
        let (bones, is_gone) = (found.map(Option::unwrap_or_default), found.map(|own| own.is_none()));
        let mut carpus = Self { bones, is_gone, tendons: [Input(0); 5], side: model.side };
        for (force, name) in carpus.tendons.iter_mut().zip(TENDONS) {
            let found = model.tendons().find(|tendon| tendon.name == name).map(|own| own.force);
            *force = found.with_context(|| format!("a wrist study needs a tendon named {name}"))?;
        }
        ensure!(carpus.bones[CAPITATE] == BodyId::moving(0), "a wrist study needs the capitate as the distal body");
        Ok(carpus)
    }

    /// `ground_from_body` of each scored bone.
    pub fn poses(&self, model: &CompiledModel, state: &State) -> [Frame; 5] {
        let poses = state.poses(model);
        self.bones.map(|bone| poses[bone.0])
    }

    /// The contact forces of the radius and the ulna on each bone of the proximal row.
    pub fn forearm_contacts(&self, model: &CompiledModel) -> [Vec<Reading>; 3] {
        [0, 1, 2].map(|bone| {
            let ends = [BodyId::GROUND, self.bones[bone]];
            model
                .contacts()
                .filter(|own| own.sites.iter().all(|site| ends.contains(&site.body)))
                .map(|own| own.force)
                .collect()
        })
    }

    /// The contact forces of the radius on the scaphoid and on the lunate, and all others of the forearm.
    pub fn forearm_loads(&self, model: &CompiledModel) -> [Vec<Reading>; 3] {
        let mut loads = [const { Vec::new() }; 3];
        for contact in model.contacts() {
            let Some(at) = contact.sites.iter().position(|site| site.body == BodyId::GROUND) else { continue };
            let part = contact.sites[at].pose.checked_sub(model.bodies.len()).map(|part| &*model.parts[part].name);
            let bone = self.bones[..2].iter().position(|&bone| bone == contact.sites[1 - at].body);
            loads[bone.filter(|_| part != Some("ulna")).unwrap_or(2)].push(contact.force);
        }
        loads
    }

    /// `base` with these tendon forces.
    pub fn pulled(&self, base: &Drive, forces: Forces) -> Drive {
        let mut drive = base.clone();
        self.tendons.iter().zip(forces).for_each(|(&tendon, force)| drive[tendon] = force);
        drive
    }

    /// `base` with the posture prescribed and one force in every tendon.
    pub fn held(&self, base: &Drive, posture: Posture, tension: f64) -> Drive {
        let [flexion, deviation] = posture.map(f64::to_radians);
        self.pulled(base, [tension; 5]).holding(Coordinate::FLEXION, flexion).holding(Coordinate::VARUS, deviation)
    }

    /// The rotation vector from one pose to another in the radius's frame, in degrees of ulnar
    /// deviation, pronation and flexion on either side.
    pub fn turn(&self, from: &Frame, to: &Frame) -> Vec3 {
        let side = if self.side == Side::Right { 1.0 } else { -1.0 };
        rotation_vector(&(to.rotation * from.rotation.transpose())).component_mul(&Vec3::new(side, side, 1.0))
    }
}

/// `drive` with every part of the scapholunate ligament cut, if the model has one.
pub fn without_scapholunate(model: &CompiledModel, drive: &Drive) -> Option<Drive> {
    let parts = model.ligaments().filter(|own| own.name.starts_with("scapholunate_"));
    let cut = parts.fold(drive.clone(), |cut, own| cut.with(own.stiffness_change, -1.0));
    (cut != *drive).then_some(cut)
}

/// A rotation's axis times its angle in degrees.
pub fn rotation_vector(rotation: &Mat3) -> Vec3 {
    let turn = UnitQuaternion::from_rotation_matrix(&Rotation3::from_matrix_unchecked(*rotation));
    turn.scaled_axis().map(f64::to_degrees)
}

/// The posture that a model's coordinates hold.
pub fn posture_of(coordinates: &[f64]) -> Posture {
    [coordinates[0].to_degrees(), coordinates[1].to_degrees()]
}
