//! What a state keeps of its last few steps, so that a smooth motion is cheap to continue.

use serde::{Deserialize, Serialize};

use super::linear::Factors;
use crate::runtime::{Coordinate, State};

/// Steps count as equal if they differ by less than this share.
const EQUAL: f64 = 1e-5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    /// At the ends of the last steps, the latest first.
    pub coordinates: [Vec<f64>; 4],
    pub rates: [Vec<f64>; 2],
    warm: [Vec<f64>; 2],
    /// How many of those steps were of one length.
    pub known: usize,
    /// The dynamic tangent of the free coordinates, and the time of the stage that it suits. Zero means none.
    pub factors: Factors,
    pub tau: f64,
}

impl Trail {
    pub fn new(count: usize, warm: usize) -> Self {
        Self {
            coordinates: [(); 4].map(|()| vec![0.0; count]),
            rates: [(); 2].map(|()| vec![0.0; count]),
            warm: [(); 2].map(|()| vec![0.0; warm]),
            known: 0,
            factors: Factors::new(count),
            tau: 0.0,
        }
    }

    fn arrays(&self) -> impl Iterator<Item = &Vec<f64>> {
        self.coordinates.iter().chain(&self.rates).chain(&self.warm)
    }

    pub fn fits(&self, other: &Self) -> bool {
        self.arrays().map(Vec::len).eq(other.arrays().map(Vec::len)) && self.factors.fits(&other.factors)
    }

    pub fn copy_from(&mut self, other: &Self) {
        let arrays = self.coordinates.iter_mut().chain(&mut self.rates).chain(&mut self.warm);
        arrays.zip(other.arrays()).for_each(|(own, other)| own.copy_from_slice(other));
        self.factors.copy_from(&other.factors);
        (self.known, self.tau) = (other.known, other.tau);
    }

    /// The third difference of a coordinate if its next value is as given, m: how far it is from a parabola.
    pub fn roughness(&self, at: Coordinate, next: f64) -> f64 {
        let [first, second, third, _] = &self.coordinates;
        (next - 3.0 * (first[at] - second[at]) - third[at]).abs() * at.reach()
    }

    /// A coordinate's next value along a cubic.
    pub fn ahead(&self, at: Coordinate) -> f64 {
        let [first, second, third, fourth] = &self.coordinates;
        4.0 * (first[at] + third[at]) - 6.0 * second[at] - fourth[at]
    }
}

pub fn are_equal(one: f64, other: f64) -> bool {
    (one - other).abs() <= EQUAL * other
}

impl State {
    /// Adds the end of a step of this `duration` to the trail.
    pub(super) fn extend_trail(&mut self, duration: f64) {
        let Trail { coordinates, rates, warm, known, .. } = &mut self.trail;
        *known = if are_equal(duration, self.interval) { coordinates.len().min(*known + 1) } else { 1 };
        for (past, now) in [(&mut coordinates[..], &self.coordinates), (rates, &self.rates), (warm, &self.warm)] {
            past.rotate_right(1);
            past[0].copy_from_slice(now);
        }
    }

    /// Whether the trail is full, ends here, and has steps of this `duration`.
    pub(super) fn can_continue(&self, duration: f64) -> bool {
        let Trail { coordinates, rates, known, .. } = &self.trail;
        *known == coordinates.len()
            && are_equal(duration, self.interval)
            && (&coordinates[0], &rates[0]) == (&self.coordinates, &self.rates)
    }

    /// Moves the paths' warm starts on by one step. A zero is a cold start, and no guide.
    pub(super) fn advance_warm_starts(&mut self) {
        for (now, &before) in self.warm.iter_mut().zip(&self.trail.warm[1]) {
            *now += if *now == 0.0 || before == 0.0 { 0.0 } else { *now - before };
        }
    }
}
