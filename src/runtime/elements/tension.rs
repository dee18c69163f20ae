//! The elastic laws of a ligament's fibre.

use serde::{Deserialize, Serialize};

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

/// The strain from which a fibre that damps only in stretching does so in full.
const FULLY_DAMPED: f64 = 0.01;

/// What a fibre's damping time and rate of strain are multiplied by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DampingLaw {
    /// The slope of its elastic law.
    #[default]
    Proportional,
    /// Its stiffness, and only as it stretches: the law of OpenSim's `Blankevoort1991Ligament`.
    Stretching,
}

impl DampingLaw {
    /// That factor per unit of stiffness, and its derivative with a strain that is above zero.
    #[inline]
    pub fn factor(self, strain: f64, rate: f64, elastic: &Tension) -> [f64; 2] {
        match self {
            Self::Proportional => [elastic.slope, elastic.bend],
            Self::Stretching if rate <= 0.0 => [0.0; 2],
            Self::Stretching => {
                let x = (strain / FULLY_DAMPED).min(1.0);
                [x * x * x * (10.0 + x * (6.0 * x - 15.0)), 30.0 * (x * (1.0 - x)).powi(2) / FULLY_DAMPED]
            }
        }
    }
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

    /// The strain at which the force is as given.
    pub fn strain(self, force: f64, toe: f64) -> f64 {
        // Blankevoort's inverse is within a factor of √2 above Fischli's, from where Newton's method descends.
        let guess = if force < toe { (4.0 * toe * force).sqrt() } else { force + toe };
        (0..if self == Self::Fischli && force > 0.0 { 4 } else { 0 }).fold(guess, |strain, _| {
            let law = self.tension(strain, toe);
            strain - (law.force - force) / law.slope
        })
    }
}
