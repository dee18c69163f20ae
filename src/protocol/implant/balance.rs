//! The forces in the two compartments, and the laxity, as an implant is placed in different ways.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::Study;
use super::simulator::breadth;
use crate::geometry::{CLUSTER, Vec3};
use crate::model::Built;
use crate::protocol::Outcome;
use crate::protocol::knee::{DIRECTIONS, Drawer, Options, Rig};
use crate::protocol::text::{aligned, figure, row};
use crate::report::Plot;
use crate::runtime::elements::Contact;
use crate::runtime::{BodyId, CompiledModel, Drive, Side, State};
use crate::table::{Cell, Results};

const TIBIA: BodyId = BodyId::moving(0);
/// What is varied unless the user says: its name, its placement's number, and its change in a right knee.
const CHANGES: [(&str, usize, f64, &str); 4] = [
    ("thickness", 1, 2.0, "mm"),
    ("posterior slope", 5, 3.0, "deg"),
    ("varus", 3, -3.0, "deg"),
    ("internal rotation", 4, 5.0, "deg"),
];
/// Each result's column and unit, and its heading in the summary.
const RESULTS: [[&str; 3]; 5] = [
    ["medial_force", "N", "medial [N]"],
    ["lateral_force", "N", "lateral [N]"],
    ["anterior_laxity", "mm", "anterior-posterior [mm]"],
    ["varus_laxity", "deg", "varus-valgus [deg]"],
    ["rotation_laxity", "deg", "rotation [deg]"],
];

/// The contacts between the femur and the tibia.
fn bearing(model: &CompiledModel) -> impl Iterator<Item = &Contact> {
    model.contacts().filter(|own| own.is_on(BodyId::GROUND) && own.is_on(TIBIA))
}

/// The tibial component moved each way in turn.
fn usual_placements(model: &CompiledModel, base: &Drive) -> Result<Vec<(String, Drive)>> {
    let mut sites = bearing(model).flat_map(|contact| contact.sites).filter(|site| site.body == TIBIA);
    let part = sites.find_map(|site| model.parts.get(site.pose.checked_sub(model.bodies.len())?)).context(
        "no surface of the tibia is on a component to place; put it on a body that is `fused_to` the tibia, or give --vary",
    )?;
    let each = CHANGES.iter().flat_map(|&(name, number, change, unit)| {
        let input = part.placement.component(number);
        let side = if model.side == Side::Left && model.layout.slots[input.0].is_sided { -1.0 } else { 1.0 };
        let change_in_si = side * if unit == "mm" { 1e-3 * change } else { change.to_radians() };
        [-1.0, 1.0].map(|way| {
            (
                format!("{name} {:+} {unit}", way * change.abs()),
                base.clone().with(input, base[input] + way * change_in_si),
            )
        })
    });
    Ok(each.collect())
}

/// The size of the pressure's resultant on each side of the bearing's middle: the medial, then the lateral.
fn compartments(model: &CompiledModel, state: &State) -> [f64; 2] {
    let ([low, high], poses, mut sums) = (breadth(bearing(model)), state.poses(model), [Vec3::zeros(); 2]);
    for contact in bearing(model) {
        let (second, map) = (contact.sites[1], contact.pressures(&model.shapes.fields, &state.drive, &poses));
        let onto_tibia = poses[second.pose].rotation * if second.body == TIBIA { 1.0 } else { -1.0 };
        for (point, load) in map.iter().enumerate() {
            let is_right = contact.samples.clusters[point / CLUSTER].point(point % CLUSTER).z > 0.5 * (low + high);
            sums[usize::from(is_right == (model.side == Side::Right))] += onto_tibia * load.force;
        }
    }
    sums.map(|sum| sum.norm())
}

/// Tests the knee as it is, and then in each of the `placements`, or else in the usual ones.
pub fn run(built: &Built, base: &Drive, placements: Vec<(String, Drive)>, options: &Options) -> Result<Study> {
    let model = &*built.model;
    ensure!(bearing(model).next().is_some(), "balance needs a contact between the femur and the tibia");
    let placements = if placements.is_empty() { usual_placements(model, base)? } else { placements };
    let rig = |(condition, drive)| Rig { condition, ..Rig::new(built, &drive, options.compression()) };
    let rigs: Vec<_> = [("as placed".to_owned(), base.clone())].into_iter().chain(placements).map(rig).collect();
    let (angles, loads) = (options.angles_or([0.0, 30.0, 60.0, 90.0]), options.laxity_loads());
    let trials: Vec<_> = rigs.iter().flat_map(|rig| angles.iter().map(move |&angle| (rig, angle))).collect();
    let test = |&(rig, angle): &(&Rig, f64)| {
        let drawer = Drawer::run(rig, angle, loads);
        let forces = drawer.neutral.state.as_ref().map_or([f64::NAN; 2], |state| compartments(model, state));
        ([&forces[..], &[0, 1, 2].map(|test| drawer.total(test))].concat(), drawer.records())
    };
    let (results, records): (Vec<_>, Vec<_>) = trials.par_iter().map(test).unzip();

    let labels = [("condition", ""), ("status", ""), ("flexion.target", "deg")];
    let columns = labels.into_iter().chain(RESULTS.map(|[name, unit, _]| (name, unit)));
    let mut table = Results::new(columns.chain([("solver.jumps", "")]));
    let mut rows = vec![row("", RESULTS.map(|own| own[2]))];
    for ((&(rig, angle), values), records) in trials.iter().zip(&results).zip(&records) {
        let jumps = records.iter().flat_map(|own| &own.state).map(|state| f64::from(state.jumps)).fold(0.0, f64::max);
        let status = if values.iter().any(|own| own.is_nan()) { "dislocated" } else { "ok" };
        let numbers = [angle].into_iter().chain(values.iter().copied()).chain([jumps]).map(Cell::from);
        table.push([rig.condition.as_str(), status].map(Cell::from).into_iter().chain(numbers));
        rows.push(row(&format!("{}, {angle} deg", rig.condition), values.iter().map(|&own| figure(own, 1))));
    }
    let titles = ["Medial force", "Lateral force"]
        .map(String::from)
        .into_iter()
        .chain(DIRECTIONS.map(|own| format!("Laxity: {}", own.name)));
    let plot = |(at, title): (usize, String)| {
        let curves = rigs.iter().zip(results.chunks(angles.len()));
        curves.fold(Plot::new(title, "Flexion [deg]", RESULTS[at][2]), |plot, (rig, results)| {
            plot.line(&rig.condition, angles.iter().copied().zip(results.iter().map(|own| own[at])))
        })
    };
    let [force, varus, torque] = loads;
    let summary = format!(
        "Balance under {} N: compartment forces, and total laxity at ±{force} N, ±{varus} N.m of varus and ±{torque} N.m of rotation\n{}",
        options.compression(),
        aligned(&rows)
    );
    let (plots, records) = (titles.enumerate().map(plot).collect(), records.into_iter().flatten().collect());
    Ok(Study { outcome: Outcome { records, summary, plots }, table: Some(table), worn: None })
}
