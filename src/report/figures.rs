//! What every report shows: plots of the recorded frames, and the model's parameters.

use indexmap::IndexMap;

use super::scene::stiffness;
use super::{Moment, Plot, Report};
use crate::mechanics::{Body, BodyId, CompiledModel, Drive, JointKind, Path, Side};
use crate::table::{Cell, Results};

/// A plot with more curves than this shows those that rise highest.
const CURVES: usize = 8;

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
            let curve = |axis: usize, factor: f64| {
                let name = body.joint.kind.coordinate_names()[axis].replace('_', " ");
                self.curve(&name, |moment| factor * moment.coordinates[6 * index + axis])
            };
            let rotations = (0..3).map(|axis| curve(axis, 1_f64.to_degrees())).collect();
            let translations = (3..6).map(|axis| curve(axis, 1e3)).collect();
            plots.extend(self.chart(&format!("Rotations of the {}", body.name), "Angle [deg]", rotations));
            plots.extend(self.chart(&format!("Translations of the {}", body.name), "Position [mm]", translations));
        }
        plots.extend(self.inner_rotations());
        plots.extend(self.chart("Ligament forces", "Tension [N]", self.ligament_curves()));
        let tendons = model.tendons.iter().enumerate();
        let tendons = tendons.map(|(at, tendon)| self.curve(&tendon.name, |moment| moment.drive.tendons[at]));
        let pulling = tendons.filter(|curve| peak(curve) > 0.0).collect();
        plots.extend(self.chart("Tendon forces", "Tension [N]", pulling));

        let contacts = || model.contacts.iter().map(|contact| &contact.name).enumerate();
        let forces = contacts().map(|(at, name)| self.curve(name, |moment| moment.readings.contacts[at].force.norm()));
        plots.extend(self.chart("Contact forces", "Force [N]", forces.collect()));
        let peaks =
            contacts().map(|(at, name)| self.curve(name, |moment| 1e-6 * moment.readings.contacts[at].peak_pressure));
        plots.extend(self.chart("Peak contact pressures", "Pressure [MPa]", peaks.collect()));
        plots
    }

    /// The first two rotations of every body, if some, as the carpal bones, have no coordinates to plot.
    fn inner_rotations(&self) -> Vec<Plot> {
        let bodies = self.model.moving_bodies();
        let plot = |axis: usize| {
            let angle = |(at, body): (usize, &Body)| {
                self.curve(&body.name, |moment| moment.coordinates[6 * at + axis].to_degrees())
            };
            let name = bodies[0].joint.kind.coordinate_names()[axis].replace('_', " ");
            self.chart(&format!("Each bone's {name}"), "Angle [deg]", bodies.iter().enumerate().map(angle).collect())
        };
        let wanted = self.moments.len() > 1 && bodies.iter().any(|body| body.joint.prefix.is_none());
        (0..2).filter(|_| wanted).filter_map(plot).collect()
    }

    fn curve(&self, name: &str, value: impl Fn(&Moment) -> f64) -> Curve {
        (name.to_owned(), self.moments.iter().map(value).collect())
    }

    /// A knee's bundles are summed by the start of their names: `ACL_am` and `ACL_pl` make `ACL`.
    fn ligament_curves(&self) -> Vec<Curve> {
        let names = || self.model.ligaments.iter().map(|ligament| ligament.name.as_str());
        let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
        for (at, name) in names().enumerate() {
            let stem = name.split_once('_').map_or(name, |(stem, _)| stem);
            groups.entry(stem.trim_end_matches(|letter: char| letter.is_ascii_digit())).or_default().push(at);
        }
        if groups.len() < 4 || self.model.moving_bodies()[0].joint.kind != JointKind::Knee {
            groups = names().enumerate().map(|(at, name)| (name, vec![at])).collect();
        }
        let total = |members: &[usize], moment: &Moment| -> f64 {
            members.iter().map(|&at| moment.readings.ligaments[at].force).sum()
        };
        groups.iter().map(|(name, members)| self.curve(name, |moment| total(members, moment))).collect()
    }

    /// Lines over time, dots over a few separate trials, or bars for a single frame.
    fn chart(&self, title: &str, quantity: &str, mut curves: Vec<Curve>) -> Option<Plot> {
        if curves.is_empty() || self.moments.is_empty() {
            return None;
        }
        let mut title = title.to_owned();
        if curves.len() > CURVES {
            title += &format!(": the {CURVES} highest of {}", curves.len());
            curves.sort_by(|a, b| peak(b).total_cmp(&peak(a)));
            curves.truncate(CURVES);
        }
        if self.moments.len() == 1 {
            return Some(
                Plot::bars(title, quantity, curves.iter().map(|curve| &curve.0)).bar("", curves.iter().map(peak)),
            );
        }
        let clock = self.clock();
        let axes = Plot::new(title, if self.is_timed() { "Time [s]" } else { "Frame" }, quantity).cursor(clock.clone());
        Some(curves.into_iter().fold(axes, |plot, (name, values)| {
            let points = clock.iter().copied().zip(values);
            if self.is_timed() || clock.len() > 40 { plot.line(name, points) } else { plot.dots(name, points) }
        }))
    }
}

fn peak((_, values): &Curve) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

/// The model's name, side and mode.
pub fn outline(model: &CompiledModel, drive: &Drive) -> String {
    let side = if model.side == Side::Left { "left" } else { "right" };
    format!("{}: {side} side, {}", model.name, if drive.quasi_static { "quasi-static" } else { "dynamic" })
}

/// Titled tables of a model's parts, with the parameters that `drive` gives them. Empty ones are left out.
pub fn parameters(model: &CompiledModel, drive: &Drive) -> Vec<(&'static str, Results)> {
    let between = |ends: [BodyId; 2]| Cell::Text(ends.map(|body| model.bodies[body.0].name.as_str()).join(", "));
    let ends = |path: &Path| between([path.anchors[0].body, path.anchors[path.anchors.len() - 1].body]);

    let mut bodies = Results::new([("body", ""), ("motion", ""), ("mass", "kg")]);
    bodies.push([model.bodies[0].name.as_str().into(), "fixed".into(), f64::NAN.into()]);
    for (body, own) in model.moving_bodies().iter().zip(drive.coordinates.chunks(6)) {
        let names = body.joint.kind.coordinate_names().into_iter().zip(own);
        let held: Vec<_> = names.filter(|(_, coordinate)| coordinate.prescribed).map(|(name, _)| name).collect();
        let motion = if held.is_empty() { "free".to_owned() } else { format!("{} prescribed", held.join(", ")) };
        bodies.push([body.name.as_str().into(), Cell::Text(motion), body.mass.into()]);
    }
    for part in &model.parts {
        let motion = Cell::Text(format!("with the {}", model.bodies[part.body.0].name));
        bodies.push([part.name.as_str().into(), motion, f64::NAN.into()]);
    }

    let sizes = [("fibres", ""), ("reference length", "m"), ("stiffness", "N"), ("reference strain", "")];
    let mut ligaments = Results::new([("ligament", ""), ("bodies", "")].into_iter().chain(sizes));
    for (ligament, set) in model.ligaments.iter().zip(&drive.ligaments) {
        let count = ligament.fibres.len() as f64;
        let length = ligament.fibres.iter().map(|fibre| fibre.reference_length).sum::<f64>() / count;
        let cut = if stiffness(set) > 0.0 { "" } else { " (cut)" };
        let numbers = [count, length, stiffness(set), set.reference_strain + set.strain_offset];
        let words = [Cell::Text(ligament.name.clone() + cut), ends(&ligament.fibres[0].path)];
        ligaments.push(words.into_iter().chain(numbers.map(Cell::from)));
    }

    let mut contacts = Results::new([("contact", ""), ("bodies", ""), ("modulus", "Pa"), ("Poisson's ratio", "")]);
    for (contact, set) in model.contacts.iter().zip(&drive.contacts) {
        contacts.push([contact.name.as_str().into(), between(contact.bodies), set.modulus.into(), set.poisson.into()]);
    }

    let mut tendons = Results::new([("tendon", ""), ("bodies", "")]);
    model.tendons.iter().for_each(|tendon| tendons.push([tendon.name.as_str().into(), ends(&tendon.path)]));

    let tables = [("Bodies", bodies), ("Ligaments", ligaments), ("Contacts", contacts), ("Tendons", tendons)];
    tables.into_iter().filter(|(_, table)| !table.is_empty()).collect()
}
