//! The fields that say what acts on a shot, shared by `aim` and its relatives.

use hangtime::flight::{Air, Engine, EngineKind, Medium, Physics, STANDARD_GRAVITY};
use hangtime::glam::DVec3;
use hangtime_js::{Count, Error, FromJs, Reader, Result, Vector, request};
use hangtime_labs::catalogue::EngineName;
use tsify::Tsify;
use wasm_bindgen::JsValue;

request! {
    /// A game engine's settings. What is left out takes that engine's default.
    EngineSettings {
        name: EngineName,
    } optional {
        /// The fixed time step.
        dt: f64,
        /// The body's linear damping.
        damping: f64,
        /// Substeps in a step, for `box2d3` and `rapier`.
        substeps: Count,
        /// For Minecraft, the Java release, such as "1.20.1". Default: the newest.
        version: String,
    }
}

request! {
    /// With w = v − wind, the acceleration is gravity − linear·w − quadratic·|w|·w + magnus × w.
    PhysicsFields {} optional {
        /// A strength acting against `up` (default 9.80665), or a vector.
        gravity: NumberOrVector,
        /// Default +y, or against a `gravity` vector.
        up: Vector,
        linear_drag: f64,
        quadratic_drag: f64,
        /// A vector in 3D; in 2D a number, its z component.
        magnus: NumberOrVector,
        wind: Vector,
        /// Step as a game engine does. It excludes drag, spin and wind.
        engine: EngineSettings,
    }
}

#[derive(Clone, Copy, Tsify)]
#[serde(untagged)]
pub(crate) enum NumberOrVector {
    Number(f64),
    Vector(Vector),
}

impl FromJs for NumberOrVector {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        if value.is_object() {
            Vector::from_js(value, reader).map(Self::Vector)
        } else {
            f64::from_js(value, reader).map(Self::Number)
        }
    }
}

impl Default for NumberOrVector {
    fn default() -> Self {
        Self::Number(0.0)
    }
}

impl NumberOrVector {
    /// A number is a strength, which acts against `up`.
    pub(super) fn as_gravity(self, field: &str, up: DVec3, dimension: usize) -> Result<DVec3> {
        match self {
            Self::Vector(gravity) => Ok(gravity.0),
            Self::Number(strength) if strength >= 0.0 => Ok(-strength * up),
            Self::Number(negative) => {
                let strength = -negative;
                let z = if dimension == 3 { ", 0" } else { "" };
                let message = format!(
                    "In `{field}`, one number is a strength, so it is not negative. Write {strength}, or the vector [0, -{strength}{z}]."
                );
                Err(Error::invalid(field, message))
            }
        }
    }
}

impl PhysicsFields {
    pub(crate) fn build(&self, dimension: usize) -> Result<Physics> {
        let medium = self.medium(dimension)?;
        let mut physics = Physics::new(DVec3::ZERO, medium);
        physics.up = self.up.map(|up| up.0);
        let usual =
            if let Medium::Engine(engine) = medium { engine.default_gravity() } else { STANDARD_GRAVITY };
        let gravity = self.gravity.unwrap_or(NumberOrVector::Number(usual));
        // Matter's own gravity pulls down the screen, along +y.
        let is_matter = matches!(medium, Medium::Engine(engine) if engine.kind == EngineKind::Matter);
        let up = if is_matter && self.gravity.is_none() && self.up.is_none() {
            DVec3::NEG_Y
        } else {
            physics.up()
        };
        physics.gravity = gravity.as_gravity("gravity", up, dimension)?;
        Ok(physics)
    }

    fn medium(&self, dimension: usize) -> Result<Medium> {
        let given = [
            ("linear_drag", self.linear_drag.is_some()),
            ("quadratic_drag", self.quadratic_drag.is_some()),
            ("magnus", self.magnus.is_some()),
            ("wind", self.wind.is_some()),
        ];
        match (&self.engine, given.into_iter().find(|(_, given)| *given)) {
            (Some(_), Some((field, _))) => Err(Error::clash(field, "engine")),
            (None, None) => Ok(Medium::Vacuum),
            (Some(settings), None) => Ok(Medium::Engine(settings.build()?)),
            (None, Some(_)) => Ok(Medium::Air(self.air(dimension)?)),
        }
    }

    fn air(&self, dimension: usize) -> Result<Air> {
        let mut air = Air::default();
        air.linear_drag = self.linear_drag.unwrap_or(0.0);
        air.quadratic_drag = self.quadratic_drag.unwrap_or(0.0);
        air.wind = Vector::or_zero(self.wind);
        air.magnus = match (self.magnus, dimension) {
            (None | Some(NumberOrVector::Number(0.0)), _) => DVec3::ZERO,
            (Some(NumberOrVector::Number(spin)), 2) => DVec3::Z * spin,
            (Some(NumberOrVector::Vector(spin)), 3) => spin.0,
            (Some(NumberOrVector::Number(_) | NumberOrVector::Vector(_)), _) => {
                let message = "`magnus` must be a number in 2D, and a vector along the spin axis in 3D.";
                return Err(Error::invalid("magnus", message));
            }
        };
        Ok(air)
    }
}

impl EngineSettings {
    fn build(&self) -> Result<Engine> {
        let mut engine = Engine::new(self.name.value());
        engine.dt = self.dt.unwrap_or(engine.dt);
        engine.damping = self.damping.unwrap_or(engine.damping);
        engine.substeps = self.substeps.map_or(engine.substeps, |count| count.0);
        Ok(self.version.as_ref().map_or(Ok(engine), |version| engine.in_version(version))?)
    }
}
