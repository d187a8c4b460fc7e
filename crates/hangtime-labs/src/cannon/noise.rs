//! A shot that has landed is at a height of 0, and not of 2.4e−11.

use hangtime::flight::{Flight, State};

/// The share of a flight's size that the integrator and the root finder may be out by.
const ACCURACY: f64 = 1e-9;

/// The sizes under which a flight's numbers cannot be told from zero.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    length: f64,
    speed: f64,
}

impl Noise {
    pub(super) fn of(flight: &Flight) -> Self {
        let duration = flight.duration();
        let reach = |time: f64| flight.at(time).position.distance(flight.at(0.0).position);
        let length = ACCURACY * reach(0.5 * duration).max(reach(duration));
        Self { length, speed: length / duration.max(f64::MIN_POSITIVE) }
    }

    pub(super) fn length(self, value: f64) -> f64 {
        above(self.length, value)
    }

    pub(super) fn state(self, State { position, velocity }: State) -> State {
        State {
            position: position.map(|part| above(self.length, part)),
            velocity: velocity.map(|part| above(self.speed, part)),
        }
    }
}

fn above(noise: f64, value: f64) -> f64 {
    if value.abs() < noise { 0.0 } else { value }
}
