//! Runtime libraries: the built-in one, those of other platforms, and where each goes in an FMU.

use std::borrow::Cow;
use std::env::consts::{ARCH, OS};
use std::fmt;

use anyhow::{Context, Result, bail, ensure};

use super::Version;
use crate::runtime::unit::BUILD;

/// An operating system and a processor, spelt as `std::env::consts` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    system: &'static str,
    processor: &'static str,
}

impl fmt::Display for Platform {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.processor, if self.system == "macos" { "darwin" } else { self.system })
    }
}

impl Platform {
    pub const NATIVE: Self = Self { system: OS, processor: ARCH };

    /// The path of this platform's library in an FMU.
    pub fn library_path(self, version: Version, identifier: &str) -> String {
        let folder = match (version, self.system, self.processor) {
            (Version::Two, "windows", "x86_64") => "win64".into(),
            (Version::Two, "linux", "x86_64") => "linux64".into(),
            (Version::Two, "macos", "x86_64") => "darwin64".into(),
            _ => self.to_string(),
        };
        let extension = match self.system {
            "windows" => "dll",
            "macos" => "dylib",
            _ => "so",
        };
        format!("binaries/{folder}/{identifier}.{extension}")
    }

    /// A second path, for when no other library needs it: older FMI 2 hosts on Arm macOS look where Intel's goes.
    pub fn spare_path(self, version: Version, identifier: &str) -> Option<String> {
        let is_shared = (version, self.system, self.processor) == (Version::Two, "macos", "aarch64");
        is_shared.then(|| Self { processor: "x86_64", ..self }.library_path(version, identifier))
    }

    /// Reads the header of an ELF, PE or Mach-O file, which must be a 64-bit shared library.
    fn of_library(bytes: &[u8]) -> Result<Self> {
        let read = |at: usize, width: usize| -> Result<usize> {
            let field = bytes.get(at..).and_then(|rest| rest.get(..width)).context("the file is cut short")?;
            Ok(field.iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte)))
        };
        let (system, machine, is_library) = match bytes {
            [0x7f, b'E', b'L', b'F', ..] => {
                // A position-independent program has a library's type, but names an interpreter.
                let (table, size, count) = (read(32, 4)?, read(54, 2)?, read(56, 2)?);
                let is_program = (0..count).any(|entry| read(table + entry * size, 4).is_ok_and(|kind| kind == 3));
                ("linux", read(18, 2)?, read(16, 2)? == 3 && !is_program)
            }
            [b'M', b'Z', ..] => {
                let header = read(60, 4)?;
                ("windows", read(header + 4, 2)?, read(header + 22, 2)? & 0x2000 != 0)
            }
            [0xcf, 0xfa, 0xed, 0xfe, ..] => ("macos", read(4, 4)?, read(12, 4)? == 6),
            _ => bail!("not a library for Linux, Windows or macOS"),
        };
        let processor = match (system, machine) {
            ("linux", 62) | ("windows", 0x8664) | ("macos", 0x0100_0007) => "x86_64",
            ("linux", 183) | ("windows", 0xaa64) | ("macos", 0x0100_000c) => "aarch64",
            _ => bail!("its architecture ({machine:#x}) is neither x86_64 nor aarch64"),
        };
        ensure!(is_library, "a program, not a shared library");
        Ok(Self { system, processor })
    }
}

/// A build of the runtime.
pub struct Runtime {
    pub platform: Platform,
    pub(super) library: Cow<'static, [u8]>,
}

impl Runtime {
    /// The one that the build script made for the command's own platform.
    pub(super) fn built_in() -> Result<Self> {
        static LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime.bin"));
        ensure!(!LIBRARY.is_empty(), "this command was built without its runtime; unset JOINTFMU_RUNTIME and rebuild");
        Ok(Self { platform: Platform::NATIVE, library: LIBRARY.into() })
    }

    /// Checks that a library is the runtime, built from the same sources as this command.
    pub fn new(library: Vec<u8>) -> Result<Self> {
        let platform = Platform::of_library(&library)?;
        let position = |text: &str| library.windows(text.len()).position(|window| window == text.as_bytes());
        if position(BUILD).is_none() {
            let (product, own) = BUILD.trim_end().rsplit_once(' ').expect("BUILD ends in a version");
            let rest = &library[position(product).context("not a jointfmu runtime")? + product.len()..];
            let version: String = rest
                .iter()
                .skip(1)
                .take(64)
                .take_while(|byte| byte.is_ascii_graphic())
                .map(|&byte| char::from(byte))
                .collect();
            bail!("this runtime's version is {version}, but the command needs {own}; take both from one release");
        }
        Ok(Self { platform, library: library.into() })
    }
}
