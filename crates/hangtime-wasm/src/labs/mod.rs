//! Bindings for `hangtime-labs`, a module for each lab, and the units that all their fields take.

pub mod cannon;
pub mod catalogue;
pub mod chain;
pub mod exercise;
pub mod motion;
pub mod shot;
pub mod towers;
pub mod triangle;
pub mod units;
