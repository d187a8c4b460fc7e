use std::fmt::Debug;

use hangtime::Result;
use hangtime::flight::*;
use hangtime::glam::DVec3;

implements!(EngineKind: Copy, Debug, Eq, Send, Sync);
has_variants!(EngineKind { Box2d2, Box2d3, Physx, Godot, Rapier, Minecraft });

implements!(Engine: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Engine { kind: EngineKind, dt: f64, damping: f64, substeps: usize });

implements!(Obstacle: Copy, Debug, PartialEq, Send, Sync);
const _: fn(DVec3, DVec3) -> Obstacle = |min, max| Obstacle::Box { min, max };
const _: fn(DVec3, f64) -> Obstacle = |center, radius| Obstacle::Sphere { center, radius };

implements!(State: Copy, Debug, PartialEq, Send, Sync);
const _: fn(DVec3, DVec3) -> State = |position, velocity| State { position, velocity };

implements!(Flight: Clone, Debug, Send, Sync);

implements!(Physics: Copy, Debug, PartialEq, Default, Send, Sync);
has_fields!(Physics { gravity: DVec3, up: Option<DVec3>, medium: Medium });

implements!(Medium: Copy, Debug, PartialEq, Send, Sync);
has_variants!(Medium { Vacuum });
const _: fn(Air) -> Medium = Medium::Air;
const _: fn(Engine) -> Medium = Medium::Engine;

implements!(Air: Copy, Debug, Default, PartialEq, Send, Sync);
has_fields!(Air { linear_drag: f64, quadratic_drag: f64, magnus: DVec3, wind: DVec3 });

const _: f64 = STANDARD_GRAVITY;
const _: fn(DVec3, Medium) -> Physics = Physics::new;
const _: fn(&Physics) -> DVec3 = Physics::up;
const _: fn(EngineKind) -> Engine = Engine::new;
const _: fn(&Engine) -> f64 = Engine::default_gravity;
const _: fn(&Engine) -> Option<f64> = Engine::speed_cap;
const _: fn(&Physics, DVec3, DVec3, f64) -> Result<Flight> = Flight::new;
const _: fn(&Flight) -> f64 = Flight::duration;
const _: fn(&Flight, f64) -> State = Flight::at;
const _: fn(&Flight, usize) -> Result<Vec<(f64, State)>> =
    |flight, count| Ok(flight.sample(count)?.collect());
const _: fn(&Physics) -> bool = Physics::ignores_wind;

implements!(Planet: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Planet { mu: f64, center: DVec3, radius: Option<f64> });
has_fields!(Physics { planet: Option<Planet>, light_speed: Option<f64> });
const _: fn(f64) -> Planet = Planet::new;

implements!(GravityPoint: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64, DVec3) -> GravityPoint = |time, gravity| GravityPoint { time, gravity };

implements!(Vertical: Copy, Debug, Send, Sync);
const _: [fn(DVec3) -> Vertical; 2] = [Vertical::Flat, Vertical::Radial];
const _: fn(Vertical, DVec3) -> DVec3 = Vertical::up_at;
const _: fn(Vertical, DVec3, DVec3) -> f64 = Vertical::rise;

implements!(Throw<'static>: Copy, Debug, Send, Sync);
has_fields!(Throw<'static> {
    velocity: DVec3,
    from: DVec3,
    shooter_velocity: DVec3,
    barrel: f64,
    physics: Physics,
    gravity_path: Option<&'static [GravityPoint]>,
    fire_time: f64,
    ground: Option<f64>,
    duration: Option<f64>
});
const _: fn(DVec3) -> Throw<'static> = Throw::new;
const _: fn(&Throw<'static>) -> bool = Throw::has_ground;
const _: fn(&Throw<'static>) -> Result<Flown> = Throw::fly;
const _: fn(&Throw<'static>, f64) -> Result<Flight> = Throw::fly_through;
const _: fn(&Throw<'static>, f64) -> f64 = Throw::natural_time;
const _: fn(&Throw<'static>, DVec3, f64) -> DVec3 = Throw::gravity_at;
const _: fn(&Throw<'static>) -> Vertical = Throw::vertical;

implements!(Flown: Clone, Debug, Send, Sync);
has_fields!(Flown { flight: Flight, ending: Ending, peak_time: f64 });
implements!(Ending: Copy, Debug, Eq, Send, Sync);
has_only!(Ending { Landed, Swallowed, Underground, Orbiting, Escaping, InFlight });

has_variants!(EngineKind { Matter, Arcade, CannonEs, Jolt, MinecraftThrown });
implements!(Thrust: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Thrust { acceleration: f64, duration: f64 });
const _: fn(f64, f64) -> Thrust = Thrust::new;
has_fields!(Physics { thrust: Option<Thrust> });
has_fields!(Throw<'static> { muzzle_offset: hangtime::glam::DVec2 });

const _: fn(Engine, &str) -> Result<Engine> = Engine::in_version;
const _: fn(&Engine, &Flight) -> bool = Engine::slows;
const _: fn(&Engine, DVec3) -> bool = Engine::cannot_summon;

implements!(Allowance: Debug, Send, Sync);
has_fields!(Throw<'static> { allowance: Option<&'static Allowance> });
const _: fn(usize) -> Allowance = Allowance::new;
const _: fn(&Allowance) -> bool = Allowance::is_spent;
