// `scripts/pictures`: takes the article's posters and the README's picture afresh. A build needs no browser, so they are kept.

import { build } from "./build-tools.mjs";
import { needNpmPackages } from "./install.mjs";
import { run } from "./shell.mjs";
import { needChromium } from "./test-tools.mjs";

await build();
await needChromium();
await needNpmPackages("tests");
await run([process.execPath, "tests/support/pictures.mjs"]);
await build();
