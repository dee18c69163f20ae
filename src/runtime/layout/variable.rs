//! A variable as a host sees it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A parameter, an input or an output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variable {
    /// Such as `ligament.ACL_am.force`.
    pub name: String,
    /// What it means, in one line.
    pub description: Cow<'static, str>,
    /// The unit of its values.
    pub unit: Unit,
    /// Who gives it its value.
    pub causality: Causality,
}

/// Who gives a variable its value, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Causality {
    /// Fixed once initialisation ends.
    Parameter,
    /// A parameter that may change between steps.
    Tunable,
    /// Set at any time.
    Input,
    /// Computed by the joint.
    Output,
}

/// How a host runs the joint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Interface {
    /// Co-simulation: the FMU advances the joint one step at a time
    #[default]
    #[cfg_attr(feature = "cli", value(name = "cs"))]
    CoSimulation,
    /// Model Exchange: the outputs follow the inputs at once, with free coordinates in equilibrium
    #[cfg_attr(feature = "cli", value(name = "me"))]
    ModelExchange,
}

/// Lists each unit once, with its symbol and its powers of kg, m, s and rad.
macro_rules! units {
    ($($name:ident $symbol:literal $powers:expr;)*) => {
        /// A variable's SI unit.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Unit {
            /// None: a switch, which travels as 0 or 1.
            Boolean,
            $(#[doc = $symbol] $name,)*
        }

        impl Unit {
            /// Every unit of a real number, with its powers.
            pub(crate) const REAL: &[(Self, [i8; 4])] = &[$((Self::$name, $powers)),*];

            /// The unit as FMI and Modelica spell it.
            pub fn symbol(self) -> &'static str {
                match self {
                    Self::Boolean => "",
                    $(Self::$name => $symbol,)*
                }
            }
        }
    };
}

impl Unit {
    /// How far a host's rounding may carry a value past its bound: single precision's, at 1 kN, 10 mm or 10.
    pub(crate) fn rounding(self) -> f64 {
        match self {
            Self::Newton => 1e-4,
            Self::Metre => 1e-9,
            _ => 1e-6,
        }
    }
}

units! {
    One "1" [0, 0, 0, 0];
    Metre "m" [0, 1, 0, 0];
    Radian "rad" [0, 0, 0, 1];
    MetrePerSecond "m/s" [0, 1, -1, 0];
    RadianPerSecond "rad/s" [0, 0, -1, 1];
    Newton "N" [1, 1, -2, 0];
    NewtonMetre "N.m" [1, 2, -2, 0];
    Pascal "Pa" [1, -1, -2, 0];
    SquareMetre "m2" [0, 2, 0, 0];
    MetrePerSecondSquared "m/s2" [0, 1, -2, 0];
    NewtonPerMetre "N/m" [1, 0, -2, 0];
    NewtonMetrePerRadian "N.m/rad" [1, 2, -2, -1];
    Second "s" [0, 0, 1, 0];
    CubicMetre "m3" [0, 3, 0, 0];
}
