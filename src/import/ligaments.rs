//! The laws of OpenSim's two kinds of ligament.

use anyhow::Result;

use super::MM;
use super::functions::{curve, spline};
use super::osim::Component;
use crate::model::schema::{Ligament, Tendon};
use crate::runtime::elements::DampingLaw;

/// OpenSim's defaults. The damping coefficient is in N·s per unit strain.
const TRANSITION_STRAIN: f64 = 0.06;
const DAMPING_COEFFICIENT: f64 = 0.003;
/// The force of a `Ligament` against its length over its resting length, where the file gives no curve.
const USUAL_CURVE: [[f64; 13]; 2] = [
    [-5.0, 0.998, 0.999, 1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.601, 1.602, 5.0],
    [0.0, 0.0, 0.0, 0.0, 0.035, 0.12, 0.26, 0.55, 1.17, 2.0, 2.0, 2.0, 2.0],
];

/// None if its curve is a kind of function that is not known.
pub fn ligament(force: Component, path: Tendon) -> Result<Option<Ligament>> {
    let law = if force.kind() == "Ligament" { tabulated(force)? } else { Some(blankevoort(force)?) };
    Ok(law.map(|law| Ligament { bodies: path.bodies, fibres: vec![path.points], wraps: path.wraps, ..law }))
}

fn blankevoort(force: Component) -> Result<Ligament> {
    let stiffness = force.number("linear_stiffness", Some(1.0))?;
    let coefficient = force.number("damping_coefficient", Some(DAMPING_COEFFICIENT))?;
    // Early versions of JAM gave the damping as a time, as the model file does.
    let damping = force
        .number("normalized_damping_coefficient", Some(if stiffness > 0.0 { coefficient / stiffness } else { 0.0 }))?;
    Ok(Ligament {
        stiffness,
        slack_length: Some(vec![force.number("slack_length", None)? * MM]),
        toe_strain: Some(0.5 * force.number("transition_strain", Some(TRANSITION_STRAIN))?),
        damping: Some(damping),
        damping_law: DampingLaw::Stretching,
        ..Ligament::default()
    })
}

fn tabulated(force: Component) -> Result<Option<Ligament>> {
    let named = force.children().find(|child| child.name() == "force_length_curve");
    let function = named.or_else(|| force.child("force_length_curve")?.children().next());
    let Some(whole) = function.map_or_else(|| Ok(spline(&USUAL_CURVE[0], &USUAL_CURVE[1])), curve)? else {
        return Ok(None);
    };
    let ([first, value, slope], within) = (whole.0[0], whole.tension(1.0));
    let start =
        if first > 1.0 { [1.0, value + slope * (1.0 - first), slope] } else { [1.0, within.force, within.slope] };
    let knots: Vec<_> = [start].into_iter().chain(whole.0.into_iter().filter(|knot| knot[0] > 1.0)).collect();
    // So that `stiffness` keeps its meaning, it is that of the steepest knot.
    let steepest = knots.iter().map(|knot| knot[2]).fold(1e-3, f64::max);
    Ok(Some(Ligament {
        stiffness: steepest * force.number("pcsa_force", Some(0.0))?,
        slack_length: Some(vec![force.number("resting_length", None)? * MM]),
        curve: Some(
            knots.iter().map(|[stretch, force, slope]| [stretch - 1.0, force / steepest, slope / steepest]).collect(),
        ),
        damping: Some(0.0),
        ..Ligament::default()
    }))
}
