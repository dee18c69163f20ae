//! What a model file compiles to.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::geometry::{Frame, Mesh};
use crate::runtime::elements::Kind;
use crate::runtime::{CompiledModel, Site};

/// A compiled model, with what reports and studies need beside it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Built {
    pub model: Arc<CompiledModel>,
    pub scenery: Vec<Scenery>,
    /// For each body of the file: the map from the scan, in metres, to the frame of the body that carries it.
    /// It is a reflection if the model was compiled for its other side.
    pub body_from_scan: IndexMap<String, Frame>,
    /// The bodies that were taken out of the file first.
    pub removed: Vec<String>,
    /// The groups of bodies that were fused first, such as `radius+lunate`.
    pub fused: Vec<String>,
    /// Repairs and doubts, each with its place in the file.
    pub warnings: Vec<String>,
}

/// A mesh to draw, in its body's frame and in metres.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenery {
    pub name: String,
    pub site: Site,
    pub mesh: Mesh,
    pub is_bone: bool,
}

impl CompiledModel {
    /// The elements of one kind, to change before the model runs.
    pub fn each_mut<'a, T: Kind + 'a>(&'a mut self) -> impl Iterator<Item = &'a mut T> {
        self.elements.iter_mut().filter_map(T::of_mut)
    }
}
