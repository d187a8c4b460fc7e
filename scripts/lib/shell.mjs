// Runs programs from the repository's root, with the cache's tools first on the PATH.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const { HANGTIME_CACHE, XDG_CACHE_HOME } = process.env;

/** Where tools are installed, for this user alone. */
export const CACHE = resolve(HANGTIME_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "hangtime"));

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
addToPath("node_modules/.bin");
for (const folder of ["extra/node_modules/.bin", "extra/bin", "cargo/bin", "conda/bin"]) addToPath(join(CACHE, folder));

export function addToPath(/** @type {string} */ folder) {
  process.env.PATH = resolve(folder) + delimiter + process.env.PATH;
}

/** On Windows, what npm installs is a batch file, which only a shell can start. */
const needsShell = (/** @type {string} */ program) =>
  process.platform === "win32" && ["npm", "wasm-opt"].includes(program);

/**
 * Runs a program, and says whether it succeeded.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} options
 */
export async function succeeds([program, ...args], options = {}) {
  const child = spawn(program, args, { stdio: "inherit", shell: needsShell(program), ...options });
  const stop = () => child.kill();
  process.on("SIGTERM", stop);
  const [status] = await once(child, "exit").catch(() => [null]);
  process.off("SIGTERM", stop);
  return status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} options
 */
export async function run(command, options = {}) {
  if (!(await succeeds(command, options))) giveUp(`\`${command.join(" ")}\` failed.`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(/** @type {string[]} */ [program, ...args]) {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", shell: needsShell(program) }).trim();
  } catch {
    return undefined;
  }
}

export const has = (/** @type {string} */ program) => outputOf([program, "--version"]) !== undefined;

/** @returns {never} */
export function giveUp(/** @type {string} */ message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** A judge cannot be had. On a developer's machine that is said, and in CI it fails the run. */
export function goWithout(/** @type {string} */ message) {
  if (process.env.CI) giveUp(message);
  console.log(`Skipped: ${message}`);
}

/**
 * Runs the parts that the command line names, or else all of them.
 * @param {Record<string, () => Promise<void>>} parts
 * @param {() => Promise<void>} prepare
 */
export async function runParts(parts, prepare) {
  const known = Object.keys(parts);
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !known.includes(name));
  if (unknown) giveUp(`There is nothing called ${unknown}. Choose from ${known.join(", ")}.`);
  await prepare();
  for (const name of named.length > 0 ? named : known) {
    console.log(`== ${name}`);
    await parts[name]();
  }
}
