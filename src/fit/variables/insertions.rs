//! Insertions as unknowns: each end of a bundle moves as a whole, and the bundle keeps its reference strain.

use anyhow::{Result, ensure};

use crate::fit::problem::{Settings, Tie, set};
use crate::fit::unknown::Unknown;
use crate::model::schema::ModelFile;
use crate::model::{Built, Source};
use crate::runtime::elements::{Ligament, Path};
use crate::runtime::{CompiledModel, Drive, Input, Unit};

/// The prior's standard deviation of an end's travel along each axis, and its bound, m.
const SPREAD: f64 = 1.5e-3;
const REACH: f64 = 4e-3;

/// Adds six unknowns for each ligament with one of the `patterns` in its name.
pub fn ties<'a>(model: &'a CompiledModel, patterns: &[String], unknowns: &mut Vec<Unknown>) -> Result<Vec<Tie<'a>>> {
    for pattern in patterns {
        let is_known = model.ligaments().any(|own| own.name.contains(pattern));
        ensure!(is_known, "--insertions {pattern}: no ligament has it in its name");
    }
    let tie = |ligament: &'a Ligament| {
        let first = unknowns.len();
        for (end, axis) in ["origin", "insertion"].into_iter().flat_map(|end| ["x", "y", "z"].map(|axis| (end, axis))) {
            let name = format!("ligament.{}.{end}.{axis}", ligament.name);
            unknowns.push(Unknown { name, unit: Unit::Metre, bounds: [-REACH, REACH], ..Unknown::free(0.0, SPREAD) });
        }
        Tie { unknowns: first..unknowns.len(), settings: Box::new(move |travels| moved(model, ligament, travels)) }
    };
    Ok(model.ligaments().filter(|own| patterns.iter().any(|text| own.name.contains(text))).map(tie).collect())
}

fn ends(path: &Path) -> [Input; 2] {
    [path.points[0].1, path.points[path.points.len() - 1].1]
}

fn moved(model: &CompiledModel, ligament: &Ligament, travels: &[f64]) -> Settings {
    let (start, poses) = (&model.layout.start, model.reference_poses());
    let inputs = |path| ends(path).into_iter().flat_map(|end| [0, 1, 2].map(|axis| end.component(axis)));
    let points = ligament.fibres.iter().flat_map(|fibre| inputs(&fibre.path).zip(travels));
    let points: Settings = points.map(|(input, travel)| (input, start[input] + travel)).collect();
    let drive = set(start.clone(), &points);
    let lengths = ligament.fibres.iter().map(|fibre| {
        let [before, after] = [start, &drive].map(|drive| fibre.path.trace(&model.shapes, drive, &poses, None).length);
        (fibre.reference_length, start[fibre.reference_length] * after / before)
    });
    points.into_iter().chain(lengths).collect()
}

/// Gives the file the ends that `drive` has moved, to a hundredth of a millimetre.
pub fn write(file: &mut ModelFile, source: &Source, built: &Built, drive: &Drive) -> Result<()> {
    let (start, unit) = (&built.model.layout.start, source.unit()?);
    let scale = 10f64.powi(5 + unit.log10().round() as i32);
    for ligament in built.model.ligaments() {
        let given = &mut file.ligament[&ligament.name];
        for (at, fibre) in ligament.fibres.iter().enumerate() {
            for (end, input) in [0, given.bodies.len() - 1].into_iter().zip(ends(&fibre.path)) {
                if drive.vector::<3>(input) != start.vector::<3>(input) {
                    let point = built.body_from_scan[&given.bodies[end]].local_point(&drive.vector(input));
                    given.fibres[at][end] = point.map(|metres| (metres / unit * scale).round() / scale + 0.0).into();
                }
            }
            let ratio = drive[fibre.reference_length] / start[fibre.reference_length];
            given.slack_length.iter_mut().for_each(|lengths| lengths[at] *= ratio);
        }
    }
    Ok(())
}
