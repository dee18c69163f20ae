//! Paths against closed forms.

use super::bend::Bend;
use crate::geometry::{Frame, Vec3};
use crate::runtime::elements::{Precision, Shape, Span, Trace};
use crate::runtime::fixtures::*;

fn trace(shape: Shape, beads: Option<usize>, from: Vec3, to: Vec3) -> Trace {
    let mut model = bodies(1);
    let obstacle = add_obstacle(&mut model, 0, Frame::identity(), shape);
    let span = beads.map_or(Span::Wrap(obstacle), |beads| Span::Slide { obstacles: vec![obstacle], beads });
    let path = path(&mut model, &[(0, from), (1, to)], vec![span]);
    crate::runtime::fixtures::trace(&model, &path)
}

/// Two tangents and an arc, in the plane of a circle about the origin.
fn round_a_circle(radius: f64, from: Vec3, to: Vec3, angle: f64) -> f64 {
    let leg = |end: Vec3| (end.norm_squared() - radius * radius).sqrt() - radius * (radius / end.norm()).acos();
    leg(from) + leg(to) + radius * angle
}

#[test]
fn path_over_an_edge_matches_closed_form() {
    // By symmetry about the x axis the fibre meets the circle at (10, 0, 0).
    let (from, to) = (mm(4.0, 3.0, -12.0), mm(4.0, -3.0, 12.0));
    let trace = trace(Shape::Edge { radius: 0.01 }, None, from, to);
    assert_near(trace.length, 2.0 * (from - mm(10.0, 0.0, 0.0)).norm(), 1e-15);
    assert_near((trace.points[1] - mm(10.0, 0.0, 0.0)).norm(), 0.0, 1e-11);
}

#[test]
fn path_over_an_edge_is_the_shortest_through_the_circle() {
    let (from, to) = (mm(7.0, 6.0, -5.0), mm(3.0, -8.0, 30.0));
    let through = |step: i32| {
        let angle = f64::from(step) * std::f64::consts::TAU / 1e5;
        let point = Vec3::new(angle.cos(), angle.sin(), 0.0) * 0.01;
        (from - point).norm() + (to - point).norm()
    };
    let shortest = (0..100_000).map(through).fold(f64::INFINITY, f64::min);
    assert_near(trace(Shape::Edge { radius: 0.01 }, None, from, to).length, shortest, 1e-10);
}

#[test]
fn path_round_a_cylinder_is_a_helix() {
    let (from, to) = (mm(3.0, -25.0, 0.0), mm(5.0, 18.0, 0.0));
    let flat = round_a_circle(0.01, from, to, from.angle(&to));
    let found = trace(
        Shape::Cylinder { radius: 0.01, half_length: f64::INFINITY, one_sided: false },
        None,
        from,
        to + mm(0.0, 0.0, 20.0),
    );
    assert_near(found.length, flat.hypot(0.02), 1e-15);
}

#[test]
fn one_sided_cylinder_holds_a_path_that_has_passed_its_axis() {
    let (from, to) = (mm(-15.0, -25.0, 0.0), mm(-12.0, 18.0, 0.0));
    let long_way = round_a_circle(0.01, from, to, std::f64::consts::TAU - from.angle(&to));
    assert_near(
        trace(Shape::Cylinder { radius: 0.01, half_length: f64::INFINITY, one_sided: true }, None, from, to).length,
        long_way,
        1e-15,
    );
    assert_near(
        trace(Shape::Cylinder { radius: 0.01, half_length: f64::INFINITY, one_sided: false }, None, from, to).length,
        (to - from).norm(),
        1e-15,
    );
}

#[test]
fn path_over_a_sphere_follows_a_great_circle() {
    let (from, to, sphere) =
        (mm(3.0, -15.0, 2.0), mm(2.0, 14.0, 1.0), Shape::Ellipsoid { radii: Vec3::repeat(0.01), side: None });
    let exact = round_a_circle(0.01, from, to, from.angle(&to));
    assert_near(trace(sphere, None, from, to).length, exact, 1e-6);
    assert_near(trace(sphere, Some(24), from, to).length, exact, 5e-5);
}

#[test]
fn geodesic_and_beads_agree_on_an_ellipsoid() {
    let ellipsoid = Shape::Ellipsoid { radii: mm(25.0, 8.0, 12.0), side: None };
    let (from, to) = (mm(14.0, 3.0, -17.0), mm(-6.0, 4.0, 16.0));
    let [geodesic, beads] = [None, Some(24)].map(|beads| trace(ellipsoid, beads, from, to).length);
    assert!(geodesic > (to - from).norm() + 1e-3);
    assert_near(geodesic, beads, 5e-5);
}

#[test]
fn length_and_direction_are_continuous_through_lift_off() {
    let shapes = [
        (Shape::Edge { radius: 0.01 }, None, mm(0.0, 4.0, 20.0)),
        (Shape::Cylinder { radius: 0.01, half_length: f64::INFINITY, one_sided: false }, None, mm(0.0, 20.0, 4.0)),
        (Shape::Ellipsoid { radii: mm(10.0, 14.0, 7.0), side: None }, None, mm(0.0, 20.0, 4.0)),
        (Shape::Ellipsoid { radii: mm(10.0, 14.0, 7.0), side: None }, Some(9), mm(0.0, 20.0, 4.0)),
    ];
    for (shape, beads, half) in shapes {
        let at = |x: f64| trace(shape, beads, mm(x, 0.0, 0.0) - half, mm(x, 0.0, 0.0) + half);
        let (on, off, deep) = (at(9.9999), at(10.0001), at(9.0));
        let direction = |trace: &Trace| (trace.points[1] - trace.points[0]).normalize();
        assert_near(on.length, off.length, 1e-11);
        assert_near((direction(&on) - direction(&off)).norm(), 0.0, 1e-5);
        assert!(deep.length > off.length + 1e-5, "{shape:?} never touched");
    }
}

#[test]
fn a_cylinder_ends() {
    let (from, to) = (mm(3.0, -25.0, 30.0), mm(5.0, 18.0, 30.0));
    let length =
        |half_length| trace(Shape::Cylinder { radius: 0.01, half_length, one_sided: false }, None, from, to).length;
    assert_near(length(0.029), (to - from).norm(), 1e-15);
    let [start, stop] = [from, to].map(|end| end.xy().push(0.0));
    assert_near(length(0.031), round_a_circle(0.01, start, stop, start.angle(&stop)), 1e-15);
}

#[test]
fn a_sphere_with_a_side_is_passed_the_long_way() {
    let (from, to) = (mm(-3.0, -15.0, 2.0), mm(-2.0, 14.0, 1.0));
    let length = |side| trace(Shape::Ellipsoid { radii: Vec3::repeat(0.01), side: Some(side) }, None, from, to).length;
    assert_near(length(-Vec3::x()), round_a_circle(0.01, from, to, from.angle(&to)), 1e-6);
    assert_near(length(Vec3::x()), round_a_circle(0.01, from, to, std::f64::consts::TAU - from.angle(&to)), 1e-6);
}

fn cold(radii: &Vec3, side: Option<Vec3>, ends: &[Vec3; 2]) -> Option<Bend> {
    super::ellipsoid::wrap((radii, side), ends, (&mut 0.0, Precision::Full), None)
}

#[test]
fn no_warm_start_picks_another_way_round_an_ellipsoid() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut vector = || Vec3::from_fn(|_, _| random.f64() - 0.5);
    let (mut warmed, mut warm) = (0, 0.0);
    for trial in 0..6000 {
        let (radii, axis) = (vector().add_scalar(0.75) * 0.03, vector().normalize() * 0.045);
        let (from, to, sweep) = (axis + 0.02 * vector(), 0.02 * vector() - axis, 0.06 * vector());
        let side = Some(vector()).filter(|_| trial % 3 == 0);
        // Each sweep starts from what the last ellipsoid left.
        for step in -30..30 {
            let ends = [from, to + sweep * f64::from(step) / 30.0];
            let precision = if trial % 2 == 0 { Precision::Quick } else { Precision::Full };
            warmed += usize::from(warm != 0.0);
            let found = super::ellipsoid::wrap((&radii, side), &ends, (&mut warm, precision), None);
            let [found, expected] = [found, cold(&radii, side, &ends)].map(|own| own.map_or(0.0, |bend| bend.length));
            // A quick length may err by the solver's tolerance.
            let bound = if precision == Precision::Quick { 2e-6 } else { 1e-7 };
            assert!((found - expected).abs() < bound, "{found} and {expected}: {ends:?} over {radii:?}");
        }
    }
    assert!(warmed > 30_000, "{warmed}");
}

#[test]
fn no_path_winds_further_round_an_ellipsoid_than_it_must() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut vector = || Vec3::from_fn(|_, _| random.f64() - 0.5);
    let mut wrapped = 0;
    for _ in 0..300 {
        let (radii, axis) = (vector().add_scalar(0.75) * 0.03, vector().normalize() * 0.045);
        let (from, to, sweep) = (axis + 0.02 * vector(), 0.02 * vector() - axis, 0.06 * vector());
        for step in -30..30 {
            let ends = [from, to + sweep * f64::from(step) / 30.0];
            let Some(found) = cold(&radii, None, &ends) else { continue };
            // A way that always exists: in to the sphere around the ellipsoid, half round it, and out again.
            let detour = ends.iter().map(|end| (end.norm() - radii.max()).abs()).sum::<f64>() + 3.15 * radii.max();
            assert!(((ends[1] - ends[0]).norm() - 1e-6..detour).contains(&found.length), "{ends:?} over {radii:?}");
            wrapped += 1;
        }
    }
    assert!(wrapped > 10_000, "{wrapped}");
}

#[test]
fn a_chain_follows_the_common_tangent_of_cylinders_on_their_sides() {
    // Apart, and overlapping.
    for (half, x) in [(20.0, -4.0), (20.0, 4.0), (3.0, -4.0), (8.0, -30.0)] {
        let (mut model, shape) = (bodies(1), Shape::Cylinder { radius: 0.012, half_length: 1.0, one_sided: true });
        let obstacles = [-half, half].map(|y| add_obstacle(&mut model, 0, Frame::at(mm(0.0, y, 0.0)), shape));
        let path =
            path(&mut model, &[(0, mm(x, 50.0, 0.0)), (1, mm(x, -50.0, 0.0))], vec![Span::Chain(obstacles.into())]);
        let end = mm(x, 50.0 - half, 0.0);
        let exact = round_a_circle(0.012, end, end, 2.0 * end.angle(&Vec3::x())) + 2e-3 * half;
        assert_near(crate::runtime::fixtures::trace(&model, &path).length, exact, 1e-10);
    }
}
