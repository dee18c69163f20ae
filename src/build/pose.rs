//! Finds where a built-in bone lies in a scan, and at what size, by iterated closest points.

use std::f64::consts::TAU;

use nalgebra::{Quaternion, Rotation3, SMatrix, SVector, UnitQuaternion};
use rayon::prelude::*;

use super::scan::{coarsened, mean};
use crate::geometry::{Frame, Mat3, Mesh, Nearest, Vec3};
use crate::runtime::Side;

/// How much smaller and larger than the built-in bone a scanned one may be.
const SCALES: [f64; 2] = [0.7, 1.45];
/// Orientations that a search starts from. None is over 45° from one of them.
const TURNS: usize = 72;
/// How many of the starts are followed to the end.
const FINALISTS: usize = 6;

/// A map from the built-in joint to the scan.
#[derive(Clone, Copy)]
pub struct Pose {
    pub rigid: Frame,
    pub scale: f64,
}

/// Evenly spread points of a built-in bone, with their normals.
#[derive(Clone)]
pub struct Cloud {
    pub points: Vec<(Vec3, Vec3)>,
    /// The RMS distance from their centre, which all tolerances are shares of.
    pub size: f64,
}

/// The turn that takes the built-in right limb to this side.
pub fn handed(side: Side) -> Mat3 {
    Mat3::from_diagonal(&Vec3::new(1.0, 1.0, if side == Side::Left { -1.0 } else { 1.0 }))
}

impl Pose {
    pub fn point(&self, point: &Vec3) -> Vec3 {
        self.rigid.point(&(point * self.scale))
    }

    pub fn local_point(&self, point: &Vec3) -> Vec3 {
        self.rigid.local_point(point) / self.scale
    }

    /// The one that takes `from` to `to`.
    pub fn through(from: &Vec3, to: &Vec3, rotation: Mat3, scale: f64) -> Self {
        Self { rigid: Frame { rotation, origin: to - rotation * from * scale }, scale }
    }

    /// The one that best takes each point to its partner (Umeyama's method).
    pub fn between(from: &[Vec3], to: &[Vec3], side: Side) -> Self {
        let (start, end) = (mean(from), mean(to));
        let products: Mat3 = from.iter().zip(to).map(|(a, b)| (b - end) * (a - start).transpose()).sum();
        let parts = products.svd(true, true);
        let (left, right) = (parts.u.unwrap_or_else(Mat3::identity), parts.v_t.unwrap_or_else(Mat3::identity));
        let sign = ((left * right).determinant() * handed(side).determinant()).signum();
        let spread = |points: &[Vec3], centre: Vec3| points.iter().map(|at| (at - centre).norm_squared()).sum::<f64>();
        let rotation = left * Mat3::from_diagonal(&Vec3::new(1.0, 1.0, sign)) * right;
        Self::through(&start, &end, rotation, (spread(to, end) / spread(from, start)).sqrt())
    }
}

impl Cloud {
    pub fn of(mesh: &Mesh, spacing: f64) -> Self {
        let coarse = coarsened(mesh, spacing);
        let centre = mean(&coarse.vertices);
        let squares: f64 = coarse.vertices.iter().map(|at| (at - centre).norm_squared()).sum();
        let size = (squares / coarse.vertices.len() as f64).sqrt();
        Self { points: coarse.vertices.iter().copied().zip(coarse.vertex_normals()).collect(), size }
    }

    pub fn part(&self, keep: impl Fn(&Vec3) -> bool) -> Self {
        Self { points: self.points.iter().copied().filter(|own| keep(&own.0)).collect(), size: self.size }
    }

    pub fn places(&self) -> Vec<Vec3> {
        self.points.iter().map(|own| own.0).collect()
    }

    fn thinned(&self, count: usize) -> Self {
        Self {
            points: self.points.iter().copied().step_by(self.points.len().div_ceil(count)).collect(),
            size: self.size,
        }
    }

    /// The best fit near one of the `starts`, and its misfit.
    pub fn best(&self, target: &Nearest, starts: &[Pose]) -> (Pose, f64) {
        let (few, many) = (self.thinned(80), self.thinned(500));
        let mut tried: Vec<_> = starts.par_iter().map(|start| few.settle(target, *start, 8)).collect();
        tried.sort_by(|a, b| a.1.total_cmp(&b.1));
        let finalists = tried.par_iter().take(FINALISTS).map(|own| many.settle(target, own.0, 30));
        finalists.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a search has a start")
    }

    /// The best fit at either end of a long bone, in any orientation.
    pub fn search(&self, bone: &Mesh, side: Side) -> (Pose, f64) {
        let coarse = coarsened(bone, 0.08 * self.size);
        let farthest = |from: Vec3| {
            let found = coarse.vertices.iter().max_by(|a, b| (*a - from).norm().total_cmp(&(*b - from).norm()));
            found.copied().unwrap_or(from)
        };
        let end = farthest(mean(&coarse.vertices));
        let middle_near = |start: Vec3| {
            (0..6).fold(start, |centre, _| {
                mean(&Vec::from_iter(
                    coarse.vertices.iter().copied().filter(|at| (at - centre).norm() < 1.3 * self.size),
                ))
            })
        };
        let centre = mean(&self.places());
        let starts = [end, farthest(end)].map(middle_near).into_iter().flat_map(|middle| {
            (0..TURNS).map(move |turn| Pose::through(&centre, &middle, spread_turn(turn) * handed(side), 1.05))
        });
        self.best(&Nearest::new(&coarse), &Vec::from_iter(starts))
    }

    /// Slides along the target's tangent planes. The misfit is the mean distance as a share of the size, with a
    /// penalty where the normals disagree and a cap on each point's part.
    fn settle(&self, target: &Nearest, mut pose: Pose, rounds: usize) -> (Pose, f64) {
        let (middle, mut misfit) = (mean(&self.places()), 0.0);
        for round in 0..rounds {
            let (centre, size) = (pose.point(&middle), self.size * pose.scale);
            let reach = size * (0.3 * 0.85f64.powi(round as i32)).max(0.06);
            let (mut matrix, mut right) = (SMatrix::<f64, 7, 7>::identity() * 1e-3, SVector::<f64, 7>::zeros());
            misfit = 0.0;
            for (point, normal) in &self.points {
                let at = pose.point(point);
                let foot = target.foot(&at);
                let (gap, arm) = (foot.point - at, (at - centre) / size);
                let agreement = foot.normal.dot(&(pose.rigid.rotation * normal));
                misfit += (gap.norm() / size + 0.05 * (1.0 - agreement)).min(0.2) / self.points.len() as f64;
                let weight = agreement.max(0.05) / (1.0 + (gap.norm() / reach).powi(2));
                for (direction, share) in [(foot.normal, 1.0), (Vec3::x(), 0.02), (Vec3::y(), 0.02), (Vec3::z(), 0.02)]
                {
                    let (turn, growth) = (arm.cross(&direction), if round < 4 { 0.0 } else { arm.dot(&direction) });
                    let row = SVector::<f64, 7>::from_iterator(turn.iter().chain(&direction).chain([&growth]).copied());
                    matrix += weight * share * row * row.transpose();
                    right += weight * share * gap.dot(&direction) * row;
                }
            }
            let Some(step) = matrix.cholesky().map(|factors| factors.solve(&right)) else { break };
            let turn = Rotation3::new((step.xyz() / size).cap_magnitude(0.4));
            let scale = (pose.scale * (1.0 + step[6] / size)).clamp(SCALES[0], SCALES[1]);
            pose = Pose::through(&middle, &(centre + step.fixed_rows::<3>(3)), turn * pose.rigid.rotation, scale);
        }
        (pose, misfit)
    }
}

/// One of [`TURNS`] evenly spread rotations, on Alexa's super-Fibonacci spiral (CVPR 2022).
fn spread_turn(index: usize) -> Mat3 {
    let step = index as f64 + 0.5;
    let [inner, outer] = [step / TURNS as f64, 1.0 - step / TURNS as f64].map(f64::sqrt);
    let [(x, y), (z, w)] = [2f64.sqrt(), 1.533_751_168_755_204].map(|period| (TAU * step / period).sin_cos());
    UnitQuaternion::new_normalize(Quaternion::new(outer * w, inner * x, inner * y, outer * z))
        .to_rotation_matrix()
        .into()
}

/// A pose, and six more that are turned about the axes through a point of the built-in joint.
pub fn around(pose: Pose, pivot: &Vec3, degrees: f64) -> Vec<Pose> {
    let turns = [Vec3::x(), Vec3::y(), Vec3::z()].into_iter().flat_map(|axis| [axis, -axis]).chain([Vec3::zeros()]);
    let turned = |axis: Vec3| Rotation3::new(axis * degrees.to_radians()) * pose.rigid.rotation;
    turns.map(|axis| Pose::through(pivot, &pose.point(pivot), turned(axis), pose.scale)).collect()
}
