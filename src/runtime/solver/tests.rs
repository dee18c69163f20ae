//! The solver against closed forms, on models of one or two elements.

use super::*;
use crate::geometry::Vec3;
use crate::runtime::Axis;
use crate::runtime::elements::{Damper, External, Ligament, LigamentLaw, Span};
use crate::runtime::fixtures::*;

const ANTERIOR: Coordinate = Coordinate::ANTERIOR;
const SUPERIOR: Coordinate = Coordinate::SUPERIOR;
const LENGTH: f64 = 0.04;

/// The moving body hangs below the ground on one fibre.
fn hanging(reference_strain: f64) -> CompiledModel {
    let mut model = bodies(1);
    add_ligament(&mut model, [(0, Vec3::y() * LENGTH), (1, Vec3::zeros())], Span::Straight, reference_strain, &[]);
    model
}

fn fibre(model: &CompiledModel) -> &Ligament {
    model.ligaments().last().unwrap()
}

fn ball_on_floor() -> CompiledModel {
    let mut model = bodies(1);
    add_contact(&mut model, [1, 0], [&floor(0.015), &bowl(mm(0.0, 20.0, 0.0), 0.02, 90)], 0.5e-3);
    model
}

fn start(model: &CompiledModel, drive: &Drive) -> (Solver, State) {
    let (mut solver, mut state) = (Solver::new(model), State::new(model));
    solver.initialise(model, drive, &mut state).unwrap();
    (solver, state)
}

#[test]
fn single_ligament_matches_closed_form_in_each_regime() {
    let mut model = hanging(0.0);
    let fischli = |strain: f64| 1000.0 * (strain - 0.03 + 0.03 * (-strain / 0.03).exp());
    let cases = [
        (LigamentLaw::Blankevoort, -0.05, 0.0),
        (LigamentLaw::Blankevoort, 0.04, 1000.0 * 0.04 * 0.04 / 0.12),
        (LigamentLaw::Blankevoort, 0.15, 1000.0 * 0.12),
        (LigamentLaw::Fischli, -0.05, 0.0),
        (LigamentLaw::Fischli, 0.02, fischli(0.02)),
        (LigamentLaw::Fischli, 0.15, fischli(0.15)),
    ];
    for (law, strain, force) in cases {
        first::<Ligament>(&mut model).law = law;
        let mut held = drive_with_free(&model, &[]);
        held[SUPERIOR.target()] = -strain * LENGTH;
        let state = start(&model, &held).1;
        assert_near(state.readings[fibre(&model).force], force, 1e-9);
        assert_near(state.readings[fibre(&model).strain], strain, 1e-12);
        assert_near(state.reactions[SUPERIOR], -force, 1e-9);

        let mut loaded = drive_with_free(&model, &[SUPERIOR]);
        loaded[SUPERIOR.load()] = -force;
        assert_near(start(&model, &loaded).1.coordinates[SUPERIOR], -strain.max(0.0) * LENGTH, 1e-9);
    }
}

#[test]
fn damping_never_makes_a_ligament_push() {
    let mut model = hanging(0.1);
    first::<Ligament>(&mut model).damping = 0.01;
    let mut drive = drive_with_free(&model, &[]);
    let mut force_at = |rate| {
        drive[SUPERIOR.target_rate()] = rate;
        start(&model, &drive).1.readings[fibre(&model).force]
    };
    assert_near(force_at(-0.1), 70.0 + 0.01 * 1000.0 * 0.1 * 1.1 / LENGTH, 1e-9);
    assert_eq!(force_at(10.0), 0.0);
}

/// The error after 40 ms of a mass on a taut fibre and a damper, under a step of load.
fn oscillator_error(steps: u32, tolerance: f64) -> f64 {
    let (damper, load, spring, duration) = (40.0, 20.0, 1000.0 * 1.2 / LENGTH, 0.04);
    let mut model = hanging(0.2);
    model.add(|_| Damper { body: 0, damping: [damper; 6] });
    let mut drive =
        drive_with_free(&model, &[SUPERIOR]).with(Input::QUASI_STATIC, false).with(Input::TOLERANCE, tolerance);
    drive[SUPERIOR.load()] = -170.0;
    let (mut solver, mut state) = start(&model, &drive);
    drive[SUPERIOR.load()] += load;
    for _ in 0..steps {
        solver.step(&model, &drive, &mut state, duration / f64::from(steps)).unwrap();
    }
    let decay: f64 = 0.5 * damper;
    let frequency = (spring - decay * decay).sqrt();
    let ringing = (frequency * duration).cos() + decay / frequency * (frequency * duration).sin();
    (state.coordinates[SUPERIOR] - load / spring * (1.0 - (-decay * duration).exp() * ringing)).abs()
}

#[test]
fn damped_oscillator_converges_at_second_order() {
    // A tolerance of a metre leaves the host's step as the internal one.
    let errors = [80, 160, 320, 640].map(|steps| oscillator_error(steps, 1.0));
    errors.windows(2).for_each(|pair| assert_near((pair[0] / pair[1]).log2(), 2.0, 0.1));
}

#[test]
fn error_control_makes_one_long_step_accurate() {
    assert!(oscillator_error(1, 1.0) > 1e-4);
    assert!(oscillator_error(1, 2e-6) < 2e-6);
}

#[test]
fn loaded_sphere_sinks_to_the_closed_form_depth() {
    let model = ball_on_floor();
    let mut drive = drive_with_free(&model, &[SUPERIOR]);
    drive[SUPERIOR.load()] = 200.0;
    let spring = CARTILAGE.confined_modulus() / (2.0 * THICKNESS);
    let expected = (200.0 / (std::f64::consts::PI * spring * 0.02)).sqrt();
    assert_near(start(&model, &drive).1.coordinates[SUPERIOR] / expected, 1.0, 0.01);
}

#[test]
fn fast_body_bounces_and_does_not_tunnel() {
    let mut model = ball_on_floor();
    model.bodies[1].reference[SUPERIOR.0] = -0.02;
    let drive = drive_with_free(&model, &[SUPERIOR]).with(Input::QUASI_STATIC, false);
    let (mut solver, mut state) = start(&model, &drive);
    state.rates[SUPERIOR] = 1.0;
    solver.step(&model, &drive, &mut state, 0.05).unwrap();
    assert_near(state.rates[SUPERIOR], -1.0, 0.01);
}

#[test]
fn unstable_balance_is_left_for_the_stable_one() {
    // A load above the pivot, exactly in line with it: an upright pendulum.
    let mut model = bodies(1);
    (model.bodies[1].mass.centre, model.bodies[1].range[0][2], model.bodies[1].range[1][2]) =
        (mm(30.0, 0.0, 0.0), -4.0, 4.0);
    let drive = drive_with_free(&model, &[Coordinate::ROTATION]).with(Input::GRAVITY, -10.0);
    assert_near(start(&model, &drive).1.coordinates[2].abs(), std::f64::consts::PI, 1e-6);
}

#[test]
fn failure_says_what_happened_and_leaves_the_state_alone() {
    let model = ball_on_floor();
    for quasi_static in [true, false] {
        let mut drive = drive_with_free(&model, &[ANTERIOR, SUPERIOR]).with(Input::QUASI_STATIC, quasi_static);
        drive[SUPERIOR.load()] = 20.0;
        let (mut solver, mut state) = start(&model, &drive);
        let before = state.clone();
        for (at, load, words) in [
            (ANTERIOR, 30.0, "bone1 dislocated"),
            (SUPERIOR, 1e5, "into the bone1"),
            (SUPERIOR, 1e300, "superior.load"),
        ] {
            let mut impossible = drive.clone();
            impossible[at.load()] = load;
            let message = solver.step(&model, &impossible, &mut state, 1.0).unwrap_err().to_string();
            assert!(message.contains(words) && message.contains(".load = "), "{message}");
            assert_eq!(state, before);
        }
        solver.step(&model, &drive, &mut state, 1.0).unwrap();
    }
}

#[test]
fn sensitivities_match_a_new_equilibrium() {
    let mut model = hanging(0.1);
    add_ligament(&mut model, [(0, mm(30.0, -20.0, 5.0)), (1, mm(4.0, 0.0, 0.0))], Span::Straight, 0.1, &[]);
    add_ligament(&mut model, [(0, mm(-30.0, -20.0, 5.0)), (1, mm(-4.0, 1.0, 3.0))], Span::Straight, 0.1, &[]);
    let drive = drive_with_free(&model, &[Coordinate::of(0, Axis::Lateral), ANTERIOR, SUPERIOR]);
    let (mut solver, state) = start(&model, &drive);
    solver.linearise(&model, &state);
    let changes = [
        (fibre(&model).stiffness, 0.3),
        (fibre(&model).reference_strain, 1e-5),
        (Coordinate::FLEXION.target(), 1e-4),
        (model.each::<External>().next().unwrap().load, 0.01),
    ];
    let nudged =
        changes.into_iter().fold(drive.clone(), |nudged, (input, change)| nudged.with(input, drive[input] + change));
    let (solved, predicted) = (start(&model, &nudged).1, solver.perturb(&model, &nudged, &state));
    assert!((solved.coordinates[ANTERIOR] - state.coordinates[ANTERIOR]).abs() > 1e-7);
    (0..6).for_each(|at| assert_near(predicted.coordinates[at], solved.coordinates[at], 1e-9));
    assert_near(predicted.reactions[0], solved.reactions[0], 1e-6);
}

#[test]
fn stability_is_judged_by_eigenvalues_and_not_by_definiteness() {
    let free = drive_with_free(&bodies(1), &Vec::from_iter(Coordinate::all(6)));
    let (mut random, mut system, mut seen) = (fastrand::Rng::with_seed(3), System::new(6), [0; 2]);
    for _ in 0..300 {
        let matrix = nalgebra::Matrix6::from_fn(|i, j| 1e4 * (random.f64() - 0.5) + if i == j { 6e3 } else { 0.0 });
        let tangent: Vec<_> = Coordinate::all(6)
            .flat_map(|i| Coordinate::all(6).map(move |j| matrix[(i.0, j.0)] * i.reach() * j.reach()))
            .collect();
        system.load(&tangent, &free);
        let stable = matrix.complex_eigenvalues().iter().all(|eigenvalue| eigenvalue.re > 0.0);
        assert_eq!(system.is_stable(0.0), stable);
        seen[usize::from(stable)] += usize::from((matrix + matrix.transpose()).cholesky().is_none());
    }
    assert!(seen[0] > 20 && seen[1] > 20, "{seen:?}");
}
