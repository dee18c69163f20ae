//! Where the commands' text and progress go: to the terminal, or to the program that embeds them.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, WeakProgressBar};

use crate::runtime::interrupt::{self, Interrupted};

// These two take the place of the standard library's in every subcommand.
macro_rules! eprint {
    ($($text:tt)*) => { $crate::cli::console::remark(format!($($text)*)) };
}
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::cli::console::remark(format!($($text)*) + "\n") };
}

thread_local! {
    static CURRENT: OnceCell<Arc<Console>> = const { OnceCell::new() };
}
static WORDS: OnceLock<Vec<OsString>> = OnceLock::new();

/// One embedded call. Another thread may watch it, and stop it.
#[derive(Default)]
pub struct Console {
    pub(super) words: Vec<OsString>,
    told: Mutex<Told>,
    is_interrupted: Arc<AtomicBool>,
}

#[derive(Default)]
pub(super) struct Told {
    pub output: String,
    remarks: Vec<String>,
    bar: WeakProgressBar,
}

impl Console {
    /// `words` are those that would follow `jointfmu` in a shell.
    pub fn new(words: Vec<OsString>) -> Arc<Self> {
        Arc::new(Self { words: [vec!["jointfmu".into()], words].concat(), ..Self::default() })
    }

    /// Makes the call fail soon, before it writes another file.
    pub fn interrupt(&self) {
        self.is_interrupted.store(true, Ordering::Relaxed);
    }

    /// What is being done, how much of it is done, and how much there is.
    pub fn progress(&self) -> Option<(String, u64, Option<u64>)> {
        let bar = self.told().bar.upgrade();
        bar.map(|bar| (bar.message(), bar.position(), bar.length()))
    }

    /// The standard output so far, and each message for standard error.
    pub fn text(&self) -> (String, Vec<String>) {
        let told = self.told();
        (told.output.clone(), told.remarks.clone())
    }

    pub(super) fn told(&self) -> MutexGuard<'_, Told> {
        self.told.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does the work on threads of its own. The global pool's would be missing after the host had forked.
    pub(super) fn attend<T: Send>(self: &Arc<Self>, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let console = Arc::clone(self);
        let join = move |_| {
            interrupt::obey(&console.is_interrupted);
            CURRENT.with(|own| drop(own.set(Arc::clone(&console))));
        };
        let pool = rayon::ThreadPoolBuilder::new().stack_size(8 << 20).start_handler(join).build()?;
        match catch_unwind(AssertUnwindSafe(|| pool.install(work))) {
            Ok(outcome) => outcome,
            Err(cause) if cause.is::<Interrupted>() => bail!("interrupted"),
            Err(panic) => resume_unwind(panic),
        }
    }
}

pub fn current() -> Option<Arc<Console>> {
    CURRENT.with(|own| own.get().cloned())
}

pub fn remark(text: String) {
    match current() {
        Some(console) => console.told().remarks.push(text),
        None => std::eprint!("{text}"),
    }
}

/// The embedding program draws the bar, if there is one.
pub fn adopt(bar: ProgressBar) -> ProgressBar {
    if let Some(console) = current() {
        bar.set_draw_target(ProgressDrawTarget::hidden());
        console.told().bar = bar.downgrade();
    }
    bar
}

/// For work of unknown length. It leaves no trace.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = adopt(ProgressBar::new_spinner()).with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

/// The running command's words. Under an interpreter they are not the process's.
pub fn words() -> Vec<OsString> {
    current().map(|console| console.words.clone()).or_else(|| WORDS.get().cloned()).unwrap_or_default()
}

pub fn set_words(words: Vec<OsString>) {
    drop(WORDS.set(words));
}
