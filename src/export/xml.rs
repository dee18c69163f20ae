//! `modelDescription.xml`, for both versions of FMI.

use std::io;

use quick_xml::events::{BytesDecl, BytesStart, Event};

use super::{Contents, GENERATOR, Listed, Version, number, printable};
use crate::runtime::{Causality, Coordinate, Input, Interface, Place, Unit};
use crate::table::units;

/// An XML element. Attribute values are escaped as they are added.
struct Element {
    tag: BytesStart<'static>,
    children: Vec<Element>,
}

impl Element {
    fn new(name: &'static str) -> Self {
        Self { tag: BytesStart::new(name), children: Vec::new() }
    }

    fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.tag.push_attribute((key, printable(&value.to_string()).as_str()));
        self
    }

    fn with_some(self, key: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |element, value| element.with(key, value))
    }

    fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    fn write(&self, writer: &mut quick_xml::Writer<Vec<u8>>) -> io::Result<()> {
        if self.children.is_empty() {
            return writer.write_event(Event::Empty(self.tag.borrow()));
        }
        writer.write_event(Event::Start(self.tag.borrow()))?;
        self.children.iter().try_for_each(|child| child.write(writer))?;
        writer.write_event(Event::End(self.tag.to_end()))
    }
}

pub(super) fn model_description(fmu: &Contents) -> io::Result<Vec<u8>> {
    // A structured name cannot have a part that starts with a digit.
    let mut parts = fmu.variables.iter().flat_map(|(_, variable)| variable.name.split('.'));
    let flat = fmu.has_flat_names || parts.any(|part| part.starts_with(|letter: char| letter.is_ascii_digit()));
    let root = Element::new("fmiModelDescription")
        .with("fmiVersion", fmu.version.number())
        .with("modelName", &fmu.model.name)
        .with(fmu.version.pick("guid", "instantiationToken"), fmu.token)
        .with("description", &fmu.model.description)
        .with("generationTool", GENERATOR)
        .with("variableNamingConvention", if flat { "flat" } else { "structured" })
        .with_some("numberOfEventIndicators", fmu.version.pick(Some(0), None))
        .holding([capabilities(fmu), unit_definitions(), log_categories(), experiment(fmu)])
        .holding([model_variables(fmu), model_structure(fmu)]);
    let mut writer = quick_xml::Writer::new_with_indent(Vec::new(), ' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    root.write(&mut writer)?;
    Ok([writer.into_inner(), vec![b'\n']].concat())
}

fn capabilities(fmu: &Contents) -> Element {
    let stepped = fmu.interface == Interface::CoSimulation;
    let flags: &[&str] = match fmu.version {
        Version::Two => &[
            "canNotUseMemoryManagementFunctions",
            "canGetAndSetFMUstate",
            "canSerializeFMUstate",
            "providesDirectionalDerivative",
        ],
        Version::Three => &["canGetAndSetFMUState", "canSerializeFMUState", "providesDirectionalDerivatives"],
    };
    let own = if stepped {
        Some("canHandleVariableCommunicationStepSize")
    } else {
        fmu.version.pick(None, Some("needsCompletedIntegratorStep"))
    };
    let element = Element::new(if stepped { "CoSimulation" } else { "ModelExchange" });
    flags
        .iter()
        .chain(&own)
        .fold(element.with("modelIdentifier", &fmu.identifier), |element, flag| element.with(flag, true))
}

fn unit_definitions() -> Element {
    let definitions = Unit::REAL.iter().map(|&(unit, powers)| {
        let powers = ["kg", "m", "s", "rad"].into_iter().zip(powers).filter(|(_, power)| *power != 0);
        let base = powers.fold(Element::new("BaseUnit"), |base, (key, power)| base.with(key, power));
        let shown = display(unit)
            .map(|(name, factor)| Element::new("DisplayUnit").with("name", name).with("factor", number(factor)));
        Element::new("Unit").with("name", unit.symbol()).holding([base]).holding(shown)
    });
    Element::new("UnitDefinitions").holding(definitions)
}

fn display(unit: Unit) -> Option<(&'static str, f64)> {
    Some(units::clinical(unit.symbol())).filter(|&(_, factor)| factor != 1.0)
}

fn log_categories() -> Element {
    let categories = [
        ("logStatusError", "Why a call failed"),
        ("logStatusDiscard", "Why a trial point has no solution, or a status is not available"),
        ("logStatusWarning", "Jumps, and calls that look mistaken"),
        ("logSolver", "Iterations and residual after each step"),
    ];
    let each = |(name, about)| Element::new("Category").with("name", name).with("description", about);
    Element::new("LogCategories").holding(categories.map(each))
}

fn experiment(fmu: &Contents) -> Element {
    let step = if fmu.start.is_on(Input::QUASI_STATIC) { 0.01 } else { 0.001 };
    Element::new("DefaultExperiment").with("startTime", 0).with("stopTime", 1).with("stepSize", step)
}

fn model_variables(fmu: &Contents) -> Element {
    // OpenModelica cannot import an FMI 2 variable named `time`; FMI 3 requires one.
    let time = Element::new("Float64").with("name", "time").with("valueReference", 0);
    let time = time.with("causality", "independent").with("variability", "continuous").with("unit", "s");
    let variables = fmu.variables.iter().map(|listed| variable(fmu, listed));
    Element::new("ModelVariables").holding(fmu.version.pick(None, Some(time))).holding(variables)
}

/// A variable's value reference.
fn reference(index: usize) -> usize {
    index + 1
}

fn variable(fmu: &Contents, &(index, ref variable): &Listed) -> Element {
    let (causality, variability) = match variable.causality {
        Causality::Parameter => ("parameter", "fixed"),
        Causality::Tunable => ("parameter", "tunable"),
        Causality::Input => ("input", "continuous"),
        Causality::Output => ("output", "continuous"),
    };
    let declared = |tag| {
        Element::new(tag)
            .with("name", &variable.name)
            .with("valueReference", reference(index))
            .with("description", &variable.description)
            .with("causality", causality)
            .with("variability", variability)
    };
    let start = fmu.start_of(index);
    let slot = fmu.model.layout.input(index).map(|input| &fmu.model.layout.slots[input.0]);
    let [min, max] = slot.map_or([None; 2], |slot| [slot.least, slot.most]);
    let typed = |element: Element| match variable.unit {
        Unit::Boolean => element.with_some("start", start.map(|value| value != 0.0)),
        unit => element
            .with("unit", unit.symbol())
            .with_some("displayUnit", display(unit).map(|(name, _)| name))
            .with_some("min", min.map(number))
            .with_some("max", max.map(number))
            .with_some("start", start.map(number)),
    };
    let tag = if variable.unit == Unit::Boolean { "Boolean" } else { fmu.version.pick("Real", "Float64") };
    match fmu.version {
        Version::Two => declared("ScalarVariable").holding([typed(Element::new(tag))]),
        Version::Three => typed(declared(tag)),
    }
}

/// What the model structure calls the variable at a place in the list.
fn key(fmu: &Contents, place: usize) -> usize {
    fmu.version.pick(place + 1, reference(fmu.variables[place].0))
}

fn model_structure(fmu: &Contents) -> Element {
    let outputs = || (0..fmu.variables.len()).filter(|&place| fmu.variables[place].1.causality == Causality::Output);
    let unknown = |tag, place| {
        Element::new(fmu.version.pick("Unknown", tag))
            .with(fmu.version.pick("index", "valueReference"), key(fmu, place))
    };
    let running = outputs().map(|place| unknown("Output", place).with_some("dependencies", dependencies(fmu, place)));
    let initial = outputs().map(|place| unknown("InitialUnknown", place));
    let structure = Element::new("ModelStructure");
    match fmu.version {
        // FMI 2's lists cannot be empty.
        Version::Two if outputs().next().is_none() => structure,
        Version::Two => structure
            .holding([Element::new("Outputs").holding(running), Element::new("InitialUnknowns").holding(initial)]),
        Version::Three => structure.holding(running).holding(initial),
    }
}

/// The inputs that the output at a place in the list follows at once; none stands for all of them.
fn dependencies(fmu: &Contents, output: usize) -> Option<String> {
    match (fmu.interface, fmu.model.layout.places[fmu.variables[output].0]) {
        (Interface::CoSimulation, _) => Some(String::new()),
        (Interface::ModelExchange, Place::Rate(at)) => {
            let is_its_input =
                |(index, _): &Listed| fmu.model.layout.input(*index) == Some(Coordinate(at).target_rate());
            let place = fmu.variables.iter().position(is_its_input);
            Some(place.map_or_else(String::new, |place| key(fmu, place).to_string()))
        }
        // Any coordinate may be freed during a run, and through the equilibrium every input then moves the rest.
        (Interface::ModelExchange, _) => None,
    }
}
