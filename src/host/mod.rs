//! Loads an FMU through its C ABI and drives it.

mod archive;
mod binding;
mod description;
mod session;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub use description::Description;
pub use session::Session;

use crate::export::{self, Options, Platform};
use crate::mechanics::{CompiledModel, Drive};
use crate::unit::Package;

/// An FMU, unpacked into a temporary folder. None of its code runs until it is instantiated.
pub struct Fmu {
    pub description: Description,
    folder: TempDir,
}

impl Fmu {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let folder = temporary_folder()?;
            archive::unpack(path, folder.path())?;
            Self::in_folder(folder)
        };
        open().with_context(|| path.display().to_string())
    }

    /// The default export of a model, without the time that zipping takes.
    pub fn from_model(model: &CompiledModel, start: &Drive) -> Result<Self> {
        let folder = temporary_folder()?;
        for (name, bytes) in export::files(model, start, &Options::default())? {
            archive::create(folder.path(), Path::new(&name), &mut bytes.as_slice())?;
        }
        Self::in_folder(folder)
    }

    fn in_folder(folder: TempDir) -> Result<Self> {
        let text = std::fs::read(folder.path().join("modelDescription.xml"))
            .context("not an FMU: it has no modelDescription.xml")?;
        let description = Description::parse(&String::from_utf8_lossy(&text)).context("modelDescription.xml")?;
        Ok(Self { description, folder })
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

fn temporary_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("jointfmu-").tempdir();
    folder.with_context(|| format!("cannot make a temporary folder in {}", std::env::temp_dir().display()))
}
