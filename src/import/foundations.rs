//! Stock OpenSim's `ElasticFoundationForce`, whose pressure is a stiffness times the depth.

use anyhow::Result;

use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::Vec3;
use crate::model::schema::{Contact, Plane, Sphere, Surface, Thickness};

/// OpenSim's springs have no length. Each side gets this thickness, and the modulus that gives their stiffness, mm.
const THICKNESS: f64 = 3.0;
/// Of the disc that stands for a half-space, mm.
const DISC: f64 = 100.0;

/// A shape that a force names, with its group of bodies and its parameters.
struct Member<'a> {
    shape: Component<'a>,
    group: usize,
    parameters: Component<'a>,
}

impl<'a> Importer<'a> {
    pub(super) fn add_foundations(&mut self) -> Result<()> {
        let shapes = self.model.members("ContactGeometrySet");
        for force in self.forces.extract_if(.., |force| force.kind() == "ElasticFoundationForce").collect::<Vec<_>>() {
            let mut members = Vec::new();
            for parameters in force.descendants().filter(|own| own.kind().ends_with("__ContactParameters")) {
                for name in parameters.text("geometry").unwrap_or_default().split_whitespace() {
                    let shape = shapes.iter().find(|shape| Some(shape.name()) == name.rsplit('/').next());
                    let shape =
                        *shape.ok_or_else(|| force.error(format!("the geometry {name} is not in the model")))?;
                    members.extend(self.attachment(shape, "frame")?.map(|(kept, _)| Member {
                        shape,
                        group: kept.group,
                        parameters,
                    }));
                }
            }
            let pairs =
                members.iter().enumerate().flat_map(|(at, one)| members[..at].iter().map(move |other| [other, one]));
            let pairs: Vec<_> =
                pairs.filter(|pair| pair[0].group != pair[1].group && pair.iter().any(|own| is_mesh(own))).collect();
            if pairs.is_empty() {
                self.leave_force(force, "has no mesh between these bodies");
            }
            if !pairs.is_empty() {
                self.warnings.push(format!("{} gets a spring every 0.6 mm, where OpenSim has one a face; on coarse meshes OpenSim's force differs", force.name()));
            }
            for &pair in &pairs {
                let apart = if pairs.len() > 1 {
                    format!("_{}_{}", pair[0].shape.name(), pair[1].shape.name())
                } else {
                    String::new()
                };
                self.add_foundation(force, plain_name(&format!("{}{apart}", force.name())), pair)?;
            }
        }
        for unused in shapes {
            if !self.file.surface.contains_key(&plain_name(unused.name())) {
                self.leave_out("contact geometry", unused.name());
            }
        }
        Ok(())
    }

    fn add_foundation(&mut self, force: Component<'a>, name: String, mut pair: [&Member<'a>; 2]) -> Result<()> {
        if self.file.contact.contains_key(&name) {
            return Err(force.error(format!("another contact is called {name} too; rename one")));
        }
        // The springs are on the meshes. Where both are meshes, each carries half.
        if !is_mesh(pair[1]) {
            pair.reverse();
        }
        let sprung = &pair[usize::from(!is_mesh(pair[0]))..];
        let mean = |property: &str| -> Result<f64> {
            sprung.iter().map(|own| Ok(own.parameters.number(property, Some(0.0))? / sprung.len() as f64)).sum()
        };
        if mean("static_friction")? + mean("dynamic_friction")? + mean("viscous_friction")? > 0.0 {
            self.leave_out("the friction of contacts", force.name());
        }
        let contact = Contact {
            surfaces: [self.add_shape(pair[0].shape)?, self.add_shape(pair[1].shape)?],
            modulus: Some(mean("stiffness")? * 2.0 * THICKNESS / MM / 1e6),
            poisson: Some(0.0),
            damping: Some(mean("dissipation")?),
            ..Contact::default()
        };
        self.file.contact.insert(name, contact);
        Ok(())
    }

    fn add_shape(&mut self, shape: Component<'a>) -> Result<String> {
        let name = self.name_for(shape, self.file.wrap.contains_key(&plain_name(shape.name())))?;
        if self.file.surface.contains_key(&name) {
            return Ok(name);
        }
        let (kept, frame) = self.attachment(shape, "frame")?.expect("a member is on a kept body");
        let frame = frame * shape.offset("orientation", "location")?;
        let (centre, thickness) = ((frame.origin * MM).into(), Some(Thickness::Uniform(THICKNESS)));
        let mut surface = Surface { body: plain_name(kept.body.name()), thickness, ..Surface::default() };
        match shape.kind() {
            "ContactMesh" => {
                surface.mesh =
                    Some(self.copy_mesh(shape, "filename", &frame, &name).map_err(|error| shape.error(error))?)
            }
            "ContactSphere" => surface.sphere = Some(Sphere { centre, radius: shape.number("radius", None)? * MM }),
            "ContactHalfSpace" => {
                surface.plane = Some(Plane { centre, normal: (frame.rotation * -Vec3::x()).into(), radius: DISC });
                self.warnings.push(format!("the half-space {name} is now a disc that ends {DISC} mm from its origin"));
            }
            _ => return Err(shape.error("only a mesh, a sphere or a half-space can be imported as contact geometry")),
        }
        self.file.surface.insert(name.clone(), surface);
        Ok(name)
    }
}

fn is_mesh(member: &Member) -> bool {
    member.shape.kind() == "ContactMesh"
}
