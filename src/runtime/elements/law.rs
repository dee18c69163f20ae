//! What every element is asked to do, and what it is given for that.

use super::contact::{Cache, Past};
use super::loads::Loads;
use super::path::{Route, Scene, Shapes};
use crate::runtime::bodies::{Body, Kinematics, Part};
use crate::runtime::layout::{Drive, Readings, Refusal};

/// How exactly a trial's forces are worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    /// To about a thousandth of a newton: contact in single precision, and paths that are corrected to first order.
    Quick,
    /// To rounding.
    Full,
}

/// A pose and a motion that the solver tries. Most trials are thrown away.
pub struct Trial<'a> {
    pub bodies: &'a [Body],
    pub parts: &'a [Part],
    pub shapes: &'a Shapes,
    pub kinematics: &'a Kinematics,
    pub drive: &'a Drive,
    pub coordinates: &'a [f64],
    pub rates: &'a [f64],
    /// One for each contact.
    pub pasts: &'a [Past],
    /// The time since the history was last committed, s. It is zero for a sudden change.
    pub elapsed: f64,
    pub precision: Precision,
}

impl Trial<'_> {
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene { shapes: self.shapes, drive: self.drive, poses: &self.kinematics.poses, precision: self.precision }
    }
}

/// All that a trial may write to.
pub struct Work<'a> {
    pub loads: &'a mut Loads,
    pub readings: &'a mut Readings,
    pub warm: &'a mut [f64],
    pub route: &'a mut Route,
    pub caches: &'a mut [Cache],
}

/// An element. Its constructor, `declare`, puts its values in the `Layout` and keeps their places.
///
/// `history` is that of the whole model, and all zeros in a joint with no past. No method may allocate.
pub trait Law {
    /// Adds the trial's force, energy and tangent to the loads, and takes the readings that come with them.
    fn apply(&self, _trial: &Trial, _history: &[f64], _work: &mut Work) {}

    /// Moves the history on to an accepted trial, whose readings are given.
    fn commit(&self, _trial: &Trial, _readings: &Readings, _history: &mut [f64]) {}

    /// Takes the readings that only a finished step needs.
    fn read(&self, _trial: &Trial, _readings: &mut Readings) {}

    /// Refuses values that are allowed alone, but not together.
    fn check(&self, _drive: &Drive) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether its load counts in a body's `wrench`.
    fn is_tissue(&self) -> bool {
        false
    }
}
