//! Decides which surface of a contact becomes the field, where one has sharp edges.

use super::draft::Draft;
use super::place::Place;
use crate::geometry::{Field, Nearest, solid};

/// A sharp edge matters if this length of it lies within that distance of the other surface, m.
const SHARP_LENGTH: f64 = 5e-3;
const SHARP_REACH: f64 = 3e-3;
/// The surfaces do not change places if that would make a larger field.
const MODEST_FIELD: f64 = 8e6;

impl Draft<'_> {
    /// A field rounds a sharp edge off, and points do not. So this tells whether the surfaces should change places,
    /// if they may, and whether the one that then gets the points has creases near the other.
    pub(super) fn allow_for_edges(&mut self, pair: [usize; 2], may_swap: bool, place: &Place) -> [bool; 2] {
        let is_sharp = |at: usize, with_rim: bool| {
            let given = &self.source.file.surface[pair[at]];
            let is_fitted = given.sheet.is_some() || given.harmonics.is_some();
            let edges =
                if is_fitted { Vec::new() } else { solid::sharp_edges(&self.surfaces[pair[at]].mesh, with_rim) };
            !edges.is_empty() && {
                let other = self.seen_from(pair[at], pair[1 - at]);
                let other = Nearest::new(&other);
                let points = edges
                    .iter()
                    .flat_map(|[a, b]| [0.1, 0.3, 0.5, 0.7, 0.9].map(|share| (a.lerp(b, share), 0.2 * (b - a).norm())));
                points.filter(|(point, _)| other.foot(point).distance.abs() < SHARP_REACH).map(|own| own.1).sum::<f64>()
                    > SHARP_LENGTH
            }
        };
        let (creased, second) = ([is_sharp(0, false), is_sharp(1, false)], pair[1]);
        let swapped = may_swap
            && is_sharp(0, true)
            && !is_sharp(1, true)
            && Field::node_count(&self.surfaces[second].mesh, 0.5e-3, SHARP_REACH) < MODEST_FIELD;
        if creased[0] && !swapped {
            self.warnings.push(place.key("surfaces").say(format!(
                "`{}` has a sharp edge near the contact, where its field is inexact and may touch across a small gap; \
                 round the edge, or lower its `field_spacing`",
                self.surface_name(pair[0])
            )));
        }
        [swapped, creased[usize::from(!swapped)]]
    }
}
