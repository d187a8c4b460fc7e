//! The bounds on every value, loop and allocation. A request past one gives [`ErrorCode::Limit`].
//!
//! [`ErrorCode::Limit`]: crate::ErrorCode::Limit

/// The largest magnitude of any number. Fourth powers of ratios stay far from overflow below it.
pub const LARGEST: f64 = 1e15;
/// The largest coordinate round a planet or near the speed of light, and the largest μ. The Sun's μ is 1.3e20 m³/s².
pub const ASTRONOMICAL: f64 = 1e30;
/// The smallest value that counts as positive. Rates and vectors below it count as zero.
pub const SMALLEST: f64 = 1e-30;
/// Points sampled along one flight or chain.
pub const POINTS: usize = 1_000_000;
/// Waypoints in a target's path.
pub const WAYPOINTS: usize = 10_000;
/// Entries in a gravity path.
pub const GRAVITY_POINTS: usize = 10_000;
/// A target's speed between waypoints. Any faster, and rounding in the time alone would move it visibly.
pub const PATH_SPEED: f64 = 1e9;
/// Obstacles in one request.
pub const OBSTACLES: usize = 10_000;
/// Targets that a turret chooses among.
pub const TARGETS: usize = 256;
/// Shots × obstacles in one request.
pub const OBSTACLE_TESTS: usize = 1_000_000;
/// Substeps in one engine step.
pub const SUBSTEPS: usize = 1_000;
/// Integrator steps in one request, over all its trial flights. A fixed apex may take three times as many.
pub(crate) const INTEGRATOR_STEPS: usize = 200_000;
/// Further steps for each waypoint, entry of a gravity path, shooter in a batch, or direction of a boundary.
pub(crate) const INTEGRATOR_STEPS_EACH: usize = 2_000;
/// Shooters in one batch, in a vacuum.
pub const BATCH: usize = 4_000_000;
/// Shooters in one batch, with drag, spin or an engine.
pub const SEARCHED_BATCH: usize = 20_000;
/// Points in one curve of a firing table.
pub const TABLE_ROWS: usize = 10_000;
/// Control curves in a firing table.
pub const CONTROLS: usize = 100;
/// Steps of the time-of-flight recursion.
pub const ITERATIONS: usize = 100_000;
/// Cells in one heatmap tile.
pub const TILE_CELLS: usize = 4096 * 4096;
/// Cells along one side of a heatmap.
pub const HEATMAP_SIDE: usize = 1 << 20;
/// Velocities × (steps + table rows) in one tile, set of curves or table check. Under drag a row counts ten times.
pub const SHOT_WORK: u64 = 5_000_000_000;
/// Blocks in one build.
pub const BLOCKS: usize = 1_000_000;
/// The magnitude of a block coordinate: a little past the edge of a Minecraft world.
pub const BLOCK_COORDINATE: f64 = 1e8;
/// Blocks across a deck.
pub const DECK_WIDTH: usize = 256;
/// Blocks through a plain line.
pub const THICKNESS: usize = 16;
/// The height of a bridge's towers: more than that of any world.
pub const TOWER_HEIGHT: usize = 4096;
/// Posts in one build.
pub const POSTS: usize = 10_000;
/// The most distances at which times of flight are estimated in one call, and the most shots in a fit.
pub const ESTIMATED_ROWS: usize = 1000;
/// The most timed shots that an estimate is fitted to.
pub const TIMED_SHOTS: usize = 100;
/// The longest that a timed shot may take, in seconds. A larger number is in frames or milliseconds.
pub const TIMED_FLIGHT: f64 = 20.0;
/// The most rows in a table that is designed.
pub const DESIGNED_ROWS: usize = 200;
