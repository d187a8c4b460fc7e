//! Which robot velocities have a solution in range, and its time of flight.
//!
//! Signs settle most cells with no root found. A cell that is too close to call is solved alone, as `iterate` does it.

use glam::DVec2;
use wide::f64x8;

use super::lane_roots::{CLEAR, Roots, Wanted};
use super::lanes::{Lanes, Mask, Vectors, lanes_of};
use super::marching::Marcher;
use super::stretches::{Knot, Stretches};
use super::{Launcher, MovingShot, Range, Scene};

pub(crate) struct Reach<'a> {
    scene: &'a Scene<'a>,
    test: Test,
}

enum Test {
    /// At a constant speed, there is a root inside a cone of velocities. Under drag that is all of them.
    Speed(f64),
    /// With a table, there is one where the gap changes sign within its span.
    Span { stretches: Stretches, safe_speed: f64 },
    /// For a table with no span to speak of, or under drag a target that can outrun the shot.
    OneByOne,
}

/// The lanes that surely are in range, and those that surely are not.
struct Signs {
    inside: Mask,
    outside: Mask,
}

impl<'a> Reach<'a> {
    pub(crate) fn new(scene: &'a Scene<'a>) -> Self {
        let shot = scene.shot;
        let test = match shot.launcher {
            Launcher::ConstantSpeed(speed)
                if shot.has_drag() && shot.target_velocity.length() >= speed * (1.0 - CLEAR) =>
            {
                Test::OneByOne
            }
            Launcher::ConstantSpeed(speed) => Test::Speed(speed),
            Launcher::Table(table) => Stretches::new(shot, table)
                .map_or(Test::OneByOne, |stretches| Test::Span { stretches, safe_speed: table.safe_speed() }),
        };
        Self { scene, test }
    }

    pub(crate) fn contains(&self, robot_velocity: DVec2) -> bool {
        let lanes = self.scene.lanes(Vectors::splat(robot_velocity));
        let first_lane = f64x8::from([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]).simd_gt(0.0);
        self.inside(&lanes, first_lane).any()
    }

    /// Those of the `asked` lanes that have a solution in range.
    #[inline]
    pub(crate) fn inside(&self, lanes: &Lanes, asked: Mask) -> Mask {
        let Signs { inside, outside } = self.signs(lanes);
        let unsettled = asked & !(inside | outside);
        if unsettled.none() {
            return asked & inside;
        }
        // Lending the caller's own lanes would keep those out of registers, and slow a table by about a tenth.
        let times = self.times(&self.scene.lanes(lanes.robot_velocity), unsettled, Wanted::Any);
        (asked & inside) | (unsettled & times.simd_lt(f64::INFINITY))
    }

    /// The time of flight of each of the `asked` lanes' solutions. It is infinite where there is none in range.
    #[inline]
    pub(crate) fn times_of_flight(&self, lanes: &Lanes, asked: Mask) -> f64x8 {
        let possible = asked & !self.signs(lanes).outside;
        if possible.none() { f64x8::INFINITY } else { self.times(lanes, possible, Wanted::Earliest) }
    }

    #[inline]
    fn signs(&self, lanes: &Lanes) -> Signs {
        match &self.test {
            Test::Speed(_) if self.scene.shot.has_drag() => {
                Signs { inside: !f64x8::ZERO, outside: f64x8::ZERO }
            }
            Test::Speed(speed) => cone(lanes, speed * speed),
            Test::Span { stretches, safe_speed } => span(self.scene.shot, lanes, stretches, *safe_speed),
            Test::OneByOne => Signs { inside: f64x8::ZERO, outside: f64x8::ZERO },
        }
    }

    #[inline(never)]
    fn times(&self, lanes: &Lanes, asked: Mask, wanted: Wanted) -> f64x8 {
        let shot = self.scene.shot;
        let marcher = Marcher::new(shot, lanes);
        let Roots { mut time, doubtful } = match &self.test {
            Test::Speed(speed) => {
                let roots = marcher.root_at_speed(*speed, asked);
                let is_on_cone = !self.signs(lanes).inside;
                Roots { doubtful: roots.doubtful | is_on_cone, ..roots }
            }
            Test::Span { stretches, .. } => {
                let roots = marcher.root_on_table(stretches, asked, wanted);
                let [near, far] = &stretches.ends;
                let is_on_end = is_on(near, near.gap(shot, lanes)) | is_on(far, far.gap(shot, lanes));
                Roots { doubtful: roots.doubtful | is_on_end, ..roots }
            }
            Test::OneByOne => Roots { time: f64x8::INFINITY, doubtful: asked },
        };
        for lane in lanes_of(asked & doubtful) {
            time.as_mut_array()[lane] = self.time_alone(lanes.robot_velocity.lane(lane));
        }
        asked.select(time, f64x8::INFINITY)
    }

    #[inline(never)]
    fn time_alone(&self, robot_velocity: DVec2) -> f64 {
        let root = self.scene.at(robot_velocity).root();
        root.filter(|root| root.range == Range::Ok).map_or(f64::INFINITY, |root| root.time)
    }
}

/// A robot that is slower than its shot always has a root. A faster one must be heading for the target, within the
/// Mach cone: with d the offset, d·v > 0 and (d·v)² ≥ (v² − vₚ²)·d².
#[inline]
fn cone(lanes: &Lanes, speed_squared: f64) -> Signs {
    let outruns = lanes.velocity.length_squared() - speed_squared;
    let slower = outruns.simd_lt(-CLEAR * speed_squared);
    let faster = outruns.simd_gt(CLEAR * speed_squared);
    if slower.all() {
        return Signs { inside: slower, outside: faster };
    }
    let approach = lanes.offset.dot(&lanes.velocity);
    // The square keeps its sign, so one comparison tests both conditions.
    let closing = approach * approach.abs();
    let needed = outruns * lanes.offset.length_squared();
    Signs {
        inside: slower | (faster & closing.simd_gt(needed * (1.0 + CLEAR))),
        outside: faster & closing.simd_lt(needed * (1.0 - CLEAR)),
    }
}

/// There is a root if the gap has opposite signs at the two ends. Below the safe speed there is just one root, so
/// there is none in range unless it has.
#[inline]
fn span(shot: &MovingShot, lanes: &Lanes, stretches: &Stretches, safe_speed: f64) -> Signs {
    let [near, far] = &stretches.ends;
    let [near_gap, far_gap] = [near.gap(shot, lanes), far.gap(shot, lanes)];
    let crosses = near_gap.simd_gt(0.0) ^ far_gap.simd_gt(0.0);
    let is_clear = !(is_on(near, near_gap) | is_on(far, far_gap));
    let has_one_root = lanes.top_rate_squared(shot).simd_lt(safe_speed * safe_speed);
    Signs { inside: is_clear & crosses, outside: is_clear & !crosses & has_one_root }
}

/// Whether a root is on an end of the span, so that rounding decides if it is in range.
#[inline]
fn is_on(end: &Knot, gap: f64x8) -> Mask {
    gap.abs().simd_le(CLEAR * end.distance * end.distance)
}
