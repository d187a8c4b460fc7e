// Fitting a launcher, the times that follow from it, and designing a table, on robots whose physics is not the model's.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  curveOf,
  DEGREE,
  FRC,
  filmed,
  flyBall,
  normalsFrom,
  SCATTER,
  shareScoring,
  simulatedRobot,
  tableOf,
} from "../support/range.mjs";
import h, { near } from "../support/solver.mjs";

const HEIGHTS = { release_height: FRC.release_height, goal_height: FRC.goal_height };
const RANGE = { ...FRC, quadratic_drag: 0.023 };
const NAMES = { flywheel: "rpm", hood: "hood" };
const DRAWING = [
  [0, 90 * DEGREE],
  [90, 0],
];
const LAUNCHER = {
  ...NAMES,
  speed: [
    [0, 0],
    [4000, 11],
  ],
  pitch: DRAWING,
};
const TEAMS = Array.from({ length: 40 }, (_, seed) => {
  const robot = simulatedRobot(seed + 1);
  const rows = robot.rows(0.015);
  return { robot, rows, timed: filmed(rows, robot.random) };
}).filter(({ rows }) => rows.every(({ time }) => time));
const [{ rows: ROWS, timed: TIMED }] = TEAMS;
const FIT = { ...RANGE, ...NAMES, table: tableOf(ROWS), timed: TIMED };

test("a launcher that is linear is found exactly, from rows or from a log in any order", () => {
  const range = { ...RANGE, magnus: 0.1 };
  const shots = [
    [2900, 30],
    [2500, 18],
    [3300, 35],
    [2700, 26],
    [3100, 24],
  ].map(([rpm, hood]) => {
    const ball = flyBall(range, { speed: rpm / 360, pitch: (88 - hood) * DEGREE, bearing: 0, from: [0, 0] }, 2e-4);
    return { distance: ball.landing[0], controls: { rpm, hood }, time: ball.time };
  });
  const timed = shots.slice(1, 3).map(({ distance, time }) => [distance, time]);
  const hood_pitch = [
    [0, 88 * DEGREE],
    [88, 0],
  ];
  const { launcher, rows } = h.fit_launcher({
    ...range,
    ...NAMES,
    timed,
    hood_pitch,
    shots: shots.map(({ time, ...shot }) => shot),
  });
  for (const [rpm, speed] of launcher.speed) near(speed, rpm / 360, 1e-4);
  for (const [hood, pitch] of launcher.pitch) near(pitch, (88 - hood) * DEGREE, 1e-4);
  for (const [index, { distance, miss, suspect, flywheel }] of rows.entries()) {
    assert.deepEqual([distance, suspect], [shots[index].distance, false]);
    near([miss, flywheel / 1000], [0, shots[index].controls.rpm / 1000], 1e-4);
  }
  const table = tableOf(ROWS.toReversed());
  assert.deepEqual(h.fit_launcher({ ...FIT, table }).rows, h.fit_launcher(FIT).rows.toReversed());
});

test("a row that is 220 rpm out stands out alone, does not bend the fit, and is offered a value that scores", (t) => {
  let found = 0;
  for (const [index, { robot, rows, timed }] of TEAMS.entries()) {
    const [bad, error] = [1 + (index % 5), index % 2 ? 220 : -220];
    const fit = (all) => h.fit_launcher({ ...FIT, table: tableOf(all), timed });
    const [clean, spoiled] = [fit(rows), fit(rows.with(bad, { ...rows[bad], rpm: rows[bad].rpm + error }))];
    assert.ok(
      [...clean.rows, ...spoiled.rows.toSpliced(bad, 1)].every(({ suspect }) => !suspect),
      `${index}`,
    );
    const { suspect, miss, flywheel, distance } = spoiled.rows[bad];
    found += suspect;
    assert.equal(Math.sign(miss), Math.sign(error));
    assert.ok(flyBall(robot.range, robot.standing(distance, flywheel, rows[bad].hood)).scores, `${index}`);
    for (const [row, other] of spoiled.rows.entries())
      if (row !== bad && suspect) near(other.miss, clean.rows[row].miss, 0.12);
  }
  t.diagnostic(`found in ${found} of ${TEAMS.length}`);
  assert.ok(found >= 0.9 * TEAMS.length);
});

for (const [evidence, request] of Object.entries({
  "the hood's drawing": () => ({ hood: "hood", hood_pitch: DRAWING }),
  "an angle at each row": ({ rows }) => ({ pitch: rows.map(({ distance, hood }) => [distance, (90 - hood) * DEGREE]) }),
  "a near timed shot": ({ timed }) => ({ flywheel: "rpm", timed: [timed[0]] }),
  "a far timed shot and a hood": ({ timed }) => ({ ...NAMES, timed: [timed[1]] }),
  "two timed shots": ({ timed }) => ({ flywheel: "rpm", timed }),
  "two timed shots and a hood": ({ timed }) => ({ ...NAMES, timed }),
  "two timed shots and the drawing": ({ timed }) => ({ ...NAMES, timed, hood_pitch: DRAWING }),
}))
  test(`from ${evidence}, and told of no air, the stated error holds for nine rows in ten`, (t) => {
    const rows = TEAMS.flatMap((team) => {
      const { table, errors } = h.estimate_times({ ...HEIGHTS, table: tableOf(team.rows), ...request(team) });
      return team.rows.map(({ time }, row) => ({
        off: Math.abs(table.time_of_flight[row][1] - time),
        stated: errors[row][1],
      }));
    });
    const mean = (of) => rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
    const [holds, stated] = [mean((row) => row.off <= row.stated), mean((row) => row.stated)];
    t.diagnostic(
      `holds ${holds.toFixed(2)}; stated ${stated.toFixed(2)} s; RMS ${Math.sqrt(mean((row) => row.off ** 2)).toFixed(3)} s`,
    );
    assert.ok(holds >= 0.9 && stated < (evidence.startsWith("two") ? 0.12 : 0.35));
    assert.ok(rows.every((row) => row.stated >= 0.05));
  });

test("no row that scores is unreachable", () => {
  const rpm = [
    [2.03, 2346],
    [2.61, 2568],
    [3.19, 2785],
    [3.76, 2993],
    [4.34, 3201],
    [4.92, 3409],
    [5.5, 3620],
  ];
  const request = { table: { controls: { rpm } }, release_height: 0.56, goal_height: 1.72 };
  const { table, unreachable } = h.estimate_times({
    ...request,
    flywheel: "rpm",
    timed: [
      [2.03, 0.767],
      [5.5, 1.133],
    ],
  });
  assert.deepEqual(unreachable, []);
  near(table.time_of_flight[3][1], 1.005, 0.05);
  const tooFlat = h.estimate_times({ ...request, pitch: 25 * DEGREE });
  assert.deepEqual([tooFlat.unreachable, tooFlat.table.time_of_flight.length], [[], 7]);
  assert.match(tooFlat.notes[0], /cannot reach the goal from 2\.03 m/);
});

test("an estimate never replaces a measured time, and does replace an earlier estimate", () => {
  const time_of_flight = [
    [2, 0.777],
    [3.5, 1.234],
  ];
  for (const known of [{ pitch: 1.1 }, { flywheel: "rpm" }, { flywheel: "rpm", timed: TIMED }]) {
    const { table } = h.estimate_times({ ...HEIGHTS, table: { ...FIT.table, time_of_flight }, ...known });
    assert.deepEqual(
      table.time_of_flight.filter(([distance]) => distance === 2 || distance === 3.5),
      time_of_flight,
    );
  }
  const again = h.estimate_times({
    ...HEIGHTS,
    table: { ...FIT.table, time_of_flight, time_source: "estimated" },
    pitch: 1.1,
  });
  assert.deepEqual(again, h.estimate_times({ ...HEIGHTS, table: FIT.table, pitch: 1.1 }));
  const measured = { ...FIT.table, time_of_flight: curveOf(ROWS, "time") };
  assert.deepEqual(h.estimate_times({ ...HEIGHTS, table: measured, pitch: 1.1 }).table, measured);
});

test("a fit that cannot be made says why", () => {
  const logged = { table: undefined, shots: [] };
  for (const [more, field, message] of [
    [{ table: tableOf(ROWS.slice(0, 2)) }, "table", /3 or more/],
    [logged, "shots", /shots that scored, and `shots` has 0/],
    [{ ...logged, shots: [{ distance: 2, controls: { rpm: 1 } }] }, "hood", /lacks/],
    [{ table: tableOf(ROWS.map((row) => ({ ...row, hood: 30 }))) }, "hood", /never changes/],
    [{ hood: "rpm" }, "hood", /same control/],
    [{ flywheel: "rmp" }, "flywheel", /“rpm”, “hood”/],
    [{ goal_height: 72 }, "goal_height", /metres/],
    [{ goal_height: 9 }, "goal_height", /come down/],
    [{ timed: [[2, 33]] }, "timed", /seconds/],
    [
      {
        hood_pitch: [
          [10, 80],
          [40, 50],
        ],
      },
      "hood_pitch",
      /radians/,
    ],
    [{ release_height: undefined }, "release_height", /missing/],
    [
      { table: undefined, shots: Array(1001).fill({ distance: 2, controls: { rpm: 1, hood: 1 } }) },
      "shots",
      /limit is 1000/,
    ],
  ])
    assert.throws(() => h.fit_launcher({ ...FIT, ...more }), { field, message }, JSON.stringify(more).slice(0, 80));
  assert.match(h.fit_launcher({ ...FIT, timed: undefined }).notes[0], /do not settle the pitch/);
  for (const [header, mark] of [
    ["result", "miss"],
    ["scored", "0"],
    ["hit", "no"],
    ["missed", "TRUE"],
  ])
    assert.throws(
      () => h.read_table(`distance,rpm,${header}\n2,2500,${mark}\n3,2900,${mark}`),
      /every shot in this log is a miss/,
    );
});

const DESIGN = { ...RANGE, launcher: LAUNCHER, distances: [2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6], hood_limits: [10, 45] };

test("no hood scores better than the designed one, and the table is smooth", () => {
  const { table, chances } = h.design_table(DESIGN);
  const normal = normalsFrom(3);
  for (const row of [0, 4, 8]) {
    const distance = DESIGN.distances[row];
    const tried = ({ controls: { rpm, hood } }, at) => {
      const shot = {
        speed: (rpm[at][1] * 11) / 4000,
        pitch: (90 - hood[at][1]) * DEGREE,
        bearing: 0,
        from: [-distance, 0],
      };
      near(flyBall(RANGE, shot).landing, [0, 0], 1e-3);
      return shareScoring(RANGE, shot, SCATTER, normal, 1500);
    };
    const own = tried(table, row);
    near(chances[row][1], own, 0.025);
    for (const hood of [12, 20, 28, 32])
      assert.ok(
        tried(h.design_table({ ...DESIGN, distances: [distance], hood_limits: [hood, hood] }).table, 0) < own + 0.02,
      );
  }
  const hoods = table.controls.hood.map(([, hood]) => hood);
  assert.ok(
    hoods.slice(1).every((hood, before) => hood >= hoods[before] && hood < hoods[before] + 4),
    `${hoods}`,
  );
});

test("a design keeps to its limits, and leaves out what they put out of reach", () => {
  const { table, unreachable } = h.design_table({ ...DESIGN, hood_limits: [30, 25], flywheel_limits: [0, 2900] });
  assert.ok(
    table.controls.hood.every(([, hood]) => hood >= 25 && hood <= 30) &&
      table.controls.rpm.every(([, rpm]) => rpm <= 2900),
  );
  assert.deepEqual(unreachable, [5.5, 6]);
  const fixed = h.design_table({
    ...DESIGN,
    launcher: {
      flywheel: "rpm",
      speed: [
        [0, 0],
        [-4000, 11],
      ],
      pitch: 1.1,
    },
    hood_limits: undefined,
  });
  assert.ok(Object.keys(fixed.table.controls).length === 1 && fixed.table.controls.rpm.every(([, rpm]) => rpm < 0));
  for (const [more, field] of [
    [{ flywheel_limits: [0, 500] }, "distances"],
    [{ hood_limits: undefined }, "hood_limits"],
    [{ ball_radius: 0.6 }, "ball_radius"],
    [{ goal_radius: undefined }, "goal_radius"],
    [{ scatter: { speed: 1.5 } }, "scatter.speed"],
    [{ distances: Array(201).fill(2) }, "distances"],
  ])
    assert.throws(() => h.design_table({ ...DESIGN, ...more }), { field });
});

test("the designed linear drag takes out most of what the air adds to a miss on the move", () => {
  const { table, linear_drag } = h.design_table(DESIGN);
  const missesWith = (drag) =>
    [
      [2, 0],
      [0, 2],
      [-1.5, 0],
      [0, -2],
    ].reduce((sum, carried) => {
      const from = [-4, 0];
      const { controls, bearing } = h.iterate_shot({
        table,
        target: [0, 0],
        robot: from,
        robot_velocity: carried,
        linear_drag: drag,
      }).solution;
      const shot = { speed: (controls.rpm * 11) / 4000, pitch: (90 - controls.hood) * DEGREE, bearing, from, carried };
      return sum + Math.hypot(...flyBall(RANGE, shot).landing);
    }, 0);
  assert.ok(missesWith(linear_drag) < 0.4 * missesWith(0), `${missesWith(linear_drag)} against ${missesWith(0)}`);
  assert.equal(h.design_table({ ...DESIGN, quadratic_drag: 0 }).linear_drag, 0);
});
