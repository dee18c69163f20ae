//! Random loads on the built-in knee, each from the default start.
//!
//! The judge of both outcomes is the time integrator, which shares no step with the equilibrium
//! search: an overdamped knee must return to each equilibrium, and in each failure must
//! also leave its surfaces or crush through its cartilage when the load comes on slowly.

use std::f64::consts::TAU;

use super::KNEE;
use crate::runtime::elements::{Damper, Element, External};
use crate::runtime::{Cause, CompiledModel, Coordinate, Drive, Failure, Input, Solver, State};

const CASES: u64 = 1000;

fn case(seed: u64) -> Drive {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut between = |low: f64, high: f64| low + (high - low) * dice.f64();
    let mut drive = KNEE.layout.start.clone();
    drive[Coordinate::FLEXION.target()] = between(0.0, 120.0).to_radians();
    let (shear, (sin, cos)) = (200.0 * between(0.0, 1.0).sqrt(), between(0.0, TAU).sin_cos());
    let (varus, rotation) = (between(-15.0, 15.0), between(-7.5, 7.5));
    let load = [shear * cos, between(50.0, 1000.0), shear * sin, varus, rotation];
    drive.put(KNEE.each::<External>().next().unwrap().load, &load);
    drive
}

/// The knee in a fluid so thick that it creeps: 100 N moves it 50 mm/s.
struct Creep {
    model: CompiledModel,
    solver: Solver,
}

impl Creep {
    fn new() -> Self {
        let mut model = CompiledModel::clone(&KNEE);
        model.elements.retain(|element| !matches!(element, Element::Damper(_)));
        model.add(|_| Damper { body: 0, damping: [1.25, 1.25, 1.25, 2e3, 2e3, 2e3] });
        let tibia = &mut model.bodies[1].mass;
        (tibia.mass, tibia.inertia) = (1e-3 * tibia.mass, 1e-3 * tibia.inertia);
        Self { solver: Solver::new(&model), model }
    }

    fn hold(&mut self, drive: &Drive, state: &mut State, duration: f64) -> Result<(), Failure> {
        let drive = drive.clone().with(Input::QUASI_STATIC, false).with(Input::TOLERANCE, 1e-5);
        self.solver.step(&self.model, &drive, state, duration)
    }

    /// Whether the knee comes back to `settled` after a knock of about 0.02 mm along every coordinate.
    fn returns(&mut self, drive: &Drive, settled: &State) -> bool {
        let (mut knocked, mut state) = (drive.clone(), settled.clone());
        Coordinate::all(6).for_each(|at| knocked[at.load()] += 4.0 * at.reach());
        let outcome = self.hold(&knocked, &mut state, 0.01).and_then(|()| self.hold(drive, &mut state, 100.0));
        let apart = |at: Coordinate| (state.coordinates[at] - settled.coordinates[at]) * at.reach();
        outcome.is_ok() && Coordinate::all(6).all(|at| apart(at).abs() < 1e-5)
    }

    /// Brings on the flexion and the load together over a minute, and then waits.
    fn load_slowly(&mut self, goal: &Drive) -> Result<(), Failure> {
        let (mut drive, mut state) = (self.model.layout.start.clone(), State::new(&self.model));
        self.solver.initialise(&self.model, &drive, &mut state)?;
        for remaining in (1..=60).rev() {
            self.model.layout.approach(&mut drive, goal, 1.0 / f64::from(remaining));
            self.hold(&drive, &mut state, 1.0)?;
        }
        self.hold(goal, &mut state, 100.0)
    }
}

#[test]
fn random_loads_reach_a_stable_equilibrium_or_the_knee_really_gives_way() {
    let (mut solver, mut creep) = (Solver::new(&KNEE), Creep::new());
    let (mut stable, mut wrong) = (0, Vec::new());
    for seed in 0..CASES {
        let (drive, mut state) = (case(seed), State::new(&KNEE));
        match solver.initialise(&KNEE, &drive, &mut state) {
            Ok(()) if state.residual < 0.01 && creep.returns(&drive, &state) => stable += 1,
            Ok(()) => wrong.push(format!("{seed}: not a stable equilibrium")),
            Err(failure) => {
                let slowly = creep.load_slowly(&drive).err();
                println!("{seed}: {failure}\n  loaded slowly: {slowly:?}");
                // The other causes say that the solver gave up.
                let gave_way = |own: Failure| matches!(own.cause, Cause::Dislocated { .. } | Cause::Crushed { .. });
                if !(gave_way(failure) && slowly.is_some_and(gave_way)) {
                    wrong.push(format!("{seed}: the solver failed, not the knee"));
                }
            }
        }
    }
    println!("{stable} of {CASES} cases are stable");
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(100 * stable >= 97 * CASES);
}
