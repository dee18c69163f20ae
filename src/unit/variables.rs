//! The variable table. It drives both C adapters, both model descriptions and the documentation page.

use std::borrow::Cow;
use std::ops::Deref;

use super::output::Mount;
use super::{Error, Input, Interface, Output, Unit};
use crate::geometry::Frame;
use crate::mechanics::{BodyId, CompiledModel, Drive};
use crate::solver::State;

/// Who gives a variable its value, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Causality {
    /// Fixed once initialisation ends.
    Parameter,
    /// A parameter that may change between steps.
    Tunable,
    Input,
    Output,
}

/// A variable as a host sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub description: Cow<'static, str>,
    pub unit: Unit,
    pub causality: Causality,
}

/// Where a variable's value lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Drive(Input),
    State(Output),
}

/// All variables of a model. Model Exchange adds its own at the end, so indices agree between interfaces.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    declared: Vec<Variable>,
    places: Vec<Place>,
    mounts: Vec<Mount>,
}

impl Deref for Variables {
    type Target = [Variable];

    fn deref(&self) -> &[Variable] {
        &self.declared
    }
}

impl Variables {
    pub fn new(model: &CompiledModel, interface: Interface) -> Self {
        let mut table = Self::default();
        table.add_settings();
        for (at, name, [unit, rate, load]) in named_coordinates(model) {
            table.add_coordinate(at, &name, [unit, rate, load]);
        }
        for (at, body) in model.moving_bodies().iter().enumerate() {
            table.add_wrenches(at, &body.name);
            table.add_pose(&body.name, Mount::new(model, BodyId::moving(at), &Frame::identity()));
        }
        for part in &model.parts {
            table.add_pose(&part.name, Mount::new(model, part.body, &part.body_from_part));
        }
        model.ligaments.iter().enumerate().for_each(|(at, ligament)| table.add_ligament(at, &ligament.name));
        model.contacts.iter().enumerate().for_each(|(at, contact)| table.add_contact(at, &contact.name));
        model.tendons.iter().enumerate().for_each(|(at, tendon)| table.add_tendon(at, &tendon.name));
        table.add_solver();
        if interface == Interface::ModelExchange {
            for (at, name, [_, rate, _]) in named_coordinates(model) {
                let about = "Rate of a prescribed coordinate, for damping";
                table.group(&name).input("target_rate", Input::TargetRate(at), rate, about);
            }
        }
        table
    }

    #[inline]
    pub fn place(&self, index: usize) -> Place {
        self.places[index]
    }

    /// The value of any variable.
    #[inline]
    pub fn get(&self, index: usize, drive: &Drive, state: &State) -> f64 {
        match self.places[index] {
            Place::Drive(input) => input.read(drive),
            Place::State(output) => output.read(state, &self.mounts),
        }
    }

    /// The value of a parameter or an input; none for an output.
    #[inline]
    pub fn start(&self, index: usize, drive: &Drive) -> Option<f64> {
        match self.places[index] {
            Place::Drive(input) => Some(input.read(drive)),
            Place::State(_) => None,
        }
    }

    /// Sets a parameter or an input, if the value is one that it takes.
    #[inline]
    pub fn set(&self, index: usize, value: f64, drive: &mut Drive) -> Result<(), Error> {
        self.admit(index, value).map(|input| input.write(drive, value))
    }

    #[inline]
    fn admit(&self, index: usize, value: f64) -> Result<Input, Error> {
        let name = || self[index].name.clone();
        let Place::Drive(input) = self.places[index] else { return Err(Error::NotSettable(name())) };
        input.objection(value).map_or(Ok(input), |rule| Err(Error::Value { name: name(), value, rule }))
    }

    /// Checks every value of a drive that comes from outside.
    pub fn check(&self, drive: &Drive) -> Result<(), Error> {
        (0..self.len()).try_for_each(|index| match self.start(index, drive) {
            Some(value) => self.admit(index, value).map(drop),
            None => Ok(()),
        })
    }

    fn group<'a>(&'a mut self, prefix: &'a str) -> Group<'a> {
        Group { table: self, prefix }
    }

    fn add_settings(&mut self) {
        let mut top = self.group("");
        let about = "Co-simulation: equilibrium at each step, with no damping; or else dynamics";
        top.parameter("quasi_static", Input::QuasiStatic, Unit::Boolean, about);
        let about = "Co-simulation: dynamics start from equilibrium; or else at rest in the reference pose";
        top.parameter("start_settled", Input::StartSettled, Unit::Boolean, about);
        for (axis, name) in AXES.into_iter().enumerate() {
            let about = "Acceleration of gravity, in the proximal frame";
            self.group("gravity").parameter(name, Input::Gravity(axis), Unit::MetrePerSecondSquared, about);
        }
    }

    fn add_coordinate(&mut self, at: usize, name: &str, [unit, rate, load]: [Unit; 3]) {
        let mut own = self.group(name);
        own.tunable(
            "prescribed",
            Input::Prescribed(at),
            Unit::Boolean,
            "The coordinate follows its target, or is free",
        );
        own.input("target", Input::Target(at), unit, "Value of a prescribed coordinate at the end of the step");
        own.input("load", Input::Load(at), load, "Generalised force on the coordinate: power = load * rate");
        own.output("value", Output::Value(at), unit, "Joint coordinate, positive in the direction that it names");
        own.output("rate", Output::Rate(at), rate, "Rate of the coordinate");
        own.output("reaction", Output::Reaction(at), load, "Generalised force that holds the target; zero when free");
    }

    fn add_wrenches(&mut self, at: usize, name: &str) {
        let about = "External load at the body's origin, in the body's frame";
        for (component, (suffix, unit)) in WRENCH.into_iter().enumerate() {
            self.group(&format!("{name}.load")).input(suffix, Input::BodyLoad(at, component), unit, about);
        }
        let about = "External load at the body's origin, in the proximal frame";
        for (component, (suffix, unit)) in WRENCH.into_iter().enumerate() {
            self.group(&format!("{name}.proximal_load")).input(suffix, Input::ProximalLoad(at, component), unit, about);
        }
        let about = "Ligaments plus contact on the body, at its origin and in its frame";
        for (component, (suffix, unit)) in WRENCH.into_iter().enumerate() {
            self.group(&format!("{name}.wrench")).output(suffix, Output::Wrench(at, component), unit, about);
        }
    }

    fn add_pose(&mut self, name: &str, mount: Mount) {
        let (at, prefix) = (self.mounts.len(), format!("{name}.pose"));
        self.mounts.push(mount);
        let mut own = self.group(&prefix);
        for (axis, name) in AXES.into_iter().enumerate() {
            own.output(name, Output::Position(at, axis), Unit::Metre, "The body's origin in the proximal frame");
        }
        for (component, name) in ["qw", "qx", "qy", "qz"].into_iter().enumerate() {
            let about = "Unit quaternion that turns the body's frame into the proximal frame";
            own.output(name, Output::Quaternion(at, component), Unit::One, about);
        }
    }

    fn add_ligament(&mut self, at: usize, name: &str) {
        let prefix = format!("ligament.{name}");
        let mut own = self.group(&prefix);
        own.tunable("stiffness", Input::Stiffness(at), Unit::Newton, "Force per unit strain, for the whole bundle");
        own.tunable("reference_strain", Input::ReferenceStrain(at), Unit::One, "Strain in the reference pose");
        let about = "Stiffness is multiplied by 1 + this; -1 cuts the ligament";
        own.input("stiffness_change", Input::StiffnessChange(at), Unit::One, about);
        own.input("strain_offset", Input::StrainOffset(at), Unit::One, "Added to the reference strain");
        own.output("force", Output::LigamentForce(at), Unit::Newton, "Sum of the fibres' tensions");
        own.output("length", Output::LigamentLength(at), Unit::Metre, "Mean length of the fibres");
        own.output("strain", Output::LigamentStrain(at), Unit::One, "Mean strain of the fibres");
    }

    fn add_contact(&mut self, at: usize, name: &str) {
        let prefix = format!("contact.{name}");
        let mut own = self.group(&prefix);
        own.tunable("modulus", Input::Modulus(at), Unit::Pascal, "Young's modulus of the cartilage");
        own.tunable("poisson", Input::Poisson(at), Unit::One, "Poisson's ratio of the cartilage");
        for (axis, (name, unit)) in WRENCH.into_iter().take(3).enumerate() {
            let about = "Resultant on the second surface's body, in that body's frame";
            own.output(name, Output::ContactComponent(at, axis), unit, about);
        }
        own.output("force", Output::ContactForce(at), Unit::Newton, "Magnitude of the resultant");
        own.output("area", Output::Area(at), Unit::SquareMetre, "Area in contact");
        own.output("peak_pressure", Output::PeakPressure(at), Unit::Pascal, "Highest pressure");
        own.output("mean_pressure", Output::MeanPressure(at), Unit::Pascal, "Mean pressure over the area in contact");
        for (axis, name) in ["centre.x", "centre.y", "centre.z"].into_iter().enumerate() {
            let about = "Centre of pressure, in the frame of the second surface's body; held out of contact";
            own.output(name, Output::Centre(at, axis), Unit::Metre, about);
        }
    }

    fn add_tendon(&mut self, at: usize, name: &str) {
        let prefix = format!("tendon.{name}");
        let mut own = self.group(&prefix);
        own.input("force", Input::TendonForce(at), Unit::Newton, "Tension in the tendon");
        own.output("length", Output::TendonLength(at), Unit::Metre, "Length of the tendon's path");
    }

    fn add_solver(&mut self) {
        let mut own = self.group("solver");
        own.parameter("tolerance", Input::Tolerance, Unit::Metre, "Position error allowed in one internal time step");
        let about = "Largest unbalanced force, counting moments at a 25 mm arm";
        own.output("residual", Output::Residual, Unit::Newton, about);
        own.output("iterations", Output::Iterations, Unit::One, "Force evaluations that the last step took");
    }
}

const AXES: [&str; 3] = ["x", "y", "z"];
const WRENCH: [(&str, Unit); 6] = [
    ("fx", Unit::Newton),
    ("fy", Unit::Newton),
    ("fz", Unit::Newton),
    ("mx", Unit::NewtonMetre),
    ("my", Unit::NewtonMetre),
    ("mz", Unit::NewtonMetre),
];

/// The index and name of each coordinate that has variables, with the units of its value, rate and load.
fn named_coordinates(model: &CompiledModel) -> impl Iterator<Item = (usize, String, [Unit; 3])> {
    const ROTATION: [Unit; 3] = [Unit::Radian, Unit::RadianPerSecond, Unit::NewtonMetre];
    const TRANSLATION: [Unit; 3] = [Unit::Metre, Unit::MetrePerSecond, Unit::Newton];
    (0..model.coordinate_count()).filter_map(|at| {
        let joint = &model.moving_bodies()[at / 6].joint;
        let name = format!("{}{}", joint.prefix.as_ref()?, joint.kind.coordinate_names()[at % 6]);
        Some((at, name, if at % 6 < 3 { ROTATION } else { TRANSLATION }))
    })
}

/// Adds variables whose names share a prefix.
struct Group<'a> {
    table: &'a mut Variables,
    prefix: &'a str,
}

impl Group<'_> {
    fn parameter(&mut self, name: &str, input: Input, unit: Unit, about: &'static str) {
        self.add(name, Causality::Parameter, Place::Drive(input), unit, about);
    }

    fn tunable(&mut self, name: &str, input: Input, unit: Unit, about: &'static str) {
        self.add(name, Causality::Tunable, Place::Drive(input), unit, about);
    }

    fn input(&mut self, name: &str, input: Input, unit: Unit, about: &'static str) {
        self.add(name, Causality::Input, Place::Drive(input), unit, about);
    }

    fn output(&mut self, name: &str, output: Output, unit: Unit, about: &'static str) {
        self.add(name, Causality::Output, Place::State(output), unit, about);
    }

    fn add(&mut self, name: &str, causality: Causality, place: Place, unit: Unit, about: &'static str) {
        let name = if self.prefix.is_empty() { name.to_owned() } else { [self.prefix, name].join(".") };
        self.table.declared.push(Variable { name, description: about.into(), unit, causality });
        self.table.places.push(place);
    }
}
