//! One running joint, from instantiation to termination.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::snapshot::LastStep;
use super::{Error, Package, Snapshot, Token};
use crate::runtime::solver::SHORTEST_STEP;
use crate::runtime::{Causality, CompiledModel, Drive, Input, Interface, Place, Refusal, Solver, State, Variable};

/// Where an instance is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Instantiated,
    Initialising,
    /// Co-simulation, between steps.
    Stepping,
    /// Model Exchange. With no states and no events, its event and continuous-time modes are one.
    Evaluating,
    Terminated,
    /// A value was refused, or a step or the initialisation found no solution. The last good outputs stay readable.
    Failed,
}

impl Mode {
    pub(super) fn phrase(self) -> &'static str {
        match self {
            Self::Instantiated => "before initialisation",
            Self::Initialising => "during initialisation",
            Self::Stepping => "in a running co-simulation",
            Self::Evaluating => "in a running Model Exchange instance",
            Self::Terminated => "after termination; reset the instance first",
            Self::Failed => "after an error; reset the instance or restore a saved state first",
        }
    }
}

/// The modes that take new values.
const LIVE: [Mode; 4] = [Mode::Instantiated, Mode::Initialising, Mode::Stepping, Mode::Evaluating];

/// A joint that a host drives. Variables are named by their index in the table.
///
/// Outputs are evaluated when they are first read, except that co-simulation holds them between steps.
pub struct Instance {
    pub(super) model: Arc<CompiledModel>,
    listed: Vec<bool>,
    pub(super) solver: Solver,
    pub(super) now: Snapshot,
    fresh: Snapshot,
    /// Scratch for a solution that may fail, and for derivatives.
    pub(super) trial: State,
    pub(super) nudged: Drive,
    /// Whether the solver holds the tangent at `now.state`, or the record of the step to it.
    pub(super) linearised: bool,
}

impl Instance {
    pub fn new(Package { interface, start, model, listed }: Package, token: Token) -> Self {
        let mut solver = Solver::new(&model);
        let state = solver.unsolved(&model);
        let accepted = (interface == Interface::ModelExchange).then(|| state.clone());
        let fresh =
            Snapshot { token, mode: Mode::Instantiated, drive: start, state, accepted, last_step: None, stale: true };
        Self {
            solver,
            now: fresh.clone(),
            trial: fresh.state.clone(),
            nudged: fresh.drive.clone(),
            linearised: false,
            fresh,
            model,
            listed,
        }
    }

    #[inline]
    pub fn variables(&self) -> &[Variable] {
        self.model.layout.variables(self.interface())
    }

    /// The variable of this index, unless the export left it out.
    #[inline]
    pub fn listed(&self, index: usize) -> Option<&Variable> {
        self.listed.get(index).filter(|&&is_listed| is_listed).and(self.variables().get(index))
    }

    pub fn interface(&self) -> Interface {
        if self.now.accepted.is_some() { Interface::ModelExchange } else { Interface::CoSimulation }
    }

    /// The last good solution.
    pub fn state(&self) -> &State {
        &self.now.state
    }

    /// Tells, just once, of a jump on the way to the last solution.
    #[inline]
    pub fn take_warning(&mut self) -> Option<String> {
        self.now.state.jump.take().map(|jump| jump.message(&self.model, self.now.state.time))
    }

    /// Refuses a call unless the instance is in one of `modes`.
    #[inline]
    pub fn require(&self, modes: &[Mode]) -> Result<(), Error> {
        if modes.contains(&self.now.mode) { Ok(()) } else { Err(Error::OutOfOrder(self.now.mode)) }
    }

    /// Stops the instance until a reset or a restored state, so that a host that overlooks an error
    /// cannot run on with values that it did not mean.
    pub fn fail(&mut self) {
        self.now.mode = Mode::Failed;
        self.now.stale = false;
        self.linearised = false;
    }

    /// Lets a co-simulation go on from its last good state, for a caller that cannot overlook an error.
    pub fn resume(&mut self) {
        self.now.mode = Mode::Stepping;
    }

    #[inline]
    fn or_fail(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        outcome.inspect_err(|_| self.fail())
    }

    #[inline]
    pub fn get(&mut self, index: usize) -> Result<f64, Error> {
        if self.now.stale && self.model.layout.input(index).is_none() {
            self.refresh()?;
        }
        Ok(self.last(index))
    }

    /// A variable as it was last set or solved.
    #[inline]
    pub fn last(&self, index: usize) -> f64 {
        match self.model.layout.places[index] {
            Place::Drive(input) => self.now.drive[input],
            place => self.now.state.get(place),
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: f64) -> Result<(), Error> {
        self.require(&LIVE)?;
        let (input, variable) = (self.model.layout.input(index), &self.model.layout.variables[index]);
        let value = self.model.layout.meant(index, value);
        let outcome = match input {
            None => Err(Error::NotSettable(variable.name.clone())),
            // Hosts repeat values, even those of fixed parameters; that must cost nothing and harm nothing.
            Some(input) if self.now.drive[input] == value => return Ok(()),
            // OpenModelica sets even fixed parameters only after initialisation, so Model Exchange takes them.
            Some(_) if variable.causality == Causality::Parameter && self.now.mode == Mode::Stepping => {
                Err(Error::Fixed(variable.name.clone()))
            }
            Some(input) => {
                self.model.layout.admit(input, value).map(|()| self.now.drive[input] = value).map_err(Error::from)
            }
        };
        self.now.stale = self.now.mode != Mode::Stepping;
        self.or_fail(outcome)
    }

    /// Sets the clock. Only the history of a Model Exchange instance depends on it.
    pub fn set_time(&mut self, time: f64) -> Result<(), Error> {
        self.require(&LIVE)?;
        let before = std::mem::replace(&mut self.now.state.time, finite("the time", time)?);
        self.now.stale |= self.now.mode == Mode::Evaluating && self.model.layout.history > 0 && time != before;
        Ok(())
    }

    pub fn enter_initialisation(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Instantiated])?;
        self.now.mode = Mode::Initialising;
        Ok(())
    }

    pub fn exit_initialisation(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Initialising])?;
        self.accept().map_err(|error| match error {
            Error::Discarded(failure) => {
                self.fail();
                failure.into()
            }
            other => other,
        })?;
        self.now.mode = if self.now.accepted.is_some() { Mode::Evaluating } else { Mode::Stepping };
        if self.now.mode == Mode::Stepping
            && self.model.layout.step_derivatives.is_some_and(|own| self.now.drive.is_on(own))
        {
            self.now.last_step = Some(Box::new(LastStep { start: self.now.state.clone(), duration: None }));
        }
        Ok(())
    }

    /// Co-simulation: advances from `time`, which is taken on trust, by `duration`.
    pub fn step(&mut self, time: f64, duration: f64) -> Result<(), Error> {
        self.require(&[Mode::Stepping])?;
        // The difference of two times that should be equal may round to below zero.
        if duration <= -SHORTEST_STEP {
            return Err(Refusal::new("the step size", duration, "at least 0").into());
        }
        let end = finite("the step's end", finite("the time", time)? + finite("the step size", duration)?)?;
        let duration = duration.max(0.0);
        self.linearised = false;
        if self.now.last_step.is_some() {
            self.trial.copy_from(&self.now.state);
        }
        let outcome = self
            .check()
            .and_then(|()| Ok(self.solver.step(&self.model, &self.now.drive, &mut self.now.state, duration)?));
        self.or_fail(outcome)?;
        self.now.state.time = end;
        if let Some(step) = &mut self.now.last_step {
            std::mem::swap(&mut step.start, &mut self.trial);
            step.duration = Some(duration);
        }
        Ok(())
    }

    /// Model Exchange: the host keeps the present inputs, so later evaluations start from their solution.
    pub fn complete_step(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Evaluating])?;
        self.accept()
    }

    /// Model Exchange: an event, at which the inputs may jump. Without history that changes nothing.
    pub fn pass_event(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Evaluating])?;
        if self.model.layout.history > 0 { self.accept() } else { Ok(()) }
    }

    fn check(&self) -> Result<(), Error> {
        Ok(self.model.check(&self.now.drive)?)
    }

    fn accept(&mut self) -> Result<(), Error> {
        self.refresh()?;
        if let Some(accepted) = &mut self.now.accepted {
            accepted.copy_from(&self.now.state);
        }
        Ok(())
    }

    /// Brings the outputs up to date. They never depend on which earlier values the host read or tried.
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        if !self.now.stale {
            return Ok(());
        }
        self.linearised = false;
        match self.check().and_then(|()| self.solve_trial()) {
            Err(Error::Solver(failure)) if self.now.accepted.is_some() => return Err(Error::Discarded(failure)),
            outcome => self.or_fail(outcome)?,
        }
        self.trial.time = self.now.state.time;
        std::mem::swap(&mut self.now.state, &mut self.trial);
        self.now.stale = false;
        Ok(())
    }

    fn solve_trial(&mut self) -> Result<(), Error> {
        let Self { model, solver, now, trial, .. } = self;
        if let (Some(accepted), Mode::Evaluating) = (&now.accepted, now.mode) {
            trial.copy_from(accepted);
            return Ok(solver.drift(model, &now.drive, trial, now.state.time - accepted.time, true)?);
        }
        trial.copy_from(&self.fresh.state);
        solver.initialise(model, &now.drive, trial)?;
        if now.accepted.is_some() {
            solver.equilibrate(model, &now.drive, trial)?;
        }
        Ok(())
    }

    /// Hosts also terminate after an error or a discarded point, as they tidy up.
    pub fn terminate(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Stepping, Mode::Evaluating, Mode::Failed])?;
        match self.refresh() {
            Ok(()) | Err(Error::Discarded(_)) => (self.now.mode, self.now.stale) = (Mode::Terminated, false),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Makes the instance equal to a new one.
    pub fn reset(&mut self) {
        self.now.copy_from(&self.fresh);
        self.linearised = false;
    }

    pub fn save(&self) -> Snapshot {
        self.now.clone()
    }

    /// Overwrites one of this instance's snapshots, without allocating.
    pub fn save_into(&self, snapshot: &mut Snapshot) {
        snapshot.copy_from(&self.now);
    }

    /// Returns to one of this instance's snapshots.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.now.copy_from(snapshot);
        self.linearised = false;
    }

    /// Checks that a snapshot from elsewhere is of the same FMU, and holds only values that it takes.
    pub fn vet(&self, snapshot: &Snapshot) -> Result<(), Error> {
        if !self.now.matches(snapshot) {
            return Err(Error::Invalid("the saved state belongs to another FMU".into()));
        }
        Ok((0..).zip(&snapshot.drive.0).try_for_each(|(at, &value)| self.model.layout.admit(Input(at), value))?)
    }
}

pub(super) fn finite(name: &str, value: f64) -> Result<f64, Error> {
    if value.is_finite() { Ok(value) } else { Err(Refusal::new(name, value, "a finite number").into()) }
}
