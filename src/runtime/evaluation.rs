//! One evaluation of a whole model: generalised forces, their tangent, and the readings.

use super::bodies::Kinematics;
use super::elements::{Cache, Element, Instructions, Loads, Past, Precision, Route, Trial, Work};
use super::geometry::spatial::wrench_in_child;
use super::geometry::{Mat6, Vec6};
use super::{CompiledModel, Drive, State};

/// How much of an evaluation is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Forces,
    /// Only the forces of the element of this index.
    ForcesOf(usize),
    /// Also stiffness plus `rate_gain` times damping: the tangent when a change of the coordinates
    /// changes their rates `rate_gain` times as much. It leaves out how a damper's own direction turns.
    Tangent {
        rate_gain: f64,
    },
}

impl Wanted {
    pub const STIFFNESS: Self = Self::Tangent { rate_gain: 0.0 };
}

/// The scratch of an evaluation, and its results. These never depend on earlier evaluations.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// The generalised force on each coordinate from everything but inertia.
    pub forces: Vec<f64>,
    /// Minus the derivative of `forces`, row by row.
    pub tangent: Vec<f64>,
    pub loads: Loads,
    /// How many times the whole model has been evaluated.
    pub count: u64,
    pub precision: Precision,
    kinematics: Kinematics,
    route: Route,
    caches: Vec<Cache>,
}

impl Evaluation {
    pub fn new(model: &CompiledModel) -> Self {
        Self::on(model, Instructions::detect())
    }

    pub fn on(model: &CompiledModel, instructions: Instructions) -> Self {
        let count = model.coordinate_count();
        Self {
            forces: vec![0.0; count],
            tangent: vec![0.0; count * count],
            loads: Loads::new(model.moving_bodies().len()),
            count: 0,
            precision: Precision::Full,
            kinematics: Kinematics::new(&model.bodies, &model.parts),
            route: Route::new(model.paths(), model.bodies.len()),
            caches: model.contacts().map(|contact| Cache::new(&contact.samples, instructions)).collect(),
        }
    }

    /// Tries `state` at `elapsed` seconds after its history. Its readings and warm starts are updated.
    pub fn run(&mut self, model: &CompiledModel, state: &mut State, elapsed: f64, wanted: Wanted) {
        let State { drive, coordinates, rates, history, pasts, warm, readings, .. } = state;
        let Self { kinematics, loads, route, caches, .. } = self;
        #[cfg(feature = "cli")]
        super::interrupt::check();
        kinematics.update(&model.bodies, &model.parts, drive, [coordinates, rates]);
        loads.clear(if let Wanted::Tangent { rate_gain } = wanted { Some(rate_gain) } else { None });
        let elements: &[Element] = if let Wanted::ForcesOf(only) = wanted {
            &model.elements[only..=only]
        } else {
            self.count += 1;
            &model.elements
        };

        let trial =
            Trial { precision: self.precision, ..model.trial(kinematics, drive, [coordinates, rates], pasts, elapsed) };
        let mut work = Work { loads, readings, warm, route, caches };
        let laws = || elements.iter().map(Element::law);
        laws().filter(|law| law.is_tissue()).for_each(|law| law.apply(&trial, history, &mut work));
        for ((stance, wrench), &reading) in kinematics.stances.iter().zip(&work.loads.wrenches).zip(&model.wrenches) {
            work.readings.put(reading, wrench_in_child(&stance.pose, wrench).as_slice());
        }
        laws().filter(|law| !law.is_tissue()).for_each(|law| law.apply(&trial, history, &mut work));
        self.generalise();
    }

    /// Makes the trial that was last run a part of the history.
    pub fn commit(&mut self, model: &CompiledModel, state: &mut State, elapsed: f64) {
        let State { drive, coordinates, rates, history, pasts, readings, .. } = state;
        if !history.is_empty() {
            let trial = model.trial(&self.kinematics, drive, [coordinates, rates], pasts, elapsed);
            model.elements.iter().for_each(|element| element.law().commit(&trial, readings, history));
        }
        for ((contact, cache), past) in model.contacts().zip(&mut self.caches).zip(pasts) {
            contact.commit_rubbing(drive, cache, past);
        }
    }

    /// Lets each contact that is about to rub under `goal` do so from where it is.
    pub fn take_hold(&mut self, model: &CompiledModel, state: &mut State, goal: &Drive) {
        if model.rubs(goal) {
            self.kinematics.update(&model.bodies, &model.parts, &state.drive, [&state.coordinates, &state.rates]);
            let rubbing = model.contacts().zip(&mut state.pasts).filter(|(contact, _)| contact.rubs(goal));
            rubbing.for_each(|(contact, past)| contact.take_hold(&self.kinematics.poses, past));
        }
    }

    /// Takes the readings that no trial needs.
    pub fn read(&mut self, model: &CompiledModel, state: &mut State) {
        let State { drive, coordinates, rates, pasts, readings, .. } = state;
        self.kinematics.update(&model.bodies, &model.parts, drive, [coordinates, rates]);
        let trial = model.trial(&self.kinematics, drive, [coordinates, rates], pasts, 0.0);
        model.elements.iter().for_each(|element| element.law().read(&trial, readings));
    }

    /// From wrenches to coordinates, with what acts on those directly.
    fn generalise(&mut self) {
        let (loads, stances) = (&self.loads, &self.kinematics.stances);
        for (row, (stance, wrench)) in stances.iter().zip(&loads.wrenches).enumerate() {
            self.forces.as_chunks_mut().0[row] = (stance.twists.tr_mul(wrench) + own(&loads.direct, row)).into();
            if loads.tangent.is_none() {
                continue;
            }
            let projection = stance.twists.transpose();
            for (column, other) in stances.iter().enumerate() {
                let mut block =
                    loads.block(row, column).map_or_else(Mat6::zeros, |block| projection * block * other.twists);
                if row == column {
                    block += Mat6::from_diagonal(&own(&loads.diagonal, row)) - stance.geometric_tangent(wrench);
                }
                each_entry(&mut self.tangent, stances.len(), [row, column], |entry, at| *entry = block[at]);
            }
        }
    }

    /// Takes from `forces` what the given motion needs, in the pose last evaluated.
    pub fn subtract_inertia(&mut self, rates: &[f64], accelerations: &[f64]) {
        for (body, (stance, mass)) in self.kinematics.stances.iter().zip(&self.kinematics.masses[1..]).enumerate() {
            let inertial = mass.forces(stance, &own(rates, body), &own(accelerations, body));
            self.forces.as_chunks_mut().0[body] = (own(&self.forces, body) - inertial).into();
        }
    }

    /// Adds `gain` times the mass matrix to `tangent`.
    pub fn add_mass(&mut self, gain: f64) {
        let Kinematics { stances, masses, .. } = &self.kinematics;
        for (body, (stance, mass)) in stances.iter().zip(&masses[1..]).enumerate() {
            let matrix = mass.matrix(stance);
            each_entry(&mut self.tangent, stances.len(), [body; 2], |entry, (i, j)| *entry += gain * matrix[(j, i)]);
        }
    }
}

impl CompiledModel {
    /// Whether any contact has friction or wears.
    pub fn rubs(&self, drive: &Drive) -> bool {
        self.contacts().any(|contact| contact.rubs(drive))
    }

    fn trial<'a>(
        &'a self,
        kinematics: &'a Kinematics,
        drive: &'a Drive,
        motion: [&'a [f64]; 2],
        pasts: &'a [Past],
        elapsed: f64,
    ) -> Trial<'a> {
        let (Self { bodies, parts, shapes, .. }, [coordinates, rates]) = (self, motion);
        Trial {
            bodies,
            parts,
            shapes,
            kinematics,
            drive,
            coordinates,
            rates,
            pasts,
            elapsed,
            precision: Precision::Full,
        }
    }
}

/// One moving body's six entries.
#[inline]
fn own(values: &[f64], body: usize) -> Vec6 {
    values.as_chunks::<6>().0[body].into()
}

/// Visits the block of a tangent that joins two moving bodies.
#[inline]
fn each_entry(tangent: &mut [f64], bodies: usize, [row, column]: [usize; 2], visit: impl Fn(&mut f64, (usize, usize))) {
    let lines = tangent.as_chunks_mut::<6>().0.chunks_exact_mut(bodies).skip(6 * row).take(6);
    for (i, line) in lines.enumerate() {
        line[column].iter_mut().enumerate().for_each(|(j, entry)| visit(entry, (i, j)));
    }
}
