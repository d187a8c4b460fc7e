//! What a game may be made with, and the units, axes and defaults that come with each.

use hangtime::flight::{Engine, EngineKind};
use hangtime_js::choice;
use serde::Serialize;
use tsify::Tsify;

use super::UnitSystem;

choice! {
    /// Whose step rule to follow.
    EngineName -> EngineKind {
        Box2d2 = "box2d2" => EngineKind::Box2d2,
        Box2d3 = "box2d3" => EngineKind::Box2d3,
        Physx = "physx" => EngineKind::Physx,
        Godot = "godot" => EngineKind::Godot,
        Rapier = "rapier" => EngineKind::Rapier,
        Minecraft = "minecraft" => EngineKind::Minecraft,
        MinecraftThrown = "minecraft_thrown" => EngineKind::MinecraftThrown,
        Matter = "matter" => EngineKind::Matter,
        Arcade = "arcade" => EngineKind::Arcade,
        CannonEs = "cannon_es" => EngineKind::CannonEs,
        Jolt = "jolt" => EngineKind::Jolt,
    }
}

/// What the lines that fire a shot are written in.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Language {
    JavaScript,
    GdScript,
    CSharp,
    /// Minecraft's.
    Command,
}

/// A game's tools, as a new project has them.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Game {
    label: &'static str,
    language: Language,
    /// Null for a game that moves its shots by exact formulas. The rest of these then mean nothing.
    pub engine: Option<EngineName>,
    /// Its time step, if that is not its engine's own.
    dt: Option<f64>,
    has_substeps: bool,
    /// Pixels have y downwards.
    pub units: UnitSystem,
    is_flat: bool,
    /// Its strength.
    pub gravity: f64,
}

choice! {
    /// A game's tools. Where several share an engine, the first is the usual one.
    GameName -> Game {
        JavaScript = "javascript" => Game::new("JavaScript, no engine", Language::JavaScript),
        Godot3d = "godot_3d" => Game::new("Godot 4, 3D", Language::GdScript).on(EngineName::Godot).pulled(9.8),
        Godot2d = "godot_2d" => Game::new("Godot 4, 2D", Language::GdScript).on(EngineName::Godot).in_pixels(980.0),
        Godot3dCSharp = "godot_3d_csharp" => Self::Godot3d.value().in_csharp("Godot 4, 3D, in C#"),
        Godot2dCSharp = "godot_2d_csharp" => Self::Godot2d.value().in_csharp("Godot 4, 2D, in C#"),
        Unity3d = "unity_3d" => Game::new("Unity, 3D", Language::CSharp).on(EngineName::Physx).pulled(9.81),
        Planck = "planck" => Game::script("planck (Box2D 2)", EngineName::Box2d2).pulled(10.0).flat(),
        Unity2d = "unity_2d" => Game { dt: Some(0.02), ..Self::Planck.value().in_csharp("Unity, 2D").pulled(9.81) },
        DotNet = "dotnet" => Game::new(".NET, no engine", Language::CSharp),
        Box2d3 = "box2d3" => Game::script("Box2D 3", EngineName::Box2d3).pulled(10.0).flat(),
        Rapier = "rapier" => Game::script("Rapier, 3D", EngineName::Rapier).pulled(9.81),
        CannonEs = "cannon_es" => Game::script("cannon-es", EngineName::CannonEs).pulled(9.82),
        Jolt = "jolt" => Game::script("Jolt", EngineName::Jolt).pulled(9.81),
        Matter = "matter" => Game::script("Matter", EngineName::Matter).in_pixels(1000.0),
        // Phaser has no gravity until it is given some.
        Phaser = "phaser" => Game::script("Phaser Arcade", EngineName::Arcade).in_pixels(1000.0),
        Minecraft = "minecraft" => Game::minecraft("Minecraft arrow", EngineName::Minecraft),
        MinecraftThrown = "minecraft_thrown" => Game::minecraft("Minecraft snowball or pearl", EngineName::MinecraftThrown),
    }
}

impl Game {
    fn new(label: &'static str, language: Language) -> Self {
        let (units, gravity) = (UnitSystem::Metres, hangtime::flight::STANDARD_GRAVITY);
        Self { label, language, engine: None, dt: None, has_substeps: false, units, is_flat: false, gravity }
    }

    fn script(label: &'static str, engine: EngineName) -> Self {
        Self::new(label, Language::JavaScript).on(engine)
    }

    fn minecraft(label: &'static str, engine: EngineName) -> Self {
        Self { units: UnitSystem::Minecraft, ..Self::new(label, Language::Command).on(engine) }
    }

    fn on(self, name: EngineName) -> Self {
        let engine = Engine::new(name.value());
        Self {
            engine: Some(name),
            has_substeps: engine.substeps > 1,
            gravity: engine.default_gravity(),
            ..self
        }
    }

    fn pulled(self, gravity: f64) -> Self {
        Self { gravity, ..self }
    }

    fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    fn in_pixels(self, gravity: f64) -> Self {
        Self { units: UnitSystem::Pixels, ..self.pulled(gravity).flat() }
    }

    fn in_csharp(self, label: &'static str) -> Self {
        Self { label, language: Language::CSharp, ..self }
    }
}
