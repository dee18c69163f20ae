//! What every report shows: plots of the recorded frames, and the model's parameters.

use indexmap::{IndexMap, IndexSet};

use super::plot::CUT;
use super::{Moment, Plot, Report};
use crate::runtime::elements::{Ligament, Path, Restraint};
use crate::runtime::{Axis, Body, CompiledModel, Coordinate, Drive, Input, JointKind, Site};
use crate::table::{Cell, Results};

/// A plot with more curves or bars than this draws those that rise highest.
const CURVES: usize = 8;
const BARS: usize = 20;
/// Up to this many trials are named along the x axis, and up to the second many are drawn as dots.
const NAMED: usize = 28;
const DOTS: usize = 40;

/// A name, and a value for each frame.
type Curve = (String, Vec<f64>);

impl Report<'_> {
    /// Kinematics, ligament forces and contact loads.
    pub(super) fn frame_plots(&self) -> Vec<Plot> {
        let model = self.model;
        let mut plots = Vec::new();
        for (index, body) in model.moving_bodies().iter().enumerate().filter(|_| self.moments.len() > 1) {
            if body.joint.prefix.is_none() {
                continue;
            }
            let curve = |&axis: &Axis, factor: f64| {
                let name = body.joint.kind.coordinate_names()[axis as usize].replace('_', " ");
                self.curve(&name, |moment| factor * moment.coordinates[Coordinate::of(index, axis)])
            };
            let rotations = Axis::ALL[..3].iter().map(|axis| curve(axis, 1_f64.to_degrees())).collect();
            let translations = Axis::ALL[3..].iter().map(|axis| curve(axis, 1e3)).collect();
            plots.extend(self.chart(&format!("Rotations of the {}", body.name), "Angle [deg]", rotations));
            plots.extend(self.chart(&format!("Translations of the {}", body.name), "Position [mm]", translations));
        }
        plots.extend(self.inner_rotations());
        plots.extend(self.chart("Ligament forces", "Tension [N]", self.ligament_curves()));
        let tendons = model.tendons().map(|tendon| self.curve(&tendon.name, |moment| moment.drive[tendon.force]));
        let pulling = tendons.filter(|curve| peak(curve) > 0.0).collect();
        plots.extend(self.chart("Tendon forces", "Tension [N]", pulling));

        let forces = model.contacts().map(|own| self.curve(&own.name, |moment| moment.readings[own.force]));
        plots.extend(self.chart("Contact forces", "Force [N]", forces.collect()));
        let peaks =
            model.contacts().map(|own| self.curve(&own.name, |moment| 1e-6 * moment.readings[own.peak_pressure]));
        plots.extend(self.chart("Peak contact pressures", "Pressure [MPa]", peaks.collect()));
        plots
    }

    /// The first two rotations of every body, if some, as the carpal bones, have no coordinates to plot.
    fn inner_rotations(&self) -> Vec<Plot> {
        let bodies = self.model.moving_bodies();
        let plot = |axis: Axis| {
            let angle = |(at, body): (usize, &Body)| {
                self.curve(&body.name, |moment| moment.coordinates[Coordinate::of(at, axis)].to_degrees())
            };
            let name = bodies[0].joint.kind.coordinate_names()[axis as usize].replace('_', " ");
            let kind = if self.model.kind() == JointKind::Wrist { "bone" } else { "body" };
            self.chart(&format!("Each {kind}'s {name}"), "Angle [deg]", bodies.iter().enumerate().map(angle).collect())
        };
        let wanted = self.moments.len() > 1 && bodies.iter().any(|body| body.joint.prefix.is_none());
        [Axis::Flexion, Axis::Varus].into_iter().filter(|_| wanted).filter_map(plot).collect()
    }

    fn curve(&self, name: &str, value: impl Fn(&Moment) -> f64) -> Curve {
        (name.to_owned(), self.moments.iter().map(value).collect())
    }

    /// A knee's bundles are summed by the start of their names: `ACL_am` and `ACL_pl` make `ACL`.
    fn ligament_curves(&self) -> Vec<Curve> {
        let names = || self.model.ligaments().map(|ligament| (ligament, ligament.name.as_str()));
        let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
        for (ligament, name) in names() {
            let stem = name.split_once('_').map_or(name, |(stem, _)| stem);
            groups.entry(stem.trim_end_matches(|letter: char| letter.is_ascii_digit())).or_default().push(ligament);
        }
        if groups.len() < 4 || self.model.kind() != JointKind::Knee {
            groups = names().map(|(ligament, name)| (name, vec![ligament])).collect();
        }
        let curve = |(name, members): (&str, Vec<&Ligament>)| {
            let name = name.to_owned() + if members.iter().all(|own| self.is_cut(own)) { CUT } else { "" };
            self.curve(&name, |moment| members.iter().map(|own| moment.readings[own.force]).sum())
        };
        groups.into_iter().map(curve).collect()
    }

    /// Whether it is cut in every frame.
    pub(super) fn is_cut(&self, ligament: &Ligament) -> bool {
        !self.moments.is_empty() && self.moments.iter().all(|moment| ligament.stiffness_in(&moment.drive) == 0.0)
    }

    /// Lines over time, dots over a few separate trials, or bars for a single frame.
    fn chart(&self, title: &str, quantity: &str, mut curves: Vec<Curve>) -> Option<Plot> {
        if curves.is_empty() || self.moments.is_empty() {
            return None;
        }
        if self.moments.len() == 1 {
            let mut title = title.to_owned();
            if curves.len() > BARS {
                title += &format!(": the {BARS} highest of {}", curves.len());
                curves.sort_by(|a, b| peak(b).total_cmp(&peak(a)));
                curves.truncate(BARS);
            }
            let bars = Plot::bars(title, quantity, curves.iter().map(|curve| &curve.0));
            return Some(bars.bar("", curves.iter().map(peak)));
        }
        let rows = |first: usize| self.moments.iter().map(|moment| (first + moment.row) as f64).collect();
        let names: IndexSet<_> = self.labels().into_iter().filter(|label| !label.is_empty()).collect();
        let (axes, places): (_, Vec<_>) = match names.len() {
            _ if self.is_timed() => (Plot::new(title, "Time [s]", quantity), self.clock()),
            count @ ..=NAMED if count == self.rows.len() => (Plot::bars(title, quantity, names), rows(0)),
            _ => (Plot::new(title, "Row", quantity), rows(1)),
        };
        Some(curves.into_iter().fold(axes.cursor(places.clone()).at_most(CURVES), |plot, (name, values)| {
            let points = places.iter().copied().zip(values);
            if self.is_timed() || places.len() > DOTS { plot.line(name, points) } else { plot.dots(name, points) }
        }))
    }
}

fn peak((_, values): &Curve) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

/// The model's name, side and mode.
pub fn outline(model: &CompiledModel, drive: &Drive) -> String {
    let side = model.side.name();
    format!(
        "{}: {side} side, {}",
        model.name,
        if drive.is_on(Input::QUASI_STATIC) { "quasi-static" } else { "dynamic" }
    )
}

/// Titled tables of a model's parts, with the parameters that `drive` gives them. Empty ones are left out.
pub fn parameters(model: &CompiledModel, removed: &[String], drive: &Drive) -> Vec<(&'static str, Results)> {
    let between = |ends: [Site; 2]| Cell::Text(ends.map(|site| model.bodies[site.body.0].name.as_str()).join(", "));
    let ends = |path: &Path| between([path.points[0].0, path.points[path.points.len() - 1].0]);

    let mut bodies = Results::new([("body", ""), ("motion", ""), ("mass", "kg")]);
    bodies.push([model.bodies[0].name.as_str().into(), "fixed".into(), f64::NAN.into()]);
    for (index, body) in model.moving_bodies().iter().enumerate() {
        let names = body.joint.kind.coordinate_names().into_iter().zip(Axis::ALL);
        let held: Vec<_> =
            names.filter(|&(_, axis)| drive.holds(Coordinate::of(index, axis))).map(|(name, _)| name).collect();
        let motion = if held.is_empty() { "free".to_owned() } else { format!("{} prescribed", held.join(", ")) };
        bodies.push([body.name.as_str().into(), Cell::Text(motion), body.mass.mass.into()]);
    }
    for part in model.parts.iter().filter(|part| part.name != model.bodies[0].name) {
        let motion = Cell::Text(format!("with the {}", model.bodies[part.body.0].name));
        bodies.push([part.name.as_str().into(), motion, f64::NAN.into()]);
    }
    removed.iter().for_each(|name| bodies.push([name.as_str().into(), "removed".into(), f64::NAN.into()]));

    let sizes = [("fibres", ""), ("reference length", "m"), ("stiffness", "N"), ("reference strain", "")];
    let mut ligaments = Results::new([("ligament", ""), ("bodies", "")].into_iter().chain(sizes));
    for ligament in model.ligaments() {
        let stiffness = ligament.stiffness_in(drive);
        let cut = if stiffness > 0.0 { "" } else { CUT };
        let numbers = [ligament.fibres.len() as f64, ligament.length_in(drive), stiffness, ligament.strain_in(drive)];
        let words = [Cell::Text(ligament.name.clone() + cut), ends(&ligament.fibres[0].path)];
        ligaments.push(words.into_iter().chain(numbers.map(Cell::from)));
    }

    let mut contacts = Results::new([("contact", ""), ("bodies", ""), ("modulus", "Pa"), ("Poisson's ratio", "")]);
    for contact in model.contacts() {
        let set = contact.material(drive);
        contacts.push([contact.name.as_str().into(), between(contact.sites), set.modulus.into(), set.poisson.into()]);
    }

    let mut tendons = Results::new([("tendon", ""), ("bodies", "")]);
    model.tendons().for_each(|tendon| tendons.push([tendon.name.as_str().into(), ends(&tendon.path)]));

    let mut restraints = Results::new([("restraint", ""), ("coordinate", "")]);
    for Restraint { name, coordinate, .. } in model.each() {
        restraints.push([name.as_str().into(), Cell::Text(model.coordinate_name(*coordinate).unwrap_or_default())]);
    }

    let tables = [
        ("Bodies", bodies),
        ("Ligaments", ligaments),
        ("Contacts", contacts),
        ("Tendons", tendons),
        ("Restraints", restraints),
    ];
    tables.into_iter().filter(|(_, table)| !table.is_empty()).collect()
}
