//! A ligament's memory, by Fung's quasi-linear viscoelasticity with a Prony series.
//!
//! With E a fibre's elastic tension, each term has a memory m that follows it: time × dm/dt = E − m. The tension is
//! E − Σ share × m, and never less than zero. So after a sudden stretch it is E (1 − Σ share (1 − exp(−t/time))).
//!
//! Over one internal step E is taken to change at a constant rate, and the memories are integrated exactly for that.
//! The shares do not depend on strain, and the fibre neither tires nor heals.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::tension::{LigamentLaw, Tension};
use crate::runtime::layout::{Drive, Input, Layout, Reading, Readings, Refusal, Slot, Unit, reserve};

pub const MAX_TERMS: usize = 8;
/// The error allowed in one internal step: as a share of the relaxed tension, and at the least, of the stiffness.
const TOLERANCE: f64 = 3e-4;
const LEAST_ERROR: f64 = 1e-7;
/// A fibre's history is its elastic tension, the rate of that in the last step, and then each memory.
const MEMORIES: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Relaxation {
    /// Each term's share and time.
    pub terms: Vec<[Input; 2]>,
    /// Each fibre's elastic tension in the last trial, per unit of stiffness.
    elastic: Reading,
    history: Range<usize>,
}

impl Relaxation {
    /// None if there are no terms.
    pub fn declare(layout: &mut Layout, ligament: &str, given: &[[f64; 2]], fibres: usize) -> Option<Self> {
        let term = |(number, &[share, time]): (u32, &[f64; 2])| {
            let mut own = layout.group(format!("ligament.{ligament}.relaxation_{number}"));
            let about = "Share of the tension that fades after a sudden stretch";
            let share = own.tunable(("share", Unit::One, about), share, Slot::at_least(0.0));
            [share, own.tunable(("time", Unit::Second, "Time constant of that fading"), time, Slot::above(0.0))]
        };
        let terms: Vec<_> = (1..).zip(given).map(term).collect();
        (!terms.is_empty()).then(|| Self {
            elastic: layout.readings(fibres),
            history: reserve(&mut layout.history, fibres * (MEMORIES + terms.len())),
            terms,
        })
    }

    pub fn check(&self, ligament: &str, drive: &Drive) -> Result<(), Refusal> {
        let sum = self.terms.iter().map(|&[share, _]| drive[share]).sum();
        let refusal = || Refusal::new(format!("the sum of ligament.{ligament}'s relaxation shares"), sum, "below 1");
        if sum < 1.0 { Ok(()) } else { Err(refusal()) }
    }

    /// The terms over a time since the history was committed.
    pub fn over(&self, drive: &Drive, elapsed: f64) -> Fading<'_> {
        let term = |&[share, time]: &[Input; 2]| {
            let span = elapsed / drive[time];
            let lost = -(-span).exp_m1();
            Term { share: drive[share], lost, caught: if span < 1e-8 { 0.5 * span } else { 1.0 - lost / span } }
        };
        Fading { relaxation: self, elapsed, terms: self.terms.iter().map(term).collect(), bend: 0.0, size: 0.0 }
    }
}

/// One term over one step.
struct Term {
    share: f64,
    /// How far the memory gets towards the tension at the start, and how much of the change since then it takes up.
    lost: f64,
    caught: f64,
}

impl Term {
    /// The memory at the end of a step in which the elastic tension goes from `before` to `now`.
    fn memory(&self, memory: f64, [before, now]: [f64; 2]) -> f64 {
        memory + self.lost * (before - memory) + self.caught * (now - before)
    }
}

pub struct Fading<'a> {
    relaxation: &'a Relaxation,
    elapsed: f64,
    terms: ArrayVec<Term, MAX_TERMS>,
    /// Over the fibres so far: how far the elastic tension strays from the last step's trend, and its size.
    bend: f64,
    size: f64,
}

impl Fading<'_> {
    /// A fibre's law at the end of the step. Its force is negative where the fibre has gone slack.
    #[inline(never)]
    pub fn relax(
        &mut self,
        fibre: usize,
        history: &[f64],
        readings: &mut Readings,
        (law, toe): (LigamentLaw, f64),
        strain: f64,
    ) -> Tension {
        let (elastic, width) = (law.tension(strain, toe), MEMORIES + self.terms.len());
        let own = &history[self.relaxation.history.start + fibre * width..][..width];
        let (before, rate) = (own[0], own[1]);
        readings[self.relaxation.elastic.component(fibre)] = elastic.force;
        self.bend += (elastic.force - before - rate * self.elapsed).abs();
        self.size += elastic.force.max(before);

        // The tension is `kept` times the elastic one, less what the past has `eased`.
        let kept = 1.0 - self.terms.iter().map(|term| term.share * term.caught).sum::<f64>();
        let each = self.terms.iter().zip(&own[MEMORIES..]);
        let eased = each.map(|(term, &memory)| term.share * term.memory(memory, [before, 0.0])).sum::<f64>().max(0.0);
        let (force, slack) = (kept * elastic.force - eased, law.strain(eased / kept, toe));
        let work = kept * (elastic.work - law.tension(slack, toe).work) - eased * (strain - slack);
        Tension { work: if force > 0.0 { work } else { 0.0 }, force, slope: kept * elastic.slope, ..elastic }
    }

    /// The error of taking the rate as constant, over what is allowed. It fades for a step that is short against a
    /// term's time, in which little is lost, and for a long one, whose start is forgotten.
    pub fn doubt(&self) -> f64 {
        let exposed: f64 = self.terms.iter().map(|term| term.share * term.caught * (1.0 - term.caught)).sum();
        let relaxed = 1.0 - self.terms.iter().map(|term| term.share).sum::<f64>();
        exposed * self.bend / (TOLERANCE * relaxed * self.size + LEAST_ERROR)
    }

    pub fn commit(&self, readings: &Readings, history: &mut [f64]) {
        let fibres = history[self.relaxation.history.clone()].chunks_exact_mut(MEMORIES + self.terms.len());
        for (fibre, own) in fibres.enumerate() {
            let (before, now) = (own[0], readings[self.relaxation.elastic.component(fibre)]);
            let each = self.terms.iter().zip(&mut own[MEMORIES..]);
            each.for_each(|(term, memory)| *memory = term.memory(*memory, [before, now]));
            (own[0], own[1]) = (now, if self.elapsed > 0.0 { (now - before) / self.elapsed } else { 0.0 });
        }
    }
}
