//! A vector register of `f64` with ordinary operators, for whichever instructions were chosen.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use pulp::Simd;

use crate::runtime::geometry::{CLUSTER, Vec3};

/// The instruction set that runs the contact kernel.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(pub(super) pulp::Arch);

impl Instructions {
    /// The widest that this processor has, unless `JOINTFMU_KERNEL` names another of [`Self::available`].
    pub fn detect() -> Self {
        let (sets, wanted) = (Self::available(), std::env::var("JOINTFMU_KERNEL").unwrap_or_default());
        sets.iter().find(|(name, _)| *name == wanted).unwrap_or(&sets[sets.len() - 1]).1
    }

    /// Every set that this processor has, from the portable one to the widest.
    pub fn available() -> Vec<(&'static str, Self)> {
        let mut sets = vec![("portable", Self(pulp::Arch::Scalar))];
        #[cfg(target_arch = "x86_64")]
        {
            sets.extend(pulp::x86::V3::try_new().map(|simd| ("avx2", Self(pulp::Arch::V3(simd)))));
            sets.extend(pulp::x86::V4::try_new().map(|simd| ("avx512", Self(pulp::Arch::V4(simd)))));
        }
        #[cfg(not(target_arch = "x86_64"))]
        sets.push(("native", Self(pulp::Arch::new())));
        sets
    }
}

/// Everything here is inlined into the kernel, which alone is compiled for the instruction set.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(S, S::f64s);

macro_rules! binary {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.1))
            }
        }

        impl<S: Simd> $operator<f64> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(Self::splat(self.0, other))
            }
        }
    )*};
}

binary!(Add add add_f64s, Sub sub sub_f64s, Mul mul mul_f64s, Div div div_f64s);

impl<S: Simd> AddAssign for Lanes<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Simd> Lanes<S> {
    /// How many registers a cluster fills.
    pub const PARTS: usize = CLUSTER / S::F64_LANES;

    #[inline(always)]
    pub fn splat(simd: S, value: f64) -> Self {
        Self(simd, simd.splat_f64s(value))
    }

    #[inline(always)]
    pub fn load(simd: S, values: &[f64; CLUSTER], part: usize) -> Self {
        Self(simd, bytemuck::cast_slice(values)[part])
    }

    /// Loads single-precision values, which take half the room in the processor's caches.
    #[inline(always)]
    pub fn widen(simd: S, values: &[f32; CLUSTER], part: usize) -> Self {
        let mut wide = [0.0; CLUSTER];
        for (wide, &value) in wide.iter_mut().zip(&values[part * S::F64_LANES..][..S::F64_LANES]) {
            *wide = f64::from(value);
        }
        Self::load(simd, &wide, 0)
    }

    #[inline(always)]
    pub fn store(self, values: &mut [f64; CLUSTER], part: usize) {
        bytemuck::cast_slice_mut(values)[part] = self.1;
    }

    /// `self * factor + term`, fused where the processor can.
    #[inline(always)]
    pub fn mul_add(self, factor: Self, term: Self) -> Self {
        Self(self.0, self.0.mul_add_e_f64s(self.1, factor.1, term.1))
    }

    /// `term - self * factor`.
    #[inline(always)]
    pub fn mul_sub_from(self, factor: Self, term: Self) -> Self {
        Self(self.0, self.0.negate_mul_add_e_f64s(self.1, factor.1, term.1))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0, self.0.max_f64s(self.1, other.1))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0, self.0.min_f64s(self.1, other.1))
    }

    /// The nearest whole number: adding 1.5 × 2⁵² leaves no bits for a fraction.
    #[inline(always)]
    pub fn round(self) -> Self {
        const SHIFT: f64 = (3u64 << 51) as f64;
        (self + SHIFT) - SHIFT
    }

    /// `self` in the lanes where `test` is positive, and zero elsewhere.
    #[inline(always)]
    pub fn where_positive(self, test: Self) -> Self {
        let zero = self.0.splat_f64s(0.0);
        Self(self.0, self.0.select_f64s(self.0.greater_than_f64s(test.1, zero), self.1, zero))
    }

    #[inline(always)]
    pub fn differs_from(self, other: Self) -> bool {
        self.0.first_true_m64s(self.0.greater_than_f64s(self.0.abs_f64s((self - other).1), self.0.splat_f64s(0.0)))
            < S::F64_LANES
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        self.0.reduce_sum_f64s(self.1)
    }

    #[inline(always)]
    pub fn greatest(self) -> f64 {
        self.0.reduce_max_f64s(self.1)
    }

    #[inline(always)]
    pub fn least(self) -> f64 {
        self.0.reduce_min_f64s(self.1)
    }
}

#[inline(always)]
pub fn dot<S: Simd>(a: &[Lanes<S>; 3], b: &[Lanes<S>; 3]) -> Lanes<S> {
    a[0].mul_add(b[0], a[1].mul_add(b[1], a[2] * b[2]))
}

#[inline(always)]
pub fn cross<S: Simd>(a: &[Lanes<S>; 3], b: &[Lanes<S>; 3]) -> [Lanes<S>; 3] {
    [a[2].mul_sub_from(b[1], a[1] * b[2]), a[0].mul_sub_from(b[2], a[2] * b[0]), a[1].mul_sub_from(b[0], a[0] * b[1])]
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, vector: &Vec3) -> [Lanes<S>; 3] {
    [Lanes::splat(simd, vector.x), Lanes::splat(simd, vector.y), Lanes::splat(simd, vector.z)]
}
