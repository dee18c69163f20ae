use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::*;
use crate::geometry::Frame;
use crate::geometry::solid::{Solid, primitive};

/// A box of 1 × 2 × 3 with quadrilateral faces.
const CORNERS: [[f32; 3]; 8] =
    [[0., 0., 0.], [1., 0., 0.], [1., 2., 0.], [0., 2., 0.], [0., 0., 3.], [1., 0., 3.], [1., 2., 3.], [0., 2., 3.]];
const FACES: [[u32; 4]; 6] = [[0, 3, 2, 1], [4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7]];

fn facets() -> impl Iterator<Item = [[f32; 3]; 3]> {
    FACES.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).map(|face| face.map(|at| CORNERS[at as usize]))
}

fn binary_stl(header: &str, count: u32) -> Vec<u8> {
    let record = |facet: [[f32; 3]; 3]| {
        [[f32::NAN; 3]].into_iter().chain(facet).flatten().flat_map(f32::to_le_bytes).chain([0, 0])
    };
    format!("{header:80}").bytes().chain(count.to_le_bytes()).chain(facets().flat_map(record)).collect()
}

fn ascii_stl() -> String {
    let facet = |facet: [[f32; 3]; 3]| {
        let vertices = facet.map(|[x, y, z]| format!("  vertex {x:e} {y:.1} {z}\n")).concat();
        format!("facet normal -1.#IND 0 0\n outer loop\n{vertices} endloop\nendfacet\n")
    };
    format!("solid vertex shader\n{}endsolid\n", facets().map(facet).collect::<String>())
}

fn ply(format: &str) -> Vec<u8> {
    let mut bytes = format!(
        "ply\nformat {format} 1.0\ncomment é\nelement vertex 8\nproperty uchar red\nproperty float x\nproperty float y\n\
         property float z\nelement face 6\nproperty list uchar uint vertex_indices\nend_header\n"
    )
    .into_bytes();
    let mut row = |first: u8, text: String, words: Vec<u32>| match format {
        "ascii" => bytes.extend(format!("{first} {}\n", text.replace([',', '[', ']'], "")).bytes()),
        "binary_big_endian" => bytes.extend([first].into_iter().chain(words.into_iter().flat_map(u32::to_be_bytes))),
        _ => bytes.extend([first].into_iter().chain(words.into_iter().flat_map(u32::to_le_bytes))),
    };
    CORNERS.iter().for_each(|corner| row(13, format!("{corner:?}"), corner.map(f32::to_bits).into()));
    FACES.iter().for_each(|face| row(4, format!("{face:?}"), face.into()));
    bytes
}

fn obj() -> String {
    let vertices = CORNERS.map(|[x, y, z]| format!("v {x} {y} {z} 0.5 0.5 0.5\nvn 0 0 1\n")).concat();
    let faces =
        FACES.map(|[a, b, c, d]| format!("g side\nf {}/1/1 {}//1 \\\n {} {}\n", a + 1, b + 1, c + 1, i64::from(d) - 8));
    format!("# a box\nmtllib absent.mtl\n{vertices}{}", faces.concat())
}

fn inp() -> String {
    let nodes: String = (11..).zip(CORNERS).map(|(node, [x, y, z])| format!("{node}, {x}, {y}, {z}\n")).collect();
    let others = "*Element, type=SPRINGA\n2, 11, 17\n*Node Output\nU";
    format!("*Heading\n** a box\n*Node\n{nodes}*Element, type=C3D8R\n1, 11, 12, 13, 14, 15, 16, 17, 18\n{others}")
}

/// `format` is `ascii`, `binary`, or for appended data, `raw` or `base64`.
fn vtp(format: &str, compressed: bool) -> Vec<u8> {
    let mut appended = Vec::new();
    let mut array = |name: &str, kind: &str, text: String, words: Vec<u32>| {
        let mut data: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
        let mut sizes = vec![data.len() as u64];
        if compressed {
            let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
            packer.write_all(&data).unwrap();
            data = packer.finish().unwrap();
            sizes = vec![1, 32768, sizes[0], data.len() as u64];
        }
        let sizes: Vec<u8> = sizes.into_iter().flat_map(u64::to_le_bytes).collect();
        let encoded = BASE64_STANDARD.encode(&sizes) + &BASE64_STANDARD.encode(&data);
        let rest = match format {
            "ascii" => format!("format='ascii'>{}", text.replace([',', '[', ']'], "")),
            "binary" => {
                format!("format='binary'>\n{encoded}\n<InformationKey name='RANGE'><Value>7</Value></InformationKey>")
            }
            _ => format!("format='appended' offset='{}  '>", appended.len()),
        };
        appended.extend(if format == "raw" { [sizes, data].concat() } else { encoded.into_bytes() });
        format!("<DataArray Name='{name}' type='{kind}' {rest}</DataArray>")
    };
    let ends = [4, 8, 12, 16, 20, 24];
    let xml = format!(
        "<VTKFile type='PolyData' header_type='UInt64' compressor='{}'><PolyData><Piece><Points>{}</Points><Polys>{}{}</Polys>\
         </Piece></PolyData><AppendedData encoding='{format}'>\n_",
        if compressed { "vtkZLibDataCompressor" } else { "" },
        array(
            "Points",
            "Float32",
            format!("{CORNERS:?}"),
            CORNERS.as_flattened().iter().map(|x| x.to_bits()).collect()
        ),
        array("connectivity", "Int32", format!("{FACES:?}"), FACES.concat()),
        array("offsets", "Int32", format!("{ends:?}"), ends.into()),
    );
    [xml.as_bytes(), &appended, b"\n</AppendedData></VTKFile>"].concat()
}

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut samples = vec![
        ("stl", binary_stl("", 12)),
        ("stl", binary_stl("solid facet model", 12)),
        ("stl", binary_stl("", 0)),
        ("stl", [binary_stl("", 12), vec![0; 60]].concat()),
        ("stl", ascii_stl().into()),
        ("stl", ascii_stl().to_uppercase().replace('\n', "\r\n").replace(".0", ",0").into()),
        ("stl", ascii_stl().replacen("endfacet\n", "endfacet\nendsolid a\nsolid b\n", 1).into()),
        ("stl", utf16(ascii_stl())),
        ("obj", obj().into()),
        ("inp", inp().into()),
        ("inp", inp().to_lowercase().replace("c3d8r", "C3D8P").replace('\n', "\r\n\r\n").into()),
        ("ply", String::from_utf8(ply("ascii")).unwrap().replace(".0 ", ",0 ").replace('\n', " \r\n\n").into()),
        ("obj", format!("\u{feff}{}", obj().replace('\n', "\r")).into()),
    ];
    samples.extend(["ascii", "binary_little_endian", "binary_big_endian"].map(|format| ("ply", ply(format))));
    for compressed in [false, true] {
        samples.extend(["ascii", "binary", "raw", "base64"].map(|format| ("vtp", vtp(format, compressed))));
    }
    samples
}

#[test]
fn every_format_gives_the_same_box() {
    for (at, (extension, bytes)) in samples().iter().enumerate() {
        let Loaded { mesh, repairs } = parse(bytes, extension).unwrap_or_else(|error| panic!("sample {at}: {error:#}"));
        assert_eq!((mesh.vertices.len(), mesh.triangles.len(), repairs.len()), (8, 12, 0), "sample {at}");
        let solid = Solid::of(&mesh);
        assert!((solid.volume - 6.0).abs() + (solid.centroid - Vec3::new(0.5, 1.0, 1.5)).norm() < 1e-12, "sample {at}");
    }
}

#[test]
fn the_face_between_two_solid_elements_is_no_part_of_the_surface() {
    let wedges =
        inp().replace("C3D8R\n1, 11, 12, 13, 14, 15, 16, 17, 18", "C3D6\n1,11,12,13,15,16,17\n3,11,13,14,15,17,18");
    assert!((parse(wedges.as_bytes(), "inp").unwrap().mesh.area() - 22.0).abs() < 1e-12);
    let moved = inp() + "\n*Instance, name=a, part=b\n1., 0., 0.";
    assert!(format!("{:#}", parse(moved.as_bytes(), "inp").unwrap_err()).contains("line 19: a moved instance"));
}

#[test]
fn a_concave_face_keeps_its_area_from_whichever_corner_it_starts() {
    let outline = [[0, 0], [0, 30], [10, 30], [10, 10], [20, 10], [20, 30], [30, 30], [30, 0]];
    let vertices = outline.map(|[x, z]| format!("v {x} 0 {z}\n")).concat();
    for first in 0..8 {
        let face: String = (0..8).map(|at| format!(" {}", 1 + (first + at) % 8)).collect();
        let mesh = parse(format!("{vertices}f{face}").as_bytes(), "obj").unwrap().mesh;
        let upward: f64 = (0..mesh.triangles.len()).map(|triangle| mesh.area_vector(triangle).y).sum();
        assert_eq!((mesh.area(), upward), (700.0, 700.0), "from corner {first}");
    }
}

#[test]
fn a_damaged_or_oversized_file_is_refused_with_its_cause() {
    let ascii_ply = String::from_utf8(ply("ascii")).unwrap();
    let cases: [(&str, Vec<u8>, &str); 12] = [
        ("stl", binary_stl("solid", 13), "promises 13 triangles, but the file holds 12"),
        ("stl", ascii_stl().replace("endsolid", "").into(), "cut short"),
        ("stl", ascii_stl().replacen("2.0", "two", 1).into(), "line 5: \"two\" is not a number"),
        ("stl", ascii_stl().replacen("2.0", "nan", 1).into(), "a vertex is at"),
        ("stl", b"version https://git-lfs.github.com/spec/v1".into(), "git lfs pull"),
        ("obj", format!("{}f 1 2 9", obj()).into(), "there are only 8"),
        ("obj", b"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3".into(), "no triangles with any area"),
        ("ply", ascii_ply.replace("face 6", "face 4000000000").into(), "limit of 5000000 triangles"),
        ("ply", ascii_ply.replace("vertex 8", "vertex 4000000000").into(), "cut short"),
        ("ply", ascii_ply.replace("face 6", "face 5").into(), "more than its header counts"),
        ("vtp", "<a>".repeat(100_000).into(), "nested more than 100 deep"),
        ("step", b"ISO".into(), ".stl, .ply, .obj, .vtp or .inp"),
    ];
    for (extension, bytes, expected) in cases {
        let message = format!("{:#}", parse(&bytes, extension).expect_err(expected));
        assert!(message.contains(expected), "wanted {expected}: {message}");
    }
    let huge = tempfile::Builder::new().suffix(".stl").tempfile().unwrap();
    huge.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert!(format!("{:#}", mesh(huge.path()).unwrap_err()).contains("limit of 1024 MiB"));
}

#[test]
fn certain_faults_are_repaired_and_reported() {
    let clean = primitive::cylinder(10.0, 30.0);
    let repaired = |damage: &dyn Fn(&mut Mesh), expected: &str| {
        let mut mesh = clean.clone();
        damage(&mut mesh);
        let Loaded { mesh, repairs } = repair::repair(mesh).unwrap();
        assert_eq!(repairs.join(", "), expected);
        assert!(
            mesh.rim().is_empty() && (Solid::of(&mesh).volume / Solid::of(&clean).volume - 1.0).abs() < 1e-6,
            "{expected}"
        );
    };
    let add_vertex = |mesh: &mut Mesh, point: Vec3| {
        mesh.vertices.push(point);
        mesh.vertices.len() as u32 - 1
    };
    repaired(&|_| (), "");
    repaired(&|mesh| mesh.triangles.iter_mut().for_each(|own| own.swap(0, 1)), "turned over 8832 triangles");
    repaired(&|mesh| mesh.triangles.iter_mut().step_by(3).for_each(|own| own.swap(0, 1)), "turned over 2944 triangles");
    repaired(
        &|mesh| mesh.triangles.extend([[5, 5, 9], mesh.triangles[7]]),
        "removed 2 degenerate or repeated triangles",
    );
    repaired(&|mesh| drop(mesh.triangles.drain(20..24)), "filled 1 small hole");
    repaired(
        &|mesh| mesh.triangles[20][0] = add_vertex(mesh, mesh.corners(20)[0].add_scalar(1e-5)),
        "joined 1 crack point",
    );
    let sliver = |mesh: &mut Mesh| {
        let ([a, b, c], [from, to, _]) = (mesh.triangles.remove(20), clean.corners(20));
        let middle = add_vertex(mesh, 0.5 * (from + to));
        mesh.triangles.extend([[a, middle, c], [middle, b, c], [a, b, middle]]);
    };
    repaired(&sliver, "removed 1 degenerate or repeated triangle");
    let island = |mesh: &mut Mesh| {
        let speck = primitive::disc(0.5).transformed(&Frame::at(Vec3::repeat(40.0)));
        mesh.triangles.extend(speck.triangles.iter().map(|own| own.map(|vertex| vertex + clean.vertices.len() as u32)));
        mesh.vertices.extend(speck.vertices);
    };
    repaired(&island, "removed 1 stray island");
}

#[test]
fn a_rim_and_a_real_defect_stay_open() {
    let disc = primitive::disc(16.0);
    let lesion = disc.subset(|triangle| disc.corners(triangle).iter().all(|corner| corner.norm() > 1.0));
    let loaded = repair::repair(lesion.clone()).unwrap();
    assert_eq!((loaded.mesh.rim().len(), loaded.repairs.len()), (lesion.rim().len(), 0));
}

#[test]
fn no_mutation_of_a_mesh_file_panics_or_gives_an_unusable_mesh() {
    let (samples, mut random) = (samples(), fastrand::Rng::with_seed(1));
    let mut accepted = 0;
    for _ in 0..super::fuzz::cases(20_000) {
        let (extension, bytes) = &samples[random.usize(..samples.len())];
        let Ok(Loaded { mesh, .. }) = parse(&super::fuzz::mutated(bytes, &mut random), extension) else { continue };
        assert!(mesh.area() > 0.0 && mesh.area().is_finite());
        assert!(crate::geometry::Nearest::new(&mesh).foot(&Vec3::repeat(0.7)).distance.is_finite(), "{mesh:?}");
        accepted += 1;
    }
    assert!(accepted > 100, "the mutations reach the repairs");
}
