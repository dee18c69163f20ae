//! A guard against a fault in OpenModelica's import, seen in 1.27.1.
//!
//! It sets all of an FMU's Boolean parameters in one call, but reads its own array of ints as bytes. So
//! parameter k arrives in place 4k, with false in between, and three quarters never arrive. A knee that
//! obeyed would silently hold internal rotation in place of flexion.

use super::component::{Component, Scalar};
use crate::runtime::unit::Mode;
use crate::runtime::{Interface, Unit};

/// How far apart the parameters land. The second is `start_settled`, true in every Model Exchange export.
const STRIDE: usize = size_of::<std::ffi::c_int>();

pub const WARNING: &str = "OpenModelica passed the Boolean parameters garbled, so they keep their exported values; \
                           change them with jointfmu export --set";

/// Whether a call sets every listed Boolean in that pattern. With all of them listed no host means it: it would turn
/// off `start_settled`, which does nothing in Model Exchange. With fewer, the call must be the exact garbling of their
/// present values, and come after initialisation as OpenModelica's does.
pub fn is_garbled<T: Scalar>(component: &Component, references: &[u32], values: &[T]) -> bool {
    let instance = &component.instance;
    let booleans = (0..instance.variables().len()).filter(|&index| instance.variables()[index].unit == Unit::Boolean);
    let listed = booleans.clone().filter(|&index| instance.listed(index).is_some());
    if instance.interface() != Interface::ModelExchange
        || !references.iter().map(|&own| own as usize).eq(listed.map(|index| index + 1))
    {
        return false;
    }
    let is_on = |at: usize| values[at].to_real() != 0.0;
    let was_on = |at: usize| instance.last(references[at] as usize - 1) != 0.0;
    let places = || 0..values.len();
    if booleans.count() == values.len() {
        return is_on(STRIDE) && places().all(|at| at % STRIDE == 0 || !is_on(at));
    }
    instance.require(&[Mode::Evaluating]).is_ok()
        && places().all(|at| is_on(at) == (at % STRIDE == 0 && was_on(at / STRIDE)))
        && places().any(|at| is_on(at) != was_on(at))
}
