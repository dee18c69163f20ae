//! The imported OpenSim-JAM knee (Lenhart et al., Ann Biomed Eng 2015) against JAM's results.

use std::sync::LazyLock;

use nalgebra::{Matrix4, Vector3};

use crate::common::{Csv, Folder, data};

const COORDINATES: [&str; 6] = ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"];
const PATELLA: [&str; 6] = ["flexion", "medial_rotation", "medial_tilt", "lateral", "anterior", "superior"];

/// The FMUs without and with the patella, made once, as that takes longer than any run.
static ALONE: LazyLock<Vec<u8>> = LazyLock::new(|| exported("femur_distal_r,tibia_proximal_r"));
static WITH_PATELLA: LazyLock<Vec<u8>> = LazyLock::new(|| exported("femur_distal_r,tibia_proximal_r,patella_r"));

fn exported(bodies: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.run(&["import", &data("knee-lenhart/lenhart2015.osim"), "--bodies", bodies, "-o", "."]);
    folder.run(&["export", "model.toml", "-o", "knee.fmu"]);
    std::fs::read(folder.path("knee.fmu")).unwrap()
}

fn simulate(fmu: &[u8], options: &[&str], table: &str) -> Csv {
    let folder = Folder::new();
    folder.write("knee.fmu", fmu);
    folder.simulate(&[&["knee.fmu"], options].concat(), table)
}

/// A table with a row for each time and flexion in degrees, and columns that stay constant.
fn flexing(rows: impl Iterator<Item = (f64, f64)>, constant: &[(&str, f64)]) -> String {
    let (names, values): (String, String) =
        constant.iter().map(|(name, value)| (format!(",{name}"), format!(",{value}"))).unzip();
    format!(
        "time,flexion.target [deg]{names}\n{}",
        rows.map(|(time, angle)| format!("{time},{angle}{values}\n")).collect::<String>()
    )
}

fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().map(f64::abs).max_by(f64::total_cmp).unwrap()
}

fn differences(found: &[f64], expected: &[f64]) -> Vec<f64> {
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).map(|(found, expected)| found - expected).collect()
}

#[test]
#[ignore = "needs the research data"]
fn contact_and_ligaments_match_jam_at_its_stored_poses() {
    let jam = Csv::read(data("knee-lenhart/jam-stored-poses.csv"));
    let rows = [&jam.headings].into_iter().chain(&jam.rows).enumerate();
    let table: String = rows
        .map(|(at, row)| format!("{},{}\n", if at == 0 { "time".into() } else { at.to_string() }, row[..6].join(",")))
        .collect();
    let ours = simulate(&ALONE, &[], &table);

    let forces = |table: &Csv| {
        let [x, y, z] = ["fx", "fy", "fz"].map(|part| table.numbers(&format!("contact.tf_contact.{part}")));
        (0..jam.rows.len()).map(|row| Vector3::new(x[row], y[row], z[row])).collect::<Vec<_>>()
    };
    let contact = largest(forces(&ours).iter().zip(forces(&jam)).map(|(ours, jam)| (ours - jam).norm() / jam.norm()));
    let fibres = Csv::read(data("knee-lenhart/ligaments.csv"));
    let worst = |wrapped: bool, what: &str| {
        let chosen =
            fibres.text("fibre").into_iter().zip(fibres.text("wraps")).filter(|(_, wraps)| wraps.is_empty() != wrapped);
        let columns = chosen.map(|(name, _)| format!("ligament.{name}.{what}"));
        largest(columns.flat_map(|column| differences(&ours.numbers(&column), &jam.numbers(&column))))
    };
    let [straight, wrapped] = [false, true].map(|wrapped| [worst(wrapped, "length"), worst(wrapped, "force")]);
    println!(
        "contact {:.2} %; straight fibres {straight:.5?} and wrapped ones {wrapped:.5?} in mm and N",
        100.0 * contact
    );
    assert!(contact < 0.05 && straight[0] < 0.001 && straight[1] < 0.1);
    // Without their wraps these fibres are up to 4.5 mm short.
    assert!(wrapped[0] < 0.01);
}

#[test]
#[ignore = "needs the research data"]
fn dynamic_flexion_follows_jams() {
    let jam = Csv::read(data("knee-lenhart/jam-passive-flexion.csv"));
    // JAM's run rested for 0.5 s and then flexed with minimum jerk for 2 s.
    let rows = (0..=250).map(|step| f64::from(step) / 100.0).map(|time| {
        let x = ((time - 0.5) / 2.0).clamp(0.0, 1.0);
        (time, 90.0 * x.powi(3) * (10.0 - 15.0 * x + 6.0 * x * x))
    });
    let table = flexing(rows, &[("tibia_proximal_r.load.fy", 50.0)]);
    let ours = simulate(&ALONE, &["--set", "quasi_static=false"], &table);
    for (name, tolerance) in COORDINATES.iter().zip([0.001, 0.5, 2.0, 0.5, 0.5, 0.5]) {
        let column = format!("{name}.{}", if *name == "flexion" { "target" } else { "value" });
        let sampled: Vec<f64> = ours.numbers(&format!("{name}.value")).into_iter().skip(5).step_by(5).collect();
        let worst = largest(differences(&sampled, &jam.numbers(&column)));
        println!("{name}: {worst:.3}");
        assert!(worst < tolerance, "{name} differs by {worst}");
    }
}

/// The knee with its patella, through flexion angles under 20 N shared by the three vasti.
fn under_quadriceps(angles: impl Iterator<Item = f64>, options: &[&str]) -> Csv {
    let pull =
        ["tendon.vasint_r.force", "tendon.vaslat_r.force", "tendon.vasmed_r.force"].map(|name| (name, 20.0 / 3.0));
    let table = flexing((0..).map(f64::from).zip(angles), &pull);
    simulate(&WITH_PATELLA, options, &table)
}

#[test]
#[ignore = "needs the research data"]
fn the_knee_with_its_patella_flexes_to_90_degrees_under_the_quadriceps() {
    let run = under_quadriceps((0..=90).map(f64::from), &[]);
    let (flexion, force) = (run.numbers("patellofemoral.flexion.value"), run.numbers("contact.pf_contact.force"));
    println!(
        "patellar flexion {:.1} to {:.1}°, contact {:.1} to {:.1} N",
        flexion[0], flexion[90], force[0], force[90]
    );
    assert!((run.last("flexion.value") - 90.0).abs() < 1e-6 && largest(run.numbers("solver.residual")) < 0.01);
    assert!(flexion.is_sorted() && (60.0..90.0).contains(&flexion[90]), "the patella lags the tibia: {flexion:?}");
    assert!(force.iter().all(|&force| force > 10.0), "it stays on the femur: {force:?}");
    assert!(largest(run.numbers("patellofemoral.lateral.value")) < 7.0, "and in the groove");

    let pushed = under_quadriceps([0.0].into_iter(), &["--set", "patella_r.load.fz=5"]);
    let shift = pushed.last("patellofemoral.lateral.value") - run.numbers("patellofemoral.lateral.value")[0];
    assert!(shift > 0.1, "a lateral load on the patella moved it {shift} mm");
}

/// Grood and Suntay's coordinates of a pose in metres, in degrees and mm.
fn coordinates(pose: Matrix4<f64>) -> Vec<f64> {
    let (turn, origin) = ((-pose.m12).atan2(pose.m22), pose.column(3).xyz() * 1e3);
    let angles = [-turn, pose.m32.asin(), (-pose.m31).atan2(pose.m33)].map(f64::to_degrees);
    [angles, [origin.z, origin.x * turn.cos() + origin.y * turn.sin(), origin.dot(&pose.column(1).xyz())]].concat()
}

/// The knee of Smith, Brandon and Thelen (J Biomech 2019), through the stride that JAM stored.
#[test]
#[ignore = "needs the research data"]
fn every_contact_of_the_knee_with_menisci_matches_jam() {
    let folder = Folder::new();
    let bodies = "femur_distal_r,tibia_proximal_r,patella_r,meniscus_medial_r,meniscus_lateral_r";
    folder.run(&["import", &data("knee-smith/smith2019.osim"), "--bodies", bodies, "-o", "."]);
    let mut jam = Csv::read(data("knee-smith/jam-stored-poses.csv"));
    // Its patellofemoral force is 29,000 N.
    jam.rows.remove(1);
    let pose = |joint: &str, turns: [&str; 3], row: usize| {
        let read = |name: &str| jam.numbers(&format!("{joint}_{name}_r"))[row];
        let turn = |(name, axis): (&str, Vector3<f64>)| Matrix4::new_rotation(axis * read(name).to_radians());
        let rotation: Matrix4<f64> =
            turns.into_iter().zip([-Vector3::z(), Vector3::x(), Vector3::y()]).map(turn).product();
        rotation.append_translation(&Vector3::from(["tx", "ty", "tz"].map(read)))
    };
    let joints = [
        ("", COORDINATES),
        ("patellofemoral.", PATELLA),
        ("meniscus_medial_r.", COORDINATES),
        ("meniscus_lateral_r.", COORDINATES),
    ];
    let heading = |prefix: &str, (at, name): (usize, &str)| {
        format!(",{prefix}{name}.target [{}]", if at < 3 { "deg" } else { "mm" })
    };
    let mut table = "time".to_owned();
    table.extend(
        joints.iter().flat_map(|(prefix, names)| names.iter().copied().enumerate().map(|own| heading(prefix, own))),
    );
    for row in 0..jam.rows.len() {
        let [tibia, medial, lateral] =
            ["knee", "meniscus_medial", "meniscus_lateral"].map(|joint| pose(joint, ["flex", "add", "rot"], row));
        let poses = [tibia, pose("pf", ["flex", "rot", "tilt"], row), tibia * medial, tibia * lateral];
        table += &format!("\n{row}");
        table.extend(poses.into_iter().flat_map(coordinates).map(|value| format!(",{value}")));
    }
    let ours = folder.simulate(&["model.toml"], &table);
    for (name, stored) in [
        ("tf_contact", "tf_contact.tibia_cartilage"),
        ("pf_contact", "pf_contact.patella_cartilage"),
        ("mf_med", "femur_meniscus_medial_contact.meniscus_medial_superior"),
        ("mt_med", "tibia_meniscus_medial_contact.meniscus_medial_inferior"),
        ("mf_lat", "femur_meniscus_lateral_contact.meniscus_lateral_superior"),
        ("mt_lat", "tibia_meniscus_lateral_contact.meniscus_lateral_inferior"),
    ] {
        let [found, stored] = [(&ours, format!("contact.{name}")), (&jam, stored.to_owned())].map(|(table, name)| {
            let parts = ["fx", "fy", "fz"].map(|part| table.numbers(&format!("{name}.{part}")));
            Vec::from_iter((0..jam.rows.len()).map(|row| Vector3::from_fn(|axis, _| parts[axis][row])))
        });
        let loaded = found.iter().zip(&stored).filter(|pair| pair.1.norm() > 0.0);
        let mut errors: Vec<_> = loaded.map(|(found, stored)| (found - stored).norm() / stored.norm()).collect();
        errors.sort_by(f64::total_cmp);
        println!("{name}: {:.1} % in the median of {} poses", 100.0 * errors[errors.len() / 2], errors.len());
        assert!(errors[errors.len() / 2] <= 0.05);
    }
    let fibres = (1..=6).map(|fibre| ours.last(&format!("ligament.PT{fibre}.force")));
    assert!((fibres.sum::<f64>() / ours.last("ligament.PT.force") - 1.0).abs() < 1e-6);
}
