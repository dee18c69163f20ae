//! Equilibrium, time stepping and sensitivities.
//!
//! Inside, rotations count as the travel of a point at a coordinate's reach and moments as the force there, so
//! that every unknown is in metres and every residual in newtons.

mod coast;
mod creep;
mod dynamics;
mod equilibrium;
mod failure;
mod linear;
mod march;
mod ramp;
mod sampling;
mod sensitivity;
mod snap;
#[cfg(test)]
mod tests;
mod trail;

use super::elements::Precision;
use super::{CompiledModel, Coordinate, Drive, Evaluation, Input, State, Wanted};
use failure::Fault;
pub use failure::{Cause, Failure};
use linear::{System, largest};
pub use march::SHORTEST_STEP;
use sampling::Sampling;
pub use snap::{Jump, Watch};
pub use trail::Trail;

/// Scratch for stepping one model. No result depends on what it was used for before.
#[derive(Clone, Debug)]
pub struct Solver {
    evaluation: Evaluation,
    system: System,
    /// The state being worked on, which replaces the caller's only on success.
    work: State,
    /// The time from the working state's history to its trials, s.
    elapsed: f64,
    /// Where the present increment of an equilibrium started.
    foothold: State,
    /// Where it ended, and whether it passed through an unstable pose.
    landing: State,
    met_instability: bool,
    /// The part of the host's step that is done, s.
    advanced: f64,
    /// The unbalanced force on each free coordinate, N.
    residual: Vec<f64>,
    /// A change of the free coordinates, m.
    step: Vec<f64>,
    /// One number for each coordinate: one to keep through a call, and one for any use.
    kept: Vec<f64>,
    spare: Vec<f64>,
    /// The rates as the host's step started.
    entry_rates: Vec<f64>,
    descent: equilibrium::Descent,
    stages: dynamics::Stages,
    course: march::Course,
    /// The count of evaluations at which the present equilibrium gives up.
    deadline: u64,
}

impl Solver {
    pub fn new(model: &CompiledModel) -> Self {
        let (count, state) = (model.coordinate_count(), State::new(model));
        Self {
            evaluation: Evaluation::new(model),
            system: System::new(count),
            descent: equilibrium::Descent::new(&state),
            stages: dynamics::Stages::new(count),
            course: march::Course::new(model),
            foothold: state.clone(),
            landing: state.clone(),
            met_instability: false,
            advanced: 0.0,
            work: state,
            elapsed: 0.0,
            residual: vec![0.0; count],
            step: vec![0.0; count],
            kept: vec![0.0; count],
            spare: vec![0.0; count],
            entry_rates: vec![0.0; count],
            deadline: 0,
        }
    }

    /// How many times the forces have been evaluated: a measure of cost that no clock disturbs.
    pub fn evaluations(&self) -> u64 {
        self.evaluation.count
    }

    /// The joint in its reference pose, with no force computed.
    pub fn unsolved(&mut self, model: &CompiledModel) -> State {
        let mut state = State::new(model);
        self.evaluation.read(model, &mut state);
        state
    }

    /// The joint as a run starts. With no past, it settles from the reference pose, and then takes on the targets
    /// and loads at once.
    pub fn initialise(&mut self, model: &CompiledModel, drive: &Drive, state: &mut State) -> Result<(), Failure> {
        self.attempt(model, drive, state, |solver| {
            solver.restart(model, drive);
            solver.work.interval = 0.0;
            if drive.is_on(Input::QUASI_STATIC) || drive.is_on(Input::START_SETTLED) {
                solver.settle_reference(model);
                solver.jump(model, drive)
            } else {
                solver.hold(model, drive)
            }
        })
    }

    /// Advances by `duration`. Targets and placements are reached at its end, and the other inputs held over it.
    pub fn step(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        duration: f64,
    ) -> Result<(), Failure> {
        let (is_static, sampling) = (drive.is_on(Input::QUASI_STATIC), Sampling { duration, interval: state.interval });
        self.kept.copy_from_slice(&state.coordinates);
        if is_static {
            self.entry_rates.copy_from_slice(&state.rates);
            if Self::is_thrifty(model, drive) && Self::may_glide(model, drive, state, duration) {
                let solve =
                    |solver: &mut Self| if solver.glide(model, drive) { Ok(()) } else { solver.jump(model, drive) };
                self.attempt(model, drive, state, solve)?;
            } else {
                self.drift(model, drive, state, duration, false)?;
            }
            if duration >= SHORTEST_STEP {
                for at in state.each_coordinate() {
                    state.rates[at] = sampling.rate(state.coordinates[at] - self.kept[at], self.entry_rates[at]);
                }
            }
        } else if duration >= SHORTEST_STEP {
            self.attempt(model, drive, state, |solver| solver.integrate(model, drive, sampling))?;
        }
        state.extend_trail(duration);
        let mut driven = state.each_coordinate().filter(|&at| is_static || drive.holds(at));
        state.interval = sampling.next_interval(driven.any(|at| state.coordinates[at] != self.kept[at]));
        state.time += duration;
        Ok(())
    }

    /// Follows the stable equilibrium from `state` to `drive`, in no time.
    pub fn equilibrate(&mut self, model: &CompiledModel, drive: &Drive, state: &mut State) -> Result<(), Failure> {
        if state.settled && state.drive == *drive {
            (state.iterations, state.jump) = (0, None);
            state.take_target_rates();
            return Ok(());
        }
        self.attempt(model, drive, state, |solver| solver.jump(model, drive))
    }

    /// The same over `duration`, which only a model with history feels. If `all_glide`, no input is held.
    pub fn drift(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        duration: f64,
        all_glide: bool,
    ) -> Result<(), Failure> {
        if model.layout.history == 0 || duration < SHORTEST_STEP {
            return self.equilibrate(model, drive, state);
        }
        self.attempt(model, drive, state, |solver| solver.creep(model, drive, duration, all_glide))
    }

    /// Runs `solve` on a copy of `state`, and keeps the copy if that succeeds.
    fn attempt(
        &mut self,
        model: &CompiledModel,
        drive: &Drive,
        state: &mut State,
        solve: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Failure> {
        self.work.copy_from(state);
        (self.elapsed, self.advanced, self.work.jump) = (0.0, 0.0, None);
        let before = self.evaluation.count;
        solve(self).map_err(|fault| {
            let finite = largest(&self.work.coordinates).is_finite();
            let (fault, reached) = if finite { (fault, &self.work) } else { (Fault::Overflow, &*state) };
            Failure::new(fault, model, drive, reached, self.advanced)
        })?;
        self.work.iterations = (self.evaluation.count - before) as u32;
        self.evaluation.read(model, &mut self.work);
        std::mem::swap(state, &mut self.work);
        Ok(())
    }

    /// Evaluates the working state under its own drive.
    fn evaluate(&mut self, model: &CompiledModel, wanted: Wanted) {
        self.evaluate_to(model, wanted, Precision::Full);
    }

    fn evaluate_to(&mut self, model: &CompiledModel, wanted: Wanted, precision: Precision) {
        self.evaluation.precision = precision;
        self.evaluation.run(model, &mut self.work, self.elapsed, wanted);
    }

    /// Accepts the working state as it was last evaluated.
    fn commit(&mut self, model: &CompiledModel) {
        self.evaluation.commit(model, &mut self.work, self.elapsed);
        self.elapsed = 0.0;
    }

    /// Splits the evaluated forces into the residual and the reactions.
    fn balance(&mut self) {
        for at in self.each() {
            let force = self.evaluation.forces[at];
            (self.residual[at], self.work.reactions[at]) =
                if self.work.drive.holds(at) { (0.0, -force) } else { (force / at.reach(), 0.0) };
        }
        self.work.residual = largest(&self.residual);
    }

    fn each(&self) -> impl Iterator<Item = Coordinate> + Clone + use<> {
        self.work.each_coordinate()
    }
}
