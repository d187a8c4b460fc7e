// Trunk's last step: folds the wasm and the TypeScript into scripts for the site, and into modules for the package.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build, transform } from "esbuild";

const staging = process.env.TRUNK_STAGING_DIR ?? "dist";
const generated = "www/generated";
/** The oldest browsers that the manual promises. */
const target = ["es2022", "chrome110", "firefox115", "safari16.4"];
/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: "css", minify: true, target })).code,
      loader: "text",
    })),
};
/**
 * A classic script cannot import a module from file://, so it gets the file formats by a script tag.
 * @type {import("esbuild").Plugin}
 */
const formatsByScriptTag = {
  name: "formats-by-script-tag",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/by-import\.js$/ }, () => ({ path: resolve("www/src/formats/by-script-tag.ts") })),
};
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, target, minify: true, legalComments: "none", plugins: [cssAsText] };
const notice = `/*! Hangtime: MIT licence. Includes Lit (BSD-3-Clause, Google LLC) and d3-array and d3-dsv (ISC, Mike Bostock). */`;

/** Removes one of Trunk's files from the site, and gives its contents. */
function take(/** @type {string} */ name) {
  const contents = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return contents;
}

/** One classic script, safe to put between script tags, and in a page of any encoding. */
async function script(/** @type {string} */ entry) {
  const plugins = [cssAsText, formatsByScriptTag];
  const { outputFiles } = await build({ ...common, plugins, entryPoints: [entry], format: "iife", write: false });
  // esbuild leaves regular expressions and Lit's templates unescaped.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return outputFiles[0].text.replace(/<(?=script)/gi, "\\x3C").replace(/[\u0080-\uffff]/g, escaped);
}

/** Writes a module whose default export is `text`. */
function writeText(/** @type {string} */ name, /** @type {string} */ text) {
  writeFileSync(`${generated}/${name}.js`, `export default ${JSON.stringify(text)};\n`);
  writeFileSync(`${generated}/${name}.d.ts`, "declare const text: string;\nexport default text;\n");
}

/** Zopfli packs 5% tighter than zlib, but takes seconds. So its last output is kept for as long as it is right. */
async function packedTightly(/** @type {Buffer} */ bytes) {
  const kept = `${generated}/kept.gz`;
  const isKept = existsSync(kept) && gunzipSync(readFileSync(kept)).equals(bytes);
  // Code and data want different Huffman codes: more blocks than the usual 15 save 0.5 kB.
  const options = { numiterations: 3, blocksplittingmax: 100 };
  if (!isKept) writeFileSync(kept, await gzipAsync(bytes, options));
  return readFileSync(kept);
}

/** Writes the glue and the packed bytes of one of Trunk's wasm modules, and gives its plain type declarations. */
async function writeModule(/** @type {string} */ crate, /** @type {string} */ prefix) {
  // Bundlers would go looking for the file that this expression names. The bytes are always passed in.
  const glue = String(take(`${crate}.js`)).replace(/new URL\('[^']+', import\.meta\.url\)/, "undefined");
  const declarations = String(take(`${crate}.d.ts`));
  writeFileSync(`${generated}/${prefix}glue.js`, glue);
  writeFileSync(`${generated}/${prefix}glue.d.ts`, declarations);
  // Base64 hides repetition from a server's gzip, so the module is compressed first.
  const wasm = take(`${crate}_bg.wasm`);
  // Every reader downloads the first, and few the second.
  const packed = prefix ? gzipSync(wasm, { level: 9 }) : await packedTightly(wasm);
  writeText(`${prefix}packed`, packed.toString("base64"));
  rmSync(join(staging, `${crate}_bg.wasm.d.ts`), { force: true });

  const isPlain = (/** @type {string} */ block) => /^export (interface|type) (?!Init|SyncInit)/m.test(block);
  return declarations.split(/(?<=^\}|^export .*;)\n/m).filter(isPlain);
}

async function writeGenerated() {
  mkdirSync(generated, { recursive: true });
  // The glue imports the crates' own JavaScript from here.
  cpSync(join(staging, "snippets"), `${generated}/snippets`, { recursive: true });
  rmSync(join(staging, "snippets"), { recursive: true });
  const types = [
    ...(await writeModule("hangtime-wasm", "")),
    ...(await writeModule("hangtime-wasm-formats", "formats-")),
  ];
  // The plain types go in a file of their own, so that the package's need nothing from the DOM.
  const distinct = new Set(types.map((block) => block.slice(block.search(/^(\/\*\*|export)/m))));
  writeFileSync(`${generated}/types.d.ts`, `${[...distinct].join("\n\n")}\n`);
  writeText("worker", await script("www/src/tiles/worker.ts"));
  writeText("worksheet", await script("www/src/page/worksheet.ts"));
}

/** The wrapper gives a script its own source, for "Download as one HTML file". */
async function writeScript(/** @type {string} */ name, /** @type {string} */ entry) {
  writeFileSync(join(staging, name), `${notice}\n(function hangtimeBundle(){${await script(entry)}})();\n`);
}

async function writeSite() {
  await writeScript("hangtime.js", "www/src/bundle.ts");
  await writeScript("hangtime-formats.js", "www/src/formats/bundle.ts");
  for (const page of ["index", "embed"]) {
    const path = join(staging, `${page}.html`);
    const inline = `<script>${await script(`www/src/page/${page}.ts`)}</script>`;
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace("<!-- page script -->", () => inline),
    );
  }
}

async function writePackage() {
  rmSync("lib", { recursive: true, force: true });
  const entryPoints = ["www/src/index.ts", "www/src/elements.ts"];
  await build({ ...common, entryPoints, format: "esm", splitting: true, outdir: "lib", banner: { js: notice } });
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.package.json"], { stdio: "inherit" });
  mkdirSync("lib/generated");
  writeFileSync("lib/generated/types.d.ts", readFileSync(`${generated}/types.d.ts`));
}

await writeGenerated();
await writeSite();
await writePackage();
