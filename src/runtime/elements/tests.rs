//! Every element's force against its energy, and its tangent against its force.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::geometry::{Field, Frame, Mat3, Vec6};
use crate::runtime::fixtures::*;
use crate::runtime::*;

const COUNT: usize = 18;

fn reach(at: usize) -> f64 {
    Coordinate(at).reach()
}

fn tilted() -> Frame {
    Frame { rotation: nalgebra::Rotation3::from_euler_angles(0.2, -0.3, 0.1).into_inner(), origin: mm(0.5, 1.0, -0.5) }
}

/// A taut fibre from body 1 to body 2, which passes below an obstacle on `carrier`.
fn wrapped(shapes: &[(usize, Shape)], beads: Option<usize>) -> CompiledModel {
    relaxing(shapes, beads, &[])
}

fn relaxing(shapes: &[(usize, Shape)], beads: Option<usize>, relaxation: &[[f64; 2]]) -> CompiledModel {
    let mut model = bodies(3);
    let obstacles: Vec<_> =
        shapes.iter().map(|&(carrier, shape)| add_obstacle(&mut model, carrier, tilted(), shape)).collect();
    let span = match (beads, obstacles.first()) {
        (Some(beads), _) => Span::Slide { obstacles, beads },
        (None, Some(&obstacle)) => Span::Wrap(obstacle),
        (None, None) => Span::Straight,
    };
    let ends = if matches!(shapes, [(_, Shape::Edge { .. })]) {
        [mm(2.0, -5.0, -20.0), mm(4.0, -3.0, 25.0)]
    } else {
        [mm(-24.0, -4.0, -5.0), mm(22.0, -6.0, 4.0)]
    };
    add_ligament(&mut model, [(1, ends[0]), (2, ends[1])], span, 0.2, relaxation);
    first::<Ligament>(&mut model).damping = 0.01;
    model
}

fn pressed(bodies_in_contact: [usize; 2], law: ContactLaw) -> CompiledModel {
    let mut model = bodies(3);
    model.bodies[2].joint = Joint { kind: JointKind::Wrist, side: Side::Left, prefix: None };
    add_contact(&mut model, bodies_in_contact, [&bowl(mm(3.0, 13.5, 1.0), 0.015, 90), &floor(0.015)], 1e-3);
    let layers = &mut first::<Contact>(&mut model).layers;
    (layers.law, layers.damping) = (law, 2.0);
    model
}

/// A coefficient of 0.3 holds nearly every point in these tests, and one of 0.003 nearly none.
fn rough(mut model: CompiledModel, coefficient: f64) -> CompiledModel {
    let friction = first::<Contact>(&mut model).friction.unwrap();
    model.layout.start[friction] = coefficient;
    model
}

/// Each element alone, and whether it has an energy.
static MODELS: LazyLock<Vec<(&str, CompiledModel, bool)>> = LazyLock::new(|| {
    let cylinder = Shape::Cylinder { radius: 0.011, half_length: f64::INFINITY, one_sided: false };
    let ellipsoid = Shape::Ellipsoid { radii: mm(9.0, 12.0, 16.0), side: None };
    let mut fischli = wrapped(&[], None);
    first::<Ligament>(&mut fischli).law = LigamentLaw::Fischli;
    let mut toe = wrapped(&[], None);
    first::<Ligament>(&mut toe).toe_strain = 0.3;
    let mut tendon = bodies(3);
    let spans = vec![Span::Wrap(add_obstacle(&mut tendon, 3, tilted(), cylinder)), Span::Straight];
    let course =
        path(&mut tendon, &[(1, mm(-24.0, -4.0, -5.0)), (2, mm(22.0, -6.0, 4.0)), (0, mm(30.0, 10.0, 0.0))], spans);
    tendon.add(|layout| Tendon::declare(layout, "only", course));
    let mut on_bone = bodies(3);
    let field = add_field(&mut on_bone, &bowl(mm(0.0, 6.0, 0.0), 0.014, 90));
    let obstacles = vec![add_obstacle(&mut on_bone, 3, Frame::identity(), Shape::Surface { field })];
    let ends = [(1, mm(-14.0, -5.0, -2.0)), (2, mm(15.0, -6.0, 1.0))];
    add_ligament(&mut on_bone, ends, Span::Slide { obstacles, beads: 9 }, 0.2, &[]);
    let mut uneven = pressed([1, 2], ContactLaw::Logarithmic);
    let mesh = bowl(mm(3.0, 13.5, 1.0), 0.015, 90);
    let thickness: Vec<_> = mesh.vertices.iter().map(|vertex| 2.5e-3 + 0.1 * vertex.x).collect();
    uneven.shapes.fields.push(Field::extension(&mesh, &thickness, 2e-3, 4e-3));
    let layers = &mut first::<Contact>(&mut uneven).layers;
    (layers.thickness, layers.softness) = (Thickness::Field(1), [0.7, 1.4]);
    let lumped = ContactLaw::Lumped { stiffness: 1.6e6, exponent: 1.3, damping: 2e9, damping_exponent: 2.0 };
    let mut relaxed_toe = relaxing(&[], None, &[[0.3, 0.5], [0.2, 4.0]]);
    let ligament = first::<Ligament>(&mut relaxed_toe);
    (ligament.law, ligament.toe_strain) = (LigamentLaw::Fischli, 0.3);
    let mut restrained = bodies(3);
    for (at, values) in
        [(Coordinate::ANTERIOR, [2e-3, 1e-3, 4e4, 9e3]), (Coordinate::ROTATION, [-0.1, 0.02, 5.0, 20.0])]
    {
        restrained.add(|layout| Restraint::declare(layout, "rig", at, values));
    }
    restrained.add(|_| Damper { body: 1, damping: [0.1, 0.2, 0.3, 40.0, 50.0, 60.0] });
    vec![
        ("relaxing", relaxing(&[(3, cylinder)], None, &[[0.3, 0.5]]), true),
        ("relaxing in Fischli's toe", relaxed_toe, true),
        ("restraints and a damper", restrained, true),
        ("straight", wrapped(&[], None), true),
        ("toe", toe, true),
        ("fischli", fischli, true),
        ("tendon", tendon, true),
        ("edge", wrapped(&[(3, Shape::Edge { radius: 0.012 })], None), true),
        ("edge on an end's body", wrapped(&[(1, Shape::Edge { radius: 0.012 })], None), true),
        ("cylinder", wrapped(&[(3, cylinder)], None), true),
        ("cylinder on the ground", wrapped(&[(0, cylinder)], None), true),
        ("ellipsoid", wrapped(&[(3, ellipsoid)], None), true),
        ("beads on two shapes", wrapped(&[(3, ellipsoid), (0, cylinder)], Some(14)), true),
        ("beads on bone", on_bone, true),
        ("linear", pressed([1, 2], ContactLaw::Linear), true),
        ("linear on the ground", pressed([0, 2], ContactLaw::Linear), true),
        ("logarithmic", pressed([2, 1], ContactLaw::Logarithmic), true),
        ("sticking", rough(pressed([1, 2], ContactLaw::Linear), 0.3), false),
        ("sliding", rough(pressed([0, 2], ContactLaw::Linear), 0.003), false),
        ("friction on uneven thickness", rough(uneven.clone(), 0.03), false),
        ("uneven thickness", uneven, false),
        ("lumped", pressed([1, 2], lumped), false),
    ]
});

/// `values` as coordinates within `size` metres of zero.
fn scaled(values: &[f64], size: f64) -> Vec<f64> {
    values.iter().enumerate().map(|(at, value)| value * size / reach(at)).collect()
}

fn nudged(values: &[f64], at: usize, by: f64) -> Vec<f64> {
    let mut values = values.to_vec();
    values[at] += by / reach(at);
    values
}

/// The largest error of `tangent` against central differences of `forces`, relative to its largest entry.
fn tangent_error(tangent: &[f64], step: f64, forces: impl Fn(usize, f64) -> Vec<f64>) -> f64 {
    let (mut error, mut size) = (0.0f64, 0.0f64);
    for column in 0..COUNT {
        let (ahead, behind) = (forces(column, step), forces(column, -step));
        for row in 0..COUNT {
            let analytic = tangent[row * COUNT + column] / (reach(row) * reach(column));
            error = error.max((analytic + (ahead[row] - behind[row]) / (2.0 * step * reach(row))).abs());
            size = size.max(analytic.abs());
        }
    }
    error / size
}

fn run(model: &CompiledModel, drive: &Drive, coordinates: &[f64], rates: &[f64], rate_gain: f64) -> Evaluation {
    evaluate(model, drive, [coordinates, rates], rate_gain, Instructions::detect()).0
}

fn pulling(model: &CompiledModel) -> Drive {
    model.tendons().fold(model.layout.start.clone(), |drive, tendon| drive.with(tendon.force, 30.0))
}

fn unit_values() -> impl Strategy<Value = Vec<f64>> {
    prop::collection::vec(-1.0..1.0, COUNT)
}

const REST: [f64; COUNT] = [0.0; COUNT];

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(1991), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn stiffness_matches_finite_differences(pose in unit_values()) {
        let pose = scaled(&pose, 0.4e-3);
        for (name, model, _) in MODELS.iter() {
            let drive = pulling(model);
            let tangent = run(model, &drive, &pose, &REST, 0.0).tangent;
            let error = tangent_error(&tangent, 1e-8, |at, by| run(model, &drive, &nudged(&pose, at, by), &REST, 0.0).forces);
            prop_assert!(error < 2e-4, "{name}: {error}");
        }
    }

    #[test]
    fn damping_matches_finite_differences(pose in unit_values(), rates in unit_values()) {
        let (pose, rates) = (scaled(&pose, 0.4e-3), scaled(&rates, 5e-3));
        for (name, model, _) in MODELS.iter().filter(|(name, ..)| !["tendon", "beads on bone"].contains(name)) {
            let drive = pulling(model);
            let [without, with] = [0.0, 1.0].map(|gain| run(model, &drive, &pose, &rates, gain).tangent);
            let damping: Vec<_> = with.iter().zip(without).map(|(with, without)| with - without).collect();
            let error = tangent_error(&damping, 1e-5, |at, by| run(model, &drive, &pose, &nudged(&rates, at, by), 0.0).forces);
            prop_assert!(error < 1e-6, "{name}: {error}");
        }
    }

    #[test]
    fn force_is_the_slope_of_energy(pose in unit_values()) {
        let pose = scaled(&pose, 0.4e-3);
        for (name, model, _) in MODELS.iter().filter(|(.., conservative)| *conservative) {
            let drive = pulling(model);
            for (at, force) in run(model, &drive, &pose, &REST, 0.0).forces.iter().enumerate() {
                let energy = |by| run(model, &drive, &nudged(&pose, at, by), &REST, 0.0).loads.energy;
                let error = force / reach(at) + (energy(1e-7) - energy(-1e-7)) / 2e-7;
                prop_assert!(error.abs() < 0.02, "{name}, coordinate {at}: {error} N");
            }
        }
    }

    #[test]
    fn tangent_of_external_loads_matches_finite_differences(pose in unit_values(), loads in unit_values()) {
        let (mut model, pose) = (bodies(3), scaled(&pose, 0.02));
        model.bodies[2].joint = Joint { kind: JointKind::Wrist, side: Side::Left, prefix: None };
        model.bodies[1].mass.centre = mm(10.0, -80.0, 5.0);
        let mut drive = model.layout.start.clone();
        drive.put(Input::GRAVITY, &[1.0, -9.0, 2.0]);
        model.each().for_each(|own: &External| drive.put(own.load, &loads[..12]));
        let tangent = run(&model, &drive, &pose, &REST, 0.0).tangent;
        let error = tangent_error(&tangent, 1e-7, |at, by| run(&model, &drive, &nudged(&pose, at, by), &REST, 0.0).forces);
        prop_assert!(error < 1e-7, "{error}");
    }

    #[test]
    fn coordinates_invert_the_pose(pose in unit_values()) {
        let pose = Vec6::from_column_slice(&scaled(&pose, 0.03)[..6]);
        for (kind, side) in [(JointKind::Knee, Side::Right), (JointKind::Knee, Side::Left), (JointKind::Wrist, Side::Left)] {
            let joint = Joint { kind, side, prefix: None };
            prop_assert!((joint.coordinates(&joint.pose(&pose)) - pose).amax() < 1e-12);
        }
    }

    /// Lagrange's equations, d/dt(M v) − ½ vᵀ(∂M/∂q)v, from the mass matrix alone.
    #[test]
    fn inertial_forces_obey_lagrange(values in unit_values()) {
        let mut body = bodies(1).bodies.remove(1);
        (body.mass.centre, body.mass.inertia) = (mm(10.0, -80.0, 5.0), Mat3::new(9.0, 1.0, 0.0, 1.0, 2.0, 0.5, 0.0, 0.5, 8.0) * 1e-3);
        let values = scaled(&values, 0.02);
        let [pose, rates, accelerations] = [0, 6, 12].map(|first| Vec6::from_column_slice(&values[first..first + 6]));
        let mass = |pose: Vec6| body.mass.matrix(&body.joint.stance(&pose));
        let slope = |along: Vec6| (mass(pose + 1e-6 * along) - mass(pose - 1e-6 * along)) / 2e-6;
        let by_pose = Vec6::from_fn(|at, _| 0.5 * rates.dot(&(slope(Vec6::ith(at, 1.0)) * rates)));
        let expected = mass(pose) * accelerations + slope(rates) * rates - by_pose;
        prop_assert!((body.mass.forces(&body.joint.stance(&pose), &rates, &accelerations) - expected).amax() < 1e-9);
    }
}

#[test]
fn every_wrapped_fixture_really_wraps() {
    for (name, model, _) in MODELS.iter().filter(|(_, model, _)| !model.shapes.obstacles.is_empty()) {
        let trace = trace(model, model.paths().next().unwrap());
        assert!(trace.length > (trace.points[0] - trace.points[trace.points.len() - 1]).norm() + 1e-4, "{name}");
    }
}

#[test]
fn quick_forces_are_within_a_thousandth_of_a_newton_in_every_hundred() {
    let pose = scaled(&std::array::from_fn::<_, COUNT, _>(|at| (at as f64).sin()), 0.4e-3);
    for ((name, model, _), (set, instructions)) in
        MODELS.iter().flat_map(|model| Instructions::available().into_iter().map(move |set| (model, set)))
    {
        let [quick, full] = [Precision::Quick, Precision::Full].map(|precision| {
            let mut evaluation = Evaluation::on(model, instructions);
            let mut state = State { coordinates: pose.to_vec(), rates: pose.to_vec(), ..State::new(model) };
            evaluation.precision = precision;
            evaluation.run(model, &mut state, 1.0, Wanted::Forces);
            Vec::from_iter(state.each_coordinate().map(|at| evaluation.forces[at] / at.reach()))
        });
        let size = full.iter().fold(100.0f64, |size, value| size.max(value.abs()));
        assert!(quick.iter().zip(&full).all(|(a, b)| (a - b).abs() < 1e-5 * size), "{name} on {set}: {quick:?}");
    }
}

#[test]
fn every_instruction_set_agrees_with_the_portable_kernel() {
    let pose = scaled(&std::array::from_fn::<_, COUNT, _>(|at| (at as f64).sin()), 0.4e-3);
    let sets = Instructions::available();
    assert!(sets.len() > 1, "this processor has no vector instructions to test");
    for (name, model, _) in MODELS.iter().filter(|(_, model, _)| model.contacts().count() > 0) {
        let motion = [&pose[..]; 2];
        let results: Vec<_> =
            sets.iter().map(|(_, set)| evaluate(model, &model.layout.start, motion, 100.0, *set)).collect();
        let numbers = |(evaluation, readings): &(Evaluation, Readings)| {
            let own = model.contacts().next().unwrap();
            let [area, peak_pressure, mean_pressure, depth, centre] =
                [own.area, own.peak_pressure, own.mean_pressure, own.depth, own.centre].map(|at| readings[at]);
            [
                evaluation.forces.clone(),
                evaluation.tangent.clone(),
                vec![area],
                vec![peak_pressure, mean_pressure],
                vec![depth, centre],
            ]
        };
        for (result, (set, _)) in results.iter().zip(&sets).skip(1) {
            for (found, expected) in numbers(result).iter().zip(numbers(&results[0])) {
                let size = expected.iter().fold(0.0f64, |size, value| size.max(value.abs()));
                assert!(
                    size > 0.0 && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-11 * size),
                    "{name} on {set}"
                );
            }
        }
    }
}
