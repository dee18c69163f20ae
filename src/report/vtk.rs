//! A time series for ParaView: a `.pvd` index of VTK XML poly data, in SI and in the proximal frame.

use std::path::Path;

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use rayon::prelude::*;

use super::packing::deflate;
use super::scene::Scene;
use super::{Moment, Report};
use crate::geometry::{Frame, Mesh, Vec3};

const INDEX: &str = "joint.pvd";
const BLOCKS: [Block; 3] = [("surfaces", surfaces), ("contacts", contacts), ("ligaments", cords)];

/// A block's name, and what makes its data.
type Block = (&'static str, fn(&Scene, &Moment) -> PolyData);

/// Named parts that are all triangles or all lines.
#[derive(Default)]
struct PolyData {
    points: Vec<Vec3>,
    /// The cells' points, and where in that list each cell ends.
    corners: Vec<u32>,
    ends: Vec<u32>,
    are_lines: bool,
    /// Each cell's place among the names.
    parts: Vec<u32>,
    names: Vec<String>,
    /// A name, a count of components and the values at the points. The first is the one to colour by.
    arrays: Vec<(&'static str, usize, Vec<f64>)>,
}

/// Whether a series may write a file of this name.
pub fn is_vtk_file(name: &str) -> bool {
    let is_frame = |(block, _): &Block| {
        let number = name.strip_prefix(block).and_then(|rest| rest.strip_prefix('_')?.strip_suffix(".vtp"));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    name == INDEX || BLOCKS.iter().any(is_frame)
}

impl Report<'_> {
    /// Writes `joint.pvd` and its files into `folder`, which is made if it is missing.
    pub fn write_vtk(&self, folder: &Path) -> Result<()> {
        let scene = Scene::of(self);
        let file = |block: &str, frame: usize| format!("{block}_{frame:04}.vtp");
        let write = || -> std::io::Result<()> {
            std::fs::create_dir_all(folder)?;
            // Nothing in the folder is replaced until every file has been written.
            let drafts = crate::files::Scratch::within(folder)?;
            scene.moments.par_iter().enumerate().try_for_each(|(frame, moment)| {
                let draft = |block| drafts.path().join(file(block, frame));
                BLOCKS.iter().try_for_each(|(block, make)| std::fs::write(draft(block), make(&scene, moment).xml()))
            })?;
            let mut index = String::from("<?xml version=\"1.0\"?>\n<VTKFile type=\"Collection\">\n<Collection>\n");
            for (frame, time) in self.clock().into_iter().enumerate() {
                for (part, (block, _)) in BLOCKS.iter().enumerate() {
                    let file = file(block, frame);
                    index +=
                        &format!("<DataSet timestep=\"{time}\" part=\"{part}\" name=\"{block}\" file=\"{file}\"/>\n");
                    std::fs::rename(drafts.path().join(&file), folder.join(&file))?;
                }
            }
            std::fs::write(folder.join(INDEX), index + "</Collection>\n</VTKFile>\n")
        };
        write().with_context(|| format!("{}: cannot write", folder.display()))
    }
}

fn surfaces(scene: &Scene, moment: &Moment) -> PolyData {
    let (poses, mut data) = (scene.poses(moment), PolyData::default());
    scene.surfaces.iter().for_each(|surface| data.add_mesh(surface.name, &surface.mesh, &poses[surface.site.pose]));
    data
}

fn contacts(scene: &Scene, moment: &Moment) -> PolyData {
    let (poses, mut data) = (scene.poses(moment), PolyData::default());
    let (mut pressures, mut areas, mut forces) = (Vec::new(), Vec::new(), Vec::new());
    for ((contact, map), points) in scene.model.contacts().zip(&scene.maps).zip(scene.pressures(moment)) {
        let pose = &poses[contact.sites[1].pose];
        data.add_mesh(&contact.name, map, pose);
        for point in points {
            pressures.push(point.pressure);
            areas.push(point.area);
            forces.extend(&(pose.rotation * point.force));
        }
    }
    data.arrays = vec![("pressure", 1, pressures), ("area", 1, areas), ("force", 3, forces)];
    data.arrays.extend(scene.wear(moment).map(|depths| ("wear", 1, depths.concat())));
    data
}

fn cords(scene: &Scene, moment: &Moment) -> PolyData {
    let mut data = PolyData { are_lines: true, ..PolyData::default() };
    let mut tensions = Vec::new();
    for (cord, tension) in scene.cords.iter().zip(scene.tensions(moment)) {
        data.names.push(cord.name.to_owned());
        let Some(tension) = tension else { continue };
        for path in &moment.paths[cord.paths.clone()] {
            data.add_cell(0..path.len() as u32);
            data.points.extend(path);
            tensions.resize(data.points.len(), tension);
        }
    }
    PolyData { arrays: vec![("tension", 1, tensions)], ..data }
}

impl PolyData {
    /// A cell of the part last named, between points that are about to be added.
    fn add_cell(&mut self, corners: impl IntoIterator<Item = u32>) {
        let first = self.points.len() as u32;
        self.corners.extend(corners.into_iter().map(|corner| first + corner));
        self.ends.push(self.corners.len() as u32);
        self.parts.push(self.names.len() as u32 - 1);
    }

    fn add_mesh(&mut self, name: &str, mesh: &Mesh, ground_from_body: &Frame) {
        self.names.push(name.to_owned());
        mesh.triangles.iter().for_each(|&triangle| self.add_cell(triangle));
        self.points.extend(mesh.vertices.iter().map(|vertex| ground_from_body.point(vertex)));
    }

    fn xml(&self) -> String {
        let cells = if self.are_lines { "Lines" } else { "Polys" };
        let names: Vec<_> =
            self.names.iter().flat_map(|name| name.bytes().chain([0])).map(|at| at.to_string()).collect();
        let arrays: String = self.arrays.iter().map(|(name, width, values)| reals(name, *width, values)).collect();
        format!(
            "<?xml version=\"1.0\"?>\n\
             <VTKFile type=\"PolyData\" version=\"0.1\" byte_order=\"LittleEndian\" compressor=\"vtkZLibDataCompressor\">\n\
             <PolyData>\n<FieldData>\n\
             <Array type=\"String\" Name=\"names\" NumberOfTuples=\"{}\" format=\"ascii\">{}</Array>\n</FieldData>\n\
             <Piece NumberOfPoints=\"{}\" NumberOf{cells}=\"{}\">\n\
             <PointData Scalars=\"{}\">\n{arrays}</PointData>\n<CellData>\n{}</CellData>\n\
             <Points>\n{}</Points>\n<{cells}>\n{}{}</{cells}>\n</Piece>\n</PolyData>\n</VTKFile>\n",
            self.names.len(),
            names.join(" "),
            self.points.len(),
            self.ends.len(),
            self.arrays.first().map_or("", |array| array.0),
            wholes("part", &self.parts),
            reals("points", 3, self.points.iter().flatten()),
            wholes("connectivity", &self.corners),
            wholes("offsets", &self.ends),
        )
    }
}

fn reals<'a>(name: &str, components: usize, values: impl IntoIterator<Item = &'a f64>) -> String {
    array("Float32", name, components, values.into_iter().flat_map(|&value| (value as f32).to_le_bytes()).collect())
}

fn wholes(name: &str, values: &[u32]) -> String {
    array("Int32", name, 1, values.iter().flat_map(|value| value.to_le_bytes()).collect())
}

/// One deflated block, after a header of the block count, two sizes before deflating, and the size after.
fn array(kind: &str, name: &str, components: usize, bytes: Vec<u8>) -> String {
    let (sizes, block) = if bytes.is_empty() {
        (vec![0; 3], Vec::new())
    } else {
        let block = deflate(&bytes);
        (vec![1, bytes.len(), bytes.len(), block.len()], block)
    };
    let header: Vec<_> = sizes.into_iter().flat_map(|size| (size as u32).to_le_bytes()).collect();
    format!(
        "<DataArray type=\"{kind}\" Name=\"{name}\" NumberOfComponents=\"{components}\" format=\"binary\">{}{}</DataArray>\n",
        BASE64_STANDARD.encode(header),
        BASE64_STANDARD.encode(block),
    )
}
