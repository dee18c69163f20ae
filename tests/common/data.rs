//! Finds the research data: in `JOINTFMU_DATA`, or else in `../shared/data`, either from the checkout's root.
//! `research_data.py` does the same for Python.

use std::path::{Path, PathBuf};

/// The full path of a file of the research data that the ignored tests run against. It must exist.
pub fn data(file: &str) -> PathBuf {
    let folder = std::env::var_os("JOINTFMU_DATA").filter(|own| !own.is_empty()).unwrap_or("../shared/data".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(file);
    assert!(path.exists(), "{} is missing; set JOINTFMU_DATA to the data folder", path.display());
    path
}
