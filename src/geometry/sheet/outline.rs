//! The polygons that bound a sheet in its chart.

use std::collections::HashMap;

use anyhow::{Result, ensure};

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

/// Anticlockwise triangles that fill the polygons: a grid of the given spacing, cut where it crosses them.
pub fn clipped_grid(polygons: &[Vec<[f64; 2]>], [low, high]: [Place; 2], cell: f64) -> (Vec<Place>, Vec<[u32; 3]>) {
    let [rows, columns] = [0, 1].map(|axis| ((high[axis] - low[axis]) / cell).ceil() as usize + 2);
    let node = |index: usize| low + cell * Place::new((index / columns) as f64 - 0.5, (index % columns) as f64 - 0.5);
    // No node is left right on a side, where a cut would make a sliver.
    let clear = |depth: f64| depth.abs().max(0.05 * cell).copysign(depth);
    let depths: Vec<_> = (0..rows * columns).map(|index| clear(depth(polygons, &node(index)))).collect();

    let (mut places, mut triangles, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    let mut vertex = |a: usize, b: usize| {
        *known.entry((a.min(b), a.max(b))).or_insert_with(|| {
            places.push(node(a).lerp(&node(b), if a == b { 0.0 } else { depths[a] / (depths[a] - depths[b]) }));
            places.len() as u32 - 1
        })
    };
    for first in (0..(rows - 1) * columns).filter(|index| index % columns != columns - 1) {
        for corners in [[first, first + columns, first + columns + 1], [first, first + columns + 1, first + 1]] {
            let mut kept = Vec::new();
            for (a, b) in (0..3).map(|at| (corners[at], corners[(at + 1) % 3])) {
                if depths[a] > 0.0 {
                    kept.push(vertex(a, a));
                }
                if (depths[a] > 0.0) != (depths[b] > 0.0) {
                    kept.push(vertex(a, b));
                }
            }
            triangles.extend((2..kept.len()).map(|at| [kept[0], kept[at - 1], kept[at]]));
        }
    }
    (places, triangles)
}
