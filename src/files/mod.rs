//! Reading files within a limit, and writing them whole or not at all.

mod scratch;

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use scratch::{Scratch, tidy_up_on_interrupt};

/// A whole file, unless it is longer than `limit`.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        ensure!(!path.is_dir(), "it is a folder");
        let file = std::fs::File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe states no length, so the reading is bounded too.
        let fits = file.metadata()?.len() <= limit && file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit;
        ensure!(fits, "it is larger than the limit of {} MiB", limit >> 20);
        Ok(bytes)
    };
    read().with_context(|| format!("{}: cannot read", path.display()))
}

/// UTF-8, or UTF-16 after a byte-order mark, with any kind of line ending made `\n`.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// The last part of a file's name, in lower case.
pub fn ending(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Replaces a file in one move, so that a failure leaves what was there.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    crate::runtime::interrupt::check();
    let write = || {
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let scratch = Scratch::within(path.parent().unwrap_or(&path))?;
        let draft = scratch.path().join("draft");
        std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, &path))
    };
    write().with_context(|| format!("{}: cannot write", path.display()))
}
