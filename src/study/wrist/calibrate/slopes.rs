//! How each equilibrium moves with the parameters, from the tangent stiffness.

use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use super::parameters::{Parameters, pretension};
use super::plan::{Plan, Seen};
use crate::geometry::Vec3;
use crate::mechanics::{CompiledModel, Ligament, Path};
use crate::solver::{Solver, State};
use crate::study::equilibrium;
use crate::study::wrist::carpus::Carpus;

/// The change of a parameter over which forces are differenced.
const NUDGE: f64 = 2e-3;
/// Stiffness added against translation and rotation, N/m and N·m/rad, so that a loose bone's slopes
/// stay finite. It changes the search, and not the model.
const STEADYING: [f64; 2] = [20.0, 2e-3];

/// Each matrix has a column for each parameter.
pub struct Slopes {
    /// For each trial that was solved: a row for each coordinate, then one for each of [`Seen::loads`].
    pub trials: Vec<Option<DMatrix<f64>>>,
    /// A row for each fitted ligament.
    pub pretensions: DMatrix<f64>,
}

/// The ligaments and tendons with one parameter nudged, for each of their parameters.
struct Nudged {
    ligaments: Vec<Vec<Ligament>>,
    tendons: Vec<Vec<Path>>,
}

impl Slopes {
    pub fn at(model: &CompiledModel, parameters: &Parameters, plan: &Plan, states: &[Option<State>]) -> Self {
        let neutral = model.poses(&model.reference());
        let values = |place: usize| {
            let mut values = parameters.values.clone();
            values[place] += NUDGE;
            values
        };
        let (ligaments, tendons) = (parameters.ligaments.iter(), parameters.tendons.iter());
        let nudged = Nudged {
            ligaments: ligaments
                .map(|own| own.places.clone().map(|at| own.build(model, &neutral, &values(at))).collect())
                .collect(),
            tendons: tendons.map(|own| own.places.clone().map(|at| own.build(&values(at))).collect()).collect(),
        };
        let mut pretensions = DMatrix::zeros(parameters.ligaments.len(), parameters.values.len());
        for (row, (block, nudged)) in parameters.ligaments.iter().zip(&nudged.ligaments).enumerate() {
            for (place, nudged) in block.places.clone().zip(nudged) {
                pretensions[(row, place)] = (pretension(nudged) - pretension(&model.ligaments[block.index])) / NUDGE;
            }
        }
        let of_trial = |solver: &mut Solver, (trial, state): (usize, &Option<State>)| {
            let mut probe = Probe { solver, model, state: state.as_ref()? };
            let mut response = probe.response()?;
            if plan.trials[trial].is_weighed {
                let count = model.coordinate_count();
                let forearm = probe.forearm_slopes(&plan.carpus)? * response.rows(0, count);
                response.rows_mut(count + 2, 3).copy_from(&forearm);
            }
            Some(response * probe.forces(parameters, &nudged, trial))
        };
        let trials = states.par_iter().enumerate().map_init(|| Solver::new(model), of_trial).collect();
        Self { trials, pretensions }
    }
}

/// One equilibrium under study.
struct Probe<'a> {
    solver: &'a mut Solver,
    model: &'a CompiledModel,
    state: &'a State,
}

impl Probe<'_> {
    /// The generalised forces' derivatives. One path at a time costs far less than a whole model.
    fn forces(&mut self, parameters: &Parameters, nudged: &Nudged, trial: usize) -> DMatrix<f64> {
        let mut forces = DMatrix::zeros(self.model.coordinate_count(), parameters.values.len());
        for (block, nudged) in parameters.ligaments.iter().zip(&nudged.ligaments) {
            if self.state.readings.ligaments[block.index].force > 0.0 {
                let before = self.ligament_pull(block.index, &self.model.ligaments[block.index]);
                for (place, nudged) in block.places.clone().zip(nudged) {
                    forces.set_column(place, &((self.ligament_pull(block.index, nudged) - &before) / NUDGE));
                }
            }
        }
        for (block, nudged) in parameters.tendons.iter().zip(&nudged.tendons) {
            let before = self.tendon_pull(block.index, &self.model.tendons[block.index].path);
            for (place, nudged) in block.places.clone().zip(nudged) {
                forces.set_column(place, &((self.tendon_pull(block.index, nudged) - &before) / NUDGE));
            }
            let unknown = parameters.forces.iter().filter(|own| (own.trial, own.tendon) == (trial, block.index));
            unknown.for_each(|own| forces.set_column(own.place, &before));
        }
        forces
    }

    fn paths_before(&self, ligament: usize) -> usize {
        self.model.ligaments[..ligament].iter().map(|earlier| earlier.fibres.len()).sum()
    }

    /// The generalised forces of `ligament` in place of the model's at `index`.
    fn ligament_pull(&mut self, index: usize, ligament: &Ligament) -> DVector<f64> {
        let drive = self.state.drive().ligaments[index];
        let stiffness = ligament.stiffness * (1.0 + drive.stiffness_change) / ligament.fibres.len() as f64;
        let mut pull = DVector::zeros(self.model.coordinate_count());
        for (path, fibre) in (self.paths_before(index)..).zip(&ligament.fibres) {
            let (length, gradient) = self.solver.path_slopes(self.model, self.state, path, &fibre.path);
            let strain =
                length * (1.0 + ligament.reference_strain + drive.strain_offset) / fibre.reference_length - 1.0;
            pull -= stiffness * ligament.law.tension(strain, ligament.toe_strain).force * DVector::from(gradient);
        }
        pull
    }

    fn tendon_pull(&mut self, index: usize, path: &Path) -> DVector<f64> {
        let place = self.paths_before(self.model.ligaments.len()) + index;
        let (_, gradient) = self.solver.path_slopes(self.model, self.state, place, path);
        -self.state.drive().tendons[index] * DVector::from(gradient)
    }

    /// The derivatives of the forearm's contact forces with the coordinates.
    fn forearm_slopes(&mut self, carpus: &Carpus) -> Option<DMatrix<f64>> {
        const SHIFT: f64 = 1e-7;
        let mut pinned = self.state.drive().clone();
        for (own, &value) in pinned.coordinates.iter_mut().zip(&self.state.coordinates) {
            (own.prescribed, own.target) = (true, value);
        }
        let before = Vec3::from(carpus.forearm_forces(self.model, self.state));
        let mut slopes = DMatrix::zeros(3, self.model.coordinate_count());
        for at in carpus.bones[..3].iter().flat_map(|bone| 6 * (bone.0 - 1)..6 * bone.0) {
            let mut shifted = pinned.clone();
            shifted.coordinates[at].target += SHIFT;
            let state = equilibrium(self.solver, self.model, &shifted, Some(self.state)).ok()?;
            slopes.set_column(at, &((Vec3::from(carpus.forearm_forces(self.model, &state)) - before) / SHIFT));
        }
        Some(slopes)
    }

    /// How the coordinates, and then the posture's two reactions, give way to generalised forces.
    fn response(&mut self) -> Option<DMatrix<f64>> {
        const TURN: f64 = 1e-6;
        let (count, drive) = (self.model.coordinate_count(), self.state.drive());
        self.solver.linearise(self.model, drive, self.state);
        let mut compliance = DMatrix::identity(count, count);
        for (at, column) in compliance.as_mut_slice().chunks_mut(count).enumerate() {
            column[at] = f64::from(!drive.coordinates[at].prescribed);
            self.solver.comply(column);
        }
        let springs =
            DMatrix::from_fn(count, count, |row, at| compliance[(row, at)] * STEADYING[usize::from(at % 6 < 3)]);
        let steadied = (DMatrix::identity(count, count) + springs).lu().solve(&compliance)?;
        let mut response = steadied.insert_rows(count, Seen::LOADS, 0.0);
        for angle in (0..2).filter(|&angle| drive.coordinates[angle].prescribed) {
            // By reciprocity, a force relieves a held angle by as much as it would move with that angle.
            let (mut turned, mut moved) = (drive.clone(), self.state.clone());
            turned.coordinates[angle].target += TURN;
            self.solver.perturb(self.model, drive, &turned, self.state, &mut moved);
            let motion = DVector::from(moved.coordinates) - DVector::from_column_slice(&self.state.coordinates);
            response.set_row(count + angle, &(motion / -TURN).transpose());
        }
        Some(response)
    }
}
