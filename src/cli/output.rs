//! Writing results whole or not at all, and showing progress.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Replaces a file in one move, so that a failure leaves what was there.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        folder.read_dir()?;
        // `File::create` gives the usual permissions, where a temporary file's are private.
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("{}: cannot write", path.display()))
}

/// A bar of `length` steps on standard error. It shows only on a terminal, and clears when dropped.
pub fn progress(message: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} ({eta})").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(message.to_owned()).with_finish(ProgressFinish::AndClear)
}
