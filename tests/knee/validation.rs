//! The figures of `docs/knee-validation.md` that need the research data.

use crate::common::data;
use crate::{
    Csv, DIRECTIONS, Folder, apart, assert_flexes_like_a_knee, column, largest, protocol, research, rows, words,
};

const ROBOT: &str = "knee-denver/laxity-robot.csv";

/// Calibrates the Denver specimen into `out`, and returns what that printed.
fn calibrate_denver(folder: &Folder, options: &[&str]) -> String {
    research::denver(data("").as_ref(), &folder.path("denver")).unwrap();
    let command = words("calibrate denver/model.toml --folds 0 -o out --data");
    let printed = folder.run(&[&command[..], &[&data(ROBOT)], options].concat()).stdout;
    println!("{printed}");
    printed
}

/// The written model's RMS error along the load in each of the `DIRECTIONS`, over the trials with `label` in
/// their names. It is run as an FMU, and the reported offsets are added.
fn errors(folder: &Folder, label: &str) -> [f64; 3] {
    let (measured, parameters) = (Csv::read(data(ROBOT)), Csv::read(folder.path("out/parameters.csv")));
    let model = Csv::parse(&folder.run(&["simulate", "out/model.toml", "--input", &data(ROBOT)]).stdout);
    DIRECTIONS.map(|(name, one, other)| {
        let offset = rows(&parameters, &[("parameter", &name.replace("value", "offset"))]).last("after");
        let is_loaded = |trial: &str| (trial.starts_with(one) || trial.starts_with(other)) && trial.contains(label);
        let pairs = column(&model, name).into_iter().zip(column(&measured, name)).zip(measured.text("trial"));
        let squares: Vec<_> =
            pairs.filter(|own| is_loaded(own.1)).map(|((a, b), _)| (a + offset - b).powi(2)).collect();
        (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
    })
}

#[test]
#[ignore = "needs the research data"]
fn the_denver_knee_fits_its_laxity_in_under_200_passes_and_flexes_like_a_knee() {
    let folder = Folder::new();
    let printed = calibrate_denver(&folder, &[]);
    let [anterior, varus, rotation] = errors(&folder, "");
    assert!(anterior <= 1.5 && varus <= 1.0 && rotation <= 2.0, "{anterior} mm, {varus} and {rotation} deg");
    let passes = printed.split("The fit cost ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    assert!((1..=200).contains(&passes.parse::<u32>().unwrap()));
    assert_flexes_like_a_knee(&folder, "out/model.toml");
}

#[test]
#[ignore = "needs the research data"]
fn the_denver_knee_predicts_its_trials_at_60_degrees_without_seeing_them() {
    let folder = Folder::new();
    calibrate_denver(&folder, &["--hold-out", "-60"]);
    let [anterior, varus, rotation] = errors(&folder, "-60");
    assert!(anterior <= 3.0 && varus <= 1.5 && rotation <= 4.0, "{anterior} mm, {varus} and {rotation} deg");
}

#[test]
#[ignore = "needs the research data"]
fn the_built_in_knee_has_the_denver_total_laxity_within_30_per_cent() {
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
fn the_built_in_knee_stays_seated_through_a_stride() {
    let [motion, loads] = ["subject01_walk1_ik.mot", "knee_reaction.sto"].map(|file| data(&format!("gait2392/{file}")));
    let maps = ["fy", "mx"].map(|part| format!("--map=tibia.load.{part}=-knee_r_on_tibia_r_in_tibia_r_{part}"));
    let command = words("simulate knee --map=flexion.target=-knee_angle_r");
    let run = Folder::new().run(&[&command[..], &["--input", &loads, "--input", &motion, &maps[0], &maps[1]]].concat());
    let run = Csv::parse(&run.stdout);
    let [varus, rotation, lateral, anterior] = std::array::from_fn(|at| largest(column(&run, crate::FREE[at])));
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
    let [degrees, millimetres] = apart(&fitted, &meshes);
    println!("apart by {degrees:.2} deg and {millimetres:.2} mm");
    assert!(degrees < 3.0 && millimetres < 1.0);
}
