//! The cannon lab.

use hangtime_js::{self as js, Answer, request};
use hangtime_labs::cannon::{
    self, FlightStudy, Forces, HandAimed, MissCurve, Surroundings, Textbook, Tracks, Trial, quadratic_drag,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::api::aim::AimRequest;
use crate::api::fly::ThrowRequest;

request! {
    /// The scene from time 0 to `until`.
    TrackRequest extends aim: AimRequest {
        until: f64,
    } optional {}
}

request! {
    /// A shot aimed by hand, towards where the target will be.
    TrialRequest extends aim: AimRequest {
        angle: f64,
        power: f64,
    } optional {}
}

/// Follows the target and the shooter.
#[wasm_bindgen]
pub fn tracks(request: Ts<TrackRequest>) -> Answer<Ts<Tracks>> {
    js::answer(&request, |request, dimension| {
        request.aim.with(dimension, |aim| Ok(Tracks::new(aim, request.until)?))
    })
}

/// Fires a shot aimed by hand.
#[wasm_bindgen]
pub fn try_shot(request: Ts<TrialRequest>) -> Answer<Ts<Trial>> {
    js::answer(&request, |request, dimension| {
        request.aim.with(dimension, |aim| Ok(HandAimed::new(*aim, request.power)?.fire(request.angle)?))
    })
}

/// The miss at each angle.
#[wasm_bindgen]
pub fn miss_curve(request: Ts<TrialRequest>) -> Answer<Ts<MissCurve>> {
    js::answer(&request, |request, dimension| {
        request.aim.with(dimension, |aim| Ok(HandAimed::new(*aim, request.power)?.miss_curve()?))
    })
}

/// The request's `needed_speed`, in few digits.
#[wasm_bindgen]
pub fn speed_to_advise(request: Ts<AimRequest>, needed: f64) -> Answer<f64> {
    js::call(&request, |request, dimension| {
        request.with(dimension, |aim| Ok(cannon::speed_to_advise(aim, needed)))
    })
}

/// Aims by the textbook, and flies that shot under the real physics.
#[wasm_bindgen]
pub fn textbook_shot(request: Ts<AimRequest>) -> Answer<Ts<Textbook>> {
    js::answer(&request, |request, dimension| request.with(dimension, |aim| Ok(Textbook::new(aim)?)))
}

/// The world at the cannon. The request's velocity plays no part.
#[wasm_bindgen]
pub fn surroundings(request: Ts<ThrowRequest>) -> Answer<Ts<Surroundings>> {
    js::answer(&request, |request, dimension| request.with(dimension, |cannon| Ok(Surroundings::new(cannon))))
}

/// The muzzle velocity of a cannon with no target, to replace that of the request.
#[wasm_bindgen]
pub fn launch_velocity(request: Ts<ThrowRequest>, angle: f64, power: f64) -> Answer<Vec<f64>> {
    js::call(&request, |request, dimension| {
        request
            .with(dimension, |cannon| Ok(js::array(cannon::launch_velocity(cannon, angle, power), dimension)))
    })
}

/// Follows a shot, for what `fly` does not tell.
#[wasm_bindgen]
pub fn study_flight(request: Ts<ThrowRequest>) -> Answer<Ts<FlightStudy>> {
    js::answer(&request, |request, dimension| request.with(dimension, |throw| Ok(FlightStudy::new(throw)?)))
}

request! {
    /// An object in air.
    BodyRequest {
        mass: f64,
        diameter: f64,
        drag_coefficient: f64,
        air_density: f64,
    } optional {}
}

/// Its `quadratic_drag`.
#[wasm_bindgen]
pub fn drag_of(request: Ts<BodyRequest>) -> Answer<f64> {
    js::call(&request, |body, _| {
        Ok(quadratic_drag(body.mass, body.diameter, body.drag_coefficient, body.air_density)?)
    })
}

/// The forces on a shot of some `mass`, at a `time` after its firing.
#[wasm_bindgen]
pub fn forces_on(request: Ts<ThrowRequest>, time: f64, mass: f64) -> Answer<Ts<Forces>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |throw| Ok(Forces::new(throw, time, mass)?))
    })
}

/// Rations the integrator's steps from now on, or stops doing so. It gives what was left of the last ration.
#[wasm_bindgen]
pub fn ration_steps(steps: Option<u32>) -> Option<u32> {
    hangtime::flight::ration_steps(steps)
}
