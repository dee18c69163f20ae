//! Ligaments: bundles of fibres that pull and never push.

use serde::{Deserialize, Serialize};

use super::band::Membership;
use super::curve::Curve;
use super::law::{Law, Trial, Work};
use super::path::Path;
use super::relaxation::Relaxation;
use super::tension::{DampingLaw, LigamentLaw, Tension};
use crate::runtime::layout::{Drive, Input, Layout, Reading, Readings, Refusal, Slot, Unit};

/// The most that one increment of an equilibrium changes a reference strain.
const STRAIN_INCREMENT: f64 = 0.05;

/// A ligament as a model file gives it.
#[derive(Default)]
pub struct Bundle {
    pub law: LigamentLaw,
    pub toe_strain: f64,
    /// In place of the law.
    pub curve: Option<Curve>,
    pub stiffness: f64,
    pub reference_strain: f64,
    pub damping: f64,
    pub damping_law: DampingLaw,
    /// Each term's share and time.
    pub relaxation: Vec<[f64; 2]>,
}

/// The stiffness, the reference strain, and the inputs that change each.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning([Input; 4]);

impl Tuning {
    /// Also declares the force, the length and the strain, and returns the first of those.
    pub fn declare(layout: &mut Layout, name: &str, [stiffness, reference_strain]: [f64; 2]) -> (Self, Reading) {
        let (mut own, one) = (layout.group(format!("ligament.{name}")), Unit::One);
        let cuts = Slot { reason: ", which cuts the ligament".into(), ..Slot::at_least(-1.0) };
        let [strain, offset] = [Slot::above(-1.0), Slot::default()].map(|slot| slot.in_increments_of(STRAIN_INCREMENT));
        let about = "Force per unit strain, for the whole bundle";
        let inputs = [
            own.tunable(("stiffness", Unit::Newton, about), stiffness, Slot::at_least(0.0)),
            own.tunable(("reference_strain", one, "Strain in the reference pose"), reference_strain, strain),
            own.input(("stiffness_change", one, "Stiffness is multiplied by 1 + this; -1 cuts the ligament"), cuts),
            own.input(("strain_offset", one, "Added to the reference strain"), offset),
        ];
        let force = own.output(("force", Unit::Newton, "Sum of the fibres' tensions"));
        own.output(("length", Unit::Metre, "Mean length of the fibres"));
        own.output(("strain", one, "Mean strain of the fibres"));
        (Self(inputs), force)
    }

    pub fn inputs(&self) -> [Input; 4] {
        self.0
    }

    #[inline]
    pub fn stiffness_in(&self, drive: &Drive) -> f64 {
        drive[self.0[0]] * (1.0 + drive[self.0[2]])
    }

    #[inline]
    pub fn strain_in(&self, drive: &Drive) -> f64 {
        drive[self.0[1]] + drive[self.0[3]]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fibre {
    pub path: Path,
    /// The length at which the fibre has its ligament's reference strain, m.
    pub reference_length: Input,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ligament {
    pub name: String,
    pub law: LigamentLaw,
    pub toe_strain: f64,
    /// In place of the law.
    pub curve: Option<Curve>,
    /// s. It never turns a fibre's tension negative.
    pub damping: f64,
    pub damping_law: DampingLaw,
    pub fibres: Vec<Fibre>,
    pub relaxation: Option<Relaxation>,
    /// N per unit strain, shared equally by the fibres.
    pub stiffness: Input,
    pub reference_strain: Input,
    pub stiffness_change: Input,
    pub strain_offset: Input,
    pub band: Option<Membership>,
    /// The sum of the fibres' tensions, their mean length and their mean strain.
    pub force: Reading,
    pub length: Reading,
    pub strain: Reading,
}

impl Ligament {
    /// The fibres' reference lengths start at zero, for the caller to measure.
    pub fn declare(layout: &mut Layout, name: &str, given: &Bundle, paths: Vec<Path>) -> Self {
        let fibre = |path| Fibre { path, reference_length: layout.hidden(0.0, Slot::above(0.0)) };
        let fibres: Vec<_> = paths.into_iter().map(fibre).collect();
        let (tuning, force) = Tuning::declare(layout, name, [given.stiffness, given.reference_strain]);
        let [stiffness, reference_strain, stiffness_change, strain_offset] = tuning.inputs();
        Self {
            stiffness,
            reference_strain,
            stiffness_change,
            strain_offset,
            band: None,
            force,
            length: Reading(force.0 + 1),
            strain: Reading(force.0 + 2),
            relaxation: Relaxation::declare(layout, name, &given.relaxation, fibres.len()),
            name: name.to_owned(),
            law: given.law,
            toe_strain: given.toe_strain,
            curve: given.curve.clone(),
            damping: given.damping,
            damping_law: given.damping_law,
            fibres,
        }
    }

    /// Per unit of stiffness.
    #[inline]
    pub fn elastic(&self, strain: f64) -> Tension {
        match &self.curve {
            Some(curve) if strain > 0.0 => curve.tension(strain),
            _ => self.law.tension(strain, self.toe_strain),
        }
    }

    #[inline]
    fn tuning(&self) -> Tuning {
        Tuning([self.stiffness, self.reference_strain, self.stiffness_change, self.strain_offset])
    }

    /// The stiffness with its change. It is zero for a ligament that is cut.
    #[inline]
    pub fn stiffness_in(&self, drive: &Drive) -> f64 {
        self.tuning().stiffness_in(drive) * self.band.as_ref().map_or(1.0, |band| band.stiffness_factor(drive))
    }

    /// The reference strain with its offset.
    #[inline]
    pub fn strain_in(&self, drive: &Drive) -> f64 {
        self.tuning().strain_in(drive) + self.band.as_ref().map_or(0.0, |band| band.strain_offset(drive))
    }

    /// The fibres' mean reference length.
    pub fn length_in(&self, drive: &Drive) -> f64 {
        self.fibres.iter().map(|fibre| drive[fibre.reference_length]).sum::<f64>() / self.fibres.len() as f64
    }
}

impl Law for Ligament {
    fn apply(&self, trial: &Trial, history: &[f64], work: &mut Work) {
        let (scene, drive, share) = (trial.scene(), trial.drive, 1.0 / self.fibres.len() as f64);
        let (stiffness, stretch) = (self.stiffness_in(drive) * share, 1.0 + self.strain_in(drive));
        let mut fading = self.relaxation.as_ref().map(|relaxation| relaxation.over(drive, trial.elapsed));
        let [mut force, mut mean_length, mut mean_strain] = [0.0; 3];
        for (at, fibre) in self.fibres.iter().enumerate() {
            let length = work.route.measure(scene, &fibre.path, work.warm);
            let per_metre = stretch / drive[fibre.reference_length];
            let strain = length * per_metre - 1.0;
            mean_length += share * length;
            mean_strain += share * strain;
            let relaxed =
                fading.as_mut().map(|own| own.relax(at, history, work.readings, (self.law, self.toe_strain), strain));
            if strain <= 0.0 || stiffness == 0.0 {
                continue;
            }
            let elastic = self.elastic(strain);
            let law = relaxed.unwrap_or(elastic);
            let lag = self.damping * per_metre * work.route.differentiate().rate(&trial.kinematics.twists);
            let [drag, drag_slope] = self.damping_law.factor(strain, lag, &elastic);
            let tension = stiffness * (law.force + lag * drag);
            work.loads.energy += stiffness * law.work / per_metre;
            if tension > 0.0 {
                let viscous = self.damping * work.loads.tangent.unwrap_or(0.0);
                let spring = stiffness * per_metre * (law.slope + viscous * drag + lag * drag_slope);
                work.route.pull(scene, &fibre.path, work.warm, [tension, spring], work.loads);
                force += tension;
            }
        }
        work.readings.put(self.force, &[force, mean_length, mean_strain]);
        if let Some(fading) = fading.as_ref().filter(|_| stiffness > 0.0) {
            work.loads.doubt = work.loads.doubt.max(fading.doubt());
        }
    }

    fn commit(&self, trial: &Trial, readings: &Readings, history: &mut [f64]) {
        if let Some(relaxation) = &self.relaxation {
            relaxation.over(trial.drive, trial.elapsed).commit(readings, history);
        }
    }

    fn check(&self, drive: &Drive) -> Result<(), Refusal> {
        if self.strain_in(drive) <= -1.0 {
            let name = format!("ligament.{}.reference_strain plus its strain_offset", self.name);
            return Err(Refusal::new(name, self.strain_in(drive), "above -1"));
        }
        self.relaxation.as_ref().map_or(Ok(()), |relaxation| relaxation.check(&self.name, drive))
    }

    fn is_tissue(&self) -> bool {
        true
    }
}
