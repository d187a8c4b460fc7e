//! The balls, goals and fields of robotics games.

use serde::Serialize;
use tsify::Tsify;

use super::bodies::Body;
use crate::rounding::round;

const INCH: f64 = 0.0254;
const POUND: f64 = 0.453_592_37;
const AIR_DENSITY: f64 = 1.2;

/// The games that have presets. Only the robots' tools offer these, so they are not copied with the rest.
#[derive(Debug, Serialize, Tsify)]
pub struct Seasons(Vec<Season>);

impl Default for Seasons {
    fn default() -> Self {
        Self(seasons())
    }
}

/// One game, and what it gives the shot lab's attributes.
#[derive(Debug, Serialize, Tsify)]
struct Season {
    label: &'static str,
    /// Where its figures are from, and what is rough about them.
    source: &'static str,
    settings: SeasonSettings,
}

/// In metres, with the origin at a corner of the field.
#[derive(Debug, Serialize, Tsify)]
struct SeasonSettings {
    goal_height: f64,
    goal_radius: f64,
    ball_radius: f64,
    quadratic_drag: f64,
    field: [f64; 2],
    target: [f64; 2],
    /// Somewhere to shoot from.
    robot: [f64; 2],
    /// In percent. A small goal is seldom so sure.
    hold_chance: f64,
}

fn metres(inches: f64) -> f64 {
    round(inches * INCH, 4)
}

/// Of a smooth sphere.
fn drag(diameter_in: f64, pounds: f64) -> f64 {
    let ball = Body { mass: pounds * POUND, diameter: diameter_in * INCH, ..Body::SPHERE };
    round(ball.quadratic_drag(AIR_DENSITY).unwrap_or(0.0), 2)
}

fn seasons() -> Vec<Season> {
    vec![
        Season {
            label: "FRC 2026, REBUILT",
            source: "From the 2026 game manual and field drawings: a ball of 5.91 in and about 0.475 lb, and a hexagon \
                     41.7 in across at 72 in. The circle is the one inside that hexagon, at the blue hub.",
            settings: SeasonSettings {
                goal_height: metres(72.0),
                goal_radius: metres(41.7 / 2.0),
                ball_radius: metres(5.91 / 2.0),
                quadratic_drag: drag(5.91, 0.475),
                field: [651.2, 317.7].map(metres),
                target: [182.11, 158.84].map(metres),
                robot: [2.0, 2.0],
                hold_chance: 80.0,
            },
        },
        Season {
            label: "FTC 2026–27, BIOBUZZ",
            source: "From section 9 of the competition manual, as teams quote it: pollen of 2.8 in and 0.055 lb, and a \
                     cell that opens 20 by 14 in, from 53.5 to 65.6 in up. That opening leans towards the robot, so a \
                     level circle 17 in across is only a rough stand-in, and is unfair to flat shots.",
            settings: SeasonSettings {
                goal_height: metres(0.5 * (53.5 + 65.6)),
                goal_radius: metres(17.0 / 2.0),
                ball_radius: metres(2.8 / 2.0),
                quadratic_drag: drag(2.8, 0.055),
                field: [144.0, 144.0].map(metres),
                target: [59.3, 56.6].map(metres),
                robot: [3.0, 0.5],
                hold_chance: 50.0,
            },
        },
    ]
}
