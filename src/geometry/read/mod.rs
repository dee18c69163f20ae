//! Mesh files, read and repaired.
