//! The public library, and what it keeps from earlier releases.

#[path = "../common/mod.rs"]
mod common;
mod manual;
mod released;

use common::{Csv, Folder};
use jointfmu::{Causality, Cause, Error, ExportOptions, Model, SavedState, Simulation, Version};

/// The built-in knee under 100 N, with every ligament relaxing.
fn relaxing_knee(folder: &Folder) -> Model {
    let relaxation = "\nrelaxation = [{ share = 0.15, time = 0.2 }, { share = 0.1, time = 10 }]\nstiffness =";
    folder.write("model.toml", include_str!("../../models/knee.toml").replace("\nstiffness =", relaxation));
    let mut knee = Model::load(folder.path("")).unwrap();
    knee.set("superior.load", 100.0).unwrap();
    knee
}

/// Flexes and pulls for some steps, and returns the bits of every variable.
fn go_on(model: &Model, run: &mut Simulation) -> Vec<u64> {
    for _ in 0..5 {
        run.set("flexion.target", run.time()).unwrap();
        run.set("anterior.load", 300.0 * run.time()).unwrap();
        run.step(0.02).unwrap();
    }
    (0..model.variables().len()).map(|index| run.get(index).unwrap().to_bits()).collect()
}

#[test]
fn history_survives_saving_and_a_failed_step_to_the_bit() {
    let mut knee = relaxing_knee(&Folder::new());
    for quasi_static in [1.0, 0.0] {
        knee.set("quasi_static", quasi_static).unwrap();
        let mut run = knee.start().unwrap();
        go_on(&knee, &mut run);
        let saved = run.save();
        let expected = go_on(&knee, &mut run);

        let mut other = knee.start().unwrap();
        other.restore(&SavedState::from_bytes(&saved.to_bytes()).unwrap()).unwrap();
        assert_eq!(go_on(&knee, &mut other), expected);

        // The target is approached over the step, so the joint fails only after some internal steps were accepted.
        run.restore(&saved).unwrap();
        run.set("flexion.target", -2.5).unwrap();
        assert!(matches!(run.step(2.0), Err(Error::Solver(_))));
        assert_eq!(go_on(&knee, &mut run), expected);
    }
}

#[test]
fn a_simulation_gives_the_results_of_the_exported_fmu() {
    let folder = Folder::new();
    let mut knee = relaxing_knee(&folder);
    knee.cut("ACL").unwrap();
    let mut options = ExportOptions::default();
    options.version = Version::Three;
    folder.write("knee.fmu", knee.export(&options).unwrap());
    let table: Csv = folder.simulate(&["knee.fmu"], "time,flexion.target\n0,0\n0.5,0.3\n");

    let mut run = knee.start().unwrap();
    run.set("flexion.target", 0.3).unwrap();
    run.step(0.5).unwrap();
    let forces = knee.variables().iter().filter(|own| own.causality == Causality::Output && own.unit.symbol() == "N");
    assert!(forces.clone().count() > 30 && run.get("ligament.ACL_am.force").unwrap() == 0.0);
    forces.for_each(|own| assert!((run.get(&own.name).unwrap() - table.last(&own.name)).abs() < 1e-7, "{}", own.name));
}

#[test]
fn each_mistake_has_its_own_error_and_changes_nothing() {
    assert!(matches!(Model::load("kne"), Err(Error::Model(message)) if message.contains("did you mean `knee`")));
    let mut knee = Model::load("knee").unwrap();
    assert!(matches!(knee.cut("XCL"), Err(Error::UnknownLigament { known, .. }) if known.contains(&"ACL_am".into())));
    assert!(matches!(knee.set("flexion.value", 1.0), Err(Error::Output(_))));

    let mut run = knee.start().unwrap();
    let before = run.save().to_bytes();
    let misspelt = run.set("flexion.targte", 1.0);
    assert!(matches!(misspelt, Err(Error::UnknownVariable { suggestion: Some(name), .. }) if name == "flexion.target"));
    assert!(matches!(run.get(usize::MAX), Err(Error::UnknownVariable { suggestion: None, .. })));
    assert!(matches!(run.set("quasi_static", 0.0), Err(Error::Fixed(_))));
    assert!(
        matches!(run.set("contact.medial.poisson", 0.5), Err(Error::Value(own)) if own.rule == "above -1 and below 0.5")
    );
    assert!(matches!(run.step(-1.0), Err(Error::Value(_))));
    let crushed = run.restart(1.0, &[("superior.load", 1e6)]);
    assert!(
        matches!(crushed, Err(Error::Solver(own)) if matches!(own.cause, Cause::Crushed { .. } | Cause::Dislocated { .. }))
    );
    let foreign = relaxing_knee(&Folder::new()).start().unwrap().save();
    assert!(matches!(run.restore(&foreign), Err(Error::SavedState(_))));
    assert!(matches!(SavedState::from_bytes(&before[..before.len() - 1]), Err(Error::SavedState(_))));
    assert!(run.save().to_bytes() == before);
}
