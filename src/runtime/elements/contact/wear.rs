//! Archard's wear: the depth lost at a point is a factor times the integral of pressure over sliding distance.
//!
//! Polyethylene hardens along the way that it is mostly rubbed, and wears faster across it. So the factor may depend on
//! the point's cross-shear ratio: the share of that integral which lies across its principal direction.
//!
//! Wear is only counted here. The surface keeps its shape, as it does in life over thousands of cycles.

use serde::{Deserialize, Serialize};

use super::past::Past;
use crate::runtime::geometry::{CLUSTER, Samples, Vec3};
use crate::runtime::layout::{Layout, Reading, Readings, Unit};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wear {
    /// m³/(N·m).
    pub factor: f64,
    /// Knots of the cross-shear ratio and of what it multiplies the factor by; none for Archard's plain law.
    pub cross_shear: Vec<[f64; 2]>,
    pub volume: Reading,
    pub depth: Reading,
}

impl Wear {
    pub fn declare(layout: &mut Layout, contact: &str, factor: f64, cross_shear: Vec<[f64; 2]>) -> Self {
        let mut own = layout.group(format!("contact.{contact}"));
        let volume = own.output(("wear_volume", Unit::CubicMetre, "Volume worn from the second surface so far"));
        let depth = own.output(("wear_depth", Unit::Metre, "Greatest depth worn from the second surface so far"));
        Self { factor, cross_shear, volume, depth }
    }

    /// The numbers that a point keeps: its integral, or that integral's tensor as xx, yy, zz, xy, xz, yz.
    pub(super) fn width(&self) -> usize {
        if self.cross_shear.is_empty() { 1 } else { 6 }
    }

    /// Adds pressure times a sliding vector to one point, and returns the depth that it has then lost.
    pub(super) fn add(&self, past: &mut Past, point: usize, rubbed: &Vec3) -> f64 {
        let (size, [x, y, z]) = (rubbed.norm(), (*rubbed).into());
        let Some(own) = past.work.chunks_exact_mut(self.width()).nth(point).filter(|_| size > 0.0) else { return 0.0 };
        match own {
            [sum] => *sum += size,
            _ => {
                own.iter_mut().zip([x * x, y * y, z * z, x * y, x * z, y * z]).for_each(|(sum, own)| *sum += own / size)
            }
        }
        self.depth_of(own)
    }

    fn depth_of(&self, work: &[f64]) -> f64 {
        let &[xx, yy, zz, xy, xz, yz] = work else { return self.factor * work[0] };
        let total = xx + yy + zz;
        if total <= 0.0 {
            return 0.0;
        }
        // The tensor lies in the surface, so two eigenvalues make up its trace and this product.
        let product = xx * yy + xx * zz + yy * zz - xy * xy - xz * xz - yz * yz;
        let ratio = 0.5 - (0.25 - product / (total * total)).max(0.0).sqrt();
        self.factor * self.multiple(ratio) * total
    }

    /// Straight between the knots, and level beyond them.
    fn multiple(&self, ratio: f64) -> f64 {
        let after = self.cross_shear.partition_point(|knot| knot[0] < ratio);
        let [[from, low], [to, high]] =
            [after.saturating_sub(1), after.min(self.cross_shear.len() - 1)].map(|at| self.cross_shear[at]);
        if to > from { low + (high - low) * (ratio - from) / (to - from) } else { low }
    }

    /// The wear map: the depth lost at every sample point, m.
    pub fn depths<'a>(&'a self, past: &'a Past) -> impl Iterator<Item = f64> + 'a {
        past.work.chunks_exact(self.width()).map(|work| self.depth_of(work))
    }

    pub(super) fn read(&self, samples: &Samples, past: &Past, readings: &mut Readings) {
        let (mut volume, mut deepest) = (0.0, 0.0f64);
        for (point, depth) in self.depths(past).take(samples.clusters.len() * CLUSTER).enumerate() {
            volume += depth * samples.clusters[point / CLUSTER].area[point % CLUSTER];
            deepest = deepest.max(depth);
        }
        (readings[self.volume], readings[self.depth]) = (volume, deepest);
    }
}
