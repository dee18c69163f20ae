//! The knees against the research data.

use crate::common::data;
use crate::{
    Csv, DIRECTIONS, FREE, Folder, column, largest, protocol, research, rollback_in_slack_flexion, rows, words,
};

const ROBOT: &str = "knee-denver/laxity-robot.csv";

/// Calibrates the Denver specimen into `out`, and returns what that printed.
fn calibrate_denver(folder: &Folder, options: &[&str]) -> String {
    research::denver(data("").as_ref(), &folder.path("denver")).unwrap();
    let command = words("calibrate denver/model.toml --write-offsets --folds 0 -o out --data");
    let printed = folder.run(&[&command[..], &[&data(ROBOT)], options].concat()).stdout;
    println!("{printed}");
    printed
}

/// RMS errors along the load in each of the `DIRECTIONS`, over the trials with `label` in their names: of the written
/// model, and of the mean under the same load at the other angles.
fn errors(folder: &Folder, label: &str) -> [[f64; 2]; 3] {
    let measured = Csv::read(data(ROBOT));
    let model = Csv::parse(&folder.run(&["simulate", "out/model.toml", "--input", &data(ROBOT)]).stdout);
    let trials = measured.text("trial");
    let load = |row: usize| trials[row].split('-').next().unwrap();
    DIRECTIONS.map(|(name, one, other)| {
        let [ours, theirs] = [&model, &measured].map(|table| column(table, name));
        let mean_of_others = |row: usize| {
            let others = Vec::from_iter((0..trials.len()).filter(|&own| own != row && load(own) == load(row)));
            others.iter().map(|&own| theirs[own]).sum::<f64>() / others.len() as f64
        };
        let loaded = (0..trials.len()).filter(|&row| [one, other].contains(&load(row)) && trials[row].contains(label));
        let rms = |predict: &dyn Fn(usize) -> f64| {
            let squares = Vec::from_iter(loaded.clone().map(|row| (predict(row) - theirs[row]).powi(2)));
            (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
        };
        let errors = [rms(&|row| ours[row]), rms(&mean_of_others)];
        println!("{name}: {errors:.2?}");
        errors
    })
}

#[test]
#[ignore = "needs the research data"]
fn the_denver_knee_fits_its_laxity_better_than_a_mean_and_rolls_back_further_on_the_lateral_side() {
    let folder = Folder::new();
    let printed = calibrate_denver(&folder, &[]);
    assert!(errors(&folder, "").iter().all(|[model, mean]| model < mean));
    let passes = printed.split("The fit cost ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    assert!((1..=200).contains(&passes.parse::<u32>().unwrap()));
    // As in living knees: Johal et al. 2005.
    let [medial, lateral] = rollback_in_slack_flexion(&folder, "out/model.toml");
    assert!(lateral > medial.abs());
}

/// A mean of the trials on either side is hard to beat here, so the bounds are only what the model has reached.
#[test]
#[ignore = "needs the research data"]
fn pin_the_denver_knees_errors_in_the_trials_at_60_degrees_that_its_fit_left_out() {
    let folder = Folder::new();
    calibrate_denver(&folder, &["--hold-out", "-60"]);
    let [anterior, varus, rotation] = errors(&folder, "-60").map(|[model, _]| model);
    assert!(anterior <= 3.0 && varus <= 1.5 && rotation <= 4.0, "{anterior} mm, {varus} and {rotation} deg");
}

#[test]
#[ignore = "needs the research data"]
fn pin_the_built_in_knee_has_the_denver_total_laxity_within_30_per_cent() {
    let measured = Csv::read(data(ROBOT));
    let model = Csv::parse(&Folder::new().run(&["simulate", "knee", "--input", &data(ROBOT)]).stdout);
    for (name, one, other) in DIRECTIONS {
        // The specimen has no valgus trial at 60°.
        for angle in [0, 60, 90].into_iter().filter(|&angle| (other, angle) != ("valgus", 60)) {
            let end = |table, sense: &str| column(&rows(table, &[("trial", &format!("{sense}-{angle}"))]), name)[0];
            let [ours, theirs] = [&model, &measured].map(|table| end(table, one) - end(table, other));
            println!("{one}-{other} at {angle}: {ours:.1} against {theirs:.1}");
            assert!((ours / theirs - 1.0).abs() < 0.3);
        }
    }
}

#[test]
#[ignore = "needs the research data"]
fn pin_the_built_in_knee_stays_seated_through_a_stride() {
    let [motion, loads] = ["subject01_walk1_ik.mot", "knee_reaction.sto"].map(|file| data(&format!("gait2392/{file}")));
    let maps = ["fy", "mx"].map(|part| format!("--map=tibia.load.{part}=-knee_r_on_tibia_r_in_tibia_r_{part}"));
    let command = words("simulate knee --map=flexion.target=-knee_angle_r");
    let run = Folder::new().run(&[&command[..], &["--input", &loads, "--input", &motion, &maps[0], &maps[1]]].concat());
    let run = Csv::parse(&run.stdout);
    let [varus, rotation, lateral, anterior] = std::array::from_fn(|at| largest(column(&run, FREE[at])));
    println!(
        "at most {varus:.1} deg varus, {rotation:.1} deg rotation, {lateral:.1} mm lateral, {anterior:.1} mm anterior"
    );
    assert!(run.rows.len() > 70 && largest(run.numbers("tibia.wrench.fy")) > 3000.0);
    assert!(varus < 10.0 && rotation < 25.0 && lateral < 10.0 && anterior < 12.0);
}

#[test]
#[ignore = "needs the research data"]
fn the_fitted_surfaces_give_the_laxity_of_the_meshes() {
    let folder = Folder::new();
    research::lenhart(data("").as_ref(), &folder.path("lenhart")).unwrap();
    let [fitted, meshes] = ["knee", "lenhart/model.toml"].map(|model| protocol(&folder, &format!("{model} laxity")));
    // What `calibrate` counts as one error in measured laxity, so that no experiment could tell the two apart.
    for (name, bound) in FREE.into_iter().zip([0.3, 0.9, 0.5, 0.2, 0.5]) {
        let gap = largest(column(&fitted, name).into_iter().zip(column(&meshes, name)).map(|(a, b)| a - b));
        println!("{name}: apart by {gap:.2}");
        assert!(gap < bound, "{name}");
    }
}
