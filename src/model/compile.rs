//! From a model file to the model that the engine runs.

use anyhow::Result;
use indexmap::IndexMap;

use super::bodies::{Mount, Skeleton};
use super::contacts::FieldPlan;
use super::place::Place;
use super::space::Space;
use super::surfaces::{self, Surface};
use super::{Source, checks};
use crate::geometry::{Frame, Mesh};
use crate::mechanics::{BodyId, CompiledModel, JointKind, Side};

/// A compiled model, with what reports and studies need beside it.
#[derive(Clone, Debug)]
pub struct Built {
    pub model: CompiledModel,
    pub scenery: Vec<Scenery>,
    /// For each body of the file: the body that carries it, and the map from the scan, in metres,
    /// to that body's frame. The map is a reflection if the model was compiled for its other side.
    pub body_from_scan: IndexMap<String, (BodyId, Frame)>,
    /// Repairs and doubts, each with its place in the file.
    pub warnings: Vec<String>,
}

/// A mesh to draw, in its body's frame and in metres.
#[derive(Clone, Debug)]
pub struct Scenery {
    pub name: String,
    pub body: BodyId,
    pub mesh: Mesh,
    pub is_bone: bool,
}

/// What the stages of compiling share. Until the last stage, the limb is a right one.
pub(super) struct Compiler<'a> {
    pub source: &'a Source,
    pub space: Space,
    /// Both in the file's order.
    pub surfaces: Vec<Surface>,
    pub mounts: Vec<Mount>,
    /// One for each of the model's fields.
    pub fields: Vec<FieldPlan>,
    pub built: Built,
}

impl Source {
    /// Checks and compiles the model, for its own side unless another is given.
    pub fn compile(&self, side: Option<Side>) -> Result<Built> {
        checks::names(self)?;
        let mut compiler = Compiler::new(self)?;
        compiler.check_side()?;
        compiler.add_paths()?;
        compiler.check_insertions();
        compiler.check_wrapped_ends();
        compiler.check_size();
        compiler.orient_open_surfaces();
        compiler.add_contacts()?;
        compiler.build_fields()?;
        compiler.measure_ligaments()?;
        compiler.add_scenery();
        let mut built = compiler.built;
        if side.unwrap_or(self.file.side) == Side::Left {
            built.mirror_to_left();
        }
        Ok(built)
    }
}

impl<'a> Compiler<'a> {
    fn new(source: &'a Source) -> Result<Self> {
        let (file, space, mut warnings) = (&source.file, Space::of(source)?, source.warnings.clone());
        let surfaces = surfaces::read_all(source, &space, &mut warnings)?;
        let Skeleton { bodies, parts, mounts } = Skeleton::of(source, &space, &surfaces)?;
        let model = CompiledModel {
            name: file.name.clone(),
            description: file.description.clone().unwrap_or_default(),
            side: Side::Right,
            quasi_static: file.quasi_static.unwrap_or(file.joint.kind != JointKind::Wrist),
            bodies,
            parts,
            obstacles: Vec::new(),
            ligaments: Vec::new(),
            tendons: Vec::new(),
            contacts: Vec::new(),
            fields: Vec::new(),
        };
        let maps = mounts.iter().map(|mount| (mount.body, mount.body_from_scanned * space.ground_from_scan));
        let body_from_scan = file.body.keys().cloned().zip(maps).collect();
        let built = Built { model, scenery: Vec::new(), body_from_scan, warnings };
        Ok(Self { source, space, surfaces, mounts, fields: Vec::new(), built })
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

    pub fn reference_poses(&self) -> Vec<Frame> {
        self.built.model.poses(&self.built.model.reference())
    }

    /// How a surface moves from the scan to the reference pose.
    pub fn reference_from_scanned(&self, surface: usize) -> Frame {
        let mount = self.mount_of(surface);
        self.reference_poses()[mount.body.0] * mount.body_from_scanned
    }

    /// Whether a surface's own mesh is a bone: nothing says that it is cartilage.
    pub fn is_bone(&self, surface: usize) -> bool {
        self.surfaces[surface].thickness.is_none() && self.surfaces[surface].bone.is_none()
    }

    fn add_scenery(&mut self) {
        for (index, surface) in self.surfaces.iter().enumerate() {
            let (name, mount) = (self.surface_name(index), self.mount_of(index));
            let drawn =
                self.surfaces[..index].iter().any(|other| other.owner == surface.owner && other.bone == surface.bone);
            let bone = surface.bone.as_deref().filter(|_| !drawn).map(|bone| (format!("{name}_bone"), bone, true));
            for (name, mesh, is_bone) in [(name.to_owned(), &surface.mesh, self.is_bone(index))].into_iter().chain(bone)
            {
                let mesh = mesh.transformed(&mount.body_from_scanned);
                self.built.scenery.push(Scenery { name, body: mount.body, mesh, is_bone });
            }
        }
    }
}
