//! The joints between the chosen bodies: their default poses, their axes and their dampers.

use anyhow::Result;

use super::functions::evaluate;
use super::osim::{Component, euler};
use super::{Importer, plain_name};
use crate::geometry::{Frame, Mat3, Vec3};
use crate::model::schema::Joint;
use crate::runtime::JointKind;

/// One of the model's joints, with each end's body and `body_from_joint`.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub joint: Component<'a>,
    pub ends: [(Component<'a>, Frame); 2],
}

/// The joint that carries a group of bodies.
pub struct Hinge<'a> {
    pub joint: Component<'a>,
    /// The group that it hangs from, and whether that is the joint's child.
    pub from: usize,
    pub is_reversed: bool,
    /// Its frame on that group, and on the one that it carries.
    pub scan_from_joint: [Frame; 2],
}

/// An axis that a coordinate drives.
pub struct Freedom<'a> {
    pub coordinate: Component<'a>,
    pub turns: bool,
    /// In the scan: how the carried group moves for a unit of the coordinate.
    pub motion: Vec3,
}

impl<'a> Hinge<'a> {
    /// How the carried group is turned from where the joint's angles are zero.
    pub fn turn(&self) -> Mat3 {
        self.scan_from_joint[1].rotation * self.scan_from_joint[0].rotation.transpose()
    }

    /// In the joint's own order. A coordinate that drives several axes counts for its first.
    pub fn freedoms(&self) -> Result<Vec<Freedom<'a>>> {
        let scan_from_joint = self.scan_from_joint[0].rotation * if self.is_reversed { -1.0 } else { 1.0 };
        let axes: Vec<_> = self.joint.child("SpatialTransform").into_iter().flat_map(Component::children).collect();
        let mut freedoms = Vec::new();
        for axis in &axes {
            let mut driving = coordinates(self.joint).filter(|own| Some(own.name()) == axis.text("coordinates"));
            let Some(coordinate) = driving.find(|&own| freedoms.iter().all(|known: &Freedom| known.coordinate != own))
            else {
                continue;
            };
            let slope = evaluate(*axis, 0.5)? - evaluate(*axis, -0.5)?;
            let motion = scan_from_joint * axis.vector("axis")?.try_normalize(0.0).unwrap_or_default() * slope;
            freedoms.extend((motion.norm() > 1e-9).then_some(Freedom {
                coordinate,
                turns: axis.name().starts_with("rotation"),
                motion,
            }));
        }
        let first = if self.joint.kind() == "PinJoint" { 2 } else { 0 };
        let plain = coordinates(self.joint).zip(first..6).filter(|_| axes.is_empty());
        freedoms.extend(plain.map(|(coordinate, at)| Freedom {
            coordinate,
            turns: at < 3,
            motion: scan_from_joint.column(at % 3).into(),
        }));
        Ok(freedoms)
    }
}

impl<'a> Importer<'a> {
    /// A joint with the dampers on its coordinates.
    pub(super) fn joint(&mut self, hinge: &Hinge<'a>, kind: JointKind, bodies: [&str; 2]) -> Result<Joint> {
        let mut joint = Joint::new(kind, bodies.map(plain_name));
        for coordinate in coordinates(hinge.joint) {
            let limits = ["locked", "prescribed", "clamped"].iter().any(|flag| coordinate.flag(flag, false));
            if limits {
                self.leave_out("the locks, clamps and prescribed motion of coordinates", coordinate.name());
            }
        }
        for Freedom { coordinate, turns, motion } in hinge.freedoms()? {
            // The axes z, x and y are the first, second and third rotation or translation.
            let at = (self.axes_of(hinge.from).tr_mul(&motion).iamax() + 1) % 3 + if turns { 0 } else { 3 };
            let acts = |force: &mut Component| {
                force.kind() == "SpringGeneralizedForce" && force.text("coordinate") == Some(coordinate.name())
            };
            for damper in self.forces.extract_if(.., acts).collect::<Vec<_>>() {
                if hinge.from != 0 {
                    self.leave_force(damper, "its coordinate is not measured from the femur, as all are here");
                    continue;
                }
                let damping = joint.damping.entry(kind.coordinate_names()[at].to_owned()).or_default();
                *damping += damper.number("viscosity", Some(0.0))? / motion.norm_squared();
                if damper.number("stiffness", Some(0.0))? != 0.0 {
                    self.leave_out("the stiffness of coordinate springs", damper.name());
                }
            }
        }
        Ok(joint)
    }
}

fn coordinates(joint: Component) -> impl Iterator<Item = Component> {
    joint.descendants().filter(|coordinate| coordinate.kind() == "Coordinate")
}

impl Link<'_> {
    /// `near_from_far` between the two bodies at the default coordinates. End 0 is the parent.
    pub fn across(&self, near: usize) -> Result<Frame> {
        let parent_from_child = self.ends[0].1 * self.motion()? * self.ends[1].1.inverse();
        Ok(if near == 0 { parent_from_child } else { parent_from_child.inverse() })
    }

    fn motion(&self) -> Result<Frame> {
        let joint = self.joint;
        let values =
            coordinates(joint).map(|own| own.number("default_value", Some(0.0))).collect::<Result<Vec<_>>>()?;
        let value = |at: usize| values.get(at).copied().unwrap_or(0.0);
        let three = |from: usize| Vec3::from_fn(|at, _| value(from + at));
        match joint.kind() {
            "CustomJoint" => {}
            "PinJoint" => return Ok(Frame { rotation: euler(&(Vec3::z() * value(0))), origin: Vec3::zeros() }),
            "WeldJoint" | "BallJoint" | "GimbalJoint" | "UniversalJoint" | "FreeJoint" => {
                return Ok(Frame { rotation: euler(&three(0)), origin: three(3) });
            }
            _ => return Err(joint.error("this kind of joint cannot be imported; make it a CustomJoint")),
        }
        let mut motion = Frame::identity();
        for axis in joint.child("SpatialTransform").into_iter().flat_map(Component::children) {
            let driver = coordinates(joint).position(|coordinate| Some(coordinate.name()) == axis.text("coordinates"));
            let direction = axis.vector("axis")?.try_normalize(0.0).unwrap_or_default();
            let step = direction * evaluate(axis, driver.map_or(0.0, value))?;
            if axis.name().starts_with("rotation") {
                motion.rotation *= nalgebra::Rotation3::new(step).into_inner();
            } else {
                motion.origin += step;
            }
        }
        Ok(motion)
    }
}
