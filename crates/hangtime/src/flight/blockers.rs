//! What can stop a shot on its way: obstacles, and a planet's surface.

use super::obstacle_tree::ObstacleTree;
use super::sweep::sweep;
use super::{Budget, Flight, Obstacle, Planet};

/// A shooter or a target may stand on an obstacle. So a flight is not tested within this share of its span of either end.
const STANDOFF: f64 = 1e-6;
/// A flight that comes back to its start has this share of its size for a span.
const LEAST_SPAN: f64 = 1e-9;
/// The relative error in a coordinate or a time.
pub(super) const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// Something that can stop a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocker {
    Planet,
    /// By its index.
    Obstacle(usize),
}

/// When a flight is stopped, and by what.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) time: f64,
    pub(crate) blocker: Blocker,
}

/// Whether a flight gets through.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Passage {
    Clear,
    Stopped(Contact),
}

/// All the blockers of one request.
#[derive(Debug)]
pub(crate) struct Blockers<'a> {
    planet: Option<Planet>,
    obstacles: &'a [Obstacle],
    tree: Option<ObstacleTree>,
}

impl<'a> Blockers<'a> {
    pub(crate) const NONE: &'static Blockers<'static> =
        &Blockers { planet: None, obstacles: &[], tree: None };

    pub(crate) fn new(obstacles: &'a [Obstacle], planet: Option<Planet>) -> Self {
        let planet = planet.filter(|planet| planet.radius.is_some());
        Self { planet, obstacles, tree: ObstacleTree::new(obstacles) }
    }

    /// The first blocker that a `flight` touches, if any; `None` if the budget runs out.
    pub(crate) fn passage(&self, flight: &Flight, budget: &Budget) -> Option<Passage> {
        if self.planet.is_none() && self.tree.is_none() {
            return Some(Passage::Clear);
        }
        let [earliest, latest] = flight.times_under_way();
        let landing = self.planet.and_then(|planet| flight.impact_on(&planet, [earliest, latest]));
        let until_then = match &self.tree {
            Some(tree) => sweep(flight, [earliest, landing.unwrap_or(latest)], tree, budget)?,
            None => Passage::Clear,
        };
        Some(match (until_then, landing) {
            (Passage::Clear, Some(time)) => Passage::Stopped(Contact { time, blocker: Blocker::Planet }),
            (passage, _) => passage,
        })
    }

    /// Whether one `blocker` is in the way of a `flight`, be it the first or not.
    pub(crate) fn is_in_way(&self, blocker: Blocker, flight: &Flight, budget: &Budget) -> bool {
        let times = flight.times_under_way();
        match blocker {
            Blocker::Planet => self.planet.is_some_and(|planet| flight.impact_on(&planet, times).is_some()),
            Blocker::Obstacle(index) => {
                sweep(flight, times, &ObstacleTree::leaf(self.obstacles, index), budget)
                    .is_some_and(|passage| passage.contact().is_some())
            }
        }
    }
}

impl Passage {
    pub(crate) fn contact(self) -> Option<Contact> {
        match self {
            Self::Clear => None,
            Self::Stopped(contact) => Some(contact),
        }
    }
}

impl Flight {
    /// The distance between its ends. Tolerances are shares of this, since a lob may go any height above the scene.
    pub(super) fn span(&self) -> f64 {
        let size = self.moved(0.5 * self.duration()).position.length();
        self.moved(self.duration()).position.length().max(LEAST_SPAN * size)
    }

    /// When it has just left its start, and when it has nearly reached its end.
    ///
    /// These go by distance. Under drag, a very fast shot can cover half its way in a millionth of its time.
    fn times_under_way(&self) -> [f64; 2] {
        let duration = self.duration();
        let end = self.moved(duration);
        let at_start = STANDOFF * self.span() + ROUNDING * self.start.position.length();
        let at_end = at_start + ROUNDING * end.velocity.length() * duration;

        let mut leaving = STANDOFF * duration;
        while leaving > 0.0 && self.moved(leaving).position.length() > at_start {
            leaving *= 0.5;
        }
        let mut arriving = STANDOFF * duration;
        while self.moved(duration - arriving).position.distance(end.position) > at_end {
            arriving *= 0.5;
        }
        [leaving, duration - arriving]
    }
}
