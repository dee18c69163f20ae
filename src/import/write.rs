//! The files of an imported model.

use anyhow::Result;
use toml_edit::{DocumentMut, Item, Table};

use crate::geometry::Mesh;
use crate::model::schema::ModelFile;

const LINE: usize = 118;

/// The model file, under a comment, with one table for each named thing and without empty keys.
pub fn model_file(file: &ModelFile, comment: &[String]) -> Result<String> {
    let mut document = DocumentMut::new();
    *document.as_table_mut() = table(toml::Table::try_from(file)?, 2)?;
    let comment: String =
        comment.iter().flat_map(|paragraph| wrapped(paragraph)).map(|line| format!("#{line}\n")).collect();
    Ok(format!("{comment}\n{document}"))
}

/// Tables get headings for so many `levels`, and are inline below those.
fn table(values: toml::Table, levels: usize) -> Result<Table> {
    let mut result = Table::new();
    result.set_implicit(true);
    for (key, mut value) in values {
        tidy(&mut value);
        match value {
            toml::Value::Boolean(false) => {}
            toml::Value::Table(inner) if inner.is_empty() => {}
            toml::Value::Table(inner) if levels > 0 => {
                let below = if key == "joint" && levels == 2 { 0 } else { levels - 1 };
                result.insert(&key, Item::Table(table(inner, below)?));
            }
            _ => drop(result.insert(&key, Item::Value(value.to_string().parse()?))),
        }
    }
    Ok(result)
}

/// Rounds off the noise of changing frames and units.
fn tidy(value: &mut toml::Value) {
    match value {
        toml::Value::Float(number) if number.abs() < 1e-12 => *number = 0.0,
        toml::Value::Float(number) => *number = format!("{number:.9e}").parse().unwrap_or(*number),
        toml::Value::Array(items) => items.iter_mut().for_each(tidy),
        toml::Value::Table(table) => table.iter_mut().for_each(|(_, item)| tidy(item)),
        _ => {}
    }
}

fn wrapped(paragraph: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in
        paragraph.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty())
    {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE => *line += &format!(" {word}"),
            _ => lines.push(format!("     {word}")),
        }
    }
    lines
}

/// A binary STL file.
pub fn stl(mesh: &Mesh) -> Vec<u8> {
    let mut bytes = format!("{:80}", "jointfmu, millimetres").into_bytes();
    bytes.extend((mesh.triangles.len() as u32).to_le_bytes());
    for triangle in 0..mesh.triangles.len() {
        let normal = mesh.area_vector(triangle).try_normalize(0.0).unwrap_or_default();
        for vector in [normal].iter().chain(&mesh.corners(triangle)) {
            bytes.extend(vector.iter().flat_map(|&x| (x as f32).to_le_bytes()));
        }
        bytes.extend([0; 2]);
    }
    bytes
}
