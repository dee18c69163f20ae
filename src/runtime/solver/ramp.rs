//! Follows an equilibrium from one drive to another, in increments that keep it on its branch.

use super::linear::dot;
use super::{Fault, Solver};
use crate::runtime::elements::{Past, SLIDE};
use crate::runtime::layout::{LOAD_INCREMENT, Role};
use crate::runtime::{CompiledModel, Coordinate, Drive, Wanted};

/// The most that one increment changes a target, m.
const TARGET_INCREMENT: f64 = 1.5e-3;
const MAX_INCREMENTS: f64 = 100.0;
/// Where surfaces rub the way matters, so a target takes this many times the increments, and may take that much work.
const FINER: f64 = TARGET_INCREMENT / SLIDE;
/// How often a failed increment is retried at a quarter of its size.
const RETRIES: usize = 2;
/// The bound on the work of one call.
const MAX_EVALUATIONS: u64 = 8_000;

/// How many increments the change from one drive to another is worth.
pub(super) fn increments(model: &CompiledModel, from: &Drive, to: &Drive, rubs: bool) -> f64 {
    let finer = if rubs { FINER } else { 1.0 };
    let of_coordinate = |at: Coordinate| match to.holds(at) {
        true => finer * (to[at.target()] - from[at.target()]).abs() * at.reach() / TARGET_INCREMENT,
        false => (to[at.load()] - from[at.load()]).abs() / at.reach() / LOAD_INCREMENT,
    };
    let changed = from.0.iter().zip(&to.0).zip(&model.layout.slots).filter(|((from, to), _)| from != to);
    let others = changed.filter_map(|((from, to), slot)| Some((to - from).abs() / slot.increment?));
    let all = Coordinate::all(model.coordinate_count()).map(of_coordinate).chain(others);
    all.fold(1.0, f64::max).ceil().min(finer * MAX_INCREMENTS).round()
}

impl Solver {
    /// Back to rest in the reference pose, with no past, the parameters of `drive` and none of its loads.
    pub(super) fn restart(&mut self, model: &CompiledModel, drive: &Drive) {
        let work = &mut self.work;
        work.drive.copy_from(drive);
        model.layout.in_role(Role::Load).for_each(|load| work.drive[load] = 0.0);
        for at in work.each_coordinate() {
            let reference = model.body_of(at).reference[at.axis() as usize];
            (work.coordinates[at], work.drive[at.target()]) = (reference, reference);
        }
        let pasts = [
            &mut work.rates,
            &mut work.accelerations,
            &mut work.jerks,
            &mut work.warm,
            &mut work.history,
            &mut work.readings.0,
        ];
        pasts.into_iter().for_each(|values| values.fill(0.0));
        work.pasts.iter_mut().for_each(Past::restart);
        (work.settled, work.pace, work.jumps) = (false, 0.0, 0);
        (work.trail.known, work.trail.tau) = (0, 0.0);
    }

    /// Relaxes the reference pose, in which the surfaces may overlap or stand apart.
    pub(super) fn settle_reference(&mut self, model: &CompiledModel) {
        self.deadline = self.evaluation.count + MAX_EVALUATIONS;
        self.foothold.copy_trial_from(&self.work);
        if self.settle(model).is_err() {
            // Some joints are seated only by their load. The ramp decides.
            self.work.copy_trial_from(&self.foothold);
        }
    }

    /// Takes the drive as it is, with the free coordinates at rest where they are.
    pub(super) fn hold(&mut self, model: &CompiledModel, drive: &Drive) -> Result<(), Fault> {
        self.work.drive.copy_from(drive);
        self.work.take_targets();
        self.evaluate(model, Wanted::Forces);
        self.balance();
        self.commit_sudden(model);
        Fault::check_range(model, &self.work).and(Fault::check_depth(model, &self.work))
    }

    /// Takes the equilibrium of `goal`, in no time.
    pub(super) fn jump(&mut self, model: &CompiledModel, goal: &Drive) -> Result<(), Fault> {
        self.ramp(model, goal).map(|()| self.commit_sudden(model))
    }

    /// Accepts a change that took no time. The first of a run gives its starting pose.
    fn commit_sudden(&mut self, model: &CompiledModel) {
        self.evaluation.commit(model, &mut self.work, 0.0);
        self.work.pasts.iter_mut().for_each(|past| past.is_starting = false);
    }

    /// Carries the working state from its own drive to an equilibrium of `goal`.
    pub(super) fn ramp(&mut self, model: &CompiledModel, goal: &Drive) -> Result<(), Fault> {
        let rubs = model.rubs(goal) || model.rubs(&self.work.drive);
        self.deadline = self.evaluation.count + if rubs { FINER as u64 } else { 1 } * MAX_EVALUATIONS;
        self.hand_over(goal);
        if rubs {
            self.evaluation.take_hold(model, &mut self.work, goal);
        } else if self.each().all(|at| goal.holds(at)) {
            // With nothing free there is no branch to keep to.
            self.work.drive.copy_from(goal);
        }
        let mut remaining = increments(model, &self.work.drive, goal, rubs);
        let mut retries = RETRIES;
        while remaining > 0.0 {
            self.foothold.copy_trial_from(&self.work);
            if remaining > 1.0 {
                model.layout.approach(&mut self.work.drive, goal, 1.0 / remaining);
            } else {
                self.work.drive.copy_from(goal);
            }
            match self.follow(model) {
                // A stride through time may yet be thrown away, so it is kept short and commits only as a whole.
                Ok(()) if rubs && self.elapsed == 0.0 => {
                    self.evaluation.commit(model, &mut self.work, 0.0);
                    Fault::check_depth(model, &self.work)?;
                    remaining -= 1.0;
                }
                Ok(()) => remaining -= 1.0,
                Err(fault) if retries == 0 || self.evaluation.count > self.deadline => return Err(fault),
                Err(_) => {
                    self.work.copy_trial_from(&self.foothold);
                    (remaining, retries) = (4.0 * remaining, retries - 1);
                }
            }
        }
        self.work.settled = true;
        Ok(())
    }

    /// Switches coordinates between free and prescribed without disturbing the balance: a newly held
    /// one starts from where it is, and a released one from the load that held it.
    fn hand_over(&mut self, goal: &Drive) {
        let work = &mut self.work;
        for at in work.each_coordinate() {
            if work.drive.holds(at) && !goal.holds(at) {
                work.drive[at.load()] += work.reactions[at];
            }
            (work.drive[at.prescribed()], work.drive[at.target()]) = (goal[at.prescribed()], work.coordinates[at]);
        }
    }

    /// One increment: predicts how the free coordinates go with the targets, then settles.
    fn follow(&mut self, model: &CompiledModel) -> Result<(), Fault> {
        self.work.take_target_rates();
        let drive = &self.work.drive;
        for at in self.each() {
            self.spare[at] = if drive.holds(at) { drive[at.target()] - self.work.coordinates[at] } else { 0.0 };
        }
        if self.spare.iter().any(|&change| change != 0.0) && self.each().any(|at| !drive.holds(at)) {
            self.evaluate(model, Wanted::STIFFNESS);
            self.balance();
            for (at, row) in self.each().zip(self.evaluation.tangent.chunks_exact(self.spare.len())) {
                self.residual[at] -= dot(row, &self.spare) / at.reach();
            }
            self.system.load(&self.evaluation.tangent, &self.work.drive);
            let shift = self.stabilising_shift(0.0);
            self.bounded_step(shift, Self::longest_step(model));
            if self.step.iter().all(|step| step.is_finite()) {
                self.each().for_each(|at| self.work.coordinates[at] += self.step[at] / at.reach());
            }
        }
        self.work.take_targets();
        Fault::check_range(model, &self.work)?;
        self.settle_and_watch(model)
    }
}
