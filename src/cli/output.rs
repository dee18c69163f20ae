//! What the commands print: text, and progress.

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console;

/// Writes to standard output. A reader that has had enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    if let Some(console) = console::current() {
        console.told().output += text;
        return Ok(());
    }
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write to standard output"),
        _ => Ok(()),
    }
}

/// A bar of `length` steps on standard error. It shows only on a terminal, and clears when dropped.
pub fn progress(message: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} ({eta})").expect("the template is valid");
    console::adopt(ProgressBar::new(length))
        .with_style(style)
        .with_message(message.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
