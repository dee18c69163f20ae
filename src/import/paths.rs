//! Ligaments, the paths of muscles, and the wrap objects that they use.

use anyhow::Result;

use super::bodies::Kept;
use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::Vec3;
use crate::model::schema::{Cylinder, Ellipsoid, Ligament, Sphere, Tendon, Wrap, Wraps};

/// OpenSim's defaults. The damping coefficient is in N·s per unit strain.
const TRANSITION_STRAIN: f64 = 0.06;
const DAMPING_COEFFICIENT: f64 = 0.003;

impl<'a> Importer<'a> {
    /// Takes the ligaments and muscles that join kept bodies and touch no other.
    pub(super) fn add_paths(&mut self) -> Result<()> {
        for force in std::mem::take(&mut self.forces) {
            let is_ligament = force.kind() == "Blankevoort1991Ligament";
            let is_muscle = force.kind().contains("Muscle") || force.kind() == "PathActuator";
            let path =
                force.descendants().find(|path| path.kind() == "GeometryPath").filter(|_| is_ligament || is_muscle);
            match path.map(|path| self.path(force, path)).transpose()?.flatten() {
                None => self.forces.push(force),
                Some(path) if is_ligament => {
                    let name = self.name_for(force, self.file.ligament.contains_key(&plain_name(force.name())))?;
                    self.file.ligament.insert(name, ligament(force, path)?);
                }
                Some(path) => {
                    let name = self.name_for(force, self.file.tendon.contains_key(&plain_name(force.name())))?;
                    self.file.tendon.insert(name, path);
                    self.leave_out("the dynamics of muscles whose paths became tendons", force.name());
                }
            }
        }
        for (_, object) in self.wrap_objects() {
            if !self.file.wrap.contains_key(&plain_name(object.name())) {
                self.leave_out("wrap objects that no imported path uses", object.name());
            }
        }
        Ok(())
    }

    fn wrap_objects(&self) -> Vec<(Kept<'a>, Component<'a>)> {
        self.kept
            .iter()
            .flat_map(|&kept| kept.body.members("WrapObjectSet").into_iter().map(move |object| (kept, object)))
            .collect()
    }

    fn path(&mut self, force: Component<'a>, path: Component<'a>) -> Result<Option<Tendon>> {
        let (mut tendon, mut groups) = (Tendon::default(), Vec::new());
        for point in path.members("PathPointSet") {
            let Some((kept, frame)) = self.attachment(point, "parent_frame")?.filter(|_| point.kind() == "PathPoint")
            else {
                return Ok(None);
            };
            groups.push(kept.group);
            tendon.bodies.push(plain_name(kept.body.name()));
            tendon.points.push((frame.point(&point.vector("location")?) * MM).into());
        }
        if groups.iter().all(|&group| group == groups[0]) {
            return Ok(None);
        }
        let mut spans = vec![Vec::new(); groups.len() - 1];
        for wrap in path.members("PathWrapSet") {
            let wanted = wrap.text("wrap_object").unwrap_or_default();
            let found = self
                .wrap_objects()
                .into_iter()
                .find(|(_, object)| object.name() == wanted && object.flag("active", true));
            let Some((name, group)) = found.map(|(kept, object)| self.add_wrap(kept, object)).transpose()?.flatten()
            else {
                self.warnings.push(format!(
                    "{} does not wrap {wanted}, which is inactive, unsupported or on another body",
                    force.name()
                ));
                continue;
            };
            // The range counts points from one, and is −1 for no limit.
            let [first, last] = wrap.numbers("range", Some([-1.0; 2]))?;
            for (at, names) in spans.iter_mut().enumerate() {
                let in_range = at as f64 + 1.0 >= first && (last < 1.0 || at as f64 + 2.0 <= last);
                if in_range && groups[at..at + 2] != [group; 2] {
                    names.push(name.clone());
                }
            }
        }
        tendon.wraps = match &spans[..] {
            _ if spans.iter().all(Vec::is_empty) => None,
            [only] => Some(Wraps::Everywhere(only.clone())),
            _ => Some(Wraps::BySpan(spans)),
        };
        Ok(Some(tendon))
    }

    /// The wrap's name and its body's group, unless its shape is one that is not supported.
    fn add_wrap(&mut self, kept: Kept<'a>, object: Component<'a>) -> Result<Option<(String, usize)>> {
        let frame = kept.scan_from_body * object.offset("xyz_body_rotation", "translation")?;
        let (centre, axis) = ((frame.origin * MM).into(), |axis: usize| Vec3::from(frame.rotation.column(axis)));
        let quadrant = object.text("quadrant").unwrap_or("all").to_lowercase();
        let sign = if quadrant.starts_with('-') { -1.0 } else { 1.0 };
        let side = ['x', 'y', 'z'].iter().position(|&letter| quadrant.ends_with(letter));
        let mut wrap = Wrap { body: plain_name(kept.body.name()), ..Wrap::default() };
        match object.kind() {
            "WrapCylinder" => {
                wrap.cylinder = Some(Cylinder {
                    centre,
                    axis: axis(2).into(),
                    radius: object.number("radius", None)? * MM,
                    length: Some(object.number("length", Some(0.1))? * MM),
                    side: side.filter(|&side| side < 2).map(|side| (sign * axis(side)).into()),
                });
            }
            "WrapEllipsoid" => {
                let radii = object.numbers("dimensions", None)?.map(|radius| radius * MM);
                wrap.ellipsoid = Some(Ellipsoid { centre, radii, axes: Some([axis(0).into(), axis(1).into()]) });
            }
            "WrapSphere" => wrap.sphere = Some(Sphere { centre, radius: object.number("radius", None)? * MM }),
            _ => return Ok(None),
        }
        if side.is_some() && wrap.cylinder.is_none() {
            self.leave_out("the quadrants of ellipsoids and spheres (paths take the shorter way)", object.name());
        }
        let name = self.name_for(object, false)?;
        self.file.wrap.insert(name.clone(), wrap);
        Ok(Some((name, kept.group)))
    }
}

fn ligament(force: Component, path: Tendon) -> Result<Ligament> {
    let stiffness = force.number("linear_stiffness", None)?;
    let coefficient = force.number("damping_coefficient", Some(DAMPING_COEFFICIENT))?;
    // Early versions of JAM gave the damping as a time, as the model file does.
    let damping = force
        .number("normalized_damping_coefficient", Some(if stiffness > 0.0 { coefficient / stiffness } else { 0.0 }))?;
    Ok(Ligament {
        bodies: path.bodies,
        fibres: vec![path.points],
        wraps: path.wraps,
        stiffness,
        slack_length: Some(vec![force.number("slack_length", None)? * MM]),
        toe_strain: Some(0.5 * force.number("transition_strain", Some(TRANSITION_STRAIN))?),
        damping: Some(damping),
        ..Ligament::default()
    })
}
