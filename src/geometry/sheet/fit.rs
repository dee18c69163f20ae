//! Fits a sheet to an open mesh by least squares.

use std::f64::consts::{PI, TAU};

use anyhow::{Context, Result, ensure};
use nalgebra::{DMatrix, DVector};

use super::outline::{self, Place};
use super::{Chart, Sheet, Spline};
use crate::geometry::{Mat3, Mesh, Vec3};

/// A triangle whose normal has less than this along the chart's is no graph over it, and is left out.
const LEAST_FACING: f64 = 0.12;
/// The share of a mesh that must face its chart.
const LEAST_COVER: f64 = 0.85;
/// The weight of bending against that of the data. It shapes the spline only where the mesh leaves it free.
const SMOOTHING: f64 = 3e-5;
/// Knot spacings to try, as the first coordinate's over the second's.
const ASPECTS: [f64; 7] = [0.35, 0.5, 0.7, 1.0, 1.4, 2.0, 2.8];

/// A triangle of the mesh.
struct Facet {
    centre: Vec3,
    normal: Vec3,
    area: f64,
}

/// A height to match. The weight turns an error in height into one along the normal.
struct Sample {
    place: Place,
    height: f64,
    weight: f64,
}

impl Sheet {
    /// The sheet of at most `coefficients` heights that lies closest to `mesh`.
    ///
    /// Numbers are rounded to about a ten-thousandth of the mesh's size, so that they print short.
    pub fn fit(mesh: &Mesh, coefficients: usize) -> Result<Self> {
        let facet = |triangle| {
            let (vector, centre) = (mesh.area_vector(triangle), mesh.corners(triangle).iter().sum::<Vec3>() / 3.0);
            Facet { centre, normal: vector.try_normalize(0.0).unwrap_or_default(), area: vector.norm() }
        };
        let facets: Vec<_> = (0..mesh.triangles.len()).map(facet).collect();
        let size = mesh.area().sqrt();
        ensure!(size > 0.0 && size.is_finite(), "the mesh has no area");
        let digits = 10f64.powf((3.3 - size.log10()).round());
        let round = |number: f64| (number * digits).round() / digits + 0.0;

        let mut sheet = best_chart(&facets, round).context("no plane or cylinder lies behind the mesh")?;
        let chart = sheet.chart()?;
        let flat = Mesh { vertices: mesh.vertices.iter().map(|at| chart.flatten(at)).collect(), ..mesh.clone() };
        // A triangle across a cylinder's seam comes out reversed.
        let kept = |at: usize| facing(&chart, &facets[at]) > LEAST_FACING && flat.area_vector(at).z > 0.0;
        let sample = |facet: &Facet| {
            let flat = chart.flatten(&facet.centre);
            Sample { place: flat.xy(), height: flat.z, weight: facet.area * facing(&chart, facet).powi(2) }
        };
        let cover = (0..facets.len()).filter(|&at| kept(at)).map(|at| facets[at].area).sum::<f64>() / mesh.area();
        ensure!(
            cover >= LEAST_COVER,
            "only {:.0} % of the mesh faces away from one plane or cylinder; fit it in parts",
            100.0 * cover
        );
        sheet.outline = outline::trace(&flat.subset(kept), size / 200.0);
        sheet.outline.iter_mut().flatten().flatten().for_each(|number| *number = round(*number));

        let samples: Vec<_> = (0..facets.len()).filter(|&at| kept(at)).map(|at| sample(&facets[at])).collect();
        let spline = best_spline(&samples, outline::bounds(&sheet.outline)?, coefficients)?;
        let rows = spline.coefficients.chunks(spline.shape[1]);
        sheet.heights = rows.map(|row| row.iter().copied().map(round).collect()).collect();
        Ok(sheet)
    }
}

fn facing(chart: &Chart, facet: &Facet) -> f64 {
    chart.up(&facet.centre).dot(&facet.normal)
}

/// A sheet with only its chart: a plane, unless the mesh faces a cylinder much better.
fn best_chart(facets: &[Facet], round: impl Fn(f64) -> f64) -> Option<Sheet> {
    let area: f64 = facets.iter().map(|facet| facet.area).sum();
    let centre = facets.iter().map(|facet| facet.area * facet.centre).sum::<Vec3>() / area;
    let normal = facets.iter().map(|facet| facet.area * facet.normal).sum::<Vec3>();
    let turning: Mat3 = facets.iter().map(|facet| facet.area * facet.normal * facet.normal.transpose()).sum();
    let axes = turning.symmetric_eigen().eigenvectors;
    let axes: Vec<Vec3> = axes.column_iter().map(|axis| axis * axis[axis.iamax()].signum()).collect();

    let sheet = |origin: Vec3, axis: Vec3, normal: Vec3, radius: Option<f64>| {
        let direction = |vector: Vec3| vector.normalize().map(|part| (part * 1e4).round() / 1e4 + 0.0).into();
        let (origin, radius) = (origin.map(&round).into(), radius.map(&round));
        Sheet { origin, axis: direction(axis), normal: direction(normal), radius, outline: vec![], heights: vec![] }
    };
    let mut candidates = vec![sheet(centre, normal.cross(&Vec3::ith(normal.iamin(), 1.0)), normal, None)];
    for axis in axes {
        candidates.extend(cylinder(facets, &centre, &axis).map(|(on, up, radius)| sheet(on, axis, up, Some(radius))));
    }
    let scored = candidates.into_iter().filter_map(|sheet| {
        let chart = sheet.chart().ok()?;
        let mean = facets.iter().map(|facet| facet.area * facing(&chart, facet)).sum::<f64>() / area;
        Some((mean - if sheet.radius.is_some() { 0.08 } else { 0.0 }, sheet))
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, sheet)| sheet)
}

/// The origin, normal and radius of the cylinder along `axis` that fits best, with its seam in the widest gap.
fn cylinder(facets: &[Facet], centre: &Vec3, axis: &Vec3) -> Option<(Vec3, Vec3, f64)> {
    let [x, y] = crate::geometry::perpendiculars(axis);
    let section = |point: &Vec3| Place::new((point - centre).dot(&x), (point - centre).dot(&y));
    // A circle is linear in its centre and in radius² − centre².
    let (mut matrix, mut side) = (Mat3::zeros(), Vec3::zeros());
    for facet in facets {
        let at = section(&facet.centre);
        let row = (2.0 * at).push(1.0);
        matrix += facet.area * row * row.transpose();
        side += facet.area * at.norm_squared() * row;
    }
    let circle = matrix.cholesky()?.solve(&side);
    let origin = centre + circle.x * x + circle.y * y;
    let radial = |facet: &Facet| section(&facet.centre) - circle.xy();

    let mut angles: Vec<_> = facets.iter().map(radial).map(|at| at.y.atan2(at.x)).collect();
    angles.sort_by(f64::total_cmp);
    angles.push(angles[0] + TAU);
    let gap = angles.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    let middle = 0.5 * (gap[0] + gap[1]) + PI;
    let outward = |facet: &Facet| facet.area * radial(facet).dot(&section(&(centre + facet.normal)));
    let sign = facets.iter().map(outward).sum::<f64>().signum();
    let radius = (circle.z + circle.xy().norm_squared()).sqrt();
    Some((origin, sign * (middle.cos() * x + middle.sin() * y), sign * radius))
}

/// Shares the coefficients between the two directions in the way that leaves the least error.
fn best_spline(samples: &[Sample], bounds: [Place; 2], coefficients: usize) -> Result<Spline> {
    let extent = bounds[1] - bounds[0];
    let fits = ASPECTS.iter().filter_map(|aspect| {
        let rows = (coefficients as f64 * extent.x / (aspect * extent.y)).sqrt().round() as usize;
        let rows = rows.min(coefficients / 4).max(4);
        let spline = least_squares(samples, bounds, [rows, (coefficients / rows).max(4)])?;
        let error = samples.iter().map(|at| at.weight * (spline.height(&at.place) - at.height).powi(2)).sum::<f64>();
        Some((error, spline))
    });
    let best = fits.min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, spline)| spline).context("the mesh has too few triangles to determine a sheet")
}

fn least_squares(samples: &[Sample], bounds: [Place; 2], shape: [usize; 2]) -> Option<Spline> {
    let [rows, columns] = shape;
    let count = rows * columns;
    let mut spline = Spline { bounds, shape, coefficients: Vec::new() };
    let (mut matrix, mut side) = (DMatrix::<f64>::zeros(count, count), DVector::zeros(count));
    let mut add = |terms: &[(usize, f64)], value: f64, weight: f64| {
        for &(i, first) in terms {
            side[i] += weight * first * value;
            terms.iter().for_each(|&(j, second)| matrix[(j, i)] += weight * first * second);
        }
    };
    samples.iter().for_each(|sample| add(&spline.basis(&sample.place), sample.height, sample.weight));

    let bending = SMOOTHING * samples.iter().map(|sample| sample.weight).sum::<f64>() / count as f64;
    for at in 0..count {
        let steps = [(at / columns + 2 < rows, columns), (at % columns + 2 < columns, 1)];
        for (_, step) in steps.into_iter().filter(|(fits, _)| *fits) {
            add(&[(at, 1.0), (at + step, -2.0), (at + 2 * step, 1.0)], 0.0, bending);
        }
    }
    spline.coefficients = matrix.cholesky()?.solve(&side).data.into();
    Some(spline)
}
