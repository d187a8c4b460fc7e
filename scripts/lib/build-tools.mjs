// What a build needs. It takes what is already there, and installs the rest into the cache.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { needBindgen } from "./bindgen.mjs";
import { fromConda, needNpmPackages, TO_STDERR } from "./install.mjs";
import { CACHE, giveUp, has, outputOf, run, succeeds } from "./shell.mjs";

export const WASM = "wasm32-unknown-unknown";
/** Older versions of wasm-opt cannot read what Rust now writes. */
const OLDEST_WASM_OPT = 119;

/** For Rust and TypeScript. */
export async function needCompilers() {
  const npmPackages = needNpmPackages(".");
  await needRust();
  await run(["cargo", "fetch", "--quiet"]);
  await Promise.all([npmPackages, needBindgen()]);
}

export async function needBuildTools() {
  await needCompilers();
  await needTrunk();
  await needWasmOpt();
}

async function needRust() {
  const library = outputOf(["rustc", "--print", "target-libdir", "--target", WASM]);
  if (library && existsSync(library)) return;
  if (await succeeds(["rustup", "target", "add", WASM], { stdio: "ignore" })) return;
  if (await fromConda("conda", ["rust=1.96.0", `rust-std-${WASM}=1.96.0`])) return;
  giveUp(`Install Rust 1.90 or later with rustup, then run: rustup target add ${WASM}`);
}

async function needTrunk() {
  // Trunk refuses the usual NO_COLOR=1.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  if (has("trunk") || (await fromConda("extra", ["trunk"]))) return;
  await run(["cargo", "install", "trunk", "--version", "^0.21", "--locked", "--root", join(CACHE, "cargo")]);
}

async function needWasmOpt() {
  const version = Number(outputOf(["wasm-opt", "--version"])?.match(/\d+/)?.[0]);
  if (version >= OLDEST_WASM_OPT || (await fromConda("extra", ["binaryen"]))) return;
  const cwd = join(CACHE, "extra");
  mkdirSync(cwd, { recursive: true });
  await run(["npm", "install", "--global=false", "--prefix=.", "binaryen"], { ...TO_STDERR, cwd });
}

/** Writes the site to dist/, and the package's files to lib/. */
export async function build() {
  await needBuildTools();
  await run(["trunk", "build"], TO_STDERR);
}
