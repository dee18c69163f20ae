//! Shapes the carried menisci so that they fill this knee's gap as the built-in ones fill theirs.

use anyhow::{Context, Result};
use nalgebra::Rotation3;

use super::frames::{Frames, gap};
use crate::build::Joint;
use crate::build::carry::{shape, written};
use crate::geometry::{Frame, Mesh, Nearest, Vec3};
use crate::model::schema::{ModelFile, Point};

pub const SIDES: [&str; 2] = ["medial", "lateral"];
/// A meniscus must clear the femur at these angles, degrees.
const FLEXION: [f64; 2] = [0.0, 60.0];
/// The least and the greatest thickness, mm.
const THICKNESS: [f64; 2] = [0.1, 9.0];

/// One compartment, in the tibia's frame.
struct Gap {
    plateau: Mesh,
    /// At each of the angles, and lowered until it touches.
    condyles: Vec<Mesh>,
}

impl Gap {
    fn new(condyles: &Mesh, plateau: Mesh) -> Self {
        let seated = FLEXION.map(|angle| {
            let rotation = Rotation3::new(Vec3::z() * angle.to_radians()).into();
            let turned = condyles.transformed(&Frame { rotation, origin: Vec3::zeros() });
            turned.transformed(&Frame::at(-Vec3::y() * gap(&Nearest::new(&turned), &plateau).0))
        });
        Self { plateau, condyles: seated.into() }
    }
}

/// How far a point is from the nearest of some surfaces.
fn clearance(surfaces: &[Nearest], point: &Vec3) -> f64 {
    surfaces
        .iter()
        .map(|own| own.foot(point))
        .map(|foot| (point - foot.point).dot(&foot.normal))
        .fold(f64::MAX, f64::min)
}

impl Joint {
    pub(super) fn cast_menisci(&mut self, template: &ModelFile, frames: &Frames) -> Result<()> {
        let condyles = [shape(template, "condyles")?, self.mesh("condyles").transformed(&frames.femur.inverse())];
        for side in SIDES {
            let name = format!("{side}_plateau");
            let plateaus = [shape(template, &name)?, self.mesh(&name).transformed(&frames.tibia.inverse())];
            let gaps: Vec<_> = condyles.iter().zip(plateaus).map(|(above, below)| Gap::new(above, below)).collect();
            let below: Vec<_> = gaps.iter().map(|gap| [Nearest::new(&gap.plateau)]).collect();
            let above: Vec<Vec<_>> = gaps.iter().map(|gap| gap.condyles.iter().map(Nearest::new).collect()).collect();

            let names = ["upper", "lower", "rim"].map(|face| format!("{side}_meniscus_{face}"));
            let loft =
                |file: &ModelFile, at: usize| file.surface[&names[at]].loft.clone().context("a meniscus is a loft");
            let (mut upper, mut lower) = (loft(template, 0)?, loft(&self.file, 1)?);
            let is_mirrored = frames.tibia.rotation.determinant() < 0.0;
            if is_mirrored {
                lower.reverse();
            }
            // The underside's sections run the other way.
            for ((tops, bottoms), usual) in upper.iter_mut().zip(&mut lower).zip(loft(template, 1)?) {
                for ((top, bottom), usual) in tops.iter_mut().rev().zip(bottoms).zip(usual) {
                    let (usual_top, usual, mut base) =
                        (Vec3::from(*top), Vec3::from(usual), frames.tibia.local_point(&(*bottom).into()));
                    for _ in 0..3 {
                        base.y -= clearance(&below[1], &base) - clearance(&below[0], &usual);
                    }
                    let mut thickness = usual_top.y - usual.y;
                    for _ in 0..4 {
                        let room =
                            clearance(&above[1], &(base + thickness * Vec3::y())) - clearance(&above[0], &usual_top);
                        thickness = (thickness + room).clamp(THICKNESS[0], THICKNESS[1]);
                    }
                    [*bottom, *top] = [base, base + thickness * Vec3::y()].map(|at| written(frames.tibia.point(&at)));
                }
            }
            let rim: Vec<Vec<Point>> =
                upper.iter().zip(&lower).map(|(top, bottom)| vec![top[top.len() - 1], bottom[0]]).collect();
            for (name, mut sections) in names.iter().zip([upper, lower, rim]) {
                if is_mirrored {
                    sections.reverse();
                }
                self.file.surface[name].loft = Some(sections);
            }
        }
        Ok(())
    }
}
