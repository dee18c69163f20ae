//! Numbers as locales write them. `1,234` is never guessed: the rest of the table must decide it.

use anyhow::{Result, bail};

/// What a table shows of its decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Point,
    Comma,
    /// No cell tells, but the separator goes with a point: `1.234` is taken so, and `1,234` refused.
    LikelyPoint,
    Unknown,
}

impl Notation {
    /// Decides by the cells that only one mark explains, such as `0,25` or `1,234.5`.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>, otherwise: Self) -> Self {
        let (mut point, mut comma) = (false, false);
        for cell in cells {
            if cell.contains(',') || (!point && cell.contains('.')) {
                let (by_point, by_comma) = (with_mark(cell, '.').is_some(), with_mark(cell, ',').is_some());
                point |= by_point && !by_comma;
                comma |= by_comma && !by_point;
            }
        }
        match (point, comma) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            (true, true) => Self::Unknown,
            (false, false) => otherwise,
        }
    }

    pub fn read(self, cell: &str) -> Result<Option<f64>> {
        if is_empty(cell) {
            return Ok(None);
        }
        let by_point = with_mark(cell, '.');
        if by_point.is_some() && (self == Self::Point || (self == Self::LikelyPoint && !cell.contains(','))) {
            return Ok(by_point);
        }
        match (by_point, with_mark(cell, ',')) {
            (None, None) => bail!("\"{}\" is not a finite number", cell.chars().take(40).collect::<String>()),
            (Some(point), Some(comma)) if point != comma && self != Self::Comma => bail!(
                "\"{cell}\" is ambiguous: it could be {point} or {comma}; \
                 save the table with one decimal mark and no thousands separator"
            ),
            (point, comma) => Ok(comma.or(point)),
        }
    }
}

/// Whether a cell is blank, or one of the words that programs write for a missing value.
pub fn is_empty(cell: &str) -> bool {
    ["", "-", "–", "—", "na", "n/a", "#n/a", "nan", "-nan", "null", "none"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_number(cell: &str) -> bool {
    with_mark(cell, '.').or_else(|| with_mark(cell, ',')).is_some()
}

/// The cell's value if `mark` is the decimal mark. Any thousands must be in groups of three.
fn with_mark(cell: &str, mark: char) -> Option<f64> {
    let finite = |text: &str| text.parse().ok().filter(|value: &f64| value.is_finite());
    if let Some(value) = finite(cell).filter(|_| mark == '.') {
        return Some(value);
    }
    let cell = cell.replace(['−', '–'], "-");
    let unsigned = cell.strip_prefix(['-', '+']).unwrap_or(&cell);
    let sign = &cell[..cell.len() - unsigned.len()];
    let (whole, rest) = unsigned.split_at(unsigned.find([mark, 'e', 'E']).unwrap_or(unsigned.len()));
    let groups: Vec<_> = whole.split(|letter: char| ".,'’".contains(letter) || letter.is_whitespace()).collect();
    let grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3)
        && !rest.contains(['e', 'E']);
    if (groups.len() > 1 && !grouped) || (mark == ',' && rest.contains('.')) {
        return None;
    }
    finite(&format!("{sign}{}{}", groups.concat(), rest.replacen(mark, ".", 1)))
}
