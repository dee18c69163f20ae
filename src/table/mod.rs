//! Tables of inputs, outputs and measurements.
