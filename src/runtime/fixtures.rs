//! Small compiled models for the engine's tests, in SI units.

use std::f64::consts::PI;

use super::elements::*;
use super::*;
use crate::geometry::{Field, Frame, Mat3, Mesh, Samples, Vec3, Vec6};

pub const CARTILAGE: Material = Material { modulus: 5e6, poisson: 0.45 };
/// The thickness of each surface.
pub const THICKNESS: f64 = 2e-3;

pub fn mm(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(x, y, z) * 1e-3
}

/// The ground and `moving` bodies of 1 kg, all with their frames together, and nothing between them.
pub fn bodies(moving: usize) -> CompiledModel {
    let body = |index| Body {
        name: format!("bone{index}"),
        mass: Mass { mass: 1.0, centre: Vec3::zeros(), inertia: Mat3::identity() * 1e-3 },
        joint: Joint { kind: JointKind::Knee, side: Side::Right, prefix: (index == 1).then(String::new) },
        reference: Vec6::zeros(),
        range: [-1.0, 1.0].map(|sign| sign * Vec6::new(3.0, 1.0, 3.0, 0.05, 0.05, 0.05)),
    };
    CompiledModel::new((0..=moving).map(body).collect())
}

/// A grid of quadrilaterals over the unit square, facing along ∂u × ∂v.
fn patch(cells: u32, point: impl Fn(f64, f64) -> Vec3) -> Mesh {
    let side = cells + 1;
    let at = |index: u32| f64::from(index) / f64::from(cells);
    let corners = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
    Mesh {
        vertices: (0..side * side).map(|index| point(at(index % side), at(index / side))).collect(),
        triangles: corners
            .flat_map(|first| [[first, first + 1, first + side + 1], [first, first + side + 1, first + side]])
            .collect(),
    }
}

/// A square at y = 0 that faces up.
pub fn floor(half_width: f64) -> Mesh {
    patch(4, |u, v| Vec3::new(2.0 * v - 1.0, 0.0, 2.0 * u - 1.0) * half_width)
}

/// The underside of a sphere, out to 50° from its lowest point.
pub fn bowl(centre: Vec3, radius: f64, facets: u32) -> Mesh {
    let slope = |share: f64| ((2.0 * share - 1.0) * PI * 50.0 / 180.0).tan();
    patch(facets, |u, v| centre + Vec3::new(slope(u), -1.0, slope(v)).normalize() * radius)
}

pub fn add_field(model: &mut CompiledModel, mesh: &Mesh) -> usize {
    model.shapes.fields.push(Field::distance(mesh, 0.8e-3, 2.0 * THICKNESS));
    model.shapes.fields.len() - 1
}

pub fn add_contact(model: &mut CompiledModel, bodies: [usize; 2], [first, second]: [&Mesh; 2], spacing: f64) {
    let ([one, other], field) = (bodies.map(|body| BodyId(body).into()), add_field(model, first));
    let samples = Samples::of(second, &vec![THICKNESS; second.vertices.len()], spacing);
    let (law, thickness) = (ContactLaw::Linear, Thickness::Uniform(THICKNESS));
    let layers = Layers { law, thickness, softness: [1.0; 2], damping: 0.0, max_depth: 2.0 * THICKNESS };
    model.add(|layout| {
        Contact::declare(layout, "only", (one, field), (other, samples, Frame::identity()), (layers, CARTILAGE))
    });
}

/// The first element of a kind.
pub fn first<T: Kind + 'static>(model: &mut CompiledModel) -> &mut T {
    model.each_mut().next().unwrap()
}

pub fn add_obstacle(model: &mut CompiledModel, body: usize, body_from_obstacle: Frame, shape: Shape) -> usize {
    model.shapes.obstacles.push(Obstacle { name: String::new(), site: BodyId(body).into(), body_from_obstacle, shape });
    model.shapes.obstacles.len() - 1
}

pub fn path(model: &mut CompiledModel, points: &[(usize, Vec3)], spans: Vec<Span>) -> Path {
    let points: Vec<_> = points.iter().map(|&(body, point)| (BodyId(body).into(), point)).collect();
    Path::declare(&mut model.layout, &points, spans)
}

pub fn trace(model: &CompiledModel, path: &Path) -> Trace {
    path.trace(&model.shapes, &model.layout.start, &model.reference_poses(), None)
}

/// An undamped fibre of 1,000 N per unit strain that has `reference_strain` in the reference pose.
pub fn add_ligament(
    model: &mut CompiledModel,
    ends: [(usize, Vec3); 2],
    span: Span,
    reference_strain: f64,
    relaxation: &[[f64; 2]],
) {
    let (path, law, relaxation) = (path(model, &ends, vec![span]), LigamentLaw::Blankevoort, relaxation.to_vec());
    let bundle = Bundle { law, toe_strain: 0.03, stiffness: 1000.0, reference_strain, relaxation, ..Bundle::default() };
    let length = trace(model, &path).length;
    model.add(|layout| {
        let ligament = Ligament::declare(layout, "only", &bundle, vec![path]);
        layout.start[ligament.fibres[0].reference_length] = length;
        ligament
    });
}

/// The start values, with every coordinate prescribed at zero but those listed.
pub fn drive_with_free(model: &CompiledModel, free: &[Coordinate]) -> Drive {
    let all = Coordinate::all(model.coordinate_count());
    all.fold(model.layout.start.clone(), |drive, at| drive.with(at.prescribed(), !free.contains(&at)))
}

/// Evaluates coordinates and rates from a cold start. A model with history has been in its reference pose for a
/// second, and takes another to get here. One with friction has also been sheared on the way.
pub fn evaluate(
    model: &CompiledModel,
    drive: &Drive,
    motion: [&[f64]; 2],
    rate_gain: f64,
    on: Instructions,
) -> (Evaluation, Readings) {
    let (mut evaluation, mut state) = (Evaluation::on(model, on), State { drive: drive.clone(), ..State::new(model) });
    if model.layout.history > 0 {
        evaluation.run(model, &mut state, 1.0, Wanted::Forces);
        evaluation.commit(model, &mut state, 1.0);
    }
    for shift in [0.0, 0.1e-3].into_iter().filter(|_| model.rubs(drive)) {
        state.each_coordinate().for_each(|at| state.coordinates[at] = shift * (at.0 as f64).cos() / at.reach());
        evaluation.run(model, &mut state, 1.0, Wanted::Forces);
        evaluation.commit(model, &mut state, 1.0);
    }
    [state.coordinates, state.rates] = motion.map(<[f64]>::to_vec);
    evaluation.run(model, &mut state, 1.0, Wanted::Tangent { rate_gain });
    (evaluation, state.readings)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
