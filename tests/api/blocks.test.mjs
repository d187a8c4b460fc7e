// Every block in a file is one that the game knows, by minecraft-data's registry.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NbtFile, Structure } from "deepslate";
import minecraftData from "minecraft-data";
import { blockTables } from "../../scripts/lib/block-tables.mjs";
import h, { scratch } from "../support/solver.mjs";

const LINE = { from: [0, 70, 0], to: [5, 72, 2], sag: 2, connect: "face" };
const BRIDGE = { from: [0, 70, 0], to: [31, 73, 17], sag: 5, bridge: { style: "suspension", light_every: 5 } };
const MIXES = [
  {},
  { deck: "stone_bricks", rail: "cobblestone_wall", cable: "oak_leaves", hanger: "iron_bars", tower: "basalt" },
  {
    deck: "quartz_block",
    rail: "glass_pane",
    cable: "end_stone_bricks",
    tower: "snow_block",
    light: "lantern[hanging=false]",
  },
];

const javaBlocks = (request) =>
  Structure.fromNbt(NbtFile.read(h.catenary_file({ format: "nbt", version: "1.21.11", ...request })).root)
    .getBlocks()
    .map(({ pos, state }) => ({
      pos,
      name: state.getName().toString().replace("minecraft:", ""),
      states: state.getProperties(),
    }));

const spell = (name, states) =>
  `${name} ${Object.entries(states)
    .map(([key, { type, value }]) => `${key}=${type}:${value}`)
    .sort()}`;
const TYPES = { 1: "byte", 3: "int", 8: "string" };

function bedrockPalette(request) {
  const { root } = NbtFile.read(h.catenary_file({ ...request, format: "mcstructure" }), { littleEndian: true });
  const palette = root.getCompound("structure").getCompound("palette").getCompound("default").getList("block_palette");
  return palette.map((entry) => {
    const states = entry
      .getCompound("states")
      .map((key, tag) => [key, { type: TYPES[tag.getId()], value: tag.toSimplifiedJson() }]);
    return spell(entry.getString("name").replace("minecraft:", ""), states);
  });
}

/** Whether a block is taken for a line. It is refused if it would not stay in the air. */
function stays(block, version = "1.21.11") {
  try {
    return Boolean(h.catenary_file({ ...LINE, block, format: "nbt", version }));
  } catch (error) {
    if (/would fall|does not stay/.test(error.message)) return false;
    throw error;
  }
}

/** Bridges in each mix, and a line of every fifth block that the registry has, if that stays. */
function requestsFor(version, names, javaVersion = version) {
  const lines = names
    .filter((name, index) => index % 5 === 0 && !name.endsWith("air") && stays(name, javaVersion))
    .map((block) => ({ ...LINE, block }));
  return [...MIXES.map((materials) => ({ ...BRIDGE, materials })), ...lines].map((request) => ({
    ...request,
    version,
  }));
}

test("the tables are the ones that scripts/blocks makes", () => {
  for (const [path, text] of blockTables()) assert.ok(readFileSync(path, "utf8") === text, `${path} is out of date`);
});

for (const version of ["1.16.5", "1.18.2", "1.20.4", "1.21.8", "1.21.11", "26.1"]) {
  test(`every state written for Java ${version} is whole, and is one that the game has`, () => {
    const { blocksByName } = minecraftData(version);
    for (const request of requestsFor(version, Object.keys(blocksByName))) {
      for (const { name, states } of javaBlocks(request)) {
        const known = blocksByName[name].states;
        assert.deepEqual(Object.keys(states).sort(), known.map((state) => state.name).sort());
        for (const { name: key, values = ["true", "false"] } of known)
          assert.ok(values.includes(states[key]), `${name} ${key}`);
      }
    }
  });
}

for (const version of ["1.20.71", "1.21.80", "1.21.111", "1.26.30", "1.26.51"]) {
  test(`every state written for Bedrock ${version} is one that the game has`, () => {
    const known = new Set(
      minecraftData(`bedrock_${version}`).blockStates.map(({ name, states }) => spell(name, states)),
    );
    for (const request of requestsFor(
      version,
      Object.keys(minecraftData("1.20.1").blocksByName).filter((name) => name !== "grass"),
      "1.20.1",
    ))
      for (const state of bedrockPalette(request)) assert.ok(known.has(state), state);
  });
}

test("Bedrock has its own names, and from 26.50 the links of a fence", () => {
  const paletteOf = (block, version) => bedrockPalette({ ...LINE, block, version }).join("\n");
  assert.match(paletteOf("red_nether_bricks", "1.21.111"), /^red_nether_brick $/);
  assert.match(paletteOf("brick_block", "1.21.111"), /^brick_block $/);
  assert.doesNotMatch(paletteOf("oak_fence", "26.40"), /connection/);
  assert.match(paletteOf("oak_fence", "26.50"), /connection_east=byte:1/);
});

test("a name that the version lacks is refused, but a mod's or a newer game's is not", () => {
  const refusals = [
    [{ ...LINE, block: "spruce_plank" }, "block", /Did you mean spruce_planks\?/],
    [
      { ...BRIDGE, materials: { rail: "cherry_fence" }, version: "1.18.2" },
      "materials.rail",
      /Java 1\.18\.2 does not have.* \w+_fence/,
    ],
    [{ ...BRIDGE, materials: { light: "lantern[hangs=true]" } }, "materials.light", /no state hangs.*hanging/],
    [{ ...BRIDGE, materials: { tower: "oak_log[axis=up]" } }, "materials.tower", /y, x, z/],
    [{ ...BRIDGE, materials: { deck: "glass" } }, "materials.deck", /slab/],
    [{ ...LINE, block: "stone[a=b]\nop me" }, "block", /block's id/],
    [{ ...BRIDGE, block: "stone" }, "block", /`bridge`/],
    [{ ...BRIDGE, deck_width: 2 }, "deck_width", /`bridge`/],
    [{ ...BRIDGE, sags: [1] }, "sags", /`sag`/],
    [{ ...BRIDGE, sag: undefined, sags: [1, 2] }, "sags", /each span/],
    [{ ...BRIDGE, to: [900_000, 70, 0] }, "to", /1,000,000/],
  ];
  for (const [request, field, message] of refusals) assert.throws(() => javaBlocks(request), { field, message });
  assert.deepEqual(javaBlocks({ ...LINE, block: "create:rope[top=true]" })[0].states, { top: "true" });
  assert.equal(javaBlocks({ ...LINE, block: "cloud_block", version: "27.1" })[0].name, "cloud_block");
});

test("what has an axis lies along the line, leaves stay, lanterns hang or stand, and what is typed wins", () => {
  const statesOf = (request, name) =>
    javaBlocks(request)
      .filter((block) => block.name === name)
      .map((block) => block.states);
  const level = { from: [0, 70, 0], to: [0, 70, 20], slack: 0 };
  const everyOne = (states, key) => [...new Set(states.map((state) => state[key]))];
  for (const block of ["crimson_stem", "hay_block", "quartz_pillar", "bamboo_block"])
    assert.deepEqual(everyOne(statesOf({ ...level, block }, block), "axis"), ["z"]);
  assert.deepEqual(everyOne(statesOf({ ...level, block: "oak_log[axis=y]" }, "oak_log"), "axis"), ["y"]);
  assert.deepEqual(everyOne(statesOf({ ...level, block: "oak_leaves" }, "oak_leaves"), "persistent"), ["true"]);
  assert.deepEqual(everyOne(statesOf({ ...level, light_every: 5 }, "lantern"), "hanging"), ["true"]);
  assert.deepEqual(everyOne(statesOf(BRIDGE, "lantern"), "hanging"), ["false"]);
});

test("nothing is written that would fall or pop off", () => {
  const lit = { ...LINE, light_every: 2 };
  const refusals = [
    [{ ...LINE, block: "sand" }, "block", /fall\. Use sandstone/],
    [{ ...LINE, block: "red_concrete_powder" }, "block", /Use red_concrete\./],
    [{ ...BRIDGE, materials: { tower: "gravel" } }, "materials.tower", /would fall/],
    [{ ...lit, materials: { light: "torch" } }, "materials.light", /Use lantern/],
    [{ ...lit, materials: { light: "wall_torch" } }, "materials.light", /lantern/],
    [{ ...lit, materials: { hanger: "oak_leaves" } }, "materials.light", /pop off oak_leaves/],
    [{ ...BRIDGE, materials: { rail: "chain" } }, "materials.light", /pop off iron_chain/],
    [{ ...BRIDGE, materials: { light: "lantern[hanging=true]" } }, "materials.light", /pop off/],
  ];
  for (const [request, field, message] of refusals) assert.throws(() => javaBlocks(request), { field, message });
  const loose =
    "anvil lantern vine rail white_carpet ladder poppy oak_door scaffolding water dragon_egg snow oak_sign flower_pot";
  assert.deepEqual(
    loose.split(" ").filter((block) => stays(block)),
    ["flower_pot"],
  );
  const firm = "glass oak_leaves oak_stairs oak_trapdoor end_rod cobweb soul_sand honey_block sea_lantern campfire";
  assert.deepEqual(
    firm.split(" ").filter((block) => !stays(block)),
    [],
  );
  assert.ok(javaBlocks({ ...BRIDGE, materials: { light: "torch" } }).some(({ name }) => name === "torch"));
  // A slack line passes under its own lights.
  const lanterns = javaBlocks({ from: [0, 70, 0], to: [6, 90, 0], length: 40, light_every: 1 }).filter(
    ({ name }) => name === "lantern",
  );
  assert.ok(lanterns.length > 0 && lanterns.every(({ states }) => states.hanging === "true"));
});

test("a Bedrock file is for the newest Bedrock, unless it is told otherwise", () => {
  const fence = { ...LINE, block: "oak_fence" };
  assert.deepEqual(bedrockPalette(fence), bedrockPalette({ ...fence, version: "26.60" }));
  assert.match(bedrockPalette(fence).join(), /connection_east/);
});

test("a bridge's fences are linked from tower to tower", () => {
  const blocks = javaBlocks({ ...BRIDGE, sag: 3, bridge: { style: "rope" } });
  const at = new Map(blocks.map((block) => [String(block.pos), block]));
  const sides = { east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] };
  for (const {
    pos: [x, y, z],
    states,
  } of blocks.filter(({ name }) => name === "spruce_fence")) {
    for (const [side, [east, south]] of Object.entries(sides)) {
      const next = at.get(String([x + east, y, z + south]));
      assert.equal(states[side], String(/fence|log/.test(next?.name) || next?.states.type === "double"));
    }
  }
});

test("a Bedrock pack holds the structure, under ids of its own", (t) => {
  const open = (request) => {
    const folder = scratch(t);
    writeFileSync(
      join(folder, "pack"),
      h.catenary_file({ ...request, format: "mcpack", version: "26.50", name: "span" }),
    );
    execFileSync("python3", ["-m", "zipfile", "--extract", join(folder, "pack"), folder]);
    assert.equal(String(readFileSync(join(folder, "pack_icon.png")).subarray(1, 4)), "PNG");
    const structure = readFileSync(join(folder, "structures/span.mcstructure"));
    assert.ok(structure.equals(h.catenary_file({ ...request, format: "mcstructure", version: "26.50" })));
    const { header, modules } = JSON.parse(readFileSync(join(folder, "manifest.json")));
    return [header.uuid, modules[0].uuid];
  };
  const ids = [...open(LINE), ...open(BRIDGE)];
  assert.equal(new Set(ids.filter((id) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id))).size, 4);
});
