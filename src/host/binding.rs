//! The C functions of both FMI versions, behind one set of safe methods.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};

use anyhow::{Context, Result, anyhow, ensure};
use libloading::Library;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Description;
use crate::export::Version;
use crate::runtime::Interface;

pub type Pointer = *mut c_void;
type Text = *const c_char;

/// The FMU's errors and warnings that nobody has taken yet.
type Messages = RefCell<Vec<String>>;

/// `fmi2CallbackFunctions`.
#[repr(C)]
struct Callbacks {
    logger: extern "C" fn(Pointer, Text, c_int, Text, Text),
    unused: [*const c_void; 3],
    environment: Pointer,
}

const WARNING: c_int = 1;

/// An instance in a loaded library.
pub struct Binding {
    version: Version,
    instance: Pointer,
    /// Boxed, since the FMU holds their address.
    messages: Box<Messages>,
    library: Library,
}

/// Calls a function of the FMU with the instance and these arguments, and checks its status.
macro_rules! call {
    ($binding:ident.$name:tt($($argument:expr => $type:ty),*)) => {{
        type Function = unsafe extern "C" fn(Pointer $(, $type)*) -> c_int;
        let function: Function = $binding.function($name)?;
        // SAFETY: the standard's signature for this name, with a live instance and arrays of the stated lengths.
        $binding.check(unsafe { function($binding.instance $(, $argument)*) })
    }};
}

impl Binding {
    pub fn new(library: &Path, resources: &Path, description: &Description) -> Result<Self> {
        // SAFETY: running the FMU's code is what the user asked for.
        let library = unsafe { Library::new(library) }
            .context("cannot load the FMU's library; it may be damaged, or the temporary folder may forbid programs")?;
        let mut binding =
            Self { version: description.version, instance: null_mut(), messages: Box::default(), library };
        let resources = std::path::absolute(resources)?;
        let resources = resources.to_str().context("the temporary folder's name is not Unicode")?;
        let (token, stepped) = (CString::new(&*description.token)?, description.interface == Interface::CoSimulation);
        binding.instance = match binding.version {
            Version::Two => binding.instantiate_2(&token, resources, stepped)?,
            Version::Three => binding.instantiate_3(&token, resources, stepped)?,
        };
        ensure!(!binding.instance.is_null(), binding.failure());
        binding.silence(c"logSolver")?;
        Ok(binding)
    }

    /// Logging is on from the start, as FMI 3 gives no reason for a failure without it.
    fn silence(&self, category: &CStr) -> Result<()> {
        let category = &category.as_ptr();
        match self.version {
            Version::Two => call!(self."SetDebugLogging"(0 => c_int, 1 => usize, category => &Text)),
            Version::Three => call!(self."SetDebugLogging"(false => bool, 1 => usize, category => &Text)),
        }
    }

    fn instantiate_2(&self, token: &CStr, resources: &str, stepped: bool) -> Result<Pointer> {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b':');
        let path = resources.replace(std::path::MAIN_SEPARATOR, "/");
        let uri = CString::new(format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED)))?;
        let callbacks = Callbacks { logger: log_2, unused: [null(); 3], environment: self.environment() };
        let function: unsafe extern "C" fn(Text, c_int, Text, Text, &Callbacks, c_int, c_int) -> Pointer =
            self.function("Instantiate")?;
        // SAFETY: the standard's signature; a jointfmu runtime copies the callbacks.
        Ok(unsafe { function(c"joint".as_ptr(), stepped.into(), token.as_ptr(), uri.as_ptr(), &callbacks, 0, 1) })
    }

    fn instantiate_3(&self, token: &CStr, resources: &str, stepped: bool) -> Result<Pointer> {
        type Log = extern "C" fn(Pointer, c_int, Text, Text);
        type Stepped = unsafe extern "C" fn(
            Text,
            Text,
            Text,
            bool,
            bool,
            bool,
            bool,
            *const u32,
            usize,
            Pointer,
            Log,
            Pointer,
        ) -> Pointer;
        type Evaluated = unsafe extern "C" fn(Text, Text, Text, bool, bool, Pointer, Log) -> Pointer;
        let path = CString::new(format!("{resources}{}", std::path::MAIN_SEPARATOR))?;
        let (name, token, path, environment) = (c"joint".as_ptr(), token.as_ptr(), path.as_ptr(), self.environment());
        if stepped {
            let function: Stepped = self.function("InstantiateCoSimulation")?;
            // SAFETY: the standard's signature, with strings that outlive the call.
            Ok(unsafe {
                function(name, token, path, false, true, false, false, null(), 0, environment, log_3, null_mut())
            })
        } else {
            let function: Evaluated = self.function("InstantiateModelExchange")?;
            // SAFETY: as above.
            Ok(unsafe { function(name, token, path, false, true, environment, log_3) })
        }
    }

    fn environment(&self) -> Pointer {
        (&raw const *self.messages).cast_mut().cast()
    }

    /// The function `fmi2<name>` or `fmi3<name>`. It must not be kept beyond the library.
    fn function<F: Copy>(&self, name: &str) -> Result<F> {
        let name = [self.version.pick("fmi2", "fmi3"), name, "\0"].concat();
        // SAFETY: each caller names the type that the standard gives this function.
        let symbol = unsafe { self.library.get::<F>(name.as_bytes()) };
        symbol.map(|symbol| *symbol).map_err(|_| anyhow!("the FMU's library has no {}", name.trim_end_matches('\0')))
    }

    fn check(&self, status: c_int) -> Result<()> {
        if status <= WARNING { Ok(()) } else { Err(self.failure()) }
    }

    pub fn take_messages(&self) -> Vec<String> {
        self.messages.take()
    }

    fn failure(&self) -> anyhow::Error {
        let messages = self.take_messages();
        // Whoever runs the command has no use for the name of the C function that starts a message.
        let plain = |message: &'_ String| match message.split_once(' ') {
            Some((function, rest)) if function.starts_with("fmi") => rest.to_owned(),
            _ => message.clone(),
        };
        anyhow!(messages.last().map_or("the FMU failed and gave no reason".into(), plain))
    }

    pub fn get_reals(&self, references: &[u32], values: &mut [f64]) -> Result<()> {
        let (count, references, values) =
            (references.len().min(values.len()), references.as_ptr(), values.as_mut_ptr());
        match self.version {
            Version::Two => call!(self."GetReal"(references => *const u32, count => usize, values => *mut f64)),
            Version::Three => {
                call!(self."GetFloat64"(references => *const u32, count => usize, values => *mut f64, count => usize))
            }
        }
    }

    pub fn set_reals(&self, references: &[u32], values: &[f64]) -> Result<()> {
        let (count, references, values) = (references.len().min(values.len()), references.as_ptr(), values.as_ptr());
        match self.version {
            Version::Two => call!(self."SetReal"(references => *const u32, count => usize, values => *const f64)),
            Version::Three => {
                call!(self."SetFloat64"(references => *const u32, count => usize, values => *const f64, count => usize))
            }
        }
    }

    pub fn set_boolean(&self, reference: u32, value: bool) -> Result<()> {
        match self.version {
            Version::Two => call!(self."SetBoolean"(&reference => &u32, 1 => usize, &value.into() => &c_int)),
            Version::Three => call!(self."SetBoolean"(&reference => &u32, 1 => usize, &value => &bool, 1 => usize)),
        }
    }

    pub fn initialise(&self, time: f64) -> Result<()> {
        match self.version {
            Version::Two => {
                call!(self."SetupExperiment"(0 => c_int, 0.0 => f64, time => f64, 0 => c_int, 0.0 => f64))?;
                call!(self."EnterInitializationMode"())
            }
            Version::Three => {
                call!(self."EnterInitializationMode"(false => bool, 0.0 => f64, time => f64, false => bool, 0.0 => f64))
            }
        }?;
        call!(self."ExitInitializationMode"())
    }

    pub fn step(&self, time: f64, duration: f64) -> Result<()> {
        let ([event, terminate, early], reached) = (&mut [0; 3], &mut 0.0);
        match self.version {
            Version::Two => call!(self."DoStep"(time => f64, duration => f64, 0 => c_int)),
            Version::Three => call!(self."DoStep"(
                time => f64, duration => f64, false => bool,
                event => &mut u8, terminate => &mut u8, early => &mut u8, reached => &mut f64
            )),
        }
    }

    /// Model Exchange: the joint has no events, so one pass leaves event mode.
    pub fn enter_continuous_time(&self) -> Result<()> {
        let (info, [a, b, c, d, e], next) = (&mut [0.0; 4], &mut [0; 5], &mut 0.0);
        match self.version {
            // `fmi2EventInfo` is five ints and a double.
            Version::Two => call!(self."NewDiscreteStates"(info => &mut [f64; 4])),
            Version::Three => call!(self."UpdateDiscreteStates"(
                a => &mut u8, b => &mut u8, c => &mut u8, d => &mut u8, e => &mut u8, next => &mut f64
            )),
        }?;
        call!(self."EnterContinuousTimeMode"())
    }

    /// Model Exchange: accepts the present inputs at `time`.
    pub fn complete_step(&self, time: f64) -> Result<()> {
        call!(self."SetTime"(time => f64))?;
        match self.version {
            Version::Two => {
                call!(self."CompletedIntegratorStep"(0 => c_int, &mut 0 => &mut c_int, &mut 0 => &mut c_int))
            }
            Version::Three => {
                call!(self."CompletedIntegratorStep"(false => bool, &mut 0 => &mut u8, &mut 0 => &mut u8))
            }
        }
    }

    pub fn reset(&self) -> Result<()> {
        call!(self."Reset"())
    }

    /// Saves the state over `saved`, or under a new handle if that is null. The instance owns it.
    pub fn save(&self, saved: &mut Pointer) -> Result<()> {
        let name = self.version.pick("GetFMUstate", "GetFMUState");
        call!(self.name(saved => &mut Pointer))
    }

    pub fn serialise(&self, saved: Pointer) -> Result<Vec<u8>> {
        let (name, mut size) = (self.version.pick("SerializedFMUstateSize", "SerializedFMUStateSize"), 0);
        call!(self.name(saved => Pointer, &mut size => &mut usize))?;
        let (name, mut bytes) = (self.version.pick("SerializeFMUstate", "SerializeFMUState"), vec![0; size]);
        call!(self.name(saved => Pointer, bytes.as_mut_ptr() => *mut u8, size => usize))?;
        Ok(bytes)
    }
}

impl Drop for Binding {
    fn drop(&mut self) {
        if let (false, Ok(free)) =
            (self.instance.is_null(), self.function::<unsafe extern "C" fn(Pointer)>("FreeInstance"))
        {
            // SAFETY: the instance is live, and the library is unloaded only after this.
            unsafe { free(self.instance) }
        }
    }
}

/// The standard's logger is variadic, but a jointfmu runtime passes no further arguments.
extern "C" fn log_2(environment: Pointer, _instance: Text, status: c_int, _category: Text, message: Text) {
    keep(environment, status, message, |text| text.replace("%%", "%").replace("##", "#"));
}

extern "C" fn log_3(environment: Pointer, status: c_int, _category: Text, message: Text) {
    keep(environment, status, message, str::to_owned);
}

fn keep(environment: Pointer, status: c_int, message: Text, decode: impl Fn(&str) -> String) {
    if status >= WARNING && !environment.is_null() && !message.is_null() {
        // SAFETY: the environment is the binding's `messages`, and the FMU passes a C string.
        let (messages, text) = unsafe { (&*environment.cast::<Messages>(), CStr::from_ptr(message)) };
        messages.borrow_mut().push(decode(&text.to_string_lossy()));
    }
}
