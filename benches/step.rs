//! The cost of one evaluation and of one step of the built-in joints, through the C ABI.

mod support;

use std::f64::consts::PI;

use criterion::{Criterion, criterion_group, criterion_main};
use support::Joint;

/// From 0 to `peak` and back every two seconds.
fn swing(peak: f64) -> impl Fn(f64) -> f64 + Copy {
    move |time| 0.5 * peak * (1.0 - (PI * time).cos())
}

fn knee(criterion: &mut Criterion) {
    // With nothing free, a step is exactly one evaluation of the forces and their tangent.
    let held =
        ["varus", "internal_rotation", "lateral", "anterior", "superior"].map(|name| format!("{name}.prescribed=true"));
    let mut joint = Joint::new("knee", &held.each_ref().map(String::as_str), "flexion.target");
    criterion.bench_function("knee/evaluation", |timer| timer.iter(|| joint.step(1e-3, swing(0.1))));

    for (name, mode, duration) in
        [("quasi-static", true, 1e-2), ("dynamic 10 ms", false, 1e-2), ("dynamic 1 ms", false, 1e-3)]
    {
        let mut joint = Joint::new("knee", &["superior.load=50", &format!("quasi_static={mode}")], "flexion.target");
        criterion.bench_function(&format!("knee/{name}"), |timer| timer.iter(|| joint.step(duration, swing(0.5 * PI))));
    }
}

fn wrist(criterion: &mut Criterion) {
    let tendons = ["ECRB", "ECRL", "ECU", "FCR", "FCU"].map(|name| format!("tendon.{name}.force=5"));
    let settings: Vec<_> = tendons.iter().map(String::as_str).chain(["flexion.prescribed=true"]).collect();
    let mut joint = Joint::new("wrist", &settings, "flexion.target");
    criterion.bench_function("wrist/dynamic 1 ms", |timer| timer.iter(|| joint.step(1e-3, swing(0.25 * PI))));
}

criterion_group!(benches, knee, wrist);
criterion_main!(benches);
