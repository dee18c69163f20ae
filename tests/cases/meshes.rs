//! Contact on meshes that are flipped, concave, sharp or thin.

use crate::{POSE, assert_close, copy_of, run, words};

#[test]
fn two_flipped_sheets_push() {
    let (found, warnings) = run(&copy_of("meshes"), "simulate both-sheets-flipped -i both-sheets-flipped/depths.csv");
    assert_close(&[found.last("contact.c.fy"), found.last("contact.c.area")], &[-262.0, 288.0], 1.5);
    assert!(warnings.contains("turned the surface over"), "{warnings}");
}

#[test]
fn two_flat_flipped_sheets_push() {
    let folder = copy_of("meshes");
    folder.write("floor.obj", "v 0 0 0\nv 30 0 0\nv 30 0 30\nv 0 0 30\nf 1 2 3 4\n");
    folder.write("roof.obj", "v -9 -0.1 -9\nv 39 -0.1 -9\nv 39 -0.1 39\nv -9 -0.1 39\nf 4 3 2 1\n");
    let plane = "plane = { centre = [15, -0.1, 15], normal = [0, -1, 0], radius = 40 }";
    folder.write(
        "flat.toml",
        folder.read("concave.toml").replace("concave.obj", "floor.obj").replace(plane, "mesh = 'roof.obj'"),
    );
    let found = folder.simulate(&["flat.toml"], &format!("{POSE}\n0,0,0,0,0,0\n0,0,0,0,0,-0.2\n"));
    assert_close(&found.numbers("contact.c.fy"), &[-331.9 * 9.0 / 7.0, 0.0], 0.1);
}

#[test]
fn a_concave_face_has_its_own_area() {
    let (found, _) = run(&copy_of("meshes"), "simulate concave.toml -i sharp-edge/depths.csv");
    assert_close(&[found.numbers("contact.c.area")[1], found.numbers("contact.c.force")[1]], &[700.0, 331.9], 0.05);
}

#[test]
fn a_sharp_edge_pushes_only_where_it_touches_whichever_surface_is_first() {
    let folder = copy_of("meshes");
    // A true cylinder gives 1,379 N. The 360 facets lie 0.0005 mm inside it on average, which leaves 1,358 N.
    for (order, sign) in [(r#"["a", "b"]"#, -1.0), (r#"["b", "a"]"#, 1.0)] {
        folder.write("sharp-edge/order.toml", folder.read("sharp-edge/model.toml").replace(r#"["a", "b"]"#, order));
        let (found, _) = run(&folder, "simulate sharp-edge/order.toml -i sharp-edge/depths.csv");
        assert_close(&found.numbers("contact.c.fy")[..2], &[0.0; 2], 0.01);
        assert_close(
            &[found.last("contact.c.fy") / 1358.0, found.last("contact.c.peak_pressure") / 14.6],
            &[sign, 1.0],
            0.005,
        );
    }
}

#[test]
fn an_abaqus_file_is_a_mesh() {
    let folder = copy_of("meshes");
    assert!(folder.run(&words("fit tet.inp")).stdout.contains("[surface.fitted.harmonics]"));
    // Wholly within the roof, all four faces touch.
    let model =
        folder.read("concave.toml").replace("concave.obj", "tet.inp").replace("thickness = 2", "thickness = 11");
    folder.write("tet.toml", model);
    assert_close(
        &[folder.simulate(&["tet.toml"], &format!("{POSE}\n0,0,0,0,0,0.1\n")).last("contact.c.area")],
        &[946.4],
        0.1,
    );
}

#[test]
fn a_spacing_past_the_limit_is_refused_and_words_take_any_case() {
    let folder = copy_of("meshes");
    let model = folder
        .read("concave.toml")
        .replace("\"right\"", "\"RIGHT\"")
        .replace("\"mm\"", "\"MM\"")
        .replace("\"knee\"", "\"Knee\"");
    folder.write("fine.toml", model.replace("\"concave.obj\"", "\"concave.obj\"\nspacing = 0.03"));
    assert!(
        folder
            .fail(&words("inspect fine.toml"))
            .contains("floor.spacing: it would take 777778 points, and the limit is 250000")
    );
}
