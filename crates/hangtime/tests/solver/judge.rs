//! Flights by brute force: small Runge–Kutta steps, or an engine's rule one step at a time.

use hangtime::flight::{Air, Engine, EngineKind, Medium, Physics};
use hangtime::glam::DVec3;

/// How far a shot gets, the most that it climbs (along y), and whether it is falling at the end.
pub(crate) struct Flown {
    pub(crate) offset: DVec3,
    pub(crate) apex: f64,
    pub(crate) falling: bool,
}

pub(crate) fn fly(physics: &Physics, velocity: DVec3, time: f64) -> Flown {
    fly_pointing(physics, velocity, velocity.normalize_or_zero(), time)
}

/// Any thrust acts along `direction`.
pub(crate) fn fly_pointing(physics: &Physics, velocity: DVec3, direction: DVec3, time: f64) -> Flown {
    let (push, burn) = physics
        .thrust
        .map_or((DVec3::ZERO, 0.0), |thrust| (direction * thrust.acceleration, thrust.duration));
    let pull = Pull { gravity: physics.gravity, push, burn };
    match physics.medium {
        Medium::Engine(engine) => stepped(engine, pull, velocity, time),
        Medium::Air(air) => integrated(air, pull, velocity, time),
        Medium::Vacuum => integrated(Air::default(), pull, velocity, time),
        _ => unimplemented!("the judge does not know this medium"),
    }
}

struct Pull {
    gravity: DVec3,
    push: DVec3,
    /// The time that the push has left.
    burn: f64,
}

impl Pull {
    fn now(&self) -> DVec3 {
        if self.burn > 0.0 { self.gravity + self.push } else { self.gravity }
    }
}

fn integrated(air: Air, mut pull: Pull, mut v: DVec3, mut left: f64) -> Flown {
    let (mut p, mut apex) = (DVec3::ZERO, 0.0_f64);
    while left > 0.0 {
        let gravity = pull.now();
        let accelerate = |v: DVec3| {
            let w = v - air.wind;
            gravity - w * (air.linear_drag + air.quadratic_drag * w.length()) + air.magnus.cross(w)
        };
        let airspeed = v.distance(air.wind);
        let rate = air.linear_drag
            + air.magnus.length()
            + air.quadratic_drag * airspeed
            + (air.quadratic_drag * gravity.length()).sqrt();
        let h = left.min(0.008 / rate).min(if pull.burn > 0.0 { pull.burn } else { left });
        pull.burn -= h;
        let k1 = accelerate(v);
        let k2 = accelerate(v + k1 * h / 2.0);
        let k3 = accelerate(v + k2 * h / 2.0);
        let k4 = accelerate(v + k3 * h);
        let next = v + (k1 + 2.0 * k2 + 2.0 * k3 + k4) * h / 6.0;
        if v.y > 0.0 && next.y <= 0.0 {
            let t = h * v.y / (v.y - next.y);
            apex = apex.max(p.y + v.y * t + k1.y * t * t / 2.0 + (k4.y - k1.y) / h * t * t * t / 6.0);
        }
        p += v * h + (k1 + k2 + k3) * h * h / 6.0;
        (v, left, apex) = (next, left - h, apex.max(p.y));
    }
    Flown { offset: p, apex, falling: v.y < 0.0 }
}

fn stepped(engine: Engine, mut pull: Pull, mut v: DVec3, mut left: f64) -> Flown {
    let (dt, c, h) = (engine.dt, engine.damping, engine.dt / engine.substeps as f64);
    let (mut p, mut apex, mut falling) = (DVec3::ZERO, 0.0_f64, false);
    while left > 0.0 {
        let g = pull.now();
        pull.burn -= dt;
        let mut moved = DVec3::ZERO;
        for _ in 0..engine.substeps {
            let before = v;
            v = match engine.kind {
                EngineKind::Box2d2 => (v + g * dt) / (1.0 + c * dt),
                EngineKind::Box2d3 => v / (1.0 + c * h) + g * h,
                EngineKind::Physx | EngineKind::Jolt | EngineKind::MinecraftThrown => {
                    (v + g * dt) * (1.0 - c * dt)
                }
                EngineKind::Rapier => v + g * h,
                EngineKind::Arcade => (v + g * dt) * (1.0 - c).powf(dt),
                EngineKind::CannonEs => v * (1.0 - c).powf(dt) + g * dt,
                EngineKind::Godot
                | EngineKind::Minecraft
                | EngineKind::MinecraftThrownEarly
                | EngineKind::Matter => v * (1.0 - c * dt) + g * dt,
                _ => unimplemented!("the judge does not know this engine"),
            };
            moved += h * if matches!(engine.kind, EngineKind::Minecraft | EngineKind::MinecraftThrownEarly) {
                before
            } else {
                v
            };
        }
        if engine.kind == EngineKind::Rapier {
            v /= 1.0 + c * dt;
        }
        p += moved * (left / dt).min(1.0);
        (left, apex, falling) = (left - dt, apex.max(p.y), moved.y < 0.0);
    }
    Flown { offset: p, apex, falling }
}
