//! Archives that `simulate` must refuse.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::common::Folder;
use super::{export, with_puppet};

fn archive<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(folder: &Folder, bytes: &[u8]) -> String {
    folder.write("given.fmu", bytes);
    folder.fail(&["simulate", "given.fmu"])
}

#[test]
fn an_archive_whose_paths_leave_its_folder_is_refused() {
    let folder = Folder::new();
    let absolute = folder.path("escaped").display().to_string();
    // The archive unpacks beside the test's own folder, which these climb into.
    let beside = folder.path("").file_name().unwrap().to_string_lossy().into_owned();
    let climbing =
        [format!("../{beside}/escaped"), format!("a/../../{beside}/escaped"), format!("..\\{beside}\\escaped")];
    for name in climbing.iter().chain([&absolute, &"C:escaped".into()]) {
        let message = refusal(&folder, &archive([(name.as_str(), &b"text"[..])]));
        assert!(message.contains("given.fmu") && message.contains("leads out"), "{name}: {message}");
    }
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("resources", &absolute, SimpleFileOptions::default()).unwrap();
    assert!(refusal(&folder, &zip.finish().unwrap().into_inner()).contains("leads out"));
    assert!(!folder.path("escaped").exists());
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused() {
    let folder = Folder::new();
    let honest = archive([("zeros", &vec![0; 1 << 20][..])]);
    let directory = honest.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    for (declared, words) in [((1_u32 << 30) + 1, "limit of 1 GiB"), (100, "zeros")] {
        let mut bytes = honest.clone();
        [22, directory + 24].into_iter().for_each(|at| bytes[at..at + 4].copy_from_slice(&declared.to_le_bytes()));
        let message = refusal(&folder, &bytes);
        assert!(message.contains(words), "{message}");
    }
    let names: Vec<_> = (0..=10_000).map(|number| number.to_string()).collect();
    assert!(refusal(&folder, &archive(names.iter().map(|name| (name.as_str(), &b""[..])))).contains("10000 entries"));
}

#[test]
fn a_damaged_fmu_is_refused_with_its_fault() {
    let folder = with_puppet();
    let files = export(&folder, &["model.toml"]);
    let whole = std::fs::read(folder.path("out.fmu")).unwrap();
    assert!(refusal(&folder, &whole[..whole.len() / 2]).contains("not a whole zip archive"));
    let text = String::from_utf8_lossy(&files["modelDescription.xml"]);
    let elsewhere = text.replace("modelIdentifier=\"", "modelIdentifier=\"../../");
    for (start, content, words) in [
        ("modelDescription", None, "no modelDescription.xml"),
        ("modelDescription", Some(&b"<fmiModelDescription/>"[..]), "not exported by jointfmu"),
        ("modelDescription", Some(elsewhere.as_bytes()), "not a C identifier"),
        ("binaries", None, "has no binaries/"),
        ("binaries", Some(b"text"), "cannot load"),
        ("resources", None, "no model.bin"),
        ("resources", Some(b"text"), "damaged"),
    ] {
        let changed = files.iter().filter_map(|(name, bytes)| {
            Some((name.as_str(), if name.starts_with(start) { content? } else { bytes.as_slice() }))
        });
        let message = refusal(&folder, &archive(changed));
        assert!(message.contains(words), "{start}: {message}");
    }
}
