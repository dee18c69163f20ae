//! Ligaments and tendons, and the obstacles that they wrap.

use anyhow::Result;

use super::draft::{Draft, FieldKind};
use super::place::{Place, suggestion};
use super::schema::{self, Point, Wraps};
use super::space::frame_about;
use super::surfaces::millimetres;
use crate::geometry::{Frame, Vec3};
use crate::runtime::Site;
use crate::runtime::elements::{
    Bundle, Curve, Ligament, MAX_BEADS, MAX_LINKS, MAX_SLIDE_BODIES, MAX_TERMS, Obstacle, Path, Shape, Span, Tendon,
};

/// From Blankevoort and Huiskes (1991).
const TOE_STRAIN: f64 = 0.03;
/// s.
const DAMPING: f64 = 0.003;
/// A path outside these lengths has the wrong unit, m.
const LENGTHS: std::ops::Range<f64> = 0.5e-3..2.0;
/// Along a path that slides over surfaces, m.
const BEAD_SPACING: f64 = 2.5e-3;
/// How far from a surface a sliding path needs its field, m.
const SLIDE_BAND: f64 = 3e-3;
const MAX_FIBRES: usize = 10_000;
const MAX_KNOTS: usize = 1000;

/// A point of a path, in the frame of its site's body.
type Anchor = (Site, Vec3);

/// Each term's share and time.
fn relaxation(terms: &[schema::Relaxation], place: &Place) -> Result<Vec<[f64; 2]>> {
    place.require(terms.len() <= MAX_TERMS, format_args!("has {} terms, and the limit is {MAX_TERMS}", terms.len()))?;
    let term = |(number, term): (u32, &schema::Relaxation)| {
        let place = place.key(&number.to_string());
        Ok([place.not_negative("share", term.share)?, place.positive("time", term.time)?])
    };
    let terms = (1..).zip(terms).map(term).collect::<Result<Vec<_>>>()?;
    // Rounded, as 0.7 + 0.2 + 0.1 falls just short of 1.
    let sum = (1e12 * terms.iter().map(|[share, _]| share).sum::<f64>()).round() / 1e12;
    let message = format_args!("the shares sum to {sum}, and must sum to less than 1; 15 % is 0.15");
    place.require(sum < 1.0, message).map(|()| terms)
}

fn curve(given: &schema::Ligament, place: &Place) -> Result<Option<Curve>> {
    let Some(knots) = &given.curve else { return Ok(None) };
    place.require(knots.len() <= MAX_KNOTS, format_args!("has {} knots, and the limit is {MAX_KNOTS}", knots.len()))?;
    let in_order = knots.first().is_some_and(|first| first[0] == 0.0) && knots.is_sorted_by_key(|knot| knot[0]);
    place.require(in_order, "its strains must start at 0, and never fall")?;
    place.require(
        given.relaxation.as_ref().is_none_or(Vec::is_empty),
        "a ligament with a curve cannot have `relaxation`",
    )?;
    Ok(Some(Curve(knots.clone())))
}

/// The circle through three points: its frame, and its radius.
fn circle([a, b, c]: [Vec3; 3]) -> Option<(Frame, f64)> {
    let (u, v) = (b - a, c - a);
    let normal = u.cross(&v);
    let axis = normal.try_normalize(1e-6 * u.norm() * v.norm())?;
    let to_centre = (u.norm_squared() * v - v.norm_squared() * u).cross(&normal) / (2.0 * normal.norm_squared());
    Some((frame_about(a + to_centre, &axis), to_centre.norm()))
}

impl Draft<'_> {
    /// Ligaments get their lengths once the fields exist.
    pub(super) fn add_wraps_and_ligaments(&mut self) -> Result<()> {
        let (source, file) = (self.source, &self.source.file);
        let fibres: usize = file.ligament.values().map(|ligament| ligament.fibres.len()).sum();
        let too_many = format_args!("there are {fibres} fibres, and the limit is {MAX_FIBRES}");
        Place::root(source).key("ligament").require(fibres <= MAX_FIBRES, too_many)?;
        for (name, given) in &file.wrap {
            let obstacle = self.wrap(name, given, &Place::of(source, "wrap", name))?;
            self.model.shapes.obstacles.push(obstacle);
        }
        file.ligament
            .iter()
            .try_for_each(|(name, given)| self.add_ligament(name, given, &Place::of(source, "ligament", name)))
    }

    pub(super) fn add_tendons(&mut self) -> Result<()> {
        for (name, given) in &self.source.file.tendon {
            let place = Place::of(self.source, "tendon", name);
            let (points, spans) = self.path(&given.bodies, &given.points, given.wraps.as_ref(), &place, "points")?;
            self.model.add(|layout| {
                let path = Path::declare(layout, &points, spans);
                Tendon::declare(layout, name, path)
            });
        }
        Ok(())
    }

    fn wrap(&self, name: &str, given: &schema::Wrap, place: &Place) -> Result<Obstacle> {
        place.require(!self.source.file.surface.contains_key(name), "a surface has this name too; rename one")?;
        place.one_of(&[
            ("edge", given.edge.is_some()),
            ("cylinder", given.cylinder.is_some()),
            ("ellipsoid", given.ellipsoid.is_some()),
            ("sphere", given.sphere.is_some()),
        ])?;
        let (space, mount) = (&self.space, self.mount(&given.body, &place.key("body"))?);
        let is_round = given.ellipsoid.is_some() || given.sphere.is_some();
        place
            .key("side")
            .require(is_round || given.side.is_none(), "is for an ellipsoid or a sphere; a cylinder has its own")?;
        let side = given.side.map(|side| space.direction(&side, &place.key("side"))).transpose()?;
        let (frame, shape) = if let Some(points) = &given.edge {
            let in_line = || place.key("edge").error("the three points are in line, so no circle passes through them");
            let (frame, radius) = circle(points.map(|point| space.point(&point))).ok_or_else(in_line)?;
            (frame, Shape::Edge { radius })
        } else if let Some(cylinder) = &given.cylinder {
            let (frame, radius) = space.cylinder(cylinder, place)?;
            let half_length = 0.5
                * space.unit
                * place.key("cylinder").positive("length", cylinder.length.unwrap_or(f64::INFINITY))?;
            (frame, Shape::Cylinder { radius, half_length, one_sided: cylinder.side.is_some() })
        } else if let Some(ellipsoid) = &given.ellipsoid {
            let (frame, radii) = space.ellipsoid(ellipsoid, place)?;
            (frame, Shape::Ellipsoid { radii, side: side.map(|side| frame.rotation.tr_mul(&side)) })
        } else {
            let sphere = given.sphere.expect("a wrap has one shape");
            let radius = place.key("sphere").positive("radius", sphere.radius)? * space.unit;
            (Frame::at(space.point(&sphere.centre)), Shape::Ellipsoid { radii: Vec3::repeat(radius), side })
        };
        Ok(Obstacle {
            name: name.to_owned(),
            site: mount.site,
            body_from_obstacle: mount.body_from_scanned * frame,
            shape,
        })
    }

    /// The index of the obstacle that a path names: a wrap, or a surface, which is added on first use.
    fn obstacle(&mut self, name: &str, place: &Place) -> Result<usize> {
        if let Some(known) = self.model.shapes.obstacles.iter().position(|obstacle| obstacle.name == name) {
            return Ok(known);
        }
        let file = &self.source.file;
        let Some(surface) = file.surface.get_index_of(name) else {
            let suggestion = suggestion(name, file.wrap.keys().chain(file.surface.keys()));
            return Err(place.error(format!("there is no wrap or surface `{name}`{suggestion}")));
        };
        let shape = Shape::Surface { field: self.plan_field(surface, FieldKind::Distance, SLIDE_BAND) };
        let (site, obstacles) = (self.mount_of(surface).site, &mut self.model.shapes.obstacles);
        obstacles.push(Obstacle { name: name.to_owned(), site, body_from_obstacle: Frame::identity(), shape });
        Ok(obstacles.len() - 1)
    }

    fn add_ligament(&mut self, name: &str, given: &schema::Ligament, place: &Place) -> Result<()> {
        place.key("fibres").require(!given.fibres.is_empty(), "a ligament needs at least one fibre, or a `table`")?;
        place.one_of(&[
            ("reference_strain", given.reference_strain.is_some()),
            ("slack_length", given.slack_length.is_some()),
        ])?;
        let reference_strain = given.reference_strain.unwrap_or(0.0);
        let fraction = format_args!("must be between -1 and 1, not {reference_strain}; 6 % is 0.06");
        place.key("reference_strain").require(reference_strain.abs() < 1.0, fraction)?;
        let mut fibres = Vec::new();
        for points in &given.fibres {
            let path = self.path(&given.bodies, points, given.wraps.as_ref(), place, "fibres")?;
            let moves = path.0.iter().any(|(site, _)| site.body != path.0[0].0.body) || given.wraps.is_some();
            place.key("bodies").require(moves, "these bodies move together, so the ligament would never stretch")?;
            fibres.push(path);
        }
        let bundle = Bundle {
            law: given.law,
            toe_strain: place.positive("toe_strain", given.toe_strain.unwrap_or(TOE_STRAIN))?,
            curve: curve(given, &place.key("curve"))?,
            damping_law: given.damping_law,
            stiffness: place.not_negative("stiffness", given.stiffness)?,
            reference_strain,
            damping: place.not_negative("damping", given.damping.unwrap_or(DAMPING))?,
            relaxation: relaxation(given.relaxation.as_deref().unwrap_or_default(), &place.key("relaxation"))?,
        };
        self.model.add(|layout| {
            let paths = fibres.into_iter().map(|(points, spans)| Path::declare(layout, &points, spans)).collect();
            Ligament::declare(layout, name, &bundle, paths)
        });
        Ok(())
    }

    /// `key` is the one that holds the points.
    fn path(
        &mut self,
        bodies: &[String],
        points: &[Point],
        wraps: Option<&Wraps>,
        place: &Place,
        key: &str,
    ) -> Result<(Vec<Anchor>, Vec<Span>)> {
        place.key("bodies").require(bodies.len() >= 2, "a path needs two bodies or more")?;
        let mismatch =
            format_args!("has {} points for {} bodies; each point needs its body", points.len(), bodies.len());
        place.key(key).require(points.len() == bodies.len(), mismatch)?;
        let anchor = |(body, point): (&String, &Point)| {
            let mount = self.mount(body, &place.key("bodies"))?;
            Ok((mount.site, mount.body_from_scanned.point(&self.space.point(point))))
        };
        let anchors = bodies.iter().zip(points).map(anchor).collect::<Result<Vec<_>>>()?;
        let poses = self.model.reference_poses();
        let placed = |(site, point): &Anchor| poses[site.pose].point(point);
        let lengths: Vec<f64> = anchors.windows(2).map(|ends| (placed(&ends[1]) - placed(&ends[0])).norm()).collect();
        place.key(key).require(lengths.iter().all(|&length| length > 1e-9), "two points of a path coincide")?;
        let length = lengths.iter().sum();
        let message = format!("the path is {} long{}", millimetres(length), self.source.unit_hint(length));
        place.key(key).require(LENGTHS.contains(&length), message)?;

        let place = place.key("wraps");
        let names = match wraps {
            None => vec![Vec::new(); lengths.len()],
            Some(Wraps::Everywhere(names)) => vec![names.clone(); lengths.len()],
            Some(Wraps::BySpan(names)) => names.clone(),
        };
        place.require(
            names.len() == lengths.len(),
            format_args!("has {} lists for {} spans", names.len(), lengths.len()),
        )?;
        let spans = (0..lengths.len()).map(|at| self.span(&names[at], &anchors[at..at + 2], lengths[at], &place));
        spans.collect::<Result<_>>().map(|spans| (anchors, spans))
    }

    fn span(&mut self, names: &[String], ends: &[Anchor], length: f64, place: &Place) -> Result<Span> {
        let mut obstacles = names.iter().map(|name| self.obstacle(name, place)).collect::<Result<Vec<_>>>()?;
        obstacles.sort_unstable();
        obstacles.dedup();
        let all = &self.model.shapes.obstacles;
        match obstacles[..] {
            [] => return Ok(Span::Straight),
            [only] if !matches!(all[only].shape, Shape::Surface { .. }) => return Ok(Span::Wrap(only)),
            _ => {}
        }
        let has_edge = obstacles.iter().any(|&obstacle| matches!(all[obstacle].shape, Shape::Edge { .. }));
        place.require(!has_edge, "an edge must be the only wrap of its span; add a via point between the wraps")?;
        if obstacles.len() <= MAX_LINKS && obstacles.iter().all(|&own| !matches!(all[own].shape, Shape::Surface { .. }))
        {
            return Ok(Span::Chain(obstacles));
        }
        let is_sided = |&&own: &&usize| {
            matches!(all[own].shape, Shape::Cylinder { one_sided: true, .. } | Shape::Ellipsoid { side: Some(_), .. })
        };
        if let Some(&sided) = obstacles.iter().find(is_sided) {
            let name = &all[sided].name;
            let warning = place.say(format!("the side of `{name}` does not hold beside a surface, or among over {MAX_LINKS} wraps; add a via point between them"));
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        let bodies =
            obstacles.iter().map(|&obstacle| all[obstacle].site.body.0).chain(ends.iter().map(|end| end.0.body.0));
        let count = bodies.collect::<std::collections::BTreeSet<_>>().len();
        place.require(
            count <= MAX_SLIDE_BODIES,
            format_args!("a span meets {count} bodies; the limit is {MAX_SLIDE_BODIES}"),
        )?;
        // The odd fraction keeps round lengths off the rounding boundary.
        Ok(Span::Slide { obstacles, beads: ((length / BEAD_SPACING + 0.4871) as usize).clamp(3, MAX_BEADS) })
    }

    /// Gives each fibre its wrapped length in the reference pose.
    pub(super) fn measure_ligaments(&mut self) -> Result<()> {
        let poses = self.model.reference_poses();
        let mut start = self.model.layout.start.clone();
        for (ligament, given) in self.model.ligaments().zip(self.source.file.ligament.values()) {
            let place = Place::of(self.source, "ligament", &ligament.name).key("slack_length");
            let traces = ligament.fibres.iter().map(|fibre| fibre.path.trace(&self.model.shapes, &start, &poses, None));
            let mut lengths: Vec<f64> = traces.map(|trace| trace.length).collect();
            if let Some(slack) = &given.slack_length {
                let mismatch = format_args!("has {} lengths for {} fibres", slack.len(), lengths.len());
                place.require(slack.len() == lengths.len(), mismatch)?;
                let slack: Vec<f64> = slack.iter().map(|slack| slack * self.space.unit).collect();
                for (&slack, &length) in slack.iter().zip(&lengths) {
                    let [given, actual] = [slack, length].map(millimetres);
                    let message = format_args!("is {given} for a fibre that is {actual} long; check its unit");
                    place.require((0.2..20.0).contains(&(slack / length)), message)?;
                }
                let stretch =
                    lengths.iter().zip(&slack).map(|(length, slack)| length / slack).sum::<f64>() / slack.len() as f64;
                start[ligament.reference_strain] = stretch - 1.0;
                lengths = slack.iter().map(|slack| slack * stretch).collect();
            }
            ligament.fibres.iter().zip(lengths).for_each(|(fibre, length)| start[fibre.reference_length] = length);
        }
        self.model.layout.start = start;
        Ok(())
    }
}
