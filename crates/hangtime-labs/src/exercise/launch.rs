//! A launch in a vacuum by the textbook's formulas, done rightly and with each common slip.

use std::f64::consts::FRAC_PI_2;

use serde::Serialize;
use tsify::Tsify;

/// What the student is given.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    /// At the muzzle.
    pub speed: f64,
    /// Above the horizontal, in radians.
    pub angle: f64,
    /// Its strength.
    pub gravity: f64,
    /// The moment that is asked about.
    pub until: Until,
}

/// What sets the moment that a launch is followed to.
#[derive(Clone, Copy, Debug)]
pub enum Until {
    /// It comes down on the ground, or on a roof.
    Landing {
        /// Of the muzzle above that surface.
        height: f64,
        /// At which the surface rises, in radians.
        slope: f64,
    },
    /// It has flown for so long.
    Time(f64),
    /// It has gone so far along the level.
    Distance(f64),
}

/// Each line of the working, at that moment. A line that has no real value is NaN.
#[derive(Debug, Serialize, Tsify)]
pub struct LaunchWorking {
    /// v·cos θ.
    pub across: f64,
    /// v·sin θ.
    pub up: f64,
    /// How fast it gains height over a slope at first: up − across·tan α.
    pub over_slope: f64,
    /// The time.
    pub time: f64,
    /// across × time.
    pub range: f64,
    /// range / cos α.
    pub along_slope: f64,
    /// Above the muzzle: up·t − ½·g·t².
    pub rise: f64,
    /// The speed of its fall: g·t − up.
    pub down: f64,
    /// √(across² + down²).
    pub speed: f64,
    /// Below the horizontal, in degrees.
    pub dip: f64,
    /// Above the muzzle, whenever that comes: up²/2g.
    pub peak: f64,
}

/// The working, and what it comes to after each slip.
#[derive(Debug, Serialize, Tsify)]
pub struct LaunchSlips {
    /// With none.
    pub right: LaunchWorking,
    /// The angle in degrees is given to a calculator that is set to radians.
    pub radians: LaunchWorking,
    /// Gravity is taken to act upwards.
    pub sign_of_g: LaunchWorking,
    /// The same, with the stray minus signs then dropped.
    pub sign_of_height: LaunchWorking,
    /// The flight is taken to end at its peak.
    pub half_time: LaunchWorking,
    /// Sine and cosine change places.
    pub swapped: LaunchWorking,
    /// The shot is taken to land level with the muzzle.
    pub level: LaunchWorking,
    /// The ½ is left out of ½·g·t².
    pub no_half: LaunchWorking,
    /// The shot is taken to fly straight.
    pub no_gravity: LaunchWorking,
}

impl Launch {
    /// Works it through in every way.
    pub fn slips(self) -> LaunchSlips {
        let with_gravity = |share: f64| Self { gravity: share * self.gravity, ..self }.working();
        let ending = |until: Until| Self { until, ..self }.working();
        let right = self.working();
        let (upside_down, at_peak, level) = match self.until {
            Until::Landing { height, slope } => (
                Until::Landing { height: -height, slope },
                Until::Time(right.up / self.gravity),
                Until::Landing { height: 0.0, slope: 0.0 },
            ),
            Until::Time(_) | Until::Distance(_) => (self.until, self.until, self.until),
        };
        LaunchSlips {
            radians: Self { angle: self.angle.to_degrees(), ..self }.working(),
            sign_of_g: with_gravity(-1.0),
            sign_of_height: ending(upside_down),
            half_time: ending(at_peak),
            swapped: Self { angle: FRAC_PI_2 - self.angle, ..self }.working(),
            level: ending(level),
            no_half: with_gravity(2.0),
            no_gravity: with_gravity(0.0),
            right,
        }
    }

    fn working(self) -> LaunchWorking {
        let g = self.gravity;
        let across = self.speed * self.angle.cos();
        let up = self.speed * self.angle.sin();
        let slope = if let Until::Landing { slope, .. } = self.until { slope } else { 0.0 };
        let over_slope = up - across * slope.tan();
        let time = match self.until {
            // From the ground itself a student writes 2·u/g, whatever the sign of u.
            Until::Landing { height: 0.0, .. } => 2.0 * over_slope / g,
            Until::Landing { height, .. } => {
                (over_slope + (over_slope.powi(2) + 2.0 * g * height).sqrt()) / g
            }
            Until::Time(time) => time,
            Until::Distance(distance) => distance / across,
        };
        let down = g * time - up;
        LaunchWorking {
            across,
            up,
            over_slope,
            time,
            range: across * time,
            along_slope: across * time / slope.cos(),
            rise: up * time - 0.5 * g * time * time,
            down,
            speed: across.hypot(down),
            dip: down.atan2(across).to_degrees(),
            peak: up * up / (2.0 * g),
        }
    }
}
