//! PLY, ASCII and binary, with any further properties and elements.

use anyhow::{Context, Result, anyhow, ensure};
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{Encoding, Property, PropertyAccess, PropertyAccessResult};

use super::{Mesh, Vec3, add_polygon, check_triangle_count, index, number, text};

/// A vertex or a face.
#[derive(Default)]
struct Row {
    point: Vec3,
    corners: Vec<f64>,
}

impl PropertyAccess for Row {
    fn new() -> Self {
        Self::default()
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        fn widened(list: Vec<impl Into<f64>>) -> Vec<f64> {
            list.into_iter().map(Into::into).collect()
        }
        let axis = ["x", "y", "z"].iter().position(|axis| *axis == name);
        match (axis, property) {
            (Some(axis), Property::Double(value)) => self.point[axis] = value,
            (Some(axis), other) => self.point[axis] = other.to_f32_lossy().map_or(f64::NAN, f64::from),
            _ if !name.starts_with("vertex_ind") => {}
            (_, Property::ListInt(list)) => self.corners = widened(list),
            (_, Property::ListUInt(list)) => self.corners = widened(list),
            (_, Property::ListShort(list)) => self.corners = widened(list),
            (_, Property::ListUShort(list)) => self.corners = widened(list),
            (_, Property::ListChar(list)) => self.corners = widened(list),
            (_, Property::ListUChar(list)) => self.corners = widened(list),
            _ => return PropertyAccessResult::UnsupportedType,
        }
        PropertyAccessResult::Set
    }
}

pub fn parse(bytes: &[u8]) -> Result<Mesh> {
    let (parser, decoded) = (Parser::<Row>::new(), text(bytes));
    let one_line =
        |error: ply_rs_bw::parser::ParseError| anyhow!("{}", error.to_string().lines().next().unwrap_or_default());
    let (head, rest) = decoded.split_once("end_header").context("this is not a PLY file: it has no `end_header`")?;
    let head = filled_lines(&head.to_lowercase()) + "end_header\n";
    let header = parser.read_header(&mut Reader::new(head.as_bytes())).map_err(one_line)?;
    let vertex = header.elements.get("vertex").context("the file has no vertices")?;
    ensure!(["x", "y", "z"].iter().all(|axis| vertex.properties.contains_key(*axis)), "the vertices need x, y and z");
    check_triangle_count(header.elements.get("face").context("this is a point cloud, with no faces")?.count)?;

    let ascii = (header.encoding == Encoding::Ascii).then(|| filled_lines(&rest.replace(',', ".")));
    let body = ascii.as_ref().map(String::as_bytes).or_else(|| after_header(bytes)).unwrap_or_default();
    let (mut body, mut mesh, mut faces) = (Reader::new(body), Mesh::default(), Vec::new());
    for element in header.elements.values().filter(|element| !element.properties.is_empty()) {
        let rows = parser.read_payload_for_element(&mut body, element, &header).map_err(one_line);
        let rows =
            rows.with_context(|| format!("its {} list is cut short or damaged, below the header", element.name))?;
        match element.name.as_str() {
            "vertex" => mesh.vertices = rows.iter().map(|row| row.point).collect(),
            "face" => faces = rows,
            _ => {}
        }
    }
    let surplus =
        ascii.is_some() && text(body.get_ref()).split_whitespace().next().is_some_and(|word| number(word).is_ok());
    ensure!(!surplus, "the file holds more than its header counts");
    for face in faces {
        add_polygon(&mut mesh, &face.corners.into_iter().map(index).collect::<Result<Vec<_>>>()?)?;
    }
    Ok(mesh)
}

fn filled_lines(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let rest = &bytes[bytes.windows(10).position(|window| window == b"end_header")?..];
    Some(&rest[rest.iter().position(|&byte| byte == b'\n')? + 1..])
}
