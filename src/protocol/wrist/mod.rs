//! The wrist's protocols, after Fischli (2007).

pub mod carpus;
mod loads;
mod motion;
pub mod poses;
pub mod published;
mod sensitivity;
mod surgery;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail, ensure};

use super::{Outcome, Record, equilibrium};
use crate::model::Built;
use crate::runtime::{CompiledModel, Drive, Input, Solver, State};
use carpus::{Carpus, IDLE, WORKING};
pub use surgery::surgery;

const NAMES: [&str; 5] = ["tendon-loads", "range-of-motion", "dart-throw", "sensitivity", "surgery"];

/// The loads of the wrist's protocols.
#[derive(clap::Args, Clone, PartialEq)]
#[group(id = "wrist")]
#[command(next_help_heading = "Wrist protocols")]
pub struct Options {
    /// The force in every tendon in range-of-motion and dart-throw; each value is one run [default: 0.5,5]
    #[arg(long, value_delimiter = ',', value_name = "N,...", allow_hyphen_values = true)]
    tension: Vec<f64>,
}

/// A wrist with the start values that the user gave.
struct Rig<'a> {
    model: &'a CompiledModel,
    carpus: Carpus,
    base: &'a Drive,
}

impl Rig<'_> {
    /// The equilibrium under a drive, reached from an earlier record or else from the reference pose.
    fn settle(&self, [condition, trial]: [&str; 2], drive: Drive, from: Option<&Record>) -> Record {
        let drive = drive.with(Input::QUASI_STATIC, true);
        let state = equilibrium(&mut Solver::new(self.model), self.model, &drive, from.and_then(solved));
        Record::new(condition, trial, drive, state)
    }
}

fn solved(record: &Record) -> Option<&State> {
    record.state.as_ref().ok()
}

/// Runs the protocol of this name, unless it is [`surgery`]. `base` holds the start values.
pub fn run(built: &Built, base: &Drive, name: &str, options: &Options) -> Result<Outcome> {
    ensure!(NAMES.contains(&name), "a wrist has no protocol {name}; choose from {}", NAMES.join(", "));
    ensure!(options.tension.iter().all(|force| (0.0..1e4).contains(force)), "--tension must be from 0 to 10,000 N");
    let takes_any = ["range-of-motion", "dart-throw"].contains(&name);
    let carpus = if takes_any { Carpus::operated(&built.model) } else { Carpus::of(&built.model) }?;
    let rig = Rig { model: &built.model, carpus, base };
    let is_pulled = rig.carpus.tendons.iter().any(|&tendon| base[tendon] != 0.0);
    ensure!(!is_pulled, "a protocol sets the tendons' forces itself; see --tension, or use `jointfmu simulate`");
    let tensions = if options.tension.is_empty() { &[IDLE, WORKING] } else { &options.tension[..] };
    Ok(match name {
        "range-of-motion" => motion::range_of_motion(&rig, tensions),
        "dart-throw" => motion::dart_throw(&rig, tensions),
        _ if !options.tension.is_empty() => bail!("{name} has its own tendon forces, so it takes no --tension"),
        "tendon-loads" => loads::tendon_loads(&rig, built),
        _ => sensitivity::sensitivity(&rig),
    })
}
