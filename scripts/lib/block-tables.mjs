// Boils minecraft-data down to a table of blocks for each edition. `minecraft/registry.rs` reads them, and gives the format.

import { readFileSync } from "node:fs";

const DATA = new URL("../../tests/node_modules/minecraft-data/minecraft-data/data/", import.meta.url);
const TABLES = new URL("../../crates/hangtime-formats/src/minecraft/tables/", import.meta.url);
const OLDEST = { pc: "1.16.2", bedrock: "1.20.0" };
const SIDES = ["east", "north", "south", "west"];

/**
 * @typedef {{name: string, states: Record<string, string>}} State
 * @typedef {{name: string, type: string, num_values: number, values?: string[]}} Property
 * @typedef {{name: string, states: Property[], defaultState: number, minStateId: number}} JavaBlock
 * @typedef {{name: string, version: number, states: Record<string, {type: string, value: unknown}>}} BedrockState
 * @typedef {{version: string, stamp: number | string, rows: Map<string, string>}} Release
 * @typedef {Record<string, string>} Folders
 */

/** @returns {any} */
const read = (/** @type {string} */ path) => JSON.parse(readFileSync(new URL(path, DATA), "utf8"));
const load = (/** @type {Folders} */ folders, /** @type {string} */ kind) => read(`${folders[kind]}/${kind}.json`);
const compare = new Intl.Collator("en", { numeric: true }).compare;

/** Each release that has data of this `kind` of its own, with the folders of all its data. */
function releasesWith(/** @type {"pc" | "bedrock"} */ edition, /** @type {string} */ kind) {
  /** @type {[string, Folders][]} */
  const all = Object.entries(read("dataPaths.json")[edition]);
  const releases = all.filter(([version]) => /^[\d.]+$/.test(version) && compare(version, OLDEST[edition]) >= 0);
  releases.sort(([a], [b]) => compare(a, b));
  return releases.filter(([, folders], index) => folders[kind] !== releases[index - 1]?.[1][kind]);
}

/** @returns {State} */
function parse(/** @type {string} */ text) {
  const [name = "", pairs = ""] = text.replace(/^minecraft:/, "").split(/[[\]]/);
  return { name, states: Object.fromEntries(pairs ? pairs.split(",").map((pair) => pair.split("=")) : []) };
}

function spell(/** @type {State} */ { name, states }) {
  const pairs = Object.entries(states).map((pair) => pair.join("="));
  return pairs.length > 0 ? `${name}[${pairs.sort().join(",")}]` : name;
}

/** The values of each property, with its default first. In a state's id, the last property counts fastest. */
function propertiesOf(/** @type {JavaBlock} */ { states, defaultState, minStateId }) {
  return states.map(({ name, values = ["true", "false"] }, index) => {
    const period = states.slice(index + 1).reduce((product, later) => product * later.num_values, 1);
    const usual = values[Math.floor((defaultState - minStateId) / period) % values.length] ?? "";
    return { name, values: [usual, ...values.filter((value) => value !== usual)] };
  });
}

/** The slab that is made of a block: `oak_slab` of `oak_planks`, and `stone_brick_slab` of `stone_bricks`. */
function slabOf(/** @type {string} */ name, /** @type {Set<string>} */ names) {
  const stems = [
    name,
    name.replace(/s$/, ""),
    name.replace(/_planks$/, ""),
    name.replace(/^(quartz|purpur)_block$/, "$1"),
  ];
  // Bamboo is a plant, and its slab is of planks.
  return name === "bamboo" ? undefined : stems.map((stem) => `${stem}_slab`).find((slab) => names.has(slab));
}

/** @returns {Release} */
function javaRelease(/** @type {[string, Folders]} */ [version, folders]) {
  /** @type {JavaBlock[]} */
  const blocks = load(folders, "blocks");
  const names = new Set(blocks.map((block) => block.name));
  const collisions = load(folders, "blockCollisionShapes");
  const isCube = (/** @type {string} */ name) =>
    [collisions.blocks[name]].flat().every((shape) => String(collisions.shapes[shape]) === "0,0,0,1,1,1");
  const row = (/** @type {JavaBlock} */ block) => {
    const properties = propertiesOf(block).map(({ name, values }) => `${name}=${values.join("|")}`);
    return [isCube(block.name) ? "cube" : "-", slabOf(block.name, names) ?? "-", ...properties].join(" ");
  };
  return { version, stamp: "", rows: new Map(blocks.map((block) => [block.name, row(block)])) };
}

/** The first state of each Bedrock block, by its name. */
function firstStates(/** @type {BedrockState[]} */ all) {
  /** @type {Map<string, Record<string, string>>} */
  const firsts = new Map();
  for (const { name, states } of all.toReversed()) {
    const pairs = Object.entries(states).map(([key, { type, value }]) => [
      key,
      String(type === "byte" ? Boolean(value) : value),
    ]);
    firsts.set(name, Object.fromEntries(pairs));
  }
  return firsts;
}

/** A Java block's default state in Bedrock's terms, and then what each other value of a property changes. */
function translation(/** @type {[State, State][]} */ pairs, /** @type {Record<string, string>} */ defaults) {
  const changesOf = (/** @type {State} */ java) =>
    Object.entries(java.states).filter(([key, value]) => value !== defaults[key]);
  const [, base] = pairs.find(([java]) => changesOf(java).length === 0) ?? /** @type {[State, State]} */ (pairs[0]);
  const rules = pairs.flatMap(([java, bedrock]) => {
    const [change, ...others] = changesOf(java);
    if (!change || others.length > 0 || spell(bedrock) === spell(base)) return [];
    const changed = Object.entries(bedrock.states).filter(([key, value]) => value !== base.states[key]);
    const effect = bedrock.name === base.name ? { name: "", states: Object.fromEntries(changed) } : bedrock;
    return `${change.join("=")}>${spell(effect)}`;
  });
  return [spell(base), ...rules].join(" ");
}

/** @returns {Release} */
function bedrockRelease(
  /** @type {[string, Folders]} */ [version, folders],
  /** @type {Map<string, Record<string, string>>} */ defaults,
) {
  /** @type {BedrockState[]} */
  const registry = load(folders, "blockStates");
  const firsts = firstStates(registry);
  /** @type {Map<string, [State, State][]>} */
  const pairsOf = new Map();
  for (const [javaText, bedrockText] of Object.entries(load(folders, "blocksJ2B"))) {
    const java = parse(javaText);
    const { name, states } = parse(String(bedrockText));
    const first = firsts.get(name);
    if (!first) continue;
    // The mapping may be older than the registry, which has since added states such as a fence's links.
    for (const side of SIDES) states[`minecraft:connection_${side}`] ??= java.states[side] ?? "false";
    const current = Object.entries(first).map(([key, value]) => [key, states[key] ?? value]);
    if (!pairsOf.has(java.name)) pairsOf.set(java.name, []);
    pairsOf.get(java.name)?.push([java, { name, states: Object.fromEntries(current) }]);
  }
  const rows = new Map([...firsts].map(([name, states]) => [name, spell({ name, states })]));
  for (const [name, pairs] of pairsOf) {
    const row = translation(pairs, { ...pairs[0]?.[0].states, ...defaults.get(name) });
    rows.set(name, row);
    // Bedrock's own name for the block may be given too.
    const [ownName = ""] = row.split(/[[ ]/);
    if (!pairsOf.has(ownName)) rows.set(ownName, row);
  }
  // A release's hotfixes count up from a multiple of ten.
  return { version: version.replace(/\d$/, "0"), stamp: registry[0]?.version ?? 0, rows };
}

function bedrockReleases() {
  const defaults = new Map();
  for (const [, folders] of releasesWith("pc", "blocks"))
    for (const block of load(folders, "blocks"))
      defaults.set(block.name, Object.fromEntries(propertiesOf(block).map(({ name, values }) => [name, values[0]])));
  // Until 1.21.60 blocks were renamed in every release, so only one with a mapping of its own is of use.
  const isUsable = (/** @type {[string, Folders]} */ [version, { blocksJ2B, blockStates }]) =>
    blocksJ2B === blockStates || compare(version, "1.21.60") > 0;
  return releasesWith("bedrock", "blockStates")
    .filter(isUsable)
    .map((release) => bedrockRelease(release, defaults));
}

/** A line for each release, and then one for each run of releases over which a block stays the same. */
function table(/** @type {Release[]} */ releases) {
  const lines = releases.map(({ version, stamp }) => `@ ${version} ${stamp}`.trim());
  for (const name of [...new Set(releases.flatMap(({ rows }) => [...rows.keys()]))].sort()) {
    releases.forEach(({ version, rows }, index) => {
      const row = rows.get(name);
      if (row === undefined || row === releases[index - 1]?.rows.get(name)) return;
      const end = releases.slice(index).find((later) => later.rows.get(name) !== row);
      lines.push(`${name} ${version} ${end?.version ?? "-"} ${row}`);
    });
  }
  return `# Made by scripts/blocks, from PrismarineJS's minecraft-data (MIT licence). Do not edit.\n${lines.join("\n")}\n`;
}

/** @returns {[path: URL, text: string][]} */
export function blockTables() {
  return [
    [new URL("java.txt", TABLES), table(releasesWith("pc", "blocks").map(javaRelease))],
    [new URL("bedrock.txt", TABLES), table(bedrockReleases())],
  ];
}
