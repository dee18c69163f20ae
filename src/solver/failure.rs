//! The ways a step fails, and how that is told.

use super::{State, reach};
use crate::mechanics::{CompiledModel, Contact, Drive};

/// Grood and Suntay's coordinates lose a direction when the second rotation reaches 90°.
const GIMBAL_LIMIT: f64 = 85.0 * std::f64::consts::PI / 180.0;

/// What went wrong, while the solver may still recover from it.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    OutOfRange { coordinate: usize },
    TooDeep { contact: usize },
    NoEquilibrium,
    TooViolent,
    Overflow,
}

impl Fault {
    pub fn check_range(model: &CompiledModel, state: &State) -> Result<(), Self> {
        let astray = |&at: &usize| {
            let ([low, high], value) = (&model.moving_bodies()[at / 6].range, state.coordinates[at]);
            let in_range = state.drive.coordinates[at].prescribed || (low[at % 6]..=high[at % 6]).contains(&value);
            !in_range || (at % 6 == 1 && value.abs() > GIMBAL_LIMIT)
        };
        (0..state.coordinates.len()).find(astray).map_or(Ok(()), |coordinate| Err(Self::OutOfRange { coordinate }))
    }

    /// Whether every contact is still within its cartilage.
    pub fn check_depth(model: &CompiledModel, state: &State) -> Result<(), Self> {
        Self::check_overlap(model, state, |contact| contact.max_depth)
    }

    /// Whether every contact is still where its field gives a true force.
    pub fn check_band(model: &CompiledModel, state: &State) -> Result<(), Self> {
        Self::check_overlap(model, state, |contact| contact.max_depth.max(model.fields[contact.field].band) * 1.05)
    }

    fn check_overlap(model: &CompiledModel, state: &State, limit: impl Fn(&Contact) -> f64) -> Result<(), Self> {
        let mut contacts = model.contacts.iter().zip(&state.readings.contacts);
        contacts
            .position(|(contact, reading)| reading.depth > limit(contact))
            .map_or(Ok(()), |contact| Err(Self::TooDeep { contact }))
    }
}

/// A step that could not be solved: which body went where, and under what load.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl Failure {
    /// `state` is where the solver stopped, and `drive` what it was asked for.
    pub(super) fn new(fault: Fault, model: &CompiledModel, drive: &Drive, state: &State) -> Self {
        let distal = &model.moving_bodies()[0].name;
        let (body, what) = match fault {
            Fault::OutOfRange { coordinate: at } => {
                let (body, name) = (&model.moving_bodies()[at / 6], coordinate_name(model, at));
                let value = amount(at, state.coordinates[at]);
                let what = if state.drive.coordinates[at].prescribed {
                    format!("{name} cannot be prescribed at {value}, where the joint's coordinates lose a direction")
                } else {
                    let [low, high] = body.range.map(|limit| amount(at, limit[at % 6]));
                    format!(
                        "the {} dislocated: {name} reached {value}, outside its range of {low} to {high}",
                        body.name
                    )
                };
                (at / 6, what)
            }
            Fault::TooDeep { contact: index } => {
                let contact = &model.contacts[index];
                let [first, second] = contact.bodies.map(|body| &model.bodies[body.0].name);
                let (depth, limit) = (1e3 * state.readings.contacts[index].depth, 1e3 * contact.max_depth);
                let what = format!(
                    "the {second} was forced {depth:.2} mm into the {first} at contact {}, past the {limit:.2} mm that its cartilage allows",
                    contact.name
                );
                (contact.bodies.iter().rev().find_map(|body| body.moving_index()).unwrap_or(0), what)
            }
            Fault::NoEquilibrium => (
                0,
                format!(
                    "no stable equilibrium was found for the {distal}, with {:.2e} N left unbalanced",
                    state.residual
                ),
            ),
            Fault::Overflow => (0, format!("the forces on the {distal} grew too large to compute")),
            Fault::TooViolent => {
                (0, format!("the motion of the {distal} was too violent to follow, or the step too long"))
            }
        };
        let pose: Vec<_> = (6 * body..6 * body + 6)
            .map(|at| format!("{} {}", coordinate_name(model, at), amount(at, state.coordinates[at])))
            .collect();
        Self(format!("{what}. It stopped at {}, under {}", pose.join(", "), describe_loads(model, drive)))
    }
}

fn coordinate_name(model: &CompiledModel, at: usize) -> String {
    let body = &model.moving_bodies()[at / 6];
    let name = body.joint.kind.coordinate_names()[at % 6];
    body.joint.prefix.as_ref().map_or_else(|| format!("{} {name}", body.name), |prefix| format!("{prefix}{name}"))
}

fn is_rotation(at: usize) -> bool {
    reach(at) != 1.0
}

fn amount(at: usize, value: f64) -> String {
    if is_rotation(at) { format!("{} deg", number(value.to_degrees())) } else { format!("{} mm", number(1e3 * value)) }
}

fn number(value: f64) -> String {
    if value.abs() < 1e6 { format!("{value:.1}") } else { format!("{value:.2e}") }
}

fn describe_loads(model: &CompiledModel, drive: &Drive) -> String {
    let mut loads = Vec::new();
    let mut note = |name: String, value: f64, unit: &str| {
        if value != 0.0 {
            loads.push(format!("{name} = {} {unit}", number(value)));
        }
    };
    for (at, coordinate) in drive.coordinates.iter().enumerate() {
        note(
            format!("{}.load", coordinate_name(model, at)),
            coordinate.load,
            if is_rotation(at) { "N.m" } else { "N" },
        );
    }
    for (body, external) in model.moving_bodies().iter().zip(&drive.bodies) {
        for (kind, wrench) in [("load", external.load), ("proximal_load", external.proximal_load)] {
            for (at, component) in ["fx", "fy", "fz", "mx", "my", "mz"].iter().enumerate() {
                note(format!("{}.{kind}.{component}", body.name), wrench[at], if at < 3 { "N" } else { "N.m" });
            }
        }
    }
    for (tendon, &force) in model.tendons.iter().zip(&drive.tendons) {
        note(format!("tendon.{}.force", tendon.name), force, "N");
    }
    note("gravity".to_owned(), drive.gravity.norm(), "m/s2");
    if loads.is_empty() { "no external load".to_owned() } else { loads.join(", ") }
}
