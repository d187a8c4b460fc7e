// Good requests for every function. Between them they use every field, so they are what hostile values are put into,
// what the three browsers must agree on, and what pins the results' fields.

export const TABLE = {
  time_of_flight: [
    [1.5, 0.85],
    [2.3, 0.45],
    [2.8, 0.95],
    [4, 1.2],
    [7, 1.7],
  ],
  controls: {
    rpm: [
      [1.5, 2000],
      [6, 3800],
    ],
  },
};

const air = {
  gravity: 9.8,
  up: [0, 1, 0],
  linear_drag: 0.1,
  quadratic_drag: 0.01,
  magnus: [0, 0.05, 0.1],
  wind: [1, 0, 2],
};
const mover = { from: [1, 2, 3], shooter_velocity: [1, 0, 0], barrel: 0.5 };
const target = { to: [30, 5, 4], target_velocity: [1, 0, 2], target_acceleration: [0, 0.2, 0] };
const path = [
  { time: 0, position: [20, 5] },
  { time: 9, position: [40, 9] },
];
const engine = { name: "rapier", dt: 0.02, damping: 0.2, substeps: 2 };
const launcher = {
  robot: [0, 1],
  target: [4, 1],
  target_velocity: [0.1, 0],
  heading: 1,
  angular_velocity: 0.5,
  launcher_offset: [0.2, 0.1],
  latency: 0.05,
};
const models = [
  { ...launcher, projectile_speed: 3.5, tolerance: 0.05, max_iterations: 12 },
  { ...launcher, projectile_speed: 3.5, linear_drag: 0.3, max_iterations: 12 },
  { ...launcher, table: TABLE, max_iterations: 12 },
  { ...launcher, table: TABLE, method: "newton", time_tolerance: 0.01, linear_drag: 0.3, max_iterations: 12 },
];
const turret = { mounting_angle: 3, min: -2, max: 2.5 };
const heights = { table: TABLE, release_height: 0.4, goal_height: 1.8 };
const view = { min: [-4, -4], max: [4, 4] };
const ends = { from: [0, 70, 0], to: [20, 75, 13] };
const hangs = [
  { length: 30 },
  { slack: 0.1 },
  { sag: 4 },
  { lowest_height: 65 },
  { tension: 20, weight: 2, up: [0, 1, 0], count: 5 },
];
const fixes = [{ speed: 30 }, { speed: 5 }, { pitch: 0.7 }, { time: 2 }, { apex: 12 }, { least_speed: true }];

export const REQUESTS = {
  aim: [
    ...fixes.flatMap((fixed) => [
      { to: [30, 5], ...fixed },
      { ...mover, ...target, ...fixed, gravity: [0, -9, 0] },
      { ...mover, ...target, ...fixed, ...air },
    ]),
    { ...mover, ...target, lateral_speed: 20, muzzle_offset: [0.3, 0.2], thrust: { acceleration: 4, duration: 1 } },
    { to: [30, 5], lateral_speed: 20, apex: 9 },
    {
      to: [30, 5],
      least_speed: true,
      pitch_limits: [0.2, 1.4],
      clear: true,
      obstacles: [{ center: [15, 9], radius: 3 }],
    },
    {
      target_path: path,
      speed: 30,
      fire_time: 1,
      max_time: 9,
      obstacles: [
        { min: [9, 0], max: [10, 9] },
        { center: [5, 9], radius: 1 },
      ],
    },
    { target_path: path, speed: 30, hit_time: 5, engine },
    { target_path: path, speed: 30, hit_point: [30, 7], linear_drag: 0.1 },
  ],
  aim_batch: [
    {
      dimension: 2,
      to: [30, 5, 90, 9],
      from: [0, 1],
      target_velocity: [1, 0],
      shooter_velocity: [0, 1],
      speed: [30, 20],
      arc: "high",
    },
    { dimension: 3, to: [30, 5, 1], speed: 30, ...air },
  ],
  aim_boundary: [
    { speed: 20, count: 8, engine },
    { speed: 20, count: 8, yaw: 1, ...mover, ...air },
  ],
  fly: [
    { velocity: [9, 9], duration: 2, count: 3, engine },
    { velocity: [9, 9, 1], duration: 2, count: 3, ...mover, ...air },
  ],
  iterate_shot: [
    ...models.map((model) => ({ ...model, robot_velocity: [1.5, 0.5] })),
    { ...models[2], turret, goal_radius: 0.4 },
  ],
  estimate_times: [
    { ...heights, pitch: 1.1, gravity: 9.8, quadratic_drag: 0.02, magnus: 0.1 },
    {
      ...heights,
      pitch: [
        [1, 1.2],
        [6, 0.9],
      ],
    },
    {
      ...heights,
      timed: [
        [1.5, 0.9],
        [6, 1.4],
      ],
      flywheel: "rpm",
    },
  ],
  fractal_tile: models.flatMap((model) =>
    ["iterations", "stability"].map((mode) => ({ ...model, mode, view, width: 20, height: 9, row: 1, rows: 6 })),
  ),
  shot_curves: [
    { ...models[0], view },
    { target: [4, 0], table: TABLE, max_iterations: 4 },
  ],
  check_table: [{ table: TABLE, top_speed: 3, max_iterations: 4, tolerance: 0.05, method: "newton" }],
  robot_code: [
    {
      table: TABLE,
      language: "java",
      package: "frc.robot",
      launcher_offset: [0.2, 0],
      latency: 0.1,
      linear_drag: 0.4,
      warn_speed: 2,
      hold_speed: 3,
      warn_stability: 0.4,
      hold_stability: 0.9,
    },
    {
      tables: { goal: { ...TABLE, time_source: "estimated" }, pass: TABLE },
      language: "python",
      class_name: "Aimer",
      distance_unit: "in",
      adapter: "wpilib2026",
      turret,
      goal_radius: 0.4,
    },
  ],
  read_table: ["distance_in,tof,rpm\n50,0.82,2100\n100,0.95,2450"],
  catenary_points: hangs.map((hang) => ({ ...ends, count: 5, ...hang })),
  game_code: [{ language: "csharp" }, { language: "gdscript" }],
  catenary_span: [{ length: 80, sag: 30 }],
  catenary_blocks: [
    ...hangs.map((hang) => ({ ...ends, ...hang })),
    {
      posts: [
        [0, 0, 0],
        [9, 1, 0],
        [9, 0, 9],
      ],
      sag: 2,
      connect: "face",
      deck_width: 2,
      slabs: true,
      arch: true,
    },
  ],
  catenary_file: ["schem", "litematic", "nbt", "datapack", "mcstructure"].map((format) => ({
    ...ends,
    sag: 4,
    format,
    version: "1.21.1",
    block: "oak_fence",
  })),
  solve_motion: [
    { displacement: 15, initial_velocity: 20, acceleration: -9.8 },
    { final_velocity: [1, 2], acceleration: [0, -1], time: 3 },
    { displacement: [1, 2, 3], initial_velocity: [1, 1, 1], final_velocity: [1, 1, 1] },
  ],
};

/** Text that differs if any bit of a result does. It is self-contained, so that a browser can run it. */
export function exactly(result) {
  return JSON.stringify(result, (_, value) =>
    ArrayBuffer.isView(value) ? Array.from(value) : typeof value === "number" ? String(value) : value,
  );
}
