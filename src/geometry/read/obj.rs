//! Wavefront OBJ: the vertices and faces of all its objects and groups.

use anyhow::{Context, Result, ensure};

use super::{Mesh, Vec3, add_polygon, index, number, text};

pub fn parse(bytes: &[u8]) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    let mut statement = String::new();
    for (row, line) in text(bytes).lines().enumerate() {
        statement += line.split('#').next().unwrap_or_default();
        if statement.ends_with('\\') {
            statement.replace_range(statement.len() - 1.., " ");
            continue;
        }
        read_statement(&statement, &mut mesh).with_context(|| format!("line {}", row + 1))?;
        statement.clear();
    }
    Ok(mesh)
}

fn read_statement(statement: &str, mesh: &mut Mesh) -> Result<()> {
    let mut words = statement.split_whitespace();
    match words.next() {
        Some("v") => {
            let mut next = || number(words.next().context("a vertex needs three numbers")?);
            mesh.vertices.push(Vec3::new(next()?, next()?, next()?));
        }
        Some("f") => {
            // Vertices count from one, or back from the latest.
            let corner = |word: &str| {
                let vertex = number(word.split('/').next().unwrap_or_default())?;
                ensure!(vertex != 0.0, "a face uses vertex 0, but OBJ counts from 1");
                index(if vertex < 0.0 { mesh.vertices.len() as f64 + vertex } else { vertex - 1.0 })
            };
            let corners = words.map(corner).collect::<Result<Vec<_>>>()?;
            ensure!(corners.len() >= 3, "a face has {} vertices", corners.len());
            add_polygon(mesh, &corners)?;
        }
        _ => {}
    }
    Ok(())
}
