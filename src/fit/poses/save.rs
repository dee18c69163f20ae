//! Puts a fitted model's numbers back into its file.

use anyhow::Result;

use crate::geometry::Vec3;
use crate::model::schema::{Displacement, ModelFile};
use crate::model::{Built, Source};
use crate::protocol::wrist::carpus::rotation_vector;
use crate::runtime::elements::Path;
use crate::runtime::{BodyId, CompiledModel, Drive};

fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals) + 0.0
}

/// The file of `built`, with the ligaments and tendons of `drive`, and the reference pose of `fitted`.
pub fn changed_file(source: &Source, built: &Built, fitted: &CompiledModel, drive: &Drive) -> Result<ModelFile> {
    let (mut file, unit) = (source.file.clone(), source.unit()?);
    // To the nearest micrometre.
    let length = |metres: f64| rounded(metres / unit, 6 + unit.log10().round() as i32);
    let point = |metres: Vec3| <[f64; 3]>::from(metres.map(length));
    let points = |bodies: &[String], path: &Path| {
        let anchors = bodies.iter().zip(&path.points);
        anchors.map(|(body, own)| point(built.body_from_scan[body].local_point(&drive.vector(own.1)))).collect()
    };
    for tendon in fitted.tendons() {
        let given = &mut file.tendon[&tendon.name];
        // One that has lost a via point with its body stays as the file has it.
        if given.points.len() == tendon.path.points.len() {
            given.points = points(&given.bodies, &tendon.path);
        }
    }
    for ligament in fitted.ligaments() {
        let given = &mut file.ligament[&ligament.name];
        given.fibres = ligament.fibres.iter().map(|fibre| points(&given.bodies, &fibre.path)).collect();
        let slack = ligament
            .fibres
            .iter()
            .map(|own| length(drive[own.reference_length] / (1.0 + drive[ligament.reference_strain])));
        (given.slack_length, given.reference_strain) = (Some(slack.collect()), None);
        given.stiffness = rounded(drive[ligament.stiffness], 1);
    }

    for (ligament, key) in fitted.ligaments().flat_map(|own| [(own, "stiffness"), (own, "reference_strain")]) {
        file.forget_parameters(|name| name == format!("ligament.{}.{key}", ligament.name));
    }

    file.joint.reference_pose.clear();
    let scan_from_ground = built.body_from_scan[&fitted.bodies[BodyId::GROUND.0].name].inverse();
    for body in fitted.moving_bodies() {
        let body_from_scan = built.body_from_scan[&body.name];
        let moved = scan_from_ground * body.joint.pose(&body.reference) * body_from_scan;
        let origin = body_from_scan.inverse().origin;
        file.body[&body.name].neutral = Some(Displacement {
            rotation: rotation_vector(&moved.rotation).map(|angle| rounded(angle, 3)).into(),
            translation: point(moved.point(&origin) - origin),
        });
    }
    Ok(file)
}
