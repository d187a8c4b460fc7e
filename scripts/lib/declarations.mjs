// The types of what the build generates. The type checker needs only these, so `scripts/test lint` builds no site.

import { mkdirSync, writeFileSync } from "node:fs";

export const GENERATED = "www/generated";
/** Each wasm module's crate, and what the names of its generated files start with. */
export const MODULES = { "hangtime-wasm": "", "hangtime-wasm-formats": "formats-" };

/** The type of each other module's default export. */
const OTHERS = {
  packed: "string",
  "formats-packed": "string",
  worker: "string",
  "robot-worker": "string",
  worksheet: "string",
  languages: "string[]",
  catalogue: 'import("./types.js").Catalogue',
  shared: "Record<string, unknown>",
  tools: '(shared: (name: string) => unknown) => typeof import("../src/elements/tools.js")',
};

/** `declarationsOf` gives what wasm-bindgen declared for a crate. */
export function writeDeclarations(/** @type {(crate: string) => string} */ declarationsOf) {
  mkdirSync(GENERATED, { recursive: true });
  const isPlain = (/** @type {string} */ block) => /^export (interface|type) (?!Init|SyncInit)/m.test(block);
  const blocks = Object.entries(MODULES).flatMap(([crate, prefix]) => {
    const declarations = declarationsOf(crate);
    writeFileSync(`${GENERATED}/${prefix}glue.d.ts`, declarations);
    return declarations.split(/(?<=^\}|^export .*[;}])\n/m).filter(isPlain);
  });
  // The plain types go in a file of their own, so that the package's need nothing from the DOM.
  const distinct = new Set(blocks.map((block) => block.slice(block.search(/^(\/\*\*|export)/m))));
  writeFileSync(`${GENERATED}/types.d.ts`, `${[...distinct].join("\n\n")}\n`);
  for (const [name, type] of Object.entries(OTHERS))
    writeFileSync(`${GENERATED}/${name}.d.ts`, `declare const value: ${type};\nexport default value;\n`);
}
