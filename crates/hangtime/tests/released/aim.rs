use std::fmt::Debug;

use hangtime::Result;
use hangtime::aim::*;
use hangtime::flight::{Flight, GravityPoint, Throw, Vertical};
use hangtime::flight::{Obstacle, Physics};
use hangtime::glam::DVec3;

implements!(Trajectory: Copy, Debug, Default, Eq, Send, Sync);
has_variants!(Trajectory { Low, High });

implements!(Shooter: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Shooter { to: DVec3, speed: f64, from: DVec3, shooter_velocity: DVec3, target_velocity: DVec3 });

implements!(Batch: Copy, Debug, Default, PartialEq, Send, Sync);
has_fields!(Batch { physics: Physics, arc: Trajectory });

implements!(Boundary: Copy, Debug, Send, Sync);
has_fields!(Boundary {
    speed: f64,
    from: DVec3,
    shooter_velocity: DVec3,
    barrel: f64,
    yaw: f64,
    physics: Physics,
    count: usize
});

implements!(Fixed: Copy, Debug, PartialEq, Send, Sync);
has_variants!(Fixed { LeastSpeed });
const _: fn(f64) -> Fixed = Fixed::Speed;
const _: fn(f64) -> Fixed = Fixed::Pitch;
const _: fn(f64) -> Fixed = Fixed::Time;
const _: fn(f64) -> Fixed = Fixed::Apex;

implements!(Timing: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64) -> Timing = Timing::FireAt;
const _: fn(f64) -> Timing = Timing::HitAt;
const _: fn(DVec3) -> Timing = Timing::HitNear;

implements!(Aim<'static>: Copy, Debug);
has_fields!(Aim<'static> {
    target: Target<'static>,
    fixed: Fixed,
    from: DVec3,
    shooter_velocity: DVec3,
    barrel: f64,
    timing: Timing,
    physics: Physics,
    obstacles: &'static [Obstacle],
    max_time: Option<f64>
});

implements!(Launch: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Launch { velocity: DVec3, time: f64 });

implements!(Shot: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Shot {
    velocity: DVec3,
    speed: f64,
    pitch: f64,
    yaw: f64,
    time: f64,
    fire_time: f64,
    muzzle: DVec3,
    point: DVec3,
    impact_velocity: DVec3,
    apex: f64,
    miss: f64,
    blocked: bool,
    over_speed_cap: bool
});

implements!(Reason: Copy, Debug, Eq, Send, Sync);
has_variants!(Reason {
    OutOfRange,
    TargetEscapes,
    PastMaxTime,
    TooLate,
    TooClose,
    PitchCannotReach,
    ApexTooLow,
    Undetermined
});

implements!(Aimed: Clone, Debug, Default, PartialEq, Send, Sync);
has_fields!(Aimed {
    shots: Vec<Shot>,
    reason: Option<Reason>,
    closest: Option<Shot>,
    needed_speed: Option<f64>
});

implements!(Waypoint: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64, DVec3) -> Waypoint = |time, position| Waypoint { time, position };

implements!(Target<'static>: Copy, Debug);
const _: fn(DVec3, DVec3, DVec3) -> Target<'static> =
    |position, velocity, acceleration| Target::Moving { position, velocity, acceleration };
const _: fn(&'static [Waypoint]) -> Target<'static> = Target::Path;
const _: fn(&'static dyn Fn(f64) -> DVec3) -> Target<'static> = Target::Function;

const _: fn(Target<'static>, Fixed) -> Aim<'static> = Aim::new;
const _: fn(&Aim<'static>) -> Result<Aimed> = Aim::solve;
const _: fn(&Aim<'static>, &mut Vec<Launch>) -> Result<()> = Aim::launches;
const _: fn(DVec3) -> Target<'static> = Target::still;
const _: fn(DVec3, DVec3) -> Target<'static> = Target::steady;
const _: fn(&Target<'static>, f64) -> DVec3 = Target::at;
const _: fn(DVec3, f64) -> Shooter = Shooter::new;
const _: fn() -> Batch = Batch::new;
const _: fn(f64) -> Boundary = Boundary::new;
const _: fn(&Boundary) -> Result<Vec<DVec3>> = Boundary::points;
const _: fn(&Batch, Vec<Shooter>) -> Result<Vec<Option<Launch>>> = |batch, shooters| batch.launches(shooters);

implements!(Approach: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Approach { time: f64, offset: DVec3, blocked: bool });
const _: fn(&Aim<'static>, DVec3, f64) -> Result<Approach> = Aim::closest_approach;
has_fields!(Aimed { out_of_steps: bool });

has_fields!(Aim<'static> { gravity_path: Option<&'static [GravityPoint]>, target_falls: bool });
has_fields!(Shot { plane_is_open: bool });
const _: fn(&'static Flight) -> Target<'static> = Target::Flying;
const _: fn(&Aim<'static>) -> Vertical = Aim::vertical;
const _: fn(&Aim<'static>, f64) -> Result<Option<Flight>> = Aim::falling_target;
const _: fn(&Aim<'static>, DVec3, f64) -> Throw<'static> = Aim::throw;
const _: fn(&Boundary, &[GravityPoint], f64) -> Result<Vec<DVec3>> = Boundary::points_under;

has_fields!(Aim<'static> { muzzle_offset: hangtime::glam::DVec2, pitch_limits: Option<[f64; 2]>, clear: bool });
has_fields!(Shot { gravity: Option<f64> });
has_variants!(Reason { PitchLimited, Blocked });
const _: fn(f64) -> Fixed = Fixed::LateralSpeed;
const _: fn(f64, f64) -> Fixed = |speed, apex| Fixed::LateralArc { speed, apex };

has_fields!(Approach { stop_time: Option<f64> });
const _: fn(&Aim<'static>, f64) -> bool = Aim::can_pitch_to;
