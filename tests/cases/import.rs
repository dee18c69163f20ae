//! OpenSim models. The expected values are OpenSim 4.6's, unless a test says otherwise.

use crate::common::{Csv, Folder};
use crate::{POSE, assert_close, copy_of, run, words};

/// A folder with the model imported into `m`, and all that the command printed.
fn imported(file: &str, options: &str) -> (Folder, String) {
    edited(file, options, &[])
}

fn edited(file: &str, options: &str, edits: &[(&str, &str)]) -> (Folder, String) {
    let (folder, file) = (copy_of("import"), format!("{file}.osim"));
    for (from, to) in edits {
        assert!(folder.read(&file).contains(from), "{file} has no {from}");
        folder.write(&file, folder.read(&file).replace(from, to));
    }
    let printed = folder.run(&words(&format!("import {file} --bodies femur_r,tibia_r -o m {options}")));
    (folder, printed.stdout + &printed.stderr)
}

fn at(folder: &Folder, flexion: f64, superior: f64) -> Csv {
    folder.simulate(&["m"], &format!("{POSE}\n{flexion},0,0,0,0,{superior}\n"))
}

fn forces<const N: usize>(result: &Csv, ligaments: [&str; N]) -> [f64; N] {
    ligaments.map(|name| result.last(&format!("ligament.{name}.force")))
}

#[test]
fn axes_and_side_come_from_the_model() {
    for (file, side) in [("control", "right"), ("z-up/knee", "right"), ("ampersand", "right"), ("mirrored", "left")] {
        let (folder, printed) = imported(file, "");
        assert!(printed.contains(&format!("a {side} knee")), "{file}: {printed}");
        assert_close(&forces(&at(&folder, 0.0, 0.0), ["ACL", "PCL", "MCL", "LCL"]), &[6.67; 4], 0.01);
        assert_close(&forces(&at(&folder, 30.0, 0.0), ["PCL", "LCL"]), &[41.58, 6.67], 0.01);
    }
}

#[test]
fn a_sweep_keeps_the_short_way_round_an_ellipsoid() {
    let (folder, _) = imported("ellipsoid-sweep", "");
    let (swept, _) = run(&folder, "simulate m -i ellipsoid-sweep.csv --step 0.01");
    let cases = folder
        .simulate(&["m"], &(0..=90).fold(format!("{POSE}\n"), |table, angle| format!("{table}{angle},0,0,0,0,0\n")));
    assert_close(&swept.numbers("ligament.L.length"), &cases.numbers("ligament.L.length"), 1e-4);
    assert_close(&swept.numbers("ligament.L.length")[60..61], &[101.62], 0.01);
}

#[test]
fn a_thin_closed_target_pushes_ever_harder() {
    let (folder, printed) = imported("closed-thin-target", "");
    let found = run(&folder, "simulate m -i closed-thin-target.csv").0.numbers("contact.tf.force");
    // The same meshes the other way round.
    let ratios: Vec<_> = found.iter().zip([333.0, 758.0, 1342.0, 2055.0, 2885.0]).map(|(a, b)| a / b).collect();
    assert_close(&ratios, &[1.0; 5], 0.01);
    assert!(found.is_sorted() && printed.contains("thin solid"), "{found:?} {printed}");
}

#[test]
fn sides_hold_with_several_wraps() {
    // By geometry. OpenSim's own iteration stops at 105.71 mm.
    let found = at(&imported("two-wraps", "").0, 0.0, 0.0);
    assert_close(&[found.last("ligament.far.length"), found.last("ligament.far.force")], &[108.54, 110.7], 0.05);
}

#[test]
fn cylinders_end_and_wrap_every_span() {
    let (folder, printed) = imported("wraps", "");
    assert_close(&forces(&at(&folder, 0.0, 0.0), ["past_the_end", "same_body_span"]), &[10.96, 21.86], 0.01);
    assert!(printed.contains("ligament.quadrant_my.wraps: the side of `q3` points along"), "{printed}");
    assert!(!printed.contains("quadrant_px"), "{printed}");
}

#[test]
fn ellipsoids_and_spheres_keep_their_quadrants_on_either_limb() {
    let (folder, printed) = imported("quadrants", "");
    for side in ["right", "left"] {
        let found = folder.simulate(&["m", "--side", side], &format!("{POSE}\n0,0,0,0,0,0\n"));
        assert_close(&forces(&found, ["L1"]), &[435.5], 0.1);
        // OpenSim cuts an ellipsoid with a plane, which is not quite a geodesic.
        assert_close(&forces(&found, ["L0"]), &[459.6], 2.0);
    }
    assert!(["w3", "w4"].iter().all(|wrap| printed.contains(&format!("quadrant of {wrap} is along its axis"))));
}

#[test]
fn a_wrap_may_be_on_an_offset_frame() {
    assert_close(&forces(&at(&imported("wrap-on-offset-frame", "").0, 0.0, 0.0), ["MCL"]), &[32.78], 0.01);
}

#[test]
fn what_is_not_wrapped_gets_its_true_reason() {
    for (edit, reason) in [
        (("<radius>0.012", "<active>false</active><radius>0.012"), "inactive"),
        (("WrapCylinder", "WrapTorus"), "no cylinder, ellipsoid or sphere"),
        ((">rim<", ">brim<"), "not in the model"),
        (("<socket_parent>..", "<socket_parent>/ground"), "on a body that is not imported"),
    ] {
        let printed = edited("wrap-on-offset-frame", "", &[edit]).1;
        assert!(printed.contains(&format!("rim, which is {reason}")), "{printed}");
    }
}

#[test]
fn ligaments_damp_only_as_they_stretch() {
    let (folder, _) = imported("damping", "");
    assert_close(
        &run(&folder, "simulate m -i damping.csv --set quasi_static=false").0.numbers("ligament.L.force")[1..2],
        &[103.27],
        0.01,
    );
    // 20 N·s times a strain rate of 100 mm/s over 49 mm comes on top.
    let table = format!("time,{POSE}\n0,0,0,0,0,0,-2\n0.01,0,0,0,0,0,-3\n");
    assert_close(
        &forces(&folder.simulate(&["m", "--set", "quasi_static=false"], &table), ["L"]),
        &[103.27 + 2000.0 / 49.0],
        0.01,
    );
}

#[test]
fn stock_ligaments_and_contact_carry_over() {
    let (folder, _) = imported("stock-classes", "");
    assert_close(&forces(&at(&folder, 0.0, 0.0), ["ACL", "PCL", "MCL", "LCL"]), &[26.74; 4], 0.01);
    // With each face of the meshes cut in 16 and in 64. As they are, the block's few springs give OpenSim 62.99 N at first.
    let ratios =
        [(0.5, 108.5), (1.0, 397.6)].map(|(depth, force)| at(&folder, 0.0, depth).last("contact.tf.force") / force);
    assert_close(&ratios, &[1.0; 2], 0.04);
}

#[test]
fn a_knee_that_lost_its_contact_dislocates() {
    let (folder, printed) = edited("stock-contact", "", &[("ElasticFoundationForce", "HuntCrossleyForce")]);
    assert!(printed.contains("no contact was imported") && printed.contains("HuntCrossleyForce: tf"), "{printed}");
    let message = folder.fail(&words("simulate m --set superior.load=500 --set flexion.target=30deg --stop 0"));
    assert!(message.contains("dislocated"), "{message}");
}

#[test]
fn compartments_that_are_split_already_are_kept() {
    let (folder, _) = imported("already-split", "--compartments");
    let (found, _) = run(&folder, "simulate m --set superior.load=500 --set flexion.target=30deg --stop 0");
    assert_close(&["med", "lat"].map(|part| found.last(&format!("contact.tf_{part}.force"))), &[256.57, 253.71], 0.1);
}

#[test]
fn a_missing_property_gets_its_default() {
    let (folder, printed) = edited("control", "", &[("<poissons_ratio>0.45</poissons_ratio>", "")]);
    assert_eq!(at(&folder, 0.0, 0.5), at(&imported("control", "").0, 0.0, 0.5));
    assert!(printed.contains("has no poissons_ratio"));
}
