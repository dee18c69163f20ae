//! Abaqus input files: the shells, and the outer faces of the solid elements, by their corner nodes.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;

use super::{Mesh, Vec3, add_polygon, index, number};

/// An element's faces, as places among its nodes, wound outwards.
type Faces = &'static [&'static [usize]];

const TETRAHEDRON: Faces = &[&[0, 2, 1], &[0, 1, 3], &[1, 2, 3], &[2, 0, 3]];
const PYRAMID: Faces = &[&[0, 3, 2, 1], &[0, 1, 4], &[1, 2, 4], &[2, 3, 4], &[3, 0, 4]];
const WEDGE: Faces = &[&[0, 2, 1], &[3, 4, 5], &[0, 1, 4, 3], &[1, 2, 5, 4], &[2, 0, 3, 5]];
const BRICK: Faces = &[&[0, 3, 2, 1], &[4, 5, 6, 7], &[0, 1, 5, 4], &[1, 2, 6, 5], &[2, 3, 7, 6], &[3, 0, 4, 7]];

enum Block {
    Nodes,
    Elements(Faces),
    /// Lines here would move nodes.
    Placement,
    Other,
}

/// Springs, beams and connectors have no faces.
fn block_of(kind: &str) -> Block {
    let nodes = |prefixes: &[&str]| {
        let rest = prefixes.iter().find_map(|prefix| kind.strip_prefix(prefix))?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    match (nodes(&["C3D", "DC3D", "SC", "COH3D"]), nodes(&["STRI", "SFM3D", "R3D", "M3D", "DS", "S"])) {
        (Some(4 | 10), _) => Block::Elements(TETRAHEDRON),
        (Some(5), _) => Block::Elements(PYRAMID),
        (Some(6 | 15), _) => Block::Elements(WEDGE),
        (Some(8 | 20 | 27), _) => Block::Elements(BRICK),
        (_, Some(3 | 6 | 65)) => Block::Elements(&[&[0, 1, 2]]),
        (_, Some(4 | 8 | 9)) => Block::Elements(&[&[0, 1, 2, 3]]),
        _ => Block::Other,
    }
}

#[derive(Default)]
struct Deck {
    mesh: Mesh,
    /// The vertex of each node of the present part.
    nodes: HashMap<u32, u32>,
    /// By their sorted corners and whether they are a shell's. One that two solid elements share is none.
    faces: IndexMap<(Vec<u32>, bool), Option<Vec<u32>>>,
}

pub fn parse(text: &str) -> Result<Mesh> {
    let (mut deck, mut block) = (Deck::default(), Block::Other);
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("**"))
        .peekable();
    while let Some((row, line)) = lines.next() {
        let mut line = line.to_uppercase().replace([' ', '\t'], "");
        // A comma at the end continues a long element, or a keyword.
        while line.ends_with(',') && (line.starts_with('*') || line.matches(',').count() % 16 == 0) {
            let Some((_, more)) = lines.next_if(|(_, next)| !next.starts_with('*')) else { break };
            line += &more.to_uppercase().replace([' ', '\t'], "");
        }
        let fields: Vec<_> = line.split_terminator(',').collect();
        deck.read(&fields, &mut block).with_context(|| format!("line {row}"))?;
    }
    ensure!(!deck.faces.is_empty(), "the file has no solid or shell elements");
    deck.faces.values().flatten().try_for_each(|face| add_polygon(&mut deck.mesh, face))?;
    Ok(deck.mesh)
}

impl Deck {
    fn read(&mut self, fields: &[&str], block: &mut Block) -> Result<()> {
        let option = |name: &str| fields.iter().find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
        match (fields.first().copied().unwrap_or_default(), &*block) {
            (word @ ("*INCLUDE" | "*NGEN" | "*NFILL" | "*NCOPY" | "*NMAP" | "*ELGEN" | "*ELCOPY"), _) => {
                bail!("{word} is not read; write the mesh as one flat file")
            }
            ("*NODE" | "*ELEMENT", _) if option("INPUT").is_some() => {
                bail!("INPUT is not read; write the mesh as one flat file")
            }
            ("*NODE", _) => {
                ensure!(option("SYSTEM").is_none_or(|system| system == "R"), "only rectangular coordinates are read");
                *block = Block::Nodes;
            }
            ("*ELEMENT", _) => *block = block_of(option("TYPE").context("*ELEMENT needs a TYPE")?),
            ("*INSTANCE" | "*SYSTEM", _) => *block = Block::Placement,
            (word, _) if word.starts_with('*') => {
                if word == "*PART" {
                    self.nodes.clear();
                }
                *block = Block::Other;
            }
            (label, Block::Nodes) => {
                let coordinate = |at: usize| number(fields.get(at).context("a node needs three coordinates")?);
                self.nodes.insert(index(number(label)?)?, self.mesh.vertices.len() as u32);
                self.mesh.vertices.push(Vec3::new(coordinate(1)?, coordinate(2)?, coordinate(3)?));
            }
            (_, Block::Elements(faces)) => {
                faces.iter().try_for_each(|face| self.add_face(face, &fields[1..], faces.len() == 1))?
            }
            (_, Block::Placement) => {
                bail!("a moved instance or system is not read; write the mesh without parts and assemblies")
            }
            (_, Block::Other) => {}
        }
        Ok(())
    }

    fn add_face(&mut self, places: &[usize], nodes: &[&str], is_shell: bool) -> Result<()> {
        let vertex = |&at: &usize| {
            let node = index(number(nodes.get(at).context("an element has too few nodes")?)?)?;
            self.nodes.get(&node).copied().with_context(|| format!("there is no node {node} before this element"))
        };
        let corners = places.iter().map(vertex).collect::<Result<Vec<_>>>()?;
        let mut sorted = corners.clone();
        sorted.sort_unstable();
        // A brick with repeated nodes stands for a wedge.
        sorted.dedup();
        self.faces
            .entry((sorted, is_shell))
            .and_modify(|face| *face = face.take().filter(|_| is_shell))
            .or_insert(Some(corners));
        Ok(())
    }
}
