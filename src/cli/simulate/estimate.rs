//! Tells early of a run that will be long or large.

use std::time::Duration;

use indicatif::HumanDuration;

/// A run is timed for this long, and the user is told if it will outlast the second.
pub const TIMED: Duration = Duration::from_secs(1);
const LONG: Duration = Duration::from_secs(60);
/// A result of more numbers than this gets a note. Each takes about this much memory, with its text.
const MANY_CELLS: usize = 20_000_000;
const BYTES_PER_CELL: f64 = 32.0;

pub fn memory(rows: usize, columns: usize) -> Option<String> {
    let gigabytes = (rows * columns) as f64 * BYTES_PER_CELL / 1e9;
    (rows * columns > MANY_CELLS).then(|| format!("{rows} rows will take about {gigabytes:.1} GB of memory"))
}

/// From the time that the first `done` rows took.
pub fn time(rows: usize, done: usize, elapsed: Duration) -> Option<String> {
    let whole = elapsed.mul_f64(rows as f64 / done as f64);
    (whole > LONG).then(|| format!("{rows} rows will take about {}", HumanDuration(whole)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_run_is_told_its_time() {
        assert_eq!(time(300_000, 1000, 2 * TIMED).unwrap(), "300000 rows will take about 10 minutes");
        assert_eq!(time(29_000, 1000, 2 * TIMED), None);
    }

    #[test]
    fn only_a_large_result_is_told_its_memory() {
        assert_eq!(memory(500_000, 150).unwrap(), "500000 rows will take about 2.4 GB of memory");
        assert_eq!(memory(100_000, 150), None);
    }
}
