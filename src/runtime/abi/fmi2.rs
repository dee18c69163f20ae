//! FMI 2.0, co-simulation and Model Exchange.

use std::ffi::{c_char, c_int, c_void};

use super::component::{Component, Flag, Handle, Saved};
use super::log::{Log, Printf, Sink};
use super::openmodelica;
use super::raw::{In, Out, Text};
use super::shared::{self, export, no_states, no_variables, saved_states, unsupported};
use crate::runtime::Interface;
use crate::runtime::unit::Error;

type Boolean = Flag<c_int>;

/// `fmi2CallbackFunctions`.
#[repr(C)]
struct Callbacks {
    logger: Option<Printf>,
    /// To allocate, to free, and to report the end of an asynchronous step.
    unused: [*const c_void; 3],
    environment: *mut c_void,
}

/// `fmi2EventInfo`.
#[repr(C)]
struct EventInfo {
    flags: [Boolean; 5],
    next_time: f64,
}

/// `fmi2StatusKind`.
const LAST_SUCCESSFUL_TIME: c_int = 2;
const TERMINATED: c_int = 3;

#[unsafe(no_mangle)]
extern "C" fn fmi2GetTypesPlatform() -> *const c_char {
    c"default".as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn fmi2GetVersion() -> *const c_char {
    c"2.0".as_ptr()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2Instantiate(
    name: Text,
    kind: c_int,
    guid: Text,
    resources: Text,
    callbacks: In<Callbacks>,
    _visible: Boolean,
    logging: Boolean,
) -> Handle {
    let Ok(callbacks) = callbacks.single() else { return Handle::null() };
    let log = Log::new(Sink::Printf(callbacks.logger), callbacks.environment, &name.lossy(), logging.is_on());
    let interface = match kind {
        0 => Some(Interface::ModelExchange),
        1 => Some(Interface::CoSimulation),
        _ => None,
    };
    Handle::new(log, interface, &guid, &resources)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2FreeInstance(handle: Handle) {
    handle.free();
}

export! {
    fn fmi2SetDebugLogging(component, on: Boolean, count: usize, categories: In<Text>) {
        shared::set_logging(component, on.is_on(), (categories, count))
    }
    fn fmi2SetupExperiment(component, _has_tolerance: Boolean, _tolerance: f64, start: f64, _stops: Boolean, _stop: f64) {
        component.instance.set_time(start)
    }
    fn fmi2EnterInitializationMode(component) { component.instance.enter_initialisation() }
    fn fmi2ExitInitializationMode(component) { shared::exit_initialisation(component) }
    fn fmi2Terminate(component) { component.instance.terminate() }
    fn fmi2Reset(component) {
        component.instance.reset();
        Ok(())
    }

    fn fmi2GetReal(component, references: In<u32>, count: usize, values: Out<f64>) {
        shared::get(component, (references, count), (values, count))
    }
    fn fmi2GetBoolean(component, references: In<u32>, count: usize, values: Out<Boolean>) {
        shared::get(component, (references, count), (values, count))
    }
    fn fmi2SetReal(component, references: In<u32>, count: usize, values: In<f64>) {
        shared::set(component, (references, count), (values, count))
    }
    fn fmi2SetBoolean(component, references: In<u32>, count: usize, values: In<Boolean>) {
        let (references, values) = ((references, count), (values, count));
        if openmodelica::is_garbled(component, shared::read(&references)?, shared::read(&values)?) {
            component.warn(openmodelica::WARNING);
            return Ok(());
        }
        shared::set(component, references, values)
    }
    fn fmi2GetDirectionalDerivative(
        component, unknowns: In<u32>, outputs: usize, knowns: In<u32>, inputs: usize, seed: In<f64>, slopes: Out<f64>
    ) {
        shared::derivative(component, [(unknowns, outputs), (knowns, inputs)], (seed, inputs), (slopes, outputs))
    }

    fn fmi2DoStep(component, time: f64, duration: f64, _no_rollback: Boolean) { component.step(time, duration) }
    fn fmi2GetRealStatus(component, kind: c_int, value: Out<f64>) {
        if kind == LAST_SUCCESSFUL_TIME { { value }.put(component.instance.state().time) } else { no_status(component) }
    }
    fn fmi2GetBooleanStatus(component, kind: c_int, value: Out<Boolean>) {
        if kind == TERMINATED { { value }.put(Flag::new(false)) } else { no_status(component) }
    }
    fn fmi2GetStatus(component) { no_status(component) }
    fn fmi2GetIntegerStatus(component) { no_status(component) }
    fn fmi2GetStringStatus(component) { no_status(component) }

    fn fmi2EnterEventMode(component) { component.pass_event() }
    fn fmi2EnterContinuousTimeMode(component) { component.pass_event() }
    fn fmi2NewDiscreteStates(component, info: Out<EventInfo>) {
        component.pass_event()?;
        { info }.put(EventInfo { flags: [Flag::new(false); 5], next_time: 0.0 })
    }
    fn fmi2SetTime(component, time: f64) { component.instance.set_time(time) }
    fn fmi2CompletedIntegratorStep(component, _no_rollback: Boolean, event: Out<Boolean>, terminate: Out<Boolean>) {
        [event, terminate].iter_mut().try_for_each(|flag| flag.put(Flag::new(false)))?;
        component.complete_step()
    }
}

/// The standard's answer when a status is not available.
fn no_status(component: &mut Component) -> Result<(), Error> {
    component.discard("this FMU has no such status");
    Ok(())
}

saved_states! {
    fmi2GetFMUstate fmi2SetFMUstate fmi2FreeFMUstate
    fmi2SerializedFMUstateSize fmi2SerializeFMUstate fmi2DeSerializeFMUstate
}

no_variables! {
    "integer": fmi2GetInteger fmi2SetInteger;
    "string": fmi2GetString fmi2SetString;
}

no_states! {
    fmi2SetContinuousStates fmi2GetContinuousStates fmi2GetDerivatives fmi2GetNominalsOfContinuousStates
    fmi2GetEventIndicators
}

unsupported! {
    fmi2SetRealInputDerivatives fmi2GetRealOutputDerivatives fmi2CancelStep
}
