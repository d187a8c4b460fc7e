//! The towers lab: turrets that shoot at creeps on a winding road, while allowing for as much or as little as is asked.

mod battle;
pub mod layout;

pub use battle::{Battle, Salvo, battle};
use hangtime::aim::Turret;
use hangtime::flight::{Engine, EngineKind, Medium, Physics};
use hangtime::glam::DVec3;
use hangtime::{Error, Result};
use hangtime_js::shared::{TurretArc, TurretPriority};
use hangtime_js::{choice, request};

choice! {
    /// The engines that have a turret to drop in.
    TowersGame -> (EngineKind, f64) {
        Godot = "godot_3d" => (EngineKind::Godot, 9.8),
        Unity = "unity_3d" => (EngineKind::Physx, 9.81),
    }
}

request! {
    /// The lab's set-up. Angles are in degrees. The flags say what the towers allow for.
    TowersSetup {
        game: TowersGame,
        speed: f64,
        turn_rate: f64,
        pitch_limits: Vec<f64>,
        barrel: f64,
        delay: f64,
        reload_time: f64,
        priority: TurretPriority,
        arc: TurretArc,
        spread: f64,
        creep_speed: f64,
        lead: bool,
        drop: bool,
        engine_rule: bool,
        acceleration: bool,
        allow_for_delay: bool,
    } optional {}
}

impl TowersSetup {
    /// What all the towers have in common, in the game's real physics.
    pub fn turret(&self) -> Result<Turret<'static>> {
        let (least, greatest) = match *self.pitch_limits {
            [least, greatest] if -90.0 <= least && least <= greatest && greatest <= 90.0 => (least, greatest),
            _ => {
                let message = "`pitch_limits` must be the least and then the greatest, each within ±90°.";
                return Err(Error::invalid("pitch_limits", message));
            }
        };
        let (engine, gravity) = self.game.value();
        let mut turret = Turret::new(self.speed);
        turret.physics = Physics::new(DVec3::NEG_Y * gravity, Medium::Engine(Engine::new(engine)));
        turret.turn_rate = Some(self.turn_rate.to_radians());
        turret.pitch_limits = Some([least.to_radians(), greatest.to_radians()]);
        turret.barrel = self.barrel;
        turret.delay = self.delay;
        turret.priority = self.priority.value();
        turret.arc = self.arc.value();
        Ok(turret)
    }
}
