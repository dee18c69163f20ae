//! The experiments of Henke et al. (Biomed Eng Online 2024, doi:10.1186/s12938-024-01279-z) and of
//! Blankevoort and Huiskes (J Biomech Eng 1991; 113:263), for any knee.

mod blankevoort;
mod creep;
mod henke;
mod meniscectomy;
mod quadriceps;
mod rig;

use anyhow::{Result, bail, ensure};

use super::Outcome;
use crate::model::Built;
use crate::model::schema::Relaxation;
use crate::runtime::Drive;
pub(super) use henke::{DIRECTIONS, Drawer};
pub(super) use rig::Rig;

pub const NAMES: [&str; 10] = [
    "passive-flexion",
    "laxity",
    "resection",
    "envelope",
    "varus-valgus",
    "mcl-edge",
    "creep",
    "meniscectomy",
    "squat",
    "quadriceps-flexion",
];

/// The loads and angles of the knee's protocols. What is not given is as in the papers.
#[derive(clap::Args, Clone, PartialEq)]
#[group(id = "knee")]
#[command(next_help_heading = "Knee protocols")]
pub struct Options {
    /// Flexion angles in degrees; passive-flexion goes from the lowest to the highest
    #[arg(long, value_delimiter = ',', value_name = "DEG,...", allow_hyphen_values = true)]
    angles: Vec<f64>,
    /// Compression along the tibia [default: 50; 1000 in meniscectomy; 180 between hip and ankle in squat]
    #[arg(long, value_name = "N")]
    compression: Option<f64>,
    /// A constant pull on the quadriceps [default: 20 in quadriceps-flexion, and else none]
    #[arg(long, value_name = "N")]
    quadriceps: Option<f64>,
    /// The meniscus that meniscectomy tears and removes
    #[arg(long, default_value = "medial", value_parser = ["medial", "lateral"], value_name = "SIDE")]
    meniscus: String,
    /// Anterior and posterior force in the laxity tests, and anterior force in creep
    #[arg(long, default_value_t = 40.0, value_name = "N")]
    force: f64,
    /// Varus and valgus moment [default: 5 in the laxity tests, 24 in varus-valgus]
    #[arg(long, value_name = "N.m")]
    varus: Option<f64>,
    /// Internal and external torque [default: 2.5 in the laxity tests, 3 in the envelope]
    #[arg(long, value_name = "N.m")]
    torque: Option<f64>,
    /// The time of one cycle of passive flexion
    #[arg(long, default_value_t = 25.0, value_name = "S")]
    period: f64,
    /// The ligaments that resection cuts, in order; MCL also names sMCL and dMCL
    #[arg(long, value_delimiter = ',', default_value = "ACL,PCL,LCL,MCL", value_name = "NAME,...")]
    ligaments: Vec<String>,
    /// Cuts each ligament alone, instead of leaving the earlier ones cut
    #[arg(long)]
    alone: bool,
    /// How long creep holds its force, and then waits without it
    #[arg(long, default_value_t = 300.0, value_name = "S")]
    duration: f64,
    /// Gives this relaxation to every ligament that has none of its own, such as 0.15:2,0.1:100
    #[arg(long, value_delimiter = ',', value_name = "SHARE:SECONDS,...", value_parser = creep::term)]
    pub relaxation: Vec<Relaxation>,
}

impl Options {
    pub fn check(&self) -> Result<()> {
        let shares: f64 = self.relaxation.iter().map(|term| term.share).sum();
        ensure!(shares < 1.0 - 1e-12, "--relaxation: the shares must sum to less than 1");
        ensure!(self.angles.iter().all(|angle| angle.abs() <= 180.0), "--angles must be between -180 and 180 degrees");
        ensure!(self.compression().is_finite(), "--compression must be a finite number");
        let sizes = [
            ("force", Some(self.force)),
            ("varus", self.varus),
            ("torque", self.torque),
            ("quadriceps", self.quadriceps),
        ];
        for (flag, size) in sizes.into_iter().chain([("period", Some(self.period)), ("duration", Some(self.duration))])
        {
            ensure!(size.is_none_or(|size| size > 0.0 && size.is_finite()), "--{flag} must be a positive number");
        }
        Ok(())
    }

    pub(super) fn compression(&self) -> f64 {
        self.compression.unwrap_or(super::passive::COMPRESSION)
    }

    pub(super) fn angles_or(&self, usual: impl IntoIterator<Item = f64>) -> Vec<f64> {
        if self.angles.is_empty() { usual.into_iter().collect() } else { self.angles.clone() }
    }
}

/// Runs the protocol of this name. `base` holds the start values.
pub fn run(built: &Built, base: &Drive, name: &str, options: &Options) -> Result<Outcome> {
    let usual = match name {
        "meniscectomy" => meniscectomy::LOAD,
        "squat" => quadriceps::HIP_LOAD,
        _ => options.compression(),
    };
    let mut rig = Rig::new(built, base, options.compression.unwrap_or(usual));
    if let Some(force) = options.quadriceps {
        quadriceps::Extensor::of(rig.model)?.pull(&mut rig.drive, force);
    }
    Ok(match name {
        "passive-flexion" => henke::passive_flexion(&[rig], options),
        "laxity" => henke::laxity(&[rig], options),
        "resection" => henke::resection(rig, options)?,
        "envelope" => blankevoort::envelope(&[rig], options),
        "varus-valgus" => blankevoort::varus_valgus(std::slice::from_ref(&rig), &rig, options),
        "mcl-edge" => blankevoort::mcl_edge(rig, options)?,
        "creep" => creep::creep(&rig, options),
        "meniscectomy" => meniscectomy::meniscectomy(rig, options)?,
        "squat" => quadriceps::squat(rig, options)?,
        "quadriceps-flexion" => quadriceps::flexion(rig, options)?,
        _ => bail!("a knee has no protocol {name}; choose from {}, balance, wear", NAMES.join(", ")),
    })
}
