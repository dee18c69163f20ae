//! A path that pulls with the force that the host gives it.

use serde::{Deserialize, Serialize};

use super::law::{Law, Trial, Work};
use super::path::Path;
use crate::runtime::layout::{Input, LOAD_INCREMENT, Layout, Reading, Role, Slot, Unit};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tendon {
    pub name: String,
    pub path: Path,
    pub force: Input,
    pub length: Reading,
}

impl Tendon {
    pub fn declare(layout: &mut Layout, name: &str, path: Path) -> Self {
        let mut own = layout.group(format!("tendon.{name}"));
        let slot = Slot { role: Role::Load, reason: ", as a tendon cannot push".into(), ..Slot::at_least(0.0) };
        let force = own.input(("force", Unit::Newton, "Tension in the tendon"), slot.in_increments_of(LOAD_INCREMENT));
        let length = own.output(("length", Unit::Metre, "Length of the tendon's path"));
        Self { name: name.to_owned(), path, force, length }
    }
}

impl Law for Tendon {
    fn apply(&self, trial: &Trial, _: &[f64], work: &mut Work) {
        let (scene, force) = (trial.scene(), trial.drive[self.force]);
        let length = work.route.measure(scene, &self.path, work.warm);
        work.readings[self.length] = length;
        work.loads.energy += force * length;
        work.route.differentiate();
        work.route.pull(scene, &self.path, work.warm, [force, 0.0], work.loads);
    }
}
