//! Cartilage contact as an elastic foundation, without friction.
//!
//! Each sample point of the second surface that lies a depth d inside the first is pushed out along
//! the first surface's normal, with a pressure that depends on d alone. That holds for a thin layer
//! on rigid bone; it leaves out the coupling between neighbouring points, and fluid flow.

mod foundation;
mod kernel;
mod lanes;
mod spline;
#[cfg(test)]
mod tests;
mod totals;

use serde::{Deserialize, Serialize};

use super::loads::{Bodies, Loads};
use super::spatial::{Vec6, halves, wrench_in_parent, wrench_transform};
use super::{BodyId, CompiledModel, ContactReading, Material};
use crate::geometry::{Frame, Samples, Vec3};
use foundation::Foundation;
pub use kernel::Cache;
pub use lanes::Instructions;

/// How depth becomes load. S is the confined modulus and b the two thicknesses added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ContactLaw {
    /// p = S d/b (Blankevoort and Huiskes 1991, eq. 16).
    Linear,
    /// p = −S ln(1 − d/b), which stiffens as the layer thins.
    Logarithmic,
    /// One force for the whole contact, kδ^m + cδ^n·δ′ (Fischli 2007, eq. 3.1), in SI units.
    Lumped { stiffness: f64, exponent: f64, damping: f64, damping_exponent: f64 },
}

/// The cartilage thickness of a contact's first surface.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Thickness {
    Uniform(f64),
    /// One of the model's fields.
    Field(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub name: String,
    pub bodies: [BodyId; 2],
    /// The first surface, as an index into the model's fields.
    pub field: usize,
    /// The second surface.
    pub samples: Samples,
    pub thickness: Thickness,
    /// The confined modulus of `material` over that of each surface's own material.
    pub softness: [f64; 2],
    pub material: Material,
    pub law: ContactLaw,
    /// s/m. Pressure is multiplied by 1 + this times the rate of depth, but never turns negative.
    pub damping: f64,
    /// A solution that overlaps more than this has gone through the cartilage, and fails.
    pub max_depth: f64,
    /// The frame of the outputs, in the second body.
    pub body_from_output: Frame,
}

/// The elastic load at one sample point, in the second body's frame.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, Debug)]
pub struct PointPressure {
    pub area: f64,
    pub pressure: f64,
    pub force: Vec3,
}

impl Contact {
    /// Adds the contact's wrenches to `loads`, and updates its reading.
    pub(super) fn apply(
        &self,
        model: &CompiledModel,
        material: &Material,
        bodies: Bodies,
        cache: &mut Cache,
        loads: &mut Loads,
        reading: &mut ContactReading,
    ) {
        let [first, second] = self.bodies;
        let ground_from_first = bodies.poses[first.0];
        let first_from_second = ground_from_first.inverse() * bodies.poses[second.0];
        let transform = wrench_transform(&ground_from_first);
        let twist: Vec6 = transform.tr_mul(&(bodies.twists[second.0] - bodies.twists[first.0]));

        let foundation = Foundation::new(model, self, material, twist, loads.tangent);
        let Some(mut sums) = cache.integrate(&model.fields[self.field], &self.samples, &first_from_second, &foundation)
        else {
            *reading = ContactReading { centre: reading.centre, ..ContactReading::default() };
            return;
        };
        foundation.lump(&mut sums);

        let wrench = wrench_in_parent(&ground_from_first, &sums.wrench);
        loads.energy += sums.energy;
        loads.push(second, &wrench);
        loads.push(first, &-wrench);
        if loads.tangent.is_some() {
            let stiffness = if first == BodyId::GROUND {
                sums.stiffness
            } else {
                transform * sums.stiffness * transform.transpose()
            };
            loads.stiffen_pair(second, first, &wrench, &stiffness);
        }

        let first_from_output = first_from_second * self.body_from_output;
        let centre = (sums.load > 0.0).then(|| first_from_output.local_point(&(sums.load_moment / sums.load)));
        *reading = ContactReading {
            force: first_from_output.rotation.tr_mul(&halves(&sums.wrench).0),
            area: sums.area,
            peak_pressure: sums.peak_pressure,
            mean_pressure: sums.load / sums.area.max(f64::MIN_POSITIVE),
            centre: centre.unwrap_or(reading.centre),
            depth: sums.depth,
        };
    }

    /// The pressure map: the elastic load at every sample point.
    #[cfg(feature = "cli")]
    pub fn pressures(&self, model: &CompiledModel, material: &Material, poses: &[Frame]) -> Vec<PointPressure> {
        let first_from_second = poses[self.bodies[0].0].inverse() * poses[self.bodies[1].0];
        let foundation = Foundation::new(model, self, material, Vec6::zeros(), None);
        let field = &model.fields[self.field];
        let (mut load, mut energy) = (0.0, 0.0);
        let mut map = Vec::new();
        for cluster in &self.samples.clusters {
            for (lane, &area) in cluster.area.iter().enumerate() {
                let mut at = PointPressure { area, pressure: 0.0, force: Vec3::zeros() };
                let in_first = first_from_second.point(&cluster.point(lane));
                if field.value(&in_first) < 0.0 {
                    let probe = field.probe(&in_first);
                    let spring = foundation.spring(&in_first, -probe.value, cluster.thickness[lane]);
                    at.pressure = spring.pressure;
                    at.force = first_from_second.rotation.tr_mul(&probe.gradient) * (spring.pressure * area);
                    load += area * spring.pressure;
                    energy += area * spring.energy;
                }
                map.push(at);
            }
        }
        let scale = foundation.lumped_scale(load, energy);
        map.iter().map(|at| PointPressure { pressure: scale * at.pressure, force: scale * at.force, ..*at }).collect()
    }
}
