//! The bones' anatomical frames, and the reference pose, in which the knee is straight and just seated.

use anyhow::{Context, Result};
use nalgebra::{Matrix4, Rotation3, Vector4};

use super::bones::Bone;
use crate::build::Joint;
use crate::build::carry::{axes, neutral, shape};
use crate::geometry::{Frame, Mesh, Nearest, Vec3};
use crate::model::schema::ModelFile;

/// The built-in condyles are round behind this, and further than this from the notch, mm.
const ROUND: [f64; 2] = [2.0, 10.0];

/// From each frame to the scan.
pub struct Frames {
    pub femur: Frame,
    pub tibia: Frame,
}

/// How far one surface is from touching another, with where it is nearest.
pub fn gap(one: &Nearest, other: &Mesh) -> (f64, Vec3) {
    let feet = other.vertices.iter().step_by(3).map(|at| (one.foot(at), *at)).filter(|own| !own.0.on_rim);
    feet.map(|(foot, at)| (foot.distance, at)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

fn sphere_centre(points: impl Iterator<Item = Vec3>) -> Option<Vec3> {
    let (mut matrix, mut right) = (Matrix4::zeros(), Vector4::zeros());
    for point in points {
        let row = (2.0 * point).push(1.0);
        matrix += row * row.transpose();
        right += row * point.norm_squared();
    }
    Some(matrix.cholesky()?.solve(&right).xyz())
}

impl Joint {
    pub(super) fn find_frames(&mut self, template: &ModelFile, bones: &[Bone]) -> Result<Frames> {
        let femur =
            self.flexion_frame(&shape(template, "condyles")?, &bones[0]).context("the condyles are not round")?;
        let condyles = self.mesh("condyles").transformed(&femur.inverse());
        let condyles = Nearest::new(&condyles);

        // The tibia's frame is raised and tilted until both plateaus touch when it coincides with the femur's.
        let mut tibia = bones[1].pose.rigid;
        for _ in 0..3 {
            let [medial, lateral] = ["medial_plateau", "lateral_plateau"]
                .map(|name| gap(&condyles, &self.mesh(name).transformed(&tibia.inverse())));
            let slope = (lateral.0 - medial.0) / (lateral.1.z - medial.1.z);
            let origin = Vec3::y() * (medial.0 - slope * medial.1.z);
            tibia = tibia * Frame { rotation: Rotation3::new(-slope * Vec3::x()).into(), origin }.inverse();
        }
        let mut placed = vec![("femur", femur, None), ("tibia", tibia, Some(femur * tibia.inverse()))];
        for name in ["medial_meniscus", "lateral_meniscus"] {
            let origin = self.file.body[name].frame.context("a meniscus has a frame")?.origin.into();
            placed.push((name, Frame { origin, ..tibia }, Some(femur * tibia.inverse())));
        }
        if let Some(patella) = bones.get(2) {
            let origin = template.body["patella"].frame.context("the patella has a frame")?.origin.into();
            let own = Frame { origin: patella.pose.point(&origin), ..patella.pose.rigid };
            let cartilage = self.mesh("patella_cartilage").transformed(&own.inverse());
            let mut seat = Frame::at(femur.local_point(&bones[0].warp.point(&origin)));
            for _ in 0..3 {
                seat.origin.x -= gap(&condyles, &cartilage.transformed(&seat)).0;
            }
            placed.push(("patella", own, Some(femur * seat * own.inverse())));
        }
        for (name, frame, motion) in placed {
            let body = &mut self.file.body[name];
            (body.frame, body.neutral) = (Some(axes(&frame)), motion.map(|motion| neutral(&motion, &frame.origin)));
        }
        Ok(Frames { femur, tibia })
    }

    /// The registered frame, corrected so that the centres of the posterior condyles lie as in the built-in knee.
    fn flexion_frame(&self, built_in: &Mesh, femur: &Bone) -> Option<Frame> {
        let centres = |points: &[Vec3]| {
            let [medial, lateral] = [-1.0, 1.0].map(|side| {
                let round =
                    built_in.vertices.iter().zip(points).filter(|(at, _)| at.x < ROUND[0] && side * at.z > ROUND[1]);
                sphere_centre(round.map(|own| *own.1))
            });
            Some((0.5 * (medial? + lateral?), lateral? - medial?))
        };
        let (usual, own) = (
            centres(&built_in.vertices)?,
            centres(&self.mesh("condyles").transformed(&femur.pose.rigid.inverse()).vertices)?,
        );
        let rotation = Rotation3::rotation_between(&usual.1, &own.1)?.into_inner();
        let origin = (own.0 - rotation * usual.0 * femur.pose.scale).xy().push(0.0);
        Some(femur.pose.rigid * Frame { rotation, origin })
    }
}
