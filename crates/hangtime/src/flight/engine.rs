//! The step rules of game engines.

use glam::DVec3;

use super::Flight;
use super::affine::Step;
use crate::{Error, Result, check, limits};

/// In blocks per tick².
const ARROW_GRAVITY: f64 = 0.05;
const THROWN_ITEM_GRAVITY: f64 = 0.03;
/// In pixels per second².
const MATTER_GRAVITY: f64 = 1000.0;
/// From this version of Minecraft Java, a thrown item is pulled and slowed before it moves.
const THROWN_RULE_CHANGED: [u32; 3] = [1, 21, 2];
/// Minecraft's `/summon` sets any part of a velocity that is over this, in blocks a tick, to zero.
const SUMMON_LIMIT: f64 = 10.0;

/// Whose step rule to follow. Below, c is the damping and h = dt / substeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineKind {
    /// Box2D 2 and planck: v = (v + g·dt)/(1 + c·dt); p += v·dt.
    Box2d2,
    /// Box2D 3, each substep: v = v/(1 + c·h) + g·h; p += v·h.
    Box2d3,
    /// PhysX, and so Unity 3D: v = (v + g·dt)·(1 − c·dt); p += v·dt.
    Physx,
    /// Godot: v = v·(1 − c·dt) + g·dt; p += v·dt.
    Godot,
    /// Rapier, each substep: v += g·h; p += v·h; then once v /= 1 + c·dt.
    Rapier,
    /// A Minecraft Java arrow, in blocks and ticks: p += v·dt; v = v·(1 − c·dt) + g·dt.
    Minecraft,
    /// Matter, in pixels and seconds: Godot's rule, with c = 60 × `frictionAir`.
    Matter,
    /// Phaser's Arcade physics: v = (v + g·dt)·(1 − c)^dt; p += v·dt. With `useDamping`, c is 1 − `drag`.
    Arcade,
    /// cannon-es: v = v·(1 − c)^dt + g·dt; p += v·dt.
    CannonEs,
    /// Jolt on its own: PhysX's rule.
    Jolt,
    /// A Minecraft Java pearl or snowball, in blocks and ticks: PhysX's rule.
    MinecraftThrown,
    /// The same before Java 1.21.2: the arrow's rule. See [`Engine::in_version`].
    MinecraftThrownEarly,
}

/// A game engine's settings. A shot moves in straight lines between steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Engine {
    /// Whose step rule to follow.
    pub kind: EngineKind,
    /// The fixed time step.
    pub dt: f64,
    /// The body's linear damping.
    pub damping: f64,
    /// Substeps in a step. Only Box2D 3 and Rapier have more than one.
    pub substeps: usize,
}

impl Engine {
    /// The engine as it comes, with its own defaults.
    pub fn new(kind: EngineKind) -> Self {
        let usual = Self { kind, dt: 1.0 / 60.0, damping: 0.0, substeps: 1 };
        match kind {
            EngineKind::Box2d2 | EngineKind::Arcade => usual,
            EngineKind::Box2d3 | EngineKind::Rapier => Self { substeps: 4, ..usual },
            EngineKind::Physx => Self { dt: 0.02, ..usual },
            EngineKind::Godot => Self { damping: 0.1, ..usual },
            EngineKind::Minecraft | EngineKind::MinecraftThrown | EngineKind::MinecraftThrownEarly => {
                Self { dt: 1.0, damping: 0.01, ..usual }
            }
            EngineKind::Matter => Self { damping: 0.6, ..usual },
            EngineKind::CannonEs => Self { damping: 0.01, ..usual },
            EngineKind::Jolt => Self { damping: 0.05, ..usual },
        }
    }

    /// The engine as it is in a `version` of Minecraft Java, such as "1.20.1". Other engines have no versions.
    pub fn in_version(self, version: &str) -> Result<Self> {
        let invalid = |message| Err(Error::invalid("engine.version", message));
        if !self.is_minecraft() {
            return invalid("Only `minecraft` and `minecraft_thrown` have a `version`; leave it out.");
        }
        let parts: Option<Vec<u32>> = version.trim().split('.').map(|part| part.parse().ok()).collect();
        let number = match parts.as_deref() {
            Some(&[major @ (1 | 26..), minor]) => [major, minor, 0],
            Some(&[major @ (1 | 26..), minor, patch]) => [major, minor, patch],
            Some(_) | None => {
                return invalid(
                    "`engine.version` must be a release of Minecraft Java, such as \"1.20.1\" or \"26.1\".",
                );
            }
        };
        let kind = if self.kind == EngineKind::Minecraft {
            EngineKind::Minecraft
        } else if number < THROWN_RULE_CHANGED {
            EngineKind::MinecraftThrownEarly
        } else {
            EngineKind::MinecraftThrown
        };
        Ok(Self { kind, ..self })
    }

    /// The strength of gravity to assume when none is given: Minecraft's or Matter's own, else Earth's.
    pub fn default_gravity(&self) -> f64 {
        match self.kind {
            EngineKind::Minecraft => ARROW_GRAVITY,
            EngineKind::MinecraftThrown | EngineKind::MinecraftThrownEarly => THROWN_ITEM_GRAVITY,
            EngineKind::Matter => MATTER_GRAVITY,
            EngineKind::Box2d2
            | EngineKind::Box2d3
            | EngineKind::Physx
            | EngineKind::Godot
            | EngineKind::Rapier
            | EngineKind::Arcade
            | EngineKind::CannonEs
            | EngineKind::Jolt => super::STANDARD_GRAVITY,
        }
    }

    /// The speed to which the engine, at its default settings, silently slows a faster body.
    pub fn speed_cap(&self) -> Option<f64> {
        match self.kind {
            EngineKind::Box2d2 => Some(2.0 / self.dt),
            EngineKind::Box2d3 | EngineKind::Rapier => Some(400.0),
            // The cap is Jolt's, which Godot uses for 3D.
            EngineKind::Godot | EngineKind::Jolt => Some(500.0),
            EngineKind::Arcade => Some(10_000.0),
            EngineKind::Physx
            | EngineKind::Minecraft
            | EngineKind::MinecraftThrown
            | EngineKind::MinecraftThrownEarly
            | EngineKind::Matter
            | EngineKind::CannonEs => None,
        }
    }

    /// Whether a `flight` in this engine passes its [speed cap](Self::speed_cap).
    pub fn slows(&self, flight: &Flight) -> bool {
        self.speed_cap().is_some_and(|cap| flight.top_speed_in_engine() > cap)
    }

    /// Whether this is Minecraft, and its `/summon` would set a part of this `velocity` to zero.
    pub fn cannot_summon(&self, velocity: DVec3) -> bool {
        self.is_minecraft() && velocity.abs().max_element() > SUMMON_LIMIT
    }

    fn is_minecraft(&self) -> bool {
        matches!(
            self.kind,
            EngineKind::Minecraft | EngineKind::MinecraftThrown | EngineKind::MinecraftThrownEarly
        )
    }

    pub(super) fn check(self) -> Result<()> {
        check::positive("engine.dt", self.dt)?;
        check::non_negative("engine.damping", self.damping)?;
        check::whole("engine.substeps", self.substeps, 1, limits::SUBSTEPS)?;
        if self.substeps > 1 && Self::new(self.kind).substeps == 1 {
            let message = "Only `box2d3` and `rapier` have `substeps`; divide `dt` by their number instead.";
            return Err(Error::invalid("engine.substeps", message));
        }
        if !self.step().decay.is_finite() {
            let is_share = matches!(self.kind, EngineKind::Arcade | EngineKind::CannonEs);
            let limited = if is_share { "`damping`" } else { "`damping` × `dt`" };
            let message =
                format!("This engine stops a body dead when {limited} reaches 1; lower the damping.");
            return Err(Error::invalid("engine.damping", message));
        }
        Ok(())
    }

    /// The rule that [`EngineKind`] gives, as one linear update.
    pub(super) fn step(&self) -> Step {
        let Self { dt, damping, .. } = *self;
        let substeps = self.substeps as f64;
        // An engine damps by dividing by 1 + c·dt, or by multiplying by 1 − c·dt. Either is a factor e^(−decay).
        let dividing = |dt: f64| (damping * dt).ln_1p();
        let multiplying = |dt: f64| -(-(damping * dt)).ln_1p();
        // Or c is the share that is lost in a second.
        let compounding = || dt * multiplying(1.0);
        match self.kind {
            EngineKind::Box2d2 => accelerate_damp_move(dt, dividing(dt)),
            EngineKind::Physx | EngineKind::Jolt | EngineKind::MinecraftThrown => {
                accelerate_damp_move(dt, multiplying(dt))
            }
            EngineKind::Godot | EngineKind::Matter => damp_accelerate_move(dt, multiplying(dt)),
            EngineKind::Arcade => accelerate_damp_move(dt, compounding()),
            EngineKind::CannonEs => damp_accelerate_move(dt, compounding()),
            EngineKind::Box2d3 => {
                damp_accelerate_move(dt / substeps, dividing(dt / substeps)).repeated(substeps)
            }
            EngineKind::Rapier => {
                // Over n substeps of length h, gravity moves the body by g·h²·(1 + 2 + … + n).
                let drop = dt * dt * (substeps + 1.0) / (2.0 * substeps);
                Step { carry: dt, drop, ..accelerate_damp_move(dt, dividing(dt)) }
            }
            EngineKind::Minecraft | EngineKind::MinecraftThrownEarly => {
                Step { dt, decay: multiplying(dt), gain: dt, carry: dt, drop: 0.0 }
            }
        }
    }
}

/// v = (v + g·dt)·e^(−decay); p += v·dt.
fn accelerate_damp_move(dt: f64, decay: f64) -> Step {
    let damped_dt = dt * (-decay).exp();
    Step { dt, decay, gain: damped_dt, carry: damped_dt, drop: damped_dt * dt }
}

/// v = v·e^(−decay) + g·dt; p += v·dt.
fn damp_accelerate_move(dt: f64, decay: f64) -> Step {
    Step { dt, decay, gain: dt, carry: dt * (-decay).exp(), drop: dt * dt }
}
