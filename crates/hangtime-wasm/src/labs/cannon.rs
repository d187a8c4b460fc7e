//! The cannon lab: where the target is, and how shots aimed by hand or by the textbook miss it.

use hangtime::aim::{Aim, Fixed, Timing};
use hangtime::flight::{Flight, Medium};
use hangtime::glam::DVec3;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{bisect, shares};
use crate::api::aim::AimRequest;
use crate::js::{self, Answer, Flat, Result, request};

/// The angles at which the miss is plotted, in degrees.
const ANGLES: std::ops::RangeInclusive<i32> = -30..=89;

request! {
    /// The scene from time 0 to `until`.
    TrackRequest extends aim: AimRequest {
        until: f64,
    } optional {}
}

/// Where the target and the shooter go.
#[derive(Serialize, Tsify)]
pub struct Tracks {
    /// 3D points end to end, evenly spaced in time.
    target: Flat,
    shooter: [f64; 3],
}

/// Follows the target and the shooter.
#[wasm_bindgen]
pub fn tracks(request: Ts<TrackRequest>) -> Answer<Ts<Tracks>> {
    js::answer(&request, |request, dimension| {
        request.aim.with(dimension, |aim| {
            let target = Flat::of(shares(97).map(|share| aim.target.at(share * request.until)), 3);
            Ok(Tracks { target, shooter: (aim.from + aim.shooter_velocity * request.until).to_array() })
        })
    })
}

request! {
    /// A shot aimed by hand, at time 0, towards where the target will be.
    TrialRequest extends aim: AimRequest {
        angle: f64,
        power: f64,
    } optional {}
}

/// A shot that is followed until it passes the target.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trial {
    velocity: [f64; 3],
    time: f64,
    /// How far above the target it passes. Null if it never gets there.
    miss: Option<f64>,
}

/// The miss at each angle for one power.
#[derive(Serialize, Tsify)]
pub struct MissCurve {
    /// Degrees and misses; NaN where the shot never gets there.
    points: Vec<[f64; 2]>,
    /// The degrees at which the miss is zero.
    roots: Vec<f64>,
}

/// Flies `velocity` until it is as far along the ground as the target.
pub(super) fn trial(aim: &Aim, velocity: DVec3) -> Result<Trial> {
    let (up, gap) = (aim.physics.up(), aim.target.at(0.0) - aim.from);
    let ahead = velocity.reject_from_normalized(up).normalize_or(DVec3::X);
    let (speed, gravity) = (velocity.length(), aim.physics.gravity.length());
    let longest = if gravity > 0.0 {
        3.0 * (speed / gravity + (gap.length() / gravity).sqrt())
    } else {
        10.0 * gap.length() / speed
    };
    let muzzle = aim.from + velocity / speed * aim.barrel;
    let flight = Flight::new(&aim.physics, muzzle, velocity + aim.shooter_velocity, longest)?;
    let past = |time: f64| flight.at(time).position - aim.target.at(time);
    let is_past = |time: f64| past(time).dot(ahead) >= 0.0;
    let time = shares(17)
        .map(|share| share * longest)
        .find(|&time| is_past(time))
        .map(|late| bisect((late - longest / 16.0).max(0.0), late, &is_past));
    Ok(Trial {
        velocity: velocity.to_array(),
        time: time.unwrap_or(longest),
        miss: time.map(|time| past(time).dot(up)),
    })
}

impl Trial {
    pub(super) fn parts(&self) -> (f64, Option<f64>) {
        (self.time, self.miss)
    }
}

impl TrialRequest {
    /// Lends `use_aim` the scene at this power, a velocity for each angle, and the angles that hit.
    fn with<T>(
        &self,
        dimension: usize,
        use_aim: impl FnOnce(&Aim, &dyn Fn(f64) -> DVec3, Vec<f64>) -> Result<T>,
    ) -> Result<T> {
        self.aim.with(dimension, |aim| {
            let mut aim = *aim;
            (aim.fixed, aim.timing) = (Fixed::Speed(self.power), Timing::FireAt(0.0));
            let (shots, up) = (aim.solve()?.shots, aim.physics.up());
            let level = |vector: DVec3| vector.reject_from_normalized(up).normalize_or(DVec3::X);
            // The player sets only the elevation; the bearing is that of the solution nearest in angle.
            let velocity = |angle: f64| {
                let nearest =
                    shots.iter().min_by(|a, b| (a.pitch - angle).abs().total_cmp(&(b.pitch - angle).abs()));
                (level(nearest.map_or(aim.target.at(0.0) - aim.from, |shot| shot.velocity)) * angle.cos()
                    + up * angle.sin())
                    * self.power
            };
            use_aim(&aim, &velocity, shots.iter().map(|shot| shot.pitch.to_degrees()).collect())
        })
    }
}

/// Fires a shot aimed by hand.
#[wasm_bindgen]
pub fn try_shot(request: Ts<TrialRequest>) -> Answer<Ts<Trial>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |aim, velocity, _| trial(aim, velocity(request.angle)))
    })
}

/// The function whose root the player is finding.
#[wasm_bindgen]
pub fn miss_curve(request: Ts<TrialRequest>) -> Answer<Ts<MissCurve>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |aim, velocity, roots| {
            let point = |degrees: f64| {
                Ok([degrees, trial(aim, velocity(degrees.to_radians()))?.miss.unwrap_or(f64::NAN)])
            };
            Ok(MissCurve { points: ANGLES.map(f64::from).map(point).collect::<Result<_>>()?, roots })
        })
    })
}

/// What the vacuum formula aims, and what becomes of it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Textbook {
    shot: Option<TextbookShot>,
}

#[derive(Serialize, Tsify)]
struct TextbookShot {
    velocity: [f64; 3],
    muzzle: [f64; 3],
    pitch: f64,
    fire_time: f64,
    /// When it comes level with where it was meant to hit, and how far from the target it then is.
    time: f64,
    miss: f64,
}

/// Aims as if in a vacuum, and flies that shot under the real physics.
#[wasm_bindgen]
pub fn textbook_shot(request: Ts<AimRequest>) -> Answer<Ts<Textbook>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |aim| {
            let mut ideal = *aim;
            ideal.physics.medium = Medium::Vacuum;
            let Some(&shot) = ideal.solve()?.shots.first() else { return Ok(Textbook { shot: None }) };
            let (up, longest) = (aim.physics.up(), 2.0 * shot.time);
            let flight =
                Flight::new(&aim.physics, shot.muzzle, shot.velocity + aim.shooter_velocity, longest)?;
            let has_landed = |time| {
                flight.at(time).velocity.dot(up) < 0.0
                    && (flight.at(time).position - shot.point).dot(up) <= 0.0
            };
            let lands = shot.impact_velocity.dot(up) < 0.0 && has_landed(longest);
            let time = if lands { bisect(0.0, longest, &has_landed) } else { shot.time };
            let miss = flight.at(time).position.distance(aim.target.at(shot.fire_time + time));
            let (velocity, muzzle) = (shot.velocity.to_array(), shot.muzzle.to_array());
            Ok(Textbook {
                shot: Some(TextbookShot {
                    velocity,
                    muzzle,
                    pitch: shot.pitch,
                    fire_time: shot.fire_time,
                    time,
                    miss,
                }),
            })
        })
    })
}
