//! Messages to the host. Errors and warnings always go out; the solver's progress only on request.

use std::ffi::{CStr, CString, c_char, c_void};

use super::{ERROR, OK, Status, WARNING};

/// FMI 2 treats the message as a `printf` format.
pub type Printf = unsafe extern "C" fn(*mut c_void, *const c_char, Status, *const c_char, *const c_char, ...);
/// FMI 3 takes it as it is.
pub type Plain = unsafe extern "C" fn(*mut c_void, Status, *const c_char, *const c_char);

/// The category of the message after each step.
pub const SOLVER: &CStr = c"logSolver";
const WARNINGS: &CStr = c"logStatusWarning";
const ERRORS: &CStr = c"logStatusError";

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
    /// Whether the host wants the `SOLVER` category.
    pub verbose: bool,
}

impl Log {
    pub fn new(sink: Sink, environment: *mut c_void, instance_name: &str, verbose: bool) -> Self {
        Self { sink, environment, instance_name: printable(instance_name), verbose }
    }

    /// Whether the model description lists a category.
    pub fn has_category(category: &[u8]) -> bool {
        [SOLVER, WARNINGS, ERRORS].iter().any(|known| known.to_bytes() == category)
    }

    pub fn error(&self, message: &str) {
        self.send(ERROR, ERRORS, message);
    }

    pub fn warning(&self, message: &str) {
        self.send(WARNING, WARNINGS, message);
    }

    pub fn progress(&self, message: impl FnOnce() -> String) {
        if self.verbose {
            self.send(OK, SOLVER, &message());
        }
    }

    fn send(&self, status: Status, category: &CStr, message: &str) {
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
