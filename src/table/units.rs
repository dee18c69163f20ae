//! The units that a table's headings may carry.

use std::f64::consts::PI;

use anyhow::{Result, bail};

const DEGREE: f64 = PI / 180.0;

/// The SI unit, the value in it of one of this unit, and the spellings, the usual one first.
const UNITS: &[(&str, f64, &[&str])] = &[
    ("", 1.0, &["1", "", "-", "none"]),
    ("", 0.01, &["%", "percent"]),
    ("s", 1.0, &["s", "sec", "second", "seconds"]),
    ("s", 1e-3, &["ms", "msec"]),
    ("m", 1.0, &["m", "metre", "metres", "meter", "meters"]),
    ("m", 1e-2, &["cm"]),
    ("m", 1e-3, &["mm"]),
    ("m", 0.0254, &["in"]),
    ("m2", 1.0, &["m2"]),
    ("m2", 1e-4, &["cm2"]),
    ("m2", 1e-6, &["mm2"]),
    ("m3", 1.0, &["m3"]),
    ("m3", 1e-9, &["mm3"]),
    ("rad", 1.0, &["rad", "radian", "radians"]),
    ("rad", DEGREE, &["deg", "°", "º", "degree", "degrees"]),
    ("m/s", 1.0, &["m/s"]),
    ("m/s", 1e-3, &["mm/s"]),
    ("m/s2", 1.0, &["m/s2"]),
    ("rad/s", 1.0, &["rad/s"]),
    ("rad/s", DEGREE, &["deg/s", "°/s"]),
    ("N", 1.0, &["N", "newton", "newtons"]),
    ("N", 1e3, &["kN"]),
    ("N", 4.448_221_615_260_5, &["lbf"]),
    ("N.m", 1.0, &["N.m"]),
    ("N.m", 1e-2, &["N.cm"]),
    ("N.m", 1e-3, &["N.mm"]),
    ("N/m", 1.0, &["N/m"]),
    ("N/m", 1e3, &["N/mm"]),
    ("N.m/rad", 1.0, &["N.m/rad"]),
    ("N.m/rad", 1.0 / DEGREE, &["N.m/deg", "N.m/°"]),
    ("Pa", 1.0, &["Pa"]),
    ("Pa", 1e3, &["kPa"]),
    ("Pa", 1e6, &["MPa", "N/mm2"]),
    ("Pa", 1e9, &["GPa"]),
];

/// A spelling without what people vary: `N·m`, `N m` and `NM` are one unit.
fn plain(unit: &str) -> String {
    let kept = unit.chars().filter(|&letter| !".·⋅*-^".contains(letter) && !letter.is_whitespace());
    kept.map(|letter| match letter {
        '²' => '2',
        '³' => '3',
        _ => letter.to_ascii_lowercase(),
    })
    .collect()
}

/// The SI unit of the same quantity, and the value in it of one `unit`.
pub fn si(unit: &str) -> Option<(&'static str, f64)> {
    let wanted = plain(unit);
    let known = UNITS.iter().find(|(.., spellings)| spellings.iter().any(|spelling| plain(spelling) == wanted));
    known.map(|&(si, factor, _)| (si, factor))
}

/// What a number in the unit `from` is multiplied by to be in `to`.
pub fn factor(from: &str, to: &str) -> Result<f64> {
    match (si(from), si(to)) {
        _ if from.contains(char::REPLACEMENT_CHARACTER) => bail!("the unit cannot be read; save the table in UTF-8"),
        (Some((own, from)), Some((wanted, to))) if own == wanted => Ok(from / to),
        (_, Some((wanted, _))) => {
            let choices: Vec<_> = UNITS.iter().filter(|unit| unit.0 == wanted).map(|unit| unit.2[0]).collect();
            bail!("the unit [{from}] does not fit; use one of: {}", choices.join(", "))
        }
        _ if from == to => Ok(1.0),
        _ => bail!("the unit [{from}] does not fit; use {to}"),
    }
}

/// The unit that clinicians use in place of an SI one, and the factor that converts to it.
pub fn clinical(unit: &str) -> (&str, f64) {
    match unit {
        "m" => ("mm", 1e3),
        "m2" => ("mm2", 1e6),
        "m3" => ("mm3", 1e9),
        "m/s" => ("mm/s", 1e3),
        "rad" => ("deg", 1.0 / DEGREE),
        "rad/s" => ("deg/s", 1.0 / DEGREE),
        "N/m" => ("N/mm", 1e-3),
        "N.m/rad" => ("N.m/deg", DEGREE),
        "Pa" => ("MPa", 1e-6),
        "1" => ("", 1.0),
        other => (other, 1.0),
    }
}
