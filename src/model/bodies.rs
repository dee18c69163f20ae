//! Bodies: which move and which ride on others, their frames, masses and coordinates.

use anyhow::Result;

use super::Source;
use super::fuse::Seat;
use super::place::{Place, suggestion};
use super::schema::{self, ByCoordinate};
use super::space::{Space, reflection};
use super::surfaces::Surface;
use crate::geometry::solid::Solid;
use crate::geometry::{Frame, Mat3, Vec6};
use crate::runtime::elements::{Damper, External, Pose};
use crate::runtime::{Axis, Body, BodyId, CompiledModel, Input, Joint, JointKind, Mass, Part, Side, Site};

const MAX_BODIES: usize = 64;
/// kg/m³.
const WATER: f64 = 1000.0;
/// Short of 90°, where the first and third axes coincide.
const MAX_SECOND_ROTATION: f64 = 85.0;

/// Where one of the file's bodies is in the compiled model.
#[derive(Clone, Copy)]
pub struct Mount {
    pub site: Site,
    /// From the ground's frame, with everything as scanned, to the frame of the site's body.
    pub body_from_scanned: Frame,
    pub body_from_own: Frame,
}

/// A joint of the file, with the index of its distal body.
struct Link<'a> {
    joint: &'a schema::Joint,
    place: Place<'a>,
    prefix: String,
    distal: usize,
}

struct Reader<'a> {
    source: &'a Source,
    space: &'a Space,
    surfaces: &'a [Surface],
}

/// A model of the bodies alone, and where each of the file's bodies is in it.
pub fn skeleton(source: &Source, space: &Space, surfaces: &[Surface]) -> Result<(CompiledModel, Vec<Mount>)> {
    let (file, reader) = (&source.file, Reader { source, space, surfaces });
    let too_many = format_args!("there are {} bodies, and the limit is {MAX_BODIES}", file.body.len());
    Place::root(source).key("body").require(file.body.len() <= MAX_BODIES, too_many)?;
    let ground = file.body.get_index_of(&file.joint.proximal).expect("the space is the proximal body's");
    let carriers = (0..file.body.len()).map(|body| reader.carrier(body, ground)).collect::<Result<Vec<_>>>()?;
    let links = reader.links(&carriers, ground)?;

    // The file's indices of the compiled bodies, and of the parts.
    let (parts, free): (Vec<_>, Vec<_>) =
        (0..carriers.len()).partition(|&body| body == ground || carriers[body] != body);
    let order =
        [vec![ground, links[0].distal], free.into_iter().filter(|&body| body != links[0].distal).collect()].concat();
    let place_in = |list: &[usize], body: usize| list.iter().position(|&own| own == body);
    let frames = order.iter().map(|&body| reader.frame(body, None)).collect::<Result<Vec<_>>>()?;
    let mount = |body: usize| {
        let id = place_in(&order, carriers[body]).expect("every carrier is in the order");
        let (body_from_scanned, part) = (frames[id].inverse(), place_in(&parts, body));
        let own = part.map(|_| reader.frame(body, Some(frames[id]))).transpose()?;
        let site = Site { body: BodyId(id), pose: part.map_or(id, |part| order.len() + part) };
        if let Some(&Seat { body_from_scanned, body_from_own, .. }) = source.seats.get(reader.name(body)) {
            return Ok(Mount { site, body_from_scanned, body_from_own });
        }
        Ok(Mount {
            site,
            body_from_scanned,
            body_from_own: own.map_or_else(Frame::identity, |own| body_from_scanned * own),
        })
    };
    let mounts = (0..carriers.len()).map(mount).collect::<Result<Vec<_>>>()?;
    let masses = (0..carriers.len()).map(|body| reader.mass(body, &mounts[body])).collect::<Result<Vec<_>>>()?;
    let compile = |(&body, frame): (&usize, &Frame)| {
        let riders: Vec<_> =
            (0..carriers.len()).filter(|&rider| carriers[rider] == body).map(|at| masses[at]).collect();
        let mass = Mass::sum(&riders);
        reader.place(body).require(body == ground || mass.mass > 0.0, "a moving body needs `mass` or `density`")?;
        reader.body(body, frame, mass, links.iter().find(|link| link.distal == body))
    };
    let (bodies, dampings): (_, Vec<_>) = order.iter().zip(&frames).map(compile).collect::<Result<_>>()?;

    let (name, description) = (file.name.clone(), file.description.clone().unwrap_or_default());
    let credit = file.credit.clone().unwrap_or_default();
    let mut model = CompiledModel { name, description, credit, ..CompiledModel::new(bodies) };
    file.quasi_static.into_iter().for_each(|is_static| model.layout.start[Input::QUASI_STATIC] = is_static.into());
    for (body, &damping) in dampings[1..].iter().enumerate().filter(|(_, damping)| **damping != [0.0; 6]) {
        model.add(|_| Damper { body, damping });
    }
    for &body in &parts {
        let (name, Mount { site, body_from_own: body_from_part, .. }) = (reader.name(body).clone(), mounts[body]);
        let placement = Part::declare_placement(&mut model.layout, &name);
        if body != ground {
            model.add(|layout| Pose::declare(layout, &name, site));
        }
        let was_free = source.seats.get(&name).is_some_and(|seat| seat.was_free);
        if let Some(carrier) = site.body.moving_index().filter(|_| was_free) {
            let (part, whole) = (model.parts.len(), model.wrenches[carrier]);
            model.add(|layout| External::declare_for_part(layout, &name, carrier, part, whole));
        }
        let parent =
            file.body[body].fused_to.as_ref().and_then(|other| place_in(&parts, file.body.get_index_of(other)?));
        model.parts.push(Part { name, body: site.body, parent, body_from_part, mass: masses[body], placement });
    }
    Ok((model, mounts))
}

impl<'a> Reader<'a> {
    fn name(&self, body: usize) -> &'a String {
        self.source.file.body.get_index(body).expect("the index is a body's").0
    }

    fn place(&self, body: usize) -> Place<'a> {
        Place::of(self.source, "body", self.name(body))
    }

    /// The body with its own coordinates, or the ground, that `body` moves with.
    fn carrier(&self, body: usize, ground: usize) -> Result<usize> {
        let (bodies, mut at) = (&self.source.file.body, body);
        let stays = bodies[body].neutral.is_none();
        let rides = body == ground || bodies[body].fixed || bodies[body].fused_to.is_some();
        self.place(body).key("neutral").require(stays || !rides, "only a body that moves freely can have this")?;
        for _ in 0..=bodies.len() {
            let fixed = at == ground || bodies[at].fixed;
            let Some(other) = &bodies[at].fused_to else { return Ok(if fixed { ground } else { at }) };
            let place = self.place(at).key("fused_to");
            place.require(!fixed, "a fixed body cannot also be fused to another")?;
            at = place.find("body", other, bodies)?;
        }
        Err(self.place(body).key("fused_to").error("these bodies are fused in a ring; leave one of them free"))
    }

    /// The main joint, then the further ones.
    fn links(&self, carriers: &[usize], ground: usize) -> Result<Vec<Link<'a>>> {
        let (file, source) = (&self.source.file, self.source);
        let further = file.further_joint.iter();
        let further =
            further.map(|(name, joint)| (joint, Place::of(source, "further_joint", name), format!("{name}.")));
        let mut links = Vec::<Link>::new();
        for (joint, place, prefix) in
            [(&file.joint, Place::root(source).key("joint"), String::new())].into_iter().chain(further)
        {
            let (proximal, distal) = (place.key("proximal"), place.key("distal"));
            let shared = format_args!("must be `{}`, as in the main joint", file.joint.proximal);
            proximal.require(proximal.find("body", &joint.proximal, &file.body)? == ground, shared)?;
            let body = distal.find("body", &joint.distal, &file.body)?;
            let moves = body != ground && carriers[body] == body;
            distal.require(moves, format_args!("`{}` is fixed or fused, but a distal body must move", joint.distal))?;
            distal.require(links.iter().all(|link| link.distal != body), "another joint already moves this body")?;
            links.push(Link { joint, place, prefix, distal: body });
        }
        Ok(links)
    }

    /// What the body's first closed surface encloses, as scanned.
    fn solid(&self, body: usize) -> Option<Solid> {
        self.surfaces.iter().filter(|surface| surface.owner == body).find_map(Surface::solid)
    }

    fn neutral_rotation(&self, body: usize) -> Mat3 {
        self.space.rotation(&self.source.file.body[body].neutral.unwrap_or_default().rotation)
    }

    /// `ground_from_body` as scanned. A rider's frame defaults to the axes of its `carrier`.
    fn frame(&self, body: usize, carrier: Option<Frame>) -> Result<Frame> {
        let file = &self.source.file;
        if *self.name(body) == file.joint.proximal {
            return Ok(Frame::identity());
        }
        if let Some(axes) = &file.body[body].frame {
            return self.space.frame(axes, &self.place(body));
        }
        let origin = self.solid(body).map(|solid| solid.centroid).or(carrier.map(|carrier| carrier.origin));
        Ok(Frame {
            rotation: carrier.map_or_else(|| self.neutral_rotation(body).transpose(), |carrier| carrier.rotation),
            origin: origin
                .ok_or_else(|| self.place(body).error("needs a `frame`, or a closed surface to centre one in"))?,
        })
    }

    /// The body's own mass, in the frame of its carrier.
    fn mass(&self, body: usize, mount: &Mount) -> Result<Mass> {
        let (given, place) = (&self.source.file.body[body], self.place(body));
        let turned = |frame: &Frame, inertia: Mat3| frame.rotation * inertia * frame.rotation.transpose();
        let mut mass = if let Some(density) = given.density {
            place.one_of(&[("mass", given.mass.is_some()), ("density", true)])?;
            let density = place.positive("density", density)? * WATER;
            place.key("density").require(density < 25.0 * WATER, "is in g/cm³, so bone has about 1.9")?;
            let solid = self.solid(body).ok_or_else(|| place.key("density").error("the body has no closed surface"))?;
            let inertia = density * turned(&mount.body_from_scanned, solid.inertia);
            Mass { mass: density * solid.volume, centre: mount.body_from_scanned.point(&solid.centroid), inertia }
        } else {
            let mass = place.not_negative("mass", given.mass.unwrap_or(0.0))?;
            let radius = (0.75 * mass / (std::f64::consts::PI * WATER)).cbrt();
            Mass { mass, centre: mount.body_from_own.origin, inertia: Mat3::identity() * 0.4 * mass * radius * radius }
        };
        if let Some(centre) = &given.centre_of_mass {
            mass.centre = mount.body_from_scanned.point(&self.space.point(centre));
        }
        if let Some([xx, yy, zz, xy, xz, yz]) = given.inertia {
            let inertia = Mat3::new(xx, xy, xz, xy, yy, yz, xz, yz, zz);
            place.key("inertia").require(inertia.cholesky().is_some(), "must be positive about every axis")?;
            let as_right = if self.source.file.side == Side::Left { turned(&reflection(), inertia) } else { inertia };
            mass.inertia = turned(&mount.body_from_own, as_right);
        }
        Ok(mass)
    }

    /// The body, and the damping of each of its coordinates.
    fn body(&self, index: usize, scanned: &Frame, mass: Mass, link: Option<&Link>) -> Result<(Body, [f64; 6])> {
        let (file, place) = (&self.source.file, self.place(index));
        let kind = link.map_or(file.joint.kind, |link| link.joint.kind);
        let joint = Joint { kind, side: Side::Right, prefix: link.map(|link| link.prefix.clone()) };
        let travel = self.space.vector(&file.body[index].neutral.unwrap_or_default().translation) * self.space.unit;
        let neutral =
            Frame { rotation: self.neutral_rotation(index) * scanned.rotation, origin: scanned.origin + travel };
        let [turning, sliding] = file.body[index].damping.unwrap_or_default();
        place.not_negative("damping", turning.min(sliding))?;
        let mut damping = Axis::ALL.map(|axis| if axis.is_rotation() { turning } else { sliding });
        let (name, reference) = (self.name(index).clone(), joint.coordinates(&neutral));
        let mut body = Body { name, mass, joint, reference, range: [Vec6::zeros(); 2] };
        let si = |at: usize, value: f64| {
            if Axis::ALL[at].is_rotation() { value.to_radians() } else { value * self.space.unit }
        };
        for (at, value, _) in entries(link, "reference_pose", |joint| &joint.reference_pose)? {
            body.reference[at] = si(at, value);
        }
        let second = body.reference[1].to_degrees();
        let message =
            format_args!("its reference pose has {second:.0}° of {}; check the axes", kind.coordinate_names()[1]);
        place.key("frame").require(second.abs() < MAX_SECOND_ROTATION, message)?;
        for (at, value, place) in entries(link, "damping", |joint| &joint.damping)? {
            place.require(value >= 0.0, "must be zero or more")?;
            damping[at] = value;
        }
        body.range = default_range(&body, !file.contact.is_empty());
        for (at, [low, high], place) in entries(link, "range", |joint| &joint.range)? {
            let (low, high) = (si(at, low), si(at, high));
            place
                .require(low < body.reference[at] && body.reference[at] < high, "must lie around the reference pose")?;
            (body.range[0][at], body.range[1][at]) = (low, high);
        }
        body.range[0][1] = body.range[0][1].max(-MAX_SECOND_ROTATION.to_radians());
        body.range[1][1] = body.range[1][1].min(MAX_SECOND_ROTATION.to_radians());
        Ok((body, damping))
    }
}

/// One of a joint's tables by coordinate: each entry's coordinate, value and place.
fn entries<'a, T: Copy>(
    link: Option<&Link<'a>>,
    key: &str,
    table: impl Fn(&schema::Joint) -> &ByCoordinate<T>,
) -> Result<Vec<(usize, T, Place<'a>)>> {
    let Some(link) = link else { return Ok(Vec::new()) };
    let names = link.joint.kind.coordinate_names();
    let entry = |(name, &value): (&String, &T)| {
        let place = link.place.key(key).key(name);
        let unknown = || place.error(format!("the joint has no such coordinate{}", suggestion(name, names)));
        Ok((names.iter().position(|known| known == name).ok_or_else(unknown)?, value, place))
    };
    table(link.joint).iter().map(entry).collect()
}

/// Well past any laxity, so that only a dislocation reaches it.
fn default_range(body: &Body, has_contacts: bool) -> [Vec6; 2] {
    let reach = match body.joint.kind {
        _ if !has_contacts => [1e6, 180.0, 1e6, 1000.0, 1000.0, 1000.0],
        JointKind::Knee => [30.0, 35.0, 70.0, 20.0, 35.0, 20.0],
        JointKind::Wrist => [150.0, 75.0, 120.0, 30.0, 30.0, 30.0],
        JointKind::Patellofemoral => [150.0, 75.0, 120.0, 60.0, 60.0, 60.0],
    };
    let reach =
        Vec6::from_fn(|at, _| if Axis::ALL[at].is_rotation() { f64::to_radians(reach[at]) } else { reach[at] * 1e-3 });
    let [mut low, mut high] = [body.reference - reach, body.reference + reach];
    if body.joint.kind == JointKind::Knee {
        (low[0], high[0]) = (low[0].min(-40f64.to_radians()), high[0].max(170f64.to_radians()));
    }
    [low, high]
}
