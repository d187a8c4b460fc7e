use super::{Range, Solution};
use crate::{Error, Result, check};

/// Whether to take a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Shoot.
    Fire,
    /// Shoot if you must.
    Warn,
    /// Do not shoot.
    Hold,
}

/// The robot speeds and stabilities above which to warn, and to hold fire. A team tunes these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thresholds {
    /// Warn above this robot speed.
    pub warn_speed: f64,
    /// Hold above this robot speed.
    pub hold_speed: f64,
    /// Warn above this |φ′|.
    pub warn_stability: f64,
    /// Hold above this |φ′|.
    pub hold_stability: f64,
    /// Hold under this chance of scoring, where that is known.
    pub hold_chance: f64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { warn_speed: 3.0, hold_speed: 4.5, warn_stability: 0.5, hold_stability: 0.8, hold_chance: 0.8 }
    }
}

impl Thresholds {
    /// Whether the thresholds are usable numbers.
    pub fn check(&self) -> Result<()> {
        check::non_negative("warn_speed", self.warn_speed)?;
        check::non_negative("hold_speed", self.hold_speed)?;
        check::non_negative("warn_stability", self.warn_stability)?;
        check::non_negative("hold_stability", self.hold_stability)?;
        if (0.0..=1.0).contains(&self.hold_chance) {
            return Ok(());
        }
        Err(Error::invalid("hold_chance", "`hold_chance` must be from 0 to 1."))
    }

    /// The verdict on a solution. Off the table it is always to hold: a clamped shot looks stable, and misses.
    /// So it is where the turret cannot reach.
    pub fn judge(&self, robot_speed: f64, solution: Option<&Solution>) -> Verdict {
        let Some(solution) =
            solution.filter(|solution| solution.range == Range::Ok && solution.turret_reachable)
        else {
            return Verdict::Hold;
        };
        if robot_speed > self.hold_speed || solution.stability > self.hold_stability {
            Verdict::Hold
        } else if robot_speed > self.warn_speed || solution.stability > self.warn_stability {
            Verdict::Warn
        } else {
            Verdict::Fire
        }
    }
}
