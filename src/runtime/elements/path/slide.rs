//! A fibre that slides over bones of any shape, as a taut string of evenly spaced beads.
//!
//! With n links dᵢ, the beads minimise E = ½ n Σ|dᵢ|² + ½ n κ Σ depth², and the length is √(2E).
//! That is exact for a straight string, and its gradient is continuous as beads touch and lift off.
//! A bead sinks by 1/κ of the string's kink there: about 0.1 mm on a carpal bone. Beads that touch
//! nothing lie on straight lines, so only those that touch enter the equations.

use arrayvec::ArrayVec;
use nalgebra::Matrix3x6;

use super::bend::Anchor;
use super::obstacle::Shapes;
use crate::runtime::bodies::BodyId;
use crate::runtime::elements::Precision;
use crate::runtime::elements::loads::{Gradient, Loads};
use crate::runtime::geometry::spatial::{line, point_stiffness};
use crate::runtime::geometry::{Frame, Mat3, Vec3};

/// The most beads in a span.
pub const MAX_BEADS: usize = 24;
/// The most bodies that a sliding span joins or runs over.
pub const MAX_SLIDE_BODIES: usize = 6;

/// κ: how much harder an obstacle is than a link.
const HARDNESS: f64 = 8.0;
/// The beads have settled when none would move further than this, m.
const SETTLED: f64 = 2e-10;
/// Where speed counts, a move of less than this is the last, and is taken to first order.
const NEARLY_SETTLED: f64 = 1e-6;
const MAX_ITERATIONS: usize = 60;

type Beads = ArrayVec<Vec3, MAX_BEADS>;

/// A bead inside one obstacle, with the derivatives of ½ κ depth².
struct Touch {
    bead: usize,
    body: BodyId,
    slope: Vec3,
    /// The second derivative: its part along the normal, and that from the obstacle's curvature.
    normal: Mat3,
    curved: Mat3,
}

/// The string in one position. Energies here leave out the factor n.
struct Lie {
    beads: Beads,
    touches: ArrayVec<Touch, { 2 * MAX_BEADS }>,
    energy: f64,
}

impl Lie {
    #[inline(always)]
    fn new() -> Self {
        Self { beads: Beads::new(), touches: ArrayVec::new(), energy: 0.0 }
    }
}

/// A touching bead in the block-tridiagonal system.
struct Node {
    bead: usize,
    /// The stiffness of the straight run back to the previous node, or to the first end.
    link: f64,
    /// The inverse of this node's pivot.
    compliance: Mat3,
    slope: Vec3,
}

type Nodes = ArrayVec<Node, MAX_BEADS>;

/// A sliding span in one pose. `ends` are in the ground's frame.
pub struct Slide<'a> {
    pub shapes: &'a Shapes,
    pub poses: &'a [Frame],
    pub ends: [Anchor; 2],
    pub obstacles: &'a [usize],
}

impl Slide<'_> {
    /// The beads' positions. A warm start holds their offsets from the straight line.
    pub fn beads(&self, warm: &[f64]) -> Beads {
        let count = warm.len() / 3;
        warm.chunks(3)
            .enumerate()
            .map(|(bead, offset)| self.on_chord(bead, count) + Vec3::from_column_slice(offset))
            .collect()
    }

    fn on_chord(&self, bead: usize, count: usize) -> Vec3 {
        self.ends[0].point.lerp(&self.ends[1].point, (bead + 1) as f64 / (count + 1) as f64)
    }

    /// Pulls the string taut and adds its length's gradient. Returns none if it touches nothing.
    pub fn tighten(&self, warm: &mut [f64], precision: Precision, gradient: &mut Gradient) -> Option<f64> {
        // These are large, so they are filled where they stand.
        let (mut lie, mut trial) = (&mut Lie::new(), &mut Lie::new());
        lie.beads = self.beads(warm);
        self.feel(lie);
        if lie.touches.is_empty() && warm.iter().all(|&offset| offset == 0.0) {
            return None;
        }
        for _ in 0..MAX_ITERATIONS {
            let goal = self.newton_goal(lie);
            let distance = goal.iter().zip(&lie.beads).map(|(goal, bead)| (goal - bead).amax()).fold(0.0, f64::max);
            if precision == Precision::Quick && distance < NEARLY_SETTLED {
                for touch in &mut lie.touches {
                    touch.slope += (touch.normal + touch.curved) * (goal[touch.bead] - lie.beads[touch.bead]);
                }
                lie.beads = goal;
                break;
            }
            if distance < SETTLED || !self.descend(lie, &goal, distance, trial) {
                break;
            }
            std::mem::swap(&mut lie, &mut trial);
        }
        if lie.touches.is_empty() {
            warm.fill(0.0);
            return None;
        }
        let count = lie.beads.len();
        for (bead, offset) in warm.chunks_mut(3).enumerate() {
            offset.copy_from_slice((lie.beads[bead] - self.on_chord(bead, count)).as_slice());
        }
        let length = (2.0 * (count + 1) as f64 * lie.energy).sqrt();
        self.add_gradient(lie, length, gradient);
        Some(length)
    }

    /// Moves towards `goal` as far as lowers the energy. Returns whether that was possible.
    fn descend(&self, lie: &Lie, goal: &Beads, distance: f64, trial: &mut Lie) -> bool {
        let mut fraction = (2e-3 / distance).min(1.0);
        while fraction * distance >= 0.5 * SETTLED {
            trial.beads.clear();
            trial.beads.extend(lie.beads.iter().zip(goal).map(|(bead, goal)| bead.lerp(goal, fraction)));
            self.feel(trial);
            if trial.energy <= lie.energy * (1.0 + 1e-13) {
                return true;
            }
            fraction *= 0.3;
        }
        false
    }

    /// Finds which beads touch, and the string's energy.
    fn feel(&self, lie: &mut Lie) {
        lie.touches.clear();
        let joints = std::iter::once(&self.ends[0].point).chain(&lie.beads);
        let links = joints.zip(lie.beads.iter().chain([&self.ends[1].point]));
        lie.energy = links.map(|(from, to)| 0.5 * (to - from).norm_squared()).sum();
        for obstacle in self.obstacles.iter().map(|&index| &self.shapes.obstacles[index]) {
            let pose = obstacle.pose(self.poses);
            for (bead, point) in lie.beads.iter().enumerate() {
                let local = pose.local_point(point);
                if !obstacle.shape.encloses(self.shapes, &local) || lie.touches.is_full() {
                    continue;
                }
                let probe = obstacle.shape.probe(self.shapes, &local);
                let (outward, pressure) = (pose.rotation * probe.gradient, HARDNESS * probe.value);
                lie.energy += 0.5 * pressure * probe.value;
                lie.touches.push(Touch {
                    bead,
                    body: obstacle.site.body,
                    slope: pressure * outward,
                    normal: (HARDNESS * outward) * outward.transpose(),
                    curved: (pressure * pose.rotation) * probe.hessian * pose.rotation.transpose(),
                });
            }
        }
    }

    /// Eliminates the touching beads in order. Where the string is unstable on its obstacles, their
    /// curvature is left out, which still gives a way downhill.
    fn factor(lie: &Lie, nodes: &mut Nodes) {
        if ![1.0, 0.0].into_iter().any(|curvature| Self::eliminate(lie, curvature, nodes)) {
            nodes.clear();
        }
    }

    fn eliminate(lie: &Lie, curvature: f64, nodes: &mut Nodes) -> bool {
        nodes.clear();
        let touching = lie.touches.iter().fold(0u32, |mask, touch| mask | 1 << touch.bead) | 1 << lie.beads.len();
        for bead in (0..lie.beads.len()).filter(|bead| touching >> bead & 1 == 1) {
            let link = 1.0 / nodes.last().map_or(bead + 1, |last| bead - last.bead) as f64;
            let onward = 1.0 / f64::from((touching >> (bead + 1)).trailing_zeros() + 1);
            let (mut pivot, mut slope) = (Mat3::from_diagonal_element(link + onward), Vec3::zeros());
            for touch in lie.touches.iter().filter(|touch| touch.bead == bead) {
                pivot += touch.normal + curvature * touch.curved;
                slope += touch.slope;
            }
            if let Some(last) = nodes.last() {
                pivot -= link * link * last.compliance;
            }
            let Some(compliance) = pivot.try_inverse() else { return false };
            let definite = pivot.m11 > 0.0 && pivot.m11 * pivot.m22 > pivot.m12 * pivot.m21 && compliance.m33 > 0.0;
            if !definite {
                return false;
            }
            nodes.push(Node { bead, link, compliance, slope });
        }
        true
    }

    /// Where one step of Newton's method would put the beads.
    fn newton_goal(&self, lie: &Lie) -> Beads {
        let (nodes, count) = (&mut Nodes::new(), lie.beads.len());
        Self::factor(lie, nodes);
        let place = |node: Option<&Node>, end: usize| node.map_or(self.ends[end].point, |node| lie.beads[node.bead]);
        let onward = |at: usize| nodes.get(at + 1).map_or(1.0 / (count - nodes[at].bead) as f64, |next| next.link);

        let mut moves = Beads::new();
        for (at, node) in nodes.iter().enumerate() {
            let (here, behind) = (lie.beads[node.bead], place(nodes[..at].last(), 0));
            let passed_on = moves.last().copied().unwrap_or_default();
            let force = node.link * (behind - here + passed_on) + onward(at) * (place(nodes.get(at + 1), 1) - here);
            moves.push(node.compliance * (force - node.slope));
        }
        for at in (1..nodes.len()).rev() {
            let passed_back = nodes[at - 1].compliance * moves[at] * nodes[at].link;
            moves[at - 1] += passed_back;
        }

        let corners = nodes.iter().zip(&moves).map(|(node, shift)| (node.bead, lie.beads[node.bead] + shift));
        let (mut goal, mut behind) = (Beads::new(), self.ends[0].point);
        for (bead, corner) in corners.chain([(count, self.ends[1].point)]) {
            let links = bead + 1 - goal.len();
            let run = (1..=links).map(|link| behind.lerp(&corner, link as f64 / links as f64));
            goal.extend(run.take(goal.remaining_capacity().min(count - goal.len())));
            behind = corner;
        }
        goal
    }

    /// The energy's derivative with each end's position: the link there.
    fn end_slopes(&self, lie: &Lie) -> [Vec3; 2] {
        [self.ends[0].point - lie.beads[0], self.ends[1].point - lie.beads[lie.beads.len() - 1]]
    }

    fn add_gradient(&self, lie: &Lie, length: f64, gradient: &mut Gradient) {
        let scale = (lie.beads.len() + 1) as f64 / length;
        for (end, slope) in self.ends.iter().zip(self.end_slopes(lie)) {
            gradient.add(end.body, line(&end.point, &(scale * slope)));
        }
        for touch in &lie.touches {
            gradient.add(touch.body, line(&lie.beads[touch.bead], &(-scale * touch.slope)));
        }
    }

    /// Adds the stiffness that a constant tension has because the settled string changes course.
    pub fn stiffen(&self, warm: &[f64], length: f64, tension: f64, gradient: &mut Gradient, loads: &mut Loads) {
        let (lie, nodes) = (&mut Lie::new(), &mut Nodes::new());
        lie.beads = self.beads(warm);
        self.feel(lie);
        Self::factor(lie, nodes);
        let count = lie.beads.len();
        let (Some(first), Some(last)) = (nodes.first(), nodes.last()) else { return };
        gradient.clear();
        self.add_gradient(lie, length, gradient);
        loads.stiffen_along(gradient, -tension / length);

        // With the touching beads held in the ground.
        let scale = tension * (count + 1) as f64 / length;
        let end_links = [first.link, 1.0 / (count - last.bead) as f64];
        for ((end, slope), link) in self.ends.iter().zip(self.end_slopes(lie)).zip(end_links) {
            loads.stiffen(
                end.body,
                end.body,
                scale,
                &point_stiffness(&end.point, &-slope, &Mat3::from_diagonal_element(link)),
            );
        }
        for touch in lie.touches.iter().filter(|touch| touch.body != BodyId::GROUND) {
            let (point, force) = (lie.beads[touch.bead], -scale * touch.slope);
            let stiffness = point_stiffness(&point, &force, &(scale * (touch.normal + touch.curved)));
            loads.stiffen_pair(BodyId::GROUND, touch.body, &line(&point, &force), &stiffness);
        }

        // Less what the beads give by sliding: the Schur complement, node by node.
        let mut couplings = Couplings::default();
        for (at, node) in nodes.iter().enumerate() {
            for (end, _) in [0, nodes.len() - 1].into_iter().enumerate().filter(|&(_, node)| node == at) {
                let link = Mat3::from_diagonal_element(end_links[end]);
                couplings.add(self.ends[end].body, &self.ends[end].point, &link, &Vec3::zeros());
            }
            for touch in lie.touches.iter().filter(|touch| touch.bead == node.bead) {
                couplings.add(touch.body, &lie.beads[node.bead], &(touch.normal + touch.curved), &touch.slope);
            }
            couplings.eliminate(node, nodes.get(at + 1).map_or(0.0, |next| next.link), scale, loads);
        }
    }
}

/// How the force on the node being eliminated changes with each moving body's twist.
#[derive(Default)]
struct Couplings(ArrayVec<(BodyId, Matrix3x6<f64>), MAX_SLIDE_BODIES>);

impl Couplings {
    /// A spring of `stiffness` at a body's `point`, whose `slope` turns with the body.
    fn add(&mut self, body: BodyId, point: &Vec3, stiffness: &Mat3, slope: &Vec3) {
        if body == BodyId::GROUND {
            return;
        }
        let mut coupling = Matrix3x6::zeros();
        coupling.fixed_columns_mut::<3>(0).copy_from(stiffness);
        coupling.fixed_columns_mut::<3>(3).copy_from(&(slope.cross_matrix() - stiffness * point.cross_matrix()));
        match self.0.iter_mut().find(|(known, _)| *known == body) {
            Some((_, sum)) => *sum += coupling,
            None => self.0.push((body, coupling)),
        }
    }

    fn eliminate(&mut self, node: &Node, onward_link: f64, scale: f64, loads: &mut Loads) {
        let moves: ArrayVec<_, MAX_SLIDE_BODIES> =
            self.0.iter().map(|(_, coupling)| node.compliance * coupling).collect();
        for (row, coupling) in &self.0 {
            let coupling = coupling.transpose();
            for ((column, _), moved) in self.0.iter().zip(&moves) {
                loads.stiffen(*row, *column, -scale, &(coupling * moved));
            }
        }
        self.0.iter_mut().zip(&moves).for_each(|((_, coupling), moved)| *coupling = onward_link * moved);
    }
}
