//! What a wear test prints and plots.

use super::Waveforms;
use super::simulator::Station;
use super::waveform::span;
use super::wear::Stage;
use crate::protocol::text::{aligned, figure, row};
use crate::report::Plot;
use crate::runtime::elements::Restraint;
use crate::runtime::{CompiledModel, Coordinate, Drive};

/// From Dreyer et al. (2023, preprint), mm³ per million cycles.
const PUBLISHED: [(&str, f64); 2] = [("ISO force control", 1.6), ("loads and motion in vivo", 4.4)];
/// From m³ a cycle to mm³ a million cycles.
const RATE: f64 = 1e15;
/// A bearing below this modulus is no polyethylene, Pa.
const SOFT: f64 = 300e6;

/// One quantity through a stage's cycle.
type Curve<'a> = &'a dyn Fn(&Stage) -> Vec<f64>;

/// A number of cycles, in words.
pub fn count(cycles: f64) -> String {
    if cycles < 1e5 {
        format!("{cycles:.0} cycles")
    } else {
        format!("{} million cycles", (cycles / 1e4).round() / 100.0)
    }
}

pub fn of(
    (model, base): (&CompiledModel, &Drive),
    (station, waveforms): (&Station, &Waveforms),
    stages: &[Stage],
) -> (String, Vec<Plot>) {
    let (first, last) = (&stages[0], &stages[stages.len() - 1]);
    let names: Vec<_> = model.contacts().filter(|own| own.wear.is_some()).map(|own| own.name.as_str()).collect();
    let mut wear = vec![row("", ["volume [mm3]", "mm3 per million cycles", "at first", "at last", "deepest [mm]"])];
    let each = names.iter().enumerate().map(|(at, &name)| (name, at..at + 1));
    for (name, range) in each.filter(|_| names.len() > 1).chain([("total", 0..names.len())]) {
        let [volume, before, after] =
            [&last.volumes, &first.rates, &last.rates].map(|own| own[range.clone()].iter().sum::<f64>());
        let amounts =
            [1e9 * volume, RATE * volume / last.cycles, RATE * before, RATE * after].map(|own| figure(own, 2));
        let deepest = span(last.depths[range].iter().copied())[1];
        wear.push(row(name, amounts.into_iter().chain([figure(1e3 * deepest, 3)])));
    }

    let moved = |at: Coordinate, factor: f64| {
        move |stage: &Stage| stage.coordinates.iter().map(|own| factor * (own[at.0] - station.neutral[at.0])).collect()
    };
    let curves: [(&str, Curve); 3] = [
        ("anterior [mm]", &moved(Coordinate::ANTERIOR, 1e3)),
        ("internal rotation [deg]", &moved(Coordinate::ROTATION, 1f64.to_degrees())),
        ("peak pressure [MPa]", &|stage| stage.peak_pressures.iter().map(|own| 1e-6 * own).collect()),
    ];
    let (ages, times) = ([("new", first), ("worn", last)], &waveforms.times[1..]);
    let mut motion = vec![row("", curves.map(|curve| curve.0))];
    for (age, stage) in ages {
        let ranges = curves.map(|(_, curve)| span(curve(stage).into_iter()));
        motion.push(row(age, ranges.map(|[low, high]| format!("{low:.1} to {high:.1}"))));
    }

    let over_cycles = |title: &str, axis: &str, value: &dyn Fn(&Stage, usize) -> f64| {
        names.iter().enumerate().fold(Plot::new(title, "Million cycles", axis), |plot, (at, &name)| {
            plot.line(name, stages.iter().map(|stage| (1e-6 * stage.cycles, value(stage, at))))
        })
    };
    let rate = RATE * last.volumes.iter().sum::<f64>() / last.cycles;
    let rates = Plot::bars("Wear rate", "mm³ per million cycles", ["total"]).bar("this test", [rate]);
    let mut plots = vec![
        over_cycles("Worn volume", "Volume [mm³]", &|stage, at| 1e9 * stage.volumes[at]),
        over_cycles("Deepest wear", "Depth [mm]", &|stage, at| 1e3 * stage.depths[at]),
        PUBLISHED.iter().fold(rates, |plot, &(test, rate)| plot.published(format!("Dreyer: {test}"), [(0.0, rate)])),
    ];
    plots.extend(curves.map(|(name, curve)| {
        let title = format!("Through the cycle: {}", name.split(" [").next().unwrap_or(name));
        let plot = Plot::new(title, "Time [s]", name).cursor(times.iter().copied());
        ages.iter().fold(plot, |plot, &(age, stage)| plot.line(age, times.iter().copied().zip(curve(stage))))
    }));

    let is_held = waveforms.find(Coordinate::ANTERIOR, true).is_some();
    let text = format!(
        "Wear in {} control over {}, in {} stages\n{}\nMotion from neutral, and pressure, through a cycle\n{}\n{}\
         Published for another implant, in mm3 per million cycles: {} (Dreyer et al. 2023).\n\
         The rate is proportional to the wear factor, which must come from tests of your own material.\n",
        if is_held { "displacement" } else { "force" },
        count(last.cycles),
        stages.len() - 1,
        aligned(&wear),
        aligned(&motion),
        conditions(model, base, station, waveforms),
        PUBLISHED.map(|(test, rate)| format!("{rate} under {test}")).join(", and "),
    );
    (text, plots)
}

/// What the test was run with.
fn conditions(model: &CompiledModel, base: &Drive, station: &Station, waveforms: &Waveforms) -> String {
    let mut text = String::new();
    for (contact, wear) in model.contacts().filter_map(|own| Some((own, own.wear.as_ref()?))) {
        let (modulus, law) =
            (base[contact.modulus], if wear.cross_shear.is_empty() { "" } else { " times a function of cross-shear" });
        let (name, friction, factor) = (&contact.name, contact.friction_in(base), 1e9 * wear.factor);
        let soft = if modulus < SOFT { ", far softer than polyethylene (see --modulus)" } else { "" };
        text += &format!(
            "Contact {name}: {:.0} MPa{soft}; friction {friction}; wear factor {factor:.2e} mm3/(N.m){law}.\n",
            1e-6 * modulus
        );
    }
    let ligaments = model.ligaments().next().map(|_| "the model's ligaments");
    let restraints: Vec<_> =
        ligaments.into_iter().chain(model.each::<Restraint>().map(|own| own.name.as_str())).collect();
    text += &format!("Restrained by {}.", restraints.join(" and "));
    text.extend(station.offset.map(|offset| format!(" The axial force acts {:.1} mm medially.", 1e3 * offset)));
    text + &match &waveforms.origin {
        Some(file) => format!("\nThe waveforms are those of {file}. No conformance with ISO 14243 is claimed.\n"),
        None => "\nThe waveforms are recalled, not copied from ISO 14243, and no conformance is claimed.\n".into(),
    }
}
