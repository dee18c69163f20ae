//! Turns the input tables, `--step` and `--stop` into the instants of a simulation.

use anyhow::{Context, Result, bail, ensure};

use crate::table::{Bound, Table};
use crate::{Causality, Unit, Variable};

const DEFAULT_STEP: f64 = 0.01;
const DEFAULT_STOP: f64 = 1.0;
/// The result is held in memory until it is complete.
const MAX_STEPS: f64 = 500_000.0;

/// `--step` and `--stop`.
#[derive(Clone, Copy)]
pub struct Timing {
    pub step: Option<f64>,
    pub stop: Option<f64>,
}

/// One row of the result.
pub struct Instant {
    pub time: f64,
    /// Whether the FMU is initialised here, and does not step from the instant before.
    pub starts: bool,
    /// The row of the first table that this is, or that is being approached.
    pub row: usize,
    /// One for each of [`Schedule::fed`].
    pub values: Vec<f64>,
}

pub struct Schedule {
    /// The variables that the tables set.
    pub fed: Vec<usize>,
    pub instants: Vec<Instant>,
    /// Otherwise each row is a load case of its own.
    pub is_timed: bool,
}

/// A variable's values at the times of its table.
struct Signal<'a> {
    times: &'a [f64],
    values: &'a [f64],
    is_switch: bool,
}

impl Schedule {
    pub fn new(tables: &[Table], bound: &[Bound], variables: &[Variable], timing: Timing) -> Result<Self> {
        let (mut fed, mut columns) = (Vec::new(), Vec::new());
        for (source, (table, bound)) in tables.iter().zip(bound).enumerate() {
            for (variable, cells) in &bound.series {
                let name = &variables[*variable].name;
                ensure!(!fed.contains(variable), "{}: {name} is also fed by an earlier table", table.label);
                let filled = |(row, cell): (usize, &Option<f64>)| {
                    cell.with_context(|| format!("{}: {name} is empty; an input needs a value", table.place(row)))
                };
                fed.push(*variable);
                columns.push((source, cells.iter().enumerate().map(filled).collect::<Result<Vec<_>>>()?));
            }
        }

        let is_timed = !matches!(bound, [Bound { times: None, .. }]) || timing.step.or(timing.stop).is_some();
        if !is_timed {
            let (label, count) = (&tables[0].label, tables[0].row_count());
            ensure!(
                count as f64 <= MAX_STEPS,
                "{label}: {count} load cases are past the limit of {MAX_STEPS}; split the table"
            );
            let values = |row: usize| columns.iter().map(|(_, values)| values[row]).collect();
            let case = |row| Instant { time: 0.0, starts: true, row, values: values(row) };
            return Ok(Self { fed, instants: (0..tables[0].row_count()).map(case).collect(), is_timed });
        }

        let timing = Timing { stop: timing.stop.or(tables.is_empty().then_some(DEFAULT_STOP)), ..timing };
        let clocks = clocks(tables, bound, timing)?;
        let mut instants = Vec::new();
        for rows in runs(tables, bound, &clocks)? {
            let of = |source: usize| if source == 0 { rows.clone() } else { 0..clocks[source].len() };
            let times: Vec<_> = (0..clocks.len()).map(|source| &clocks[source][of(source)]).collect();
            let signal = |(&variable, &(source, ref values)): (&usize, &(usize, Vec<f64>)), time| {
                let is_switch = variables[variable].unit == Unit::Boolean;
                Signal { times: times[source], values: &values[of(source)], is_switch }.at(time)
            };
            instants.extend(grid(&times, timing)?.into_iter().enumerate().map(|(step, time)| Instant {
                time,
                starts: step == 0,
                row: rows.start + next_row(times[0], time),
                values: fed.iter().zip(&columns).map(|feed| signal(feed, time)).collect(),
            }));
            ensure!(instants.len() as f64 <= MAX_STEPS + 1.0, too_long());
        }
        let schedule = Self { fed, instants, is_timed };
        schedule.check_parameters(variables).map(|()| schedule)
    }

    /// How often the joint starts afresh.
    pub fn runs(&self) -> usize {
        self.instants.iter().filter(|instant| instant.starts).count()
    }

    fn check_parameters(&self, variables: &[Variable]) -> Result<()> {
        for (at, variable) in self.fed.iter().map(|&variable| &variables[variable]).enumerate() {
            let changes = |pair: &&[Instant]| !pair[1].starts && pair[0].values[at] != pair[1].values[at];
            let change = self.instants.windows(2).filter(|_| variable.causality == Causality::Parameter).find(changes);
            if let Some(pair) = change {
                bail!("{} is fixed during a run, but its column changes at {} s", variable.name, pair[1].time);
            }
        }
        Ok(())
    }
}

/// The time of each table's rows. With no table, there is one row at time zero.
fn clocks(tables: &[Table], bound: &[Bound], timing: Timing) -> Result<Vec<Vec<f64>>> {
    let step = timing.step.unwrap_or(DEFAULT_STEP);
    let timed = |(table, bound): (&Table, &Bound)| {
        bound.times.clone().with_context(|| format!("{}: each of several tables needs a time column", table.label))
    };
    match bound {
        [] => Ok(vec![vec![0.0]]),
        [Bound { times: None, .. }] => Ok(vec![(0..tables[0].row_count()).map(|row| row as f64 * step).collect()]),
        _ => tables.iter().zip(bound).map(timed).collect(),
    }
}

/// The first table's rows, split where a new trial turns the time back.
fn runs(tables: &[Table], bound: &[Bound], clocks: &[Vec<f64>]) -> Result<Vec<std::ops::Range<usize>>> {
    let mut starts = vec![0];
    for ((table, bound), times) in tables.iter().zip(bound).zip(clocks) {
        for row in (1..times.len()).filter(|&row| times[row] <= times[row - 1]) {
            let is_new =
                tables.len() == 1 && bound.trials.as_ref().is_some_and(|trials| trials[row] != trials[row - 1]);
            ensure!(
                is_new,
                "{}: time must increase, but {} s follows {} s",
                table.place(row),
                times[row],
                times[row - 1]
            );
            starts.push(row);
        }
    }
    starts.push(clocks[0].len());
    Ok(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

/// The instants of one run: those of the first table or of `--step`, over the time that all tables cover.
fn grid(clocks: &[&[f64]], timing: Timing) -> Result<Vec<f64>> {
    let start = clocks.iter().map(|times| times[0]).fold(f64::MIN, f64::max);
    let end = clocks.iter().map(|times| times[times.len() - 1]).fold(f64::MAX, f64::min);
    ensure!(start <= end, "the tables share no time: one starts at {start} s, and another ends at {end} s");
    let stop = timing.stop.unwrap_or(end);
    ensure!(stop >= start, "--stop {stop} is before the start, at {start} s");

    let own = clocks[0].iter().copied().filter(|time| (start..=stop).contains(time));
    let mut times: Vec<_> = own.take_while(|_| timing.step.is_none()).collect();
    if times.is_empty() {
        times.push(start);
    }
    // Even steps lead on from there to the stop. Past the table's end, they are as long as its own.
    let (first, last, rows) = (clocks[0][0], clocks[0][clocks[0].len() - 1], clocks[0].len());
    if timing.step.is_some() || timing.stop.is_some() {
        let usual = if rows > 1 { (last - first) / (rows - 1) as f64 } else { DEFAULT_STEP };
        let step = timing.step.unwrap_or(if stop > last { usual } else { f64::MAX });
        let from = times[times.len() - 1];
        let count = if stop > from { ((stop - from) / step - 1e-6).ceil().max(1.0) } else { 0.0 };
        ensure!(count <= MAX_STEPS, too_long());
        let count = count as usize;
        times.extend((1..=count).map(|at| if at == count { stop } else { from + at as f64 * step }));
    }
    Ok(times)
}

fn too_long() -> String {
    format!("a simulation may have {MAX_STEPS} steps at most; give a longer --step or an earlier --stop")
}

/// The first row that is not before `time`, or the last. Rounding in a sum of steps does not count.
fn next_row(times: &[f64], time: f64) -> usize {
    times.partition_point(|&own| own < time - slack(time)).min(times.len() - 1)
}

fn slack(time: f64) -> f64 {
    1e-12 * time.abs()
}

impl Signal<'_> {
    /// Straight lines between the rows, and the last value after them. A switch changes at its row.
    fn at(&self, time: f64) -> f64 {
        let next = next_row(self.times, time);
        if next == 0 || time >= self.times[next] - slack(time) {
            return self.values[next];
        }
        let share = (time - self.times[next - 1]) / (self.times[next] - self.times[next - 1]);
        let (from, to) = (self.values[next - 1], self.values[next]);
        if self.is_switch { from } else { from + share * (to - from) }
    }
}
