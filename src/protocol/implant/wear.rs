//! Wears a bearing through millions of gait cycles.
//!
//! Each stage solves one cycle, takes its wear to repeat, and moves the surface's points inwards by as much. The layer
//! keeps its stiffness as it thins.

use anyhow::{Context, Result, bail, ensure};

use super::simulator::Station;
use super::{Options, Study, Waveforms, summary};
use crate::geometry::{CLUSTER, Nearest, Vec3};
use crate::model::{Built, Source};
use crate::protocol::{Outcome, Record};
use crate::runtime::elements::{Contact, Past};
use crate::runtime::{Causality, CompiledModel, Coordinate, Drive, Solver, State};
use crate::table::{Cell, Results};

/// One stage wears no more than this share of the deepest elastic overlap, as pressure would shift too far.
const BITE: f64 = 0.25;
const MAX_STAGES: usize = 400;
const SHOWN: [&str; 8] =
    [".jumps", ".value", ".reaction", ".force", ".area", ".peak_pressure", ".wear_volume", ".wear_depth"];

/// One solved cycle.
pub struct Stage {
    /// How many cycles went before it.
    pub cycles: f64,
    /// For each contact that wears: the volume and the greatest depth lost before it, and the volume lost in it.
    pub volumes: Vec<f64>,
    pub depths: Vec<f64>,
    pub rates: Vec<f64>,
    /// In each row.
    pub coordinates: Vec<Vec<f64>>,
    pub peak_pressures: Vec<f64>,
}

/// A contact that wears, as it was when new.
struct Bearing<'a> {
    /// Its place among the contacts.
    index: usize,
    new: &'a Contact,
    normals: Vec<Vec3>,
}

impl<'a> Bearing<'a> {
    fn all(source: &Source, built: &'a Built) -> Vec<Self> {
        let wearing = built.model.contacts().enumerate().filter(|(_, contact)| contact.wear.is_some());
        let bearing = |(index, new): (usize, &'a Contact)| {
            let name = &source.file.contact[&new.name].surfaces[1];
            let surface = built.scenery.iter().find(|own| own.name == *name).expect("every surface is scenery");
            let nearest = Nearest::new(&surface.mesh);
            let points = new.samples.clusters.iter().flat_map(|own| (0..CLUSTER).map(|lane| own.point(lane)));
            Self { index, new, normals: points.map(|point| nearest.foot(&point).normal).collect() }
        };
        wearing.map(bearing).collect()
    }

    fn depths(&self, pasts: &[Past]) -> Vec<f64> {
        self.new.wear.iter().flat_map(|wear| wear.depths(&pasts[self.index])).collect()
    }

    fn volume(&self, depths: impl IntoIterator<Item = f64>) -> f64 {
        self.new.samples.clusters.iter().flat_map(|own| own.area).zip(depths).map(|(area, depth)| area * depth).sum()
    }

    /// Gives this contact in `model` the surface that has lost these depths.
    fn carve(&self, model: &mut CompiledModel, depths: &[f64]) {
        let samples = &mut model.each_mut::<Contact>().nth(self.index).expect("the models are alike").samples;
        for (point, (depth, normal)) in depths.iter().zip(&self.normals).enumerate() {
            let (cluster, lane) = (point / CLUSTER, point % CLUSTER);
            let worn = self.new.samples.clusters[cluster].point(lane) - *depth * normal;
            (0..3).for_each(|axis| samples.clusters[cluster].position[axis][lane] = worn[axis]);
        }
    }

    /// Refuses a wear map that goes through the layer anywhere.
    fn check(&self, depths: &[f64], cycles: f64) -> Result<()> {
        let Some(point) = (0..depths.len()).find(|&point| depths[point] >= self.new.layer_at(point)) else {
            return Ok(());
        };
        let (name, thickness) = (&self.new.name, 1e3 * self.new.layer_at(point));
        bail!(
            "contact {name} wears through the whole {thickness:.1} mm of its insert within {}",
            summary::count(cycles)
        )
    }

    /// Refuses at once what could only end so.
    fn check_rate(&self, rate: f64, cycles: f64) -> Result<()> {
        let whole = self.volume((0..self.normals.len()).map(|point| self.new.layer_at(point)));
        ensure!(
            rate * cycles < whole,
            "contact {} would wear through its whole insert: {} take {:.0} mm3 at the first one's rate, and it has {:.0} mm3",
            self.new.name,
            summary::count(cycles),
            1e9 * rate * cycles,
            1e9 * whole
        );
        Ok(())
    }
}

fn greatest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

/// The states of one cycle that follows `start`, which is the first of them.
fn cycle(model: &CompiledModel, station: &Station, times: &[f64], start: &State) -> Result<Vec<State>> {
    let (mut solver, mut states) = (Solver::new(model), vec![start.clone()]);
    for (drive, &time) in station.drives.iter().zip(times).skip(1) {
        let mut state = states[states.len() - 1].clone();
        state.time = time;
        let share = 100.0 * (time - times[0]) / (times[times.len() - 1] - times[0]);
        solver.equilibrate(model, drive, &mut state).with_context(|| format!("at {share:.0} % of the cycle"))?;
        states.push(state);
    }
    Ok(states)
}

/// The end of a cycle, with its wear taken so many `times`.
fn repeated(states: &[State], times: f64) -> State {
    let mut end = states[states.len() - 1].clone();
    end.pasts.iter_mut().zip(&states[0].pasts).for_each(|(past, earlier)| past.repeat_since(earlier, times));
    end
}

/// `progress` is told the share of the cycles that is done.
pub fn run(
    (source, built, base): (&Source, &Built, &Drive),
    waveforms: &Waveforms,
    options: &Options,
    progress: impl Fn(f64),
) -> Result<Study> {
    let (mut model, bearings) = (CompiledModel::clone(&built.model), Bearing::all(source, built));
    let (station, start) = Station::set_up(&model, base, waveforms)?;
    let mut sheet = Sheet::new(&model, &station);
    // One cycle that wears nothing brings friction to the state in which it repeats.
    let mut start = repeated(&cycle(&model, &station, &waveforms.times, &start).context("the first cycle fails")?, 0.0);
    let (mut stages, mut done) = (Vec::new(), 0.0);
    let states = loop {
        let failing = || format!("the bearing fails after {}", summary::count(done));
        let mut states = cycle(&model, &station, &waveforms.times, &start).with_context(failing)?;
        let (stage, longest) = measure(&bearings, &states, done);
        // The first state was solved before the surface last changed.
        states.remove(0);
        sheet.add(&model, done, &states);
        if done == 0.0 {
            bearings.iter().zip(&stage.rates).try_for_each(|(own, &rate)| own.check_rate(rate, options.cycles))?;
        }
        let deepest = 1e3 * greatest(stage.depths.iter().copied());
        stages.push(stage);
        if done >= options.cycles {
            break states;
        }
        ensure!(
            stages.len() <= MAX_STAGES,
            "the wear is too deep to follow: {MAX_STAGES} stages reached {deepest:.2} mm in {}; give fewer --cycles",
            summary::count(done)
        );
        let left = options.cycles - done;
        let count = (left / longest.min(options.cycles / f64::from(options.stages)) - 1e-9).ceil().max(1.0);
        done = if count == 1.0 { options.cycles } else { done + left / count };
        start = repeated(&[start, states.swap_remove(states.len() - 1)], left / count);
        for bearing in &bearings {
            let depths = bearing.depths(&start.pasts);
            bearing.check(&depths, done)?;
            bearing.carve(&mut model, &depths);
        }
        progress(done / options.cycles);
    };

    let (summary, plots) = summary::of((&model, base), (&station, waveforms), &stages);
    let condition = format!("after {}", summary::count(done));
    let record = |state: State| Record {
        time: Some(state.time),
        ..Record::new(&condition, "wear", state.drive.clone(), Ok(state))
    };
    let outcome = Outcome { records: states.into_iter().map(record).collect(), summary, plots };
    Ok(Study { outcome, table: Some(sheet.table), worn: Some(Built { model: model.into(), ..built.clone() }) })
}

/// What a cycle did, and for how many cycles its wear may be taken to repeat.
fn measure(bearings: &[Bearing], states: &[State], cycles: f64) -> (Stage, f64) {
    let (mut volumes, mut depths, mut rates, mut longest) = (Vec::new(), Vec::new(), Vec::new(), f64::INFINITY);
    let solved = &states[1..];
    for bearing in bearings {
        let [before, after] = [&states[0], &solved[solved.len() - 1]].map(|state| bearing.depths(&state.pasts));
        let lost = after.iter().zip(&before).map(|(after, before)| after - before);
        let overlap = greatest(solved.iter().map(|state| state.readings[bearing.new.depth]));
        longest = longest.min(BITE * overlap / greatest(lost.clone()));
        rates.push(bearing.volume(lost));
        volumes.push(bearing.volume(before.iter().copied()));
        depths.push(greatest(before.into_iter()));
    }
    let peak = |state: &State| greatest(bearings.iter().map(|own| state.readings[own.new.peak_pressure]));
    let (coordinates, peak_pressures) = solved.iter().map(|state| (state.coordinates.clone(), peak(state))).unzip();
    (Stage { cycles, volumes, depths, rates, coordinates, peak_pressures }, longest)
}

/// The table: a row for each step of each stage's cycle.
struct Sheet {
    variables: Vec<usize>,
    table: Results,
}

impl Sheet {
    fn new(model: &CompiledModel, station: &Station) -> Self {
        let layout = &model.layout;
        let is_shown = |&index: &usize| match (&layout.variables[index], layout.input(index)) {
            (variable, None) => {
                SHOWN.iter().any(|end| variable.name.ends_with(end)) && !variable.name.starts_with("ligament.")
            }
            (variable, Some(input)) => {
                let is_main = input == Coordinate::SUPERIOR.load() || input == Coordinate::FLEXION.target();
                variable.causality == Causality::Input
                    && station.drives.iter().any(|own| own[input] != station.drives[0][input])
                    || is_main
            }
        };
        let variables: Vec<_> = (0..layout.variables.len()).filter(is_shown).collect();
        let columns =
            variables.iter().map(|&at| (layout.variables[at].name.as_str(), layout.variables[at].unit.symbol()));
        Self { table: Results::new([("cycles", ""), ("time", "s")].into_iter().chain(columns)), variables }
    }

    fn add(&mut self, model: &CompiledModel, cycles: f64, states: &[State]) {
        for state in states {
            let values = self.variables.iter().map(|&at| state.get(model.layout.places[at]));
            self.table.push([cycles, state.time].into_iter().chain(values).map(Cell::from));
        }
    }
}
