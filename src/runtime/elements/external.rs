//! The loads on one body from outside the joint: two wrenches, gravity, and a load on each coordinate.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use crate::runtime::bodies::{ARM, Axis, BodyId, Coordinate};
use crate::runtime::geometry::spatial::{carried, halves, join, line, point_stiffness, wrench_in_parent};
use crate::runtime::geometry::{Mat3, Vec3, Vec6};
use crate::runtime::layout::{Input, LOAD_INCREMENT, Layout, Role, Slot, Unit, WRENCH};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct External {
    /// The body's place among the moving ones.
    body: usize,
    /// Wrenches at its origin: in its own frame, and in the ground's.
    pub load: Input,
    pub proximal_load: Input,
}

impl External {
    pub fn declare(layout: &mut Layout, name: &str, body: usize) -> Self {
        let mut wrench = |kind: &str, about| {
            let mut own = layout.group(format!("{name}.{kind}"));
            let slot = |unit| {
                Slot::of(Role::Load).in_increments_of(LOAD_INCREMENT * if unit == Unit::Newton { 1.0 } else { ARM })
            };
            WRENCH.map(|(name, unit)| own.input((name, unit, about), slot(unit)))[0]
        };
        let load = wrench("load", "External load at the body's origin, in the body's frame");
        let proximal_load = wrench("proximal_load", "External load at the body's origin, in the proximal frame");
        Self { body, load, proximal_load }
    }
}

impl Law for External {
    fn apply(&self, Trial { kinematics, drive, .. }: &Trial, _: &[f64], Work { loads, .. }: &mut Work) {
        let (body, stance) = (BodyId::moving(self.body), &kinematics.stances[self.body]);
        let (pose, mass) = (&stance.pose, &kinematics.masses[body.0]);
        let following = wrench_in_parent(pose, &drive.vector(self.load));
        let (force, moment) = halves(&drive.vector(self.proximal_load));
        let fixed = [(pose.origin, force), (pose.point(&mass.centre), mass.mass * drive.vector(Input::GRAVITY))];
        let wrench =
            following + join(&Vec3::zeros(), &moment) + fixed.iter().map(|(at, force)| line(at, force)).sum::<Vec6>();
        loads.push(body, &wrench);
        for (axis, applied) in Axis::ALL.into_iter().zip(&stance.twists.tr_mul(&wrench)) {
            let at = Coordinate::of(self.body, axis);
            loads.direct[at] += drive[at.load()];
            loads.applied[at] += applied + drive[at.load()];
        }
        if loads.tangent.is_some() {
            loads.stiffen(body, body, 1.0, &carried(&following));
            for (at, force) in fixed.iter().filter(|(_, force)| *force != Vec3::zeros()) {
                loads.stiffen(body, body, 1.0, &point_stiffness(at, force, &Mat3::zeros()));
            }
        }
    }
}
