//! Tables of inputs, outputs and measurements: CSV and OpenSim's `.sto` and `.mot`.
//!
//! [`Table`] holds a file's cells as text, [`bind`] turns its columns into variables in SI, and
//! [`Results`] writes a table.

mod bind;
mod label;
mod layout;
mod number;
mod preamble;
#[cfg(test)]
mod tests;
pub mod units;
mod write;

use std::path::Path;

use anyhow::{Context, Result, bail};

pub use bind::{Bound, Known, Mapping, SWITCH, bind};
use layout::Row;
use number::Notation;
pub use write::{Cell, Results};

const MAX_BYTES: u64 = 256 << 20;
const MAX_COLUMNS: usize = 20_000;
const MAX_ROWS: usize = 2_000_000;
const MAX_CELLS: usize = 50_000_000;

/// A column's name, and the unit that the file gives for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub name: String,
    pub unit: Option<String>,
}

/// The cells of a file, with at least one row.
#[derive(Debug)]
pub struct Table {
    /// The file's name in messages.
    pub label: String,
    pub headings: Vec<Heading>,
    /// What was odd about the file, but not ambiguous.
    pub warnings: Vec<String>,
    rows: Vec<Row>,
    notation: Notation,
    /// Whether angles with no unit are in degrees, by OpenSim's rules.
    in_degrees: bool,
}

impl Table {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&crate::files::bytes(path, MAX_BYTES)?, &path.display().to_string())
    }

    /// Reads a table in any of the forms that `docs/running.md` lists. The content decides which.
    pub fn parse(bytes: &[u8], label: &str) -> Result<Self> {
        layout::parse(bytes, label)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// `file:line`, to start a message about a row.
    pub fn place(&self, row: usize) -> String {
        format!("{}:{}", self.label, self.rows[row].line)
    }

    /// The column of this name. Letter case and punctuation count only where they tell two apart.
    pub fn find(&self, name: &str) -> Result<Option<usize>> {
        match matches(name, self.headings.iter().map(|heading| heading.name.as_str()))[..] {
            [] => Ok(None),
            [column] => Ok(Some(column)),
            [first, second, ..] => {
                bail!("{}: columns {} and {} are both {name}; remove one", self.label, first + 1, second + 1)
            }
        }
    }

    /// A cell without the space around it.
    pub fn text(&self, row: usize, column: usize) -> &str {
        label::from_cell(self.rows[row].cell(column))
    }

    /// Drops each row that repeats the one above, as OpenSim's solvers write some. Returns how many.
    pub fn drop_repeated_rows(&mut self) -> usize {
        let mut lines = Vec::new();
        self.rows.dedup_by(|row, above| (row.cells == above.cells).then(|| lines.push(row.line)).is_some());
        if let Some(first) = lines.first() {
            let (label, count) = (&self.label, lines.len());
            self.warnings.push(format!("{label}:{first}: dropped a row that repeats the one above ({count} in all)"));
        }
        lines.len()
    }

    /// A column's numbers as they are written. An empty cell is `None`.
    pub fn numbers(&self, column: usize) -> Result<Vec<Option<f64>>> {
        let name = &self.headings[column].name;
        let read = |row| self.notation.read(self.text(row, column));
        (0..self.row_count()).map(|row| read(row).with_context(|| format!("{}: {name}", self.place(row)))).collect()
    }
}

/// The places of `wanted` among `names`: the exact matches, or failing those, the loose ones.
fn matches<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> Vec<usize> {
    let places = |same: &dyn Fn(&str) -> bool| -> Vec<usize> {
        names.clone().enumerate().filter_map(|(place, name)| same(name).then_some(place)).collect()
    };
    let exact = places(&|name| name == wanted);
    if exact.is_empty() { places(&|name| loose(name).eq(loose(wanted))) } else { exact }
}

/// A name in lower case, with the dots that some hosts turn into underscores so turned.
fn loose(name: &str) -> impl Iterator<Item = char> {
    name.chars().map(|letter| if letter == '.' || letter.is_whitespace() { '_' } else { letter.to_ascii_lowercase() })
}

impl Heading {
    /// Splits `name [unit]` or `name (unit)`.
    fn parse(text: &str) -> Self {
        let split = |open, close| text.trim().strip_suffix(close)?.rsplit_once(open);
        match split('[', ']').or_else(|| split('(', ')')) {
            Some((name, unit)) if !name.trim().is_empty() => Self {
                name: name.trim().to_owned(),
                unit: Some(unit.trim().to_owned()).filter(|unit| !unit.is_empty()),
            },
            _ => Self::mangled(text.trim()).unwrap_or(Self { name: text.trim().to_owned(), unit: None }),
        }
    }

    /// Splits `name_unit_` and `name..unit.`, which MATLAB and R make of a heading's punctuation.
    fn mangled(text: &str) -> Option<Self> {
        let text = text.strip_suffix(['_', '.'])?;
        text.match_indices(['_', '.'])
            .rev()
            .take(3)
            .filter_map(|(at, _)| {
                let (name, unit) = (text[..at].trim_end_matches(['_', '.']), text[at + 1..].replace('_', "."));
                let per = unit.rsplit_once('.').map(|(over, under)| format!("{over}/{under}"));
                // Without its dot, `m.s` would pass for milliseconds.
                let spellings = if unit.ends_with(".s") { [per, None] } else { [Some(unit), per] };
                let unit =
                    spellings.into_iter().flatten().find(|unit| units::si(unit).is_some_and(|si| !si.0.is_empty()))?;
                (!name.is_empty()).then(|| Self { name: name.to_owned(), unit: Some(unit) })
            })
            .last()
    }
}
