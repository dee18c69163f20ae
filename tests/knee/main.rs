//! The built-in knee, the knee's protocols, and calibration.

mod calibration;
#[path = "../common/mod.rs"]
mod common;
mod fit;
mod frames;
mod measured;
mod modes;
mod protocols;
mod research;
mod whole;

use common::{Csv, Folder};

/// The coordinates that a knee leaves free: two rotations, then three translations.
const FREE: [&str; 5] = ["varus.value", "internal_rotation.value", "lateral.value", "anterior.value", "superior.value"];
const DEGREES: f64 = 180.0 / std::f64::consts::PI;

/// The coordinates that laxity tests load, each with the names of its positive and its negative load.
const DIRECTIONS: [(&str, &str, &str); 3] = [
    ("anterior.value", "anterior", "posterior"),
    ("varus.value", "varus", "valgus"),
    ("internal_rotation.value", "internal", "external"),
];

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// A column, with angles in degrees and lengths in millimetres.
#[track_caller]
fn column(table: &Csv, name: &str) -> Vec<f64> {
    let is_in = |unit: &str| table.headings.contains(&format!("{name} [{unit}]"));
    let factor = [("rad", DEGREES), ("m", 1e3)].into_iter().find(|own| is_in(own.0)).map_or(1.0, |own| own.1);
    table.numbers(name).into_iter().map(|value| factor * value).collect()
}

/// The rows that have these labels in these columns. There must be one at least.
#[track_caller]
fn rows(table: &Csv, labels: &[(&str, &str)]) -> Csv {
    let columns: Vec<_> = labels.iter().map(|(name, label)| (table.text(name), label)).collect();
    let kept = (0..table.rows.len()).filter(|&row| columns.iter().all(|(cells, label)| cells[row] == **label));
    let rows: Vec<_> = kept.map(|row| table.rows[row].clone()).collect();
    assert!(!rows.is_empty(), "no row has {labels:?}");
    Csv { headings: table.headings.clone(), rows }
}

/// The greatest magnitude, or NaN if there is one.
fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().map(f64::abs).fold(0.0, |most, value| if value > most || value.is_nan() { value } else { most })
}

/// How far two runs ever are apart: in a rotation, in degrees, and in a translation, in millimetres.
fn apart(first: &Csv, second: &Csv) -> [f64; 2] {
    assert_eq!(first.rows.len(), second.rows.len());
    let gaps = |name: &&str| column(first, name).into_iter().zip(column(second, name)).map(|(a, b)| a - b);
    [&FREE[..2], &FREE[2..]].map(|names| largest(names.iter().flat_map(gaps)))
}

/// A folder with `knee.toml`: the built-in knee, so coarse that it compiles and solves in little time.
fn coarse_knee() -> Folder {
    let mut model: toml_edit::DocumentMut = research::BUILT_IN.parse().unwrap();
    model["surface"].as_table_mut().unwrap().retain(|name, _| !name.ends_with("_bone"));
    model["surface"]["condyles"]["field_spacing"] = toml_edit::value(1.6);
    for surface in ["medial_plateau", "lateral_plateau", "eminence"] {
        model["surface"][surface]["spacing"] = toml_edit::value(1.5);
    }
    let folder = Folder::new();
    folder.write("knee.toml", model.to_string());
    folder
}

/// The table of `jointfmu protocol`.
#[track_caller]
fn protocol(folder: &Folder, arguments: &str) -> Csv {
    let printed = folder.run(&words(&format!("protocol {arguments}")));
    println!("{}", printed.stderr);
    Csv::parse(&printed.stdout)
}

/// Checks that passive flexion to 90° keeps within the calibrator's limits of force, and turns the tibia inwards.
/// Returns how far the medial and the lateral contact move back, mm.
fn rollback_in_slack_flexion(folder: &Folder, model: &str) -> [f64; 2] {
    let input = "time,flexion.target [deg],superior.load\n0,0,50\n90,90,50\n";
    let run = folder.simulate(&[model, "--step", "1"], input);
    let peak = |start: &str| {
        let named = run.headings.iter().filter(|name| name.starts_with(start) && name.ends_with(".force [N]"));
        let forces: Vec<_> = named.map(|name| run.numbers(name)).collect();
        assert!(forces.len() >= 2, "{start}");
        largest((0..run.rows.len()).map(|row| forces.iter().map(|force| force[row]).sum()))
    };
    let change = |name: &str| column(&run, name)[90] - column(&run, name)[0];
    let [contact, acl, pcl] = ["contact.", "ligament.ACL", "ligament.PCL"].map(peak);
    let [rotation, anterior, medial, lateral] =
        ["internal_rotation.value", "anterior.value", "contact.medial.centre.x", "contact.lateral.centre.x"]
            .map(change);
    println!("contact {contact:.0} N, ACL {acl:.0} N, PCL {pcl:.0} N; internal rotation {rotation:.1} deg");
    println!("anterior {anterior:.1} mm; the contacts move {medial:.1} mm (medial) and {lateral:.1} mm (lateral)");
    assert!(contact < 300.0 && acl < 100.0 && pcl < 100.0);
    assert!(rotation > 0.0 && anterior > 0.0, "the tibia must turn inwards, and the femur roll back");
    [-medial, -lateral]
}
