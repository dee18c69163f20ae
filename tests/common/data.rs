//! Finds the research data, for the tests of the library and of the command.

use std::path::{Path, PathBuf};

/// The full path of a file of the research data that the ignored tests run against. It must exist.
pub fn data(file: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let path = std::env::var_os("JOINTFMU_DATA").map_or_else(beside, PathBuf::from).join(file);
    assert!(path.exists(), "{} is missing; set JOINTFMU_DATA to the data folder", path.display());
    std::path::absolute(path).unwrap()
}
