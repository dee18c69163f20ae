//! The joint with no load on it, where ligaments that are too tight show as contact force.

use super::{equilibrium, names};
use crate::runtime::elements::External;
use crate::runtime::{CompiledModel, Coordinate, Drive, Input, JointKind, Solver, State};

/// What keeps an unloaded knee together, N.
pub const COMPRESSION: f64 = 50.0;
/// Far above the 300 N that a normal knee's contacts reach, and the 50 N of any one in a wrist.
const KNEE_LIMIT: f64 = 800.0;
const WRIST_LIMIT: f64 = 250.0;

/// The drive without its loads across the joint. Compression and tendons, which seat it, stay.
pub fn unloaded(model: &CompiledModel, drive: &Drive) -> Drive {
    let mut drive = drive.clone();
    let across = Coordinate::all(model.coordinate_count()).filter(|&at| at != Coordinate::SUPERIOR);
    across.for_each(|at| drive[at.load()] = 0.0);
    model.each().flat_map(|own: &External| [own.load, own.proximal_load]).for_each(|load| drive.put(load, &[0.0; 6]));
    drive
}

/// With no loads at all, and nothing held.
fn at_rest(model: &CompiledModel, base: &Drive) -> Drive {
    let switches = Coordinate::all(model.coordinate_count()).map(Coordinate::prescribed);
    let off = switches.chain(model.tendons().map(|own| own.force)).chain([Coordinate::SUPERIOR.load()]);
    off.fold(unloaded(model, base), |drive, input| drive.with(input, 0.0)).with(Input::QUASI_STATIC, true)
}

/// A knee at every 15° from 0° to 120°, as far as it holds.
pub fn flexion(model: &CompiledModel, base: &Drive) -> Vec<State> {
    let (mut solver, mut states) = (Solver::new(model), Vec::new());
    let drive = at_rest(model, base).with(Coordinate::SUPERIOR.load(), COMPRESSION);
    for step in 0..=8 {
        let drive = drive.clone().holding(Coordinate::FLEXION, (15.0 * f64::from(step)).to_radians());
        let Ok(state) = equilibrium(&mut solver, model, &drive, states.last()) else { break };
        states.push(state);
    }
    states
}

/// Says so if the ligaments press the unloaded joint together far harder than in life.
pub fn warning(model: &CompiledModel, base: &Drive) -> Option<String> {
    model.ligaments().next().and(model.contacts().next())?;
    let advice = "so its ligaments are too tight; lower their reference strains, or calibrate them";
    if model.kind() == JointKind::Knee {
        let force = |state: &State| names::tibial_force(model, state);
        let worst = flexion(model, base).into_iter().max_by(|a, b| force(a).total_cmp(&force(b)))?;
        let (force, angle) = (force(&worst), worst.coordinates[Coordinate::FLEXION].to_degrees());
        return (force > KNEE_LIMIT).then(|| {
            format!("passive contact reaches {force:.0} N at {angle:.0} deg of flexion, where a normal knee has under 300 N, {advice}")
        });
    }
    let state = equilibrium(&mut Solver::new(model), model, &at_rest(model, base), None).ok()?;
    let worst = model.contacts().max_by(|a, b| state.readings[a.force].total_cmp(&state.readings[b.force]))?;
    let force = state.readings[worst.force];
    (force > WRIST_LIMIT)
        .then(|| format!("passive contact reaches {force:.0} N in `{}` with no load, {advice}", worst.name))
}
