//! Cartilage contact, and the meshes that are only drawn.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::osim::Component;
use super::{Importer, MM, plain_name};
use crate::geometry::{Frame, Mat3, Mesh, Vec3, read};
use crate::model::schema::{Contact, ContactLaw, Surface, Thickness};

const MESH: &str = "Smith2018ContactMesh";
/// Versions of JAM default to this or to 0.5, at which their pressure is infinite.
const POISSON: f64 = 0.45;

/// Young's modulus in MPa and Poisson's ratio.
fn material(mesh: Component) -> Result<[f64; 2]> {
    Ok([mesh.number("elastic_modulus", Some(1e6))? / 1e6, mesh.number("poissons_ratio", Some(POISSON))?])
}

/// The file in `folder` of this name. Models made on Windows need not get its letter case right.
fn find_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    let listed = || {
        exact.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path()).find(|path| {
            path.file_name().zip(exact.file_name()).is_some_and(|(listed, wanted)| listed.eq_ignore_ascii_case(wanted))
        })
    };
    if exact.is_file() { Some(exact.clone()) } else { listed() }
}

impl<'a> Importer<'a> {
    pub(super) fn add_contacts(&mut self) -> Result<()> {
        let meshes: Vec<_> = self.model.descendants().filter(|mesh| mesh.kind() == MESH).collect();
        let mut used = Vec::new();
        for force in std::mem::take(&mut self.forces) {
            if force.kind() != "Smith2018ArticularContactForce" {
                self.forces.push(force);
                continue;
            }
            // JAM integrates over the casting mesh, as the engine does over the second surface.
            let pair = [force.socket("target_mesh", &meshes)?, force.socket("casting_mesh", &meshes)?];
            match [self.attachment(pair[0], "frame")?, self.attachment(pair[1], "frame")?] {
                [Some(first), Some(second)] if first.0.group != second.0.group => {}
                ends => {
                    self.leave_force(
                        force,
                        if ends.iter().all(Option::is_some) { "lies on one body" } else { "reaches another body" },
                    );
                    continue;
                }
            }
            for mesh in pair {
                if !used.contains(&mesh) {
                    self.add_surface(mesh)?;
                    used.push(mesh);
                }
            }
            self.add_contact(force, pair)?;
        }
        Ok(())
    }

    fn add_contact(&mut self, force: Component<'a>, pair: [Component<'a>; 2]) -> Result<()> {
        let law = match force.text("elastic_foundation_formulation").unwrap_or("linear") {
            "linear" => ContactLaw::Linear,
            "nonlinear" => ContactLaw::Logarithmic,
            other => return Err(force.error(format!("the formulation {other:?} is neither linear nor nonlinear"))),
        };
        let (surfaces, own) = (pair.map(|mesh| plain_name(mesh.name())), [material(pair[0])?, material(pair[1])?]);
        // JAM's lumped model averages the two materials; otherwise the layers are springs in series.
        let [modulus, poisson] = [0, 1].map(|at| Some(0.5 * (own[0][at] + own[1][at])));
        if !force.flag("use_lumped_contact_model", true) && own[0] != own[1] {
            for (name, [modulus, poisson]) in surfaces.iter().zip(own) {
                (self.file.surface[name].modulus, self.file.surface[name].poisson) = (Some(modulus), Some(poisson));
            }
        }
        if force.number("min_proximity", Some(0.0))? > 0.0 {
            self.leave_out("the min_proximity of contacts", force.name());
        }
        let name = self.name_for(force, self.file.contact.contains_key(&plain_name(force.name())))?;
        self.file.contact.insert(name, Contact { surfaces, modulus, poisson, law, ..Contact::default() });
        Ok(())
    }

    fn add_surface(&mut self, mesh: Component<'a>) -> Result<()> {
        let (kept, frame) = self.attachment(mesh, "frame")?.expect("a contact's meshes are on kept bodies");
        let frame = frame * mesh.offset("orientation", "location")?;
        let name = plain_name(mesh.name());
        let name = self.name_for(mesh, self.file.surface.contains_key(&name) || self.file.wrap.contains_key(&name))?;
        let mut surface = Surface { body: plain_name(kept.body.name()), ..Surface::default() };
        surface.mesh = Some(self.copy_mesh(mesh, "mesh_file", &frame, &name).map_err(|error| mesh.error(error))?);
        if mesh.text("poissons_ratio").is_none() {
            self.warnings.push(format!("{name} has no poissons_ratio, so it gets {POISSON}"));
        }
        if mesh.flag("use_variable_thickness", false) {
            let bone = self.copy_mesh(mesh, "mesh_back_file", &frame, &format!("{name}_bone"));
            surface.bone = Some(bone.map_err(|error| mesh.error(error))?);
            surface.thickness = Some(Thickness::Keyword("measured".to_owned()));
            surface.thickness_range =
                Some([mesh.number("min_thickness", Some(0.001))? * MM, mesh.number("max_thickness", Some(0.01))? * MM]);
        } else {
            surface.thickness = Some(Thickness::Uniform(mesh.number("thickness", Some(0.005))? * MM));
        }
        self.file.surface.insert(name, surface);
        Ok(())
    }

    pub(super) fn add_display_meshes(&mut self) -> Result<()> {
        let geometry = self.model.descendants().filter(|mesh| mesh.kind() == "Mesh");
        for mesh in geometry.collect::<Vec<_>>() {
            // A mesh with a broken socket is on no kept body, as far as anyone can tell.
            let Ok(Some((kept, frame))) = self.attachment(mesh, "frame") else { continue };
            if self.copied.iter().any(|(file, place)| Some(*file) == mesh.text("mesh_file") && *place == frame) {
                continue;
            }
            let mut name = plain_name(mesh.name());
            while self.file.surface.contains_key(&name) || self.file.wrap.contains_key(&name) {
                name += "_drawn";
            }
            match self.copy_mesh(mesh, "mesh_file", &frame, &name) {
                Ok(file) => {
                    let body = self.component_drawn_by(mesh).unwrap_or_else(|| plain_name(kept.body.name()));
                    self.file.surface.insert(name, Surface { body, mesh: Some(file), ..Surface::default() });
                }
                Err(error) => {
                    self.warnings.push(format!("the display mesh {} will not be drawn: {error:#}", mesh.name()));
                    self.leave_out("display meshes that could not be read", mesh.name());
                }
            }
        }
        Ok(())
    }

    /// Writes the mesh that a property names again, in the scan's coordinates and in millimetres.
    pub(super) fn copy_mesh(
        &mut self,
        owner: Component<'a>,
        property: &str,
        scan_from_mesh: &Frame,
        stem: &str,
    ) -> Result<String> {
        let named = owner.text(property).with_context(|| format!("<{property}> is missing"))?;
        let path = named.replace('\\', "/");
        let folders = [".", "Geometry", "geometry", "../Geometry"].map(|folder| self.folder.join(folder));
        let names = [&path, path.rsplit('/').next().unwrap_or_default()];
        let found = names.iter().find_map(|name| folders.iter().find_map(|folder| find_in(folder, name)));
        let loaded =
            read::mesh(&found.with_context(|| format!("{named} is neither beside the model nor in Geometry/"))?)?;
        if !loaded.repairs.is_empty() {
            self.warnings.push(format!("repaired {named}: {}", loaded.repairs.join(", ")));
        }
        let scale = Mat3::from_diagonal(&Vec3::from(owner.numbers("scale_factors", Some([1.0; 3]))?));
        let mesh = loaded.mesh.transformed(&Frame { rotation: scan_from_mesh.rotation * scale, ..*scan_from_mesh });
        self.copied.push((named, *scan_from_mesh));
        Ok(self.store_mesh(stem, mesh.scaled(MM)))
    }

    /// The name of the mesh's file, which differs from the others even where letter case does not count.
    pub(super) fn store_mesh(&mut self, stem: &str, mesh: Mesh) -> String {
        let mut file = format!("{stem}.stl");
        while self.meshes.keys().any(|taken| taken.eq_ignore_ascii_case(&file)) {
            file.insert(0, '_');
        }
        self.meshes.insert(file.clone(), mesh);
        file
    }
}
