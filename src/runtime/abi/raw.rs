//! The host's pointers, checked for null on the way to being references.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};

use crate::runtime::unit::Error;

fn check<T>(pointer: *const T, length: usize) -> Result<(), Error> {
    if pointer.is_null() || !pointer.is_aligned() {
        Err(Error::Invalid("an argument is a null or misaligned pointer".into()))
    } else if length > isize::MAX as usize / size_of::<T>() {
        Err(Error::Invalid(format!("no array holds {length} values")))
    } else {
        Ok(())
    }
}

/// An array that the host passes in. An empty one may be null.
#[repr(transparent)]
pub struct In<T>(*const T);

/// A value or an array that the host wants filled.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// A C string that lives as long as the call.
#[repr(transparent)]
pub struct Text(*const c_char);

impl<T> In<T> {
    /// # Safety
    /// `length` is the one that the host gave with this pointer.
    pub unsafe fn slice(&self, length: usize) -> Result<&[T], Error> {
        if length == 0 {
            return Ok(&[]);
        }
        // SAFETY: not null, aligned, and valid for `length` by the standard's contract.
        check(self.0, length).map(|()| unsafe { std::slice::from_raw_parts(self.0, length) })
    }

    pub fn single(&self) -> Result<&T, Error> {
        // SAFETY: only a host makes an `In`, and one that is not null points to at least one value.
        unsafe { Ok(&self.slice(1)?[0]) }
    }
}

impl<T> Out<T> {
    /// # Safety
    /// `length` is the one that the host gave with this pointer.
    pub unsafe fn slice(&mut self, length: usize) -> Result<&mut [T], Error> {
        if length == 0 {
            return Ok(&mut []);
        }
        // SAFETY: not null, aligned, and valid for `length` by the standard's contract.
        check(self.0, length).map(|()| unsafe { std::slice::from_raw_parts_mut(self.0, length) })
    }

    pub fn single(&mut self) -> Result<&mut T, Error> {
        // SAFETY: only a host makes an `Out`, and one that is not null points to at least one value.
        unsafe { Ok(&mut self.slice(1)?[0]) }
    }

    pub fn put(&mut self, value: T) -> Result<(), Error> {
        self.single().map(|place| *place = value)
    }
}

impl Text {
    /// None for a null pointer.
    pub fn bytes(&self) -> Option<&[u8]> {
        // SAFETY: only a host makes a `Text`, and its strings end in a zero.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    /// Empty for a null pointer.
    pub fn lossy(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes().unwrap_or_default())
    }
}
