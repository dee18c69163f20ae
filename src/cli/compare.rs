//! `jointfmu compare`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::guard::{Guard, Kind};
use super::inspect::command_line;
use super::options::page_to_write;
use super::output::print;
use crate::files;
use crate::report::Page;

/// Several times the largest report.
const MAX_BYTES: u64 = 256 << 20;

/// Sets two reports side by side in one, with shared scales and overlaid curves
#[derive(clap::Args)]
#[command(after_help = "Example:
  jointfmu protocol knee laxity --report intact.html
  jointfmu protocol knee laxity --cut ACL --report cut.html
  jointfmu compare intact.html cut.html -o both.html")]
pub struct Args {
    /// A page that --report wrote
    #[arg(value_name = "FIRST.html")]
    first: PathBuf,
    /// Another, whose curves will be dashed
    #[arg(value_name = "SECOND.html")]
    second: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", value_parser = page_to_write)]
    output: PathBuf,
    /// What to call the two runs [default: the names of their files]
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], action = clap::ArgAction::Set)]
    names: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let paths = [args.first.as_path(), &args.second];
    Guard::reading(paths).file(&args.output, Kind::Page)?;
    let names = args.names.clone().try_into().unwrap_or_else(|_| names(paths));
    let are_names = names[0] != names[1] && names.iter().all(|name| !name.trim().is_empty());
    ensure!(are_names, "the two runs need two different names; give them as --names FIRST SECOND");
    let read = |path: &Path| {
        let bytes = files::bytes(path, MAX_BYTES)?;
        Page::read(&files::text(&bytes)).with_context(|| path.display().to_string())
    };
    let page = Page::comparing([read(paths[0])?, read(paths[1])?], names, &command_line());
    files::write(&args.output, page.html().as_bytes())?;
    print(&format!("wrote {}\n", args.output.display()))
}

/// The files' names, with their folders if only those differ.
fn names(paths: [&Path; 2]) -> [String; 2] {
    let stems = paths.map(|path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
    if stems[0] == stems[1] { paths.map(|path| path.with_extension("").display().to_string()) } else { stems }
}
