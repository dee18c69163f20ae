//! Follows an equilibrium from one drive to another, in increments that keep it on its branch.

use super::equilibrium::STATIC;
use super::linear::dot;
use super::{Fault, Solver, reach};
use crate::mechanics::{CompiledModel, Drive, Wanted};

/// The most that one increment changes a target, m, a load, N, and a ligament's strain.
const TARGET_INCREMENT: f64 = 1.5e-3;
const LOAD_INCREMENT: f64 = 150.0;
const STRAIN_INCREMENT: f64 = 0.05;
const MAX_INCREMENTS: f64 = 100.0;
/// How often a failed increment is retried at a quarter of its size.
const RETRIES: usize = 2;
/// The bound on the work of one call.
const MAX_EVALUATIONS: u64 = 8_000;

/// How many increments the change from one drive to another is worth.
fn increments(from: &Drive, to: &Drive) -> f64 {
    let mut most: f64 = 1.0;
    for (at, (from, to)) in from.coordinates.iter().zip(&to.coordinates).enumerate() {
        most = most.max(if to.prescribed {
            (to.target - from.target).abs() * reach(at) / TARGET_INCREMENT
        } else {
            (to.load - from.load).abs() / reach(at) / LOAD_INCREMENT
        });
    }
    for (from, to) in from.bodies.iter().zip(&to.bodies) {
        let changes = [to.load - from.load, to.proximal_load - from.proximal_load];
        // A wrench has its moments where the coordinates have their translations.
        let forces =
            changes.iter().flat_map(|change| change.iter().enumerate().map(|(at, load)| load.abs() / reach(at + 3)));
        most = forces.fold(most, |most, force| most.max(force / LOAD_INCREMENT));
    }
    for (from, to) in from.ligaments.iter().zip(&to.ligaments) {
        let change = (to.reference_strain + to.strain_offset) - (from.reference_strain + from.strain_offset);
        most = most.max(change.abs() / STRAIN_INCREMENT);
    }
    let tendons = from.tendons.iter().zip(&to.tendons).map(|(from, to)| (to - from).abs() / LOAD_INCREMENT);
    tendons.fold(most, f64::max).ceil().min(MAX_INCREMENTS)
}

impl Solver {
    /// Relaxes the reference pose, in which the surfaces may overlap or stand apart.
    pub(super) fn settle_reference(&mut self, model: &CompiledModel) {
        self.deadline = self.evaluation.count + MAX_EVALUATIONS;
        self.accepted.copy_from(&self.work);
        if self.settle(model).is_err() {
            // Some joints are seated only by their load. The ramp decides.
            self.work.copy_from(&self.accepted);
        }
    }

    /// Takes the drive as it is, with the free coordinates at rest where they are.
    pub(super) fn hold(&mut self, model: &CompiledModel, drive: &Drive) -> Result<(), Fault> {
        self.work.drive.copy_from(drive);
        self.work.take_targets();
        self.evaluate(model, Wanted::Forces);
        self.balance();
        Fault::check_range(model, &self.work).and(Fault::check_depth(model, &self.work))
    }

    /// Carries the working state from its own drive to an equilibrium of `goal`.
    pub(super) fn ramp(&mut self, model: &CompiledModel, goal: &Drive) -> Result<(), Fault> {
        self.deadline = self.evaluation.count + MAX_EVALUATIONS;
        self.hand_over(goal);
        if goal.coordinates.iter().all(|coordinate| coordinate.prescribed) {
            // With nothing free there is no branch to keep to.
            self.work.drive.copy_from(goal);
        }
        let mut remaining = increments(&self.work.drive, goal);
        let mut retries = RETRIES;
        while remaining > 0.0 {
            self.accepted.copy_from(&self.work);
            if remaining > 1.0 {
                self.work.drive.approach(goal, 1.0 / remaining);
            } else {
                self.work.drive.copy_from(goal);
            }
            match self.follow(model) {
                Ok(()) => remaining -= 1.0,
                Err(fault) if retries == 0 || self.evaluation.count > self.deadline => return Err(fault),
                Err(_) => {
                    self.work.copy_from(&self.accepted);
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
        for (at, (own, goal)) in self.work.drive.coordinates.iter_mut().zip(&goal.coordinates).enumerate() {
            if own.prescribed && !goal.prescribed {
                own.load += self.work.reactions[at];
            }
            (own.prescribed, own.target) = (goal.prescribed, self.work.coordinates[at]);
        }
    }

    /// One increment: predicts how the free coordinates go with the targets, then settles.
    fn follow(&mut self, model: &CompiledModel) -> Result<(), Fault> {
        self.work.take_target_rates();
        let count = self.step.len();
        let (values, coordinates) = (&self.work.coordinates, &self.work.drive.coordinates);
        for (at, change) in self.stages.spare.iter_mut().enumerate() {
            *change = if coordinates[at].prescribed { coordinates[at].target - values[at] } else { 0.0 };
        }
        if self.stages.spare.iter().any(|&change| change != 0.0)
            && coordinates.iter().any(|coordinate| !coordinate.prescribed)
        {
            self.evaluate(model, STATIC);
            self.balance();
            for (at, row) in self.evaluation.tangent.chunks_exact(count).enumerate() {
                self.residual[at] -= dot(row, &self.stages.spare) / reach(at);
            }
            self.system.load(&self.evaluation.tangent, &self.work.drive.coordinates);
            let shift = self.stabilising_shift(0.0);
            self.bounded_step(shift, Self::longest_step(model));
            if self.step.iter().all(|step| step.is_finite()) {
                self.work
                    .coordinates
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, value)| *value += self.step[at] / reach(at));
            }
        }
        self.work.take_targets();
        Fault::check_range(model, &self.work)?;
        self.settle(model)
    }
}
