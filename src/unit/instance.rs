//! One running joint, from instantiation to termination.

use serde::{Deserialize, Serialize};

use super::{Causality, Error, Interface, Package, Place, Snapshot, Token, Variables};
use crate::mechanics::{CompiledModel, Drive};
use crate::solver::{Solver, State};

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
    /// A value was refused or no solution was found. The last good outputs stay readable.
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
    pub(super) model: CompiledModel,
    pub(super) variables: Variables,
    pub(super) solver: Solver,
    pub(super) now: Snapshot,
    fresh: Snapshot,
    /// Scratch for a solution that may fail, and for derivatives.
    pub(super) trial: State,
    pub(super) nudged: Drive,
    /// Whether the solver holds the tangent at `now.state`.
    pub(super) linearised: bool,
}

impl Instance {
    pub fn new(Package { interface, start, model }: Package, token: Token) -> Self {
        let state = State::new(&model);
        let accepted = (interface == Interface::ModelExchange).then(|| state.clone());
        let fresh = Snapshot { token, mode: Mode::Instantiated, drive: start, state, accepted, stale: true };
        Self {
            variables: Variables::new(&model, interface),
            solver: Solver::new(&model),
            now: fresh.clone(),
            trial: fresh.state.clone(),
            nudged: fresh.drive.clone(),
            linearised: false,
            fresh,
            model,
        }
    }

    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    pub fn interface(&self) -> Interface {
        if self.now.accepted.is_some() { Interface::ModelExchange } else { Interface::CoSimulation }
    }

    /// The last good solution.
    pub fn state(&self) -> &State {
        &self.now.state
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

    #[inline]
    fn or_fail(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        outcome.inspect_err(|_| self.fail())
    }

    #[inline]
    pub fn get(&mut self, index: usize) -> Result<f64, Error> {
        if self.now.stale && matches!(self.variables.place(index), Place::State(_)) {
            self.refresh()?;
        }
        Ok(self.variables.get(index, &self.now.drive, &self.now.state))
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: f64) -> Result<(), Error> {
        self.require(&LIVE)?;
        // Hosts repeat values, even those of fixed parameters; that must cost nothing and harm nothing.
        if self.variables.start(index, &self.now.drive) == Some(value) {
            return Ok(());
        }
        let variable = &self.variables[index];
        // OpenModelica sets even fixed parameters only after initialisation, so Model Exchange takes them.
        let outcome = if variable.causality == Causality::Parameter && self.now.mode == Mode::Stepping {
            Err(Error::Fixed(variable.name.clone()))
        } else {
            self.variables.set(index, value, &mut self.now.drive)
        };
        self.now.stale = self.now.mode != Mode::Stepping;
        self.or_fail(outcome)
    }

    /// Sets the clock, on which nothing in the joint depends.
    pub fn set_time(&mut self, time: f64) -> Result<(), Error> {
        self.require(&LIVE)?;
        self.now.state.time = finite("the time", time)?;
        Ok(())
    }

    pub fn enter_initialisation(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Instantiated])?;
        self.now.mode = Mode::Initialising;
        Ok(())
    }

    pub fn exit_initialisation(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Initialising])?;
        self.accept()?;
        self.now.mode = if self.now.accepted.is_some() { Mode::Evaluating } else { Mode::Stepping };
        Ok(())
    }

    /// Co-simulation: advances from `time`, which is taken on trust, by `duration`.
    pub fn step(&mut self, time: f64, duration: f64) -> Result<(), Error> {
        self.require(&[Mode::Stepping])?;
        if duration < 0.0 {
            return Err(Error::Value { name: "the step size".into(), value: duration, rule: "at least 0" });
        }
        let end = finite("the step's end", finite("the time", time)? + finite("the step size", duration)?)?;
        self.linearised = false;
        let outcome = check_strains(&self.model, &self.now.drive)
            .and_then(|()| Ok(self.solver.step(&self.model, &self.now.drive, &mut self.now.state, duration)?));
        self.or_fail(outcome)?;
        self.now.state.time = end;
        Ok(())
    }

    /// Model Exchange: the host keeps the present inputs, so later evaluations start from their solution.
    pub fn complete_step(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Evaluating])?;
        self.accept()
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
        let outcome = check_strains(&self.model, &self.now.drive).and_then(|()| self.solve_trial());
        self.or_fail(outcome)?;
        self.trial.time = self.now.state.time;
        std::mem::swap(&mut self.now.state, &mut self.trial);
        self.now.stale = false;
        Ok(())
    }

    fn solve_trial(&mut self) -> Result<(), Error> {
        let Self { model, solver, now, trial, .. } = self;
        if let (Some(accepted), Mode::Evaluating) = (&now.accepted, now.mode) {
            trial.copy_from(accepted);
        } else {
            trial.copy_from(&self.fresh.state);
            solver.initialise(model, &now.drive, trial)?;
        }
        if now.accepted.is_some() {
            solver.equilibrate(model, &now.drive, trial)?;
        }
        Ok(())
    }

    /// Hosts also terminate after an error, as they tidy up.
    pub fn terminate(&mut self) -> Result<(), Error> {
        self.require(&[Mode::Stepping, Mode::Evaluating, Mode::Failed])?;
        self.refresh()?;
        self.now.mode = Mode::Terminated;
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

    /// Makes a serialised snapshot this instance's own, if it is whole and of the same FMU.
    pub fn adopt(&self, bytes: &[u8]) -> Result<Snapshot, Error> {
        let snapshot = Snapshot::decode(bytes)?;
        if !self.now.matches(&snapshot) {
            return Err(Error::Invalid("the saved state belongs to another FMU".into()));
        }
        self.variables.check(&snapshot.drive)?;
        Ok(snapshot)
    }
}

pub(super) fn finite(name: &str, value: f64) -> Result<f64, Error> {
    if value.is_finite() { Ok(value) } else { Err(Error::Value { name: name.into(), value, rule: "a finite number" }) }
}

/// The one rule that ties two variables, so it waits until both are set.
pub fn check_strains(model: &CompiledModel, drive: &Drive) -> Result<(), Error> {
    let strains = drive.ligaments.iter().map(|ligament| ligament.reference_strain + ligament.strain_offset);
    strains.zip(&model.ligaments).find(|(strain, _)| *strain <= -1.0).map_or(Ok(()), |(value, ligament)| {
        let name = format!("ligament.{}.reference_strain plus its strain_offset", ligament.name);
        Err(Error::Value { name, value, rule: "above -1" })
    })
}
