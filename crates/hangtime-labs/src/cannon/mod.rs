//! The cannon lab. Its [`model`] takes a [`Setup`], and gives all that the lab shows.

mod advice;
mod aiming;
mod arc;
mod by_hand;
mod flight_study;
mod forces;
mod launching;
mod model;
mod noise;
mod pass;
mod scenery;
mod setup;
mod sightings;
mod textbook;
mod tracks;
mod trial;
mod world;

pub use advice::{OrbitSpeeds, speed_to_advise};
pub use aiming::Aiming;
pub use arc::{Arc, Ball, CannonMoment, Firing};
pub use by_hand::{HandAimed, MissCurve, launch_velocity};
pub use flight_study::{FlightEnding, FlightStudy, Pull, StretchedChain};
pub use forces::Forces;
pub use launching::Launching;
pub use model::{CannonStage, Findings, model};
pub use setup::{CannonMode, Choices, GivenGravity, Implied, Setup};
pub use sightings::{Sighting, Sightings};
pub use textbook::{Textbook, TextbookShot};
pub use tracks::Tracks;
pub use trial::{Outcome, Trial};
pub use world::{ArrowSeconds, CannonScene, OrbitScales, World};
