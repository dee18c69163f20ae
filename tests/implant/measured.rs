//! The implant of subject DM of the sixth Grand Challenge (Fregly et al., J Orthop Res 2012; 30:503).
//!
//! With `--nocapture` these print the figures of `docs/implants.md`.

use nalgebra::{Isometry3, Quaternion, UnitQuaternion, Vector3};

use crate::common::{Csv, Folder, data};
use crate::placement::assert_placements_act_as_in_surgery;
use crate::simulator::figures;
use crate::{assert_within, words};

/// The peak of DM's measured contact force in walking, at second hand, N.
const PEAK: f64 = 1950.0;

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

/// The femoral component on the insert: flexion and axial rotation in degrees, and its anterior position in mm.
fn motion(run: &Csv) -> Vec<[f64; 3]> {
    let poses = |body: &str| {
        let columns = ["x", "y", "z", "qw", "qx", "qy", "qz"].map(|name| run.numbers(&format!("{body}.pose.{name}")));
        (0..run.rows.len()).map(move |row| {
            let [x, y, z, w, i, j, k] = columns.each_ref().map(|column| column[row]);
            Isometry3::from_parts(
                Vector3::new(x, y, z).into(),
                UnitQuaternion::new_normalize(Quaternion::new(w, i, j, k)),
            )
        })
    };
    let of = |(insert, femoral): (Isometry3<f64>, Isometry3<f64>)| {
        let pose = insert.inverse() * femoral;
        let turn = pose.rotation.to_rotation_matrix().into_inner();
        [(-turn.m12).atan2(turn.m11).to_degrees(), turn.m13.asin().to_degrees(), pose.translation.x]
    };
    poses("tibia_implant").zip(poses("femur_implant")).map(of).collect()
}

/// The same as measured, at each per cent of the stride. The file's frames face backwards.
fn fluoroscopy() -> Vec<[f64; 3]> {
    let text = std::fs::read_to_string(data("knee-implant/fluoroscopy.sto")).unwrap();
    let table = Csv::parse(&text.split_once("endheader").unwrap().1.trim().replace('\t', ","));
    let [flexion, rotation, posterior] = ["rot", "add", "ant"].map(|name| table.numbers(&format!("knee_{name}_r")));
    (0..=100).map(|at| [-flexion[at].to_degrees(), rotation[at].to_degrees(), -1e3 * posterior[at]]).collect()
}

/// The RMS differences in anterior position and in rotation.
fn misses(found: &[[f64; 3]], measured: &[[f64; 3]]) -> [f64; 2] {
    let squares = |at: usize| found.iter().zip(measured).map(|(a, b)| (a[at] - b[at]).powi(2)).sum::<f64>();
    [2, 1].map(|at| (squares(at) / measured.len() as f64).sqrt())
}

/// Nothing here is fitted to the fluoroscopy but the constant.
#[test]
#[ignore = "needs the research data"]
fn the_model_misses_fluoroscopy_by_the_documented_figures() {
    let ((folder, _), measured) = (imported(), fluoroscopy());
    folder.run(&words("export dm -o dm.fmu"));
    folder.run(&words("protocol replaced-knee wear --components-alone --cycles 1 --stages 1 -o cycle.csv"));
    let cycle = Csv::read(folder.path("cycle.csv"));
    let loads =
        ["superior", "varus", "anterior", "internal_rotation"].map(|name| cycle.numbers(&format!("{name}.load")));
    let scale = PEAK / loads[0].iter().copied().fold(0.0, f64::max);

    // The second of two strides, with the first `count` of the simulator's loads, or else 700 N.
    let walk = |friction: f64, count: usize, offset: f64| {
        let mut table = "time,contact.knee_contact.friction,flexion.target [deg],\
                         superior.load,varus.load,anterior.load,internal_rotation.load\n"
            .to_owned();
        for row in 0..=200 {
            let mut now = [0, 1, 2, 3].map(|at| f64::from(at < count) * scale * loads[at][(row + 99) % 100]);
            now[0] += f64::from(count == 0) * 700.0;
            let (flexion, now) = (measured[row % 100][0] + offset, now.map(|own| own.to_string()).join(","));
            table += &format!("{},{friction},{flexion},{now}\n", 0.01 * row as f64);
        }
        motion(&folder.simulate(&["dm.fmu"], &table)).split_off(100)
    };
    // The components' flexion differs from the bones' by the angles that they were put in at.
    let mean = |rows: &[[f64; 3]]| [0, 1, 2].map(|at| rows.iter().map(|row| row[at]).sum::<f64>() / 101.0);
    let offset = mean(&measured)[0] - mean(&walk(0.0, 0, 0.0))[0];
    let mut worst = 0.0f64;
    for (name, found, documented) in [
        ("the measured mean", vec![mean(&measured); 101], [2.1, 3.0]),
        ("700 N", walk(0.0, 0, offset), [2.2, 3.5]),
        ("700 N and friction", walk(0.04, 0, offset), [2.3, 3.4]),
        ("axial load and friction", walk(0.04, 2, offset), [3.6, 3.6]),
        ("all loads and friction", walk(0.04, 4, offset), [4.3, 4.9]),
    ] {
        let [whole, stance] = [101, 61].map(|rows| misses(&found[..rows], &measured[..rows]));
        println!("{name}: {whole:.2?} mm and deg RMS, and {stance:.2?} in stance");
        worst = whole.iter().zip(documented).map(|(now, then)| (now - then).abs()).fold(worst, f64::max);
    }
    assert!(worst < 0.1, "a figure in docs/implants.md is {worst} off");
}
