// `scripts/test`.

import { readdirSync, readFileSync } from "node:fs";
import { needBindgenTestRunner } from "./bindgen.mjs";
import { build, needCompilers, WASM } from "./build-tools.mjs";
import { MODULES, writeDeclarations } from "./declarations.mjs";
import { needDotnet, needGodot } from "./game-tools.mjs";
import { needNpmPackages } from "./install.mjs";
import { run, runParts } from "./shell.mjs";
import { needActionlint, needAmulet, needChromium, needFirefox, needJudges, needWebKit } from "./test-tools.mjs";

/** Runs a command whose words hold no spaces. */
const sh = (/** @type {string} */ command, env = {}) => run(command.split(" "), { env: { ...process.env, ...env } });

function nodeTests(/** @type {string} */ folder, /** @type {number} */ atOnce) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.mjs"));
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${atOnce}`];
  return run([process.execPath, ...options, ...files.map((name) => `${folder}/${name}`)]);
}

/** @type {Promise<void> | undefined} */
let building;

/** The site, the package, and what the tests are written with. */
async function needSite() {
  building ??= build().then(() => needNpmPackages("tests"));
  await building;
}

/** The front end's types come from the Rust. An unoptimised build gives them, unless the site has been built anyway. */
async function needDeclarations() {
  if (building) return;
  const folder = `target/${WASM}/debug`;
  // With several units to a crate, the linker drops the types of any that no code is taken from.
  const profile = { CARGO_PROFILE_DEV_CODEGEN_UNITS: "1", CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_INCREMENTAL: "0" };
  for (const crate of Object.keys(MODULES)) {
    await sh(`cargo build --quiet -p ${crate} --target ${WASM}`, profile);
    await sh(
      `wasm-bindgen --target web --out-dir ${folder} --out-name ${crate} ${folder}/${crate.replaceAll("-", "_")}.wasm`,
    );
  }
  writeDeclarations((crate) => readFileSync(`${folder}/${crate}.d.ts`, "utf8"));
}

async function lint() {
  await needJudges();
  await needDotnet();
  await needDeclarations();
  await sh("cargo fmt --all --check");
  await sh("rustfmt --check --edition 2024 bench/native/src/main.rs fuzz/fuzz_targets/parsers.rs");
  await sh("cargo clippy --quiet --workspace --all-targets -- -D warnings");
  await sh(
    `cargo clippy --quiet -p hangtime-wasm -p hangtime-wasm-formats --lib --tests --target ${WASM} -- -D warnings`,
  );
  await sh("cargo doc --quiet --no-deps -p hangtime", { RUSTDOCFLAGS: "-D warnings" });
  await sh("biome ci --error-on-warnings .");
  await sh("tsc");
  await sh("tsc --project scripts");
  await sh("ruff check --quiet --no-cache --line-length 120 --select E,F,B,I bench tests --exclude node_modules");
  await lintRobotCode();
  await lintGameCode();
  await sh("shellcheck .ci/run scripts/bench scripts/blocks scripts/build scripts/pictures scripts/serve scripts/test");
  if (await needActionlint()) await sh("actionlint .github/workflows/ci.yml .github/workflows/pages.yml");
}

/** The solvers that robot code is made from. The adapters are compiled in tests/api. */
async function lintRobotCode() {
  const source = "crates/hangtime-formats/src/robot/source";
  await sh(`ruff check --quiet --no-cache --line-length 120 --target-version py39 --select E,F,B,I,ANN,SIM ${source}`);
  await sh(`ruff format --quiet --no-cache --check --line-length 120 ${source}`);
  await sh(`mypy --strict --no-error-summary --cache-dir target/mypy ${source}/shot_solver.py`);
  await sh(`javac -Xlint:all -Xdoclint:all,-missing -Werror -d target/java ${source}/ShotSolver.java`);
  const warnings = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror";
  await sh(`g++ -std=c++17 ${warnings} -fsyntax-only -x c++ -include ${source}/ShotSolver.h /dev/null`);
}

/** The C# is also compiled in tests/api, with the analysers' warnings as errors. */
async function lintGameCode() {
  const source = "crates/hangtime-formats/src/game";
  for (const folder of [source, "tests/api/games", "bench/csharp"])
    await sh(`dotnet format whitespace ${folder} --folder --verify-no-changes`);
  await sh(`gdlint ${source} tests/api/games bench/godot`);
  await sh(`gdformat --check ${source} tests/api/games bench/godot`);
}

async function rust() {
  await sh("cargo test --quiet -p hangtime -p hangtime-formats -p hangtime-labs");
}

async function api() {
  await needSite();
  await needJudges();
  await needAmulet();
  await needDotnet();
  await needGodot();
  await nodeTests("tests/api", 2);
}

async function labs() {
  await needSite();
  await needChromium();
  // Teams' code is compiled and run, and so is a game's.
  await needJudges();
  await needDotnet();
  await needGodot();
  await nodeTests("tests/browser", 2);
}

async function browsers() {
  await needSite();
  await needChromium();
  await needFirefox();
  await needWebKit();
  await needBindgenTestRunner();
  await sh(`cargo test --quiet -p hangtime-wasm --target ${WASM} --no-run`);
  await nodeTests("tests/browsers", 1);
}

async function packages() {
  await needSite();
  await needChromium();
  await nodeTests("tests/package", 1);
}

// Lint comes after the first part that builds the site, whose types it can then use.
await runParts({ rust, api, lint, labs, browsers, packages }, needCompilers);
