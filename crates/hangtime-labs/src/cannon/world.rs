//! The cannon's world: which scene it is, which way is up, and what its units are called.

use std::f64::consts::SQRT_2;

use glam::{DQuat, DVec3};
use hangtime::aim::Aim;
use serde::Serialize;
use tsify::Tsify;

use super::scenery::scenery;
use super::setup::{CannonMode, Setup};
use crate::catalogue::{Body, GameName, UnitSystem, Units, WorldName};
use crate::rounding::round_up;

/// Downward gravity this strong, on a flat screen, is taken to be in pixels.
const LEAST_PIXEL_GRAVITY: f64 = 50.0;
/// A shot's arrow, as a share of a target's.
const SHOT_ARROW: f64 = 0.6;
/// A cannon is taken to be meant for orbits if they need less than this, in metres a second or the units' like.
const FASTEST_SLIDER_ORBIT: f64 = 200.0;
/// A planet's first target is this many radians round it, and is fired at with this share of a circle's speed.
const FIRST_TARGET: (f64, f64) = (0.7, 0.85);

/// Each has its own defaults, units and fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum CannonScene {
    /// Flat ground, with or without air.
    Ground,
    /// Round a planet.
    Planet,
    /// In a game.
    Game,
}

/// What the picture and the fields need to know of the world at the cannon.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct World {
    /// Which scene the set-up belongs to.
    pub scene: CannonScene,
    /// Up in the picture.
    pub up: DVec3,
    /// Up at the cannon.
    pub local_up: DVec3,
    /// Whether the vertical coordinate grows downwards, as on a screen.
    pub is_upside_down: bool,
    /// The strength of gravity, unless that varies.
    pub gravity: Option<f64>,
    /// The world that gives that gravity.
    pub name: Option<WorldName>,
    /// The world that is drawn: the ground and the sky, or the planet. Null for open space, or a planet unlike any.
    pub scenery: Option<WorldName>,
    /// Whose lines fire the shot.
    pub game: GameName,
    /// The shot's measures, if it has a size.
    pub body: Option<Body>,
    /// The shot's mass, for the forces.
    pub mass: f64,
    /// What a body would meet.
    pub air_density: f64,
    /// Null unless there is a planet.
    pub orbit: Option<OrbitScales>,
    /// The Schwarzschild radius. Null unless there is a planet and a speed of light.
    pub horizon: Option<f64>,
    /// What the numbers are called.
    pub system: UnitSystem,
    units: Units,
    /// The names of three of those.
    length: &'static str,
    time: &'static str,
    speed: &'static str,
    /// Velocities are drawn as this many seconds of travel.
    pub arrow_seconds: ArrowSeconds,
}

/// For each kind of arrow.
#[derive(Debug, Serialize, Tsify)]
pub struct ArrowSeconds {
    pub(super) target: f64,
    shot: f64,
}

/// How fast things happen round a planet, by Newton's law.
#[derive(Debug, Serialize, Tsify)]
pub struct OrbitScales {
    /// Of a circular orbit through the cannon: √(μ/r).
    pub circular_speed: f64,
    /// √(2μ/r).
    pub escape_speed: f64,
    /// The time in which that circular orbit turns one radian.
    pub radian_time: f64,
    /// μ/r².
    pub gravity: f64,
    /// Where to put a target, for a set-up that has had none.
    pub first_target: DVec3,
    /// A speed that hits it.
    pub first_speed: f64,
}

impl World {
    /// Of a set-up that is in force.
    pub(super) fn new(setup: &Setup) -> Self {
        let Setup { aim, choices, .. } = setup;
        let planet = aim.physics.planet;
        let local_up = aim.vertical().up_at(aim.from);
        let up = if planet.is_some() { DVec3::Y } else { local_up };
        let is_upside_down = if up.z.abs() > up.y.abs() { up.z } else { up.y } < 0.0;
        let gravity = setup.has_one_gravity().then(|| aim.physics.gravity.length());
        let is_screen = is_upside_down && setup.dimension == 2 && gravity >= Some(LEAST_PIXEL_GRAVITY);
        let game = choices.own_game().unwrap_or_else(|| likely_game(setup, is_screen));
        let of_game = choices.engine.map(|_| game.value().units).filter(|&units| units != UnitSystem::Metres);
        let of_screen = (is_screen && choices.project().is_none()).then_some(UnitSystem::Pixels);
        let system = choices.units.or(of_game).or(of_screen).unwrap_or(UnitSystem::Metres);

        let units = system.value();
        let orbit = OrbitScales::new(aim);
        let seconds = orbit.as_ref().map_or(1.0, |orbit| orbit.arrow_seconds(setup, units));
        Self {
            scene: match (planet, choices.engine.is_some() || choices.game.is_some()) {
                (Some(_), _) => CannonScene::Planet,
                (None, true) => CannonScene::Game,
                (None, false) => CannonScene::Ground,
            },
            up,
            local_up,
            is_upside_down,
            gravity,
            name: setup.world().filter(|_| system != UnitSystem::Pixels),
            scenery: scenery(setup, system),
            game,
            body: choices.body(),
            mass: choices.mass(),
            air_density: choices.air_density(),
            orbit,
            horizon: planet.zip(aim.physics.light_speed).map(|(planet, c)| 2.0 * planet.mu / (c * c)),
            system,
            units,
            length: units.of("m").0,
            time: units.of("s").0,
            speed: units.of("m/s").0,
            arrow_seconds: ArrowSeconds { target: seconds, shot: SHOT_ARROW * seconds },
        }
    }
}

/// For a set-up that names only an engine: the first game that has it, and that suits the units if one does.
fn likely_game(Setup { choices, .. }: &Setup, is_screen: bool) -> GameName {
    let is_in_pixels = choices.units.map_or(is_screen, |units| units == UnitSystem::Pixels);
    let games = GameName::ALL.iter().copied().filter(|game| game.value().engine == choices.engine);
    let is_unsuited = |game: &GameName| (game.value().units == UnitSystem::Pixels) != is_in_pixels;
    games.min_by_key(is_unsuited).unwrap_or_default()
}

impl OrbitScales {
    fn new(aim: &Aim) -> Option<Self> {
        let planet = aim.physics.planet?;
        let (outwards, distance) = (aim.from - planet.center).normalize_and_length();
        let circular_speed = (planet.mu / distance).sqrt();
        let (angle, share) = FIRST_TARGET;
        let axis = DVec3::Z.reject_from_normalized(outwards).normalize_or(DVec3::X);
        // Rounding each coordinate away from the centre keeps the target out of the ground.
        let spot = DQuat::from_axis_angle(axis, -angle) * outwards * planet.radius.unwrap_or(distance);
        let rounded = spot.map(|part| if part == 0.0 { 0.0 } else { round_up(part.abs(), 4).copysign(part) });
        Some(Self {
            circular_speed,
            escape_speed: SQRT_2 * circular_speed,
            radian_time: distance / circular_speed,
            gravity: planet.mu / (distance * distance),
            first_target: planet.center + rounded,
            first_speed: round_up(share * circular_speed, 2),
        })
    }

    /// Round a planet a flight may take seconds or months. This must not depend on a velocity, which the arrows set.
    fn arrow_seconds(&self, Setup { aim, choices, .. }: &Setup, units: Units) -> f64 {
        let distance = aim.target.at(0.0).distance(aim.from);
        if choices.mode != CannonMode::Launch && distance > 0.0 {
            (distance / self.gravity).sqrt() / 3.0
        } else if self.circular_speed < FASTEST_SLIDER_ORBIT * units.of("m/s").1 {
            self.radian_time
        } else {
            1.0
        }
    }
}
