//! Paths against closed forms.
