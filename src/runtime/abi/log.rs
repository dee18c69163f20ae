//! Messages to the host. With logging off, FMI 2 still gives errors and warnings, and FMI 3 nothing.

use std::ffi::{CStr, CString, c_char, c_void};

use super::{DISCARD, ERROR, OK, Status, WARNING};

/// FMI 2 treats the message as a `printf` format.
pub type Printf = unsafe extern "C" fn(*mut c_void, *const c_char, Status, *const c_char, *const c_char, ...);
/// FMI 3 takes it as it is.
pub type Plain = unsafe extern "C" fn(*mut c_void, Status, *const c_char, *const c_char);

/// The category of each status's messages, in the order of their numbers.
const CATEGORIES: [&CStr; 4] = [c"logSolver", c"logStatusWarning", c"logStatusDiscard", c"logStatusError"];

/// The host's callback, if it gave one.
pub enum Sink {
    Printf(Option<Printf>),
    Plain(Option<Plain>),
}

/// A copy of what the host gave at instantiation, which does not outlive that call.
pub struct Log {
    sink: Sink,
    environment: *mut c_void,
    instance_name: CString,
    /// Whether the host has asked for each category.
    wanted: [bool; CATEGORIES.len()],
}

impl Log {
    pub fn new(sink: Sink, environment: *mut c_void, instance_name: &str, on: bool) -> Self {
        Self { sink, environment, instance_name: printable(instance_name), wanted: [on; CATEGORIES.len()] }
    }

    pub fn switch_all(&mut self, on: bool) {
        self.wanted.fill(on);
    }

    /// Turns one category on or off. Returns whether there is such a category.
    pub fn switch(&mut self, category: &[u8], on: bool) -> bool {
        let found = CATEGORIES.iter().position(|known| known.to_bytes() == category);
        found.map(|at| self.wanted[at] = on).is_some()
    }

    pub fn error(&self, message: &str) {
        self.send(ERROR, || message);
    }

    pub fn warning(&self, message: &str) {
        self.send(WARNING, || message);
    }

    pub fn discard(&self, message: &str) {
        self.send(DISCARD, || message);
    }

    pub fn progress(&self, message: impl FnOnce() -> String) {
        self.send(OK, message);
    }

    #[inline]
    fn send<T: AsRef<str>>(&self, status: Status, message: impl FnOnce() -> T) {
        if self.wanted[status as usize] || matches!((&self.sink, status), (Sink::Printf(_), WARNING | ERROR)) {
            self.deliver(status, CATEGORIES[status as usize], message().as_ref());
        }
    }

    fn deliver(&self, status: Status, category: &CStr, message: &str) {
        match self.sink {
            Sink::Printf(Some(callback)) => {
                // `%` would read an argument and `#` would name a variable; doubled, they are text.
                let format = printable(&message.replace('%', "%%").replace('#', "##"));
                let name = self.instance_name.as_ptr();
                // SAFETY: the host's own callback and environment, with a format that takes no arguments.
                unsafe { callback(self.environment, name, status, category.as_ptr(), format.as_ptr()) }
            }
            Sink::Plain(Some(callback)) => {
                let text = printable(message);
                // SAFETY: the host's own callback and environment, with strings that outlive the call.
                unsafe { callback(self.environment, status, category.as_ptr(), text.as_ptr()) }
            }
            Sink::Printf(None) | Sink::Plain(None) => {}
        }
    }
}

/// One line of text, whatever names and paths it quotes.
fn printable(text: &str) -> CString {
    CString::new(text.replace(char::is_control, " ")).unwrap_or_default()
}
