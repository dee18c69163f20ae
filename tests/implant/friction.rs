//! Coulomb's law on a block.

use std::f64::consts::PI;

use jointfmu::{Model, SavedState, Simulation};

use crate::common::Folder;
use crate::{BLOCK, COORDINATES, LOAD, RADIUS, assert_within, get, in_both_modes, model, step};

const FRICTION: f64 = 0.1;
const PRESSED: [(&str, f64); 1] = [("superior.load", LOAD)];

#[test]
fn a_sliding_block_drags_by_the_coefficient_times_its_load_and_against_its_motion() {
    for mut run in in_both_modes(&model(BLOCK, &["superior"]), &PRESSED) {
        step(&mut run, &[("anterior.target", 3e-3), ("lateral.target", -4e-3)], 1.0);
        assert_within(get(&run, "anterior.reaction"), 0.6 * FRICTION * LOAD, 0.02, "sliding force, forwards");
        assert_within(get(&run, "lateral.reaction"), -0.8 * FRICTION * LOAD, 0.02, "sliding force, sideways");
        assert_within(get(&run, "contact.pad.fx"), -0.6 * FRICTION * LOAD, 0.02, "the contact's own output");

        step(&mut run, &[("contact.pad.friction", 0.3), ("internal_rotation.target", 0.5)], 1.0);
        let torque = 2.0 / 3.0 * 0.3 * LOAD * RADIUS;
        assert_within(get(&run, "internal_rotation.reaction"), torque, 0.02, "spinning torque");
    }
}

/// The layer gives by τh/G before it slides, so the loop is a parallelogram.
#[test]
fn the_work_lost_in_a_loop_matches_its_closed_form() {
    const AMPLITUDE: f64 = 0.1e-3;
    let give = FRICTION * LOAD / (PI * RADIUS * RADIUS) * 4e-3 / (463e6 / (2.0 * 1.46));
    for mut run in in_both_modes(&model(BLOCK, &["superior"]), &PRESSED) {
        let (mut work, mut last) = (0.0, [0.0; 2]);
        for at in 1..=250 {
            step(&mut run, &[("anterior.target", AMPLITUDE * (PI * f64::from(at) / 100.0).sin())], 0.01);
            let now = ["anterior.value", "anterior.reaction"].map(|name| get(&run, name));
            work += f64::from(at > 50) * (now[0] - last[0]) * 0.5 * (now[1] + last[1]);
            last = now;
        }
        assert_within(work, 4.0 * FRICTION * LOAD * (AMPLITUDE - give), 0.02, "work in a loop");
    }
}

/// Gravity on a slope of this gradient.
fn slope(gradient: f64) -> [(&'static str, f64); 2] {
    let (sin, cos) = gradient.atan().sin_cos();
    [("gravity.x", 9.81 * sin), ("gravity.y", 9.81 * cos)]
}

#[test]
fn a_block_on_a_slope_stays_for_a_day_and_slides_once_it_is_too_steep() {
    let block = model(BLOCK, &["superior", "anterior", "lateral"]);
    for run in &mut in_both_modes(&block, &slope(0.95 * FRICTION)) {
        let start = get(run, "anterior.value");
        [1e-3, 1.0, 864.0].into_iter().flat_map(|duration| [duration; 100]).for_each(|own| step(run, &[], own));
        assert!(start.abs() < 1e-6 && (get(run, "anterior.value") - start).abs() < 1e-12, "it crept");
    }
    let tilted = |gradient: f64, is_static: bool| {
        let mut block = block.clone();
        let modes = [("quasi_static", f64::from(is_static)), ("start_settled", 0.0)];
        slope(gradient).into_iter().chain(modes).for_each(|(name, value)| block.set(name, value).unwrap());
        block.start()
    };
    let has_left = |run: Simulation| get(&run, "anterior.value") > 0.03;
    assert!(tilted(1.05 * FRICTION, true).map_or_else(|error| error.to_string().contains("dislocat"), has_left));

    let (mut sliding, [along, across]) = (tilted(2.0 * FRICTION, false).unwrap(), slope(2.0 * FRICTION));
    (0..20).for_each(|_| step(&mut sliding, &[], 0.005));
    let way = 0.5 * (along.1 - FRICTION * across.1) * 0.1 * 0.1;
    assert_within(get(&sliding, "anterior.value"), way, 0.02, "way down the slope");
}

#[test]
fn a_load_that_swings_below_the_limit_does_not_walk_the_block() {
    for mut run in in_both_modes(&model(BLOCK, &["superior", "anterior"]), &PRESSED) {
        let mut swing = || {
            (0..20).for_each(|at| {
                step(&mut run, &[("anterior.load", 20.0 - 20.0 * (0.1 * PI * f64::from(at)).cos())], 0.05);
            });
            get(&run, "anterior.value")
        };
        let ends: Vec<_> = (0..10).map(|_| swing()).collect();
        assert!((ends[9] - ends[0]).abs() < 1e-9, "{ends:?}");
    }
}

#[test]
fn rollback_replays_friction_and_wear_bit_for_bit() {
    let knee = Model::load("replaced-knee").unwrap();
    let bend = |run: &mut Simulation, angles: [f64; 3]| {
        angles.into_iter().for_each(|angle| step(run, &[("flexion.target", angle)], 0.02));
        (0..knee.variables().len()).map(|at| run.get(at).unwrap().to_bits()).collect::<Vec<_>>()
    };
    for (mut run, mut other) in in_both_modes(&knee, &PRESSED).into_iter().zip(in_both_modes(&knee, &[])) {
        bend(&mut run, [0.02, 0.04, 0.06]);
        let (saved, first) = (run.save(), bend(&mut run, [0.08, 0.1, 0.07]));
        assert!(get(&run, "contact.medial.wear_volume") > 0.0);
        run.restore(&saved).unwrap();
        assert_ne!(bend(&mut run, [0.04, 0.02, 0.07]), first, "the way there matters");
        run.restore(&saved).unwrap();
        assert_eq!(bend(&mut run, [0.08, 0.1, 0.07]), first);
        other.restore(&SavedState::from_bytes(&saved.to_bytes()).unwrap()).unwrap();
        assert_eq!(bend(&mut other, [0.08, 0.1, 0.07]), first);
    }
}

#[test]
fn zero_friction_takes_no_increments_and_keeps_no_history() {
    let block = model(BLOCK, &["superior"]);
    let cost = |friction| {
        let [mut run, _] = in_both_modes(&block, &[PRESSED[0], ("contact.pad.friction", friction)]);
        step(&mut run, &[("anterior.target", 1.4e-3)], 1.0);
        (get(&run, "solver.iterations"), run.save().to_bytes().len(), get(&run, "anterior.reaction"))
    };
    let [(evaluations, bytes, drag), rough] = [0.0, FRICTION].map(cost);
    assert!(evaluations <= 2.0 && rough.0 > 6.0, "{evaluations} and {rough:?}");
    assert!(bytes + 300 * 24 < rough.1 && drag.abs() < 1e-6, "{bytes} and {rough:?}");
}

#[test]
fn every_kind_of_fmu_has_friction_and_wear() {
    let folder = Folder::new();
    folder.write("model.toml", format!("{BLOCK}wear = 2e-7\n"));
    let held: Vec<_> = COORDINATES[..5].iter().map(|name| format!("--set={name}.prescribed=true")).collect();
    for kind in ["--fmi=2", "--fmi=3", "--interface=me"] {
        let words = ["export", "model.toml", "-o", "block.fmu", kind, "--set=superior.load=500"];
        folder.run(&words.into_iter().chain(held.iter().map(String::as_str)).collect::<Vec<_>>());
        let run = folder.simulate(&["block.fmu"], "time,anterior.target [mm]\n0,0\n1,10\n2,0\n");
        assert_within(run.last("anterior.reaction"), -FRICTION * LOAD, 0.02, kind);
        assert_within(run.last("contact.pad.wear_volume"), 2e-7 * LOAD * 0.02, 0.02, kind);
    }
}
