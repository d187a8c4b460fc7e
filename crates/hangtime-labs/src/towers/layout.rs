//! Where things stand, in metres, with y up. The page and the demo for Godot both have this scene.

use std::f64::consts::TAU;

use hangtime::glam::{DVec3, dvec3};

/// Each tower's pivot.
pub const TOWERS: [DVec3; 3] = [dvec3(-7.0, 4.0, 3.0), dvec3(-2.0, 4.0, -4.0), dvec3(8.0, 4.0, -1.0)];
/// Two opposite corners.
pub const WALL: [DVec3; 2] = [dvec3(11.0, 0.0, -6.0), dvec3(12.0, 6.5, 4.0)];
/// A creep is a ball.
pub const CREEP_RADIUS: f64 = 0.7;
/// So is a shell.
pub const SHELL_RADIUS: f64 = 0.15;

const CREEPS: usize = 3;
const CORNERS: usize = 120;
/// The road is an ellipse with these half-axes, whose radius swells and shrinks five times on the way round.
const HALF_AXES: [f64; 2] = [27.0, 17.0];
const WINDING: f64 = 0.16;

/// The closed line along which the creeps' centres run.
#[derive(Debug)]
pub struct Road {
    /// The first is there again at the end.
    pub corners: Vec<DVec3>,
    /// How far along it each corner is.
    distances: Vec<f64>,
}

impl Default for Road {
    fn default() -> Self {
        let corner = |index: usize| {
            let angle = TAU * index as f64 / CORNERS as f64;
            let swell = 1.0 + WINDING * (5.0 * angle).sin();
            dvec3(HALF_AXES[0] * swell * angle.cos(), CREEP_RADIUS, HALF_AXES[1] * swell * angle.sin())
        };
        let corners: Vec<DVec3> = (0..=CORNERS).map(corner).collect();
        let mut distances = vec![0.0];
        for (index, leg) in corners.windows(2).enumerate() {
            distances.push(distances[index] + leg[0].distance(leg[1]));
        }
        Self { corners, distances }
    }
}

impl Road {
    fn length(&self) -> f64 {
        self.distances[CORNERS]
    }

    /// How far along it each creep starts.
    pub fn starts(&self) -> [f64; CREEPS] {
        std::array::from_fn(|index| self.length() * index as f64 / CREEPS as f64)
    }

    /// The point at a distance along it, which may be several laps.
    pub fn at(&self, distance: f64) -> DVec3 {
        let along = distance.rem_euclid(self.length());
        let next = self.distances.partition_point(|&each| each <= along).min(CORNERS);
        let share = (along - self.distances[next - 1]) / (self.distances[next] - self.distances[next - 1]);
        self.corners[next - 1].lerp(self.corners[next], share)
    }
}
