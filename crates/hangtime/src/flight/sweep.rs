//! Following a flight through a tree of obstacles, to the first that it touches.
//!
//! The flight is halved, again and again. Each arc keeps only the parts of the tree that it could touch, and
//! opens those that are larger than its own bend. The arcs that are left at the end are as good as straight.

use glam::DVec3;

use super::obstacle_tree::{Contents, ObstacleTree};
use super::{Blocker, Budget, Contact, Flight, Passage};

/// An arc that strays from its chord by this share of the distance between the flight's ends is straight.
const STRAIGHT: f64 = 1e-9;
/// After this many halvings, times can no longer be told apart.
const MOST_HALVINGS: u32 = 53;
/// This many tests of a chord against a shape take about as long as a step of the integrator.
const TESTS_IN_A_STEP: usize = 8;

/// What a `flight` touches between two `times`; `None` if the budget runs out.
pub(super) fn sweep(
    flight: &Flight,
    times: [f64; 2],
    tree: &ObstacleTree,
    budget: &Budget,
) -> Option<Passage> {
    let [earliest, latest] = times;
    let mut sweep = Sweep { flight, resolution: STRAIGHT * flight.span(), tests: 0 };
    let mut start = sweep.point(earliest);
    for knot in flight.knots(&DVec3::AXES).into_iter().filter(|&knot| knot > earliest) {
        let end = sweep.point(knot.min(latest));
        let contact = sweep.first_contact([start, end], &[tree], MOST_HALVINGS);
        budget.spend(std::mem::take(&mut sweep.tests).div_ceil(TESTS_IN_A_STEP))?;
        if let Some(contact) = contact {
            return Some(Passage::Stopped(contact));
        }
        start = end;
    }
    Some(Passage::Clear)
}

struct Sweep<'a> {
    flight: &'a Flight,
    /// The margin under which an arc is straight.
    resolution: f64,
    /// Those that the budget has yet to be charged for.
    tests: usize,
}

#[derive(Clone, Copy)]
struct PathPoint {
    time: f64,
    position: DVec3,
}

/// The space that an arc keeps to: a margin round its chord.
struct Hull {
    from: DVec3,
    chord: DVec3,
    margin: DVec3,
    is_straight: bool,
}

impl Sweep<'_> {
    fn point(&self, time: f64) -> PathPoint {
        PathPoint { time, position: self.flight.at(time).position }
    }

    /// For an arc that bends one way along each axis, and that can touch nothing but some `trees`.
    fn first_contact(
        &mut self,
        arc: [PathPoint; 2],
        trees: &[&ObstacleTree],
        halvings: u32,
    ) -> Option<Contact> {
        let [start, end] = arc;
        let middle = self.point(start.time.midpoint(end.time));
        // Such an arc strays from its chord by at most twice what its midpoint does.
        let margin = 2.0 * (middle.position - start.position.midpoint(end.position)).abs();
        let is_straight = margin.max_element() <= self.resolution || halvings == 0;
        let hull = Hull { from: start.position, chord: end.position - start.position, margin, is_straight };
        // Finding a point of the flight costs about a step.
        self.tests += TESTS_IN_A_STEP;

        let mut near = Vec::new();
        for tree in trees {
            self.collect_near(&hull, tree, &mut near);
        }
        if near.is_empty() {
            return None;
        }
        if is_straight {
            let (share, index) = hull.first_entry(&near)?;
            let time = start.time + share * (end.time - start.time);
            return Some(Contact { time, blocker: Blocker::Obstacle(index) });
        }
        self.first_contact([start, middle], &near, halvings - 1)
            .or_else(|| self.first_contact([middle, end], &near, halvings - 1))
    }

    /// Adds the parts of a `tree` that a `hull` touches to `near`. For a straight one, each is a single obstacle.
    fn collect_near<'a>(&mut self, hull: &Hull, tree: &'a ObstacleTree, near: &mut Vec<&'a ObstacleTree>) {
        self.tests += 1;
        if hull.entry(tree).is_none() {
            return;
        }
        match &tree.contents {
            Contents::Halves { halves, spread }
                if hull.is_straight || *spread > hull.margin.max_element() =>
            {
                halves.iter().for_each(|half| self.collect_near(hull, half, near));
            }
            Contents::Halves { .. } | Contents::One(_) => near.push(tree),
        }
    }
}

impl Hull {
    fn entry(&self, tree: &ObstacleTree) -> Option<f64> {
        tree.shape.entry(self.from, self.chord, self.margin)
    }

    /// The least share of the chord at which it enters one of some `leaves`, and that obstacle's index.
    fn first_entry(&self, leaves: &[&ObstacleTree]) -> Option<(f64, usize)> {
        let entry = |leaf: &&ObstacleTree| match leaf.contents {
            Contents::One(index) => Some((self.entry(leaf)?, index)),
            Contents::Halves { .. } => None,
        };
        leaves.iter().filter_map(entry).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
