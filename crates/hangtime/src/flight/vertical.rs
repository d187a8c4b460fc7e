use glam::DVec3;

use crate::orbit::height_gained;

/// What pitch and height are measured against.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Vertical {
    /// One unit vector, everywhere.
    Flat(DVec3),
    /// Away from this centre.
    Radial(DVec3),
}

impl Vertical {
    /// The unit vector that is up at a `position`.
    #[inline]
    pub fn up_at(self, position: DVec3) -> DVec3 {
        match self {
            Self::Flat(up) => up,
            Self::Radial(center) => (position - center).normalize_or(DVec3::Y),
        }
    }

    /// The height gained by a `displacement` from a `position`.
    #[inline]
    pub fn rise(self, position: DVec3, displacement: DVec3) -> f64 {
        match self {
            Self::Flat(up) => displacement.dot(up),
            Self::Radial(center) => height_gained(position - center, displacement),
        }
    }
}
