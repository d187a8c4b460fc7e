//! One shot at the rim.

use glam::{DVec2, dvec2};
use hangtime::Result;
use hangtime::score::{Cause, Landing, Scoring};
use hangtime::shot::{MovingShot, Thresholds};
use serde::Serialize;
use tsify::Tsify;

use super::Advice;

const BALLS: usize = 100;

/// A shot as the robot would take it. Places are from the goal's centre: to the right, and beyond.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShotOutlook {
    /// The robot code's.
    pub verdict: Advice,
    /// From 0 to 1.
    pub chance: f64,
    /// Where it lands with no scatter.
    pub landing: DVec2,
    /// Where each of a hundred lands, and whether it scores.
    pub balls: Vec<(DVec2, bool)>,
    /// What mostly loses it, as a sentence.
    pub cause: &'static str,
    /// Where the robot aims.
    pub virtual_target: Option<DVec2>,
}

impl ShotOutlook {
    /// Flies the shot, and a volley like it.
    pub fn new(scoring: &Scoring, shot: &MovingShot, thresholds: &Thresholds) -> Result<Self> {
        let (outlook, solution) = (scoring.outlook(shot)?, shot.iterate()?.solution);
        let verdict = thresholds.judge(shot.robot_velocity.length(), solution.as_ref());
        let place = |landing: &Landing| dvec2(landing.right, landing.long);
        Ok(Self {
            verdict: if outlook.chance < thresholds.hold_chance { Advice::Hold } else { verdict.into() },
            chance: outlook.chance,
            landing: place(&outlook.landing),
            balls: scoring.volley(shot, BALLS)?.iter().map(|ball| (place(ball), ball.scores)).collect(),
            cause: in_words(outlook.cause),
            virtual_target: solution.map(|solution| solution.virtual_target),
        })
    }
}

fn in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::DeadZone => "The turret cannot turn that way.",
        Cause::TooNear => "It would need a row nearer than the table has.",
        Cause::TooFar => "It would need a row farther than the table has.",
        Cause::Low => "The ball does not rise as high as the rim.",
        Cause::Rising => "The ball meets the rim on its way up.",
        Cause::Flat => "It comes in too flat, and meets the rim.",
        Cause::Short => "It falls short.",
        Cause::Long => "It flies long.",
        Cause::Wide => "It goes wide, as its flight time or its drag is out.",
        Cause::Speed => "What loses most is scatter in the launch speed.",
        Cause::Pitch => "What loses most is scatter in the pitch.",
        Cause::Yaw => "What loses most is scatter in the turret's aim.",
        Cause::Position => "What loses most is the robot's error in its position.",
        Cause::Velocity => "What loses most is the robot's error in its velocity.",
        _ => unreachable!("every cause is listed"),
    }
}
