//! How a projectile moves: in a vacuum, through air, as a game engine steps it, round a planet, or near the speed of light.
//!
//! ```
//! use hangtime::flight::{Flight, Physics};
//! use hangtime::glam::{DVec3, dvec3};
//!
//! let flight = Flight::new(&Physics::default(), DVec3::ZERO, dvec3(3.0, 9.80665, 0.0), 2.0)?;
//! assert!(flight.at(2.0).position.distance(dvec3(6.0, 0.0, 0.0)) < 1e-12);
//! # Ok::<(), hangtime::Error>(())
//! ```

// A `world` is all that a request says about motion. It picks the dynamics: a closed form that is `affine` in the
// launch, a `net_force` for the `integrator`, or a nonlinear `law`. Any of them gives a `path`, which `blockers` may stop.
mod affine;
pub(crate) mod angles;
mod barrel;
mod blockers;
mod budget;
mod bundle;
mod constant_force;
mod engine;
mod force;
mod gravity;
mod ground;
mod heights;
mod integrator;
mod knots;
mod law;
mod net_force;
mod obstacle;
mod obstacle_tree;
mod pairings;
mod path;
mod physics;
mod planet;
mod sweep;
mod throw;
mod thrust;
mod vertical;
mod world;

pub(crate) use affine::{Affine, Reach};
pub(crate) use barrel::{Barrel, Muzzle, across};
pub(crate) use blockers::{Blocker, Blockers, Contact, Passage};
pub use budget::Allowance;
pub(crate) use budget::Budget;
pub use engine::{Engine, EngineKind};
pub(crate) use force::Force;
pub(crate) use gravity::Gravity;
pub use gravity::GravityPoint;
pub(crate) use integrator::{Arrival, Integrator, TIGHT};
pub(crate) use law::Law;
pub(crate) use net_force::NetForce;
pub use obstacle::Obstacle;
pub(crate) use path::Start;
pub use path::{Flight, State};
pub use physics::{Air, Medium, Physics, STANDARD_GRAVITY};
pub use planet::Planet;
pub use throw::{Ending, Flown, Throw};
pub use thrust::Thrust;
pub use vertical::Vertical;
pub(crate) use world::{Dynamics, Response, World};
