//! The linear algebra of a Newton step. It works in place: nalgebra's run-time-sized factorisations
//! allocate, which a step must not.

use serde::{Deserialize, Serialize};

use crate::runtime::{Coordinate, Drive};

/// The LU factors of the free coordinates' tangent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Factors {
    size: usize,
    /// For each of `size` rows, its coordinate and the row that it was swapped with.
    rows: Vec<[usize; 2]>,
    entries: Vec<f64>,
}

impl Factors {
    pub fn new(count: usize) -> Self {
        Self { size: 0, rows: vec![[0; 2]; count], entries: vec![0.0; count * count] }
    }

    fn used(&self) -> (&[[usize; 2]], &[f64]) {
        (&self.rows[..self.size], &self.entries[..self.size * self.size])
    }

    pub fn fits(&self, other: &Self) -> bool {
        (self.rows.len(), self.entries.len()) == (other.rows.len(), other.entries.len())
    }

    pub fn copy_from(&mut self, other: &Self) {
        let (rows, entries) = other.used();
        self.size = other.size;
        self.rows[..rows.len()].copy_from_slice(rows);
        self.entries[..entries.len()].copy_from_slice(entries);
    }

    /// Turns forces into the displacements that they cause; zero for a prescribed coordinate.
    pub fn solve(&self, values: &mut [f64], room: &mut [f64]) {
        let (rows, room) = (self.used().0, &mut room[..self.size]);
        room.iter_mut().zip(rows).for_each(|(entry, &[at, _])| *entry = values[at]);
        self.substitute(room);
        values.fill(0.0);
        room.iter().zip(rows).for_each(|(entry, &[at, _])| values[at] = *entry);
    }

    fn substitute(&self, values: &mut [f64]) {
        let (size, factors) = (values.len(), &self.entries);
        for row in 0..size {
            values.swap(row, self.rows[row][1]);
            values[row] -= dot(&factors[row * size..][..row], values);
        }
        for row in (0..size).rev() {
            let line = &factors[row * size..][row..size];
            values[row] = (values[row] - dot(&line[1..], &values[row + 1..])) * line[0];
        }
    }
}

impl PartialEq for Factors {
    fn eq(&self, other: &Self) -> bool {
        self.used() == other.used()
    }
}

/// The tangent of the free coordinates, in N/m, with its factors.
#[derive(Clone, Debug)]
pub struct System {
    /// The index of each free coordinate, and one over its reach.
    free: Vec<(usize, f64)>,
    /// Row by row, with as many rows as `free` has entries.
    matrix: Vec<f64>,
    factors: Factors,
    vector: Vec<f64>,
    power: Vec<f64>,
    product: Vec<f64>,
}

impl System {
    pub fn new(size: usize) -> Self {
        let [matrix, power, product] = [(); 3].map(|()| vec![0.0; size * size]);
        Self {
            free: vec![(0, 0.0); size],
            matrix,
            factors: Factors::new(size),
            vector: vec![0.0; size],
            power,
            product,
        }
    }

    /// Takes the free rows and columns of a whole tangent.
    pub fn load(&mut self, tangent: &[f64], drive: &Drive) {
        self.free.clear();
        let count = self.vector.len();
        self.free.extend(Coordinate::all(count).filter(|&at| !drive.holds(at)).map(|at| (at.0, 1.0 / at.reach())));
        let size = self.free.len();
        for (index, &(row, row_scale)) in self.free.iter().enumerate() {
            let whole = &tangent[row * count..][..count];
            for (entry, &(column, scale)) in self.matrix[index * size..].iter_mut().zip(&self.free) {
                *entry = whole[column] * scale * row_scale;
            }
        }
    }

    /// Factors the matrix plus `shift` on its diagonal. Returns whether the determinant is positive.
    pub fn factor(&mut self, shift: f64) -> bool {
        let size = self.free.len();
        self.factors.size = size;
        let factors = &mut self.factors.entries[..size * size];
        factors.copy_from_slice(&self.matrix[..size * size]);
        factors.iter_mut().step_by(size + 1).for_each(|diagonal| *diagonal += shift);
        let mut positive = true;
        for column in 0..size {
            let magnitude = |row: usize| factors[row * size + column].abs();
            // The diagonal is kept unless it is much the smaller, which spares most swaps.
            let best = (column + 1..size)
                .fold(column, |best, row| if magnitude(row) > 4.0 * magnitude(best) { row } else { best });
            self.factors.rows[column] = [self.free[column].0, best];
            let (above, below) = factors.split_at_mut((column + 1) * size);
            let pivot_row = &mut above[column * size..];
            if best != column {
                pivot_row.swap_with_slice(&mut below[(best - column - 1) * size..][..size]);
            }
            positive ^= (best != column) ^ (pivot_row[column] < 0.0);
            pivot_row[column] = 1.0 / pivot_row[column];
            for row in below.chunks_exact_mut(size).filter(|row| row[column] != 0.0) {
                row[column] *= pivot_row[column];
                let multiplier = row[column];
                row[column + 1..]
                    .iter_mut()
                    .zip(&pivot_row[column + 1..])
                    .for_each(|(entry, pivot)| *entry -= multiplier * pivot);
            }
        }
        positive
    }

    pub fn solve(&mut self, values: &mut [f64]) {
        self.factors.solve(values, &mut self.vector);
    }

    pub fn hand_factors_to(&self, keeper: &mut Factors) {
        keeper.copy_from(&self.factors);
    }

    /// Whether an overdamped joint with this tangent plus `shift` would return when disturbed: whether
    /// every eigenvalue has a positive real part. It spoils the factors.
    pub fn is_stable(&mut self, shift: f64) -> bool {
        // Loads that follow a body make the tangent unsymmetric, and then definiteness asks too much.
        self.is_definite(shift) || (!self.is_symmetric() && self.factor(shift) && self.decays(shift))
    }

    fn is_symmetric(&self) -> bool {
        let size = self.free.len();
        let noise = 1e-7 * largest(&self.matrix[..size * size]);
        (0..size).all(|i| (0..i).all(|j| (self.matrix[i * size + j] - self.matrix[j * size + i]).abs() <= noise))
    }

    /// Cholesky's test of the symmetric part.
    fn is_definite(&mut self, shift: f64) -> bool {
        let size = self.free.len();
        for i in 0..size {
            let (done, row) = self.factors.entries.split_at_mut(i * size);
            for j in 0..i {
                let earlier = &done[j * size..][..=j];
                let entry = 0.5 * (self.matrix[i * size + j] + self.matrix[j * size + i]);
                row[j] = (entry - dot(&row[..j], earlier)) * earlier[j];
            }
            let pivot = self.matrix[i * size + i] + shift - dot(&row[..i], &row[..i]);
            if pivot <= 0.0 || pivot.is_nan() {
                return false;
            }
            row[i] = 1.0 / pivot.sqrt();
        }
        true
    }

    /// Cayley's transform (A + σ)⁻¹(A − σ) takes the right half-plane into the unit circle, so its
    /// powers vanish exactly when A is stable. Repeated squaring reaches any power that matters.
    fn decays(&mut self, shift: f64) -> bool {
        let size = self.free.len();
        let sigma = 1e-3 * largest(&self.matrix[..size * size]) + shift;
        self.factor(shift + sigma);
        let (mut power, mut product) = (&mut self.power[..size * size], &mut self.product[..size * size]);
        for (index, line) in power.chunks_exact_mut(size).enumerate() {
            line.fill(0.0);
            line[index] = -2.0 * sigma;
            self.factors.substitute(line);
            line[index] += 1.0;
        }
        for _ in 0..40 {
            match largest(power) * size as f64 {
                bound if bound < 1.0 => return true,
                bound if bound < 1e9 => {}
                _ => return false,
            }
            product.fill(0.0);
            for (sum, left) in product.chunks_exact_mut(size).zip(power.chunks_exact(size)) {
                for (factor, right) in left.iter().zip(power.chunks_exact(size)) {
                    sum.iter_mut().zip(right).for_each(|(sum, right)| *sum += factor * right);
                }
            }
            std::mem::swap(&mut power, &mut product);
        }
        false
    }
}

/// Four running sums, so that the additions need not wait for each other.
#[inline]
pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<4>(), right[..left.len()].as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (left, right) in left.iter().zip(right) {
        sums.iter_mut().zip(left.iter().zip(right)).for_each(|(sum, (left, right))| *sum += left * right);
    }
    left_rest
        .iter()
        .zip(right_rest)
        .fold((sums[0] + sums[2]) + (sums[1] + sums[3]), |sum, (left, right)| sum + left * right)
}

/// The greatest magnitude, or NaN if there is one.
pub fn largest(values: &[f64]) -> f64 {
    let magnitudes = values.iter().map(|value| value.abs());
    magnitudes.fold(0.0, |most, value| if value > most || value.is_nan() { value } else { most })
}

pub fn norm(values: &[f64]) -> f64 {
    dot(values, values).sqrt()
}
