//! Turns an OpenSim model into a model file.
