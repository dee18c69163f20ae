//! Places in a model file, so that a message can give the line.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};
use indexmap::IndexMap;

use super::Source;

/// A table or a key of a model file. The items of a list are keyed by their numbers, from 1.
#[derive(Clone)]
pub struct Place<'a> {
    source: &'a Source,
    keys: Vec<String>,
}

impl<'a> Place<'a> {
    pub fn root(source: &'a Source) -> Self {
        Self { source, keys: Vec::new() }
    }

    /// The table `[kind.name]`.
    pub fn of(source: &'a Source, kind: &str, name: &str) -> Self {
        Self::root(source).key(kind).key(name)
    }

    pub fn key(&self, key: &str) -> Self {
        Self { source: self.source, keys: self.keys.iter().cloned().chain([key.to_owned()]).collect() }
    }

    /// The line of the key, or else of the nearest table around it.
    fn line(&self) -> Option<usize> {
        let document = toml_edit::Document::parse(&self.source.text).ok()?;
        let (mut item, mut span) = (document.as_item(), None);
        for key in &self.keys {
            let keyed = item.as_table_like().and_then(|table| table.get_key_value(key));
            let numbered = || item.get(key.parse::<usize>().ok()?.checked_sub(1)?).map(|inner| (inner.span(), inner));
            let Some((own, inner)) = keyed.map(|(key, inner)| (key.span(), inner)).or_else(numbered) else { break };
            (item, span) = (inner, own.or(span));
        }
        Some(line_at(&self.source.text, span?.start))
    }

    /// `file:line: dotted.key: message`.
    pub fn say(&self, message: impl Display) -> String {
        let line = self.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}: {message:#}", self.source.label, self.keys.join("."))
    }

    pub fn error(&self, message: impl Display) -> Error {
        anyhow!(self.say(message))
    }

    pub fn require(&self, holds: bool, message: impl Display) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(message)) }
    }

    pub fn positive(&self, key: &str, value: f64) -> Result<f64> {
        self.key(key).require(value > 0.0, format_args!("must be positive, not {value}")).map(|()| value)
    }

    pub fn not_negative(&self, key: &str, value: f64) -> Result<f64> {
        self.key(key).require(value >= 0.0, format_args!("must be zero or more, not {value}")).map(|()| value)
    }

    /// The index of `name` among the model's things of one kind.
    pub fn find<T>(&self, kind: &str, name: &str, among: &IndexMap<String, T>) -> Result<usize> {
        let missing = || self.error(format!("there is no {kind} `{name}`{}", suggestion(name, among.keys())));
        among.get_index_of(name).ok_or_else(missing)
    }

    /// Requires that exactly one of some keys is given.
    pub fn one_of(&self, keys: &[(&str, bool)]) -> Result<()> {
        let list = |all: bool| {
            keys.iter().filter(|(_, given)| all || *given).map(|(key, _)| format!("`{key}`")).collect::<Vec<_>>()
        };
        match list(false).len() {
            0 => Err(self.error(format!("needs one of {}", list(true).join(", ")))),
            1 => Ok(()),
            _ => Err(self.error(format!("has {}; give only one", list(false).join(" and ")))),
        }
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The end of a message about an unknown name: the likely one, or else the choices.
pub fn suggestion(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const LISTED: usize = 20;
    let known: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
    let likeness = |known: &str| strsim::jaro_winkler(&name.to_lowercase(), &known.to_lowercase());
    match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        None => String::new(),
        Some(best) if likeness(best) > 0.8 => format!("; did you mean `{best}`?"),
        Some(_) if known.len() > LISTED => format!("; the choices include {}", known[..LISTED].join(", ")),
        Some(_) => format!("; the choices are {}", known.join(", ")),
    }
}
