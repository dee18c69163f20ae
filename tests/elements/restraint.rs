//! A restraint against its own definition.

use crate::{Fmu, HANGER, assert_within};

/// The hanger, with nothing but two restraints.
fn rig() -> String {
    HANGER.split("[ligament").next().unwrap().to_owned()
        + "[restraint.slide]\ncoordinate = 'anterior'\ncentre = 1\ngap = 2.5\nstiffness = [44, 9.3]\n\
           [restraint.tilt]\ncoordinate = 'varus'\nstiffness = 0.36\n"
}

#[test]
fn a_restraint_is_free_in_its_gap_and_has_a_stiffness_each_way() {
    let input = "time,anterior.target [mm],varus.target [deg]\n0,3,0\n1,-1.4,2\n2,5.5,-10\n3,-4.5,0\n";
    for fmu in Fmu::each(&rig(), &[]) {
        let run = fmu.run("", input);
        for (name, expected) in [("slide", [0.0, 0.0, -18.6, 132.0]), ("tilt", [0.0, -0.72, 3.6, 0.0])] {
            let forces = run.numbers(&format!("restraint.{name}.force"));
            assert!(forces.iter().zip(expected).all(|(found, own)| (found - own).abs() < 1e-9), "{name}: {forces:?}");
        }
        assert_eq!(run.numbers("tibia.wrench.fx"), [0.0; 4], "a restraint is no tissue");
    }
}

#[test]
fn a_restraint_alone_holds_a_load_on_either_side_of_its_gap() {
    let input = "time,anterior.load,varus.load,restraint.slide.positive_stiffness [N/mm]\n\
                 0,93,1.8,9.3\n1,-88,-3.6,9.3\n2,93,0,31\n";
    for fmu in Fmu::each(&rig(), &["anterior", "varus"]) {
        let run = fmu.run("", input);
        for (row, [anterior, varus]) in [[13.5, 5.0], [-3.5, -10.0]].into_iter().enumerate() {
            assert_within(run.numbers("anterior.value")[row], anterior, 1e-3, &fmu.kind);
            assert_within(run.numbers("varus.value")[row], varus, 1e-3, &fmu.kind);
        }
        assert_within(run.last("anterior.value"), 6.5, 1e-3, &fmu.kind);
        assert_within(run.last("restraint.slide.force"), -93.0, 1e-3, &fmu.kind);
    }
}
