//! Contact against closed forms, and the promises of its caches.

use std::f64::consts::PI;

use super::*;
use crate::runtime::fixtures::*;
use crate::runtime::{CompiledModel, Coordinate, Evaluation, State, Wanted};

const RADIUS: f64 = 0.02;
const SUPERIOR: Coordinate = Coordinate::SUPERIOR;

/// A sphere of the ground that just touches a plane of the moving body, either way round.
fn sphere_on_plane(sphere_is_field: bool) -> CompiledModel {
    // So many facets lie within half a micrometre of the true sphere.
    let (mut model, sphere, plane) = (bodies(1), bowl(Vec3::y() * RADIUS, RADIUS, 180), floor(0.012));
    if sphere_is_field {
        add_contact(&mut model, [0, 1], [&sphere, &plane], 0.5e-3);
    } else {
        add_contact(&mut model, [1, 0], [&plane, &sphere], 0.5e-3);
    }
    model
}

fn contact(model: &CompiledModel) -> &Contact {
    model.contacts().next().unwrap()
}

fn press(model: &CompiledModel, coordinates: [f64; 6]) -> (Evaluation, crate::runtime::Readings) {
    evaluate(model, &model.layout.start, [&coordinates, &[0.0; 6]], 0.0, Instructions::detect())
}

fn at_depth(depth: f64) -> [f64; 6] {
    [0.0, 0.0, 0.0, 0.0, 0.0, depth]
}

#[test]
fn sphere_on_plane_matches_closed_form() {
    let spring = 5e6 * 0.55 / (1.45 * 0.1) / (2.0 * THICKNESS);
    for sphere_is_field in [true, false] {
        let model = sphere_on_plane(sphere_is_field);
        let own = contact(&model);
        for depth in [0.3e-3, 1e-3] {
            // Integrated over the plane, or over the sphere.
            let radius = if sphere_is_field { RADIUS - depth } else { RADIUS };
            let area = PI * depth * if sphere_is_field { 2.0 * RADIUS - depth } else { 2.0 * RADIUS };
            let (evaluation, read) = press(&model, at_depth(depth));
            let centre = Vec3::from_fn(|axis, _| read[own.centre.component(axis)]);
            assert_near(-evaluation.forces[SUPERIOR] / (PI * spring * radius * depth * depth), 1.0, 0.015);
            assert_near(read[own.force], -evaluation.forces[SUPERIOR], 1e-3);
            // The nearest sample may lie one spacing from the deepest point.
            assert_near(read[own.peak_pressure] / spring, depth, 0.5e-3f64.powi(2) / (2.0 * RADIUS));
            assert_near(read[own.mean_pressure] / (0.5 * spring * depth), 1.0, 0.04);
            assert_near(read[own.area] / area, 1.0, 0.04);
            assert_near(centre.xz().norm(), 0.0, 2e-5);
        }
    }
}

#[test]
fn logarithmic_law_matches_closed_form() {
    let mut model = sphere_on_plane(false);
    first::<Contact>(&mut model).layers.law = ContactLaw::Logarithmic;
    let (layer, strain) = (2.0 * THICKNESS, 0.4f64);
    let expected =
        2.0 * PI * RADIUS * CARTILAGE.confined_modulus() * layer * (strain + (1.0 - strain) * (1.0 - strain).ln());
    assert_near(press(&model, at_depth(strain * layer)).1[contact(&model).force] / expected, 1.0, 0.01);
}

#[test]
fn lumped_law_depends_on_the_deepest_overlap() {
    let mut model = sphere_on_plane(false);
    first::<Contact>(&mut model).layers.law =
        ContactLaw::Lumped { stiffness: 200.0 * 1e3f64.powf(1.3), exponent: 1.3, damping: 0.0, damping_exponent: 2.0 };
    assert_near(press(&model, at_depth(0.5e-3)).1[contact(&model).force] / (200.0 * 0.5f64.powf(1.3)), 1.0, 0.01);
}

#[test]
fn pressure_map_adds_up_to_the_resultant() {
    let lumped = ContactLaw::Lumped { stiffness: 1e6, exponent: 1.3, damping: 0.0, damping_exponent: 2.0 };
    let mut model = sphere_on_plane(true);
    for law in [ContactLaw::Linear, ContactLaw::Logarithmic, lumped] {
        first::<Contact>(&mut model).layers.law = law;
        let coordinates = [0.1, 0.05, 0.2, 1e-3, -2e-3, 0.8e-3];
        let map = contact(&model).pressures(
            &model.shapes.fields,
            &model.layout.start,
            &model.poses(&model.layout.start, &coordinates),
        );
        let resultant =
            Vec3::from_fn(|axis, _| press(&model, coordinates).1[contact(&model).resultant.component(axis)]);
        assert_near(
            (map.iter().map(|point| point.force).sum::<Vec3>() - resultant).norm() / resultant.norm(),
            0.0,
            1e-10,
        );
    }
}

#[test]
fn contact_fades_smoothly_at_a_rim() {
    let model = sphere_on_plane(false);
    let force = |step: i32| press(&model, [0.0, 0.0, 0.0, 0.0, f64::from(step) * 5e-5, 0.5e-3]).0.forces[SUPERIOR];
    let forces: Vec<_> = (0..400).map(force).collect();
    assert!(forces[0] < -50.0 && forces[399] == 0.0);
    assert!(forces.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03 * forces[0].abs()));
}

#[test]
fn a_point_that_has_gone_deep_is_never_free() {
    let model = sphere_on_plane(false);
    for depth in [5e-3, 0.02, 0.5] {
        assert!(press(&model, at_depth(depth)).1[contact(&model).depth] > contact(&model).layers.max_depth);
    }
}

#[test]
fn what_the_kernel_remembers_never_changes_a_bit() {
    let model = sphere_on_plane(true);
    let (mut evaluation, mut state) = (Evaluation::new(&model), State::new(&model));
    let (mut random, mut coordinates, mut touches) = (fastrand::Rng::with_seed(7), at_depth(0.0), 0);
    for _ in 0..500 {
        let stride = 10f64.powf(-3.0 * random.f64());
        for (at, value) in coordinates.iter_mut().enumerate() {
            *value += stride * ((random.f64() - 0.5) * [0.6, 0.6, 2.0, 0.03, 0.03, 6e-3][at] - *value);
        }
        state.coordinates = coordinates.into();
        evaluation.run(&model, &mut state, 0.0, Wanted::STIFFNESS);
        let fresh = press(&model, coordinates).0;
        assert_eq!((&evaluation.forces, &evaluation.tangent), (&fresh.forces, &fresh.tangent));
        touches += usize::from(state.readings[contact(&model).depth] > 0.0);
    }
    assert!((100..450).contains(&touches), "{touches}");
}
