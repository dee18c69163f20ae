//! `jointfmu build`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::guard::{Guard, write_new_files};
use super::output::print;
use crate::build::{self, Product, knee, wrist};
use crate::report::{Insertions, Report};

/// Makes a model from segmented bones
///
/// A built-in joint is registered to the meshes. That gives the frames, the insertions, the wraps and the menisci, and
/// the ligaments are then balanced.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  jointfmu build knee --femur femur.stl --tibia tibia.stl --side left -o subject
  jointfmu build wrist --bones meshes --side right -o subject")]
pub struct Args {
    #[command(subcommand)]
    joint: Joint,
}

#[derive(clap::Subcommand)]
enum Joint {
    /// From a femur and a tibia, with or without cartilage, a patella and a fibula
    Knee {
        #[command(flatten)]
        meshes: knee::Meshes,
        #[command(flatten)]
        common: Common,
    },
    /// From a radius, an ulna and the eight carpal bones
    Wrist {
        /// A folder of meshes that are named for their bones, such as lunate.stl
        #[arg(long, value_name = "DIR")]
        bones: PathBuf,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    options: build::Options,
    /// The folder for model.toml, its meshes, insertions.csv and report.html, which must not hold another model
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let (Common { options, output }, inputs) = match &args.joint {
        Joint::Knee { meshes, common } => (common, meshes.files().into_iter().cloned().collect()),
        Joint::Wrist { bones, common } => (common, wrist::files(bones)?),
    };
    Guard::reading(inputs.iter().chain(&options.insertions)).folder(output)?;
    let taken = ["model.toml", "insertions.csv", "report.html"].map(|name| output.join(name));
    let is_beside = |path: &&PathBuf| {
        path.canonicalize().ok().and_then(|own| Some(own.parent()?.to_owned())) == output.canonicalize().ok()
    };
    let taken = taken.iter().find(|path| path.exists()).or(inputs.iter().filter(|path| path.exists()).find(is_beside));
    ensure!(taken.is_none(), "{} is in the way; choose another folder for -o", taken.unwrap_or(output).display());

    let spinner = super::console::spinner("");
    let progress = |stage: &str| {
        // A log gets one line for each stage.
        let name = stage.split(':').next().unwrap_or(stage);
        if spinner.is_hidden() && !spinner.message().starts_with(name) {
            eprintln!("{name}");
        }
        spinner.set_message(stage.to_owned());
    };
    let Product { joint, model, checks } = match &args.joint {
        Joint::Knee { meshes, .. } => knee::build(meshes, options, &progress)?,
        Joint::Wrist { .. } => wrist::build(&inputs, options, &progress)?,
    };
    spinner.finish_and_clear();

    let said = [joint.notes.clone(), vec![joint.provenance()]].concat();
    let summary = format!("{}\n{}{}", joint.summary(), checks.summary, checks.dislocations());
    let mut report = Report::new("Built from a scan", &model.built.model, &model.built);
    said.iter().chain([&summary]).for_each(|note| report.note(note));
    joint.tables().iter().for_each(|(title, table)| report.table(title, table));
    report.mark(Insertions::of(&model.built, &model.start));
    checks.show_in(&mut report);
    let mut files = joint.files()?;
    files.push(("report.html".to_owned(), report.html(&super::inspect::command_line()).into_bytes()));
    write_new_files(output, &files)?;
    model.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let path = output.join("model.toml");
    print(&format!("{summary}\n{}\nwrote {}, with insertions.csv and report.html\n", said.join("\n"), path.display()))
}
