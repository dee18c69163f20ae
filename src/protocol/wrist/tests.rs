//! The built-in wrist against the MRI that it was made from. Each test prints what it measured.

use super::carpus::{CAPITATE, Carpus, IDLE, WORKING};
use super::poses::{self, Errors, Measured};
use crate::geometry::{Frame, Mesh, Nearest, read};
use crate::model::{Built, Source};
use crate::protocol::equilibrium;
use crate::runtime::Solver;
use crate::table::Table;
use crate::testing::data;

/// A volunteer's three poses, each with the built-in wrist's bones in that posture.
fn poses_of(built: &Built, volunteer: &str, tension: f64) -> Vec<(Measured, [Frame; 5])> {
    let (model, carpus) = (&built.model, Carpus::of(&built.model).unwrap());
    let mut measured = poses::read(&Table::read(&data("wrist-ucdavis/poses.csv")).unwrap(), built, 1e-3).unwrap();
    measured.retain(|pose| pose.name.starts_with(volunteer));
    assert_eq!(measured.len(), 3);
    let solve = |pose: Measured| {
        let drive = carpus.held(&model.layout.start, pose.posture, tension);
        (pose, carpus.poses(model, &equilibrium(&mut Solver::new(model), model, &drive, None).unwrap()))
    };
    measured.into_iter().map(solve).collect()
}

fn built_in() -> Built {
    Source::load("wrist").unwrap().compile(None).unwrap()
}

/// Beads keep their side of a bone, so this is no law: it shows that no fibre of this wrist has two ways round.
#[test]
fn through_the_range_of_motion_every_path_takes_the_route_of_a_cold_start() {
    let built = built_in();
    let (model, carpus) = (&built.model, Carpus::of(&built.model).unwrap());
    let (mut solver, mut last, mut apart) = (Solver::new(model), None, Vec::new());
    for posture in [[60.0, 0.0], [0.0, 30.0], [-60.0, 0.0], [0.0, -20.0], [40.0, 20.0], [-35.0, -17.0], [0.0, 0.0]] {
        let drive = carpus.held(&model.layout.start, posture, WORKING);
        let state = last.insert(equilibrium(&mut solver, model, &drive, last.as_ref()).unwrap());
        for (at, (path, warm)) in model.paths().zip(state.traces(model)).enumerate() {
            let gap = warm.length - path.trace(&model.shapes, &drive, &state.poses(model), None).length;
            apart.extend((gap.abs() > 0.05e-3).then(|| format!("path {at} at {posture:?}: {:.2} mm", 1e3 * gap)));
        }
    }
    assert!(apart.is_empty(), "{apart:#?}");
}

#[test]
#[ignore = "needs the research data"]
fn pin_fitted_poses_are_matched_within_2_mm_and_8_degrees() {
    let built = built_in();
    for tension in [IDLE, WORKING] {
        for (pose, solved) in poses_of(&built, "volunteer 1", tension) {
            let errors = pose.errors(&solved);
            println!("{} at {tension} N: {:.2?}", pose.name, errors.all());
            assert!(errors.position < 2.0 && errors.orientation < 8.0, "{}: {errors:?}", pose.name);
        }
    }
}

/// The second volunteer's bones are not these, so only rotations compare: as they are, and from that volunteer's own
/// neutral. Every pose counts in each, though a rigid carpus wins the ulnar one as it is.
#[test]
#[ignore = "needs the research data"]
fn another_volunteers_rotations_are_on_the_whole_predicted_better_than_by_a_rigid_carpus() {
    let poses = poses_of(&built_in(), "volunteer 2", WORKING);
    let errors = poses.iter().map(|(pose, solved)| [solved, &pose.rigid].map(|own| pose.errors(own).orientation));
    let errors: Vec<_> = errors.collect();
    println!("the model and a rigid carpus: {errors:.1?} deg");
    assert!(errors.iter().map(|[model, rigid]| model * model - rigid * rigid).sum::<f64>() < 0.0);

    let turns = |from: &[Frame; 5], to: &[Frame; 5]| std::array::from_fn(|bone| to[bone] * from[bone].inverse());
    for (pose, solved) in &poses[1..] {
        let measured: [Frame; 5] = turns(&poses[0].0.poses, &pose.poses);
        let model = Errors::between(&turns(&poses[0].1, solved), &measured).orientation;
        let rigid = Errors::between(&[measured[CAPITATE]; 5], &measured).orientation;
        println!("{}: {model:.1} deg, and {rigid:.1} for a rigid carpus", pose.name);
        assert!(model < rigid, "{}: {model} against {rigid}", pose.name);
    }
}

#[test]
#[ignore = "needs the research data"]
fn pin_fitted_bones_are_within_0_15_mm_of_the_scan_where_they_meet() {
    /// A facet is where the gap is within this of its narrowest, mm.
    const FACET: f64 = 1.5;
    let file = Source::load("wrist").unwrap().file;
    let scan = |bone: &str| read::mesh(&data(&format!("wrist-ucdavis/bones/{bone}.ply"))).unwrap().mesh;
    let bones = file.surface.iter().filter_map(|(name, own)| Some((name, own.harmonics.as_ref()?.mesh().unwrap())));
    let bones: Vec<(_, Mesh)> = bones.collect();
    assert_eq!(bones.len(), 10);
    for (name, fitted) in bones {
        let (scanned, fitted, mut squares) = (scan(name), Nearest::new(&fitted), Vec::new());
        let pairs = file.contact.values().map(|contact| &contact.surfaces).filter(|pair| pair.contains(name));
        // The distal row meets the forearm only after a carpectomy.
        let has = |pair: &[String; 2], bones: &[&str]| pair.iter().any(|own| bones.contains(&own.as_str()));
        let distal = ["capitate", "hamate", "trapezium", "trapezoid"];
        let pairs = pairs.filter(|pair| !(has(pair, &["radius", "ulna"]) && has(pair, &distal)));
        for other in pairs.flatten().filter(|other| *other != name).map(|other| scan(other)) {
            let other = Nearest::new(&other);
            let gaps: Vec<_> = scanned.vertices.iter().map(|vertex| other.foot(vertex).distance).collect();
            let widest = gaps.iter().copied().fold(f64::MAX, f64::min) + FACET;
            let facet = scanned.vertices.iter().zip(gaps).filter(|(_, gap)| *gap < widest);
            squares.extend(facet.map(|(vertex, _)| fitted.foot(vertex).distance.powi(2)));
        }
        let rms = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
        println!("{name}: {rms:.3} mm");
        assert!(rms < 0.15, "{name}: {rms} mm");
    }
}
