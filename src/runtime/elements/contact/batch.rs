//! A surface's points as the kernel takes them: two neighbouring clusters at a time, about their own centre.
//!
//! The centre is placed in double precision, so that single precision puts a point within 10⁻¹⁰ m of its place.

use crate::runtime::geometry::{CLUSTER, Samples, Vec3};

/// The lanes of the widest register.
pub const BATCH: usize = 2 * CLUSTER;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Batch<T> {
    /// From the centre, m.
    pub position: [[T; BATCH]; 3],
    pub area: [T; BATCH],
    pub thickness: [T; BATCH],
}

#[derive(Clone, Debug)]
pub struct Batches {
    pub centres: Vec<Vec3>,
    pub single: Vec<Batch<f32>>,
    pub double: Vec<Batch<f64>>,
    /// The batch that holds each cluster.
    pub homes: Vec<usize>,
    /// The middle and the half sides of a box around all the points.
    pub middle: Vec3,
    pub half: Vec3,
}

impl Batches {
    pub fn of(Samples { clusters, .. }: &Samples) -> Self {
        let middle = |at: usize| Vec3::from(clusters[at].position.map(|own| own.iter().sum::<f64>() / CLUSTER as f64));
        let mut order: Vec<_> = (0..clusters.len()).map(|at| (at, middle(at))).collect();
        pair_up(&mut order);
        let (mut centres, mut double, mut homes) = (Vec::new(), Vec::new(), vec![0; clusters.len()]);
        for pair in order.chunks(2) {
            // A cluster that is left over is repeated with no area.
            let cluster = |lane: usize| &clusters[pair[lane / CLUSTER % pair.len()].0];
            let centre = 0.5 * (pair[0].1 + pair[pair.len() - 1].1);
            pair.iter().for_each(|&(at, _)| homes[at] = centres.len());
            centres.push(centre);
            double.push(Batch {
                position: [0, 1, 2]
                    .map(|axis| each(|lane| cluster(lane).position[axis][lane % CLUSTER] - centre[axis])),
                area: each(|lane| cluster(lane).area[lane % CLUSTER] * f64::from(lane / CLUSTER < pair.len())),
                thickness: each(|lane| cluster(lane).thickness[lane % CLUSTER]),
            });
        }
        let narrow = |values: [f64; BATCH]| values.map(|value| value as f32);
        let single = double.iter().map(|own| Batch {
            position: own.position.map(narrow),
            area: narrow(own.area),
            thickness: narrow(own.thickness),
        });
        let [low, high] = bounds(clusters.iter().flat_map(|own| (0..CLUSTER).map(|lane| own.point(lane))));
        Self { centres, single: single.collect(), double, homes, middle: 0.5 * (low + high), half: 0.5 * (high - low) }
    }
}

fn each(value: impl Fn(usize) -> f64) -> [f64; BATCH] {
    std::array::from_fn(value)
}

fn bounds(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([f64::MAX, f64::MIN].map(Vec3::repeat), |[low, high], own| [low.inf(&own), high.sup(&own)])
}

/// Orders points so that the first two are neighbours, and the next two, and so on.
fn pair_up(points: &mut [(usize, Vec3)]) {
    if points.len() > 2 {
        let [low, high] = bounds(points.iter().map(|own| own.1));
        let (axis, half) = ((high - low).imax(), (points.len() + 1) / 4 * 2);
        points.select_nth_unstable_by(half, |a, b| a.1[axis].total_cmp(&b.1[axis]));
        let (before, after) = points.split_at_mut(half);
        pair_up(before);
        pair_up(after);
    }
}
