//! The running sum of every element's wrenches, stiffness and energy, in the ground's frame.

use crate::runtime::bodies::BodyId;
use crate::runtime::geometry::spatial::{Mat6, Vec6, carried};

/// How a length changes with the twists of the moving bodies that it depends on.
#[derive(Clone, Debug, Default)]
pub struct Gradient(Vec<(usize, Vec6)>);

impl Gradient {
    pub fn with_room_for(bodies: usize) -> Self {
        Self(Vec::with_capacity(bodies))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds `slope` for `body` and its opposite for `other`.
    #[inline]
    pub fn add_between(&mut self, body: BodyId, other: BodyId, slope: &Vec6) {
        self.add(body, *slope);
        self.add(other, -slope);
    }

    #[inline]
    pub fn add(&mut self, body: BodyId, slope: Vec6) {
        let Some(index) = body.moving_index() else { return };
        match self.0.iter_mut().find(|(known, _)| *known == index) {
            Some((_, sum)) => *sum += slope,
            None => self.0.push((index, slope)),
        }
    }

    /// Each moving body's index with its slope.
    pub fn terms(&self) -> &[(usize, Vec6)] {
        &self.0
    }

    #[inline]
    pub fn rate(&self, twists: &[Vec6]) -> f64 {
        self.0.iter().map(|(index, slope)| slope.dot(&twists[BodyId::moving(*index).0])).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Loads {
    /// The wrench on each moving body.
    pub wrenches: Vec<Vec6>,
    /// The generalised force that acts on each coordinate directly, and its tangent.
    pub direct: Vec<f64>,
    pub diagonal: Vec<f64>,
    /// The generalised forces of the loads that have no part in `energy`.
    pub applied: Vec<f64>,
    /// Elastic energy, with the tendons' potential, J.
    pub energy: f64,
    /// The greatest error that an element's history would get from a step this long, over what it allows.
    pub doubt: f64,
    /// `Some(gain)` while the tangent is wanted: stiffness plus `gain` times damping.
    pub tangent: Option<f64>,
    /// Minus the derivative of one body's wrench with another's twist; none where no element joins them.
    blocks: Vec<Mat6>,
    joined: Vec<bool>,
}

impl Loads {
    pub fn new(bodies: usize) -> Self {
        let (blocks, joined) = (vec![Mat6::zeros(); bodies * bodies], vec![false; bodies * bodies]);
        let (wrenches, [direct, diagonal, applied]) =
            (vec![Vec6::zeros(); bodies], [(); 3].map(|()| vec![0.0; 6 * bodies]));
        Self { wrenches, direct, diagonal, applied, energy: 0.0, doubt: 0.0, tangent: None, blocks, joined }
    }

    pub fn clear(&mut self, tangent: Option<f64>) {
        self.wrenches.fill(Vec6::zeros());
        self.joined.fill(false);
        [&mut self.direct, &mut self.diagonal, &mut self.applied].into_iter().for_each(|values| values.fill(0.0));
        (self.energy, self.doubt, self.tangent) = (0.0, 0.0, tangent);
    }

    pub fn block(&self, row: usize, column: usize) -> Option<&Mat6> {
        let at = row * self.wrenches.len() + column;
        self.joined[at].then(|| &self.blocks[at])
    }

    #[inline]
    fn block_mut(&mut self, row: usize, column: usize) -> &mut Mat6 {
        let at = row * self.wrenches.len() + column;
        if !std::mem::replace(&mut self.joined[at], true) {
            self.blocks[at].fill(0.0);
        }
        &mut self.blocks[at]
    }

    #[inline]
    pub fn push(&mut self, body: BodyId, wrench: &Vec6) {
        if let Some(index) = body.moving_index() {
            self.wrenches[index] += wrench;
        }
    }

    /// Applies a tension that works against a length.
    #[inline]
    pub fn pull(&mut self, length: &Gradient, tension: f64) {
        length.terms().iter().for_each(|(index, slope)| self.wrenches[*index] -= tension * slope);
    }

    /// Adds `factor` times `stiffness` between the wrench on `row` and the twist of `column`.
    #[inline]
    pub fn stiffen(&mut self, row: BodyId, column: BodyId, factor: f64, stiffness: &Mat6) {
        if let (Some(row), Some(column)) = (row.moving_index(), column.moving_index()) {
            let block = self.block_mut(row, column).as_mut_slice();
            block.iter_mut().zip(stiffness.as_slice()).for_each(|(sum, term)| *sum += factor * term);
        }
    }

    /// Adds the stiffness of a spring on a length.
    #[inline]
    pub fn stiffen_along(&mut self, length: &Gradient, spring: f64) {
        for (row, left) in length.terms() {
            for (column, right) in length.terms() {
                *self.block_mut(*row, *column) += (spring * left) * right.transpose();
            }
        }
    }

    /// Adds a stiffness between the motions of two bodies, each taken against `carrier`.
    #[inline]
    pub fn stiffen_across(&mut self, row: BodyId, column: BodyId, carrier: BodyId, stiffness: &Mat6) {
        self.stiffen(row, column, 1.0, stiffness);
        self.stiffen(row, carrier, -1.0, stiffness);
        self.stiffen(carrier, column, -1.0, stiffness);
        self.stiffen(carrier, carrier, 1.0, stiffness);
    }

    /// Adds the tangent of a `wrench` on `body` whose opposite acts on `carrier`. `stiffness` is
    /// the one with the carrier held; moving both together only carries the wrench along.
    #[inline]
    pub fn stiffen_pair(&mut self, body: BodyId, carrier: BodyId, wrench: &Vec6, stiffness: &Mat6) {
        self.stiffen_across(body, body, carrier, stiffness);
        if carrier != BodyId::GROUND {
            let carried = carried(wrench);
            self.stiffen(body, carrier, 1.0, &carried);
            self.stiffen(carrier, carrier, -1.0, &carried);
        }
    }
}
