//! With `--nocapture` these print the figures of `docs/own-joint.md`.

use std::path::Path;

use nalgebra::Rotation3;

use super::carry::shape;
use super::scan::{Scan, coarsened, mean};
use super::*;
use crate::geometry::solid::primitive;
use crate::geometry::{Frame, Mat3, Vec3, read};
use crate::protocol::passive;
use crate::runtime::Coordinate;
use crate::table::Table;
use crate::testing::data;

/// A folder of meshes, each with the option that names it.
struct Meshes(Scratch, Vec<String>);

impl Meshes {
    fn new<'a>(meshes: impl IntoIterator<Item = (&'a str, Mesh)>) -> Self {
        let folder = Scratch::new().unwrap();
        let save = |(at, (name, mesh)): (usize, (&str, Mesh))| {
            let path = folder.path().join(format!("{name}-{at}.stl"));
            std::fs::write(&path, write::stl(&mesh)).unwrap();
            format!("--{name}={}", path.display())
        };
        let words = meshes.into_iter().enumerate().map(save).collect();
        Self(folder, words)
    }

    fn knee(&self, side: Side) -> Result<Product> {
        knee::build(&options(&self.1)?, &Options { side, insertions: Vec::new() }, &|_| ())
    }

    fn wrist(&self, side: Side) -> Result<Product> {
        wrist::build(&wrist::files(self.0.path())?, &Options { side, insertions: Vec::new() }, &|_| ())
    }
}

/// Any place and any orientation, and a mirror image for the left.
fn somewhere(seed: u64, side: Side) -> Frame {
    let mut random = fastrand::Rng::with_seed(seed);
    let [turn, origin] = [4.0, 600.0].map(|size| Vec3::from_fn(|_, _| size * (random.f64() - 0.5)));
    Frame { rotation: Rotation3::new(turn) * pose::handed(side), origin }
}

fn built_in(name: &str) -> Mesh {
    shape(&Source::load("whole-knee").unwrap().file, name).unwrap()
}

fn scanned(file: &str) -> Mesh {
    read::mesh(&data(file)).unwrap().mesh
}

#[test]
fn a_bone_is_found_wherever_it_lies_and_its_points_are_carried_along() {
    let bone = built_in("femur_bone");
    let (cloud, place) = (pose::Cloud::of(&bone, 3.0).part(|at| at.y < 25.0), somewhere(1, Side::Left));
    let reshaped = |at: &Vec3| Vec3::new(1.05 * at.x + 1e-3 * at.z * at.z, 1.1 * at.y, 1.17 * at.z);
    let other = Mesh { vertices: bone.vertices.iter().map(reshaped).collect(), ..bone.clone() };
    let other = coarsened(&other.transformed(&place), 2.0);
    let (warp, error) =
        warp::Warp::fit(&cloud, &crate::geometry::Nearest::new(&other), cloud.search(&other, Side::Left).0);
    let misses = cloud.points.iter().map(|(at, _)| (warp.point(at) - place.point(&reshaped(at))).norm());
    let miss = misses.sum::<f64>() / cloud.points.len() as f64;
    assert!(error < 0.5 && miss < 1.0, "{error} mm from the surface, and {miss} mm from each point's place");
}

#[test]
fn cartilage_is_widened_over_a_wider_scan_and_does_not_fold() {
    let mut mesh = built_in("condyles");
    let wider = mesh.vertices.iter().map(|at| at + 0.15 * at.z * Vec3::z()).collect();
    let wider = Mesh { vertices: wider, ..mesh.clone() };
    let target = [crate::geometry::Nearest::new(&wider)];
    skin::lay(&mut mesh, &target, 0.0, 2.2);
    let uncovered = |mesh: &Mesh| {
        let nearest = crate::geometry::Nearest::new(mesh);
        wider.vertices.iter().filter(|at| nearest.foot(at).distance.abs() > 1.5).count()
    };
    let before = uncovered(&mesh);
    skin::widen(&mut mesh, &wider.vertices);
    skin::lay(&mut mesh, &target, 0.0, 2.2);
    assert!(before > 200 && uncovered(&mesh) < before / 10, "{before}, and then {}", uncovered(&mesh));
    assert!((0..mesh.triangles.len()).all(|at| mesh.area_vector(at).dot(&wider.area_vector(at)) > 0.0), "it folded");
}

#[test]
#[ignore = "slow"]
fn what_is_no_knee_of_that_side_is_refused_with_its_cause() {
    let [femur, tibia] = ["femur_bone", "tibia_bone"].map(built_in);
    let refusal = |femur: &Mesh, tibia: &Mesh, side| {
        Meshes::new([("femur", femur.clone()), ("tibia", tibia.clone())]).knee(side).err().unwrap().to_string()
    };
    let egg = primitive::ellipsoid(&Vec3::new(30.0, 55.0, 40.0));
    for (found, cause) in [
        (refusal(&tibia, &femur, Side::Right), "this is a tibia, and not a femur"),
        (refusal(&femur, &tibia, Side::Left), "these are the bones of a right knee"),
        (refusal(&egg, &tibia, Side::Right), "this shape is no femur"),
        (refusal(&femur, &tibia.transformed(&Frame::at(Vec3::x() * 80.0)), Side::Right), "do not form a joint"),
        (refusal(&femur, &tibia.clone().scaled(1e-3), Side::Right), "so it is in m"),
    ] {
        assert!(found.contains(cause), "{found}");
    }
}

#[test]
fn insertions_are_overruled_by_a_table_or_by_slicers_markups() {
    let (template, folder) = (Source::load("whole-knee").unwrap().file, Scratch::new().unwrap());
    let overruled = |name: &str, text: &str| {
        let (path, mut joint) = (folder.path().join(name), Joint::new(&template, Side::Right, Scan::new()));
        std::fs::write(&path, text).unwrap();
        joint.overrule(&given::read(&[path])?).map(|()| joint)
    };
    let markups = r#"{"markups": [{"coordinateSystem": "RAS", "controlPoints": [{"label": "acl am-1", "position": [2, -5, 6]}]}]}"#;
    for (name, text) in [
        ("a.csv", "Bundle;Body;X;Y;Z\nACL_am;femur;-2;5;6\n"),
        ("b.csv", "bundle,x [m],y [m],z [m]\nACL_am,-0.002,0.005,0.006\n"),
        ("a.mrk.json", markups),
        ("a.fcsv", "# CoordinateSystem = LPS\n1,-2,5,6,0,0,0,1,1,1,0,ACL_am femur,,\n"),
    ] {
        let joint = overruled(name, text).unwrap();
        assert!((centre(&joint, "ACL_am", "femur") - Vec3::new(-2.0, 5.0, 6.0)).norm() < 1e-3, "{name}");
        assert_eq!(joint.given, ["ACL_am on the femur"]);
    }
    let own = Joint::new(&template, Side::Right, Scan::new()).files().unwrap().pop().unwrap().1;
    assert!(overruled("own.csv", &String::from_utf8(own).unwrap()).unwrap().given.is_empty());
    let error = |text| overruled("c.csv", text).err().unwrap().to_string();
    assert!(error("bundle,x,y,z\nACL_an,0,0,0\n").contains("c.csv:2: `ACL_an` is not a bundle"));
    assert!(error("bundle,x,y,z\nACL_am,0,200,0\n").contains("mm from its estimate"));
}

/// The centre of the ends on one body of the bundles that have `name` in their own.
fn centre(joint: &Joint, name: &str, body: &str) -> Vec3 {
    let bundles =
        joint.file.ligament.iter().filter(|own| own.0.starts_with(name) || name == "CAP" && own.0.contains(name));
    let ends = bundles.flat_map(|(_, own)| own.fibres.iter().flat_map(|fibre| own.bodies.iter().zip(fibre)));
    mean(&Vec::from_iter(ends.filter(|own| own.0 == body).map(|own| Vec3::from(*own.1))))
}

/// Checks what is asked of every built knee. Returns the total laxities at 0°, 30°, 60° and 90°, in mm and degrees.
fn assert_normal(knee: &Product) -> Vec<[f64; 3]> {
    let warnings = knee.model.warnings();
    println!("warnings: {warnings:#?}");
    assert!(!warnings.iter().any(|own| own.contains("ligament.")), "a ligament misses its bone or its wrap");
    assert!(!warnings.iter().any(|own| own.contains("deep in each other")), "the cartilage has folded");
    let model = &*knee.model.built.model;
    let states = passive::flexion(model, &knee.model.start);
    let contact = states.iter().map(|state| crate::protocol::names::tibial_force(model, state)).fold(0.0, f64::max);
    assert_eq!(knee.checks.dislocations(), "");
    let value = |trial: String, at: Coordinate| {
        let record = knee.checks.records.iter().find(|own| own.trial == trial).unwrap();
        record.state.as_ref().unwrap().coordinates[at]
            * if at == Coordinate::ANTERIOR { 1e3 } else { 1f64.to_degrees() }
    };
    let drawer = value("anterior-30".into(), Coordinate::ANTERIOR) - value("neutral-30".into(), Coordinate::ANTERIOR);
    println!("{}passive contact {contact:.0} N; {drawer:.1} mm at 134 N and 30 deg", knee.joint.summary());
    assert!(states.len() == 9 && contact <= 500.0 && (2.0..=8.0).contains(&drawer));
    let tests = [
        ("anterior", "posterior", Coordinate::ANTERIOR),
        ("varus", "valgus", Coordinate::VARUS),
        ("internal", "external", Coordinate::ROTATION),
    ];
    let totals = |angle| {
        tests.map(|(one, other, at)| value(format!("{one}-{angle}"), at) - value(format!("{other}-{angle}"), at))
    };
    [0, 30, 60, 90].map(totals).into()
}

/// The mean distance between the centres of a table's bundles and the knee's. Each row names a bundle and a body.
fn insertion_error(knee: &Product, place: &Frame, rows: Vec<((String, String), Vec3)>) -> f64 {
    let mut bundles = IndexMap::<_, Vec<_>>::new();
    rows.into_iter().for_each(|(key, point)| bundles.entry(key).or_default().push(place.point(&point)));
    let misses = bundles.iter().map(|((name, body), points)| (centre(&knee.joint, name, body) - mean(points)).norm());
    // The patella's ligaments are missing from a knee without one.
    let misses: Vec<_> = misses.filter(|miss| miss.is_finite()).collect();
    let error = misses.iter().sum::<f64>() / misses.len() as f64;
    println!(
        "{} insertions: {error:.1} mm on average, and {:.1} at most",
        misses.len(),
        misses.iter().copied().fold(0.0, f64::max)
    );
    assert!(misses.len() >= 18);
    error
}

fn ours(name: &str) -> String {
    let names = [
        ("ACLam", "ACL_am"),
        ("ACLpl", "ACL_pl"),
        ("PCLal", "PCL_al"),
        ("PCLpm", "PCL_pm"),
        ("MCLs", "sMCL"),
        ("MCLd", "dMCL"),
        ("MCLp", "POL"),
        ("pCAP", "CAP"),
    ];
    names.iter().find(|own| own.0 == name).map_or(name, |own| own.1).to_owned()
}

fn points(table: &Table, columns: [&str; 3]) -> Vec<Vec3> {
    let [x, y, z] = columns.map(|name| table.numbers(table.find(name).unwrap().unwrap()).unwrap());
    (0..x.len()).map(|row| Vec3::new(x[row].unwrap(), y[row].unwrap(), z[row].unwrap())).collect()
}

/// Builds a knee of Clouthier et al. (Med Eng Phys 2019) that has been moved and remeshed.
fn shape_knee(number: u64, side: Side, cell: f64) -> Vec<[f64; 3]> {
    let (name, place) = (format!("S00{number}"), somewhere(number + cell as u64 * 10, side));
    let mesh = |part: &str| {
        coarsened(&scanned(&format!("knee-shapes/{name}/{}.ply", part.replace('-', "_"))).transformed(&place), cell)
    };
    let knee = Meshes::new(["femur", "tibia", "femur-cartilage", "tibia-cartilage"].map(|part| (part, mesh(part))))
        .knee(side)
        .unwrap();
    let table = Table::read(&data("knee-shapes/insertions.csv")).unwrap();
    let rows = points(&table, ["x", "y", "z"]).into_iter().enumerate().filter(|own| table.text(own.0, 0) == name);
    let key = |row| (ours(table.text(row, 1).trim_end_matches(char::is_numeric)), table.text(row, 2).to_owned());
    assert!(insertion_error(&knee, &place, rows.map(|(row, point)| (key(row), point)).collect()) < 4.0);
    assert_normal(&knee)
}

#[test]
#[ignore = "needs the research data"]
fn long_a_knee_that_is_moved_mirrored_and_remeshed_keeps_its_laxity() {
    let [one, other] = [(Side::Right, 1.2), (Side::Left, 2.0)].map(|(side, cell)| shape_knee(1, side, cell));
    let apart = [0, 1, 2].map(|at| one.iter().zip(&other).map(|(a, b)| (a[at] - b[at]).abs()).fold(0.0, f64::max));
    println!("apart by {apart:.2?}");
    assert!(apart[0] < 0.5 && apart[1] < 2.0 && apart[2] < 2.0);
}

#[test]
#[ignore = "needs the research data"]
fn a_knee_of_the_shape_model_builds_with_its_insertions_in_place() {
    shape_knee(2, Side::Right, 1.2);
}

#[test]
#[ignore = "needs the research data"]
fn long_the_third_knee_of_the_shape_model_builds() {
    shape_knee(3, Side::Right, 1.2);
}

#[test]
#[ignore = "needs the research data"]
fn long_the_fourth_knee_of_the_shape_model_builds() {
    shape_knee(4, Side::Right, 1.2);
}

#[test]
#[ignore = "needs the research data"]
fn long_the_denver_knee_builds_from_closed_cartilage() {
    let parts = [
        ("femur", "femur_bone"),
        ("tibia", "tibia_fibula_bone"),
        ("femur-cartilage", "femur_cartilage"),
        ("tibia-cartilage", "tibia_cartilage_medial"),
        ("tibia-cartilage", "tibia_cartilage_lateral"),
    ];
    let knee = Meshes::new(parts.map(|(part, file)| (part, scanned(&format!("knee-denver/meshes/{file}.stl")))))
        .knee(Side::Left)
        .unwrap();
    assert_normal(&knee);
    let table = Table::read(&data("knee-denver/ligaments.csv")).unwrap();
    let names = [
        ("MCLa", "sMCL_a"),
        ("MCLm", "sMCL_i"),
        ("MCLp", "sMCL_p"),
        ("ALS", "ALL"),
        ("PCAPl", "lCAP"),
        ("PCAPm", "mCAP"),
    ];
    let name = |row| {
        names
            .iter()
            .find(|own| own.0 == table.text(row, 0))
            .map_or_else(|| ours(table.text(row, 0)), |own| own.1.to_owned())
    };
    let ends = ["femur", "tibia"].into_iter().flat_map(|body| {
        let columns = ["x", "y", "z"].map(|axis| format!("{body}_{axis}"));
        points(&table, columns.each_ref().map(String::as_str))
            .into_iter()
            .enumerate()
            .map(move |(row, at)| (row, body, at))
    });
    let rows = ends.map(|(row, body, at)| ((name(row), body.to_owned()), at)).collect();
    assert!(insertion_error(&knee, &Frame::identity(), rows) < 11.0, "a pin against regression, and no aim");
}

/// As CT leaves them: in metres, bent, with steps between slices, short open shafts, a stray island and no cartilage.
#[test]
#[ignore = "needs the research data"]
fn long_a_bent_knee_with_a_patella_builds_from_rough_bare_bones() {
    let bent = |degrees: f64, origin: [f64; 3]| Frame {
        rotation: Rotation3::new(Vec3::z() * -degrees.to_radians()).into(),
        origin: origin.into(),
    };
    let poses = [
        ("femur", Frame::identity()),
        ("tibia", bent(40.0, [0.0; 3])),
        ("fibula", bent(40.0, [0.0; 3])),
        ("patella", bent(28.0, [49.0, -11.0, 4.0])),
    ];
    let mesh = |(name, pose): (&'static str, Frame)| {
        let whole = scanned(&format!("knee-smith/Geometry/smith2019-R-{name}-bone.stl")).scaled(1e3);
        let mut mesh = whole.subset(|at| (-68.0..45.0).contains(&whole.corners(at)[0].y)).transformed(&pose);
        mesh.vertices.iter_mut().for_each(|at| at.y = 1.5 * (at.y / 1.5).round());
        let count = mesh.vertices.len() as u32;
        mesh.vertices.extend(Mat3::identity().column_iter().map(|own| own + Vec3::repeat(90.0)));
        mesh.triangles.push([count, count + 1, count + 2]);
        (name, mesh.transformed(&somewhere(7, Side::Right)).scaled(1e-3))
    };
    let knee = Meshes::new(poses.map(mesh)).knee(Side::Right).unwrap();
    assert_normal(&knee);
    let mut run = knee.model.start().unwrap();
    [("tendon.quadriceps.force", 500.0), ("flexion.target", 1.5)]
        .into_iter()
        .for_each(|(name, value)| run.set(name, value).unwrap());
    run.step(1.0).unwrap();
    assert!((0.6..0.9).contains(&(run.get("patellofemoral.flexion.value").unwrap() / 1.5)));
    assert!(knee.joint.notes.iter().any(|own| own.contains("`condyles` is not in the scan")));
}

fn wrist_bones(scale: f64, side: Side, name: impl Fn(&str) -> &str) -> Meshes {
    let files = wrist::files(&data("wrist-ucdavis/bones")).unwrap();
    let mesh = |path: &Path| read::mesh(path).unwrap().mesh.scaled(scale).transformed(&somewhere(3, side));
    Meshes::new(files.iter().map(|path| (name(path.file_stem().unwrap().to_str().unwrap()), mesh(path))))
}

#[test]
#[ignore = "needs the research data"]
fn a_smaller_and_a_larger_wrist_build_and_bear_a_grip() {
    for (scale, side) in [(0.85, Side::Left), (1.15, Side::Right)] {
        let wrist = wrist_bones(scale, side, |name| name).wrist(side).unwrap();
        let mut model = wrist.model;
        for name in ["flexion.prescribed", "ulnar_deviation.prescribed", "quasi_static"] {
            model.set(name, 1.0).unwrap();
        }
        let mut run = model.start().unwrap();
        let [light, firm] = [1.0, 120.0].map(|force| {
            for tendon in ["ECRB", "ECRL", "ECU", "FCR", "FCU"] {
                run.set(&*format!("tendon.{tendon}.force"), force).unwrap();
            }
            run.step(1.0).unwrap();
            ["scaphoid", "lunate"].map(|bone| {
                nalgebra::Vector4::from(
                    ["w", "x", "y", "z"].map(|part| run.get(&*format!("{bone}.pose.q{part}")).unwrap()),
                )
            })
        });
        let turns = [0, 1].map(|at| 2.0 * light[at].angle(&firm[at]).to_degrees());
        println!("at {scale} of the size, 600 N turns scaphoid and lunate by {turns:.1?} deg");
        assert!(turns.iter().all(|&turn| turn < 15.0));
    }
    let refusal = |meshes: Meshes| meshes.wrist(Side::Right).err().unwrap().to_string();
    assert!(refusal(wrist_bones(1.0, Side::Left, |name| name)).contains("the other wrist"));
    let swapped = wrist_bones(1.0, Side::Right, |name| match name {
        "lunate" => "hamate",
        "hamate" => "lunate",
        _ => name,
    });
    assert!(refusal(swapped).contains("names swapped"));
}
