//! Real spherical harmonics, scaled so that each has a mean square of one over the sphere.

use crate::geometry::Vec3;

/// Every harmonic up to one degree.
pub struct Basis {
    degree: usize,
    /// For degree `l` and order `m < l`, at `place(l, m)`: the weights of degrees `l - 1` and `l - 2`.
    recurrence: Vec<[f64; 2]>,
}

/// Where order `m` of degree `l` stands. Order `-m` is `2 m` places earlier.
fn place(l: usize, m: usize) -> usize {
    l * (l + 1) + m
}

impl Basis {
    pub fn new(degree: usize) -> Self {
        let mut recurrence = vec![[0.0; 2]; (degree + 1).pow(2)];
        for (l, m) in (1..=degree).flat_map(|l| (0..l).map(move |m| (l, m))) {
            let ratio = |l: f64| ((l * l - (m * m) as f64) / (4.0 * l * l - 1.0)).sqrt();
            recurrence[place(l, m)] = [1.0, ratio(l as f64 - 1.0)].map(|weight| weight / ratio(l as f64));
        }
        Self { degree, recurrence }
    }

    /// Their values in a unit direction.
    pub fn at(&self, direction: &Vec3) -> Vec<f64> {
        let mut values = vec![0.0; self.recurrence.len()];
        // (x + iy)^m carries the azimuth and the power of the polar sine together.
        let (mut cosine, mut sine, mut sectoral) = (1.0, 0.0, 1.0);
        for m in 0..=self.degree {
            let (mut before, mut legendre) = (0.0, sectoral);
            for l in m..=self.degree {
                if l > m {
                    let [last, second_last] = self.recurrence[place(l, m)];
                    (before, legendre) = (legendre, last * direction.z * legendre - second_last * before);
                }
                values[place(l, m) - 2 * m] = legendre * sine;
                values[place(l, m)] = legendre * cosine;
            }
            (cosine, sine) = (cosine * direction.x - sine * direction.y, cosine * direction.y + sine * direction.x);
            sectoral *= if m == 0 { 3.0 } else { (2 * m + 3) as f64 / (2 * m + 2) as f64 }.sqrt();
        }
        values
    }
}
