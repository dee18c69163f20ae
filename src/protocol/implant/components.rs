//! Makes a model of two components' meshes: finds the flexion axis, seats the one in the other, and measures the insert.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Options;
use crate::geometry::{Frame, Mat3, Mesh, Nearest, Vec3, read};
use crate::model::Source;
use crate::runtime::Side;

/// Of conventional polyethylene, as recalled: MPa, and Poisson's ratio.
const MATERIAL: [f64; 2] = [463.0, 0.46];
/// The widths of a component and the radii of a condyle that a knee may have, m.
const WIDTHS: std::ops::Range<f64> = 0.02..0.15;
const RADII: std::ops::Range<f64> = 0.008..0.07;
/// The part of the condyles that is lowered onto the insert, m, and about how many of its vertices.
const SOLE: f64 = 5e-3;
const PROBES: usize = 1500;
/// The insert bears where it is this near the seated condyles, m.
const BEARING: f64 = 1e-3;

/// A model of the femoral component and the insert alone, and what the user should be warned of.
pub fn assemble([femoral, insert]: [&Path; 2], side: Side, options: &Options) -> Result<(Source, Vec<String>)> {
    let unit = Source::unit_named(&options.mesh_unit).expect("the option takes only known units");
    let scan_from_knee = axes(&options.axes)?;
    let load = |path: &Path| {
        let turn = Frame { rotation: scan_from_knee.transpose(), origin: Vec3::zeros() };
        let mesh = read::mesh(path)?.mesh.scaled(unit).transformed(&turn);
        let [low, high] = mesh.bounds();
        let width = (high - low).max();
        ensure!(WIDTHS.contains(&width), "{}: this is {:.2} mm across; check --mesh-unit", path.display(), 1e3 * width);
        Ok(mesh)
    };
    let (condyles, dishes) = (load(femoral)?, load(insert)?);
    let centre = flexion_axis(&condyles).with_context(|| femoral.display().to_string())?;
    let (travel, touch, measured) = seat(&condyles, &centre, &dishes).with_context(|| insert.display().to_string())?;
    let open = || format!("{}: the mesh has no underside, so give its --thickness", insert.display());
    let thickness = options.thickness.map(|mm| 1e-3 * mm).or(measured).with_context(open)?;
    let top = condyles.vertices.iter().max_by(|a, b| a.y.total_cmp(&b.y)).expect("a mesh has vertices");
    let backwards =
        format!("{}: its highest part is at the back, and a flange is in front; check --axes", femoral.display());

    let list = |vector: Vec3| format!("{:?}", <[f64; 3]>::from(vector.map(|own| (own * 1e7).round() / 1e7 + 0.0)));
    let point = |point: Vec3| list(scan_from_knee * point / unit);
    let [anterior, superior] = [0, 1].map(|axis| list(scan_from_knee.column(axis).into()));
    let frame = |origin: Vec3| {
        format!("frame = {{ origin = {}, anterior = {anterior}, superior = {superior} }}", point(origin))
    };
    let named = |path: &Path| toml::Value::from(path.to_string_lossy().as_ref());
    let text = format!(
        "# A femoral component and an insert alone. The femur's origin is on the flexion axis.\n\n\
         format = 1\nname = \"components\"\nside = \"{}\"\nlength_unit = \"{}\"\n\n\
         [joint]\nkind = \"knee\"\nproximal = \"femur\"\ndistal = \"tibia\"\n\n\
         [body.femur]\n{}\n\n[body.tibia]\nmass = 3.0\n{}\nneutral = {{ translation = {} }}\n\n\
         [body.insert]\nfused_to = \"tibia\"\n{}\n\n\
         [surface.femoral_component]\nbody = \"femur\"\nmesh = {}\nthickness = 0\n\n\
         [surface.insert]\nbody = \"insert\"\nmesh = {}\nthickness = {:?}\n\n\
         [contact.insert]\nsurfaces = [\"femoral_component\", \"insert\"]\nmodulus = {:?}\npoisson = {}\n",
        side.name(),
        options.mesh_unit,
        frame(centre),
        frame(centre - travel),
        point(travel),
        frame(Vec3::new(centre.x - travel.x, touch.y, centre.z - travel.z)),
        named(femoral),
        named(insert),
        (thickness / unit * 1e7).round() / 1e7,
        MATERIAL[0],
        MATERIAL[1],
    );
    Ok((
        Source::parse(&text, "the model that --save writes", Path::new(""))?,
        (top.x < centre.x).then_some(backwards).into_iter().collect(),
    ))
}

/// The anterior, the superior and the right-hand direction, as columns.
fn axes(given: &str) -> Result<Mat3> {
    let direction = |word: &str| {
        let (sign, letter) =
            word.trim().strip_prefix('-').map_or((1.0, word.trim().trim_start_matches('+')), |own| (-1.0, own));
        Some(Vec3::ith(["x", "y", "z"].iter().position(|own| own.eq_ignore_ascii_case(letter))?, sign))
    };
    match given.split(',').map(direction).collect::<Vec<_>>()[..] {
        [Some(anterior), Some(superior)] if anterior.dot(&superior) == 0.0 => {
            Ok(Mat3::from_columns(&[anterior, superior, anterior.cross(&superior)]))
        }
        _ => bail!("--axes takes two different axes, the anterior and then the superior one, such as -y,z"),
    }
}

/// The centre of the circle that best fits the condyles' outline where they bear from 0° to 60° of flexion.
fn flexion_axis(condyles: &Mesh) -> Result<Vec3> {
    let (mut normal, mut right) = (Mat3::zeros(), Vec3::zeros());
    for (sin, cos) in (0..=60).map(|degrees| f64::from(degrees).to_radians().sin_cos()) {
        let reach = condyles.vertices.iter().map(|own| -sin * own.x - cos * own.y).fold(f64::MIN, f64::max);
        let terms = Vec3::new(-sin, -cos, 1.0);
        normal += terms * terms.transpose();
        right += reach * terms;
    }
    let ([low, high], circle) = (condyles.bounds(), normal.try_inverse().expect("the directions differ") * right);
    ensure!(
        RADII.contains(&circle.z),
        "its underside has a radius of {:.0} mm, which is no condyle's; check --axes",
        1e3 * circle.z
    );
    Ok(Vec3::new(circle.x, circle.y, 0.5 * (low.z + high.z)))
}

/// How the insert must move for the condyles to lie deepest in it, the lowest point of its dishes, and its thickness there.
fn seat(condyles: &Mesh, centre: &Vec3, insert: &Mesh) -> Result<(Vec3, Vec3, Option<f64>)> {
    let (nearest, [low, high], lowest) = (Nearest::new(insert), insert.bounds(), condyles.bounds()[0].y);
    let below = |from: Vec3| {
        let triangle = nearest.hit(&from, &-Vec3::y(), 1.0)?;
        let normal = insert.area_vector(triangle);
        Some(from + Vec3::y() * (insert.corners(triangle)[0] - from).dot(&normal) / normal.y)
            .filter(|own| own.y.is_finite())
    };
    let sole: Vec<_> = condyles.vertices.iter().filter(|vertex| vertex.y < lowest + SOLE).collect();
    let (middle, reach) = (centre - 0.5 * (low + high), 0.25 * (high.x - low.x));
    // Each probe's height over the insert, and the point below it.
    let gaps = |shift: Vec3| {
        sole.iter().step_by(sole.len().div_ceil(PROBES)).filter_map(move |&vertex| {
            below(Vec3::new(vertex.x, high.y + 1e-3, vertex.z) - shift).map(|top| (vertex.y - top.y, top))
        })
    };
    let lowered = (-25..=25).filter_map(|step| {
        let shift = Vec3::new(middle.x + reach * f64::from(step) / 25.0, 0.0, middle.z);
        let gap = gaps(shift).map(|own| own.0).reduce(f64::min)?;
        // On a flat insert, the middle wins.
        Some((gap - 1e-7 * f64::from(step).abs(), shift + Vec3::y() * gap))
    });
    let (_, travel) =
        lowered.max_by(|a, b| a.0.total_cmp(&b.0)).context("no part of it lies under the condyles; check --axes")?;
    let bearing = gaps(travel.component_mul(&Vec3::new(1.0, 0.0, 1.0))).filter(|own| own.0 < travel.y + BEARING);
    let (_, deepest) = bearing.min_by(|a, b| a.1.y.total_cmp(&b.1.y)).expect("the nearest probe touches");
    Ok((travel, deepest, below(deepest - Vec3::y() * 1e-5).map(|under| deepest.y - under.y)))
}
