use super::*;
use crate::geometry::{Nearest, Vec3, read};
use crate::model::Source;
use crate::runtime::Coordinate;
use crate::runtime::elements::External;
use crate::runtime::{Solver, State};
use crate::testing::data;

/// A surface over the square from −1 to 1, facing the side from which it runs anticlockwise.
fn patch(lift: impl Fn(f64, f64) -> Vec3) -> Mesh {
    let square = [vec![[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]];
    let mut mesh = outline::fill(&square, outline::bounds(&square).unwrap(), 0.04);
    mesh.vertices.iter_mut().for_each(|vertex| *vertex = lift(vertex.x, vertex.y));
    mesh
}

/// Three quarters of a turn of a barrel, like a femoral condyle.
fn condyle(u: f64, v: f64) -> Vec3 {
    let radius = 22.0 + 2.0 * u - 3.0 * v * v;
    Vec3::new(radius * (2.3 * u).cos() + 5.0, radius * (2.3 * u).sin() - 40.0, 12.0 * v)
}

fn assert_reproduces(mesh: &Mesh, sheet: &Sheet, tolerance: f64) {
    let fitted = sheet.mesh().unwrap();
    let nearest = Nearest::new(&fitted);
    for (vertex, normal) in mesh.vertices.iter().zip(mesh.vertex_normals()) {
        let foot = nearest.foot(vertex);
        assert!(foot.on_rim || foot.distance.abs() < tolerance, "{} at {vertex}", foot.distance);
        assert!(foot.normal.dot(&normal) > 0.98);
    }
    assert!((fitted.area() / mesh.area() - 1.0).abs() < 0.03);
}

#[test]
fn a_plateau_is_fitted_over_a_plane() {
    let mesh = patch(|u, v| Vec3::new(20.0 * u, 15.0 * v, (2.0 * u).sin() + v * v));
    let sheet = Sheet::fit(&mesh, 64).unwrap();
    assert!(sheet.radius.is_none() && sheet.heights.concat().len() <= 64);
    assert_reproduces(&mesh, &sheet, 0.03);
}

#[test]
fn a_condyle_and_its_socket_are_fitted_over_cylinders() {
    for sign in [1.0, -1.0] {
        let mesh = patch(|u, v| condyle(u, sign * v));
        let sheet = Sheet::fit(&mesh, 100).unwrap();
        assert!((sheet.radius.unwrap() - sign * 21.0).abs() < 2.0);
        assert_reproduces(&mesh, &sheet, 0.05);
    }
}

#[test]
fn a_hole_and_separate_parts_keep_their_outlines() {
    let plate = patch(|u, v| Vec3::new(20.0 * u, 20.0 * v, u * v));
    // A cut right along a row of vertices would leave slivers, whose normals are no reference.
    let mesh = clip(&clip(&plate, |at| (at.x - 10.0).hypot(at.y) - 5.0), |at| (at.x + 8.0).abs() - 2.2);
    let sheet = Sheet::fit(&mesh, 36).unwrap();
    assert_eq!(sheet.outline.len(), 3);
    assert_reproduces(&mesh, &sheet, 0.03);
}

#[test]
fn a_broken_sheet_says_what_is_wrong() {
    let good = Sheet::fit(&patch(condyle), 16).unwrap();
    let error = |sheet: Sheet| sheet.mesh().unwrap_err().to_string();
    assert!(error(Sheet { normal: good.axis, ..good.clone() }).contains("away from its axis"));
    assert!(error(Sheet { heights: vec![vec![0.0; 4]; 3], ..good.clone() }).contains("four rows"));
    assert!(error(Sheet { outline: vec![vec![[0.0, f64::NAN]; 3]], ..good }).contains("finite"));
}

#[test]
#[ignore = "needs the research data"]
fn the_built_in_knee_lies_within_0_3_mm_of_its_meshes_where_contact_occurs() {
    let built = Source::load("knee").unwrap().compile(None).unwrap();
    let model = &built.model;
    let [femur, tibia] = ["femur", "tibia"].map(|bone| {
        read::mesh(&data(&format!("knee-lenhart/Geometry/lenhart2015-R-{bone}-cartilage.stl"))).unwrap().mesh
    });
    let condyles = &built.scenery.iter().find(|part| part.name == "condyles").unwrap().mesh;
    let [femur, tibia, condyles] = [&femur, &tibia, condyles].map(Nearest::new);

    let (mut solver, mut drive, mut state) = (Solver::new(model), model.layout.start.clone(), State::new(model));
    let upward = model.each::<External>().next().unwrap().load.component(1);
    let mut distances = Vec::new();
    for (compression, flexion) in [50.0, 1000.0].into_iter().flat_map(|load| (0..=12).map(move |at| (load, 10 * at))) {
        (drive[Coordinate::FLEXION.target()], drive[upward]) = (f64::from(flexion).to_radians(), compression);
        solver.initialise(model, &drive, &mut state).unwrap();
        let poses = state.poses(model);
        for contact in model.contacts() {
            let points = contact.samples.clusters.iter().flat_map(|own| (0..own.area.len()).map(|at| own.point(at)));
            let pressed =
                points.zip(contact.pressures(&model.shapes.fields, &drive, &poses)).filter(|(_, at)| at.pressure > 0.0);
            for (on_tibia, _) in pressed {
                let on_femur = condyles.foot(&poses[1].point(&on_tibia)).point;
                distances.push([femur.foot(&on_femur).distance, tibia.foot(&on_tibia).distance]);
            }
        }
    }
    let mean_square = |bone: usize| distances.iter().map(|own| own[bone].powi(2)).sum::<f64>() / distances.len() as f64;
    let rms = [0, 1].map(|bone| 1e3 * mean_square(bone).sqrt());
    println!("femur and tibia: {rms:.3?} mm RMS at {} points", distances.len());
    assert!(rms.iter().all(|&rms| rms < 0.3));
}
