//! Ligaments, the paths of muscles, and the wrap objects that they use.

use anyhow::Result;

use super::bodies::Kept;
use super::ligaments::ligament;
use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::{Frame, Vec3};
use crate::model::schema::{Cylinder, Ellipsoid, Sphere, Tendon, Wrap, Wraps};

/// A wrap object, and the kept body that it is on with `scan_from_frame`.
type Object<'a> = (Component<'a>, Option<(Kept<'a>, Frame)>);

/// A fibre's name without its last number: `ACLam` for `ACLam3`, and `LCL_r` for `LCL_2_r`.
fn bundle_of(fibre: &str) -> Option<String> {
    let (numbered, rest) = fibre.split_at(fibre.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let stem = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('_');
    (!stem.is_empty()).then(|| format!("{stem}{rest}"))
}

impl<'a> Importer<'a> {
    /// Takes the ligaments and muscles that join kept bodies and touch no other.
    pub(super) fn add_paths(&mut self) -> Result<()> {
        let mut objects = Vec::new();
        for &frame in &self.frames {
            for object in frame.members("WrapObjectSet") {
                objects.push((object, self.locate(frame)?));
            }
        }
        for force in std::mem::take(&mut self.forces) {
            let is_ligament = ["Blankevoort1991Ligament", "Ligament"].contains(&force.kind());
            let is_muscle = force.kind().contains("Muscle") || force.kind() == "PathActuator";
            let path = force.descendants().find(|path| path.kind() == "GeometryPath");
            let Some(path) = path.filter(|_| is_ligament || is_muscle) else {
                self.forces.push(force);
                continue;
            };
            match self.path(force, path, &objects)? {
                Err(reason) => self.leave_force(force, reason),
                Ok(path) if is_ligament => {
                    let name = self.name_for(force, self.file.ligament.contains_key(&plain_name(force.name())))?;
                    match ligament(force, path)? {
                        Some(ligament) => drop(self.file.ligament.insert(name, ligament)),
                        None => self
                            .lose_force(force, "its curve is no SimmSpline, PiecewiseLinearFunction or LinearFunction"),
                    }
                }
                Ok(path) => {
                    let name = self.name_for(force, self.file.tendon.contains_key(&plain_name(force.name())))?;
                    self.file.tendon.insert(name, path);
                    self.leave_out("the dynamics of muscles whose paths became tendons", force.name());
                }
            }
        }
        for (object, _) in objects.iter().filter(|object| object.1.is_some()) {
            if !self.file.wrap.contains_key(&plain_name(object.name())) {
                self.leave_out("wrap objects that no imported path uses", object.name());
            }
        }
        Ok(())
    }

    /// Ligaments whose names differ only by a number are the fibres of one bundle.
    pub(super) fn name_bundles(&mut self) {
        let bundles: Vec<_> = self.file.ligament.keys().map(|name| bundle_of(name)).collect();
        for (at, bundle) in bundles.iter().enumerate() {
            let is_new = bundle.as_ref().is_some_and(|name| !self.file.ligament.contains_key(name));
            if is_new && bundles.iter().filter(|own| *own == bundle).count() > 1 {
                self.file.ligament[at].bundle.clone_from(bundle);
            }
        }
    }

    /// Leaves out, with a warning, a force that belongs to the knee.
    pub(super) fn lose_force(&mut self, force: Component<'a>, reason: &str) {
        self.warnings.push(format!("{} is left out: {reason}", force.name()));
        self.leave_force(force, reason);
    }

    /// The path, or why it is left out.
    fn path(
        &mut self,
        force: Component<'a>,
        path: Component<'a>,
        objects: &[Object<'a>],
    ) -> Result<Result<Tendon, &'static str>> {
        let (mut tendon, mut groups, points) = (Tendon::default(), Vec::new(), path.members("PathPointSet"));
        for &point in &points {
            let Some((kept, frame)) = self.attachment(point, "parent_frame")? else {
                return Ok(Err("reaches another body"));
            };
            groups.push(kept.group);
            tendon.bodies.push(plain_name(kept.body.name()));
            tendon.points.push((frame.point(&point.vector("location")?) * MM).into());
        }
        if points.iter().any(|point| point.kind() != "PathPoint") {
            self.warnings.push(format!("{} is left out: it has a moving or conditional point", force.name()));
            return Ok(Err("has a moving or conditional point"));
        }
        let object_of =
            |wrap: &Component| objects.iter().find(|object| Some(object.0.name()) == wrap.text("wrap_object"));
        let wraps = path.members("PathWrapSet");
        let carriers = wraps.iter().filter_map(|wrap| Some(object_of(wrap)?.1?.0.group));
        if groups.len() < 2 || groups.iter().copied().chain(carriers).all(|group| group == groups[0]) {
            return Ok(Err("lies on one body"));
        }
        let mut spans = vec![Vec::new(); groups.len() - 1];
        for wrap in wraps {
            let found = match object_of(&wrap) {
                None => Err("not in the model"),
                Some((object, _)) if !object.flag("active", true) => Err("inactive"),
                Some((_, None)) => Err("on a body that is not imported"),
                Some(&(object, Some((kept, frame)))) => {
                    self.add_wrap(kept, frame, object)?.ok_or("no cylinder, ellipsoid or sphere")
                }
            };
            let name = match found {
                Ok(name) => name,
                Err(reason) => {
                    let wanted = wrap.text("wrap_object").unwrap_or_default();
                    self.warnings.push(format!("{} does not wrap {wanted}, which is {reason}", force.name()));
                    continue;
                }
            };
            // The range counts points from one, and is −1 for no limit.
            let [first, last] = wrap.numbers("range", Some([-1.0; 2]))?;
            for (at, names) in spans.iter_mut().enumerate() {
                let in_range = at as f64 + 1.0 >= first && (last < 1.0 || at as f64 + 2.0 <= last);
                if in_range {
                    names.push(name.clone());
                }
            }
        }
        tendon.wraps = match &spans[..] {
            _ if spans.iter().all(Vec::is_empty) => None,
            [only] => Some(Wraps::Everywhere(only.clone())),
            _ => Some(Wraps::BySpan(spans)),
        };
        Ok(Ok(tendon))
    }

    /// The wrap's name, unless its shape is one that is not supported.
    fn add_wrap(&mut self, kept: Kept<'a>, scan_from_frame: Frame, object: Component<'a>) -> Result<Option<String>> {
        let frame = scan_from_frame * object.offset("xyz_body_rotation", "translation")?;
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
                    length: Some(object.number("length", Some(1.0))? * MM),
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
        if wrap.cylinder.is_none() {
            wrap.side = side.map(|side| (sign * axis(side)).into());
        }
        let doubt = match side {
            Some(2) if wrap.cylinder.is_some() => {
                Some("is along its axis and names no side, so paths take the shorter way")
            }
            Some(_) if wrap.ellipsoid.is_some() => Some(
                "is kept by a true geodesic; where that is the long way round, OpenSim's path may differ by centimetres",
            ),
            _ => None,
        };
        if let Some(doubt) = doubt {
            let warning = format!("the quadrant of {} {doubt}", object.name());
            self.warnings.extend((!self.warnings.contains(&warning)).then_some(warning));
        }
        let name = self.name_for(object, false)?;
        self.file.wrap.insert(name.clone(), wrap);
        Ok(Some(name))
    }
}
