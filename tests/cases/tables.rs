//! Tables in and out, and what a run tells of itself.

use crate::common::Csv;
use crate::{Folder, copy_of, run, words};

#[test]
fn opensim_and_matlab_files_keep_their_units() {
    let folder = copy_of("tables");
    for (options, angles, note) in [
        ("old-header.mot --map flexion.target=-knee_angle_r", [1.5, 2.0], ""),
        ("matlab.csv", [2.0, 3.0], ""),
        ("repeated-time.sto --map flexion.target=-knee_angle_r", [10.0, 20.0], "repeated-time.sto:10: dropped a row"),
    ] {
        let (found, messages) = run(&folder, &format!("simulate knee -i {options}"));
        assert_eq!(found.numbers("flexion.value [deg]"), angles);
        assert!(messages.contains(note), "{messages}");
    }
}

#[test]
fn a_missing_sample_is_never_a_zero() {
    let folder = copy_of("tables");
    let table = folder.read("lost-sample.csv");
    for (row, name) in [("NaN,50.5", "flexion.target"), (",50.5", "flexion.target"), ("30,#N/A", "superior.load")] {
        folder.write("data.csv", table.replace("NaN,50.5", row));
        let message = folder.fail(&words("calibrate toy.toml --data data.csv --folds 0 -o c"));
        assert!(message.contains(&format!("data.csv:2: {name} has no value")), "{message}");
    }
}

#[test]
fn trials_and_labels_read_back_from_either_format() {
    let folder = copy_of("tables");
    for (input, result) in [("two-trials.csv", "r.sto"), ("labels.csv", "r.sto"), ("labels.csv", "r.csv")] {
        let (first, _) = run(&folder, &format!("simulate knee -i {input}"));
        folder.run(&["simulate", "knee", "-i", input, "-o", result]);
        let (again, _) = run(&folder, &format!("simulate knee -i {result}"));
        assert_eq!(
            (again.text("trial"), again.text("flexion.value")),
            (first.text("trial"), first.text("flexion.value"))
        );
    }
    assert_eq!(Csv::read(folder.path("r.csv")).text("trial")[..4], ["'=1+1", "'+2+3", "'-varus", "'@SUM(1)"]);
}

#[test]
fn good_load_cases_are_kept_when_one_fails() {
    let folder = copy_of("tables");
    folder.run(&words("export knee"));
    for subject in ["knee", "knee.fmu"] {
        let message =
            folder.fail(&words(&format!("simulate {subject} -i one-failed-case.csv -o r.csv --report r.html")));
        assert!(message.contains("one-failed-case.csv:3: trial too much") && message.contains("1 of 3"), "{message}");
        let found = Csv::read(folder.path("r.csv"));
        assert_eq!(
            (found.text("status"), found.text("flexion.value")),
            (vec!["ok", "failed", "ok"], vec!["30", "", "60"])
        );
        // It names the load that was reached, and then the one that was asked for.
        let (_, reached) = message.split_once("anterior.load = ").unwrap();
        assert!(reached.split(' ').next().unwrap().parse::<f64>().unwrap() < 25_000.0, "{message}");
        assert!(reached.contains("on the way to anterior.load = 50000.0 N"), "{message}");
    }
}

#[test]
fn a_step_that_fails_in_motion_gives_the_time_that_it_reached() {
    let folder = copy_of("tables");
    folder.write("in.csv", "time,anterior.load\n5,0\n7,50000\n");
    let message = folder.fail(&words("simulate knee -i in.csv --set quasi_static=false"));
    assert!(message.contains("It stopped at t = 5.0"), "{message}");
}

#[test]
fn a_jump_is_told_of_and_counted_and_steady_motion_is_not() {
    let folder = copy_of("tables");
    folder.run(&words("export knee"));
    folder.run(&words("export knee --interface me --fmi 3 -o exchange.fmu"));
    for subject in ["knee", "knee.fmu", "exchange.fmu"] {
        let (found, warnings) = run(&folder, &format!("simulate {subject} -i knee-snap.csv"));
        assert_eq!(found.numbers("solver.jumps")[..4], [0.0, 0.0, 1.0, 1.0], "{subject}");
        assert!(warnings.contains("at t = 2 s the joint jumped") && warnings.contains("13.9 deg"), "{warnings}");
    }
    let steady = folder.simulate(
        &["knee"],
        "time,flexion.target [deg],anterior.load,superior.load\n0,0,0,50\n1,90,0,50\n2,30,134,50\n3,30,-134,50\n",
    );
    assert_eq!(steady.last("solver.jumps"), 0.0);
}

#[test]
fn a_load_case_that_a_ramp_answers_otherwise_says_so() {
    let (folder, loads) = (Folder::new(), "tibia.load.fy,tibia.load.fx,tibia.load.fz,tibia.load.mx,tibia.load.my");
    folder.write("case.csv", format!("flexion.target [deg],{loads}\n44,280,-38,-19,-7.8,-1.2\n"));
    folder
        .write("ramp.csv", format!("time,flexion.target [deg],{loads}\n0,44,50,0,0,0,0\n1,44,280,-38,-19,-7.8,-1.2\n"));
    let [(case, warnings), (ramp, none)] =
        ["case", "ramp"].map(|name| run(&folder, &format!("simulate knee -i {name}.csv")));
    let [case, ramp] = [case, ramp].map(|own| own.last("internal_rotation.value"));
    assert!(warnings.contains(&format!("is {case:.1} deg, but {ramp:.1} deg if it is posed first")), "{warnings}");
    assert!(ramp - case > 15.0 && !none.contains("two equilibria"), "{none}");

    folder.write("plain.csv", "flexion.target [deg],superior.load,anterior.load\n30,50,134\n");
    assert!(!run(&folder, "simulate knee -i plain.csv").1.contains("two equilibria"));
}

#[test]
fn a_snap_in_motion_is_counted_once() {
    let folder = copy_of("tables");
    let (found, warnings) =
        run(&folder, "simulate knee -i knee-snap.csv --step 0.01 --stop 3 --set quasi_static=false");
    let jumps = found.numbers("solver.jumps");
    assert_eq!([jumps[100], jumps[120], jumps[300]], [0.0, 1.0, 1.0], "{warnings}");
    let flexed = "time,flexion.target [deg],superior.load\n0,0,50\n1,120,50\n";
    assert_eq!(folder.simulate(&words("knee --step 0.01 --set quasi_static=false"), flexed).last("solver.jumps"), 0.0);
}

#[test]
fn a_cut_joint_is_not_called_intact() {
    let folder = copy_of("tables");
    for protocol in ["laxity", "resection --ligaments PCL"] {
        let printed = folder.run(&words(&format!("protocol knee {protocol} --angles 30 --force 5 --cut ACL")));
        assert!(Csv::parse(&printed.stdout).text("condition").iter().all(|condition| condition.starts_with("ACL cut")));
        assert!(printed.stderr.contains("ACL cut") && !printed.stderr.contains("intact"), "{}", printed.stderr);
    }
}

#[test]
fn too_many_load_cases_are_refused() {
    let folder = copy_of("tables");
    folder.write("many.csv", format!("anterior.load\n{}", "1\n".repeat(500_001)));
    assert!(folder.fail(&words("simulate toy.toml -i many.csv")).contains("past the limit of 500000"));
}
