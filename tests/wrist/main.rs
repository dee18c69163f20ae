//! The built-in wrist, its protocols and its calibration, as a user runs them.

mod calibration;
#[path = "../common/mod.rs"]
mod common;
mod fmu;
mod loads;
mod protocols;
mod surgery;

use std::ops::RangeInclusive;

use common::Csv;
use nalgebra::{Quaternion, UnitQuaternion, Vector3};

const TENDONS: [&str; 5] = ["ECRB", "ECRL", "ECU", "FCR", "FCU"];
const BONES: [&str; 7] = ["scaphoid", "lunate", "triquetrum", "trapezium", "trapezoid", "capitate", "hamate"];

/// The headings of the five tendon forces.
fn tendon_columns() -> String {
    TENDONS.map(|name| format!("tendon.{name}.force")).join(",")
}

/// The cells of the five tendon forces.
fn cells(forces: [f64; 5]) -> String {
    forces.map(|force| force.to_string()).join(",")
}

/// A bone's centroid in one row, mm.
fn position(table: &Csv, bone: &str, row: usize) -> Vector3<f64> {
    ["x", "y", "z"].map(|axis| table.numbers(&format!("{bone}.pose.{axis}"))[row]).into()
}

/// A bone's rotation vector from one row to another, degrees: x is ulnar deviation and z flexion.
fn turn(table: &Csv, bone: &str, rows: [usize; 2]) -> Vector3<f64> {
    let [from, to] = rows.map(|row| {
        let [w, x, y, z] = ["qw", "qx", "qy", "qz"].map(|part| table.numbers(&format!("{bone}.pose.{part}"))[row]);
        UnitQuaternion::from_quaternion(Quaternion::new(w, x, y, z))
    });
    (to * from.inverse()).scaled_axis().map(f64::to_degrees)
}

/// The rows that have these texts in these columns. There must be one.
#[track_caller]
fn rows(table: &Csv, wanted: &[(&str, &str)]) -> Vec<usize> {
    let columns: Vec<_> = wanted.iter().map(|(column, text)| (table.text(column), text)).collect();
    let found = (0..table.rows.len()).filter(|&row| columns.iter().all(|(cells, text)| cells[row] == **text));
    let found: Vec<_> = found.collect();
    assert!(!found.is_empty(), "no row has {wanted:?}");
    found
}

#[track_caller]
fn assert_within(value: f64, range: RangeInclusive<f64>, what: &str) {
    assert!(range.contains(&value), "{what} is {value}, outside {range:?}");
}
