//! The built-in knee's motion does not depend on how a host steps it.

use crate::common::ACCURACY;
use crate::{Csv, Folder, apart, column, words};

/// Flexes from 0° to 90° under 50 N in `duration`, and returns the rows at whole multiples of `every`.
fn flexion(duration: f64, options: &str, every: f64) -> Csv {
    let input = format!("time,flexion.target [deg],superior.load\n0,0,50\n{duration},90,50\n");
    let run = Folder::new().simulate(&words(&format!("knee {options}")), &input);
    assert!((column(&run, "flexion.value")[run.rows.len() - 1] - 90.0).abs() < 1e-6);
    let times = run.numbers("time");
    let kept = run.rows.into_iter().zip(times).filter(|(_, time)| (time / every - (time / every).round()).abs() < 1e-6);
    Csv { rows: kept.map(|(row, _)| row).collect(), ..run }
}

/// Degrees and millimetres. Each of two equilibria balances to 10⁻⁶ N, which is 10⁻⁵ mm even at 100 N/m, a tenth of a
/// slack knee's stiffness. A rotation counts at an arm of 25 mm.
const STATIC: [f64; 2] = [2.0 * 1e-5 / 25.0 * crate::DEGREES, 2.0 * 1e-5];

#[track_caller]
fn assert_agree(first: &Csv, second: &Csv, rows: usize, bounds: [f64; 2]) {
    let [degrees, millimetres] = apart(first, second);
    println!("apart by {degrees:.1e} deg and {millimetres:.1e} mm");
    assert!(first.rows.len() == rows && degrees < bounds[0] && millimetres < bounds[1]);
}

#[test]
fn one_step_to_90_degrees_lands_where_ninety_do() {
    assert_agree(&flexion(90.0, "--step 90", 90.0), &flexion(90.0, "--step 1", 90.0), 2, STATIC);
}

#[test]
fn a_slow_dynamic_run_agrees_with_the_quasi_static_one() {
    let [still, moving] = ["--step 2", "--step 2 --set quasi_static=false"].map(|options| flexion(180.0, options, 2.0));
    assert_agree(&still, &moving, 91, ACCURACY);
}

#[test]
fn dynamic_runs_at_1_ms_and_10_ms_agree() {
    let [fine, coarse] =
        [0.001, 0.01].map(|step| flexion(1.0, &format!("--step {step} --set quasi_static=false"), 0.01));
    assert_agree(&fine, &coarse, 101, ACCURACY);
    assert!(apart(&coarse, &flexion(1.0, "--step 0.01", 0.01))[0] > ACCURACY[0], "the run must be fast enough to lag");
}
