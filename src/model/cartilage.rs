//! Cartilage made from the gap between two bare bones, for scans that do not show it.
//!
//! Fischli (2007) offsets both bones by half their smallest gap, so that they touch at one point.
//! Real cartilage fills the gap over a whole facet, so here the layer may also follow the gap.
//! Both layers are put on the second bone; the first stays bare, and one field serves all its joints.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::geometry::{Mesh, Nearest, Vec3};

/// The defaults, m.
const FILL: f64 = 1.2e-3;
const REACH: f64 = 5e-3;
const OVERLAP: f64 = 0.05e-3;
/// The width over which the layer's thickness is smoothed, m.
const SMOOTHING: f64 = 0.8e-3;

/// A contact's `cartilage` table, in the file's length unit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cartilage {
    /// Of the two layers together, where they are thinnest. Without it: the smallest gap.
    pub thickness: Option<f64>,
    /// How much thicker they may grow to fill a wider gap. Zero gives Fischli's uniform offset.
    pub fill: Option<f64>,
    /// How far the layers are pressed together in the scan, where they fill the gap.
    pub overlap: Option<f64>,
    /// The second bone has cartilage only where the scan shows it this near the first.
    pub reach: Option<f64>,
}

/// The surface that meets the bare first bone when the two cartilages touch.
pub struct Layer {
    /// Open, in the frame of the meshes that it grew from.
    pub mesh: Mesh,
    /// The first bone's cartilage, m.
    pub first_thickness: f64,
    /// The second bone's, at each vertex, m.
    pub second_thickness: Vec<f64>,
}

impl Cartilage {
    /// Grows the cartilage between two bones as scanned, both in metres and in one frame.
    /// `unit` is the file's length unit in metres.
    pub fn grow(&self, first: &Mesh, second: &Mesh, unit: f64) -> Result<Layer> {
        self.check()?;
        let length = |given: Option<f64>, default| given.map_or(default, |given| given * unit);
        let reach = length(self.reach, REACH);
        let nearest = Nearest::new(first);
        let mut mesh = facing(second, first, &nearest, reach);
        ensure!(
            !mesh.triangles.is_empty(),
            "the bones are nowhere within cartilage.reach = {:.4} of each other",
            reach / unit
        );
        let gaps: Vec<f64> = mesh.vertices.iter().map(|vertex| nearest.foot(vertex).distance).collect();
        let smallest = gaps.iter().copied().fold(f64::INFINITY, f64::min);
        ensure!(
            smallest > 0.0 || self.thickness.is_some(),
            "the bones overlap by {:.4} in the scan, which leaves no gap to make cartilage from",
            -smallest / unit
        );

        let thinnest = length(self.thickness, smallest);
        let thickest = thinnest + length(self.fill, FILL);
        let filling: Vec<f64> = gaps.iter().map(|gap| gap.clamp(thinnest, thickest)).collect();
        let normals = mesh.vertex_normals();
        let blurred = smooth(&mesh, &filling, &normals);
        // Smoothing thickens the layer where the gap is narrowest; take that back everywhere.
        let excess = blurred.iter().zip(&filling).map(|((smooth, _), raw)| smooth - raw).fold(0.0, f64::max);
        let lift = length(self.overlap, OVERLAP) - excess.min(0.5 * thinnest);
        let totals: Vec<f64> = blurred.iter().map(|(thickness, _)| thickness + lift).collect();
        for ((vertex, (_, normal)), total) in mesh.vertices.iter_mut().zip(&blurred).zip(&totals) {
            *vertex += normal * *total;
        }
        let first_thickness = 0.5 * (thinnest + lift);
        let second_thickness = totals.iter().map(|total| total - first_thickness).collect();
        Ok(Layer { mesh, first_thickness, second_thickness })
    }

    fn check(&self) -> Result<()> {
        for (key, value) in [("thickness", self.thickness), ("reach", self.reach)] {
            ensure!(value.is_none_or(|value| value > 0.0 && value.is_finite()), "cartilage.{key} must be positive");
        }
        for (key, value) in [("fill", self.fill), ("overlap", self.overlap)] {
            ensure!(
                value.is_none_or(|value| value >= 0.0 && value.is_finite()),
                "cartilage.{key} must be zero or more"
            );
        }
        Ok(())
    }
}

/// The part of `bone` that is within `reach` of `other` and not turned away from it.
fn facing(bone: &Mesh, other: &Mesh, nearest: &Nearest, reach: f64) -> Mesh {
    let [low, high] = other.bounds();
    let near = |(vertex, normal): (&Vec3, Vec3)| {
        (vertex - vertex.sup(&low).inf(&high)).norm() < reach && {
            let foot = nearest.foot(vertex);
            foot.distance < reach && foot.normal.dot(&normal) < 0.0
        }
    };
    let kept: Vec<bool> = bone.vertices.iter().zip(bone.vertex_normals()).map(near).collect();
    bone.subset(|triangle| bone.triangles[triangle].iter().all(|&vertex| kept[vertex as usize]))
}

/// A thickness and the normal, averaged by area under a Gaussian around each vertex.
fn smooth(mesh: &Mesh, thickness: &[f64], normals: &[Vec3]) -> Vec<(f64, Vec3)> {
    let mut areas = vec![0.0; mesh.vertices.len()];
    for (index, triangle) in mesh.triangles.iter().enumerate() {
        let area = mesh.area_vector(index).norm();
        triangle.iter().for_each(|&vertex| areas[vertex as usize] += area);
    }
    let around = |centre: &Vec3| {
        let (mut total, mut sum, mut normal) = (f64::MIN_POSITIVE, 0.0, Vec3::zeros());
        for (at, vertex) in mesh.vertices.iter().enumerate() {
            let squared = (vertex - centre).norm_squared() / (SMOOTHING * SMOOTHING);
            if squared < 9.0 {
                let weight = (areas[at] + f64::EPSILON) * (-0.5 * squared).exp();
                total += weight;
                sum += weight * thickness[at];
                normal += weight * normals[at];
            }
        }
        (sum / total, normal.try_normalize(0.0).unwrap_or_else(Vec3::zeros))
    };
    mesh.vertices.iter().map(around).collect()
}
