//! Cartilage contact as an elastic foundation.
//!
//! Each sample point of the second surface that lies a depth d inside the first is pushed out along
//! the first surface's normal, with a pressure that depends on d alone. That holds for a thin layer
//! on rigid bone; it leaves out the coupling between neighbouring points, and fluid flow.

mod batch;
mod cells;
mod foundation;
mod friction;
mod kernel;
mod lanes;
mod past;
mod rubbing;
mod spline;
mod springs;
#[cfg(test)]
mod tests;
mod totals;
mod wear;

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use crate::runtime::bodies::{BodyId, Site};
use crate::runtime::geometry::spatial::{halves, wrench_in_parent, wrench_transform};
use crate::runtime::geometry::{Field, Frame, Samples, Vec3, Vec6};
use crate::runtime::layout::{Drive, Input, Layout, Reading, Readings, Slot, Unit, WRENCH, reserve};
use foundation::Foundation;
pub use foundation::{ContactLaw, Layers, Material, Thickness};
pub use kernel::Cache;
pub use lanes::Instructions;
pub use past::Past;
pub use rubbing::SLIDE;
pub use wear::Wear;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub name: String,
    pub sites: [Site; 2],
    /// The first surface, as an index into the model's fields.
    pub field: usize,
    /// The second surface.
    pub samples: Samples,
    pub layers: Layers,
    /// The frame of the outputs, in the second body.
    pub body_from_output: Frame,
    /// Whether they are instead the load on the first body, with that frame in it.
    pub reports_first: bool,
    pub modulus: Input,
    pub poisson: Input,
    /// None under the lumped law, whose points have no pressures of their own.
    pub friction: Option<Input>,
    pub wear: Option<Wear>,
    /// The resultant on the second surface, and its magnitude.
    pub resultant: Reading,
    pub force: Reading,
    pub area: Reading,
    pub peak_pressure: Reading,
    pub mean_pressure: Reading,
    /// The centre of pressure. Out of contact it keeps its last value.
    pub centre: Reading,
    /// The greatest overlap of the two surfaces, m.
    pub depth: Reading,
    /// Its place among the caches, and among the pasts.
    cache: usize,
}

/// The elastic load at one sample point, in the second body's frame.
#[derive(Clone, Copy, Debug)]
pub struct PointPressure {
    pub area: f64,
    pub pressure: f64,
    pub force: Vec3,
}

impl Contact {
    /// Whether one of its surfaces moves with this body.
    pub fn is_on(&self, body: BodyId) -> bool {
        self.sites.iter().any(|site| site.body == body)
    }

    /// The first surface is a site with the index of its field, and the second a site with its samples and frame.
    pub fn declare(
        layout: &mut Layout,
        name: &str,
        (first, field): (Site, usize),
        (second, samples, body_from_output): (Site, Samples, Frame),
        (layers, material): (Layers, Material),
    ) -> Self {
        let (mut own, pascal) = (layout.group(format!("contact.{name}")), Unit::Pascal);
        let poisson = Slot { most: Some(0.5), ..Slot::above(-1.0) };
        let resultant = "Resultant on the second surface's body, in that body's frame";
        let centre = "Centre of pressure, in the frame of the second surface's body; held out of contact";
        Self {
            modulus: own.tunable(
                ("modulus", pascal, "Young's modulus of the cartilage"),
                material.modulus,
                Slot::above(0.0),
            ),
            poisson: own.tunable(("poisson", Unit::One, "Poisson's ratio of the cartilage"), material.poisson, poisson),
            friction: (!matches!(layers.law, ContactLaw::Lumped { .. })).then(|| {
                own.tunable(("friction", Unit::One, "Coefficient of Coulomb friction"), 0.0, Slot::at_least(0.0))
            }),
            wear: None,
            resultant: [0, 1, 2].map(|axis| own.output((WRENCH[axis].0, Unit::Newton, resultant)))[0],
            force: own.output(("force", Unit::Newton, "Magnitude of the resultant")),
            area: own.output(("area", Unit::SquareMetre, "Area in contact")),
            peak_pressure: own.output(("peak_pressure", pascal, "Highest pressure")),
            mean_pressure: own.output(("mean_pressure", pascal, "Mean pressure over the area in contact")),
            centre: ["centre.x", "centre.y", "centre.z"].map(|name| own.output((name, Unit::Metre, centre)))[0],
            depth: layout.readings(1),
            cache: reserve(&mut layout.caches, 1).start,
            name: name.to_owned(),
            sites: [first, second],
            field,
            samples,
            layers,
            body_from_output,
            reports_first: false,
        }
    }

    pub fn material(&self, drive: &Drive) -> Material {
        Material { modulus: drive[self.modulus], poisson: drive[self.poisson] }
    }

    fn first_from_second(&self, poses: &[Frame]) -> Frame {
        poses[self.sites[0].pose].inverse() * poses[self.sites[1].pose]
    }

    /// The pressure map: the elastic load at every sample point.
    pub fn pressures(&self, fields: &[Field], drive: &Drive, poses: &[Frame]) -> Vec<PointPressure> {
        let first_from_second = self.first_from_second(poses);
        let foundation = Foundation::new(fields, &self.layers, self.material(drive), Vec6::zeros(), None);
        let field = &fields[self.field];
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

impl Law for Contact {
    fn apply(&self, trial: &Trial, _: &[f64], work: &mut Work) {
        let Trial { shapes, kinematics, drive, .. } = trial;
        let (Work { loads, readings, caches, .. }, [first, second]) = (work, self.sites);
        let ground_from_first = kinematics.poses[first.pose];
        let first_from_second = ground_from_first.inverse() * kinematics.poses[second.pose];
        let transform = wrench_transform(&ground_from_first);
        let twist: Vec6 = transform.tr_mul(&(kinematics.twists[second.body.0] - kinematics.twists[first.body.0]));

        let foundation = Foundation::new(&shapes.fields, &self.layers, self.material(drive), twist, loads.tangent);
        let cache = &mut caches[self.cache];
        let mut found = cache.integrate(&shapes.fields[self.field], &first_from_second, &foundation, trial.precision);
        if self.rubs(drive) {
            self.rub(trial, &foundation, cache, found.as_mut(), loads);
        }
        let Some(mut sums) = found else {
            readings.0[self.resultant.0..self.centre.0].fill(0.0);
            readings[self.depth] = 0.0;
            return;
        };
        foundation.lump(&mut sums);

        let wrench = wrench_in_parent(&ground_from_first, &sums.wrench);
        loads.energy += sums.energy;
        loads.push(second.body, &wrench);
        loads.push(first.body, &-wrench);
        if loads.tangent.is_some() {
            let is_ground = ground_from_first == Frame::identity();
            let stiffness = if is_ground { sums.stiffness } else { transform * sums.stiffness * transform.transpose() };
            loads.stiffen_pair(second.body, first.body, &wrench, &stiffness);
        }

        let (first_from_output, sign) = if self.reports_first {
            (self.body_from_output, -1.0)
        } else {
            (first_from_second * self.body_from_output, 1.0)
        };
        let resultant = sign * first_from_output.rotation.tr_mul(&halves(&sums.wrench).0);
        readings.put(self.resultant, resultant.as_slice());
        readings[self.force] = resultant.norm();
        readings[self.area] = sums.area;
        readings[self.peak_pressure] = sums.peak_pressure;
        readings[self.mean_pressure] = sums.load / sums.area.max(f64::MIN_POSITIVE);
        readings[self.depth] = sums.depth;
        if sums.load > 0.0 {
            readings.put(self.centre, first_from_output.local_point(&(sums.load_moment / sums.load)).as_slice());
        }
    }

    fn read(&self, trial: &Trial, readings: &mut Readings) {
        if let Some(wear) = &self.wear {
            wear.read(&self.samples, &trial.pasts[self.cache], readings);
        }
    }

    fn is_tissue(&self) -> bool {
        true
    }
}
