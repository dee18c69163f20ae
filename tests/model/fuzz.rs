//! No damaged file makes the command panic.

#[path = "../../src/geometry/read/fuzz.rs"]
mod mutation;

use std::process::Command;

use crate::common::Folder;
use crate::import::{IMPORT, LEG, leg};

/// Runs the command on mutations of a file. Some must pass and some must be refused.
fn fuzz(folder: &Folder, name: &str, original: &str, arguments: &[&str]) {
    let (mut random, mut outcomes) = (fastrand::Rng::with_seed(2), [0; 2]);
    for _ in 0..mutation::cases(150) {
        let bytes = mutation::mutated(original.as_bytes(), &mut random);
        folder.write(name, &bytes);
        std::fs::remove_dir_all(folder.path("out")).ok();
        let run =
            Command::new(env!("CARGO_BIN_EXE_jointfmu")).args(arguments).current_dir(folder.path("")).output().unwrap();
        let Some(code @ (0 | 1)) = run.status.code() else {
            panic!("{}\nfrom:\n{}", String::from_utf8_lossy(&run.stderr), String::from_utf8_lossy(&bytes));
        };
        outcomes[code as usize] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "{outcomes:?} passed and were refused");
}

#[test]
fn no_mutation_of_an_opensim_model_panics() {
    fuzz(&leg(&[]), "leg.osim", LEG, &IMPORT);
}

#[test]
fn no_mutation_of_a_model_file_panics() {
    let folder = leg(&[("thickness>false", "thickness>true")]);
    folder.run(&["import", "leg.osim", "--bodies", "femur,tibia,patella", "-o", "."]);
    let more = "[wrap.rim]\nbody = 'tibia'\nedge = [[14, -25, 26], [0, -25, 31], [-14, -26, 27]]\n\
                [wrap.bump]\nbody = 'fibula'\nellipsoid = { centre = [0, -25, -36], radii = [15, 8, 8] }\n\
                [tendon.both]\nbodies = ['thigh', 'femur', 'tibia']\npoints = [[0, 50, 0], [0, 5, 30], [0, -50, 20]]\n\
                wraps = [['back', 'bump', 'roof'], ['rim']]\n";
    fuzz(&folder, "model.toml", &(folder.read("model.toml") + more), &["inspect", "model.toml"]);
}
