//! Which values a parameter or an input takes, and how the solver brings on a new one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// The most that one increment of an equilibrium changes a load, N.
pub const LOAD_INCREMENT: f64 = 150.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Held over a step.
    #[default]
    Setting,
    /// True or false, and never between.
    Switch,
    /// Held over a step, and taken off while the reference pose settles.
    Load,
    /// A position, which is approached at a constant rate over a step.
    Gliding,
}

/// What is known of one place in a `Drive`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Slot {
    pub role: Role,
    pub least: Option<f64>,
    pub most: Option<f64>,
    /// Whether the bounds themselves are refused.
    pub is_open: bool,
    /// What a message adds about the bounds.
    pub reason: Cow<'static, str>,
    /// The most that it changes in one increment of an equilibrium.
    pub increment: Option<f64>,
    /// Whether it changes sign between a left and a right limb.
    pub is_sided: bool,
    /// The one element that reads it, if there is only one.
    pub owner: Option<usize>,
}

impl Slot {
    pub fn of(role: Role) -> Self {
        Self { role, ..Self::default() }
    }

    pub fn at_least(least: f64) -> Self {
        Self { least: Some(least), ..Self::default() }
    }

    pub fn above(least: f64) -> Self {
        Self { is_open: true, ..Self::at_least(least) }
    }

    pub fn in_increments_of(self, increment: f64) -> Self {
        Self { increment: Some(increment), ..self }
    }

    #[inline]
    pub fn admits(&self, value: f64) -> bool {
        let is_below = |low: f64, high: f64| low < high || low == high && !self.is_open;
        value.is_finite()
            && (self.role != Role::Switch || value == 0.0 || value == 1.0)
            && self.least.is_none_or(|least| is_below(least, value))
            && self.most.is_none_or(|most| is_below(value, most))
    }

    /// The bound that a value misses by at most `slack`, or else the value.
    #[inline]
    pub fn rounded(&self, value: f64, slack: f64) -> f64 {
        let within = value.max(self.least.unwrap_or(f64::MIN)).min(self.most.unwrap_or(f64::MAX));
        if !self.is_open && (within - value).abs() <= slack { within } else { value }
    }

    /// What a refused value should have been.
    pub fn rule(&self, value: f64) -> String {
        let [low, high] = if self.is_open { ["above", "below"] } else { ["at least", "at most"] };
        let bounds = [(low, self.least), (high, self.most)].map(|(words, bound)| Some(format!("{words} {}", bound?)));
        match self.role {
            _ if !value.is_finite() => "a finite number".into(),
            Role::Switch => "true or false".into(),
            _ => bounds.into_iter().flatten().collect::<Vec<_>>().join(" and ") + &self.reason,
        }
    }
}

/// A value that is not allowed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{name} cannot be {value:?}: it must be {rule}")]
#[non_exhaustive]
pub struct Refusal {
    /// The variable or the argument.
    pub name: String,
    /// What it was given.
    pub value: f64,
    /// What it must be, such as `at least 0`.
    pub rule: String,
}

impl Refusal {
    #[cold]
    pub(crate) fn new(name: impl Into<String>, value: f64, rule: impl Into<String>) -> Self {
        Self { name: name.into(), value, rule: rule.into() }
    }
}
