//! Reads a scan's meshes, and finds their unit.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::geometry::{Mesh, Vec3, read};

const UNITS: [(&str, f64); 3] = [("mm", 1.0), ("cm", 10.0), ("m", 1e3)];

/// What the meshes have in common.
pub struct Scan {
    /// By name, and in millimetres. The first mesh decides it.
    pub unit: (&'static str, f64),
    pub notes: Vec<String>,
    first: Option<PathBuf>,
}

/// One mesh, in millimetres.
pub struct Part {
    /// Its file, for messages.
    pub label: String,
    pub mesh: Mesh,
}

impl Scan {
    pub fn new() -> Self {
        Self { unit: UNITS[0], notes: Vec::new(), first: None }
    }

    /// `usual` is the root of the area that such a mesh has, mm. It may be three times more or less.
    pub fn read(&mut self, path: &Path, usual: f64) -> Result<Part> {
        let (read::Loaded { mut mesh, repairs }, label) = (read::mesh(path)?, path.display().to_string());
        let [low, high] = mesh.bounds();
        let (size, across) = (mesh.area().sqrt(), (high - low).max());
        let unit = UNITS.into_iter().find(|unit| (size * unit.1 / usual).log10().abs() < 0.5);
        let unit =
            unit.with_context(|| format!("{label}: it is {across:.4} across, which is no such part in mm, cm or m"))?;
        match &self.first {
            None => (self.unit, self.first) = (unit, Some(path.to_owned())),
            Some(first) => ensure!(
                unit == self.unit,
                "{label}: it is {across:.4} across, so it is in {} or is another part, and {} is in {}; \
                 all meshes must come from one scan's frame",
                unit.0,
                first.display(),
                self.unit.0
            ),
        }
        if !repairs.is_empty() {
            let name = path.file_name().unwrap_or_default().display();
            self.notes.push(format!("Repaired {name}: {}.", repairs.join(", ")));
        }
        // A bone with an open shaft may be wound either way.
        let middle = mean(&mesh.vertices);
        let outwards = |at: usize| mesh.area_vector(at).dot(&(mesh.corners(at)[0] - middle));
        if (0..mesh.triangles.len()).map(outwards).sum::<f64>() < 0.0 {
            mesh.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        Ok(Part { label, mesh: mesh.scaled(unit.1) })
    }
}

pub fn mean(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f64
}

/// The mesh with one vertex in each cube of a grid. That evens out its density, and blurs the steps between slices.
pub fn coarsened(mesh: &Mesh, cell: f64) -> Mesh {
    let (mut cells, mut sums) = (HashMap::<[i64; 3], u32>::new(), Vec::<(Vec3, f64)>::new());
    let mut merge = |vertex: &Vec3| {
        let at = *cells.entry(vertex.map(|x| (x / cell).floor() as i64).into()).or_insert(sums.len() as u32);
        sums.resize(sums.len().max(at as usize + 1), Default::default());
        sums[at as usize].0 += vertex;
        sums[at as usize].1 += 1.0;
        at
    };
    let merged: Vec<_> = mesh.vertices.iter().map(&mut merge).collect();
    let triangles = mesh.triangles.iter().map(|triangle| triangle.map(|vertex| merged[vertex as usize]));
    let coarse = Mesh {
        vertices: sums.iter().map(|(sum, count)| sum / *count).collect(),
        triangles: triangles.filter(|[a, b, c]| a != b && b != c && c != a).collect(),
    };
    if coarse.triangles.len() < 4 { mesh.clone() } else { coarse.subset(|_| true) }
}
