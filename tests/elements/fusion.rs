//! Bodies that are fused, and measures between bodies.

use crate::{COORDINATES, Fmu, Folder, HANGER, assert_within};

/// A bead between two cords, which pull it from 40 mm, where it was scanned, to 50 mm.
const BEAD: &str = r#"
[body.bead]
mass = 0.0001
frame = { origin = [0, 40, 0], anterior = [1, 0, 0], superior = [0, 1, 0] }

[ligament.upper]
bodies = ["femur", "bead"]
fibres = [[[0, 100, 0], [0, 40, 0]]]
stiffness = 100
reference_strain = 0.5

[ligament.lower]
bodies = ["bead", "tibia"]
fibres = [[[0, 40, 0], [0, 0, 0]]]
stiffness = 100
reference_strain = 0

[measure.apart]
bodies = ["tibia", "bead"]
points = [[0, 0, 0], [0, 40, 0]]

[parameters]
ligament.lower.stiffness = 100
"#;

#[test]
fn bodies_fuse_as_they_settle_and_keep_their_variables_and_slack_lengths() {
    // The tibia is held where it was scanned as the joint settles.
    let restraints =
        COORDINATES.map(|name| format!("\n[restraint.{name}]\ncoordinate = \"{name}\"\nstiffness = 1e8\n"));
    let model = format!("{HANGER}{}{BEAD}", restraints.concat());
    for side in ["left", "right"] {
        let fmu = Fmu::new(&model, &[], &format!("--fuse=bead,tibia --side={side}"));
        let run = fmu.run("", "superior.target [mm],bead.proximal_load.fx\n0,0\n-10,3\n");
        for (name, expected) in
            [("measure.apart", [50.0; 2]), ("bead.pose.y", [50.0, 40.0]), ("ligament.upper.force", [22.0, 47.0])]
        {
            run.numbers(name).into_iter().zip(expected).for_each(|(found, own)| assert_within(found, own, 1e-6, name));
        }
        assert_within(run.last("flexion.reaction").abs(), 0.12, 1e-6, "the moment of the bead's load");
        let parts = |body| ["fx", "fy", "fz"].map(|part| run.last(&format!("{body}.wrench.{part}")));
        let [bead, tibia] = ["bead", "tibia"].map(|body| parts(body).into_iter().fold(0.0, f64::hypot));
        assert_within(bead, tibia, 1e-8, "the force on both");
        assert!(!run.headings.iter().any(|name| name.contains(".lower.")));
    }
    let run = Fmu::new(&model, &[], "--fuse=bead,femur").run("", "superior.target [mm]\n-10\n");
    assert_within(run.last("measure.apart"), 60.0, 1e-6, "from a bead that stays on the femur");
    assert_within(run.last("ligament.lower.force"), 47.0, 1e-6, "its cord");
}

#[test]
fn a_fusion_that_makes_no_sense_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.write("model.toml", format!("{HANGER}{BEAD}"));
    for (options, words) in [
        ("--fuse=bead,tibbia", "--fuse: there is no body `tibbia`; did you mean `tibia`?"),
        ("--fuse=bead", "name two bodies or more"),
        ("--fuse=bead,bead", "already move as one"),
        ("--fuse=bead,tibia --fuse=bead,femur", "`tibia` could not move against `femur`"),
        ("--fuse=bead,tibia --remove=bead", "`bead` is also removed"),
    ] {
        let message = folder.fail(&["export", "model.toml"].into_iter().chain(options.split(' ')).collect::<Vec<_>>());
        assert!(message.contains(words), "{options}: {message}");
    }
}

const MEASURES: &str = r#"
[measure.straight]
bodies = ["femur", "tibia"]
points = [[0, 3, 0], [0, 0, 4]]

[measure.across]
bodies = ["femur", "tibia"]
points = [[0, 3, 0], [0, 0, 4]]
along = [0, 0, -2]

[measure.between]
bodies = ["femur", "tibia"]
axes = [[0, 1, 1], [0, 1, 0]]

[measure.seen]
bodies = ["femur", "tibia"]
axes = [[0, 1, 1], [0, 1, 0]]
about = [0, 0, -1]

[measure.front]
bodies = ["femur", "tibia"]
axes = [[0, 1, 1], [0, 1, 0]]
about = [1, 0, 0]
"#;

#[test]
fn measures_give_their_closed_forms_on_either_side() {
    let between = (30f64.to_radians().cos() * 0.5f64.sqrt()).acos().to_degrees();
    // In a left limb's file the same numbers put +z on the medial side, and flexion still turns about -z.
    for (file, side) in [("right", "right"), ("right", "left"), ("left", "left"), ("left", "right")] {
        let model = HANGER.replace("\"right\"", &format!("\"{file}\"")) + MEASURES;
        let run = Fmu::new(&model, &[], &format!("--side={side}")).run("", "flexion.target [deg]\n30\n");
        for (name, expected) in
            [("straight", 5.0), ("across", -4.0), ("between", between), ("seen", 30.0), ("front", -45.0)]
        {
            assert_within(run.last(&format!("measure.{name}")), expected, 1e-6, &format!("{name}, {file} as {side}"));
        }
    }
    let folder = Folder::new();
    for (from, to, words) in [
        ("along = [0, 0, -2]", "about = [0, 0, 1]", "is for `axes`"),
        ("along = [0, 0, -2]", "along = [0, 0, 0]", "a direction cannot be zero"),
        ("along = [0, 0, -2]", "axes = [[0, 1, 1], [0, 1, 0]]", "points"),
        ("\"tibia\"]\npoints", "\"tibbia\"]\npoints", "did you mean `tibia`?"),
    ] {
        folder.write("model.toml", HANGER.to_owned() + &MEASURES.replace(from, to));
        let message = folder.fail(&["export", "model.toml"]);
        assert!(message.contains("model.toml:") && message.contains(words), "{to}: {message}");
    }
}
