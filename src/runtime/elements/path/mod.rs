//! The course of a fibre or a tendon between its anchors, over whatever lies in the way.

mod bend;
mod chain;
mod cylinder;
mod edge;
mod ellipsoid;
mod obstacle;
mod slide;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::law::Precision;
use super::loads::{Gradient, Loads};
use crate::runtime::bodies::{BodyId, Site};
use crate::runtime::geometry::{Frame, Vec3};
use crate::runtime::layout::{Drive, Input, Layout, reserve};
use bend::{Anchor, Bend};
pub use chain::MAX_LINKS;
pub use obstacle::{Obstacle, Shape, Shapes};
use slide::Slide;
pub use slide::{MAX_BEADS, MAX_SLIDE_BODIES};

/// All that decides where a path lies.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub shapes: &'a Shapes,
    pub drive: &'a Drive,
    pub poses: &'a [Frame],
    pub precision: Precision,
}

/// What lies between two neighbouring anchors. Obstacles are indices into the model's list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Span {
    Straight,
    /// The exact shortest path over one edge, cylinder or ellipsoid.
    Wrap(usize),
    /// The same over several cylinders and ellipsoids.
    Chain(Vec<usize>),
    /// A taut string of beads over any number of bones, cylinders and ellipsoids.
    Slide {
        obstacles: Vec<usize>,
        beads: usize,
    },
}

impl Span {
    fn most_legs(&self) -> usize {
        if let Self::Chain(obstacles) = self { obstacles.len() } else { 1 }
    }

    /// How many numbers the span keeps from one evaluation to the next. Zeros are a cold start.
    #[inline]
    fn warm_start_len(&self) -> usize {
        match self {
            Self::Straight | Self::Chain(_) => 0,
            Self::Wrap(_) => 1,
            Self::Slide { beads, .. } => 3 * beads,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Path {
    /// The two ends, with any via points between them: what each is fixed to, and its place there.
    pub points: Vec<(Site, Input)>,
    /// One fewer than the points.
    pub spans: Vec<Span>,
    warm: Range<usize>,
}

/// A path as it lies in one pose.
#[derive(Clone, Debug)]
pub struct Trace {
    pub length: f64,
    /// A polyline in the ground's frame.
    pub points: Vec<Vec3>,
}

impl Path {
    pub fn declare(layout: &mut Layout, points: &[(Site, Vec3)], spans: Vec<Span>) -> Self {
        let points = points.iter().map(|(site, point)| (*site, layout.point(point))).collect();
        Self { points, warm: reserve(&mut layout.warm, spans.iter().map(Span::warm_start_len).sum()), spans }
    }

    /// The ends of a span, in the ground's frame.
    #[inline(always)]
    fn ends(&self, span: usize, Scene { drive, poses, .. }: Scene) -> [Anchor; 2] {
        let place = |(site, point): (Site, Input)| Anchor {
            body: site.body,
            point: poses[site.pose].point(&drive.vector(point)),
        };
        [place(self.points[span]), place(self.points[span + 1])]
    }

    /// The path's length and course, from a state's warm starts or from a cold one.
    pub fn trace(&self, shapes: &Shapes, drive: &Drive, poses: &[Frame], warm: Option<&[f64]>) -> Trace {
        let scene = Scene { shapes, drive, poses, precision: Precision::Full };
        let mut warm = warm.map_or_else(|| vec![0.0; self.warm.end], <[f64]>::to_vec);
        let length = Route::default().measure(scene, self, &mut warm);
        let mut rest = &mut warm[self.warm.clone()];
        let mut points = vec![self.ends(0, scene)[0].point];
        for (index, span) in self.spans.iter().enumerate() {
            let (ends, warm) = (self.ends(index, scene), take(&mut rest, span.warm_start_len()));
            match span {
                Span::Straight => {}
                Span::Wrap(obstacle) => points.extend(shapes.obstacles[*obstacle].course(poses, &ends)),
                Span::Chain(obstacles) => {
                    points.extend(chain::course(&chain::links(shapes, poses, &ends, obstacles), poses))
                }
                Span::Slide { obstacles, .. } => points.extend(Slide { shapes, poses, ends, obstacles }.beads(warm)),
            }
            points.push(ends[1].point);
        }
        Trace { length, points }
    }
}

#[inline]
fn take<'a>(rest: &mut &'a mut [f64], count: usize) -> &'a mut [f64] {
    rest.split_off_mut(..count).expect("a state has a warm start for every path")
}

/// A span, or a link of a chain, as it was last measured.
#[derive(Clone, Debug)]
enum Leg {
    Exact { ends: [Anchor; 2], carrier: BodyId, bend: Bend },
    Beaded { length: f64, span: usize },
}

/// Scratch for one path at a time: measure it, then pull on it.
#[derive(Clone, Debug, Default)]
pub struct Route {
    legs: Vec<Leg>,
    gradient: Gradient,
    slide_gradient: Gradient,
}

impl Route {
    pub fn new<'a>(paths: impl Iterator<Item = &'a Path>, bodies: usize) -> Self {
        let spans = paths.map(|path| path.spans.iter().map(Span::most_legs).sum()).max().unwrap_or(0);
        let gradient = || Gradient::with_room_for(bodies);
        Self { legs: Vec::with_capacity(spans), gradient: gradient(), slide_gradient: gradient() }
    }

    /// The derivative of the last measured length. A slack fibre never needs it, and [`Self::pull`] does, just once.
    #[inline]
    pub fn differentiate(&mut self) -> &Gradient {
        for leg in &self.legs {
            if let Leg::Exact { ends, carrier, bend } = leg {
                bend.add_gradient(ends, *carrier, &mut self.gradient);
            }
        }
        &self.gradient
    }

    /// The path's length. Updates its warm start.
    #[inline]
    pub fn measure(&mut self, scene: Scene, path: &Path, warm: &mut [f64]) -> f64 {
        let (Scene { shapes, poses, .. }, mut warm) = (scene, &mut warm[path.warm.clone()]);
        self.legs.clear();
        self.gradient.clear();
        let mut total = 0.0;
        for (index, span) in path.spans.iter().enumerate() {
            let (ends, warm) = (path.ends(index, scene), take(&mut warm, span.warm_start_len()));
            let wrapped = match span {
                Span::Straight => None,
                Span::Wrap(obstacle) => {
                    let obstacle = &shapes.obstacles[*obstacle];
                    obstacle
                        .wrap_from((&mut warm[0], scene.precision), poses, &ends)
                        .map(|bend| (obstacle.site.body, bend))
                }
                Span::Chain(obstacles) => {
                    if let Some(length) = self.add_chain(scene, &ends, obstacles) {
                        total += length;
                        continue;
                    }
                    None
                }
                Span::Slide { obstacles, .. } => {
                    let slide = Slide { shapes, poses, ends, obstacles };
                    if let Some(length) = slide.tighten(warm, scene.precision, &mut self.gradient) {
                        self.legs.push(Leg::Beaded { length, span: index });
                        total += length;
                        continue;
                    }
                    None
                }
            };
            let (carrier, bend) = wrapped.unwrap_or_else(|| {
                let carrier = if ends[1].body == BodyId::GROUND { ends[1].body } else { ends[0].body };
                (carrier, Bend::straight(&ends[0].point, &ends[1].point))
            });
            total += bend.length;
            self.legs.push(Leg::Exact { ends, carrier, bend });
        }
        total
    }

    /// The chain's length; none if it touches nothing.
    #[inline(never)]
    fn add_chain(&mut self, scene: Scene, ends: &[Anchor; 2], obstacles: &[usize]) -> Option<f64> {
        let links = chain::links(scene.shapes, scene.poses, ends, obstacles);
        self.legs.extend(links.iter().map(|link| Leg::Exact {
            ends: link.ends,
            carrier: link.obstacle.site.body,
            bend: link.bend,
        }));
        links.iter().map(|link| link.bend.length).reduce(|sum, length| sum + length)
    }

    /// Applies a tension to the path just measured and differentiated. `spring` is the tension's slope with length.
    #[inline]
    pub fn pull(
        &mut self,
        scene: Scene,
        path: &Path,
        warm: &mut [f64],
        [tension, spring]: [f64; 2],
        loads: &mut Loads,
    ) {
        loads.pull(&self.gradient, tension);
        if loads.tangent.is_none() {
            return;
        }
        loads.stiffen_along(&self.gradient, spring);
        for leg in &self.legs {
            match *leg {
                Leg::Exact { ref ends, carrier, ref bend } => bend.stiffen(ends, carrier, tension, loads),
                Leg::Beaded { length, span } => {
                    let Span::Slide { obstacles, beads } = &path.spans[span] else {
                        unreachable!("only a slide has beads")
                    };
                    let first = path.warm.start + path.spans[..span].iter().map(Span::warm_start_len).sum::<usize>();
                    let slide =
                        Slide { shapes: scene.shapes, poses: scene.poses, ends: path.ends(span, scene), obstacles };
                    slide.stiffen(&warm[first..first + 3 * beads], length, tension, &mut self.slide_gradient, loads);
                }
            }
        }
    }
}
