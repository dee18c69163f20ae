//! Users' labels in a table: never a formula in a spreadsheet, and the same text when read back.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// What a label cannot hold within one line of an OpenSim header.
const RESERVED: &AsciiSet = &CONTROLS.add(b';').add(b'%');

fn needs_mark(label: &str) -> bool {
    label.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !label.parse().is_ok_and(f64::is_finite)
}

/// A spreadsheet takes a cell that starts with an apostrophe as text.
pub fn to_cell(label: String) -> String {
    if needs_mark(&label) { format!("'{label}") } else { label }
}

pub fn from_cell(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|label| needs_mark(label)).unwrap_or(cell)
}

/// A column of labels as one line.
pub fn to_line(labels: impl Iterator<Item = String>) -> String {
    labels.map(|label| utf8_percent_encode(&to_cell(label), RESERVED).to_string()).collect::<Vec<_>>().join("; ")
}

pub fn from_line(line: &str) -> Vec<String> {
    line.split(';').map(|cell| percent_decode_str(cell.trim()).decode_utf8_lossy().into_owned()).collect()
}
