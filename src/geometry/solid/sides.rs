//! Which side of a cartilage mesh faces the joint space.

use super::Edges;
use crate::geometry::{Mesh, Nearest, Vec3};

/// The cosine between the cartilage's normal and the bone's below which a triangle is on the rim's wall.
const FACING: f64 = 0.35;
/// A patch with less than this fraction of the solid's area takes the side of what surrounds it.
const PATCH: f64 = 0.02;
/// Farther behind a surface than any two cartilages overlap, m.
const BEYOND_OVERLAP: f64 = 5e-3;

fn centre(mesh: &Mesh, triangle: usize) -> Vec3 {
    mesh.corners(triangle).iter().sum::<Vec3>() / 3.0
}

/// Whether a mesh is a solid: its two sides cancel, even if it has a few holes.
pub fn is_closed(mesh: &Mesh) -> bool {
    let length = |[a, b]: [u32; 2]| (mesh.vertices[a as usize] - mesh.vertices[b as usize]).norm();
    // The rim of a sheet is at least 3.5 times the root of its area, unless it is a deep cup.
    mesh.rim().into_iter().map(length).sum::<f64>() < mesh.area().sqrt()
}

/// The side of a closed cartilage solid that faces away from its bone.
pub fn articular_side(cartilage: &Mesh, bone: &Mesh) -> Mesh {
    let nearest = Nearest::new(bone);
    let triangles = 0..cartilage.triangles.len();
    let feet: Vec<_> = triangles.clone().map(|triangle| nearest.foot(&centre(cartilage, triangle))).collect();
    // An open bone may be wound either way, but the cartilage is outside it.
    let outwards = feet.iter().map(|foot| foot.distance).sum::<f64>().signum();
    let faces_out =
        |triangle: usize| outwards * cartilage.area_vector(triangle).normalize().dot(&feet[triangle].normal) > FACING;
    let mut articular: Vec<bool> = triangles.map(faces_out).collect();
    let (edges, small) = (Edges::of(cartilage), PATCH * cartilage.area());
    for side in [true, false] {
        for region in edges.regions(|triangle| articular[triangle]) {
            let area: f64 = region.iter().map(|&triangle| cartilage.area_vector(triangle).norm()).sum();
            if articular[region[0]] == side && area < small {
                region.iter().for_each(|&triangle| articular[triangle] = !side);
            }
        }
    }
    cartilage.subset(|triangle| articular[triangle])
}

/// Turns over each piece of an open sheet that faces into its bone. Returns whether there was one.
pub fn face_away(sheet: &mut Mesh, bone: &Nearest) -> bool {
    let mut pieces = Edges::of(sheet).pieces();
    pieces.retain(|piece| {
        let height = |&triangle: &usize| {
            let centre = centre(sheet, triangle);
            sheet.area_vector(triangle).dot(&(centre - bone.foot(&centre).point))
        };
        piece.iter().step_by(piece.len().div_ceil(400)).map(height).sum::<f64>() < 0.0
    });
    pieces.iter().flatten().for_each(|&triangle| sheet.triangles[triangle].swap(1, 2));
    !pieces.is_empty()
}

/// Whether some triangles of a sheet certainly have their back to the surfaces that the sheet meets.
pub fn turns_its_back(sheet: &Mesh, triangles: impl Iterator<Item = usize>, others: &[Nearest]) -> bool {
    let (mut facing, mut behind, mut alike, mut deepest) = (0.0, 0.0, 0.0, 0.0f64);
    for triangle in triangles {
        let (centre, area) = (centre(sheet, triangle), sheet.area_vector(triangle));
        let feet = others.iter().map(|other| other.foot(&centre));
        let Some(foot) = feet.min_by(|a, b| a.distance.abs().total_cmp(&b.distance.abs())) else { continue };
        let ahead = area.normalize().dot(&(foot.point - centre));
        // Only what lies squarely before or behind a triangle tells anything, and what is near tells most.
        if ahead.abs() > 0.7 * foot.distance.abs() {
            let weight = 1.0 / (ahead.abs() + BEYOND_OVERLAP).powi(2);
            *(if ahead > 0.0 { &mut facing } else { &mut behind }) += weight * area.norm();
            alike += weight * area.dot(&foot.normal);
            deepest = deepest.max(-ahead);
        }
    }
    // Surfaces that merely overlap are behind each other too, but not far, and with opposed normals.
    behind > facing && alike > 0.0 || behind > 3.0 * facing && deepest > BEYOND_OVERLAP
}
