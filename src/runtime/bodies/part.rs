//! Fixed and fused bodies, and the parameters that move them on the body that carries them.

use nalgebra::{Rotation3, UnitQuaternion};
use serde::{Deserialize, Serialize};

use super::{ARM, BodyId, Mass};
use crate::runtime::geometry::{Frame, turn_by};
use crate::runtime::layout::{Drive, Input, Layout, Role, Slot, Unit};

/// The most that a part moves in one increment of an equilibrium, m: well within any cartilage.
const INCREMENT: f64 = 0.5e-3;

/// A named body that rides on another. What is on it is given in the carrier's frame, as if it were not placed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub body: BodyId,
    /// The part that it is fused to, and so is placed with.
    pub parent: Option<usize>,
    pub body_from_part: Frame,
    /// Its own share of the carrier's.
    pub mass: Mass,
    /// Three translations, then three rotations.
    pub placement: Input,
}

impl Part {
    pub fn declare_placement(layout: &mut Layout, name: &str) -> Input {
        let mut own = layout.group(format!("{name}.placement"));
        let shift = (Unit::Metre, INCREMENT, "Moves the body and all that is on it along its own axis");
        let turn = (Unit::Radian, INCREMENT / ARM, "Turns it about its own origin, by Rz Rx Ry");
        let each = [("x", shift), ("y", shift), ("z", shift), ("rx", turn), ("ry", turn), ("rz", turn)];
        each.map(|(name, (unit, increment, about))| {
            let slot = Slot { is_sided: matches!(name, "z" | "rx" | "ry"), ..Slot::of(Role::Gliding) };
            own.tunable((name, unit, about), 0.0, slot.in_increments_of(increment))
        })[0]
    }

    /// How far the part and its parents have moved it, in the carrier's frame; none if not at all.
    #[inline]
    pub fn displacement(&self, parts: &[Self], drive: &Drive) -> Option<Frame> {
        let inherited = self.parent.and_then(|parent| parts[parent].displacement(parts, drive));
        let [origin, angles] = [0, 3].map(|first| drive.vector::<3>(self.placement.component(first)));
        if origin.iter().chain(&angles).all(|&value| value == 0.0) {
            return inherited;
        }
        let placement = Frame { rotation: turn_by(&angles).to_rotation_matrix().into(), origin };
        let own = self.body_from_part * placement * self.body_from_part.inverse();
        Some(inherited.map_or(own, |inherited| inherited * own))
    }

    /// From the placed part's frame to the carrier's.
    pub fn turn(&self, parts: &[Self], drive: &Drive) -> UnitQuaternion<f64> {
        let unplaced =
            |part: &Self| UnitQuaternion::from(Rotation3::from_matrix_unchecked(part.body_from_part.rotation));
        let own = unplaced(self) * turn_by(&drive.vector(self.placement.component(3)));
        self.parent.map_or(own, |at| parts[at].turn(parts, drive) * unplaced(&parts[at]).inverse() * own)
    }

    /// The carrier's mass, once the part's share of it has moved.
    pub fn shift_mass(&self, whole: &Mass, displacement: &Frame) -> Mass {
        let taken = Mass { mass: -self.mass.mass, inertia: -self.mass.inertia, ..self.mass };
        Mass::sum(&[*whole, taken, self.mass.transformed(displacement)])
    }
}
