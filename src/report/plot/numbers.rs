//! A plot's numbers as text: to read, and in JSON, where a gap is `null`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The significant digits that a page keeps. Times need many to stay apart.
const X_DIGITS: usize = 11;
const Y_DIGITS: usize = 7;

/// A number to so many decimals, with no sign on a zero. A gap is empty.
pub fn fixed(value: f64, decimals: usize) -> String {
    match format!("{value:.decimals$}") {
        _ if !value.is_finite() => String::new(),
        text if text.chars().all(|digit| "-0.".contains(digit)) => text.replace('-', ""),
        text => text,
    }
}

/// The decimals that show at least three digits of the largest value. Rounding errors are not worth any.
pub fn decimals(values: impl Iterator<Item = f64>) -> usize {
    match values.map(f64::abs).fold(0.0, f64::max) {
        100.0.. => 1,
        largest @ 1e-4..1.0 => (2.0 - largest.log10().floor()) as usize,
        _ => 2,
    }
}

fn shortened(values: impl Iterator<Item = f64>, digits: usize) -> Vec<f64> {
    values.map(|value| format!("{value:.*e}", digits - 1).parse().unwrap_or(value)).collect()
}

fn filled(values: Vec<Option<f64>>) -> impl Iterator<Item = f64> {
    values.into_iter().map(|value| value.unwrap_or(f64::NAN))
}

pub mod list {
    use super::*;

    pub fn serialize<S: Serializer>(values: &[f64], to: S) -> Result<S::Ok, S::Error> {
        shortened(values.iter().copied(), X_DIGITS).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<f64>, D::Error> {
        Ok(filled(Vec::deserialize(from)?).collect())
    }
}

/// Every x, then every y.
pub mod pairs {
    use super::*;

    pub fn serialize<S: Serializer>(points: &[(f64, f64)], to: S) -> Result<S::Ok, S::Error> {
        let across = shortened(points.iter().map(|point| point.0), X_DIGITS);
        (across, shortened(points.iter().map(|point| point.1), Y_DIGITS)).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(f64, f64)>, D::Error> {
        let (across, up) = Deserialize::deserialize(from)?;
        Ok(filled(across).zip(filled(up)).collect())
    }
}
