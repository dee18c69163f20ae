//! An axis with round ticks.

/// Maps values to places in the picture.
pub struct Axis {
    pub range: [f64; 2],
    /// The places of the range's two ends.
    pub ends: [f64; 2],
    step: f64,
}

impl Axis {
    /// Covers the finite values with about five round steps. `margin` is the share of their span to leave free.
    pub fn covering(values: impl Iterator<Item = f64>, margin: f64, ends: [f64; 2]) -> Self {
        let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
        let [low, high] = values.filter(|value| value.is_finite()).fold([f64::MAX, f64::MIN], widen);
        let [low, high] = match high - low {
            _ if low > high => [0.0, 1.0],
            // A flat curve's rounding errors are not worth a plot's height.
            span if span <= 1e-6 * high.abs().max(1.0) => [if low == 0.0 { 0.0 } else { low - 1.0 }, high + 1.0],
            span => [if low == 0.0 { 0.0 } else { low - margin * span }, high + margin * span],
        };
        let rough = (high - low) / 7.0;
        let decade = 10_f64.powf(rough.log10().floor());
        let step = decade * [1.0, 2.0, 5.0].into_iter().find(|digit| digit * decade >= rough).unwrap_or(10.0);
        Self { range: [low, high], ends, step }
    }

    pub fn place(&self, value: f64) -> f64 {
        let share = (value - self.range[0]) / (self.range[1] - self.range[0]);
        self.ends[0] + share * (self.ends[1] - self.ends[0])
    }

    /// Each tick's place and label.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        let [first, last] = self.range.map(|end| end / self.step);
        let values = ((first - 1e-6).ceil() as i64..=(last + 1e-6).floor() as i64).map(|tick| tick as f64 * self.step);
        values.map(|value| (self.place(value), format!("{value:.decimals$}").replace('-', "−"))).collect()
    }
}
