//! Cuts a face of any shape into triangles.

use anyhow::{Result, ensure};

use super::{Mesh, Vec3, check_triangle_count};
use crate::geometry::perpendiculars;

/// Of a face that is not convex. The time to cut one grows with the square of this.
const MAX_CORNERS: usize = 10_000;

/// Its corners must have been read already, unless it is a triangle.
pub fn add_polygon(mesh: &mut Mesh, corners: &[u32]) -> Result<()> {
    let count = corners.len();
    check_triangle_count(mesh.triangles.len() + count.saturating_sub(2))?;
    let mut fan = (2..count).map(|at| [0, at - 1, at]).collect::<Vec<_>>();
    if count > 3 {
        let (last, known) = (corners.iter().max().map_or(0, |&last| last as usize), mesh.vertices.len());
        ensure!(last < known, "a face uses vertex {last}, but there are only {known} before it");
        let points: Vec<_> =
            corners.iter().map(|&at| mesh.vertices[at as usize] - mesh.vertices[corners[0] as usize]).collect();
        let area = |&[a, b, c]: &[usize; 3]| (points[b] - points[a]).cross(&(points[c] - points[a]));
        let normal: Vec3 = fan.iter().map(area).sum();
        // Coordinates that are not numbers fail this test, and are refused later.
        if normal.norm() < 1e30 && fan.iter().any(|triangle| area(triangle).dot(&normal) < 0.0) {
            ensure!(count <= MAX_CORNERS, "a concave face has more than the limit of {MAX_CORNERS} corners");
            let ([x, y], mut cut) = (perpendiculars(&normal.normalize()), Vec::<usize>::new());
            earcut::Earcut::new().earcut(points.iter().map(|point| [point.dot(&x), point.dot(&y)]), &[], &mut cut);
            let wound =
                |&[a, b, c]: &[usize; 3]| if area(&[a, b, c]).dot(&normal) < 0.0 { [a, c, b] } else { [a, b, c] };
            fan = cut.as_chunks().0.iter().map(wound).collect();
        }
    }
    mesh.triangles.extend(fan.into_iter().map(|triangle| triangle.map(|at| corners[at])));
    Ok(())
}
