//! The exported wrist, through its C interface. The pins hold it to the targets of its own fit.

use std::sync::LazyLock;

use crate::common::{Csv, Folder};
use crate::{BONES, TENDONS, assert_within, cells, position, tendon_columns, turn};

const LOAD_CASES: [[f64; 5]; 4] =
    [[0.5, 0.5, 9.0, 0.5, 9.0], [5.0, 9.0, 0.5, 8.0, 0.5], [14.0, 0.5, 6.0, 0.5, 0.5], [0.5, 0.5, 0.5, 10.0, 10.0]];
const RESTS: [f64; 3] = [0.0, 0.5, 10.0];

/// Compiling the model costs more than any run here, so it is done once.
pub static FMU: LazyLock<String> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/wrist.fmu");
    Folder::new().run(&["export", "wrist", "-o", path]);
    path.to_owned()
});

fn simulate(input: &str) -> Csv {
    Folder::new().simulate(&[&FMU], input)
}

/// A row for each flexion, ulnar deviation and force in every tendon.
fn held(cases: &[[f64; 3]]) -> String {
    let rows = cases.iter().map(|&[flexion, ulnar, force]| format!("{flexion},{ulnar},{}\n", cells([force; 5])));
    format!("flexion.target [deg],ulnar_deviation.target [deg],{}\n{}", tendon_columns(), rows.collect::<String>())
}

#[test]
fn pin_the_wrist_rests_near_neutral_with_every_bone_seated() {
    let rest = simulate(&format!("{}\n{}", tendon_columns(), RESTS.map(|force| cells([force; 5])).join("\n")));
    let joints = "radius_scaphoid radius_lunate scaphoid_capitate lunate_capitate lunate_triquetrum triquetrum_hamate \
                  scaphoid_trapezoid capitate_hamate capitate_trapezoid trapezoid_trapezium";
    for joint in joints.split_whitespace() {
        let forces = rest.numbers(&format!("contact.{joint}.force"));
        assert!(forces.iter().all(|&force| force > 0.1), "{joint} carries {forces:?} N");
    }
    for (row, most) in [3.0, 3.0, 12.0].into_iter().enumerate() {
        for angle in ["flexion.value", "ulnar_deviation.value"] {
            assert_within(rest.numbers(angle)[row], -most..=most, angle);
        }
    }
}

#[test]
fn pin_every_bone_returns_to_its_rest_pose_after_each_load_case() {
    for rest in RESTS {
        let forces = [[rest; 5]].into_iter().chain(LOAD_CASES.into_iter().flat_map(|load| [load, [rest; 5]]));
        let rows: String = forces.enumerate().map(|(row, own)| format!("{},{}\n", 3 * row, cells(own))).collect();
        let run = simulate(&format!("time,{}\n{rows}", tendon_columns()));
        for back in [2, 4, 6, 8] {
            assert!(turn(&run, "capitate", [0, back - 1]).norm() > 15.0, "the load moves the wrist");
            for bone in BONES {
                let what = format!("the {bone}'s drift at {rest} N in row {back}");
                assert_within(turn(&run, bone, [0, back]).norm(), 0.0..=0.5, &what);
                assert_within((position(&run, bone, back) - position(&run, bone, 0)).norm(), 0.0..=0.1, &what);
            }
        }
    }
}

#[test]
fn pin_the_scaphoid_carries_most_of_a_100_newton_grip() {
    let grip = simulate(&held(&[[0.0, 0.0, 20.0]]));
    let force = |contact: &str| grip.last(&format!("contact.{contact}.force"));
    let radius = force("radius_scaphoid") + force("radius_lunate");
    let forearm = radius + force("ulna_lunate") + force("ulna_triquetrum") + force("ulna_pisiform");
    assert_within(force("radius_scaphoid") / radius, 0.5..=0.8, "the share of the radius's load");
    assert_within(force("radius_scaphoid") / forearm, 0.5..=0.8, "the share of the forearm's load");
    assert!(force("ulna_lunate") > 2.0, "the triangular fibrocartilage bears load");
}

#[test]
fn pin_cutting_the_scapholunate_ligament_in_a_grip_opens_the_joint() {
    let parts = ["dorsal", "palmar", "proximal"].map(|part| format!("ligament.scapholunate_{part}"));
    let (cuts, grip) = (parts.each_ref().map(|part| format!("{part}.stiffness_change")).join(","), cells([20.0; 5]));
    let columns = format!("time,flexion.target [deg],ulnar_deviation.target [deg],{},{cuts}", tendon_columns());
    let run = simulate(&format!("{columns}\n0,0,0,{grip},0,0,0\n1,0,0,{grip},-1,-1,-1\n"));
    let [intact, cut] = [0, 1].map(|row| (position(&run, "scaphoid", row) - position(&run, "lunate", row)).norm());
    assert_within(cut - intact, 0.3..=4.0, "the widening between the centroids");
    let lengths = parts.map(|part| run.numbers(&format!("{part}.length")));
    assert!(lengths.iter().map(|length| length[1] - length[0]).sum::<f64>() > 1.0, "{lengths:?}");
    assert!(run.last("contact.radius_scaphoid.force") > 20.0 && run.last("contact.radius_lunate.force") > 20.0);
}

#[test]
fn pin_moment_arms_have_the_published_signs_and_sizes() {
    let published = [-13.3, -9.7, -6.3, 14.9, 14.9f64];
    let is_ulnar = [false, false, true, false, true];
    for force in [0.5, 5.0] {
        let run = simulate(&held(&[[-5.0, 0.0, force], [5.0, 0.0, force], [0.0, -5.0, force], [0.0, 5.0, force]]));
        for ((tendon, published), is_ulnar) in TENDONS.into_iter().zip(published).zip(is_ulnar) {
            let length = run.numbers(&format!("tendon.{tendon}.length"));
            let [flexion, ulnar] = [0, 2].map(|row| (length[row] - length[row + 1]) / 10f64.to_radians());
            let leeway = (0.3 * published.abs()).max(3.0);
            assert_within(flexion, published - leeway..=published + leeway, tendon);
            assert_eq!(ulnar > 0.0, is_ulnar, "{tendon} has an ulnar arm of {ulnar} mm");
        }
    }
}

#[test]
fn a_left_wrist_in_fmi_3_mirrors_the_right_one_in_fmi_2() {
    let (folder, input) =
        (Folder::new(), format!("time,{}\n0,0,0,0,0,0\n0.5,{}\n", tendon_columns(), cells(LOAD_CASES[0])));
    folder.run(&["export", "wrist", "--side", "left", "--fmi", "3", "-o", "left.fmu"]);
    let (left, right) = (folder.simulate(&["left.fmu"], &input), simulate(&input));
    for (name, sign) in [("ulnar_deviation.value", 1.0), ("flexion.value", 1.0), ("scaphoid.pose.z", -1.0)] {
        assert!(right.last(name).abs() > 1.0);
        assert_within(left.last(name) - sign * right.last(name), -0.01..=0.01, name);
    }
}

#[test]
fn the_wrist_also_runs_with_the_thesis_lumped_contact() {
    let folder = Folder::new();
    folder.run(&["new", "wrist", "."]);
    let law = "\nlaw = \"lumped\"\nlumped = { stiffness = 200, exponent = 1.3, damping = 2, damping_exponent = 2 }";
    // The fibrocartilage, which has a modulus of its own, stays a foundation.
    folder
        .write("model.toml", folder.read("model.toml").replace("\"]\ncartilage =", &format!("\"]{law}\ncartilage =")));
    let input = format!("time,{}\n0,{}\n1,{}\n", tendon_columns(), cells([0.5; 5]), cells(LOAD_CASES[2]));
    let (lumped, foundation) = (folder.simulate(&["model.toml"], &input), simulate(&input));
    let change = (lumped.last("flexion.value") - foundation.last("flexion.value")).abs();
    assert_within(change, 0.01..=10.0, "the change of extension");
}
