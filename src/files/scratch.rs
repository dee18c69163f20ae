//! Temporary folders that go away even if the command is interrupted.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

/// What a shell reports of a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder that is removed when dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn within(parent: &Path) -> std::io::Result<Self> {
        let mut folders = in_use();
        let folder = tempfile::Builder::new().prefix("jointfmu-").tempdir_in(parent)?;
        folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    /// In the system's place for temporary files.
    pub fn new() -> anyhow::Result<Self> {
        let parent = std::env::temp_dir();
        let context = format!("cannot make a temporary folder in {}", parent.display());
        anyhow::Context::context(Self::within(&parent), context)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = in_use();
        drop(std::fs::remove_dir_all(self.path()));
        folders.retain(|folder| folder != self.path());
    }
}

/// Only for the command: a library must leave its host's signals alone.
pub fn tidy_up_on_interrupt() {
    // This declines where the caller has chosen to ignore a signal, as `nohup` does.
    drop(ctrlc::try_set_handler(|| {
        let folders = in_use();
        for folder in folders.iter() {
            // Other threads may still be writing there.
            let _gone = (0..100).any(|_| std::fs::remove_dir_all(folder).is_ok());
        }
        std::process::exit(INTERRUPTED);
    }));
}
