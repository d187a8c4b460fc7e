use hangtime::limits::*;

const _: &[f64] = &[LARGEST, SMALLEST, PATH_SPEED, BLOCK_COORDINATE];
const _: &[usize] = &[
    POINTS,
    WAYPOINTS,
    OBSTACLES,
    OBSTACLE_TESTS,
    SUBSTEPS,
    BATCH,
    SEARCHED_BATCH,
    TABLE_ROWS,
    CONTROLS,
    ITERATIONS,
    TILE_CELLS,
    HEATMAP_SIDE,
    BLOCKS,
    DECK_WIDTH,
    THICKNESS,
    TOWER_HEIGHT,
    POSTS,
];
const _: &[u64] = &[SHOT_WORK];
const _: f64 = ASTRONOMICAL;
const _: usize = GRAVITY_POINTS;
const _: &[usize] = &[ESTIMATED_ROWS, TIMED_SHOTS];
const _: f64 = TIMED_FLIGHT;
