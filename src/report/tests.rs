use super::plot::Palette;
use super::{Plot, sheets, surface};
use crate::geometry::{Mesh, Samples, Vec3};

/// A wavy square of 20 mm, with `cells` squares along each side.
fn wavy(cells: u32) -> Mesh {
    let at = |step: u32| 0.02 * f64::from(step) / f64::from(cells);
    let point = |x: f64, z: f64| Vec3::new(x, 0.002 * (250.0 * x).sin() * (200.0 * z).cos(), z);
    let vertices = (0..=cells).flat_map(|row| (0..=cells).map(move |column| point(at(row), at(column)))).collect();
    let corners = (0..cells).flat_map(|row| (0..cells).map(move |column| row * (cells + 1) + column));
    let halves = |at| [[at, at + 1, at + cells + 1], [at + 1, at + cells + 2, at + cells + 1]];
    Mesh { vertices, triangles: corners.flat_map(halves).collect() }
}

#[test]
fn triangles_between_samples_cover_their_surface_once() {
    let (mesh, spacing) = (wavy(40), 5e-4);
    let map = surface::through(&Samples::of(&mesh, &vec![0.0; mesh.vertices.len()], spacing));
    // The outermost samples are half a spacing inside the rim.
    let expected = mesh.area() * (1.0 - spacing / 0.02).powi(2);
    assert!((map.area() / expected - 1.0).abs() < 0.01, "{} against {expected}", map.area());
}

#[test]
fn a_seam_closes_the_gap_between_maps_that_abut_and_leaves_those_that_overlap() {
    let (mesh, spacing) = (wavy(40), 5e-4);
    let map = |from: f64, to: f64| {
        let part = mesh.subset(|at| (from..to).contains(&(mesh.corners(at).iter().sum::<Vec3>().x / 3.0)));
        surface::through(&Samples::of(&part, &vec![0.0; part.vertices.len()], spacing))
    };
    let (left, right) = (map(0.0, 0.01), map(0.01, 0.02));
    let triangles = sheets::seam([&left, &right], spacing);
    let seam = Mesh { vertices: [&left.vertices[..], &right.vertices].concat(), triangles };
    let gap = map(0.0, 0.02).area() - left.area() - right.area();
    assert!((0.9..1.2).contains(&(seam.area() / gap)), "{} against {gap}", seam.area());
    assert!(sheets::seam([&left, &map(0.006, 0.02)], spacing).is_empty());
}

fn figure(plot: Plot) -> String {
    plot.figure(&Palette::of(std::slice::from_ref(&plot)))
}

#[test]
fn a_decimated_mesh_keeps_its_shape() {
    let mesh = wavy(200);
    let small = surface::decimated(&mesh, 5000);
    assert!((2500..=5500).contains(&small.triangles.len()), "{}", small.triangles.len());
    assert!((small.area() / mesh.area() - 1.0).abs() < 0.05);
}

#[test]
fn a_simplified_line_keeps_its_ends_and_corners() {
    let line =
        [(0.0, 0.0), (1.0, 0.001), (2.0, 0.0), (2.0, 1.0), (2.0, 2.0), (0.0, 0.0)].map(|(x, y)| Vec3::new(x, y, 0.0));
    assert_eq!(surface::simplified(&line, 0.01), [line[0], line[2], line[4], line[5]]);
}

#[test]
fn a_point_is_drawn_where_its_ticks_are() {
    let svg = figure(Plot::new("", "", "").dots("a", [(-10.0, 0.0), (20.0, 300.0), (50.0, 500.0)]));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let label = |text, axis| -> f64 {
        let mut labels = document.descendants().filter(|node| node.has_tag_name("text"));
        labels.find(|node| node.text() == Some(text)).unwrap().attribute(axis).unwrap().parse().unwrap()
    };
    // A label's baseline is four units below its tick.
    assert!(svg.contains(&format!("M{:.1} {:.1}m", label("20", "x"), label("300", "y") - 4.0)), "{svg}");
}

#[test]
fn a_curve_joins_its_points_and_breaks_at_a_gap() {
    let points = [(0.0, 0.0), (1.0, 2.0), (2.0, 1.0), (3.0, f64::NAN), (4.0, 1.0), (5.0, 3.0)];
    let svg = figure(Plot::new("", "", "").line("a", points));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let curve = document.descendants().find(|node| node.has_tag_name("title")).unwrap().parent().unwrap();
    let commands: String = curve.attribute("d").unwrap().chars().filter(char::is_ascii_alphabetic).collect();
    assert_eq!(commands, "MLLML");
}

#[test]
fn any_plot_is_well_formed_and_its_names_stay_text() {
    let name = "</svg><script>\"&";
    let awkward = [vec![], vec![(1.0, 2.0)], vec![(0.0, f64::NAN), (1.0, 1e-17), (2.0, f64::INFINITY), (3.0, 0.0)]];
    for points in awkward {
        let curves = Plot::new(name, name, name).line(name, points.clone());
        let bars = Plot::bars(name, name, [name; 9]).bar(name, points.iter().map(|point| point.1));
        for plot in [curves.clone(), curves.diagonal().dots(name, points.clone()), bars.published(name, points)] {
            let svg = figure(plot);
            let document = roxmltree::Document::parse(&svg).unwrap();
            assert!(document.descendants().any(|node| node.is_text() && node.text() == Some(name)));
            assert!(!["<script", "NaN", "inf"].iter().any(|word| svg.contains(word)), "{svg}");
        }
    }
}
