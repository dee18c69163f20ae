//! A joint ready to run: immutable, in SI units, with each shape in the frame of its body.

use serde::{Deserialize, Serialize};

use super::bodies::{Body, BodyId, Coordinate, JointKind, Kinematics, Part, Side};
use super::elements::{Contact, Element, External, Kind, Ligament, Path, Pose, Shapes, Tendon};
use super::geometry::Frame;
use super::layout::{AXES, Causality, Drive, Input, Layout, Place, Reading, Refusal, Role, Slot, Unit, WRENCH};

/// Everything that the runtime knows of a joint.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CompiledModel {
    pub name: String,
    pub description: String,
    /// Whose anatomy it is, and on what terms.
    pub credit: String,
    pub side: Side,
    /// The ground, then the main joint's distal body, then the other moving bodies.
    pub bodies: Vec<Body>,
    /// The proximal body, and every other that is fixed or fused.
    pub parts: Vec<Part>,
    pub shapes: Shapes,
    pub elements: Vec<Element>,
    pub layout: Layout,
    /// Where the tissues' wrench on each moving body is read.
    pub wrenches: Vec<Reading>,
}

impl CompiledModel {
    /// Bodies with nothing between them. A knee starts with its flexion held at zero.
    pub fn new(bodies: Vec<Body>) -> Self {
        let mut model = Self { bodies, ..Self::default() };
        model.declare_settings();
        Coordinate::all(model.coordinate_count()).for_each(|coordinate| model.declare_coordinate(coordinate));
        let cursor = model.layout.cursor;
        model.declare_solver();
        model.layout.cursor = cursor;
        for index in 0..model.moving_bodies().len() {
            let name = &model.moving_bodies()[index].name.clone();
            model.add(|layout| External::declare(layout, name, index));
            let mut wrench = model.layout.group(format!("{name}.wrench"));
            let about = "Ligaments plus contact on the body, at its origin and in its frame";
            model.wrenches.push(WRENCH.map(|(name, unit)| wrench.output((name, unit, about)))[0]);
            model.add(|layout| Pose::declare(layout, name, BodyId::moving(index).into()));
        }
        model
    }

    /// Adds the element that `declare` makes, as the owner of the values that it declares.
    pub fn add<T: Into<Element>>(&mut self, declare: impl FnOnce(&mut Layout) -> T) {
        self.layout.owner = Some(self.elements.len());
        self.elements.push(declare(&mut self.layout).into());
        self.layout.owner = None;
    }

    fn declare_settings(&mut self) {
        let (is_static, fixed) = (f64::from(self.kind() != JointKind::Wrist), Causality::Parameter);
        let mut top = self.layout.group("");
        let about = "Co-simulation: equilibrium at each step, with no damping; or else dynamics";
        top.settable(fixed, ("quasi_static", Unit::Boolean, about), is_static, Slot::of(Role::Switch));
        let about = "Co-simulation: dynamics start from equilibrium; or else at rest in the reference pose";
        top.settable(fixed, ("start_settled", Unit::Boolean, about), 1.0, Slot::of(Role::Switch));
        for axis in AXES {
            let label = (axis, Unit::MetrePerSecondSquared, "Acceleration of gravity, in the proximal frame");
            let slot = Slot { is_sided: axis == "z", ..Slot::of(Role::Load) };
            self.layout.group("gravity").settable(fixed, label, 0.0, slot);
        }
        assert_eq!(self.layout.hidden(2e-6, Slot::above(0.0)), Input::TOLERANCE);
    }

    fn declare_coordinate(&mut self, at: Coordinate) {
        let is_held = at == Coordinate::FLEXION && self.kind() == JointKind::Knee;
        let target = if at == Coordinate::FLEXION { 0.0 } else { self.body_of(at).reference[at.axis() as usize] };
        assert_eq!(self.layout.hidden(f64::from(is_held), Slot::of(Role::Switch)), at.prescribed());
        for (start, role) in [(target, Role::Setting), (0.0, Role::Load), (0.0, Role::Load)] {
            self.layout.hidden(start, Slot::of(role));
        }
        let Some(name) = self.coordinate_name(at) else { return };
        let (mut own, [unit, rate, load, _]) = (self.layout.group(name), at.units());
        let about = "The coordinate follows its target, or is free";
        own.publish(Causality::Tunable, ("prescribed", Unit::Boolean, about), Place::Drive(at.prescribed()));
        let about = "Value of a prescribed coordinate at the end of the step";
        own.publish(Causality::Input, ("target", unit, about), Place::Drive(at.target()));
        let about = "Generalised force on the coordinate: power = load * rate";
        own.publish(Causality::Input, ("load", load, about), Place::Drive(at.load()));
        let about = "Joint coordinate, positive in the direction that it names";
        own.publish(Causality::Output, ("value", unit, about), Place::Value(at.0));
        own.publish(Causality::Output, ("rate", rate, "Rate of the coordinate"), Place::Rate(at.0));
        let about = "Generalised force that holds the target; zero when free";
        own.publish(Causality::Output, ("reaction", load, about), Place::Reaction(at.0));
    }

    /// The variables that end the list.
    fn declare_solver(&mut self) {
        let mut own = self.layout.group("solver");
        let about = "Position error allowed in one internal time step";
        own.publish(Causality::Parameter, ("tolerance", Unit::Metre, about), Place::Drive(Input::TOLERANCE));
        let about = "Co-simulation: directional derivatives are those of the last step; or else of the equilibrium";
        let label = ("step_derivatives", Unit::Boolean, about);
        let step_derivatives = own.settable(Causality::Parameter, label, 0.0, Slot::of(Role::Switch));
        let about = "Largest unbalanced force, counting moments at a 25 mm arm";
        own.publish(Causality::Output, ("residual", Unit::Newton, about), Place::Residual);
        let about = "Force evaluations that the last step took";
        own.publish(Causality::Output, ("iterations", Unit::One, about), Place::Iterations);
        let about = "How often the joint has jumped to a distant equilibrium since the start";
        own.publish(Causality::Output, ("jumps", Unit::One, about), Place::Jumps);
        self.layout.step_derivatives = Some(step_derivatives);
        for at in Coordinate::all(self.coordinate_count()) {
            let Some(name) = self.coordinate_name(at) else { continue };
            let label = ("target_rate", at.units()[1], "Rate of a prescribed coordinate, for damping");
            self.layout.group(name).publish(Causality::Input, label, Place::Drive(at.target_rate()));
            self.layout.exchange_only += 1;
        }
    }

    /// The main joint's.
    pub fn kind(&self) -> JointKind {
        self.moving_bodies()[0].joint.kind
    }

    pub fn moving_bodies(&self) -> &[Body] {
        &self.bodies[1..]
    }

    pub fn body_of(&self, coordinate: Coordinate) -> &Body {
        &self.moving_bodies()[coordinate.body()]
    }

    pub fn coordinate_count(&self) -> usize {
        Coordinate::of(self.moving_bodies().len(), super::Axis::Flexion).0
    }

    /// What a coordinate's variables start with; none if no joint names its body.
    pub fn coordinate_name(&self, at: Coordinate) -> Option<String> {
        let joint = &self.body_of(at).joint;
        Some(format!("{}{}", joint.prefix.as_ref()?, joint.kind.coordinate_names()[at.axis() as usize]))
    }

    /// All coordinates in the reference pose.
    pub fn reference(&self) -> Vec<f64> {
        self.moving_bodies().iter().flat_map(|body| body.reference.iter().copied()).collect()
    }

    /// [`Kinematics::poses`] at these coordinates.
    pub fn poses(&self, drive: &Drive, coordinates: &[f64]) -> Vec<Frame> {
        let mut kinematics = Kinematics::new(&self.bodies, &self.parts);
        kinematics.update(&self.bodies, &self.parts, drive, [coordinates; 2]);
        kinematics.poses
    }

    /// The same in the reference pose, with no part placed. Reference lengths are taken there.
    pub fn reference_poses(&self) -> Vec<Frame> {
        self.poses(&Drive(vec![0.0; self.layout.slots.len()]), &self.reference())
    }

    /// The elements of one kind, in order.
    pub fn each<'a, T: Kind + 'a>(&'a self) -> impl Iterator<Item = &'a T> + Clone {
        self.elements.iter().filter_map(T::of)
    }

    pub fn ligaments(&self) -> impl Iterator<Item = &Ligament> + Clone {
        self.each()
    }

    pub fn contacts(&self) -> impl Iterator<Item = &Contact> + Clone {
        self.each()
    }

    pub fn tendons(&self) -> impl Iterator<Item = &Tendon> + Clone {
        self.each()
    }

    /// Every fibre's path in order, then every tendon's.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let fibres = self.ligaments().flat_map(|ligament| &ligament.fibres).map(|fibre| &fibre.path);
        fibres.chain(self.tendons().map(|tendon| &tendon.path))
    }

    /// Checks the rules that tie several values, and so must wait until all are set.
    pub fn check(&self, drive: &Drive) -> Result<(), Refusal> {
        self.elements.iter().try_for_each(|element| element.law().check(drive))
    }
}
