//! Calibration to measured bone poses.

use nalgebra::{Matrix2, Vector2};

use crate::common::{ACCURACY, Csv, Folder, data};
use crate::rows;

const ANGLES: [&str; 2] = ["flexion", "ulnar_deviation"];
const HEADINGS: &str = "pose,bone,r00,r01,r02,r10,r11,r12,r20,r21,r22,tx,ty,tz\n";

/// A pose with the bones as they were scanned: 28° extended and 20° ulnar of neutral.
fn scanned() -> String {
    let bones = ["scaphoid", "lunate", "triquetrum", "capitate", "hamate"];
    HEADINGS.to_owned() + &bones.map(|bone| format!("scan,{bone},1,0,0,0,1,0,0,0,1,0,0,0\n")).concat()
}

#[test]
#[ignore = "the fit takes half a minute"]
fn fitted_tendon_forces_hold_the_free_wrist_in_the_measured_pose() {
    let folder = Folder::new();
    folder.write("poses.csv", scanned().replace(",0,0,0\n", ",,,\n"));
    let options = ["--data", "poses.csv", "--unknown", "tendon", "-o", "fitted", "--report", "report.html"];
    folder.run(&[&["calibrate", "wrist", "--fit", "ulna.placement.x"], &options[..]].concat());
    let trials = Csv::read(folder.path("fitted/trials.csv"));
    let fitted = rows(&trials, &[("model", "fitted")])[0];
    assert!(trials.numbers("position_error")[fitted].is_nan(), "only rotations were given");
    assert!(folder.read("report.html").contains("rigid carpus"));

    let columns = Vec::from_iter(trials.headings.iter().filter(|name| name.starts_with("tendon.")).cloned());
    let forces = Vec::from_iter(columns.iter().map(|name| trials.numbers(name)[fitted].to_string()));
    let (columns, forces) = (columns.join(","), forces.join(","));
    let pose = Vector2::from(ANGLES.map(|angle| trials.numbers(angle)[fitted]));
    assert!((pose - Vector2::new(-28.0, 20.0)).amax() < 0.5, "the scan's posture is {pose}");
    let read = |run: &Csv, what: &str, row: usize| {
        Vector2::from(ANGLES.map(|angle| run.numbers(&format!("{angle}.{what}"))[row]))
    };

    // The moments that hold the pose, and one that is a tenth of a degree further in each angle.
    let targets = "flexion.target [deg],ulnar_deviation.target [deg]";
    let near = [pose, pose + 0.1 * Vector2::x(), pose + 0.1 * Vector2::y()];
    let near = near.map(|own| format!("{},{},{forces}\n", own.x, own.y)).concat();
    let held = folder.simulate(&["fitted"], &format!("{targets},{columns}\n{near}"));
    let moments = [0, 1, 2].map(|row| read(&held, "reaction", row));
    // The fit counts 0.003 N·m as one standard error.
    assert!(moments[0].amax() < 3.0 * 0.003, "it takes {} N.m to hold the pose", moments[0]);

    // Let go, it moves as far as its stiffness gives way to those moments. From neutral it would end elsewhere.
    let stiffness = Matrix2::from_columns(&[1, 2].map(|at| (moments[at] - moments[0]) / 0.1));
    let expected = pose - stiffness.try_inverse().unwrap() * moments[0];
    let row = |(time, is_held): (f64, u8)| format!("{time},{is_held},{is_held},{},{},{forces}\n", pose.x, pose.y);
    let steps = [(0.0, 1), (0.1, 0), (3.0, 0)].map(row).concat();
    let switches = "flexion.prescribed,ulnar_deviation.prescribed";
    let end = read(&folder.simulate(&["fitted"], &format!("time,{switches},{targets},{columns}\n{steps}")), "value", 2);
    println!("{:.4?} N.m; from {pose:.2?} to {end:.2?}, where {expected:.2?} is expected", moments[0]);
    assert!((end - expected).amax() < ACCURACY[0]);
}

#[test]
fn named_parameters_are_fitted_to_bone_poses_in_place_of_the_anatomy() {
    let folder = Folder::new();
    folder.write("poses.csv", scanned());
    folder.run(&["calibrate", "wrist", "--data", "poses.csv", "--fit", "ulna.placement", "-o", "fitted"]);
    let found = Csv::read(folder.path("fitted/parameters.csv"));
    assert_eq!(found.text("parameter"), ["x", "y", "z", "rx", "ry", "rz"].map(|axis| format!("ulna.placement.{axis}")));
    let written = folder.read("fitted/model.toml");
    let (same, added) = written.split_once("[parameters]").unwrap();
    assert_eq!(same.trim(), include_str!("../../models/wrist.toml").trim());
    let value: f64 = added.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert!(value != 0.0 && (1e3 * value - found.numbers("after")[0]).abs() < 1e-6, "{added}");
}

#[test]
fn a_faulty_table_of_poses_is_refused_with_its_place() {
    let (folder, good) = (Folder::new(), scanned());
    let faults = [
        (good.replace("scan,lunate,1,", "scan,lunate,2,"), "poses.csv:3: r00 to r22 are not a rotation"),
        (good.replace("hamate", "hamatum"), "pose scan has no row for the hamate"),
        (good.replace("1,0,0,0\n", "1,900,0,0\n"), "moves the scaphoid by 900 mm"),
    ];
    for (table, wanted) in faults {
        folder.write("poses.csv", table);
        let message = folder.fail(&["calibrate", "wrist", "--data", "poses.csv", "-o", "fitted"]);
        assert!(message.contains(wanted), "{message}");
        assert!(!folder.path("fitted").exists());
    }
}

/// The fit starts from ligaments that have seen no pose, as that of the built-in wrist did. Every pose that it leaves
/// out counts, though a rigid carpus wins one of them. Volunteer 2 has no positions of its own.
#[test]
#[ignore = "needs the research data"]
fn long_the_poses_that_a_fit_left_out_are_together_predicted_better_than_by_a_rigid_carpus() {
    let (folder, start) = (Folder::new(), include_str!("../../models/wrist-start.toml"));
    let (shapes, _) = include_str!("../../models/wrist.toml").split_once(start.lines().next().unwrap()).unwrap();
    folder.write("start.toml", shapes.to_owned() + start);
    let unseen = ["--hold-out", "radial", "--hold-out", "volunteer 2", "--folds", "0"];
    let poses = data("wrist-ucdavis/poses.csv");
    let summary = folder.run(&[&["calibrate", "start.toml", "--data", &poses, "-o", "fitted"], &unseen[..]].concat());
    println!("{}", summary.stdout);

    let trials = Csv::read(folder.path("fitted/trials.csv"));
    assert_eq!(rows(&trials, &[("model", "fitted")]).len(), 2);
    for pose in ["volunteer 1 neutral", "volunteer 1 ulnar_deviation"] {
        let error = |model| trials.numbers("orientation_error")[rows(&trials, &[("pose", pose), ("model", model)])[0]];
        assert!(error("fitted") < error("before"), "the fit does not approach {pose}");
    }
    let (left_out, radial) = (rows(&trials, &[("model", "held out")]), "volunteer 1 radial_deviation");
    assert_eq!(left_out.len(), 4);
    let own = rows(&trials, &[("pose", radial), ("model", "held out")]);
    for (error, rows) in [("orientation_error", left_out), ("position_error", own)] {
        let squares = |name: &str| rows.iter().map(|&row| trials.numbers(name)[row].powi(2)).sum::<f64>();
        assert!(squares(error) < squares(&format!("rigid_{error}")), "{error}");
    }
}
