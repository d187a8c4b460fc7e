//! The cannon lab: where the target is, and how shots aimed by hand or by the textbook miss it.

mod advice;
mod by_hand;
mod flight_study;
mod forces;
mod pass;
mod surroundings;
mod textbook;
mod tracks;
mod trial;

pub use advice::{OrbitSpeeds, speed_to_advise};
pub use by_hand::{HandAimed, MissCurve, launch_velocity};
pub use flight_study::{FlightEnding, FlightStudy, Pull, StretchedChain};
pub use forces::{Forces, quadratic_drag};
pub use surroundings::{OrbitScales, Surroundings};
pub use textbook::{Textbook, TextbookShot};
pub use tracks::Tracks;
pub use trial::{Outcome, Trial};
