//! A joint may have two equilibria under one load, and reach either with no jump. A start takes on its pose and its
//! loads together, so it is compared with the joint that is posed first and loaded afterwards.

use super::Plan;
use crate::cli::subject::{Runner, Subject};
use crate::protocol::passive::COMPRESSION;
use crate::{Unit, Variable};

/// No more starts than this are compared, since each takes as long again.
pub const MAX_COMPARED: usize = 50;
/// As far as a jump must go, in each unit, and how that unit is shown.
const DISTANT: [(Unit, f64, f64, &str); 2] =
    [(Unit::Radian, 0.08, 180.0 / std::f64::consts::PI, "deg"), (Unit::Metre, 2e-3, 1e3, "mm")];
/// Too short for any tissue to relax, s.
const SUDDEN: f64 = 1e-6;

/// The joint's coordinates at the end of the other route.
pub struct Detour<'a> {
    variables: &'a [Variable],
    coordinates: Vec<usize>,
    values: Vec<f64>,
}

impl<'a> Plan<'a> {
    /// None if the routes are the same, or the other one leads nowhere. The runner must begin again after this.
    pub(super) fn detour(
        &self,
        subject: &Subject,
        runner: &mut dyn Runner,
        given: &[(usize, f64)],
    ) -> Option<Detour<'a>> {
        let (variables, name) = (self.variables, |at: usize| &self.variables[at].name);
        let is_static = variables.iter().position(|own| own.name == "quasi_static")?;
        let is_static = given.iter().rfind(|own| own.0 == is_static).map(|own| own.1).or(subject.start(is_static))?;
        let is_posed = given.iter().any(|&(at, value)| name(at).ends_with(".target") && value != 0.0);
        let is_load = |at: usize| name(at).ends_with(".load") || name(at).contains(".load.");
        let is_axial = |at: usize| name(at) == "superior.load" || name(at).ends_with(".load.fy");
        let loads: Vec<_> = given.iter().copied().filter(|own| is_load(own.0)).collect();
        if is_static == 0.0 || !is_posed || loads.iter().all(|&(at, value)| is_axial(at) || value == 0.0) {
            return None;
        }
        let light = loads.iter().map(|&(at, value)| (at, if is_axial(at) { value.min(COMPRESSION) } else { 0.0 }));
        let coordinates: Vec<_> = (0..variables.len()).filter(|&at| name(at).ends_with(".value")).collect();
        let values = runner
            .begin(0.0, &given.iter().copied().chain(light).collect::<Vec<_>>())
            .and_then(|()| runner.advance([0.0, SUDDEN], &loads))
            .and_then(|()| runner.read(&coordinates));
        runner.warnings();
        Some(Detour { variables, coordinates, values: values.ok()? })
    }
}

impl Detour<'_> {
    /// Says so if the runner's joint is far from there.
    pub fn warning(&self, runner: &mut dyn Runner) -> Option<String> {
        let direct = runner.read(&self.coordinates).ok()?;
        let gaps = self.coordinates.iter().zip(&self.values).zip(direct).filter_map(|((&at, other), own)| {
            let Variable { name, unit, .. } = &self.variables[at];
            let (_, distant, scale, symbol) = DISTANT.iter().find(|own| own.0 == *unit)?;
            Some(((other - own).abs() / distant, name, [own * scale, other * scale], symbol))
        });
        let (_, name, [own, other], unit) = gaps.filter(|gap| gap.0 > 1.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(format!(
            "the joint has two equilibria here: {name} is {own:.1} {unit}, but {other:.1} {unit} if it is posed first \
             and then loaded; a table with a time column chooses the route"
        ))
    }
}
