//! A spring on one coordinate, as a test rig has in place of soft tissue.
//!
//! The coordinate is free within a gap on either side of a centre. Beyond it the spring is linear, with a stiffness of
//! its own in each direction.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use crate::runtime::bodies::Coordinate;
use crate::runtime::layout::{Input, Layout, Reading, Slot};

/// The most that the centre or the gap changes in one increment of an equilibrium, m.
const INCREMENT: f64 = 1.5e-3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restraint {
    pub name: String,
    pub coordinate: Coordinate,
    pub centre: Input,
    pub gap: Input,
    /// Below the centre, and above it.
    pub stiffness: [Input; 2],
    force: Reading,
}

impl Restraint {
    /// The start values are the centre, the gap and the two stiffnesses, in SI.
    pub fn declare(
        layout: &mut Layout,
        name: &str,
        coordinate: Coordinate,
        [centre, gap, below, above]: [f64; 4],
    ) -> Self {
        let (mut own, [unit, _, load, spring]) = (layout.group(format!("restraint.{name}")), coordinate.units());
        let increment = INCREMENT / coordinate.reach();
        let about = "Value of the coordinate in the middle of the gap";
        let centre = own.tunable(("centre", unit, about), centre, Slot::default().in_increments_of(increment));
        let about = "The coordinate is free within this of the centre";
        let gap = own.tunable(("gap", unit, about), gap, Slot::at_least(0.0).in_increments_of(increment));
        let stiffness = [
            own.tunable(("negative_stiffness", spring, "Stiffness below the gap"), below, Slot::at_least(0.0)),
            own.tunable(("positive_stiffness", spring, "Stiffness above the gap"), above, Slot::at_least(0.0)),
        ];
        let force = own.output(("force", load, "Generalised force of the restraint on its coordinate"));
        Self { name: name.to_owned(), coordinate, centre, gap, stiffness, force }
    }
}

impl Law for Restraint {
    fn apply(&self, Trial { drive, coordinates, .. }: &Trial, _: &[f64], Work { loads, readings, .. }: &mut Work) {
        let (offset, gap) = (coordinates[self.coordinate.0] - drive[self.centre], drive[self.gap]);
        let stiffness = if offset.abs() < gap { 0.0 } else { drive[self.stiffness[usize::from(offset >= 0.0)]] };
        let compression = gap.copysign(offset) - offset;
        readings[self.force] = stiffness * compression + 0.0;
        loads.direct[self.coordinate] += stiffness * compression;
        loads.diagonal[self.coordinate] += stiffness;
        loads.energy += 0.5 * stiffness * compression * compression;
    }
}
