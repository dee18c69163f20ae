//! Several ligaments as one, such as the single fibres of an imported bundle. It exerts no force of its own.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial};
use super::ligament::Tuning;
use crate::runtime::layout::{Drive, Layout, Reading, Readings};

/// How a band's values change one of its members.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Membership {
    tuning: Tuning,
    /// The band's stiffness and reference strain that leave the members as they are.
    given: [f64; 2],
}

impl Membership {
    #[inline]
    pub fn stiffness_factor(&self, drive: &Drive) -> f64 {
        if self.given[0] > 0.0 { self.tuning.stiffness_in(drive) / self.given[0] } else { 1.0 }
    }

    #[inline]
    pub fn strain_offset(&self, drive: &Drive) -> f64 {
        self.tuning.strain_in(drive) - self.given[1]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Band {
    pub membership: Membership,
    /// Where its force, length and strain are read, and where each member's are, with its share of the fibres.
    readings: Reading,
    members: Vec<(Reading, f64)>,
}

impl Band {
    /// `given` is the members' total stiffness and their mean reference strain.
    pub fn declare(layout: &mut Layout, name: &str, given: [f64; 2], members: Vec<(Reading, f64)>) -> Self {
        let (tuning, readings) = Tuning::declare(layout, name, given);
        // They change the members' forces, and not this element's.
        tuning.inputs().into_iter().for_each(|input| layout.slots[input.0].owner = None);
        Self { membership: Membership { tuning, given }, readings, members }
    }
}

impl Law for Band {
    fn read(&self, _: &Trial, readings: &mut Readings) {
        let sums = self.members.iter().fold([0.0; 3], |[force, length, strain], &(at, share)| {
            let own = &readings.0[at.0..];
            [force + own[0], length + share * own[1], strain + share * own[2]]
        });
        readings.put(self.readings, &sums);
    }
}
