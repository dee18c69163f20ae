//! Writes results as CSV in clinical units, or as an OpenSim file in OpenSim's.

use std::path::Path;

use super::units;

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
    /// Each column's name, and the unit that its numbers are in (`""` for none).
    columns: Vec<(String, String)>,
    rows: Vec<Vec<Cell>>,
}

impl Results {
    pub fn new<N: Into<String>, U: Into<String>>(columns: impl IntoIterator<Item = (N, U)>) -> Self {
        Self { columns: columns.into_iter().map(|(name, unit)| (name.into(), unit.into())).collect(), rows: Vec::new() }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let row: Vec<_> = row.into_iter().collect();
        assert_eq!(row.len(), self.columns.len(), "a row has one cell for each column");
        self.rows.push(row);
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
        self.rows.is_empty()
    }

    /// For each column, whether it holds no text.
    pub fn numeric(&self) -> Vec<bool> {
        (0..self.columns.len()).map(|at| self.rows.iter().all(|row| matches!(row[at], Cell::Number(_)))).collect()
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
        let heading = |(name, unit): &(String, String)| match units::clinical(unit).0 {
            "" => name.clone(),
            unit => format!("{name} [{unit}]"),
        };
        let text = move |(cell, (_, unit)): (&Cell, &(_, String))| match cell {
            Cell::Number(value) if value.is_nan() => String::new(),
            Cell::Number(value) => number(value * units::clinical(unit).1, digits),
            Cell::Text(text) => text.clone(),
        };
        let rows = self.rows.iter().map(move |row| row.iter().zip(&self.columns).map(text).collect());
        std::iter::once(self.columns.iter().map(heading).collect()).chain(rows)
    }

    fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.lines(DIGITS).for_each(|cells| writer.write_record(cells).expect("the rows are equally long"));
        String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("the cells are text")
    }

    /// OpenSim reads only numbers, with time first. So labels go in the header, and rows with no time are counted.
    fn storage(&self) -> String {
        let mut header = String::from("jointfmu\nversion=1\n");
        let mut time = (1..=self.rows.len()).map(|row| row.to_string()).collect();
        let mut columns = Vec::new();
        for (column, (name, unit)) in self.columns.iter().enumerate() {
            let (si, factor) = units::si(unit).unwrap_or(("", 1.0));
            let factor = if si.starts_with("rad") { factor.to_degrees() } else { factor };
            let text = |row: &Vec<Cell>| match &row[column] {
                Cell::Number(value) => number(value * factor, DIGITS),
                Cell::Text(text) => text.replace(['\n', '\r'], " "),
            };
            let cells: Vec<_> = self.rows.iter().map(text).collect();
            if self.rows.iter().any(|row| matches!(row[column], Cell::Text(_))) {
                header += &format!("{name}={}\n", cells.join("; "));
            } else if name == "time" {
                time = cells;
            } else {
                columns.push((name.as_str(), cells));
            }
        }
        columns.insert(0, ("time", time));
        let names: Vec<_> = columns.iter().map(|column| column.0).collect();
        header += &format!("nRows={}\nnColumns={}\ninDegrees=yes\nendheader\n", self.rows.len(), columns.len());
        let line = |row: usize| columns.iter().map(|column| &*column.1[row]).collect::<Vec<_>>().join("\t") + "\n";
        header + &names.join("\t") + "\n" + &(0..self.rows.len()).map(line).collect::<String>()
    }
}

fn number(value: f64, digits: usize) -> String {
    let rounded = format!("{value:.*e}", digits - 1).parse().unwrap_or(value) + 0.0;
    if rounded == 0.0 || (1e-4..1e15).contains(&rounded.abs()) { rounded.to_string() } else { format!("{rounded:e}") }
}
