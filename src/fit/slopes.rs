//! How the goals' errors move with the unknowns, from each equilibrium's tangent stiffness.

use std::sync::atomic::Ordering;

use nalgebra::{DMatrix, DVector, RowDVector};
use rayon::prelude::*;

use super::problem::{Estimate, Goal, Problem, Settings, Watch};
use crate::runtime::{CompiledModel, Coordinate, Evaluation, Place, State, Wanted};

/// The changes over which differences are taken: of a score, of a coordinate in metres, and of a watched number.
const NUDGE: f64 = 1e-3;
const SHIFT: f64 = 1e-7;
const GLANCE: f64 = 1e-7;
/// Stiffness added against translation and rotation, N/m and N·m/rad, so that a loose bone's slopes
/// stay finite. It changes the search, and not the model.
const STEADYING: [f64; 2] = [20.0, 2e-3];

/// A goal's errors, and their slopes with the scores.
pub type Linearised = (DVector<f64>, DMatrix<f64>);

/// None for a goal that has a case with no equilibrium.
pub fn linearise(problem: &Problem, goals: &[&Goal], estimate: &Estimate) -> Vec<Option<Linearised>> {
    let mut places = vec![Vec::new(); problem.cases.len()];
    for watch in goals.iter().flat_map(|goal| &goal.watched) {
        if let Watch::At(case, place) = *watch
            && !places[case].contains(&place)
        {
            places[case].push(place);
        }
    }
    let values = problem.values(&estimate.scores);
    let changes: Vec<_> = (0..values.len()).into_par_iter().map(|at| change(problem, estimate, &values, at)).collect();
    let of_case = |evaluation: &mut Evaluation, (case, places): (usize, &Vec<Place>)| {
        let (before, state) =
            (evaluation.count, &estimate.solutions[case].as_ref().filter(|_| !places.is_empty())?.state);
        let own = problem.unknowns.iter().zip(&changes);
        let own =
            own.map(|(unknown, change)| if unknown.case.is_none_or(|own| own == case) { &change[..] } else { &[] });
        let slopes = Probe { model: problem.model, evaluation, state, work: state.clone(), places }.slopes(own);
        problem.evaluations.fetch_add(evaluation.count - before, Ordering::Relaxed);
        slopes
    };
    let slopes: Vec<_> = places.par_iter().enumerate().map_init(|| Evaluation::new(problem.model), of_case).collect();

    let of_goal = |goal: &&Goal| {
        let mut seen = problem.seen(goal, estimate)?;
        let errors = DVector::from((goal.misfit)(&seen));
        let mut rows = DMatrix::zeros(errors.len(), values.len());
        for (at, watch) in goal.watched.iter().enumerate() {
            let (value, glance) = (seen[at], GLANCE * seen[at].abs().max(1.0));
            seen[at] += glance;
            let by_watch = (DVector::from((goal.misfit)(&seen)) - &errors) / glance;
            seen[at] = value;
            match *watch {
                _ if by_watch.iter().all(|&slope| slope == 0.0) => {}
                Watch::Unknown(at) => {
                    rows.column_mut(at).axpy(problem.unknowns[at].slope(estimate.scores[at]), &by_watch, 1.0)
                }
                Watch::At(case, place) => {
                    let row = places[case].iter().position(|own| *own == place)?;
                    rows.ger(1.0, &by_watch, &slopes[case].as_ref()?.row(row).transpose(), 1.0);
                }
            }
        }
        Some((errors, rows))
    };
    goals.par_iter().map(of_goal).collect()
}

/// What a nudge of one score adds to the drive.
fn change(problem: &Problem, estimate: &Estimate, values: &[f64], at: usize) -> Settings {
    let (unknown, mut nudged) = (&problem.unknowns[at], values.to_vec());
    nudged[at] = unknown.value(estimate.scores[at] + NUDGE);
    let tied = problem.ties.iter().filter(|tie| tie.unknowns.contains(&at)).flat_map(|tie| {
        let [before, after] = [values, &nudged].map(|values| (tie.settings)(&values[tie.unknowns.clone()]));
        before.into_iter().zip(after).map(|((input, before), (_, after))| (input, after - before))
    });
    tied.chain(unknown.input.map(|input| (input, nudged[at] - values[at]))).filter(|own| own.1 != 0.0).collect()
}

/// One equilibrium under study.
struct Probe<'a> {
    model: &'a CompiledModel,
    evaluation: &'a mut Evaluation,
    state: &'a State,
    work: State,
    places: &'a [Place],
}

impl Probe<'_> {
    /// A row for each watched place, and a column for each change of the drive.
    fn slopes<'b>(
        &mut self,
        changes: impl ExactSizeIterator<Item = &'b [(crate::runtime::Input, f64)]>,
    ) -> Option<DMatrix<f64>> {
        let count = self.model.coordinate_count();
        let free: Vec<_> = Coordinate::all(count).filter(|&at| !self.state.drive.holds(at)).collect();
        let whole = self.look(Wanted::STIFFNESS);
        let stiffness = DMatrix::from_fn(free.len(), free.len(), |row, column| {
            let steadying = if row == column { STEADYING[usize::from(free[row].axis().is_rotation())] } else { 0.0 };
            self.evaluation.tangent[free[row].0 * count + free[column].0] + steadying
        });

        // With the free coordinates held. A change that one element owns needs only that element.
        let (mut held, mut unchanged) = (DMatrix::zeros(whole.len(), changes.len()), (Wanted::Forces, whole.clone()));
        for (column, change) in changes.enumerate().filter(|(_, change)| !change.is_empty()) {
            let mut owners = change.iter().map(|(input, _)| self.model.layout.slots[input.0].owner);
            let owner = owners.next().flatten().filter(|&first| owners.all(|own| own == Some(first)));
            let wanted = owner.map_or(Wanted::Forces, Wanted::ForcesOf);
            if unchanged.0 != wanted {
                unchanged = (wanted, self.look(wanted));
            }
            change.iter().for_each(|&(input, change)| self.work.drive[input] += change);
            self.work.take_targets();
            held.set_column(column, &((self.look(wanted) - &unchanged.1) / NUDGE));
        }

        // How the watched places follow the free coordinates. Only a force needs an evaluation for that.
        let is_plain = self.places.iter().all(|place| matches!(place, Place::Value(_) | Place::Drive(_)));
        let mut following = DMatrix::zeros(self.places.len(), free.len());
        for (column, &at) in free.iter().enumerate() {
            following.set_column(
                column,
                &if is_plain {
                    DVector::from_iterator(
                        self.places.len(),
                        self.places.iter().map(|&own| f64::from(own == Place::Value(at.0))),
                    )
                } else {
                    self.work.coordinates[at] += SHIFT / at.reach();
                    (self.look(Wanted::Forces) - &whole).rows(count, self.places.len()) * (at.reach() / SHIFT)
                },
            );
        }
        let forces: Vec<RowDVector<f64>> = free.iter().map(|at| held.row(at.0).into()).collect();
        let direct = held.rows(count, self.places.len()).into_owned();
        if free.is_empty() {
            return Some(direct);
        }
        Some(direct + following * stiffness.lu().solve(&DMatrix::from_rows(&forces))?)
    }

    /// Every generalised force and then the watched places, in the working state, which is then put back.
    fn look(&mut self, wanted: Wanted) -> DVector<f64> {
        self.evaluation.run(self.model, &mut self.work, 0.0, wanted);
        if self.places.iter().any(|place| matches!(place, Place::Reading(_))) {
            self.evaluation.read(self.model, &mut self.work);
        }
        let forces = &self.evaluation.forces;
        let watched = self.places.iter().map(|&place| match place {
            Place::Reaction(at) if self.work.drive.holds(Coordinate(at)) => -forces[at],
            _ => self.work.get(place),
        });
        let seen = forces.iter().copied().chain(watched).collect::<Vec<_>>().into();
        self.work.copy_from(self.state);
        seen
    }
}
