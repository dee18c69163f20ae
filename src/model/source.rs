//! A model file's text and what it says.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use indexmap::IndexMap;

use super::fuse::Seat;
use super::place::{Place, line_at, suggestion};
use super::replaced;
use super::schema::{ModelFile, Surface};
use crate::files;

/// The version of the model file that this program reads.
pub const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 16 << 20;
const BUILT_IN: &[(&str, &str)] = &[
    ("whole-knee", include_str!("../../models/whole-knee.toml")),
    ("knee", include_str!("../../models/knee.toml")),
    ("wrist", include_str!("../../models/wrist.toml")),
];

#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call the file.
    pub label: String,
    pub text: String,
    /// The file that was read, if any.
    origin: Option<PathBuf>,
    /// The folder that the file's paths start from.
    pub folder: PathBuf,
    /// [`Source::compile`] reads this, so a study may change it first.
    pub file: ModelFile,
    /// Multiplies every length of the file, to suit a larger or a smaller subject.
    pub scale: f64,
    /// The bodies that [`Source::without`] has taken out of `file`.
    pub(super) removed: Vec<String>,
    /// Their surfaces, which a contact may still name as its `mould`.
    pub(super) removed_surfaces: IndexMap<String, Surface>,
    /// The groups that [`Source::fused`] has made one, and where each body that it moved now lies.
    pub(super) fused: Vec<String>,
    pub(super) seats: IndexMap<String, Seat>,
    /// About its tables. Compiling passes them on.
    pub(super) warnings: Vec<String>,
}

impl Source {
    /// Reads a built-in model by its name, a model file, or the `model.toml` in a folder.
    pub fn load(given: impl AsRef<Path>) -> Result<Self> {
        let (given, spec) = (given.as_ref(), &*given.as_ref().to_string_lossy());
        if let Some((name, text)) = BUILT_IN.iter().find(|(name, _)| *name == spec) {
            return Self::parse(text, name, Path::new(""));
        }
        if spec == replaced::NAME {
            return Self::parse(&replaced::text(&Self::load("knee")?.text), spec, Path::new(""));
        }
        let path = if given.is_dir() { given.join("model.toml") } else { given.into() };
        if !path.exists() && !spec.contains(['.', '/', '\\']) {
            let names = BUILT_IN.iter().map(|own| own.0).chain([replaced::NAME]);
            bail!("{spec}: no such model file or built-in model{}", suggestion(spec, names));
        }
        match &*files::ending(&path) {
            "osim" => bail!("{spec}: this is an OpenSim model; convert it with `jointfmu import`"),
            "fmu" => bail!("{spec}: this is an FMU, and a model file is needed here"),
            "csv" | "sto" | "mot" => {
                bail!("{spec}: this is a table; name a model here, such as `knee`, and give the table as an option")
            }
            "stl" | "ply" | "obj" | "vtp" | "inp" => {
                bail!("{spec}: this is a mesh; name it in a model file, such as the one that `jointfmu new` writes")
            }
            _ => {}
        }
        let bytes = files::bytes(&path, MAX_BYTES)?;
        let source =
            Self::parse(&files::text(&bytes), &path.display().to_string(), path.parent().unwrap_or(Path::new("")))?;
        Ok(Self { origin: Some(path), ..source })
    }

    pub fn parse(text: &str, label: &str, folder: &Path) -> Result<Self> {
        let explain = |error| explain(&error, text, label);
        let table: toml::Table = toml::from_str(text).map_err(explain)?;
        // A later format may have keys that this one would call misspelt.
        if let Some(format) = table.get("format").and_then(toml::Value::as_integer) {
            ensure!(format == i64::from(FORMAT), "{label}: format = {format}, but this jointfmu reads format {FORMAT}");
        }
        let file = toml::from_str(text).map_err(explain)?;
        let mut source = Self {
            label: label.into(),
            text: text.into(),
            origin: None,
            folder: folder.into(),
            file,
            scale: 1.0,
            removed: Vec::new(),
            removed_surfaces: IndexMap::new(),
            fused: Vec::new(),
            seats: IndexMap::new(),
            warnings: Vec::new(),
        };
        let (written, kept) = (table.into(), toml::Value::try_from(&source.file)?);
        check_values(&written, Some(&kept), &Place::root(&source))?;
        source.read_insertions()?;
        Ok(source)
    }

    /// The model file and every file that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let meshes = self.file.surface.values().flat_map(|surface| [&surface.mesh, &surface.bone]);
        let named = meshes.chain(self.file.ligament.values().map(|ligament| &ligament.table)).flatten();
        self.origin.iter().cloned().chain(named.map(|name| self.path(name))).collect()
    }

    /// Where a file that the model names is. Windows' separators work everywhere.
    pub fn path(&self, named: &str) -> PathBuf {
        self.folder.join(named.replace('\\', "/"))
    }
}

/// Refuses `nan`, `inf` and magnitudes that would overflow further on, and the surplus items of a
/// list, which the parser drops. `kept` is what it made of `written`.
fn check_values(written: &toml::Value, kept: Option<&toml::Value>, place: &Place) -> Result<()> {
    let check = |number: f64| place.require(number.abs() < 1e12, format_args!("{number:e} is not a usable number"));
    match written {
        toml::Value::Float(number) => check(*number),
        toml::Value::Integer(number) => check(*number as f64),
        toml::Value::Array(items) => {
            let (given, wanted) = (items.len(), kept.and_then(toml::Value::as_array).map_or(items.len(), Vec::len));
            place.require(given == wanted, format_args!("a list has {given} items where {wanted} are expected"))?;
            (0..given).try_for_each(|at| check_values(&items[at], kept.and_then(|kept| kept.get(at)), place))
        }
        toml::Value::Table(table) => table
            .iter()
            .try_for_each(|(key, item)| check_values(item, kept.and_then(|kept| kept.get(key)), &place.key(key))),
        _ => Ok(()),
    }
}

/// Puts the parser's message in the user's terms.
fn explain(error: &toml::de::Error, text: &str, label: &str) -> Error {
    let message = error.message().trim();
    let span = error.span().filter(|span| span.end > 0);
    let line = span.map(|span| line_at(text, span.start));
    let at = line.map_or_else(|| label.to_owned(), |line| format!("{label}:{line}"));
    let content = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default().trim();
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
        [key, ref known @ ..] if message.starts_with("unknown field") => {
            anyhow!("{at}: unknown key `{key}`{}", suggestion(key, known))
        }
        [word, ref known @ ..] if message.starts_with("unknown variant") => {
            anyhow!("{at}: unknown value `{word}`{}", suggestion(word, known))
        }
        [key] if message.starts_with("missing field") && content.starts_with('[') => {
            anyhow!("{at}: {} needs the key `{key}`", content.split('#').next().unwrap_or_default().trim())
        }
        [key] if message.starts_with("missing field") => anyhow!("{at}: the key `{key}` is missing"),
        _ => {
            let plain =
                [("f64", "a number"), ("u32", "a whole number"), ("a sequence", "a list"), ("sequence", "list")];
            let message = plain.iter().fold(message.to_owned(), |message, (from, to)| message.replace(from, to));
            let excerpt: String = content.chars().filter(|letter| !letter.is_control()).take(80).collect();
            anyhow!("{at}: {message}{}, in: {excerpt}", hint(content))
        }
    }
}

/// The usual causes of a line that is not TOML.
fn hint(line: &str) -> &'static str {
    let value = line.split('#').next().unwrap_or_default().split_once('=').map_or("", |(_, value)| value.trim());
    if value.starts_with('"') && value.contains('\\') {
        " (write a path with / or in 'single quotes')"
    } else if value.contains(['“', '”', '‘', '’']) {
        " (use straight quotes)"
    } else if line.contains(|letter: char| !letter.is_ascii() && letter.is_whitespace() || letter == '\u{200b}') {
        " (the line has a no-break or invisible space; type it again)"
    } else if value.contains('−') {
        " (write a minus as a hyphen)"
    } else if value.contains(',') && value.replacen(',', ".", 1).parse::<f64>().is_ok() {
        " (use a decimal point)"
    } else {
        ""
    }
}
