//! A guard against a fault in OpenModelica's import, seen in 1.27.1.
//!
//! It sets all of an FMU's Boolean parameters in one call, but reads its own array of ints as bytes. So
//! parameter k arrives in place 4k, with false in between, and three quarters never arrive. A knee that
//! obeyed would silently hold internal rotation in place of flexion.

use super::component::{Component, Scalar};
use crate::runtime::{Interface, Unit};

/// How far apart the parameters land. The second is `start_settled`, true in every Model Exchange export.
const STRIDE: usize = size_of::<std::ffi::c_int>();

pub const WARNING: &str = "OpenModelica passed the Boolean parameters garbled, so they keep their exported values; \
                           change them with jointfmu export --set";

/// Whether a call sets every Boolean in that pattern. No host means it: it would turn off
/// `start_settled`, which does nothing in Model Exchange.
pub fn is_garbled<T: Scalar>(component: &Component, references: &[u32], values: &[T]) -> bool {
    let variables = (1..).zip(component.instance.variables().iter());
    let booleans = variables.filter(|(_, variable)| variable.unit == Unit::Boolean).map(|(reference, _)| reference);
    let is_on = |at: usize| values[at].to_real() != 0.0;
    component.instance.interface() == Interface::ModelExchange
        && references.iter().copied().eq(booleans)
        && is_on(STRIDE)
        && (0..values.len()).all(|at| at % STRIDE == 0 || !is_on(at))
}
