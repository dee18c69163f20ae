//! What a model file compiles to.

mod denver;
mod errors;
mod invariance;
mod keys;

use std::path::Path;

use tempfile::TempDir;

use super::{Built, Source};
use crate::geometry::{Frame, Mesh, Vec3};
use crate::runtime::{CompiledModel, Coordinate, Drive, Solver, State};

const TOY: &str = include_str!("toy.toml");

/// A patch over x and z that faces up, with its height in mm.
fn patch(centre: [f64; 2], half_width: f64, height: impl Fn(f64, f64) -> f64) -> Mesh {
    const NODES: u32 = 13;
    let along = |at: u32| half_width * (2.0 * f64::from(at) / f64::from(NODES - 1) - 1.0);
    let vertex = |at| {
        let (x, z) = (along(at / NODES), along(at % NODES));
        Vec3::new(centre[0] + x, height(x, z), centre[1] + z)
    };
    let cells = (0..NODES * (NODES - 1)).filter(|at| at % NODES != NODES - 1);
    Mesh {
        vertices: (0..NODES * NODES).map(vertex).collect(),
        triangles: cells.flat_map(|at| [[at, at + 1, at + NODES], [at + 1, at + NODES + 1, at + NODES]]).collect(),
    }
}

/// The toy's medial plateau.
fn dish() -> Mesh {
    patch([0.3, -20.0], 12.0, |x, z| -19.9 + (x * x + 1.3 * z * z) / 90.0)
}

fn turned_over(mut mesh: Mesh) -> Mesh {
    mesh.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    mesh
}

/// A folder of OBJ files.
fn folder_with(meshes: &[(&str, Mesh)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, mesh) in meshes {
        let vertices = mesh.vertices.iter().map(|at| format!("v {} {} {}\n", at.x, at.y, at.z));
        let faces = mesh.triangles.iter().map(|[a, b, c]| format!("f {} {} {}\n", a + 1, b + 1, c + 1));
        std::fs::write(folder.path().join(name), vertices.chain(faces).collect::<String>()).unwrap();
    }
    folder
}

fn toy_folder() -> TempDir {
    folder_with(&[("dish.obj", dish())])
}

/// The toy with each text replaced once.
#[track_caller]
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(TOY.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "the toy has no {from:?}");
        text.replacen(from, to, 1)
    })
}

fn compile(text: &str, folder: &Path) -> anyhow::Result<Built> {
    Source::parse(text, "model.toml", folder)?.compile(None)
}

/// The equilibrium at a flexion in degrees, under 50 N of compression and whatever `load` adds.
fn settle(model: &CompiledModel, flexion: f64, load: impl Fn(&mut Drive)) -> State {
    let (mut drive, mut state) = (model.layout.start.clone(), State::new(model));
    (drive[Coordinate::FLEXION.target()], drive[Coordinate::SUPERIOR.load()]) = (flexion.to_radians(), 50.0);
    load(&mut drive);
    Solver::new(model).initialise(model, &drive, &mut state).unwrap();
    state
}

/// The main joint's reference pose, in degrees and mm.
fn reference_pose(model: &CompiledModel) -> [f64; 6] {
    std::array::from_fn(|at| model.bodies[1].reference[at] * if at < 3 { 1f64.to_degrees() } else { 1e3 })
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{found:?} is not within {tolerance} of {expected:?}");
}

fn mirror() -> Frame {
    super::space::reflection()
}
