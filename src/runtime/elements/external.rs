//! The loads on one body from outside the joint: two wrenches, gravity, and a load on each coordinate.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use crate::runtime::bodies::{ARM, Axis, BodyId, Coordinate};
use crate::runtime::geometry::spatial::{
    carried, halves, join, line, point_stiffness, wrench_in_child, wrench_in_parent,
};
use crate::runtime::geometry::{Frame, Mat3, Vec3, Vec6};
use crate::runtime::layout::{Input, LOAD_INCREMENT, Layout, Reading, Readings, Role, Slot, Unit, WRENCH};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct External {
    /// The body's place among the moving ones.
    body: usize,
    /// Wrenches at its origin: in its own frame, and in the ground's.
    pub load: Input,
    pub proximal_load: Input,
    rider: Option<Rider>,
}

/// A part that keeps the variables that it had as a free body.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Rider {
    part: usize,
    /// The tissues' wrench on its carrier, and the same in its own frame.
    whole: Reading,
    wrench: Reading,
}

impl Rider {
    fn carrier_from_own(&self, Trial { parts, drive, .. }: &Trial) -> Frame {
        let part = &parts[self.part];
        part.displacement(parts, drive).map_or(part.body_from_part, |moved| moved * part.body_from_part)
    }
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
        Self { body, load, proximal_load, rider: None }
    }

    /// For a part of that body, whose own wrench is read at `whole`.
    pub fn declare_for_part(layout: &mut Layout, name: &str, body: usize, part: usize, whole: Reading) -> Self {
        let loads = Self::declare(layout, name, body);
        let mut own = layout.group(format!("{name}.wrench"));
        let about = "Ligaments plus contact on all the fused bodies, at this one's origin and in its frame";
        let wrench = WRENCH.map(|(name, unit)| own.output((name, unit, about)))[0];
        Self { rider: Some(Rider { part, whole, wrench }), ..loads }
    }
}

impl Law for External {
    fn apply(&self, trial: &Trial, _: &[f64], Work { loads, .. }: &mut Work) {
        let Trial { kinematics, drive, .. } = trial;
        let (body, stance) = (BodyId::moving(self.body), &kinematics.stances[self.body]);
        let pose = &self.rider.map_or(stance.pose, |rider| stance.pose * rider.carrier_from_own(trial));
        // Gravity and the coordinates' loads act once, on the carrier.
        let (mass, own) = (&kinematics.masses[body.0], f64::from(self.rider.is_none()));
        let following = wrench_in_parent(pose, &drive.vector(self.load));
        let (force, moment) = halves(&drive.vector(self.proximal_load));
        let fixed = [(pose.origin, force), (pose.point(&mass.centre), own * mass.mass * drive.vector(Input::GRAVITY))];
        let wrench =
            following + join(&Vec3::zeros(), &moment) + fixed.iter().map(|(at, force)| line(at, force)).sum::<Vec6>();
        loads.push(body, &wrench);
        for (axis, applied) in Axis::ALL.into_iter().zip(&stance.twists.tr_mul(&wrench)) {
            let at = Coordinate::of(self.body, axis);
            loads.direct[at] += own * drive[at.load()];
            loads.applied[at] += applied + own * drive[at.load()];
        }
        if loads.tangent.is_some() {
            loads.stiffen(body, body, 1.0, &carried(&following));
            for (at, force) in fixed.iter().filter(|(_, force)| *force != Vec3::zeros()) {
                loads.stiffen(body, body, 1.0, &point_stiffness(at, force, &Mat3::zeros()));
            }
        }
    }

    fn read(&self, trial: &Trial, readings: &mut Readings) {
        if let Some(rider) = &self.rider {
            let whole = Vec6::from_fn(|at, _| readings[rider.whole.component(at)]);
            let wrench = wrench_in_child(&rider.carrier_from_own(trial), &whole);
            readings.put(rider.wrench, wrench.as_slice());
        }
    }
}
