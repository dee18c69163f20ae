//! Keeps ligaments from being over-tightened.
//!
//! Laxity alone is fitted best by ligaments that pull against each other with hundreds of newtons,
//! which is the fault that Henke et al. report. So the unloaded joint is solved too, and tension there is penalised.

use super::data::Trial;
use super::unknowns::{Role, Unknown};
use crate::mechanics::{BodyDrive, CompiledModel, Drive, JointKind};
use crate::solver::{Solver, State};
use crate::study::{equilibrium, names, total_contact_force, total_tension};

/// A knee is flexed under this compression, N, in steps of at most this angle, degrees.
const COMPRESSION: f64 = 50.0;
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
    /// None for the total contact force.
    bundles: Option<Vec<usize>>,
    pub force: f64,
}

impl Limit {
    pub fn load(&self, state: &State) -> f64 {
        self.bundles.as_ref().map_or_else(|| total_contact_force(state), |bundles| total_tension(state, bundles))
    }

    /// A smooth ramp of the load, and its slope.
    pub fn excess(&self, load: f64) -> (f64, f64) {
        let over = (load / self.force - ONSET) / WIDTH;
        (over.max(0.0) + (-over.abs()).exp().ln_1p(), 1.0 / (1.0 + (-over).exp()) / (WIDTH * self.force))
    }
}

pub struct Guard {
    pub postures: Vec<Drive>,
    pub limits: Vec<Limit>,
}

impl Guard {
    /// A knee is watched from 0° to 90° and wherever else its trials go; another joint, in its trials' postures.
    pub fn new(model: &CompiledModel, base: &Drive, trials: &[Trial], force: f64) -> Self {
        let limit = |(name, bundles): (&str, _)| Limit { name: name.to_owned(), bundles: Some(bundles), force };
        let mut limits: Vec<_> = names::ligaments(model).into_iter().map(limit).collect();
        let base = Drive { quasi_static: true, ..unloaded(base) };
        if model.moving_bodies()[0].joint.kind != JointKind::Knee {
            let mut postures = vec![base.clone()];
            for coordinates in trials.iter().map(|trial| unloaded(&trial.drive).coordinates) {
                if coordinates.iter().any(|own| own.prescribed)
                    && postures.iter().all(|own| own.coordinates != coordinates)
                {
                    postures.push(Drive { coordinates, ..base.clone() });
                }
            }
            return Self { postures, limits };
        }
        limits.push(Limit { name: "contact".to_owned(), bundles: None, force: CONTACT_LIMIT * force });
        let angles = trials.iter().map(|trial| trial.drive.coordinates[0].target.to_degrees());
        let [low, high] = angles.fold([0.0f64, 90.0], |[low, high], angle| [low.min(angle), high.max(angle)]);
        let steps = ((high - low) / FLEXION_STEP).ceil().min(30.0);
        let posture = |step: u32| {
            let mut drive = base.clone();
            drive.coordinates.iter_mut().enumerate().for_each(|(at, own)| own.prescribed = at == 0);
            drive.coordinates[0].target = (low + (high - low) * f64::from(step) / steps).to_radians();
            drive.coordinates[5].load = COMPRESSION;
            drive
        };
        Self { postures: (0..=steps as u32).map(posture).collect(), limits }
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
                let mut drive = posture.clone();
                let strains = unknowns.iter_mut().filter_map(|own| match own.role {
                    Role::Strain(bundle) => Some((bundle, own)),
                    _ => None,
                });
                let mut strains: Vec<_> = strains.collect();
                strains.iter().for_each(|(bundle, own)| drive.ligaments[*bundle].reference_strain = own.centre);
                let solved = equilibrium(&mut solver, model, &drive, last.as_ref());
                let strain = |bundle: usize| match &solved {
                    Ok(state) if self.is_tight(state) => state.readings.ligaments[bundle].strain,
                    Ok(_) => 0.0,
                    // Where the joint cannot even start, the strains that it starts with are all there is to go by.
                    Err(_) => last.as_ref().map_or(drive.ligaments[bundle].reference_strain, |_| 0.0),
                };
                strains.retain(|(bundle, own)| strain(*bundle) > 1.2 * RELEASED_STRAIN && own.centre > own.bounds[0]);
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

/// The drive without its loads across the joint. Compression and tendons, which seat it, stay.
pub fn unloaded(drive: &Drive) -> Drive {
    let mut drive = drive.clone();
    drive.coordinates.iter_mut().enumerate().filter(|(at, _)| *at != 5).for_each(|(_, own)| own.load = 0.0);
    drive.bodies.fill(BodyDrive::default());
    drive
}
