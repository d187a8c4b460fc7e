// Trunk's last step: folds the wasm and the TypeScript into scripts for the site, and into modules for the package.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { GENERATED, MODULES, writeDeclarations } from "./declarations.mjs";
import { writePages } from "./site.mjs";

const staging = process.env.TRUNK_STAGING_DIR ?? "dist";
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
const LANGUAGES = readdirSync("www/languages").map((file) => basename(file, ".json"));
const notice = `/*! Hangtime: MIT licence. Includes Lit (BSD-3-Clause, Google LLC), FormatJS (BSD-3-Clause, Oath Inc.; MIT) and d3-array and d3-dsv (ISC, Mike Bostock). */`;

/** Removes one of Trunk's files from the site, and gives its contents. */
function take(/** @type {string} */ name) {
  const contents = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return contents;
}

/** esbuild leaves regular expressions and Lit's templates unescaped. */
function safeInAnyPage(/** @type {string} */ code) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/<(?=script)/gi, "\\x3C").replace(/[\u0080-\uffff]/g, escaped);
}

/** One classic script, safe to put between script tags, and in a page of any encoding. */
async function script(/** @type {string} */ entry) {
  const plugins = [cssAsText, formatsByScriptTag];
  const { outputFiles } = await build({ ...common, plugins, entryPoints: [entry], format: "iife", write: false });
  return safeInAnyPage(outputFiles[0].text);
}

/** Writes a module whose default export is a plain `value`. */
function writeValue(/** @type {string} */ name, /** @type {unknown} */ value) {
  writeFileSync(`${GENERATED}/${name}.js`, `export default ${JSON.stringify(value)};\n`);
}

/** Menus and defaults are needed before the solver has loaded, so the build asks it for them. */
async function writeCatalogue(/** @type {string} */ glue, /** @type {Buffer} */ wasm) {
  const solver = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
  solver.initSync({ module: wasm });
  writeValue("catalogue", solver.catalogue());
}

/** Zopfli packs 20 kB tighter than zlib, but takes seconds. So its last output is kept for as long as it is right. */
async function packedTightly(/** @type {Buffer} */ bytes) {
  const kept = `${GENERATED}/kept.gz`;
  const isKept = existsSync(kept) && gunzipSync(readFileSync(kept)).equals(bytes);
  if (!isKept) writeFileSync(kept, await gzipAsync(bytes, { numiterations: 3 }));
  return readFileSync(kept);
}

/** Writes the glue and the packed bytes of one of Trunk's wasm modules. */
async function writeModule(/** @type {string} */ crate, /** @type {string} */ prefix) {
  // Bundlers would go looking for the file that this expression names. The bytes are always passed in.
  const glue = String(take(`${crate}.js`)).replace(/new URL\('[^']+', import\.meta\.url\)/, "undefined");
  writeFileSync(`${GENERATED}/${prefix}glue.js`, glue);
  const wasm = take(`${crate}_bg.wasm`);
  if (!prefix) await writeCatalogue(glue, wasm);
  // Base64 hides repetition from a server's gzip, so the module is compressed first.
  // Every reader downloads the first, and few the second.
  const packed = prefix ? gzipSync(wasm, { level: 9 }) : await packedTightly(wasm);
  writeValue(`${prefix}packed`, packed.toString("base64"));
  rmSync(join(staging, `${crate}_bg.wasm.d.ts`), { force: true });
}

/**
 * Classic scripts cannot import from each other. So the tools become a function, which is handed the modules that they
 * have in common with the first script; and those are listed for that script to hand over.
 */
async function writeTools() {
  const options = { ...common, plugins: [cssAsText, formatsByScriptTag], write: /** @type {const} */ (false) };
  const first = await build({ ...options, entryPoints: ["www/src/elements/define.ts"], metafile: true });
  const shared = new Set();
  /** @type {import("esbuild").Plugin} */
  const leaveOutShared = {
    name: "leave-out-shared",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^(\.|lit)/ }, async ({ path, resolveDir, kind, pluginData }) => {
        if (pluginData) return undefined;
        const found = await bundler.resolve(path, { resolveDir, kind, pluginData: true });
        const name = relative(".", found.path).replaceAll("\\", "/");
        // The generated modules are data, and a default export would not survive `require`.
        if (!first.metafile.inputs[name] || name.startsWith(GENERATED)) return undefined;
        shared.add(name);
        return { path: name, external: true };
      }),
  };
  const entryPoints = ["www/src/elements/tools.ts"];
  const { outputFiles } = await build({ ...options, plugins: [leaveOutShared, cssAsText], entryPoints, format: "cjs" });
  const body = outputFiles[0].text;
  writeFileSync(
    `${GENERATED}/tools.js`,
    `export default function (require) {const module = {};${body};return module.exports;}\n`,
  );
  const names = [...shared].sort();
  const imports = names.map((name, index) => `import * as m${index} from "../../${name}";\n`).join("");
  const entries = names.map((name, index) => `"${name}": m${index}`).join(", ");
  writeFileSync(`${GENERATED}/shared.js`, `${imports}export default { ${entries} };\n`);
}

async function writeGenerated() {
  writeDeclarations((crate) => String(take(`${crate}.d.ts`)));
  for (const [crate, prefix] of Object.entries(MODULES)) await writeModule(crate, prefix);
  writeValue("languages", LANGUAGES);
  writeValue("worker", await script("www/src/tiles/worker.ts"));
  writeValue("robot-worker", await script("www/src/tiles/robot-worker.ts"));
  writeValue("worksheet", await script("www/src/page/worksheet.ts"));
  await writeTools();
}

/** The wrapper gives a script its own source, for "Download as one HTML file". */
async function writeScript(/** @type {string} */ name, /** @type {string} */ entry) {
  writeFileSync(join(staging, name), `${notice}\n(function hangtimeBundle(){${await script(entry)}})();\n`);
}

function writeLanguage(/** @type {string} */ code) {
  const catalogue = JSON.stringify(JSON.parse(readFileSync(`www/languages/${code}.json`, "utf8")));
  const source = `(globalThis.HangtimeLanguages ??= {})["${code}"] = ${catalogue};\n`;
  writeFileSync(join(staging, `hangtime-${code}.js`), safeInAnyPage(source));
}

async function writeSite() {
  LANGUAGES.forEach(writeLanguage);
  await writeScript("hangtime.js", "www/src/bundle.ts");
  await writeScript("hangtime-formats.js", "www/src/formats/bundle.ts");
  await writePages(staging, script);
  // The bindings' own JavaScript is in the scripts by now.
  rmSync(join(staging, "snippets"), { recursive: true, force: true });
}

async function writePackage() {
  rmSync("lib", { recursive: true, force: true });
  const entryPoints = ["www/src/index.ts", "www/src/solver.ts", "www/src/elements.ts"];
  await build({ ...common, entryPoints, format: "esm", splitting: true, outdir: "lib", banner: { js: notice } });
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.package.json"], { stdio: "inherit" });
  mkdirSync("lib/generated");
  writeFileSync("lib/generated/types.d.ts", readFileSync(`${GENERATED}/types.d.ts`));
}

await writeGenerated();
await writeSite();
await writePackage();
