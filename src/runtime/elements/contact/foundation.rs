//! The contact laws: what one point's depth, or a whole contact's, is worth in load.

use serde::{Deserialize, Serialize};

use crate::runtime::geometry::{Field, Mat6, Vec3, Vec6};

/// Past this strain the logarithm continues along its tangent, so that a trial pose stays finite.
const LAST_LOGARITHMIC_STRAIN: f64 = 0.99;

/// How depth becomes load. S is the confined modulus and b the two thicknesses added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ContactLaw {
    /// p = S d/b (Blankevoort and Huiskes 1991, eq. 16).
    Linear,
    /// p = −S ln(1 − d/b), which stiffens as the layer thins.
    Logarithmic,
    /// One force for the whole contact, kδ^m + cδ^n·δ′ (Fischli 2007, eq. 3.1), in SI units.
    Lumped { stiffness: f64, exponent: f64, damping: f64, damping_exponent: f64 },
}

/// The cartilage thickness of a contact's first surface.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Thickness {
    Uniform(f64),
    /// One of the model's fields.
    Field(usize),
}

/// A layer's elastic constants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// Young's modulus, Pa.
    pub modulus: f64,
    pub poisson: f64,
}

impl Material {
    /// The modulus of a layer that cannot spread sideways (Blankevoort and Huiskes 1991, eq. 17).
    pub fn confined_modulus(&self) -> f64 {
        self.modulus * (1.0 - self.poisson) / ((1.0 + self.poisson) * (1.0 - 2.0 * self.poisson))
    }

    /// The shear modulus over the confined one.
    pub fn shear_ratio(&self) -> f64 {
        (0.5 - self.poisson) / (1.0 - self.poisson)
    }
}

/// A contact's two layers of cartilage, but for the second's thickness, which its samples hold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Layers {
    pub law: ContactLaw,
    pub thickness: Thickness,
    /// The confined modulus of the contact's material over that of each surface's own.
    pub softness: [f64; 2],
    /// s/m. Pressure is multiplied by 1 + this times the rate of depth, but never turns negative.
    pub damping: f64,
    /// A solution that overlaps more than this has gone through the cartilage, and fails.
    pub max_depth: f64,
}

/// The totals of one contact, in the first body's frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums {
    /// On the second body.
    pub wrench: Vec6,
    /// Against the second body's twist; only if the tangent is wanted.
    pub stiffness: Mat6,
    pub energy: f64,
    /// The integral of pressure, and of pressure times position.
    pub load: f64,
    pub load_moment: Vec3,
    pub area: f64,
    pub peak_pressure: f64,
    pub depth: f64,
    /// The wrench of a unit pressure on the touching points; only for the lumped law.
    pub cover: Vec6,
}

/// One point's elastic response.
#[derive(Clone, Copy, Debug)]
pub struct Spring {
    /// Per unit area.
    pub energy: f64,
    pub pressure: f64,
    /// The pressure's derivative with depth.
    pub slope: f64,
    /// Its gradient at constant depth, which a varying thickness gives it.
    pub drift: Vec3,
}

/// A contact's law with the values of one evaluation, in the frame of the first body.
#[derive(Clone, Copy)]
pub struct Foundation<'a> {
    pub law: ContactLaw,
    pub modulus: f64,
    pub softness: [f64; 2],
    /// The first surface's thickness, unless `thickness_field` gives it.
    pub thickness: f64,
    pub thickness_field: Option<&'a Field>,
    pub damping: f64,
    /// The second body's twist against the first.
    pub twist: Vec6,
    pub tangent: Option<f64>,
}

impl<'a> Foundation<'a> {
    pub fn new(fields: &'a [Field], layers: &Layers, material: Material, twist: Vec6, tangent: Option<f64>) -> Self {
        let (thickness, thickness_field) = match layers.thickness {
            Thickness::Uniform(thickness) => (thickness, None),
            Thickness::Field(_) if matches!(layers.law, ContactLaw::Lumped { .. }) => (0.0, None),
            Thickness::Field(index) => (0.0, Some(&fields[index])),
        };
        let Layers { law, softness, .. } = *layers;
        let damping = if matches!(law, ContactLaw::Lumped { .. }) { 0.0 } else { layers.damping };
        Self {
            law,
            modulus: material.confined_modulus(),
            softness,
            thickness,
            thickness_field,
            damping,
            twist,
            tangent,
        }
    }

    /// The response of a point at `depth`, on a second surface of the given thickness.
    pub fn spring(&self, point: &Vec3, depth: f64, thickness: f64) -> Spring {
        if let ContactLaw::Lumped { .. } = self.law {
            return Spring { energy: 0.5 * depth * depth, pressure: depth, slope: 1.0, drift: Vec3::zeros() };
        }
        let probe = self.thickness_field.map(|field| field.probe(point));
        let first = probe.map_or(self.thickness, |probe| probe.value);
        // The two layers are springs in series.
        let (layer, yielding) = (first + thickness, self.softness[0] * first + self.softness[1] * thickness);
        let (modulus, strain) = (self.modulus * layer / yielding, depth / layer);
        let [work, stress, slope] = match self.law {
            ContactLaw::Logarithmic => logarithmic(strain),
            _ => [0.5 * strain * strain, strain, 1.0],
        };
        let by_thickness = modulus * ((stress - strain * slope) / layer - stress * self.softness[0] / yielding);
        Spring {
            energy: modulus * layer * work,
            pressure: modulus * stress,
            slope: modulus * slope / layer,
            drift: probe.map_or_else(Vec3::zeros, |probe| by_thickness * probe.gradient),
        }
    }

    /// What the lumped law multiplies the points' elastic loads by; one for the other laws.
    pub fn lumped_scale(&self, load: f64, energy: f64) -> f64 {
        match self.law {
            ContactLaw::Lumped { stiffness, exponent, .. } if load > 0.0 => {
                stiffness * lumped_depth(load, energy).powf(exponent) / load
            }
            _ => 1.0,
        }
    }

    /// For the lumped law, scales the sums of a unit foundation so that their load is the law's force.
    pub fn lump(&self, sums: &mut Sums) {
        let ContactLaw::Lumped { stiffness, exponent, damping, damping_exponent } = self.law else { return };
        if sums.load <= 0.0 {
            return;
        }
        let depth = lumped_depth(sums.load, sums.energy);
        let action = sums.wrench / sums.load;
        let (elastic, dashpot) = (stiffness * depth.powf(exponent), damping * depth.powf(damping_exponent));
        let viscous = -dashpot * action.dot(&self.twist);
        let force = (elastic + viscous).max(0.0);
        let scale = force / sums.load;

        sums.stiffness *= scale;
        if force > 0.0 {
            let shallower = 3.0 * action - sums.cover * (depth / sums.load);
            let slope = (exponent * elastic + damping_exponent * viscous) / depth;
            let weaker = slope * shallower - scale * sums.cover + self.tangent.unwrap_or(0.0) * dashpot * action;
            sums.stiffness += action * weaker.transpose();
        }
        sums.wrench *= scale;
        sums.load_moment *= scale;
        sums.peak_pressure *= scale;
        sums.load = force;
        sums.energy = elastic * depth / (exponent + 1.0);
    }
}

/// The deepest overlap, taken as 1.5 Σd²/Σd. That is exact between two paraboloids and, unlike the
/// deepest point itself, moves smoothly.
fn lumped_depth(unit_load: f64, unit_energy: f64) -> f64 {
    3.0 * unit_energy / unit_load
}

/// −ln(1 − strain), between its integral and its derivative.
pub fn logarithmic(strain: f64) -> [f64; 3] {
    let capped = strain.min(LAST_LOGARITHMIC_STRAIN);
    let (stress, slope, beyond) = (-(-capped).ln_1p(), 1.0 / (1.0 - capped), strain - capped);
    [capped - (1.0 - capped) * stress + beyond * (stress + 0.5 * slope * beyond), stress + slope * beyond, slope]
}
