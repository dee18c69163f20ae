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

/// Replays each table of results, which holds its own inputs, and compares each value within a bound for its column.
fn replay(mode: &str, options: &[&str], bound: impl Fn(&str, f64) -> Option<f64>) {
    for model in models() {
        let (table, mode) =
            (beside(&model, &format!("-{mode}.csv")), format!("--set=quasi_static={}", mode == "static"));
        let run = ["simulate", &beside(&model, ".toml"), "--input", &table, &mode];
        let (found, expected) = (Csv::parse(&Folder::new().run(&[&run, options].concat()).stdout), Csv::read(&table));
        // The solver's own figures, and rates, move with the last bits of a processor's vector instructions.
        for heading in expected.headings.iter().filter(|own| !own.starts_with("solver.") && !own.contains(".rate")) {
            for (found, expected) in found.numbers(heading).into_iter().zip(expected.numbers(heading)) {
                let is_near = bound(heading, expected).is_none_or(|bound| (found - expected).abs() < bound);
                assert!(is_near, "{table}: {heading}: {found}, {expected}");
            }
        }
    }
}

#[test]
fn released_models_and_tables_give_the_released_results() {
    let bound = |_: &str, expected: f64| Some(1e-4 * expected.abs().max(1.0));
    replay("static", &[], bound);
    // With this the integrator takes none of its short cuts, and so the steps that the release took.
    replay("dynamic", &["--set=solver.step_derivatives=true"], bound);
}

/// It is 2 µm, and a rotation counts at an arm of 25 mm.
#[test]
fn short_cuts_move_the_released_motion_by_less_than_the_solvers_tolerance() {
    replay("dynamic", &[], |heading, expected| match heading {
        _ if heading.contains("contact.") && !heading.contains(".force") => None,
        _ if heading.ends_with("[mm]") => Some(2e-3),
        _ if heading.ends_with("[deg]") => Some((2e-3_f64 / 25.0).to_degrees()),
        _ => Some(0.01 * expected.abs().max(10.0)),
    });
}
