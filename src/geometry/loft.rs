//! A smooth open surface through a few cross-sections, for a curved band such as a meniscus.

use anyhow::{Result, ensure};

use super::{Mesh, Vec3};

/// Cells of the mesh between two given points.
const CELLS: usize = 6;
/// The most sections, and the most points in one.
const MOST: usize = 100;

/// Joins the sections' points with Catmull and Rom's splines, in both directions.
///
/// The surface faces along the way that a section runs, crossed with the way to the next section.
pub fn mesh(sections: &[Vec<[f64; 3]>]) -> Result<Mesh> {
    let width = sections.first().map_or(0, Vec::len);
    let is_grid = sections.iter().all(|section| section.len() == width);
    ensure!(is_grid, "every section needs as many points as the first, which has {width}");
    let in_range = [sections.len(), width].iter().all(|count| (2..=MOST).contains(count));
    ensure!(in_range, "a loft needs 2 to {MOST} sections of 2 to {MOST} points");

    let sections: Vec<_> =
        sections.iter().map(|own| refined(&Vec::from_iter(own.iter().map(|&at| at.into())))).collect();
    let lines = (0..sections[0].len()).map(|at| refined(&Vec::from_iter(sections.iter().map(|own| own[at]))));
    let (count, length) = (sections[0].len() as u32, (CELLS * (sections.len() - 1) + 1) as u32);
    let cells = (0..(count - 1) * length).filter(|at| at % length != length - 1);
    let mesh = Mesh {
        vertices: lines.flatten().collect(),
        triangles: cells.flat_map(|at| [[at, at + length, at + length + 1], [at, at + length + 1, at + 1]]).collect(),
    };
    let mesh = mesh.subset(|triangle| mesh.area_vector(triangle) != Vec3::zeros());
    ensure!(!mesh.triangles.is_empty(), "its points enclose no area");
    Ok(mesh)
}

/// The curve through the points. Its ends go on as parabolas, so that an arc keeps its bend there.
fn refined(points: &[Vec3]) -> Vec<Vec3> {
    let last = points.len() - 1;
    let slope = |at: usize| match at {
        _ if last == 1 => points[1] - points[0],
        0 => 2.0 * points[1] - 1.5 * points[0] - 0.5 * points[2],
        _ if at == last => 1.5 * points[last] - 2.0 * points[last - 1] + 0.5 * points[last - 2],
        _ => 0.5 * (points[at + 1] - points[at - 1]),
    };
    let point = |step: usize| {
        let (at, t) = (step / CELLS, (step % CELLS) as f64 / CELLS as f64);
        let bulge = t * (1.0 - t) * ((1.0 - t) * slope(at) - t * slope(at + 1));
        points[at].lerp(&points[at + 1], t * t * (3.0 - 2.0 * t)) + bulge
    };
    (0..CELLS * last).map(point).chain([points[last]]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_loft_through_a_saddle_is_that_saddle_and_faces_up() {
        let height = |x: f64, y: f64| 0.1 * x * x - 0.05 * y * y + 0.02 * x * y;
        let section = |y: f64| Vec::from_iter([0.0, 1.0, 2.0].map(|x| [x, y, height(x, y)]));
        let mesh = super::mesh(&[0.0, 2.0, 4.0, 6.0].map(section)).unwrap();
        assert!(mesh.vertices.iter().all(|at| (at.z - height(at.x, at.y)).abs() < 1e-12));
        let shadow: f64 = (0..mesh.triangles.len()).map(|triangle| mesh.area_vector(triangle).z).sum();
        assert!((shadow - 12.0).abs() < 1e-12);
    }

    #[test]
    fn a_ragged_or_flat_loft_is_refused() {
        let error = |sections: &[Vec<[f64; 3]>]| super::mesh(sections).unwrap_err().to_string();
        assert!(error(&[vec![[0.0; 3]; 2], vec![[1.0; 3]; 3]]).contains("as many points as the first, which has 2"));
        assert!(error(&[]).contains("2 to 100 sections"));
        assert!(error(&[vec![[0.0; 3]; 2], vec![[0.0; 3]; 2]]).contains("no area"));
    }
}
