use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use crate::catalogue::TEXTBOOK_GRAVITY;
use crate::sampling::shares;

const SAMPLES: usize = 121;

/// A dropped ball and a thrown one, which land together.
#[derive(Debug, Serialize, Tsify)]
pub struct Falls {
    /// Until they land.
    pub time: f64,
    /// Evenly spaced in time.
    pub dropped: Vec<DVec3>,
    /// At the same times.
    pub thrown: Vec<DVec3>,
}

impl Falls {
    /// From a `height`, with a `level` velocity for the one that is thrown.
    pub fn new(height: f64, level: DVec3) -> Self {
        // h = ½·g·t², so at a share s of that time it has fallen s²·h.
        let time = (2.0 * height / TEXTBOOK_GRAVITY).sqrt();
        let path = |velocity: DVec3| {
            shares(SAMPLES)
                .map(|share| velocity * (share * time) + DVec3::Y * (height * (1.0 - share * share)))
                .collect()
        };
        Self { time, dropped: path(DVec3::ZERO), thrown: path(level) }
    }
}
