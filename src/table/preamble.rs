//! What an OpenSim file says above `endheader`. Other files have none.

use super::label;

/// The header ends within this many lines.
const MAX_LINES: usize = 200;

#[derive(Default)]
pub struct Preamble {
    /// In bytes, and in lines.
    pub length: usize,
    pub lines: usize,
    pub rows: Option<usize>,
    /// The columns of text that a result of ours keeps here, by name.
    pub labels: Vec<(String, Vec<String>)>,
    stated_degrees: Option<bool>,
    mentions_degrees: bool,
    has_version: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.split_inclusive('\n').take(MAX_LINES) {
            preamble.length += line.len();
            preamble.lines += 1;
            // A spreadsheet pads these lines with separators, and may quote them.
            let words = line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
            let words: Vec<_> = words.take(5).map(str::to_ascii_lowercase).collect();
            match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                ["endheader"] => return preamble,
                ["version", number, ..] => preamble.has_version = number != "0",
                ["indegrees", answer] => preamble.stated_degrees = Some(matches!(answer, "yes" | "y" | "true" | "1")),
                ["angles", "are", "in", "degrees"] => preamble.mentions_degrees = true,
                ["nrows" | "datarows", count] => preamble.rows = count.parse().ok(),
                ["trial" | "condition" | "status", ..] if text.starts_with("jointfmu") => {
                    let column = line.split_once('=').map(|(name, cells)| (name.to_owned(), label::from_line(cells)));
                    preamble.labels.extend(column);
                }
                _ => {}
            }
        }
        Self::default()
    }

    /// As in OpenSim, a motion file with no version is in degrees.
    pub fn in_degrees(&self, file: &str) -> bool {
        self.stated_degrees.unwrap_or(self.mentions_degrees || !self.has_version && crate::files::ending(file) == "mot")
    }
}
