//! `documentation/licenses`. `tests/interop` compares the crates' licences with their sources.

use super::{PUPPET, export, exported_text, with_puppet};

const ENTRY: &str = "documentation/licenses/license.txt";

#[test]
fn an_fmu_holds_each_licence_that_its_entry_point_names() {
    let files = export(&with_puppet(), &["model.toml"]);
    let text = |name: &str| std::str::from_utf8(&files[&format!("documentation/licenses/{name}")]).unwrap();
    for (name, words) in
        [("MIT.txt", "The jointfmu developers"), ("Apache-2.0.txt", "Version 2.0"), ("crates.txt", "nalgebra")]
    {
        assert!(text("license.txt").contains(name) && text(name).contains(words), "{name}");
    }
    assert!(text("license.txt").contains("names no source"));
}

#[test]
fn an_fmu_credits_its_own_anatomy() {
    let folder = with_puppet();
    folder.write("model.toml", PUPPET.replace("side =", "credit = 'Scanned by a colleague'\nside ="));
    let credits =
        [("model.toml", "a colleague"), ("knee", "Andreassen"), ("whole-knee", "Brandon"), ("wrist", "Foster")];
    for (model, own) in credits {
        let entry = exported_text(&folder, &[model], ENTRY);
        assert!(credits.iter().all(|&(_, words)| entry.contains(words) == (words == own)), "{entry}");
    }
}

#[test]
fn an_imported_model_keeps_its_credits() {
    let folder = with_puppet();
    crate::common::toy_meshes::write(&folder, "import");
    folder.write("original.osim", include_str!("../cases/files/import/ampersand.osim"));
    folder.run(&["import", "original.osim", "--bodies=femur_r,tibia_r", "-o", "imported"]);
    assert!(exported_text(&folder, &["imported/model.toml"], ENTRY).contains("Alpha & Beta"));
}
