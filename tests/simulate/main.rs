//! `jointfmu simulate` and `jointfmu inspect`, on the tables that users give them.

#[path = "../common/mod.rs"]
mod common;

use common::{Csv, Folder, data};

const SLING: &str = include_str!("sling.toml");

fn sling() -> Folder {
    let folder = Folder::new();
    folder.write("sling.toml", SLING);
    folder
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{found:?} against {expected:?}");
}

#[test]
fn with_no_table_the_start_values_hold_for_a_second() {
    let folder = sling();
    let result = Csv::parse(&folder.run(&words("simulate sling.toml --set flexion.target=10deg")).stdout);
    assert_eq!((result.rows.len(), result.last("time [s]")), (101, 1.0));
    assert_eq!(result.numbers("flexion.value [deg]"), [10.0; 101]);
    assert_eq!(Csv::parse(&folder.run(&words("simulate sling.toml --stop 0")).stdout).rows.len(), 1);
}

#[test]
fn an_output_row_belongs_to_the_input_row_of_the_same_time() {
    let result = sling().simulate(&["sling.toml"], "time,flexion.target [deg]\n0.5,3\n0.6,7\n2,1\n");
    assert_eq!(result.numbers("time"), [0.5, 0.6, 2.0]);
    assert_eq!(result.numbers("flexion.value"), [3.0, 7.0, 1.0]);
}

#[test]
fn step_interpolates_and_stop_cuts_or_holds() {
    let run = |options| {
        let result = sling().simulate(&words(options), "time,flexion.target [deg]\n0,0\n0.5,5\n1,10\n");
        (result.numbers("time"), result.numbers("flexion.value"))
    };
    assert_eq!(run("sling.toml --step 0.4"), (vec![0.0, 0.4, 0.8, 1.0], vec![0.0, 4.0, 8.0, 10.0]));
    assert_eq!(run("sling.toml --stop 0.7"), (vec![0.0, 0.5, 0.7], vec![0.0, 5.0, 7.0]));
    assert_eq!(run("sling.toml --stop 2"), (vec![0.0, 0.5, 1.0, 1.5, 2.0], vec![0.0, 5.0, 10.0, 10.0, 10.0]));
    assert_eq!(run("sling.toml --step 0.1 --stop 0.3").0, [0.0, 0.1, 0.2, 0.3]);
}

#[test]
fn rows_with_no_time_are_load_cases_whose_order_does_not_matter() {
    let folder = sling();
    let forward = folder.simulate(&["sling.toml"], "trial,anterior.load\npull,80\npush,-80\n");
    let backward = folder.simulate(&["sling.toml"], "trial,anterior.load\npush,-80\npull,80\n");
    assert_eq!(forward.text("trial"), ["pull", "push"]);
    assert_eq!((&forward.rows[0], &forward.rows[1]), (&backward.rows[1], &backward.rows[0]));
    assert!(forward.numbers("anterior.value")[0] > forward.last("anterior.value") + 0.1);
}

#[test]
fn a_trial_that_turns_the_time_back_starts_afresh() {
    let table = "trial,time,anterior.load\na,0,0\na,0.01,50\nb,0,0\nb,0.01,50\n";
    let result = sling().simulate(&words("sling.toml --set quasi_static=false"), table);
    let positions = result.numbers("anterior.value");
    assert_eq!(positions[..2], positions[2..]);
    assert!(positions[1] > positions[0]);
}

#[test]
fn a_target_column_prescribes_its_coordinate_unless_told_otherwise() {
    let folder = sling();
    folder.write("in.csv", "anterior.target [mm]\n2\n");
    let held = folder.run(&words("simulate sling.toml --input in.csv"));
    assert!(held.stderr.contains("anterior is prescribed"));
    assert_eq!(Csv::parse(&held.stdout).last("anterior.value"), 2.0);
    let free = folder.run(&words("simulate sling.toml --input in.csv --set anterior.prescribed=false"));
    assert!(free.stderr.contains("anterior.target has no effect"));
    assert_eq!(Csv::parse(&free.stdout).last("anterior.reaction"), 0.0);
}

#[test]
fn a_switch_changes_at_its_row() {
    let table = "time,anterior.prescribed,anterior.target [mm]\n0,TRUE,2\n1,false,2\n";
    let reactions = sling().simulate(&words("sling.toml --step 0.5"), table).numbers("anterior.reaction");
    assert!(reactions[0] > 1.0 && reactions[1] > 1.0 && reactions[2] == 0.0, "{reactions:?}");
}

#[test]
fn tables_are_joined_over_the_time_that_they_share() {
    let folder = sling();
    folder.write("motion.mot", "inDegrees=yes\nendheader\ntime\tangle\thip\n0\t0\t1\n1\t-4\t1\n2\t-8\t1\n3\t-12\t1\n");
    folder.write("loads.csv", "time,anterior.load\n0.5,10\n2.5,50\n");
    let printed = folder.run(&words("simulate sling.toml -i motion.mot -i loads.csv --map flexion.target=-angle"));
    let result = Csv::parse(&printed.stdout);
    assert_eq!((result.numbers("flexion.value"), result.numbers("anterior.load")), (vec![4.0, 8.0], vec![20.0, 40.0]));
    assert!(printed.stderr.contains("hip"));
}

#[test]
fn a_result_in_either_format_is_an_input_that_gives_the_same_result() {
    let folder = sling();
    let first = folder.simulate(&["sling.toml"], "time,flexion.target [deg],anterior.load\n0,0,0\n1,10,40\n");
    for name in ["result.csv", "result.sto"] {
        folder.run(&["simulate", "sling.toml", "--input", "input.csv", "-o", name]);
        let again = folder.run(&["simulate", "sling.toml", "--input", name]);
        assert_eq!(Csv::parse(&again.stdout), first);
        assert!(again.stderr.contains("outputs are not fed"));
    }
}

#[test]
fn every_kind_of_fmu_gives_the_result_of_its_model() {
    let folder = sling();
    let run = |model| folder.simulate(&[model, "--cut", "front"], "time,anterior.load\n0,0\n1,40\n");
    let expected = run("sling.toml").numbers("anterior.value");
    for kind in ["--fmi 2", "--fmi 3", "--interface me"] {
        folder.run(&words(&format!("export sling.toml -o unit.fmu {kind}")));
        assert_close(&run("unit.fmu").numbers("anterior.value"), &expected, 1e-4);
    }
    assert!(folder.fail(&words("simulate unit.fmu --side left")).contains("side is fixed"));
}

#[test]
fn a_failed_step_names_its_row_and_leaves_the_old_output() {
    let folder = sling();
    folder.write("in.csv", "time,anterior.load\n0,0\n1,10\n2,1e9\n");
    folder.write("out.csv", "old");
    let message = folder.fail(&words("simulate sling.toml --input in.csv -o out.csv --report out.html"));
    assert!(
        message.contains("in.csv:4: the step to 2 s failed (--stop 1 gives") && message.contains("tibia"),
        "{message}"
    );
    assert_eq!(folder.read("out.csv"), "old");
    assert!(!folder.path("out.html").exists());
}

#[test]
fn what_cannot_be_meant_is_refused() {
    let folder = sling();
    for (table, options, cause) in [
        ("time,anterior.load\n0,0\n0,1\n", "", "in.csv:3: time must increase"),
        ("time,anterior.load\n0,0\n1,\n", "", "in.csv:3: anterior.load is empty"),
        ("time,gravity.y\n0,0\n1,-9\n", "", "gravity.y is fixed during a run"),
        ("time,knee_angle_r\n0,0\n", "", "no column is an input"),
        ("time,anterior.load\n0,0\n", " --set anterior.load=1", "is a column of the table"),
        ("time,anterior.load\n1,0\n", " --stop 0.5", "before the start"),
        ("time,anterior.load\n0,0\n1,0\n", " --step 1e-12", "steps at most"),
        ("time,anterior.load\n0,0\n", " --step -1", "above zero"),
        ("time,anterior.load\n0,0\n", " -o ./in.csv", "already uses this file"),
        ("time,anterior.load\n0,0\n", " --step 0,1", "with a decimal point"),
        ("time,anterior.load\n0,0\n", " -o out.xlsx", "written as .csv"),
        ("time,anterior.load\n0,0\n", " --report other.toml", "must end in .html"),
        ("time,anterior.load\n0,0\n", " --vtk in.csv", "a folder is needed"),
        ("time,anterior.load\n0,0\n", " --report none/out.html", "folder does not exist"),
    ] {
        folder.write("in.csv", table);
        let message = folder.fail(&words(&format!("simulate sling.toml --input in.csv{options}")));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_result_never_replaces_the_models_table_of_insertions() {
    let (folder, table) =
        (Folder::new(), "name,femur_x,femur_y,femur_z,tibia_x,tibia_y,tibia_z\nfront,50,0,0,10,0,0\n");
    folder.write("sling.toml", SLING.replace("fibres = [[[50, 0, 0], [10, 0, 0]]]", "table = 'knee.csv'"));
    folder.write("knee.csv", table);
    assert!(folder.fail(&words("simulate sling.toml -o knee.csv")).contains("already uses this file"));
    assert_eq!(folder.read("knee.csv"), table);
    assert!(folder.fail(&words("simulate knee.csv")).contains("this is a table"));
}

#[test]
fn inspect_shows_the_same_of_a_model_and_of_its_fmu() {
    let folder = sling();
    folder.run(&words("export sling.toml --fmi 3 --cut front"));
    let model = folder.run(&words("inspect sling.toml --cut front")).stdout;
    let fmu = folder.run(&words("inspect sling.fmu --report fmu.html")).stdout;
    assert!(["flexion.target", "front (cut)", "Initial pose"].iter().all(|part| model.contains(part)), "{model}");
    assert!(fmu.contains("FMI 3.0, co-simulation"));
    assert_eq!(model.split_once("Variables").unwrap().1, fmu.split_once("Variables").unwrap().1);
}

#[test]
fn inspect_draws_a_joint_that_does_not_settle() {
    let folder = sling();
    assert!(
        folder
            .run(&words("inspect sling.toml --set anterior.load=1e9 --report a.html"))
            .stderr
            .contains("does not settle")
    );
    assert!(folder.read("a.html").contains("its reference pose is shown"));
}

#[test]
#[ignore = "needs the research data"]
fn opensim_gait_files_load_with_no_editing() {
    let (motion, reaction) = (data("gait2392/subject01_walk1_ik.mot"), data("gait2392/knee_reaction.sto"));
    let maps = "--map flexion.target=-knee_angle_r --map tibia.load.fy=-knee_r_on_tibia_r_in_tibia_r_fy";
    let printed =
        Folder::new().run(&[&["simulate", "knee", "-i", &reaction, "-i", &motion], &words(maps)[..]].concat());
    let result = Csv::parse(&printed.stdout);
    assert_eq!(result.rows.len(), 79);
    assert_close(&[result.numbers("flexion.value")[0], result.numbers("tibia.load.fy")[0]], &[3.433, 650.272], 1e-3);
    let balance: Vec<_> = result.numbers("tibia.wrench.fy").iter().map(|force| -force).collect();
    assert_close(&balance, &result.numbers("tibia.load.fy"), 0.01);
    assert!(printed.stderr.contains("pelvis_tilt") && printed.stderr.contains("knee_r_on_tibia_r_in_tibia_r_px"));
}

#[test]
#[ignore = "needs the research data"]
fn tables_that_also_hold_measurements_run_as_they_are() {
    let folder = Folder::new();
    for file in
        ["knee-denver/laxity-robot.csv", "knee-lenhart/jam-passive-flexion.csv", "knee-lenhart/jam-stored-poses.csv"]
    {
        let printed = folder.run(&["simulate", "knee", "--input", &data(file)]);
        let (given, result) = (Csv::read(data(file)), Csv::parse(&printed.stdout));
        assert_close(&result.numbers("flexion.value"), &given.numbers("flexion.target"), 1e-9);
        for name in given.headings.iter().map(|heading| heading.split(" [").next().unwrap()) {
            let is_fed = name.ends_with(".target") || name.ends_with(".load") || name == "time" || name == "trial";
            assert!(is_fed || printed.stderr.contains(name), "{file}: nothing was said of {name}");
        }
    }
}
