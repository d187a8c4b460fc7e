use glam::DVec3;
use hangtime::Result;
use hangtime::aim::{Aim, Shot};
use hangtime::flight::Medium;

use super::tracks::TargetTrack;
use crate::sampling::bisect;

/// What the textbook aims, and what becomes of it. The textbook knows a vacuum, steady gravity and Newton's laws.
#[derive(Debug)]
pub struct Textbook {
    /// `None` if the target is out of range even by the textbook.
    pub shot: Option<TextbookShot>,
}

/// The textbook's low arc, flown under the real physics.
#[derive(Debug)]
pub struct TextbookShot {
    /// The muzzle velocity.
    pub velocity: DVec3,
    /// Where it starts.
    pub muzzle: DVec3,
    /// In radians.
    pub pitch: f64,
    /// When it is fired.
    pub fire_time: f64,
    /// How long it takes to come down to the height at which it was meant to hit.
    pub time: f64,
    /// How far from the target it then is.
    pub miss: f64,
}

impl Textbook {
    /// Aims by the textbook, and flies that shot under the real physics.
    pub fn new(aim: &Aim) -> Result<Self> {
        let mut ideal = *aim;
        ideal.physics.medium = Medium::Vacuum;
        ideal.physics.light_speed = None;
        if ideal.gravity_path.take().is_some() {
            ideal.physics.gravity = aim.throw(DVec3::ZERO, 0.0).gravity_at(aim.from, 0.0);
            ideal.physics.up = Some(aim.vertical().up_at(aim.from));
        }
        // Newton may ask for a shot that is faster than light.
        let can_be_fired =
            |planned: &&Shot| aim.throw(planned.velocity, planned.fire_time).fly_through(0.0).is_ok();
        let shots = ideal.solve()?.shots;
        let shot = shots.first().filter(can_be_fired).map(|planned| TextbookShot::fly(aim, planned));
        Ok(Self { shot: shot.transpose()? })
    }
}

impl TextbookShot {
    fn fly(aim: &Aim, planned: &Shot) -> Result<Self> {
        let vertical = aim.vertical();
        let longest = 2.0 * planned.time;
        let flight = aim.throw(planned.velocity, planned.fire_time).fly_through(longest)?;
        let has_landed = |time| {
            let state = flight.at(time);
            let is_falling = state.velocity.dot(vertical.up_at(state.position)) < 0.0;
            is_falling && vertical.rise(planned.point, state.position - planned.point) <= 0.0
        };
        // A shot that was meant to hit on the way up has no landing, and is judged at the planned time.
        let lands = planned.impact_velocity.dot(vertical.up_at(planned.point)) < 0.0 && has_landed(longest);
        let time = if lands { bisect(0.0, longest, &has_landed) } else { planned.time };
        let end_time = planned.fire_time + time;
        Ok(Self {
            velocity: planned.velocity,
            muzzle: planned.muzzle,
            pitch: planned.pitch,
            fire_time: planned.fire_time,
            time,
            miss: flight.at(time).position.distance(TargetTrack::new(aim, end_time)?.at(end_time)),
        })
    }
}
