//! What the stages of compiling share. Until the last stage, the limb is a right one.

use anyhow::Result;
use indexmap::IndexMap;

use super::bodies::{self, Mount};
use super::place::Place;
use super::space::Space;
use super::surfaces::{self, Surface};
use super::{Scenery, Source};
use crate::geometry::Frame;
use crate::runtime::CompiledModel;

pub struct Draft<'a> {
    pub source: &'a Source,
    pub space: Space,
    /// Both in the file's order.
    pub surfaces: Vec<Surface>,
    pub mounts: Vec<Mount>,
    /// One for each of the model's fields.
    pub fields: Vec<FieldPlan>,
    /// As in a `Built`.
    pub model: CompiledModel,
    pub scenery: Vec<Scenery>,
    pub body_from_scan: IndexMap<String, Frame>,
    pub warnings: Vec<String>,
}

/// A field that is built once all its users have said how wide a band they need.
pub struct FieldPlan {
    pub surface: usize,
    pub kind: FieldKind,
    pub band: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FieldKind {
    Distance,
    /// Of a surface that has creases near its contact.
    CreasedDistance,
    Thickness,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source) -> Result<Self> {
        let (space, mut warnings) = (Space::of(source)?, source.warnings.clone());
        let surfaces = surfaces::read_all(source, &space, &mut warnings)?;
        let (model, mounts) = bodies::skeleton(source, &space, &surfaces)?;
        let maps = mounts.iter().map(|mount| mount.body_from_scanned * space.ground_from_scan);
        let body_from_scan = source.file.body.keys().cloned().zip(maps).collect();
        Ok(Self {
            source,
            space,
            surfaces,
            mounts,
            fields: Vec::new(),
            model,
            scenery: Vec::new(),
            body_from_scan,
            warnings,
        })
    }

    pub fn mount(&self, name: &str, place: &Place) -> Result<Mount> {
        Ok(self.mounts[place.find("body", name, &self.source.file.body)?])
    }

    pub fn mount_of(&self, surface: usize) -> Mount {
        self.mounts[self.surfaces[surface].owner]
    }

    pub fn surface_name(&self, surface: usize) -> &'a str {
        self.source.file.surface.get_index(surface).expect("the index is a surface's").0
    }

    /// How a surface moves from the scan to the reference pose.
    pub fn reference_from_scanned(&self, surface: usize) -> Frame {
        let mount = self.mount_of(surface);
        self.model.reference_poses()[mount.site.pose] * mount.body_from_scanned
    }

    /// Whether a surface's own mesh is a bone: nothing says that it is cartilage.
    pub fn is_bone(&self, surface: usize) -> bool {
        self.surfaces[surface].thickness.is_none() && self.surfaces[surface].bone.is_none()
    }

    /// The index that a surface's field will have.
    pub fn plan_field(&mut self, surface: usize, kind: FieldKind, band: f64) -> usize {
        let planned = self.fields.iter().position(|plan| plan.surface == surface && plan.kind == kind);
        let index = planned.unwrap_or_else(|| {
            self.fields.push(FieldPlan { surface, kind, band });
            self.fields.len() - 1
        });
        self.fields[index].band = self.fields[index].band.max(band);
        index
    }
}
