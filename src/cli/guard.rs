//! Decides, before any work starts, whether a command may write where it was told to.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files::{self, Scratch, ending};
use crate::table::Table;

/// How much of a file is read to tell its kind.
const HEAD: u64 = 1 << 20;

/// What a command writes. It may replace only a file of the same kind.
#[derive(Clone, Copy)]
pub enum Kind {
    Table,
    Page,
    Fmu,
    Surface,
    /// The caller has seen that what is there may go.
    Checked,
}

impl Kind {
    /// What this kind is called, unless the file is one.
    fn unlike(self, path: &Path) -> Option<&'static str> {
        let ends = |endings: &[&str]| endings.contains(&&*ending(path));
        let head = || {
            let mut head = Vec::new();
            drop(std::fs::File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head)));
            files::text(&head).into_owned()
        };
        let (is_like, name) = match self {
            Self::Table => {
                let is_result = |text: String| {
                    let lines = text.rsplit_once('\n').map_or(&*text, |(whole, _)| whole);
                    Table::parse(lines.as_bytes(), "")
                        .is_ok_and(|own| matches!(own.find("solver.residual"), Ok(Some(_))))
                };
                (ends(&["csv", "sto", "mot"]) || is_result(head()), "a table of results")
            }
            Self::Page => (ends(&["html", "htm"]) || head().to_lowercase().starts_with("<!doctype html"), "a web page"),
            Self::Fmu => {
                let archive = || zip::ZipArchive::new(std::fs::File::open(path).ok()?).ok();
                (
                    ends(&["fmu"]) || archive().is_some_and(|own| own.index_for_name("modelDescription.xml").is_some()),
                    "an FMU",
                )
            }
            Self::Surface => {
                let surfaces = |table: toml::Table| {
                    table.keys().eq(["surface"]).then(|| table["surface"].as_table().map(toml::Table::len))
                };
                (head().parse().ok().and_then(surfaces) == Some(Some(1)), "one fitted surface")
            }
            Self::Checked => return None,
        };
        (!is_like).then_some(name)
    }
}

/// The files that a run reads, and those that it has been allowed to write.
#[derive(Default)]
pub struct Guard {
    taken: Vec<PathBuf>,
    /// Those that the run will make, if they are missing.
    folders: Vec<PathBuf>,
}

/// One name for all the ways to reach a place, whether or not it exists yet.
fn resolved(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = whole.ancestors().find_map(|part| Some((part.canonicalize().ok()?, whole.strip_prefix(part).ok()?)));
    real.map_or_else(|| whole.clone(), |(real, rest)| real.components().chain(rest.components()).collect())
}

impl Guard {
    pub fn reading(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self { taken: files.into_iter().map(|file| resolved(file.as_ref())).collect(), folders: Vec::new() }
    }

    pub fn file(&mut self, path: &Path, kind: Kind) -> Result<()> {
        let (whole, name, found) = (resolved(path), path.display(), path.metadata().ok());
        ensure!(!whole.is_dir() && !self.folders.contains(&whole), "{name}: cannot write: it is a folder");
        if found.as_ref().is_some_and(|device| !device.is_file()) {
            return Ok(());
        }
        ensure!(!self.taken.contains(&whole), "{name}: the command already uses this file; choose another name");
        let folder = whole.parent().unwrap_or(&whole);
        if folder.is_dir() {
            Scratch::within(folder).with_context(|| format!("{name}: cannot write"))?;
        } else {
            ensure!(self.folders.iter().any(|own| own == folder), "{name}: cannot write: its folder does not exist");
        }
        if let Some(found) = found {
            if let Some(kind) = (found.len() > 0).then(|| kind.unlike(path)).flatten() {
                bail!("{name}: this file exists and is not {kind}, so it is left alone");
            }
            ensure!(!found.permissions().readonly(), "{name}: cannot write: it is read-only");
            // Windows refuses this while a spreadsheet has the file open.
            std::fs::OpenOptions::new().append(true).open(path).with_context(|| format!("{name}: cannot write"))?;
        }
        self.taken.push(whole);
        Ok(())
    }

    /// A folder that will be made if it is missing.
    pub fn folder(&mut self, path: &Path) -> Result<()> {
        let (whole, name) = (resolved(path), path.display());
        ensure!(!self.taken.contains(&whole), "{name}: the command uses this name for a file, and a folder is needed");
        let nearest = whole.ancestors().find(|part| part.exists()).unwrap_or(&whole);
        ensure!(nearest.is_dir(), "{}: this is a file, and a folder is needed", nearest.display());
        Scratch::within(nearest).with_context(|| format!("{name}: cannot write"))?;
        self.folders.push(whole);
        Ok(())
    }

    /// The same for a folder in which any file may be replaced whose name `is_written` accepts.
    pub fn series(&mut self, path: &Path, is_written: impl Fn(&str) -> bool) -> Result<()> {
        self.folder(path)?;
        let entries = path.read_dir().into_iter().flatten().flatten();
        let mut replaced = entries.filter(|entry| is_written(&entry.file_name().to_string_lossy()));
        replaced.try_for_each(|entry| self.file(&entry.path(), Kind::Checked))
    }
}

/// Writes files into a folder, which is made if need be. It refuses to replace one that differs.
pub fn write_new_files(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let mut missing = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if path.exists() {
            let is_same = std::fs::read(&path).is_ok_and(|old| old == *bytes);
            ensure!(is_same, "{} already exists; remove it, or choose another folder", path.display());
        } else {
            missing.push((path, bytes));
        }
    }
    std::fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))?;
    missing.iter().try_for_each(|(path, bytes)| files::write(path, bytes))
}
