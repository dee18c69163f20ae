//! How far bones and paths are inside bones, measured on the meshes and not on the solver's fields.

use crate::geometry::{Frame, Mesh, Nearest, Vec3};
use crate::model::{Built, Scenery};
use crate::runtime::{Site, State};

/// Paths are checked this often, m.
const STRIDE: f64 = 0.4e-3;
/// Of a bone's vertices, about this many are checked.
const VERTICES: usize = 1500;

struct Bone<'a> {
    name: &'a str,
    site: Site,
    mesh: &'a Mesh,
    nearest: Nearest<'a>,
    bounds: [Vec3; 2],
}

/// The deepest that one thing is inside a bone.
#[derive(Clone, Debug, Default)]
pub struct Intrusion {
    /// m; zero if nothing is inside.
    pub depth: f64,
    /// Such as `FCR in scaphoid`.
    pub place: String,
}

pub struct Bones<'a> {
    built: &'a Built,
    bones: Vec<Bone<'a>>,
}

/// The bones that have an inside.
pub fn closed_bones(built: &Built) -> impl Iterator<Item = &Scenery> {
    built.scenery.iter().filter(|own| own.is_bone && own.mesh.rim().is_empty())
}

impl<'a> Bones<'a> {
    pub fn of(built: &'a Built) -> Self {
        let bone = |own: &'a Scenery| {
            let (mesh, name) = (&own.mesh, own.name.as_str());
            Bone { name, site: own.site, mesh, nearest: Nearest::new(mesh), bounds: mesh.bounds() }
        };
        Self { built, bones: closed_bones(built).map(bone).collect() }
    }

    /// Each pair of bones on different bodies that overlap.
    pub fn overlaps(&self, state: &State) -> Vec<Intrusion> {
        let poses = state.poses(&self.built.model);
        let inside_others = |bone: &Bone| {
            let vertices = bone.mesh.vertices.iter().step_by(bone.mesh.vertices.len().div_ceil(VERTICES));
            let points: Vec<_> = vertices.map(|vertex| poses[bone.site.pose].point(vertex)).collect();
            let others = self.bones.iter().filter(|other| other.site.body.0 < bone.site.body.0);
            others.filter_map(|other| other.intrusion(bone.name, &points, &poses)).collect::<Vec<_>>()
        };
        self.bones.iter().flat_map(inside_others).collect()
    }

    /// Each ligament or tendon that runs through a bone.
    pub fn cuts(&self, state: &State) -> Vec<Intrusion> {
        let (model, mut found) = (&self.built.model, Vec::new());
        let poses = state.poses(model);
        let fibres = model.ligaments().flat_map(|own| own.fibres.iter().map(|_| &own.name));
        for (name, trace) in fibres.chain(model.tendons().map(|tendon| &tendon.name)).zip(state.traces(model)) {
            let along = |ends: &[Vec3]| {
                let (from, to, count) = (ends[0], ends[1], ((ends[1] - ends[0]).norm() / STRIDE).ceil().max(1.0));
                (0..=count as usize).map(move |at| from.lerp(&to, at as f64 / count))
            };
            let points: Vec<_> = trace.points.windows(2).flat_map(along).collect();
            found.extend(self.bones.iter().filter_map(|bone| bone.intrusion(name, &points, &poses)));
        }
        found
    }
}

impl Bone<'_> {
    /// `points` are in the ground's frame.
    fn intrusion(&self, name: &str, points: &[Vec3], poses: &[Frame]) -> Option<Intrusion> {
        let local = points.iter().map(|point| poses[self.site.pose].local_point(point));
        let near = local.filter(|point| self.bounds[0] < *point && *point < self.bounds[1]);
        let depth = near.map(|point| -self.nearest.foot(&point).distance).fold(0.0, f64::max);
        (depth > 0.0).then(|| Intrusion { depth, place: format!("{name} in {}", self.name) })
    }
}

pub fn deepest(all: Vec<Intrusion>) -> Intrusion {
    all.into_iter().max_by(|a, b| a.depth.total_cmp(&b.depth)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Source;
    use crate::protocol::passive;

    /// The deepest intrusion in passive flexion: of any path, and of the superficial MCL.
    fn deepest_in_flexion(source: &Source) -> [Intrusion; 2] {
        let built = source.compile(None).unwrap();
        let (bones, states) = (Bones::of(&built), passive::flexion(&built.model, &built.model.layout.start));
        assert_eq!(states.len(), 9);
        let cuts = Vec::from_iter(states.iter().flat_map(|state| bones.cuts(state)));
        let collateral = cuts.iter().filter(|cut| cut.place.starts_with("sMCL")).cloned().collect();
        [cuts, collateral].map(deepest)
    }

    /// The drawn bones are smooth fits, which bury some insertions.
    #[test]
    fn pin_the_whole_knees_ligaments_stay_at_the_bones_surface() {
        let mut source = Source::load("whole-knee").unwrap();
        let [any, collateral] = deepest_in_flexion(&source);
        assert!(any.depth < 3e-3 && collateral.depth < 1e-3, "{any:?}, {collateral:?}");

        source.file.ligament["sMCL_a"].wraps = None;
        let [_, straight] = deepest_in_flexion(&source);
        assert!(straight.depth > 3e-3, "{straight:?}");
    }
}
