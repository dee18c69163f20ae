//! Builds the fields that contacts and paths have planned, within the limit on their size.

use anyhow::Result;

use super::draft::{Draft, FieldKind, FieldPlan};
use super::place::Place;
use crate::geometry::{Field, Mesh};
use crate::runtime::JointKind;

/// Of distance fields, in a knee and in a wrist, m.
const FIELD_SPACINGS: [f64; 2] = [0.8e-3, 0.5e-3];
/// Thickness varies slowly, so its field is this many times coarser than a distance field.
const THICKNESS_COARSENING: f64 = 2.5;
/// A creased surface's field is finer by default: down to this spacing, m, within that many nodes.
const CREASE_SPACING: f64 = 0.25e-3;
const CREASE_NODES: f64 = 1e6;
/// Over all fields, at four bytes each.
const MAX_NODES: f64 = (1 << 26) as f64;
/// A larger surface more likely has the wrong unit, m.
const LONGEST_BONE: f64 = 0.6;

impl Draft<'_> {
    pub(super) fn surface_place(&self, surface: usize) -> Place<'_> {
        Place::of(self.source, "surface", self.surface_name(surface))
    }

    /// A spacing in metres. `defaults` are for a knee and for a wrist.
    pub(super) fn spacing(&self, surface: usize, key: &str, given: Option<f64>, defaults: [f64; 2]) -> Result<f64> {
        let Some(given) = given else {
            return Ok(defaults[usize::from(self.source.file.joint.kind == JointKind::Wrist)]);
        };
        let (place, [low, high]) = (self.surface_place(surface), self.surfaces[surface].mesh.bounds());
        let spacing = place.positive(key, given)? * self.space.unit;
        place.key(key).require(spacing < 0.5 * (high - low).max(), "is too coarse for the size of the surface")?;
        Ok(spacing)
    }

    pub(super) fn build_fields(&mut self) -> Result<()> {
        let (mut nodes, mut jobs) = (0.0, Vec::new());
        for plan in &self.fields {
            let given = self.source.file.surface[plan.surface].field_spacing;
            let coarsening = if plan.kind == FieldKind::Thickness { THICKNESS_COARSENING } else { 1.0 };
            let mut spacing = coarsening * self.spacing(plan.surface, "field_spacing", given, FIELD_SPACINGS)?;
            let mesh = self.surfaces[plan.surface].mesh.transformed(&self.mount_of(plan.surface).body_from_scanned);
            if plan.kind == FieldKind::CreasedDistance && given.is_none() {
                let finest = spacing * (Field::node_count(&mesh, spacing, plan.band) / CREASE_NODES).cbrt();
                spacing = finest.max(CREASE_SPACING).min(spacing);
            }
            nodes += Field::node_count(&mesh, spacing, plan.band);
            let [needed, limit] = [nodes, MAX_NODES].map(|nodes| 4.0 * nodes / f64::from(1 << 20));
            let [low, high] = mesh.bounds();
            let size = (high - low).max();
            let hint = if size > LONGEST_BONE { self.source.unit_hint(size) } else { String::new() };
            let message = format!(
                "distance fields would take {needed:.0} MiB, and the limit is {limit} MiB; \
                 raise `field_spacing`, or crop the surface to the joint{hint}"
            );
            self.surface_place(plan.surface).key("field_spacing").require(nodes <= MAX_NODES, message)?;
            jobs.push((plan, mesh, spacing));
        }
        let build = |(plan, mesh, spacing): (&FieldPlan, Mesh, f64)| match &self.surfaces[plan.surface].thickness {
            Some(thickness) if plan.kind == FieldKind::Thickness => {
                Field::extension(&mesh, thickness, spacing, plan.band)
            }
            _ if plan.kind == FieldKind::CreasedDistance => Field::creased_distance(&mesh, spacing, plan.band),
            _ => Field::distance(&mesh, spacing, plan.band),
        };
        self.model.shapes.fields = jobs.into_iter().map(build).collect();
        Ok(())
    }
}
