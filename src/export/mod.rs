//! Packing a compiled model into an FMU: the model description, the documentation page and the archive.

mod licences;
mod page;
mod platform;
mod selection;
mod xml;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

pub use platform::Platform;
use platform::Runtime;
use selection::Listed;

use crate::runtime::unit::{Package, Token};
use crate::runtime::{CompiledModel, Drive, Input, Interface};

/// A version of the FMI standard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Version {
    /// FMI 2.0
    #[default]
    #[value(name = "2", alias = "2.0")]
    Two,
    /// FMI 3.0
    #[value(name = "3", alias = "3.0")]
    Three,
}

impl Version {
    pub(crate) fn number(self) -> &'static str {
        self.pick("2.0", "3.0")
    }

    /// The first in FMI 2, the second in FMI 3.
    pub(crate) fn pick<T>(self, two: T, three: T) -> T {
        if self == Self::Two { two } else { three }
    }
}

impl Interface {
    pub(crate) fn words(self) -> &'static str {
        if self == Self::CoSimulation { "co-simulation" } else { "Model Exchange" }
    }
}

/// Which FMU to make of a model.
#[derive(Clone, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct Options {
    /// The version of the FMI standard
    #[arg(long = "fmi", value_name = "FMI", value_enum, default_value_t)]
    pub version: Version,
    /// How the host runs the joint
    #[arg(long, value_enum, default_value_t)]
    pub interface: Interface,
    /// Add another platform's runtime library, from the same release; may be repeated
    #[arg(long = "runtime", value_name = "FILE")]
    pub runtimes: Vec<PathBuf>,
    /// List only the variables that match, as in 'tibia.wrench.*'; may be repeated. The rest keep their start values
    #[arg(long, value_name = "GLOB")]
    pub only: Vec<String>,
    /// Write _ for . in the variables' names
    #[arg(long)]
    pub flat_names: bool,
}

/// The runtime libraries that came with a Python wheel. Every FMU gets those that `--runtime` does not replace.
pub static BUNDLED: std::sync::OnceLock<Vec<PathBuf>> = std::sync::OnceLock::new();

/// An FMU's files by their paths in the archive.
type Files = BTreeMap<String, Vec<u8>>;

/// What the model description and the documentation page are written from.
struct Contents<'a> {
    model: &'a CompiledModel,
    start: &'a Drive,
    variables: &'a [Listed],
    has_flat_names: bool,
    identifier: String,
    token: Token,
    version: Version,
    interface: Interface,
}

const GENERATOR: &str = concat!("jointfmu ", env!("CARGO_PKG_VERSION"));

impl Contents<'_> {
    /// The start value of a parameter or an input.
    fn start_of(&self, variable: usize) -> Option<f64> {
        self.model.layout.input(variable).map(|input| self.start[input])
    }
}

/// The bytes of a package's FMU.
pub fn fmu(mut package: Package, options: &Options) -> Result<Vec<u8>> {
    let variables = &selection::select(package.model.layout.variables(package.interface), options)?;
    package.listed.fill(false);
    variables.iter().for_each(|&(index, _)| package.listed[index] = true);
    let (&Package { interface, ref start, ref model, .. }, version) = (&package, options.version);
    // The runtime's guard against OpenModelica's garbled Booleans relies on this.
    let settles = start.is_on(Input::START_SETTLED) || interface == Interface::CoSimulation;
    ensure!(settles, "start_settled cannot be false in Model Exchange, which is always in equilibrium");
    let (package, token) = package.encode();
    let (identifier, has_flat_names) = (identifier(&model.name), options.flat_names);
    let contents = Contents { model, start, variables, has_flat_names, identifier, token, version, interface };
    let mut files = Files::from([
        ("modelDescription.xml".into(), xml::model_description(&contents)?),
        ("documentation/index.html".into(), page::documentation(&contents).into_bytes()),
        (format!("resources/{}", Package::FILE), package),
    ]);
    files.extend(licences::files(&model.credit));
    files.extend(libraries(options, &contents.identifier)?);
    archive(&files)
}

fn libraries(options: &Options, identifier: &str) -> Result<Files> {
    let place = |runtime: &Runtime| runtime.platform.library_path(options.version, identifier);
    let read =
        |path: &PathBuf| Runtime::new(crate::files::bytes(path, 1 << 28)?).with_context(|| path.display().to_string());
    let mut runtimes = BTreeMap::new();
    for path in &options.runtimes {
        let runtime = read(path)?;
        let place = place(&runtime);
        ensure!(
            !runtimes.contains_key(&place),
            "{}: an earlier --runtime already is the FMU's {place}",
            path.display()
        );
        runtimes.insert(place, runtime);
    }
    for path in BUNDLED.get().into_iter().flatten() {
        let runtime = read(path)?;
        runtimes.entry(place(&runtime)).or_insert(runtime);
    }
    // One that was given for this platform replaces the built-in one.
    let own = Runtime::built_in()?;
    runtimes.entry(place(&own)).or_insert(own);
    let mut files: Files = runtimes.iter().map(|(place, runtime)| (place.clone(), runtime.library.to_vec())).collect();
    for runtime in runtimes.values() {
        if let Some(spare) = runtime.platform.spare_path(options.version, identifier) {
            files.entry(spare).or_insert_with(|| runtime.library.to_vec());
        }
    }
    Ok(files)
}

/// Zips files with nothing of the time or the machine, so that equal files give equal bytes.
fn archive(files: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        ensure!(bytes.len() < 1 << 30, "{path} would take over 1 GiB; give the surfaces a coarser spacing");
        zip.start_file(path, options.unix_permissions(if path.starts_with("binaries/") { 0o755 } else { 0o644 }))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A model's name as a C identifier that is also a legal file name everywhere.
pub fn identifier(name: &str) -> String {
    let letters = name.chars().take(64).map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' });
    let plain: String = letters.collect();
    let stem = plain.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_ascii_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str());
    let starts_well = plain.starts_with(|letter: char| letter.is_ascii_alphabetic());
    if starts_well && !is_windows_device { plain } else { format!("joint_{plain}") }
}

/// Free text without the characters that XML cannot hold.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ")
}

/// The shortest text that reads back as the same number.
fn number(value: f64) -> String {
    let text = format!("{:?}", value + 0.0);
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}
