//! The chosen bodies and those welded to them, placed as at the model's default coordinates.

use anyhow::{Result, bail, ensure};

use super::joints::{Hinge, Link};
use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::{Frame, Mat3, Vec3};
use crate::model::schema::{Axes, Body};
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
    /// Its anterior, superior and right-hand axes, in its own frame.
    pub body_from_axes: Mat3,
}

impl<'a> Importer<'a> {
    /// The body that a component's socket leads to, and the offset frames on the way as one.
    fn base(&self, component: Component<'a>, socket: &str) -> Result<(Component<'a>, Frame)> {
        self.base_of(component.socket(socket, &self.frames)?)
    }

    fn base_of(&self, mut frame: Component<'a>) -> Result<(Component<'a>, Frame)> {
        let mut offset = Frame::identity();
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
        self.locate(component.socket(socket, &self.frames)?)
    }

    /// The same for a frame.
    pub(super) fn locate(&self, frame: Component<'a>) -> Result<Option<(Kept<'a>, Frame)>> {
        let (body, offset) = self.base_of(frame)?;
        Ok(self.kept.iter().find(|kept| kept.body == body).map(|kept| (*kept, kept.scan_from_body * offset)))
    }

    /// Returns the joint of each named body but the first.
    pub(super) fn keep_bodies(&mut self, names: &[&str]) -> Result<Vec<Hinge<'a>>> {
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
        for body in bodies {
            if self.kept.iter().all(|kept| kept.body != body) {
                self.leave_out("bodies, with their joints, wrap objects and meshes", body.name());
            }
        }
        self.place_groups(&links, names)
    }

    pub(super) fn add_bodies(&mut self, hinges: &[Hinge<'a>], names: &[&str]) -> Result<()> {
        self.kept.clone().into_iter().try_for_each(|kept| self.add_body(kept, names))?;
        self.file.joint = self.joint(&hinges[0], JointKind::Knee, [names[0], names[1]])?;
        for (group, hinge) in (2..).zip(&hinges[1..]) {
            let (name, kind) = match super::patella(names) == Some(group) {
                true => ("patellofemoral".to_owned(), JointKind::Patellofemoral),
                false => (plain_name(names[group]), JointKind::Knee),
            };
            let joint = self.joint(hinge, kind, [names[0], names[group]])?;
            self.file.further_joint.insert(name, joint);
        }
        self.centre_femur(&hinges[0].scan_from_joint.map(|frame| frame.origin));
        self.bound_without_contact();
        Ok(())
    }

    /// A model with no contact may hang freely. One that has lost its contact must not sink through it in silence.
    fn bound_without_contact(&mut self) {
        let is_contact = |force: &&Component| {
            ["Contact", "HuntCrossley", "Foundation"].iter().any(|word| force.kind().contains(word))
        };
        let lost = self.model.members("ForceSet").iter().find(is_contact).map(|force| force.name());
        let Some(lost) = lost.filter(|_| self.file.contact.is_empty()) else { return };
        let (joint, bodies) = (&mut self.file.joint, &self.file.body);
        let [femur, tibia] =
            [&joint.proximal, &joint.distal].map(|name| bodies[name].frame.expect("every body has a frame"));
        let height = (Vec3::from(tibia.origin) - Vec3::from(femur.origin)).dot(&Vec3::from(tibia.superior));
        let ranges = [("varus", 0.0, 35.0), ("internal_rotation", 0.0, 70.0), ("superior", height, 20.0)];
        joint.range.extend(ranges.map(|(name, middle, reach)| (name.to_owned(), [middle - reach, middle + reach])));
        self.warnings
            .push(format!("no contact was imported, not even {lost}, so the knee will dislocate under compression"));
    }

    /// Keeps a body and those welded to it, placed against that body for now.
    fn add_group(&mut self, body: Component<'a>, group: usize, links: &[Link<'a>]) -> Result<()> {
        let mut next = self.kept.len();
        self.kept.push(Kept { body, group, scan_from_body: Frame::identity(), body_from_axes: Mat3::identity() });
        while let Some(&from) = self.kept.get(next) {
            for link in links.iter().filter(|link| link.joint.kind() == "WeldJoint") {
                let Some(near) = link.ends.iter().position(|end| end.0 == from.body) else { continue };
                let body = link.ends[1 - near].0;
                if body.kind() == "Body" && self.kept.iter().all(|kept| kept.body != body) {
                    self.kept.push(Kept { body, scan_from_body: from.scan_from_body * link.across(near)?, ..from });
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Moves each further group to where its joint with a group before it puts it.
    fn place_groups(&mut self, links: &[Link<'a>], names: &[&str]) -> Result<Vec<Hinge<'a>>> {
        let mut hinges = Vec::new();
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
            let ends = [(from.scan_from_body, near), (scan_from_group * to.scan_from_body, 1 - near)];
            let scan_from_joint = ends.map(|(scan_from_body, end)| scan_from_body * link.ends[end].1);
            hinges.push(Hinge { joint: link.joint, from: from.group, is_reversed: near == 1, scan_from_joint });
        }
        Ok(hinges)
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

    fn add_body(&mut self, kept: Kept<'a>, names: &[&str]) -> Result<()> {
        let Kept { body, group, scan_from_body: frame, body_from_axes: turn } = kept;
        let [xx, yy, zz, xy, xz, yz] = body.numbers("inertia", Some([0.0; 6]))?;
        let (tensor, axes) =
            (turn.transpose() * Mat3::new(xx, xy, xz, xy, yy, yz, xz, yz, zz) * turn, frame.rotation * turn);
        let inertia = [tensor.m11, tensor.m22, tensor.m33, tensor.m12, tensor.m13, tensor.m23];
        let given = Body {
            fixed: group == 0,
            fused_to: (group > 0 && body.name() != names[group]).then(|| plain_name(names[group])),
            frame: Some(Axes {
                origin: (frame.origin * MM).into(),
                anterior: axes.column(0).into(),
                superior: axes.column(1).into(),
            }),
            mass: Some(body.number("mass", Some(0.0))?),
            centre_of_mass: Some((frame.point(&body.vector("mass_center")?) * MM).into()),
            inertia: (xx.min(yy).min(zz) > 0.0).then_some(inertia),
            ..Body::default()
        };
        let name = self.name_for(body, self.file.body.contains_key(&plain_name(body.name())))?;
        self.file.body.insert(name, given);
        Ok(())
    }
}
