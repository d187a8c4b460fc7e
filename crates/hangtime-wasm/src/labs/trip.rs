//! The motion lesson's trip: distance against displacement, and speed against velocity.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js::{self, Answer, Error, Vector, array, request};

request! {
    /// A walk in two straight legs.
    TripRequest {
        start: Vector,
        via: Vector,
        end: Vector,
        trip_time: f64,
    } optional {}
}

/// The walk, summed up with direction and without.
#[derive(Serialize, Tsify)]
pub struct Trip {
    displacement: Vec<f64>,
    displacement_length: f64,
    average_velocity: Vec<f64>,
    average_velocity_length: f64,
    distance: f64,
    average_speed: f64,
}

/// Sums a walk up.
#[wasm_bindgen]
pub fn trip(request: Ts<TripRequest>) -> Answer<Ts<Trip>> {
    js::answer(&request, |&TripRequest { start, via, end, trip_time }, dimension| {
        if trip_time < 1e-9 {
            return Err(Error::invalid("trip_time", "`trip_time` must be more than 0."));
        }
        let (displacement, distance) = (end.0 - start.0, start.0.distance(via.0) + via.0.distance(end.0));
        Ok(Trip {
            displacement: array(displacement, dimension),
            displacement_length: displacement.length(),
            average_velocity: array(displacement / trip_time, dimension),
            average_velocity_length: displacement.length() / trip_time,
            distance,
            average_speed: distance / trip_time,
        })
    })
}
