//! Fusions and carpectomy.

use crate::common::{Csv, Folder};
use crate::{assert_within, position, rows, turn};

#[test]
fn each_operation_has_a_range_and_a_smaller_contact_than_the_intact_wrist() {
    let folder = Folder::new();
    let printed = folder.run(&["protocol", "wrist", "surgery", "--report", "report.html"]);
    let (table, summary) = (Csv::parse(&printed.stdout), printed.stderr);
    assert!(table.text("status").iter().all(|status| *status == "ok") && !summary.contains("warning"), "{summary}");
    assert!(summary.contains("Chan et al. 2024") && folder.read("report.html").contains("Range after surgery"));
    let last = |name, trial, column| {
        table.numbers(column)[*rows(&table, &[("condition", name), ("trial", trial)]).last().unwrap()]
    };
    let arc = |name| last(name, "flexion", "flexion.value") - last(name, "extension", "flexion.value");
    assert_within(arc("four-corner fusion") / arc("intact"), 0.4..=0.8, "the arc after four-corner fusion");
    assert_within(arc("radioscapholunate fusion") / arc("intact"), 0.2..=0.7, "the arc after radioscapholunate fusion");
    let (carpectomy, peak) = ("proximal row carpectomy", "forearm.peak_pressure");
    assert!(
        last(carpectomy, "flexion", "flexion.value") >= 39.0 && last(carpectomy, "extension", "flexion.value") <= -29.9
    );
    assert!(last(carpectomy, "grip", peak) > last("intact", "grip", peak));
    for name in ["four-corner fusion", carpectomy] {
        assert!(last(name, "grip", "forearm.area") < last("intact", "grip", "forearm.area"), "{name}");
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
