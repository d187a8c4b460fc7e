use glam::{DVec2, DVec3};

/// A vector whose level part is a smaller share of it than this is vertical, but for rounding.
const VERTICAL: f64 = 1e-13;

/// The plane through a planet's centre in which a flight lies, as seen from where the flight starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    /// From the centre to the start.
    pub(super) radius: f64,
    /// The unit vector away from the centre.
    pub(super) up: DVec3,
    /// A level unit vector.
    pub(super) ahead: DVec3,
    /// Whether the vector that was to fix the plane is vertical, and so fits any.
    pub(crate) is_open: bool,
}

impl Plane {
    /// The plane of a `vector` that leaves from `start`, which is measured from the centre. The vector leans ahead.
    ///
    /// Of the planes that hold a vertical vector, this gives the one nearest the x–y plane.
    #[inline]
    pub(crate) fn holding(start: DVec3, vector: DVec3) -> Self {
        let radius = start.length();
        let up = start / radius;
        // A second rejection removes the rounding of the first, which matters if little of the vector is level.
        let level = vector.reject_from_normalized(up).reject_from_normalized(up);
        let is_open = level.length_squared() <= VERTICAL * VERTICAL * vector.length_squared();
        let ahead = if is_open { DVec3::Z.cross(up).normalize_or(DVec3::X) } else { level.normalize() };
        Self { radius, up, ahead, is_open }
    }

    /// The parts of a `vector` that lie ahead and up, as x and y.
    #[inline]
    pub(super) fn flatten(&self, vector: DVec3) -> DVec2 {
        let ahead = if self.is_open { 0.0 } else { vector.dot(self.ahead) };
        DVec2::new(ahead, vector.dot(self.up))
    }

    /// The reverse of [`Self::flatten`].
    #[inline]
    pub(super) fn lift(&self, vector: DVec2) -> DVec3 {
        self.ahead * vector.x + self.up * vector.y
    }
}

/// |`start` + `displacement`| − |`start`|, written as a difference of squares so that nothing cancels.
#[inline]
pub(crate) fn height_gained(start: DVec3, displacement: DVec3) -> f64 {
    let end = start + displacement;
    displacement.dot(start + end) / (start.length() + end.length())
}
