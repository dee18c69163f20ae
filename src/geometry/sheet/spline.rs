//! A bicubic B-spline with uniform knots over a box.

use anyhow::{Result, ensure};

use super::outline::Place;

#[derive(Clone, Debug)]
pub struct Spline {
    pub bounds: [Place; 2],
    /// Coefficients along each coordinate: at least four.
    pub shape: [usize; 2],
    /// The second coordinate runs fastest.
    pub coefficients: Vec<f64>,
}

impl Spline {
    pub fn from_rows(bounds: [Place; 2], rows: &[Vec<f64>]) -> Result<Self> {
        let shape = [rows.len(), rows.first().map_or(0, Vec::len)];
        ensure!(shape.iter().all(|&count| count >= 4), "the sheet's heights need at least four rows of four");
        ensure!(rows.iter().all(|row| row.len() == shape[1]), "the rows of the sheet's heights differ in length");
        ensure!(rows.iter().flatten().all(|height| height.is_finite()), "the sheet's heights must be finite");
        Ok(Self { bounds, shape, coefficients: rows.concat() })
    }

    /// The sixteen coefficients that act at a place, each with its weight.
    pub fn basis(&self, place: &Place) -> [(usize, f64); 16] {
        let [low, high] = self.bounds;
        let [(row, down), (column, along)] = [0, 1].map(|axis| {
            let spans = (self.shape[axis] - 3) as f64;
            let at = spans * (place[axis] - low[axis]) / (high[axis] - low[axis]);
            let span = at.floor().clamp(0.0, spans - 1.0);
            (span as usize, cubic_weights(at - span))
        });
        std::array::from_fn(|k| ((row + k / 4) * self.shape[1] + column + k % 4, down[k / 4] * along[k % 4]))
    }

    pub fn height(&self, place: &Place) -> f64 {
        self.basis(place).iter().map(|&(index, weight)| weight * self.coefficients[index]).sum()
    }
}

fn cubic_weights(t: f64) -> [f64; 4] {
    let inner = |t: f64| 4.0 + t * t * (3.0 * t - 6.0);
    [(1.0 - t).powi(3), inner(t), inner(1.0 - t), t.powi(3)].map(|weight| weight / 6.0)
}
