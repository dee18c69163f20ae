//! Decides which surface of a contact becomes the field. A field rounds edges off and has no far side to a thin solid,
//! while points follow any shape, so the less regular surface gets the points.

use std::cell::LazyCell;

use super::draft::Draft;
use super::place::Place;
use crate::geometry::{Field, Nearest, Vec3, solid};

/// A sharp edge matters if this length of it lies within that distance of the other surface, m.
const SHARP_LENGTH: f64 = 5e-3;
const SHARP_REACH: f64 = 3e-3;
/// Between the points at which an edge is probed, m.
const STEP: f64 = 1e-3;
/// The surfaces do not change places if that would make a larger field.
const MODEST_FIELD: f64 = 8e6;

#[derive(Default)]
pub(super) struct Roles {
    /// Whether the second surface becomes the field.
    pub swapped: bool,
    /// Whether the field has creases near the points, and the reverse.
    pub creased: [bool; 2],
}

/// What a surface has near the other one. Each is zero, or grows with its length and its nearness.
#[derive(Clone, Copy, Default)]
struct Flaws {
    creases: f64,
    rim: f64,
    /// The tips and ridges of a coarse mesh.
    kinks: f64,
    is_thin: bool,
}

impl Flaws {
    fn is_worse_than(&self, other: &Self) -> bool {
        let rank = |own: &Self| (own.is_thin, own.creases + own.rim > 0.0);
        match (rank(self), rank(other)) {
            (own, theirs) if own != theirs => own > theirs,
            ((_, true), _) => self.rim + other.rim == 0.0 && self.creases > 1.001 * other.creases,
            _ => self.kinks > 1.001 * other.kinks,
        }
    }

    /// What goes wrong if this surface is the field.
    fn doubt(&self) -> Option<&'static str> {
        if self.is_thin {
            Some(
                "is so thin that a deep contact passes its middle and weakens; give each side as a sheet, or give its `bone`",
            )
        } else if self.creases > 0.0 {
            Some(
                "has a sharp edge near the contact, which its field rounds off; round the edge, or lower its `field_spacing`",
            )
        } else {
            (self.kinks > 0.0).then_some(
                "has coarse facets that meet at an angle near the contact, which its field rounds off; mesh it finer",
            )
        }
    }
}

impl Draft<'_> {
    pub(super) fn share_roles(&mut self, pair: [usize; 2], may_swap: bool, place: &Place) -> Roles {
        let mut flaws = [0, 1].map(|at| self.flaws(pair[at], pair[1 - at]));
        let swapped = may_swap
            && flaws[0].is_worse_than(&flaws[1])
            && Field::node_count(&self.surfaces[pair[1]].mesh, 0.5e-3, SHARP_REACH) < MODEST_FIELD;
        flaws.rotate_left(usize::from(swapped));
        let name = self.surface_name(pair[usize::from(swapped)]);
        self.warnings.extend(flaws[0].doubt().map(|doubt| place.key("surfaces").say(format!("`{name}` {doubt}"))));
        Roles { swapped, creased: flaws.map(|own| own.creases > 0.0) }
    }

    fn flaws(&self, own: usize, other: usize) -> Flaws {
        let (given, surface) = (&self.source.file.surface[own], &self.surfaces[own]);
        if given.sheet.is_some() || given.harmonics.is_some() {
            return Flaws { is_thin: surface.thin.is_some(), ..Flaws::default() };
        }
        let other = self.seen_from(own, other);
        let other = LazyCell::new(|| Nearest::new(&other));
        let near = |edges: &[[Vec3; 2]], least: f64| {
            let (mut length, mut weight) = (0.0, 0.0);
            for [a, b] in edges {
                // A tip is an edge of no length, and counts as one step.
                let whole = if a == b { STEP } else { (b - a).norm() };
                let count = (whole / STEP).ceil();
                for at in 0..count as usize {
                    let nearness = 1.0 - other.foot(&a.lerp(b, (at as f64 + 0.5) / count)).distance.abs() / SHARP_REACH;
                    if nearness > 0.0 {
                        length += whole / count;
                        weight += whole / count * nearness;
                    }
                }
            }
            if length > least { weight } else { 0.0 }
        };
        let solid::Sharp { creases, rim, kinks } = solid::Sharp::of(&surface.mesh);
        Flaws {
            creases: near(&creases, SHARP_LENGTH),
            rim: near(&rim, SHARP_LENGTH),
            kinks: if given.mesh.is_some() { near(&kinks, 0.0) } else { 0.0 },
            is_thin: surface.thin.is_some(),
        }
    }
}
