//! A ligament's law as a table, for tissue that neither named law describes.

use serde::{Deserialize, Serialize};

use super::tension::Tension;

/// Cubics between knots of strain, force and slope, and straight beyond the last. The first knot is at zero strain.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Curve(pub Vec<[f64; 3]>);

impl Curve {
    pub fn tension(&self, strain: f64) -> Tension {
        let mut work = 0.0;
        for pair in self.0.windows(2) {
            let ([from, force, slope], [to, next_force, next_slope]) = (pair[0], pair[1]);
            let (width, mean) = (to - from, (next_force - force) / (to - from));
            if strain < to {
                let x = strain - from;
                let (a, b) = (
                    (3.0 * mean - 2.0 * slope - next_slope) / width,
                    (slope + next_slope - 2.0 * mean) / (width * width),
                );
                return Tension {
                    work: work + x * (force + x * (slope / 2.0 + x * (a / 3.0 + x * b / 4.0))),
                    force: force + x * (slope + x * (a + x * b)),
                    slope: slope + x * (2.0 * a + 3.0 * x * b),
                    bend: 2.0 * a + 6.0 * x * b,
                };
            }
            work += width * (0.5 * (force + next_force) + width * (slope - next_slope) / 12.0);
        }
        let [from, force, slope] = self.0.last().copied().unwrap_or_default();
        let x = strain - from;
        Tension { work: work + x * (force + 0.5 * slope * x), force: force + slope * x, slope, bend: 0.0 }
    }
}
