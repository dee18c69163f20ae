//! An open articular surface in a few hundred numbers: a spline of heights over a plane or a cylinder.
//!
//! Blankevoort and Huiskes fitted polynomials to their specimen in the same two charts. A spline
//! follows the eminence and the notch without ringing elsewhere.

mod chart;
mod outline;
mod spline;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Mesh;
use chart::Chart;
use outline::{Place, clipped_grid};
use spline::Spline;

/// Cells of the mesh along the longer side of the chart.
const MESH_CELLS: f64 = 160.0;

/// A fitted surface, as the model file gives it.
///
/// The chart's first coordinate runs along `axis × normal` and its second along `axis`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// A point of the plane, or of the cylinder's axis.
    pub origin: [f64; 3],
    pub axis: [f64; 3],
    /// The direction of the joint space, where the first coordinate is zero.
    pub normal: [f64; 3],
    /// Rolls the chart into a cylinder, on which the first coordinate is arc length. Negative for a socket.
    pub radius: Option<f64>,
    /// The polygons in the chart that bound the surface. One inside another is a hole.
    pub outline: Vec<Vec<[f64; 2]>>,
    /// Uniform cubic B-spline coefficients over the outline's box: a row for each step of the first coordinate.
    pub heights: Vec<Vec<f64>>,
}

impl Sheet {
    /// The surface as triangles, in the sheet's own unit and coordinates.
    pub fn mesh(&self) -> Result<Mesh> {
        let chart = Chart::new(self.origin.into(), self.axis.into(), self.normal.into(), self.radius)?;
        let [low, high] = outline::bounds(&self.outline)?;
        let spline = Spline::from_rows([low, high], &self.heights)?;
        let (places, triangles) = clipped_grid(&self.outline, [low, high], (high - low).max() / MESH_CELLS);
        ensure!(!triangles.is_empty(), "the sheet's outline encloses nothing");
        let lift = |place: &Place| chart.point(place, spline.height(place));
        Ok(Mesh { vertices: places.iter().map(lift).collect(), triangles })
    }
}
