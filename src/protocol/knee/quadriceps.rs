//! The knee under its quadriceps: Henke's flexion with a light pull, and a squat as on an Oxford rig.

use anyhow::{Context, Result, ensure};

use super::rig::{ANTERIOR, ROTATION, Rig, angle};
use super::{Options, henke};
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::{Outcome, Record, names};
use crate::report::Plot;
use crate::runtime::elements::{Contact, Tendon};
use crate::runtime::geometry::Vec3;
use crate::runtime::{Axis, BodyId, CompiledModel, Coordinate, Drive, JointKind, Solver, State};

/// Henke's pull, and the squat's load between hip and ankle, N.
const PULL: f64 = 20.0;
pub const HIP_LOAD: f64 = 180.0;
/// From the knee to the hip, and to the ankle, m.
const SEGMENT: f64 = 0.4;
/// The squat is balanced when the moments that are left over are below this, N.m.
const BALANCE: f64 = 1e-3;
const MOST_ROUNDS: usize = 60;
/// A guess at the quadriceps' moment arm, m. It only sets how fast the balance is found.
const MOMENT_ARM: f64 = 0.04;

type Force<'a> = &'a dyn Fn(&State) -> f64;

/// The patella and the tendons that pull it.
pub struct Extensor<'a> {
    model: &'a CompiledModel,
    patella: usize,
    tendons: Vec<&'a Tendon>,
}

impl<'a> Extensor<'a> {
    pub fn of(model: &'a CompiledModel) -> Result<Self> {
        let patella = model.moving_bodies().iter().position(|body| body.joint.kind == JointKind::Patellofemoral);
        let patella = patella.context("this model has no patellofemoral joint; try whole-knee")?;
        let pulls = |own: &&Tendon| own.path.points.iter().any(|point| point.0.body == BodyId::moving(patella));
        let tendons: Vec<_> = model.tendons().filter(pulls).collect();
        ensure!(!tendons.is_empty(), "no tendon of this model pulls on its patella");
        Ok(Self { model, patella, tendons })
    }

    /// Shares a force equally between the tendons.
    pub fn pull(&self, drive: &mut Drive, force: f64) {
        self.tendons.iter().for_each(|own| drive[own.force] = force / self.tendons.len() as f64);
    }

    fn force(&self, drive: &Drive) -> f64 {
        self.tendons.iter().map(|own| drive[own.force]).sum()
    }

    fn contacts(&self) -> impl Iterator<Item = &'a Contact> {
        let patella = BodyId::moving(self.patella);
        self.model.contacts().filter(move |own| own.is_on(patella))
    }

    /// A plot of each of the patella's coordinates that tell how it tracks.
    fn tracking(&self, records: &[Record]) -> [Plot; 3] {
        let degrees = 1f64.to_degrees();
        let axes = [
            (Axis::Flexion, "flexion [deg]", degrees),
            (Axis::Rotation, "medial tilt [deg]", degrees),
            (Axis::Lateral, "lateral shift [mm]", 1e3),
        ];
        axes.map(|(axis, label, factor)| {
            let value = |state: &State| factor * state.coordinates[Coordinate::of(self.patella, axis)];
            curve(Plot::new(format!("Patellar {label}"), "Flexion [deg]", label), "patella", records, value)
        })
    }
}

fn read(record: &Record, value: impl Fn(&State) -> f64) -> f64 {
    record.state.as_ref().map_or(f64::NAN, value)
}

fn curve(plot: Plot, name: &str, records: &[Record], value: impl Fn(&State) -> f64) -> Plot {
    let points = records.iter().map(|record| (angle(record), read(record, &value)));
    plot.line(name, points).showing(records.iter().map(|record| &record.state))
}

/// Passive flexion with the quadriceps pulled, and with it let go.
pub fn flexion(rig: Rig, options: &Options) -> Result<Outcome> {
    let extensor = Extensor::of(rig.model)?;
    let rigs = [options.quadriceps.unwrap_or(PULL), 0.0].map(|force| {
        let mut rig = Rig { condition: format!("{force} N of quadriceps"), ..rig.clone() };
        extensor.pull(&mut rig.drive, force);
        rig
    });
    let mut outcome = henke::passive_flexion(&rigs, options);
    outcome.plots.extend(extensor.tracking(&outcome.records[..outcome.records.len() / 2]));
    Ok(outcome)
}

/// A load acts along the line from ankle to hip, and the quadriceps pulls as hard as it must to hold each angle.
pub fn squat(mut rig: Rig, options: &Options) -> Result<Outcome> {
    ensure!(options.quadriceps.is_none(), "a squat finds the quadriceps' force itself; give its load as --compression");
    let extensor = Extensor::of(rig.model)?;
    let load = std::mem::take(&mut rig.drive[Coordinate::SUPERIOR.load()]);
    let (mut solver, mut records) = (Solver::new(rig.model), Vec::<Record>::new());
    for angle in options.angles_or((3..=24).map(|step| 5.0 * f64::from(step))) {
        let last = records.iter().rev().find_map(|record| record.state.as_ref().ok());
        records.push(balance(&rig, &extensor, &mut solver, (angle, load), last));
    }

    let forces: [(&str, Force); 3] = [
        ("quadriceps", &|state| extensor.force(&state.drive)),
        ("patellofemoral", &|state| extensor.contacts().map(|own| state.readings[own.force]).sum()),
        ("tibiofemoral", &|state| names::tibial_force(rig.model, state)),
    ];
    let headings = forces.iter().map(|own| format!("{} [N]", own.0));
    let mut rows = vec![row("", headings.chain(["anterior [mm]", "internal [deg]"].map(String::from)))];
    for record in &records {
        let motion = [ANTERIOR, ROTATION].map(|direction| figure(direction.of(record), 1));
        let cells = forces.iter().map(|own| figure(read(record, own.1), 0)).chain(motion);
        rows.push(row(&format!("{:.0} deg", angle(record)), cells));
    }
    let mut summary = format!("Squat under {load} N between hip and ankle\n{}", aligned(&rows));
    for record in &records {
        let moment = read(record, |state| state.reactions[Coordinate::FLEXION]);
        if moment.abs() > BALANCE {
            let angle = angle(record);
            summary +=
                &format!("At {angle:.0} deg the quadriceps cannot balance it, and the rig adds {moment:.3} N.m.\n");
        }
    }
    let plot = Plot::new("Forces in a squat", "Flexion [deg]", "Force [N]");
    let plot = forces.iter().fold(plot, |plot, (name, force)| curve(plot, name, &records, force));
    let plots = [plot].into_iter().chain(extensor.tracking(&records)).collect();
    Ok(Outcome { summary, plots, records })
}

/// Aims the load afresh and corrects the quadriceps' force in turn, until holding the flexion takes no moment.
fn balance(
    rig: &Rig,
    extensor: &Extensor,
    solver: &mut Solver,
    (angle, load): (f64, f64),
    last: Option<&State>,
) -> Record {
    let (trial, wrench) = (format!("squat-{angle}"), rig.tibial_load("proximal_load"));
    let mut drive = rig.at(angle);
    let mut record = match last {
        Some(last) => {
            rig.settle(solver, &trial, last.drive.clone().holding(Coordinate::FLEXION, angle.to_radians()), Some(last))
        }
        None => rig.settle(solver, &trial, drive.clone(), None),
    };
    for _ in 0..MOST_ROUNDS {
        let Ok(state) = &record.state else { break };
        let tibia = state.poses(rig.model)[BodyId::moving(0).0];
        let arm = tibia.rotation * Vec3::new(0.0, -SEGMENT, 0.0);
        let force = load * (Vec3::new(0.0, SEGMENT, 0.0) - tibia.origin - arm).normalize();
        let (moment, before) = (arm.cross(&force), state.drive.vector::<3>(wrench.component(3)));
        drive.put(wrench, &[force.x, force.y, force.z, moment.x, moment.y, moment.z]);
        // Flexion turns about -z. A reaction that flexes the knee shows that the quadriceps pulls too hard.
        let surplus = state.reactions[Coordinate::FLEXION] + (moment - before).z;
        let pull = (extensor.force(&state.drive) - surplus / MOMENT_ARM).max(0.0);
        if (moment - before).norm() < BALANCE
            && (pull - extensor.force(&state.drive)).abs() * MOMENT_ARM < 0.5 * BALANCE
        {
            break;
        }
        extensor.pull(&mut drive, pull);
        record = rig.settle(solver, &trial, drive.clone(), Some(state));
    }
    record
}
