//! Turns the knee of an OpenSim or OpenSim-JAM model into a model file and its meshes.

mod axes;
mod bodies;
mod compartments;
mod components;
mod foundations;
mod functions;
mod joints;
mod ligaments;
mod osim;
mod paths;
mod surfaces;
pub mod write;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indexmap::{IndexMap, IndexSet};

use crate::files::{self, Scratch};
use crate::geometry::{Frame, Mesh, read};
use crate::model::schema::{Joint, ModelFile};
use crate::model::{FORMAT, Source};
use crate::runtime::{JointKind, Side};
use bodies::Kept;
use osim::Component;

/// OpenSim works in metres, and the model file is written in millimetres.
const MM: f64 = 1e3;
const MAX_BYTES: u64 = 64 << 20;

pub struct Imported {
    /// The meshes and, last, `model.toml`.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: String,
    /// One line for each kind of thing.
    pub left_out: Vec<String>,
    pub warnings: Vec<String>,
}

struct Importer<'a> {
    model: Component<'a>,
    folder: &'a Path,
    /// Everything that a socket for a frame can lead to.
    frames: Vec<Component<'a>>,
    /// The forces that nothing has taken yet.
    forces: Vec<Component<'a>>,
    kept: Vec<Kept<'a>>,
    /// The frame that each of an implant's components was on, and the name of its new body.
    components: Vec<(Component<'a>, String)>,
    /// Each mesh file that has been written, and where it was put.
    copied: Vec<(&'a str, Frame)>,
    file: ModelFile,
    /// By the names of their files.
    meshes: IndexMap<String, Mesh>,
    left_out: IndexMap<String, IndexSet<&'a str>>,
    warnings: Vec<String>,
}

/// Imports the femur, the tibia and the other bodies that `bodies` names. The result has been compiled.
pub fn import(path: &Path, bodies: &[String], compartments: bool) -> Result<Imported> {
    let bodies: Vec<_> = bodies.iter().map(|name| name.trim()).collect();
    ensure!(bodies.len() >= 2, "--bodies takes the femur, the tibia and then any others, with commas between");
    check_order(&bodies)?;
    let label = path.display().to_string();
    let text = osim::strict(&files::text(&files::bytes(path, MAX_BYTES)?));
    let document = read::xml(&text).with_context(|| label.clone())?;
    let root = Component { node: document.root_element(), label: &label };
    let Some(model) = root.child("Model").filter(|_| root.kind() == "OpenSimDocument") else {
        bail!("{label}: this is not an OpenSim model");
    };
    let version = root.node.attribute("Version").and_then(|version| version.parse::<u32>().ok());
    ensure!(
        version.is_none_or(|version| version >= 30500),
        "{label}: this is an OpenSim 3 model; save it again with OpenSim 4"
    );

    let mut importer = Importer::new(model, path.parent().unwrap_or(Path::new("")));
    let hinges = importer.keep_bodies(&bodies)?;
    importer.add_paths()?;
    importer.name_bundles();
    importer.add_contacts()?;
    importer.add_foundations()?;
    importer.find_axes(&hinges, patella(&bodies))?;
    importer.add_bodies(&hinges, &bodies)?;
    importer.find_side(&hinges[0])?;
    importer.add_components(&bodies)?;
    if compartments {
        importer.split_compartments()?;
    }
    importer.add_display_meshes()?;
    importer.list_the_rest();
    importer.finish(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Bodies in the wrong order would import well, and give every coordinate the wrong meaning.
fn check_order(bodies: &[&str]) -> Result<()> {
    const BONES: [&str; 4] = ["femur", "tibia", "patella", "menisc"];
    for (name, expected) in bodies.iter().zip(&BONES[..2]) {
        let says = |bone: &str| name.to_lowercase().contains(bone);
        ensure!(
            says(expected) || !BONES.into_iter().any(says),
            "--bodies: `{name}` stands where the {expected} should; the order is femur, tibia, then any others"
        );
    }
    Ok(())
}

/// The place of the body that is named as the patella, or else of a third that is named as nothing else.
fn patella(bodies: &[&str]) -> Option<usize> {
    let says = |at: usize, word: &str| bodies[at].to_lowercase().contains(word);
    let is_other = |at: usize| ["menisc", "fibula", "femur", "tibia"].iter().any(|word| says(at, word));
    (2..bodies.len()).find(|&at| says(at, "patell")).or((bodies.len() > 2 && !is_other(2)).then_some(2))
}

/// A name with underscores for whatever a model file does not allow.
fn plain_name(name: &str) -> String {
    let plain = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    if plain.is_empty() { "unnamed".to_owned() } else { plain }
}

impl<'a> Importer<'a> {
    fn new(model: Component<'a>, folder: &'a Path) -> Self {
        let is_frame = |frame: &Component| ["Body", "Ground", "PhysicalOffsetFrame"].contains(&frame.kind());
        let loose = model.child("components").into_iter().flat_map(Component::children);
        let loose =
            loose.filter(|own| !is_frame(own) && !own.kind().ends_with("Joint") && !own.kind().ends_with("Mesh"));
        let file = ModelFile {
            format: FORMAT,
            name: plain_name(model.name()),
            description: None,
            credit: model.text("credits").map(str::to_owned),
            side: Side::Right,
            length_unit: "mm".to_owned(),
            quasi_static: None,
            joint: Joint::new(JointKind::Knee, Default::default()),
            further_joint: IndexMap::new(),
            body: IndexMap::new(),
            surface: IndexMap::new(),
            contact: IndexMap::new(),
            wrap: IndexMap::new(),
            ligament: IndexMap::new(),
            tendon: IndexMap::new(),
            restraint: IndexMap::new(),
            measure: IndexMap::new(),
            parameters: IndexMap::new(),
        };
        let all = model.members("ForceSet").into_iter().chain(loose);
        let (forces, idle): (Vec<_>, Vec<_>) = all.partition(|force| force.flag("appliesForce", true));
        let mut importer = Self {
            model,
            folder,
            frames: model.descendants().filter(is_frame).collect(),
            forces,
            kept: Vec::new(),
            components: Vec::new(),
            copied: Vec::new(),
            file,
            meshes: IndexMap::new(),
            left_out: IndexMap::new(),
            warnings: Vec::new(),
        };
        idle.iter().for_each(|force| importer.leave_out("forces that are switched off", force.name()));
        importer
    }

    fn leave_out(&mut self, kind: &str, name: &'a str) {
        self.left_out.entry(kind.to_owned()).or_default().insert(name);
    }

    fn leave_force(&mut self, force: Component<'a>, reason: &str) {
        self.leave_out(&format!("({reason}) {}", force.kind()), force.name());
    }

    /// The name that a component gets, which must not be `taken`.
    fn name_for(&mut self, component: Component, taken: bool) -> Result<String> {
        let name = plain_name(component.name());
        if taken {
            return Err(component.error(format!("another component is called {name} too; rename one")));
        }
        let renamed = format!("{:?} is now called {name}", component.name());
        if name != component.name() && !self.warnings.contains(&renamed) {
            self.warnings.push(renamed);
        }
        Ok(name)
    }

    fn list_the_rest(&mut self) {
        for force in std::mem::take(&mut self.forces) {
            self.leave_force(force, "no such element here");
        }
        let sets = ["ConstraintSet", "ControllerSet", "MarkerSet", "ProbeSet", "ComponentSet"];
        for member in sets.iter().flat_map(|set| self.model.members(set)).collect::<Vec<_>>() {
            self.leave_out(member.kind(), member.name());
        }
        self.leave_out("gravity", "set the FMU's parameters gravity.x, gravity.y and gravity.z if it is wanted");
    }

    /// Compiles the model, so that what cannot work is never written.
    fn finish(mut self, original: &str) -> Result<Imported> {
        let list = |(kind, names): (&String, &IndexSet<&str>)| {
            format!("{kind}: {}", Vec::from_iter(names.iter().copied()).join(", "))
        };
        let left_out: Vec<_> = self.left_out.iter().map(list).collect();
        let credits = self.model.text("credits").map(|credits| format!("Its credits: {credits}"));
        let opening =
            format!("Imported from {original}. Points and meshes are in the frame of {}.", self.file.joint.proximal);
        let comment = [opening].into_iter().chain(credits).chain([String::new(), "Left out:".to_owned()]);
        let comment: Vec<_> = comment.chain(left_out.iter().map(|line| format!("- {line}"))).collect();

        let draft = Scratch::new()?;
        let mut files: Vec<_> = self.meshes.iter().map(|(name, mesh)| (name.clone(), write::stl(mesh))).collect();
        files.iter().try_for_each(|(name, bytes)| std::fs::write(draft.path().join(name), bytes))?;
        let text = write::model_file(&self.file, &comment)?;
        let built = Source::parse(&text, "the converted model", draft.path()).and_then(|source| source.compile(None));
        let built =
            built.with_context(|| format!("{}: nothing was written; mend this in OpenSim", self.model.label))?;

        let file = &self.file;
        if file.ligament.is_empty() && file.contact.is_empty() {
            bail!(
                "{}: no ligament or contact between these bodies can be imported. Left out: {}",
                self.model.label,
                left_out.join("; ")
            );
        }
        let summary = format!(
            "a {} knee; bodies {}, ligaments {}, tendons {}, wraps {}, contacts {}",
            file.side.name(),
            file.body.len(),
            file.ligament.len(),
            file.tendon.len(),
            file.wrap.len(),
            file.contact.len()
        );
        let in_file = |warning: String| warning.replacen("the converted model", "model.toml", 1);
        self.warnings.extend(built.warnings.into_iter().map(in_file));
        files.push(("model.toml".to_owned(), text.into_bytes()));
        Ok(Imported { files, summary, left_out, warnings: self.warnings })
    }
}
