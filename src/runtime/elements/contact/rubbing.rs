//! A contact's friction and wear, from a trial to its history.

use super::foundation::{Foundation, Sums};
use super::friction::Friction;
use super::{Cache, Contact, Past};
use crate::runtime::bodies::{Axis, Coordinate};
use crate::runtime::elements::{Loads, Trial};
use crate::runtime::geometry::spatial::{halves, wrench_in_parent};
use crate::runtime::geometry::{CLUSTER, Frame};
use crate::runtime::layout::Drive;

/// The furthest that rubbing surfaces should slide in one increment or internal step, m.
pub const SLIDE: f64 = 0.25e-3;

impl Contact {
    pub fn friction_in(&self, drive: &Drive) -> f64 {
        self.friction.map_or(0.0, |friction| drive[friction])
    }

    /// Whether the way that the surfaces have come matters.
    #[inline]
    pub fn rubs(&self, drive: &Drive) -> bool {
        self.wear.is_some() || self.friction_in(drive) > 0.0
    }

    pub fn no_past(&self) -> Past {
        let points = self.samples.clusters.len() * CLUSTER;
        let room = if self.friction.is_some() { points } else { 0 };
        Past::new(room, self.wear.as_ref().map_or(0, |wear| points * wear.width()))
    }

    /// Makes `poses` the place that sliding counts from, unless there is one.
    pub fn take_hold(&self, poses: &[Frame], past: &mut Past) {
        past.pose.get_or_insert_with(|| self.first_from_second(poses));
    }

    /// Adds friction to the `sums` of a trial's pressure, and leaves in the cache what the trial would change.
    #[inline(never)]
    pub(super) fn rub(
        &self,
        trial: &Trial,
        foundation: &Foundation,
        cache: &mut Cache,
        sums: Option<&mut Sums>,
        loads: &mut Loads,
    ) {
        let Trial { kinematics, drive, shapes, .. } = trial;
        let first_from_second = &self.first_from_second(&kinematics.poses);
        let (touching, pending) = cache.touching();
        pending.pose = Some(*first_from_second);
        pending.touches.0.clear();
        let Some(sums) = sums else { return };
        let friction = Friction {
            coefficient: self.friction_in(drive),
            shear_ratio: self.material(drive).shear_ratio(),
            foundation,
            field: &shapes.fields[self.field],
            samples: &self.samples,
            first_from_second,
        };
        let drag = friction.drag(&trial.pasts[self.cache], touching, &mut pending.touches.0);
        sums.wrench += drag.wrench;
        sums.stiffness += drag.stiffness;
        sums.energy += drag.energy;

        let unaccounted = wrench_in_parent(&kinematics.poses[self.sites[0].pose], &drag.unaccounted);
        for (site, wrench) in self.sites.iter().zip([-unaccounted, unaccounted]) {
            let Some(body) = site.body.moving_index() else { continue };
            let forces = kinematics.stances[body].twists.tr_mul(&wrench);
            Axis::ALL.iter().zip(&forces).for_each(|(&axis, own)| loads.applied[Coordinate::of(body, axis)] += own);
        }
        if sums.load > 0.0 {
            let (velocity, spin) = halves(&foundation.twist);
            let speed = (velocity + spin.cross(&(sums.load_moment / sums.load))).norm();
            loads.doubt = loads.doubt.max((speed * trial.elapsed / SLIDE).powi(2));
        }
    }

    /// Moves `past` on to the last trial. A second call changes nothing.
    pub fn commit_rubbing(&self, drive: &Drive, cache: &mut Cache, past: &mut Past) {
        let pending = &mut cache.pending;
        if !self.rubs(drive) {
            return past.let_go();
        }
        let Some(pose) = pending.pose.take() else { return };
        past.pose = Some(pose);
        past.shear.0.clear();
        past.shear.0.extend(pending.touches.0.iter().map(|touch| (touch.point, touch.shear)));
        let Some(wear) = self.wear.as_ref().filter(|_| !past.is_starting) else { return };
        for touch in &pending.touches.0 {
            let depth = wear.add(past, touch.point, &touch.rubbed);
            past.is_worn_through |= depth > self.layer_at(touch.point);
        }
    }

    /// The thickness of the second surface's layer at a sample point, m.
    pub fn layer_at(&self, point: usize) -> f64 {
        self.samples.clusters[point / CLUSTER].thickness[point % CLUSTER]
    }
}
