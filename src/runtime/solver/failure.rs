//! The ways a step fails, and how that is told.

use crate::runtime::elements::Contact;
use crate::runtime::layout::Role;
use crate::runtime::{Axis, CompiledModel, Coordinate, Drive, State};

/// Grood and Suntay's coordinates lose a direction when the second rotation reaches 90°.
const GIMBAL_LIMIT: f64 = 85.0 * std::f64::consts::PI / 180.0;

/// What went wrong, while the solver may still recover from it.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    OutOfRange(Coordinate),
    /// A place among the contacts.
    TooDeep(usize),
    WornThrough(usize),
    NoEquilibrium,
    TooViolent,
    Overflow,
}

impl Fault {
    pub fn check_range(model: &CompiledModel, state: &State) -> Result<(), Self> {
        let astray = |&at: &Coordinate| {
            let ([low, high], value) = (range(model, at), state.coordinates[at]);
            let in_range = state.drive.holds(at) || (low..=high).contains(&value);
            !in_range || (at.axis() == Axis::Varus && value.abs() > GIMBAL_LIMIT)
        };
        state.each_coordinate().find(astray).map_or(Ok(()), |at| Err(Self::OutOfRange(at)))
    }

    /// Whether every contact is still within its cartilage, and has some left.
    pub fn check_depth(model: &CompiledModel, state: &State) -> Result<(), Self> {
        if let Some(contact) = state.pasts.iter().position(|past| past.is_worn_through) {
            return Err(Self::WornThrough(contact));
        }
        Self::check_overlap(model, state, |contact| contact.layers.max_depth)
    }

    /// Whether every contact is still where its field gives a true force.
    pub fn check_band(model: &CompiledModel, state: &State) -> Result<(), Self> {
        Self::check_overlap(model, state, |own| own.layers.max_depth.max(model.shapes.fields[own.field].band) * 1.05)
    }

    fn check_overlap(model: &CompiledModel, state: &State, limit: impl Fn(&Contact) -> f64) -> Result<(), Self> {
        let found = model.contacts().position(|contact| state.readings[contact.depth] > limit(contact));
        found.map_or(Ok(()), |contact| Err(Self::TooDeep(contact)))
    }
}

/// Why a step could not be solved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// A free coordinate left its range.
    Dislocated {
        /// The body that moved.
        body: String,
        /// The coordinate's name.
        coordinate: String,
    },
    /// The second rotation was prescribed beyond 85°, where the coordinates lose a direction.
    GimbalLock,
    /// Two surfaces overlapped by more than their cartilage.
    Crushed {
        /// The contact's name.
        contact: String,
    },
    /// A surface lost the whole thickness of its layer.
    WornThrough {
        /// The contact's name.
        contact: String,
    },
    /// The search for a stable equilibrium gave up.
    NoEquilibrium,
    /// The step needed more work than one call may do.
    TooViolent,
    /// The forces grew too large to compute.
    Overflow,
}

/// A step that could not be solved. Its message says which body went where, and under what load.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// What went wrong.
    pub cause: Cause,
    message: String,
}

impl Failure {
    /// `state` is where the solver stopped, `advanced` seconds into its step, and `drive` what it was asked for.
    pub(super) fn new(fault: Fault, model: &CompiledModel, drive: &Drive, state: &State, advanced: f64) -> Self {
        let (distal, mut body) = (&model.moving_bodies()[0].name, 0);
        let (cause, what) = match fault {
            Fault::OutOfRange(at) => {
                let (name, value) = (coordinate_name(model, at), amount(at, state.coordinates[at]));
                let (bone, [low, high]) = (&model.body_of(at).name, range(model, at).map(|limit| amount(at, limit)));
                body = at.body();
                if state.drive.holds(at) {
                    let place = "where the joint's coordinates lose a direction";
                    (Cause::GimbalLock, format!("{name} cannot be prescribed at {value}, {place}"))
                } else {
                    let what =
                        format!("the {bone} dislocated: {name} reached {value}, outside its range of {low} to {high}");
                    (Cause::Dislocated { body: bone.clone(), coordinate: name }, what)
                }
            }
            Fault::TooDeep(index) => {
                let Contact { name, sites, layers, depth, .. } = model.contacts().nth(index).expect("a contact failed");
                let [first, second] = sites.map(|site| &model.bodies[site.body.0].name);
                let (depth, limit) = (1e3 * state.readings[*depth], 1e3 * layers.max_depth);
                let what = format!(
                    "the {second} was forced {depth:.2} mm into the {first} at contact {name}, past the {limit:.2} mm that its cartilage allows"
                );
                body = sites.iter().rev().find_map(|site| site.body.moving_index()).unwrap_or(0);
                (Cause::Crushed { contact: name.clone() }, what)
            }
            Fault::WornThrough(index) => {
                let name = &model.contacts().nth(index).expect("a contact failed").name;
                let what = format!("the second surface of contact {name} wore through its whole thickness");
                (Cause::WornThrough { contact: name.clone() }, what)
            }
            Fault::NoEquilibrium => {
                let left = format!("with {:.2e} N left unbalanced", state.residual);
                (Cause::NoEquilibrium, format!("no stable equilibrium was found for the {distal}, {left}"))
            }
            Fault::Overflow => (Cause::Overflow, format!("the forces on the {distal} grew too large to compute")),
            Fault::TooViolent => (
                Cause::TooViolent,
                format!("the motion of the {distal} was too violent to follow, or the step too long"),
            ),
        };
        let pose = Axis::ALL.map(|axis| Coordinate::of(body, axis));
        let pose = pose.map(|at| format!("{} {}", coordinate_name(model, at), amount(at, state.coordinates[at])));
        let when = if advanced > 0.0 { format!("t = {:.6} s, at ", state.time + advanced) } else { String::new() };
        let [reached, asked] = [&state.drive, drive].map(|drive| loads(model, drive));
        let short_of = if reached == asked { String::new() } else { format!(", on the way to {asked}") };
        Self { cause, message: format!("{what}. It stopped at {when}{}, under {reached}{short_of}", pose.join(", ")) }
    }
}

fn range(model: &CompiledModel, at: Coordinate) -> [f64; 2] {
    model.body_of(at).range.each_ref().map(|limit| limit[at.axis() as usize])
}

pub(super) fn coordinate_name(model: &CompiledModel, at: Coordinate) -> String {
    let body = model.body_of(at);
    let own = || format!("{} {}", body.name, body.joint.kind.coordinate_names()[at.axis() as usize]);
    model.coordinate_name(at).unwrap_or_else(own)
}

pub(super) fn amount(at: Coordinate, value: f64) -> String {
    let (value, unit) = if at.axis().is_rotation() { (value.to_degrees(), "deg") } else { (1e3 * value, "mm") };
    format!("{} {unit}", number(value))
}

fn number(value: f64) -> String {
    if value.abs() < 1e6 { format!("{value:.1}") } else { format!("{value:.2e}") }
}

fn loads(model: &CompiledModel, drive: &Drive) -> String {
    let layout = &model.layout;
    let acting =
        layout.settable().filter(|(_, input)| layout.slots[input.0].role == Role::Load && drive[*input] != 0.0);
    let loads: Vec<_> =
        acting.map(|(own, input)| format!("{} = {} {}", own.name, number(drive[input]), own.unit.symbol())).collect();
    if loads.is_empty() { "no external load".to_owned() } else { loads.join(", ") }
}
