//! The protocol `wear`.

use crate::common::{Csv, Folder};
use crate::{assert_within, words};

/// Half a second of bending to 20° under 1,000 N, and half a second back, with the tibia held.
const ROCKING: &str = "time,flexion.target [deg],superior.load,anterior.target,internal_rotation.target\n\
                       0,0,1000,0,0\n0.5,20,1000,0,0\n1,0,1000,0,0\n";

/// The numbers in the summary's row of this name.
pub fn figures(summary: &str, name: &str) -> Vec<f64> {
    let row = summary.lines().find_map(|line| line.trim().strip_prefix(name)).expect(summary);
    row.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// A grid of points as an OBJ file, in centimetres, with y posterior and z superior. Its own points are in
/// millimetres, with x anterior and y superior.
fn grid(point: impl Fn(f64, f64) -> [f64; 3]) -> String {
    const NODES: u32 = 61;
    let vertex = |at: u32| {
        let [u, v] = [at / NODES, at % NODES].map(|step| f64::from(step) / 30.0 - 1.0);
        let [x, y, z] = point(u, v).map(|own| 0.1 * own);
        format!("v {} {} {y}\n", -z, -x)
    };
    let cells = (1..=NODES * (NODES - 1)).filter(|at| at % NODES != 0);
    let faces = cells.map(|at| format!("f {at} {} {} {}\n", at + 1, at + NODES + 1, at + NODES));
    (0..NODES * NODES).map(vertex).chain(faces).collect()
}

/// Two condyles of 25 mm radius, and two dishes for them, each mesh about an origin of its own.
fn components() -> Folder {
    let (folder, off_middle) = (Folder::new(), |v: f64| (30.0 * v).abs() - 18.0);
    let condyles = grid(|u, v| {
        let (radius, (sin, cos)) = (25.0 - off_middle(v).powi(2) / 50.0, (0.2 - 1.4 * u).sin_cos());
        [7.0 + radius * sin, 40.0 - radius * cos, 30.0 * v]
    });
    folder.write("femoral.obj", condyles);
    folder.write("insert.obj", grid(|u, v| [15.0 * u, 2.5 * u * u + off_middle(v).powi(2) / 100.0, 30.0 * v - 4.0]));
    folder.write("cycle.csv", ROCKING);
    folder
}

const TWO_MESHES: &str = "protocol femoral.obj wear --insert insert.obj --axes -y,z --mesh-unit cm";

/// Each condyle skids 20° there and back. The pressure's integral exceeds the load a little, as the dishes slope.
#[test]
fn two_meshes_and_a_table_give_archards_volume() {
    let folder = components();
    let options = "--thickness 6 --waveforms cycle.csv --cycles 2e5 --stages 2 --friction 0 -o wear.csv --save rig";
    let printed = folder.run(&words(&format!("{TWO_MESHES} {options}")));
    assert!(printed.stdout.contains("displacement control over 0.2 million cycles"), "{}", printed.stdout);
    assert!(printed.stdout.contains("463 MPa") && printed.stdout.contains("Dreyer"), "{}", printed.stdout);
    assert!(!printed.stderr.contains("warning"), "{}", printed.stderr);
    let rate = 1e6 * 2.2e-7 * 1000.0 * 2.0 * 0.025 * 20f64.to_radians();
    assert_within(figures(&printed.stdout, "total")[1], rate, 0.02, "mm3 per million cycles");

    let table = Csv::read(folder.path("wear.csv"));
    assert_within(table.last("contact.insert.wear_volume"), 0.2 * rate, 0.02, "the table's volume");
    let [pressures, areas] = ["peak_pressure", "area"].map(|name| table.numbers(&format!("contact.insert.{name}")));
    let worn = pressures.len() - 1;
    assert!(pressures[worn] < pressures[99] && areas[worn] > areas[99], "wear makes the surfaces conform");
    assert_eq!(folder.simulate(&["rig"], "superior.load\n1000\n").last("restraint.rig_anterior.force"), 0.0);
}

#[test]
fn faulty_tests_are_refused_with_their_cause() {
    let folder = components();
    for (edit, options, cause) in [
        (["1,0,1000", "1,5,1000"], "--thickness 6", "cycle.csv:4: the waveform does not close: flexion.target"),
        (["0.5,20", "0,20"], "--thickness 6", "time"),
        (["1000", "-1000"], "--thickness 6", "`superior.load` must be above zero"),
        (["superior.load", "lateral.load"], "--thickness 6", "needs a column `superior.load`"),
        (["", ""], "--thickness 6 --control force", "force control needs `"),
        (["", ""], "--thickness 6 --friction -0.1", "--friction must be zero or more"),
        (["", ""], "--thickness 6 --wear -2e-7", "--wear must be zero or more"),
        (["", ""], "--thickness 6 --cycles 0", "--cycles must be"),
        (["", ""], "", "insert.obj: the mesh has no underside, so give its --thickness"),
        (["", ""], "--thickness 6 --cycles 1e10", "would wear through its whole insert"),
    ] {
        folder.write("cycle.csv", ROCKING.replace(edit[0], edit[1]));
        let message = folder.fail(&words(&format!("{TWO_MESHES} --waveforms cycle.csv {options}")));
        assert!(message.contains(cause), "{options}: {message}");
    }
    for (command, cause) in [
        (TWO_MESHES.replace("cm", "m"), "check --mesh-unit"),
        (TWO_MESHES.replace("-y,z", "y,y"), "--axes takes two different axes"),
        ("protocol knee laxity --cycles 5".into(), "only the protocol wear takes"),
        ("protocol wrist wear".into(), "only a knee has the protocol wear"),
    ] {
        let message = folder.fail(&words(&command));
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[test]
#[ignore = "slow"]
fn a_hole_in_the_insert_ends_the_test() {
    let options = "--thickness 0.2 --modulus 20 --waveforms cycle.csv --cycles 3e7";
    let message = components().fail(&words(&format!("{TWO_MESHES} {options}")));
    assert!(message.contains("wears through the whole 0.2 mm of its insert within"), "{message}");
}

#[test]
#[ignore = "slow"]
fn long_the_generic_implant_lasts_five_million_cycles_in_each_control() {
    let folder = Folder::new();
    let wear = |options: &str| {
        let command = format!("protocol replaced-knee wear --components-alone -o wear.csv {options}");
        let summary = folder.run(&words(&command)).stdout;
        println!("{options}\n{summary}");
        assert!(summary.contains("5 million cycles") && summary.contains("recalled, not copied from ISO 14243"));
        (figures(&summary, "total"), Csv::read(folder.path("wear.csv")))
    };
    let (force, table) = wear("");
    assert!(table.numbers("restraint.rig_anterior.force").iter().any(|&own| own > 20.0), "the spring takes part");
    let (displacement, table) = wear("--control displacement");
    let anterior = table.numbers("anterior.value");
    assert_within(anterior[55] - anterior[99], 5.2, 1e-6, "the prescribed travel");
    // The recalled rates of conventional polyethylene run from 3 to 25 mm³ per million cycles.
    assert!([force[1], displacement[1]].iter().all(|rate| (3.0..25.0).contains(rate)));
}
