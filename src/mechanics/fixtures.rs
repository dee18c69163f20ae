//! Small compiled models for the engine's tests, in SI units.

use std::f64::consts::PI;

use super::*;
use crate::geometry::{Field, Frame, Mat3, Mesh, Samples, Vec3};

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
        mass: 1.0,
        centre_of_mass: Vec3::zeros(),
        inertia: Mat3::identity() * 1e-3,
        joint: Joint { kind: JointKind::Knee, side: Side::Right, prefix: (index == 1).then(String::new) },
        reference: Vec6::zeros(),
        damping: Vec6::zeros(),
        range: [-1.0, 1.0].map(|sign| sign * Vec6::new(3.0, 1.0, 3.0, 0.05, 0.05, 0.05)),
    };
    CompiledModel {
        name: "fixture".to_owned(),
        description: String::new(),
        side: Side::Right,
        quasi_static: true,
        bodies: (0..=moving).map(body).collect(),
        parts: Vec::new(),
        obstacles: Vec::new(),
        ligaments: Vec::new(),
        tendons: Vec::new(),
        contacts: Vec::new(),
        fields: Vec::new(),
    }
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
    model.fields.push(Field::distance(mesh, 0.8e-3, 2.0 * THICKNESS));
    model.fields.len() - 1
}

pub fn add_contact(model: &mut CompiledModel, bodies: [usize; 2], [first, second]: [&Mesh; 2], spacing: f64) {
    let field = add_field(model, first);
    model.contacts.push(Contact {
        name: format!("contact{}", model.contacts.len()),
        bodies: bodies.map(BodyId),
        field,
        samples: Samples::of(second, &vec![THICKNESS; second.vertices.len()], spacing),
        thickness: Thickness::Uniform(THICKNESS),
        softness: [1.0; 2],
        material: CARTILAGE,
        law: ContactLaw::Linear,
        damping: 0.0,
        max_depth: 2.0 * THICKNESS,
        body_from_output: Frame::identity(),
    });
}

pub fn add_obstacle(model: &mut CompiledModel, body: usize, body_from_obstacle: Frame, shape: Shape) -> usize {
    model.obstacles.push(Obstacle { name: String::new(), body: BodyId(body), body_from_obstacle, shape });
    model.obstacles.len() - 1
}

pub fn path(from: (usize, Vec3), to: (usize, Vec3), span: Span) -> Path {
    Path { anchors: [from, to].map(|(body, point)| Anchor { body: BodyId(body), point }).to_vec(), spans: vec![span] }
}

/// An undamped fibre of 1,000 N per unit strain that has `reference_strain` in the reference pose.
pub fn add_ligament(model: &mut CompiledModel, path: Path, reference_strain: f64) {
    let reference_length = path.trace(model, &model.poses(&model.reference()), None).length;
    model.ligaments.push(Ligament {
        name: format!("ligament{}", model.ligaments.len()),
        law: LigamentLaw::Blankevoort,
        toe_strain: 0.03,
        stiffness: 1000.0,
        reference_strain,
        damping: 0.0,
        fibres: vec![Fibre { path, reference_length }],
    });
}

/// The start values, with every coordinate prescribed at zero but those listed.
pub fn drive_with_free(model: &CompiledModel, free: &[usize]) -> Drive {
    let mut drive = Drive::new(model);
    drive.coordinates.iter_mut().enumerate().for_each(|(at, coordinate)| coordinate.prescribed = !free.contains(&at));
    drive
}

/// Evaluates from a cold start.
pub fn evaluate(
    model: &CompiledModel,
    drive: &Drive,
    motion: Motion,
    rate_gain: f64,
    on: Instructions,
) -> (Evaluation, Readings) {
    let (mut evaluation, mut readings) = (Evaluation::new(model, on), Readings::new(model));
    let mut warm = vec![0.0; model.paths().map(Path::warm_start_len).sum()];
    evaluation.run(model, drive, motion, Wanted::Tangent { rate_gain }, &mut warm, &mut readings);
    (evaluation, readings)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
