//! What the labs show, checked against textbook formulas worked out here.

mod by_hand;
mod cannon;
mod cannon_model;
mod chain;
mod lessons;
mod motion;
mod shot;
mod triangle;

use glam::DVec3;
use hangtime::flight::{Medium, Physics};

const G: f64 = 10.0;

fn vacuum() -> Physics {
    Physics::new(DVec3::NEG_Y * G, Medium::Vacuum)
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
