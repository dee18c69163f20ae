//! The contact laws of [`Foundation::spring`], for a register of points at a time.

use super::batch::BATCH;
use super::foundation::{ContactLaw, Foundation, logarithmic};
use super::lanes::{Lanes, Width};

/// Up to this strain the logarithm comes from a series, in which each term gains a digit.
const SERIES_STRAIN: f64 = 0.5;

/// The elastic response of a register of points, per unit area. All is zero for a point that is free.
pub struct Springs<W: Width> {
    pub energy: Lanes<W>,
    pub pressure: Lanes<W>,
    pub slope: Lanes<W>,
}

impl<W: Width> Springs<W> {
    /// The layers of the two surfaces are `first` and `second` thick.
    #[inline(always)]
    pub fn new(law: &Foundation, depth: Lanes<W>, [first, second]: [Lanes<W>; 2]) -> Self {
        let (layer, yielding) = (first + second, yielding(law, [first, second]));
        let stiffness = match law.law {
            ContactLaw::Lumped { .. } => depth.all(1.0),
            ContactLaw::Linear => depth.all(law.modulus) / yielding,
            ContactLaw::Logarithmic if (depth - layer * SERIES_STRAIN).any_positive() => {
                let stiffness = (depth.all(law.modulus) / yielding).where_positive(depth);
                let ([work, stress, slope], modulus) =
                    (one_by_one((depth / layer).where_positive(depth)), stiffness * layer);
                return Self { energy: modulus * layer * work, pressure: modulus * stress, slope: stiffness * slope };
            }
            ContactLaw::Logarithmic => {
                // One division serves for three.
                let (left, both) = (layer - depth, layer + layer - depth);
                let inverse = (depth.all(1.0) / (yielding * left * both)).where_positive(depth);
                let (stress, slope) =
                    (twice_artanh(depth * yielding * left * inverse), layer * law.modulus * both * inverse);
                let modulus = slope * left;
                return Self { energy: modulus * left.mul_sub_from(stress, depth), pressure: modulus * stress, slope };
            }
        };
        let slope = stiffness.where_positive(depth);
        Self { energy: slope * depth * depth * 0.5, pressure: slope * depth, slope }
    }

    /// The pressure's derivative with the first layer's thickness.
    #[inline(always)]
    pub fn by_thickness(&self, law: &Foundation, depth: Lanes<W>, layers: [Lanes<W>; 2]) -> Lanes<W> {
        let stiffening = depth.mul_sub_from(self.slope, self.pressure) / (layers[0] + layers[1]);
        (stiffening - self.pressure * law.softness[0] / yielding(law, layers)).where_positive(depth)
    }
}

#[inline(always)]
fn yielding<W: Width>(law: &Foundation, [first, second]: [Lanes<W>; 2]) -> Lanes<W> {
    second * law.softness[1] + first * law.softness[0]
}

/// This is −ln(1 − s) for a `ratio` of s / (2 − s).
#[inline(always)]
fn twice_artanh<W: Width>(ratio: Lanes<W>) -> Lanes<W> {
    let (square, mut sum) = (ratio * ratio, ratio.all(0.0));
    for term in (0..2 * size_of::<W::Real>() - 1).rev() {
        sum = sum.mul_add(square, sum.all(2.0 / (2 * term + 1) as f64));
    }
    sum * ratio
}

#[inline(always)]
fn one_by_one<W: Width>(strain: Lanes<W>) -> [Lanes<W>; 3] {
    let mut values = [[W::real(0.0); BATCH]; 3];
    strain.store(&mut values[0], 0);
    respond::<W>(&mut values);
    [Lanes::load(strain.0, &values[0], 0), Lanes::load(strain.0, &values[1], 0), Lanes::load(strain.0, &values[2], 0)]
}

#[inline(never)]
fn respond<W: Width>([work, stress, slope]: &mut [[W::Real; BATCH]; 3]) {
    for lane in 0..W::LANES {
        [work[lane], stress[lane], slope[lane]] = logarithmic(W::double(work[lane])).map(W::real);
    }
}
