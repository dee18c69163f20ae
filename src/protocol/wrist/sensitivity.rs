//! How far the bones move in each load case when the ligaments or gravity are changed.

use rayon::prelude::*;

use super::carpus::LOAD_CASES;
use super::poses::Errors;
use super::{Rig, solved};
use crate::geometry::Vec3;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record};
use crate::report::Plot;
use crate::runtime::elements::Ligament;
use crate::runtime::{Drive, Input};

/// The changes of every slack length and of every stiffness, %. The first is also made to one ligament at a time.
const SLACK: [f64; 2] = [-2.0, 2.0];
const STIFFNESS: [f64; 2] = [-50.0, 50.0];
/// m/s².
const GRAVITY: f64 = 9.81;
/// How many of the single ligaments the summary names.
const NAMED: usize = 5;

/// A changed wrist in each load case, and how far it is from the unchanged one.
struct Variant {
    records: Vec<Record>,
    errors: Vec<Errors>,
}

impl Variant {
    /// The greatest of each measure over the load cases, or NaN if one dislocated.
    fn worst(&self) -> [f64; 4] {
        let greater = |a: f64, b: f64| if a > b || a.is_nan() { a } else { b };
        [0, 1, 2, 3].map(|measure| self.errors.iter().map(|errors| errors.all()[measure]).fold(0.0, greater))
    }

    fn name(&self) -> &str {
        &self.records[0].condition
    }
}

fn lengthen(drive: &mut Drive, ligament: &Ligament, percent: f64) {
    let stretch = 1.0 + ligament.strain_in(drive);
    drive[ligament.strain_offset] += stretch / (1.0 + 0.01 * percent) - stretch;
}

/// The changes to the whole wrist, then those to single ligaments.
fn changes(rig: &Rig) -> [Vec<(String, Drive)>; 2] {
    let changed = |name: String, change: &dyn Fn(&mut Drive)| {
        let mut drive = rig.base.clone();
        change(&mut drive);
        (name, drive)
    };
    let slack = SLACK.map(|percent| {
        changed(format!("slack {percent:+} %"), &|drive| {
            rig.model.ligaments().for_each(|own| lengthen(drive, own, percent))
        })
    });
    let stiffness = STIFFNESS.map(|percent| {
        let stiffen = |change: &mut f64| *change += 0.01 * percent * (1.0 + *change);
        changed(format!("stiffness {percent:+} %"), &|drive| {
            rig.model.ligaments().for_each(|own| stiffen(&mut drive[own.stiffness_change]))
        })
    });
    let gravity = [("proximal", Vec3::y()), ("distal", -Vec3::y()), ("palmar", Vec3::x())].map(|(name, down)| {
        changed(format!("gravity {name}"), &|drive| drive.put(Input::GRAVITY, (GRAVITY * down).as_slice()))
    });
    let single = rig.model.ligaments().map(|ligament| {
        changed(format!("{} {:+} %", ligament.name, SLACK[0]), &|drive| lengthen(drive, ligament, SLACK[0]))
    });
    [slack.into_iter().chain(stiffness).chain(gravity).collect(), single.collect()]
}

pub fn sensitivity(rig: &Rig) -> Outcome {
    let given =
        LOAD_CASES.map(|(name, forces)| rig.settle(["as given", name], rig.carpus.pulled(rig.base, forces), None));
    let vary = |(condition, base): (String, Drive)| {
        let settle =
            |((name, forces), given)| rig.settle([&condition, name], rig.carpus.pulled(&base, forces), Some(given));
        let records: Vec<_> = LOAD_CASES.into_iter().zip(&given).map(settle).collect();
        let poses = |record| solved(record).map(|state| rig.carpus.poses(rig.model, state));
        let both = records.iter().zip(&given).map(|(changed, given)| poses(changed).zip(poses(given)));
        let errors = both.map(|both| both.map_or(Errors::UNKNOWN, |(a, b)| Errors::between(&a, &b))).collect();
        Variant { records, errors }
    };
    let [whole, mut single] = changes(rig).map(|changes| changes.into_par_iter().map(vary).collect::<Vec<_>>());
    single.sort_by(|a, b| b.worst()[1].total_cmp(&a.worst()[1]));

    let table = |variants: &[Variant]| {
        let each = variants.iter().map(|own| row(own.name(), own.worst().map(|error| figure(error, 2))));
        aligned(&[row("", Errors::HEADS)].into_iter().chain(each).collect::<Vec<_>>())
    };
    let summary = format!(
        "Sensitivity: how far five bones move, RMS, in the load case where they move most\n{}\n\
         The single slack lengths that matter most\n{}",
        table(&whole),
        table(&single[..NAMED.min(single.len())])
    );
    let plot = |(measure, axis): (usize, &str)| {
        let plot = Plot::bars("Sensitivity", axis, whole.iter().map(Variant::name));
        LOAD_CASES.iter().enumerate().fold(plot, |plot, (case, (name, _))| {
            plot.bar(*name, whole.iter().map(|own| own.errors[case].all()[measure]))
                .showing(whole.iter().map(|own| &own.records[case].state))
        })
    };
    let plots = ["Change of position [mm]", "Change of orientation [deg]"].into_iter().enumerate().map(plot).collect();
    let undrawn = single.into_iter().flat_map(|own| own.records).map(|own| Record { drawn: false, ..own });
    let records = given.into_iter().chain(whole.into_iter().flat_map(|own| own.records)).chain(undrawn).collect();
    Outcome { summary, plots, records }
}
