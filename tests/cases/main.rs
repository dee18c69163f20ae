//! Small inputs that could give a wrong number in silence, or cost the user a file. They are in `files`.

#[path = "../common/mod.rs"]
mod common;
mod guard;
mod import;
mod meshes;
mod tables;

use std::path::Path;

use common::{Csv, Folder};

/// A working copy of one folder of `files`, with its meshes.
fn copy_of(kind: &str) -> Folder {
    fn copy(from: &Path, to: &Path) {
        std::fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { std::fs::write(to, std::fs::read(from).unwrap()).unwrap() }
        }
    }
    let folder = Folder::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/files").join(kind), &folder.path(""));
    common::toy_meshes::write(&folder, kind);
    folder
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The table and the messages of a command that succeeds.
#[track_caller]
fn run(folder: &Folder, line: &str) -> (Csv, String) {
    let printed = folder.run(&words(line));
    (Csv::parse(&printed.stdout), printed.stderr)
}

/// The heading for a pose with all six coordinates prescribed.
const POSE: &str = "flexion.target [deg],varus.target,internal_rotation.target,lateral.target [mm],anterior.target [mm],superior.target [mm]";

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{found:?} against {expected:?}");
}
