//! The model file, key for key. Lengths are in `length_unit`, moduli in MPa and angles in degrees.

use indexmap::IndexMap;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use crate::geometry::{harmonics::Harmonics, sheet::Sheet};
use crate::runtime::elements::{DampingLaw, LigamentLaw};
use crate::runtime::{JointKind, Side};

/// A point or direction in the scan's coordinates.
pub type Point = [f64; 3];
/// Numbers keyed by a joint's coordinate names.
pub type ByCoordinate<T> = IndexMap<String, T>;

/// One of a key's fixed words, in any letter case.
fn any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(given: D) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(given)?.trim().to_lowercase().into_deserializer())
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelFile {
    pub format: u32,
    pub name: String,
    pub description: Option<String>,
    /// Whose anatomy it is, and on what terms. Each FMU carries it.
    pub credit: Option<String>,
    #[serde(deserialize_with = "any_case")]
    pub side: Side,
    pub length_unit: String,
    /// The default mode: true for a knee, false for a wrist.
    pub quasi_static: Option<bool>,
    pub joint: Joint,
    /// Further joints on the same proximal body, keyed by the prefix of their variables.
    #[serde(default)]
    pub further_joint: IndexMap<String, Joint>,
    pub body: IndexMap<String, Body>,
    #[serde(default)]
    pub surface: IndexMap<String, Surface>,
    #[serde(default)]
    pub contact: IndexMap<String, Contact>,
    #[serde(default)]
    pub wrap: IndexMap<String, Wrap>,
    #[serde(default)]
    pub ligament: IndexMap<String, Ligament>,
    #[serde(default)]
    pub tendon: IndexMap<String, Tendon>,
    #[serde(default)]
    pub restraint: IndexMap<String, Restraint>,
    #[serde(default)]
    pub measure: IndexMap<String, super::measures::Measure>,
    /// Start values in SI, by the names of the FMU's parameters.
    #[serde(default)]
    pub parameters: IndexMap<String, Named>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, in SI units")]
pub enum Named {
    Value(f64),
    Group(IndexMap<String, Named>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joint {
    #[serde(deserialize_with = "any_case")]
    pub kind: JointKind,
    pub proximal: String,
    pub distal: String,
    /// Coordinates that differ from the scanned pose.
    #[serde(default)]
    pub reference_pose: ByCoordinate<f64>,
    /// N·m·s/rad and N·s/m.
    #[serde(default)]
    pub damping: ByCoordinate<f64>,
    /// Beyond these a free coordinate counts as dislocated.
    #[serde(default)]
    pub range: ByCoordinate<[f64; 2]>,
}

impl Joint {
    pub fn new(kind: JointKind, [proximal, distal]: [String; 2]) -> Self {
        Self {
            kind,
            proximal,
            distal,
            reference_pose: IndexMap::new(),
            damping: IndexMap::new(),
            range: IndexMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Axes {
    pub origin: Point,
    pub anterior: Point,
    pub superior: Point,
}

/// A rotation vector about the body's origin, and that origin's travel, both along the scan's axes.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Displacement {
    pub rotation: Point,
    pub translation: Point,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    #[serde(default)]
    pub fixed: bool,
    /// The body that this one moves with.
    pub fused_to: Option<String>,
    /// Without it: at the centroid of the body's closed surface, parallel to the proximal frame.
    pub frame: Option<Axes>,
    /// How the body moves from the scan to its reference pose.
    pub neutral: Option<Displacement>,
    /// kg. Or give `density`, g/cm³, to take mass and inertia from the body's first closed surface.
    pub mass: Option<f64>,
    pub density: Option<f64>,
    pub centre_of_mass: Option<Point>,
    /// xx, yy, zz, xy, xz, yz about the centre of mass in the body's frame, kg·m².
    pub inertia: Option<[f64; 6]>,
    /// Viscous drag on a body that no joint names: N·m·s/rad, then N·s/m.
    pub damping: Option<[f64; 2]>,
}

/// A number, or `"measured"` from the bone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number or \"measured\"")]
pub enum Thickness {
    Uniform(f64),
    Keyword(String),
}

/// One of `mesh`, `sheet`, `harmonics`, `loft`, `sphere`, `ellipsoid`, `cylinder`, `torus` and `plane`
/// gives the shape. A surface that no contact or path uses is only drawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    pub body: String,
    pub mesh: Option<String>,
    pub sheet: Option<Sheet>,
    pub harmonics: Option<Harmonics>,
    /// The points of each cross-section.
    pub loft: Option<Vec<Vec<Point>>>,
    pub sphere: Option<Sphere>,
    pub ellipsoid: Option<Ellipsoid>,
    pub cylinder: Option<Cylinder>,
    pub torus: Option<Torus>,
    pub plane: Option<Plane>,
    pub bone: Option<String>,
    pub thickness: Option<Thickness>,
    /// The least and the most that a measured thickness may be.
    pub thickness_range: Option<[f64; 2]>,
    /// Moves the surface outwards, to put cartilage on a bone.
    pub offset: Option<f64>,
    pub modulus: Option<f64>,
    pub poisson: Option<f64>,
    pub spacing: Option<f64>,
    pub field_spacing: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sphere {
    pub centre: Point,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ellipsoid {
    pub centre: Point,
    pub radii: [f64; 3],
    /// The directions of the first two radii; the scan's x and y without it.
    pub axes: Option<[Point; 2]>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cylinder {
    pub centre: Point,
    pub axis: Point,
    pub radius: f64,
    /// A surface needs it. A wrap without it is endless.
    pub length: Option<f64>,
    /// For a wrap: the direction from the axis to the side that paths keep to.
    pub side: Option<Point>,
}

/// A strip of a torus: a condyle, or the dish that it runs in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Torus {
    pub centre: Point,
    pub axis: Point,
    /// The direction from the centre that `arc` counts from.
    pub towards: Point,
    /// Of the strip's middle line about the axis, and of its section across that line.
    pub radii: [f64; 2],
    /// The first and the last angle about the axis.
    pub arc: [f64; 2],
    pub width: f64,
    /// Whether it faces the axis.
    #[serde(default)]
    pub hollow: bool,
}

/// A disc.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plane {
    pub centre: Point,
    pub normal: Point,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ContactLaw {
    #[default]
    Linear,
    Logarithmic,
    Lumped,
}

/// Fischli's equation 3.1, with depth in mm: 200 N, 1.3, 2 N·s/mm and 2 in his thesis.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lumped {
    pub stiffness: f64,
    pub exponent: f64,
    pub damping: f64,
    pub damping_exponent: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contact {
    /// The first becomes a distance field and the second is sampled.
    pub surfaces: [String; 2],
    pub modulus: Option<f64>,
    pub poisson: Option<f64>,
    #[serde(default, deserialize_with = "any_case")]
    pub law: ContactLaw,
    pub lumped: Option<Lumped>,
    /// s/m.
    pub damping: Option<f64>,
    /// Coulomb's coefficient.
    pub friction: Option<f64>,
    /// Archard's factor for the second surface, mm³/(N·m).
    pub wear: Option<f64>,
    /// Knots of the cross-shear ratio, and of what `wear` is multiplied by there.
    pub cross_shear: Option<Vec<[f64; 2]>>,
    /// Makes this contact's cartilage from the gap between two bare bones.
    pub cartilage: Option<super::cartilage::Cartilage>,
    /// The bone whose gap shapes that cartilage, if not the first: the one whose place the first is to take.
    pub mould: Option<String>,
}

/// One of `edge`, `cylinder`, `ellipsoid` and `sphere` gives the shape.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wrap {
    pub body: String,
    /// Three points of a bony edge.
    pub edge: Option<[Point; 3]>,
    pub cylinder: Option<Cylinder>,
    pub ellipsoid: Option<Ellipsoid>,
    pub sphere: Option<Sphere>,
    /// The direction from an ellipsoid's or a sphere's centre to the side that paths keep to.
    pub side: Option<Point>,
}

/// Wraps or surfaces by name: one list for every span of a path, or a list for each span.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a list of names, or one such list for each span")]
pub enum Wraps {
    Everywhere(Vec<String>),
    BySpan(Vec<Vec<String>>),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ligament {
    /// The body of each point of a fibre: two, or more with via points.
    pub bodies: Vec<String>,
    #[serde(default)]
    pub fibres: Vec<Vec<Point>>,
    /// A table of insertions, from which `fibres` is filled as the file is read.
    pub table: Option<String>,
    /// The name of this ligament's rows in the table, if not its own.
    pub rows: Option<String>,
    /// Ligaments with the same word here also get variables under that name, as one.
    pub bundle: Option<String>,
    pub wraps: Option<Wraps>,
    /// N per unit strain, for the bundle.
    pub stiffness: f64,
    pub reference_strain: Option<f64>,
    pub slack_length: Option<Vec<f64>>,
    #[serde(default, deserialize_with = "any_case")]
    pub law: LigamentLaw,
    pub toe_strain: Option<f64>,
    /// In place of the law: knots of strain, force over `stiffness`, and its slope.
    pub curve: Option<Vec<[f64; 3]>>,
    /// s.
    pub damping: Option<f64>,
    #[serde(default, deserialize_with = "any_case")]
    pub damping_law: DampingLaw,
    pub relaxation: Option<Vec<Relaxation>>,
}

/// After a sudden stretch, this share of the tension fades with this time constant, s.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relaxation {
    pub share: f64,
    pub time: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tendon {
    pub bodies: Vec<String>,
    pub points: Vec<Point>,
    pub wraps: Option<Wraps>,
}

/// In the file's length unit and N, or in degrees and N·m.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restraint {
    pub coordinate: String,
    #[serde(default)]
    pub centre: f64,
    #[serde(default)]
    pub gap: f64,
    pub stiffness: EachWay,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, or two for the negative and the positive direction")]
pub enum EachWay {
    Both(f64),
    Each([f64; 2]),
}
