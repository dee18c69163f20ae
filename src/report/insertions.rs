//! Where ligaments and tendons are attached.

use super::plot::fixed;
use crate::geometry::Vec3;
use crate::model::Built;
use crate::runtime::{Drive, Site};
use crate::table::{Cell, Results};

/// Every point of every fibre and tendon that is fixed to a body.
#[derive(Default)]
pub struct Insertions(Vec<Insertion>);

pub(super) struct Insertion {
    pub cord: String,
    /// Counted from 1.
    fibre: usize,
    body: String,
    pub site: Site,
    pub in_body: Vec3,
    /// As the model file has it, though in metres. An FMU does not know it.
    in_scan: Option<Vec3>,
}

impl Insertions {
    pub fn of(Built { model, body_from_scan, .. }: &Built, drive: &Drive) -> Self {
        let fibres =
            model.ligaments().flat_map(|own| (1..).zip(&own.fibres).map(|(at, fibre)| (&own.name, at, &fibre.path)));
        let mut all = Vec::new();
        for (cord, fibre, path) in fibres.chain(model.tendons().map(|own| (&own.name, 1, &own.path))) {
            for &(site, point) in &path.points {
                let part = site.pose.checked_sub(model.bodies.len()).map(|part| &model.parts[part].name);
                let (body, in_body) = (part.unwrap_or(&model.bodies[site.body.0].name).clone(), drive.vector(point));
                let in_scan = body_from_scan.get(&body).map(|frame| frame.local_point(&in_body));
                all.push(Insertion { cord: cord.clone(), fibre, body, site, in_body, in_scan });
            }
        }
        Self(all)
    }

    pub(super) fn each(&self) -> impl Iterator<Item = &Insertion> {
        self.0.iter()
    }

    /// In the frame of the body that carries each, and in the model file's coordinates if those differ.
    pub fn table(&self) -> Results {
        let differ = self.each().any(|own| own.differing().is_some());
        let lengths = ["x", "y", "z", "file's x", "file's y", "file's z"].map(|name| (name, "m"));
        let lengths = lengths.into_iter().take(if differ { 6 } else { 3 });
        let mut table = Results::new([("name", ""), ("fibre", ""), ("body", "")].into_iter().chain(lengths));
        for own in self.each() {
            let points = [own.in_body, own.in_scan.unwrap_or(own.in_body)];
            // Rounding errors would show as 1e-17.
            let numbers = points.iter().take(1 + usize::from(differ)).flatten().map(|at| (1e5 * at).round() / 1e5);
            let words = [own.cord.as_str().into(), (own.fibre as f64).into(), own.body.as_str().into()];
            table.push(words.into_iter().chain(numbers.map(Cell::from)));
        }
        table
    }
}

impl Insertion {
    fn differing(&self) -> Option<Vec3> {
        self.in_scan.filter(|in_scan| (in_scan - self.in_body).norm() > 1e-6)
    }

    pub fn name(&self) -> String {
        format!("{} {} on the {}", self.cord, self.fibre, self.body)
    }

    /// Its coordinates in words.
    pub fn place(&self) -> String {
        let words = |point: Vec3| <[f64; 3]>::from(point).map(|at| fixed(1e3 * at, 2)).join(", ") + " mm";
        let in_scan = self.differing().map(|point| format!(" (in the file: {})", words(point)));
        words(self.in_body) + &in_scan.unwrap_or_default()
    }
}
