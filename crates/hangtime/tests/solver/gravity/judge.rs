//! Flights by small Runge–Kutta steps on each law's acceleration. The solver uses none of these formulas.

use hangtime::flight::{Air, GravityPoint, Medium, Physics};
use hangtime::glam::DVec3;

/// A step is this share of the time in which the motion changes.
const STEP: f64 = 2e-3;

pub(super) struct Judge<'a> {
    pub(super) physics: Physics,
    pub(super) gravity_path: Option<&'a [GravityPoint]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub(super) time: f64,
    pub(super) position: DVec3,
    pub(super) velocity: DVec3,
}

impl Judge<'_> {
    pub(super) fn of(physics: Physics) -> Self {
        Self { physics, gravity_path: None }
    }

    /// The body after each step, from the start to the time `until`, which may be earlier.
    pub(super) fn steps(&self, start: Body, until: f64) -> impl Iterator<Item = Body> {
        let longest_step = STEP * (until - start.time).abs();
        std::iter::successors(Some(start), move |&body| {
            let stop = self.next_corner(body.time, until);
            let step = (STEP * self.time_scale(body)).min(longest_step);
            let time = body.time + step.copysign(until - start.time);
            let time = if (time - body.time).abs() < (stop - body.time).abs() { time } else { stop };
            (body.time != until).then(|| self.step(body, time))
        })
    }

    pub(super) fn fly(&self, start: Body, until: f64) -> Body {
        self.steps(start, until).last().unwrap()
    }

    /// The first entry of the gravity path that lies strictly between two times, or else the second time.
    fn next_corner(&self, now: f64, until: f64) -> f64 {
        let times = self.gravity_path.into_iter().flatten().map(|point| point.time);
        let between = times.filter(|time| (time - now) * (until - time) > 0.0);
        between.min_by(|a, b| (a - now).abs().total_cmp(&(b - now).abs())).unwrap_or(until)
    }

    fn time_scale(&self, body: Body) -> f64 {
        let speed = body.velocity.length();
        if let Some(planet) = self.physics.planet {
            let radius = body.position.distance(planet.center);
            radius / (speed * speed + planet.mu / radius).sqrt()
        } else if let Some(light_speed) = self.physics.light_speed {
            light_speed / self.physics.gravity.length()
        } else {
            let air = self.air();
            4.0 / (air.linear_drag + air.magnus.length() + air.quadratic_drag * (speed + 30.0))
        }
    }

    fn step(&self, body: Body, time: f64) -> Body {
        let h = time - body.time;
        let rates = |body: Body| (body.velocity, self.acceleration(body));
        let ahead = |(velocity, acceleration): (DVec3, DVec3), by: f64| Body {
            time: body.time + by,
            position: body.position + velocity * by,
            velocity: body.velocity + acceleration * by,
        };
        let k1 = rates(body);
        let k2 = rates(ahead(k1, h / 2.0));
        let k3 = rates(ahead(k2, h / 2.0));
        let k4 = rates(ahead(k3, h));
        let mean = |a, b, c, d| (a + 2.0 * b + 2.0 * c + d) / 6.0;
        Body { time, ..ahead((mean(k1.0, k2.0, k3.0, k4.0), mean(k1.1, k2.1, k3.1, k4.1)), h) }
    }

    fn acceleration(&self, Body { time, position, velocity: v }: Body) -> DVec3 {
        let c_squared = self.physics.light_speed.map_or(f64::INFINITY, |c| c * c);
        if let Some(planet) = self.physics.planet {
            // Schwarzschild's geodesic in coordinate time, which is Newton's law when c is infinite.
            let (n, r) = (position - planet.center).normalize_and_length();
            let v_r = v.dot(n);
            let v_t = v - v_r * n;
            let f = 1.0 - 2.0 * planet.mu / (c_squared * r);
            let radial = f - 3.0 * v_r * v_r / (c_squared * f) + 2.0 * v_t.length_squared() / c_squared;
            return -planet.mu / (r * r) * (radial * n - 2.0 * v_r * v_t / (c_squared * f));
        }
        // d(γv)/dt = g.
        let g = self.gravity_at(time);
        let pull = (g - v * v.dot(g) / c_squared) * (1.0 - v.length_squared() / c_squared).sqrt();
        let air = self.air();
        let w = v - air.wind;
        pull - w * (air.linear_drag + air.quadratic_drag * w.length()) + air.magnus.cross(w)
    }

    fn gravity_at(&self, time: f64) -> DVec3 {
        let Some(path) = self.gravity_path else { return self.physics.gravity };
        let blend = |gravity: DVec3, pair: &[GravityPoint]| {
            let share = (time - pair[0].time) / (pair[1].time - pair[0].time);
            gravity + (pair[1].gravity - pair[0].gravity) * share.clamp(0.0, 1.0)
        };
        path.windows(2).fold(path[0].gravity, blend)
    }

    fn air(&self) -> Air {
        if let Medium::Air(air) = self.physics.medium { air } else { Air::default() }
    }
}
