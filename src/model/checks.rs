//! Checks that name the cause when a well-formed model is not the joint that its author meant.

use anyhow::Result;

use super::Source;
use super::draft::Draft;
use super::place::Place;
use super::surfaces::millimetres;
use crate::geometry::{Nearest, Vec3};
use crate::runtime::elements::{Shape, Span};
use crate::runtime::{JointKind, Side};

/// Words that put a structure on the +z side of a right limb, then on the −z side.
const KNEE_SIDES: [&[&str]; 2] = [&["lateral", "lat", "lcl", "fibula"], &["medial", "med", "mcl"]];
const WRIST_SIDES: [&[&str]; 2] = [&["scaphoid", "trapezium"], &["ulna", "triquetrum", "hamate", "pisiform"]];
/// How far the two groups must be swapped before the side is certainly wrong, m.
const SWAPPED: f64 = 10e-3;
/// An insertion this far from its bone gets a warning, m.
const FAR_INSERTION: f64 = 15e-3;
/// Surfaces this far apart get a warning, m.
const WIDE_GAP: f64 = 10e-3;
/// A joint whose surfaces are all this far apart would count as dislocated before they met, m.
const HOPELESS_GAP: f64 = 40e-3;
/// A knee with no larger mesh gets a warning, m.
const SMALL_KNEE: f64 = 15e-3;
/// The cosine between a side and the way that a path bulges, below which the side hardly tells.
const CLEAR_SIDE: f64 = 0.3;
/// About as many points of a mesh are probed.
const PROBES: usize = 400;

pub fn name(name: &str, place: &Place) -> Result<()> {
    let plain = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_');
    place.require(plain, format_args!("{name:?} is not a name: use the letters A to Z, digits and underscores"))
}

pub fn names(source: &Source) -> Result<()> {
    let file = &source.file;
    name(&file.name, &Place::root(source).key("name"))?;
    // Every table of tables lists named things.
    let kinds =
        toml::Table::try_from(file)?.into_iter().filter(|(kind, _)| !["joint", "parameters"].contains(&&**kind));
    for (kind, things) in kinds {
        let mut names = things.as_table().into_iter().flat_map(toml::Table::keys);
        names.try_for_each(|own| name(own, &Place::of(source, &kind, own)))?;
    }
    Ok(())
}

/// Whether a name puts its structure on the +z side of a right limb, and whether on the −z side.
pub fn names_side(name: &str, kind: JointKind) -> [bool; 2] {
    let name = name.to_lowercase();
    let words = name.split('_').map(|word| word.trim_end_matches(char::is_numeric));
    // A collateral's bundles have letters before or after it, as in `sMCL` and `LCLa`.
    let is_like = |word: &str, mark: &&str| word == *mark || mark.ends_with("cl") && word.contains(mark);
    let sides = if kind == JointKind::Wrist { WRIST_SIDES } else { KNEE_SIDES };
    sides.map(|marks| words.clone().any(|word| marks.iter().any(|mark| is_like(word, mark))))
}

pub(super) fn probes<T>(all: &[T]) -> impl Iterator<Item = &T> {
    all.iter().step_by(all.len().div_ceil(PROBES).max(1))
}

impl Draft<'_> {
    /// Finds a left limb declared right, or the reverse, from structures whose names give their side.
    pub(super) fn check_side(&self) -> Result<()> {
        let file = &self.source.file;
        let across = |points: &[Vec3]| points.iter().map(|point| point.z).sum::<f64>() / points.len() as f64;
        let surfaces =
            file.surface.keys().zip(&self.surfaces).map(|(name, surface)| (name, across(&surface.mesh.bounds())));
        let ligaments = file.ligament.iter().filter(|_| file.joint.kind != JointKind::Wrist).map(|(name, ligament)| {
            (name, across(&ligament.fibres.iter().flatten().map(|point| self.space.point(point)).collect::<Vec<_>>()))
        });
        let structures: Vec<_> = surfaces.chain(ligaments).collect();
        let [outer, inner] = [0, 1].map(|side| {
            structures.iter().filter(|(name, _)| names_side(name, file.joint.kind)[side]).collect::<Vec<_>>()
        });
        let mean = |group: &[&(&String, f64)]| group.iter().map(|(_, z)| z).sum::<f64>() / group.len() as f64;
        let (Some((one, _)), Some((other, _))) = (outer.first(), inner.first()) else { return Ok(()) };
        if mean(&inner) - mean(&outer) > SWAPPED {
            let (given, found) = if file.side == Side::Left { ("left", "right") } else { ("right", "left") };
            return Err(Place::root(self.source).key("side").error(format!(
                "is \"{given}\", but `{one}` and `{other}` lie as in a {found} limb; write side = \"{found}\", \
                 or check the directions in the frame of `{}`",
                file.joint.proximal
            )));
        }
        Ok(())
    }

    /// Warns of ligaments that end far from their bone.
    pub(super) fn check_insertions(&mut self) {
        let file = &self.source.file;
        let mut bones: Vec<Vec<Nearest>> = file.body.iter().map(|_| Vec::new()).collect();
        for (index, (surface, given)) in self.surfaces.iter().zip(file.surface.values()).enumerate() {
            let own = (self.is_bone(index) && given.mesh.is_some()).then_some(&surface.mesh);
            bones[surface.owner]
                .extend(surface.bone.as_deref().filter(|_| given.bone.is_some()).or(own).map(Nearest::new));
        }
        for (name, given) in &file.ligament {
            let ends = [0, given.bodies.len() - 1];
            let distances =
                given.fibres.iter().enumerate().flat_map(|(fibre, points)| ends.map(|end| (fibre, end, points[end])));
            let distances = distances.filter_map(|(fibre, end, point)| {
                let bones = &bones[file.body.get_index_of(&given.bodies[end])?];
                let point = self.space.point(&point);
                // A muscle starts far up the shaft, where few scans reach.
                let is_beyond = given.bodies[end] == file.joint.proximal && point.y > 0.1 && point.xz().norm() < 0.06;
                let distance = bones.iter().map(|bone| bone.foot(&point).distance.abs()).reduce(f64::min)?;
                let distance = if is_beyond { 0.0 } else { distance };
                Some((distance, fibre + 1, &given.bodies[end]))
            });
            if let Some((distance, fibre, body)) =
                distances.filter(|far| far.0 > FAR_INSERTION).max_by(|a, b| a.0.total_cmp(&b.0))
            {
                self.warnings.push(Place::of(self.source, "ligament", name).key("fibres").say(format!(
                    "fibre {fibre} has its insertion on `{body}` {} from that bone; \
                     check the point, and that the points are in the order of `bodies`",
                    millimetres(distance)
                )));
            }
        }
    }

    /// Warns of ligaments that ignore a wrap or its side in the reference pose.
    pub(super) fn check_wraps(&mut self) {
        let (model, poses) = (&self.model, self.model.reference_poses());
        for ligament in model.ligaments() {
            let spans =
                ligament.fibres.iter().flat_map(|fibre| fibre.path.spans.iter().zip(fibre.path.points.windows(2)));
            let wraps = spans.flat_map(|(span, ends)| {
                let wraps = match span {
                    Span::Wrap(obstacle) => std::slice::from_ref(obstacle),
                    Span::Chain(obstacles) => obstacles,
                    _ => &[],
                };
                wraps.iter().map(move |&wrap| (&model.shapes.obstacles[wrap], ends))
            });
            let fault = wraps.into_iter().find_map(|(wrap, ends)| {
                let ends = [0, 1].map(|at| poses[wrap.site.pose].local_point(&poses[ends[at].0.pose].point(&model.layout.start.vector(ends[at].1))));
                let (name, [from, to]) = (&wrap.name, ends.map(|end| wrap.body_from_obstacle.local_point(&end)));
                if !matches!(wrap.shape, Shape::Edge { .. }) && ends.iter().any(|end| wrap.clearance(&model.shapes, end) < 0.0) {
                    return Some(format!("a fibre ends inside `{name}`, so it runs straight through"));
                }
                let crosses = (0..=100).any(|at| wrap.clearance(&model.shapes, &ends[0].lerp(&ends[1], f64::from(at) / 100.0)) < 0.0);
                match wrap.shape {
                    Shape::Cylinder { half_length, .. } if crosses && (from.z.min(to.z) > half_length || from.z.max(to.z) < -half_length) => {
                        Some(format!("a fibre passes beyond the end of `{name}`, so it does not wrap it"))
                    }
                    Shape::Cylinder { one_sided: true, radius, .. } if crosses && (from.y * to.y >= 0.0 || from.y.abs().min(to.y.abs()) < radius && from.x * to.x < 0.0) => {
                        Some(format!("the side of `{name}` points along a fibre, so it may not pick the way round that was meant"))
                    }
                    Shape::Ellipsoid { side: Some(side), .. } if crosses && side.dot(&from.cross(&to).cross(&(to - from)).normalize()).abs() < CLEAR_SIDE => {
                        Some(format!("neither way round `{name}` is clearly on its side, so a fibre may not take the one that was meant"))
                    }
                    _ => None,
                }
            });
            self.warnings
                .extend(fault.map(|fault| Place::of(self.source, "ligament", &ligament.name).key("wraps").say(fault)));
        }
    }

    /// Warns of a knee whose meshes are far below human size, as it is when centimetres are taken for millimetres.
    pub(super) fn check_size(&mut self) {
        let file = &self.source.file;
        let meshes = self.surfaces.iter().zip(file.surface.values()).filter(|(_, given)| given.mesh.is_some());
        let sizes = meshes.map(|(surface, _)| surface.mesh.bounds()).map(|[low, high]| (high - low).max());
        if let Some(size) =
            sizes.reduce(f64::max).filter(|&size| size < SMALL_KNEE && file.joint.kind == JointKind::Knee)
        {
            let message = format!("the largest mesh is {} across{}", millimetres(size), self.source.unit_hint(size));
            self.warnings.push(Place::root(self.source).key("length_unit").say(message));
        }
    }

    /// Looks for surfaces that never meet, or that start deep inside each other.
    pub(super) fn check_gaps(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        let (file, poses, mut gaps) = (&self.source.file, self.model.reference_poses(), Vec::new());
        let trees: Vec<std::cell::OnceCell<Nearest>> = self.surfaces.iter().map(|_| Default::default()).collect();
        for (contact, &[first, second]) in self.model.contacts().zip(pairs) {
            let first = if contact.reports_first { second } else { first };
            let tree = trees[first].get_or_init(|| Nearest::new(&self.surfaces[first].mesh));
            let first_from_second = self.reference_from_scanned(first).inverse() * poses[contact.sites[1].pose];
            let feet =
                probes(&contact.samples.clusters).map(|cluster| tree.foot(&first_from_second.point(&cluster.point(0))));
            let gap = feet
                .map(|foot| if foot.on_rim { foot.distance.abs() } else { foot.distance })
                .fold(f64::INFINITY, f64::min);
            let place = Place::of(self.source, "contact", &contact.name).key("surfaces");
            let [one, other] = &file.contact[&contact.name].surfaces;
            let problem = if gap > 0.0 {
                "apart, so they may never meet"
            } else {
                "deep in each other, which is past their cartilage"
            };
            let message = format!(
                "in the reference pose `{one}` and `{other}` are {} {problem}; \
                 check that both are in the scan's coordinates and on the right bodies",
                millimetres(gap.abs())
            );
            // Cartilage that has a mould, or is told to reach so far, is for a contact that only surgery or an injury makes.
            let given = &file.contact[&contact.name];
            let reach = given.cartilage.and_then(|own| own.reach).unwrap_or(0.0) * self.space.unit;
            if gap > WIDE_GAP.max(reach) && given.mould.is_none() || -gap > contact.layers.max_depth {
                self.warnings.push(place.say(&message));
            }
            gaps.push((gap, place, message));
        }
        match gaps.iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((gap, place, message)) => place.require(*gap < HOPELESS_GAP || !file.joint.range.is_empty(), message),
            None => Ok(()),
        }
    }
}
