//! The command line: one file for each subcommand.

mod build;
mod calibrate;
mod compare;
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

/// Runs the `jointfmu` command on the process's arguments.
pub fn main() -> ExitCode {
    crate::files::tidy_up_on_interrupt();
    let outcome = match Cli::parse().command {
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
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
