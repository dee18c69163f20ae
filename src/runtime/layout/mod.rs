//! The one list of a model's values.
//!
//! Bodies and elements declare what they take, give and remember, and keep only the indices that they get back. The
//! C functions, both model descriptions, the documentation page, load ramps and calibration all work from this list.

mod slot;
mod values;
mod variable;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use slot::{LOAD_INCREMENT, Refusal, Role, Slot};
pub use values::{Drive, Input, Reading, Readings};
pub use variable::{Causality, Interface, Unit, Variable};

use super::geometry::Vec3;

pub const AXES: [&str; 3] = ["x", "y", "z"];
pub const WRENCH: [(&str, Unit); 6] = {
    let (force, moment) = (Unit::Newton, Unit::NewtonMetre);
    [("fx", force), ("fy", force), ("fz", force), ("mx", moment), ("my", moment), ("mz", moment)]
};

/// Where a variable's value lives. `Value`, `Rate` and `Reaction` hold a coordinate's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Drive(Input),
    Reading(Reading),
    Value(usize),
    Rate(usize),
    Reaction(usize),
    Residual,
    Iterations,
    Jumps,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Layout {
    /// The model's own value of each parameter and input, and what is known of each.
    pub start: Drive,
    pub slots: Vec<Slot>,
    /// Model Exchange's own variables come last, so that indices agree between the interfaces.
    pub variables: Vec<Variable>,
    pub places: Vec<Place>,
    pub exchange_only: usize,
    /// The switch that makes directional derivatives those of the last step.
    pub step_derivatives: Option<Input>,
    /// The lengths of a state's other arrays, and the number of contact caches.
    pub readings: usize,
    pub history: usize,
    pub warm: usize,
    pub caches: usize,
    /// Where the next variable is listed, and the element that is declaring itself.
    pub(super) cursor: usize,
    pub(super) owner: Option<usize>,
}

impl Layout {
    /// The variables that a host sees.
    pub fn variables(&self, interface: Interface) -> &[Variable] {
        let hidden = if interface == Interface::CoSimulation { self.exchange_only } else { 0 };
        &self.variables[..self.variables.len() - hidden]
    }

    /// Where the variable of this index is set; none for an output.
    #[inline]
    pub fn input(&self, variable: usize) -> Option<Input> {
        if let Place::Drive(input) = self.places[variable] { Some(input) } else { None }
    }

    /// Each parameter and input that has a name.
    pub fn settable(&self) -> impl Iterator<Item = (&Variable, Input)> {
        self.variables.iter().enumerate().filter_map(|(index, variable)| Some((variable, self.input(index)?)))
    }

    /// The inputs of one role.
    pub fn in_role(&self, role: Role) -> impl Iterator<Item = Input> {
        (0..self.slots.len()).filter(move |&at| self.slots[at].role == role).map(Input)
    }

    /// What a host means by a value for the variable of this index: its bound, if rounding alone missed that.
    #[inline]
    pub fn meant(&self, variable: usize, value: f64) -> f64 {
        let slack = self.variables[variable].unit.rounding();
        self.input(variable).map_or(value, |input| self.slots[input.0].rounded(value, slack))
    }

    /// Refuses a value that an input does not take.
    #[inline]
    pub fn admit(&self, input: Input, value: f64) -> Result<(), Refusal> {
        if self.slots[input.0].admits(value) {
            return Ok(());
        }
        let name = self.settable().find(|own| own.1 == input).map_or("an internal value", |own| &own.0.name);
        Err(Refusal::new(name, value, self.slots[input.0].rule(value)))
    }

    /// Moves every number of `drive` a `fraction` of the way to `goal`. The switches stay as they are.
    pub fn approach(&self, drive: &mut Drive, goal: &Drive, fraction: f64) {
        let each = drive.0.iter_mut().zip(&goal.0).zip(&self.slots).filter(|(_, slot)| slot.role != Role::Switch);
        each.for_each(|((value, goal), _)| *value += fraction * (goal - *value));
    }

    /// A parameter that hosts do not see, and that calibration may still move.
    pub fn hidden(&mut self, start: f64, slot: Slot) -> Input {
        self.start.0.push(start);
        self.slots.push(Slot { owner: self.owner, ..slot });
        Input(self.slots.len() - 1)
    }

    /// The same for a point of a body.
    pub fn point(&mut self, point: &Vec3) -> Input {
        [0, 1, 2].map(|axis| self.hidden(point[axis], Slot { is_sided: axis == 2, ..Slot::default() }))[0]
    }

    /// Room for readings that hosts do not see.
    pub fn readings(&mut self, count: usize) -> Reading {
        Reading(reserve(&mut self.readings, count).start)
    }

    /// Declares variables whose names start with `prefix`.
    pub fn group(&mut self, prefix: impl Into<String>) -> Group<'_> {
        Group { layout: self, prefix: prefix.into() }
    }
}

/// Takes `count` more places of an array whose `length` a layout keeps.
pub fn reserve(length: &mut usize, count: usize) -> Range<usize> {
    *length += count;
    *length - count..*length
}

/// A variable's name within its group, its unit and its description.
pub type Label<'a> = (&'a str, Unit, &'static str);

pub struct Group<'a> {
    layout: &'a mut Layout,
    prefix: String,
}

impl Group<'_> {
    pub fn settable(&mut self, causality: Causality, label: Label, start: f64, slot: Slot) -> Input {
        let input = self.layout.hidden(start, slot);
        self.publish(causality, label, Place::Drive(input));
        input
    }

    pub fn tunable(&mut self, label: Label, start: f64, slot: Slot) -> Input {
        self.settable(Causality::Tunable, label, start, slot)
    }

    /// An input starts at zero, where it must change nothing.
    pub fn input(&mut self, label: Label, slot: Slot) -> Input {
        self.settable(Causality::Input, label, 0.0, slot)
    }

    pub fn output(&mut self, label: Label) -> Reading {
        let reading = self.layout.readings(1);
        self.publish(Causality::Output, label, Place::Reading(reading));
        reading
    }

    /// Names a value that already has its place.
    pub fn publish(&mut self, causality: Causality, (name, unit, about): Label, place: Place) {
        let Layout { variables, places, cursor, .. } = self.layout;
        let name = if self.prefix.is_empty() { name.to_owned() } else { format!("{}.{name}", self.prefix) };
        variables.insert(*cursor, Variable { name, description: about.into(), unit, causality });
        places.insert(*cursor, place);
        *cursor += 1;
    }
}
