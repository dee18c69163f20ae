//! Loads an FMU through its C ABI and drives it.

mod archive;
mod binding;
mod description;
mod session;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use description::Description;
pub use session::Session;

use crate::export::Platform;
use crate::files::{self, Scratch};
use crate::runtime::unit::Package;

/// An FMU, unpacked into a temporary folder. None of its code runs until it is instantiated.
pub struct Fmu {
    pub description: Description,
    folder: Scratch,
}

impl Fmu {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let folder = Scratch::new()?;
            archive::unpack(path, folder.path())?;
            let text = std::fs::read(folder.path().join("modelDescription.xml"))
                .context("not an FMU: it has no modelDescription.xml")?;
            let description = Description::parse(&files::text(&text)).context("modelDescription.xml")?;
            anyhow::Ok(Self { description, folder })
        };
        open().with_context(|| path.display().to_string())
    }

    /// The folders under `binaries`, in order.
    pub fn platforms(&self) -> Vec<String> {
        let entries = self.folder.path().join("binaries").read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        names.sort();
        names
    }

    /// The model inside. Only the build that exported an FMU can read it.
    pub fn package(&self) -> Result<Package> {
        let bytes = std::fs::read(self.resources().join(Package::FILE)).context("the FMU holds no jointfmu model")?;
        Ok(Package::decode(&bytes)?.0)
    }

    pub fn instantiate(&self) -> Result<Session<'_>> {
        let (version, identifier) = (self.description.version, &self.description.identifier);
        let name = Platform::NATIVE.library_path(version, identifier);
        let spare = Platform::NATIVE.spare_path(version, identifier);
        let unpacked = |name: &String| self.folder.path().join(name.split('/').collect::<PathBuf>());
        let library = [&name].into_iter().chain(&spare).map(unpacked).find(|library| library.is_file());
        let missing = || format!("the FMU has no {name}; its platforms are: {}", self.platforms().join(", "));
        Session::new(self, &library.with_context(missing)?)
    }

    fn resources(&self) -> PathBuf {
        self.folder.path().join("resources")
    }
}
