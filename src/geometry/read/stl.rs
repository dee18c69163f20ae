//! STL, binary and ASCII.

use anyhow::{Context, Result, bail, ensure};

use super::scalar::{Order, Scalar};
use super::{Mesh, Vec3, add_polygon, check_triangle_count, number, points, text};

const HEADER: usize = 84;
const RECORD: usize = 50;

pub fn parse(bytes: &[u8]) -> Result<Mesh> {
    // Binary headers often start with "solid" too, so the length and the content decide.
    let stated = bytes.get(HEADER - 4..HEADER).map(|count| Scalar::U32.read(count, Order::Little) as usize);
    let held = bytes.len().saturating_sub(HEADER) / RECORD;
    let start = || text(&bytes[..bytes.len().min(1024)]).to_lowercase();
    match stated {
        Some(stated) if stated == held => binary(bytes, held),
        _ if start().contains("facet") && !start().contains('\0') => ascii(&text(bytes)),
        Some(0) if bytes.len() == HEADER + held * RECORD => binary(bytes, held),
        Some(stated) if stated > 0 && bytes.len() < HEADER + (stated + 2) * RECORD && stated < held => {
            binary(bytes, stated)
        }
        Some(stated) if bytes.contains(&0) => {
            bail!("the STL header promises {stated} triangles, but the file holds {held}; it is cut short or damaged")
        }
        _ => bail!("this is not an STL file with facets"),
    }
}

fn binary(bytes: &[u8], count: usize) -> Result<Mesh> {
    check_triangle_count(count)?;
    let mut mesh = Mesh::default();
    for (triangle, record) in (0..count as u32).zip(bytes[HEADER..].chunks_exact(RECORD)) {
        let corners: [f64; 9] = std::array::from_fn(|at| Scalar::F32.read(&record[12 + 4 * at..], Order::Little));
        mesh.vertices.extend(points(&corners));
        mesh.triangles.push([0, 1, 2].map(|corner| 3 * triangle + corner));
    }
    Ok(mesh)
}

/// Any number of solids. The stated normals are often wrong, so only the winding counts.
fn ascii(text: &str) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    let (mut corners, mut ended) = (Vec::new(), false);
    let mut read_line = |line: &str| {
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            let is = |keyword: &str| word.eq_ignore_ascii_case(keyword);
            if is("solid") || is("endsolid") {
                ended = is("endsolid");
                break;
            } else if is("vertex") {
                let mut next = || number(words.next().context("a vertex needs three numbers")?);
                corners.push(mesh.vertices.len() as u32);
                mesh.vertices.push(Vec3::new(next()?, next()?, next()?));
            } else if is("endloop") {
                ensure!(corners.len() >= 3, "a facet has {} vertices", corners.len());
                add_polygon(&mut mesh, &corners)?;
                corners.clear();
            }
        }
        Ok(())
    };
    for (row, line) in text.lines().enumerate() {
        read_line(line).with_context(|| format!("line {}", row + 1))?;
    }
    ensure!(ended && corners.is_empty(), "the file ends before `endsolid`; it is cut short");
    Ok(mesh)
}
