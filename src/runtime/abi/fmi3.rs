//! FMI 3.0, co-simulation and Model Exchange.

use std::ffi::{c_char, c_void};

use super::component::{Flag, Handle, Saved};
use super::log::{Log, Plain, Sink};
use super::raw::{In, Out, Text};
use super::shared::{self, export, no_states, no_variables, saved_states, unsupported};
use crate::runtime::Interface;
use crate::runtime::unit::{Error, Mode};

type Boolean = Flag<u8>;

#[unsafe(no_mangle)]
extern "C" fn fmi3GetVersion() -> *const c_char {
    c"3.0".as_ptr()
}

/// Exports an instantiating function; they differ in the arguments before the environment.
macro_rules! instantiate {
    ($function:ident, $interface:expr $(, $argument:ident: $type:ty)*) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $function(
            name: Text,
            token: Text,
            resources: Text,
            _visible: Boolean,
            logging: Boolean,
            $($argument: $type,)*
            environment: *mut c_void,
            logger: Option<Plain>,
        ) -> Handle {
            let log = Log::new(Sink::Plain(logger), environment, &name.lossy(), logging.is_on());
            Handle::new(log, $interface, &token, &resources)
        }
    };
}

instantiate!(fmi3InstantiateModelExchange, Some(Interface::ModelExchange));
instantiate!(fmi3InstantiateScheduledExecution, None);
instantiate!(
    fmi3InstantiateCoSimulation, Some(Interface::CoSimulation),
    _event_mode: Boolean, _early_return: Boolean, _intermediate: In<u32>, _count: usize
);

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi3FreeInstance(handle: Handle) {
    handle.free();
}

export! {
    fn fmi3SetDebugLogging(component, on: Boolean, count: usize, categories: In<Text>) {
        shared::set_logging(component, on.is_on(), (categories, count))
    }
    fn fmi3EnterInitializationMode(
        component, _has_tolerance: Boolean, _tolerance: f64, start: f64, _stops: Boolean, _stop: f64
    ) {
        component.instance.enter_initialisation()?;
        component.instance.set_time(start)
    }
    fn fmi3ExitInitializationMode(component) { shared::exit_initialisation(component) }
    fn fmi3Terminate(component) { component.instance.terminate() }
    fn fmi3Reset(component) {
        component.instance.reset();
        Ok(())
    }

    fn fmi3GetFloat64(component, references: In<u32>, count: usize, values: Out<f64>, size: usize) {
        shared::get(component, (references, count), (values, size))
    }
    fn fmi3GetBoolean(component, references: In<u32>, count: usize, values: Out<Boolean>, size: usize) {
        shared::get(component, (references, count), (values, size))
    }
    fn fmi3SetFloat64(component, references: In<u32>, count: usize, values: In<f64>, size: usize) {
        shared::set(component, (references, count), (values, size))
    }
    fn fmi3SetBoolean(component, references: In<u32>, count: usize, values: In<Boolean>, size: usize) {
        shared::set(component, (references, count), (values, size))
    }
    fn fmi3GetDirectionalDerivative(
        component, unknowns: In<u32>, outputs: usize, knowns: In<u32>, inputs: usize,
        seed: In<f64>, seeds: usize, slopes: Out<f64>, size: usize
    ) {
        shared::derivative(component, [(unknowns, outputs), (knowns, inputs)], (seed, seeds), (slopes, size))
    }

    fn fmi3EnterStepMode(component) { component.instance.require(&[Mode::Stepping]) }
    fn fmi3DoStep(
        component, time: f64, duration: f64, _no_rollback: Boolean,
        event: Out<Boolean>, terminate: Out<Boolean>, early: Out<Boolean>, reached: Out<f64>
    ) {
        let mut reached = reached;
        lower([event, terminate, early])?;
        reached.put(component.instance.state().time)?;
        component.step(time, duration)?;
        reached.put(component.instance.state().time)
    }

    fn fmi3EnterEventMode(component) { component.pass_event() }
    fn fmi3EnterContinuousTimeMode(component) { component.pass_event() }
    fn fmi3UpdateDiscreteStates(
        component, again: Out<Boolean>, terminate: Out<Boolean>, nominals: Out<Boolean>, states: Out<Boolean>,
        has_next: Out<Boolean>, next_time: Out<f64>
    ) {
        component.pass_event()?;
        lower([again, terminate, nominals, states, has_next])?;
        { next_time }.put(0.0)
    }
    fn fmi3SetTime(component, time: f64) { component.instance.set_time(time) }
    fn fmi3CompletedIntegratorStep(component, _no_rollback: Boolean, event: Out<Boolean>, terminate: Out<Boolean>) {
        lower([event, terminate])?;
        component.complete_step()
    }
    fn fmi3GetNumberOfEventIndicators(_, count: Out<usize>) { { count }.put(0) }
    fn fmi3GetNumberOfContinuousStates(_, count: Out<usize>) { { count }.put(0) }
}

/// Answers no to each of the host's questions.
fn lower<const N: usize>(flags: [Out<Boolean>; N]) -> Result<(), Error> {
    flags.into_iter().try_for_each(|mut flag| flag.put(Flag::new(false)))
}

saved_states! {
    fmi3GetFMUState fmi3SetFMUState fmi3FreeFMUState
    fmi3SerializedFMUStateSize fmi3SerializeFMUState fmi3DeserializeFMUState
}

no_variables! {
    "32-bit real": fmi3GetFloat32 fmi3SetFloat32;
    "integer": fmi3GetInt8 fmi3GetInt16 fmi3GetInt32 fmi3GetInt64 fmi3GetUInt8 fmi3GetUInt16 fmi3GetUInt32 fmi3GetUInt64;
    "integer": fmi3SetInt8 fmi3SetInt16 fmi3SetInt32 fmi3SetInt64 fmi3SetUInt8 fmi3SetUInt16 fmi3SetUInt32 fmi3SetUInt64;
    "string": fmi3GetString fmi3SetString;
    "binary": fmi3GetBinary fmi3SetBinary;
    "clock": fmi3GetClock fmi3SetClock;
}

no_states! {
    fmi3SetContinuousStates fmi3GetContinuousStates fmi3GetContinuousStateDerivatives
    fmi3GetNominalsOfContinuousStates fmi3GetEventIndicators
}

unsupported! {
    fmi3GetNumberOfVariableDependencies fmi3GetVariableDependencies fmi3GetAdjointDerivative fmi3GetOutputDerivatives
    fmi3EnterConfigurationMode fmi3ExitConfigurationMode fmi3EvaluateDiscreteStates
    fmi3GetIntervalDecimal fmi3GetIntervalFraction fmi3GetShiftDecimal fmi3GetShiftFraction
    fmi3SetIntervalDecimal fmi3SetIntervalFraction fmi3SetShiftDecimal fmi3SetShiftFraction
    fmi3ActivateModelPartition
}
