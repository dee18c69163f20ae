//! Calibration to measured bone poses.

use crate::common::{Csv, Folder, data};
use crate::{assert_within, rows};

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
    assert_within(trials.numbers("orientation_error")[fitted], 0.0..=8.0, "the error of the fitted pose");
    assert!(trials.numbers("position_error")[fitted].is_nan(), "only rotations were given");
    assert!(folder.read("report.html").contains("rigid carpus"));

    let columns = Vec::from_iter(trials.headings.iter().filter(|name| name.starts_with("tendon.")).cloned());
    let forces = Vec::from_iter(columns.iter().map(|name| trials.numbers(name)[fitted].to_string()));
    // The wrist is let go in the pose. From neutral the same forces lead to another equilibrium.
    let [flexion, ulnar] = ["flexion", "ulnar_deviation"].map(|angle| trials.numbers(angle)[fitted]);
    let held = "flexion.prescribed,ulnar_deviation.prescribed,flexion.target [deg],ulnar_deviation.target [deg]";
    let row =
        |(time, is_held): (f64, u8)| format!("{time},{is_held},{is_held},{flexion},{ulnar},{}\n", forces.join(","));
    let steps = [(0.0, 1), (0.1, 0), (3.0, 0)].map(row).concat();
    let free = folder.simulate(&["fitted"], &format!("time,{held},{}\n{steps}", columns.join(",")));
    for (angle, about) in [("flexion", -28.0), ("ulnar_deviation", 20.0)] {
        let measured = trials.numbers(angle)[fitted];
        assert_within(measured - about, -1.0..=1.0, angle);
        assert_within(free.last(&format!("{angle}.value")) - measured, -1.0..=1.0, angle);
    }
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

/// The fit starts from ligaments that have seen no pose, as that of the built-in wrist did.
#[test]
#[ignore = "needs the research data"]
fn a_pose_that_the_fit_never_saw_is_predicted_far_better_than_by_a_rigid_carpus() {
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
        assert!(error("fitted") < 0.5 * error("before"), "the fit does not approach {pose}");
    }
    let radial = rows(&trials, &[("pose", "volunteer 1 radial_deviation"), ("model", "held out")])[0];
    for error in ["position_error", "orientation_error"] {
        let ratio = trials.numbers(error)[radial] / trials.numbers(&format!("rigid_{error}"))[radial];
        assert_within(ratio, 0.0..=0.6, error);
    }
}
