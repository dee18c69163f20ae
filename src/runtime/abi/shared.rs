//! The functions that differ between FMI 2 and 3 only in name, and the macros that export them.

use super::component::{Component, Saved, Scalar, no_variable};
use super::raw::{In, Out, Text};
use crate::runtime::unit::{Error, Snapshot};

/// Exports C functions that take an instance first and return a status. Each body gets the component,
/// and runs under its guard.
macro_rules! export {
    ($(fn $name:ident($component:pat $(, $argument:ident: $type:ty)*) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(handle: super::component::Handle $(, $argument: $type)*) -> super::Status {
            handle.call(stringify!($name), |$component| $body)
        }
    )*};
}

/// Exports functions of capabilities that the model description does not declare. In C, a function
/// may leave its trailing arguments unread.
macro_rules! unsupported {
    ($($name:ident)*) => {
        export! {$(
            fn $name(_) { Err(crate::runtime::unit::Error::Invalid("this FMU does not support it".into())) }
        )*}
    };
}

/// Exports the getters and setters of types that no variable has.
macro_rules! no_variables {
    ($($kind:literal: $($name:ident)*;)*) => {
        export! {$($(
            fn $name(_, references: super::raw::In<u32>, count: usize) { super::shared::none($kind, references, count) }
        )*)*}
    };
}

/// Exports the functions on Model Exchange's states and event indicators, of which there are none.
macro_rules! no_states {
    ($($name:ident)*) => {
        export! {$(
            fn $name(_, _values: super::raw::In<f64>, count: usize) { super::component::same_length(0, count) }
        )*}
    };
}

/// Exports the six functions on saved states.
macro_rules! saved_states {
    ($get:ident $set:ident $free:ident $size:ident $serialise:ident $deserialise:ident) => {
        export! {
            fn $get(component, state: Out<Saved>) { component.save({ state }.single()?) }
            fn $set(component, state: Saved) { component.restore(state) }
            fn $free(component, state: Out<Saved>) { { state }.single().map_or(Ok(()), |state| component.forget(state)) }
            fn $size(component, state: Saved, size: Out<usize>) { { size }.put(component.serialise(state)?.len()) }
            fn $serialise(component, state: Saved, bytes: Out<u8>, size: usize) {
                super::shared::serialise(component, state, bytes, size)
            }
            fn $deserialise(component, bytes: In<u8>, size: usize, state: Out<Saved>) {
                super::shared::deserialise(component, bytes, size, state)
            }
        }
    };
}

pub(super) use {export, no_states, no_variables, saved_states, unsupported};

type Outcome = Result<(), Error>;

/// An array of the host's, with the length that the host gave for it.
pub type Counted<T> = (T, usize);

pub fn read<T>((array, length): &Counted<In<T>>) -> Result<&[T], Error> {
    // SAFETY: the adapters pair each array with the length that the standard gives it.
    unsafe { array.slice(*length) }
}

fn write<T>((array, length): &mut Counted<Out<T>>) -> Result<&mut [T], Error> {
    // SAFETY: as in `read`.
    unsafe { array.slice(*length) }
}

pub fn get<T: Scalar>(component: &mut Component, references: Counted<In<u32>>, mut values: Counted<Out<T>>) -> Outcome {
    component.get(read(&references)?, write(&mut values)?)
}

pub fn set<T: Scalar>(component: &mut Component, references: Counted<In<u32>>, values: Counted<In<T>>) -> Outcome {
    component.set(read(&references)?, read(&values)?)
}

pub fn none(kind: &str, references: In<u32>, count: usize) -> Outcome {
    read(&(references, count))?.first().map_or(Ok(()), |&reference| Err(no_variable(kind, reference)))
}

pub fn derivative(
    component: &mut Component,
    [unknowns, knowns]: [Counted<In<u32>>; 2],
    seed: Counted<In<f64>>,
    mut slopes: Counted<Out<f64>>,
) -> Outcome {
    // Some hosts pass one array as both the seed and the result.
    let seed = read(&seed)?.to_vec();
    component.derivative([read(&unknowns)?, read(&knowns)?], &seed, write(&mut slopes)?)
}

pub fn set_logging(component: &mut Component, on: bool, categories: Counted<In<Text>>) -> Outcome {
    let categories = read(&categories)?;
    if categories.is_empty() {
        component.log.switch_all(on);
    }
    for category in categories {
        if !component.log.switch(category.bytes().unwrap_or_default(), on) {
            component.warn(&format!("there is no log category \"{}\"", category.lossy()));
        }
    }
    Ok(())
}

pub fn exit_initialisation(component: &mut Component) -> Outcome {
    component.instance.exit_initialisation().map(|()| component.log_solution())
}

pub fn serialise(component: &Component, state: Saved, bytes: Out<u8>, size: usize) -> Outcome {
    let encoded = component.serialise(state)?;
    if size < encoded.len() {
        return Err(Error::Invalid(format!("the state takes {} bytes, not {size}", encoded.len())));
    }
    write(&mut (bytes, encoded.len())).map(|bytes| bytes.copy_from_slice(&encoded))
}

pub fn deserialise(component: &mut Component, bytes: In<u8>, size: usize, mut state: Out<Saved>) -> Outcome {
    let handle = state.single()?;
    let snapshot = Snapshot::decode(read(&(bytes, size))?)?;
    component.instance.vet(&snapshot)?;
    // The standard does not say that this handle comes in set, so what it held is not touched.
    *handle = component.keep(snapshot);
    Ok(())
}
