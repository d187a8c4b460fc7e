use std::array::from_fn;
use std::ops::Sub;

use glam::DVec3;

use super::parabola::Parabola;
use crate::check::flushed;
use crate::roots::Polynomial;

/// A curve in space whose coordinates are cubics in the time. Its coefficients run from the constant term up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cubic(pub(super) [DVec3; 4]);

impl Cubic {
    pub(super) fn at(&self, t: f64) -> DVec3 {
        self.0.iter().rev().fold(DVec3::ZERO, |tail, &coefficient| coefficient + t * tail)
    }

    pub(super) fn derivative(&self) -> Self {
        let [_, b, c, d] = self.0;
        Self([b, 2.0 * c, 3.0 * d, DVec3::ZERO])
    }

    /// T·R′ − R, where T = `start` + t. It is the derivative of R/T, times T².
    pub(super) fn change_of_mean(&self, start: f64) -> Self {
        let slope = self.derivative();
        Self(from_fn(|power| slope.0[power] * start + self.0[power] * (power as f64 - 1.0)))
    }

    /// The image of the curve under a linear map.
    pub(super) fn mapped(&self, map: impl Fn(DVec3) -> DVec3) -> Self {
        Self(self.0.map(map))
    }

    pub(super) fn along(&self, axis: DVec3) -> Polynomial {
        Polynomial::new(&self.0.map(|coefficient| coefficient.dot(axis)))
    }

    pub(super) fn dot(&self, other: &Self) -> Polynomial {
        let mut coefficients = [0.0; 7];
        for (i, mine) in self.0.into_iter().enumerate() {
            for (j, theirs) in other.0.into_iter().enumerate() {
                coefficients[i + j] += mine.dot(theirs);
            }
        }
        Polynomial::new(&coefficients)
    }
}

impl From<Parabola> for Cubic {
    fn from(parabola: Parabola) -> Self {
        Self([parabola.at(0.0), parabola.velocity(0.0), 0.5 * parabola.acceleration(), DVec3::ZERO])
    }
}

impl Sub for Cubic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|power| flushed(self.0[power] - other.0[power])))
    }
}
