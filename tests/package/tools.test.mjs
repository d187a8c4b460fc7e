// How the scripts get their tools, against stand-ins for the download site, cargo and apt-get.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { ROOT } from "../support/browser.mjs";
import { scratch } from "../support/solver.mjs";

const VERSION = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(readFileSync(join(ROOT, "Cargo.lock"), "utf8"))[1];
const writeProgram = (path, line) => writeFileSync(path, `#!/bin/sh\n${line}\n`, { mode: 0o755 });

/** What a call prints on a machine with an empty cache, whose package managers only repeat what they are asked. */
async function printedBy(t, module, call, variables = {}) {
  const folder = scratch(t);
  for (const name of ["cargo", "apt-get", "sudo"]) writeProgram(join(folder, name), `echo "ran ${name} $*" >&2`);
  for (const name of ["tar", "gzip", "env"])
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), join(folder, name));
  const script = `await (await import("./scripts/lib/${module}.mjs")).${call}`;
  const options = { cwd: ROOT, env: { PATH: folder, HANGTIME_CACHE: join(folder, "cache"), ...variables } };
  return (await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script], options)).stderr;
}

/** A site that has an `archive`, and the checksum of what it was `published` as. It answers 404 if there is none. */
async function downloadSite(t, archive, published = archive ?? "") {
  const checksum = `${createHash("sha256").update(published).digest("hex")}  release.tar.gz\n`;
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(archive ? 200 : 404).end(request.url.endsWith(".sha256sum") ? checksum : archive);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  return { paths, variables: { HANGTIME_BINDGEN_URL: `http://127.0.0.1:${server.address().port}` } };
}

function release(t) {
  const folder = scratch(t);
  mkdirSync(join(folder, "release"));
  writeProgram(join(folder, "release/wasm-bindgen"), `echo wasm-bindgen ${VERSION}`);
  return execFileSync("tar", ["-czf", "-", "release"], { cwd: folder });
}

test("a prebuilt wasm-bindgen is taken where it can be had", async (t) => {
  const { paths, variables } = await downloadSite(t, release(t));
  assert.equal(await printedBy(t, "bindgen", "needBindgen()", variables), "");
  assert.match(paths.sort()[0], new RegExp(`^/${VERSION}/wasm-bindgen-${VERSION}-[\\w-]+\\.tar\\.gz$`));
});

test("it is compiled where the download is missing, damaged or not what was published", async (t) => {
  for (const site of [[undefined], ["<h1>Sign in to this network</h1>"], [release(t), "another archive"]]) {
    const { variables } = await downloadSite(t, ...site);
    assert.match(await printedBy(t, "bindgen", "needBindgen()", variables), /ran cargo install .*hangtime-bindgen/);
  }
});

test("system packages are announced before they are installed", async (t) => {
  assert.match(await printedBy(t, "install", 'fromDebian(["g++"])'), /^The tests need .*apt-get install g\+\+\nran /);
});

test("a judge that cannot be had fails the run in CI", async (t) => {
  await printedBy(t, "test-tools", "needActionlint()");
  await assert.rejects(printedBy(t, "test-tools", "needActionlint()", { CI: "true" }), /needs actionlint/);
});
