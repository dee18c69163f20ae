//! Sets the output columns of an input table beside what the model gave.

use super::Plan;
use crate::report::{Plot, Report};
use crate::table::{Results, units};

/// Every compared variable is listed, and this many are plotted.
const MAX_PLOTS: usize = 12;

/// `rows` holds the `outputs` at each instant.
pub fn add_measurements(report: &mut Report, plan: &Plan, outputs: &[usize], rows: &[Option<Vec<f64>>]) {
    let Some(bound) = plan.bound.first() else { return };
    let instants = &plan.schedule.instants;
    let is_one_run = plan.schedule.is_timed && instants[1..].iter().all(|instant| !instant.starts);
    // With --step, only some instants are rows of the table.
    let on_row = |at: &usize| {
        let instant = &instants[*at];
        bound.times.as_ref().is_none_or(|times| (times[instant.row] - instant.time).abs() < 1e-9)
    };

    let mut errors = Results::new([("variable", ""), ("unit", ""), ("rows", ""), ("RMS", ""), ("largest", "")]);
    for (count, (variable, cells)) in bound.unwanted.iter().enumerate() {
        let Ok(column) = outputs.binary_search(variable) else { continue };
        let (unit, factor) = units::clinical(plan.variables[*variable].unit.symbol());
        let simulated = |at: usize| rows[at].as_ref().map_or(f64::NAN, |row| factor * row[column]);
        let given = |at: usize| Some((at, factor * (*cells.get(instants[at].row)?)?));
        let given: Vec<_> =
            (0..instants.len()).filter(on_row).filter(|&at| rows[at].is_some()).filter_map(given).collect();
        if given.is_empty() {
            continue;
        }

        let name = plan.variables[*variable].name.as_str();
        let misses = || given.iter().map(|&(at, value)| (simulated(at) - value).abs());
        let rms = (misses().map(|miss| miss * miss).sum::<f64>() / given.len() as f64).sqrt();
        let largest = misses().fold(0.0, f64::max);
        errors.push([name.into(), unit.into(), (given.len() as f64).into(), rms.into(), largest.into()]);

        let label = |word: &str| if unit.is_empty() { word.to_owned() } else { format!("{word} [{unit}]") };
        let plot = if is_one_run {
            Plot::new(name, "Time [s]", label("Value"))
                .line("simulated", instants.iter().enumerate().map(|(at, instant)| (instant.time, simulated(at))))
                .dots("table", given.iter().map(|&(at, value)| (instants[at].time, value)))
                .cursor(report.clock())
        } else {
            let pairs = given.iter().map(|&(at, value)| (value, simulated(at)));
            Plot::new(name, label("Table"), label("Simulated")).dots("", pairs).diagonal()
        };
        if count < MAX_PLOTS {
            report.plot(plot);
        }
    }
    if !errors.is_empty() {
        report.table("Differences from the table", &errors);
    }
}
