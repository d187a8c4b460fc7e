// The places that tools come from. Only `fromDebian` writes outside the cache and the checkout.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { CACHE, has, run, succeeds } from "./shell.mjs";

/** `npm pack` builds too, and only its own words may go to standard output. @type {import("node:child_process").SpawnOptions} */
export const TO_STDERR = { stdio: ["inherit", process.stderr, process.stderr] };
const DOWNLOAD_MILLISECONDS = 60_000;

export async function fromConda(/** @type {string} */ folder, /** @type {string[]} */ packages) {
  if (!has("micromamba")) return false;
  const prefix = join(CACHE, folder);
  const verb = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  const options = ["--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge"];
  console.error(`Installing ${packages.join(", ")} from conda-forge`);
  return succeeds(["micromamba", verb, ...options, ...packages], TO_STDERR);
}

function download(/** @type {string} */ url) {
  return fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) })
    .then(async (response) => (response.ok ? Buffer.from(await response.arrayBuffer()) : undefined))
    .catch(() => undefined);
}

/** Unpacks a .tar.gz, which holds one folder of programs, into `folder`. It must match the checksum published beside it. */
export async function fromArchive(/** @type {string} */ url, /** @type {string} */ folder) {
  const [archive, published] = await Promise.all([download(url), download(`${url}.sha256sum`)]);
  if (!archive || !published) return false;
  if (!String(published).includes(createHash("sha256").update(archive).digest("hex"))) {
    console.error(`${url} does not match its checksum, and was not used.`);
    return false;
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "download.tar.gz"), archive);
  const unpacked = await succeeds(["tar", "-xzf", "download.tar.gz", "--strip-components=1"], { cwd: folder });
  rmSync(join(folder, "download.tar.gz"));
  return unpacked;
}

/** Installs system packages. It says so first, and at a terminal it waits for a yes. */
export async function fromDebian(/** @type {string[]} */ packages) {
  if (!has("apt-get")) return false;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  const command = [...asRoot, "apt-get", "install", ...packages].join(" ");
  console.error(`The tests need system packages, and will run: ${command}`);
  if (process.stdin.isTTY && !(await agrees())) return false;
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  const quietly = { stdio: /** @type {["inherit", "ignore", "inherit"]} */ (["inherit", "ignore", "inherit"]) };
  return (await succeeds([...apt, "update"], quietly)) && succeeds([...apt, "install", "-y", ...packages], quietly);
}

async function agrees() {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Go ahead? [y/N] ");
  terminal.close();
  return /^y/i.test(answer);
}

/** Installs a folder's npm packages, as its lock file gives them. */
export function needNpmPackages(/** @type {string} */ folder) {
  // Inside `npm install`, npm's own settings would leak into this one.
  const { npm_config_global, npm_config_prefix, npm_config_dry_run, ...env } = process.env;
  return oncePerList(join(folder, "package-lock.json"), join(folder, "node_modules"), () =>
    run(["npm", "ci", "--ignore-scripts", "--include=dev"], { ...TO_STDERR, cwd: folder, env }),
  );
}

/** Installs a requirements file into a virtual environment in the cache, and gives the folder of its programs. */
export async function needPythonPackages(/** @type {string} */ requirements, /** @type {string} */ name) {
  const folder = join(CACHE, name);
  await oncePerList(requirements, folder, async () => {
    await run(["python3", "-m", "venv", folder]);
    await run([join(folder, "bin/pip"), "install", "--quiet", "--requirement", requirements]);
  });
  return join(folder, "bin");
}

/**
 * Runs `install`, unless `folder` was last filled from this very list of packages.
 * @param {string} list
 * @param {string} folder
 * @param {() => Promise<void>} install
 */
async function oncePerList(list, folder, install) {
  const installed = join(folder, ".installed");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(list))) return;
  await install();
  copyFileSync(list, installed);
}
