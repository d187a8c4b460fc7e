//! Proving that the recursion will never converge, which saves a heatmap nine tenths of its steps.

use super::recursion::RUNAWAY;
use super::{Geometry, Launcher, Method, Tolerance};
use crate::roots::quadratic;

impl Geometry<'_> {
    /// Without drag, the largest change in the time of flight that counts as converged.
    fn settled_change(&self) -> f64 {
        match self.shot.tolerance {
            Tolerance::Miss(miss) => miss / self.relative_velocity().length(),
            Tolerance::Time(change) => change,
        }
    }

    /// Whether no step from `time` on can converge. `false` means only that there is no proof.
    ///
    /// At constant speed φ is convex, and the times that count as converged lie in a window around each root.
    /// Past the far window the times only grow. Otherwise, if every time on the left of the near window jumps over
    /// it, and every time on its right jumps back, they do so for ever.
    pub(crate) fn is_hopeless(&self, time: f64) -> bool {
        let Launcher::ConstantSpeed(speed) = self.shot.launcher else { return false };
        let (offset, velocity) = (self.offset / speed, self.relative_velocity() / speed);
        let outruns = velocity.length_squared() - 1.0;
        if outruns <= 0.0 || self.shot.linear_drag > 0.0 || self.shot.method != Method::FixedPoint {
            return false;
        }
        // Left alone, a runaway would overflow within the next round.
        if time > RUNAWAY * offset.length() {
            return true;
        }
        let settled = self.settled_change();
        let phi = |time: f64| (offset - velocity * time).length();
        let times_changing_by = |change: f64| {
            quadratic(
                offset.length_squared() - change * change,
                -2.0 * (offset.dot(velocity) + change),
                outruns,
            )
        };
        let mut gaining = times_changing_by(settled);
        let (Some(left), Some(far)) = (gaining.next(), gaining.next()) else { return false };
        if time > far {
            return true;
        }
        let Some(right) = times_changing_by(-settled).next() else { return false };
        let least = time.min(offset.perp_dot(velocity).abs() / velocity.length());
        let most = time.max(phi(least));
        let jumps_over = left < right && right - left < settled && settled <= right;
        jumps_over && !(left..=right).contains(&time) && phi(most) < left.min(most - settled)
    }
}
