//! Where the bodies are and how they move.

use super::joint::Stance;
use super::{Body, Mass, Part};
use crate::runtime::geometry::{Frame, Vec6};
use crate::runtime::layout::Drive;

#[derive(Clone, Debug)]
pub struct Kinematics {
    /// For each moving body.
    pub stances: Vec<Stance>,
    /// `ground_from_body` for each body. Then for each part, the pose in which what is on it lies.
    pub poses: Vec<Frame>,
    /// For each body.
    pub twists: Vec<Vec6>,
    pub masses: Vec<Mass>,
}

impl Kinematics {
    /// Room for these bodies and parts, which [`Self::update`] then places.
    pub fn new(bodies: &[Body], parts: &[Part]) -> Self {
        Self {
            stances: bodies[1..].iter().map(|body| body.joint.stance(&body.reference)).collect(),
            poses: vec![Frame::identity(); bodies.len() + parts.len()],
            twists: vec![Vec6::zeros(); bodies.len()],
            masses: vec![Mass::default(); bodies.len()],
        }
    }

    pub fn update(&mut self, bodies: &[Body], parts: &[Part], drive: &Drive, [coordinates, rates]: [&[f64]; 2]) {
        let motions = coordinates.as_chunks::<6>().0.iter().zip(rates.as_chunks::<6>().0);
        for (at, (stance, (coordinates, rates))) in (1..).zip(self.stances.iter_mut().zip(motions)) {
            *stance = bodies[at].joint.stance(&Vec6::from(*coordinates));
            (self.poses[at], self.twists[at]) = (stance.pose, stance.twists * Vec6::from(*rates));
        }
        self.masses.iter_mut().zip(bodies).for_each(|(mass, body)| *mass = body.mass);
        for (at, part) in (bodies.len()..).zip(parts) {
            self.poses[at] = self.poses[part.body.0];
            if let Some(displacement) = part.displacement(parts, drive) {
                self.poses[at] = self.poses[at] * displacement;
                self.masses[part.body.0] = part.shift_mass(&self.masses[part.body.0], &displacement);
            }
        }
    }
}
