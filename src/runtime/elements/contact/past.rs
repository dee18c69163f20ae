//! What a contact remembers of its rubbing.
//!
//! Any contact may be given friction between two steps, so each has room for it. Only the points that touch are kept,
//! and a contact that does not rub has nothing to copy.

use serde::{Deserialize, Serialize};

use crate::runtime::geometry::{Frame, Vec3};

/// A list whose clones have as much room as it has, so that filling one does not allocate.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Reserved<T>(pub Vec<T>);

impl<T: Copy> Clone for Reserved<T> {
    fn clone(&self) -> Self {
        let mut items = Vec::with_capacity(self.0.capacity());
        items.extend_from_slice(&self.0);
        Self(items)
    }
}

/// One contact's part of a state. Only an accepted step or increment changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    /// `first_from_second` when last accepted; none until the surfaces rub.
    pub(super) pose: Option<Frame>,
    /// Each touching point in order, with how far the layers are sheared there, in the second body's frame.
    pub(super) shear: Reserved<(usize, Vec3)>,
    /// Pressure times sliding distance at every point of a surface that wears, as [`super::Wear`] lays it out.
    pub(super) work: Vec<f64>,
    /// While a run finds its first pose, nothing wears.
    pub is_starting: bool,
    pub is_worn_through: bool,
}

impl Past {
    pub(super) fn new(points: usize, work: usize) -> Self {
        let (shear, work) = (Reserved(Vec::with_capacity(points)), vec![0.0; work]);
        Self { pose: None, shear, work, is_starting: false, is_worn_through: false }
    }

    /// Back to new surfaces that have never met.
    pub fn restart(&mut self) {
        self.let_go();
        self.work.fill(0.0);
        (self.is_starting, self.is_worn_through) = (true, false);
    }

    pub(super) fn let_go(&mut self) {
        self.pose = None;
        self.shear.0.clear();
    }

    /// Copies another of the same contact, without allocating.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        (self.is_starting, self.is_worn_through) = (other.is_starting, other.is_worn_through);
        if self.pose.is_some() || other.pose.is_some() {
            self.pose = other.pose;
            self.shear.0.clone_from(&other.shear.0);
            self.work.clone_from(&other.work);
        }
    }

    /// Takes the wear as if all that has happened since `earlier` had happened so many `times`.
    pub fn repeat_since(&mut self, earlier: &Self, times: f64) {
        self.work.iter_mut().zip(&earlier.work).for_each(|(now, before)| *now = before + times * (*now - before));
    }
}
