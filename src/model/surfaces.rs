//! Turns every kind of surface into a mesh of its articular side, with a thickness at each vertex.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;

use super::Source;
use super::place::Place;
use super::schema::{self, Thickness};
use super::space::Space;
use crate::geometry::solid::{self, Solid, primitive};
use crate::geometry::{Frame, Mesh, Nearest, Vec3, loft, read};
use crate::runtime::Side;

/// A surface outside these sizes has the wrong unit, m.
const SIZES: std::ops::Range<f64> = 1e-3..2.0;
/// The bounds on a measured thickness, m.
const THICKNESS_RANGE: [f64; 2] = [0.5e-3, 10e-3];
/// Cartilage farther than this from its bone, on average, belongs to another bone or scan, m.
const MAX_BONE_DISTANCE: f64 = 15e-3;

/// A surface as scanned, in the ground's frame.
pub struct Surface {
    /// The index of its body in the file.
    pub owner: usize,
    pub mesh: Mesh,
    /// From `bone`, or the shape before its `offset`.
    pub bone: Option<Rc<Mesh>>,
    /// At each vertex, m.
    pub thickness: Option<Vec<f64>>,
    /// Whether only the file's winding says which side is outside.
    pub winding_in_doubt: bool,
    /// The thickness of a thin solid that is kept whole, since both its sides may be met, m.
    pub thin: Option<f64>,
}

impl Surface {
    pub fn solid(&self) -> Option<Solid> {
        let closed = self.bone.as_deref().into_iter().chain([&self.mesh]).find(|mesh| mesh.rim().is_empty());
        closed.map(Solid::of).filter(|solid| solid.volume > 0.0)
    }
}

struct Reader<'a> {
    source: &'a Source,
    space: &'a Space,
    warnings: &'a mut Vec<String>,
    /// Several surfaces often name one bone.
    files: HashMap<PathBuf, Rc<Mesh>>,
}

/// Every surface, in the file's order.
pub fn read_all(source: &Source, space: &Space, warnings: &mut Vec<String>) -> Result<Vec<Surface>> {
    let mut reader = Reader { source, space, warnings, files: HashMap::new() };
    source.file.surface.iter().map(|(name, given)| reader.surface(given, &Place::of(source, "surface", name))).collect()
}

/// The shape of one surface, even if its body has been removed.
pub fn bare(source: &Source, space: &Space, name: &str, place: &Place) -> Result<Mesh> {
    let given = match source.removed_surfaces.get(name) {
        Some(given) => given,
        None => &source.file.surface[place.find("surface", name, &source.file.surface)?],
    };
    let mut reader = Reader { source, space, warnings: &mut Vec::new(), files: HashMap::new() };
    reader.shape(given, &Place::of(source, "surface", name))
}

impl Reader<'_> {
    fn surface(&mut self, given: &schema::Surface, place: &Place) -> Result<Surface> {
        let owner = place.key("body").find("body", &given.body, &self.source.file.body)?;
        let mut mesh = self.shape(given, place)?;
        let mut bone = given.bone.as_ref().map(|name| self.file(name, &place.key("bone"))).transpose()?;
        if let Some(bone) = bone.as_deref().filter(|bone| given.mesh.is_some() && **bone != mesh) {
            mesh = self.against_bone(mesh, bone, place)?;
        }
        let winding_in_doubt =
            (given.mesh.is_some() || given.loft.is_some()) && bone.is_none() && !mesh.rim().is_empty();
        if let Some(offset) = given.offset {
            bone.get_or_insert_with(|| Rc::new(mesh.clone()));
            let normals = mesh.vertex_normals();
            mesh.vertices
                .iter_mut()
                .zip(normals)
                .for_each(|(vertex, normal)| *vertex += normal * offset * self.space.unit);
        }
        let thickness = self.thickness(given, &mesh, bone.as_deref(), place)?;
        let winding_in_doubt = winding_in_doubt && given.offset.is_none();
        Ok(Surface { owner, mesh, bone, thickness, winding_in_doubt, thin: None })
    }

    fn shape(&mut self, given: &schema::Surface, place: &Place) -> Result<Mesh> {
        place.one_of(&[
            ("mesh", given.mesh.is_some()),
            ("sheet", given.sheet.is_some()),
            ("harmonics", given.harmonics.is_some()),
            ("loft", given.loft.is_some()),
            ("sphere", given.sphere.is_some()),
            ("ellipsoid", given.ellipsoid.is_some()),
            ("cylinder", given.cylinder.is_some()),
            ("torus", given.torus.is_some()),
            ("plane", given.plane.is_some()),
        ])?;
        let (key, fitted) = match given {
            schema::Surface { mesh: Some(name), .. } => return Ok(Mesh::clone(&*self.file(name, &place.key("mesh"))?)),
            schema::Surface { sheet: Some(sheet), .. } => ("sheet", sheet.mesh()),
            schema::Surface { harmonics: Some(harmonics), .. } => ("harmonics", harmonics.mesh()),
            schema::Surface { loft: Some(sections), .. } => ("loft", loft::mesh(sections)),
            _ => return self.sized(self.primitive(given, place)?, place),
        };
        self.placed(fitted.map_err(|error| place.key(key).error(error))?, place)
    }

    fn primitive(&self, given: &schema::Surface, place: &Place) -> Result<Mesh> {
        let space = self.space;
        let (mesh, frame) = if let Some(sphere) = &given.sphere {
            let radius = place.key("sphere").positive("radius", sphere.radius)? * space.unit;
            (primitive::ellipsoid(&Vec3::repeat(radius)), Frame::at(space.point(&sphere.centre)))
        } else if let Some(ellipsoid) = &given.ellipsoid {
            let (frame, radii) = space.ellipsoid(ellipsoid, place)?;
            (primitive::ellipsoid(&radii), frame)
        } else if let Some(cylinder) = &given.cylinder {
            let ((frame, radius), place) = (space.cylinder(cylinder, place)?, place.key("cylinder"));
            let length = cylinder.length.ok_or_else(|| place.error("a surface's cylinder needs a `length`"))?;
            (primitive::cylinder(radius, place.positive("length", length)? * space.unit), frame)
        } else if let Some(torus) = &given.torus {
            self.torus(torus, &place.key("torus"))?
        } else {
            let (plane, place) = (given.plane.expect("a surface has one shape"), place.key("plane"));
            let frame = space.axial_frame(&plane.centre, &plane.normal, &place.key("normal"))?;
            (primitive::disc(place.positive("radius", plane.radius)? * space.unit), frame)
        };
        Ok(mesh.transformed(&frame))
    }

    fn torus(&self, given: &schema::Torus, place: &Place) -> Result<(Mesh, Frame)> {
        let schema::Torus { centre, axis, towards, radii: [around, across], arc: [from, to], width, hollow } = *given;
        place.positive("radii", around.min(across))?;
        let half = 0.5 * place.positive("width", width)?;
        let fits = half < across && across - (across * across - half * half).sqrt() < around;
        place.key("width").require(fits, "is too wide for these radii")?;
        place.key("arc").require(from < to && to - from < 360.0, "must rise, by less than 360°")?;
        let frame = self.space.sided_frame(&centre, &axis, (&towards, "towards"), place)?;
        // Angles keep their sense in the scan, though a left limb is mirrored.
        let arc = if self.source.file.side == Side::Left { [-to, -from] } else { [from, to] };
        let [around, across, width] = [around, across, width].map(|length| length * self.space.unit);
        let mut mesh = primitive::torus([around, across], arc.map(f64::to_radians), width);
        if hollow {
            mesh.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        Ok((mesh, frame))
    }

    fn file(&mut self, name: &str, place: &Place) -> Result<Rc<Mesh>> {
        let path = self.source.path(name);
        if !self.files.contains_key(&path) {
            let loaded = read::mesh(&path).map_err(|error| place.error(error))?;
            if !loaded.repairs.is_empty() {
                self.warnings.push(place.say(format!("repaired {name}: {}", loaded.repairs.join(", "))));
            }
            self.files.insert(path.clone(), Rc::new(self.placed(loaded.mesh, place)?));
        }
        Ok(Rc::clone(&self.files[&path]))
    }

    /// Takes a mesh from the file's unit and the scan's coordinates.
    fn placed(&self, mesh: Mesh, place: &Place) -> Result<Mesh> {
        self.sized(mesh.scaled(self.space.unit).transformed(&self.space.ground_from_scan), place)
    }

    fn sized(&self, mesh: Mesh, place: &Place) -> Result<Mesh> {
        let [low, high] = mesh.bounds();
        let size = (high - low).max();
        let hint = self.source.unit_hint(size);
        place.require(SIZES.contains(&size), format_args!("the shape is {} across{hint}", millimetres(size)))?;
        Ok(mesh)
    }

    /// The side of a cartilage mesh that faces away from its bone.
    fn against_bone(&mut self, mut mesh: Mesh, bone: &Mesh, place: &Place) -> Result<Mesh> {
        let nearest = Nearest::new(bone);
        let probes = mesh.vertices.iter().step_by(mesh.vertices.len().div_ceil(200));
        let distance =
            probes.clone().map(|vertex| nearest.foot(vertex).distance.abs()).sum::<f64>() / probes.len() as f64;
        let message = format!("the surface lies {} from this bone; are both from one scan?", millimetres(distance));
        place.key("bone").require(distance < MAX_BONE_DISTANCE, message)?;
        if solid::is_closed(&mesh) {
            mesh = solid::articular_side(&mesh, bone);
            place.key("bone").require(!mesh.triangles.is_empty(), "no side of the mesh faces away from this bone")?;
        } else if solid::face_away(&mut mesh, &nearest) {
            self.warnings.push(place.key("mesh").say("turned the surface over, as it faced into its bone"));
        }
        Ok(mesh)
    }

    fn thickness(
        &self,
        given: &schema::Surface,
        mesh: &Mesh,
        bone: Option<&Mesh>,
        place: &Place,
    ) -> Result<Option<Vec<f64>>> {
        let (unit, key) = (self.space.unit, place.key("thickness"));
        let measured = matches!(given.thickness, Some(Thickness::Keyword(_)));
        place
            .key("thickness_range")
            .require(measured || given.thickness_range.is_none(), "needs thickness = \"measured\"")?;
        match given.thickness.clone().or(given.offset.filter(|&offset| offset > 0.0).map(Thickness::Uniform)) {
            None => Ok(None),
            Some(Thickness::Uniform(thickness)) => {
                let thickness = place.not_negative("thickness", thickness)? * unit;
                key.require(thickness < 0.1, format_args!("is {}; check its unit", millimetres(thickness)))?;
                Ok(Some(vec![thickness; mesh.vertices.len()]))
            }
            Some(Thickness::Keyword(word)) => {
                key.require(
                    word.eq_ignore_ascii_case("measured"),
                    format_args!("must be a number or \"measured\", not {word:?}"),
                )?;
                let bone = Nearest::new(bone.ok_or_else(|| key.error("measuring it needs a `bone`"))?);
                let [least, most] = given.thickness_range.map_or(THICKNESS_RANGE, |range| range.map(|end| end * unit));
                place.key("thickness_range").require(0.0 < least && least <= most, "must be positive and in order")?;
                Ok(Some(
                    mesh.vertices.iter().map(|vertex| bone.foot(vertex).distance.abs().clamp(least, most)).collect(),
                ))
            }
        }
    }
}

/// A length in metres, for a message.
pub fn millimetres(length: f64) -> String {
    let decimals = if length >= 0.1 {
        0
    } else if length >= 1e-3 {
        1
    } else {
        3
    };
    format!("{:.decimals$} mm", length * 1e3)
}
