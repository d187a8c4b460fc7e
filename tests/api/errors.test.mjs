import assert from "node:assert/strict";
import { test } from "node:test";
import { exactly, REQUESTS, TABLE } from "../support/requests.mjs";
import h, { distance } from "../support/solver.mjs";

const NUMBERS = [0, -1, 0.5, 1e-300, 1e-29, 1e-12, 1e7, 1e15, -1e15, 2 ** 32 + 1];
const NEVER_RIGHT = [NaN, Infinity, -Infinity, 1e300, -1e300, null, 1n, Symbol("s"), () => 1];
const SHAPES = [
  "",
  "7",
  true,
  [],
  {},
  [1],
  [1, 2],
  [1, 2, 3],
  [1, 2, 3, 4],
  [0, 0],
  [0, 0, 0],
  [1e-300, 0],
  [0, 1e-300, 0],
  [[1, 2]],
  new Map(),
  new Array(2 ** 31),
];

/** Each request that differs from `value` in one place, with the path to that place. */
function* spoiled(value, hostile, path = []) {
  yield [hostile, path];
  if (typeof value !== "object") return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 2 : undefined)) {
    for (const [part, where] of spoiled(value[key], hostile, [...path, key]))
      yield [Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }), where];
  }
}

/** What must hold of any answer, however odd the request. */
const IS_RIGHT = {
  aim: ({ shots, reason }, { from = [0, 0, 0] }) =>
    shots.length > 0 !== Boolean(reason) &&
    shots.every(
      (shot) =>
        shot.time > 0 &&
        shot.miss <=
          1e-6 *
            (1 +
              Math.hypot(...from) +
              distance(shot.muzzle, shot.point) +
              (shot.speed + Math.hypot(...shot.impact_velocity)) * (shot.time + shot.fire_time)),
    ),
  catenary_points: ({ points, length }, { from }) => distance(from, points.slice(0, from.length)) === 0 && length >= 0,
};

for (const [name, requests] of Object.entries(REQUESTS)) {
  test(`${name} gives an answer or a HangtimeError for any value in any place`, () => {
    const wrong = [];
    for (const request of requests) {
      const before = exactly(h[name](request));
      for (const hostile of [...NUMBERS, ...NEVER_RIGHT, ...SHAPES]) {
        for (const [bad, path] of spoiled(request, hostile)) {
          const what = `${path.join(".")} = ${Array.isArray(hostile) ? `[${hostile.slice(0, 4)}]` : String(hostile)} in ${JSON.stringify(request).slice(0, 170)}`;
          try {
            const result = h[name](bad);
            if (NEVER_RIGHT.includes(hostile)) wrong.push(`accepted ${what}`);
            const text = ArrayBuffer.isView(result) ? "" : exactly(result);
            if (text.includes('"NaN"') || (name !== "check_table" && text.includes('Infinity"')))
              wrong.push(`not finite: ${what}`);
            if (IS_RIGHT[name]?.(result, bad) === false) wrong.push(`wrong answer: ${what}`);
          } catch (error) {
            if (!(error instanceof h.HangtimeError && error.field && /[.?]$/.test(error.message)))
              wrong.push(`${error}: ${what}`);
          }
        }
      }
      assert.equal(exactly(h[name](request)), before);
    }
    assert.deepEqual(wrong.slice(0, 12), [], `${wrong.length} in all`);
  });
}

test("errors name the field and the fix", () => {
  const shot = { to: [100, 10], speed: 40 };
  const tile = { target: [0, 7], projectile_speed: 3, view: { min: [0, 0], max: [1, 1] } };
  const chain = { from: [0, 0, 0], to: [3000, 0, 3000], sag: 100, version: "1.21.1" };
  for (const [call, code, field, message] of [
    [() => h.aim({ ...shot, gravty: 1 }), "unknown_field", "gravty", /Did you mean `gravity`/],
    [() => h.aim({ ...shot, targetVelocity: [1, 0] }), "unknown_field", "targetVelocity", /`target_velocity`/],
    [
      () => h.aim({ ...shot, engine: { name: "godot", dampening: 1 } }),
      "unknown_field",
      "engine.dampening",
      /`damping`/,
    ],
    [() => h.aim({ ...shot, gravity: -9.8 }), "invalid", "gravity", /9\.8.*\[0, -9\.8\]/],
    [() => h.aim({ ...shot, from: [0, 0, 0] }), "invalid", "from", /3D.*`to`.*2D/],
    [() => h.aim({ ...shot, pitch: 1 }), "invalid", "pitch", /`pitch`.*`speed`/],
    [() => h.aim({ to: [1, 1], apex: 3, hit_time: 2 }), "invalid", "hit_time", /`hit_time`.*`apex`/],
    [() => h.aim({ ...shot, engine: { name: "godot" }, wind: [1, 0] }), "invalid", "wind", /`wind`.*`engine`/],
    [
      () => h.aim({ speed: 1, target_path: [{ time: 0, position: [1, 1] }], target_velocity: [1, 0] }),
      "invalid",
      "target_velocity",
      /`target_path`/,
    ],
    [() => h.aim({ to: [1, 1] }), "invalid", "speed", /Give one of/],
    [() => h.aim({ to: [1, 1], pitch: 45 }), "invalid", "pitch", /radians/],
    [() => h.fly({ velocity: [1, 1], duration: 1, count: 1e7 }), "limit", "count", /can be at most 1000000/],
    [() => h.iterate_shot({ target: [1, 1], table: { time_of_flight: [] } }), "invalid", "table", /empty/],
    [
      () => h.iterate_shot({ target: [1, 1], table: TABLE, projectile_speed: 1 }),
      "invalid",
      "table",
      /`projectile_speed`/,
    ],
    [
      () => h.fractal_tile({ ...tile, width: 1000, height: 1000, max_iterations: 100_000 }),
      "limit",
      "rows",
      /fewer `rows`/,
    ],
    [() => h.catenary_file({ ...chain, format: "schem" }), "limit", "format", /Use "nbt"/],
    [() => h.catenary_file({ ...chain, format: "nbt", block: "stone\nop me" }), "invalid", "block", /block's id/],
    [() => h.solve_motion({ time: 1, acceleration: 1 }), "invalid", "final_velocity", /Give three/],
    [() => h.read_table("1,2\n3,4"), "invalid", "columns", /^Line 1/],
    [() => h.read_table("1".repeat(5_000_001)), "limit", "input", /5 MB/],
  ])
    assert.throws(call, { name: "HangtimeError", code, field, message });
});

test("a control may have any name", () => {
  const table = { ...TABLE, controls: JSON.parse('{"__proto__": [[1, 7]], "constructor": [[1, 8]]}') };
  assert.deepEqual(Object.entries(h.iterate_shot({ target: [3, 0], table }).solution.controls), [
    ["__proto__", 7],
    ["constructor", 8],
  ]);
});
