//! Fits what was carried over to the scan's own surfaces: insertions, cartilage and the fibula.

use anyhow::{Result, ensure};

use super::bones::{Bone, ONE_FRAME};
use crate::build::carry::{shape, written};
use crate::build::scan::{Part, coarsened, mean};
use crate::build::{Joint, skin};
use crate::geometry::solid::primitive;
use crate::geometry::{Frame, Mesh, Nearest, Vec3};
use crate::model::schema::{ModelFile, Thickness, Wraps};

/// An insertion this near its bone keeps its height above it, mm.
const ON_BONE: f64 = 3.0;
/// The smallest feature of the cartilage that is followed, mm. Steps between slices are smaller.
const FINEST: f64 = 2.2;
/// The least and the greatest mean thickness of cartilage that is believed, mm.
const THICKNESS: [f64; 2] = [1.5, 5.0];
/// The most triangles of a bone that is only drawn.
const DRAWN: usize = 150_000;
/// How far below the fibula's tip its head reaches, mm.
const HEAD: f64 = 18.0;

fn drawn(mesh: &Mesh) -> Mesh {
    if mesh.triangles.len() > DRAWN { coarsened(mesh, 1.0) } else { mesh.clone() }
}

impl Joint {
    /// Each ligament's end on a body, as the built-in knee has it and as this one does.
    fn ends_on<'a>(
        &'a mut self,
        template: &'a ModelFile,
        body: &'a str,
    ) -> impl Iterator<Item = (Vec3, &'a mut [f64; 3])> {
        self.file.ligament.values_mut().zip(template.ligament.values()).flat_map(move |(own, first)| {
            let ends = own
                .fibres
                .iter_mut()
                .zip(&first.fibres)
                .flat_map(|(own, was)| own.iter_mut().zip(was).zip(&first.bodies));
            ends.filter(move |end| end.1 == body).map(|((own, was), _)| (Vec3::from(*was), own))
        })
    }

    pub(super) fn take_bone(&mut self, template: &ModelFile, bone: &Bone) -> Result<()> {
        let name = format!("{}_bone", bone.name);
        let (built_in, scanned) = (shape(template, &name)?, coarsened(&bone.part.mesh, 1.5));
        let (built_in, scanned) = (Nearest::new(&built_in), Nearest::new(&scanned));
        for (was, end) in self.ends_on(template, bone.name) {
            let (height, foot) = (built_in.foot(&was).distance, scanned.foot(&(*end).into()));
            // A larger step would be to the cut of a short shaft.
            if height.abs() < ON_BONE && (height - foot.distance).abs() < ON_BONE && !foot.on_rim {
                *end = written(Vec3::from(*end) + (height - foot.distance) * foot.normal);
            }
        }
        self.set_mesh(&name, drawn(&bone.part.mesh));
        self.errors.push((bone.name.to_owned(), [bone.pose.scale, bone.error]));
        Ok(())
    }

    /// Grows each articular surface on the bone, and then lays it on the scan's cartilage where there is any.
    pub(super) fn take_cartilage(&mut self, bone: &Bone, scanned: &[Part]) -> Result<()> {
        let coarse = coarsened(&bone.part.mesh, 1.0);
        let beneath = [Nearest::new(&coarse)];
        for Part { label, mesh } in scanned {
            let probes = mesh.vertices.iter().step_by(mesh.vertices.len().div_ceil(300));
            let distance =
                probes.clone().map(|at| beneath[0].foot(at).distance.abs()).sum::<f64>() / probes.len() as f64;
            ensure!(
                distance < 6.0,
                "{label}: it lies {distance:.0} mm from the {}; is it that bone's? If so, {ONE_FRAME}",
                bone.name
            );
        }
        let targets: Vec<_> = scanned.iter().map(|own| Nearest::new(&own.mesh)).collect();
        let surfaces = self.file.surface.iter().filter(|(_, own)| own.body == bone.name);
        let layers = surfaces.filter_map(|(name, own)| match own.thickness {
            Some(Thickness::Uniform(thickness)) => Some((name.clone(), thickness * bone.pose.scale)),
            _ => None,
        });
        for (name, usual) in Vec::from_iter(layers) {
            let mesh = self.mesh_mut(&name);
            let (grown, _) = skin::lay(mesh, &beneath, usual, FINEST);
            let mut laid = mesh.clone();
            // The tibia's three surfaces lie side by side, and must not grow over each other.
            if bone.name == "femur" {
                skin::lay(&mut laid, &targets, 0.0, FINEST);
                skin::widen(
                    &mut laid,
                    &Vec::from_iter(scanned.iter().flat_map(|own| own.mesh.vertices.iter().copied())),
                );
            }
            let (error, covered) = skin::lay(&mut laid, &targets, 0.0, FINEST);
            let is_scanned = covered > 0.2;
            if is_scanned {
                *mesh = laid;
            }
            let heights = mesh.vertices.iter().map(|at| beneath[0].foot(at).distance);
            let measured = heights.sum::<f64>() / mesh.vertices.len() as f64;
            let thickness = measured.clamp(THICKNESS[0], THICKNESS[1]);
            self.notes.extend((thickness != measured).then(|| {
                format!(
                    "The cartilage `{name}` measures {measured:.1} mm, and was given the stiffness of {thickness} mm."
                )
            }));
            self.file.surface[&name].thickness = Some(Thickness::Uniform((100.0 * thickness).round() / 100.0));
            self.notes.extend(
                (!is_scanned)
                    .then(|| format!("The cartilage `{name}` is not in the scan, and was grown {usual:.1} mm thick.")),
            );
            self.errors.push((name, [bone.pose.scale, if is_scanned { error } else { grown }]));
        }
        Ok(())
    }

    /// Lifts the origins that lie inside the cylinder that they wrap, since a fibre from there would ignore it.
    pub(super) fn clear_cylinders(&mut self) {
        for ligament in self.file.ligament.values_mut() {
            let Some(Wraps::Everywhere(names)) = &ligament.wraps else { continue };
            for cylinder in names.iter().filter_map(|name| self.file.wrap.get(name)?.cylinder) {
                for origin in ligament.fibres.iter_mut().map(|fibre| &mut fibre[0]) {
                    let (arm, axis) =
                        (Vec3::from(*origin) - Vec3::from(cylinder.centre), Vec3::from(cylinder.axis).normalize());
                    let out = arm - axis * arm.dot(&axis);
                    *origin =
                        written(Vec3::from(*origin) + out.normalize() * (1.01 * cylinder.radius - out.norm()).max(0.0));
                }
            }
        }
    }

    /// The ligaments on the fibula follow the centre of its head.
    pub(super) fn take_fibula(&mut self, template: &ModelFile, tibia: &Bone, fibula: Option<Part>) -> Result<()> {
        let head = template.surface["fibular_head_bone"].ellipsoid.expect("the built-in knee has a fibular head");
        let (centre, radii) = (Vec3::from(head.centre), Vec3::from(head.radii));
        let Some(Part { label, mesh }) = fibula else {
            self.notes.push("No fibula was given, so its place is estimated from the tibia.".to_owned());
            self.set_mesh(
                "fibular_head_bone",
                tibia.warp.mesh(&primitive::ellipsoid(&radii).transformed(&Frame::at(centre))),
            );
            return Ok(());
        };
        let points: Vec<_> = coarsened(&mesh, 1.5).vertices.iter().map(|at| tibia.pose.local_point(at)).collect();
        let tip = points.iter().map(|at| at.y).fold(f64::MIN, f64::max);
        let mut found = mean(&Vec::from_iter(points.into_iter().filter(|at| at.y > tip - HEAD)));
        found.y = tip - radii.y;
        let shift = tibia.pose.point(&found) - tibia.warp.point(&centre);
        ensure!(
            shift.norm() < 25.0,
            "{label}: its tip is {:.0} mm from where a fibula's is; {ONE_FRAME}",
            shift.norm()
        );
        let surface = Nearest::new(&mesh);
        for (_, end) in
            self.ends_on(template, "tibia").filter(|end| (end.0 - centre).component_div(&radii).norm() < 1.35)
        {
            *end = written(surface.foot(&(Vec3::from(*end) + shift)).point);
        }
        self.drop_surface("fibula_shaft_bone");
        self.set_mesh("fibular_head_bone", drawn(&mesh));
        Ok(())
    }
}
