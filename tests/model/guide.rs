//! `examples/knee_by_hand`, followed to the letter on the Denver specimen.

use crate::common::{Csv, Folder, data};

const GUIDE: &str = include_str!("../../examples/knee_by_hand/README.md");

#[test]
#[ignore = "needs the research data"]
fn the_guide_leads_from_segmented_meshes_to_a_working_fmu() {
    let folder = Folder::new();
    let meshes = std::fs::read_dir(data("knee-denver/meshes")).unwrap().map(|entry| entry.unwrap().path());
    for file in meshes.chain([data("knee-denver/ligaments.csv").into()]) {
        folder.write(file.file_name().unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
    }
    folder.write("model.toml", include_str!("../../examples/knee_by_hand/model.toml"));
    for command in GUIDE.lines().filter(|line| line.starts_with("jointfmu ")) {
        let printed = folder.run(&command.split(' ').skip(1).collect::<Vec<_>>());
        assert!(!printed.stderr.contains("warning"), "{command}: {}", printed.stderr);
    }
    let run = folder.simulate(&["subject.fmu"], "flexion.target [deg],superior.load\n0,50\n90,50\n");
    for contact in ["contact.medial.force", "contact.lateral.force"] {
        assert!(run.numbers(contact).iter().all(|&force| force > 5.0), "{contact}: {:?}", run.numbers(contact));
    }
    assert_eq!(run.last("anterior.value"), Csv::read(folder.path("bent.csv")).last("anterior.value"));
}
