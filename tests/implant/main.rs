//! Friction and wear against closed forms, and the studies of a knee implant.

#[path = "../common/mod.rs"]
mod common;
mod friction;
mod measured;
mod placement;
mod simulator;
mod wear;

use common::Folder;
use jointfmu::{Model, Simulation};

const BLOCK: &str = include_str!("block.toml");
const COORDINATES: [&str; 6] = ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"];
/// The load on the block, N, and its radius, m.
const LOAD: f64 = 500.0;
const RADIUS: f64 = 6e-3;

/// A model file's text, compiled, with every coordinate held but those that are `free`.
fn model(text: &str, free: &[&str]) -> Model {
    let folder = Folder::new();
    folder.write("model.toml", text);
    let mut model = Model::load(folder.path("model.toml")).unwrap();
    for name in COORDINATES {
        model.set(format!("{name}.prescribed").as_str(), f64::from(!free.contains(&name))).unwrap();
    }
    model
}

/// A quasi-static run and a dynamic one, from these start values.
fn in_both_modes(model: &Model, start: &[(&str, f64)]) -> [Simulation; 2] {
    [1.0, 0.0].map(|mode| {
        let mut model = model.clone();
        start.iter().chain(&[("quasi_static", mode)]).for_each(|&(name, value)| model.set(name, value).unwrap());
        model.start().unwrap()
    })
}

#[track_caller]
fn step(run: &mut Simulation, inputs: &[(&str, f64)], duration: f64) {
    inputs.iter().for_each(|&(name, value)| run.set(name, value).unwrap());
    run.step(duration).unwrap();
}

#[track_caller]
fn get(run: &Simulation, name: &str) -> f64 {
    run.get(name).unwrap()
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// With `--nocapture` this also prints the error.
#[track_caller]
fn assert_within(found: f64, expected: f64, share: f64, what: &str) {
    println!("{what}: {found:.5e}, which is {:+.3} % off", 100.0 * (found / expected - 1.0));
    assert!((found - expected).abs() <= share * expected.abs(), "{what}: {found} against {expected}");
}
