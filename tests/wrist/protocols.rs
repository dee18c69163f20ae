//! The four protocols, and the motion that they show. The pins hold the wrist to the targets of its own fit.

use crate::common::{ACCURACY, Csv, Folder, data};
use crate::{BONES, assert_within, position, rows, turn};

/// Each load case, the coordinate that it moves, and the least that it must reach.
const LOAD_CASES: [(&str, &str, f64); 4] = [
    ("ulnar deviation", "ulnar_deviation.value", 20.0),
    ("radial deviation", "ulnar_deviation.value", -8.0),
    ("extension", "flexion.value", -35.0),
    ("flexion", "flexion.value", 35.0),
];

/// A protocol's table, in which nothing may have dislocated, and its summary.
fn protocol(folder: &Folder, arguments: &[&str]) -> (Csv, String) {
    let printed = folder.run(&[&["protocol"], arguments].concat());
    let table = Csv::parse(&printed.stdout);
    assert!(table.text("status").iter().all(|status| *status == "ok"), "{}", printed.stderr);
    (table, printed.stderr)
}

/// The numbers on the summary's first line with this label.
#[track_caller]
fn figures(summary: &str, label: &str) -> Vec<f64> {
    let line = summary.lines().find_map(|line| line.strip_prefix(&format!("  {label}  ")));
    line.unwrap_or_else(|| panic!("no {label} in {summary}")).split_whitespace().flat_map(str::parse).collect()
}

/// How deep a bone and a path are inside a bone at the end of a load case, mm.
fn depths(summary: &str, case: &str) -> [f64; 2] {
    figures(summary, case)[4..].try_into().unwrap()
}

fn assert_load_cases_pass(table: &Csv, summary: &str) {
    for (case, coordinate, least) in LOAD_CASES {
        let &[.., before, end] = &rows(table, &[("trial", case), ("condition", "loaded")])[..] else { panic!() };
        assert_eq!([before, end].map(|row| table.numbers("time")[row]), [1.0, 3.0]);
        assert_within(table.numbers(coordinate)[end] / least, 1.0..=2.2, case);
        assert!(
            BONES.iter().all(|bone| turn(table, bone, [before, end]).norm() < ACCURACY[0]),
            "{case} has not settled"
        );
        let [bone, path] = depths(summary, case);
        assert!(bone == 0.0 && path <= 1.0, "{summary}");
    }
}

#[test]
fn pin_the_load_cases_reach_their_postures_and_settle_with_nothing_inside_a_bone() {
    let folder = Folder::new();
    let (table, summary) = protocol(&folder, &["wrist", "tendon-loads", "--report", "report.html"]);
    assert_load_cases_pass(&table, &summary);
    assert!(folder.read("report.html").contains("Tendon loads: ulnar deviation"));

    let cut = rows(&table, &[("condition", "scapholunate cut")])[0];
    let apart = (position(&table, "scaphoid", cut) - position(&table, "lunate", cut)).norm();
    assert_within(figures(&summary, "scapholunate cut")[4] - apart, -0.006..=0.006, "the summary's distance");
}

#[test]
fn paths_that_do_not_slide_cut_through_bone() {
    let folder = Folder::new();
    folder.run(&["new", "wrist", "."]);
    folder.write("model.toml", folder.read("model.toml").replace("\nwraps", "\n# wraps"));
    let summary = folder.run(&["protocol", "model.toml", "tendon-loads"]).stderr;
    assert!(LOAD_CASES.iter().any(|(case, ..)| figures(&summary, case).get(5) > Some(&1.5)), "{summary}");
}

#[test]
fn pin_the_proximal_row_takes_its_share_of_flexion_and_tilts_in_deviation() {
    let (table, _) = protocol(&Folder::new(), &["wrist", "range-of-motion"]);
    for tension in ["0.5 N", "5 N"] {
        let sweep = rows(&table, &[("condition", tension), ("trial", "flexion")]);
        let angles: Vec<_> = sweep.iter().map(|&row| table.numbers("flexion.value")[row]).collect();
        assert_eq!([angles[0], angles[12], angles[24]], [-60.0, 0.0, 60.0]);
        for (&row, angle) in sweep.iter().zip(angles).filter(|(_, angle)| angle.abs() >= 15.0) {
            let share = |bone| turn(&table, bone, [sweep[12], row]).z / turn(&table, "capitate", [sweep[12], row]).z;
            assert_within(share("scaphoid"), 0.55..=0.95, &format!("the scaphoid's share at {angle}°, {tension}"));
            assert_within(share("lunate"), 0.3..=0.7, &format!("the lunate's share at {angle}°, {tension}"));
        }
        let sweep = rows(&table, &[("condition", tension), ("trial", "deviation")]);
        assert_eq!([0, 4, 10].map(|at| table.numbers("ulnar_deviation.value")[sweep[at]]), [-20.0, 0.0, 30.0]);
        for bone in &BONES[..3] {
            assert_within(turn(&table, bone, [sweep[4], sweep[0]]).z, 5.0..=25.0, "flexion in radial deviation");
            assert_within(turn(&table, bone, [sweep[4], sweep[10]]).z, -35.0..=-10.0, "flexion in ulnar deviation");
        }
    }
}

#[test]
fn pin_the_proximal_row_moves_least_in_the_plane_of_the_dart_throw() {
    let (table, _) = protocol(&Folder::new(), &["wrist", "dart-throw", "--tension", "5"]);
    for bone in &BONES[..3] {
        let share = |trial: &str| {
            let sweep = rows(&table, &[("trial", trial)]);
            let ends = [sweep[0], sweep[sweep.len() - 1]];
            turn(&table, bone, ends).norm() / turn(&table, "capitate", ends).norm()
        };
        let in_plane = |plane: &i32| share(&format!("plane {plane}"));
        let stillest = (0..180).step_by(15).min_by(|a, b| in_plane(a).total_cmp(&in_plane(b))).unwrap();
        assert!([30, 45].contains(&stillest), "the {bone} is stillest in plane {stillest}");
        assert!([0, 90, 150].iter().all(|plane| share("dart throw") < 0.7 * in_plane(plane)), "{bone}");
    }
}

#[test]
fn slack_length_and_stiffness_matter_and_gravity_hardly_does() {
    let (table, summary) = protocol(&Folder::new(), &["wrist", "sensitivity"]);
    let row = |condition, case| rows(&table, &[("condition", condition), ("trial", case)])[0];
    let extension = |condition| -table.numbers("flexion.value")[row(condition, "extension")];
    for [tighter, looser] in [["slack -2 %", "slack +2 %"], ["stiffness +50 %", "stiffness -50 %"]] {
        assert!(extension(tighter) + 1.0 < extension("as given") && extension("as given") + 1.0 < extension(looser));
    }
    assert_within(figures(&summary, "gravity palmar")[1], 0.01..=1.0, "the turn under gravity");

    // Equation 4.1 is the RMS of fifteen components of position.
    let squares = |case| {
        let shift =
            |bone| position(&table, bone, row("slack +2 %", case)) - position(&table, bone, row("as given", case));
        ["scaphoid", "lunate", "triquetrum", "capitate", "hamate"].map(|bone| shift(bone).norm_squared())
    };
    let worst =
        LOAD_CASES.iter().map(|(case, ..)| (squares(case).iter().sum::<f64>() / 15.0).sqrt()).fold(0.0, f64::max);
    assert_within(figures(&summary, "slack +2 %")[2] - worst, -0.006..=0.006, "the error by equation 4.1");
}

#[test]
fn a_protocol_refuses_loads_that_it_would_ignore() {
    let fail = |arguments: &[&str]| Folder::new().fail(&[&["protocol", "wrist"], arguments].concat());
    assert!(fail(&["dart-throw", "--set", "tendon.FCR.force=3"]).contains("--tension"));
    assert!(fail(&["sensitivity", "--tension", "3"]).contains("takes no --tension"));
    assert!(fail(&["dart-throw", "--force", "100"]).contains("only a knee takes --angles"));
}

#[test]
#[ignore = "needs the research data"]
fn the_scanned_meshes_work_in_place_of_the_fits() {
    let folder = Folder::new();
    folder.run(&["new", "wrist", "."]);
    let mut model: toml::Table = folder.read("model.toml").parse().unwrap();
    for (name, surface) in model["surface"].as_table_mut().unwrap() {
        let surface = surface.as_table_mut().unwrap();
        if surface.remove("harmonics").is_some() {
            surface.insert("mesh".into(), data(&format!("wrist-ucdavis/bones/{name}.ply")).into());
        }
    }
    folder.write("model.toml", model.to_string());
    let (table, summary) = protocol(&folder, &["model.toml", "tendon-loads"]);
    println!("{summary}");
    assert_load_cases_pass(&table, &summary);
}
