//! Insertions that the user has placed, from a table or from 3D Slicer's markups.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use serde_json::Value;

use super::Joint;
use super::carry::written;
use super::scan::mean;
use crate::files;
use crate::geometry::Vec3;
use crate::model::suggestion;
use crate::table::{Table, units};

const MAX_BYTES: u64 = 16 << 20;
/// A point this far from the estimate is in another frame, mm.
const FARTHEST: f64 = 30.0;

/// A point, with where it was read and the name of its bundle, which that of its body may follow.
pub struct Mark {
    place: String,
    label: String,
    point: Vec3,
    /// Millimetres per unit, if the file says.
    unit: Option<f64>,
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Mark>> {
    let read = |path: &PathBuf| match &*files::ending(path) {
        "json" => markups(path).with_context(|| path.display().to_string()),
        "fcsv" => fiducials(path),
        _ => rows(&Table::read(path)?),
    };
    Ok(paths.iter().map(read).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn rows(table: &Table) -> Result<Vec<Mark>> {
    let column = |name: &str| table.find(name)?.with_context(|| format!("{} has no column `{name}`", table.label));
    let (bundle, body) = (column("bundle")?, table.find("body")?);
    let mut marks: Vec<_> = (0..table.row_count())
        .map(|row| {
            let label = format!("{} {}", table.text(row, bundle), body.map_or("", |body| table.text(row, body)));
            Mark { place: table.place(row), label, point: Vec3::zeros(), unit: None }
        })
        .collect();
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        let at = column(name)?;
        let metres = table.headings[at].unit.as_ref().map(|unit| units::factor(unit, "m")).transpose();
        let unit = metres.with_context(|| format!("{}: {name}", table.label))?.map(|metres| 1e3 * metres);
        for (mark, number) in marks.iter_mut().zip(table.numbers(at)?) {
            ensure!(axis == 0 || mark.unit == unit, "{}: x, y and z must have one unit", table.label);
            (mark.point[axis], mark.unit) = (number.with_context(|| format!("{}: {name} is empty", mark.place))?, unit);
        }
    }
    Ok(marks)
}

/// Slicer saves meshes in LPS, so points in RAS are turned to that.
fn in_lps(point: Vec3, is_ras: bool) -> Vec3 {
    if is_ras { Vec3::new(-point.x, -point.y, point.z) } else { point }
}

fn markups(path: &Path) -> Result<Vec<Mark>> {
    let whole: Value = serde_json::from_str(&files::text(&files::bytes(path, MAX_BYTES)?))?;
    let mut marks = Vec::new();
    for list in whole["markups"].as_array().context("it has no `markups`, so it is not from 3D Slicer")? {
        for (number, own) in (1..).zip(list["controlPoints"].as_array().into_iter().flatten()) {
            let point: [f64; 3] = serde_json::from_value(own["position"].clone())
                .with_context(|| format!("point {number} has no position"))?;
            marks.push(Mark {
                place: format!("{}: point {number}", path.display()),
                label: own["label"].as_str().unwrap_or_default().to_owned(),
                point: in_lps(point.into(), list["coordinateSystem"] == "RAS"),
                unit: None,
            });
        }
    }
    Ok(marks)
}

/// Slicer's older format: comments, then rows with a position from the second cell and a label in the twelfth.
fn fiducials(path: &Path) -> Result<Vec<Mark>> {
    let text = files::text(&files::bytes(path, MAX_BYTES)?).to_string();
    let system = text.lines().find_map(|line| Some(line.split_once("CoordinateSystem")?.1.trim_matches([' ', '='])));
    let is_ras = matches!(system, Some("RAS" | "0"));
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).comment(Some(b'#')).from_reader(text.as_bytes());
    let mark = |(number, row): (usize, csv::Result<csv::StringRecord>)| {
        let (row, place) = (row?, format!("{}: point {number}", path.display()));
        let numbers: Option<Vec<f64>> = (1..4).map(|at| row.get(at)?.trim().parse().ok()).collect();
        let (numbers, label) =
            numbers.zip(row.get(11)).with_context(|| format!("{place} has no position or no label"))?;
        Ok(Mark { place, label: label.to_owned(), point: in_lps(Vec3::from_vec(numbers), is_ras), unit: None })
    };
    (1..).zip(reader.records()).map(mark).collect()
}

/// A name without case or punctuation.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

impl Joint {
    /// As many points as a bundle has fibres replace their ends. Any other number moves their centre.
    pub(super) fn overrule(&mut self, marks: &[Mark]) -> Result<()> {
        let mut ends = IndexMap::<(usize, usize), Vec<Vec3>>::new();
        for Mark { place, label, point, unit } in marks {
            let (words, point) = (plain(label), point * unit.unwrap_or(self.unit.1));
            let mut candidates = Vec::new();
            for (at, (name, ligament)) in self.file.ligament.iter().enumerate() {
                // Slicer numbers its points.
                let Some(rest) = words.strip_prefix(&plain(name)) else { continue };
                let is_named = |body: &str| {
                    [String::new(), plain(body)].iter().any(|body| {
                        rest.strip_prefix(body).is_some_and(|rest| rest.bytes().all(|own| own.is_ascii_digit()))
                    })
                };
                for (end, _) in ligament.bodies.iter().enumerate().filter(|(_, body)| is_named(body)) {
                    let centre = mean(&Vec::from_iter(ligament.fibres.iter().map(|fibre| Vec3::from(fibre[end]))));
                    candidates.push(((centre - point).norm(), (at, end)));
                }
            }
            let Some((distance, end)) = candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) else {
                let hint = suggestion(label.split_whitespace().next().unwrap_or_default(), self.file.ligament.keys());
                bail!("{place}: `{}` is not a bundle, or a bundle and one of its bodies{hint}", label.trim());
            };
            ensure!(
                distance < FARTHEST,
                "{place}: `{}` lies {distance:.0} mm from its estimate; is it in the meshes' unit and frame (LPS or RAS)?",
                label.trim()
            );
            ends.entry(end).or_default().push(point);
        }
        for ((at, end), points) in ends {
            let (name, ligament) = self.file.ligament.get_index_mut(at).expect("it was found above");
            let before: Vec<_> = ligament.fibres.iter().map(|fibre| Vec3::from(fibre[end])).collect();
            let shifted = before.iter().map(|own| own + mean(&points) - mean(&before)).collect();
            let after: Vec<_> = if points.len() == before.len() { points } else { shifted };
            ligament.fibres.iter_mut().zip(&after).for_each(|(fibre, point)| fibre[end] = written(*point));
            // A table that was edited in one row still holds all the estimates.
            if before.iter().zip(&after).any(|(one, other)| (one - other).norm() > 0.01) {
                self.given.push(format!("{name} on the {}", ligament.bodies[end]));
            }
        }
        Ok(())
    }
}
