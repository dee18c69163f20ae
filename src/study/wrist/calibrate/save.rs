//! Puts a fitted model's numbers back into its file.

use anyhow::Result;

use crate::geometry::Vec3;
use crate::mechanics::{BodyId, CompiledModel, Path};
use crate::model::schema::{Displacement, ModelFile};
use crate::model::{Built, Source};
use crate::study::wrist::carpus::rotation_vector;

fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals) + 0.0
}

/// The file of `built`, with the ligaments, the tendons and the reference pose of `fitted`.
pub fn changed_file(source: &Source, built: &Built, fitted: &CompiledModel) -> Result<ModelFile> {
    let (mut file, unit) = (source.file.clone(), source.unit()?);
    // To the nearest micrometre.
    let length = |metres: f64| rounded(metres / unit, 6 + unit.log10().round() as i32);
    let point = |metres: Vec3| <[f64; 3]>::from(metres.map(length));
    let points = |bodies: &[String], path: &Path| {
        let anchors = bodies.iter().zip(&path.anchors);
        anchors.map(|(body, own)| point(built.body_from_scan[body].1.local_point(&own.point))).collect()
    };
    for (given, tendon) in file.tendon.values_mut().zip(&fitted.tendons) {
        given.points = points(&given.bodies, &tendon.path);
    }
    for (given, ligament) in file.ligament.values_mut().zip(&fitted.ligaments) {
        given.fibres = ligament.fibres.iter().map(|fibre| points(&given.bodies, &fibre.path)).collect();
        let slack = ligament.fibres.iter().map(|own| length(own.reference_length / (1.0 + ligament.reference_strain)));
        (given.slack_length, given.reference_strain) = (Some(slack.collect()), None);
        given.stiffness = rounded(ligament.stiffness, 1);
    }

    file.joint.reference_pose.clear();
    let scan_from_ground = built.body_from_scan[&fitted.bodies[BodyId::GROUND.0].name].1.inverse();
    for body in fitted.moving_bodies() {
        let body_from_scan = built.body_from_scan[&body.name].1;
        let moved = scan_from_ground * body.joint.pose(&body.reference) * body_from_scan;
        let origin = body_from_scan.inverse().origin;
        file.body[&body.name].neutral = Some(Displacement {
            rotation: rotation_vector(&moved.rotation).map(|angle| rounded(angle, 3)).into(),
            translation: point(moved.point(&origin) - origin),
        });
    }
    Ok(file)
}
