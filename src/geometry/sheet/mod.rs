//! An open articular surface in a few hundred numbers: a spline of heights over a plane or a cylinder.
//!
//! Blankevoort and Huiskes fitted polynomials to their specimen in the same two charts. A spline
//! follows the eminence and the notch without ringing elsewhere.

mod chart;
mod clip;
mod fit;
mod outline;
mod spline;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Mesh;
use chart::Chart;
pub use clip::clip;
use spline::Spline;

/// Cells of the mesh for each spline coefficient, at which a facet strays far less than a fit does.
const CELLS_PER_COEFFICIENT: f64 = 36.0;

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
        let chart = self.chart()?;
        let [low, high] = outline::bounds(&self.outline)?;
        let spline = Spline::from_rows([low, high], &self.heights)?;
        let cells = CELLS_PER_COEFFICIENT * spline.coefficients.len().max(100) as f64;
        let cell = ((high - low).product() / cells).sqrt().max((high - low).max() / cells);
        let mut mesh = outline::fill(&self.outline, [low, high], cell);
        ensure!(!mesh.triangles.is_empty(), "the sheet's outline encloses nothing");
        for vertex in &mut mesh.vertices {
            *vertex = chart.point(&vertex.xy(), spline.height(&vertex.xy()));
        }
        Ok(mesh)
    }

    fn chart(&self) -> Result<Chart> {
        Chart::new(self.origin.into(), self.axis.into(), self.normal.into(), self.radius)
    }
}
