use hangtime::shot::Thresholds;

use crate::{Result, request};

request! {
    /// The robot speeds and stabilities above which to warn, and to hold fire.
    ThresholdFields {} optional {
        /// Default 3.
        warn_speed: f64,
        /// Default 4.5.
        hold_speed: f64,
        /// Default 0.5.
        warn_stability: f64,
        /// Default 0.8.
        hold_stability: f64,
        /// From 0 to 1, for a table whose launcher is known. Default 0.8.
        hold_chance: f64,
    }
}

impl ThresholdFields {
    /// With the defaults filled in, and checked.
    pub fn build(&self) -> Result<Thresholds> {
        let mut thresholds = Thresholds::default();
        thresholds.warn_speed = self.warn_speed.unwrap_or(thresholds.warn_speed);
        thresholds.hold_speed = self.hold_speed.unwrap_or(thresholds.hold_speed);
        thresholds.warn_stability = self.warn_stability.unwrap_or(thresholds.warn_stability);
        thresholds.hold_stability = self.hold_stability.unwrap_or(thresholds.hold_stability);
        thresholds.hold_chance = self.hold_chance.unwrap_or(thresholds.hold_chance);
        thresholds.check()?;
        Ok(thresholds)
    }
}
