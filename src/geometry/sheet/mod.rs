//! Open articular surfaces as compact smooth fits.
