//! The units that variables have.

/// A variable's SI unit. A Boolean has none, and travels as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Boolean,
    One,
    Metre,
    Radian,
    MetrePerSecond,
    RadianPerSecond,
    Newton,
    NewtonMetre,
    Pascal,
    SquareMetre,
    MetrePerSecondSquared,
}

#[cfg(feature = "cli")]
impl Unit {
    /// Every unit of a real number.
    pub const REAL: [Self; 10] = [
        Self::One,
        Self::Metre,
        Self::Radian,
        Self::MetrePerSecond,
        Self::RadianPerSecond,
        Self::Newton,
        Self::NewtonMetre,
        Self::Pascal,
        Self::SquareMetre,
        Self::MetrePerSecondSquared,
    ];

    /// The unit as FMI and Modelica spell it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Boolean => "",
            Self::One => "1",
            Self::Metre => "m",
            Self::Radian => "rad",
            Self::MetrePerSecond => "m/s",
            Self::RadianPerSecond => "rad/s",
            Self::Newton => "N",
            Self::NewtonMetre => "N.m",
            Self::Pascal => "Pa",
            Self::SquareMetre => "m2",
            Self::MetrePerSecondSquared => "m/s2",
        }
    }
}
