//! Writes results as CSV in clinical units, or as an OpenSim file in OpenSim's.

use std::collections::BTreeMap;
use std::path::Path;

use super::{label, units};

/// Significant digits in a file: far finer than any solution, yet 30° is not written as 29.999999999999996.
const DIGITS: usize = 12;

/// One value of a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Written as missing when it is NaN.
    Number(f64),
    Text(String),
}

impl From<f64> for Cell {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A table to write.
#[derive(Clone, Debug, Default)]
pub struct Results {
    columns: Vec<Column>,
    row_count: usize,
}

/// Text is rare, and is kept apart so that a long run's numbers take no more room than they need.
#[derive(Clone, Debug, Default)]
struct Column {
    name: String,
    /// The unit that the numbers are in, or `""`.
    unit: String,
    numbers: Vec<f64>,
    texts: BTreeMap<usize, String>,
}

impl Results {
    /// Each column's name, and the unit that its numbers will be in (`""` for none).
    pub fn new<N: Into<String>, U: Into<String>>(columns: impl IntoIterator<Item = (N, U)>) -> Self {
        let column = |(name, unit): (N, U)| Column { name: name.into(), unit: unit.into(), ..Column::default() };
        Self { columns: columns.into_iter().map(column).collect(), row_count: 0 }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let row: Vec<_> = row.into_iter().collect();
        assert_eq!(row.len(), self.columns.len(), "a row has one cell for each column");
        for (column, cell) in self.columns.iter_mut().zip(row) {
            match cell {
                Cell::Number(value) => column.numbers.push(value),
                Cell::Text(text) => {
                    column.numbers.push(f64::NAN);
                    column.texts.insert(self.row_count, text);
                }
            }
        }
        self.row_count += 1;
    }

    /// The file's content: OpenSim's format if `path` ends in `.sto` or `.mot`, else CSV.
    pub fn render(&self, path: Option<&Path>) -> String {
        let extension = path.and_then(Path::extension).map(|extension| extension.to_ascii_lowercase());
        if extension.is_some_and(|extension| extension == "sto" || extension == "mot") {
            self.storage()
        } else {
            self.csv()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.row_count == 0
    }

    /// For each column, whether it holds no text.
    pub fn numeric(&self) -> Vec<bool> {
        self.columns.iter().map(|column| column.texts.is_empty()).collect()
    }

    /// The headings and then the rows, in clinical units and with few enough digits to read.
    pub fn rounded(&self) -> Vec<Vec<String>> {
        self.lines(4).collect()
    }

    /// The rounded table in columns, for a terminal.
    pub fn aligned(&self) -> String {
        let (lines, numeric) = (self.rounded(), self.numeric());
        let width = |at: usize| lines.iter().map(|cells| cells[at].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = (0..numeric.len()).map(width).collect();
        let pad = |(at, cell): (usize, &String)| {
            if numeric[at] { format!("  {cell:>0$}", widths[at]) } else { format!("  {cell:<0$}", widths[at]) }
        };
        let line = |cells: &Vec<String>| cells.iter().enumerate().map(pad).collect::<String>().trim_end().to_owned();
        lines.iter().map(|cells| line(cells) + "\n").collect()
    }

    fn lines(&self, digits: usize) -> impl Iterator<Item = Vec<String>> {
        let heading = |Column { name, unit, .. }: &Column| match units::clinical(unit).0 {
            "" => name.clone(),
            unit => format!("{name} [{unit}]"),
        };
        let cells = move |row| self.columns.iter().map(|column| column.clinical(row, digits)).collect();
        std::iter::once(self.columns.iter().map(heading).collect()).chain((0..self.row_count).map(cells))
    }

    fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for cells in self.lines(DIGITS) {
            writer.write_record(cells.into_iter().map(label::to_cell)).expect("the rows are equally long");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("the cells are text")
    }

    /// OpenSim reads only numbers, with time first. So labels go in the header, and rows with no time are counted.
    fn storage(&self) -> String {
        let mut text = String::from("jointfmu\nversion=1\n");
        let (mut columns, labels): (Vec<_>, Vec<_>) = self.columns.iter().partition(|column| column.texts.is_empty());
        for column in labels {
            let cells = (0..self.row_count).map(|row| column.clinical(row, DIGITS));
            text += &format!("{}={}\n", column.name, label::to_line(cells));
        }
        let numbers = (1..=self.row_count).map(|row| row as f64).collect();
        let count = Column { name: "time".to_owned(), numbers, ..Column::default() };
        let time = columns.iter().position(|column| column.name == "time").map_or(&count, |at| columns.remove(at));
        columns.insert(0, time);

        text += &format!("nRows={}\nnColumns={}\ninDegrees=yes\nendheader\n", self.row_count, columns.len());
        text += &columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join("\t");
        let factor = |column: &&Column| match units::si(&column.unit) {
            Some(("rad" | "rad/s", factor)) => factor.to_degrees(),
            other => other.map_or(1.0, |(_, factor)| factor),
        };
        let factors: Vec<_> = columns.iter().map(factor).collect();
        for row in 0..self.row_count {
            let cells =
                columns.iter().zip(&factors).map(|(column, factor)| number(factor * column.numbers[row], DIGITS));
            text += &format!("\n{}", cells.collect::<Vec<_>>().join("\t"));
        }
        text + "\n"
    }
}

impl Column {
    fn clinical(&self, row: usize, digits: usize) -> String {
        match self.numbers[row] {
            value if value.is_nan() => self.texts.get(&row).cloned().unwrap_or_default(),
            value => number(value * units::clinical(&self.unit).1, digits),
        }
    }
}

fn number(value: f64, digits: usize) -> String {
    let rounded = format!("{value:.*e}", digits - 1).parse().unwrap_or(value) + 0.0;
    if rounded == 0.0 || (1e-4..1e15).contains(&rounded.abs()) { rounded.to_string() } else { format!("{rounded:e}") }
}
