//! What a calibration to bone poses found: its errors, its parameters and its model file.

use std::path::Path;

use anyhow::Result;

use super::save::changed_file;
use super::search::with_ligaments;
use crate::mechanics::{CompiledModel, Drive, Ligament};
use crate::model::{Built, Source};
use crate::report::{Plot, Report};
use crate::solver::{Solver, State};
use crate::study::equilibrium;
use crate::study::text::{aligned, figure, row};
use crate::study::wrist::carpus::Carpus;
use crate::study::wrist::poses::{Errors, Measured};
use crate::table::{Cell, Results};

/// Which model meets a pose, and whether that model has seen it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Before,
    Fitted,
    /// Predicted by a fit of the cross-validation.
    LeftOut,
    /// Predicted by the fitted model.
    HeldOut,
}

impl Role {
    const ALL: [Self; 4] = [Self::Before, Self::Fitted, Self::LeftOut, Self::HeldOut];

    fn name(self) -> &'static str {
        ["before", "fitted", "left out", "held out"][self as usize]
    }
}

/// A model held in the posture of a measured pose.
pub struct Match {
    role: Role,
    pose: Measured,
    drive: Drive,
    state: Result<State, String>,
    errors: Errors,
}

impl Match {
    pub fn new(role: Role, pose: &Measured, model: &CompiledModel, carpus: &Carpus, drive: Drive) -> Self {
        let drive = with_ligaments(&drive, model);
        let state = equilibrium(&mut Solver::new(model), model, &drive, None);
        let errors = state.as_ref().map_or(Errors::UNKNOWN, |state| pose.errors(&carpus.poses(state)));
        Self { role, pose: pose.clone(), drive, state, errors }
    }

    /// The position and orientation errors of a rigid carpus.
    fn rigid(&self) -> [f64; 2] {
        let errors = self.pose.errors(&self.pose.rigid);
        [errors.position, errors.orientation]
    }
}

pub struct Calibration<'a> {
    pub(super) source: &'a Source,
    pub(super) built: &'a Built,
    pub(super) fitted: CompiledModel,
    pub(super) matches: Vec<Match>,
    pub(super) warnings: Vec<String>,
}

impl Calibration<'_> {
    fn in_role(&self, role: Role) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(move |own| own.role == role)
    }

    pub fn warnings(&self) -> Vec<String> {
        let failed = self.matches.iter().filter(|own| own.role != Role::Before);
        let failed = failed.filter_map(|own| {
            Some(format!("pose {} ({}) dislocates: {}", own.pose.name, own.role.name(), own.state.as_ref().err()?))
        });
        self.warnings.iter().cloned().chain(failed).collect()
    }

    pub fn summary(&self) -> String {
        let mut rows = vec![row("", Errors::HEADS.into_iter().chain(["rigid [mm]", "rigid [deg]"]))];
        for own in &self.matches {
            let errors = own.errors.all().into_iter().chain(own.rigid()).map(|error| figure(error, 2));
            rows.push(row(&format!("{}: {}", own.role.name(), own.pose.name), errors));
        }
        format!(
            "RMS errors of five bones, beside those of a rigid carpus. Only \"left out\" and \"held out\" are unseen.\n{}",
            aligned(&rows)
        )
    }

    /// A row for each pose and model.
    pub fn trials(&self) -> Results {
        let labels = [("pose", ""), ("model", ""), ("flexion", "rad"), ("ulnar_deviation", "rad")];
        let labels = labels.map(|(name, unit)| (name.to_owned(), unit));
        let errors = ["", "thesis_", "rigid_"]
            .map(|kind| [(format!("{kind}position_error"), "m"), (format!("{kind}orientation_error"), "rad")]);
        let forces = self.fitted.tendons.iter().map(|tendon| (format!("tendon.{}.force", tendon.name), "N"));
        let mut table = Results::new(labels.into_iter().chain(errors.into_iter().flatten()).chain(forces));
        for own in &self.matches {
            let errors = own.errors.all().into_iter().chain(own.rigid());
            let errors = errors.zip([1e-3, 1f64.to_radians()].into_iter().cycle()).map(|(error, si)| error * si);
            let numbers =
                own.pose.posture.map(f64::to_radians).into_iter().chain(errors).chain(own.drive.tendons.clone());
            table.push([&*own.pose.name, own.role.name()].map(Cell::from).into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }

    /// A row for each ligament.
    pub fn parameters(&self) -> Results {
        let mut table = Results::new([
            ("ligament", ""),
            ("given_stiffness", "N"),
            ("stiffness", "N"),
            ("given_slack_length", "m"),
            ("slack_length", "m"),
            ("reference_strain", ""),
            ("insertion_travel", "m"),
        ]);
        let slack = |own: &Ligament| super::parameters::mean_length(own) / (1.0 + own.reference_strain);
        let points =
            |own: &Ligament| own.fibres.iter().flat_map(|fibre| fibre.path.anchors.clone()).collect::<Vec<_>>();
        for (given, own) in self.built.model.ligaments.iter().zip(&self.fitted.ligaments) {
            let travels = points(given).into_iter().zip(points(own)).map(|(from, to)| (to.point - from.point).norm());
            let travel = travels.fold(0.0, f64::max);
            let numbers = [given.stiffness, own.stiffness, slack(given), slack(own), own.reference_strain, travel];
            table.push([Cell::from(&*own.name)].into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }

    /// The text of the fitted model as a file in `folder`.
    pub fn model_file(&self, folder: &Path) -> Result<String> {
        self.source.rewritten(&changed_file(self.source, self.built, &self.fitted)?, folder)
    }

    pub fn report(&self) -> Report<'_> {
        let mut report = Report::new(&format!("{}: calibration", self.fitted.name), &self.fitted, &self.built.scenery);
        report.note(self.summary());
        for own in self.in_role(Role::Fitted).chain(self.in_role(Role::HeldOut)) {
            if let Ok(state) = &own.state {
                report.record(&own.pose.name, &own.drive, state);
            }
        }
        let poses: Vec<_> = self.in_role(Role::Before).collect();
        for (measure, axis) in ["Position [mm]", "Orientation [deg]"].into_iter().enumerate() {
            let plot = Plot::bars("Errors of five bones, RMS", axis, poses.iter().map(|own| &own.pose.name));
            let plot = plot.bar("rigid carpus", poses.iter().map(|own| own.rigid()[measure]));
            let roles = Role::ALL.into_iter().filter(|&role| self.in_role(role).next().is_some());
            report.plot(roles.fold(plot, |plot, role| {
                let find = |pose: &&Match| self.in_role(role).find(|own| own.pose.name == pose.pose.name);
                let errors = poses.iter().map(|pose| find(pose).map_or(f64::NAN, |own| own.errors.all()[measure]));
                plot.bar(role.name(), errors)
            }));
        }
        report.table("Fitted parameters", &self.parameters());
        report
    }
}
