//! `jointfmu protocol` on the built-in knee.

use crate::{
    Csv, DIRECTIONS, Folder, apart, coarse_knee, column, largest, protocol, rollback_in_slack_flexion, rows, words,
};

/// A column's value at the end of a trial.
#[track_caller]
fn end(table: &Csv, condition: &str, trial: &str, name: &str) -> f64 {
    column(&rows(table, &[("condition", condition), ("trial", trial)]), name).pop().unwrap()
}

/// A real knee rolls back further on the lateral side. This is a documented limit of `knee`.
#[test]
fn pin_the_bare_knee_flexes_slackly_but_rolls_back_further_on_the_medial_side() {
    let [medial, lateral] = rollback_in_slack_flexion(&Folder::new(), "knee");
    assert!((medial - 13.8).abs() < 0.5 && (lateral - 8.8).abs() < 0.5);
}

#[test]
fn passive_flexion_is_one_sinusoidal_cycle_of_25_s_on_either_side() {
    let folder = coarse_knee();
    let right = protocol(&folder, "knee.toml passive-flexion");
    let expected = right.numbers("time").into_iter().map(|time| 45.0 * (1.0 - (time * 14.4).to_radians().cos()));
    assert!(largest(expected.zip(column(&right, "flexion.value")).map(|(a, b)| a - b)) < 1e-6);
    assert_eq!((right.last("time"), right.last("superior.load")), (25.0, 50.0));
    assert!(largest(apart(&right, &protocol(&folder, "knee.toml passive-flexion --side left"))) < 1e-4);
}

#[test]
fn a_laxity_table_holds_the_loads_asked_for_and_what_the_fmu_makes_of_them() {
    let folder = coarse_knee();
    let printed =
        folder.run(&words("protocol knee.toml laxity --angles 20 --force 90 -o table.csv --report page.html"));
    let table = Csv::read(folder.path("table.csv"));
    assert_eq!(table.numbers("anterior.load"), [0.0, 90.0, -90.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(table.numbers("varus.load"), [0.0, 0.0, 0.0, 5.0, -5.0, 0.0, 0.0]);
    assert_eq!(table.numbers("internal_rotation.load"), [0.0, 0.0, 0.0, 0.0, 0.0, 2.5, -2.5]);
    let replayed = Csv::parse(&folder.run(&words("simulate knee.toml --input table.csv")).stdout);
    assert!(largest(apart(&table, &replayed)) < 1e-3);

    let summary = printed.stdout.lines().find(|line| line.contains("intact, 20 deg")).unwrap();
    let totals = DIRECTIONS.map(|(name, one, other)| {
        let [one, other] = [one, other].map(|sense| end(&table, "intact", &format!("{sense}-20"), name));
        format!("{:.1}", one - other)
    });
    assert_eq!(summary.split_whitespace().skip(3).collect::<Vec<_>>(), totals);
    assert!(folder.read("page.html").contains("Laxity: varus-valgus"));
}

#[test]
fn with_any_one_ligament_cut_the_knee_solves_and_is_looser_where_anatomy_says() {
    let table = protocol(&Folder::new(), "knee resection --alone");
    assert!(table.text("status").iter().all(|&status| status == "ok"));
    for (ligament, sense, name, sign) in [
        ("ACL", "anterior", "anterior.value", 1.0),
        ("PCL", "posterior", "anterior.value", -1.0),
        ("LCL", "varus", "varus.value", 1.0),
        ("MCL", "valgus", "varus.value", -1.0),
    ] {
        let gains = [30, 60, 90].map(|angle| {
            let reach = |condition: &str| sign * end(&table, condition, &format!("{sense}-{angle}"), name);
            reach(&format!("{ligament} cut")) - reach("intact")
        });
        println!("{ligament} cut: {sense} grows by {gains:.1?}");
        assert!(gains[0] > 2.0 && gains.iter().all(|&gain| gain > 0.1));
    }
}

#[test]
fn resection_leaves_each_ligament_cut_and_goes_on_past_dislocations() {
    let table = protocol(&coarse_knee(), "knee.toml resection --angles 30");
    let mut conditions = table.text("condition");
    conditions.dedup();
    assert_eq!(conditions[..5], ["intact", "ACL cut", "ACL+PCL cut", "ACL+PCL+LCL cut", "ACL+PCL+LCL+MCL cut"]);
    let last = rows(&table, &[("condition", conditions[4])]);
    for bundle in ["ACL_am", "PCL_pm", "LCL_a", "sMCL_p", "dMCL_a"] {
        assert_eq!(last.last(&format!("ligament.{bundle}.stiffness_change")), -1.0);
    }

    let table = protocol(&coarse_knee(), "knee.toml laxity --angles 30 --force 20000");
    assert_eq!(table.text("status"), ["ok", "dislocated", "dislocated", "ok", "ok", "ok", "ok"]);
    assert_eq!((table.text("anterior.value")[1], table.numbers("anterior.load")[1]), ("", 20000.0));
}

#[test]
fn the_edge_stiffens_valgus_and_a_release_loosens_it_as_blankevoort_found() {
    let table = protocol(&Folder::new(), "knee mcl-edge");
    assert!(table.text("status").iter().all(|&status| status == "ok"));
    for angle in [0, 30] {
        let curves = ["no edge", "edge", "edge and release"]
            .map(|condition| rows(&table, &[("condition", condition), ("trial", &format!("varus-valgus-{angle}"))]));
        let (moments, rotations) = (curves[1].numbers("varus.load"), column(&curves[1], "internal_rotation.value"));
        assert_eq!([moments[0], moments[48]], [-24.0, 24.0]);
        assert!(largest(rotations.iter().map(|rotation| rotation - rotations[0])) < 1e-6, "rotation is held");
        let [straight, edge, released] = curves.map(|curve| column(&curve, "varus.value"));
        let [taken, added] = [edge[0] - straight[0], edge[0] - released[0]];
        let varus = largest([edge[48] - straight[48], edge[48] - released[48]]);
        println!(
            "{angle} deg: the edge takes {taken:.2} from valgus, the release adds {added:.2}; varus moves {varus:.2}"
        );
        assert!(taken > 0.2 && added > 0.2 && varus < 0.5 * taken.min(added));
    }
    for pathway in ["internal-pathway", "external-pathway"] {
        let [straight, edge] = ["no edge", "edge"]
            .map(|condition| column(&rows(&table, &[("condition", condition), ("trial", pathway)]), DIRECTIONS[2].0));
        let change = largest(straight.iter().zip(&edge).map(|(a, b)| a - b));
        println!("{pathway}: the edge moves rotation by {change:.2} deg at most");
        assert!(edge.len() == 19 && change < 0.1 * largest(edge));
    }
}

#[test]
fn a_wrong_request_says_what_is_wrong() {
    for (arguments, expected) in [
        ("laxitty", "choose from passive-flexion, laxity"),
        ("resection --ligaments ACL,XCL", "no ligament \"XCL\""),
        ("laxity --force 0", "--force must be a positive number"),
        ("envelope --angles 0,nan", "--angles must be between"),
    ] {
        let message = coarse_knee().fail(&words(&format!("protocol knee.toml {arguments}")));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn creep_grows_under_the_load_and_recovers_only_where_ligaments_relax() {
    let folder = coarse_knee();
    let moved = |table: &Csv, condition: &str| {
        let anterior = |condition| column(&rows(table, &[("condition", condition)]), "anterior.value");
        anterior(condition).into_iter().map(|own| own - anterior("at rest")[0]).collect::<Vec<_>>()
    };
    let table = protocol(&folder, "knee.toml creep --force 134 --relaxation 0.15:2,0.1:20 --report creep.html");
    let [loaded, released] = ["loaded", "released"].map(|condition| moved(&table, condition));
    assert!(loaded.is_sorted() && loaded[40] > loaded[0] + 0.1, "{loaded:?}");
    assert!(released[0] > 0.05 && released[40].abs() < 0.01, "{released:?}");
    assert!(folder.read("creep.html").contains("Creep under 134 N"));

    let elastic = folder.run(&["protocol", "knee.toml", "creep"]);
    let loaded = moved(&Csv::parse(&elastic.stdout), "loaded");
    assert!(loaded[0] > 1.0 && loaded[40] == loaded[0] && elastic.stderr.contains("nothing creeps"));
    assert!(folder.fail(&["protocol", "knee.toml", "creep", "--relaxation=0.5:1,0.5:2"]).contains("less than 1"));
}
