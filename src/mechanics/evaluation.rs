//! One evaluation of a whole model: generalised forces, their tangent, and the readings.

use super::contact::{Cache, Instructions};
use super::joint::Placement;
use super::loads::{Bodies, Loads};
use super::path::Route;
use super::spatial::{Mat6, Vec6, carried, halves, join, line, point_stiffness, wrench_in_child, wrench_in_parent};
use super::{BodyId, BodyReading, CompiledModel, Drive, Readings};
use crate::geometry::{Frame, Mat3, Vec3};

/// All coordinates and their rates.
#[derive(Clone, Copy, Debug)]
pub struct Motion<'a> {
    pub coordinates: &'a [f64],
    pub rates: &'a [f64],
}

/// How much of an evaluation is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Forces,
    /// Also stiffness plus `rate_gain` times damping: the tangent when a change of the coordinates
    /// changes their rates `rate_gain` times as much. It leaves out how a damper's own direction turns.
    Tangent {
        rate_gain: f64,
    },
}

/// The scratch of an evaluation, and its results. These never depend on earlier evaluations.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// The generalised force on each coordinate from everything but inertia.
    pub forces: Vec<f64>,
    /// The part of `forces` that comes from external loads and gravity.
    pub applied: Vec<f64>,
    /// Minus the derivative of `forces`, row by row.
    pub tangent: Vec<f64>,
    /// How many evaluations have been made.
    pub count: u64,
    placements: Vec<Placement>,
    poses: Vec<Frame>,
    twists: Vec<Vec6>,
    loads: Loads,
    route: Route,
    caches: Vec<Cache>,
}

/// One body's six entries.
fn own(values: &[f64], body: usize) -> Vec6 {
    Vec6::from_column_slice(&values[6 * body..6 * body + 6])
}

impl Evaluation {
    pub fn new(model: &CompiledModel, instructions: Instructions) -> Self {
        let (bodies, count) = (model.moving_bodies(), model.coordinate_count());
        Self {
            forces: vec![0.0; count],
            applied: vec![0.0; count],
            tangent: vec![0.0; count * count],
            count: 0,
            placements: bodies.iter().map(|body| body.joint.place(&body.reference)).collect(),
            poses: vec![Frame::identity(); model.bodies.len()],
            twists: vec![Vec6::zeros(); model.bodies.len()],
            loads: Loads::new(bodies.len()),
            route: Route::new(model),
            caches: model.contacts.iter().map(|contact| Cache::new(&contact.samples, instructions)).collect(),
        }
    }

    /// The elastic energy of ligaments and contact, with the tendons' potential, J.
    pub fn energy(&self) -> f64 {
        self.loads.energy
    }

    /// Evaluates every element. `warm` holds the paths' warm starts, and is updated.
    pub fn run(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        motion: Motion,
        wanted: Wanted,
        mut warm: &mut [f64],
        readings: &mut Readings,
    ) {
        self.count += 1;
        self.place(model, motion);
        self.loads.clear(if let Wanted::Tangent { rate_gain } = wanted { Some(rate_gain) } else { None });
        let Self { loads, route, .. } = self;
        let bodies = Bodies { poses: &self.poses, twists: &self.twists };

        for ((ligament, drive), reading) in model.ligaments.iter().zip(&drive.ligaments).zip(&mut readings.ligaments) {
            *reading = ligament.apply(model, drive, bodies, &mut warm, route, loads);
        }
        for (index, contact) in model.contacts.iter().enumerate() {
            contact.apply(
                model,
                &drive.contacts[index],
                bodies,
                &mut self.caches[index],
                loads,
                &mut readings.contacts[index],
            );
        }
        for ((reading, pose), wrench) in readings.bodies.iter_mut().zip(&self.poses[1..]).zip(&loads.wrenches) {
            *reading = BodyReading { pose: *pose, wrench: wrench_in_child(pose, wrench) };
        }
        for ((tendon, &force), length) in model.tendons.iter().zip(&drive.tendons).zip(&mut readings.tendon_lengths) {
            let warm = tendon.path.take_warm_start(&mut warm);
            *length = route.measure(model, &tendon.path, bodies.poses, warm);
            loads.energy += force * *length;
            route.pull(model, &tendon.path, bodies.poses, warm, [force, 0.0], loads);
        }

        self.apply_external_loads(model, drive);
        self.generalise(model, drive, motion);
    }

    fn place(&mut self, model: &CompiledModel, motion: Motion) {
        for (index, body) in model.moving_bodies().iter().enumerate() {
            let placement = body.joint.place(&own(motion.coordinates, index));
            self.poses[BodyId::moving(index).0] = placement.pose;
            self.twists[BodyId::moving(index).0] = placement.twists * own(motion.rates, index);
            self.placements[index] = placement;
        }
    }

    fn apply_external_loads(&mut self, model: &CompiledModel, drive: &Drive) {
        for (index, (body, external)) in model.moving_bodies().iter().zip(&drive.bodies).enumerate() {
            let (id, Placement { pose, twists, .. }) = (BodyId::moving(index), &self.placements[index]);
            let following = wrench_in_parent(pose, &external.load);
            let (force, moment) = halves(&external.proximal_load);
            let fixed = [(pose.origin, force), (pose.point(&body.centre_of_mass), body.mass * drive.gravity)];
            let wrench = following
                + join(&Vec3::zeros(), &moment)
                + fixed.iter().map(|(at, force)| line(at, force)).sum::<Vec6>();
            self.loads.push(id, &wrench);
            self.applied[6 * index..][..6].copy_from_slice(twists.tr_mul(&wrench).as_slice());
            if self.loads.tangent.is_some() {
                self.loads.stiffen(id, id, 1.0, &carried(&following));
                for (at, force) in fixed.iter().filter(|(_, force)| *force != Vec3::zeros()) {
                    self.loads.stiffen(id, id, 1.0, &point_stiffness(at, force, &Mat3::zeros()));
                }
            }
        }
        self.applied.iter_mut().zip(&drive.coordinates).for_each(|(applied, coordinate)| *applied += coordinate.load);
    }

    /// From wrenches to coordinates, with the loads and dampers that act on those directly.
    fn generalise(&mut self, model: &CompiledModel, drive: &Drive, motion: Motion) {
        let count = self.forces.len();
        for (row, (body, placement)) in model.moving_bodies().iter().zip(&self.placements).enumerate() {
            let wrench = &self.loads.wrenches[row];
            let forces = placement.twists.tr_mul(wrench) - body.damping.component_mul(&own(motion.rates, row));
            for (at, force) in (6 * row..).zip(&forces) {
                self.forces[at] = force + drive.coordinates[at].load;
            }
            let Some(rate_gain) = self.loads.tangent else { continue };
            let projection = placement.twists.transpose();
            for (column, other) in self.placements.iter().enumerate() {
                let mut block =
                    self.loads.block(row, column).map_or_else(Mat6::zeros, |block| projection * block * other.twists);
                if row == column {
                    block += Mat6::from_diagonal(&(rate_gain * body.damping)) - placement.geometric_tangent(wrench);
                }
                for i in 0..6 {
                    let line = &mut self.tangent[(6 * row + i) * count + 6 * column..][..6];
                    line.iter_mut().enumerate().for_each(|(j, entry)| *entry = block[(i, j)]);
                }
            }
        }
    }

    /// Takes from `forces` what the given motion needs, in the pose last evaluated.
    pub fn subtract_inertia(&mut self, model: &CompiledModel, rates: &[f64], accelerations: &[f64]) {
        for (index, (body, placement)) in model.moving_bodies().iter().zip(&self.placements).enumerate() {
            let inertial = body.inertial_forces(placement, &own(rates, index), &own(accelerations, index));
            self.forces[6 * index..].iter_mut().zip(&inertial).for_each(|(force, inertial)| *force -= inertial);
        }
    }

    /// Adds `gain` times the mass matrix to `tangent`.
    pub fn add_mass(&mut self, model: &CompiledModel, gain: f64) {
        let count = self.forces.len();
        for (index, (body, placement)) in model.moving_bodies().iter().zip(&self.placements).enumerate() {
            for (at, mass) in body.mass_matrix(placement).iter().enumerate() {
                self.tangent[(6 * index + at / 6) * count + 6 * index + at % 6] += gain * mass;
            }
        }
    }

    /// The derivatives of `forces` with one ligament's stiffness and with its reference strain.
    #[cfg(feature = "cli")]
    pub fn ligament_slopes(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        coordinates: &[f64],
        warm: &[f64],
        index: usize,
    ) -> [Vec<f64>; 2] {
        self.place(model, Motion { coordinates, rates: &vec![0.0; coordinates.len()] });
        let earlier = model.ligaments[..index].iter().flat_map(|ligament| &ligament.fibres);
        let mut warm = warm[earlier.map(|fibre| fibre.path.warm_start_len()).sum()..].to_vec();
        let mut slopes = [(); 2].map(|()| Loads::new(self.placements.len()));
        let bodies = Bodies { poses: &self.poses, twists: &self.twists };
        model.ligaments[index].differentiate(
            model,
            &drive.ligaments[index],
            bodies,
            &mut &mut warm[..],
            &mut self.route,
            &mut slopes,
        );
        slopes.map(|slope| self.project(&slope))
    }

    /// A path's length, and its derivative with every coordinate.
    #[cfg(feature = "cli")]
    pub fn path_slopes(
        &mut self,
        model: &CompiledModel,
        coordinates: &[f64],
        warm: &[f64],
        path: &super::Path,
    ) -> (f64, Vec<f64>) {
        self.place(model, Motion { coordinates, rates: &vec![0.0; coordinates.len()] });
        let length = self.route.measure(model, path, &self.poses, &mut warm.to_vec());
        let mut slopes = Loads::new(self.placements.len());
        slopes.pull(self.route.gradient(), -1.0);
        (length, self.project(&slopes))
    }

    #[cfg(feature = "cli")]
    fn project(&self, loads: &Loads) -> Vec<f64> {
        let each = self.placements.iter().zip(&loads.wrenches);
        each.flat_map(|(placement, wrench)| <[f64; 6]>::from(placement.twists.tr_mul(wrench))).collect()
    }
}
