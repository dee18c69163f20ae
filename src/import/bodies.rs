//! The chosen bodies and those welded to them, placed as at the model's default coordinates.

use anyhow::{Result, bail, ensure};

use super::osim::{Component, euler};
use super::{Importer, MM, plain_name};
use crate::geometry::{Frame, Vec3};
use crate::model::schema::{Axes, Body, Joint};
use crate::model::suggestion;
use crate::runtime::JointKind;

/// A femur whose origin is farther than this from the knee has it at the hip or in the shaft, m.
const NEAR_THE_KNEE: f64 = 0.1;

/// A body that is carried over.
#[derive(Clone, Copy)]
pub struct Kept<'a> {
    pub body: Component<'a>,
    /// The place in `--bodies` of the body that it is, or is welded to.
    pub group: usize,
    /// The scan's coordinates are the first body's.
    pub scan_from_body: Frame,
}

/// One of the model's joints, with each end's body and `body_from_joint`.
struct Link<'a> {
    joint: Component<'a>,
    ends: [(Component<'a>, Frame); 2],
}

impl<'a> Importer<'a> {
    /// The body that a component's socket leads to, and the offset frames on the way as one.
    fn base(&self, component: Component<'a>, socket: &str) -> Result<(Component<'a>, Frame)> {
        let (mut frame, mut offset) = (component.socket(socket, &self.frames)?, Frame::identity());
        for _ in 0..self.frames.len() {
            if frame.kind() != "PhysicalOffsetFrame" {
                return Ok((frame, offset));
            }
            offset = frame.offset("orientation", "translation")? * offset;
            frame = frame.socket("parent", &self.frames)?;
        }
        Err(frame.error("offset frames are each other's parents"))
    }

    /// The kept body that a socket leads to, and `scan_from_frame`.
    pub(super) fn attachment(&self, component: Component<'a>, socket: &str) -> Result<Option<(Kept<'a>, Frame)>> {
        let (body, offset) = self.base(component, socket)?;
        Ok(self.kept.iter().find(|kept| kept.body == body).map(|kept| (*kept, kept.scan_from_body * offset)))
    }

    pub(super) fn add_bodies(&mut self, names: &[&str]) -> Result<()> {
        let link =
            |joint| Ok(Link { joint, ends: [self.base(joint, "parent_frame")?, self.base(joint, "child_frame")?] });
        let joints = self
            .model
            .descendants()
            .filter(|joint| joint.kind().ends_with("Joint") && joint.node.has_attribute("name"));
        let links = joints.map(link).collect::<Result<Vec<_>>>()?;
        let bodies: Vec<_> = self.frames.iter().copied().filter(|frame| frame.kind() == "Body").collect();
        for (group, name) in names.iter().enumerate() {
            let Some(&body) = bodies.iter().find(|body| body.name() == *name) else {
                bail!(
                    "{}: there is no body `{name}`{}",
                    self.model.label,
                    suggestion(name, bodies.iter().map(|body| body.name()))
                );
            };
            let apart = self.kept.iter().all(|kept| kept.body != body);
            ensure!(apart, "--bodies: `{name}` is named twice, or is welded to a body before it");
            self.add_group(body, group, &links)?;
        }
        let knee = self.place_groups(&links, names)?;
        for kept in self.kept.clone() {
            self.add_body(kept, names)?;
        }
        self.centre_femur(&knee);
        for body in bodies {
            if self.kept.iter().all(|kept| kept.body != body) {
                self.leave_out("bodies, with their joints, wrap objects and meshes", body.name());
            }
        }
        Ok(())
    }

    /// Keeps a body and those welded to it, placed against that body for now.
    fn add_group(&mut self, body: Component<'a>, group: usize, links: &[Link<'a>]) -> Result<()> {
        let mut next = self.kept.len();
        self.kept.push(Kept { body, group, scan_from_body: Frame::identity() });
        while let Some(&from) = self.kept.get(next) {
            for link in links.iter().filter(|link| link.joint.kind() == "WeldJoint") {
                let Some(near) = link.ends.iter().position(|end| end.0 == from.body) else { continue };
                let body = link.ends[1 - near].0;
                if body.kind() == "Body" && self.kept.iter().all(|kept| kept.body != body) {
                    self.kept.push(Kept { body, group, scan_from_body: from.scan_from_body * link.across(near)? });
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Moves each further group to where its joint with a group before it puts it.
    /// Returns the knee joint's origin on the femur's side and on the tibia's.
    fn place_groups(&mut self, links: &[Link<'a>], names: &[&str]) -> Result<[Vec3; 2]> {
        let mut knee = [Vec3::zeros(); 2];
        for (group, name) in names.iter().enumerate().skip(1) {
            let kept = |end: &(Component, Frame)| self.kept.iter().copied().find(|kept| kept.body == end.0);
            let joins = |link: &Link<'a>, near: usize| {
                let [from, to] = [kept(&link.ends[near])?, kept(&link.ends[1 - near])?];
                (from.group < group && to.group == group).then_some((from, to))
            };
            let mut ways = links.iter().flat_map(|link| [(link, 0), (link, 1)]);
            let Some((link, near, (from, to))) = ways.find_map(|(link, near)| Some((link, near, joins(link, near)?)))
            else {
                bail!("{}: no joint joins `{name}` to `{}`", self.model.label, names[..group].join("` or `"));
            };
            let scan_from_group = from.scan_from_body * link.across(near)? * to.scan_from_body.inverse();
            for kept in self.kept.iter_mut().filter(|kept| kept.group == group) {
                kept.scan_from_body = scan_from_group * kept.scan_from_body;
            }
            let kind = if group == 1 { JointKind::Knee } else { JointKind::Patellofemoral };
            let joint = self.joint(link.joint, kind, [names[0], name])?;
            if group == 1 {
                self.file.joint = joint;
                let ends = [(from.scan_from_body, near), (scan_from_group * to.scan_from_body, 1 - near)];
                knee = ends.map(|(scan_from_body, end)| scan_from_body.point(&link.ends[end].1.origin));
            } else {
                self.file.further_joint.insert("patellofemoral".to_owned(), joint);
            }
        }
        Ok(knee)
    }

    /// Translations run from the femur's origin. From the hip, flexion alone would count as a dislocation.
    fn centre_femur(&mut self, [on_femur, on_tibia]: &[Vec3; 2]) {
        if on_tibia.norm() > NEAR_THE_KNEE {
            let centre = if (on_tibia - on_femur).norm() > NEAR_THE_KNEE { on_tibia } else { on_femur };
            let femur = &self.file.joint.proximal;
            self.file.body[femur].frame.iter_mut().for_each(|frame| frame.origin = (centre * MM).into());
            let distance = centre.norm() * MM;
            self.warnings.push(format!("moved the origin of {femur} by {distance:.0} mm, to the knee joint's"));
        }
    }

    /// A joint with the dampers on its coordinates.
    fn joint(&mut self, original: Component<'a>, kind: JointKind, bodies: [&str; 2]) -> Result<Joint> {
        let mut joint = Joint::new(kind, bodies.map(plain_name));
        for coordinate in coordinates(original) {
            let limits = ["locked", "prescribed", "clamped"].iter().any(|flag| coordinate.flag(flag, false));
            if limits {
                self.leave_out("the locks, clamps and prescribed motion of coordinates", coordinate.name());
            }
        }
        for axis in original.child("SpatialTransform").into_iter().flat_map(Component::children) {
            let slope = function(axis).filter(|function| function.kind() == "LinearFunction");
            let (Some(coordinate), Some(slope)) = (axis.text("coordinates"), slope) else { continue };
            let slope = slope.numbers::<2>("coefficients", None)?[0];
            // The axes z, x and y are the first, second and third rotation or translation.
            let at = (axis.vector("axis")?.iamax() + 1) % 3 + if axis.name().starts_with("rotation") { 0 } else { 3 };
            let acts = |force: &mut Component| {
                force.kind() == "SpringGeneralizedForce" && force.text("coordinate") == Some(coordinate)
            };
            for damper in self.forces.extract_if(.., |force| slope != 0.0 && acts(force)).collect::<Vec<_>>() {
                let damping = joint.damping.entry(kind.coordinate_names()[at].to_owned()).or_default();
                *damping += damper.number("viscosity", Some(0.0))? / (slope * slope);
                if damper.number("stiffness", Some(0.0))? != 0.0 {
                    self.leave_out("the stiffness of coordinate springs", damper.name());
                }
            }
        }
        Ok(joint)
    }

    fn add_body(&mut self, kept: Kept<'a>, names: &[&str]) -> Result<()> {
        let Kept { body, group, scan_from_body: frame } = kept;
        let inertia = body.numbers("inertia", Some([0.0; 6]))?;
        let given = Body {
            fixed: group == 0,
            fused_to: (group > 0 && body.name() != names[group]).then(|| plain_name(names[group])),
            frame: Some(Axes {
                origin: (frame.origin * MM).into(),
                anterior: frame.rotation.column(0).into(),
                superior: frame.rotation.column(1).into(),
            }),
            mass: Some(body.number("mass", Some(0.0))?),
            centre_of_mass: Some((frame.point(&body.vector("mass_center")?) * MM).into()),
            inertia: inertia[..3].iter().all(|&moment| moment > 0.0).then_some(inertia),
            ..Body::default()
        };
        let name = self.name_for(body, self.file.body.contains_key(&plain_name(body.name())))?;
        self.file.body.insert(name, given);
        Ok(())
    }
}

fn coordinates(joint: Component) -> impl Iterator<Item = Component> {
    joint.descendants().filter(|coordinate| coordinate.kind() == "Coordinate")
}

/// The function of a transform axis or of a multiplier, in either of the ways that files hold it.
fn function(owner: Component) -> Option<Component> {
    let wrapped = owner.child("function").and_then(|wrapper| wrapper.children().next());
    wrapped.or_else(|| owner.children().find(|child| child.children().next().is_some()))
}

/// Splines are taken as straight between their knots, which is near enough for a pose to start from.
fn evaluate(owner: Component, x: f64) -> Result<f64> {
    let Some(function) = function(owner) else { return Ok(0.0) };
    match function.kind() {
        "Constant" => function.number("value", Some(0.0)),
        "LinearFunction" | "PolynomialFunction" => {
            Ok(function.list("coefficients")?.iter().fold(0.0, |sum, next| sum * x + next))
        }
        "MultiplierFunction" => Ok(function.number("scale", Some(1.0))? * evaluate(function, x)?),
        _ => {
            let knots: Vec<_> = function.list("x")?.into_iter().zip(function.list("y")?).collect();
            let pair = knots.windows(2).find(|pair| x <= pair[1].0).or(knots.windows(2).last());
            let Some(&[(x0, y0), (x1, y1)]) = pair else {
                return Err(function.error("this function cannot be evaluated"));
            };
            Ok(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
        }
    }
}

impl Link<'_> {
    /// `near_from_far` between the two bodies at the default coordinates. End 0 is the parent.
    fn across(&self, near: usize) -> Result<Frame> {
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
