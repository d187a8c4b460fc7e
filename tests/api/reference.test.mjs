import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { plainLoop, standardScene } from "../../bench/plain-loop.mjs";
import h, { cases, distance, near, randomFrom } from "../support/solver.mjs";

const isShot = (shot, { time, velocity }, tolerance) =>
  Math.abs(shot.time / time - 1) <= tolerance && distance(shot.velocity, velocity) <= tolerance * shot.speed;

test("every shot in a vacuum", () => {
  for (const { name, request, shots } of cases("aim")) {
    const result = h.aim(request);
    assert.equal(result.shots.length, shots.length, name);
    assert.ok(
      result.shots.every((shot, index) => isShot(shot, shots[index], 1e-9)),
      name,
    );
    assert.equal(result.reason === undefined, shots.length > 0, name);
  }
});

test("shots planted in air and in engines", () => {
  for (const { name, request, includes } of cases("aim-planted"))
    assert.ok(
      h.aim(request).shots.some((shot) => isShot(shot, includes, 1e-5)),
      name,
    );
});

test("shots planted under gravity that varies", () => {
  for (const { name, request, includes } of cases("aim-gravity"))
    assert.ok(
      h.aim(request).shots.some((shot) => isShot(shot, includes, 1e-8)),
      name,
    );
});

test("shots on the move", () => {
  for (const { name, request, steps, converged, solution } of cases("shot")) {
    const result = h.iterate_shot(request);
    assert.deepEqual(
      [result.converged, result.steps.length, result.solution?.range, result.solution?.times.length],
      [converged, steps.length, solution?.range, solution?.times.length],
      name,
    );
    for (const [index, step] of steps.entries())
      for (const key in step) near(result.steps[index][key], step[key], 1e-9, name);
    if (!solution) continue;
    for (const key of ["time_of_flight", "times", "distance", "bearing"])
      near(result.solution[key], solution[key], 1e-9, name);
    for (const key in solution.controls) near(result.solution.controls[key], solution.controls[key], 1e-9, name);
    near(result.solution.stability, solution.stability, 1e-5, name);
  }
});

test("chains", () => {
  for (const { name, request, shape, a, lowest_height, points } of cases("chain")) {
    const result = h.catenary_points(request);
    assert.deepEqual([result.shape, result.a === null], [shape, a === null], name);
    if (a) near(result.a, a, 1e-6 * a, name);
    near(result.lowest[1], lowest_height, 1e-9 * request.length, name);
    for (const [index, value] of points.entries()) near(result.points[index], value, 1e-9 * request.length, name);
    assert.deepEqual([...result.points.slice(-request.to.length)], request.to);
  }
});

test("every typed table reads as the clean one", () => {
  const folder = new URL("../cases/typed-tables/", import.meta.url);
  const expected = {
    time_of_flight: [
      [1.27, 0.82],
      [2.54, 0.95],
      [3.81, 1.1],
      [5.08, 1.34],
    ],
    controls: {
      rpm: [
        [1.27, 2100],
        [2.54, 2450],
        [3.81, 2900],
        [5.08, 3500],
      ],
    },
  };
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(new URL(name, folder));
    for (const input of [bytes, String(bytes), Uint8Array.from(bytes).buffer])
      assert.deepEqual(h.read_table(input).table, expected, name);
  }
});

test("the SIMD heatmap agrees with a plain loop in double precision, however it is tiled", () => {
  const scene = {
    ...standardScene,
    target: [3.1, -5.2],
    view: { min: [-3, -6], max: [6, 3] },
    width: 301,
    height: 280,
  };
  const [cells, plain] = [h.fractal_tile(scene), plainLoop(scene)];
  assert.equal(plain.filter((cell, index) => !Object.is(cell, cells[index])).length, 0);
  const tiles = Array.from({ length: 40 }, (_, index) =>
    Buffer.from(h.fractal_tile({ ...scene, row: 7 * index, rows: 7 }).buffer),
  );
  assert.ok(Buffer.concat(tiles).equals(Buffer.from(cells.buffer)));
});

test("a batch gives what single calls do", () => {
  const random = randomFrom(3);
  const [to, target_velocity] = [80, 5].map((size) => Float64Array.from({ length: 150 }, () => random(-size, size)));
  for (const physics of [{}, { engine: { name: "godot" } }, { quadratic_drag: 0.002 }]) {
    for (const [arc, place] of [
      ["low", 0],
      ["high", -1],
    ]) {
      const { velocities, times } = h.aim_batch({ dimension: 3, to, target_velocity, speed: 30, arc, ...physics });
      assert.ok(times.includes(0) && times.some((time) => time > 0));
      for (const [index, time] of times.entries()) {
        const part = (list) => list.slice(3 * index, 3 * index + 3);
        const shot = h
          .aim({ to: part(to), target_velocity: part(target_velocity), speed: 30, ...physics })
          .shots.at(place);
        near([time, ...part(velocities)], [shot?.time ?? 0, ...(shot?.velocity ?? [0, 0, 0])], 1e-12);
      }
    }
  }
});

test("vectors may be arrays, typed arrays or objects, and undefined is absent", () => {
  class Vector3 {
    get x() {
      return 100;
    }
    y = 10;
    z = 0;
  }
  const plain = h.aim({ to: [100, 10, 0], speed: 40 });
  for (const to of [new Vector3(), Float32Array.of(100, 10, 0)])
    assert.deepEqual(h.aim({ to, speed: 40, gravity: undefined, pitch: undefined }), plain);
});

test("worked problems in motion", () => {
  const [rock] = h.solve_motion({ displacement: 50, initial_velocity: 0, acceleration: 9.8 }).solutions;
  near([rock.time, rock.final_velocity], [3.194383, 31.30495], 5e-6);
  assert.deepEqual(
    h.solve_motion({ displacement: [250, 250, -550], acceleration: [0, 0, 0], time: 5 }).solutions[0].average_velocity,
    [50, 50, -110],
  );
});
