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
    /// Of the muzzle above where the shot lands.
    pub height: f64,
    /// Its strength.
    pub gravity: f64,
}

/// Each line of the working. A line that has no real value is NaN.
#[derive(Debug, Serialize, Tsify)]
pub struct LaunchWorking {
    /// v·cos θ.
    pub across: f64,
    /// v·sin θ.
    pub up: f64,
    /// The speed of its fall as it lands: √(up² + 2·g·height).
    pub down: f64,
    /// (up + down)/g.
    pub flight_time: f64,
    /// across × flight time.
    pub range: f64,
    /// Above the muzzle: up²/2g.
    pub peak: f64,
    /// √(across² + down²).
    pub impact_speed: f64,
    /// Below the horizontal, in degrees.
    pub impact_angle: f64,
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
}

impl Launch {
    /// Works it through in every way.
    pub fn slips(self) -> LaunchSlips {
        let right = self.working();
        LaunchSlips {
            radians: Self { angle: self.angle.to_degrees(), ..self }.working(),
            sign_of_g: Self { gravity: -self.gravity, ..self }.working(),
            sign_of_height: Self { height: -self.height, ..self }.working(),
            half_time: Self { height: 0.0, ..self }.working_with(0.0),
            swapped: Self { angle: FRAC_PI_2 - self.angle, ..self }.working(),
            level: Self { height: 0.0, ..self }.working(),
            right,
        }
    }

    fn working(self) -> LaunchWorking {
        let up = self.speed * self.angle.sin();
        // From level ground a student writes 2·up/g, whatever the sign of `up`.
        self.working_with(if self.height == 0.0 {
            up
        } else {
            (up * up + 2.0 * self.gravity * self.height).sqrt()
        })
    }

    fn working_with(self, down: f64) -> LaunchWorking {
        let across = self.speed * self.angle.cos();
        let up = self.speed * self.angle.sin();
        let flight_time = (up + down) / self.gravity;
        LaunchWorking {
            across,
            up,
            down,
            flight_time,
            range: across * flight_time,
            peak: up * up / (2.0 * self.gravity),
            impact_speed: across.hypot(down),
            impact_angle: down.atan2(across).to_degrees(),
        }
    }
}
