//! A cannon's set-up, and the rules by which a world, an object or a game fills in what it leaves out.

use glam::DVec3;
use hangtime::aim::Aim;
use hangtime::flight::{Air, Medium};
use hangtime::{Error, Result};
use hangtime_js::choice;
use serde::Serialize;
use tsify::Tsify;

use crate::catalogue::{Body, EngineName, Game, GameName, ObjectName, UnitSystem, WorldName};

choice! {
    /// Who aims the cannon, and whether there is a target.
    CannonMode -> () {
        Solve = "solve" => (),
        Try = "try" => (),
        Launch = "launch" => (),
    }
}

/// All that the cannon lab is given.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// The scene as a request has it. A launch uses only its cannon, its physics, its obstacles and its `max_time`.
    pub aim: Aim<'a>,
    /// 2 or 3.
    pub dimension: usize,
    /// The rest.
    pub choices: Choices,
}

/// What the lab has beyond a request.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// Who aims.
    pub mode: CannonMode,
    /// Of a shot that is aimed by hand, in radians.
    pub angle: f64,
    /// Its muzzle speed. By default it is that of the solved shot.
    pub power: Option<f64>,
    /// The height at which a launch lands.
    pub ground: f64,
    /// The angle at which that ground rises, in radians.
    pub slope: Option<f64>,
    /// A time at which to sight a launch.
    pub at_time: Option<f64>,
    /// And a distance along the level.
    pub at_distance: Option<f64>,
    /// The index of the shot to follow. By default it is the first that nothing blocks.
    pub shot: Option<usize>,
    /// Whether blocked arcs are left out of the picture.
    pub hides_blocked: bool,
    /// Whether to show the textbook's shot too.
    pub textbook: bool,
    /// How the request gave its gravity.
    pub gravity: GivenGravity,
    /// Whether it gave a `quadratic_drag`.
    pub has_drag: bool,
    /// The name of its engine.
    pub engine: Option<EngineName>,
    /// It counts only if it has that engine.
    pub game: Option<GameName>,
    /// By default they suit the set-up.
    pub units: Option<UnitSystem>,
    /// It gives the gravity and the air.
    pub world: Option<WorldName>,
    /// It gives whichever of the next three are left out.
    pub object: Option<ObjectName>,
    /// Alone, it is only for the forces.
    pub mass: Option<f64>,
    /// With this or the next, the shot has drag.
    pub diameter: Option<f64>,
    /// See `diameter`.
    pub drag_coefficient: Option<f64>,
    /// By default it is the world's, or Earth's.
    pub air_density: Option<f64>,
}

/// The form of a request's `gravity`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GivenGravity {
    /// It is left out.
    #[default]
    None,
    /// A strength, which acts against up.
    Strength,
    /// A vector.
    Vector,
}

/// The fields that a request needs, besides those given, to do as the lab does.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Implied {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) gravity: Option<ImpliedGravity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) quadratic_drag: Option<f64>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub(super) enum ImpliedGravity {
    Strength(f64),
    Vector(Vec<f64>),
}

impl Choices {
    /// The game that was chosen, unless the engine is another's.
    pub(super) fn own_game(&self) -> Option<GameName> {
        self.game.filter(|game| game.value().engine == self.engine)
    }

    /// That game, if it has an engine, and so has units and a gravity of its own.
    pub(super) fn project(&self) -> Option<Game> {
        self.own_game().map(GameName::value).filter(|game| game.engine.is_some())
    }

    /// `None` if the shot has no size, and so no drag.
    pub(super) fn body(&self) -> Option<Body> {
        let has_size = self.object.is_some() || self.diameter.is_some() || self.drag_coefficient.is_some();
        let usual = self.object.map_or(Body::SPHERE, |object| object.value().body);
        has_size.then(|| Body {
            mass: self.mass.unwrap_or(usual.mass),
            diameter: self.diameter.unwrap_or(usual.diameter),
            drag_coefficient: self.drag_coefficient.unwrap_or(usual.drag_coefficient),
        })
    }

    pub(super) fn mass(&self) -> f64 {
        self.body().map(|body| body.mass).or(self.mass).unwrap_or(Body::SPHERE.mass)
    }

    /// What takes a world's gravity, and an object's drag, from SI into the set-up's units. A pixel has no size.
    fn conversions(&self) -> (f64, f64) {
        match self.units {
            Some(UnitSystem::Kilometres) => (1e-3, 1e3),
            // A block is a metre, and there are twenty ticks in a second.
            Some(UnitSystem::Minecraft) => (1.0 / 400.0, 1.0),
            Some(UnitSystem::Metres | UnitSystem::Pixels) | None => (1.0, 1.0),
        }
    }

    pub(super) fn air_density(&self) -> f64 {
        self.air_density.unwrap_or(self.world.unwrap_or(WorldName::Earth).value().air_density)
    }
}

impl Setup<'_> {
    /// The set-up with its gravity and its drag filled in, and what those came to.
    pub(super) fn in_force(mut self) -> Result<(Self, Implied)> {
        let implied = Implied { gravity: self.fill_in_gravity(), quadratic_drag: self.fill_in_drag()? };
        Ok((self, implied))
    }

    /// The world whose gravity is in force. A gravity of the set-up's own comes first.
    pub(super) fn world(&self) -> Option<WorldName> {
        self.choices.world.filter(|_| self.choices.gravity == GivenGravity::None && self.has_one_gravity())
    }

    pub(super) fn has_one_gravity(&self) -> bool {
        self.aim.physics.planet.is_none() && self.aim.gravity_path.is_none()
    }

    fn fill_in_gravity(&mut self) -> Option<ImpliedGravity> {
        if self.choices.gravity == GivenGravity::Vector || !self.has_one_gravity() {
            return None;
        }
        let project = self.choices.project();
        let of_game = project.filter(|game| game.units != UnitSystem::Minecraft).map(|game| game.gravity);
        let usual =
            self.world().map(|world| world.value().gravity * self.choices.conversions().0).or(of_game);
        let strength = usual.filter(|_| self.choices.gravity == GivenGravity::None);

        // On a screen, a strength acts along +y.
        let physics = &mut self.aim.physics;
        if physics.up.is_none() && project.is_some_and(|game| game.units == UnitSystem::Pixels) {
            physics.gravity = DVec3::Y * strength.unwrap_or(physics.gravity.length());
            physics.up = Some(DVec3::NEG_Y);
            return Some(ImpliedGravity::Vector(physics.gravity.to_array()[..self.dimension].into()));
        }
        physics.gravity = -strength? * physics.up.map_or(DVec3::Y, |_| physics.up());
        strength.map(ImpliedGravity::Strength)
    }

    fn fill_in_drag(&mut self) -> Result<Option<f64>> {
        let Self { aim: Aim { physics, .. }, choices, .. } = self;
        let Some(body) = choices.body() else { return Ok(None) };
        let rivals = [
            ("quadratic_drag", choices.has_drag),
            ("engine", choices.engine.is_some()),
            ("planet", physics.planet.is_some()),
            ("light_speed", physics.light_speed.is_some()),
        ];
        if let Some((rival, _)) = rivals.into_iter().find(|&(_, is_given)| is_given) {
            let field = choices.object.map(|_| "object").or(choices.diameter.map(|_| "diameter"));
            let field = field.unwrap_or("drag_coefficient");
            return Err(Error::invalid(
                field,
                format!("`{field}` sets the drag, so it does not combine with `{rival}`."),
            ));
        }
        let mut air = if let Medium::Air(air) = physics.medium { air } else { Air::default() };
        air.quadratic_drag = body.quadratic_drag(choices.air_density())? * choices.conversions().1;
        physics.medium = Medium::Air(air);
        Ok(Some(air.quadratic_drag))
    }
}
