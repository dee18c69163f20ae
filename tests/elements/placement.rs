//! A placed body against the same body moved beforehand, in its model file.

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};

use crate::common::Folder;
use crate::{Csv, Fmu, assert_within};

/// x, y and z in mm, then rx, ry and rz in degrees.
type Placement = [f64; 6];

const NAMES: [&str; 6] = ["x [mm]", "y [mm]", "z [mm]", "rx [deg]", "ry [deg]", "rz [deg]"];
/// Each alone and both ways, then all at once.
fn placements() -> impl Iterator<Item = Placement> {
    let reach = [3.0, 3.0, 3.0, 5.0, 5.0, 5.0];
    let alone = (0..6)
        .flat_map(move |at| [1.0, -1.0].map(|sign| std::array::from_fn(|own| f64::from(own == at) * sign * reach[at])));
    alone.chain([[2.0, -1.0, -3.0, 5.0, -5.0, 4.0]])
}

/// From a body's own frame to the scan, which is turned so that the two cannot be confused.
fn frame(origin: [f64; 3], turn: f64) -> Isometry3<f64> {
    Isometry3::new(origin.into(), Vector3::y() * turn)
}

fn moved(frame: Isometry3<f64>, [x, y, z, rx, ry, rz]: Placement) -> Isometry3<f64> {
    let about = |axis, angle: f64| UnitQuaternion::from_axis_angle(&axis, angle.to_radians());
    let turn = about(Vector3::z_axis(), rz) * about(Vector3::x_axis(), rx) * about(Vector3::y_axis(), ry);
    frame * Isometry3::from_parts(Translation3::new(x, y, z), turn)
}

/// A dish that faces up, as an OBJ file.
fn dish(pose: &Isometry3<f64>) -> String {
    const NODES: u32 = 41;
    let vertex = |at: u32| {
        let [x, z] = [at / NODES, at % NODES].map(|step| f64::from(step) - 20.0);
        let point = pose * Point3::new(x, 6.0 + (x * x + 1.4 * z * z) / 70.0, z);
        format!("v {} {} {}\n", point.x, point.y, point.z)
    };
    let cells = (1..=NODES * (NODES - 1)).filter(|at| at % NODES != 0);
    let faces = cells.map(|at| format!("f {at} {} {} {}\n", at + 1, at + NODES + 1, at + NODES));
    (0..NODES * NODES).map(vertex).chain(faces).collect()
}

/// A ball on a fixed component, in a dish on an insert that is fused to a tray on the tibia. Ligaments, a wrap and
/// mass are on them too. `folder` gets the dish's mesh.
fn model(folder: &Folder, component: Placement, tray: Placement) -> String {
    let (component, tray) =
        (moved(frame([2.0, 1.0, -3.0], 0.5), component), moved(frame([1.0, -30.0, 2.0], -0.9), tray));
    let insert = tray * frame([-1.0, 4.0, 1.0], 0.4);
    folder.write("dish.obj", dish(&insert));
    let at = |pose: &Isometry3<f64>, point: [f64; 3]| format!("{:?}", (pose * Point3::from(point)).coords.as_slice());
    let along = |pose: &Isometry3<f64>, axis: Vector3<f64>| format!("{:?}", (pose * axis).as_slice());
    let axes = |pose| {
        format!(
            "{{ origin = {}, anterior = {}, superior = {} }}",
            at(pose, [0.0; 3]),
            along(pose, Vector3::x()),
            along(pose, Vector3::y())
        )
    };
    let (scan, mut text) =
        (Isometry3::identity(), String::from("format = 1\nname = 'parts'\nside = 'right'\nlength_unit = 'mm'\n"));
    text += "[joint]\nkind = 'knee'\nproximal = 'femur'\ndistal = 'tibia'\n";
    text += "damping = { lateral = 200, anterior = 200, superior = 200 }\n";
    text += &format!("[body.femur]\nframe = {0}\n[body.tibia]\nmass = 0.1\nframe = {0}\n", axes(&scan));
    text += &format!("[body.insert]\nfused_to = 'tray'\nmass = 3\nframe = {}\n", axes(&insert));
    text += &format!("[body.tray]\nfused_to = 'tibia'\nframe = {}\n", axes(&tray));
    text += &format!("[body.component]\nfixed = true\nframe = {}\n", axes(&component));
    text += &format!(
        "[surface.ball]\nbody = 'component'\nthickness = 4\nfield_spacing = 2\nsphere = {{ centre = {}, radius = 20 }}\n",
        at(&component, [-2.0, -1.0, 3.0])
    );
    text +=
        &format!("[surface.dish]\nbody = 'insert'\nthickness = 4\nmesh = '{}'\n", folder.path("dish.obj").display());
    text += "[contact.bearing]\nsurfaces = ['ball', 'dish']\n";
    text +=
        &format!("[wrap.post]\nbody = 'tray'\nsphere = {{ centre = {}, radius = 12 }}\n", at(&tray, [0.0, 5.0, 30.0]));
    let ends = [at(&component, [-37.0, 20.0, 3.0]), at(&insert, [0.0, -30.0, 38.0])].join(", ");
    text + &format!(
        "[ligament.strap]\nbodies = ['component', 'insert']\nfibres = [[{ends}]]\nwraps = ['post']\nstiffness = 500\nslack_length = [60]\n"
    )
}

/// One row with these placements, a load that seats the ball, and a time if there is one.
fn row(time: Option<u32>, placements: [Placement; 2]) -> String {
    let cells = time.map(f64::from).into_iter().chain([400.0, -9.81]).chain(placements.into_iter().flatten());
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(",") + "\n"
}

fn headings(is_timed: bool) -> String {
    let placements = ["component", "tray"].map(|body| NAMES.map(|name| format!("{body}.placement.{name}")).join(","));
    format!("{}superior.load,gravity.y,{}\n", if is_timed { "time," } else { "" }, placements.join(","))
}

#[track_caller]
fn assert_alike(found: &Csv, row: usize, expected: &Csv, what: &str) {
    for name in ["contact.bearing.force", "ligament.strap.force", "contact.bearing.fy", "contact.bearing.area"] {
        assert!(expected.last(name).abs() > 10.0, "{name} carries no load");
        assert_within(found.numbers(name)[row], expected.last(name), 0.01, &format!("{what}: {name}"));
    }
    for name in ["anterior.value", "superior.value", "insert.pose.x", "insert.pose.z", "contact.bearing.centre.x"] {
        assert!((found.numbers(name)[row] - expected.last(name)).abs() < 0.02, "{what}: {name}");
    }
    for name in ["flexion.reaction", "varus.reaction", "insert.pose.qx", "component.pose.qz"] {
        let tolerance = if name.contains("pose") { 1e-9 } else { 0.01 };
        assert!((found.numbers(name)[row] - expected.last(name)).abs() < tolerance, "{what}: {name}");
    }
}

#[test]
fn bodies_placed_in_mid_run_give_the_forces_of_meshes_moved_beforehand() {
    const FREE: [&str; 3] = ["lateral", "anterior", "superior"];
    let (folder, none) = (Folder::new(), [0.0; 6]);
    let cases: Vec<_> = placements().flat_map(|placement| [[placement, none], [none, placement]]).collect();
    // Each case is reached in one second, and held for another.
    let rows = (1..).zip(&cases).map(|(at, &case)| row(Some(2 * at - 1), case) + &row(Some(2 * at), case));
    let input = rows.fold(headings(true) + &row(Some(0), [none; 2]), |text, rows| text + &rows);
    let runs = Fmu::each(&model(&folder, none, none), &FREE).map(|fmu| (fmu.run("", &input), fmu.kind));

    let held = ["model.toml", "--set=varus.prescribed=true", "--set=internal_rotation.prescribed=true"];
    for (at, [component, tray]) in (1..).zip(cases) {
        folder.write("model.toml", model(&folder, component, tray));
        let expected = folder.simulate(&held, &(headings(false) + &row(None, [none; 2])));
        runs.iter()
            .for_each(|(run, kind)| assert_alike(run, 2 * at, &expected, &format!("{kind} {component:?} {tray:?}")));
    }
}

#[test]
fn a_placement_in_the_model_file_is_mirrored_with_the_model() {
    let (folder, none) = (Folder::new(), [0.0; 6]);
    let placed = "[parameters]\ntray.placement = { x = 0.001, z = 0.002, rx = 0.05, ry = -0.04, rz = 0.03 }\n";
    let plain = model(&folder, none, none);
    let value = |model: &str, side: &str| {
        let run = Fmu::new(model, &["lateral", "anterior", "superior"], side).run("", "superior.load\n400\n");
        ["lateral.value", "varus.reaction", "ligament.strap.force"].map(|name| run.last(name))
    };
    let [right, left] = ["--side=right", "--side=left"].map(|side| value(&(plain.clone() + placed), side));
    assert!((right[0] - value(&plain, "")[0]).abs() > 0.5);
    (0..3).for_each(|at| assert_within(left[at], right[at], 1e-6, "the left limb"));
}
