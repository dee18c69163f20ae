//! The resource file that an FMU's runtime loads, and the envelope that guards it and saved states.

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Error;
use crate::runtime::{CompiledModel, Drive, Interface};

/// Names the runtime's version and sources. It starts every sealed file, and the exporter looks for
/// it in the libraries of other platforms.
pub const BUILD: &str = concat!("jointfmu runtime ", env!("CARGO_PKG_VERSION"), "+", env!("JOINTFMU_SOURCES"), "\n");

/// A model with its start values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Package {
    pub interface: Interface,
    pub start: Drive,
    pub model: Arc<CompiledModel>,
    /// For each of the interface's variables, whether the model description has it.
    pub listed: Vec<bool>,
}

impl Package {
    /// The file's name in the FMU's `resources` folder.
    pub const FILE: &str = "model.bin";

    /// With every variable listed.
    pub fn new(interface: Interface, start: Drive, model: Arc<CompiledModel>) -> Self {
        Self { listed: vec![true; model.layout.variables(interface).len()], interface, start, model }
    }

    pub fn encode(&self) -> (Vec<u8>, Token) {
        seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<(Self, Token), Error> {
        unseal(bytes, "the model")
    }
}

/// Identifies a package. As text it is the GUID, or instantiation token, that ties the XML to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    checksum: u32,
    length: u64,
}

impl Token {
    fn of(payload: &[u8]) -> Self {
        Self { checksum: crc32fast::hash(payload), length: payload.len() as u64 }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sources = env!("JOINTFMU_SOURCES");
        let [a, b, c] = [0, 4, 8].map(|at| &sources[at..at + 4]);
        write!(out, "{{{:08x}-{a}-{b}-{c}-{:012x}}}", self.checksum, self.length)
    }
}

/// `BUILD`, the value, and the value's checksum.
pub fn seal(value: &impl Serialize) -> (Vec<u8>, Token) {
    let mut bytes = postcard::to_extend(value, Vec::from(BUILD)).expect("plain data always encodes");
    let token = Token::of(&bytes[BUILD.len()..]);
    bytes.extend(token.checksum.to_le_bytes());
    (bytes, token)
}

pub fn unseal<T: DeserializeOwned>(bytes: &[u8], what: &str) -> Result<(T, Token), Error> {
    let Some(sealed) = bytes.strip_prefix(BUILD.as_bytes()) else {
        return Err(Error::Invalid(format!("{what} is damaged, or was not written by {}", BUILD.trim_end())));
    };
    let open = || {
        let (payload, checksum) = sealed.split_last_chunk()?;
        let token = Some(Token::of(payload)).filter(|token| token.checksum == u32::from_le_bytes(*checksum))?;
        Some((postcard::from_bytes(payload).ok()?, token))
    };
    open().ok_or_else(|| Error::Invalid(format!("{what} is damaged or cut short")))
}
