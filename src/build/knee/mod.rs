//! A knee from its femur and tibia, and whatever else was segmented.

mod balance;
mod bones;
mod frames;
mod menisci;
mod tissue;

use std::path::PathBuf;

use anyhow::Result;

use super::carry::Warps;
use super::scan::Scan;
use super::{Joint, Options, Product, Progress, given};
use crate::model::Source;
use crate::model::schema::ModelFile;

/// The ligaments whose origins the whole knee has moved far, to suit its own shape.
const MOVED: [&str; 6] = ["PCL_pm", "POL_c", "OPL_c", "APL_c", "mCAP_p", "lCAP_p"];

/// The meshes of a knee: STL, PLY, OBJ, VTP or Abaqus, all from one scan, in mm, cm or m.
#[derive(clap::Args)]
pub struct Meshes {
    /// The femur, with a shaft of any length
    #[arg(long, value_name = "MESH")]
    femur: PathBuf,
    /// The tibia, likewise
    #[arg(long, value_name = "MESH")]
    tibia: PathBuf,
    /// Closed or open [default: grown on the bone]
    #[arg(long, value_name = "MESH")]
    femur_cartilage: Option<PathBuf>,
    /// Both plateaus, or give it once for each [default: grown on the bone]
    #[arg(long, value_name = "MESH")]
    tibia_cartilage: Vec<PathBuf>,
    /// [default: a knee with no patella]
    #[arg(long, value_name = "MESH")]
    patella: Option<PathBuf>,
    /// [default: grown on the bone]
    #[arg(long, value_name = "MESH", requires = "patella")]
    patella_cartilage: Option<PathBuf>,
    /// [default: estimated from the tibia]
    #[arg(long, value_name = "MESH")]
    fibula: Option<PathBuf>,
}

impl Meshes {
    pub fn files(&self) -> Vec<&PathBuf> {
        let optional = [&self.femur_cartilage, &self.patella, &self.patella_cartilage, &self.fibula];
        [&self.femur, &self.tibia]
            .into_iter()
            .chain(optional.into_iter().flatten())
            .chain(&self.tibia_cartilage)
            .collect()
    }
}

pub fn build(meshes: &Meshes, options: &Options, progress: Progress) -> Result<Product> {
    progress("Reading the meshes");
    let (marks, mut scan) = (given::read(&options.insertions)?, Scan::new());
    let (femur, tibia) = (scan.read(&meshes.femur, 160.0)?, scan.read(&meshes.tibia, 160.0)?);
    let mut read =
        |paths: &[PathBuf], usual| paths.iter().map(|path| scan.read(path, usual)).collect::<Result<Vec<_>>>();
    let (patella, fibula) = (read(meshes.patella.as_slice(), 65.0)?.pop(), read(meshes.fibula.as_slice(), 70.0)?.pop());
    let cartilages = [
        read(meshes.femur_cartilage.as_slice(), 90.0)?,
        read(&meshes.tibia_cartilage, 45.0)?,
        read(meshes.patella_cartilage.as_slice(), 45.0)?,
    ];

    progress("Registering the bones");
    let absent = Vec::from_iter(patella.is_none().then(|| "patella".to_owned()));
    let template = Source::load("whole-knee")?.without(&absent)?;
    let bones = bones::register(&template.file, [femur, tibia], patella, options.side)?;
    let source = unmoved(&template.file)?;
    let mut joint = Joint::new(&source, options.side, scan);
    let mut warps = Warps::from_iter(bones.iter().map(|bone| (bone.name.to_owned(), bone.warp.clone())));
    warps.extend(menisci::SIDES.map(|side| (format!("{side}_meniscus"), bones[1].warp.clone())));
    joint.carry(&warps)?;

    progress("Fitting the cartilage");
    for (bone, cartilage) in bones.iter().zip(&cartilages) {
        joint.take_bone(&source, bone)?;
        joint.take_cartilage(bone, cartilage)?;
    }
    let frames = joint.find_frames(&template.file, &bones)?;
    joint.take_fibula(&template.file, &bones[1], fibula)?;
    joint.cast_menisci(&template.file, &frames)?;
    joint.clear_cylinders();
    joint.overrule(&marks)?;
    joint.balance(&template, progress)
}

/// The whole knee with those origins where the bare knee has them, which is as they were measured.
fn unmoved(whole: &ModelFile) -> Result<ModelFile> {
    let (mut whole, bare) = (whole.clone(), Source::load("knee")?.file);
    for name in MOVED {
        whole.ligament[name].fibres.iter_mut().zip(&bare.ligament[name].fibres).for_each(|(own, was)| own[0] = was[0]);
    }
    Ok(whole)
}
