//! The envelope of passive motion, the varus-valgus test and the effect of the tibial edge on the
//! MCL, after Blankevoort and Huiskes.

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Options;
use super::rig::{ROTATION, Rig, VARUS, angle, loaded};
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record};
use crate::report::Plot;
use crate::runtime::elements::{Ligament, Shape, Span};
use crate::runtime::{CompiledModel, Drive, Input, Solver, State};

/// The paper's largest varus moment, N·m.
const PAPER_MOMENT: f64 = 24.0;
/// Steps from no moment to the largest.
const MOMENT_STEPS: u32 = 24;
/// The moments at which Markolf et al. give laxity and stiffness, N·m.
const LAXITY_MOMENT: f64 = 20.0;
const STIFFNESS_MOMENT: f64 = 10.0;
/// Their mean total laxity in living knees, from the paper's Table 2: flexion, then laxity, in degrees.
const MARKOLF: [(f64, f64); 2] = [(0.0, 6.9), (20.0, 12.3)];
/// How far the release lowers the MCL's reference strain.
const RELEASE: f64 = 0.03;
const NO_EDGE: &str = "no edge";

pub fn envelope(rigs: &[Rig], options: &Options) -> Outcome {
    let angles = options.angles_or((0..=18).map(|step| 5.0 * f64::from(step)));
    let torque = options.torque.unwrap_or(3.0);
    let pathways = |rig: &Rig| {
        let unloaded = rig.follow("", angles.iter().map(|&angle| rig.at(angle)));
        ROTATION.both_ways(torque).map(|(sense, load)| {
            let drives = angles.iter().map(|&angle| loaded(rig.at(angle), ROTATION, load));
            let pathway = rig.follow(&format!("{sense}-pathway"), drives).into_iter().zip(&unloaded);
            Vec::from_iter(pathway.map(|(own, unloaded)| Record { neutral: unloaded.as_neutral("no torque"), ..own }))
        })
    };
    let pathways: Vec<_> = rigs.par_iter().map(pathways).collect();

    let listed: Vec<_> = (0..angles.len()).step_by(angles.len().div_ceil(7)).collect();
    let mut rows = vec![row("flexion [deg]", listed.iter().map(|&at| angles[at]))];
    let mut plot = Plot::new("Envelope of passive motion", "Flexion [deg]", "Internal rotation [deg]");
    for (rig, both) in rigs.iter().zip(&pathways) {
        for (sense, pathway) in ROTATION.senses.iter().zip(both) {
            let rotations = listed.iter().map(|&at| figure(ROTATION.of(&pathway[at]), 1));
            rows.push(row(&format!("{}, {sense}", rig.condition), rotations));
        }
        let line = |pathway: &[Record]| pathway.iter().map(|at| (angle(at), ROTATION.of(at))).collect::<Vec<_>>();
        plot = plot.line(&rig.condition, [line(&both[0]), vec![(f64::NAN, f64::NAN)], line(&both[1])].concat());
        let [internal, external] = both.each_ref().map(|pathway| pathway.iter().map(|at| at.state.as_ref().ok()));
        plot = plot.showing(internal.chain([None]).chain(external));
    }
    let summary = format!("Internal rotation [deg] under ±{torque} N.m\n{}", aligned(&rows));
    Outcome { summary, plots: vec![plot], records: pathways.into_iter().flatten().flatten().collect() }
}

/// Equal steps of moment from the largest valgus to the largest varus, at one angle.
struct Curve {
    largest: f64,
    records: Vec<Record>,
}

impl Curve {
    /// Rotation is held where the unloaded `intact` knee has it, so that conditions differ in nothing else.
    fn run(rig: &Rig, intact: &Rig, angle: f64, largest: f64) -> Self {
        let trial = format!("varus-valgus-{angle}");
        let free = intact.settle(&mut Solver::new(intact.model), &trial, intact.at(angle), None).state;
        let (at, drive) = (ROTATION.coordinate, rig.at(angle));
        let held = drive.clone().holding(at, free.as_ref().map_or(drive[at.target()], |free| free.coordinates[at]));
        let half = |sign: f64| {
            let moments = (0..=MOMENT_STEPS).map(|step| sign * largest * f64::from(step) / f64::from(MOMENT_STEPS));
            let drives = moments.map(|moment| loaded(held.clone(), VARUS, moment));
            match &free {
                Ok(_) => rig.follow(&trial, drives),
                Err(cause) => {
                    drives.map(|drive| Record::new(&rig.condition, &trial, drive, Err(cause.clone()))).collect()
                }
            }
        };
        let records = half(-1.0).into_iter().skip(1).rev().chain(half(1.0)).collect();
        Self { largest, records: Record::measure_from(records, MOMENT_STEPS as usize, "no moment") }
    }

    /// The varus angle under a moment, or NaN beyond the curve.
    fn varus(&self, moment: f64) -> f64 {
        if moment.abs() > self.largest {
            return f64::NAN;
        }
        let place = (moment / self.largest + 1.0) * f64::from(MOMENT_STEPS);
        let [below, above] = [place.floor(), place.ceil()].map(|at| VARUS.of(&self.records[at as usize]));
        below + place.fract() * (above - below)
    }

    fn laxity(&self) -> f64 {
        self.varus(LAXITY_MOMENT) - self.varus(-LAXITY_MOMENT)
    }

    /// The states nearest to the two moments of the laxity.
    fn laxity_ends(&self) -> impl Iterator<Item = &State> {
        let place = |moment: f64| ((moment / self.largest + 1.0) * f64::from(MOMENT_STEPS)).round() as usize;
        let ends = [LAXITY_MOMENT, -LAXITY_MOMENT].map(|moment| self.records.get(place(moment)));
        ends.into_iter().flatten().flat_map(|record| &record.state)
    }

    /// N·m/deg, over 1 N·m on each side.
    fn stiffness(&self, moment: f64) -> f64 {
        2.0 / (self.varus(moment + 1.0) - self.varus(moment - 1.0))
    }

    fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.records.iter().map(|record| (VARUS.of(record), record.drive[VARUS.coordinate.load()]))
    }
}

pub fn varus_valgus(rigs: &[Rig], intact: &Rig, options: &Options) -> Outcome {
    let angles = options.angles_or([0.0, 20.0, 30.0]);
    let largest = options.varus.unwrap_or(PAPER_MOMENT);
    let at_every_angle = |rig: &Rig| angles.par_iter().map(|&angle| Curve::run(rig, intact, angle, largest)).collect();
    let curves: Vec<Vec<Curve>> = rigs.par_iter().map(at_every_angle).collect();

    let mut rows = vec![
        row("", ["varus", "valgus", "laxity", "varus stiffness", "valgus stiffness"]),
        row("at [N.m]", [largest, largest, LAXITY_MOMENT, STIFFNESS_MOMENT, STIFFNESS_MOMENT]),
    ];
    let mut plots = Vec::new();
    for (at, angle) in angles.iter().enumerate() {
        let mut plot = Plot::new(format!("Varus-valgus at {angle}°"), "Varus [deg]", "Varus moment [N·m]");
        for (rig, curve) in rigs.iter().zip(curves.iter().map(|curves| &curves[at])) {
            let [varus, valgus] = [STIFFNESS_MOMENT, -STIFFNESS_MOMENT].map(|moment| curve.stiffness(moment));
            let figures = [curve.varus(largest), -curve.varus(-largest), curve.laxity(), varus, valgus];
            rows.push(row(&format!("{}, {angle} deg", rig.condition), figures.map(|value| figure(value, 2))));
            plot = plot.line(&rig.condition, curve.points()).showing(curve.records.iter().map(|at| &at.state));
        }
        plots.push(plot);
    }
    let categories = angles.iter().map(|angle| format!("{angle}°"));
    let bars = Plot::bars(format!("Varus-valgus laxity at ±{LAXITY_MOMENT} N·m"), "Total laxity [deg]", categories);
    let bars = rigs.iter().zip(&curves).fold(bars, |bars, (rig, own)| {
        bars.bar(&rig.condition, own.iter().map(Curve::laxity)).showing(own.iter().map(Curve::laxity_ends))
    });
    let marks =
        MARKOLF.iter().filter_map(|(at, laxity)| Some((angles.iter().position(|angle| angle == at)? as f64, *laxity)));
    plots.push(bars.published("Markolf, in vivo", marks).source("Markolf et al., in Blankevoort and Huiskes 1991"));

    let summary = format!("Varus-valgus with rotation held, in deg and N.m/deg\n{}", aligned(&rows));
    Outcome { summary, plots, records: curves.into_iter().flatten().flat_map(|curve| curve.records).collect() }
}

pub fn mcl_edge(rig: Rig, options: &Options) -> Result<Outcome> {
    let (straight, drive, bundles) = without_edges(rig.model, rig.drive.clone());
    ensure!(!bundles.is_empty(), "no ligament of this model wraps an edge; add a [wrap] with `edge` to the MCL");
    let mut released = Rig { condition: "edge and release".to_owned(), ..rig.clone() };
    bundles.iter().for_each(|&offset| released.drive[offset] -= RELEASE);
    let no_edge = Rig { model: &straight, condition: NO_EDGE.to_owned(), drive };
    let rigs = [no_edge, Rig { condition: "edge".to_owned(), ..rig }, released];

    let mut outcome = envelope(&rigs, options).and(varus_valgus(&rigs, &rigs[1], options));
    outcome.records.iter_mut().for_each(|record| record.drawn = record.condition != NO_EDGE);
    outcome.summary += "Blankevoort and Huiskes, at 24 N.m in extension and at 30 deg: the edge takes 0.9 and 1.7 deg\n\
                        from valgus, and the release adds 1.2 and 1.8 deg.\n";
    Ok(outcome)
}

/// The model and the drive with straight fibres where they wrapped an edge, and the strain offsets of those that did.
///
/// As in the paper, the reference strains stay the same, so the reference lengths shorten.
fn without_edges(model: &CompiledModel, mut drive: Drive) -> (CompiledModel, Drive, Vec<Input>) {
    let is_edge =
        |span: &Span| matches!(span, Span::Wrap(at) if matches!(model.shapes.obstacles[*at].shape, Shape::Edge { .. }));
    let poses = model.reference_poses();
    let (mut straight, mut bundles) = (model.clone(), Vec::new());
    for ligament in straight.each_mut::<Ligament>() {
        for fibre in ligament.fibres.iter_mut().filter(|fibre| fibre.path.spans.iter().any(is_edge)) {
            let wrapped = fibre.path.trace(&model.shapes, &drive, &poses, None).length;
            fibre.path.spans.iter_mut().filter(|span| is_edge(span)).for_each(|span| *span = Span::Straight);
            let shortening = fibre.path.trace(&model.shapes, &drive, &poses, None).length / wrapped;
            drive[fibre.reference_length] *= shortening;
            bundles.push(ligament.strain_offset);
        }
    }
    bundles.dedup();
    (straight, drive, bundles)
}
