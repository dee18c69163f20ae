//! Lays out the summaries that studies print.

/// Rows as columns: the first flush left and the others flush right.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let cell = |(column, cell): (usize, &String)| {
        let width = width(column).unwrap_or(0);
        if column == 0 { format!("  {cell:<width$}") } else { format!("  {cell:>width$}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}

/// A number to so many decimals, or a dash where there is none.
pub fn figure(value: f64, decimals: usize) -> String {
    if value.is_nan() { "-".to_owned() } else { format!("{value:.decimals$}") }
}

/// The cells of a row.
pub fn row<T: ToString>(label: &str, cells: impl IntoIterator<Item = T>) -> Vec<String> {
    std::iter::once(label.to_owned()).chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}
