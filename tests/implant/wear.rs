//! Archard's law on a pin, a plate and a roller.

use std::f64::consts::{PI, TAU};

use jointfmu::Simulation;

use crate::common::Folder;
use crate::{BLOCK, LOAD, RADIUS, assert_within, get, in_both_modes, model, step};

/// In m³/(N·m), as `WEARING` gives it.
const FACTOR: f64 = 2e-16;
const WEARING: &str = "wear = 2e-7\n";
const PRESSED: [(&str, f64); 1] = [("superior.load", LOAD)];
const PLATE: &str = "plane = { centre = [0, 0, 0], normal = [0, -1, 0], radius = 40 }";
const PIN: &str = "centre = [0, 0, 0], normal = [0, 1, 0], radius = 6";

/// A ball of 20 mm radius about the flexion axis, on a plate that wears.
fn ball_on_plate() -> String {
    let ball = BLOCK.replace(PLATE, "sphere = { centre = [0, 0, 0], radius = 20 }");
    ball.replace("field_spacing = 2", "").replace(PIN, "centre = [0, -20, 0], normal = [0, 1, 0], radius = 20")
        + WEARING
}

fn volume(run: &Simulation) -> f64 {
    get(run, "contact.pad.wear_volume")
}

/// 60 mm of sliding.
fn reciprocate(run: &mut Simulation) {
    [0.01, -0.01, 0.01, 0.0].into_iter().for_each(|end| step(run, &[("anterior.target", end)], 0.5));
}

#[test]
fn a_pin_and_a_plate_lose_the_factor_times_load_times_distance() {
    let pin = model(&format!("{BLOCK}{WEARING}"), &["superior"]);
    for friction in [0.0, 0.04] {
        for mut run in in_both_modes(&pin, &[PRESSED[0], ("contact.pad.friction", friction)]) {
            assert_eq!(volume(&run), 0.0);
            reciprocate(&mut run);
            assert_within(volume(&run), FACTOR * LOAD * 0.06, 0.02, "the pin's volume");
            let depth = FACTOR * LOAD / (PI * RADIUS * RADIUS) * 0.06;
            assert_within(get(&run, "contact.pad.wear_depth"), depth, 0.02, "the pin's depth");
        }
    }
    for mut run in in_both_modes(&model(&ball_on_plate(), &["superior"]), &[PRESSED[0], ("contact.pad.friction", 0.04)])
    {
        reciprocate(&mut run);
        assert_within(volume(&run), FACTOR * LOAD * 0.06, 0.02, "the plate's volume");
    }
}

/// Without friction, points still slip by their depth over the radius, which is below 1 %.
#[test]
fn rolling_wears_next_to_nothing_beside_skidding() {
    let ball = model(&ball_on_plate(), &["superior"]);
    for friction in [0.0, 0.04] {
        let start = [PRESSED[0], ("contact.pad.friction", friction)];
        for (mut rolling, mut skidding) in in_both_modes(&ball, &start).into_iter().zip(in_both_modes(&ball, &start)) {
            step(&mut rolling, &[("flexion.target", 0.5), ("anterior.target", 0.02 * 0.5)], 1.0);
            step(&mut skidding, &[("flexion.target", 0.5)], 1.0);
            assert_within(volume(&skidding), FACTOR * LOAD * 0.01, 0.02, "skidding");
            let share = volume(&rolling) / volume(&skidding);
            println!("with friction {friction}, rolling wears {:.3} % as much", 100.0 * share);
            assert!(share < 0.01, "{share}");
        }
    }
}

/// A line has a ratio of zero, a circle one of a half, and a rectangle the share of its shorter sides.
#[test]
fn cross_shear_multiplies_the_factor() {
    let pin = model(&format!("{BLOCK}{WEARING}cross_shear = [[0, 0.1], [0.25, 3], [0.5, 4]]\n"), &["superior"]);
    let circle =
        (1..=60).map(|at| (TAU * f64::from(at) / 60.0).sin_cos()).map(|(sin, cos)| [5.0 * sin, 5.0 - 5.0 * cos]);
    for (name, corners, length, multiple) in [
        ("line", vec![[6.0, 8.0], [0.0, 0.0]], 20.0, 0.1),
        ("rectangle", vec![[14.0, 0.0], [14.0, 2.0], [0.0, 2.0], [0.0, 0.0]], 32.0, 1.55),
        ("circle", circle.collect(), TAU * 5.0, 4.0),
    ] {
        let [mut run, _] = in_both_modes(&pin, &[PRESSED[0], ("contact.pad.friction", 0.0)]);
        for [anterior, lateral] in corners {
            step(&mut run, &[("anterior.target", 1e-3 * anterior), ("lateral.target", 1e-3 * lateral)], 1.0);
        }
        assert_within(volume(&run), multiple * FACTOR * LOAD * 1e-3 * length, 0.02, name);
    }
}

#[test]
fn a_step_that_wears_through_fails_and_keeps_the_last_state() {
    let thin = BLOCK.replace("thickness = 4", "thickness = 0.1") + "wear = 0.5\n";
    for mut run in in_both_modes(&model(&thin, &["superior"]), &PRESSED) {
        step(&mut run, &[("anterior.target", 0.02)], 1.0);
        let before = volume(&run);
        run.set("anterior.target", -0.02).unwrap();
        let message = run.step(1.0).unwrap_err().to_string();
        assert!(message.contains("contact pad wore through its whole thickness"), "{message}");
        assert!(before > 0.0 && volume(&run) == before);
    }
}

#[test]
fn a_faulty_key_is_refused_with_its_line() {
    let (folder, good) = (Folder::new(), format!("{BLOCK}{WEARING}cross_shear = [[0, 1], [0.5, 2]]\n"));
    let lumped = "law = 'lumped'\nlumped = { stiffness = 200, exponent = 1.3, damping = 2, damping_exponent = 2 }";
    for (from, to, key, words) in [
        ("friction = 0.1", "friction = -0.1", "friction", "must be zero or more"),
        ("wear = 2e-7", "wear = -2e-7", "wear", "must be zero or more"),
        ("wear = 2e-7", "wear = 2.2", "wear", "polyethylene has about 2e-7"),
        ("wear = 2e-7", "", "cross_shear", "`wear`, which is missing"),
        ("[0.5, 2]", "[0.7, 2]", "cross_shear", "rise within 0 to 0.5"),
        ("[0.5, 2]", "[0.5, -2]", "cross_shear", "must be zero or more"),
        ("[\"plate\", \"pin\"]", "['pin', 'plate']", "wear", "name the insert second"),
        ("poisson = 0.46", lumped, "friction", "the lumped law"),
    ] {
        let text = good.replace(from, to);
        folder.write("model.toml", &text);
        let line = 1 + text.lines().position(|line| line.starts_with(key)).unwrap();
        let message = folder.fail(&["export", "model.toml"]);
        assert!(message.contains(&format!("model.toml:{line}: ")) && message.contains(words), "{to}: {message}");
    }
    let message = model(BLOCK, &[]).set("contact.pad.friction", -0.1).unwrap_err().to_string();
    assert!(message.contains("contact.pad.friction") && message.contains("at least 0"), "{message}");
}

#[test]
fn a_torus_covers_the_same_arc_of_the_scan_in_either_limb() {
    let torus = "torus = { centre = [0, 0, 0], axis = [0, 0, 1], towards = [0, -1, 0], radii = [20, 20], arc = [-60, 10], width = 12 }";
    let text = ball_on_plate().replace("sphere = { centre = [0, 0, 0], radius = 20 }", torus);
    for side in ["right", "left"] {
        let [mut run, _] = in_both_modes(&model(&text.replace("right", side), &[]), &[("superior.target", 0.1e-3)]);
        let mut force = |flexion| {
            step(&mut run, &[("flexion.target", flexion)], 1.0);
            get(&run, "contact.pad.fy")
        };
        // A ball in a foundation: π S R d²/b.
        assert_within(-force(0.5), PI * 463e6 * 0.54 / (1.46 * 0.08) * 0.02 * 1e-8 / 4e-3, 0.05, side);
        assert_eq!(force(-0.5), 0.0);
    }
}
