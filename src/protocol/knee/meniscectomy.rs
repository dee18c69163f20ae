//! Pressure in one compartment with its meniscus intact, torn at the posterior root, and removed, after Allaire et al.
//! (J Bone Joint Surg Am 2008; 90:1922).

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::Options;
use super::rig::Rig;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record, names};
use crate::report::Plot;
use crate::runtime::elements::{Contact, Ligament};
use crate::runtime::{BodyId, CompiledModel, Coordinate, Drive, Solver, State};

/// The paper's compression, N.
pub const LOAD: f64 = 1000.0;
const REMOVED: &str = "removed";

pub fn meniscectomy(mut intact: Rig, options: &Options) -> Result<Outcome> {
    let (model, side) = (intact.model, options.meniscus.as_str());
    let says = |name: &str, words: [&str; 2]| words.iter().all(|word| name.to_lowercase().contains(word));
    let meniscus = model.moving_bodies().iter().position(|body| says(&body.name, ["menisc", side]));
    let meniscus = meniscus.with_context(|| format!("no body of this model is a {side} meniscus; try whole-knee"))?;
    let is_root = |name: &str| says(name, ["root", "post"]) || name.to_lowercase().contains("phorn");
    let roots = model.ligaments().filter(|own| is_root(&own.name) && touches(own, BodyId::moving(meniscus)));
    let roots: Vec<_> = roots.map(|own| own.stiffness_change).collect();
    ensure!(!roots.is_empty(), "no ligament of the {side} meniscus is named like {side}_root_posterior");

    // The load goes through the tibia's origin, since the rig's usual line would buckle the knee.
    let load = std::mem::take(&mut intact.drive[Coordinate::SUPERIOR.load()]);
    let upwards = intact.tibial_load("load").component(1);
    intact.drive[upwards] += load;
    let mut torn = Rig { condition: "root tear".to_owned(), ..intact.clone() };
    roots.iter().for_each(|&root| torn.drive[root] = -1.0);
    let (bare, drive) = without(model, intact.drive.clone(), meniscus);
    let rigs = [intact, torn, Rig { model: &bare, condition: REMOVED.to_owned(), drive }];

    let angles = options.angles_or([0.0, 30.0, 60.0, 90.0]);
    let trial = |rig: &Rig, angle: f64| {
        let record = rig.settle(&mut Solver::new(rig.model), &format!("compression-{angle}"), rig.at(angle), None);
        Record { drawn: rig.condition != REMOVED, ..record }
    };
    let runs: Vec<Vec<_>> = rigs.iter().map(|rig| angles.par_iter().map(|&at| trial(rig, at)).collect()).collect();

    let compartment = Compartment::new(model, side, meniscus)?;
    let columns = ["bare peak [MPa]", "change [%]", "area [mm2]", "force [N]", "meniscus [%]", "peak under it [MPa]"];
    let mut rows = vec![row("", columns)];
    let labels = || angles.iter().map(|angle| format!("{angle}°"));
    let mut plots = [("Peak pressure on bare cartilage", "MPa"), ("Contact area", "mm²")]
        .map(|(name, unit)| Plot::bars(format!("{name}, {side}"), format!("{name} [{unit}]"), labels()));
    for (rig, run) in rigs.iter().zip(&runs) {
        let figures: Vec<_> = run.iter().map(|record| compartment.figures(record)).collect();
        for ((angle, [peak, area, force, share, under]), intact) in angles.iter().zip(&figures).zip(&runs[0]) {
            let change = 100.0 * (peak / compartment.figures(intact)[0] - 1.0);
            let cells = [figure(*peak, 2)].into_iter().chain([change, *area, *force, *share].map(|own| figure(own, 0)));
            let cells = cells.chain([figure(*under, 2)]);
            rows.push(row(&format!("{}, {angle} deg", rig.condition), cells));
        }
        let mut columns = 0..;
        plots = plots.map(|plot| {
            let column = columns.next().unwrap_or_default();
            plot.bar(&rig.condition, figures.iter().map(|own| own[column])).showing(run.iter().map(|own| &own.state))
        });
    }
    let summary = format!(
        "The {side} plateau under {load} N of compression\n{}\
         Allaire et al., medially at 1,000 N: the tear raises the peak by 25 %, as does removal.\n",
        aligned(&rows)
    );
    Ok(Outcome { summary, plots: plots.into(), records: runs.into_iter().flatten().collect() })
}

fn touches(ligament: &Ligament, body: BodyId) -> bool {
    ligament.fibres.iter().flat_map(|fibre| &fibre.path.points).any(|point| point.0.body == body)
}

/// The model and the drive with nothing acting on one body. It keeps its variables, so that all rows share a table.
fn without(model: &CompiledModel, mut drive: Drive, body: usize) -> (CompiledModel, Drive) {
    let (mut bare, id) = (model.clone(), BodyId::moving(body));
    let contacts = bare.each_mut::<Contact>().filter(|own| own.is_on(id));
    contacts.for_each(|own| own.samples.clusters.clear());
    model.ligaments().filter(|own| touches(own, id)).for_each(|own| drive[own.stiffness_change] = -1.0);
    for at in Coordinate::all(model.coordinate_count()).filter(|at| at.body() == body) {
        drive = drive.holding(at, model.reference()[at]);
    }
    (bare, drive)
}

/// The contacts on one plateau.
struct Compartment<'a> {
    bare: Vec<&'a Contact>,
    covered: Vec<&'a Contact>,
}

impl<'a> Compartment<'a> {
    fn new(model: &'a CompiledModel, side: &str, meniscus: usize) -> Result<Self> {
        let with = |body: BodyId| names::on_tibia(model).filter(move |own| own.is_on(body));
        let bare: Vec<_> = with(BodyId::GROUND).filter(|own| own.name.contains(side)).collect();
        ensure!(!bare.is_empty(), "no contact of femur and tibia has `{side}` in its name; import with --compartments");
        Ok(Self { bare, covered: with(BodyId::moving(meniscus)).collect() })
    }

    /// The bare cartilage's peak pressure in MPa, the area in mm², the force in N, the meniscus's share of that in per
    /// cent, and the peak under it, which a displaced rigid ring exaggerates.
    fn figures(&self, record: &Record) -> [f64; 5] {
        let all = || self.bare.iter().chain(&self.covered);
        let read = |State { readings, .. }: &State| {
            let force: f64 = all().map(|own| readings[own.force]).sum();
            let peak =
                |part: &[&Contact]| 1e-6 * part.iter().map(|own| readings[own.peak_pressure]).fold(0.0, f64::max);
            [
                peak(&self.bare),
                1e6 * all().map(|own| readings[own.area]).sum::<f64>(),
                force,
                100.0 * self.covered.iter().map(|own| readings[own.force]).sum::<f64>() / force,
                peak(&self.covered),
            ]
        };
        record.state.as_ref().map_or([f64::NAN; 5], read)
    }
}
