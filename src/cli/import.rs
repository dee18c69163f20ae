//! `jointfmu import`.

use std::path::PathBuf;

use anyhow::Result;

use super::guard::{Guard, write_new_files};
use super::output::print;

/// Turns the knee of an OpenSim or OpenSim-JAM model into a model file
///
/// Carries over the bodies and those welded to them, ligaments, wrap objects, cartilage contact and
/// coordinate dampers, and lists what it leaves out. Meshes are looked for beside the file and in Geometry/.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  jointfmu import knee.osim --bodies femur_distal_r,tibia_proximal_r,patella_r -o mine"
)]
pub struct Args {
    /// An OpenSim 4 model
    #[arg(value_name = "FILE.osim")]
    file: PathBuf,
    /// The femur, the tibia and then any others, such as the patella and the menisci
    #[arg(long, value_name = "A,B[,...]", value_delimiter = ',', required = true)]
    bodies: Vec<String>,
    /// Split the tibial contact into NAME_medial and NAME_lateral
    #[arg(long)]
    compartments: bool,
    /// The folder for model.toml and its meshes, which must not hold another model
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    Guard::reading([&args.file]).folder(&args.output)?;
    let imported = crate::import::import(&args.file, &args.bodies, args.compartments)?;
    write_new_files(&args.output, &imported.files)?;
    imported.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let (path, left_out) = (args.output.join("model.toml"), imported.left_out.join("\n  "));
    print(&format!("wrote {}: {}\nLeft out:\n  {left_out}\n", path.display(), imported.summary))
}
