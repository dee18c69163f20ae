//! Components that can be placed: those of an imported model, and the generic ones.

use crate::common::{Csv, Folder, toy_meshes};
use crate::{assert_within, words};

/// The toy knee of the import tests, with its dishes as an insert on a frame that faces backwards, and a drawn copy.
fn imported() -> (Folder, String) {
    let folder = Folder::new();
    toy_meshes::write(&folder, "import");
    let frame = "<components><PhysicalOffsetFrame name=\"insert\"><socket_parent>..</socket_parent>\
                 <orientation>0 3.14159265 0</orientation><components><Mesh name=\"drawn\">\
                 <socket_frame>..</socket_frame><mesh_file>dishes.stl</mesh_file></Mesh></components>\
                 </PhysicalOffsetFrame></components>";
    let model = include_str!("../cases/files/import/control.osim")
        .replace("<Body name=\"tibia_r\">", &format!("<Body name=\"tibia_r\">{frame}"))
        .replace("<socket_frame>/bodyset/tibia_r<", "<socket_frame>/bodyset/tibia_r/insert<")
        .replace("balls\"", "femoral_component\"")
        .replace("set/balls", "set/femoral_component");
    folder.write("knee.osim", model);
    let printed = folder.run(&words("import knee.osim --bodies femur_r,tibia_r --compartments -o m"));
    (folder, printed.stderr)
}

#[test]
fn imported_components_are_bodies_with_anatomical_axes() {
    let (folder, warnings) = imported();
    assert_eq!(warnings, "");
    let headings = "superior.load,insert.placement.y [mm],insert.placement.x [mm],femur_r_component.placement.y [mm]";
    let run = folder.simulate(&["m"], &format!("{headings}\n3000,0,0,0\n3000,1,0,0\n3000,0,0,-1\n3000,0,1,0\n"));
    let [superior, anterior] = ["superior.value", "anterior.value"].map(|name| run.numbers(name));
    assert_within(superior[1] - superior[0], -1.0, 0.05, "a thicker insert");
    assert_within(superior[2] - superior[0], -1.0, 0.05, "a lower femoral component");
    assert_within(anterior[3] - anterior[0], -1.0, 0.1, "an insert that lies further forward");
    assert!(run.last("contact.tf_medial.force") > 1000.0 && run.last("contact.tf_lateral.force") > 1000.0);
}

/// One result of `balance` in one condition, at each angle.
pub fn through_flexion(table: &Csv, condition: &str, result: &str) -> Vec<f64> {
    let rows = table.text("condition").into_iter().zip(table.numbers(result));
    let found: Vec<_> = rows.filter(|row| row.0 == condition).map(|row| row.1).collect();
    assert!(!found.is_empty(), "no {condition}");
    found
}

/// What a surgeon expects of each change.
pub fn assert_placements_act_as_in_surgery(table: &Csv) {
    for (more, less, result) in [
        ("thickness +2 mm", "as placed", "medial_force"),
        ("thickness +2 mm", "as placed", "lateral_force"),
        ("thickness -2 mm", "as placed", "varus_laxity"),
        ("thickness -2 mm", "as placed", "rotation_laxity"),
        ("varus -3 deg", "varus +3 deg", "medial_force"),
        ("varus +3 deg", "varus -3 deg", "lateral_force"),
    ] {
        let [high, low] = [more, less].map(|condition| through_flexion(table, condition, result));
        assert!(high.iter().zip(&low).all(|(high, low)| high > low), "{result}, {more}: {high:?} and {low:?}");
    }
}

#[test]
#[ignore = "slow"]
fn balance_tells_tight_from_loose_in_either_limb() {
    let folder = Folder::new();
    let [right, left] = ["right", "left"].map(|side| {
        Csv::parse(&folder.run(&["protocol", "replaced-knee", "balance", "--angles=60", "--side", side]).stdout)
    });
    assert_placements_act_as_in_surgery(&right);
    for result in ["medial_force", "lateral_force", "rotation_laxity"] {
        let mut pairs = right.numbers(result).into_iter().zip(left.numbers(result));
        assert!(pairs.all(|(right, left)| (right - left).abs() < 0.1), "{result}");
    }
}

#[test]
fn balance_gives_each_compartments_force_at_the_placements_that_are_asked_for() {
    let folder = Folder::new();
    let command = "protocol replaced-knee balance --angles 10 --vary insert.placement.y=1mm \
                   --set contact.medial.friction=0 --set contact.lateral.friction=0";
    let table = Csv::parse(&folder.run(&words(command)).stdout);
    assert_eq!(table.text("condition"), ["as placed", "insert.placement.y=1mm"]);
    let cases = "flexion.target [deg],superior.load,insert.placement.y [mm],contact.medial.friction,contact.lateral.friction\n\
                 10,50,1,0,0\n";
    let direct = folder.simulate(&["replaced-knee"], cases);
    for side in ["medial", "lateral"] {
        let found = table.last(&format!("{side}_force"));
        assert_within(found, direct.last(&format!("contact.{side}.force")), 1e-3, side);
    }
    assert!(table.numbers("varus_laxity")[0] > table.numbers("varus_laxity")[1]);
    assert!(folder.fail(&words("protocol knee balance")).contains("is on a component to place"));
}

#[test]
#[ignore = "slow"]
fn the_replaced_knee_goes_through_henkes_tests_beside_the_native_one() {
    let folder = Folder::new();
    for protocol in ["passive-flexion", "laxity"] {
        for model in ["knee", "replaced-knee"] {
            let printed = folder.run(&["protocol", model, protocol, "-o", "out.csv"]);
            println!("{model}: {}", printed.stdout);
            let table = Csv::read(folder.path("out.csv"));
            assert!(table.text("status").iter().all(|&own| own == "ok") && !printed.stderr.contains("warning"));
            assert_eq!(table.headings.iter().any(|own| own.contains("ACL")), model == "knee");
        }
    }
}
