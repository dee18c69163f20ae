//! The Denver specimen: a left knee with closed cartilage solids (Andreassen et al., J Med Devices 2021).

use super::*;
use crate::geometry::{read, solid::Solid};
use crate::table::Table;
use crate::testing::data;

fn example() -> Source {
    Source::parse(include_str!("subject01.toml"), "subject01.toml", &data("knee-denver/meshes")).unwrap()
}

#[test]
#[ignore = "needs the research data"]
fn the_denver_frames_give_the_scanned_pose() {
    let (mut source, frames) = (example(), Table::read(&data("knee-denver/frames.csv")).unwrap());
    let columns = [2, 3, 4].map(|column| frames.numbers(column).unwrap());
    for (body, first) in [("femur", 0), ("tibia", 3)] {
        let [origin, anterior, superior] =
            [0, 1, 2].map(|row| [0, 1, 2].map(|axis| columns[axis][first + row].unwrap()));
        source.file.body[body].frame = Some(crate::model::schema::Axes { origin, anterior, superior });
    }
    source.file.contact.clear();
    source.file.surface.clear();
    assert_close(
        &reference_pose(&source.compile(None).unwrap().model),
        &[-6.13, -0.80, -2.17, 0.77, 0.38, -22.20],
        0.0051,
    );
}

#[test]
#[ignore = "needs the research data"]
fn the_example_file_works_on_the_denver_meshes() {
    let built = example().compile(None).unwrap();
    assert_eq!(built.warnings, Vec::<String>::new());
    // One compartment and one ligament cannot hold a knee, so only the long axis is free.
    let state = settle(&built.model, 0.0, |drive| Coordinate::all(5).for_each(|at| drive[at.prescribed()] = 1.0));
    let contact = built.model.contacts().next().unwrap();
    let [force, centre] = [contact.resultant.component(1), contact.centre.component(2)].map(|at| state.readings[at]);
    assert!(force < -50.0 && centre > 0.01, "the medial side of a left knee is at +z: {force}, {centre}");
}

#[test]
#[ignore = "needs the research data"]
fn measured_thickness_accounts_for_the_volume_of_each_cartilage() {
    let mut source = example();
    source.file.contact["medial"].surfaces.reverse();
    source.file.surface["condyles"].thickness = Some(crate::model::schema::Thickness::Keyword("measured".to_owned()));
    let built = source.compile(None).unwrap();
    let clusters = built.model.contacts().next().unwrap().samples.clusters.iter();
    let layer: f64 =
        clusters.flat_map(|own| own.area.iter().zip(own.thickness)).map(|(area, thickness)| area * thickness).sum();
    let solid = Solid::of(&read::mesh(&data("knee-denver/meshes/femur_cartilage.stl")).unwrap().mesh).volume;
    // A layer on a convex bone is smaller underneath than on top.
    assert!((0.95..1.2).contains(&(layer * 1e9 / solid)), "{} mm³ against {solid}", layer * 1e9);
}
