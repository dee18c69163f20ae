//! Which side of a cartilage mesh faces the joint space.

use super::Edges;
use crate::geometry::{Mesh, Nearest, Vec3};

/// The cosine between the cartilage's normal and the bone's below which a triangle is on the rim's wall.
const FACING: f64 = 0.35;
/// A patch with less than this fraction of the solid's area takes the side of what surrounds it.
const PATCH: f64 = 0.02;
/// A plate is thinner than this share of its width. A cube has 0.19.
const PLATE: f64 = 0.12;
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
    one_side(cartilage, triangles.map(faces_out).collect())
}

/// The mean thickness of a closed mesh, if that is small beside its width.
pub fn plate_thickness(mesh: &Mesh) -> Option<f64> {
    let thickness = is_closed(mesh).then(|| 2.0 * super::Solid::of(mesh).volume / mesh.area())?;
    (thickness > 0.0 && thickness < PLATE * (0.5 * mesh.area()).sqrt()).then_some(thickness)
}

/// The side of a thin solid that meets the `others`; none if they meet both, or the two cannot be told apart.
pub fn facing_side(plate: &Mesh, thickness: f64, others: &[Nearest]) -> Option<Mesh> {
    let (own, edges, triangles) = (Nearest::new(plate), Edges::of(plate), 0..plate.triangles.len());
    let normal = |triangle: usize| plate.area_vector(triangle).normalize();
    // The wall of the rim has no other side close behind it.
    let is_backed = |triangle: usize| {
        let inward = -normal(triangle);
        // A ray from the centre would meet the very edges of a regular mesh.
        let [a, b, c] = plate.corners(triangle);
        let behind = own.hit(&(0.31 * a + 0.27 * b + 0.42 * c + 1e-3 * thickness * inward), &inward, 4.0 * thickness);
        behind.is_some_and(|behind| normal(behind).dot(&inward) > 0.5)
    };
    let is_backed: Vec<_> = triangles.clone().map(is_backed).collect();
    let mut seeds = Vec::new();
    for (piece, other) in edges.pieces().iter().flat_map(|piece| others.iter().map(move |other| (piece, other))) {
        let feet = piece.iter().filter(|&&at| is_backed[at]).map(|&at| (at, other.foot(&centre(plate, at))));
        let facing = feet.filter(|(at, foot)| normal(*at).dot(&foot.normal) < -FACING);
        seeds.extend(facing.min_by(|a, b| a.1.distance.abs().total_cmp(&b.1.distance.abs())).map(|(at, _)| at));
    }
    let sides =
        edges.joined(|one, other| is_backed[one] && is_backed[other] && normal(one).dot(&normal(other)) > FACING);
    let mut articular = vec![false; triangles.len()];
    sides
        .iter()
        .filter(|side| seeds.iter().any(|seed| side.contains(seed)))
        .flatten()
        .for_each(|&at| articular[at] = true);
    Some(one_side(plate, articular)).filter(|side| (0.25..0.65).contains(&(side.area() / plate.area())))
}

/// The marked triangles, without specks or small holes.
fn one_side(cartilage: &Mesh, mut articular: Vec<bool>) -> Mesh {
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
