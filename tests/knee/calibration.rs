//! `jointfmu calibrate`, on data whose true parameters are known.

use toml_edit::DocumentMut;

use crate::{Csv, FREE, Folder, coarse_knee, column, largest, protocol, research, rows, words};

/// A cell of the table of fitted parameters.
#[track_caller]
fn parameter(folder: &Folder, name: &str, heading: &str) -> String {
    rows(&Csv::read(folder.path("out/parameters.csv")), &[("parameter", name)]).text(heading)[0].to_owned()
}

#[track_caller]
fn fitted(folder: &Folder, name: &str) -> f64 {
    parameter(folder, name, "after").parse().unwrap()
}

/// Writes `data.csv`: the loads of a laxity protocol, and the poses that a rig with these offsets would read.
fn measure(folder: &Folder, options: &str, offsets: [f64; 5]) {
    let table = protocol(folder, &format!("knee.toml laxity --force 150 --varus 10 --torque 6 {options}"));
    let loads = ["superior.load", "anterior.load", "varus.load", "internal_rotation.load"];
    let inputs = ["flexion.target"].into_iter().chain(loads).map(|name| column(&table, name));
    let poses = FREE.into_iter().zip(offsets).map(|(name, by)| column(&table, name).iter().map(|at| at + by).collect());
    let columns: Vec<Vec<f64>> = inputs.chain(poses).collect();
    let pose_names =
        FREE.iter().enumerate().map(|(at, name)| format!("{name} [{}]", if at < 2 { "deg" } else { "mm" }));
    let mut text =
        format!("trial,flexion.target [deg],{},{}\n", loads.join(","), pose_names.collect::<Vec<_>>().join(","));
    for (row, trial) in table.text("trial").into_iter().enumerate() {
        text += &columns.iter().fold(trial.to_owned(), |line, column| format!("{line},{}", column[row]));
        text.push('\n');
    }
    folder.write("data.csv", text);
}

#[test]
fn parameters_and_offsets_that_made_synthetic_data_are_recovered() {
    let truth =
        [("ACL_am", 5000.0, -0.08), ("PCL_al", 7000.0, -0.02), ("LCL_a", 3000.0, 0.0), ("sMCL_a", 3000.0, 0.03)];
    let set = truth.map(|(name, stiffness, strain)| {
        format!("--set ligament.{name}.stiffness={stiffness} --set ligament.{name}.reference_strain={strain}")
    });
    let offsets = [2.0, -3.0, 0.5, 1.5, -1.0];
    let folder = coarse_knee();
    measure(&folder, &format!("--angles 0,30,60,90 {}", set.join(" ")), offsets);
    println!("{}", folder.run(&words("calibrate knee.toml --data data.csv --folds 0 -o out")).stdout);

    let written: DocumentMut = folder.read("out/model.toml").parse().unwrap();
    for (name, stiffness, strain) in truth {
        let found = ["stiffness", "reference_strain"].map(|key| written["ligament"][name][key].as_float().unwrap());
        println!("{name}: {found:?} against {stiffness} and {strain}");
        assert!((found[0] / stiffness - 1.0).abs() < 0.02 && (found[1] - strain).abs() < 1e-3);
        assert_eq!(parameter(&folder, &format!("ligament.{name}.reference_strain"), "determined"), "yes");
    }
    for (name, offset) in FREE.into_iter().zip(offsets) {
        assert!((fitted(&folder, &name.replace("value", "offset")) - offset).abs() < 0.02, "{name}");
    }
    // Unless it is asked for, the model that is written has no offsets.
    let replayed = Csv::parse(&folder.run(&words("simulate out/model.toml --input data.csv")).stdout);
    let data = Csv::read(folder.path("data.csv"));
    assert!((column(&data, FREE[0])[3] - column(&replayed, FREE[0])[3] - offsets[0]).abs() < 0.02);
}

#[test]
fn left_out_and_weightless_trials_do_not_steer_the_fit_and_idle_parameters_are_named() {
    let folder = coarse_knee();
    measure(&folder, "--angles 60,90 --set ligament.PCL_al.reference_strain=-0.03", [0.0; 5]);
    let weighted = folder.read("data.csv").replacen('\n', ",weight\r", 1).replace('\n', ",\n").replace('\r', "\n");
    folder.write("data.csv", weighted + "weightless,90,50,-150,0,0,,,,-20,,0\nwild,90,50,-150,0,0,,,,-20,,\n");
    let options = "--fit PCL_al.ref --fit mCAP --hold-out wild --no-offsets --folds 2 --report out/page.html";
    let printed = folder.run(&words(&format!("calibrate knee.toml --data data.csv -o out {options}"))).stdout;
    assert!((fitted(&folder, "ligament.PCL_al.reference_strain") + 0.03).abs() < 1e-4, "{printed}");
    assert!(printed.contains("does not determine (2 of 3):\n  stiffness of mCAP_p\n"), "{printed}");

    let trials = Csv::read(folder.path("out/trials.csv"));
    let (drawer, wild) =
        (rows(&trials, &[("trial", "posterior-90"), ("output", FREE[3])]), rows(&trials, &[("trial", "wild")]));
    let error = |table: &Csv, name: &str| (table.last(name) - table.last("measured")).abs();
    assert!(error(&drawer, "before") > 0.5 && error(&drawer, "cross_validated") < 0.01);
    assert!(wild.text("use") == ["held out"] && error(&wild, "after") > 10.0);
    assert!(folder.read("out/page.html").contains("Laxity limits: anterior"));
}

#[test]
fn data_that_asks_for_tight_ligaments_does_not_get_them_past_the_limit() {
    let folder = coarse_knee();
    measure(&folder, "--angles 0,90 --set ligament.ACL_pl.reference_strain=0.15", [0.0; 5]);
    let peak_tension = |options: &str| {
        folder.run(&words(&format!("calibrate knee.toml --data data.csv --fit ACL_pl.ref --folds 0 -o out{options}")));
        largest(protocol(&folder, "out/model.toml passive-flexion").numbers("ligament.ACL_pl.force"))
    };
    let [guarded, free] = ["", " --passive-limit 1000"].map(peak_tension);
    assert!(guarded < 100.0 && free > 130.0, "{guarded} N and {free} N");
}

#[test]
fn any_parameter_can_be_fitted_and_is_written_into_the_model() {
    let folder = coarse_knee();
    let restraint = "\n[restraint.rig]\ncoordinate = 'internal_rotation'\nstiffness = 0.1\n";
    folder.write("knee.toml", folder.read("knee.toml") + restraint);
    let truth = [
        ("femur.placement.x", 1.5, "mm"),
        ("contact.medial.modulus", 9.0, "MPa"),
        ("restraint.rig.positive_stiffness", 0.2, "N.m/deg"),
    ];
    let set = truth.map(|(name, value, unit)| format!("--set {name}={value}{unit}"));
    measure(&folder, &format!("--angles 0,60 --compression 400 {}", set.join(" ")), [0.0; 5]);
    let options = "--fit femur.placement.x --fit medial.modulus --fit positive --no-offsets --folds 0";
    folder.run(&words(&format!("calibrate knee.toml --data data.csv {options} --passive-limit 1000 -o out")));
    for (name, value, _) in truth {
        assert!((fitted(&folder, name) / value - 1.0).abs() < 0.01, "{name}: {}", fitted(&folder, name));
    }
    let replayed = Csv::parse(&folder.run(&words("simulate out/model.toml --input data.csv")).stdout);
    let [degrees, millimetres] = crate::apart(&replayed, &Csv::read(folder.path("data.csv")));
    assert!(degrees < 0.02 && millimetres < 0.02, "{}", folder.read("out/model.toml"));
}

#[test]
fn the_documented_command_reproduces_the_built_in_knee() {
    let folder = Folder::new();
    research::start(&folder.path("start")).unwrap();
    folder.write("targets.csv", include_str!("../../models/knee-targets.csv"));
    let options = "--fit reference_strain --fit CL --no-offsets --folds 0";
    folder.run(&words(&format!("calibrate start/model.toml --data targets.csv {options} -o out")));
    let shipped: DocumentMut = research::BUILT_IN.parse().unwrap();
    let found = Csv::read(folder.path("out/parameters.csv"));
    let estimates = found.numbers("after").into_iter().zip(found.numbers("deviation"));
    for (name, (value, deviation)) in found.text("parameter").into_iter().zip(estimates) {
        let path: Vec<_> = name.split('.').collect();
        let shipped = shipped[path[0]][path[1]][path[2]].as_float().unwrap();
        // The cost is nearly flat where the targets say little, so rounding decides just where a descent ends.
        assert!((value - shipped).abs() < 0.25 * deviation, "{name}: {value} against {shipped}");
    }
    assert_eq!(found.rows.len(), 30);
}

#[test]
fn bad_data_gets_a_clear_error_and_nothing_is_written_or_lost() {
    let folder = coarse_knee();
    let good = "trial,anterior.load,anterior.value [mm]\na,100,3\n";
    for (data, options, expected) in [
        ("trial,anterior.load\na,100\n", "", "nothing to match"),
        ("trial,reference,anterior.value [mm]\na,b,3\n", "", "reference b must be the label"),
        ("anterior.value [mm],weight\n3,-1\n", "", "a weight is negative"),
        ("superior.load,anterior.value [mm]\n1e6,3\n", " --fit ACL_am.ref", "no trial has an equilibrium"),
        (good, " --fit XCL", "--fit XCL"),
        (good, " --hold-out a", "leaves no trial"),
        (good, " --folds 1", "--folds must be"),
    ] {
        folder.write("data.csv", data);
        let message = folder.fail(&words(&format!("calibrate knee.toml --data data.csv -o out{options}")));
        assert!(message.contains(expected) && !folder.path("out").exists(), "{message}");
    }
    folder.write("model.toml", "mine");
    assert!(folder.fail(&words("calibrate knee.toml --data data.csv -o .")).contains("would be lost"));
    assert_eq!(folder.read("model.toml"), "mine");
}

#[test]
fn a_bound_pulls_only_while_it_is_broken_and_can_move_an_insertion() {
    let folder = coarse_knee();
    let fit = |bounds: &str, options: &str| {
        let head =
            "flexion.target [deg],superior.load,anterior.load,anterior.value.least [mm],anterior.value.most [mm]";
        folder.write("data.csv", format!("{head}\n60,50,150,{bounds}\n"));
        folder.run(&words(&format!(
            "calibrate knee.toml --data data.csv --no-offsets --folds 0 --starts 1 -o out {options}"
        )));
        let run = folder.simulate(&["out/model.toml"], "flexion.target [deg],superior.load,anterior.load\n60,50,150\n");
        column(&run, "anterior.value")[0]
    };
    let free = fit("-20,20", "--fit ACL_am.stiffness");
    assert!((fitted(&folder, "ligament.ACL_am.stiffness") / 8047.0 - 1.0).abs() < 0.01);
    let moved = fit(&format!("-20,{}", free - 1.0), "--fit lCAP_p.stiffness --insertions ACL_am");
    assert!((moved - (free - 1.0)).abs() < 0.2, "from {free} to {moved} mm");
}
