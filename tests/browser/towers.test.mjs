// The page for game programmers: its count of hits, and all that it hands out, run in Godot or compiled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, enter, harness, press, resultOf, settled, violations } from "../support/browser.mjs";
import { gameFile, runCsharp, runGodotProject, withGodot } from "../support/games.mjs";
import h, { near } from "../support/solver.mjs";

const { visit } = await harness();
const SWITCHES = ["Lead", "Drop", "The engine's rule", "Acceleration", "The delay"];

async function open(t) {
  const page = await visit(t, "/games.html", { reducedMotion: "reduce" });
  const lab = page.locator("hangtime-towers");
  await settled(lab);
  const save = async (name) => (await downloaded(page, () => press(lab, `Download ${name}`))).bytes;
  return { page, lab, save };
}

async function shareThatHit(lab) {
  await settled(lab);
  const { shots } = await resultOf(lab);
  return shots.filter(({ hits }) => hits).length / shots.length;
}

test("each thing that the towers allow for is worth hits, and changes the code", async (t) => {
  const { page, lab } = await open(t);
  const code = await lab.locator("pre").textContent();
  assert.equal(await shareThatHit(lab), 1);
  for (const name of SWITCHES) {
    await lab.getByLabel(name, { exact: true }).uncheck();
    const share = await shareThatHit(lab);
    t.diagnostic(`without ${name}: ${share.toFixed(2)}`);
    assert.ok(share < 0.9, name);
    assert.notEqual(await lab.locator("pre").textContent(), code);
    await lab.getByLabel(name, { exact: true }).check();
  }
  await enter(lab.locator("#turn_rate"), "0");
  await lab.getByText("The towers hold their fire").waitFor();
  await press(lab, "One shot");
  await page.waitForFunction(() => location.hash.includes("lab=cannon"));
  await page.reload();
  await press(page.locator("hangtime-cannon"), "Towers");
  assert.equal(await lab.locator("#turn_rate").inputValue(), "0");
  assert.deepEqual(await violations(page), []);
});

test("the demo opens in Godot's editor and plays, and its rigid bodies hit", withGodot, async (t) => {
  const { lab, save } = await open(t);
  const play = async (files) => {
    await settled(lab);
    const { shots, hits } = runGodotProject(t, await save("hangtime-demo.zip"), "demo.gd", files);
    t.diagnostic(`${hits} of ${shots}`);
    assert.ok(shots > 100);
    return hits / shots;
  };
  assert.ok((await play()) >= 0.95);

  // The page's own tower, in place of the addon's.
  const tower = async () => ({
    "tower.gd": (await lab.locator("pre").textContent())
      .replace("res://hangtime.gd", "res://addons/hangtime/hangtime.gd")
      .replace("var turret", "signal fired(shell: Node)\nvar turret")
      .concat("\t\tfired.emit(made)\n"),
    "tower.tscn": `[gd_scene format=3]
      [ext_resource type="Script" path="res://tower.gd" id="1"]
      [ext_resource type="PackedScene" path="res://shell.tscn" id="2"]
      [node name="Tower" type="Node3D"]
      script = ExtResource("1")
      shell = ExtResource("2")`,
  });
  assert.ok((await play(await tower())) >= 0.95);
  await lab.getByLabel("The delay", { exact: true }).uncheck();
  await settled(lab);
  assert.ok((await play(await tower())) < 0.5);
});

test("the addon's 2D turret lobs over a wall, and stops when its target is freed", withGodot, async (t) => {
  const { save } = await open(t);
  const { misses, later, readied } = runGodotProject(t, await save("hangtime-addon.zip"), "flat.gd");
  // A shell moves about 17 pixels in a step. The last is still in the air.
  assert.ok(misses.length >= 3 && Math.max(...misses.slice(0, -1)) < 12, `${misses}`);
  assert.deepEqual([later, readied], [0, misses.length]);
});

for (const version of ["", ";UNITY_6000_0_OR_NEWER"]) {
  test(`the Unity component fires the solver's shot, compiled with stand-ins${version}`, async (t) => {
    const { lab, save } = await open(t);
    await lab.getByRole("combobox", { name: "Engine" }).selectOption("unity_3d");
    if (version) await lab.getByLabel("The delay", { exact: true }).uncheck();
    await settled(lab);
    const program = `using UnityEngine;
      var body = new Rigidbody();
      var turret = new Hangtime.HangtimeTurret { shell = new GameObject { Body = body } };
      GameObject.Tagged = new[] { new GameObject { transform = { position = new Vector3(20, 2, 9) } } };
      var hidden = System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance;
      for (int step = 0; step < 50; step++) turret.GetType().GetMethod("FixedUpdate", hidden).Invoke(turret, null);
      var velocity = body.GetPointVelocity(default);
      System.Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(new[] { velocity.x, velocity.y, velocity.z }));
      #pragma warning disable CA1050, CA1051, CA1822
      public class Creep : MonoBehaviour { public Vector3 PositionAfter(float seconds) => default; }`;
    const files = {
      "Program.cs": program,
      "StandIns.cs": gameFile("StandIns.cs"),
      "HangtimeTurret.cs": await save("HangtimeTurret.cs"),
      "Tower.cs": `#pragma warning disable CA1050, CA1051\n${await lab.locator("pre").textContent()}`,
    };
    const [shot] = h.aim({ to: [20, 2, 9], speed: 20, barrel: 1, gravity: 9.81, engine: { name: "physx" } }).shots;
    near(runCsharp(t, files, `UNITY_5_3_OR_NEWER${version}`), shot.velocity, 1e-3);
  });
}
