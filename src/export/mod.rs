//! Packing a compiled model into an FMU: the model description, the documentation page and the archive.

mod page;
mod platform;
mod settings;
mod xml;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::{Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

pub use platform::{Platform, Runtime};
pub use settings::{find, settings, start_values};

use crate::mechanics::{CompiledModel, Drive};
use crate::unit::{Interface, Package, Token, Variables};

/// A version of the FMI standard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Version {
    #[default]
    #[value(name = "2", alias = "2.0")]
    Two,
    #[value(name = "3", alias = "3.0")]
    Three,
}

impl Version {
    pub fn number(self) -> &'static str {
        self.pick("2.0", "3.0")
    }

    /// The first in FMI 2, the second in FMI 3.
    pub fn pick<T>(self, two: T, three: T) -> T {
        if self == Self::Two { two } else { three }
    }
}

/// Which FMU to make of a model.
#[derive(Default)]
pub struct Options {
    pub version: Version,
    pub interface: Interface,
    /// Libraries of other platforms. One for this platform replaces the built-in one.
    pub runtimes: Vec<Runtime>,
}

/// An FMU's files by their paths in the archive.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What the model description and the documentation page are written from.
struct Contents<'a> {
    model: &'a CompiledModel,
    start: &'a Drive,
    variables: Variables,
    identifier: String,
    token: Token,
    version: Version,
    interface: Interface,
}

const GENERATOR: &str = concat!("jointfmu ", env!("CARGO_PKG_VERSION"));

/// The files of the FMU that starts from `start`.
pub fn files(model: &CompiledModel, start: &Drive, options: &Options) -> Result<Files> {
    let &Options { version, interface, .. } = options;
    let variables = Variables::new(model, interface);
    variables.check(start)?;
    check_names(&variables)?;
    // The runtime's guard against OpenModelica's garbled Booleans relies on this.
    let settles = start.start_settled || interface == Interface::CoSimulation;
    ensure!(settles, "start_settled cannot be false in Model Exchange, which is always in equilibrium");
    let (package, token) = Package::encode(interface, start, model);
    let contents = Contents { model, start, variables, identifier: identifier(&model.name), token, version, interface };
    let mut files = Files::from([
        ("modelDescription.xml".into(), xml::model_description(&contents)?),
        ("documentation/index.html".into(), page::documentation(&contents).into_bytes()),
        (format!("resources/{}", Package::FILE), package),
    ]);
    for runtime in std::iter::once(&Runtime::built_in()?).chain(&options.runtimes) {
        files.insert(runtime.platform.library_path(version, &contents.identifier), runtime.library.to_vec());
    }
    Ok(files)
}

/// Zips files with nothing of the time or the machine, so that equal files give equal bytes.
pub fn archive(files: &Files) -> Result<Vec<u8>> {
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

fn check_names(variables: &Variables) -> Result<()> {
    let mut flattened = BTreeMap::new();
    for variable in variables.iter() {
        if let Some(other) = flattened.insert(variable.name.replace('.', "_"), &variable.name) {
            bail!("the variables {other} and {} would clash in hosts that turn dots into underscores", variable.name);
        }
    }
    Ok(())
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
