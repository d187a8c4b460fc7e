// Finds every message that a student can read. Given a language's code, it brings that catalogue up to date.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LABS = ["motion", "triangle", "towers", "cannon", "shot", "chain"];
const MARKED = /\b(?:t|phrase)\(\s*("(?:[^"\\]|\\.)*")/g;
/** The solver's notes, which a lab's sentence passes on; and the units that a game's scene has in place of SI ones. */
const IN_RUST = {
  "crates/hangtime-wasm/src/api/notes.rs": /^const \w+: &str =\s*("[^"]*")/gm,
  "crates/hangtime-labs/src/catalogue/units.rs": /", \(("[^"]*")/g,
};

/** A symbol such as m/s² is the same in every language. */
const hasWord = (/** @type {string} */ text) => /[a-z]{4}/i.test(text);

function matches(/** @type {string} */ path, /** @type {RegExp} */ pattern) {
  return [...readFileSync(`${ROOT}/${path}`, "utf8").matchAll(pattern)].map(([, text]) => JSON.parse(text));
}

/** The labels, units and options of every lab's controls, and the names of its examples. It needs a build. */
async function ofControls() {
  const tables = LABS.map((lab) => `export { parameters as ${lab} } from "./${lab}/parameters.ts";`);
  const contents = `${tables.join("")} export { presentation } from "./parameter.ts"; export { PARTS } from "./cannon/parts.ts";
    export { SETUPS } from "./cannon/setups.ts"; export { EXAMPLES } from "./motion/examples.ts";`;
  const stdin = { contents, resolveDir: `${ROOT}/www/src/elements` };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", platform: "node", write: false });
  const { presentation, PARTS, SETUPS, EXAMPLES, ...labs } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const parameters = [...Object.values(labs), ...Object.values(PARTS)].flatMap((table) =>
    Object.keys(table).flatMap((name) => (table[name] === presentation[name] ? [] : table[name])),
  );
  return [
    ...parameters.flatMap(({ label, unit = "", options = {} }) => [
      label,
      ...[unit].filter(hasWord),
      ...Object.values(options),
    ]),
    ...[EXAMPLES, ...Object.values(SETUPS)].flatMap(Object.keys),
  ];
}

/** @returns {Promise<string[]>} each once, with those of one file together. */
export async function allMessages() {
  const sources = readdirSync(`${ROOT}/www/src`, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".ts"),
  );
  const marked = sources.sort().flatMap((path) => matches(`www/src/${path}`, MARKED));
  const fromRust = Object.entries(IN_RUST).flatMap(([path, pattern]) => matches(path, pattern).filter(hasWord));
  return [...new Set([...marked, ...(await ofControls()), ...fromRust])];
}

/** A message that has no translation yet gets an empty one, and shows in English. One that is no longer used goes. */
async function updateCatalogue(/** @type {string} */ code) {
  const path = `${ROOT}/www/languages/${code}.json`;
  const known = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const entries = (await allMessages()).map((message) => [message, known[message] ?? ""]);
  writeFileSync(path, `${JSON.stringify(Object.fromEntries(entries), undefined, 2)}\n`);
  console.log(`www/languages/${code}.json has ${entries.filter(([, text]) => !text).length} messages to translate.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const codes = process.argv.slice(2);
  if (codes.length === 0 || !codes.every((code) => /^[a-z]{2,3}$/.test(code)))
    throw new Error("Give a language's code, such as de.");
  for (const code of codes) await updateCatalogue(code);
}
