//! Reading `modelDescription.xml`.

use anyhow::{Context, Result, bail, ensure};
use roxmltree::{Document, Node};

use crate::export::Version;
use crate::runtime::{Causality, Interface, Unit, Variable};

/// What an FMU says of itself.
pub struct Description {
    pub name: String,
    pub description: String,
    pub generator: String,
    pub version: Version,
    pub interface: Interface,
    /// Parameters, inputs and outputs. An index into them names a variable to a `Session`.
    pub variables: Vec<Variable>,
    /// Each variable's start value; none for an output.
    pub starts: Vec<Option<f64>>,
    pub(super) references: Vec<u32>,
    pub(super) identifier: String,
    pub(super) token: String,
}

impl Description {
    pub fn parse(text: &str) -> Result<Self> {
        let document = Document::parse(text)?;
        let root = document.root_element();
        let optional = |name| root.attribute(name).unwrap_or_default().to_owned();
        let generator = optional("generationTool");
        ensure!(generator.starts_with("jointfmu"), "this FMU was not exported by jointfmu");
        let version = match required(root, "fmiVersion")? {
            "2.0" => Version::Two,
            "3.0" => Version::Three,
            other => bail!("FMI {other} is not supported"),
        };
        let (interface, capabilities) = match child(root, "CoSimulation") {
            Ok(element) => (Interface::CoSimulation, element),
            Err(_) => (Interface::ModelExchange, child(root, "ModelExchange")?),
        };
        let identifier = required(capabilities, "modelIdentifier")?.to_owned();
        let is_name = identifier.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        ensure!(is_name, "the model identifier {identifier:?} is not a C identifier");
        let mut description = Self {
            name: optional("modelName"),
            description: optional("description"),
            token: optional(version.pick("guid", "instantiationToken")),
            variables: Vec::new(),
            starts: Vec::new(),
            references: Vec::new(),
            generator,
            version,
            interface,
            identifier,
        };
        for element in child(root, "ModelVariables")?.children().filter(Node::is_element) {
            let line = || format!("line {}", document.text_pos_at(element.range().start).row);
            description.add(element).with_context(line)?;
        }
        Ok(description)
    }

    fn add(&mut self, element: Node) -> Result<()> {
        let causality = match (element.attribute("causality"), element.attribute("variability")) {
            (Some("parameter"), Some("tunable")) => Causality::Tunable,
            (Some("parameter"), _) => Causality::Parameter,
            (Some("input"), _) => Causality::Input,
            (Some("output"), _) => Causality::Output,
            _ => return Ok(()),
        };
        let typed =
            self.version.pick(element.first_element_child(), Some(element)).context("a variable has no type")?;
        let unit = match (typed.has_tag_name("Boolean"), typed.attribute("unit").unwrap_or("1")) {
            (true, _) => Unit::Boolean,
            (_, symbol) => Unit::REAL
                .iter()
                .map(|own| own.0)
                .find(|unit| unit.symbol() == symbol)
                .with_context(|| format!("unknown unit {symbol:?}"))?,
        };
        let start = typed.attribute("start").map(|text| text.parse::<bool>().map(f64::from).or_else(|_| text.parse()));
        self.starts.push(start.transpose().context("the start value is not a number")?);
        self.references.push(required(element, "valueReference")?.parse().context("bad value reference")?);
        let description = element.attribute("description").unwrap_or_default().to_owned().into();
        self.variables.push(Variable { name: required(element, "name")?.into(), description, unit, causality });
        Ok(())
    }
}

fn required<'a>(element: Node<'a, '_>, name: &str) -> Result<&'a str> {
    element.attribute(name).with_context(|| format!("<{}> has no {name}", element.tag_name().name()))
}

fn child<'a, 'b>(parent: Node<'a, 'b>, name: &str) -> Result<Node<'a, 'b>> {
    parent.children().find(|node| node.has_tag_name(name)).with_context(|| format!("there is no <{name}>"))
}
