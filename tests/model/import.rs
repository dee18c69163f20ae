//! Importing a small made-up leg.

use crate::common::{Csv, Folder};

pub const LEG: &str = include_str!("leg.osim");
pub const IMPORT: [&str; 6] = ["import", "leg.osim", "--bodies", "femur,tibia,patella", "-o", "out"];

/// The leg with each text replaced, and its meshes: squares of 10 mm, on the tibia and 4 mm below.
pub fn leg(edits: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let edit = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "the leg has no {from}");
        text.replace(from, to)
    };
    folder.write("leg.osim", edits.iter().fold(LEG.to_owned(), edit));
    std::fs::create_dir(folder.path("Geometry")).unwrap();
    for (name, y) in [("square", 0.0), ("back", -0.004)] {
        let corners =
            [(-5, -5), (-5, 0), (-5, 5), (5, 5), (5, 0), (5, -5)].map(|(x, z)| format!("v {x}e-3 {y} {z}e-3\n"));
        folder.write(&format!("Geometry/{name}.obj"), corners.concat() + "f 1 2 5 6\nf 2 3 4 5\n");
    }
    folder
}

/// The outputs with the tibia held square to the femur, 1 mm into its cartilage.
fn pressed(edits: &[(&str, &str)], options: &[&str]) -> Csv {
    let folder = leg(edits);
    folder.run(&[&["import", "leg.osim", "--bodies", "femur,tibia", "-o", "out"], options].concat());
    let targets = "flexion.target,varus.target,internal_rotation.target,lateral.target,anterior.target,superior.target";
    folder.simulate(&["out/model.toml"], &format!("{targets}\n0,0,0,0,0,-0.0192\n"))
}

#[test]
fn ligaments_have_opensims_lengths_and_forces_in_the_default_pose() {
    let folder = leg(&[]);
    folder.run(&IMPORT);
    let at_rest = ["--set", "quasi_static=false", "--set", "start_settled=false", "--set", "flexion.prescribed=false"];
    let found =
        Csv::parse(&folder.run(&[&["simulate", "out/model.toml", "--stop", "0"], &at_rest[..]].concat()).stdout);
    // From OpenSim 4.6 on the same file, without its contact.
    for (name, length, force) in
        [("LCL_1", 48.186823, 0.189360), ("MCL", 65.594324, 159.716177), ("PT", 56.411349, 1217.128028)]
    {
        let [found_length, found_force] =
            ["length", "force"].map(|what| found.last(&format!("ligament.{name}.{what}")));
        assert!(
            (found_length - length).abs() < 1e-3 && (found_force - force).abs() < 0.05,
            "{name}: {found_length} mm, {found_force} N"
        );
    }
    assert!((found.last("patellofemoral.anterior.value") - 39.2).abs() < 0.2);
    let text = folder.read("out/model.toml");
    assert!(text.contains("side = \"left\"") && text.contains("damping = { anterior = 150.0 }"), "{text}");
}

#[test]
fn contact_keeps_its_material_thickness_and_law() {
    // 100 mm², and the confined modulus for a Poisson's ratio of 0.4.
    let stiffness = 100.0 * 0.6 / (1.4 * 0.2);
    for (edit, expected) in [
        (("", ""), stiffness * 10.0 / 5.0),
        ((">linear<", ">nonlinear<"), stiffness * 10.0 * -(0.8f64.ln())),
        (("model>true", "model>false"), stiffness / (2.0 / 6.0 + 3.0 / 14.0)),
        (("thickness>false", "thickness>true"), stiffness * 10.0 / 6.0),
    ] {
        let force = -pressed(&[edit], &[]).last("contact.tf.fy");
        assert!((force / expected - 1.0).abs() < 1e-3, "{edit:?}: {force} N, not {expected}");
    }
}

#[test]
fn compartments_share_the_contact() {
    let (whole, split) = (pressed(&[], &[]), pressed(&[], &["--compartments"]));
    for (part, z) in [("medial", 2.5), ("lateral", -2.5)] {
        assert!((split.last(&format!("contact.tf_{part}.fy")) / whole.last("contact.tf.fy") - 0.5).abs() < 1e-4);
        assert!((split.last(&format!("contact.tf_{part}.centre.z")) - z).abs() < 0.01, "it is a left knee");
    }
}

#[test]
fn a_femur_with_its_origin_at_the_hip_gets_it_at_the_knee() {
    let folder = leg(&[("0.1 0.2 -0.05", "0 0 0")]);
    let pose = |bodies: &str| {
        let warnings = folder.run(&["import", "leg.osim", "--bodies", bodies, "-o", bodies]).stderr;
        let at_rest = [bodies, "--set", "quasi_static=false", "--set", "start_settled=false"];
        let found = folder.simulate(&at_rest, "time,flexion.target [deg]\n0,20\n");
        (warnings, ["anterior.value", "superior.value", "ligament.MCL.length"].map(|name| found.last(name)))
    };
    let ((_, expected), (warnings, found)) = (pose("femur,tibia"), pose("thigh,tibia"));
    assert!(warnings.contains("moved the origin of thigh by 400 mm"), "{warnings}");
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?} against {expected:?}");
}

#[test]
fn everything_that_is_left_out_is_listed() {
    let printed = leg(&[]).run(&["import", "leg.osim", "--bodies", "femur,tibia", "-o", "out"]);
    for expected in [
        "meshes: patella, foot",
        "(reaches another body) Blankevoort1991Ligament: PT",
        "PathActuator: calf",
        "uses: spare",
        "springs: drag",
        "gravity",
    ] {
        assert!(printed.stdout.contains(expected), "no {expected} in {}", printed.stdout);
    }
    assert!(printed.stderr.contains("warning: the display mesh femur_bone will not be drawn: absent.vtp"));
    assert!(printed.stderr.contains("\"LCL.1\" is now called LCL_1"));
}

#[test]
fn a_model_that_cannot_be_imported_says_why_and_writes_nothing() {
    for (edit, expected) in [
        (
            ("Square.obj", "lost.stl"),
            "Smith2018ContactMesh roof: lost.stl is neither beside the model nor in Geometry/",
        ),
        (("name=\"patella\"", "name=\"patela\""), "leads to /bodyset/patella, which is not in the model"),
        (("patella", "patella_l"), "there is no body `patella`; did you mean `patella_l`?"),
        (("0.06</slack", "0,06</slack"), "Blankevoort1991Ligament MCL: <slack_length> holds \"0,06\""),
        (("0.06</slack", "60</slack"), "ligament.MCL.slack_length: is 60000 mm"),
        (("40000", "30000"), "OpenSim 3 model"),
        (("</ForceSet>", ""), "not valid XML"),
        (("/bodyset/thigh</socket_parent>", "offset</socket_parent>"), "each other's parents"),
    ] {
        let folder = leg(&[edit]);
        let message = folder.fail(&IMPORT);
        assert!(message.contains("leg.osim") && message.contains(expected), "wanted {expected}: {message}");
        assert!(!folder.path("out").exists());
    }
    for (bodies, expected) in [
        ("femur", "takes the femur, the tibia"),
        ("femur,thigh", "is welded"),
        ("femur,foot", "no joint joins"),
        ("tibia,femur", "`tibia` stands where the femur should"),
        ("femur,patella", "where the tibia should"),
    ] {
        assert!(leg(&[]).fail(&["import", "leg.osim", "--bodies", bodies, "-o", "out"]).contains(expected), "{bodies}");
    }
}
