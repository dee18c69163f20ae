//! Takes everything that is on a built-in bone to the scanned one.

use anyhow::{Context, Result};
use indexmap::IndexMap;
use nalgebra::{Rotation3, UnitQuaternion};

use super::Joint;
use super::pose::Pose;
use super::warp::Warp;
use crate::geometry::{Frame, Mesh, Vec3};
use crate::model::schema::{Axes, Cylinder, Displacement, Ellipsoid, ModelFile, Point, Sphere, Surface};

/// The map of each body.
pub type Warps = IndexMap<String, Warp>;

/// A built-in model's fitted surface.
pub fn shape(file: &ModelFile, name: &str) -> Result<Mesh> {
    match file.surface.get(name) {
        Some(Surface { sheet: Some(sheet), .. }) => sheet.mesh().map(|own| super::skin::without_slivers(&own)),
        surface => surface.and_then(|own| own.harmonics.as_ref()).with_context(|| format!("{name} is no fit"))?.mesh(),
    }
}

/// To a micrometre.
pub fn written(point: Vec3) -> Point {
    point.map(|at| (1e3 * at).round() / 1e3).into()
}

pub fn axes(frame: &Frame) -> Axes {
    let [anterior, superior] = [Vec3::x(), Vec3::y()].map(|axis| (frame.rotation * axis).into());
    Axes { origin: written(frame.origin), anterior, superior }
}

/// The key `neutral` of a body with this origin, which a rigid `motion` of the scan takes to its reference pose.
pub fn neutral(motion: &Frame, origin: &Vec3) -> Displacement {
    let turn = UnitQuaternion::from_rotation_matrix(&Rotation3::from_matrix_unchecked(motion.rotation)).scaled_axis();
    Displacement { rotation: written(turn.map(f64::to_degrees)), translation: written(motion.point(origin) - origin) }
}

impl Warp {
    pub fn carry(&self, point: &mut Point) {
        *point = written(self.point(&(*point).into()));
    }

    pub fn turn(&self, direction: &mut Point) {
        *direction = (self.pose.rigid.rotation * Vec3::from(*direction)).into();
    }

    /// A round shape follows the mean of the displacements around it, as its centre is deep in the bone.
    fn carry_round(&self, centre: &mut Point, radius: f64) -> Pose {
        let ends = [Vec3::x(), Vec3::y(), Vec3::z()].into_iter().flat_map(|axis| [axis, -axis]);
        *centre = written(ends.map(|end| self.point(&(Vec3::from(*centre) + radius * end))).sum::<Vec3>() / 6.0);
        self.pose
    }

    fn carry_shapes(
        &self,
        sphere: &mut Option<Sphere>,
        ellipsoid: &mut Option<Ellipsoid>,
        cylinder: &mut Option<Cylinder>,
    ) {
        if let Some(Sphere { centre, radius }) = sphere {
            *radius *= self.carry_round(centre, *radius).scale;
        }
        if let Some(Ellipsoid { centre, radii, axes }) = ellipsoid {
            let scale = self.carry_round(centre, radii[0]).scale;
            *radii = radii.map(|radius| radius * scale);
            axes.get_or_insert([Vec3::x(), Vec3::y()].map(Into::into)).iter_mut().for_each(|axis| self.turn(axis));
        }
        if let Some(Cylinder { centre, axis, radius, length, side }) = cylinder {
            let scale = self.carry_round(centre, *radius).scale;
            length.iter_mut().chain([radius]).for_each(|size| *size *= scale);
            side.iter_mut().chain([axis]).for_each(|direction| self.turn(direction));
        }
    }
}

impl Joint {
    /// Moves every point and shape of the file. A fitted surface becomes a mesh.
    pub(super) fn carry(&mut self, warps: &Warps) -> Result<()> {
        for name in Vec::from_iter(self.file.surface.keys().cloned()) {
            let (fitted, surface) = (shape(&self.file, &name), &mut self.file.surface[&name]);
            let warp = &warps[&surface.body];
            warp.carry_shapes(&mut surface.sphere, &mut surface.ellipsoid, &mut surface.cylinder);
            surface.loft.iter_mut().flatten().flatten().for_each(|point| warp.carry(point));
            if warp.pose.rigid.rotation.determinant() < 0.0 {
                surface.loft.iter_mut().for_each(|sections| sections.reverse());
            }
            if let Some(plane) = &mut surface.plane {
                warp.carry(&mut plane.centre);
                warp.turn(&mut plane.normal);
            }
            if let Ok(mesh) = fitted {
                self.set_mesh(&name, warp.mesh(&mesh));
            }
        }
        let file = &mut self.file;
        for wrap in file.wrap.values_mut() {
            let warp = &warps[&wrap.body];
            warp.carry_shapes(&mut wrap.sphere, &mut wrap.ellipsoid, &mut wrap.cylinder);
            wrap.edge.iter_mut().flatten().for_each(|point| warp.carry(point));
            wrap.side.iter_mut().for_each(|side| warp.turn(side));
        }
        let fibres = file.ligament.values_mut().map(|own| (&own.bodies, own.fibres.as_mut_slice()));
        let tendons = file.tendon.values_mut().map(|own| (&own.bodies, std::slice::from_mut(&mut own.points)));
        for (bodies, paths) in fibres.chain(tendons) {
            paths.iter_mut().flat_map(|path| bodies.iter().zip(path)).for_each(|(body, at)| warps[body].carry(at));
        }
        for measure in file.measure.values_mut() {
            let (ends, ground) = (measure.bodies.each_ref().map(|body| &warps[body]), &warps[&file.joint.proximal]);
            measure.points.iter_mut().flatten().zip(ends).for_each(|(point, warp)| warp.carry(point));
            measure.axes.iter_mut().flatten().zip(ends).for_each(|(axis, warp)| warp.turn(axis));
            measure.along.iter_mut().for_each(|along| ends[1].turn(along));
            if let Some(about) = &mut measure.about {
                ground.turn(about);
                // A reflection reverses the sense of a turn.
                *about = about.map(|part| part * ground.pose.rigid.rotation.determinant().signum());
            }
        }
        for (name, body) in &mut file.body {
            body.centre_of_mass.iter_mut().for_each(|point| warps[name].carry(point));
            if let Some(frame) = &mut body.frame {
                warps[name].carry(&mut frame.origin);
                [&mut frame.anterior, &mut frame.superior].into_iter().for_each(|axis| warps[name].turn(axis));
            }
        }
        Ok(())
    }

    /// Makes a mesh the shape of a surface.
    pub(super) fn set_mesh(&mut self, name: &str, mesh: Mesh) {
        let (surface, file) = (&mut self.file.surface[name], format!("{name}.stl"));
        (surface.sheet, surface.harmonics, surface.ellipsoid, surface.mesh) = (None, None, None, Some(file.clone()));
        self.meshes.insert(file, mesh);
    }

    pub(super) fn mesh(&self, surface: &str) -> &Mesh {
        &self.meshes[&format!("{surface}.stl")]
    }

    pub(super) fn mesh_mut(&mut self, surface: &str) -> &mut Mesh {
        &mut self.meshes[&format!("{surface}.stl")]
    }

    pub(super) fn drop_surface(&mut self, name: &str) {
        self.file.surface.shift_remove(name);
        self.meshes.shift_remove(&format!("{name}.stl"));
    }
}
