//! A broken model file gets a message with its line, the cause and the cure.

use super::*;

/// The line on which `marker` first stands.
fn line_of(text: &str, marker: &str) -> usize {
    super::super::place::line_at(text, text.find(marker).unwrap_or_else(|| panic!("no {marker:?}")))
}

/// Each case is a text of the toy, its replacement, and a part of the message, which must give the changed line.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    let folder = toy_folder();
    for &(from, to, expected) in cases {
        let message = format!("{:#}", compile(&edited(&[(from, to)]), folder.path()).map(drop).expect_err(to));
        let place = format!("model.toml:{}: ", line_of(TOY, from));
        assert!(message.starts_with(&place) && message.contains(expected), "{to}: wanted {place}{expected}: {message}");
    }
}

#[track_caller]
fn assert_explained(edits: &[(&str, &str)], folder: &TempDir, expected: &str) {
    let message = format!("{:#}", compile(&edited(edits), folder.path()).map(drop).expect_err(expected));
    assert!(message.starts_with("model.toml") && message.contains(expected), "wanted {expected}: {message}");
}

#[test]
fn a_misspelt_key_or_name_gets_the_right_one() {
    assert_refused(&[
        ("stiffness = 5000", "stifness = 5000", "unknown key `stifness`; did you mean `stiffness`?"),
        ("[ligament.ACL]", "[ligaments.ACL]", "did you mean `ligament`?"),
        ("sphere = { centre", "sphere = { center", "did you mean `centre`?"),
        ("kind = \"knee\"", "kind = \"Kne\"", "did you mean `knee`?"),
        ("law = \"fischli\"", "law = \"hooke\"", "the choices are blankevoort, fischli"),
        ("distal = \"tibia\"", "distal = \"tibea\"", "no body `tibea`; did you mean `tibia`?"),
        ("[\"femur\", \"fibula\"]", "[\"femur\", \"Fibula\"]", "did you mean `fibula`?"),
        ("[\"medial_condyle\", \"medial_plateau\"]", "[\"medial_condyle\", \"medial_plato\"]", "`medial_plateau`?"),
        ("wraps = [\"bump\"]", "wraps = [\"bumb\"]", "did you mean `bump`?"),
        ("varus = 0.5", "varos = 0.5", "did you mean `varus`?"),
        ("length_unit = \"mm\"", "length_unit = \"mmm\"", "did you mean `mm`?"),
    ]);
}

#[test]
fn an_impossible_value_is_refused_at_its_line() {
    assert_refused(&[
        ("stiffness = 5000", "stiffness = -1", "ligament.ACL.stiffness: must be zero or more"),
        ("stiffness = 5000", "stiffness = nan", "NaN is not a usable number"),
        ("stiffness = 5000", "stiffness = \"5000\"", "expected a number"),
        ("poisson = 0.45", "poisson = 0,45", "use a decimal point"),
        ("poisson = 0.45", "poisson =\u{a0}0.45", "no-break or invisible space"),
        ("poisson = 0.45", "poisson = −0.45", "write a minus as a hyphen"),
        ("poisson = 0.45", "poisson = 0.5", "below 0.5"),
        ("modulus = 5.0", "modulus = 5e6", "moduli are in MPa"),
        ("density = 1.9", "density = 1900", "g/cm³"),
        ("reference_strain = 0.04", "reference_strain = 4", "6 % is 0.06"),
        ("slack_length = [30.5]", "slack_length = [0.0305]", "check its unit"),
        ("slack_length = [30.5]", "slack_length = [30.5, 31]", "2 lengths for 1 fibres"),
        ("[[[2, -1, -5], [-17, -25, 2]]]", "[[[2, -1, -5]]]", "1 points for 2 bodies"),
        ("[[[2, -1, -5], [-17, -25, 2]]]", "[[[2, -1], [-17, -25, 2]]]", "length 2"),
        ("[[[2, -1, -5], [-17, -25, 2]]]", "[[[2, -1, -5, 7], [-17, -25, 2]]]", "4 items where 3 are expected"),
        ("anterior = [1, 0, 0.02]", "anterior = [0, 1, 0]", "should be at a right angle"),
        ("anterior = [1, 0, 0.02]", "anterior = [0, 0, 0]", "cannot be zero"),
        ("[0, -25, -41]", "[0, -25.5, -36.5]", "in line"),
        ("radius = 20 }", "radius = 0 }", "must be positive"),
        ("inertia = [0.03", "inertia = [-0.03", "positive about every axis"),
        ("[ligament.ACL]", "[ligament.\"ACL am\"]", "A to Z, digits and underscores"),
        ("mesh = \"dish.obj\"", "mesh = \"absent.stl\"", "absent.stl: cannot read"),
        ("mesh = \"dish.obj\"", "mesh = \"C:\\Users\\dish.obj\"", "write a path with /"),
        ("fused_to = \"tibia\"", "fused_to = \"fibula\"", "fused in a ring"),
        ("wraps = [\"rim\"]", "wraps = [\"rim\", \"bump\"]", "an edge must be the only wrap"),
        ("[\"medial_condyle\", \"medial_plateau\"]", "[\"head\", \"medial_plateau\"]", "move together"),
    ]);
}

#[test]
fn a_missing_or_conflicting_key_is_named() {
    let folder = toy_folder();
    for (from, to, expected) in [
        ("stiffness = 5000\n", "", "[ligament.ACL] needs the key `stiffness`"),
        ("side = \"right\"\n", "", "the key `side` is missing"),
        ("format = 1", "format = 2\nmenisci = true", "reads format 1"),
        ("reference_strain = 0.04\n", "", "needs one of `reference_strain`, `slack_length`"),
        ("slack_length", "reference_strain = 0\nslack_length", "give only one"),
        ("thickness = 2.0\n", "", "needs a `thickness`"),
        ("mass = 3.0", "fixed = true", "a distal body must move"),
        ("law = \"logarithmic\"", "law = \"lumped\"", "needs the table `lumped`"),
        ("thickness = 2.0\nspacing", "thickness = \"measured\"\nspacing", "needs a `bone`"),
        ("[body.fibula]", "[body.loose]\nmass = 1\n[body.fibula]", "needs a `frame`"),
    ] {
        assert_explained(&[(from, to)], &folder, expected);
    }
}

#[test]
fn wrong_units_are_named() {
    assert_explained(&[("\"mm\"", "\"m\"")], &toy_folder(), "is length_unit = \"m\" meant to be \"mm\"?");
    let in_metres = folder_with(&[("dish.obj", dish().scaled(1e-3))]);
    assert_explained(
        &[],
        &in_metres,
        "medial_plateau.mesh: the shape is 0.024 mm across; is length_unit = \"mm\" meant to be \"m\"?",
    );
}

#[test]
fn a_left_knee_declared_right_is_named() {
    assert_explained(&[("\"right\"", "\"left\"")], &toy_folder(), "lie as in a right limb; write side = \"right\"");
}

#[test]
fn surfaces_that_never_meet_are_named() {
    let far = folder_with(&[("dish.obj", dish().transformed(&Frame::at(Vec3::y() * -90.0)))]);
    let warnings = compile(TOY, far.path()).unwrap().warnings;
    assert!(warnings.iter().any(|warning| warning.contains("`medial_plateau` are 87.8 mm apart")), "{warnings:?}");
    assert_explained(&[("[0, -19.9, 21]", "[0, -119.9, 21]")], &far, "so they may never meet");
}

#[test]
fn an_insertion_far_from_its_bone_is_named() {
    let shaft = crate::geometry::solid::primitive::cylinder(33.0, 140.0);
    let upright = Frame {
        rotation: nalgebra::Rotation3::new(Vec3::x() * 90f64.to_radians()).into_inner(),
        origin: Vec3::y() * -92.0,
    };
    let folder = folder_with(&[("dish.obj", dish()), ("tibia.obj", shaft.transformed(&upright))]);
    let with_bone = ("mesh = \"dish.obj\"", "mesh = \"dish.obj\"\nbone = \"tibia.obj\"");
    assert_eq!(compile(&edited(&[with_bone]), folder.path()).unwrap().warnings, Vec::<String>::new());
    let slipped = edited(&[with_bone, ("[6, -60, -28]", "[6, 60, -28]")]);
    let warnings = compile(&slipped, folder.path()).unwrap().warnings.join("\n");
    assert!(warnings.contains("ligament.MCL.fibres: fibre 1 has its insertion on `tibia` 82.0 mm from"), "{warnings}");
}

#[test]
fn sizes_past_the_limits_are_refused_before_anything_is_built() {
    let folder = toy_folder();
    assert_explained(&[("field_spacing = 2.0", "field_spacing = 0.01")], &folder, "the limit is 256 MiB");
    assert_explained(
        &[("spacing = 1.0", "spacing = 0.001")],
        &folder,
        "the limit is 250000, or 1000000 for all contacts; raise `spacing`",
    );
    let crowd: String = (0..62).map(|at| format!("[body.extra{at}]\nfixed = true\n")).collect();
    assert_explained(&[("[body.fibula]", &(crowd + "[body.fibula]"))], &folder, "65 bodies, and the limit is 64");
}
