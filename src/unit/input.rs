//! Where each parameter and input lives in a `Drive`, and which values it takes.

use crate::mechanics::Drive;

/// A parameter or an input. The first index counts coordinates, moving bodies, ligaments, contacts
/// or tendons; a second one counts components.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    QuasiStatic,
    StartSettled,
    Tolerance,
    Gravity(usize),
    Prescribed(usize),
    Target(usize),
    TargetRate(usize),
    Load(usize),
    BodyLoad(usize, usize),
    ProximalLoad(usize, usize),
    Stiffness(usize),
    ReferenceStrain(usize),
    StiffnessChange(usize),
    StrainOffset(usize),
    Modulus(usize),
    Poisson(usize),
    TendonForce(usize),
}

/// A number or a switch, as the real that stands for it.
trait Slot {
    fn real(&self) -> f64;
    fn assign(&mut self, value: f64);
}

impl Slot for f64 {
    fn real(&self) -> f64 {
        *self
    }

    fn assign(&mut self, value: f64) {
        *self = value;
    }
}

impl Slot for bool {
    fn real(&self) -> f64 {
        f64::from(*self)
    }

    fn assign(&mut self, value: f64) {
        *self = value != 0.0;
    }
}

/// Calls a method of `Slot` on an input's field, so that reading and writing share one map.
macro_rules! on_slot {
    ($input:expr, $drive:ident, $($call:tt)*) => {
        match $input {
            Input::QuasiStatic => $drive.quasi_static.$($call)*,
            Input::StartSettled => $drive.start_settled.$($call)*,
            Input::Tolerance => $drive.tolerance.$($call)*,
            Input::Gravity(axis) => $drive.gravity[axis].$($call)*,
            Input::Prescribed(at) => $drive.coordinates[at].prescribed.$($call)*,
            Input::Target(at) => $drive.coordinates[at].target.$($call)*,
            Input::TargetRate(at) => $drive.coordinates[at].target_rate.$($call)*,
            Input::Load(at) => $drive.coordinates[at].load.$($call)*,
            Input::BodyLoad(at, component) => $drive.bodies[at].load[component].$($call)*,
            Input::ProximalLoad(at, component) => $drive.bodies[at].proximal_load[component].$($call)*,
            Input::Stiffness(at) => $drive.ligaments[at].stiffness.$($call)*,
            Input::ReferenceStrain(at) => $drive.ligaments[at].reference_strain.$($call)*,
            Input::StiffnessChange(at) => $drive.ligaments[at].stiffness_change.$($call)*,
            Input::StrainOffset(at) => $drive.ligaments[at].strain_offset.$($call)*,
            Input::Modulus(at) => $drive.contacts[at].modulus.$($call)*,
            Input::Poisson(at) => $drive.contacts[at].poisson.$($call)*,
            Input::TendonForce(at) => $drive.tendons[at].$($call)*,
        }
    };
}

impl Input {
    #[inline]
    pub fn read(self, drive: &Drive) -> f64 {
        on_slot!(self, drive, real())
    }

    #[inline]
    pub fn write(self, drive: &mut Drive, value: f64) {
        on_slot!(self, drive, assign(value));
    }

    /// The rule that a value breaks, if any.
    #[inline]
    pub fn objection(self, value: f64) -> Option<&'static str> {
        let (fine, rule) = match self {
            _ if !value.is_finite() => (false, "a finite number"),
            Self::QuasiStatic | Self::StartSettled | Self::Prescribed(_) => {
                (value == 0.0 || value == 1.0, "true or false")
            }
            Self::Tolerance | Self::Modulus(_) => (value > 0.0, "above 0"),
            Self::Stiffness(_) => (value >= 0.0, "at least 0"),
            Self::TendonForce(_) => (value >= 0.0, "at least 0, as a tendon cannot push"),
            Self::ReferenceStrain(_) => (value > -1.0, "above -1"),
            Self::StiffnessChange(_) => (value >= -1.0, "at least -1, which cuts the ligament"),
            Self::Poisson(_) => (-1.0 < value && value < 0.5, "above -1 and below 0.5"),
            _ => return None,
        };
        (!fine).then_some(rule)
    }

    /// The bounds that the model description declares. `objection` says whether each is itself allowed.
    #[cfg(feature = "cli")]
    pub fn bounds(self) -> [Option<f64>; 2] {
        match self {
            Self::Tolerance | Self::Modulus(_) | Self::Stiffness(_) | Self::TendonForce(_) => [Some(0.0), None],
            Self::ReferenceStrain(_) | Self::StiffnessChange(_) => [Some(-1.0), None],
            Self::Poisson(_) => [Some(-1.0), Some(0.5)],
            _ => [None, None],
        }
    }
}
