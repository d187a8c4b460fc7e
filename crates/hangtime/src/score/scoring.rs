//! From a robot's shot on the field to one throw in its launcher's frame.

use glam::DVec2;

use super::odds::Throw;
use super::{Launcher, Range};
use crate::shot::{self, Curve, Geometry, MovingShot, Scene, Table};
use crate::{Error, Result, check};

/// Standard deviations from one shot to the next. The defaults are guesses at a good robot, and not measurements.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scatter {
    /// As a share of the launch speed.
    pub speed: f64,
    /// In radians.
    pub pitch: f64,
    /// In radians.
    pub yaw: f64,
    /// Between where the robot is and where it believes that it is, along each axis.
    pub position: f64,
    /// The same for its velocity.
    pub velocity: f64,
}

impl Default for Scatter {
    fn default() -> Self {
        Self {
            speed: 0.015,
            pitch: 0.7_f64.to_radians(),
            yaw: 0.7_f64.to_radians(),
            position: 0.05,
            velocity: 0.1,
        }
    }
}

/// All that decides whether a table's shots score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scoring {
    /// The ball and the goal.
    pub range: Range,
    /// What the table's controls do.
    pub launcher: Launcher,
    /// How much shots differ.
    pub scatter: Scatter,
}

impl Scoring {
    /// With the default scatter.
    pub fn new(range: Range, launcher: Launcher) -> Self {
        Self { range, launcher, scatter: Scatter::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        self.range.check()?;
        self.launcher.check()?;
        let Scatter { speed, pitch, yaw, position, velocity } = self.scatter;
        // Past these, a miss is no longer in proportion to its cause. They also catch percentages and degrees.
        for (field, value, most, unit) in [
            ("scatter.speed", speed, 0.2, "as a share of the speed"),
            ("scatter.pitch", pitch, 0.2, "in radians"),
            ("scatter.yaw", yaw, 0.2, "in radians"),
            ("scatter.position", position, 2.0, "in metres"),
            ("scatter.velocity", velocity, 2.0, "in metres a second"),
        ] {
            check::non_negative(field, value)?;
            if value > most {
                return Err(Error::limit(field, format!("`{field}` must be at most {most}, {unit}.")));
            }
        }
        Ok(())
    }
}

/// A launcher with a table's curves for its controls.
pub(super) struct Shooter<'a> {
    pub(super) scoring: &'a Scoring,
    flywheel: &'a Curve,
    hood: Option<&'a Curve>,
}

/// A robot's shot, as its code would fire it.
pub(super) struct Fired {
    pub(super) throw: Throw,
    pub(super) range: shot::Range,
    pub(super) turret_reachable: bool,
}

impl<'a> Shooter<'a> {
    pub(super) fn new(scoring: &'a Scoring, table: &'a Table) -> Result<Self> {
        scoring.check()?;
        let Launcher { flywheel, hood, .. } = &scoring.launcher;
        let flywheel = control_named(table.controls(), Some(flywheel), "launcher.flywheel")?;
        let hood = hood.as_ref().map(|name| control_named(table.controls(), Some(name), "launcher.hood"));
        Ok(Self { scoring, flywheel, hood: hood.transpose()? })
    }

    pub(super) fn of(scoring: &'a Scoring, shot: &MovingShot<'a>) -> Result<Self> {
        shot.check()?;
        match shot.launcher {
            shot::Launcher::Table(table) => Self::new(scoring, table),
            shot::Launcher::ConstantSpeed(_) => {
                Err(Error::invalid("table", "`table` is missing; its controls say how the ball is launched."))
            }
        }
    }

    /// With the table's settings for this `distance`.
    #[inline]
    pub(super) fn standing_throw(&self, distance: f64) -> Throw {
        let Launcher { speed, pitch, .. } = &self.scoring.launcher;
        let hood = self.hood.map_or(0.0, |hood| hood.at(distance));
        Throw::standing(speed.at(self.flywheel.at(distance)), pitch.at(hood), distance)
    }

    /// Off the table it has the settings of the table's end, and in the dead zone it points along the turret's limit.
    #[inline]
    pub(super) fn fire(&self, scene: &Scene, geometry: &Geometry) -> Option<Fired> {
        let root = geometry.rough_root()?;
        let (direction, turret_reachable) = scene.barrel_towards(root.aim);
        let in_barrels_frame = |vector: DVec2| DVec2::new(direction.dot(vector), direction.perp_dot(vector));
        let throw = Throw {
            carried: in_barrels_frame(geometry.velocity),
            goal: in_barrels_frame(geometry.offset),
            goal_velocity: in_barrels_frame(geometry.shot.target_velocity),
            latency: geometry.shot.latency,
            ..self.standing_throw(root.distance)
        };
        Some(Fired { throw, range: root.range, turret_reachable })
    }
}

/// The curve of the control that a `field` names. For the bindings too; not part of the API.
#[doc(hidden)]
pub fn control_named<'a>(
    controls: &'a [(String, Curve)],
    name: Option<&String>,
    field: &'static str,
) -> Result<&'a Curve> {
    let named = controls.iter().find(|(own, _)| Some(own) == name);
    named.map(|(_, curve)| curve).ok_or_else(|| {
        let names: Vec<String> = controls.iter().take(12).map(|(name, _)| format!("“{name:.40}”")).collect();
        let choice =
            if names.is_empty() { "It has none".into() } else { format!("There are: {}", names.join(", ")) };
        Error::invalid(field, format!("`{field}` must name one of the table's controls. {choice}."))
    })
}
