//! The step rules of game engines.

use super::affine::Step;
use crate::{Error, Result, check, limits};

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
        let (dt, damping, substeps) = match kind {
            EngineKind::Box2d2 => (1.0 / 60.0, 0.0, 1),
            EngineKind::Box2d3 | EngineKind::Rapier => (1.0 / 60.0, 0.0, 4),
            EngineKind::Physx => (0.02, 0.0, 1),
            EngineKind::Godot => (1.0 / 60.0, 0.1, 1),
            EngineKind::Minecraft => (1.0, 0.01, 1),
        };
        Self { kind, dt, damping, substeps }
    }

    /// The strength of gravity to assume when none is given: an arrow's in Minecraft, else Earth's.
    pub fn default_gravity(&self) -> f64 {
        if self.kind == EngineKind::Minecraft { 0.05 } else { super::STANDARD_GRAVITY }
    }

    /// The speed to which the engine, at its default settings, silently slows a faster body.
    pub fn speed_cap(&self) -> Option<f64> {
        match self.kind {
            EngineKind::Box2d2 => Some(2.0 / self.dt),
            EngineKind::Box2d3 | EngineKind::Rapier => Some(400.0),
            // The cap is Jolt's, which Godot uses for 3D.
            EngineKind::Godot => Some(500.0),
            EngineKind::Physx | EngineKind::Minecraft => None,
        }
    }

    pub(super) fn check(self) -> Result<()> {
        check::positive("engine.dt", self.dt)?;
        check::non_negative("engine.damping", self.damping)?;
        check::count("engine.substeps", self.substeps, 1, limits::SUBSTEPS)?;
        if self.substeps > 1 && Self::new(self.kind).substeps == 1 {
            let message = "Only `box2d3` and `rapier` have `substeps`; divide `dt` by their number instead.";
            return Err(Error::invalid("engine.substeps", message));
        }
        if !self.step().decay.is_finite() {
            let message = "This engine stops a body dead when `damping` × `dt` reaches 1; lower the damping.";
            return Err(Error::invalid("engine.damping", message));
        }
        Ok(())
    }

    pub(super) fn step(&self) -> Step {
        let substeps = self.substeps as f64;
        let dt = if self.kind == EngineKind::Box2d3 { self.dt / substeps } else { self.dt };
        let loss = self.damping * dt;
        let decay = match self.kind {
            EngineKind::Box2d2 | EngineKind::Box2d3 | EngineKind::Rapier => loss.ln_1p(),
            EngineKind::Physx | EngineKind::Godot | EngineKind::Minecraft => -(-loss).ln_1p(),
        };
        let damped = dt * (-decay).exp();
        let (gain, carry, drop) = match self.kind {
            EngineKind::Box2d2 | EngineKind::Physx => (damped, damped, damped * dt),
            EngineKind::Box2d3 | EngineKind::Godot => (dt, damped, dt * dt),
            EngineKind::Rapier => (damped, dt, dt * dt * (substeps + 1.0) / (2.0 * substeps)),
            EngineKind::Minecraft => (dt, dt, 0.0),
        };
        let step = Step { dt, decay, gain, carry, drop };
        if self.kind == EngineKind::Box2d3 { step.repeated(substeps) } else { step }
    }
}
