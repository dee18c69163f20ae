//! Contact on meshes that are flipped, concave, sharp or thin.

use crate::{Folder, POSE, assert_close, copy_of, run, words};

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

/// A square block about the y axis, as an OBJ file.
fn block(side: f64, [low, high]: [f64; 2]) -> String {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| (0.5 * side * x, 0.5 * side * z));
    let vertices = [low, high].map(|y| corners.map(|(x, z)| format!("v {x} {y} {z}\n")).concat()).concat();
    vertices + "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n"
}

/// The forces between a mesh on the femur and one on the tibia at these depths, with each surface first in turn.
fn forces_in_both_orders(meshes: [String; 2], modulus: &str, depths: &[f64]) -> [Vec<f64>; 2] {
    let (folder, model) = (Folder::new(), include_str!("files/meshes/sharp-edge/model.toml"));
    ["a.obj", "b.obj"].into_iter().zip(meshes).for_each(|(name, mesh)| folder.write(name, mesh));
    let rows: String = depths.iter().map(|depth| format!("0,0,0,0,0,{depth}\n")).collect();
    [r#"["a", "b"]"#, r#"["b", "a"]"#].map(|order| {
        folder
            .write("model.toml", model.replace(".stl", ".obj").replace(r#"["a", "b"]"#, order).replace("463", modulus));
        let forces = folder.simulate(&["model.toml"], &format!("{POSE}\n{rows}")).numbers("tibia.wrench.fy");
        forces.into_iter().map(|force| -force).collect()
    })
}

#[test]
fn two_blocks_with_their_edges_a_millimetre_apart_give_the_closed_form() {
    let meshes = [block(10.0, [0.0, 10.0]), block(12.0, [-12.0, 0.0])];
    let whole = 463.0 * 0.55 / (1.45 * 0.1) * 0.05 / 6.0 * 100.0;
    for forces in forces_in_both_orders(meshes, "463", &[-0.02, 0.0, 0.05]) {
        assert_close(&forces[..2], &[0.0; 2], 0.01);
        assert_close(&forces[2..], &[whole], 0.01 * whole);
    }
}

#[test]
fn a_coarse_tip_gives_one_force_whichever_surface_is_first() {
    // Eight facets that slope by 1 in 4, and a flat top.
    let rim = (0..8).map(|at| (f64::from(at) * std::f64::consts::FRAC_PI_4).sin_cos());
    let rim: String = [4.0, 20.0]
        .map(|y| rim.clone().map(|(x, z)| format!("v {} {y} {}\n", 16.0 * x, 16.0 * z)).collect::<String>())
        .concat();
    let faces =
        (1..=8).map(|at| (at, at % 8 + 1)).map(|(a, b)| format!("f 17 {b} {a}\nf {a} {b} {} {}\n", b + 8, a + 8));
    let tip = format!("{rim}v 0 0 0\n{}f 9 10 11 12 13 14 15 16\n", faces.collect::<String>());
    let [first, second] = forces_in_both_orders([tip, block(60.0, [-20.0, 0.0])], "5", &[-0.02, 0.3, 0.6, 1.0]);
    assert_close(&first, &second, 1e-6);
    // The volume of the pyramid that overlaps, times the foundation's stiffness.
    let whole = 2.0 * 2f64.sqrt() * 16.0 / 3.0 * 5.0 * 0.55 / (1.45 * 0.1) / 6.0;
    assert!(first[0] == 0.0 && first.is_sorted() && (first[3] / whole - 1.0).abs() < 0.05, "{first:?} against {whole}");
}

#[test]
fn a_thin_plate_pushes_harder_with_depth_past_its_own_thickness() {
    let meshes = [block(40.0, [0.0, 20.0]), block(10.0, [-0.5, 0.0])];
    let slope = 5.0 * 0.55 / (1.45 * 0.1) / 6.0 * 100.0;
    for forces in forces_in_both_orders(meshes, "5", &[-0.02, 0.2, 0.4, 1.0]) {
        assert_close(&forces, &[0.0, 0.2, 0.4, 1.0].map(|depth| slope * depth), 0.01 * slope);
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
