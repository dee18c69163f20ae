//! Fusions and carpectomy.

use std::sync::LazyLock;

use crate::common::{Csv, Folder};
use crate::{assert_within, position, rows, turn};

const OPERATIONS: [&str; 4] = ["intact", "four-corner fusion", "radioscapholunate fusion", "proximal row carpectomy"];

static SURGERY: LazyLock<Csv> = LazyLock::new(|| {
    let folder = Folder::new();
    let printed = folder.run(&["protocol", "wrist", "surgery", "--report", "report.html"]);
    let (table, summary) = (Csv::parse(&printed.stdout), printed.stderr);
    assert!(table.text("status").iter().all(|status| *status == "ok") && !summary.contains("warning"), "{summary}");
    assert!(summary.contains("Chan et al. 2024") && folder.read("report.html").contains("Range after surgery"));
    table
});

fn last(operation: &str, trial: &str, column: &str) -> f64 {
    SURGERY.numbers(column)[*rows(&SURGERY, &[("condition", operation), ("trial", trial)]).last().unwrap()]
}

/// Where the sweeps in flexion, extension, radial and ulnar deviation end, degrees.
fn ranges(operation: &str) -> [f64; 4] {
    let ways =
        [("flexion", "flexion"), ("extension", "flexion"), ("radial", "ulnar_deviation"), ("ulnar", "ulnar_deviation")];
    ways.map(|(trial, angle)| last(operation, trial, &format!("{angle}.value")).abs())
}

/// The directions are those of Chan et al. 2024, Pervaiz et al. 2009 and Huddleston et al. 2022.
#[test]
fn a_fusion_costs_motion_each_way_and_losing_a_bone_raises_the_pressure() {
    let [intact, four_corner, radial, carpectomy] = OPERATIONS;
    for fusion in [four_corner, radial] {
        assert!(
            ranges(fusion).into_iter().zip(ranges(intact)).all(|(own, whole)| 0.0 < own && own < whole),
            "{fusion}"
        );
    }
    for name in [four_corner, carpectomy] {
        let growth = |column| last(name, "grip", column) - last(intact, "grip", column);
        assert!(growth("forearm.area") < 0.0 && growth("forearm.peak_pressure") > 0.0, "{name}");
    }
}

/// Several are far from the published ranges: see `docs/validation.md`. The bound is one step of a sweep.
#[test]
fn pin_the_ranges_after_each_operation() {
    let pinned =
        [[67.5, 70.0, 17.5, 45.0], [35.0, 45.0, 12.5, 30.0], [20.0, 10.0, 10.0, 15.0], [90.0, 30.0, 42.5, 57.5]];
    for (operation, pinned) in OPERATIONS.into_iter().zip(pinned) {
        let found = ranges(operation);
        assert!(found.into_iter().zip(pinned).all(|(now, then)| (now - then).abs() < 2.6), "{operation}: {found:?}");
    }
}

/// The table of a sweep in which nothing dislocates, and its row in neutral. The first row, at 60° of extension, is
/// beyond a wrist whose midcarpal joint must do it all.
fn sweep(options: &str) -> (Csv, usize) {
    let words = ["protocol", "wrist", "range-of-motion", "--tension=5"].into_iter().chain(options.split(' '));
    let printed = Folder::new().run(&words.collect::<Vec<_>>());
    let table = Csv::parse(&printed.stdout);
    let mut seated = table.text("status").into_iter().skip(usize::from(options.contains("radius")));
    assert!(seated.all(|status| status == "ok"), "{options}: {}", printed.stderr);
    assert!(!printed.stderr.contains("warning"), "{options}: {}", printed.stderr);
    let neutral = rows(&table, &[("trial", "flexion")])[12];
    (table, neutral)
}

#[test]
#[ignore = "compiles the wrist six times"]
fn each_operation_is_one_command_and_sweeps_its_range() {
    let (intact, neutral) = sweep("--side=right");
    let (four_corner, _) = sweep("--remove=scaphoid --fuse=lunate,capitate,hamate,triquetrum");
    let (radial, _) = sweep("--fuse=radius,scaphoid,lunate");
    for (fused, bone) in [(&four_corner, "lunate"), (&four_corner, "triquetrum")] {
        assert!((turn(fused, bone, [neutral, 0]) - turn(fused, "capitate", [neutral, 0])).norm() < 0.01, "{bone}");
        let reach = |table| (position(table, bone, neutral) - position(table, "capitate", neutral)).norm();
        assert_within(reach(fused) - reach(&intact), -0.3..=0.3, bone);
    }
    for bone in ["scaphoid", "lunate"] {
        assert!(turn(&radial, bone, [neutral, 1]).norm() < 1e-6);
        assert!((position(&radial, bone, 1) - position(&intact, bone, neutral)).norm() < 0.5, "{bone}");
    }
    // As scanned it would be 28° further extended, with 60° between these two.
    let angle = |table: &Csv| table.numbers("measure.scapholunate_angle")[neutral];
    assert_within(angle(&radial) - angle(&intact), -3.0..=3.0, "the fused angle");

    let (carpectomy, _) = sweep("--remove=scaphoid,lunate,triquetrum");
    let (head, fossa) = (position(&carpectomy, "capitate", neutral), position(&intact, "lunate", neutral));
    assert!(
        (head.x - fossa.x).hypot(head.z - fossa.z) < 4.0,
        "the capitate is at {head}, and the lunate was at {fossa}"
    );
    assert!(carpectomy.numbers("contact.radius_capitate.force")[neutral] > 15.0);
}
