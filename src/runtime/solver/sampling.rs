//! The rate of a coordinate over a host's step, which may be a brief one among long ones.
//!
//! A host that samples its signals as each step starts hands a step the change of the step before. Around an event
//! that may be a millisecond's motion in a nanosecond, and dampers would answer with a million times their force.

/// A step is brief if it is shorter than this, s, and than this share of the last one.
const BRIEF: f64 = 1e-3;
const SHARE: f64 = 0.1;

/// The lengths of a host's step and of its last one, s.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub duration: f64,
    pub interval: f64,
}

impl Sampling {
    fn is_brief(self) -> bool {
        self.duration < BRIEF.min(SHARE * self.interval)
    }

    /// The rate of a coordinate that had the rate `before`. A brief step's `change` took either its own time or the
    /// last step's: whichever continues the motion better.
    pub fn rate(self, change: f64, before: f64) -> f64 {
        let [own, lagged] = [self.duration, self.interval].map(|time| change / time);
        if self.is_brief() && (lagged - before).abs() < (own - before).abs() { lagged } else { own }
    }

    /// The next step's interval. A brief step in which nothing `moved` leaves the change still to come.
    pub fn next_interval(self, moved: bool) -> f64 {
        if self.is_brief() && !moved { self.interval + self.duration } else { self.duration }
    }
}
