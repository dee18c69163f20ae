//! Ties a plot's points to the frames of the 3D view.
//!
//! A point names its states by their fingerprints, so a protocol need not know which frames they will become.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use super::Plot;
use crate::report::Moment;
use crate::runtime::{Drive, State};

pub type Fingerprint = u64;

fn fingerprint(time: f64, coordinates: &[f64], drive: &Drive) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    [time].iter().chain(coordinates).chain(&drive.0).for_each(|value| hasher.write_u64(value.to_bits()));
    hasher.finish()
}

impl Plot {
    /// For each point of the series that was added last, the states that a click on it shows in turn.
    pub fn showing<'a>(mut self, points: impl IntoIterator<Item = impl IntoIterator<Item = &'a State>>) -> Self {
        let of = |state: &State| fingerprint(state.time, &state.coordinates, &state.drive);
        let series = self.series.last_mut().expect("states follow their series");
        series.states = points.into_iter().map(|states| states.into_iter().map(of).collect()).collect();
        self
    }
}

/// Finds each state among the frames. Of equal frames, as where two sweeps cross, that by the last point's is meant.
pub fn link(plots: &mut [Plot], moments: &[Moment]) {
    let mut frames = HashMap::<_, Vec<_>>::new();
    for series in plots.iter_mut().flat_map(|plot| &mut plot.series).filter(|series| !series.states.is_empty()) {
        if frames.is_empty() {
            for (frame, Moment { time, coordinates, drive, .. }) in moments.iter().enumerate() {
                frames.entry(fingerprint(*time, coordinates, drive)).or_default().push(frame);
            }
        }
        let mut last = 0;
        let mut find = |state: &Fingerprint| {
            last = frames.get(state)?.iter().copied().min_by_key(|frame| frame.abs_diff(last + 1))?;
            Some(last)
        };
        series.frames = series.states.iter().map(|states| states.iter().filter_map(&mut find).collect()).collect();
    }
}
