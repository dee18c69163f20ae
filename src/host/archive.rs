//! Unpacking an archive that may be damaged or hostile.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

/// The most that an archive may unpack to.
const MAX_BYTES: u64 = 1 << 30;
const MAX_ENTRIES: usize = 10_000;

pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    let file = File::open(archive).context("cannot read")?;
    let mut zip = ZipArchive::new(BufReader::new(file)).context("not an FMU: it is not a whole zip archive")?;
    ensure!(zip.len() <= MAX_ENTRIES, "the archive has more than the limit of {MAX_ENTRIES} entries");
    let mut total = 0_u64;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        let (name, size) = (entry.name()?.into_owned(), entry.size());
        ensure!(stays_inside(&name) && !entry.is_symlink(), "the entry {name:?} leads out of the archive's folder");
        total = total.saturating_add(size);
        ensure!(total <= MAX_BYTES, "the archive unpacks to more than the limit of {} GiB", MAX_BYTES >> 30);
        if !entry.is_dir() {
            // The limit counts what the headers say, so an entry must not outgrow its header.
            let written = create(folder, Path::new(&name), &mut (&mut entry).take(size + 1))?;
            ensure!(written == size, "the entry {name:?} is damaged: it does not have the size that it declares");
        }
    }
    Ok(())
}

/// Judged alike on every system, so Windows' drives and backslashes are refused on Linux too.
fn stays_inside(name: &str) -> bool {
    let climbs = |part: &str| part.trim_end() == "..";
    !name.starts_with(['/', '\\']) && !name.contains([':', '\0']) && !name.split(['/', '\\']).any(climbs)
}

/// Writes one file with its folders, and returns its size.
fn create(folder: &Path, name: &Path, content: &mut impl Read) -> Result<u64> {
    let path = folder.join(name);
    let mut write = || {
        std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
        io::copy(content, &mut File::create(&path)?)
    };
    write().with_context(|| format!("cannot unpack {name:?}"))
}
