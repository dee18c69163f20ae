//! Loads an FMU through its C ABI and drives it.

mod archive;
mod binding;
mod description;
mod session;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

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
        let name = Platform::NATIVE.library_path(self.description.version, &self.description.identifier);
        let library = self.folder.path().join(name.split('/').collect::<PathBuf>());
        ensure!(library.is_file(), "the FMU has no {name}; its platforms are: {}", self.platforms().join(", "));
        Session::new(self, &library)
    }

    fn resources(&self) -> PathBuf {
        self.folder.path().join("resources")
    }
}
