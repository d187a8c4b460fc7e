use hangtime::shot::Turret;

use crate::request;

request! {
    /// How a turret is mounted and how far it can turn, in radians. Without limits it turns without end.
    TurretSettings {} optional {
        /// The way that its zero points, counter-clockwise from the robot's front.
        mounting_angle: f64,
        /// From its own zero.
        min: f64,
        max: f64,
    }
}

impl TurretSettings {
    /// With the defaults filled in.
    pub fn build(&self) -> Turret {
        let mut turret = Turret::default();
        turret.mounting_angle = self.mounting_angle.unwrap_or(turret.mounting_angle);
        turret.min = self.min.unwrap_or(turret.min);
        turret.max = self.max.unwrap_or(turret.max);
        turret
    }
}
