//! The meshes that the models in `tests/cases/files` name: condyles, dishes and a roller.

use std::f64::consts::TAU;
use std::path::Path;

use nalgebra::Vector3;

use super::Folder;

type Point = Vector3<f64>;
type Triangle = [Point; 3];

/// Writes those that belong under `part` of `files`. OpenSim's are in metres, and the others in millimetres.
pub fn write(folder: &Folder, part: &str) {
    let (balls, dish) = (pair(&cap(20.0, -20.0, 1.9, 14)), flipped(&cap(40.0, -19.9, 0.4, 6)));
    let dishes = pair(&dish);
    let metres = |mesh: &[Triangle]| moved(mesh, |point| 1e-3 * point);
    let z_up = |mesh: &[Triangle]| moved(mesh, |point| 1e-3 * point.zxy());
    let roller = lathe(&[[0.0, -25.0], [20.0, -25.0], [20.0, 25.0], [0.0, 25.0]], 360);
    for (name, mesh) in [
        ("import/balls.stl", metres(&balls)),
        ("import/dishes.stl", metres(&dishes)),
        ("import/med.stl", metres(&dishes[..dish.len()])),
        ("import/lat.stl", metres(&dishes[dish.len()..])),
        ("import/ball.obj", metres(&pair(&icosphere(20.0)))),
        ("import/z-up/balls.stl", z_up(&balls)),
        ("import/z-up/dishes.stl", z_up(&dishes)),
        ("meshes/both-sheets-flipped/a.stl", flipped(&pair(&cap(20.0, -20.0, 1.5, 14)))),
        ("meshes/both-sheets-flipped/b.stl", flipped(&dishes)),
        ("meshes/sharp-edge/a.stl", moved(&roller, |point| point.zxy())),
    ] {
        let Ok(own) = Path::new(name).strip_prefix(part) else { continue };
        let file = folder.path("").join(own);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, if name.ends_with(".obj") { obj(&mesh) } else { stl(&mesh) }).unwrap();
    }
}

fn moved(mesh: &[Triangle], by: impl Fn(Point) -> Point) -> Vec<Triangle> {
    mesh.iter().map(|triangle| triangle.map(&by)).collect()
}

fn flipped(mesh: &[Triangle]) -> Vec<Triangle> {
    mesh.iter().map(|&[a, b, c]| [c, b, a]).collect()
}

/// A medial and a lateral copy.
fn pair(mesh: &[Triangle]) -> Vec<Triangle> {
    [-22.0, 22.0].map(|z| moved(mesh, |point| point + z * Point::z())).concat()
}

/// A profile of radii and heights, turned about y.
fn lathe(profile: &[[f64; 2]], sides: u32) -> Vec<Triangle> {
    let at = |[radius, y]: [f64; 2], side: u32| {
        let (sin, cos) = (TAU * f64::from(side % sides) / f64::from(sides)).sin_cos();
        Point::new(radius * cos, y, radius * sin)
    };
    let quad = |ends: &[[f64; 2]], side| {
        let [a, b, c, d] = [at(ends[0], side), at(ends[1], side), at(ends[1], side + 1), at(ends[0], side + 1)];
        [[a, b, c], [a, c, d]]
    };
    let all = profile.windows(2).flat_map(|ends| (0..sides).flat_map(move |side| quad(ends, side)));
    all.filter(|[a, b, c]| b != c && a != c).collect()
}

/// A sphere's underside, to `angle` from its lowest point.
fn cap(radius: f64, lowest: f64, angle: f64, rings: u32) -> Vec<Triangle> {
    let angles = (0..=rings).map(|ring| angle * f64::from(ring) / f64::from(rings));
    lathe(&Vec::from_iter(angles.map(|own| [radius * own.sin(), lowest + radius * (1.0 - own.cos())])), 32)
}

/// An icosahedron with its faces quartered three times.
fn icosphere(radius: f64) -> Vec<Triangle> {
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    let rectangle = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(|[x, y]| Point::new(x, golden * y, 0.0));
    let corners = rectangle.map(|own| [own, own.zxy(), own.yzx()].map(|own| own.normalize())).concat();
    let triples = (0..12).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let faces = triples.map(|triple| triple.map(|at| corners[at]));
    let faces = faces.filter(|[a, b, c]| a.dot(b).min(b.dot(c)).min(c.dot(a)) > 0.0);
    let mut mesh = Vec::from_iter(faces.map(|[a, b, c]| if a.cross(&b).dot(&c) > 0.0 { [a, b, c] } else { [c, b, a] }));
    for _ in 0..3 {
        let quartered = |[a, b, c]: Triangle| {
            let [ab, bc, ca] = [a + b, b + c, c + a].map(|own| own.normalize());
            [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
        };
        mesh = mesh.into_iter().flat_map(quartered).collect();
    }
    moved(&mesh, |point| radius * point)
}

fn stl(mesh: &[Triangle]) -> Vec<u8> {
    let mut bytes = [&[0; 80][..], &(mesh.len() as u32).to_le_bytes()].concat();
    for [a, b, c] in mesh {
        let vectors = [&(b - a).cross(&(c - a)).normalize(), a, b, c];
        bytes.extend(vectors.into_iter().flatten().flat_map(|&own| (own as f32).to_le_bytes()).chain([0; 2]));
    }
    bytes
}

fn obj(mesh: &[Triangle]) -> Vec<u8> {
    let vertices = mesh.iter().flatten().map(|own| format!("v {:.8} {:.8} {:.8}\n", own.x, own.y, own.z));
    let faces = (1..=mesh.len()).map(|at| format!("f {} {} {}\n", 3 * at - 2, 3 * at - 1, 3 * at));
    vertices.chain(faces).collect::<String>().into_bytes()
}
