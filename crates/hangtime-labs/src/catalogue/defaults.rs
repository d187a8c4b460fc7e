//! The numbers that each lab starts with, by attribute. Links leave these out, so none may change.

use hangtime::catenary::{Bridge, Style};
use hangtime::score::Scatter;
use hangtime::shot::Thresholds;
use serde::Serialize;
use tsify::Tsify;

use super::TEXTBOOK_GRAVITY;
use crate::rounding::round;

/// For each lab. Angles are in degrees.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Defaults {
    motion: MotionDefaults,
    triangle: TriangleDefaults,
    towers: TowersDefaults,
    cannon: CannonDefaults,
    shot: ShotDefaults,
    chain: ChainDefaults,
}

macro_rules! defaults {
    ($name:ident { $($field:ident: $type:ty = $value:expr,)+ }) => {
        #[derive(Debug, Serialize, Tsify)]
        struct $name {
            $($field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $value,)+ }
            }
        }
    };
}

defaults! {
    MotionDefaults {
        answer: f64 = 2.0,
        frame_rate: f64 = 10.0,
        start: Vec<f64> = vec![50.0, 400.0],
        end: Vec<f64> = vec![550.0, 100.0],
        trip_time: f64 = 5.0,
        drop_height: f64 = 20.0,
        throw_velocity: Vec<f64> = vec![12.0, 0.0],
        river_width: f64 = 80.0,
        current: f64 = 1.5,
        boat_speed: f64 = 3.0,
        heading: f64 = 0.0,
    }
}

defaults! {
    TowersDefaults {
        speed: f64 = 21.0,
        turn_rate: f64 = 120.0,
        pitch_limits: Vec<f64> = vec![-30.0, 85.0],
        barrel: f64 = 1.5,
        delay: f64 = 0.3,
        reload_time: f64 = 1.0,
        spread: f64 = 0.0,
        creep_speed: f64 = 5.0,
    }
}

defaults! {
    TriangleDefaults {
        to: Vec<f64> = vec![70.0, 45.0],
        speed: f64 = 45.0,
        gravity: f64 = TEXTBOOK_GRAVITY,
        target_velocity: Vec<f64> = vec![0.0, 6.0],
        stick: f64 = 35.0,
        sensitivity: f64 = 4.0,
    }
}

defaults! {
    CannonDefaults {
        from: Vec<f64> = vec![0.0, 0.0],
        to: Vec<f64> = vec![100.0, 10.0],
        speed: f64 = 40.0,
        shot: f64 = 1.0,
        // A question that names no moment in a flight asks about this share of it.
        asked_share: f64 = 0.4,
        angle: f64 = 40.0,
        ground: f64 = 0.0,
    }
}

defaults! {
    ShotDefaults {
        robot: Vec<f64> = vec![0.0, 0.0],
        target: Vec<f64> = vec![0.0, 7.0],
        robot_velocity: Vec<f64> = vec![2.0, -0.5],
        robot_acceleration: Vec<f64> = vec![0.0, 0.0],
        target_velocity: Vec<f64> = vec![0.0, 0.0],
        projectile_speed: f64 = 3.5,
        tolerance: f64 = 0.1,
        max_iterations: f64 = 10.0,
        linear_drag: f64 = 0.0,
        heading: f64 = 0.0,
        angular_velocity: f64 = 0.0,
        launcher_offset: Vec<f64> = vec![0.0, 0.0],
        latency: f64 = 0.0,
        mounting_angle: f64 = 0.0,
        warn_speed: f64 = Thresholds::default().warn_speed,
        hold_speed: f64 = Thresholds::default().hold_speed,
        warn_stability: f64 = Thresholds::default().warn_stability,
        hold_stability: f64 = Thresholds::default().hold_stability,
        top_speed: f64 = 4.5,
        quadratic_drag: f64 = 0.0,
        driving_speed: f64 = 2.0,
        hold_chance: f64 = 100.0 * Thresholds::default().hold_chance,
        speed_scatter: f64 = 100.0 * Scatter::default().speed,
        pitch_scatter: f64 = round(Scatter::default().pitch.to_degrees(), 6),
        yaw_scatter: f64 = round(Scatter::default().yaw.to_degrees(), 6),
        position_scatter: f64 = Scatter::default().position,
        velocity_scatter: f64 = Scatter::default().velocity,
    }
}

defaults! {
    ChainDefaults {
        from: Vec<f64> = vec![0.0, 70.0, 0.0],
        to: Vec<f64> = vec![40.0, 76.0, 0.0],
        length: f64 = 48.0,
        weight: f64 = 1.0,
        count: f64 = 128.0,
        newton_start: f64 = 2.2,
        deck_width: f64 = 1.0,
        thickness: f64 = 1.0,
        bridge_width: usize = Bridge::new(Style::Rope).width,
        hanger_every: usize = Bridge::new(Style::Rope).hanger_every,
    }
}
