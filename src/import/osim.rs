//! The components and properties of an OpenSim 4 model file.

use anyhow::{Error, Result, anyhow};
use roxmltree::Node;

use crate::geometry::{Frame, Mat3, Vec3};

/// An element of the file.
#[derive(Clone, Copy, PartialEq)]
pub struct Component<'a> {
    pub node: Node<'a, 'a>,
    /// What messages call the file.
    pub label: &'a str,
}

/// OpenSim's text as XML: it writes `::` in tags, and reads a bare `&`.
pub fn strict(text: &str) -> String {
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    let is_entity =
        |rest: &str| ["amp;", "lt;", "gt;", "quot;", "apos;", "#"].iter().any(|name| rest.starts_with(name));
    parts.fold(first, |text, rest| text + if is_entity(rest) { "&" } else { "&amp;" } + rest).replace("::", "__")
}

/// The rotation of OpenSim's body-fixed x, y, z angles.
pub fn euler(angles: &Vec3) -> Mat3 {
    (0..3).map(|axis| nalgebra::Rotation3::new(Vec3::ith(axis, angles[axis])).into_inner()).product()
}

impl<'a> Component<'a> {
    pub fn kind(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn name(self) -> &'a str {
        self.node.attribute("name").unwrap_or_default()
    }

    pub fn error(self, message: impl std::fmt::Display) -> Error {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        anyhow!("{}:{line}: {} {}: {message:#}", self.label, self.kind(), self.name())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.children().find(|child| child.kind() == tag)
    }

    /// The elements around this one, from the inside out.
    pub fn owners(self) -> impl Iterator<Item = Self> {
        self.node.ancestors().skip(1).filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// Every element within this one, leaving out the model's `defaults`.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let children = self.children().filter(|child| child.kind() != "defaults");
        children
            .flat_map(|child| child.node.descendants())
            .filter(Node::is_element)
            .map(move |node| Self { node, ..self })
    }

    /// The objects of a set such as `ForceSet`.
    pub fn members(self, set: &str) -> Vec<Self> {
        self.child(set).and_then(|set| set.child("objects")).into_iter().flat_map(Self::children).collect()
    }

    /// A property, from the component or else from the model's `defaults`. An empty one is absent.
    pub fn text(self, property: &str) -> Option<&'a str> {
        let default = || self.owners().find_map(|owner| owner.child("defaults"))?.child(self.kind())?.child(property);
        let texts = self.child(property).or_else(default)?.node.children().filter(Node::is_text);
        texts.filter_map(|text| text.text()).map(str::trim).find(|text| !text.is_empty())
    }

    pub fn flag(self, property: &str, default: bool) -> bool {
        self.text(property).map_or(default, |text| text.eq_ignore_ascii_case("true") || text == "1")
    }

    pub fn list(self, property: &str) -> Result<Vec<f64>> {
        let number = |word: &str| {
            let number = word.parse().ok().filter(|number: &f64| number.abs() < 1e12);
            number.ok_or_else(|| self.error(format!("<{property}> holds {word:?}, which is not a usable number")))
        };
        self.text(property).unwrap_or_default().split_whitespace().map(number).collect()
    }

    /// A property of so many numbers. Without a `default` it must be given.
    pub fn numbers<const N: usize>(self, property: &str, default: Option<[f64; N]>) -> Result<[f64; N]> {
        let list = self.list(property)?;
        let numbers = if list.is_empty() { default } else { list.try_into().ok() };
        numbers.ok_or_else(|| self.error(format!("<{property}> needs {N} number{}", if N == 1 { "" } else { "s" })))
    }

    pub fn number(self, property: &str, default: Option<f64>) -> Result<f64> {
        Ok(self.numbers(property, default.map(|default| [default]))?[0])
    }

    /// A vector that defaults to zero.
    pub fn vector(self, property: &str) -> Result<Vec3> {
        self.numbers(property, Some([0.0; 3])).map(Vec3::from)
    }

    /// `parent_from_child`, from the properties that hold its angles and its origin.
    pub fn offset(self, angles: &str, origin: &str) -> Result<Frame> {
        Ok(Frame { rotation: euler(&self.vector(angles)?), origin: self.vector(origin)? })
    }

    /// The one of `candidates` that a socket is connected to.
    pub fn socket(self, socket: &str, candidates: &[Self]) -> Result<Self> {
        let path = self.text(&format!("socket_{socket}")).or(self.text(&format!("socket_{socket}_connectee_name")));
        let path = path.ok_or_else(|| self.error(format!("<socket_{socket}> is missing")))?;
        let names: Vec<_> = path.split('/').filter(|name| !["", ".", ".."].contains(name)).collect();
        let found = match names.split_last() {
            None => self.owners().find(|owner| candidates.contains(owner)),
            // Joints reuse the names of their offset frames: prefer the path's owners, then the nearest.
            Some((name, above)) => {
                candidates.iter().copied().filter(|found| found.name() == *name).max_by_key(|found| {
                    let named = found.owners().filter(|owner| above.contains(&owner.name())).count();
                    (
                        named,
                        found.owners().filter(|&owner| owner == self || self.owners().any(|own| own == owner)).count(),
                    )
                })
            }
        };
        found.ok_or_else(|| self.error(format!("<socket_{socket}> leads to {path}, which is not in the model")))
    }
}
