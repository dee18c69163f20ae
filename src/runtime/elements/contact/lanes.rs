//! A vector register with ordinary operators, for whichever instructions and precision were chosen.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use bytemuck::Pod;
use pulp::Simd;

use super::batch::BATCH;
use crate::runtime::geometry::Vec3;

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

/// A register of one precision on one instruction set.
///
/// Everything here is inlined into the kernel, which alone is compiled for the instruction set.
pub trait Width: Copy {
    type Real: Pod;
    type Register: Pod;
    const LANES: usize = size_of::<Self::Register>() / size_of::<Self::Real>();

    fn real(value: f64) -> Self::Real;
    fn from_single(value: f32) -> Self::Real;
    fn double(value: Self::Real) -> f64;
    fn splat(self, value: f64) -> Self::Register;
    fn binary(self, operation: Operation, operands: [Self::Register; 2]) -> Self::Register;
    /// The first times the second, added to the third or taken from it. Fused where the processor can.
    fn fused(self, adds: bool, operands: [Self::Register; 3]) -> Self::Register;
    fn any_positive(self, lanes: Self::Register) -> bool;
    /// The sum or the greatest of the lanes.
    fn reduce(self, operation: Operation, lanes: Self::Register) -> f64;
}

#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    Max,
    Min,
    WherePositive,
}

macro_rules! width {
    ($name:ident $real:ident $register:ident: $splat:ident $add:ident $sub:ident $mul:ident $div:ident $max:ident $min:ident
     $select:ident $greater:ident $mul_add:ident $mul_sub:ident $sum:ident $greatest:ident $first:ident) => {
        #[derive(Clone, Copy)]
        pub struct $name<S>(pub S);

        impl<S: Simd> Width for $name<S> {
            type Real = $real;
            type Register = S::$register;

            #[inline(always)]
            fn real(value: f64) -> $real {
                value as $real
            }

            #[inline(always)]
            fn from_single(value: f32) -> $real {
                value.into()
            }

            #[inline(always)]
            fn double(value: $real) -> f64 {
                value.into()
            }

            #[inline(always)]
            fn splat(self, value: f64) -> S::$register {
                self.0.$splat(Self::real(value))
            }

            #[inline(always)]
            fn binary(self, operation: Operation, [a, b]: [S::$register; 2]) -> S::$register {
                match operation {
                    Operation::Add => self.0.$add(a, b),
                    Operation::Sub => self.0.$sub(a, b),
                    Operation::Mul => self.0.$mul(a, b),
                    Operation::Div => self.0.$div(a, b),
                    Operation::Max => self.0.$max(a, b),
                    Operation::Min => self.0.$min(a, b),
                    Operation::WherePositive => self.0.$select(self.0.$greater(b, self.splat(0.0)), a, self.splat(0.0)),
                }
            }

            #[inline(always)]
            fn fused(self, adds: bool, [a, b, c]: [S::$register; 3]) -> S::$register {
                if adds { self.0.$mul_add(a, b, c) } else { self.0.$mul_sub(a, b, c) }
            }

            #[inline(always)]
            fn any_positive(self, lanes: S::$register) -> bool {
                self.0.$first(self.0.$greater(lanes, self.splat(0.0))) < Self::LANES
            }

            #[inline(always)]
            fn reduce(self, operation: Operation, lanes: S::$register) -> f64 {
                Self::double(match operation {
                    Operation::Max => self.0.$greatest(lanes),
                    _ => self.0.$sum(lanes),
                })
            }
        }
    };
}

width!(Single f32 f32s: splat_f32s add_f32s sub_f32s mul_f32s div_f32s max_f32s min_f32s select_f32s greater_than_f32s
    mul_add_e_f32s negate_mul_add_e_f32s reduce_sum_f32s reduce_max_f32s first_true_m32s);
width!(Double f64 f64s: splat_f64s add_f64s sub_f64s mul_f64s div_f64s max_f64s min_f64s select_f64s greater_than_f64s
    mul_add_e_f64s negate_mul_add_e_f64s reduce_sum_f64s reduce_max_f64s first_true_m64s);

#[derive(Clone, Copy)]
pub struct Lanes<W: Width>(pub W, pub W::Register);

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<W: Width> $operator for Lanes<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(Operation::$operator, other)
            }
        }

        impl<W: Width> $operator<f64> for Lanes<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(self.all(other))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<W: Width> AddAssign for Lanes<W> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<W: Width> Lanes<W> {
    /// How many registers a batch fills.
    pub const PARTS: usize = BATCH / W::LANES;

    #[inline(always)]
    pub fn splat(width: W, value: f64) -> Self {
        Self(width, width.splat(value))
    }

    /// Another register, with this value in every lane.
    #[inline(always)]
    pub fn all(self, value: f64) -> Self {
        Self::splat(self.0, value)
    }

    #[inline(always)]
    pub fn load(width: W, values: &[W::Real; BATCH], part: usize) -> Self {
        Self(width, bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[part * W::LANES..][..W::LANES])))
    }

    #[inline(always)]
    pub fn widen(width: W, values: &[f32; BATCH], part: usize) -> Self {
        let mut wide = [W::real(0.0); BATCH];
        for (wide, &value) in wide.iter_mut().zip(&values[part * W::LANES..][..W::LANES]) {
            *wide = W::from_single(value);
        }
        Self::load(width, &wide, 0)
    }

    #[inline(always)]
    pub fn store(self, values: &mut [W::Real; BATCH], part: usize) {
        values[part * W::LANES..][..W::LANES].copy_from_slice(bytemuck::cast_slice(&[self.1]));
    }

    #[inline(always)]
    fn with(self, operation: Operation, other: Self) -> Self {
        Self(self.0, self.0.binary(operation, [self.1, other.1]))
    }

    /// `self * factor + term`.
    #[inline(always)]
    pub fn mul_add(self, factor: Self, term: Self) -> Self {
        Self(self.0, self.0.fused(true, [self.1, factor.1, term.1]))
    }

    /// `term - self * factor`.
    #[inline(always)]
    pub fn mul_sub_from(self, factor: Self, term: Self) -> Self {
        Self(self.0, self.0.fused(false, [self.1, factor.1, term.1]))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.with(Operation::Max, other)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.with(Operation::Min, other)
    }

    /// `self` in the lanes where `test` is positive, and zero elsewhere.
    #[inline(always)]
    pub fn where_positive(self, test: Self) -> Self {
        self.with(Operation::WherePositive, test)
    }

    #[inline(always)]
    pub fn any_positive(self) -> bool {
        self.0.any_positive(self.1)
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        self.0.reduce(Operation::Add, self.1)
    }

    #[inline(always)]
    pub fn greatest(self) -> f64 {
        self.0.reduce(Operation::Max, self.1)
    }
}

#[inline(always)]
pub fn dot<W: Width>(a: &[Lanes<W>; 3], b: &[Lanes<W>; 3]) -> Lanes<W> {
    a[0].mul_add(b[0], a[1].mul_add(b[1], a[2] * b[2]))
}

#[inline(always)]
pub fn cross<W: Width>(a: &[Lanes<W>; 3], b: &[Lanes<W>; 3]) -> [Lanes<W>; 3] {
    [a[2].mul_sub_from(b[1], a[1] * b[2]), a[0].mul_sub_from(b[2], a[2] * b[0]), a[1].mul_sub_from(b[0], a[0] * b[1])]
}

#[inline(always)]
pub fn scaled<W: Width>(vector: &[Lanes<W>; 3], factor: Lanes<W>) -> [Lanes<W>; 3] {
    [vector[0] * factor, vector[1] * factor, vector[2] * factor]
}

#[inline(always)]
pub fn splat<W: Width>(width: W, vector: &Vec3) -> [Lanes<W>; 3] {
    [Lanes::splat(width, vector.x), Lanes::splat(width, vector.y), Lanes::splat(width, vector.z)]
}
