//! What each key of the model file does.

use std::f64::consts::PI;

use super::*;
use crate::geometry::solid::{Solid, primitive};
use crate::runtime::BodyId;
use crate::runtime::elements::Thickness;

fn toy(edits: &[(&str, &str)]) -> Built {
    compile(&edited(edits), toy_folder().path()).unwrap()
}

/// A ball of radius 20 mm on a plate, pressed `depth` mm into it, with more keys for each table.
fn ball_on_plate(depth: f64, [ball, plate, contact]: [&str; 3], folder: &Path) -> (Built, f64) {
    let text = format!(
        "format = 1\nname = 'ball'\nside = 'right'\nlength_unit = 'mm'\n\
         joint = {{ kind = 'knee', proximal = 'femur', distal = 'tibia' }}\n\
         body.femur.frame = {{ origin = [0, 0, 0], anterior = [1, 0, 0], superior = [0, 1, 0] }}\n\
         body.tibia = {{ mass = 1, frame = {{ origin = [0, 0, 0], anterior = [1, 0, 0], superior = [0, 1, 0] }} }}\n\
         [surface.ball]\nbody = 'femur'\nfield_spacing = 1.5\n{ball}\n\
         [surface.plate]\nbody = 'tibia'\nspacing = 0.3\nplane = {{ centre = [0, {}, 0], normal = [0, 1, 0], radius = 9 }}\n{plate}\n\
         [contact.only]\nsurfaces = ['ball', 'plate']\n{contact}",
        depth - 20.0
    );
    let built = compile(&text, folder).unwrap();
    let (model, contact) = (&built.model, built.model.contacts().next().unwrap());
    let pressures = contact.pressures(&model.shapes.fields, &model.layout.start, &model.reference_poses());
    let force = -pressures.iter().map(|point| point.force.y).sum::<f64>();
    (built, force)
}

fn ligament(model: &CompiledModel, at: usize) -> &crate::runtime::elements::Ligament {
    model.ligaments().nth(at).unwrap()
}

const BALL: &str = "sphere = { centre = [0, 0, 0], radius = 20 }\n";
/// The confined modulus of the default material, MPa.
const CONFINED: f64 = 5.0 * 0.55 / (1.45 * 0.1);

/// The force in N of a pressure in MPa, given by depth, over the plate. Depth is to the nearest point of the ball.
fn integrated(depth: f64, pressure: impl Fn(f64) -> f64) -> f64 {
    let slices = (0..1000).map(|at| pressure(depth * (f64::from(at) + 0.5) / 1000.0) * depth / 1000.0);
    2.0 * PI * (20.0 - depth) * slices.sum::<f64>()
}

#[test]
fn each_material_and_law_gives_its_closed_form() {
    let layer = "thickness = 2";
    let linear = integrated(1.0, |depth| CONFINED * depth / 4.0);
    let ball = format!("{BALL}{layer}");
    for (keys, expected) in [
        ([&*ball, layer, ""], linear),
        ([&ball, layer, "law = 'logarithmic'"], integrated(1.0, |depth| -CONFINED * (1.0 - depth / 4.0).ln())),
        (["sphere = { centre = [0, 0, 0], radius = 18 }\noffset = 2", layer, "modulus = 10"], 2.0 * linear),
        ([&format!("{ball}\nmodulus = 20"), "thickness = 2\nmodulus = 5", ""], linear * 4.0 / 2.5),
        ([&format!("{BALL}thickness = 0"), "thickness = 4", ""], linear),
    ] {
        let force = ball_on_plate(1.0, keys, Path::new("")).1;
        assert!((force / expected - 1.0).abs() < 0.01, "{keys:?}: {force} N, not {expected}");
    }
}

#[test]
fn a_closed_solid_gives_its_articular_side_and_its_measured_thickness() {
    // Cartilage 3 mm thick at the pole, between a ball and a bone whose centre is 1 mm higher.
    let ball = |radius: f64, height: f64| {
        primitive::ellipsoid(&Vec3::repeat(radius)).transformed(&Frame::at(Vec3::y() * height))
    };
    let mut solid = turned_over(patch([0.0; 2], 9.0, |x, z| -(400.0 - x * x - z * z).sqrt()));
    let (mut back, count) = (turned_over(solid.clone()), solid.vertices.len() as u32);
    back.vertices.iter_mut().for_each(|vertex| *vertex = Vec3::y() + 18.0 * (*vertex - Vec3::y()).normalize());
    let walls: Vec<_> = solid.rim().iter().flat_map(|&[a, b]| [[b, a, a + count], [b, a + count, b + count]]).collect();
    solid.triangles.extend(back.triangles.iter().map(|corners| corners.map(|vertex| vertex + count)).chain(walls));
    solid.vertices.extend(back.vertices);
    let folder = folder_with(&[("solid.obj", solid), ("bone.obj", ball(18.0, 1.0))]);

    let keys = ["mesh = 'solid.obj'\nbone = 'bone.obj'\nthickness = 'measured'", "thickness = 1", ""];
    let (built, force) = ball_on_plate(1.0, keys, folder.path());
    let side = &built.scenery[0].mesh;
    assert_eq!(side.triangles.len(), dish().triangles.len());
    assert!(side.vertices.iter().all(|vertex| (vertex.norm() - 0.02).abs() < 1e-9));
    let Thickness::Field(field) = built.model.contacts().next().unwrap().layers.thickness else {
        panic!("the thickness is uniform")
    };
    assert_close(&[built.model.shapes.fields[field].value(&(Vec3::y() * -0.02))], &[3e-3], 0.05e-3);
    assert_close(&[force / integrated(1.0, |depth| CONFINED * depth / 4.0)], &[1.0], 0.06);
}

#[test]
fn an_open_mesh_that_faces_the_wrong_way_is_turned_over() {
    let swapped = ("[\"medial_condyle\", \"medial_plateau\"]", "[\"medial_plateau\", \"medial_condyle\"]");
    let text = edited(&[swapped]);
    let [clean, flipped] =
        [dish(), turned_over(dish())].map(|dish| compile(&text, folder_with(&[("dish.obj", dish)]).path()).unwrap());
    assert!(
        clean.warnings.is_empty() && flipped.warnings[0].contains("turned the surface over"),
        "{:?}",
        flipped.warnings
    );
    let [expected, found] = [clean, flipped].map(|built| settle(&built.model, 10.0, |_| ()).coordinates);
    assert_close(&found, &expected, 1e-7);
}

#[test]
fn a_fused_body_adds_its_mass_and_keeps_its_frame() {
    let model = toy(&[]).model;
    let (tibia, fibula) = (&model.bodies[1], &model.parts[1]);
    let mass = 1900.0 * PI * 0.005f64.powi(2) * 0.02;
    assert_close(&[tibia.mass.mass], &[3.0 + mass], 1e-9);
    let pose = tibia.joint.pose(&tibia.reference);
    let (own, added) = (Vec3::new(0.002, -0.12, 0.003), Vec3::new(-0.008, -0.06, 0.042));
    assert_close(
        pose.point(&tibia.mass.centre).as_slice(),
        ((3.0 * own + mass * added) / tibia.mass.mass).as_slice(),
        1e-9,
    );
    assert_eq!((&*fibula.name, fibula.body), ("fibula", BodyId(1)));
    assert_close((pose * fibula.body_from_part).origin.as_slice(), added.as_slice(), 1e-9);
    let arm = pose.rotation.tr_mul(&(added - own));
    let spin = 0.005 + 0.5 * mass * 0.005f64.powi(2) + 3.0 * mass / tibia.mass.mass * (arm.x * arm.x + arm.z * arm.z);
    assert_close(&[tibia.mass.inertia.m22], &[spin], 1e-8);
}

#[test]
fn an_ellipsoid_has_its_textbook_inertia() {
    let solid = Solid::of(&primitive::ellipsoid(&Vec3::new(1.0, 2.0, 3.0)).transformed(&Frame::at(Vec3::repeat(50.0))));
    assert_close(solid.centroid.as_slice(), &[50.0; 3], 1e-6);
    assert_close((solid.inertia.diagonal() / (8.0 * PI)).as_slice(), &[2.6, 2.0, 1.0], 1e-3);
}

#[test]
fn lengths_are_taken_in_the_reference_pose_and_over_the_wraps() {
    let scanned = toy(&[]).model;
    let lowered = toy(&[("damping = {", "reference_pose = { flexion = 30, superior = -22 }\ndamping = {")]).model;
    assert_close(&[reference_pose(&lowered)[0], reference_pose(&lowered)[5]], &[30.0, -22.0], 1e-9);
    let length =
        |model: &CompiledModel, at: usize| model.layout.start[ligament(model, at).fibres[0].reference_length] * 1e3;
    assert_close(&[length(&scanned, 0)], &[Vec3::new(18.0, 21.0, 7.0).norm()], 1e-9);
    assert!((length(&lowered, 0) - length(&scanned, 0)).abs() > 0.5);
    assert!(length(&scanned, 2) > Vec3::new(5.0, 61.0, 10.0).norm() + 1.0, "the MCL goes round the rim");
    for model in [&scanned, &lowered] {
        assert_close(
            &[length(model, 1) / (1.0 + model.layout.start[ligament(model, 1).reference_strain])],
            &[30.5],
            1e-9,
        );
    }
}

#[test]
fn a_body_without_a_frame_is_parallel_to_the_proximal_one_in_neutral() {
    let free = "neutral = { rotation = [0, 0, 30], translation = [1, 2, 3] }";
    let built = toy(&[("fused_to = \"tibia\"", free)]);
    let pose = built.model.reference_poses()[2];
    assert_close(pose.rotation.as_slice(), Frame::identity().rotation.as_slice(), 1e-9);
    assert_close((pose.origin * 1e3).as_slice(), &[-7.0, -58.0, 45.0], 1e-6);
    // The LCL's insertion is 10 mm above the centroid in the scan.
    let insertion = built.model.layout.start.vector::<3>(ligament(&built.model, 3).fibres[0].path.points[1].1) * 1e3;
    assert_close(insertion.as_slice(), &[-5.0, 75f64.sqrt(), 0.0], 1e-6);
}

const FROM_TABLE: (&str, &str) =
    ("fibres = [[[-2, 1, 4], [16, -20, -3]], [[-3, -1, 5], [13, -20, 2]]]", "table = \"insertions.csv\"");

fn with_table(table: &str) -> (TempDir, anyhow::Result<Source>) {
    let folder = toy_folder();
    std::fs::write(folder.path().join("insertions.csv"), table).unwrap();
    let source = Source::parse(&edited(&[FROM_TABLE]), "model.toml", folder.path());
    (folder, source)
}

#[test]
fn insertions_come_from_a_table() {
    let table = "Bundle;Femur_X [cm];femur_y;femur_z;tibia_x;tibia_y;tibia_z;note\r\n\
                 acl1;-0,2;1;4;16;-20;-3;a\r\nacl2;-0,3;-1;5;13;-20;2;b\r\nALS;0;0;0;1;1;1;c\r\n";
    let (_folder, source) = with_table(table);
    let source = source.unwrap();
    assert_close(
        source.file.ligament["ACL"].fibres.concat().as_flattened(),
        &[-2., 1., 4., 16., -20., -3., -3., -1., 5., 13., -20., 2.],
        1e-12,
    );
    let warnings = source.compile(None).unwrap().warnings.join("\n");
    assert!(warnings.contains("uses the columns note") && warnings.contains("uses the rows ALS"), "{warnings}");
    for (from, to, expected) in [
        ("tibia_z", "tibiaz", "did you mean `tibiaz`"),
        ("acl", "pcl", "no rows called `ACL`"),
        ("acl2", "", "csv:3: Bundle is empty"),
        (";13;", ";;", "csv:3: tibia_x"),
    ] {
        let message = format!("{:#}", with_table(&table.replace(from, to)).1.unwrap_err());
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_rewritten_model_keeps_its_comments_and_finds_its_files() {
    let (folder, source) = with_table("name,femur_x,femur_y,femur_z,tibia_x,tibia_y,tibia_z\nACL,-2,1,4,16,-20,-3\n");
    let source = source.unwrap();
    let mut changed = source.file.clone();
    changed.contact["medial"].modulus = Some(7.5);
    (changed.ligament["PCL"].slack_length, changed.ligament["PCL"].reference_strain) = (None, Some(0.01));
    let elsewhere = folder.path().join("fits/first");
    let text = source.rewritten(&changed, &elsewhere).unwrap();
    for expected in
        ["# A small knee", "modulus = 7.5 # kept when rewritten", "\"../../dish.obj\"", "\"../../insertions.csv\""]
    {
        assert!(text.contains(expected), "no {expected} in {text}");
    }
    std::fs::create_dir_all(&elsewhere).unwrap();
    let model = compile(&text, &elsewhere).unwrap().model;
    assert_eq!(model.layout.start[ligament(&model, 1).reference_strain], 0.01);

    changed.ligament["ACL"].fibres[0][0][0] = -2.5;
    let moved = Source::parse(&source.rewritten(&changed, &elsewhere).unwrap(), "moved", &elsewhere).unwrap();
    assert_eq!(moved.file.ligament["ACL"].fibres, changed.ligament["ACL"].fibres);
}
