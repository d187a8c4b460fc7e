//! Lambert's problem round a dense star, by the shooting method.
//!
//! Newton's law gives a first launch. That is flown as a geodesic, and corrected by Newton's method until it arrives.
//! The unknowns are how far the [geodesic's](super::geodesic) parameter λ runs, and the launch's climb rate. The sweep
//! is then right by construction, and the miss is in radius and time. In those terms an orbit responds nearly
//! linearly, even one that whips round the star, and the two ways round cannot be confused.

use glam::{DMat2, DVec2, DVec3};

use super::geodesic::Equation;
use super::{Orbit, Order, Star, Transfer};
use crate::flight::Budget;
use crate::roots::{self, Sample};

/// A launch is not looked for if the first guess dives within this many horizon radii of the centre.
const DEEPEST_GUESS: f64 = 4.0;
/// Precession makes up at most this share of the sweep of a flight that stays that far out.
const MOST_PRECESSION: f64 = 0.3;
/// The relative accuracy of the first guess's sweep.
const GUESS_TOLERANCE: f64 = 1e-3;
/// Newton's method gives up after this many steps, or when a step that is halved this often is still no better.
const MOST_STEPS: usize = 20;
const MOST_HALVINGS: i32 = 8;
/// A trial is given up once it has taken this many times too long. It may never arrive.
const FAR_TOO_LATE: f64 = 100.0;
/// The relative change in each unknown over which derivatives are differenced.
const NUDGE: f64 = 1e-7;
/// After a step this small, the error left is under that of a flight of each order.
const LAST_ROUGH_STEP: f64 = 1e-4;
const LAST_EXACT_STEP: f64 = 1e-10;

impl Transfer {
    /// The launch velocity that arrives after `time`, by Einstein's law. It may be faster than light.
    ///
    /// `None` if none is found, as for a flight that would dive deep towards the star.
    pub(crate) fn geodesic_launch(
        &self,
        star: Star,
        time: f64,
        order: Order,
        budget: &Budget,
    ) -> Option<DVec3> {
        let guess = self.first_guess(star, time)?;
        let radius = self.plane.radius;
        let rates = guess * star.local_scale(radius) / star.metric_factor(radius);
        let span = self.first_span(star.mu, guess, rates.x, time);
        let speed_scale = guess.length() + (star.mu / radius * span).min((star.mu / radius).sqrt());
        let shooting =
            |order| Shooting { transfer: self, sweep: self.sweep(), star, time, speed_scale, order, budget };
        let launch = Launch(DVec2::new(span.ln(), rates.y / speed_scale));
        let mut launch = shooting(Order::Rough).solve(launch, LAST_ROUGH_STEP)?;
        if let Order::Exact = order {
            launch = shooting(Order::Exact).solve(launch, LAST_EXACT_STEP)?;
        }
        Some(self.plane.lift(shooting(order).velocity(launch)))
    }

    /// How far λ runs for Newton's `launch`. The sweep grows at the `turn_rate`; with none, the fall rate grows at μ/r₀.
    fn first_span(&self, mu: f64, launch: DVec2, turn_rate: f64, time: f64) -> f64 {
        if turn_rate > 0.0 {
            return self.sweep() / turn_rate;
        }
        let radius = self.plane.radius;
        let end = Orbit::new(mu, DVec3::Y * radius, launch.extend(0.0)).moved(time);
        (launch.y - end.velocity.y).max(f64::EPSILON * launch.y.abs()) * radius / mu
    }

    /// Newton's launch, to be taken as a local observer's measure. That gives the right escape speed.
    fn first_guess(&self, star: Star, time: f64) -> Option<DVec2> {
        let periapsis_of = |launch: DVec2| {
            Orbit::new(star.mu, DVec3::Y * self.plane.radius, launch.extend(0.0)).periapsis_within(time)
        };
        let mut launch = self.launch_in_plane(star.mu, time);
        if periapsis_of(launch).is_some() && self.half_sweep.x < 0.0 {
            launch = self.without_precession(star, time)?.launch_in_plane(star.mu, time);
        }
        periapsis_of(launch).is_none_or(|radius| radius > DEEPEST_GUESS * star.horizon()).then_some(launch)
    }

    /// The transfer whose conic makes this one's sweep once it precesses, by 3μ/(c²·p) of each radian.
    fn without_precession(&self, star: Star, time: f64) -> Option<Self> {
        let sweep = self.sweep();
        let shortfall = &mut |newtons_sweep: f64| {
            let level_speed = self.with_sweep(newtons_sweep).launch_in_plane(star.mu, time).x;
            let semi_latus_rectum = (self.plane.radius * level_speed).powi(2) / star.mu;
            sweep / (1.0 + 1.5 * star.horizon() / semi_latus_rectum) - newtons_sweep
        };
        let ends = [(1.0 - MOST_PRECESSION) * sweep, sweep].map(|at| Sample::of(&mut *shortfall, at));
        (ends[0].value > 0.0).then(|| self.with_sweep(roots::between(shortfall, ends, GUESS_TOLERANCE).at))
    }
}

/// The logarithm of how far λ runs, and the climb rate as a share of a typical speed.
#[derive(Clone, Copy)]
struct Launch(DVec2);

impl Launch {
    fn span(self) -> f64 {
        self.0.x.exp()
    }

    fn changed_by(self, change: DVec2) -> Self {
        Self(self.0 + change)
    }
}

struct Shooting<'a> {
    transfer: &'a Transfer,
    sweep: f64,
    star: Star,
    time: f64,
    speed_scale: f64,
    order: Order,
    budget: &'a Budget<'a>,
}

impl Shooting<'_> {
    /// Damped Newton's method. A step is halved until the correction that is left is smaller than the step: this is
    /// Deuflhard's natural monotonicity test, which needs no weights for the two parts of the miss.
    fn solve(&self, mut launch: Launch, last_step: f64) -> Option<Launch> {
        let mut miss = self.miss(launch)?;
        for _ in 0..MOST_STEPS {
            let inverse = self.jacobian(launch, miss)?.try_inverse()?;
            let step = -(inverse * miss);
            if step.length() <= last_step {
                return Some(launch.changed_by(step));
            }
            let improves = |halvings: i32| {
                let next = launch.changed_by(step * 0.5_f64.powi(halvings));
                Some((next, self.miss(next)?)).filter(|(_, miss)| (inverse * *miss).length() < step.length())
            };
            (launch, miss) = (0..=MOST_HALVINGS).find_map(improves)?;
        }
        None
    }

    fn jacobian(&self, launch: Launch, miss: DVec2) -> Option<DMat2> {
        let slope = |axis: DVec2| Some((self.miss(launch.changed_by(axis * NUDGE))? - miss) / NUDGE);
        Some(DMat2::from_cols(slope(DVec2::X)?, slope(DVec2::Y)?))
    }

    /// The level and upward parts.
    fn velocity(&self, launch: Launch) -> DVec2 {
        let rates = DVec2::new(self.sweep / launch.span(), launch.0.y * self.speed_scale);
        rates * self.star.metric_factor(self.transfer.plane.radius)
    }

    /// How much too near the star the shot ends, and how much too early. `None` if it does not get there.
    fn miss(&self, launch: Launch) -> Option<DVec2> {
        let Transfer { plane, rise, end_radius, .. } = *self.transfer;
        let (equation, first) =
            Equation::of_launch(self.star, plane.radius, self.velocity(launch), self.order);
        let end = equation.advance(first, launch.span(), FAR_TOO_LATE * self.time, self.budget)?;
        // By Kepler's third law, this power of a long flight's time is linear in its energy.
        let too_early = (self.time / end.time).powf(2.0 / 3.0) - 1.0;
        Some(DVec2::new(end.nearness_gained + rise / end_radius, too_early))
    }
}
