//! PLY, ASCII and binary, with any further properties and elements.

use anyhow::{Context, Result, bail, ensure};

use super::scalar::{Order, Scalar};
use super::{Mesh, Vec3, add_polygon, check_triangle_count, index, number, text};

const CUT_SHORT: &str = "the file ends early; it is cut short";

struct Element {
    name: String,
    count: usize,
    properties: Vec<Property>,
}

struct Property {
    name: String,
    /// The type of a list's length.
    length: Option<Scalar>,
    value: Scalar,
}

enum Body<'a> {
    Ascii(std::str::SplitWhitespace<'a>),
    Binary(&'a [u8], Order),
}

impl Body<'_> {
    fn next(&mut self, scalar: Scalar) -> Result<f64> {
        match self {
            Self::Ascii(words) => number(words.next().context(CUT_SHORT)?),
            Self::Binary(bytes, order) => Ok(scalar.read(bytes.split_off(..scalar.size()).context(CUT_SHORT)?, *order)),
        }
    }
}

pub fn parse(bytes: &[u8]) -> Result<Mesh> {
    let decoded = text(bytes);
    ensure!(decoded.trim_start().starts_with("ply"), "a PLY file starts with `ply`, and this does not");
    let (header, rest) = decoded.split_once("end_header").context("the header has no `end_header`")?;
    let (order, elements) = parse_header(header)?;
    let mut body = match order {
        Some(order) => Body::Binary(after_header(bytes).context(CUT_SHORT)?, order),
        None => Body::Ascii(rest.split_whitespace()),
    };
    let mut mesh = Mesh::default();
    for element in elements.iter().filter(|element| !element.properties.is_empty()) {
        for row in 0..element.count {
            read_row(element, &mut body, &mut mesh).with_context(|| format!("{} {}", element.name, row + 1))?;
        }
    }
    if let Body::Ascii(mut words) = body {
        ensure!(words.next().is_none_or(|word| number(word).is_err()), "the file holds more than its header counts");
    }
    Ok(mesh)
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let rest = &bytes[bytes.windows(10).position(|window| window == b"end_header")?..];
    Some(&rest[rest.iter().position(|&byte| byte == b'\n')? + 1..])
}

/// The byte order, none for ASCII, and the elements.
fn parse_header(header: &str) -> Result<(Option<Order>, Vec<Element>)> {
    let (mut order, mut elements) = (None, Vec::<Element>::new());
    for line in header.lines() {
        let (name, length, value) = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["format", format, ..] => {
                order = match format {
                    "ascii" => None,
                    "binary_little_endian" => Some(Order::Little),
                    "binary_big_endian" => Some(Order::Big),
                    _ => bail!("{format:?} is not a PLY format"),
                };
                continue;
            }
            ["element", name, count] => {
                let count = index(number(count)?)? as usize;
                elements.push(Element { name: name.to_lowercase(), count, properties: Vec::new() });
                continue;
            }
            ["property", "list", length, value, name] => (name, Some(Scalar::named(length)?), value),
            ["property", value, name] => (name, None, value),
            ["element" | "property", ..] => bail!("the header line {line:?} is malformed"),
            _ => continue,
        };
        let property = Property { name: name.to_lowercase(), length, value: Scalar::named(value)? };
        elements.last_mut().context("a property comes before any element")?.properties.push(property);
    }
    let find = |name: &str| elements.iter().find(|element| element.name == name);
    let vertex = find("vertex").context("the file has no vertices")?;
    for axis in ["x", "y", "z"] {
        ensure!(vertex.properties.iter().any(|property| property.name == axis), "the vertices have no {axis}");
    }
    check_triangle_count(find("face").context("this is a point cloud, with no faces")?.count)?;
    Ok((order, elements))
}

fn read_row(element: &Element, body: &mut Body, mesh: &mut Mesh) -> Result<()> {
    let mut point = Vec3::zeros();
    for property in &element.properties {
        let Some(length) = property.length else {
            let value = body.next(property.value)?;
            if let Some(axis) = ["x", "y", "z"].iter().position(|axis| *axis == property.name) {
                point[axis] = value;
            }
            continue;
        };
        let length = index(body.next(length)?)?;
        let list = (0..length).map(|_| body.next(property.value)).collect::<Result<Vec<_>>>()?;
        if element.name == "face" && property.name.starts_with("vertex_ind") {
            add_polygon(mesh, &list.into_iter().map(index).collect::<Result<Vec<_>>>()?)?;
        }
    }
    if element.name == "vertex" {
        mesh.vertices.push(point);
    }
    Ok(())
}
