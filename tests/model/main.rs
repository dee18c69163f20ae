//! The commands that make model files: `new` and `import`.

#[path = "../common/mod.rs"]
mod common;
mod fuzz;
mod guide;
mod import;
mod jam;

use common::Folder;

#[test]
fn new_writes_a_model_that_runs_as_the_built_in_one_does() {
    let folder = Folder::new();
    folder.run(&["new", "knee", "my knees/first"]);
    let input = "flexion.target [deg],anterior.load\n30,50\n";
    assert_eq!(folder.simulate(&["my knees/first/model.toml"], input), folder.simulate(&["knee"], input));
}

#[test]
fn new_never_replaces_an_edited_model() {
    let folder = Folder::new();
    folder.run(&["new", "wrist", "."]);
    folder.run(&["new", "wrist", "."]);
    folder.write("model.toml", "# a week's work");
    assert!(folder.fail(&["new", "wrist", "."]).contains("model.toml already exists"));
    assert_eq!(folder.read("model.toml"), "# a week's work");
}

#[test]
fn a_broken_model_gets_one_line_and_leaves_no_fmu() {
    let folder = Folder::new();
    folder.run(&["new", "knee", "."]);
    let text = folder.read("model.toml").replacen("\nstiffness", "\nstifness", 1);
    let line = 1 + text.lines().position(|line| line.starts_with("stifness")).unwrap();
    // As Notepad saves it.
    folder.write("model.toml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let expected = format!("error: model.toml:{line}: unknown key `stifness`; did you mean `stiffness`?\n");
    assert_eq!(folder.fail(&["export", "model.toml", "-o", "a.fmu"]), expected);
    assert!(!folder.path("a.fmu").exists());
    assert!(folder.fail(&["export", "kne"]).contains("did you mean `knee`?"));
}
