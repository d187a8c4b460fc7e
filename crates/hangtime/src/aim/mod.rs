//! Aiming: the launch that hits a target.
//!
//! Choosing a flight time settles which launch meets the target. Fixing the speed, the pitch or the apex is therefore
//! one equation in one unknown, the time. In a vacuum it is a polynomial, and every hit is found. The times are
//! searched, up to [`Aim::max_time`], in air or an engine, round a planet, near the speed of light, for a
//! [`Target::Function`] or [`Target::Flying`], for an impact angle, with a thrust or a muzzle offset, and with a barrel for
//! anything but a speed or a pitch.
//!
//! Round a planet each flight time has two launches, one for each way round. Shots that make a whole turn or more
//! are not searched.
//!
//! ```
//! use hangtime::aim::{Aim, Fixed, Target};
//! use hangtime::flight::{Engine, EngineKind, Medium};
//! use hangtime::glam::dvec3;
//!
//! let circling = |time: f64| dvec3(30.0 + 5.0 * time.cos(), 8.0, 5.0 * time.sin());
//! let mut aim = Aim::new(Target::Function(&circling), Fixed::Speed(30.0));
//! aim.physics.medium = Medium::Engine(Engine::new(EngineKind::Godot));
//! let shot = &aim.solve()?.shots[0];
//! assert!(shot.point.distance(circling(shot.time)) < 1e-9);
//! # Ok::<(), hangtime::Error>(())
//! ```

// The way in: `solve` works out when to fire, which gives a `problem`. Its `hits` come from the polynomials of a
// `vacuum` or of `varying` gravity, or from a `search` along each `route`. `restrictions` drop some. With no
// hit, there is `advice`.
mod accuracy;
mod advice;
mod approach;
mod batch;
mod boundary;
mod closest;
mod closest_clear;
mod condition;
mod cubic;
mod diagnosis;
mod fall_bound;
mod falling;
mod gentlest;
mod grid;
mod hits;
mod lateral_arc;
mod least_speed;
mod nonlinear;
mod parabola;
mod plain;
mod problem;
mod request;
mod restrictions;
mod result;
mod route;
mod scales;
mod search;
mod setting;
mod shooting;
mod solve;
mod stretches;
mod target;
mod turret;
mod vacuum;
mod varying;

pub use approach::Approach;
pub use batch::{Batch, Shooter, Trajectory};
pub use boundary::Boundary;
pub use request::{Aim, Fixed, Timing};
pub use result::{Aimed, Launch, Reason, Shot};
pub use target::{Target, Waypoint};
pub use turret::{Arc, Choice, Priority, Turret};
