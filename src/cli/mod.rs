//! The command line: one file for each subcommand.

// First, so that its printing macros serve all the others.
#[macro_use]
mod console;

mod build;
mod calibrate;
mod compare;
pub mod embedded;
mod export;
mod fit;
mod guard;
mod import;
mod inspect;
mod new;
mod options;
mod output;
mod protocol;
mod settings;
mod simulate;
mod subject;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Turns ligament-and-cartilage models of the knee and the wrist into FMUs.
#[derive(Parser)]
#[command(version, after_help = "Start with: jointfmu export whole-knee")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Export(export::Args),
    Simulate(simulate::Args),
    Inspect(inspect::Args),
    New(new::Args),
    Build(build::Args),
    Import(import::Args),
    Fit(fit::Args),
    Protocol(Box<protocol::Args>),
    Calibrate(calibrate::Args),
    Compare(compare::Args),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Export(args) => export::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Inspect(args) => inspect::run(&args),
        Command::New(args) => new::run(&args),
        Command::Build(args) => build::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Protocol(args) => protocol::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Compare(args) => compare::run(&args),
    }
}

/// Runs the `jointfmu` command on the process's arguments.
pub fn main() -> ExitCode {
    main_with(std::env::args_os().collect())
}

/// The same on these words, the first of which names the program.
fn main_with(words: Vec<OsString>) -> ExitCode {
    crate::files::tidy_up_on_interrupt();
    console::set_words(words.clone());
    match run(Cli::parse_from(words).command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
