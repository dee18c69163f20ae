//! Divides a host's step into internal ones, each as long as its error allows.

use super::dynamics::Passes;
use super::{Fault, Solver};
use crate::runtime::layout::Role;
use crate::runtime::{CompiledModel, Drive, Input, State};

/// A step shorter than this, s, takes no time.
pub const SHORTEST_STEP: f64 = 1e-12;
/// The bound on the work of one call.
const MAX_EVALUATIONS: u64 = 100_000;

/// How the inputs go over a host's step.
#[derive(Clone, Debug)]
pub struct Course {
    /// The drive as the step starts, and room for one within it.
    pub origin: Drive,
    pub between: Drive,
    pub gliding: Vec<Input>,
    /// The end of the last internal step.
    pub accepted: State,
    pub script: Script,
    pub strides: Vec<(Stride, [Passes; 2])>,
    /// Those of the present stride's stages, in dynamics.
    pub passes: [Passes; 2],
}

/// What a step does with the course's strides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Script {
    Ignore,
    /// Adds those that it accepts.
    Record,
    /// Takes them and their passes whatever the errors, so that nearby inputs give nearby outputs.
    Follow,
}

impl Course {
    pub fn new(model: &CompiledModel) -> Self {
        let (start, gliding) = (&model.layout.start, model.layout.in_role(Role::Gliding).collect());
        let (origin, between, accepted) = (start.clone(), start.clone(), State::new(model));
        Self {
            origin,
            between,
            gliding,
            accepted,
            script: Script::Ignore,
            strides: Vec::new(),
            passes: Default::default(),
        }
    }
}

/// One internal step. Its times are shares of the host's step that are left, as it starts and as it ends.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub length: f64,
    pub left: [f64; 2],
}

impl Solver {
    /// Advances the working state by `duration`. `longest` bounds the next stride, and `try_stride` takes one and
    /// returns its error over what is allowed.
    pub(super) fn march(
        &mut self,
        model: &CompiledModel,
        duration: f64,
        longest: impl Fn(&State) -> f64,
        try_stride: impl Fn(&mut Self, Stride) -> Result<f64, Fault>,
    ) -> Result<(), Fault> {
        if self.course.script == Script::Follow {
            return (0..self.course.strides.len()).try_for_each(|at| {
                let (stride, passes) = self.course.strides[at];
                self.course.passes = passes;
                if try_stride(self, stride)?.is_finite() { self.accept(model, stride) } else { Err(Fault::TooViolent) }
            });
        }
        let deadline = self.evaluation.count + MAX_EVALUATIONS;
        let (mut pace, mut left) = (if self.work.pace > 0.0 { self.work.pace } else { duration }, duration);
        self.course.accepted.copy_trial_from(&self.work);
        while left > 0.0 {
            pace = pace.min(longest(&self.work));
            let length = left / (left / pace - 0.05).ceil().max(1.0);
            if self.evaluation.count > deadline || length < 1e-3 * SHORTEST_STEP {
                return Fault::check_depth(model, &self.work).and(Err(Fault::TooViolent));
            }
            let stride = Stride { length, left: [left / duration, (left - length) / duration] };
            let error = try_stride(self, stride)?.max(self.evaluation.loads.doubt);
            let growth = (0.9 / error.sqrt()).clamp(0.2, 5.0);
            // A step that was cut short to end on time says little against a longer one.
            pace = if growth > 1.0 { pace.max(growth * length) } else { growth * length };
            if error <= 1.0 {
                self.accept(model, stride)?;
                left -= length;
                if left > 0.0 {
                    self.course.accepted.copy_trial_from(&self.work);
                }
            } else {
                self.work.copy_trial_from(&self.course.accepted);
            }
        }
        self.work.pace = pace.min(f64::MAX);
        Ok(())
    }

    fn accept(&mut self, model: &CompiledModel, stride: Stride) -> Result<(), Fault> {
        Fault::check_range(model, &self.work).and(Fault::check_depth(model, &self.work))?;
        self.commit(model);
        self.advanced += stride.length;
        if self.course.script == Script::Record {
            self.course.strides.push((stride, self.course.passes));
        }
        Ok(())
    }
}
