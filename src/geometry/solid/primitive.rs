//! Meshes of the primitive shapes, centred on the origin with their axis along z.

use std::collections::HashMap;
use std::f64::consts::{FRAC_PI_4, PI, TAU};

use super::volume;
use crate::geometry::{Mesh, Vec3};

/// Joins the nodes of a grid of `cells` into triangles that face along `u` × `v`. Nodes with one key are one vertex.
fn add_grid(
    mesh: &mut Mesh,
    seen: &mut HashMap<[i32; 3], u32>,
    cells: [i32; 2],
    node: impl Fn(i32, i32) -> ([i32; 3], Vec3),
) {
    for (u, v) in (0..cells[0]).flat_map(|u| (0..cells[1]).map(move |v| (u, v))) {
        let [a, b, c, d] = [(u, v), (u + 1, v), (u + 1, v + 1), (u, v + 1)].map(|(u, v)| {
            let (key, point) = node(u, v);
            *seen.entry(key).or_insert_with(|| {
                mesh.vertices.push(point);
                mesh.vertices.len() as u32 - 1
            })
        });
        mesh.triangles.extend([[a, b, c], [a, c, d]].iter().filter(|[a, b, c]| a != b && b != c && c != a));
    }
}

/// A cube's faces blown up to the ellipsoid, and scaled to its volume so that the facets straddle it.
pub fn ellipsoid(radii: &Vec3) -> Mesh {
    const HALF: i32 = 24;
    let (mut mesh, mut seen) = (Mesh::default(), HashMap::new());
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1), (axis, -1)]) {
        add_grid(&mut mesh, &mut seen, [2 * HALF; 2], |u, v| {
            let mut key = [sign * HALF, sign * (u - HALF), v - HALF];
            key.rotate_right(axis);
            let on_cube = Vec3::from(key.map(|at| (FRAC_PI_4 * f64::from(at) / f64::from(HALF)).tan()));
            (key, on_cube.normalize().component_mul(radii))
        });
    }
    let faceted = volume(&mesh, 0..mesh.triangles.len());
    mesh.scaled((4.0 / 3.0 * PI * radii.product() / faceted).cbrt())
}

/// Turns a profile of (radius, z) about z, on polygons with the area of the circles.
fn revolved(profile: &[[f64; 2]], sides: i32) -> Mesh {
    let (mut mesh, step) = (Mesh::default(), TAU / f64::from(sides));
    add_grid(&mut mesh, &mut HashMap::new(), [sides, profile.len() as i32 - 1], |side, ring| {
        let [radius, z] = profile[ring as usize];
        let (sin, cos) = (step * f64::from(side)).sin_cos();
        let corner = radius * (step / step.sin()).sqrt();
        ([if radius == 0.0 { 0 } else { side % sides }, ring, 0], Vec3::new(corner * cos, corner * sin, z))
    });
    mesh
}

/// With flat ends.
pub fn cylinder(radius: f64, length: f64) -> Mesh {
    let wall = (-8..=8).map(|ring| [radius, length * f64::from(ring) / 16.0]);
    let cap = |z: f64| (0..4).map(move |ring| [radius * f64::from(ring) / 4.0, z]);
    revolved(&cap(-0.5 * length).chain(wall).chain(cap(0.5 * length).rev()).collect::<Vec<_>>(), 192)
}

/// An open strip that faces away from the axis, over an `arc` from x. `radii` are its middle line's and its section's.
pub fn torus([around, across]: [f64; 2], [from, to]: [f64; 2], width: f64) -> Mesh {
    /// Facets this wide lie within a micron or two of a condyle.
    const STEP: f64 = 0.02;
    let edge = (0.5 * width / across).asin();
    let cells = [to - from, 2.0 * edge].map(|angle| (angle / STEP).ceil().max(8.0) as i32);
    let mut mesh = Mesh::default();
    add_grid(&mut mesh, &mut HashMap::new(), cells, |u, v| {
        let turn = from + (to - from) * f64::from(u) / f64::from(cells[0]);
        let tilt = edge * (2.0 * f64::from(v) / f64::from(cells[1]) - 1.0);
        let radius = around - across * (1.0 - tilt.cos());
        ([u, v, 0], Vec3::new(radius * turn.cos(), radius * turn.sin(), across * tilt.sin()))
    });
    mesh
}

/// Open, and facing along z.
pub fn disc(radius: f64) -> Mesh {
    revolved(&(0..=8).rev().map(|ring| [radius * f64::from(ring) / 8.0, 0.0]).collect::<Vec<_>>(), 48)
}
