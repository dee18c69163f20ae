//! What the user asks of a calibration, and how that divides the data.

use anyhow::{Result, ensure};

use crate::table::Mapping;

/// N.
const PASSIVE_LIMIT: f64 = 100.0;
/// The cost has several minima, so one search is not enough.
const STARTS: u8 = 3;
const STEPS: usize = 80;

/// What is fitted, and how it is checked.
#[derive(clap::Args)]
#[group(id = "calibration")]
pub struct Options {
    /// Fits the parameters with this in their names, such as ACL, reference_strain or modulus [default: all ligaments]
    #[arg(long, value_name = "TEXT")]
    pub fit: Vec<String>,
    /// Also moves both ends of the ligaments with this in their names, by up to 4 mm along each axis
    #[arg(long, value_name = "TEXT")]
    pub insertions: Vec<String>,
    /// Searches from this many sets of start values, and keeps the best
    #[arg(long, default_value_t = STARTS, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub starts: u8,
    /// The most steps of each search
    #[arg(long, default_value_t = STEPS, value_name = "N")]
    pub steps: usize,
    /// Fits the inputs whose names start with this, separately in each trial
    #[arg(long, value_name = "PREFIX")]
    pub unknown: Vec<String>,
    /// Takes the rig's frames to be the model's, and fits no offsets to the coordinates
    #[arg(long)]
    pub no_offsets: bool,
    /// Fits the offsets as a move of the distal body's frame, and writes that frame, so that the FMU gives the fit
    #[arg(long, conflicts_with = "no_offsets")]
    pub write_offsets: bool,
    /// Penalises a ligament's tension in the unloaded joint as it nears this; a knee's contacts get three times as much
    #[arg(long, default_value_t = PASSIVE_LIMIT, value_name = "N")]
    pub passive_limit: f64,
    /// Leaves the trials with this in their labels out of the fit, and predicts them
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    hold_out: Vec<String>,
    /// Cross-validates by fitting this many times more, each without one share of the trials; 0 skips it
    #[arg(long, default_value_t = 4, value_name = "N")]
    folds: usize,
    /// Takes a variable from a column of another name: VARIABLE=[-][FACTOR*]COLUMN
    #[arg(long, value_name = "MAPPING")]
    pub map: Vec<Mapping>,
}

impl Options {
    pub(super) fn check(&self) -> Result<()> {
        ensure!(
            self.passive_limit > 0.0 && self.passive_limit.is_finite(),
            "--passive-limit must be a positive number"
        );
        ensure!(self.folds != 1, "--folds must be 2 or more, or 0 for no cross-validation");
        Ok(())
    }

    /// Refuses what a fit to bone poses has no use for.
    pub(super) fn check_for_bone_poses(&self) -> Result<()> {
        let is_plain = self.map.is_empty()
            && self.insertions.is_empty()
            && !self.write_offsets
            && (self.passive_limit, self.starts, self.steps) == (PASSIVE_LIMIT, STARTS, STEPS);
        ensure!(
            is_plain,
            "--insertions, --starts, --steps, --map, --write-offsets and --passive-limit are for tables of variables, \
             not of bone poses"
        );
        Ok(())
    }

    /// Divides the trials, of which those in `measured` have something to match. `noun` is what the data calls one.
    pub(super) fn split(&self, labels: &[&str], measured: &[usize], noun: &str) -> Result<Split> {
        for text in &self.hold_out {
            ensure!(labels.iter().any(|label| label.contains(text)), "--hold-out {text}: no {noun} has it in its name");
        }
        let held_out: Vec<_> =
            labels.iter().map(|label| self.hold_out.iter().any(|text| label.contains(text))).collect();
        let fitted: Vec<_> = (0..labels.len()).filter(|trial| measured.contains(trial) && !held_out[*trial]).collect();
        ensure!(!fitted.is_empty(), "--hold-out leaves no {noun} to fit");
        let count = if fitted.len() < 2 { 0 } else { self.folds.min(fitted.len()) };
        let folds = (0..count).map(|fold| fitted.iter().copied().skip(fold).step_by(count).collect()).collect();
        Ok(Split { held_out, folds })
    }
}

pub struct Split {
    /// For each trial, whether the user keeps it out of every fit.
    pub held_out: Vec<bool>,
    /// The other trials, dealt in turn into the shares of the cross-validation.
    pub folds: Vec<Vec<usize>>,
}

impl Split {
    /// For each trial, whether the fit without a fold, or else the main one, leaves it out.
    pub fn left_out(&self, fold: Option<usize>) -> Vec<bool> {
        let in_fold = |trial| fold.is_some_and(|fold| self.folds[fold].contains(&trial));
        (0..self.held_out.len()).map(|trial| self.held_out[trial] || in_fold(trial)).collect()
    }
}
