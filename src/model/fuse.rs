//! Makes several bodies one, as they lie in the settled neutral joint.

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;

use super::place::suggestion;
use super::remove::take;
use super::schema::{ModelFile, Wraps};
use super::{Built, Source};
use crate::geometry::Frame;
use crate::runtime::{CompiledModel, Coordinate, Input, JointKind, Side, Solver, State};

/// Where a body lies on the one that a fusion has made its carrier. The frames are those of a `Mount`.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub body_from_scanned: Frame,
    pub body_from_own: Frame,
    /// Whether it moved freely before, and so had loads of its own.
    pub was_free: bool,
}

/// A whole model at rest, with no load, in zero flexion and, for a wrist, zero deviation.
pub struct Settled {
    built: Built,
    poses: Vec<Frame>,
}

impl Settled {
    pub fn new(source: &Source) -> Result<Self> {
        let built = source.compile(Some(Side::Right))?;
        let model = &*built.model;
        let mut drive = model.layout.start.clone().with(Input::QUASI_STATIC, true).holding(Coordinate::FLEXION, 0.0);
        if model.kind() == JointKind::Wrist {
            drive = drive.holding(Coordinate::VARUS, 0.0);
        }
        let mut state = State::new(model);
        let settled = Solver::new(model).initialise(model, &drive, &mut state);
        settled.context("the intact joint does not settle in neutral")?;
        Ok(Self { poses: state.poses(model), built })
    }

    /// Where `name` lies on `carrier`. Both are bodies of the file.
    fn seat(&self, name: &str, carrier: &str, proximal: &str) -> Seat {
        let (model, maps) = (&*self.built.model, &self.built.body_from_scan);
        let part = model.parts.iter().find(|part| part.name == name);
        let moved = self.poses[index(model, carrier)].inverse() * self.poses[index(model, name)];
        Seat {
            body_from_scanned: moved * maps[name] * maps[proximal].inverse(),
            body_from_own: part.map_or(moved, |part| moved * part.body_from_part),
            was_free: part.is_none(),
        }
    }
}

/// The compiled body that is, or that carries, one of the file's.
fn index(model: &CompiledModel, name: &str) -> usize {
    let part = model.parts.iter().find(|part| part.name == name).map(|part| part.body.0);
    part.or_else(|| model.bodies.iter().position(|body| body.name == name)).expect("the model is the file's")
}

impl Source {
    /// The model without some bodies, and with each group of others fused as they lay before that.
    pub fn operated(&self, removed: &[String], fused: &[Vec<String>]) -> Result<Self> {
        let source = self.without(removed).context("--remove")?;
        if fused.is_empty() {
            return Ok(source);
        }
        source.joined(fused).context("--fuse")?;
        source.fused(fused, &Settled::new(self).context("--fuse")?).context("--fuse")
    }

    /// The model with each group as one body, and without the ligaments, contacts and joints within it.
    pub fn fused(&self, groups: &[Vec<String>], intact: &Settled) -> Result<Self> {
        let mut source = self.clone();
        source.file = self.joined(groups)?;
        let file = &mut source.file;
        for name in file.body.keys().filter(|name| file.carrier(name) != self.file.carrier(name)) {
            source.seats.insert(name.clone(), intact.seat(name, file.carrier(name), &file.joint.proximal));
        }
        // A reference strain is that of a pose which the fused bodies have left, so slack lengths take its place.
        let (model, unit) = (&intact.built.model, self.unit()?);
        for own in model.ligaments() {
            let Some(given) = file.ligament.get_mut(&own.name) else { continue };
            let stretch = unit * (1.0 + model.layout.start[own.reference_strain]);
            let slack = own.fibres.iter().map(|fibre| model.layout.start[fibre.reference_length] / stretch);
            (given.slack_length, given.reference_strain) = (Some(slack.collect()), None);
            file.forget_parameters(|name| name == format!("ligament.{}.reference_strain", own.name));
        }
        file.drop_what_is_rigid();
        source.fused.extend(groups.iter().map(|group| group.join("+")));
        Ok(source)
    }

    /// The file with every body of a group riding on one of them: a fixed one, a joint's, or else the first.
    fn joined(&self, groups: &[Vec<String>]) -> Result<ModelFile> {
        let mut file = self.file.clone();
        for group in groups {
            let mut carriers = IndexSet::new();
            for name in group.iter().map(|name| name.trim()) {
                ensure!(!self.removed.iter().any(|own| own == name), "`{name}` is also removed");
                ensure!(
                    file.body.contains_key(name),
                    "there is no body `{name}`{}",
                    suggestion(name, file.body.keys())
                );
                carriers.insert(file.carrier(name).to_owned());
            }
            let given = group.join(",");
            ensure!(group.len() > 1, "name two bodies or more, as in {given},OTHER");
            ensure!(carriers.len() > 1, "{given} already move as one");
            let (proximal, distal) = (&file.joint.proximal, &file.joint.distal);
            ensure!(
                !(carriers.contains(proximal) && carriers.contains(distal)),
                "with {given} fused, `{distal}` could not move against `{proximal}`; prescribe the joint's coordinates instead"
            );
            let mut named = [proximal, distal].into_iter().chain(file.further_joint.values().map(|own| &own.distal));
            let carrier = named.find(|name| carriers.contains(*name)).unwrap_or(&carriers[0]).clone();
            for rider in carriers.iter().filter(|name| **name != carrier) {
                let body = &mut file.body[rider];
                (body.fused_to, body.neutral, body.damping) = (Some(carrier.clone()), None, None);
            }
        }
        Ok(file)
    }
}

impl ModelFile {
    /// The free body that this one moves with, or else the proximal one. A faulty chain is left for the compiler.
    fn carrier<'a>(&'a self, name: &'a str) -> &'a str {
        let chain = std::iter::successors(Some(name), |name| self.body.get(*name)?.fused_to.as_deref());
        let last = chain.take(self.body.len()).last().unwrap_or(name);
        if self.body.get(last).is_some_and(|body| body.fixed) { &self.joint.proximal } else { last }
    }

    /// Takes out what can no longer move.
    fn drop_what_is_rigid(&mut self) {
        let file = self.clone();
        let is_rigid = |bodies: Vec<&String>| bodies.iter().all(|own| file.carrier(own) == file.carrier(bodies[0]));
        let owner = |name| file.surface.get::<String>(name).map(|own| &own.body);
        let contacts = take(&mut self.contact, |own| {
            is_rigid(own.surfaces.iter().filter_map(|name| Some(&file.surface.get(name)?.body)).collect())
        });
        let is_fixed = |name: &String| {
            let given = &file.ligament[name];
            let shapes: Vec<_> = match &given.wraps {
                Some(Wraps::Everywhere(names)) => names.iter().collect(),
                Some(Wraps::BySpan(lists)) => lists.iter().flatten().collect(),
                None => Vec::new(),
            };
            let wrapped =
                shapes.into_iter().filter_map(|name| owner(name).or(file.wrap.get(name).map(|own| &own.body)));
            is_rigid(given.bodies.iter().chain(wrapped).collect())
        };
        let ligaments = self.ligament.extract_if(.., |name, _| is_fixed(name)).map(|own| own.0).collect();
        let joints = take(&mut self.further_joint, |own| file.carrier(&own.distal) != own.distal);
        self.forget(&joints, &[], [("contact", contacts), ("ligament", ligaments)]);
    }
}
