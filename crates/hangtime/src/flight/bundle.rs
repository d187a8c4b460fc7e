use std::ops::{Add, Mul};

use glam::{DMat3, DVec3};
use wide::f64x4;

/// One of a shot's vectors, with its derivatives by the three components of the starting velocity.
///
/// The vector is in SIMD lane 0, and the derivatives in the other three. They obey the same linear sums, so
/// integrating a bundle solves the equation of motion and its variational equations, Ṡ = J·S, at once. See
/// <https://docs.rs/numra-ode/0.1.4/numra_ode/sensitivity/fn.solve_initial_condition_sensitivity.html>.
#[derive(Clone, Copy)]
pub(super) struct Bundle {
    x: f64x4,
    y: f64x4,
    z: f64x4,
}

impl Bundle {
    pub(super) const ZERO: Self = Self { x: f64x4::ZERO, y: f64x4::ZERO, z: f64x4::ZERO };

    #[inline]
    pub(super) fn new(value: DVec3, derivatives: DMat3) -> Self {
        let DMat3 { x_axis, y_axis, z_axis } = derivatives;
        let row = |axis: usize| f64x4::from([value[axis], x_axis[axis], y_axis[axis], z_axis[axis]]);
        Self { x: row(0), y: row(1), z: row(2) }
    }

    /// A multiple of `vector` in each lane.
    #[inline]
    pub(super) fn multiples_of(vector: DVec3, multiples: f64x4) -> Self {
        Self { x: multiples * vector.x, y: multiples * vector.y, z: multiples * vector.z }
    }

    #[inline]
    pub(super) fn value(&self) -> DVec3 {
        self.lane(0)
    }

    pub(super) fn derivatives(&self) -> DMat3 {
        DMat3::from_cols(self.lane(1), self.lane(2), self.lane(3))
    }

    #[inline]
    pub(super) fn dot(self, vector: DVec3) -> f64x4 {
        self.x * vector.x + self.y * vector.y + self.z * vector.z
    }

    /// `axis` × each lane.
    #[inline]
    pub(super) fn turned_by(self, axis: DVec3) -> Self {
        let Self { x, y, z } = self;
        Self { x: z * axis.y - y * axis.z, y: x * axis.z - z * axis.x, z: y * axis.x - x * axis.y }
    }

    #[inline]
    fn lane(&self, lane: usize) -> DVec3 {
        DVec3::new(self.x.as_array()[lane], self.y.as_array()[lane], self.z.as_array()[lane])
    }
}

impl Add for Bundle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Mul<f64> for Bundle {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}
