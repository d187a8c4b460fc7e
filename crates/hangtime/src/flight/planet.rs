use glam::DVec3;

use crate::limits::{ASTRONOMICAL, SMALLEST};
use crate::{Error, Result, check};

/// A body whose gravity falls off as the square of the distance: a = −μ·r/|r|³.
///
/// ```
/// use hangtime::aim::{Aim, Fixed, Target};
/// use hangtime::flight::Planet;
/// use hangtime::glam::dvec3;
///
/// // Example 5.2 of Curtis's "Orbital Mechanics", in kilometres and seconds.
/// let mut aim = Aim::new(Target::still(dvec3(-14600.0, 2500.0, 7000.0)), Fixed::Time(3600.0));
/// aim.from = dvec3(5000.0, 10000.0, 2100.0);
/// aim.physics.planet = Some(Planet::new(398_600.0));
/// let [short_way, _long_way] = aim.solve()?.shots[..] else { panic!("there are two ways round") };
/// assert!(short_way.velocity.distance(dvec3(-5.9925, 1.9254, 3.2456)) < 1e-4);
/// # Ok::<(), hangtime::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Planet {
    /// The gravitational parameter, G × its mass.
    pub mu: f64,
    /// Where it is.
    pub center: DVec3,
    /// Its surface, which blocks a shot and ends a throw. Gravity is that of a point mass on both sides of it.
    pub radius: Option<f64>,
}

impl Planet {
    /// A point mass at the origin.
    pub fn new(mu: f64) -> Self {
        Self { mu, center: DVec3::ZERO, radius: None }
    }

    /// The acceleration of free fall at a `position`.
    pub(crate) fn pull(&self, position: DVec3) -> DVec3 {
        let inward = self.center - position;
        inward * (self.mu / inward.length().powi(3))
    }

    pub(super) fn check(self) -> Result<()> {
        check::positive_within("planet.mu", self.mu, ASTRONOMICAL)?;
        check::vector_within("planet.center", self.center, ASTRONOMICAL)?;
        self.radius.map_or(Ok(()), |radius| check::positive_within("planet.radius", radius, ASTRONOMICAL))
    }

    /// Gravity is infinite at the centre, so nothing starts or ends there.
    pub(crate) fn check_off_center(self, field: &'static str, position: DVec3) -> Result<()> {
        if position.distance(self.center) >= SMALLEST {
            return Ok(());
        }
        let message = format!(
            "`{field}` is at the `center` of the `planet`, where gravity is infinite. Move one of them; \
             each is at the origin unless given."
        );
        Err(Error::invalid(field, message))
    }
}
