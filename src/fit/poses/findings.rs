//! What a calibration to bone poses found: its errors, its parameters and its model file.

use anyhow::Result;

use super::save::changed_file;
use crate::fit::Findings;
use crate::fit::unknown::Unknown;
use crate::model::schema::ModelFile;
use crate::model::{Built, Source};
use crate::protocol::equilibrium;
use crate::protocol::text::{aligned, figure, row};
use crate::protocol::wrist::carpus::Carpus;
use crate::protocol::wrist::poses::{Errors, Measured};
use crate::report::{Plot, Report};
use crate::runtime::{CompiledModel, Drive, Failure, Solver, State};
use crate::table::{Cell, Results, units};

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
    state: Result<State, Failure>,
    errors: Errors,
}

impl Match {
    pub fn new(role: Role, pose: &Measured, model: &CompiledModel, carpus: &Carpus, drive: Drive) -> Self {
        let state = equilibrium(&mut Solver::new(model), model, &drive, None);
        let errors = state.as_ref().map_or(Errors::UNKNOWN, |state| pose.errors(&carpus.poses(model, state)));
        Self { role, pose: pose.clone(), drive, state, errors }
    }

    /// The position and orientation errors of a rigid carpus.
    fn rigid(&self) -> [f64; 2] {
        let errors = self.pose.errors(&self.pose.rigid);
        [errors.position, errors.orientation]
    }
}

pub struct Calibration<'a> {
    pub(super) built: &'a Built,
    pub(super) fitted: CompiledModel,
    /// The model's start values, with what was fitted.
    pub(super) drive: Drive,
    /// The parameters that were fitted in place of the anatomy.
    pub(super) named: Vec<Unknown>,
    pub(super) matches: Vec<Match>,
    pub(super) warnings: Vec<String>,
}

impl Calibration<'_> {
    fn in_role(&self, role: Role) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(move |own| own.role == role)
    }
}

impl Findings for Calibration<'_> {
    fn warnings(&self) -> Vec<String> {
        let failed = self.matches.iter().filter(|own| own.role != Role::Before);
        let failed = failed.filter_map(|own| {
            Some(format!("pose {} ({}) dislocates: {}", own.pose.name, own.role.name(), own.state.as_ref().err()?))
        });
        self.warnings.iter().cloned().chain(failed).collect()
    }

    fn summary(&self) -> String {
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

    fn trials(&self) -> Results {
        let labels = [("pose", ""), ("model", ""), ("flexion", "rad"), ("ulnar_deviation", "rad")];
        let labels = labels.map(|(name, unit)| (name.to_owned(), unit));
        let errors = ["", "thesis_", "rigid_"]
            .map(|kind| [(format!("{kind}position_error"), "m"), (format!("{kind}orientation_error"), "rad")]);
        let forces = self.fitted.tendons().map(|tendon| (format!("tendon.{}.force", tendon.name), "N"));
        let mut table = Results::new(labels.into_iter().chain(errors.into_iter().flatten()).chain(forces));
        for own in &self.matches {
            let errors = own.errors.all().into_iter().chain(own.rigid());
            let errors = errors.zip([1e-3, 1f64.to_radians()].into_iter().cycle()).map(|(error, si)| error * si);
            let numbers = own
                .pose
                .posture
                .map(f64::to_radians)
                .into_iter()
                .chain(errors)
                .chain(self.fitted.tendons().map(|tendon| own.drive[tendon.force]));
            table.push([&*own.pose.name, own.role.name()].map(Cell::from).into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }

    fn parameters(&self) -> Results {
        if !self.named.is_empty() {
            let mut table = Results::new(["parameter", "unit", "before", "after"].map(|name| (name, "")));
            for (own, input) in self.named.iter().filter_map(|own| Some((own, own.input?))) {
                let (unit, factor) = units::clinical(own.unit.symbol());
                table.push([
                    own.name.as_str().into(),
                    unit.into(),
                    (factor * own.given).into(),
                    (factor * self.drive[input]).into(),
                ]);
            }
            return table;
        }
        let mut table = Results::new([
            ("ligament", ""),
            ("given_stiffness", "N"),
            ("stiffness", "N"),
            ("given_slack_length", "m"),
            ("slack_length", "m"),
            ("reference_strain", ""),
            ("insertion_travel", "m"),
        ]);
        let (given, drive) = (&self.fitted.layout.start, &self.drive);
        for own in self.fitted.ligaments() {
            let slack = |drive: &Drive| own.length_in(drive) / (1.0 + drive[own.reference_strain]);
            let points = own.fibres.iter().flat_map(|fibre| &fibre.path.points);
            let travel = points.map(|&(_, at)| (drive.vector::<3>(at) - given.vector(at)).norm()).fold(0.0, f64::max);
            let numbers = [
                given[own.stiffness],
                drive[own.stiffness],
                slack(given),
                slack(drive),
                drive[own.reference_strain],
                travel,
            ];
            table.push([Cell::from(&*own.name)].into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }

    fn file(&self, source: &Source) -> Result<ModelFile> {
        if self.named.is_empty() {
            return changed_file(source, self.built, &self.fitted, &self.drive);
        }
        let mut file = source.file.clone();
        file.take_parameters(&self.fitted, &self.drive);
        Ok(file)
    }

    fn report(&self) -> Report<'_> {
        let mut report = Report::new(&format!("{}: calibration", self.fitted.name), &self.fitted, self.built);
        for own in self.in_role(Role::Fitted).chain(self.in_role(Role::HeldOut)) {
            match &own.state {
                Ok(state) => report.record(&own.pose.name, state),
                Err(_) => report.miss(&own.pose.name, "dislocated"),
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
                let states = poses.iter().map(|pose| find(pose).into_iter().flat_map(|own| &own.state));
                plot.bar(role.name(), errors).showing(states)
            }));
        }
        report
    }
}
