//! A ball's flight in the launcher's frame: x is the way that it points, y is to its left, and z is up.
//!
//! Four balls are flown at once, in the lanes of a vector. The first is the shot itself, and each of the others leaves
//! a little faster along one axis. So one flight also tells how its end depends on its launch.

use std::ops::{Add, Mul};

use glam::{DMat3, DVec3, dvec3};
use wide::f64x4;

/// How much faster the other three leave, in metres a second.
const NUDGE: f64 = 1e-5;
/// No ball is followed for longer, in seconds.
const LONGEST: f64 = 60.0;
const MOST_STEPS: f64 = 400.0;
const MOST_NEWTON_STEPS: usize = 20;

/// What acts on a ball, and how far the goal is above its release.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    pub(super) rise: f64,
    pub(super) gravity: f64,
    pub(super) drag: f64,
    pub(super) magnus: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Precision {
    /// Good to a few millimetres, which is far less than any scatter.
    Rough,
    Fine,
}

/// A ball at some time in its flight. Its position is from the release.
pub(super) struct State {
    pub(super) time: f64,
    pub(super) position: DVec3,
    pub(super) velocity: DVec3,
    pub(super) acceleration: DVec3,
    /// The derivative of `position` by the launch velocity.
    pub(super) position_by_launch: DMat3,
    /// The derivative of `velocity` by the launch velocity.
    pub(super) velocity_by_launch: DMat3,
}

/// A standing shot that passes through the goal's centre.
#[derive(Clone, Copy, Debug)]
pub(super) struct Centred {
    pub(super) speed: f64,
    pub(super) pitch: f64,
    pub(super) time: f64,
}

pub(super) fn muzzle_velocity(speed: f64, pitch: f64) -> DVec3 {
    let (sin, cos) = pitch.sin_cos();
    dvec3(speed * cos, 0.0, speed * sin)
}

impl Ball {
    pub(super) fn fly_for(&self, launch: DVec3, time: f64) -> State {
        let mut flight = Flight::new(self, launch, Precision::Fine);
        flight.advance(time);
        flight.state()
    }

    /// To where it comes down through the goal's height; or to its apex, if that is lower.
    #[inline]
    pub(super) fn fly_to_height(&self, launch: DVec3, precision: Precision) -> State {
        let mut flight = Flight::new(self, launch, precision);
        flight.advance(time_to_descend(self.rise, launch.z, self.gravity));
        for _ in 0..if precision == Precision::Fine { 4 } else { 1 } {
            let (position, velocity) = (flight.position.first(), flight.velocity.first());
            // Near its terminal speed a ball has no weight left, and the formula would divide by nothing.
            let weight = (-self.acceleration(velocity).z).max(0.05 * self.gravity);
            flight.advance(time_to_descend(self.rise - position.z, velocity.z, weight));
        }
        flight.state()
    }

    /// To where it has gone `distance` along x, whatever its height there.
    pub(super) fn fly_to_distance(&self, launch: DVec3, distance: f64) -> State {
        let mut flight = Flight::new(self, launch, Precision::Fine);
        for _ in 0..MOST_NEWTON_STEPS {
            let time = (distance - flight.position.first().x) / flight.velocity.first().x.max(NUDGE);
            flight.advance(time);
            if time.abs() < 1e-7 || flight.time == LONGEST {
                break;
            }
        }
        flight.state()
    }

    /// The shot at this `pitch`, if any speed reaches the goal.
    pub(super) fn centred_at_pitch(&self, distance: f64, pitch: f64) -> Option<Centred> {
        let direction = muzzle_velocity(1.0, pitch);
        // In a vacuum the ball drops from the barrel's line by ½·g·t².
        let drop = distance * pitch.tan() - self.rise;
        let mut speed = distance / direction.x / (2.0 * drop / self.gravity).sqrt();
        for _ in 0..MOST_NEWTON_STEPS {
            if !(speed > 0.0 && speed.is_finite()) {
                break;
            }
            let state = self.fly_to_distance(speed * direction, distance);
            let change = (self.rise - state.position.z) / state.height_by_launch().dot(direction);
            if change.abs() < 1e-9 * speed {
                return Some(Centred { speed, pitch, time: state.time });
            }
            speed += if change > -0.5 * speed { change.min(speed) } else { 0.5 * speed };
        }
        None
    }

    /// The shot that takes this `time`, if any does.
    pub(super) fn centred_in_time(&self, distance: f64, time: f64) -> Option<Centred> {
        let goal = dvec3(distance, 0.0, self.rise);
        let mut launch = goal / time + DVec3::Z * (0.5 * self.gravity * time);
        for _ in 0..MOST_NEWTON_STEPS {
            let state = self.fly_for(launch, time);
            let change = state.position_by_launch.inverse() * (goal - state.position);
            if change.length() < 1e-9 * launch.length() {
                return Some(Centred { speed: launch.length(), pitch: launch.z.atan2(launch.x), time });
            }
            launch += change;
        }
        None
    }

    /// g − k·|v|·v + magnus × v. Backspin is about the launcher's right.
    #[inline]
    pub(super) fn acceleration(&self, velocity: DVec3) -> DVec3 {
        let lift = self.magnus * dvec3(-velocity.z, 0.0, velocity.x);
        lift - self.drag * velocity.length() * velocity - DVec3::Z * self.gravity
    }

    /// The same for four balls.
    #[inline]
    fn accelerations(&self, Four { x, y, z }: Four) -> Four {
        let slowing = (x * x + y * y + z * z).sqrt() * -self.drag;
        Four {
            x: slowing * x - z * self.magnus,
            y: slowing * y,
            z: slowing * z + (x * self.magnus - self.gravity),
        }
    }
}

/// The later root of ½·g·t² − v·t + rise = 0; or the vertex, if there is none.
#[inline]
fn time_to_descend(rise: f64, upward: f64, gravity: f64) -> f64 {
    (upward + (upward * upward - 2.0 * gravity * rise).max(0.0).sqrt()) / gravity
}

impl State {
    /// The derivative by the launch velocity of the time at which it passes this x.
    pub(super) fn time_by_launch(&self) -> DVec3 {
        -self.position_by_launch.row(0) / self.velocity.x
    }

    /// The same for the height at which it does.
    pub(super) fn height_by_launch(&self) -> DVec3 {
        self.position_by_launch.row(2) + self.velocity.z * self.time_by_launch()
    }
}

struct Flight<'a> {
    ball: &'a Ball,
    time: f64,
    position: Four,
    velocity: Four,
    steps_a_second: f64,
}

impl<'a> Flight<'a> {
    #[inline]
    fn new(ball: &'a Ball, launch: DVec3, precision: Precision) -> Self {
        let nudged = |part: f64, lane: usize| {
            let mut parts = [part; 4];
            parts[lane] += NUDGE;
            f64x4::from(parts)
        };
        // A parabola takes one step, and it is only the air that bends the path away from that.
        let bending = ball.drag * launch.length() + ball.magnus.abs();
        let steps_a_second =
            if precision == Precision::Fine { 40.0 * bending.sqrt() } else { 4.0 * bending.sqrt() };
        let velocity = Four { x: nudged(launch.x, 1), y: nudged(launch.y, 2), z: nudged(launch.z, 3) };
        Self { ball, time: 0.0, position: Four::default(), velocity, steps_a_second }
    }

    /// By the classical Runge–Kutta method. The `time` may be negative.
    #[inline]
    fn advance(&mut self, time: f64) {
        let end = (self.time + time).clamp(0.0, LONGEST);
        let steps = 1 + ((end - self.time).abs() * self.steps_a_second).min(MOST_STEPS) as usize;
        let step = (end - self.time) / steps as f64;
        for _ in 0..steps {
            let first = self.ball.accelerations(self.velocity);
            let second = self.ball.accelerations(self.velocity + first * (0.5 * step));
            let third = self.ball.accelerations(self.velocity + second * (0.5 * step));
            let fourth = self.ball.accelerations(self.velocity + third * step);
            let middle = second + third;
            self.position = self.position + (self.velocity + (first + middle) * (step / 6.0)) * step;
            self.velocity = self.velocity + (first + middle + middle + fourth) * (step / 6.0);
        }
        self.time = end;
    }

    #[inline]
    fn state(&self) -> State {
        let velocity = self.velocity.first();
        State {
            time: self.time,
            position: self.position.first(),
            velocity,
            acceleration: self.ball.acceleration(velocity),
            position_by_launch: self.position.derivative(),
            velocity_by_launch: self.velocity.derivative(),
        }
    }
}

/// A vector for each of the four balls.
#[derive(Clone, Copy, Default)]
struct Four {
    x: f64x4,
    y: f64x4,
    z: f64x4,
}

impl Four {
    #[inline]
    fn lane(&self, lane: usize) -> DVec3 {
        dvec3(self.x.as_array()[lane], self.y.as_array()[lane], self.z.as_array()[lane])
    }

    #[inline]
    fn first(&self) -> DVec3 {
        self.lane(0)
    }

    #[inline]
    fn derivative(&self) -> DMat3 {
        let column = |lane| (self.lane(lane) - self.first()) * NUDGE.recip();
        DMat3::from_cols(column(1), column(2), column(3))
    }
}

impl Add for Four {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Mul<f64> for Four {
    type Output = Self;

    #[inline]
    fn mul(self, scale: f64) -> Self {
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }
}
