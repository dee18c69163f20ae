//! Contacts: a distance field of the first surface, and sample points on the second.

use anyhow::Result;

use super::draft::{Draft, FieldKind};
use super::place::Place;
use super::sharpness::Roles;
use super::{Scenery, schema, surfaces};
use crate::geometry::{CLUSTER, Mesh, Samples, solid};
use crate::runtime::elements::{Contact, ContactLaw, Layers, Material, Thickness, Wear};

/// In MPa, from Blankevoort and Huiskes (1991).
const MODULUS: f64 = 5.0;
const POISSON: f64 = 0.45;
/// Between sample points, m. Any wider, and the knee's peak pressure is over 5 % off.
const SPACING: f64 = 0.6e-3;
/// The deepest overlap of bare surfaces under the lumped law, m.
const BARE_DEPTH: f64 = 3e-3;
/// On one contact, and on all. Placing a point takes about 2 kB for a moment.
const MAX_SAMPLES: [f64; 2] = [250e3, 1e6];
/// A larger wear factor has the wrong unit or a lost exponent, mm³/(N·m).
const MAX_WEAR: f64 = 1.0;

/// The two layers of a contact.
struct Cartilages {
    first: Thickness,
    /// The second surface as scanned, and its thickness at each vertex.
    mesh: Mesh,
    second: Vec<f64>,
    max_depth: f64,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// For drawing: a layer that was cut along its bone's triangles, without the saw teeth of its rim.
fn trimmed(mut mesh: Mesh) -> Mesh {
    const PASSES: usize = 6;
    let rim = mesh.rim();
    for _ in 0..PASSES {
        let before = mesh.vertices.clone();
        for [a, b] in rim.iter().map(|edge| edge.map(|vertex| vertex as usize)) {
            let pull = 0.25 * (before[b] - before[a]);
            mesh.vertices[a] += pull;
            mesh.vertices[b] -= pull;
        }
    }
    mesh
}

fn material(modulus: Option<f64>, poisson: Option<f64>, default: Material, place: &Place) -> Result<Material> {
    let modulus = modulus.map_or(Ok(default.modulus), |given| place.positive("modulus", given).map(|mpa| mpa * 1e6))?;
    place.key("modulus").require(modulus < 5e11, "is stiffer than any implant; moduli are in MPa")?;
    let poisson = poisson.unwrap_or(default.poisson);
    place.key("poisson").require(-1.0 < poisson && poisson < 0.5, "must be above -1 and below 0.5")?;
    Ok(Material { modulus, poisson })
}

fn law(given: &schema::Contact, place: &Place) -> Result<ContactLaw> {
    let key = place.key("lumped");
    match (given.law, given.lumped) {
        (schema::ContactLaw::Linear, None) => Ok(ContactLaw::Linear),
        (schema::ContactLaw::Logarithmic, None) => Ok(ContactLaw::Logarithmic),
        (schema::ContactLaw::Lumped, None) => Err(place.key("law").error("this law needs the table `lumped`")),
        (schema::ContactLaw::Lumped, Some(schema::Lumped { stiffness, exponent, damping, damping_exponent })) => {
            key.key("exponent").require((1.0..=5.0).contains(&exponent), "must be from 1 to 5")?;
            key.key("damping_exponent").require((0.0..=5.0).contains(&damping_exponent), "must be from 0 to 5")?;
            Ok(ContactLaw::Lumped {
                stiffness: key.positive("stiffness", stiffness)? * 1e3f64.powf(exponent),
                exponent,
                damping: key.not_negative("damping", damping)? * 1e3f64.powf(1.0 + damping_exponent),
                damping_exponent,
            })
        }
        (_, Some(_)) => Err(key.error("needs law = \"lumped\"")),
    }
}

/// The coefficient of friction, and the wear factor in SI.
fn rubbing(given: &schema::Contact, place: &Place) -> Result<(f64, Option<f64>)> {
    let friction = place.not_negative("friction", given.friction.unwrap_or(0.0))?;
    let wear = given.wear.map(|wear| place.not_negative("wear", wear)).transpose()?;
    place.key("wear").require(wear < Some(MAX_WEAR), "is in mm³/(N·m), so polyethylene has about 2e-7")?;
    for (key, is_given) in [("friction", friction > 0.0), ("wear", wear.is_some())] {
        let lumped = "needs a pressure at each point, which the lumped law does not have";
        place.key(key).require(!is_given || given.lumped.is_none(), lumped)?;
    }
    if let Some(knots) = &given.cross_shear {
        let place = place.key("cross_shear");
        place.require(wear.is_some(), "multiplies `wear`, which is missing")?;
        let rises = knots.is_sorted_by(|a, b| a[0] < b[0]) && knots.iter().all(|own| (0.0..=0.5).contains(&own[0]));
        place.require(
            rises && !knots.is_empty(),
            "needs knots [ratio, multiple], with ratios that rise within 0 to 0.5",
        )?;
        place.require(knots.iter().all(|own| own[1] >= 0.0), "a multiple must be zero or more")?;
    }
    Ok((friction, wear.map(|wear| 1e-9 * wear)))
}

impl Draft<'_> {
    /// Returns each contact's two surfaces.
    pub(super) fn add_contacts(&mut self) -> Result<Vec<[usize; 2]>> {
        let file = &self.source.file;
        let mut pairs = Vec::new();
        for (name, given) in &file.contact {
            let place = Place::of(self.source, "contact", name);
            let find = |at: usize| place.key("surfaces").find("surface", &given.surfaces[at], &file.surface);
            let pair = [find(0)?, find(1)?];
            self.add_contact(name, given, pair, &place)?;
            pairs.push(pair);
        }
        Ok(pairs)
    }

    fn add_contact(&mut self, name: &str, given: &schema::Contact, pair: [usize; 2], place: &Place) -> Result<()> {
        let apart = self.mount_of(pair[0]).site.body != self.mount_of(pair[1]).site.body;
        place.key("surfaces").require(apart, "both are on one body, or on bodies that move together")?;
        let law = law(given, place)?;
        let (friction, wear) = rubbing(given, place)?;
        let (material, softness) = self.materials(given, pair, place)?;
        let reported = self.mount_of(pair[1]).body_from_own;
        let Roles { swapped, creased } = match given.cartilage {
            None => self.share_roles(pair, wear.is_none(), place),
            Some(_) => Roles::default(),
        };
        let (pair, softness) =
            if swapped { ([pair[1], pair[0]], [softness[1], softness[0]]) } else { (pair, softness) };
        let mounts = pair.map(|surface| self.mount_of(surface));
        let layers = self.layers(given, pair, place)?;
        let has_layer = wear.is_none() || layers.second.iter().all(|&thickness| thickness > 0.0);
        place
            .key("wear")
            .require(has_layer, "acts on the second surface, which has no thickness; name the insert second")?;
        let mesh = layers.mesh.transformed(&mounts[1].body_from_scanned);
        // The spacing goes with the points, if the surfaces have changed roles.
        let spaced = pair[usize::from(!swapped)];
        let spacing = self.spacing(spaced, "spacing", self.source.file.surface[spaced].spacing, [SPACING; 2])?;
        let count = mesh.area() / (spacing * spacing);
        let earlier: usize = self.model.contacts().map(|own| own.samples.clusters.len() * CLUSTER).sum();
        let [one, all] = MAX_SAMPLES;
        let too_many = format!(
            "it would take {count:.0} points, and the limit is {one}, or {all} for all contacts; raise `spacing`"
        );
        self.surface_place(spaced).key("spacing").require(count <= one && count + earlier as f64 <= all, too_many)?;
        let samples = match creased[1] {
            true => Samples::of_faces(&mesh, &solid::faces(&mesh), &layers.second, spacing),
            false => Samples::of(&mesh, &layers.second, spacing),
        };
        if given.cartilage.is_some() {
            let name = format!("{name}_cartilage");
            self.scenery.push(Scenery { name, site: mounts[1].site, mesh: trimmed(mesh), is_bone: false });
        }
        let kind = if creased[0] { FieldKind::CreasedDistance } else { FieldKind::Distance };
        let first = (mounts[0].site, self.plan_field(pair[0], kind, layers.max_depth));
        let damping = place.not_negative("damping", given.damping.unwrap_or(0.0))?;
        let layers = Layers { law, thickness: layers.first, softness, damping, max_depth: layers.max_depth };
        let second = (mounts[1].site, samples, reported);
        self.model.add(|layout| {
            let mut contact = Contact::declare(layout, name, first, second, (layers, material));
            contact.reports_first = swapped;
            contact.friction.into_iter().for_each(|input| layout.start[input] = friction);
            let cross_shear = given.cross_shear.clone().unwrap_or_default();
            contact.wear = wear.map(|factor| Wear::declare(layout, name, factor, cross_shear));
            contact
        });
        Ok(())
    }

    /// The contact's material, which its parameters set, and how much softer each surface is.
    fn materials(&self, given: &schema::Contact, pair: [usize; 2], place: &Place) -> Result<(Material, [f64; 2])> {
        let shared =
            material(given.modulus, given.poisson, Material { modulus: MODULUS * 1e6, poisson: POISSON }, place)?;
        let own = |surface: usize| {
            let given = &self.source.file.surface[surface];
            material(given.modulus, given.poisson, shared, &self.surface_place(surface))
        };
        let own = [own(pair[0])?, own(pair[1])?];
        let named = material(given.modulus, given.poisson, own[0], place)?;
        Ok((named, own.map(|own| named.confined_modulus() / own.confined_modulus())))
    }

    fn layers(&mut self, given: &schema::Contact, pair: [usize; 2], place: &Place) -> Result<Cartilages> {
        let [first, second] = pair.map(|surface| &self.surfaces[surface]);
        let key = place.key("mould");
        key.require(given.mould.is_none() || given.cartilage.is_some(), "needs the table `cartilage`")?;
        let mould =
            given.mould.as_ref().map(|name| surfaces::bare(self.source, &self.space, name, &key)).transpose()?;
        if let Some(cartilage) = &given.cartilage {
            let place = place.key("cartilage");
            let bare = first.thickness.is_none() && second.thickness.is_none();
            place.require(bare, "this needs bare bones, with no `thickness` or `offset` of their own")?;
            let layer = cartilage
                .grow(mould.as_ref().unwrap_or(&first.mesh), &second.mesh, self.space.unit)
                .map_err(|error| place.error(error))?;
            let max_depth = layer.first_thickness + mean(&layer.second_thickness) + 0.3e-3;
            let first = Thickness::Uniform(layer.first_thickness);
            return Ok(Cartilages { first, mesh: layer.mesh, second: layer.second_thickness, max_depth });
        }
        let thickness = |index: usize| match &self.surfaces[index].thickness {
            Some(thickness) => Ok(thickness.clone()),
            None if given.lumped.is_some() => Ok(vec![0.5 * BARE_DEPTH; self.surfaces[index].mesh.vertices.len()]),
            None => Err(self.surface_place(index).error("a surface in a contact needs a `thickness`")),
        };
        let side = second.thin.and_then(|thickness| self.facing_side(pair[1], thickness, &pair[..1]));
        let mesh = side.unwrap_or_else(|| second.mesh.clone());
        let (first, mut second) = (thickness(pair[0])?, thickness(pair[1])?);
        // A thin solid's layer is uniform.
        second.truncate(mesh.vertices.len());
        let max_depth = mean(&first) + mean(&second);
        let thin = "the two thicknesses add up to less than 0.02 mm; check their unit";
        place.key("surfaces").require(max_depth >= 0.02e-3, thin)?;
        let first = if first.iter().all(|&thickness| thickness == first[0]) {
            Thickness::Uniform(first[0])
        } else {
            Thickness::Field(self.plan_field(pair[0], FieldKind::Thickness, max_depth))
        };
        Ok(Cartilages { first, mesh, second, max_depth })
    }
}
