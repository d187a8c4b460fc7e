use glam::DVec3;

/// The least that firing a shot needs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// The muzzle velocity, relative to the shooter.
    pub velocity: DVec3,
    /// The time of flight.
    pub time: f64,
}

/// A shot, and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The muzzle velocity, relative to the shooter.
    pub velocity: DVec3,
    /// The muzzle speed.
    pub speed: f64,
    /// The angle above the horizontal, within ±π/2.
    pub pitch: f64,
    /// The angle about up, right-handed from +x (from +y if x is up), in (−π, π].
    pub yaw: f64,
    /// The time of flight.
    pub time: f64,
    /// When to fire.
    pub fire_time: f64,
    /// Where the shot starts: the tip of the barrel at `fire_time`.
    pub muzzle: DVec3,
    /// Where the shot is at the end of its flight.
    pub point: DVec3,
    /// Its velocity there.
    pub impact_velocity: DVec3,
    /// The greatest height above the muzzle on the way.
    pub apex: f64,
    /// The distance from `point` to the target, found by flying the shot again.
    pub miss: f64,
    /// Whether an obstacle, or the planet, is in the way. Such a shot is given only if [`Aim::clear`](super::Aim::clear) is off.
    pub blocked: bool,
    /// Whether the shot passes the engine's [speed cap](crate::flight::Engine::speed_cap), and so will fall short.
    pub over_speed_cap: bool,
    /// Whether the shot ends straight across a planet's centre from where it starts. In 3D it could then be turned
    /// about that line. This one lies in the plane nearest the x–y plane.
    pub plane_is_open: bool,
    /// With [`Fixed::LateralArc`](super::Fixed::LateralArc), the strength of gravity that this shot needs.
    pub gravity: Option<f64>,
}

/// Why nothing hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The shot cannot get there.
    OutOfRange,
    /// The target is in range now, but is gone by the time that a shot arrives.
    TargetEscapes,
    /// Every hit takes longer than `max_time`.
    PastMaxTime,
    /// The shot would have had to be fired before time 0.
    TooLate,
    /// The target is inside the barrel's length; or so nearly overhead that a muzzle offset to one side cannot be aimed at it.
    TooClose,
    /// No speed hits at that pitch, or arrives at that angle.
    PitchCannotReach,
    /// The target is above that apex.
    ApexTooLow,
    /// No one shot is the answer: any speed hits at that pitch, or a slower shot always hits too.
    Undetermined,
    /// Every hit is outside the pitch limits.
    PitchLimited,
    /// Every hit within the pitch limits has an obstacle or the planet in its way.
    Blocked,
}

/// The answer to an [`Aim`](super::Aim).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Aimed {
    /// The hits, by ascending time of flight.
    pub shots: Vec<Shot>,
    /// Why there are none.
    pub reason: Option<Reason>,
    /// With no hit at a fixed speed, the shot that misses least.
    pub closest: Option<Shot>,
    /// With no hit at a fixed speed, the least speed that would hit. It has been tried, and does.
    pub needed_speed: Option<f64>,
    /// Whether a search ran out of integrator steps. The shots are right, but longer flights were not all tried.
    /// With no shots, it is `reason`, `closest` and `needed_speed` that were cut short.
    pub out_of_steps: bool,
}
