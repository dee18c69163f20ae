//! `documentation/licenses`: the terms of all that an FMU holds.

const NO_CREDIT: &str = "The model file names no source for its anatomy.";

/// Each file's path and bytes. The standard makes `license.txt` the entry point.
pub(super) fn files(credit: &str) -> impl Iterator<Item = (String, Vec<u8>)> {
    let credit = Some(credit.trim()).filter(|credit| !credit.is_empty()).unwrap_or(NO_CREDIT);
    let entry = include_str!("../../fmu-template/licenses/license.txt").replace("{{credit}}", credit);
    let files = [
        ("license.txt", entry),
        ("MIT.txt", include_str!("../../LICENSE-MIT").into()),
        ("Apache-2.0.txt", include_str!("../../LICENSE-APACHE").into()),
        ("crates.txt", include_str!("../../fmu-template/licenses/crates.txt").into()),
    ];
    files.into_iter().map(|(name, text)| (format!("documentation/licenses/{name}"), text.into_bytes()))
}
