//! Relaxation, restraints and placements, through the C functions of each version of FMI, in each mode.

#[path = "../common/mod.rs"]
mod common;
mod edits;
mod fusion;
mod placement;
mod relaxation;
mod restraint;

use common::{Csv, Folder};

const HANGER: &str = include_str!("hanger.toml");
const COORDINATES: [&str; 6] = ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"];

/// An exported model.
struct Fmu {
    folder: Folder,
    kind: String,
}

impl Fmu {
    /// With every coordinate held but those that are `free`.
    fn new(model: &str, free: &[&str], options: &str) -> Self {
        let folder = Folder::new();
        folder.write("model.toml", model);
        let held = COORDINATES.map(|name| format!("--set={name}.prescribed={}", !free.contains(&name)));
        let words = ["export", "model.toml", "-o", "joint.fmu"].into_iter().chain(options.split_whitespace());
        folder.run(&words.chain(held.iter().map(String::as_str)).collect::<Vec<_>>());
        Self { folder, kind: options.to_owned() }
    }

    /// In FMI 2 and 3, static and dynamic.
    fn each(model: &str, free: &[&str]) -> [Self; 4] {
        let kinds = [(2, true), (2, false), (3, true), (3, false)];
        kinds.map(|(version, mode)| Self::new(model, free, &format!("--fmi={version} --set=quasi_static={mode}")))
    }

    #[track_caller]
    fn run(&self, options: &str, input: &str) -> Csv {
        self.folder.simulate(&["joint.fmu"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), input)
    }
}

#[track_caller]
fn assert_within(found: f64, expected: f64, share: f64, what: &str) {
    assert!((found - expected).abs() <= share * expected.abs(), "{what}: {found} against {expected}");
}

#[test]
fn a_faulty_key_is_refused_with_its_line() {
    let restraint = "\n[restraint.rig]\ncoordinate = \"anterior\"\ngap = 1\nstiffness = [44, 9.3]\n";
    let good = format!("{HANGER}{restraint}\n[parameters]\nfemur.placement.x = 0.001\n");
    let folder = Folder::new();
    for (from, to, on_line_of, words) in [
        ("share = 0.2", "share = 0.7", "relaxation", "the shares sum to 1, and must sum to less than 1"),
        ("share = 0.2", "share = 20", "relaxation", "15 % is 0.15"),
        ("0.2, time = 40.0 },", "0.6, time = 1 }, { share = 0.1, time = 3 },", "relaxation", "the shares sum to 1,"),
        ("share = 0.2", "share = -0.2", "share = 0.2", "must be zero or more"),
        ("time = 40.0", "time = 0", "time = 40.0", "time: must be positive, not 0"),
        ("time = 2.0", "time = -2", "time = 2.0", "time: must be positive, not -2"),
        ("time = 2.0", "tau = 2", "time = 2.0", "unknown key `tau`"),
        ("\"anterior\"", "\"anteroir\"", "\"anterior\"", "no coordinate `anteroir`; did you mean `anterior`?"),
        ("\"anterior\"", "\"palmar\"", "\"anterior\"", "no coordinate `palmar`"),
        ("gap = 1", "gap = -1", "gap = 1", "must be zero or more"),
        ("[44, 9.3]", "[-44, 9.3]", "[44, 9.3]", "must be zero or more"),
        ("[44, 9.3]", "[44, 9.3, 1]", "[44, 9.3]", "two"),
        ("restraint.rig", "restraint.\"a rig\"", "restraint.rig", "is not a name"),
        ("femur.placement.x", "femur.placment.x", "femur.placement.x", "did you mean `femur.placement.x`?"),
        ("femur.placement.x = 0.001", "\"restraint.rig.gap\" = -1", "femur.placement.x", "it must be at least 0"),
    ] {
        folder.write("model.toml", good.replace(from, to));
        let line = 1 + good.lines().position(|line| line.contains(on_line_of)).unwrap();
        let message = folder.fail(&["export", "model.toml"]);
        assert!(message.contains(&format!("model.toml:{line}: ")) && message.contains(words), "{to}: {message}");
    }
    folder.write("model.toml", good);
    let message = folder.fail(&["export", "model.toml", "--set=ligament.cord.relaxation_1.share=0.8"]);
    assert!(message.contains("relaxation shares cannot be 1.0"), "{message}");
}
