//! Keeps ligaments from being over-tightened.
//!
//! Laxity alone is fitted best by ligaments that pull against each other with hundreds of newtons,
//! which is the fault that Henke et al. report. So the unloaded joint is solved too, and tension there is penalised.

use crate::fit::problem::{Basis, Goal, Watch, set};
use crate::fit::unknown::Unknown;
use crate::protocol::passive::{COMPRESSION, unloaded};
use crate::protocol::{equilibrium, names};
use crate::runtime::elements::Ligament;
use crate::runtime::{CompiledModel, Coordinate, Drive, Input, JointKind, Place, Reading, Solver, State};

/// A knee is flexed in steps of at most this angle, degrees.
const FLEXION_STEP: f64 = 12.0;
/// The limit on a knee's total contact force, as a multiple of that on a ligament.
const CONTACT_LIMIT: f64 = 3.0;
/// The penalty sets in around this share of a limit, and grows by one for each `WIDTH` of it.
const ONSET: f64 = 0.86;
const WIDTH: f64 = 0.04;
/// Before the fit, a bundle is let out until its passive strain is no more than this.
const RELEASED_STRAIN: f64 = 0.05;

/// A force of the unloaded joint that has a limit.
pub struct Limit {
    pub name: String,
    /// The forces that add up to it.
    parts: Vec<Reading>,
    pub force: f64,
}

impl Limit {
    pub fn load(&self, state: &State) -> f64 {
        self.parts.iter().map(|&part| state.readings[part]).sum()
    }
}

pub struct Guard {
    pub postures: Vec<Drive>,
    pub limits: Vec<Limit>,
}

impl Guard {
    /// A knee is watched from 0° to 90° and wherever else its trials go; another joint, in its trials' postures.
    pub fn new(model: &CompiledModel, base: &Drive, trials: &[Drive], force: f64) -> Self {
        let limit = |(name, bundles): (&str, Vec<&Ligament>)| Limit {
            name: name.to_owned(),
            parts: bundles.iter().map(|own| own.force).collect(),
            force,
        };
        let mut limits: Vec<_> = names::ligaments(model).into_iter().map(limit).collect();
        let (base, all) =
            (unloaded(model, base).with(Input::QUASI_STATIC, true), Coordinate::all(model.coordinate_count()));
        if model.kind() != JointKind::Knee {
            let mut postures = vec![base.clone()];
            for trial in trials.iter().filter(|trial| all.clone().any(|at| trial.holds(at))) {
                let held =
                    all.clone().flat_map(|at| [at.prescribed(), at.target()]).chain([Coordinate::SUPERIOR.load()]);
                let posture = held.fold(base.clone(), |posture, input| posture.with(input, trial[input]));
                postures.extend((!postures.contains(&posture)).then_some(posture));
            }
            return Self { postures, limits };
        }
        let parts = names::on_tibia(model).map(|contact| contact.force).collect();
        limits.push(Limit { name: "contact".to_owned(), parts, force: CONTACT_LIMIT * force });
        let angles = trials.iter().map(|trial| trial[Coordinate::FLEXION.target()].to_degrees());
        let [low, high] = angles.fold([0.0f64, 90.0], |[low, high], angle| [low.min(angle), high.max(angle)]);
        let steps = ((high - low) / FLEXION_STEP).ceil().min(30.0);
        let free = all
            .fold(base, |drive, at| drive.with(at.prescribed(), false))
            .with(Coordinate::SUPERIOR.load(), COMPRESSION);
        let angle = |step: u32| (low + (high - low) * f64::from(step) / steps).to_radians();
        Self {
            postures: (0..=steps as u32).map(|step| free.clone().holding(Coordinate::FLEXION, angle(step))).collect(),
            limits,
        }
    }

    /// A smooth ramp of each limit's load in each posture. The postures are the cases from `first` on.
    pub fn goals<'a>(&self, first: usize) -> impl Iterator<Item = Goal<'a>> {
        let goal = |case: usize, &Limit { ref parts, force, .. }: &Limit| {
            let misfit = move |seen: &[f64]| {
                let over = (seen.iter().sum::<f64>() / force - ONSET) / WIDTH;
                vec![over.max(0.0) + (-over.abs()).exp().ln_1p()]
            };
            let watched = parts.iter().map(|&part| Watch::At(case, Place::Reading(part))).collect();
            Goal { basis: Basis::Limit, watched, misfit: Box::new(misfit) }
        };
        (first..first + self.postures.len())
            .flat_map(move |case| self.limits.iter().map(move |limit| goal(case, limit)))
    }

    /// Lets out the bundles that the postures over-tighten, the worst first, and centres their priors there.
    ///
    /// A strain from the literature may be out by 0.3 on another knee's insertions. Such a bundle holds the
    /// joint far from where the data has it, or tears it apart, and the fit would blame its opponents as much.
    pub fn release(&self, model: &CompiledModel, unknowns: &mut [Unknown]) -> u64 {
        let mut solver = Solver::new(model);
        let mut last: Option<State> = None;
        for posture in &self.postures {
            for _ in 0..2 * unknowns.len() {
                let mut strains: Vec<_> =
                    unknowns.iter_mut().filter_map(|own| Some((own.strain_of(model)?.1, own))).collect();
                let centres: Vec<_> =
                    strains.iter().map(|(bundle, own)| (bundle.reference_strain, own.centre)).collect();
                let drive = set(posture.clone(), &centres);
                let solved = equilibrium(&mut solver, model, &drive, last.as_ref());
                let strain = |bundle: &Ligament| match &solved {
                    Ok(state) if self.is_tight(state) => state.readings[bundle.strain],
                    Ok(_) => 0.0,
                    // Where the joint cannot even start, the strains that it starts with are all there is to go by.
                    Err(_) => last.as_ref().map_or(drive[bundle.reference_strain], |_| 0.0),
                };
                strains.retain(|(bundle, own)| strain(bundle) > 1.2 * RELEASED_STRAIN && own.centre > own.bounds[0]);
                let worst = strains.into_iter().max_by(|a, b| strain(a.0).total_cmp(&strain(b.0)));
                let is_done = worst.is_none();
                if let Some((bundle, own)) = worst {
                    let released = (1.0 + own.centre) * (1.0 + RELEASED_STRAIN) / (1.0 + strain(bundle)) - 1.0;
                    own.centre = released.max(own.bounds[0]);
                }
                last = solved.ok().or(last);
                if is_done {
                    break;
                }
            }
        }
        solver.evaluations()
    }

    fn is_tight(&self, state: &State) -> bool {
        self.limits.iter().any(|limit| limit.load(state) > limit.force)
    }
}
