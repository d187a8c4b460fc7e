// What runs the game code: the .NET SDK, and Godot 4.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromConda } from "./install.mjs";
import { addToPath, CACHE, giveUp, goWithout, has, outputOf, succeeds } from "./shell.mjs";

export async function needDotnet() {
  Object.assign(process.env, {
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    DOTNET_NOLOGO: "1",
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  });
  if (has("dotnet")) return;
  const root = join(CACHE, "dotnet/lib/dotnet");
  if (!existsSync(join(root, "sdk")) && !(await fromConda("dotnet", ["dotnet-sdk=8"])))
    giveUp("Install the .NET 8 SDK, or micromamba, which can bring it.");
  process.env.DOTNET_ROOT = root;
  addToPath(root);
}

/** Sets GODOT to a program that runs Godot 4. */
export async function needGodot() {
  const unpacked = join(CACHE, "godot/godot4");
  const isGodot4 = (/** @type {string | undefined} */ program) =>
    program && outputOf([program, "--headless", "--version"])?.startsWith("4.");
  const find = () => [process.env.GODOT, "godot4", "godot", unpacked].find(isGodot4);
  const program = find() ?? ((await unpackGodot(join(CACHE, "godot"))) ? find() : undefined);
  if (program) process.env.GODOT = program;
  else goWithout("The GDScript is linted but not run, as Godot 4 could not be had. Set GODOT to its path.");
}

/** Debian 12 has only Godot 3. This unpacks unstable's package and its libraries into a folder, and installs nothing. */
async function unpackGodot(/** @type {string} */ folder) {
  const mirrors = outputOf(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]);
  const mirror = mirrors?.split("\n").find((uri) => uri.endsWith("/debian/"));
  if (!mirror) return false;
  console.error("Unpacking Godot 4 from Debian unstable");
  for (const part of ["lists/partial", "archives/partial"]) mkdirSync(join(folder, part), { recursive: true });
  const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
  writeFileSync(join(folder, "sources.list"), `deb [signed-by=${keyring}] ${mirror} unstable main\n`);
  writeFileSync(join(folder, "status"), "");
  const places = {
    "Dir::Etc::SourceList": join(folder, "sources.list"),
    "Dir::Etc::SourceParts": "-",
    "Dir::State::Lists": join(folder, "lists"),
    "Dir::State::Status": join(folder, "status"),
    "Dir::Cache": folder,
  };
  const apt = ["apt-get", "-qq", ...Object.entries(places).map(([name, path]) => `--option=${name}=${path}`)];
  const download = [...apt, "install", "--yes", "--download-only", "--no-install-recommends", "godot"];
  if (!(await succeeds([...apt, "update"])) || !(await succeeds(download))) return false;
  for (const name of readdirSync(join(folder, "archives")).filter((file) => file.endsWith(".deb")))
    await succeeds(["dpkg-deb", "--extract", join(folder, "archives", name), folder]);

  // It needs unstable's C library, so it is started by that library's own loader.
  const script = [
    "#!/bin/sh",
    'here=$(dirname "$0")',
    'for loader in "$here"/usr/lib/*-linux-gnu/ld-linux-*; do libraries=$(dirname "$loader"); done',
    'exec "$loader" --library-path "$libraries:$libraries/pulseaudio" "$here/usr/bin/godot" "$@"',
  ];
  writeFileSync(join(folder, "godot4"), `${script.join("\n")}\n`, { mode: 0o755 });
  return true;
}
