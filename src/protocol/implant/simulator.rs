//! A knee simulator's station: the bearing that it holds, its springs, and the drives of one cycle.

use anyhow::{Context, Result, ensure};

use super::waveform::span;
use super::{Options, Waveforms};
use crate::geometry::CLUSTER;
use crate::model::Source;
use crate::model::schema::{EachWay, ModelFile, Restraint};
use crate::protocol::equilibrium;
use crate::runtime::elements::{self, Contact};
use crate::runtime::{CompiledModel, Coordinate, Drive, Input, JointKind, Solver, State};

/// Recalled figures for conventional polyethylene on cobalt-chrome. The wear factor is in mm³/(N·m).
const FRICTION: f64 = 0.04;
const WEAR: f64 = 2.2e-7;
/// A recalled law of that factor against the cross-shear ratio: the first times its logarithm, plus the second.
const CROSS_SHEAR: [f64; 2] = [3.28e-7, 1.62e-6];
/// The rig's springs for a knee that keeps its PCL, as recalled: name, coordinate, gap and stiffnesses, in mm or degrees.
const SPRINGS: [(&str, &str, f64, [f64; 2]); 2] =
    [("rig_anterior", "anterior", 2.5, [44.0, 9.3]), ("rig_rotation", "internal_rotation", 6.0, [0.36; 2])];
/// The axial force acts this share of the bearing's width to the medial side.
const MEDIAL_OFFSET: f64 = 0.07;

/// Gives the model's bearing friction and wear, and the rig's springs if it has no ligaments.
pub fn equip(source: &mut Source, options: &Options) -> Result<()> {
    let (per_mm, label, file) = (1e-3 / source.unit()?, &source.label, &mut source.file);
    ensure!(file.joint.kind == JointKind::Knee, "{label}: only a knee has the protocol wear");
    let any_wears = file.contact.values().any(|contact| contact.wear.is_some());
    let is_bearing = |(_, contact): &(_, &crate::model::schema::Contact)| match any_wears {
        true => contact.wear.is_some(),
        false => file.surface.get(&contact.surfaces[1]).is_some_and(|own| is_on_tibia(file, &own.body)),
    };
    let bearing: Vec<_> = file.contact.values().enumerate().filter(is_bearing).map(|(index, _)| index).collect();
    ensure!(!bearing.is_empty(), "{label}: no contact has `wear`, or its second surface on the {}", file.joint.distal);
    for index in bearing {
        let contact = &mut file.contact[index];
        contact.friction = options.friction.or(contact.friction).or(Some(FRICTION));
        contact.wear = options.wear.or(contact.wear).or(Some(WEAR));
        contact.modulus = options.modulus.or(contact.modulus);
        if options.cross_shear {
            let [slope, factor] = CROSS_SHEAR;
            let [first, last] = [-factor / slope, 0.5f64.ln()];
            let knots = (0..=20).map(|knot| f64::from(knot) / 20.0 * (last - first));
            let knots = knots.map(|rise| [(first + rise).exp().min(0.5), rise * slope / factor]);
            (contact.wear, contact.cross_shear) = (Some(factor), Some(knots.collect()));
        }
    }
    if options.components_alone {
        file.ligament.clear();
        file.tendon.clear();
    }
    for (name, coordinate, gap, stiffness) in SPRINGS.into_iter().filter(|_| file.ligament.is_empty()) {
        if file.restraint.values().all(|own| own.coordinate != coordinate) {
            let scale = if coordinate == "anterior" { per_mm } else { 1.0 };
            let (gap, stiffness) = (gap * scale, EachWay::Each(stiffness.map(|own| own / scale)));
            file.restraint
                .insert(name.into(), Restraint { coordinate: coordinate.into(), centre: 0.0, gap, stiffness });
        }
    }
    Ok(())
}

fn is_on_tibia(file: &ModelFile, body: &String) -> bool {
    let carriers = std::iter::successors(Some(body), |&own| file.body.get(own)?.fused_to.as_ref());
    carriers.take(file.body.len()).any(|own| *own == file.joint.distal)
}

/// The least and the greatest z of these contacts' points.
pub fn breadth<'a>(contacts: impl Iterator<Item = &'a Contact>) -> [f64; 2] {
    let clusters = contacts.flat_map(|contact| &contact.samples.clusters);
    span(clusters.flat_map(|cluster| (0..CLUSTER).map(|lane| cluster.point(lane).z)))
}

pub struct Station {
    /// Where the bearing rests in extension, under the cycle's least axial force and with no friction or spring.
    pub neutral: Vec<f64>,
    /// One for each row of the waveforms.
    pub drives: Vec<Drive>,
    /// How far medially the axial force acts, m; none if the waveforms drive varus themselves.
    pub offset: Option<f64>,
}

impl Station {
    /// The station, and the bearing in it at the start of a cycle.
    pub fn set_up(model: &CompiledModel, base: &Drive, waveforms: &Waveforms) -> Result<(Self, State)> {
        let axial = &waveforms.find(Coordinate::SUPERIOR, false).expect("every cycle has an axial force").values;
        let mut base = base.clone().with(Input::QUASI_STATIC, true);
        let springs = model.each::<elements::Restraint>().filter(|own| SPRINGS.iter().any(|rig| rig.0 == own.name));

        let least = span(axial.iter().copied())[0].max(50.0);
        let mut resting = base.clone().holding(Coordinate::FLEXION, 0.0).with(Coordinate::SUPERIOR.load(), least);
        let frictions = model.contacts().filter_map(|contact| contact.friction);
        frictions.chain(springs.clone().flat_map(|own| own.stiffness)).for_each(|input| resting[input] = 0.0);
        let mut solver = Solver::new(model);
        let mut state = equilibrium(&mut solver, model, &resting, None).context("the bearing does not seat")?;
        let neutral = state.coordinates.clone();
        springs.for_each(|own| base[own.centre] += neutral[own.coordinate.0]);

        let [low, high] = breadth(model.contacts().filter(|contact| contact.wear.is_some()));
        let is_driven = waveforms.channels.iter().any(|own| own.coordinate == Coordinate::VARUS);
        let offset = (!is_driven).then_some(MEDIAL_OFFSET * (high - low));
        let drive = |(row, force): (usize, &f64)| {
            let mut drive = waveforms.drive(&base, &neutral, row);
            drive[Coordinate::VARUS.load()] += offset.unwrap_or(0.0) * force;
            drive
        };
        let drives: Vec<_> = axial.iter().enumerate().map(drive).collect();
        solver.equilibrate(model, &drives[0], &mut state).context("the bearing fails at the start of the cycle")?;
        Ok((Self { neutral, drives, offset }, state))
    }
}
