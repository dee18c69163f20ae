//! Random loads on the built-in knee, each from the default start.
//!
//! The judge of both outcomes is the time integrator, which shares no step with the equilibrium
//! search: an overdamped knee must return to each equilibrium, and in each failure must
//! also leave its surfaces or crush through its cartilage when the load comes on slowly.

use std::f64::consts::TAU;

use super::KNEE;
use crate::mechanics::{CompiledModel, Drive, Vec6};
use crate::solver::{Failure, Solver, State};

const CASES: u64 = 1000;
/// The errors that blame the joint. The others say that the solver gave up.
const GIVING_WAY: [&str; 2] = ["the tibia dislocated", "that its cartilage allows"];

fn case(seed: u64) -> Drive {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut between = |low: f64, high: f64| low + (high - low) * dice.f64();
    let mut drive = Drive::new(&KNEE);
    drive.coordinates[0].target = between(0.0, 120.0).to_radians();
    let (shear, (sin, cos)) = (200.0 * between(0.0, 1.0).sqrt(), between(0.0, TAU).sin_cos());
    let (varus, rotation) = (between(-15.0, 15.0), between(-7.5, 7.5));
    drive.bodies[0].load = Vec6::new(shear * cos, between(50.0, 1000.0), shear * sin, varus, rotation, 0.0);
    drive
}

/// The knee in a fluid so thick that it creeps: 100 N moves it 50 mm/s.
struct Creep {
    model: CompiledModel,
    solver: Solver,
}

impl Creep {
    fn new() -> Self {
        let mut model = KNEE.clone();
        let tibia = &mut model.bodies[1];
        tibia.damping = Vec6::new(1.25, 1.25, 1.25, 2e3, 2e3, 2e3);
        (tibia.mass, tibia.inertia) = (1e-3 * tibia.mass, 1e-3 * tibia.inertia);
        Self { solver: Solver::new(&model), model }
    }

    fn hold(&mut self, drive: &Drive, state: &mut State, duration: f64) -> Result<(), Failure> {
        let drive = Drive { quasi_static: false, tolerance: 1e-5, ..drive.clone() };
        self.solver.step(&self.model, &drive, state, duration)
    }

    /// Whether the knee comes back to `settled` after a knock of about 0.02 mm along every coordinate.
    fn returns(&mut self, drive: &Drive, settled: &State) -> bool {
        let (mut knocked, mut state) = (drive.clone(), settled.clone());
        for (at, coordinate) in knocked.coordinates.iter_mut().enumerate() {
            coordinate.load += if at < 3 { 0.1 } else { 4.0 };
        }
        let outcome = self.hold(&knocked, &mut state, 0.01).and_then(|()| self.hold(drive, &mut state, 100.0));
        let apart = |at: usize| (state.coordinates[at] - settled.coordinates[at]) * if at < 3 { 0.025 } else { 1.0 };
        outcome.is_ok() && (0..6).all(|at| apart(at).abs() < 1e-5)
    }

    /// Brings on the flexion and the load together over a minute, and then waits.
    fn load_slowly(&mut self, goal: &Drive) -> Result<(), Failure> {
        let (mut drive, mut state) = (Drive::new(&self.model), State::new(&self.model));
        self.solver.initialise(&self.model, &drive, &mut state)?;
        for remaining in (1..=60).rev() {
            drive.approach(goal, 1.0 / f64::from(remaining));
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
                let slowly = creep.load_slowly(&drive).map_or_else(|failure| failure.to_string(), |()| "seated".into());
                println!("{seed}: {failure}\n  loaded slowly: {slowly}");
                let gave_way = |message: &String| GIVING_WAY.iter().any(|words| message.contains(words));
                if ![failure.to_string(), slowly].iter().all(gave_way) {
                    wrong.push(format!("{seed}: the solver failed, not the knee"));
                }
            }
        }
    }
    println!("{stable} of {CASES} cases are stable");
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(100 * stable >= 97 * CASES);
}
