//! Writes model files for the two knees of the research data, which the project may not hold, and for the
//! built-in knee as it is before calibration.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, value};

/// The planes, in mm along z, that part the built-in knee's plateaus from its eminence.
const TIBIAL_PARTS: [(&str, f64, f64); 3] =
    [("medial_plateau", f64::MIN, -10.0), ("eminence", -10.0, 13.0), ("lateral_plateau", 13.0, f64::MAX)];

/// Stiffness in N and reference strain of the Denver bundles before calibration: Blankevoort's where he has
/// the bundle, and otherwise like the OpenSim-JAM knee's.
const LITERATURE: [(&str, &str, f64, f64); 14] = [
    ("ACLam", "ACL_am", 5000.0, 0.06),
    ("ACLpl", "ACL_pl", 5000.0, 0.10),
    ("PCLal", "PCL_al", 9000.0, -0.24),
    ("PCLpm", "PCL_pm", 9000.0, -0.03),
    ("LCL", "LCL_c", 6000.0, 0.03),
    ("PFL", "PFL_c", 2200.0, -0.05),
    ("ALS", "ALS_c", 2000.0, 0.0),
    ("MCLa", "sMCL_a", 2750.0, 0.04),
    ("MCLm", "sMCL_i", 2750.0, 0.04),
    ("MCLp", "sMCL_p", 2750.0, 0.03),
    ("dMCL", "dMCL_c", 2000.0, -0.04),
    ("POL", "POL_c", 2000.0, 0.03),
    ("PCAPm", "mCAP_p", 2000.0, 0.03),
    ("PCAPl", "lCAP_p", 2000.0, 0.03),
];

/// The same for the built-in knee: round figures near those two sources, with which it holds every trial.
const START: [(&str, f64, f64); 19] = [
    ("ACL_am", 5000.0, 0.0),
    ("ACL_pl", 5000.0, 0.04),
    ("PCL_al", 4500.0, -0.12),
    ("PCL_pm", 3000.0, -0.12),
    ("LCL_a", 2000.0, 0.03),
    ("LCL_p", 2000.0, 0.03),
    ("PFL_a", 1100.0, -0.08),
    ("PFL_p", 1100.0, -0.03),
    ("sMCL_a", 2750.0, 0.03),
    ("sMCL_i", 2750.0, 0.03),
    ("sMCL_p", 2750.0, 0.03),
    ("dMCL_a", 1000.0, -0.04),
    ("dMCL_p", 1000.0, 0.0),
    ("POL_c", 2000.0, 0.0),
    ("OPL_c", 1250.0, 0.03),
    ("APL_c", 1500.0, 0.03),
    ("mCAP_p", 2000.0, 0.03),
    ("lCAP_p", 2000.0, 0.03),
    ("ALL_c", 2000.0, -0.03),
];

pub const BUILT_IN: &str = include_str!("../../models/knee.toml");

/// Writes `folder/model.toml`: the built-in knee with the parameters that its calibration starts from.
pub fn start(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut model: DocumentMut = BUILT_IN.parse()?;
    for (name, stiffness, strain) in START {
        model["ligament"][name]["stiffness"] = value(stiffness);
        model["ligament"][name]["reference_strain"] = value(strain);
    }
    Ok(fs::write(folder.join("model.toml"), model.to_string())?)
}

/// Writes `folder/model.toml`: the built-in knee with the Lenhart meshes in place of its fitted cartilage.
pub fn lenhart(data: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let read = |part: &str| triangles(&data.join(format!("knee-lenhart/Geometry/lenhart2015-R-{part}-cartilage.stl")));
    let mut model: DocumentMut = BUILT_IN.parse()?;
    model["name"] = value("lenhart");
    let mut replace = |name: &str, triangles: Vec<Triangle>| {
        let surface = model["surface"][name].as_table_mut().context("the built-in knee lacks a surface")?;
        surface.remove("sheet");
        surface["mesh"] = value(format!("{name}.obj"));
        anyhow::Ok(fs::write(folder.join(format!("{name}.obj")), obj(&triangles))?)
    };
    replace("condyles", read("femur")?)?;
    let tibia = read("tibia")?;
    for (name, low, high) in TIBIAL_PARTS {
        let inside = |[a, b, c]: &Triangle| (low..high).contains(&((a[2] + b[2] + c[2]) / 3.0));
        replace(name, tibia.iter().copied().filter(inside).collect())?;
    }
    Ok(fs::write(folder.join("model.toml"), model.to_string())?)
}

/// Writes `folder/model.toml`: the Denver specimen with straight fibres and parameters from the literature.
pub fn denver(data: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let data = std::path::absolute(data.join("knee-denver"))?;
    let mut text = String::from("format = 1\nname = \"denver\"\nside = \"left\"\nlength_unit = \"mm\"\n\n");
    text += "[joint]\nkind = \"knee\"\nproximal = \"femur\"\ndistal = \"tibia\"\n";

    let frames = rows(&data.join("frames.csv"))?;
    for (body, kind) in [("femur", "fixed = true"), ("tibia", "mass = 3.0")] {
        let axes =
            frames.iter().filter(|row| row[0] == body).map(|row| format!("{} = [{}]", row[1], row[2..].join(", ")));
        write!(text, "\n[body.{body}]\n{kind}\nframe = {{ {} }}\n", axes.collect::<Vec<_>>().join(", "))?;
    }
    let mesh = |name: &str| value(data.join("meshes").join(format!("{name}.stl")).display().to_string());
    for (name, body, cartilage, bone, thickness) in [
        ("condyles", "femur", "femur_cartilage", "femur_bone", 3.3),
        ("medial_plateau", "tibia", "tibia_cartilage_medial", "tibia_fibula_bone", 1.8),
        ("lateral_plateau", "tibia", "tibia_cartilage_lateral", "tibia_fibula_bone", 3.0),
    ] {
        write!(text, "\n[surface.{name}]\nbody = \"{body}\"\nthickness = {thickness:?}\n")?;
        write!(text, "mesh = {}\nbone = {}\n", mesh(cartilage), mesh(bone))?;
    }
    for side in ["medial", "lateral"] {
        write!(
            text,
            "\n[contact.{side}]\nsurfaces = [\"condyles\", \"{side}_plateau\"]\nmodulus = 5.0\npoisson = 0.45\n"
        )?;
    }
    let fibres = rows(&data.join("ligaments.csv"))?;
    for (bundle, name, stiffness, strain) in LITERATURE {
        let own = fibres.iter().filter(|row| row[0] == bundle);
        let own: Vec<_> = own.map(|row| format!("[[{}], [{}]]", row[1..4].join(", "), row[4..].join(", "))).collect();
        write!(text, "\n[ligament.{name}]\nbodies = [\"femur\", \"tibia\"]\nfibres = [{}]\n", own.join(", "))?;
        write!(text, "stiffness = {stiffness:?}\nreference_strain = {strain:?}\n")?;
    }
    Ok(fs::write(folder.join("model.toml"), text)?)
}

/// The cells of a plain CSV file, without its header.
fn rows(path: &Path) -> Result<Vec<Vec<String>>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect())
}

type Triangle = [[f64; 3]; 3];

/// The triangles of an STL file in metres, in millimetres.
fn triangles(path: &Path) -> Result<Vec<Triangle>> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let numbers: Vec<f64> = match std::str::from_utf8(&bytes) {
        Ok(text) => {
            let vertices = text.lines().filter_map(|line| line.trim().strip_prefix("vertex"));
            vertices.flat_map(str::split_whitespace).map(str::parse).collect::<Result<_, _>>()?
        }
        Err(_) => {
            let words = bytes[84..].chunks_exact(50).flat_map(|facet| facet[12..48].as_chunks().0);
            words.map(|&word| f64::from(f32::from_le_bytes(word))).collect()
        }
    };
    let triangle = |numbers: &[f64]| [0, 3, 6].map(|at| [0, 1, 2].map(|axis| 1e3 * numbers[at + axis]));
    Ok(numbers.chunks_exact(9).map(triangle).collect())
}

fn obj(triangles: &[Triangle]) -> String {
    let face =
        |corners: &Triangle| corners.map(|[x, y, z]| format!("v {x:.4} {y:.4} {z:.4}\n")).concat() + "f -3 -2 -1\n";
    triangles.iter().map(face).collect()
}
