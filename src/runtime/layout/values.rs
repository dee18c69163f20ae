//! The flat arrays of what is set and what is read, and the typed indices into them.

use nalgebra::SVector;
use serde::{Deserialize, Serialize};

/// Defines an array of numbers that only its own kind of index reaches into.
macro_rules! values {
    ($(#[$about:meta])* $array:ident[$index:ident]) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct $array(pub Vec<f64>);

        #[doc = concat!("A place in [`", stringify!($array), "`]. For a vector, that of its first component.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $index(pub usize);

        impl $index {
            pub const fn component(self, component: usize) -> Self {
                Self(self.0 + component)
            }
        }

        impl $array {
            #[inline]
            pub fn put(&mut self, first: $index, values: &[f64]) {
                self.0[first.0..first.0 + values.len()].copy_from_slice(values);
            }

            /// Copies another of the same model, without allocating.
            pub fn copy_from(&mut self, other: &Self) {
                self.0.copy_from_slice(&other.0);
            }
        }

        impl std::ops::Index<$index> for $array {
            type Output = f64;

            #[inline]
            fn index(&self, at: $index) -> &f64 {
                &self.0[at.0]
            }
        }

        impl std::ops::IndexMut<$index> for $array {
            #[inline]
            fn index_mut(&mut self, at: $index) -> &mut f64 {
                &mut self.0[at.0]
            }
        }
    };
}

values! {
    /// Every parameter and input of a model. A switch is 0 or 1.
    Drive[Input]
}

values! {
    /// What the elements measure, beside the forces that the solver needs.
    Readings[Reading]
}

/// Every drive starts with these, and goes on with the coordinates' inputs.
impl Input {
    pub const QUASI_STATIC: Self = Self(0);
    /// Whether a dynamic run starts from equilibrium, or at rest in the reference pose.
    pub const START_SETTLED: Self = Self(1);
    pub const GRAVITY: Self = Self(2);
    /// The position error allowed in one internal time step, m.
    pub const TOLERANCE: Self = Self(5);
    pub const COORDINATES: Self = Self(6);
}

impl Drive {
    #[inline]
    pub fn vector<const N: usize>(&self, first: Input) -> SVector<f64, N> {
        SVector::from_column_slice(&self.0[first.0..first.0 + N])
    }

    #[inline]
    pub fn is_on(&self, switch: Input) -> bool {
        self[switch] != 0.0
    }

    /// This drive with one value changed.
    pub fn with(mut self, input: Input, value: impl Into<f64>) -> Self {
        self[input] = value.into();
        self
    }
}
