//! Bundles, and bodies that are removed.

use crate::{Fmu, Folder, HANGER, assert_within};

fn second(name: &str, stiffness: f64) -> String {
    format!(
        "\n[ligament.{name}]\nbodies = [\"femur\", \"tibia\"]\nfibres = [[[0, 100, 0], [0, 0, 0]]]\nbundle = \"pair\"\n\
         stiffness = {stiffness}\nreference_strain = 0\n"
    )
}

#[test]
fn a_bundles_variables_act_on_its_members_in_proportion() {
    let model = format!("{HANGER}{}{}", second("a", 1000.0), second("b", 3000.0));
    let fmu = Fmu::new(&model, &[], "");
    let forces = |options: &str| {
        let run = fmu.run(options, "superior.target [mm]\n-10\n");
        ["a", "b", "pair"].map(|name| run.last(&format!("ligament.{name}.force")))
    };
    // Past the toe, each gives its stiffness times the strain less 0.03.
    for (options, expected) in [
        ("", [70.0, 210.0, 280.0]),
        ("--set=ligament.pair.stiffness=2000", [35.0, 105.0, 140.0]),
        ("--set=ligament.pair.strain_offset=0.1", [180.0, 540.0, 720.0]),
        ("--set=ligament.pair.stiffness_change=1 --cut=a", [0.0, 420.0, 420.0]),
    ] {
        forces(options).into_iter().zip(expected).for_each(|(found, own)| assert_within(found, own, 1e-9, options));
    }
    let folder = Folder::new();
    folder.write("model.toml", model.replace("\"pair\"", "\"cord\""));
    assert!(folder.fail(&["export", "model.toml"]).contains("a ligament has this name too"));
}

#[test]
fn a_removed_body_takes_its_riders_and_ligaments_along_and_a_tendon_passes_it_by() {
    let parts = "\n[body.peg]\nfused_to = \"tibia\"\n\n[body.rider]\nfused_to = \"peg\"\n\n\
        [ligament.tie]\nbodies = [\"femur\", \"rider\"]\nfibres = [[[0, 100, 0], [5, 0, 0]]]\nstiffness = 10\nreference_strain = 0\n\n\
        [tendon.cable]\nbodies = [\"femur\", \"peg\", \"tibia\"]\npoints = [[0, 80, 0], [30, 40, 0], [0, 0, 0]]\n\n\
        [parameters]\nligament.tie.stiffness = 20\n";
    let run = |options| Fmu::new(&format!("{HANGER}{parts}"), &[], options).run("", "superior.target\n0\n");
    let (whole, bare) = (run(""), run("--remove=peg"));
    assert_within(whole.last("tendon.cable.length"), 100.0, 1e-9, "over the peg");
    assert_within(bare.last("tendon.cable.length"), 80.0, 1e-9, "straight");
    let names =
        |run: &crate::Csv| ["peg.", "rider.", ".tie."].map(|own| run.headings.iter().any(|name| name.contains(own)));
    assert_eq!([names(&whole), names(&bare)], [[true; 3], [false; 3]]);
}
