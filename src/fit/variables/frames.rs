//! Offsets as a move of the distal body's frame, which a model file can hold.
//!
//! A constant on each coordinate is no rigid move, and a new frame also turns the loads. So the move itself is fitted:
//! the body's anatomy rides on it as a fused part, and the offsets place that part.

use anyhow::{Context, Result, ensure};

use super::data::Data;
use crate::fit::problem::Tie;
use crate::geometry::{Frame, Vec3};
use crate::model::schema::{Axes, Body, ModelFile};
use crate::model::{Built, Source};
use crate::runtime::{Axis, BodyId, CompiledModel, Coordinate, Drive, Input, Part};

/// For each coordinate, the component of a placement that acts along it in the straight joint.
const COMPONENTS: [usize; 6] = [5, 3, 4, 2, 0, 1];

fn anatomy_name(body: &str) -> String {
    format!("{body}_anatomy")
}

fn anatomy<'a>(model: &'a CompiledModel, body: &str) -> Option<&'a Part> {
    model.parts.iter().find(|part| part.name == anatomy_name(body))
}

/// The same joint, with all that is on each distal body handed to a part of it.
pub fn loosened(source: &Source) -> Result<Source> {
    let mut loose = source.clone();
    let file = &mut loose.file;
    let joints = [&source.file.joint].into_iter().chain(source.file.further_joint.values());
    // A body that does not exist is left for the compiler.
    for name in joints.map(|joint| &joint.distal).filter(|name| source.file.body.contains_key(*name)) {
        let (rider, body) = (anatomy_name(name), &mut file.body[name]);
        if body.frame.is_none() {
            body.frame = Some(axes(&source.compile(None)?.body_from_scan[name].inverse(), source.unit()?));
        }
        let mut part = Body { frame: body.frame, ..Body::default() };
        if body.density.is_some() || body.centre_of_mass.is_some() {
            (part.mass, part.density) = (body.mass.take(), body.density.take());
            (part.centre_of_mass, part.inertia) = (body.centre_of_mass.take(), body.inertia.take());
        }
        let owners = file.surface.values_mut().map(|own| &mut own.body);
        let owners = owners
            .chain(file.wrap.values_mut().map(|own| &mut own.body))
            .chain(file.ligament.values_mut().flat_map(|own| &mut own.bodies))
            .chain(file.tendon.values_mut().flat_map(|own| &mut own.bodies))
            .chain(file.measure.values_mut().flat_map(|own| &mut own.bodies))
            .chain(file.body.values_mut().flat_map(|own| &mut own.fused_to));
        owners.filter(|owner| *owner == name).for_each(|owner| owner.clone_from(&rider));
        let is_new = file.body.insert(rider.clone(), Body { fused_to: Some(name.clone()), ..part }).is_none();
        ensure!(is_new, "{}: --write-offsets needs the name `{rider}`; give that body another", source.label);
    }
    Ok(loose)
}

/// The inputs that only the offsets may set.
pub fn placements(model: &CompiledModel) -> impl Iterator<Item = Input> {
    let parts = model.moving_bodies().iter().filter_map(|body| anatomy(model, &body.name));
    parts.flat_map(|part| COMPONENTS.map(|component| part.placement.component(component)))
}

/// Makes an unknown place the anatomy, so that the coordinate reads about that much more.
pub fn tie<'a>(model: &CompiledModel, data: &Data, (at, unknown): (Coordinate, usize)) -> Result<Tie<'a>> {
    let (body, axis) = (model.body_of(at), at.axis() as usize);
    for contact in model.contacts().filter(|own| own.is_on(BodyId::moving(at.body()))) {
        let names = data.measurements.iter().map(|own| &model.layout.variables[own.variable].name);
        for name in names {
            let part = name.strip_prefix(&format!("contact.{}.", contact.name)).unwrap_or_default();
            ensure!(
                !["fx", "fy", "fz"].contains(&part) && !part.starts_with("centre."),
                "--write-offsets moves the frame of `{}`, so it cannot match {name}; leave that column out",
                body.name
            );
        }
    }
    let part = anatomy(model, &body.name).with_context(|| format!("the frame of `{}` cannot move", body.name))?;
    let (input, sign) = (part.placement.component(COMPONENTS[axis]), -body.joint.signs()[axis]);
    Ok(Tie { unknowns: unknown..unknown + 1, settings: Box::new(move |offset| vec![(input, sign * offset[0])]) })
}

/// Moves each frame against the anatomy that `drive` has placed. Nothing else moves in the scan or the reference pose.
pub fn write(file: &mut ModelFile, source: &Source, built: &Built, drive: &Drive) -> Result<()> {
    let (model, unit) = (&*built.model, source.unit()?);
    for (at, body) in model.moving_bodies().iter().enumerate() {
        let Some(new_from_old) = anatomy(model, &body.name).and_then(|own| own.displacement(&model.parts, drive))
        else {
            continue;
        };
        let (scan_from_old, old_from_new) = (built.body_from_scan[&body.name].inverse(), new_from_old.inverse());
        // A fused body with no frame would turn with this one.
        let riders: Vec<_> = source.file.body.iter().filter(|(_, own)| own.fused_to.is_some()).collect();
        for part in model.parts.iter().filter(|part| part.body == BodyId::moving(at)) {
            if riders.iter().any(|(name, own)| **name == part.name && own.frame.is_none()) {
                file.body[&part.name].frame = Some(axes(&(scan_from_old * part.body_from_part), unit));
            }
        }
        let given = &mut file.body[&body.name];
        given.frame = Some(axes(&(scan_from_old * old_from_new), unit));

        let mut joints = [&mut file.joint].into_iter().chain(file.further_joint.values_mut());
        let joint = joints.find(|joint| joint.distal == body.name).expect("only a distal body is loosened");
        if given.neutral.take().is_some() || !joint.reference_pose.is_empty() {
            let pose = body.joint.coordinates(&(body.joint.pose(&body.reference) * old_from_new));
            let entry = |(name, axis): (&str, Axis)| {
                let value = pose[axis as usize];
                (name.to_owned(), rounded(if axis.is_rotation() { value.to_degrees() } else { value / unit }))
            };
            joint.reference_pose = joint.kind.coordinate_names().into_iter().zip(Axis::ALL).map(entry).collect();
        }
    }
    Ok(())
}

fn axes(scan_from_body: &Frame, unit: f64) -> Axes {
    let [anterior, superior] = [Vec3::x(), Vec3::y()].map(|axis| (scan_from_body.rotation * axis).map(rounded).into());
    Axes { origin: (scan_from_body.origin / unit).map(rounded).into(), anterior, superior }
}

fn rounded(value: f64) -> f64 {
    (value * 1e7).round() / 1e7 + 0.0
}
