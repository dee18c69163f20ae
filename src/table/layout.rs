//! Finds the table in a file: its separator, header row and units.

use std::cmp::Reverse;

use anyhow::{Context, Result, bail, ensure};

use super::number::{Notation, is_empty, is_number};
use super::preamble::Preamble;
use super::{Heading, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Table, units};

/// The header is looked for among this many rows.
const HEAD: usize = 200;
/// In order of preference. A table of one column takes the first, so that `0,5` stays one cell.
const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', b' '];

/// A row that is not blank.
#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub cells: csv::StringRecord,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }

    /// The count of cells, less the blank ones at the end.
    fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }

    fn has_numbers(&self) -> bool {
        self.cells.iter().any(is_number)
    }

    fn is_comment(&self) -> bool {
        self.cell(0).starts_with('#') && !self.has_numbers()
    }

    fn is_summary(&self) -> bool {
        ["total", "totals", "sum", "average"].iter().any(|word| self.cell(0).eq_ignore_ascii_case(word))
    }

    fn unit(&self, column: usize) -> &str {
        self.cell(column).trim_matches(['[', ']', '(', ')'])
    }

    fn is_units(&self) -> bool {
        !self.has_numbers() && (0..self.cells.len()).all(|column| units::si(self.unit(column)).is_some())
    }
}

pub fn parse(bytes: &[u8], label: &str) -> Result<Table> {
    let workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!workbook, "{label}: this is a workbook or an archive; save the sheet as CSV");
    let text = crate::files::text(bytes);
    ensure!(!text.contains('\0'), "{label}: this is not UTF-8 text; save the table as CSV in UTF-8");
    let preamble = Preamble::of(&text);
    let body = &text[preamble.length..];
    let Some((separator, titles)) = find_header(body) else {
        bail!("{label}: found no table; it needs a row of column names, with rows of numbers below it")
    };

    let mut rows = split(body, separator, preamble.lines).skip(titles).peekable();
    let header = rows.next().expect("the header was found in these rows");
    let unit_row = rows.next_if(Row::is_units);
    ensure!(header.cells.len() <= MAX_COLUMNS, "{label}: a table may have {MAX_COLUMNS} columns at most");
    let most = MAX_ROWS.min(MAX_CELLS / header.cells.len());
    let mut rows: Vec<_> = rows.filter(|row| !row.is_comment() && row.cells != header.cells).take(most + 1).collect();
    ensure!(rows.len() <= most, "{label}: a table may have {MAX_ROWS} rows and {MAX_CELLS} cells at most");
    ensure!(!rows.is_empty(), "{label}: there are no rows below the column names");
    rows.iter().try_for_each(|row| check(row, &header, separator).with_context(|| format!("{label}:{}", row.line)))?;

    if let Some(last) = rows.last().filter(|last| last.is_summary()) {
        bail!("{label}:{}: \"{}\" seems to sum up the rows above; remove or rename it", last.line, last.cell(0));
    }

    let width = rows.iter().map(Row::width).fold(header.width(), usize::max);
    let miscounted = preamble.rows.filter(|&stated| stated != rows.len());
    let warning = |stated| format!("{label}: the header says nRows={stated}; read the {} that there are", rows.len());
    let unmarked = if separator == b';' { Notation::Unknown } else { Notation::LikelyPoint };
    let mut warnings: Vec<_> = miscounted.map(warning).into_iter().collect();
    if let Some(line) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        warnings.push(format!("{label}:{}: a character cannot be read; save the table in UTF-8", line + 1));
    }
    let notation = Notation::of(rows.iter().flat_map(|row| &row.cells), unmarked);
    let mut headings: Vec<_> = (0..width).map(|column| heading(&header, unit_row.as_ref(), column)).collect();
    for (name, cells) in &preamble.labels {
        if cells.len() != rows.len() {
            warnings.push(format!("{label}: the header's {name} is not used, as it has {} labels", cells.len()));
            continue;
        }
        for (row, cell) in rows.iter_mut().zip(cells) {
            row.cells = (0..headings.len()).map(|column| row.cell(column)).chain([cell.as_str()]).collect();
        }
        headings.push(Heading { name: name.clone(), unit: None });
    }
    Ok(Table { label: label.to_owned(), headings, warnings, notation, rows, in_degrees: preamble.in_degrees(label) })
}

/// The rows of `text`, which starts after `lines_above` lines of its file.
fn split(text: &str, separator: u8, lines_above: usize) -> impl Iterator<Item = Row> {
    let rows: Box<dyn Iterator<Item = Row>> = if separator == b' ' {
        Box::new(text.lines().zip(lines_above + 1..).map(|(text, line)| Row { line, cells: words(text) }))
    } else {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(separator).has_headers(false).flexible(true);
        let records = format.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
        Box::new(records.map(move |record| {
            // A record's position is that of any empty lines before it.
            let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
            let cells = record.iter().take(MAX_COLUMNS + 1).map(tidy).collect();
            Row { line: lines_above + line + skipped, cells }
        }))
    };
    rows.filter(|row| row.width() > 0)
}

/// A cell without padding, or the quotes that padding hid from the CSV reader.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}'));
    cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(cell)
}

/// The cells of a line with spaces between them. A unit in brackets stays with its name.
fn words(line: &str) -> csv::StringRecord {
    let joined = line.strip_prefix("# ").map_or_else(|| line.to_owned(), |rest| format!("#{rest}"));
    joined.replace(" [", "[").replace(" (", "(").split_whitespace().take(MAX_COLUMNS + 1).map(tidy).collect()
}

/// The separator, and the count of rows above the header: the row that names most columns of numbers.
fn find_header(text: &str) -> Option<(u8, usize)> {
    let candidates = SEPARATORS.into_iter().enumerate().flat_map(|(preference, separator)| {
        let rows: Vec<_> = split(text, separator, 0).take(HEAD).collect();
        // Below the first wide row of nothing but numbers, text is a fault in the data and not a header.
        let is_data = |row: &Row| row.width() > 1 && row.cells.iter().all(|cell| is_empty(cell) || is_number(cell));
        let above_data = rows.iter().take_while(|row| !is_data(row) || !row.has_numbers()).count();
        let score = |at| (named_columns(&rows[at..], separator), Reverse(preference), Reverse(at));
        (0..above_data).map(score).collect::<Vec<_>>()
    });
    let (_, Reverse(preference), Reverse(titles)) = candidates.max().filter(|best| best.0 > 0)?;
    Some((SEPARATORS[preference], titles))
}

/// How many cells of the first row are text with a number as the next value below.
fn named_columns(rows: &[Row], separator: u8) -> usize {
    let (header, below) = (&rows[0], &rows[1..]);
    if header.has_numbers() || (header.is_units() && header.width() > 1) {
        return 0;
    }
    let below = &below[usize::from(below.first().is_some_and(Row::is_units))..];
    // Spaces also stand between the words of a title, so they must give a regular table.
    if separator == b' ' && below.first().is_none_or(|row| row.width() != header.width()) {
        return 0;
    }
    let names_numbers = |&column: &usize| {
        !is_empty(header.cell(column))
            && below.iter().map(|row| row.cell(column)).find(|cell| !is_empty(cell)).is_some_and(is_number)
    };
    (0..header.width()).filter(names_numbers).count()
}

/// Refuses a row whose cells cannot be matched to the names with certainty.
fn check(row: &Row, header: &Row, separator: u8) -> Result<()> {
    let (cells, names) = (row.width(), header.cells.len());
    let swallowed = |cell: &str| cell.lines().skip(1).any(|line| line.split(char::from(separator)).any(is_number));
    ensure!(!row.cells.iter().any(swallowed), "a quotation mark is not closed");
    if cells > names && separator == b',' {
        bail!("{cells} cells under {names} column names; with decimal commas, put semicolons between the cells");
    }
    ensure!(cells <= names && (separator != b' ' || cells == names), "{cells} cells under {names} column names");
    Ok(())
}

fn heading(header: &Row, unit_row: Option<&Row>, column: usize) -> Heading {
    // NumPy writes the header as a comment.
    let Heading { name, unit } = Heading::parse(header.cell(column).trim_start_matches('#'));
    let below = unit_row.map(|row| row.unit(column).to_owned()).filter(|unit| !is_empty(unit));
    Heading { name: if name.is_empty() { format!("column {}", column + 1) } else { name }, unit: unit.or(below) }
}
