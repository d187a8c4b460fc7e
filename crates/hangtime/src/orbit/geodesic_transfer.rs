//! Lambert's problem round a dense star, by the shooting method.
//!
//! Newton's law gives a first launch. That is flown as a geodesic, and corrected by Newton's method until it arrives.
//! The unknowns are the launch's speed and pitch, and the miss is in radius and sweep. In those terms an orbit
//! responds nearly linearly, and the two ways round cannot be confused.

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
/// The most trial launches.
const MOST_TRIALS: usize = 40;
/// Newton's method gives up when even this share of its step makes the miss worse.
const LEAST_DAMPING: f64 = 1e-3;
/// The change in the logarithm of the speed, and in the pitch, over which derivatives are differenced.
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
        let shooting = |order| Shooting { transfer: self, star, time, order, budget };
        let mut launch = shooting(Order::Rough).solve(Launch::of(guess), LAST_ROUGH_STEP)?;
        if let Order::Exact = order {
            launch = shooting(Order::Exact).solve(launch, LAST_EXACT_STEP)?;
        }
        Some(self.plane.lift(launch.local_velocity() * star.local_scale(self.plane.radius)))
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

/// The logarithm of a launch's speed, and its pitch, as a local observer would measure them.
#[derive(Clone, Copy)]
struct Launch(DVec2);

impl Launch {
    fn of(local_velocity: DVec2) -> Self {
        Self(DVec2::new(local_velocity.length().ln(), local_velocity.to_angle()))
    }

    fn local_velocity(self) -> DVec2 {
        DVec2::from_angle(self.0.y) * self.0.x.exp()
    }

    fn changed_by(self, change: DVec2) -> Self {
        Self(self.0 + change)
    }
}

struct Shooting<'a> {
    transfer: &'a Transfer,
    star: Star,
    time: f64,
    order: Order,
    budget: &'a Budget,
}

impl Shooting<'_> {
    /// Damped Newton's method: a step that makes the miss worse is halved, and tried again.
    fn solve(&self, mut launch: Launch, last_step: f64) -> Option<Launch> {
        let mut miss = self.miss(launch)?;
        let mut step = self.correction(launch, miss)?;
        let mut damping = 1.0;
        for _ in 0..MOST_TRIALS {
            if step.length() <= last_step {
                return Some(launch.changed_by(step));
            }
            let next = launch.changed_by(step * damping);
            if let Some(smaller) = self.miss(next).filter(|next_miss| next_miss.length() < miss.length()) {
                launch = next;
                miss = smaller;
                step = self.correction(launch, miss)?;
                damping = 1.0;
            } else if damping > LEAST_DAMPING {
                damping *= 0.5;
            } else {
                break;
            }
        }
        None
    }

    /// The change of launch that cancels its `miss`, to first order.
    fn correction(&self, launch: Launch, miss: DVec2) -> Option<DVec2> {
        let slope = |axis: DVec2| Some((self.miss(launch.changed_by(axis * NUDGE))? - miss) / NUDGE);
        let jacobian = DMat2::from_cols(slope(DVec2::X)?, slope(DVec2::Y)?);
        Some(-(jacobian.try_inverse()? * miss))
    }

    /// How much too far round the shot ends, and the logarithm of how much too far out. `None` if it falls in.
    fn miss(&self, launch: Launch) -> Option<DVec2> {
        let radius = self.transfer.plane.radius;
        let velocity = launch.local_velocity() * self.star.local_scale(radius);
        let (equation, first) = Equation::of_launch(self.star, radius, velocity, self.order);
        let end = equation.run(first, self.time, self.budget, &mut |_| ())?;
        let height = -radius * end.nearness_gained / end.nearness;
        let too_far_out = ((height - self.transfer.rise) / self.transfer.end_radius).ln_1p();
        (end.time == self.time).then(|| DVec2::new(end.sweep - self.transfer.sweep(), too_far_out))
    }
}
