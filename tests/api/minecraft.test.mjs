// Reads each file back with somebody else's reader, block for block.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { NbtFile, Structure } from "deepslate";
import minecraftData from "minecraft-data";
import { Schematic } from "prismarine-schematic";
import h, { scratch } from "../support/solver.mjs";

const FROM = [-7, 70, 2005];
const BUILD = { from: FROM, to: [-24, 75, 2014], sag: 9 };
const shift = (position, by, sign = 1) => position.map((value, axis) => value + sign * by[axis]);

function inPython(t, format, bytes) {
  const path = join(scratch(t), "file");
  writeFileSync(path, bytes);
  return JSON.parse(
    execFileSync("python3", [fileURLToPath(new URL("read_minecraft.py", import.meta.url)), format, path]),
  );
}

/** Each gives [world position, name, states] for every block. `corner` is for the format that stores no position. */
const READERS = {
  async schem(_, bytes) {
    // This reader checks each name and state against the real game's list for the file's version.
    const [schematic, blocks] = [await Schematic.read(Buffer.from(bytes)), []];
    // It takes an offset whose x is 0 for no offset at all.
    const metadata = NbtFile.read(bytes).root.getCompound("Metadata");
    schematic.offset.set(...["X", "Y", "Z"].map((axis) => metadata.getNumber(`WEOffset${axis}`)));
    await schematic.forEach((block, at) => {
      if (block.name !== "air")
        blocks.push([shift(at.toArray(), FROM), `minecraft:${block.name}`, block.getProperties()]);
    });
    return blocks;
  },
  litematic: (t, bytes) => inPython(t, "litematic", bytes).map(([at, ...rest]) => [shift(at, FROM), ...rest]),
  nbt: (_, bytes, corner) =>
    Structure.fromNbt(NbtFile.read(bytes).root)
      .getBlocks()
      .map(({ pos, state }) => [shift(pos, corner), state.getName().toString(), state.getProperties()]),
  mcfunction: (_, bytes) =>
    [...String(Buffer.from(bytes)).matchAll(/^setblock (\S+) (\S+) (\S+) ([\w:]+)\[(.*)\]$/gm)].map(
      ([, x, y, z, name, states]) => [
        [x, y, z].map(Number),
        name,
        Object.fromEntries(states.split(",").map((pair) => pair.split("="))),
      ],
    ),
  mcstructure(t, bytes) {
    const origin = NbtFile.read(bytes, { littleEndian: true })
      .root.getList("structure_world_origin")
      .map((tag) => tag.getAsNumber());
    return inPython(t, "mcstructure", bytes).map(([at, ...rest]) => [shift(at, origin), ...rest]);
  },
};

const spell = ([at, name, states]) =>
  `${at} ${name} ${Object.entries(states)
    .filter(([key]) => key !== "waterlogged")
    .map((pair) => pair.join("="))
    .sort()}`;

/** Checks a file against `catenary_blocks`. `expect` gives a block's name and states. */
async function assertReadsBack(t, { format, version, block, ...build }, expect) {
  const { blocks, axes, fills } = h.catenary_blocks(build);
  const positions = Array.from(axes, (_, index) => [...blocks.slice(3 * index, 3 * index + 3)]);
  const corner = [0, 1, 2].map((axis) => Math.min(...positions.map((at) => at[axis])));
  const filled = new Set(positions.map(String));
  const expected = positions.map((at, index) => [
    at,
    ...expect({ axis: "xyz"[axes[index]], fill: fills[index], has: (...by) => filled.has(String(shift(at, by))) }),
  ]);
  const found = await READERS[format](t, h.catenary_file({ ...build, format, version, block }), corner);
  assert.deepEqual(found.map(spell).sort(), expected.map(spell).sort());
  return expected;
}

for (const format of ["schem", "litematic", "nbt", "mcfunction"]) {
  for (const [version, name] of [
    ["1.16.5", "chain"],
    ["1.21.8", "chain"],
    ["1.21.9", "iron_chain"],
  ]) {
    test(`a ${format} for ${version} holds ${name}s along the curve`, async (t) => {
      const blocks = await assertReadsBack(t, { ...BUILD, format, version }, ({ axis }) => [
        `minecraft:${name}`,
        { axis },
      ]);
      assert.deepEqual(new Set(blocks.map(([, , { axis }]) => axis)), new Set(["x", "y"]));
    });
  }

  test(`a ${format} joins fences and walls, and halves slabs`, async (t) => {
    const request = { ...BUILD, format, version: "1.21.1", connect: "face", deck_width: 2 };
    const sides = (link) => ({ east: link(1, 0), west: link(-1, 0), south: link(0, 1), north: link(0, -1) });
    const fences = await assertReadsBack(t, { ...request, block: "oak_fence" }, ({ has }) => [
      "minecraft:oak_fence",
      sides((x, z) => has(x, 0, z)),
    ]);
    assert.ok(
      new Set(fences.map(([, , states]) => JSON.stringify(states))).size > 4,
      "enough states that packed indices straddle longs",
    );
    await assertReadsBack(t, { ...request, block: "cobblestone_wall" }, ({ has }) => {
      const isStraight =
        has(1, 0, 0) === has(-1, 0, 0) && has(0, 0, 1) === has(0, 0, -1) && (has(1, 0, 0) || has(0, 0, 1));
      return [
        "minecraft:cobblestone_wall",
        {
          ...sides((x, z) => (!has(x, 0, z) ? "none" : has(0, 1, 0) && has(x, 1, z) ? "tall" : "low")),
          up: !isStraight || has(0, 1, 0),
        },
      ];
    });
    await assertReadsBack(t, { ...request, slabs: true }, ({ fill }) => [
      "minecraft:oak_slab",
      { type: ["double", "bottom", "top"][fill] },
    ]);
  });
}

for (const [version, name] of [
  ["1.21.80", "chain"],
  ["1.21.111", "iron_chain"],
]) {
  test(`a Bedrock structure for ${version} holds ${name}s along the curve`, async (t) => {
    await assertReadsBack(t, { ...BUILD, format: "mcstructure", version }, ({ axis }) => [
      `minecraft:${name}`,
      { pillar_axis: axis },
    ]);
  });
}

test("a schematic's Offset is its corner in the world, and its DataVersion is never newer than the game's", () => {
  const releases = minecraftData.versions.pc.filter(
    ({ minecraftVersion, dataVersion }) => /^[\d.]+$/.test(minecraftVersion) && dataVersion >= 2578,
  );
  assert.ok(releases.length > 30);
  for (const { minecraftVersion: version, dataVersion } of releases) {
    const { root } = NbtFile.read(
      h.catenary_file({ from: FROM, to: shift(FROM, [-4, 0, 0]), slack: 0, format: "schem", version }),
    );
    assert.deepEqual(
      root.getIntArray("Offset").map((tag) => tag.getAsNumber()),
      shift(FROM, [-4, 0, 0]),
    );
    assert.ok(
      root.getNumber("DataVersion") <= dataVersion && dataVersion - root.getNumber("DataVersion") < 250,
      version,
    );
  }
});

test("a data pack has the folder and format of its version", (t) => {
  for (const [version, folder, format] of [
    ["1.20.4", "functions", { pack_format: 26 }],
    ["1.21.1", "function", { pack_format: 48 }],
    ["1.21.9", "function", { min_format: 88, max_format: 999 }],
  ]) {
    const files = inPython(t, "datapack", h.catenary_file({ ...BUILD, format: "datapack", version, name: "build" }));
    assert.deepEqual(JSON.parse(files["pack.mcmeta"]).pack, { description: "Run /function hangtime:build", ...format });
    assert.equal(
      files[`data/hangtime/${folder}/build.mcfunction`],
      String(Buffer.from(h.catenary_file({ ...BUILD, format: "mcfunction", version }))),
    );
  }
  assert.throws(
    () => h.catenary_file({ from: [0, 0, 0], to: [70_000, 0, 0], slack: 0, format: "datapack", version: "1.21" }),
    { code: "limit" },
  );
});

test("Amulet finds the same bridge in a Java schematic and in a Bedrock structure", (t) => {
  const bridge = { from: FROM, to: shift(FROM, [9, 1, 4]), sag: 1, bridge: { style: "suspension", light_every: 4 } };
  const paths = [
    ["schem", "1.21.1"],
    ["mcstructure", "1.21.0"],
  ].map(([format, version]) => {
    const path = join(scratch(t), `bridge.${format}`);
    writeFileSync(path, h.catenary_file({ ...bridge, format, version }));
    return path;
  });
  const reader = fileURLToPath(new URL("read_by_amulet.py", import.meta.url));
  const printed = String(execFileSync(process.env.AMULET_PYTHON, [reader, ...paths])).trim();

  const { blocks, axes, fills, parts, part_names } = h.catenary_blocks(bridge);
  const usual = {
    deck: "spruce_slab",
    rail: "spruce_fence",
    cable: "dark_oak_fence",
    hanger: "chain",
    tower: "spruce_log",
    light: "lantern",
  };
  const expected = Array.from(parts, (part, index) => {
    const states = { deck: ["double", "bottom", "top"][fills[index]], light: "false" };
    const axis = ["hanger", "tower"].includes(part_names[part]) ? "xyz"[axes[index]] : undefined;
    return `${blocks.slice(3 * index, 3 * index + 3)} minecraft:${usual[part_names[part]]} ${states[part_names[part]] ?? axis}`;
  });
  for (const found of JSON.parse(printed.split("\n").at(-1))) {
    const spelt = found.map(([at, name, { type, axis, hanging }]) => `${at} ${name} ${type ?? axis ?? hanging}`);
    assert.deepEqual(spelt.sort(), expected.sort());
  }
});

test("each build has a name of its own, unless it is given one", (t) => {
  const functionOf = (more) =>
    Object.keys(inPython(t, "datapack", h.catenary_file({ ...BUILD, format: "datapack", ...more })))[1];
  const names = [{}, { sag: 8 }, { block: "oak_log" }, { to: [-24, 75, 2015] }].map(functionOf);
  assert.equal(new Set(names).size, names.length);
  assert.equal(functionOf({}), names[0]);
  assert.equal(functionOf({ name: " North Bridge-2" }), "data/hangtime/function/north_bridge_2.mcfunction");
  for (const name of ["", "../x", "a\nop me", "мост", "a".repeat(65)])
    assert.throws(() => functionOf({ name }), { field: "name" });
});

test("stairs rise towards the higher end, in every format", async (t) => {
  const bedrockDirections = { east: 0, west: 1, south: 2, north: 3 };
  for (const [facing, reach] of Object.entries({
    north: [0, 6, -6],
    east: [6, 6, 0],
    south: [0, 6, 6],
    west: [-6, 6, 0],
  })) {
    const build = { from: FROM, to: shift(FROM, reach), sag: 0, bridge: { style: "rope", width: 1 } };
    const { blocks } = h.catenary_blocks(build);
    const corner = [0, 1, 2].map((axis) => Math.min(...blocks.filter((_, index) => index % 3 === axis)));
    const flight = [1, 2, 3, 4, 5, 6].map((step) => shift(shift(FROM, [0, -1, 0]), reach, step / 6).map(Math.round));
    for (const [format, read] of Object.entries(READERS)) {
      const isBedrock = format === "mcstructure";
      const found = await read(
        t,
        h.catenary_file({ ...build, format, version: isBedrock ? "1.21.0" : "1.21.1" }),
        corner,
      );
      const states = isBedrock
        ? { upside_down_bit: 0, weirdo_direction: bedrockDirections[facing] }
        : { facing, half: "bottom", shape: "straight" };
      assert.deepEqual(
        found
          .filter(([, name]) => name.endsWith("stairs"))
          .map(spell)
          .sort(),
        flight.map((at) => spell([at, "minecraft:spruce_stairs", states])).sort(),
        format,
      );
    }
  }
});

test("stairs that turn a corner are shaped as the game would shape them", async (t) => {
  const steps = { north: [0, 0, -1], east: [1, 0, 0], south: [0, 0, 1], west: [-1, 0, 0] };
  const leftOf = { north: "west", west: "south", south: "east", east: "north" };
  const seen = new Set();
  for (const reach of [
    [12, 13, 9],
    [12, 13, -9],
    [9, -13, 12],
    [11, 14, 11],
  ]) {
    const build = {
      from: FROM,
      to: shift(FROM, reach),
      sag: 0,
      bridge: { style: "rope", width: 5 },
      format: "mcfunction",
    };
    const stairs = READERS.mcfunction(t, h.catenary_file(build)).filter(([, name]) => name.endsWith("stairs"));
    const facingAt = (place) => stairs.find(([at]) => String(at) === String(place))?.[2].facing;
    for (const [at, , { facing, shape }] of stairs) {
      const behind = facingAt(shift(at, steps[facing]));
      const turns = [leftOf[facing], leftOf[leftOf[leftOf[facing]]]].indexOf(behind);
      const isCorner = turns >= 0 && facingAt(shift(at, steps[behind], -1)) !== facing;
      assert.equal(shape, isCorner ? ["outer_left", "outer_right"][turns] : "straight");
      assert.equal(facingAt(shift(at, steps[facing], -1)), undefined);
      seen.add(shape);
    }
  }
  assert.ok(seen.size > 1);
});

test("every slab that a deck can be has stairs", () => {
  const slabs = minecraftData("1.21.1").blocksArray.filter(({ name }) => name.endsWith("_slab"));
  for (const { name: deck } of slabs) {
    const build = { from: [0, 0, 0], to: [3, 3, 0], sag: 0, bridge: {}, materials: { deck }, version: "1.21.1" };
    assert.match(
      String(Buffer.from(h.catenary_file({ ...build, format: "mcfunction" }))),
      /_stairs\[facing=east/,
      deck,
    );
  }
});

test("the order of a suspension bridge starts under the first end, and has each block once", () => {
  const { blocks, order } = h.catenary_blocks({
    from: [120, 71, -341],
    to: [160, 79, -311],
    sag: 7,
    bridge: { style: "suspension" },
  });
  assert.deepEqual([...blocks.slice(3 * order[0], 3 * order[0] + 3)], [120, 70, -341]);
  assert.equal(new Set(order).size, blocks.length / 3);
});
