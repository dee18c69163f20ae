//! Mends the faults of exported meshes whose cure is certain.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, ensure};

use super::{Loaded, Mesh, Vec3};
use crate::geometry::solid::{Edges, volume};

/// Rim vertices closer than this fraction of the mesh's size are one vertex, rounded twice.
const CRACK: f64 = 2e-6;
/// A triangle whose height is below this fraction of its length has no area.
const FLAT: f64 = 1e-7;
/// A separate piece with less than this fraction of the largest piece's area is a stray island.
const ISLAND: f64 = 0.01;
/// A hole is filled up to this fraction of the mesh's area. A larger one may be a real defect.
const HOLE: f64 = 0.002;
/// The same for a hole that is one missing face.
const MISSING_FACE: f64 = 0.03;

pub fn repair(mut mesh: Mesh) -> Result<Loaded> {
    let mut repairs = Vec::new();
    let mut note = |verb: &str, count: usize, noun: &str| {
        if count > 0 {
            repairs.push(format!("{verb} {count} {noun}{}", if count == 1 { "" } else { "s" }));
        }
    };
    // STL repeats every vertex, so exact duplicates are no fault.
    weld_equal(&mut mesh);
    let mut degenerate = drop_collapsed(&mut mesh);
    note("joined", weld_cracks(&mut mesh), "crack point");
    degenerate += drop_collapsed(&mut mesh) + dissolve_flat(&mut mesh);
    note("removed", degenerate, "degenerate or repeated triangle");
    ensure!(!mesh.triangles.is_empty(), "the mesh has no triangles with any area");

    let mut turned = wind_consistently(&mut mesh);
    let holes = fill_holes(&mut mesh);
    let (mut keep, mut islands) = (vec![true; mesh.triangles.len()], 0);
    let pieces = Edges::of(&mesh).pieces();
    let area = |piece: &Vec<usize>| piece.iter().map(|&triangle| mesh.area_vector(triangle).norm()).sum();
    let areas: Vec<f64> = pieces.iter().map(area).collect();
    let largest = areas.iter().copied().fold(0.0, f64::max);
    // Many small pieces that add up are the surface itself.
    let is_small = |area: f64| area < ISLAND * largest;
    let stray = areas.iter().filter(|&&area| is_small(area)).sum::<f64>() < 0.2 * largest;
    let rim: HashSet<u32> = mesh.rim().into_iter().flatten().collect();
    for (piece, &area) in pieces.iter().zip(&areas) {
        let closed = piece.iter().flat_map(|&triangle| mesh.triangles[triangle]).all(|vertex| !rim.contains(&vertex));
        if stray && is_small(area) {
            piece.iter().for_each(|&triangle| keep[triangle] = false);
            islands += 1;
        } else if closed && volume(&mesh, piece.iter().copied()) < 0.0 {
            piece.iter().for_each(|&triangle| flip(&mut mesh, &mut turned, triangle));
        }
    }
    note("turned over", turned.iter().filter(|&&turned| turned).count(), "triangle");
    note("filled", holes, "small hole");
    note("removed", islands, "stray island");
    Ok(Loaded { mesh: mesh.subset(|triangle| keep[triangle]), repairs })
}

fn weld_equal(mesh: &mut Mesh) {
    let mut first = HashMap::new();
    for vertex in mesh.triangles.iter_mut().flatten() {
        // Adding zero makes −0 and 0 one key.
        let key: [u64; 3] = mesh.vertices[*vertex as usize].map(|x| (x + 0.0).to_bits()).into();
        *vertex = *first.entry(key).or_insert(*vertex);
    }
    *mesh = mesh.subset(|_| true);
}

fn weld_cracks(mesh: &mut Mesh) -> usize {
    let [low, high] = mesh.bounds();
    let gap = CRACK * (high - low).norm();
    let mut rim: Vec<u32> = Edges::of(mesh).unshared().flatten().collect();
    rim.sort_unstable();
    rim.dedup();
    let (mut cells, mut joined) = (HashMap::<[i64; 3], u32>::new(), HashMap::new());
    for vertex in rim {
        let point = mesh.vertices[vertex as usize];
        let cell: [i64; 3] = (point - low).map(|x| (x / gap) as i64).into();
        let around = (0..27).map(|at| [cell[0] + at % 3 - 1, cell[1] + at / 3 % 3 - 1, cell[2] + at / 9 - 1]);
        let mut near = around.filter_map(|cell| cells.get(&cell).copied());
        match near.find(|&other| (mesh.vertices[other as usize] - point).norm() <= gap) {
            Some(other) => joined.insert(vertex, other),
            None => cells.insert(cell, vertex),
        };
    }
    mesh.triangles.iter_mut().flatten().for_each(|vertex| *vertex = *joined.get(vertex).unwrap_or(vertex));
    joined.len()
}

/// Removes triangles that repeat a vertex or another triangle.
fn drop_collapsed(mesh: &mut Mesh) -> usize {
    let (before, mut seen) = (mesh.triangles.len(), HashSet::new());
    mesh.triangles.retain(|&(mut corners)| {
        corners.sort_unstable();
        corners[0] != corners[1] && corners[1] != corners[2] && seen.insert(corners)
    });
    before - mesh.triangles.len()
}

/// Removes triangles whose corners are in line, splitting the neighbour so that no slit opens.
fn dissolve_flat(mesh: &mut Mesh) -> usize {
    let longest = |mesh: &Mesh, triangle: usize| {
        let corners = mesh.corners(triangle);
        let lengths = Vec3::from_fn(|at, _| (corners[(at + 1) % 3] - corners[at]).norm_squared());
        (mesh.area_vector(triangle).norm() <= 0.5 * FLAT * lengths.max()).then(|| lengths.imax())
    };
    let flat: Vec<_> = (0..mesh.triangles.len()).filter(|&triangle| longest(mesh, triangle).is_some()).collect();
    if flat.is_empty() {
        return 0;
    }
    let edges = Edges::of(mesh);
    for &triangle in &flat {
        let Some(side) = longest(mesh, triangle) else { continue };
        let [a, b, middle] = [0, 1, 2].map(|step| mesh.triangles[triangle][(side + step) % 3]);
        let Some(neighbour) = edges.across(triangle, side).map(|across| across.triangle) else { continue };
        let corners = mesh.triangles[neighbour];
        if corners.contains(&a) && corners.contains(&b) {
            let replacing = |end: u32| corners.map(|vertex| if vertex == end { middle } else { vertex });
            (mesh.triangles[triangle], mesh.triangles[neighbour]) = (replacing(a), replacing(b));
        }
    }
    *mesh = mesh.subset(|triangle| longest(mesh, triangle).is_none());
    flat.len()
}

fn flip(mesh: &mut Mesh, turned: &mut [bool], triangle: usize) {
    mesh.triangles[triangle].swap(1, 2);
    if let Some(turned) = turned.get_mut(triangle) {
        *turned ^= true;
    }
}

/// Winds each piece as most of its area is wound. Returns which triangles were turned.
fn wind_consistently(mesh: &mut Mesh) -> Vec<bool> {
    let edges = Edges::of(mesh);
    let mut opposed = vec![None; mesh.triangles.len()];
    let mut turned = vec![false; mesh.triangles.len()];
    for piece in edges.pieces() {
        let mut balance = 0.0;
        for &triangle in &piece {
            let own = *opposed[triangle].get_or_insert(false);
            for across in (0..3).filter_map(|side| edges.across(triangle, side)) {
                opposed[across.triangle].get_or_insert(own == across.agrees);
            }
            balance += mesh.area_vector(triangle).norm() * if own { 1.0 } else { -1.0 };
        }
        for triangle in piece.into_iter().filter(|&triangle| opposed[triangle] != Some(balance > 0.0)) {
            flip(mesh, &mut turned, triangle);
        }
    }
    turned
}

fn fill_holes(mesh: &mut Mesh) -> usize {
    let (whole, mut filled) = (mesh.area(), 0);
    let normals = mesh.vertex_normals();
    for ring in rim_loops(mesh) {
        let point = |at: usize| mesh.vertices[ring[at % ring.len()] as usize];
        let centre = (0..ring.len()).map(point).sum::<Vec3>() / ring.len() as f64;
        let fan = || (0..ring.len()).map(|at| 0.5 * (point(at + 1) - centre).cross(&(point(at) - centre)));
        let area: f64 = fan().map(|triangle| triangle.norm()).sum();
        // A patch on the outer rim of a small piece would face against the piece.
        let facing = fan().sum::<Vec3>().dot(&ring.iter().map(|&vertex| normals[vertex as usize]).sum());
        if facing <= 0.0 || area > whole * if ring.len() <= 4 { MISSING_FACE } else { HOLE } {
            continue;
        }
        if let [a, b, c] = ring[..] {
            mesh.triangles.push([c, b, a]);
        } else {
            let hub = mesh.vertices.len() as u32;
            mesh.vertices.push(centre);
            mesh.triangles.extend((0..ring.len()).map(|at| [ring[(at + 1) % ring.len()], ring[at], hub]));
        }
        filled += 1;
    }
    filled
}

/// The rim as loops that pass no vertex twice.
fn rim_loops(mesh: &Mesh) -> Vec<Vec<u32>> {
    let mut onward = BTreeMap::<u32, Vec<u32>>::new();
    mesh.rim().into_iter().for_each(|[from, to]| onward.entry(from).or_default().push(to));
    let mut loops = Vec::new();
    for start in onward.keys().copied().collect::<Vec<_>>() {
        let (mut walk, mut places) = (vec![start], HashMap::from([(start, 0)]));
        while let Some(next) = onward.get_mut(&walk[walk.len() - 1]).and_then(Vec::pop) {
            if let Some(&place) = places.get(&next) {
                loops.push(walk.split_off(place));
                places.retain(|_, at| *at < place);
            }
            places.insert(next, walk.len());
            walk.push(next);
        }
    }
    loops
}
