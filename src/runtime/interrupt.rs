//! Lets a program that embeds the command stop its work. No FMU has this.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static FLAG: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// What an interrupted thread unwinds with.
pub struct Interrupted;

/// From now on, this thread's work ends at the first [`check`] after `flag` is raised.
pub fn obey(flag: &Arc<AtomicBool>) {
    FLAG.with(|own| drop(own.set(Arc::clone(flag))));
}

#[inline]
pub fn check() {
    if FLAG.with(|own| own.get().is_some_and(|flag| flag.load(Ordering::Relaxed))) {
        std::panic::resume_unwind(Box::new(Interrupted));
    }
}
