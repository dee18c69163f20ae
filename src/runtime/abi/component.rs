//! What an FMI instance pointer points to, and the guard that every call passes through.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::log::Log;
use super::raw::Text;
use super::{DISCARD, ERROR, OK, Status, WARNING, location};
use crate::runtime::unit::{Error, Instance, Package, Snapshot};
use crate::runtime::{Interface, Unit};

/// The value reference of FMI 3's `time`. A variable's reference is its index in the table plus one.
const TIME: u32 = 0;

/// An `fmi2FMUstate` or `fmi3FMUState`: a key to `Component::saved`, never followed as a pointer.
pub type Saved = *mut c_void;

/// An instance with its log and its saved states.
pub struct Component {
    pub instance: Instance,
    pub log: Log,
    /// Keyed by their addresses, so that a stale or foreign handle is an error and none can leak.
    saved: BTreeMap<Saved, Box<Snapshot>>,
    /// What the current call returns if it succeeds.
    status: Status,
}

/// An `fmi2Component` or `fmi3Instance`.
#[repr(transparent)]
pub struct Handle(*mut Component);

impl Handle {
    /// Loads the model. On failure, logs why and returns null.
    pub fn new(log: Log, interface: Option<Interface>, token: &Text, resources: &Text) -> Self {
        // A library must not print. The guard reports a panic through the host's log instead.
        #[cfg(not(any(test, feature = "cli")))]
        std::panic::set_hook(Box::new(|_| {}));
        let loaded = catch_unwind(AssertUnwindSafe(|| load(interface, token, resources)));
        match loaded.unwrap_or_else(|panic| Err(fault(&*panic))) {
            Ok(instance) => Self(Box::into_raw(Box::new(Component::new(instance, log)))),
            Err(error) => {
                log.error(&format!("cannot instantiate: {error}"));
                Self::null()
            }
        }
    }

    pub fn null() -> Self {
        Self(std::ptr::null_mut())
    }

    pub fn free(self) {
        if !self.0.is_null() {
            // SAFETY: a handle that is not null came from `new`, and the host frees it once.
            drop(unsafe { Box::from_raw(self.0) });
        }
    }

    /// Runs the FMI function `name`, and turns an error or a panic into a log message and a status.
    #[inline]
    pub fn call(self, name: &str, body: impl FnOnce(&mut Component) -> Result<(), Error>) -> Status {
        // SAFETY: a handle that is not null came from `new`, and one thread uses it at a time.
        let Some(component) = (unsafe { self.0.as_mut() }) else { return ERROR };
        component.status = OK;
        let error = match catch_unwind(AssertUnwindSafe(|| body(component))) {
            Ok(Ok(())) => return component.status,
            Ok(Err(error)) => error,
            Err(panic) => {
                component.instance.fail();
                fault(&*panic)
            }
        };
        component.report(name, &error)
    }
}

fn fault(panic: &(dyn Any + Send)) -> Error {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Error::Invalid(format!("internal fault, please report it: {}", message.unwrap_or("no message")))
}

fn load(interface: Option<Interface>, token: &Text, resources: &Text) -> Result<Instance, Error> {
    let invalid = |message| Err(Error::Invalid(message));
    let Some(location) = resources.bytes().filter(|location| !location.is_empty()) else {
        return invalid("the host gave no location for the FMU's resources folder".into());
    };
    // Some hosts name the FMU's own folder.
    let folders =
        location::readings(location).into_iter().flat_map(|folder| [folder.clone(), folder.join("resources")]);
    let Some(file) = folders.map(|folder| folder.join(Package::FILE)).find(|file| file.is_file()) else {
        return invalid(format!("there is no {} in the resources folder {}", Package::FILE, resources.lossy()));
    };
    let in_file = |error: &dyn std::fmt::Display| Error::Invalid(format!("{}: {error}", file.display()));
    let bytes = std::fs::read(&file).map_err(|error| in_file(&error))?;
    let (package, own) = Package::decode(&bytes).map_err(|error| in_file(&error))?;
    if token.lossy() != own.to_string() {
        return invalid(format!("the model description's token \"{}\" is not the resources' {own}", token.lossy()));
    }
    match package.interface {
        own_interface if interface == Some(own_interface) => Ok(Instance::new(package, own)),
        Interface::CoSimulation => invalid("this FMU is for co-simulation only; see export --interface".into()),
        Interface::ModelExchange => invalid("this FMU is for Model Exchange only; see export --interface".into()),
    }
}

/// A C type that variables travel as.
pub trait Scalar: Copy {
    const BOOLEAN: bool;
    fn from_real(value: f64) -> Self;
    fn to_real(self) -> f64;
}

impl Scalar for f64 {
    const BOOLEAN: bool = false;

    fn from_real(value: f64) -> Self {
        value
    }

    fn to_real(self) -> f64 {
        self
    }
}

/// A C Boolean of either width. Anything but zero is true.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Flag<T>(T);

impl<T: Copy + From<bool> + PartialEq> Flag<T> {
    pub fn new(on: bool) -> Self {
        Self(on.into())
    }

    pub fn is_on(self) -> bool {
        self.0 != false.into()
    }
}

impl<T: Copy + From<bool> + PartialEq> Scalar for Flag<T> {
    const BOOLEAN: bool = true;

    fn from_real(value: f64) -> Self {
        Self::new(value != 0.0)
    }

    fn to_real(self) -> f64 {
        f64::from(self.is_on())
    }
}

impl Component {
    fn new(instance: Instance, log: Log) -> Self {
        Self { instance, log, saved: BTreeMap::new(), status: OK }
    }

    #[cold]
    fn report(&self, function: &str, error: &Error) -> Status {
        let message = format!("{function} at t = {:?} s: {error}", self.instance.state().time);
        if let Error::Discarded(_) = error {
            self.log.discard(&message);
            return DISCARD;
        }
        self.log.error(&message);
        ERROR
    }

    /// Makes the current call return Discard.
    #[cold]
    pub fn discard(&mut self, message: &str) {
        self.log.discard(message);
        self.status = DISCARD;
    }

    /// Logs a warning, which the current call then returns.
    #[cold]
    pub fn warn(&mut self, message: &str) {
        self.log.warning(message);
        self.status = WARNING;
    }

    /// The table index of a variable of the type `T`.
    #[inline]
    fn index<T: Scalar>(&self, reference: u32) -> Result<usize, Error> {
        let index = (reference as usize).wrapping_sub(1);
        match self.instance.listed(index) {
            Some(variable) if (variable.unit == Unit::Boolean) == T::BOOLEAN => Ok(index),
            _ => Err(no_variable(if T::BOOLEAN { "Boolean" } else { "real" }, reference)),
        }
    }

    pub fn get<T: Scalar>(&mut self, references: &[u32], values: &mut [T]) -> Result<(), Error> {
        same_length(references.len(), values.len())?;
        for (&reference, value) in references.iter().zip(values) {
            *value = T::from_real(match reference {
                TIME if !T::BOOLEAN => self.instance.state().time,
                _ => self.instance.get(self.index::<T>(reference)?)?,
            });
        }
        Ok(())
    }

    pub fn set<T: Scalar>(&mut self, references: &[u32], values: &[T]) -> Result<(), Error> {
        same_length(references.len(), values.len())?;
        references.iter().zip(values).try_for_each(|(&reference, value)| {
            let index = self.index::<T>(reference).inspect_err(|_| self.instance.fail())?;
            self.instance.set(index, value.to_real())
        })
    }

    pub fn step(&mut self, time: f64, duration: f64) -> Result<(), Error> {
        let expected = self.instance.state().time;
        self.instance.step(time, duration)?;
        // Jitter and single precision are no news, but a host that goes back without restoring a state is.
        if (time - expected).abs() > 0.5 * duration + 1e-6 * time.abs().max(1.0) {
            self.warn(&format!("the step from t = {time:?} s continues from the joint's state at {expected:?} s"));
        }
        self.log_solution();
        Ok(())
    }

    /// Model Exchange: lets `keep` make the present point the start of later ones. A point with no solution is passed
    /// over, since OpenModelica reports each of its trials as a completed step, and one must not end the run.
    fn keep_point(&mut self, keep: fn(&mut Instance) -> Result<(), Error>) -> Result<bool, Error> {
        match keep(&mut self.instance) {
            Err(Error::Discarded(failure)) => {
                self.warn(&format!("the point at t = {:?} s is not kept: {failure}", self.instance.state().time));
                Ok(false)
            }
            outcome => outcome.map(|()| true),
        }
    }

    pub fn complete_step(&mut self) -> Result<(), Error> {
        if self.keep_point(Instance::complete_step)? {
            self.log_solution();
        }
        Ok(())
    }

    pub fn pass_event(&mut self) -> Result<(), Error> {
        self.keep_point(Instance::pass_event).map(drop)
    }

    pub fn log_solution(&mut self) {
        if let Some(warning) = self.instance.take_warning() {
            self.warn(&warning);
        }
        let state = self.instance.state();
        self.log.progress(|| {
            format!("t = {:?} s: {} iterations, residual {:.1e} N", state.time, state.iterations, state.residual)
        });
    }

    pub fn derivative(&mut self, [unknowns, knowns]: [&[u32]; 2], seed: &[f64], out: &mut [f64]) -> Result<(), Error> {
        same_length(unknowns.len(), out.len())?;
        same_length(knowns.len(), seed.len())?;
        let indices = |references: &[u32]| -> Result<Vec<_>, _> {
            references.iter().map(|&reference| self.index::<f64>(reference)).collect()
        };
        let (unknowns, knowns) = (indices(unknowns)?, indices(knowns)?);
        self.instance.directional_derivative(&unknowns, &knowns, seed, out)
    }

    /// Saves the instance's state under a new handle, or over the one given.
    pub fn save(&mut self, handle: &mut Saved) -> Result<(), Error> {
        if handle.is_null() {
            *handle = self.keep(self.instance.save());
        } else {
            self.instance.save_into(self.saved.get_mut(handle).ok_or_else(unknown_state)?);
        }
        Ok(())
    }

    pub fn keep(&mut self, snapshot: Snapshot) -> Saved {
        let mut snapshot = Box::new(snapshot);
        let handle = (&raw mut *snapshot).cast();
        self.saved.insert(handle, snapshot);
        handle
    }

    pub fn restore(&mut self, handle: Saved) -> Result<(), Error> {
        self.instance.restore(self.saved.get(&handle).ok_or_else(unknown_state)?);
        Ok(())
    }

    pub fn forget(&mut self, handle: &mut Saved) -> Result<(), Error> {
        if !handle.is_null() {
            self.saved.remove(handle).ok_or_else(unknown_state)?;
            *handle = std::ptr::null_mut();
        }
        Ok(())
    }

    pub fn serialise(&self, handle: Saved) -> Result<Vec<u8>, Error> {
        Ok(self.saved.get(&handle).ok_or_else(unknown_state)?.encode())
    }
}

#[cold]
pub fn no_variable(kind: &str, reference: u32) -> Error {
    Error::Invalid(format!("no {kind} variable has the value reference {reference}"))
}

fn unknown_state() -> Error {
    Error::Invalid("this instance has no such saved state; serialise a state to move it between instances".into())
}

#[inline]
pub fn same_length(expected: usize, given: usize) -> Result<(), Error> {
    if expected == given { Ok(()) } else { Err(Error::Invalid(format!("{given} values were given for {expected}"))) }
}

#[cfg(test)]
mod tests {
    use std::ffi::{CStr, c_char};

    use super::super::log::Sink;
    use super::*;
    use crate::runtime::Side;
    use crate::runtime::unit::Mode;
    use crate::runtime::unit::tests::{instance, puppet};

    unsafe extern "C" fn keep(environment: *mut c_void, _: Status, _: *const c_char, message: *const c_char) {
        // SAFETY: the test passes a `String` as the environment, and the log passes a C string.
        unsafe { *environment.cast::<String>() = CStr::from_ptr(message).to_string_lossy().into_owned() }
    }

    #[test]
    fn a_panic_becomes_a_logged_error() {
        let mut message = String::new();
        let log = Log::new(Sink::Plain(Some(keep)), (&raw mut message).cast(), "joint", true);
        let mut component = Component::new(instance(&puppet(Side::Right), Interface::CoSimulation), log);
        assert_eq!(Handle(&raw mut component).call("fmi3DoStep", |_| panic!("a bug")), ERROR);
        assert!(message.starts_with("fmi3DoStep") && message.ends_with("a bug"), "{message}");
        assert!(component.instance.require(&[Mode::Failed]).is_ok());
    }
}
