//! An implant's components, which become fused bodies of their own so that they can be placed.

use anyhow::Result;

use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::{Mat3, Vec3};
use crate::model::schema::{Axes, Body};

/// One of these in the name of a contact mesh, its file or its frame marks a component.
const WORDS: [&str; 9] = ["implant", "component", "prosthe", "insert", "liner", "tray", "button", "tka", "tkr"];

fn names_a_component(name: &str) -> bool {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase().replace("insertion", "");
    WORDS.iter().any(|word| name.contains(word))
}

/// The one of a frame's six axial directions that is nearest to `direction`, and square to `taken`.
fn nearest_axis(frame: &Mat3, direction: Vec3, taken: Vec3) -> Vec3 {
    let axes = (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| sign * frame.column(axis)));
    let free = axes.filter(|axis| axis.dot(&taken).abs() < 0.5);
    free.max_by(|a, b| a.dot(&direction).total_cmp(&b.dot(&direction))).expect("four directions are free")
}

impl<'a> Importer<'a> {
    /// Moves each contact mesh of an implant from its bone to a new body. One on a welded body has its own already.
    pub(super) fn add_components(&mut self, bones: &[&str]) -> Result<()> {
        let meshes = self.model.descendants().filter(|own| own.kind().ends_with("ContactMesh"));
        for mesh in meshes.collect::<Vec<_>>() {
            let surface = plain_name(mesh.name());
            if !self.file.surface.contains_key(&surface) {
                continue;
            }
            let frame = mesh.socket("frame", &self.frames)?;
            let Some((kept, scan_from_frame)) = self.locate(frame)? else { continue };
            let mut names = [Some(mesh.name()), Some(frame.name()), mesh.text("mesh_file"), mesh.text("filename")];
            let is_offset = frame != kept.body;
            names[1] = names[1].filter(|_| is_offset);
            if kept.body.name() != bones[kept.group] || !names.into_iter().flatten().any(names_a_component) {
                continue;
            }
            if !self.components.iter().any(|own| own.0 == frame) {
                let bone = plain_name(kept.body.name());
                let mut name = if is_offset { plain_name(frame.name()) } else { bone.clone() };
                while self.file.body.contains_key(&name) {
                    name += "_component";
                }
                let anatomical = kept.scan_from_body.rotation * kept.body_from_axes;
                let own = if is_offset { scan_from_frame.rotation } else { anatomical };
                let superior = nearest_axis(&own, anatomical.column(1).into(), Vec3::zeros());
                let anterior = nearest_axis(&own, anatomical.column(0).into(), superior);
                // A bone's own origin may be as far away as the hip.
                let bounds = self.file.surface[&surface].mesh.as_ref().map(|file| self.meshes[file].bounds());
                let middle = bounds.filter(|_| !is_offset).map(|[low, high]| 0.5 * (low + high));
                let origin = middle.unwrap_or(scan_from_frame.origin * MM).into();
                let axes = Axes { origin, anterior: anterior.into(), superior: superior.into() };
                self.file
                    .body
                    .insert(name.clone(), Body { fused_to: Some(bone), frame: Some(axes), ..Body::default() });
                self.components.push((frame, name));
            }
            self.file.surface[&surface].body = self.component_on(frame).expect("it has just been added");
        }
        Ok(())
    }

    /// The component that a display mesh belongs to: one on the same offset frame, or else one that it is named as.
    pub(super) fn component_drawn_by(&self, mesh: Component<'a>) -> Option<String> {
        let frame = mesh.socket("frame", &self.frames).ok()?;
        let is_named = [Some(mesh.name()), mesh.text("mesh_file")].into_iter().flatten().any(names_a_component);
        self.component_on(frame).filter(|_| frame.kind() != "Body" || is_named)
    }

    fn component_on(&self, frame: Component<'a>) -> Option<String> {
        self.components.iter().find(|own| own.0 == frame).map(|own| own.1.clone())
    }
}
