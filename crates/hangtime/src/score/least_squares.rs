//! Weighted linear least squares in a few unknowns, by the normal equations.

use std::array::from_fn;

pub(super) const UNKNOWNS: usize = 5;
pub(super) type Vector = [f64; UNKNOWNS];

/// Something that depends on the unknowns, with its derivative by each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Linear {
    pub(super) value: f64,
    pub(super) gradient: Vector,
}

impl Linear {
    /// How many times some `deviation` it is from a `target`.
    pub(super) fn against(self, target: f64, deviation: f64) -> Self {
        Self {
            value: (self.value - target) / deviation,
            gradient: self.gradient.map(|slope| slope / deviation),
        }
    }
}

pub(super) fn dot(a: &Vector, b: &Vector) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `JᵀWJ` and `JᵀWr`.
#[derive(Clone, Default)]
pub(super) struct NormalEquations {
    matrix: [Vector; UNKNOWNS],
    right: Vector,
}

impl NormalEquations {
    pub(super) fn add(&mut self, Linear { value, gradient }: Linear, weight: f64) {
        for (row, slope) in gradient.into_iter().enumerate() {
            self.right[row] += weight * slope * value;
            self.matrix[row] = from_fn(|column| self.matrix[row][column] + weight * slope * gradient[column]);
        }
    }

    /// The change in the unknowns that makes the residuals least.
    pub(super) fn step(&self) -> Vector {
        self.solve(self.right).map(|change| -change)
    }

    /// The variance of something with this `gradient`, if each residual was in standard deviations.
    pub(super) fn variance(&self, gradient: &Vector) -> f64 {
        dot(gradient, &self.solve(*gradient))
    }

    /// By Gauss–Jordan elimination, which needs no pivoting for a positive definite matrix.
    fn solve(&self, mut right: Vector) -> Vector {
        let mut matrix = self.matrix;
        for pivot in 0..UNKNOWNS {
            for row in (0..UNKNOWNS).filter(|&row| row != pivot) {
                let factor = matrix[row][pivot] / matrix[pivot][pivot];
                matrix[row] = from_fn(|column| matrix[row][column] - factor * matrix[pivot][column]);
                right[row] -= factor * right[pivot];
            }
        }
        from_fn(|row| right[row] / matrix[row][row])
    }
}
