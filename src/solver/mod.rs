//! Equilibrium, time stepping and sensitivities.
