//! What each release wrote, in `tests/released`, against today's command.

use std::path::{Path, PathBuf};

use crate::common::{Csv, Folder};

/// Each release's model files, without their ending.
fn models() -> Vec<PathBuf> {
    let entries = |folder: PathBuf| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let releases = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")).filter(|path| path.is_dir());
    let files = releases.flat_map(entries).filter(|path| path.extension().is_some_and(|end| end == "toml"));
    let models: Vec<_> = files.map(|path| path.with_extension("")).collect();
    assert!(models.len() >= 3);
    models
}

fn beside(model: &Path, ending: &str) -> String {
    format!("{}{ending}", model.display())
}

#[test]
fn every_released_variable_keeps_its_name_kind_and_unit() {
    let folder = Folder::new();
    for model in models() {
        let listed = std::fs::read_to_string(beside(&model, "-variables.txt")).unwrap();
        let built_in = model.file_name().and_then(|name| name.to_str()).filter(|name| ["knee", "wrist"].contains(name));
        for given in [beside(&model, ".toml")].into_iter().chain(built_in.map(str::to_owned)) {
            folder.run(&["export", &given, "--interface=me", "-o", "joint.fmu"]);
            let printed = folder.run(&["inspect", "joint.fmu"]).stdout;
            let lines: Vec<Vec<_>> = printed.lines().map(|line| line.split_whitespace().collect()).collect();
            let mut rest = lines.iter();
            for variable in listed.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()) {
                assert!(rest.any(|line| line.starts_with(&variable)), "{given} lost or moved {variable:?}");
            }
        }
    }
}

#[test]
fn released_models_and_tables_give_the_released_results() {
    let folder = Folder::new();
    for (model, mode) in models().iter().flat_map(|model| [(model, "true"), (model, "false")]) {
        // A table of results holds its own inputs.
        let table = beside(model, if mode == "true" { "-static.csv" } else { "-dynamic.csv" });
        let run = ["simulate", &beside(model, ".toml"), "--input", &table, &format!("--set=quasi_static={mode}")];
        let (found, expected) = (Csv::parse(&folder.run(&run).stdout), Csv::read(&table));
        // The solver's own figures, and rates, move with the last bits of a processor's vector instructions.
        for heading in expected.headings.iter().filter(|own| !own.starts_with("solver.") && !own.contains(".rate")) {
            for (found, expected) in found.numbers(heading).into_iter().zip(expected.numbers(heading)) {
                assert!(
                    (found - expected).abs() < 1e-4 * expected.abs().max(1.0),
                    "{table}: {heading}: {found}, {expected}"
                );
            }
        }
    }
}
