//! Non-rigid registration: a smooth displacement of the space around a built-in bone, which lays it on a scanned one.
//!
//! The displacement is a Gaussian process. Each round takes the closest points of the scan, and finds the most
//! probable displacement that reaches their tangent planes.

use nalgebra::{DMatrix, DVector};

use super::pose::{Cloud, Pose};
use crate::geometry::{Mesh, Nearest, Vec3};

/// These are shares of the bone's size: the kernel's width, the displacement that is expected, and the distance that
/// is put down to detail in the first round and in the last.
const WIDTH: f64 = 0.33;
const AMPLITUDE: f64 = 0.04;
const NOISE: [f64; 2] = [0.15, 0.03];
const ROUNDS: i32 = 10;

#[derive(Clone)]
pub struct Warp {
    /// What follows the displacement.
    pub pose: Pose,
    width: f64,
    /// Each kernel's centre and weight.
    kernels: Vec<(Vec3, Vec3)>,
}

impl Warp {
    pub fn point(&self, point: &Vec3) -> Vec3 {
        let moved: Vec3 = self.kernels.iter().map(|(centre, weight)| self.kernel(point, centre) * weight).sum();
        self.pose.point(&(point + moved))
    }

    pub fn mesh(&self, mesh: &Mesh) -> Mesh {
        Mesh { vertices: mesh.vertices.iter().map(|at| self.point(at)).collect(), ..mesh.transformed(&self.pose.rigid) }
    }

    /// A wide part for the bone's proportions, and a narrow one for its features.
    fn kernel(&self, one: &Vec3, other: &Vec3) -> f64 {
        let exponent = -0.5 * (one - other).norm_squared() / self.width.powi(2);
        exponent.exp() + 2.0 * (exponent / 9.0).exp()
    }

    /// The warp, and the RMS distance that is left where the scan has a surface to match.
    pub fn fit(cloud: &Cloud, target: &Nearest, pose: Pose) -> (Self, f64) {
        let mut warp = Self { pose, width: WIDTH * cloud.size, kernels: Vec::new() };
        for (point, _) in &cloud.points {
            if warp.kernels.iter().all(|own| (own.0 - point).norm() > warp.width) {
                warp.kernels.push((*point, Vec3::zeros()));
            }
        }
        let (count, centre) = (warp.kernels.len(), |at: usize| warp.kernels[at].0);
        let basis =
            DMatrix::from_fn(count, cloud.points.len(), |at, own| warp.kernel(&centre(at), &cloud.points[own].0));
        let prior = DMatrix::from_fn(3 * count, 3 * count, |row, column| match row % 3 == column % 3 {
            true => {
                (warp.kernel(&centre(row / 3), &centre(column / 3)) + 1e-6 * f64::from(row == column))
                    / AMPLITUDE.powi(2)
            }
            false => 0.0,
        });
        let mut error = 0.0;
        for round in 0..=ROUNDS {
            let noise = NOISE[0] * (NOISE[1] / NOISE[0]).powf((f64::from(round) / f64::from(ROUNDS - 3)).min(1.0));
            let (mut design, mut gaps) = (DMatrix::zeros(3 * count, basis.ncols()), DVector::zeros(basis.ncols()));
            let mut squares = Vec::new();
            for (own, (point, normal)) in cloud.points.iter().enumerate() {
                let foot = target.foot(&warp.point(point));
                let facing = pose.rigid.rotation.transpose() * foot.normal;
                if foot.on_rim || facing.dot(normal) < 0.3 {
                    continue;
                }
                squares.push(foot.distance.powi(2));
                let weight = 1.0 / noise.hypot(0.5 * foot.distance / cloud.size);
                gaps[own] = weight * facing.dot(&(pose.local_point(&foot.point) - point));
                design.set_column(own, &(weight * basis.column(own).kronecker(&facing)));
            }
            error = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
            let factors = (round < ROUNDS).then(|| (&design * design.transpose() + &prior).cholesky()).flatten();
            let Some(weights) = factors.map(|factors| factors.solve(&(design * gaps))) else { break };
            warp.kernels.iter_mut().enumerate().for_each(|(at, own)| own.1 = weights.fixed_rows::<3>(3 * at).into());
        }
        (warp, error)
    }
}
