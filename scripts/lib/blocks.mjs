// `scripts/blocks`.

import { writeFileSync } from "node:fs";
import { blockTables } from "./block-tables.mjs";
import { needJudges } from "./test-tools.mjs";

await needJudges();
for (const [path, text] of blockTables()) writeFileSync(path, text);
