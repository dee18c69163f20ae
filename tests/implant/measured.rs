//! The implant of subject DM of the sixth Grand Challenge (Fregly et al., J Orthop Res 2012; 30:503).

use crate::common::{Csv, Folder, data};
use crate::placement::assert_placements_act_as_in_surgery;
use crate::simulator::figures;
use crate::{assert_within, words};

fn imported() -> (Folder, String) {
    let folder = Folder::new();
    let printed = folder.run(&["import", &data("knee-implant/DM.osim"), "--bodies", "femur_r,tibia_r", "-o", "dm"]);
    (folder, printed.stderr)
}

#[test]
#[ignore = "needs the research data"]
fn long_two_cad_meshes_give_a_wear_result_in_one_command() {
    let [femoral, insert] =
        ["Femoral Component", "Tibial Insert"].map(|name| data(&format!("knee-implant/Geometry/{name} decimated.stl")));
    let (folder, options) = (Folder::new(), words("--mesh-unit m --axes -x,y -o wear.csv --save rig"));
    let summary = folder.run(&[&["protocol", &femoral, "wear", "--insert", &insert], &options[..]].concat()).stdout;
    println!("{summary}");
    assert!(summary.contains("force control over 5 million cycles") && summary.contains("463 MPa"));
    assert!((3.0..25.0).contains(&figures(&summary, "total")[1]));
    assert_within(
        figures(&folder.read("rig/model.toml").replace("= 0\n", ""), "thickness =")[0],
        0.006,
        0.02,
        "thickness",
    );
}

#[test]
#[ignore = "needs the research data"]
fn the_imported_knee_has_no_false_warning_and_can_be_balanced() {
    let (folder, warnings) = imported();
    let is_true = |line: &str| line.contains("is neither beside the model") || line.contains("moved the origin");
    assert!(warnings.lines().all(is_true), "{warnings}");
    let printed = folder.run(&words("protocol dm balance --angles 30"));
    assert!(!printed.stderr.contains("warning"), "{}", printed.stderr);
    assert_placements_act_as_in_surgery(&Csv::parse(&printed.stdout));
}
