//! Obstacles in nested boxes, so that a flight is tested only against those that it comes near.
//!
//! This is a bounding volume hierarchy, split at the median of its widest axis.

use glam::DVec3;

use super::Obstacle;
use crate::order::sort_by_number;

/// One obstacle, or two smaller trees.
#[derive(Debug)]
pub(super) struct ObstacleTree {
    /// The obstacle itself, or a box round both halves.
    pub(super) shape: Obstacle,
    pub(super) contents: Contents,
}

#[derive(Debug)]
pub(super) enum Contents {
    /// Its index in the request.
    One(usize),
    Halves {
        halves: Box<[ObstacleTree; 2]>,
        /// How far apart the obstacles' centres lie, along the axis that parts the halves.
        spread: f64,
    },
}

impl ObstacleTree {
    /// `None` if there are no obstacles.
    pub(super) fn new(obstacles: &[Obstacle]) -> Option<Self> {
        let mut indices: Vec<usize> = (0..obstacles.len()).collect();
        (!obstacles.is_empty()).then(|| Self::of_some(obstacles, &mut indices))
    }

    /// The tree of just one of the `obstacles`.
    pub(super) fn leaf(obstacles: &[Obstacle], index: usize) -> Self {
        Self { shape: obstacles[index], contents: Contents::One(index) }
    }

    fn of_some(obstacles: &[Obstacle], indices: &mut [usize]) -> Self {
        if let [index] = *indices {
            return Self::leaf(obstacles, index);
        }
        let center = |&index: &usize| {
            let [min, max] = obstacles[index].bounds();
            min.midpoint(max)
        };
        let least = indices.iter().map(center).fold(DVec3::INFINITY, DVec3::min);
        let greatest = indices.iter().map(center).fold(DVec3::NEG_INFINITY, DVec3::max);
        let spreads = greatest - least;
        let axis = spreads.max_position();
        sort_by_number(indices, |index| center(index)[axis]);

        let (lower, upper) = indices.split_at_mut(indices.len() / 2);
        let halves = Box::new([Self::of_some(obstacles, lower), Self::of_some(obstacles, upper)]);
        let [lower_min, lower_max] = halves[0].shape.bounds();
        let [upper_min, upper_max] = halves[1].shape.bounds();
        Self {
            shape: Obstacle::Box { min: lower_min.min(upper_min), max: lower_max.max(upper_max) },
            contents: Contents::Halves { halves, spread: spreads.max_element() },
        }
    }
}
