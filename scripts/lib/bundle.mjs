// Trunk's last step: folds the wasm and the TypeScript into one script for the site, and into modules for the package.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { compress } from "lzma1";

const staging = process.env.TRUNK_STAGING_DIR ?? "dist";
const generated = "www/generated";
/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
      loader: "text",
    })),
};
const common = { bundle: true, target: "es2022", minify: true, legalComments: "none", plugins: [cssAsText] };
const notice = `/*! Hangtime: MIT licence. Includes Lit (BSD-3-Clause, Google LLC) and d3-array (ISC, Mike Bostock). */`;

/** Removes one of Trunk's files from the site, and gives its contents. */
function take(/** @type {string} */ name) {
  const contents = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return contents;
}

/** One classic script, safe to put between script tags. */
async function script(/** @type {string} */ entry) {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], format: "iife", write: false });
  return outputFiles[0].text.replace(/<(?=script)/gi, "\\x3C");
}

function writeValue(/** @type {string} */ name, /** @type {string} */ type, /** @type {unknown} */ value) {
  writeFileSync(`${generated}/${name}.js`, `export default ${JSON.stringify(value)};\n`);
  writeFileSync(`${generated}/${name}.d.ts`, `declare const value: ${type};\nexport default value;\n`);
}

function buildUnpacker() {
  const build = ["build", "--release", "--package", "hangtime-unpack", "--target", "wasm32-unknown-unknown"];
  const messages = String(execFileSync("cargo", [...build, "--quiet", "--message-format=json-render-diagnostics"]));
  const [path] = JSON.parse(messages.split("\n")[0]).filenames;
  const features = ["simd", "bulk-memory", "sign-ext"].map((feature) => `--enable-${feature}`);
  const passes = ["-Os", "--one-caller-inline-max-function-size=0", "--strip-producers"];
  return execFileSync("wasm-opt", [path, ...features, ...passes, "--output", "-"]);
}

async function writeGenerated() {
  mkdirSync(generated, { recursive: true });
  // Bundlers would go looking for the file that this expression names. The bytes are always passed in.
  const glue = String(take("hangtime-wasm.js")).replace(/new URL\('[^']+', import\.meta\.url\)/, "undefined");
  writeFileSync(`${generated}/glue.js`, glue);

  // The plain types go in a file of their own, so that the package's need nothing from the DOM.
  const declarations = String(take("hangtime-wasm.d.ts"));
  const isPlain = (/** @type {string} */ block) => /^export (interface|type) (?!Init|SyncInit)/m.test(block);
  const blocks = declarations.split(/(?<=^\}|^export .*;)\n/m);
  writeFileSync(`${generated}/glue.d.ts`, declarations);
  writeFileSync(`${generated}/types.d.ts`, `${blocks.filter(isPlain).join("\n")}\n`);

  // Base64 hides repetition from a server's gzip, so the module is compressed first.
  const wasm = take("hangtime-wasm_bg.wasm");
  writeValue("packed", "{ unpacker: string; text: string; length: number }", {
    unpacker: buildUnpacker().toString("base64"),
    text: Buffer.from(compress(wasm, 9)).toString("base64"),
    length: wasm.length,
  });
  writeValue("worker", "string", await script("www/src/tiles/worker.ts"));
  rmSync(join(staging, "hangtime-wasm_bg.wasm.d.ts"), { force: true });
}

async function writeSite() {
  // The wrapper gives the script its own source, for "Download as one HTML file".
  writeFileSync(
    join(staging, "hangtime.js"),
    `${notice}\n(function hangtimeBundle(){${await script("www/src/bundle.ts")}})();\n`,
  );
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
  execFileSync("node_modules/.bin/tsc", ["--project", "tsconfig.package.json"], { stdio: "inherit" });
  mkdirSync("lib/generated");
  writeFileSync("lib/generated/types.d.ts", readFileSync(`${generated}/types.d.ts`));
}

await writeGenerated();
await writeSite();
await writePackage();
