//! Fits harmonics to a closed mesh by linear least squares.

use anyhow::{Context, Result, ensure};
use nalgebra::{DMatrix, DVector};

use super::{Basis, Harmonics, MAX_DEGREE};
use crate::geometry::{CLUSTER, Mat3, Mesh, Nearest, Samples, Vec3};

/// Points of the mesh for each coefficient.
const OVERSAMPLING: usize = 16;
/// The weight of bending against misfit. It only matters where the mesh leaves the series free.
const STIFFNESS: f64 = 2e-8;
/// The least weight of a point, as the cosine between its normal and its ray from the centre.
const LEAST_COSINE: f64 = 0.1;

impl Harmonics {
    /// The series of `degree` nearest to a closed mesh, in the mesh's coordinates and unit.
    ///
    /// A ray from the centre meets the result once, so an overhang is filled in or cut off.
    pub fn fit(mesh: &Mesh, degree: usize) -> Result<Self> {
        ensure!(degree <= MAX_DEGREE, "the degree of harmonics is at most {MAX_DEGREE}, not {degree}");
        ensure!(mesh.area() > 0.0 && mesh.rim().is_empty(), "harmonics fit a closed mesh, and this one is open");
        let terms = (degree + 1).pow(2);
        let points = spread_points(mesh, OVERSAMPLING * terms.max(100));
        let (centre, axes) = ellipsoid(&points);
        let to_sphere = axes.try_inverse().context("the mesh is flat")?;

        // A change of radius moves a point along its ray; only the part along the normal is an error.
        let (basis, nearest) = (Basis::new(degree), Nearest::new(mesh));
        let (mut design, mut radii) = (DMatrix::zeros(terms, points.len()), DVector::zeros(points.len()));
        for (at, point) in points.iter().enumerate() {
            let foot = nearest.foot(point);
            let on_sphere = to_sphere * (foot.point - centre);
            let direction = on_sphere.try_normalize(0.0).unwrap_or_else(Vec3::z);
            let ray = axes * direction / axes.norm();
            let weight = ray.dot(&foot.normal).max(LEAST_COSINE * ray.norm());
            design.set_column(at, &(DVector::from_vec(basis.at(&direction)) * weight));
            radii[at] = weight * on_sphere.norm();
        }
        let mut normal = &design * design.transpose();
        for term in 0..terms {
            let degree = term.isqrt();
            normal[(term, term)] += STIFFNESS * (points.len() * (degree * (degree + 1)).pow(2)) as f64;
        }
        let coefficients = normal.cholesky().context("the mesh does not enclose its centre")?.solve(&(design * radii));

        let step = 10_f64.powi(4 - axes.norm().log10().floor() as i32);
        let round = |value: f64, step: f64| (value * step).round() / step + 0.0;
        Ok(Self {
            centre: centre.map(|value| round(value, step)).into(),
            axes: axes.map(|value| round(value, step)).into(),
            coefficients: coefficients.iter().map(|&value| round(value, 1e4)).collect(),
        })
    }
}

/// About `count` points, each standing for the same area.
fn spread_points(mesh: &Mesh, count: usize) -> Vec<Vec3> {
    let samples = Samples::of(mesh, &vec![0.0; mesh.vertices.len()], (mesh.area() / count as f64).sqrt());
    samples.clusters.iter().flat_map(|cluster| (0..CLUSTER).map(|lane| cluster.point(lane))).collect()
}

/// The centre and right-handed semi-axes of the ellipsoid that spreads as the points do.
fn ellipsoid(points: &[Vec3]) -> (Vec3, Mat3) {
    let count = points.len() as f64;
    let centre = points.iter().sum::<Vec3>() / count;
    let spread = points.iter().map(|point| (point - centre) * (point - centre).transpose()).sum::<Mat3>() / count;
    let principal = spread.symmetric_eigen();
    let axes = principal.eigenvectors * Mat3::from_diagonal(&principal.eigenvalues.map(|own| (3.0 * own).sqrt()));
    (centre, axes * axes.determinant().signum())
}
