//! Temporary folders that go away even if the command is interrupted.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a shell reports of a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder that is removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn within(parent: &Path) -> std::io::Result<Self> {
        let mut folders = in_use();
        let folder = tempfile::Builder::new().prefix("jointfmu-").tempdir_in(parent)?.keep();
        folders.push(folder.clone());
        Ok(Self(folder))
    }

    /// In the system's place for temporary files.
    pub fn new() -> anyhow::Result<Self> {
        let parent = std::env::temp_dir();
        let context = format!("cannot make a temporary folder in {}", parent.display());
        anyhow::Context::context(Self::within(&parent), context)
    }

    pub fn path(&self) -> &Path {
        &self.0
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
    // What the caller has chosen to ignore stays ignored, as a hang-up is under `nohup`.
    #[cfg(unix)]
    let ignored = [libc::SIGHUP, libc::SIGINT, libc::SIGTERM].map(|signal| is_ignored(signal).then_some(signal));
    drop(ctrlc::set_handler(|| {
        let folders = in_use();
        for folder in folders.iter() {
            // Other threads may still be writing there.
            let _gone = (0..100).any(|_| std::fs::remove_dir_all(folder).is_ok());
        }
        std::process::exit(INTERRUPTED);
    }));
    #[cfg(unix)]
    for signal in ignored.into_iter().flatten() {
        // SAFETY: to ignore a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: with no new action this only reads the present one, into a plain C struct for which zeros are valid.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
