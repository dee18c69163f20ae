//! Loads an FMU through its C ABI and drives it.
