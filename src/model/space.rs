//! From the scan's coordinates to the proximal frame of a right limb, in metres.
//!
//! Every model is compiled as a right limb and mirrored last, so the two sides match exactly.

use anyhow::Result;

use super::Source;
use super::place::{Place, suggestion};
use super::schema::{Axes, Cylinder, Ellipsoid, Point};
use crate::geometry::{Frame, Mat3, Vec3, perpendiculars};
use crate::runtime::Side;

const UNITS: [(&str, f64); 4] = [("mm", 1e-3), ("cm", 1e-2), ("m", 1.0), ("in", 0.0254)];
/// How far from a right angle two axes may be before one of them is taken for a mistake, degrees.
const MAX_SKEW: f64 = 45.0;

#[derive(Clone, Copy)]
pub struct Space {
    /// The file's length unit, m.
    pub unit: f64,
    /// With the scan in metres. It is a reflection for a left limb.
    pub ground_from_scan: Frame,
}

/// The reflection that swaps a body's left and right.
pub fn reflection() -> Frame {
    Frame { rotation: Mat3::from_diagonal(&Vec3::new(1.0, 1.0, -1.0)), origin: Vec3::zeros() }
}

impl Source {
    /// The file's length unit, m.
    pub fn unit(&self) -> Result<f64> {
        let name = &self.file.length_unit;
        let unknown = || format!("unknown unit `{name}`{}", suggestion(name, UNITS.map(|unit| unit.0)));
        let unit = Self::unit_named(name).ok_or_else(|| Place::root(self).key("length_unit").error(unknown()))?;
        Ok(unit * self.scale)
    }

    pub fn unit_named(name: &str) -> Option<f64> {
        UNITS.iter().find(|unit| unit.0.eq_ignore_ascii_case(name.trim())).map(|unit| unit.1)
    }

    /// The end of a message about a length in metres that should be some centimetres.
    pub(super) fn unit_hint(&self, length: f64) -> String {
        let (given, number) = (&self.file.length_unit, length / self.unit().unwrap_or(1.0));
        match UNITS.iter().find(|(name, unit)| name != given && (0.01..0.6).contains(&(number * unit))) {
            Some((likely, _)) => format!("; is length_unit = \"{given}\" meant to be \"{likely}\"?"),
            None => format!("; check length_unit = \"{given}\""),
        }
    }
}

impl Space {
    pub fn of(source: &Source) -> Result<Self> {
        let file = &source.file;
        let proximal =
            Place::root(source).key("joint").key("proximal").find("body", &file.joint.proximal, &file.body)?;
        let place = Place::of(source, "body", &file.joint.proximal);
        let axes = file.body[proximal].frame.ok_or_else(|| place.error("the proximal body needs a `frame`"))?;
        let scan = Self { unit: source.unit()?, ground_from_scan: Frame::identity() };
        let own_side = scan.frame(&axes, &place)?.inverse();
        Ok(Self { ground_from_scan: if file.side == Side::Left { reflection() * own_side } else { own_side }, ..scan })
    }

    pub fn point(&self, point: &Point) -> Vec3 {
        self.ground_from_scan.point(&(Vec3::from(*point) * self.unit))
    }

    pub fn vector(&self, vector: &Point) -> Vec3 {
        self.ground_from_scan.rotation * Vec3::from(*vector)
    }

    pub fn direction(&self, vector: &Point, place: &Place) -> Result<Vec3> {
        self.vector(vector).try_normalize(1e-12).ok_or_else(|| place.error("a direction cannot be zero"))
    }

    /// The rotation of a rotation vector in degrees.
    pub fn rotation(&self, degrees: &Point) -> Mat3 {
        let vector = self.vector(degrees).map(f64::to_radians) * self.ground_from_scan.rotation.determinant();
        nalgebra::Rotation3::new(vector).into_inner()
    }

    /// A body's frame. `superior` is kept, and `anterior` is made square to it.
    pub fn frame(&self, axes: &Axes, body: &Place) -> Result<Frame> {
        let place = body.key("frame");
        let y = self.direction(&axes.superior, &place.key("superior"))?;
        let x = square_to(&self.direction(&axes.anterior, &place.key("anterior"))?, &y, &place)?;
        Ok(Frame { rotation: Mat3::from_columns(&[x, y, x.cross(&y)]), origin: self.point(&axes.origin) })
    }

    /// A frame with z along `axis`.
    pub fn axial_frame(&self, centre: &Point, axis: &Point, place: &Place) -> Result<Frame> {
        Ok(frame_about(self.point(centre), &self.direction(axis, place)?))
    }

    /// The same with x towards `side`, which comes with its key in `shape`.
    pub fn sided_frame(
        &self,
        centre: &Point,
        axis: &Point,
        (side, key): (&Point, &str),
        shape: &Place,
    ) -> Result<Frame> {
        let (z, place) = (self.direction(axis, &shape.key("axis"))?, shape.key(key));
        let x = square_to(&self.direction(side, &place)?, &z, &place)?;
        Ok(Frame { rotation: Mat3::from_columns(&[x, z.cross(&x), z]), origin: self.point(centre) })
    }

    /// A frame with z along the axis and x towards `side`, and the radius.
    pub fn cylinder(&self, cylinder: &Cylinder, owner: &Place) -> Result<(Frame, f64)> {
        let place = owner.key("cylinder");
        let frame = match &cylinder.side {
            Some(side) => self.sided_frame(&cylinder.centre, &cylinder.axis, (side, "side"), &place)?,
            None => self.axial_frame(&cylinder.centre, &cylinder.axis, &place.key("axis"))?,
        };
        Ok((frame, place.positive("radius", cylinder.radius)? * self.unit))
    }

    /// The frame of the radii, and the radii.
    pub fn ellipsoid(&self, ellipsoid: &Ellipsoid, owner: &Place) -> Result<(Frame, Vec3)> {
        let place = owner.key("ellipsoid");
        let radii = Vec3::from(ellipsoid.radii);
        place.positive("radii", radii.min())?;
        let (place, [first, second]) =
            (place.key("axes"), ellipsoid.axes.unwrap_or([Vec3::x(), Vec3::y()].map(Into::into)));
        let x = self.direction(&first, &place)?;
        let y = square_to(&self.direction(&second, &place)?, &x, &place)?;
        let rotation = Mat3::from_columns(&[x, y, x.cross(&y)]);
        Ok((Frame { rotation, origin: self.point(&ellipsoid.centre) }, radii * self.unit))
    }
}

/// A frame with z along the unit vector `axis`.
pub fn frame_about(origin: Vec3, axis: &Vec3) -> Frame {
    let [x, y] = perpendiculars(axis);
    Frame { rotation: Mat3::from_columns(&[x, y, *axis]), origin }
}

fn square_to(direction: &Vec3, kept: &Vec3, place: &Place) -> Result<Vec3> {
    let angle = direction.angle(kept).to_degrees();
    let message = format_args!("the two directions should be at a right angle, but are {angle:.0}° apart");
    place.require((angle - 90.0).abs() <= MAX_SKEW + 1e-6, message)?;
    Ok((direction - kept * direction.dot(kept)).normalize())
}
