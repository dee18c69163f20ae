//! The model file: reading, checking and compiling it.
