//! The three common salvage operations, beside the intact wrist: their ranges and their contact pressures.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::carpus::{Carpus, Posture, posture_of};
use super::published::{AFTER_SURGERY, LUNATE_FOSSA};
use super::{Options, Rig, solved};
use crate::Model;
use crate::model::{Settled, Source};
use crate::protocol::implant::Study;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record};
use crate::report::Plot;
use crate::runtime::elements::Contact;
use crate::runtime::{BodyId, State};
use crate::table::{Cell, Results};

/// Each one's name, the bones that it removes, and those that it fuses.
const OPERATIONS: [(&str, &[&str], &[&str]); 4] = [
    ("intact", &[], &[]),
    ("four-corner fusion", &["scaphoid"], &["capitate", "hamate", "lunate", "triquetrum"]),
    ("radioscapholunate fusion", &[], &["radius", "scaphoid", "lunate"]),
    ("proximal row carpectomy", &["scaphoid", "lunate", "triquetrum"], &[]),
];
/// Each way's name, the angle that it moves, and the farthest that it goes, degrees.
const WAYS: [(&str, usize, f64); 4] =
    [("flexion", 0, 90.0), ("extension", 0, -90.0), ("radial", 1, -45.0), ("ulnar", 1, 60.0)];
const STEP: f64 = 2.5;
/// The force in every tendon as the range is found, and in each of the wrist's own five in the grip, N.
const TONE: f64 = 5.0;
const GRIP: f64 = 40.0;
/// The range ends where it takes this much more than in neutral to hold the wrist, N·m.
const END_POINT: f64 = 1.0;

struct Operation {
    name: &'static str,
    model: Model,
    grip: Record,
    sweeps: Vec<Sweep>,
}

/// From neutral to the end of the range.
struct Sweep {
    records: Vec<Record>,
    /// Each seated record's angle, degrees, and how much more it takes to hold than neutral, N·m.
    curve: Vec<(f64, f64)>,
}

impl Sweep {
    fn new(rig: &Rig, name: &str, (way, angle, farthest): (&str, usize, f64)) -> Self {
        let (mut sweep, sign) = (Self { records: Vec::new(), curve: Vec::new() }, farthest.signum());
        for reached in (0..=(farthest.abs() / STEP) as u32).map(|step| STEP * f64::from(step)) {
            let posture: Posture = std::array::from_fn(|at| if at == angle { sign * reached } else { 0.0 });
            let drive = rig.carpus.held(rig.base, posture, TONE);
            let drive = rig.model.tendons().fold(drive, |drive, own| drive.with(own.force, TONE));
            let record = rig.settle([name, way], drive, sweep.records.last());
            let moment = |record: &Record| solved(record).map(|state| sign * state.reactions[angle]);
            let more = moment(&record).zip(moment(sweep.records.first().unwrap_or(&record))).map(|own| own.0 - own.1);
            // A jump to a distant equilibrium is a bone leaving its seat.
            let Some(more) = more.filter(|_| reached == 0.0 || solved(&record).is_some_and(|own| own.jump.is_none()))
            else {
                break;
            };
            sweep.records.push(record);
            sweep.curve.push((reached, more));
            if more >= END_POINT {
                break;
            }
        }
        sweep
    }

    /// The range in degrees, and whether a firm end point set it.
    fn range(&self) -> (f64, bool) {
        match self.curve[..] {
            [.., (before, less), (after, more)] if more >= END_POINT => {
                (before + (after - before) * (END_POINT - less) / (more - less), true)
            }
            _ => (self.curve.last().map_or(f64::NAN, |own| own.0), false),
        }
    }
}

impl Operation {
    /// The forearm's contacts: those between a fixed bone and a moving one.
    fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.model.built.model.contacts().filter(|own| own.is_on(BodyId::GROUND))
    }

    /// Their force, N, their area, mm², and their mean and peak pressure, MPa.
    fn pressures(&self, state: &State) -> [f64; 4] {
        let each = |of: fn(&Contact) -> _| self.contacts().map(move |own| state.readings[of(own)]);
        let [force, area] = [each(|own| own.force).sum::<f64>(), 1e6 * each(|own| own.area).sum::<f64>()];
        [force, area, force / area, 1e-6 * each(|own| own.peak_pressure).fold(0.0, f64::max)]
    }

    fn ranges(&self) -> impl Iterator<Item = f64> {
        self.sweeps.iter().map(|sweep| sweep.range().0)
    }
}

/// `given` is the intact model with its start values.
pub fn surgery(source: &Source, given: &Model, options: &Options) -> Result<Study> {
    let is_pulled = given.built.model.tendons().any(|own| given.start[own.force] != 0.0);
    ensure!(
        !is_pulled && options.tension.is_empty(),
        "surgery sets the tendons' forces itself, and takes no --tension"
    );
    let is_intact = given.built.removed.is_empty() && given.built.fused.is_empty();
    ensure!(is_intact, "surgery does its own operations, so it takes no --remove or --fuse");
    let settled = Settled::new(source)?;
    let operate = |&(name, removed, fused): &(&'static str, &[&str], &[&str])| {
        let [removed, fused] = [removed, fused].map(|names| Vec::from_iter(names.iter().map(|&own| own.to_owned())));
        let model = if removed.is_empty() && fused.is_empty() {
            given.clone()
        } else {
            let groups = Vec::from_iter((!fused.is_empty()).then_some(fused));
            let source = source.without(&removed).and_then(|own| own.fused(&groups, &settled)).context(name)?;
            with_settings(Model::compile(&source, Some(given.built.model.side))?, given)?
        };
        let rig = Rig { model: &model.built.model, carpus: Carpus::operated(&model.built.model)?, base: &model.start };
        let sweeps = WAYS.par_iter().map(|&way| Sweep::new(&rig, name, way)).collect();
        let grip = rig.settle([name, "grip"], rig.carpus.held(rig.base, [0.0; 2], GRIP), None);
        Ok(Operation { name, model, grip, sweeps })
    };
    let operations = OPERATIONS.par_iter().map(operate).collect::<Result<Vec<_>>>()?;
    let (summary, plots) = (summary(&operations), plots(&operations));
    Ok(Study { table: Some(table(&operations)), ..Outcome { summary, plots, records: Vec::new() }.into() })
}

/// `model` with what the user has set or cut in `given`, as far as it still has those variables.
fn with_settings(mut model: Model, given: &Model) -> Result<Model> {
    let layout = &given.built.model.layout;
    for (variable, input) in layout.settable().filter(|own| given.start[own.1] != layout.start[own.1]) {
        if let Some(index) = model.variables().iter().position(|own| own.name == variable.name) {
            model.set(index, given.start[input])?;
        }
    }
    Ok(model)
}

fn summary(operations: &[Operation]) -> String {
    let arcs = |operation: &Operation| {
        let ranges = Vec::from_iter(operation.ranges());
        [ranges[0] + ranges[1], ranges[2] + ranges[3]]
    };
    let heads = WAYS.iter().map(|way| way.0).chain(["flexion arc [%]", "deviation arc [%]"]);
    let (mut ranges, intact) = (vec![row("", heads)], arcs(&operations[0]));
    let mut pressures = vec![row("", ["force [N]", "area [mm2]", "mean [MPa]", "peak [MPa]"])];
    for operation in operations {
        let ends = operation.sweeps.iter().map(Sweep::range);
        let ends = ends.map(|(range, is_firm)| figure(range, 0) + if is_firm { "" } else { "*" });
        let shares = [0, 1].map(|at| figure(100.0 * arcs(operation)[at] / intact[at], 0));
        ranges.push(row(operation.name, ends.chain(shares)));
        let published = AFTER_SURGERY.iter().filter(|own| own.0 == operation.name);
        ranges.extend(published.map(|(_, source, cells)| row(&format!("  {source}"), cells)));

        let found = solved(&operation.grip).map_or([f64::NAN; 4], |state| operation.pressures(state));
        pressures
            .push(row(operation.name, found.into_iter().zip([0, 0, 1, 1]).map(|(own, places)| figure(own, places))));
        let published = LUNATE_FOSSA.iter().filter(|own| own.0 == operation.name);
        pressures.extend(published.map(|(_, source, cells)| row(&format!("  {source}"), cells)));
    }
    format!(
        "Range [deg] to {END_POINT} N.m, with {TONE} N in every tendon; arcs are shares of the intact ones\n\
         * has no firm end: the joint left its seat in the next step, or the sweep ended\n{}\n\
         Contact on the forearm, or on the bones fused to it, in neutral with {GRIP} N in each of five tendons\n{}",
        aligned(&ranges),
        aligned(&pressures)
    )
}

fn plots(operations: &[Operation]) -> Vec<Plot> {
    let bars = Plot::bars("Range after surgery", "Range [deg]", WAYS.map(|way| way.0));
    let bars = operations.iter().fold(bars, |plot, own| plot.bar(own.name, own.ranges()));
    let curves = WAYS.iter().enumerate().map(|(at, (way, ..))| {
        let plot = Plot::new(format!("The end point: {way}"), "Angle [deg]", "Moment [N.m]");
        operations.iter().fold(plot, |plot, own| plot.line(own.name, own.sweeps[at].curve.iter().copied()))
    });
    [bars].into_iter().chain(curves).collect()
}

fn table(operations: &[Operation]) -> Results {
    let labels = ["condition", "trial", "status"].map(|name| (name, ""));
    let mut table = Results::new(labels.into_iter().chain([
        ("flexion.value", "rad"),
        ("ulnar_deviation.value", "rad"),
        ("flexion.reaction", "N.m"),
        ("ulnar_deviation.reaction", "N.m"),
        ("forearm.force", "N"),
        ("forearm.area", "m2"),
        ("forearm.mean_pressure", "Pa"),
        ("forearm.peak_pressure", "Pa"),
    ]));
    for operation in operations {
        for record in operation.sweeps.iter().flat_map(|sweep| &sweep.records).chain([&operation.grip]) {
            let numbers = solved(record).map_or([f64::NAN; 8], |state| {
                let ([flexion, ulnar], [force, area, mean, peak]) =
                    (posture_of(&state.coordinates).map(f64::to_radians), operation.pressures(state));
                [flexion, ulnar, state.reactions[0], state.reactions[1], force, 1e-6 * area, 1e6 * mean, 1e6 * peak]
            });
            let labels = [&*record.condition, &*record.trial, if record.state.is_ok() { "ok" } else { "dislocated" }];
            table.push(labels.map(Cell::from).into_iter().chain(numbers.map(Cell::from)));
        }
    }
    table
}
