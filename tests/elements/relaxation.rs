//! A relaxing fibre against closed forms.

use std::f64::consts::{PI, TAU};

use nalgebra::{Matrix2, Vector2};

use crate::{Fmu, HANGER, assert_within};

const SHARES: [f64; 2] = [0.3, 0.2];
const TIMES: [f64; 2] = [2.0, 40.0];
/// Host steps from far below the first time constant to far above the second, each with the end of its run.
const STEPS: [&str; 4] =
    ["--step=0.01 --stop=3", "--step=1 --stop=100", "--step=30 --stop=300", "--step=1e4 --stop=2e4"];

/// Co-simulation of every kind, and then Model Exchange.
fn all_kinds(free: &[&str]) -> Vec<Fmu> {
    let exchange = [2, 3].map(|version| Fmu::new(HANGER, free, &format!("--fmi={version} --interface=me")));
    Fmu::each(HANGER, free).into_iter().chain(exchange).collect()
}

fn over_terms(term: impl Fn(f64, f64) -> f64) -> f64 {
    SHARES.into_iter().zip(TIMES).map(|(share, time)| term(share, time)).sum()
}

#[test]
fn a_held_stretch_relaxes_as_its_closed_form_at_any_step() {
    for fmu in all_kinds(&[]) {
        // In the toe, and past it.
        for ((stretch, first), steps) in
            [(3, 7.5), (13, 100.0)].into_iter().flat_map(|own| STEPS.map(|steps| (own, steps)))
        {
            let run = fmu.run(steps, &format!("time,superior.target [mm]\n0,-{stretch}\n"));
            for (time, force) in run.numbers("time").into_iter().zip(run.numbers("ligament.cord.force")) {
                let lost = over_terms(|share, own| share * (1.0 - (-time / own).exp()));
                assert_within(force, first * (1.0 - lost), 1e-9, &format!("{} {steps} at {time} s", fmu.kind));
            }
        }
    }
}

/// The elastic tension, per unit of a load that came on at time zero. The memories m obey T m′ = 1 + s·m − m.
fn creep(time: f64) -> f64 {
    let shares = Vector2::from(SHARES);
    let system = Matrix2::from_fn(|row, column| (shares[column] - f64::from(row == column)) / TIMES[row]);
    let last = Vector2::repeat(1.0 / (1.0 - shares.sum()));
    1.0 + shares.dot(&(last - (system * time).exp() * last))
}

#[test]
fn a_held_load_creeps_as_its_closed_form_at_any_step() {
    let mut worst = 0.0f64;
    for fmu in all_kinds(&["superior"]) {
        // The first stays in the toe, and the second is always past it.
        for (load, steps) in [5.0, 100.0].into_iter().flat_map(|load| STEPS.map(|steps| (load, steps))) {
            let run = fmu.run(steps, &format!("time,superior.load\n0,-{load}\n"));
            for (time, sunk) in run.numbers("time").into_iter().zip(run.numbers("superior.value")) {
                let elastic = 1e-3 * load * creep(time);
                let strain = if elastic < 0.03 { (0.12 * elastic).sqrt() } else { elastic + 0.03 };
                assert_within(-sunk, 100.0 * strain, 0.005, &format!("{} {steps} at {time} s", fmu.kind));
                worst = worst.max((sunk / (100.0 * strain) + 1.0).abs());
            }
        }
    }
    println!("the greatest error is {:.3} %", 100.0 * worst);
}

#[test]
fn a_load_that_comes_in_mid_run_creeps_from_the_start_of_its_step() {
    for fmu in Fmu::each(HANGER, &["superior"]) {
        let run = fmu.run("", "time,superior.load\n0,-100\n10,-100\n15,-200\n200,-200\n");
        for (row, time) in [(2, 15.0), (3, 200.0)] {
            let expected = 3.0 + 10.0 * (creep(time) + creep(time - 10.0));
            assert_within(-run.numbers("superior.value")[row], expected, 0.005, &fmu.kind);
        }
    }
}

#[test]
fn one_long_step_through_the_toe_feels_the_whole_way() {
    // The elastic tension is 30 (t/end)² N, so each memory lags it by a closed form.
    for (fmu, end) in all_kinds(&[]).iter().flat_map(|fmu| [1.0, 10.0, 500.0].map(|end| (fmu, end))) {
        let run = fmu.run("", &format!("time,superior.target [mm]\n0,0\n{end},-6\n"));
        let memory = |time: f64| 1.0 - 2.0 * time / end + 2.0 * (time / end).powi(2) * (1.0 - (-end / time).exp());
        let expected = 30.0 * (1.0 - over_terms(|share, time| share * memory(time)));
        assert_within(run.last("ligament.cord.force"), expected, 0.005, &format!("{} in {end} s", fmu.kind));
    }
}

#[test]
fn a_cycle_loses_the_work_of_its_closed_form() {
    let (period, rows, cycles) = (10.0, 200, 20);
    let row = |at: u32| {
        let phase = f64::from(at) / f64::from(rows);
        format!("{},{}\n", period * phase, -20.0 - 2.0 * (TAU * phase).sin())
    };
    let input = (0..=rows * cycles).map(row).fold("time,superior.target [mm]\n".to_owned(), |text, row| text + &row);
    let lag = |time: f64| TAU / period * time;
    let expected = PI * 10.0 * 2.0 * 2.0 * over_terms(|share, time| share * lag(time) / (1.0 + lag(time).powi(2)));
    for fmu in Fmu::each(HANGER, &[]) {
        let run = fmu.run("", &input);
        let (forces, places) = (run.numbers("ligament.cord.force"), run.numbers("superior.value"));
        let last = forces.len() - rows as usize..forces.len();
        let lost: f64 = last.map(|at| 0.5 * (forces[at] + forces[at - 1]) * (places[at - 1] - places[at])).sum();
        assert_within(lost, expected, 0.005, &fmu.kind);
    }
}

#[test]
fn a_relaxed_fibre_goes_slack_early_and_recovers() {
    for fmu in Fmu::each(HANGER, &[]) {
        let run = fmu.run("", "time,superior.target [mm]\n0,-13\n900,-13\n900.001,-7\n901,0\n2000,0\n2000.001,-13\n");
        let forces = run.numbers("ligament.cord.force");
        assert_eq!(forces[2..5], [0.0; 3], "a fibre cannot push");
        assert_within(forces[5], 100.0, 1e-3, &fmu.kind);
    }
}
