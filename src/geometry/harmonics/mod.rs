//! Closed bones as spherical harmonics.
