//! The geometry of a flight between two points round a centre.

use glam::{DVec2, DVec3};

use super::Plane;

/// Which way round the centre a flight goes. None makes a whole turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    /// Through half a turn or less.
    Short,
    /// Through more.
    Long,
}

/// Two ends, and a way round from one to the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transfer {
    /// The flight sets out ahead in this plane.
    pub(super) plane: Plane,
    /// The end's distance from the centre.
    pub(super) end_radius: f64,
    /// `end_radius` less the start's, with all its digits.
    pub(super) rise: f64,
    /// The cosine and sine of half the angle that is swept round the centre.
    pub(super) half_sweep: DVec2,
}

impl Transfer {
    /// From `start`, which is measured from the centre, to `start` + `chord`.
    ///
    /// `None` if the flight would have to touch the centre: to end there, or to go the long way to a point straight
    /// overhead or underfoot.
    #[inline]
    pub(crate) fn new(start: DVec3, chord: DVec3, way: Way) -> Option<Self> {
        let plane = Plane::holding(start, chord);
        let flat_chord = plane.flatten(chord);
        let end = flat_chord + DVec2::new(0.0, plane.radius);
        let end_radius = end.length();
        // A difference of squares, in which nothing cancels.
        let rise =
            (flat_chord.length_squared() + 2.0 * plane.radius * flat_chord.y) / (end_radius + plane.radius);
        // tan(θ/2) is both sin θ/(1 + cos θ) and (1 − cos θ)/sin θ. One of the two always adds like signs.
        let half_sweep = if end.y >= 0.0 {
            DVec2::new(end_radius + end.y, end.x)
        } else {
            DVec2::new(end.x, end_radius - end.y)
        };
        let short = Self { plane, end_radius, rise, half_sweep: half_sweep.try_normalize()? };
        match way {
            Way::Short => Some(short),
            Way::Long => short.reversed(),
        }
    }

    /// The other way round, through 2π − θ.
    #[inline]
    pub(crate) fn reversed(self) -> Option<Self> {
        let plane = Plane { ahead: -self.plane.ahead, ..self.plane };
        let half_sweep = DVec2::new(-self.half_sweep.x, self.half_sweep.y);
        (half_sweep.y > 0.0).then_some(Self { plane, half_sweep, ..self })
    }

    /// Whether the ends are on opposite sides of the centre and in line with it, so that any plane would do.
    pub(crate) fn is_plane_open(&self) -> bool {
        self.half_sweep.x == 0.0
    }

    /// The angle swept round the centre, from 0 to 2π.
    pub(super) fn sweep(&self) -> f64 {
        2.0 * self.half_sweep.to_angle()
    }

    pub(super) fn with_sweep(self, sweep: f64) -> Self {
        Self { half_sweep: DVec2::from_angle(0.5 * sweep), ..self }
    }

    /// The part of the chord that is due to the sweep: by the law of cosines, chord² = `rise`² + this².
    #[inline]
    pub(super) fn run(&self) -> f64 {
        2.0 * (self.plane.radius * self.end_radius).sqrt() * self.half_sweep.y
    }

    /// The straight distance between the ends.
    #[inline]
    pub(super) fn chord(&self) -> f64 {
        DVec2::new(self.run(), self.rise).length()
    }
}
