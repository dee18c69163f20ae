//! The polygons that bound a sheet in its chart.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::clip::clip;
use crate::geometry::{Mesh, Vec3};

/// A point of the chart.
pub type Place = nalgebra::Vector2<f64>;

/// The lowest and highest corner of the box around the polygons.
pub fn bounds(polygons: &[Vec<[f64; 2]>]) -> Result<[Place; 2]> {
    let whole = !polygons.is_empty() && polygons.iter().all(|polygon| polygon.len() >= 3);
    ensure!(whole, "the sheet's outline needs polygons of at least three corners");
    ensure!(polygons.iter().flatten().flatten().all(|number| number.is_finite()), "the sheet's outline must be finite");
    let empty = [Place::repeat(f64::INFINITY), Place::repeat(f64::NEG_INFINITY)];
    let corners = polygons.iter().flatten().map(|&corner| Place::from(corner));
    let [low, high] = corners.fold(empty, |[low, high], corner| [low.inf(&corner), high.sup(&corner)]);
    ensure!((high - low).min() > 0.0, "the sheet's outline encloses nothing");
    Ok([low, high])
}

fn distance_to_segment(place: &Place, start: &Place, end: &Place) -> f64 {
    let side = end - start;
    let along = (place - start).dot(&side) / side.norm_squared().max(f64::MIN_POSITIVE);
    (start + along.clamp(0.0, 1.0) * side - place).norm()
}

/// The distance to the nearest side: positive inside.
fn depth(polygons: &[Vec<[f64; 2]>], place: &Place) -> f64 {
    let (mut nearest, mut inside) = (f64::INFINITY, false);
    for polygon in polygons {
        for (&start, &end) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (start, end) = (Place::from(start), Place::from(end));
            nearest = nearest.min(distance_to_segment(place, &start, &end));
            let straddles = (start.y > place.y) != (end.y > place.y);
            inside ^= straddles && place.x < start.x + (place.y - start.y) / (end.y - start.y) * (end.x - start.x);
        }
    }
    if inside { nearest } else { -nearest }
}

/// A flat mesh that fills the polygons: a grid of the given spacing, cut where it crosses them.
pub fn fill(polygons: &[Vec<[f64; 2]>], [low, high]: [Place; 2], cell: f64) -> Mesh {
    let [rows, columns] = [0, 1].map(|axis| ((high[axis] - low[axis]) / cell).ceil() as u32 + 2);
    let node = |index: u32| Vec3::new(f64::from(index / columns) - 0.5, f64::from(index % columns) - 0.5, 0.0);
    let cells = (0..(rows - 1) * columns).filter(|index| index % columns != columns - 1);
    let grid = Mesh {
        vertices: (0..rows * columns).map(|index| low.push(0.0) + cell * node(index)).collect(),
        triangles: cells
            .flat_map(|at| [[at, at + columns, at + columns + 1], [at, at + columns + 1, at + 1]])
            .collect(),
    };
    // No node is left right on a side, where a cut would make a sliver.
    let clear = |depth: f64| depth.abs().max(0.05 * cell).copysign(depth);
    clip(&grid, |vertex| clear(depth(polygons, &vertex.xy())))
}

/// The rims of a mesh, seen along z, as polygons within `tolerance` of them. Specks and pinholes are dropped.
pub fn trace(flat: &Mesh, tolerance: f64) -> Vec<Vec<[f64; 2]>> {
    let mut onward = BTreeMap::<u32, Vec<u32>>::new();
    for [from, to] in flat.rim() {
        onward.entry(from).or_default().push(to);
    }
    let mut polygons = Vec::new();
    for start in onward.keys().copied().collect::<Vec<_>>() {
        let next = |&at: &u32| onward.get_mut(&at)?.pop();
        let rim: Vec<_> = std::iter::successors(Some(start), next).map(|at| flat.vertices[at as usize].xy()).collect();
        let area = 0.5 * rim.windows(2).map(|side| side[0].perp(&side[1])).sum::<f64>();
        if area.abs() > (8.0 * tolerance).powi(2) {
            let mut corners = Vec::new();
            simplify(&rim, tolerance, &mut corners);
            polygons.push(corners);
        }
    }
    polygons
}

/// Douglas and Peucker's simplification. It appends every corner that it keeps but the last.
fn simplify(line: &[Place], tolerance: f64, corners: &mut Vec<[f64; 2]>) {
    let last = line.len() - 1;
    let strays = (1..last).map(|at| (at, distance_to_segment(&line[at], &line[0], &line[last])));
    match strays.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((at, stray)) if stray > tolerance => {
            simplify(&line[..=at], tolerance, corners);
            simplify(&line[at..], tolerance, corners);
        }
        _ => corners.push(line[0].into()),
    }
}
