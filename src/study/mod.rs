//! Protocols and calibration.
