//! Everything that a request says about motion, and the method that follows from it.

use glam::{DMat3, DVec3};

use super::constant_force::ConstantForce;
use super::gravity::common_direction;
use super::{
    Affine, Budget, Force, Gravity, GravityPoint, Integrator, Law, Medium, NetForce, Physics, Start, State,
    Vertical,
};
use crate::check::flushed;
use crate::orbit::Star;

/// [`Physics`] borrows nothing, so a gravity path travels beside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct World<'a> {
    pub(crate) physics: &'a Physics,
    /// Replaces the physics' gravity.
    pub(crate) gravity_path: Option<&'a [GravityPoint]>,
}

/// The cheapest exact way to follow a shot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Dynamics<'a> {
    /// By a closed form that is linear in the launch.
    Affine(Affine),
    /// By integrating a force.
    Integrated(NetForce<'a>),
    /// Round a planet, or near the speed of light.
    Nonlinear(Law),
}

/// The end of a flight, and how it responds to the launch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Response {
    /// Its position is measured from the start.
    pub(crate) end: State,
    /// ∂(final position)/∂(starting velocity).
    pub(crate) sensitivity: DMat3,
}

impl<'a> World<'a> {
    #[inline]
    pub(crate) fn of(physics: &'a Physics) -> Self {
        Self { physics, gravity_path: None }
    }

    pub(crate) fn dynamics(&self) -> Dynamics<'a> {
        if let Some(law) = self.law() {
            return Dynamics::Nonlinear(law);
        }
        self.affine().map_or_else(
            || Dynamics::Integrated(NetForce::new(self.flat_gravity(), self.physics)),
            Dynamics::Affine,
        )
    }

    /// `None` unless gravity is steady, and every force has a closed form.
    fn affine(&self) -> Option<Affine> {
        let Gravity::Uniform(gravity) = self.flat_gravity() else { return None };
        let (mut drag, mut thrust) = (0.0, None);
        for force in self.physics.forces() {
            match force {
                Force::LinearDrag(k) => drag = k,
                Force::Thrust(burn) => thrust = Some(burn),
                Force::QuadraticDrag(_) | Force::Spin(_) => return None,
            }
        }
        Some(match self.physics.medium {
            Medium::Engine(engine) => Affine::stepped(gravity, engine.step(), thrust),
            Medium::Vacuum | Medium::Air(_) => {
                Affine::continuous(gravity + drag * self.physics.air().wind, drag, thrust)
            }
        })
    }

    #[inline]
    pub(crate) fn law(&self) -> Option<Law> {
        match (self.physics.planet, self.physics.light_speed) {
            (None, None) => None,
            (Some(planet), None) => Some(Law::Kepler(planet)),
            (None, Some(light_speed)) => Some(Law::ConstantForce(ConstantForce {
                gravity: flushed(self.physics.gravity),
                light_speed,
            })),
            (Some(planet), Some(light_speed)) => {
                Some(Law::Schwarzschild(Star { mu: planet.mu, light_speed }, planet.center))
            }
        }
    }

    /// Whether gravity is one vector everywhere and always, and acts as Newton said.
    #[inline]
    pub(crate) fn is_uniform(&self) -> bool {
        self.gravity_path.is_none() && self.physics.planet.is_none() && self.physics.light_speed.is_none()
    }

    /// Whether every flight is a parabola.
    #[inline]
    pub(crate) fn is_parabolic(&self) -> bool {
        self.physics.is_empty() && self.is_uniform()
    }

    /// Gravity, where there is no planet.
    #[inline]
    pub(crate) fn flat_gravity(&self) -> Gravity<'a> {
        self.gravity_path.map_or(Gravity::Uniform(flushed(self.physics.gravity)), Gravity::Path)
    }

    /// The acceleration of a body at rest, at a `position` and a `time` on the request's clock.
    #[inline]
    pub(crate) fn gravity_at(&self, position: DVec3, time: f64) -> DVec3 {
        self.physics.planet.map_or_else(|| self.flat_gravity().at(time), |planet| planet.pull(position))
    }

    /// The greatest strength that gravity ever has at a `position`.
    #[inline]
    pub(crate) fn strongest_gravity(&self, position: DVec3) -> f64 {
        self.physics
            .planet
            .map_or_else(|| self.flat_gravity().strongest(), |planet| planet.pull(position).length())
    }

    /// γ·v: how much speed gravity must take away to stop a shot. Only under a constant force does it differ from v.
    pub(crate) fn celerity(&self, speed: f64) -> f64 {
        if let Some(Law::ConstantForce(force)) = self.law() {
            speed * force.lorentz_factor(speed)
        } else {
            speed
        }
    }

    pub(crate) fn vertical(&self) -> Vertical {
        match (self.physics.planet, self.physics.up, self.gravity_path) {
            (Some(planet), _, _) => Vertical::Radial(planet.center),
            (None, None, Some(path)) => Vertical::Flat(common_direction(path).map_or(DVec3::Y, |down| -down)),
            (None, _, _) => Vertical::Flat(self.physics.up()),
        }
    }

    /// How many parts the gravity path adds to a [`Budget`].
    #[inline]
    pub(crate) fn parts(&self) -> usize {
        self.gravity_path.map_or(0, <[_]>::len)
    }
}

impl Dynamics<'_> {
    /// An engine's time step. Its paths have a corner at each one.
    pub(crate) fn engine_step(&self) -> Option<f64> {
        match self {
            Self::Affine(affine) => affine.dt(),
            Self::Integrated(_) | Self::Nonlinear(_) => None,
        }
    }

    /// Whether finding the launch for one flight time takes trial flights.
    pub(crate) fn needs_trials(&self) -> bool {
        matches!(self, Self::Integrated(_) | Self::Nonlinear(Law::Schwarzschild(..)))
    }

    /// `None` if the budget runs out. The `tolerance` is the integrator's.
    pub(crate) fn response(
        &self,
        start: Start,
        time: f64,
        tolerance: f64,
        budget: &Budget,
    ) -> Option<Response> {
        match self {
            Self::Affine(affine) => Some(Response {
                end: affine.state(&start, time),
                sensitivity: affine.sensitivity(&start, time),
            }),
            Self::Integrated(force) => {
                let arrival = Integrator::new(force, start, tolerance).arrival(time, budget)?;
                let end = State { position: arrival.node.position, velocity: arrival.node.velocity };
                Some(Response { end, sensitivity: arrival.sensitivity })
            }
            Self::Nonlinear(law) => law.response(start, time, budget),
        }
    }
}
