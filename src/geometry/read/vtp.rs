//! VTK's XML PolyData: ASCII, inline or appended, raw or base64, plain or zlib-compressed.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use roxmltree::Node;

use super::scalar::{Order, Scalar};
use super::{MAX_FILE_BYTES, Mesh, add_polygon, index, number, points, text};

const CUT_SHORT: &str = "an array ends early; the file is cut short or damaged";

/// How a file stores its binary arrays.
struct Storage<'a> {
    order: Order,
    /// The type of the sizes that precede each array.
    size: Scalar,
    compressed: bool,
    appended: &'a [u8],
    appended_is_raw: bool,
}

pub fn parse(bytes: &[u8]) -> Result<Mesh> {
    ensure!(!bytes.starts_with(b"# vtk"), "this is a legacy VTK file; save it as XML PolyData or STL");
    // Appended data need not be text, so it is cut off before the XML is parsed.
    let find = |from: usize, what: &[u8]| Some(from + bytes[from..].windows(what.len()).position(|at| at == what)?);
    let (xml, appended) = match find(0, b"<AppendedData").and_then(|tag| find(tag, b"_")) {
        Some(mark) => (text(&bytes[..mark]) + "</AppendedData></VTKFile>", &bytes[mark + 1..]),
        None => (text(bytes), &[][..]),
    };
    let document = super::xml(&xml)?;
    let root = document.root_element();
    ensure!(root.attribute("type") == Some("PolyData"), "this is not a VTK PolyData file");
    let compressor = root.attribute("compressor").filter(|name| !name.is_empty());
    let storage = Storage {
        order: if root.attribute("byte_order") == Some("BigEndian") { Order::Big } else { Order::Little },
        size: Scalar::named(root.attribute("header_type").unwrap_or("UInt32"))?,
        compressed: compressor.is_some(),
        appended,
        appended_is_raw: child(root, "AppendedData").and_then(|data| data.attribute("encoding")) == Some("raw"),
    };
    if let Some(other) = compressor.filter(|name| *name != "vtkZLibDataCompressor") {
        bail!("{other} is not supported; save the mesh with zlib compression or none");
    }
    let mut mesh = Mesh::default();
    for piece in root.descendants().filter(|node| node.has_tag_name("Piece")) {
        add_piece(piece, &storage, &mut mesh)?;
    }
    Ok(mesh)
}

fn child<'a, 'input>(parent: Node<'a, 'input>, tag: &str) -> Option<Node<'a, 'input>> {
    parent.children().find(|node| node.has_tag_name(tag))
}

fn add_piece(piece: Node, storage: &Storage, mesh: &mut Mesh) -> Result<()> {
    let first = mesh.vertices.len() as f64;
    let array = child(piece, "Points").and_then(|points| child(points, "DataArray"));
    let coordinates = storage.array(array.context("a piece has no points")?).context("Points")?;
    ensure!(coordinates.len() % 3 == 0, "Points: {CUT_SHORT}");
    mesh.vertices.extend(points(&coordinates));
    for kind in ["Polys", "Strips"] {
        let (Some(cells), false) = (child(piece, kind), piece.attribute(&*format!("NumberOf{kind}")) == Some("0"))
        else {
            continue;
        };
        let array = |name: &str, shift: f64| {
            let node = cells.children().find(|node| node.attribute("Name") == Some(name)).context("it is missing")?;
            storage.array(node)?.iter().map(|value| index(value + shift)).collect::<Result<Vec<_>>>()
        };
        let corners = array("connectivity", first).with_context(|| format!("{kind} connectivity"))?;
        let mut start = 0;
        for end in array("offsets", 0.0).with_context(|| format!("{kind} offsets"))? {
            let cell = corners.get(start..end as usize).with_context(|| format!("{kind}: {CUT_SHORT}"))?;
            if kind == "Polys" {
                add_polygon(mesh, cell)?;
            } else {
                for (at, strip) in cell.windows(3).enumerate() {
                    add_polygon(mesh, &[strip[at % 2], strip[1 - at % 2], strip[2]])?;
                }
            }
            start = end as usize;
        }
    }
    Ok(())
}

impl Storage<'_> {
    fn array(&self, node: Node) -> Result<Vec<f64>> {
        let content: String = node.children().filter(Node::is_text).filter_map(|text| text.text()).collect();
        let bytes = match node.attribute("format") {
            Some("binary") => self.unpack(&mut Base64::new(content.as_bytes()))?,
            Some("appended") => {
                let offset = index(number(node.attribute("offset").context("an array has no offset")?.trim())?)?;
                let mut rest = self.appended.get(offset as usize..).context(CUT_SHORT)?;
                if self.appended_is_raw { self.unpack(&mut rest)? } else { self.unpack(&mut Base64::new(rest))? }
            }
            _ => return content.split_whitespace().map(number).collect(),
        };
        let scalar = Scalar::named(node.attribute("type").unwrap_or_default())?;
        Ok(bytes.chunks_exact(scalar.size()).map(|value| scalar.read(value, self.order)).collect())
    }

    /// An array's bytes, from its sizes and its blocks.
    fn unpack(&self, stream: &mut impl Read) -> Result<Vec<u8>> {
        let next_size = |stream: &mut _| index(self.size.read(&take(stream, self.size.size() as u32)?, self.order));
        let first = next_size(stream)?;
        if !self.compressed {
            return take(stream, first);
        }
        let (block_size, _last_size) = (u64::from(next_size(stream)?), next_size(stream)?);
        ensure!(u64::from(first) * block_size <= MAX_FILE_BYTES, "an array unpacks to more than the limit of 1 GiB");
        let mut bytes = Vec::new();
        for packed in (0..first).map(|_| next_size(stream)).collect::<Result<Vec<_>>>()? {
            let block = take(stream, packed)?;
            flate2::read::ZlibDecoder::new(&block[..]).take(block_size).read_to_end(&mut bytes).context(CUT_SHORT)?;
        }
        Ok(bytes)
    }
}

fn take(stream: &mut impl Read, count: u32) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ensure!(stream.take(count.into()).read_to_end(&mut bytes)? == count as usize, CUT_SHORT);
    Ok(bytes)
}

/// Decodes four characters at a time, since VTK pads an array's sizes and its data separately.
struct Base64<'a> {
    characters: std::slice::Iter<'a, u8>,
    decoded: [u8; 3],
    unread: std::ops::Range<usize>,
}

impl<'a> Base64<'a> {
    fn new(characters: &'a [u8]) -> Self {
        Self { characters: characters.iter(), decoded: [0; 3], unread: 0..0 }
    }
}

impl Read for Base64<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.unread.is_empty() {
            let group = [(); 4].map(|()| *self.characters.find(|byte| !byte.is_ascii_whitespace()).unwrap_or(&0));
            self.unread = 0..base64::prelude::BASE64_STANDARD.decode_slice(group, &mut self.decoded).unwrap_or(0);
        }
        let count = (&self.decoded[self.unread.clone()]).read(buffer)?;
        self.unread.start += count;
        Ok(count)
    }
}
