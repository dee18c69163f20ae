//! A viscous damper on each of a body's coordinates.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use crate::runtime::bodies::{Axis, Coordinate};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Damper {
    /// The body's place among the moving ones.
    pub body: usize,
    /// N·m·s/rad and N·s/m.
    pub damping: [f64; 6],
}

impl Law for Damper {
    fn apply(&self, trial: &Trial, _: &[f64], Work { loads, .. }: &mut Work) {
        for (at, damping) in Axis::ALL.map(|axis| Coordinate::of(self.body, axis)).into_iter().zip(self.damping) {
            loads.direct[at] -= damping * trial.rates[at.0];
            loads.diagonal[at] += damping * loads.tangent.unwrap_or(0.0);
        }
    }
}
