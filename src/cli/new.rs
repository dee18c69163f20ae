//! `jointfmu new`.

use std::path::PathBuf;

use anyhow::Result;

use super::guard::{Guard, write_new_files};
use super::output::print;
use crate::model::Source;

/// Writes a built-in model's file, to edit
#[derive(clap::Args)]
#[command(after_help = "Example:\n  jointfmu new knee mine\n  jointfmu export mine/model.toml")]
pub struct Args {
    /// The model to start from
    #[arg(value_parser = ["whole-knee", "knee", "replaced-knee", "wrist"])]
    model: String,
    /// The folder for model.toml, which must not hold another
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    Guard::default().folder(&args.folder)?;
    write_new_files(&args.folder, &[("model.toml".to_owned(), Source::load(&args.model)?.text.into_bytes())])?;
    print(&format!("wrote {}\n", args.folder.join("model.toml").display()))
}
