//! The chance that one throw scores, from a single flight.
//!
//! Seen from the side, the ball must pass over the near rim and under the far one. Those two clearances are close to
//! linear in each source of scatter, even where the landing point is not, so they are taken as normally distributed.
//! Off the goal's centre line the opening is shorter, so the chance is summed over eight strips that run along it.

use glam::{DVec2, DVec3, dvec2, dvec3};
use wide::f32x8;

use super::Scoring;
use super::ball::{Ball, Precision, State, muzzle_velocity};

/// More standard deviations than this count as never.
const NEVER: f64 = 4.0;
/// With no scatter at all a deviation is this, in metres, so that nothing is divided by zero.
const LEAST_DEVIATION: f64 = 1e-6;
/// A ball that peaks this many of its radii above the rim passes the rim twice: on the way up, and on the way down.
const HIGH_ARC: f64 = 4.0;
/// One that rises past the rim this far outside it, in metres, does not touch it then.
const WELL_CLEAR: f64 = 0.8;

/// One launch, in the launcher's frame, which stands still on the field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub(super) muzzle: DVec3,
    /// The launcher's own velocity, which the ball keeps.
    pub(super) carried: DVec2,
    /// The goal's centre as the ball leaves.
    pub(super) goal: DVec2,
    pub(super) goal_velocity: DVec2,
    /// Over this, an error in the robot's velocity becomes one in its position too.
    pub(super) latency: f64,
}

/// How far one standard deviation moves something, for each independent source of scatter.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spread {
    /// For the speed, the pitch and the yaw.
    pub(super) launch: DVec3,
    pub(super) position: DVec2,
    pub(super) velocity: DVec2,
}

/// A normally distributed length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Normal {
    pub(super) mean: f64,
    pub(super) spread: Spread,
}

/// How a throw meets the goal. The clearances are between the ball's surface and the rim.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) over_near_rim: Normal,
    pub(super) under_far_rim: Normal,
    /// From the goal's centre to the ball's track, leftwards.
    pub(super) aside: Normal,
    /// Outside the rim on the way up, for a high arc.
    pub(super) rising: Option<Normal>,
    /// The most that `aside` may be.
    pub(super) half_width: f64,
    pub(super) ball_radius: f64,
}

impl Spread {
    #[inline]
    fn covariance(&self, other: &Self) -> f64 {
        self.launch.dot(other.launch) + self.position.dot(other.position) + self.velocity.dot(other.velocity)
    }
}

impl Normal {
    #[inline]
    pub(super) fn deviation(&self) -> f64 {
        self.spread.covariance(&self.spread).sqrt().max(LEAST_DEVIATION)
    }
}

impl Throw {
    #[inline]
    pub(super) fn standing(speed: f64, pitch: f64, distance: f64) -> Self {
        let (carried, goal_velocity) = (DVec2::ZERO, DVec2::ZERO);
        Self {
            muzzle: muzzle_velocity(speed, pitch),
            carried,
            goal: dvec2(distance, 0.0),
            goal_velocity,
            latency: 0.0,
        }
    }

    #[inline]
    pub(super) fn launch(&self) -> DVec3 {
        self.muzzle + self.carried.extend(0.0)
    }

    /// From the goal's centre to a ball, seen from above.
    #[inline]
    pub(super) fn miss(&self, state: &State) -> DVec2 {
        state.position.truncate() - self.goal - self.goal_velocity * state.time
    }

    #[inline]
    pub(super) fn entry(&self, scoring: &Scoring) -> Entry {
        let (range, ball) = (&scoring.range, scoring.range.ball());
        let state = ball.fly_to_height(self.launch(), Precision::Rough);
        let level_velocity = state.velocity.truncate() - self.goal_velocity;
        let along = level_velocity.normalize_or(DVec2::X);
        // In the upright plane of its track, and from the goal's centre, the ball follows a parabola.
        let position = dvec2(self.miss(&state).dot(along), state.position.z - ball.rise);
        let velocity = dvec2(level_velocity.dot(along), state.velocity.z);
        let acceleration = dvec2(state.acceleration.truncate().dot(along), state.acceleration.z);

        // `side` is 1 for the near rim, which the ball must be above, and −1 for the far one. The search has a `start`.
        let clearance = |side: f64, start: f64| {
            let from_rim = position + DVec2::X * (side * range.goal_radius);
            let at = |time: f64| {
                (from_rim + (velocity + acceleration * (0.5 * time)) * time, velocity + acceleration * time)
            };
            // Each step goes to where the tangent passes nearest the rim.
            let nearer = |time: f64| {
                let (offset, velocity) = at(time);
                time - offset.dot(velocity) / velocity.length_squared()
            };
            let time = nearer(nearer(start));
            let (offset, velocity) = at(time);
            let clear = side * velocity.perp().normalize();
            let direction = (along * clear.x).extend(clear.y);
            let by_launch =
                (state.position_by_launch + state.velocity_by_launch * time).transpose() * direction;
            Normal {
                mean: offset.dot(clear) - range.ball_radius,
                spread: self.spread(scoring, direction, by_launch),
            }
        };
        let left = along.perp().extend(0.0);
        let spread = self.spread(scoring, left, state.position_by_launch.transpose() * left);
        // A low arc may come nearest to the near rim on its way up.
        let is_low =
            ball.rise > 0.0 && velocity.y * velocity.y < 2.0 * ball.gravity * HIGH_ARC * range.ball_radius;
        let (falling, rising) =
            (clearance(1.0, 0.0), is_low.then(|| clearance(1.0, 2.0 * velocity.y / ball.gravity)));
        Entry {
            over_near_rim: rising.filter(|rising| rising.mean < falling.mean).unwrap_or(falling),
            under_far_rim: clearance(-1.0, 0.0),
            aside: Normal { mean: along.perp_dot(self.miss(&state)), spread },
            rising: if is_low { None } else { self.rising_clearance(scoring, &ball) },
            half_width: range.goal_radius - range.ball_radius,
            ball_radius: range.ball_radius,
        }
    }

    /// It matters only close to the goal, so soon after the launch that the air has done little.
    #[inline]
    fn rising_clearance(&self, scoring: &Scoring, ball: &Ball) -> Option<Normal> {
        let (range, launch) = (&scoring.range, self.launch());
        let rising_under = |acceleration: DVec3| {
            let upward_squared = launch.z * launch.z + 2.0 * acceleration.z * ball.rise;
            (ball.rise > 0.0 && upward_squared > 0.0)
                .then(|| (upward_squared.sqrt(), 2.0 * ball.rise / (launch.z + upward_squared.sqrt())))
        };
        let (_, time) = rising_under(DVec3::NEG_Z * ball.gravity)?;
        let gap = (launch.truncate() - self.goal_velocity) * time - self.goal;
        if gap.length_squared() > (range.goal_radius + WELL_CLEAR).powi(2) {
            return None;
        }
        // An acceleration that changes steadily takes the ball as far as its value at a third of the time would.
        let acceleration = ball.acceleration(launch + ball.acceleration(launch) * (time / 3.0));
        let (upward, time) = rising_under(acceleration)?;
        let level_velocity = launch.truncate() - self.goal_velocity + acceleration.truncate() * (0.5 * time);
        let (outward, distance) = (level_velocity * time - self.goal).normalize_and_length();
        let clear = (outward * upward).extend(-outward.dot(level_velocity)).normalize();
        let mean = (distance - range.goal_radius) * clear.truncate().dot(outward) - range.ball_radius;
        Some(Normal { mean, spread: self.spread(scoring, clear, clear * time) })
    }

    /// Of a ball's position along a `direction`, whose derivative by the launch velocity is `by_launch`.
    #[inline]
    fn spread(&self, Scoring { scatter, .. }: &Scoring, direction: DVec3, by_launch: DVec3) -> Spread {
        let DVec3 { x: level, z: upward, .. } = self.muzzle;
        Spread {
            launch: dvec3(
                scatter.speed * by_launch.dot(self.muzzle),
                scatter.pitch * by_launch.dot(dvec3(-upward, 0.0, level)),
                scatter.yaw * by_launch.y * level,
            ),
            position: scatter.position * direction.truncate(),
            velocity: scatter.velocity * (by_launch + direction * self.latency).truncate(),
        }
    }
}

impl Entry {
    /// Half the room that the ball has between the two rims.
    #[inline]
    pub(super) fn half_length(&self) -> f64 {
        0.5 * (self.over_near_rim.mean + self.under_far_rim.mean)
    }

    /// How much less room there is at each rim, this far `aside`. Seen along the ball's path, the rim is an ellipse.
    #[inline]
    fn narrowing(&self, aside: f32x8) -> f32x8 {
        let [length, width, ball] =
            [self.half_length().max(LEAST_DEVIATION), self.half_width, self.ball_radius]
                .map(|size| size as f32);
        let height_of = |length: f32, width: f32| {
            (1.0 - aside * aside * width.powi(-2)).fast_max(f32x8::splat(1e-6)).sqrt() * length
        };
        // The ball's centre stays within a smaller ellipse, and a ball's radius from the rim's tangent.
        let rim = height_of(length + ball, width + ball);
        let slope = aside * ((length + ball) / (width + ball)).powi(2) / rim;
        length - height_of(length, width).fast_min(rim - (1.0 + slope * slope).sqrt() * ball)
    }

    #[inline]
    pub(super) fn chance(&self) -> f64 {
        let Self { aside, half_width, .. } = *self;
        let deviation = aside.deviation();
        let first = (aside.mean - NEVER * deviation).max(-half_width);
        let last = (aside.mean + NEVER * deviation).min(half_width);
        // A flight that has overflowed fails these too.
        let is_possible = |clearance: &Normal| clearance.mean > -NEVER * clearance.deviation();
        if !(first < last && is_possible(&self.over_near_rim) && is_possible(&self.under_far_rim)) {
            return 0.0;
        }
        // The strips' middles and edges, in standard deviations of `aside`.
        let in_deviations = |place: f64| ((place - aside.mean) / deviation) as f32;
        let strip = (in_deviations(last) - in_deviations(first)) / 8.0;
        let middles = f32x8::from([0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]) * strip + in_deviations(first);
        let in_strip = normal_below(middles + 0.5 * strip) - normal_below(middles - 0.5 * strip);

        let narrowing = self.narrowing(middles * deviation as f32 + aside.mean as f32);
        let clears = |clearance: &Normal, narrowing: f32x8| {
            // Whatever has sent the ball aside has changed its clearance too, by this much a deviation.
            let slope = clearance.spread.covariance(&aside.spread) / deviation;
            let variance = clearance.spread.covariance(&clearance.spread) - slope * slope;
            let rest = variance.max(LEAST_DEVIATION * LEAST_DEVIATION).sqrt();
            normal_below((middles * slope as f32 + clearance.mean as f32 - narrowing) * rest.recip() as f32)
        };
        // A ball is short or long, and never both. One that meets the rim on its way up is long.
        let mut is_not_long = clears(&self.under_far_rim, narrowing);
        if let Some(rising) = self.rising.filter(|rising| rising.mean < NEVER * rising.deviation()) {
            is_not_long = is_not_long.fast_min(clears(&rising, f32x8::ZERO));
        }
        let scores = (clears(&self.over_near_rim, narrowing) + is_not_long - 1.0).fast_max(f32x8::ZERO);
        f64::from((scores * in_strip).reduce_add()).clamp(0.0, 1.0)
    }
}

/// The standard normal distribution function, to 5e-4: Abramowitz and Stegun, 26.2.18, ended at `NEVER`.
#[inline]
fn normal_below(x: f32x8) -> f32x8 {
    let tail = |x: f32x8| {
        let series = (((x * 0.019_527 + 0.000_344) * x + 0.115_194) * x + 0.196_854) * x + 1.0;
        let squared = series * series;
        1.0 / (squared * squared)
    };
    let never = f32x8::splat(NEVER as f32);
    let within = (1.0 - tail(x.abs().fast_min(never))) * (0.5 / (1.0 - tail(never)));
    within.flipsign(x) + 0.5
}
