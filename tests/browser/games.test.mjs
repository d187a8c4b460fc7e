// "Use it in your game": the lines that the cannon lab gives are run, and must fire the shot on show.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  downloaded,
  enter,
  harness,
  openPanel,
  press,
  resultOf,
  settled,
  summaryOf,
} from "../support/browser.mjs";
import { DT, ENGINES, pathOf } from "../support/engines.mjs";
import { gameFile, missAt, runCsharp, runGodot, withGodot } from "../support/games.mjs";
import h, { near } from "../support/solver.mjs";

const { show } = await harness();

/** Chooses a game, and gives its lines with the shot that is on show. */
async function linesFor(lab, game, index = 0) {
  await lab.getByLabel("Made with").selectOption(game);
  await settled(lab);
  return { code: await lab.locator(".game pre").textContent(), shot: (await resultOf(lab)).shots[index] };
}

test("the lines for each engine on npm hit in that engine", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon from="2, 1" to="40, 6" shooter-velocity="1, 2" barrel="1"></hangtime-cannon>',
  );
  for (const game of ["planck", "box2d3", "rapier", "cannon_es", "jolt", "matter", "phaser"]) {
    const { code, shot } = await linesFor(lab, game);
    const { gravity, engine: settings } = await lab.evaluate(({ gravity, engine }) => ({ gravity, engine }));
    const engine = ENGINES[settings.name](typeof gravity === "number" ? [0, -gravity] : gravity);
    const names = { ...engine.names, aim: h.aim };
    new Function(...Object.keys(names), code.split("await init();")[1])(...Object.values(names));
    assert.ok(missAt(pathOf(engine, shot.time), DT, shot.time, shot.point) < 0.01, game);
  }
});

test("the lines for Godot hit in Godot, with the file that the lab gives", withGodot, async (t) => {
  const setups = [
    ["godot_3d", 3, 'to="30, 4, -9" target-velocity="0, 0, 3" speed="28" shot="2"', 1],
    ["godot_3d", 3, 'to="30, 4" lateral-speed="20" apex="9"', 0],
    ["godot_3d", 3, 'to="30, 4" speed="25" barrel="2" target-acceleration="1, 0" shot="2"', 1],
    [
      "godot_3d",
      3,
      `speed="25" target-path='[{"time": 0, "position": [30, 4]}, {"time": 1, "position": [25, 6]}, {"time": 4, "position": [35, 9]}]'`,
      0,
    ],
    // This lob is longer in the air than a turret allows by default.
    ["godot_3d", 3, 'to="30, 4" speed="70" barrel="1" shot="2"', 1],
    ["godot_2d", 2, "", 0],
  ];
  for (const [game, dimension, attributes, index] of setups) {
    const { page, lab } = await show(t, `<hangtime-cannon ${attributes}></hangtime-cannon>`);
    const { code, shot } = await linesFor(lab, game, index);
    const { bytes } = await downloaded(page, () => press(lab, "Download hangtime.gd"));
    const plan = JSON.stringify({ dimension, bodies: [{}], steps: 60 * shot.time + 3 });
    const { paths } = runGodot(t, "range.gd", { "hangtime.gd": bytes, "gunner.gd": code, "questions.json": plan });
    assert.ok(missAt(paths[0], DT, shot.time, shot.point) < (dimension === 2 ? 0.1 : 0.01), code);
  }
});

const CSHARP = [
  ["", "System.Numerics", { dotnet: "Shell" }, "Velocity"],
  [
    "UNITY_5_3_OR_NEWER;UNITY_6000_0_OR_NEWER",
    "UnityEngine",
    { unity_3d: "Rigidbody", unity_2d: "Rigidbody2D" },
    "linearVelocity",
  ],
  ["GODOT", "Godot", { godot_3d_csharp: "RigidBody3D", godot_2d_csharp: "RigidBody2D" }, "LinearVelocity"],
];
const FIXES = ['apex="12"', 'speed="30" barrel="1" target-acceleration="0, 1" pitch-limits="0, 80"'];
for (const [symbols, library, bodies, velocity, fixed] of CSHARP.flatMap((each) =>
  FIXES.map((fix) => [...each, fix]),
)) {
  test(`the C# lines give the shot on show, compiled with ${library}, for ${fixed}`, async (t) => {
    const { lab } = await show(
      t,
      `<hangtime-cannon to="30, 4" target-velocity="2, 0" linear-drag="0.1" ${fixed}></hangtime-cannon>`,
    );
    const [x, y] = library === "UnityEngine" ? "xy" : "XY";
    const [blocks, expected] = [[], []];
    for (const [game, body] of Object.entries(bodies)) {
      const { code, shot } = await linesFor(lab, game);
      blocks.push(
        `{ var shell = new ${body}();\n${code}fired.Add(new[] { shell.${velocity}.${x}, shell.${velocity}.${y} }); }`,
      );
      expected.push(shot);
    }
    const program = `using ${library};
      var fired = new System.Collections.Generic.List<float[]>();
      ${blocks.join("\n")}
      System.Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(fired));
      ${symbols ? "" : "sealed class Shell { public Vector3 Position, Velocity; }"}`;
    const fired = runCsharp(t, { "Program.cs": program, "StandIns.cs": gameFile("StandIns.cs") }, symbols);
    for (const [index, shot] of expected.entries()) near(fired[index], shot.velocity, 1e-4 * shot.speed);
  });
}

test("an engine brings its units and axes, and going back restores the set-up", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon to="41, 3"></hangtime-cannon>');
  await linesFor(lab, "unity_3d");
  const before = await attributesOf(lab);
  assert.deepEqual([before.to, before.gravity], ["41, 3", "9.81"]);
  await linesFor(lab, "matter");
  await lab.getByLabel("Speed (px/s)").waitFor();
  assert.match(
    (await linesFor(lab, "minecraft_thrown")).code,
    /^summon minecraft:snowball 0.000 65.000 0.000 \{Motion:\[1\.\d+d,/,
  );
  await linesFor(lab, "unity_3d");
  assert.deepEqual(await attributesOf(lab), before);
});

test("a turret is set up by its fields", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon to="1000, 0" target-velocity="0, 30" gravity="0" speed="50"></hangtime-cannon>',
  );
  await openPanel(lab, "Turret");
  await press(lab, "Add thrust");
  await enter(lab.getByRole("textbox", { name: "Thrust" }), "40");
  await enter(lab.getByRole("textbox", { name: "Burn time" }), "5000 ms");
  assert.equal(await summaryOf(lab), "One shot hits: 10.3°.");
  await enter(lab.getByLabel("Pitch limits"), "20, 60");
  assert.match(await summaryOf(lab), /^Every hit is outside the pitch limits/);
  await press(lab, "Remove thrust");
  assert.equal((await attributesOf(lab)).thrust, undefined);
});

test("a lateral speed and an apex stand together, until something else is fixed", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon to="40, 0"></hangtime-cannon>');
  await lab.getByLabel("What is fixed").selectOption("lateral_speed");
  await enter(lab.locator("#apex"), "10");
  await enter(lab.locator("#lateral_speed"), "20");
  near((await resultOf(lab)).shots[0].gravity, 20, 1e-9);
  await lab.getByLabel("What is fixed").selectOption("apex");
  assert.deepEqual(await attributesOf(lab), { to: "40, 0", apex: "10" });
});

test("the code is never a constant in place of a call, and follows a shot by hand", async (t) => {
  const codeOf = async (attributes, game) => {
    const { lab } = await show(t, `<hangtime-cannon ${attributes}></hangtime-cannon>`);
    if (game) await linesFor(lab, game);
    return { lab, code: await lab.locator(".game pre").textContent() };
  };
  assert.match(
    (await codeOf('to="30, 4" muzzle-offset="0.4"', "godot_3d")).code,
    /^hangtime.gd cannot make this shot with/,
  );
  assert.match((await codeOf('mode="try" power="33"')).code, /speed: 33,/);
  const { lab } = await codeOf("", "godot_2d");
  await press(lab, "Launch");
  await settled(lab);
  assert.match(await summaryOf(lab), /lands/);
  assert.match(await lab.locator(".game pre").textContent(), /shell\.linear_velocity = Vector2/);
});
