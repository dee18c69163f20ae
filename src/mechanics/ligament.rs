//! Ligaments: bundles of fibres that pull and never push.

use serde::{Deserialize, Serialize};

use super::loads::{Bodies, Loads};
use super::path::{Path, Route};
use super::{CompiledModel, LigamentDrive, LigamentReading};

/// How a fibre's tension grows with strain. Both laws approach k(ε − `toe_strain`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LigamentLaw {
    /// Quadratic up to twice the toe strain, then linear (Blankevoort and Huiskes 1991, eq. 14).
    #[default]
    Blankevoort,
    /// An exponential toe (Fischli 2007, eq. 3.2).
    Fischli,
}

/// A law's value at one strain, per unit of stiffness.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tension {
    /// The integral of `force` over strain.
    pub work: f64,
    pub force: f64,
    pub slope: f64,
    pub bend: f64,
}

impl LigamentLaw {
    /// Force and slope are continuous, and zero when slack.
    #[inline]
    pub fn tension(self, strain: f64, toe: f64) -> Tension {
        let linear = strain - toe;
        match self {
            _ if strain <= 0.0 => Tension::default(),
            Self::Blankevoort if strain < 2.0 * toe => {
                let bend = 0.5 / toe;
                let force = 0.5 * bend * strain * strain;
                Tension { work: force * strain / 3.0, force, slope: bend * strain, bend }
            }
            Self::Blankevoort => {
                Tension { work: 0.5 * linear * linear + toe * toe / 6.0, force: linear, slope: 1.0, bend: 0.0 }
            }
            Self::Fischli => {
                let slope = -(-strain / toe).exp_m1();
                let force = strain - toe * slope;
                Tension { work: 0.5 * strain * strain - toe * force, force, slope, bend: (1.0 - slope) / toe }
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fibre {
    pub path: Path,
    /// The length at which the fibre has its ligament's reference strain, m.
    pub reference_length: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ligament {
    pub name: String,
    pub law: LigamentLaw,
    pub toe_strain: f64,
    /// N per unit strain, shared equally by the fibres.
    pub stiffness: f64,
    pub reference_strain: f64,
    /// s. A fibre's tension gains this times the rate of its elastic tension, but never turns negative.
    pub damping: f64,
    pub fibres: Vec<Fibre>,
}

impl Ligament {
    /// Adds every fibre's pull to `loads`. The fibres take their warm starts off the front of `warm`.
    pub(super) fn apply(
        &self,
        model: &CompiledModel,
        drive: &LigamentDrive,
        bodies: Bodies,
        warm: &mut &mut [f64],
        route: &mut Route,
        loads: &mut Loads,
    ) -> LigamentReading {
        let share = 1.0 / self.fibres.len() as f64;
        let stiffness = drive.stiffness * (1.0 + drive.stiffness_change) * share;
        let stretch = 1.0 + drive.reference_strain + drive.strain_offset;
        let mut reading = LigamentReading::default();
        for fibre in &self.fibres {
            let warm = fibre.path.take_warm_start(warm);
            let length = route.measure(model, &fibre.path, bodies.poses, warm);
            let per_metre = stretch / fibre.reference_length;
            let strain = length * per_metre - 1.0;
            reading.length += share * length;
            reading.strain += share * strain;
            if strain <= 0.0 || stiffness == 0.0 {
                continue;
            }
            let law = self.law.tension(strain, self.toe_strain);
            let lag = self.damping * per_metre * route.gradient().rate(bodies.twists);
            let tension = stiffness * (law.force + lag * law.slope);
            loads.energy += stiffness * law.work / per_metre;
            if tension > 0.0 {
                let viscous = self.damping * loads.tangent.unwrap_or(0.0);
                let spring = stiffness * per_metre * (law.slope * (1.0 + viscous) + lag * law.bend);
                route.pull(model, &fibre.path, bodies.poses, warm, [tension, spring], loads);
                reading.force += tension;
            }
        }
        reading
    }

    /// Adds to `by_stiffness` and `by_strain` the derivatives of the elastic wrenches with the two
    /// parameters.
    #[cfg(feature = "cli")]
    pub(super) fn differentiate(
        &self,
        model: &CompiledModel,
        drive: &LigamentDrive,
        bodies: Bodies,
        warm: &mut &mut [f64],
        route: &mut Route,
        [by_stiffness, by_strain]: &mut [Loads; 2],
    ) {
        let share = (1.0 + drive.stiffness_change) / self.fibres.len() as f64;
        for fibre in &self.fibres {
            let length = route.measure(model, &fibre.path, bodies.poses, fibre.path.take_warm_start(warm));
            let ratio = length / fibre.reference_length;
            let law =
                self.law.tension(ratio * (1.0 + drive.reference_strain + drive.strain_offset) - 1.0, self.toe_strain);
            by_stiffness.pull(route.gradient(), share * law.force);
            by_strain.pull(route.gradient(), share * drive.stiffness * law.slope * ratio);
        }
    }
}
